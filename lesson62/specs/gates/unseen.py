"""How to draw calls that no handout holds. Small whole numbers keep the arithmetic exact."""

from math import sumprod

from lesson62.instructor.grading.unseen import Draw, Draws


def at_the_boundary(draw: Draw, size: int) -> list[str]:
    """Return a score of zero, one just below zero, and any other."""
    w, x = list(draw.point(size)), draw.point(size)
    return [f"classify({w}, {score - sumprod(w, x)}, {x})" for score in (0, -0.5, draw.number())]


def training(draw: Draw) -> list[str]:
    """Return one that needs no update, one that converges, and two that never can."""
    calls = [(draw.points(2, 1), [1, 1], 1, 9), (draw.points(3, 4), draw.labels(3), 0.5, 30)]
    for count, size, rate, limit in ((2, 2, 2, draw.randint(2, 4)), (5, 3, 0.25, draw.randint(6, 9))):
        calls.append((*draw.inseparable(count, size), rate, limit))
    return [f"train{call}" for call in calls]


def bound(draw: Draw, count: int, size: int) -> str:
    X, u = draw.points(count, size), (*draw.point(size), draw.number() + 0.5)
    return f"update_bound({X}, {[1 if sumprod(u, (*x, 1)) > 0 else -1 for x in X]}, {u})"


def fans(draw: Draw, count: int) -> list[str]:
    """Return arrows that fit, and the same with one more, which cancels their sum."""
    arrows = [(draw.randint(1, 9), draw.number()) for _ in range(count)]
    against = (-sum(a[0] for a in arrows), -sum(a[1] for a in arrows))
    return [f"fits_in_half_plane({fan})" for fan in (arrows, [*arrows, against])]


def labellings(draw: Draw) -> list[str]:
    """Return a parallelogram's corners, labelled by its sides and by its diagonals."""
    (x, y), a, b = draw.point(2), draw.randint(1, 9), draw.randint(1, 9)
    corners = [(x, y), (x + a, y), (x + a + 1, y + b), (x + 1, y + b)]
    return [f"is_linearly_separable({corners}, {labels})" for labels in ([1, 1, -1, -1], [1, -1, 1, -1])]


DRAWS: Draws = {
    "classify": lambda d: [call for size in (1, 2, 3, 5) for call in at_the_boundary(d, size)],
    "train": training,
    "fits_in_half_plane": lambda d: [
        *(call for count in (1, 3, 5) for call in fans(d, count)),
        *(f"fits_in_half_plane({d.points(count, 2)})" for count in (2, 3, 3, 4)),
    ],
    "is_linearly_separable": lambda d: [
        *labellings(d),
        *(f"is_linearly_separable({d.points(n, 2)}, {d.labels(n)})" for n in (2, 3, 4, 5, 5, 5, 6, 6)),
    ],
    "update_bound": lambda d: [bound(d, count, size) for count, size in ((2, 1), (3, 2), (6, 4))],
}
