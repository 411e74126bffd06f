"""How to draw calls that no handout holds. Small whole numbers keep the arithmetic exact."""

from lesson62.instructor.grading.unseen import Draw, Draws
from lesson62.specs.digits import relabelled

SHAPES = ((2, 5), (3, 1), (6, 2))  # the numbers of images and of features


def image(draw: Draw, size: int) -> tuple[int, ...]:
    return tuple(draw.randint(0, 16) for _ in range(size))


def images(draw: Draw, count: int, size: int) -> list[tuple[int, ...]]:
    return [image(draw, size) for _ in range(count)]


def model(draw: Draw, size: int) -> tuple[list[float], float]:
    return list(draw.point(size)), draw.number()


def digits(draw: Draw, count: int, classes: int) -> list[int]:
    return [draw.randrange(classes) for _ in range(count)]


def both_labels(draw: Draw, size: int) -> list[str]:
    """Return a mistake and a right answer for each label. The bias's half keeps the score from zero."""
    (w, b), x = model(draw, size), image(draw, size)
    return [f"learn({([s * wj for wj in w], s * (b + 0.5))}, {x}, {y})" for s in (1, -1) for y in (1, -1)]


def training(draw: Draw, name: str) -> list[str]:
    return [
        f"{name}({images(draw, count, size)}, {draw.labels(count)}, {epochs})"
        for (count, size), epochs in zip(SHAPES, draw.sample(range(1, 8), 3))
    ]


DRAWS: Draws = {
    "criterion": lambda d: [
        *(f"score({model(d, size)}, {image(d, size)})" for size in (2, 5)),
        *(f"criterion({model(d, size)}, {images(d, n, size)}, {d.labels(n)})" for n, size in SHAPES),
    ],
    "learn": lambda d: both_labels(d, d.randint(1, 2)) + both_labels(d, 5),
    "train_on_pairs": lambda d: [
        f"train_on_pairs({images(d, n, size)}, {images(d, 7 - n, size)}, {steps}, {d.randint(1, 99)})"
        for n, size, steps in ((2, 5, d.randint(2, 4)), (4, 1, d.randint(6, 9)))
    ],
    "train_plain": lambda d: training(d, "train_plain"),
    "train_averaged": lambda d: training(d, "train_averaged"),
    "one_vs_rest": lambda d: [
        *(
            relabelled(images(d, count, 2), digits(d, count, classes), classes, epochs)
            for (count, classes), epochs in zip(((3, 5), (5, 2)), d.sample(range(3, 10), 2))
        ),
        *(
            f"classify({[model(d, size) for _ in range(count)]}, {image(d, size)})"
            for count, size in (*SHAPES, (4, 3), (5, 4), (6, 1))
        ),
    ],
    "confusion_matrix": lambda d: [
        f"confusion_matrix({digits(d, count, classes)}, {digits(d, count, classes)}, {classes})"
        for count, classes in ((7, 3), (4, 5))
    ],
}
