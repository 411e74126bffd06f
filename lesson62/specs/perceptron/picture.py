"""The picture of the training: AND's boundary by epoch, XOR's cycle, and the mistakes."""

from __future__ import annotations

from typing import Any

from lesson62.checker.drawing import BLUE, ORANGE, decision_regions

TODOS = 4  # how many must be done
DATA = "training_data(train_one_epoch, predict, X_AND, Y_AND, Y_XOR, MAX_EPOCHS)"
MOST_PANELS = 6


def draw(figure: Any, data: dict[str, Any]) -> None:
    figure.set_size_inches(11, 9.8)
    and_row, xor_row, chart = figure.subfigures(3, 1, height_ratios=(1, 1, 0.75))
    points, epochs = data["points"], list(enumerate(data["and"], 1))
    if len(epochs) > MOST_PANELS:
        epochs = epochs[: MOST_PANELS - 1] + epochs[-1:]
    and_row.suptitle(
        "AND: the boundary after each epoch (blue is +1, orange is -1; a ring marks a wrong point)"
    )
    for axes, (number, (w, b, _, guesses)) in zip(and_row.subplots(1, len(epochs), squeeze=False)[0], epochs):
        panel(axes, f"Epoch {number}", w, b, points, data["and labels"], guesses)

    xor_row.suptitle("XOR: the steps of the last epoch, which ends where it began")
    for axes, x, (w, b, guesses) in zip(xor_row.subplots(1, len(points)), points, data["cycle"]):
        panel(axes, f"After point ({x[0]:g},{x[1]:g})", w, b, points, data["xor labels"], guesses)

    axes = chart.subplots()
    for name, colour, mark in (("and", "tab:green", "o"), ("xor", "tab:purple", "s")):
        counts = [epoch[2] for epoch in data[name]][:20]
        axes.plot(range(1, len(counts) + 1), counts, marker=mark, color=colour, label=name.upper())
    axes.set(xlabel="epoch", ylabel="mistakes (updates)", title="Mistakes per epoch", ylim=(-0.3, 4.5))
    axes.locator_params(integer=True)
    axes.legend(loc="lower right")


def panel(axes: Any, title: str, w: list[float], b: float, points: Any, labels: Any, guesses: Any) -> None:
    decision_regions(axes, w, b, (-0.5, 1.5), (-0.5, 1.5))
    for (x0, x1), label, guess in zip(points, labels, guesses):
        axes.scatter(
            x0, x1, s=70, color=BLUE if label > 0 else ORANGE, marker="o" if label > 0 else "s", zorder=3
        )
        if guess != label:
            axes.scatter(x0, x1, s=330, facecolors="none", edgecolors="crimson", linewidths=1.5, zorder=3)
    axes.set_title(f"{title}\nw = ({w[0]:.2g}, {w[1]:.2g}), b = {b:.2g}", fontsize=10)
    axes.set(xticks=(0, 1), yticks=(0, 1), aspect="equal", xlabel="x0", ylabel="x1")
