"""The follow-on on the dual form and kernels."""

from lesson62.checker.spec import Case, Exercise, Todo
from lesson62.specs import LonePoint

X, Y = "[(1, 0, 2), (0, 3, 1), (2, 2, 0), (1, 1, 1)]", "[1, -1, -1, 1]"
GRAM = "[[5, 2, 2, 3], [2, 10, 6, 4], [2, 6, 8, 4], [3, 4, 4, 3]]"
LONE_PRIMAL = LonePoint("train_primal([{x}], [{y}], {epochs})", labels=(1, -1))
LONE_DUAL = LonePoint("train_dual([[29]], [{y}], {epochs})", labels=(1, -1))

KERNELS = Todo(
    "kernels",
    [
        "linear_kernel((3, 3), (4, 3))",
        "linear_kernel((2, -1, 0.5), (3, 7, 5))",
        "polynomial_kernel((1, 2), (3, 5))",
        "polynomial_kernel((2, -1, 0.5), (3, 7, -5), 3)",
    ],
    (
        "A kernel measures how alike two points are. The simplest is the dot product, with no bias.",
        "Pair the features with zip. The polynomial kernel calls the linear one; ** raises to a power.",
        "return sum(___ for pj, qj in zip(p, q))\n\nreturn (___ + ___) ** ___",
    ),
    functions=("linear_kernel", "polynomial_kernel"),
)
LOSS = Todo(
    "perceptron_loss",
    [
        "perceptron_loss([1, 1], 0, THREE_POINTS, THREE_LABELS)",
        f"perceptron_loss([-1, 2, 0.5], -0.75, {X}, {Y})",
        f"perceptron_loss([0.25, -0.5, 0.25], 0.125, {X}, {Y})",
        "perceptron_loss([2], -1, [(3,), (-1,), (0,), (2,), (4,)], [1, 1, -1, -1, -1])",
    ],
    (
        "y * score is positive for a right answer. A wrong one costs as much as it is "
        "wrong; a right one, nothing.",
        "For each point compute -y * score, replace a negative result by 0, and add them up.",
        "return sum(max(0, ___ * (linear_kernel(___, ___) + ___)) for x, y in zip(X, Y))",
    ),
    needs=("kernels",),
)
PRIMAL = Todo(
    "train_primal",
    [
        "train_primal([(2,), (-2,)], [1, -1], 10)",
        *LONE_PRIMAL.cases,
        f"train_primal({X}, {Y}, 50)",
        f"train_primal({X}, {Y}, 1)",
        "train_primal([(1,), (2,), (3,)], [1, -1, 1], 7)",
        "train_primal([(0.5,), (-0.25,)], [1, -1], 20)",
        "train_primal([(1,), (2,), (3,)], [1, -1, 1], 120)",
        # zip hides a start with too many zeros, so only a long point shows one that is fixed.
        Case(
            "w, b, epochs = train_primal([(1,) * 64], [1], 1); len(w)",
            "w, b, epochs = train_primal([(1,) * 64], [1], 1)\nlen(w)",
            "It fails only with many features. w needs one weight for each, however many there are.",
        ),
    ],
    (
        "The core lesson's training, in a loop over the epochs. Only the test for a mistake differs.",
        "Count the epochs from 1. Note in each whether anything changed, and return as soon as nothing did.",
        "for epoch in range(1, ___):\n    changed = False\n    for x, y in zip(X, Y):\n        if ___ <= 0:\n"
        "            (update w and b, and note it)\n    if not changed:\n        break\nreturn ___, ___, ___",
    ),
    needs=("kernels",),
    parts=("w", "b", "epochs"),
)
GRAM_MATRIX = Todo(
    "gram_matrix",
    [
        "gram_matrix([(1,), (2,)], linear_kernel)",
        f"gram_matrix({X}, linear_kernel)",
        "gram_matrix([(1, 2), (0, -3), (4, 1)], polynomial_kernel)",
    ],
    (
        "Training needs the points only through the kernel of each pair, so compute those once.",
        "Two nested loops over X. Build a new list for each row, and call the kernel that you were given.",
        "return [[___ for q in X] for p in X]",
    ),
    needs=("kernels",),
)
SCORE = Todo(
    "dual_score",
    [
        "dual_score([2, 0, 5], -3, THREE_LABELS, [18, 21, 6])",
        f"dual_score([1, 4, 2, 7], 0.5, {Y}, [3, -2, 0.25, 11])",
    ],
    (
        "w is a sum of training points, so w·x is a sum of their dot products with x.",
        "Walk alpha, Y and similarities together, multiply each three, add them up, and add b.",
        "return sum(___ for a, y, k in zip(alpha, Y, similarities)) + ___",
    ),
    needs=("kernels",),
)
DUAL = Todo(
    "train_dual",
    [
        "train_dual([[4, -4], [-4, 4]], [1, -1], 10)",
        *LONE_DUAL.cases,
        f"train_dual({GRAM}, {Y}, 50)",
        f"train_dual({GRAM}, {Y}, 1)",
        "train_dual([[1, 2, 3], [2, 4, 6], [3, 6, 9]], [1, -1, 1], 7)",
        "train_dual([[0.25, -0.125], [-0.125, 0.0625]], [1, -1], 20)",
        "train_dual([[1, 1], [1, 1]], [1, -1], 120)",
    ],
    (
        "Where the primal adds y * x to w, the dual only notes that it would have: alpha[i] goes up by 1.",
        "Copy the shape of train_primal. Point i's score is dual_score with row i of the Gram matrix.",
        "for i in range(len(Y)):\n    if Y[i] * dual_score(___, ___, ___, gram[i]) <= 0:\n"
        "        alpha[i] += ___\n        b += ___",
    ),
    needs=("dual_score",),
    parts=("alpha", "b", "epochs"),
)
RECOVER = Todo(
    "recover_weights",
    ["recover_weights([1, 2], [(3, 0), (1, 1)], [1, -1])", f"recover_weights([3, 1, 0, 5], {X}, {Y})"],
    (
        "Point i was added to w, with its label's sign, alpha[i] times.",
        "Start with one zero for each feature. For each point, add alpha * y * its feature j to w[j].",
        "w = [0] * len(___)\nfor a, x, y in zip(alpha, X, Y):\n    for j in range(len(w)):\n"
        "        w[j] += ___",
    ),
    needs=("kernels",),
)

EXERCISE = Exercise(
    "dual",
    [KERNELS, LOSS, PRIMAL, GRAM_MATRIX, SCORE, DUAL, RECOVER],
    constants=("THREE_POINTS", "THREE_LABELS", "XOR_POINTS", "XOR_LABELS", "MAX_EPOCHS"),
    seconds=1,
    title="Lesson 62: dual",
)
