"""How to draw calls that no handout holds. Small whole numbers keep the arithmetic exact."""

from lesson62.instructor.grading.unseen import Draw, Draws


def on_both_sides(draw: Draw, *names: str) -> list[str]:
    return [f"{name}({side * draw.randint(33, 160) / 32})" for name in names for side in (1, -1)]


def layer(draw: Draw, count: int, size: int) -> list[object]:
    return [(list(draw.point(size)), draw.number(step=0.5)) for _ in range(count)]


def training(draw: Draw) -> list[str]:
    """Return one that needs no update, one that converges, and two that never can."""
    calls = [(draw.points(2, 1), [1, 1], 9), (draw.points(3, 4), draw.labels(3), 30)]
    for count, size, limit in ((2, 2, draw.randint(2, 4)), (5, 3, draw.randint(6, 9))):
        calls.append((*draw.inseparable(count, size), limit))
    return [f"train_perceptron{call}" for call in calls]


DRAWS: Draws = {
    "straight_activations": lambda d: [
        *on_both_sides(d, "hardlim", "relu", "leaky_relu"),
        f"leaky_relu({-d.randint(33, 160) / 32}, {d.randint(1, 7) / 8})",
    ],
    "smooth_activations": lambda d: [
        *on_both_sides(d, "sigmoid", "tanh"),
        *(f"softmax({list(d.point(size, step=0.25))})" for size in (2, 5)),
    ],
    "forward": lambda d: [
        f"forward({layer(d, count, size)}, {d.point(size)}, {name})"
        for count, size, name in ((1, 5, "float"), (4, 2, "abs"))
    ],
    # Each sum lies well inside one of the three regions that the two lines make.
    "xor_network": lambda d: [
        f"xor_network({(x := d.number(step=0.25), total - x)})" for total in (-0.25, 1.25, 2.5)
    ],
    "with_product": lambda d: [f"with_product({d.point(2)})" for _ in range(2)],
    "train_perceptron": training,
    "train_neuron": lambda d: [
        f"train_neuron({d.points(count, size, step=0.25)}, {d.labels(count, low=0)}, {rate}, {steps})"
        for count, size, rate, steps in ((2, 4, 0.25, d.randint(1, 2)), (5, 2, 0.75, d.randint(3, 4)))
    ],
}
