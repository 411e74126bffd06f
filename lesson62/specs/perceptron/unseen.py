"""How to draw calls that no handout holds. The bias's last digit keeps every score away from zero."""

from lesson62.checker.spec import Case
from lesson62.instructor.grading.unseen import Draw, Draws
from lesson62.specs.perceptron import epoch, run


def model(draw: Draw) -> tuple[list[float], float]:
    return list(draw.point(2, step=0.25)), draw.number(step=0.25) + 0.013


def both_classes(draw: Draw) -> list[str]:
    (w, b), x = model(draw), draw.point(2, step=0.5)
    return [f"predict({[side * wj for wj in w]}, {side * b:.3f}, {x})" for side in draw.sample((1, -1), 2)]


def decided_by_the_bias(draw: Draw) -> list[str]:
    w, x = list(draw.point(2, step=0.25)), draw.point(2, step=0.5)
    scores = draw.sample((0.263, -0.237), 2)
    return [f"predict({w}, {score - w[0] * x[0] - w[1] * x[1]:.3f}, {x})" for score in scores]


def an_epoch(draw: Draw, shift: float) -> Case:
    w, b = model(draw)
    labels = tuple(map(float, draw.labels(4)))
    return epoch(tuple(draw.points(4, 2, step=0.5)), labels, start=(w, f"{b + shift:.3f}"))


DRAWS: Draws = {
    "dot": lambda d: [
        f"dot({list(d.point(2, step=0.25))}, {d.number(step=0.25)}, {d.point(2, step=0.5)})" for _ in range(2)
    ],
    "sign": lambda d: [f"sign({side * d.randint(101, 999) / 100})" for side in (1, -1, -1, 1)],
    "predict": lambda d: both_classes(d) + decided_by_the_bias(d),
    "train_one_epoch": lambda d: [an_epoch(d, shift) for shift in (0, 6, -6)],
    "print_weights": lambda d: [f"print_weights({list(d.point(2, step=0.37))}, {d.number(step=0.13)})"],
    "run_and": lambda d: [run("AND", seed=d.randint(100, 9999), more=more) for more in (3, -2)],
    "run_xor": lambda d: [run("XOR", seed=d.randint(100, 9999))],
}
