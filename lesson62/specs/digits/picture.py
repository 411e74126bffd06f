"""A handwritten example of each digit, above the averaged weights of its model."""

from typing import Any

TODOS = 6  # how many must be done
DATA = (
    "X, digits = read_digits(testing=False); "
    "[(X[digits.index(k)], w) for k, (w, _) in enumerate(one_vs_rest(X, digits, 10, train_averaged, EPOCHS))]"
)


def draw(figure: Any, data: list[Any]) -> None:
    figure.set_size_inches(11, 3.1)
    figure.suptitle(
        "An image of each digit, and its model's weights: ink on blue speaks for it, and ink on red against"
    )
    for digit, (above, below, (image, w)) in enumerate(zip(*figure.subplots(2, 10), data)):
        reach = max(map(abs, w))
        above.imshow(square(image), cmap="Greys")
        below.imshow(square(w), cmap="RdBu", vmin=-reach, vmax=reach)
        above.set(title=str(digit), xticks=(), yticks=())
        below.set(xticks=(), yticks=())


def square(values: list[float]) -> list[list[float]]:
    return [values[start : start + 8] for start in range(0, 64, 8)]
