"""The ten averaged models' weights, as images."""

from __future__ import annotations

from typing import Any

TODOS = 6  # how many must be done
DATA = "[w for w, _ in one_vs_rest(*read_digits(testing=False), 10, train_averaged, EPOCHS)]"


def draw(figure: Any, weights: list[list[float]]) -> None:
    figure.set_size_inches(11, 5.2)
    figure.suptitle("The averaged weights: ink on blue speaks for the digit, and ink on red against it")
    for digit, (axes, w) in enumerate(zip(figure.subplots(2, 5).flat, weights)):
        reach = max(map(abs, w))
        axes.imshow([w[start : start + 8] for start in range(0, 64, 8)], cmap="RdBu", vmin=-reach, vmax=reach)
        axes.set(title=str(digit), xticks=(), yticks=())
