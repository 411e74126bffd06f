"""Known wrong versions for the gates exercise. See perceptron.py in this folder."""

import itertools
from collections.abc import Callable
from typing import Any

from solutions.more.gates import fits_in_half_plane, train, update_bound


def dot_product(p: Any, q: Any) -> Any:
    return sum(pj * qj for pj, qj in zip(p, q))


def half_plane(is_within: Callable[..., bool], empty: bool = True) -> Callable[..., bool]:
    def fits(arrows: Any) -> bool:
        fans = [all(is_within(e[0] * a[1] - e[1] * a[0], dot_product(e, a)) for a in arrows) for e in arrows]
        return any(fans) if arrows else empty

    return fits


def trainer(change: Callable[..., Any]) -> Callable[..., Any]:
    return lambda X, Y, rate, max_epochs: change(*train(X, Y, rate, max_epochs))


MISTAKES: dict[str, list[tuple[Callable[..., Any], str]]] = {
    "classify": [
        (
            lambda w, b, x: 1 if dot_product(w, x) + b > 0 else -1,
            "A score of zero gets -1, but it must get +1.",
        ),
        (lambda w, b, x: 1 if dot_product(w, x) >= 0 else -1, "The bias is left out. Add b to the score."),
        (lambda w, b, x: int(dot_product(w, x) + b >= 0), "It gives 0 or 1. The classes here are +1 and -1."),
    ],
    "train": [
        (
            trainer(lambda w, b, updates: (w, b, [n for n in updates if n])),
            "The last, clean epoch is missing from the list. Append each count before you test it.",
        ),
        (
            trainer(lambda w, b, updates: (w, b, len(updates))),
            "The third value is the number of epochs. Return the list of each epoch's updates.",
        ),
        (
            lambda X, Y, rate, max_epochs: train(X, Y, rate, max_epochs - 1),
            "It trains one epoch too few, as with range(1, max_epochs), which leaves out its end.",
        ),
        (
            trainer(lambda w, b, updates: (w, b, [*itertools.accumulate(updates)])),
            "The counts add up from epoch to epoch. Reset the count to 0 at the start of each.",
        ),
    ],
    "fits_in_half_plane": [
        (
            half_plane(lambda cross, along: cross >= 0),
            "A cross product of zero is always accepted, but opposite arrows have one too. In that case e·a "
            "must be above zero.",
        ),
        (
            half_plane(lambda cross, along: cross > 0),
            "A cross product of zero is never accepted, so even the edge itself fails. "
            "Accept it when e·a is above zero.",
        ),
        (
            half_plane(lambda cross, along: cross > 0 or (cross == 0 and along >= 0)),
            "An arrow of length zero is accepted. e·a must be strictly above zero.",
        ),
        (
            half_plane(lambda cross, along: cross > 0 or (cross == 0 and along > 0), empty=False),
            "With no arrows there is no edge to try, but the answer is True. Treat that case first.",
        ),
    ],
    "is_linearly_separable": [
        (
            lambda X, Y: fits_in_half_plane([(y * x[0], y * x[1]) for x, y in zip(X, Y)]),
            "Only lines through the origin are tried. Use the arrows between the classes, "
            "p - n, for every pair.",
        ),
        (
            lambda X, Y: fits_in_half_plane(
                [
                    (p[0] - n[0], p[1] - n[1])
                    for p, n in zip(*([x for x, y in zip(X, Y) if y == label] for label in (1, -1)))
                ]
            ),
            (
                "The classes are paired off one to one, as by zip. "
                "Every +1 point needs an arrow from every -1 point."
            ),
        ),
    ],
    "update_bound": [
        (
            lambda X, Y, u: update_bound(X, Y, u) * (1 - 1 / max(dot_product(x, x) + 1 for x in X)),
            "R is measured without the last feature of 1. Add that to each point first.",
        ),
        (lambda X, Y, u: update_bound(X, Y, u) ** 0.5, "This is R/γ. The bound is its square."),
        (
            lambda X, Y, u: update_bound(X, Y, u) / dot_product(u, u),
            "The margin is not divided by the length of u. Without that, doubling u would change the bound.",
        ),
    ],
}
