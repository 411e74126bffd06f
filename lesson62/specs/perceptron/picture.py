"""Draw the first run's boundary by epoch, the second run's last epoch, and the updates."""

from typing import Any

from lesson62.checker.show.drawing import decision_regions, labelled_points, span_of

TODOS = 4  # how many must be done
DATA = "list(map(training_of, ${starts}, (X_AND, X_XOR), (Y_AND, Y_XOR)))"
MOST_PANELS = 6


def draw(figure: Any, runs: list[dict[str, Any]]) -> None:
    first, second = runs
    figure.set_size_inches(11, 9.8)
    first_row, second_row, chart = figure.subfigures(3, 1, height_ratios=(1, 1, 0.75))
    first_row.suptitle(
        "run_and: the boundary after each epoch (circles are +1, squares are -1; a ring marks a wrong point)"
    )
    row(first_row, first, [(f"Epoch {number}", state) for number, state in enumerate(first["epochs"], 1)])
    second_row.suptitle("run_xor: the steps of its last epoch")
    row(
        second_row,
        second,
        [(f"After point ({x[0]:g},{x[1]:g})", s) for x, s in zip(second["points"], second["steps"])],
    )
    axes = chart.subplots()
    for name, run, colour, symbol in (
        ("run_and", first, "tab:green", "o"),
        ("run_xor", second, "tab:purple", "s"),
    ):
        counts = [epoch[2] for epoch in run["epochs"]][: max(20, len(first["epochs"]))]
        axes.plot(range(1, len(counts) + 1), counts, marker=symbol, color=colour, label=name)
    axes.set(xlabel="epoch", ylabel="updates", title="Updates in each epoch", ylim=(-0.3, None))
    axes.locator_params(integer=True)
    axes.legend(loc="lower right")


def row(figure: Any, run: dict[str, Any], states: list[tuple[str, Any]]) -> None:
    states = states if len(states) <= MOST_PANELS else states[: MOST_PANELS - 1] + states[-1:]
    across, up = map(span_of, zip(*run["points"]))
    for axes, (title, (w, b, _, guesses)) in zip(figure.subplots(1, len(states), squeeze=False)[0], states):
        decision_regions(axes, w, b, across, up)
        labelled_points(axes, run["points"], run["labels"])
        for x, label, guess in zip(run["points"], run["labels"], guesses):
            if guess != label:
                axes.scatter(*x, s=330, facecolors="none", edgecolors="crimson", linewidths=1.5, zorder=3)
        axes.set_title(f"{title}\nw = ({w[0]:.3g}, {w[1]:.3g}), b = {b:.3g}", fontsize=10)
        axes.set(box_aspect=1, xlabel="x0", ylabel="x1")
        axes.locator_params(nbins=3)
