"""How to draw calls that no handout holds. Small whole numbers keep the arithmetic exact."""

from math import sumprod

from lesson62.instructor.grading.unseen import Draw, Draws

SHAPES = ((2, 4), (3, 1), (6, 2))  # the numbers of points and of features

Points = list[tuple[float, ...]]


def gram(X: Points) -> list[list[float]]:
    return [[sumprod(p, q) for q in X] for p in X]


def counts(draw: Draw, count: int) -> list[int]:
    return [draw.randint(1, 6) for _ in range(count)]


def trainings(draw: Draw) -> list[tuple[Points, list[int], int]]:
    """Return the points, labels and limit of one that converges, and of two that never can."""
    found = [(draw.points(2, 4), draw.labels(2), 30)]
    for count, size, limit in ((2, 1, draw.randint(2, 4)), (5, 2, draw.randint(6, 9))):
        found.append((*draw.inseparable(count, size), limit))
    return found


DRAWS: Draws = {
    "kernels": lambda d: [
        *(f"linear_kernel({d.point(size)}, {d.point(size)})" for size in (1, 4)),
        f"polynomial_kernel({d.point(4)}, {d.point(4)})",
        f"polynomial_kernel({d.point(2)}, {d.point(2)}, {d.randint(3, 4)})",
    ],
    "perceptron_loss": lambda d: [
        f"perceptron_loss({list(d.point(size))}, {d.number()}, {d.points(count, size)}, {d.labels(count)})"
        for count, size in SHAPES
    ],
    "train_primal": lambda d: [f"train_primal{call}" for call in trainings(d)],
    "gram_matrix": lambda d: [
        f"gram_matrix({d.points(count, size)}, {name}_kernel)"
        for count, size, name in ((2, 4, "linear"), (5, 2, "polynomial"))
    ],
    "dual_score": lambda d: [
        f"dual_score({counts(d, n)}, {d.number()}, {d.labels(n)}, {list(d.point(n))})" for n in (2, 5)
    ],
    "train_dual": lambda d: [f"train_dual({gram(X)}, {Y}, {limit})" for X, Y, limit in trainings(d)],
    "recover_weights": lambda d: [
        f"recover_weights({counts(d, count)}, {d.points(count, size)}, {d.labels(count)})"
        for count, size in SHAPES
    ],
}
