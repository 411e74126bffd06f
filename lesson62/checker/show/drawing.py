"""What the exercises' pictures have in common. The axes are matplotlib's."""

from __future__ import annotations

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
