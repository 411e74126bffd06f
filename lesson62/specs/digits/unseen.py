"""How to draw calls that no handout holds. Small whole numbers keep the arithmetic exact."""

from lesson62.instructor.grading.unseen import Draw, Draws
from lesson62.specs.digits import relabelled


def images(draw: Draw, count: int) -> list[tuple[int, ...]]:
    return [tuple(draw.randint(0, 16) for _ in range(3)) for _ in range(count)]


def model(draw: Draw) -> tuple[list[float], float]:
    return list(draw.point(3)), draw.number()


def digits(draw: Draw, count: int) -> list[int]:
    return [draw.randrange(4) for _ in range(count)]


DRAWS: Draws = {
    "criterion": lambda d: [
        f"score({model(d)}, {images(d, 1)[0]})",
        *(f"criterion({model(d)}, {images(d, 3)}, {d.labels(3)})" for _ in range(3)),
    ],
    "learn": lambda d: [f"learn({m}, {x}, {y})" for m, x in [(model(d), images(d, 1)[0])] for y in (1, -1)],
    "train_on_pairs": lambda d: [f"train_on_pairs({images(d, 3)}, {images(d, 2)}, 9, {d.randint(1, 99)})"],
    "train_plain": lambda d: [f"train_plain({images(d, 4)}, {d.labels(4)}, 3)"],
    "train_averaged": lambda d: [f"train_averaged({images(d, 4)}, {d.labels(4)}, 3)"],
    "one_vs_rest": lambda d: [
        relabelled(images(d, 3), digits(d, 3), 4, d.randint(3, 9)),
        *(f"classify({[model(d) for _ in range(3)]}, {images(d, 1)[0]})" for _ in range(6)),
    ],
    "confusion_matrix": lambda d: [f"confusion_matrix({digits(d, 6)}, {digits(d, 6)}, 4)"],
}
