"""How to draw calls that no handout holds. Small whole numbers keep the arithmetic exact."""

from lesson62.instructor.grading.unseen import Draw, Draws


def on_both_sides(draw: Draw, *names: str) -> list[str]:
    return [f"{name}({side * draw.randint(33, 160) / 32})" for name in names for side in (1, -1)]


def layer(draw: Draw) -> list[object]:
    return [(list(draw.point(3)), draw.number(step=0.5)) for _ in range(2)]


DRAWS: Draws = {
    "straight_activations": lambda d: on_both_sides(d, "hardlim", "relu", "leaky_relu"),
    "smooth_activations": lambda d: [
        *on_both_sides(d, "sigmoid", "tanh"),
        f"softmax({list(d.point(3, step=0.25))})",
    ],
    "forward": lambda d: [f"forward({layer(d)}, {d.point(3)}, {name})" for name in ("float", "abs")],
    # Each sum lies well inside one of the three regions that the two lines make.
    "xor_network": lambda d: [
        f"xor_network({(x := d.number(step=0.25), total - x)})" for total in (-0.25, 1.25, 2.5)
    ],
    "with_product": lambda d: [f"with_product({d.point(2)})" for _ in range(2)],
    "train_perceptron": lambda d: [f"train_perceptron({d.points(3, 2)}, {d.labels(3)}, 7)" for _ in range(2)],
    "train_neuron": lambda d: [f"train_neuron({d.points(4, 3, step=0.25)}, {d.labels(4, low=0)}, 0.5, 3)"],
}
