"""Gates: which of the 16 logic gates can one perceptron learn, and how fast?

Labels are +1 and -1. Numbers may be ints, floats or exact Fractions.

Fill in the TODOs, and check them with `make test EX=gates`. The printing is given.
The ideas are explained in docs/more-gates.md.
"""

import sys
from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from typing import Any

POINTS = ((0, 0), (0, 1), (1, 0), (1, 1))
GATES = {"AND": (-1, -1, -1, 1), "OR": (-1, 1, 1, 1), "NAND": (1, 1, 1, -1), "XNOR": (1, -1, -1, 1)}
MAX_EPOCHS = 100

Number = Any  # an int, a float or a Fraction
Vector = Sequence[Number]


def classify(w: Vector, b: Number, x: Vector) -> int:
    """TODO 1 (easy): return +1 if w·x + b is zero or more, and -1 otherwise.

    There may be any number of features. Do not convert anything to float.

    Example: classify([1, 2, 3], -6, (1, 1, 1)) returns 1
    """
    # BEGIN SOLUTION
    return 1 if sum(wj * xj for wj, xj in zip(w, x)) + b >= 0 else -1
    # END SOLUTION


def train(
    X: Sequence[Vector], Y: Sequence[int], rate: Number, max_epochs: int
) -> tuple[Vector, Number, list[int]]:
    """TODO 2 (medium): train by the core lesson's rule, with `rate` in place of ALPHA.

    Start from the int 0, not 0.0, so that a Fraction rate keeps everything exact.
    Stop after the first epoch with no update, or after max_epochs. Return
    (w, b, updates), where updates lists how many updates each epoch made.

    Example: train([(1,), (-1,)], [1, -1], 1, 10) returns ([1], -1, [1, 0])
    """
    # BEGIN SOLUTION
    w, b = [0] * len(X[0]), 0
    updates: list[int] = []
    while len(updates) < max_epochs and 0 not in updates:
        updates.append(0)
        for x, y in zip(X, Y):
            if classify(w, b, x) != y:
                w = [wj + rate * y * xj for wj, xj in zip(w, x)]
                b += rate * y
                updates[-1] += 1
    return w, b, updates
    # END SOLUTION


def fits_in_half_plane(arrows: Sequence[Vector]) -> bool:
    """TODO 3 (hard): is there a direction w with w·a > 0 for every arrow a in the plane?

    There is, just when there are no arrows, or one arrow e is an edge of the fan:
    every arrow a, e included, lies to the left of e or points the same way as e.
    It lies to the left when the cross product e[0]*a[1] - e[1]*a[0] is above zero.
    It points the same way when that product is zero and e·a is above zero.
    Use no division, angle or tolerance: the answer must be exact.

    Example: fits_in_half_plane([(1, 0), (0, 1)]) is True; with (-1, 0) added, it is False
    """

    # BEGIN SOLUTION
    def is_within(edge: Vector, arrow: Vector) -> bool:
        cross = edge[0] * arrow[1] - edge[1] * arrow[0]
        return bool(cross > 0 or (cross == 0 and edge[0] * arrow[0] + edge[1] * arrow[1] > 0))

    return not arrows or any(all(is_within(edge, arrow) for arrow in arrows) for edge in arrows)
    # END SOLUTION


def is_linearly_separable(X: Sequence[Vector], Y: Sequence[int]) -> bool:
    """TODO 4 (medium): can a line have the +1 points strictly on one side, and the -1 points on the other?

    It can just when the arrows from every -1 point to every +1 point fit in a half plane.
    The points are in the plane, with int or Fraction coordinates. They may be collinear
    or repeated, and may all have the same label.

    Example: is_linearly_separable([(0, 0), (1, 1), (2, 2)], [1, -1, 1]) is False
    """
    # BEGIN SOLUTION
    positives = [x for x, y in zip(X, Y) if y == 1]
    negatives = [x for x, y in zip(X, Y) if y == -1]
    return fits_in_half_plane([(p[0] - n[0], p[1] - n[1]) for p in positives for n in negatives])
    # END SOLUTION


def update_bound(X: Sequence[Vector], Y: Sequence[int], u: Vector) -> Number:
    """TODO 5 (medium): return Novikoff's bound (R/γ)² on the updates, given a separator u.

    First give each point a last feature of 1; the last weight in u is then the bias.
    R is the length of the longest of these points. The margin γ is the smallest
    y * (u·x), divided by the length of u. With squared lengths you need no square root.

    Example: update_bound([(1,), (-1,)], [1, -1], (1, 0)) returns 2.0
    """
    # BEGIN SOLUTION
    points = [(*x, 1) for x in X]
    radius_squared = max(sum(xj * xj for xj in x) for x in points)
    closest = min(y * sum(uj * xj for uj, xj in zip(u, x)) for x, y in zip(points, Y))
    return radius_squared * sum(uj * uj for uj in u) / closest**2
    # END SOLUTION


def show_training(label: str, Y: Sequence[int], rate: Number) -> None:
    w, b, updates = train(POINTS, Y, rate, MAX_EPOCHS)
    w0, w1, bias = (f"{float(value) + 0.0:g}" for value in (*w, b))
    outcome = "never converges in" if updates[-1] else "converges in"
    print(
        f"  {label:<11}{outcome} {len(updates)} epochs, {sum(updates)} updates: w = ({w0}, {w1}), b = {bias}"
    )


def main() -> None:
    print("=== Four gates, at rate 0.1 ===")
    for name, Y in GATES.items():
        show_training(name, Y, 0.1)

    print("\n=== AND at other rates ===")
    for rate in (0, 0.01, 0.1, 0.5, 1, 10, Fraction(1, 10)):
        show_training(f"rate {rate}", GATES["AND"], rate)

    print("\n=== All 16 gates: the labels of (0,0) (0,1) (1,0) (1,1) ===")
    separable = 0
    for labels in product((-1, 1), repeat=4):
        possible = is_linearly_separable(POINTS, labels)
        learned = train(POINTS, labels, 1, MAX_EPOCHS)[2][-1] == 0
        separable += possible
        text = " ".join(f"{y:+d}" for y in labels)
        print(
            f"  {text}  {'separable' if possible else 'not separable'}, "
            f"{'learned' if learned else 'not learned'}"
        )
    print(f"{separable} of 16 gates are separable.")
    grid = list(product(range(3), repeat=2))
    count = sum(is_linearly_separable(grid, labels) for labels in product((-1, 1), repeat=9))
    print(f"{count} of 512 labellings of a 3×3 grid are separable.")

    print("\n=== The convergence bound for AND ===")
    bound = update_bound(POINTS, GATES["AND"], (2, 2, -3))
    made = sum(train(POINTS, GATES["AND"], 1, MAX_EPOCHS)[2])
    print(f"The separator (2, 2, -3) allows at most {float(bound):g} updates; training makes {made}.")


def next_todo() -> str:
    """Name the first function that still has its placeholder. This is given: leave it as it is."""
    for value in list(globals().values()):
        if hasattr(value, "__code__") and "NotImplementedError" in value.__code__.co_names:
            return f"{str(value.__doc__)[:6]} is next: write {value.__name__}."
    return "A placeholder is still there."


if __name__ == "__main__":
    if hasattr(sys.stdout, "reconfigure"):  # IDLE and Jupyter do without it
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")  # the same bytes on every system
    try:
        main()
    except NotImplementedError:
        sys.exit(next_todo())
