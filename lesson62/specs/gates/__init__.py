"""The follow-on on logic gates, separability and the convergence bound."""

from lesson62.checker.spec import Case, Exercise, Todo
from lesson62.specs import LonePoint

FRACTION = "from fractions import Fraction; "
EXACT = (
    "It fails only where the margin is very thin. Floats, angles, tolerances and training cannot tell that."
)
OPPOSITE = "It fails only where two arrows point in opposite directions. Those never fit."
BIG = 10**17
RATE = 0.25
LONE = LonePoint(f"train([{{x}}], [{{y}}], {RATE}, {{epochs}})", labels=(-1,))

CLASSIFY = Todo(
    "classify",
    [
        "classify([1, 2, 3], -6, (1, 1, 1))",
        "classify([1, 2, 3], -7, (1, 1, 1))",
        "classify([2, -3], 0.5, (5, 1))",
        "classify([2, -3], 0.5, (1, 5))",
        "classify([-4], 1, (0.5,))",
        "classify([0.5, 0.25], -0.25, (0.5, 0.5))",
        "classify([0.5, 0.25], -0.5, (0.5, 0.5))",
        "classify([1, 2, -1, -4], 3, (2, 0, 1, 2))",
        "classify([1, 2], 5, (1, 1))",  # only here does a subtracted bias differ from none
        Case(
            f"classify([1, 1], {-BIG}, ({BIG}, -1))",
            note=(
                "It fails only on huge integers, where a float loses digits. One 0.0 in a sum makes it a"
                " float."
            ),
        ),
    ],
    (
        "This is the core lesson's dot and sign, in one function.",
        "Pair the weights with the features using zip, add up the products, add b, and compare with zero.",
        "total = sum(___ for wj, xj in zip(___, ___)) + ___\nreturn ___ if total ___ 0 else ___",
    ),
)
TRAIN = Todo(
    "train",
    [
        "train([(1,), (-1,)], [1, -1], 1, 10)",
        "train([(2, 3), (-1, 4), (5, -2)], [-1, 1, -1], 0.5, 20)",
        "train([(1, 0, 2), (0, 3, 1), (2, 2, 0), (1, 1, 1), (4, 0, 1)], [1, -1, -1, 1, 1], 2, 50)",
        "train([(1,), (2,), (3,)], [1, -1, 1], 1, 7)",
        "train([(1, 2)], [1], 1, 5)",
        *LONE.cases,
        Case("train(POINTS, GATES['AND'], 0.1, 100)", exact=True),
        Case(
            FRACTION
            + "w, b, _ = train([(2, 3), (-1, 4)], [-1, 1], Fraction(1, 3), 20); (*map(str, w), str(b))",
            "train([(2, 3), (-1, 4)], [-1, 1], Fraction(1, 3), 20), with each number as text",
            note=(
                "With a Fraction rate, the weights must stay Fractions. Adding one to 0.0 gives a float;"
                " adding it to the int 0 does not."
            ),
            parts=("w[0]", "w[1]", "b"),
        ),
    ],
    (
        "This is train_one_epoch inside a loop over the epochs, with a list of the counts.",
        (
            "Make one zero weight for each feature of X[0]. In each epoch count the updates, append\n"
            "the count to the list, and stop if it is zero."
        ),
        (
            "w, b, updates = [0] * len(___), 0, []\nfor _ in range(___):\n    (one epoch, counting the"
            " updates)\n    updates.append(___)\n    if ___:\n        break\nreturn ___, ___, ___"
        ),
    ),
    needs=("classify",),
    parts=("w", "b", "updates"),
)
HALF_PLANE = Todo(
    "fits_in_half_plane",
    [
        *(
            f"fits_in_half_plane({arrows})"
            for arrows in (
                [(1, 0), (0, 1)],
                [(1, 0), (0, 1), (-1, -1)],
                [(0, 1), (5, 1), (-5, 1)],
                [(-2, -3), (4, -1), (1, -7), (-3, -2)],
                [(2, 1), (-1, 3), (-1, -4)],
                [(3, -2)],
                [(1, 1)],
                [(0, -1)],
                [(-3, 0), (-1, 0)],
            )
        ),
        Case("fits_in_half_plane([(2, 1), (4, 2), (2, 1)])", note="Arrows that point the same way do fit."),
        Case("fits_in_half_plane([(1, 2), (-2, -4)])", note=OPPOSITE),
        Case("fits_in_half_plane([(1, 0), (0, 1), (-1, 0)])", note=OPPOSITE),
        Case("fits_in_half_plane([(1, 2), (0, 0)])", note="An arrow of length zero never fits."),
        "fits_in_half_plane([])",
        Case(f"fits_in_half_plane([({BIG}, {BIG + 1}), ({1 - BIG}, {-BIG})])", note=EXACT),
        Case(
            FRACTION + "t = Fraction(1, 1000); fits_in_half_plane([(t, 0), (-t, t)])",
            "t = Fraction(1, 1000)\nfits_in_half_plane([(t, 0), (-t, t)])",
            note=EXACT,
        ),
    ],
    (
        "Picture the arrows as a fan. If it spans less than 180°, its clockwise edge is one of the arrows.",
        "Try each arrow as the edge e, and test every arrow against it. One edge that works is enough.",
        (
            "def is_within(e, a):\n    cross = ___\n    return cross ___ 0 or (cross == 0 and ___ > 0)\n"
            "return not arrows or any(all(___ for a in arrows) for e in arrows)"
        ),
    ),
)
SEPARABLE = Todo(
    "is_linearly_separable",
    [
        "is_linearly_separable([(0, 0), (1, 1), (2, 2)], [1, -1, 1])",
        "is_linearly_separable([(0, 0), (1, 1), (2, 2)], [1, 1, -1])",
        "is_linearly_separable([(0, 0), (6, 0), (0, 6), (1, 2)], [1, 1, 1, -1])",
        "is_linearly_separable([(0, 0), (6, 0), (0, 6), (4, 3)], [1, 1, 1, -1])",
        "is_linearly_separable([(0, 0), (6, 0), (0, 6), (4, 2)], [-1, -1, -1, 1])",
        "is_linearly_separable([(1, 2), (5, 7), (1, 8), (6, 1)], [1, 1, -1, -1])",
        "is_linearly_separable([(9, -1), (9, 5), (9, 2)], [1, -1, 1])",
        "is_linearly_separable([(-1, 9), (5, 9), (2, 9)], [1, -1, 1])",
        Case("is_linearly_separable([(3, 4), (3, 4)], [1, -1])", note="One point cannot be on both sides."),
        "is_linearly_separable([(3, 4), (3, 4), (0, 1)], [1, 1, -1])",
        Case(
            "is_linearly_separable([(3, 4), (0, 1)], [-1, -1])",
            note="It fails only where all the points have one label. Such points are separable.",
        ),
        Case(f"is_linearly_separable([(0, 0), ({2 * BIG}, 2), ({BIG + 1}, 1)], [1, 1, -1])", note=EXACT),
    ],
    (
        "A line separates the classes when its w scores every +1 point above every -1 point: w·(p - n) > 0.",
        "Split the points by label. Make the arrow p - n for every pair, and ask fits_in_half_plane.",
        "arrows = [(___, ___) for p in positives for n in negatives]\nreturn ___(arrows)",
    ),
    needs=("fits_in_half_plane",),
)
BOUND = Todo(
    "update_bound",
    [
        "update_bound([(1,), (-1,)], [1, -1], (1, 0))",
        "update_bound([(3, 3), (4, 3), (1, 1)], [1, 1, -1], (1, 2, -5))",
        "update_bound([(2, 7), (-3, 4), (5, -2)], [1, 1, -1], (-2, 3, -0.5))",
        "update_bound([(0, 1, -5), (2, 0, 1), (1, 1, 1)], [-1, 1, 1], (0.5, 0.25, 2, 1))",
        "update_bound([(3, 0), (-2, 1), (0, -3), (2, 2), (-4, 6)], [1, -1, -1, 1, 1], (2, 1, 2.5))",
    ],
    (
        "Far points make big steps (R), and a thin gap is hard to hit (γ). Both raise the bound.",
        "Find R², the largest x·x, and m, the smallest y * (u·x). Then γ² is m² divided by u·u.",
        "points = [(*x, 1) for x in X]\nr2 = max(___)\nm = min(___)\nreturn r2 * ___ / ___",
    ),
)

EXERCISE = Exercise(
    "gates",
    [CLASSIFY, TRAIN, HALF_PLANE, SEPARABLE, BOUND],
    constants=("POINTS", "GATES", "MAX_EPOCHS"),
    seconds=5,
    title="Lesson 62: gates",
)
