"""Setosa and versicolor: the flowers, the boundary, and the errors with and without scaling."""

from typing import Any

from lesson62.checker.show.drawing import BLUE, ORANGE, decision_regions

TODOS = 6  # how many must be done
DATA = (
    "X, Y = flowers('setosa', 'versicolor', 2); plain = Perceptron().fit(X, Y); "
    "m = Perceptron(scale=True).fit(X, Y); "
    "[X, Y, [m.decision_function(x) for x in ((0, 0), (1, 0), (0, 1))], plain.errors, m.errors]"
)


def draw(figure: Any, data: list[Any]) -> None:
    X, Y, (origin, across, up), unscaled, scaled = data
    figure.set_size_inches(11, 4.4)
    plane, curve = figure.subplots(1, 2)
    decision_regions(plane, [across - origin, up - origin], origin, (4, 7.2), (1.8, 4.6))
    for label, (species, colour, marker) in enumerate((("setosa", ORANGE, "s"), ("versicolor", BLUE, "o"))):
        plane.scatter(
            *zip(*(x for x, y in zip(X, Y) if y == label)), color=colour, marker=marker, label=species
        )
    plane.set(
        xlabel="sepal length (cm)", ylabel="sepal width (cm)", title="The boundary learned with scaling"
    )
    plane.legend()
    for name, errors, colour in (("unscaled", unscaled, "tab:purple"), ("scaled", scaled, "tab:green")):
        curve.plot(range(1, len(errors) + 1), errors, color=colour, label=f"{name}: {len(errors)} epochs")
    curve.set(xscale="log", xlabel="epoch", ylabel="errors", title="Errors per epoch")
    curve.locator_params("y", integer=True)
    curve.legend()
