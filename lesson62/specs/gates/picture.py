"""For AND and XNOR: the arrows from each -1 point to each +1 point, and the fan that they make."""

from typing import Any

from lesson62.checker.show.drawing import arrow, labelled_points, span_of

TODOS = 4  # how many must be done
DATA = (
    "[POINTS, [(name, GATES[name], is_linearly_separable(POINTS, GATES[name])) for name in ('AND', 'XNOR')]]"
)


def draw(figure: Any, data: list[Any]) -> None:
    points, gates = data
    figure.set_size_inches(11, 3.4)
    panels = iter(figure.subplots(1, 2 * len(gates)))
    across, up = map(span_of, zip(*points))
    for name, labels, separable in gates:
        plane, fan = next(panels), next(panels)
        positives, negatives = ([x for x, y in zip(points, labels) if y == label] for label in (1, -1))
        labelled_points(plane, points, labels)
        for p in positives:
            for n in negatives:
                arrow(plane, n, p)
                arrow(fan, (0, 0), (p[0] - n[0], p[1] - n[1]), "tab:green" if separable else "crimson")
        plane.set(title=f"{name}: from each -1 to each +1", xlim=across, ylim=up, box_aspect=1)
        reach = 0.7 * max(across[1] - across[0], up[1] - up[0])
        verdict = "fits in a half plane" if separable else "does not fit"
        fan.set(title=f"Its fan {verdict}", xlim=(-reach, reach), ylim=(-reach, reach), box_aspect=1)
        fan.grid(alpha=0.3)
