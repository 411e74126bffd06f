"""What the exercises' pictures have in common. The axes are matplotlib's."""

from collections.abc import Sequence
from typing import Any

BLUE, ORANGE = "tab:blue", "tab:orange"


def decision_regions(
    axes: Any, w: list[float], b: float, across: tuple[float, float], up: tuple[float, float]
) -> None:
    """Shade the two sides of a boundary, and draw it if there is one."""
    corners = [[w[0] * x0 + w[1] * x1 + b for x0 in across] for x1 in up]
    reach = max(abs(score) for row in corners for score in row) + 1
    axes.contourf(across, up, corners, levels=(-reach, -1e-12, reach), colors=(ORANGE, BLUE), alpha=0.15)
    if min(map(min, corners)) < 0 < max(map(max, corners)):
        axes.contour(across, up, corners, levels=(0,), colors="black")


def span_of(values: Sequence[float]) -> tuple[float, float]:
    """Return limits for an axis, with room around the values."""
    margin = (max(values) - min(values)) / 2 or 1
    return min(values) - margin, max(values) + margin


def labelled_points(axes: Any, points: Any, labels: Any) -> None:
    for x, label in zip(points, labels):
        axes.scatter(
            *x, s=70, color=BLUE if label > 0 else ORANGE, marker="o" if label > 0 else "s", zorder=3
        )


def arrow(axes: Any, start: Sequence[float], end: Sequence[float], colour: str = "black") -> None:
    axes.annotate(
        "", end, start, arrowprops={"arrowstyle": "-|>", "color": colour, "shrinkA": 0, "shrinkB": 0}
    )
