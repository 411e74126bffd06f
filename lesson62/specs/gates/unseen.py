"""How to draw calls that no handout holds. Small whole numbers keep the arithmetic exact."""

from lesson62.instructor.grading.unseen import Draw, Draws


def bound(draw: Draw) -> str:
    X, u = draw.points(3, 2), (*draw.point(2), draw.number() + 0.5)
    return f"update_bound({X}, {[1 if u[0] * x0 + u[1] * x1 + u[2] > 0 else -1 for x0, x1 in X]}, {u})"


def fans(draw: Draw) -> list[str]:
    """Return arrows that fit, and the same with one more, which cancels their sum."""
    arrows = [(draw.randint(1, 9), draw.number()) for _ in range(3)]
    against = (-sum(a[0] for a in arrows), -sum(a[1] for a in arrows))
    return [f"fits_in_half_plane({fan})" for fan in (arrows, [*arrows, against])]


def labellings(draw: Draw) -> list[str]:
    """Return a parallelogram's corners, labelled by its sides and by its diagonals."""
    (x, y), a, b = draw.point(2), draw.randint(1, 9), draw.randint(1, 9)
    corners = [(x, y), (x + a, y), (x + a + 1, y + b), (x + 1, y + b)]
    return [f"is_linearly_separable({corners}, {labels})" for labels in ([1, 1, -1, -1], [1, -1, 1, -1])]


DRAWS: Draws = {
    "classify": lambda d: [f"classify({list(d.point(3))}, {d.number()}, {d.point(3)})" for _ in range(12)],
    "train": lambda d: [f"train({d.points(3, 2)}, {d.labels(3)}, 0.5, 6)" for _ in range(2)],
    "fits_in_half_plane": lambda d: [
        *fans(d),
        *fans(d),
        *(f"fits_in_half_plane({d.points(3, 2)})" for _ in range(6)),
    ],
    "is_linearly_separable": lambda d: [
        *labellings(d),
        *(f"is_linearly_separable({d.points(5, 2)}, {d.labels(5)})" for _ in range(8)),
    ],
    "update_bound": lambda d: [bound(d), bound(d)],
}
