"""The two-layer network for XOR, and where its first layer moves the four points."""

from typing import Any

from lesson62.checker.show.drawing import arrow, decision_regions, labelled_points

TODOS = 4  # how many must be done
DATA = "[POINTS, [xor_network(x) for x in POINTS], OR, NAND, AND]"
PLACES = {"x0": (0, 1), "x1": (0, 0), "OR": (1.2, 1), "NAND": (1.2, 0), "AND": (2.4, 0.5)}
SPAN = (-0.5, 1.5)


def draw(figure: Any, data: list[Any]) -> None:
    points, results, *neurons = data
    figure.set_size_inches(11, 3.7)
    diagram, before, after = figure.subplots(1, 3, width_ratios=(1.4, 1, 1))
    network(diagram, neurons)
    outputs = [output for _, output in results]
    for (w, b), style in zip(neurons, ("--", ":")):
        before.plot(SPAN, [(-b - w[0] * x0) / w[1] for x0 in SPAN], style, color="black")
    labelled_points(before, points, outputs)
    before.set(title="The inputs: OR (dashes), NAND (dots)", xlabel="x0", ylabel="x1", xlim=SPAN, ylim=SPAN)
    decision_regions(after, neurons[2][0], neurons[2][1], SPAN, SPAN)
    labelled_points(after, [hidden for hidden, _ in results], outputs)
    for place in {tuple(hidden) for hidden, _ in results}:
        origins = " ".join(
            f"({x[0]:g},{x[1]:g})" for x, (hidden, _) in zip(points, results) if tuple(hidden) == place
        )
        after.annotate(origins, place, (0, 9), textcoords="offset points", ha="center")
    after.set(title="After the hidden layer", xlabel="OR", ylabel="NAND")


def network(axes: Any, neurons: list[Any]) -> None:
    for name, (w, b), inputs in zip(
        ("OR", "NAND", "AND"), neurons, (("x0", "x1"), ("x0", "x1"), ("OR", "NAND"))
    ):
        for weight, source in zip(w, inputs):
            start, label, end = (
                [a + (z - a) * part for a, z in zip(PLACES[source], PLACES[name])]
                for part in (0.2, 0.34, 0.78)
            )
            arrow(axes, start, end)
            axes.text(*label, f"{weight:g}", ha="center", va="center", backgroundcolor="white")
        axes.text(
            *PLACES[name],
            f"{name}\nb = {b:g}",
            ha="center",
            va="center",
            bbox={"boxstyle": "round", "fc": "0.92"},
        )
    for name in ("x0", "x1"):
        axes.text(*PLACES[name], name, ha="center", va="center")
    axes.set(title="The network", xlim=(-0.2, 2.8), ylim=(-0.3, 1.3))
    axes.axis("off")
