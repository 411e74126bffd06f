"""The follow-on on handwritten digits. The cases are tiny, so only the script takes time."""

from lesson62.checker.spec import Case, Exercise, Todo

X, Y = "[(1, 0, 2), (0, 3, 1), (2, 2, 0), (1, 1, 1)]", "[1, -1, -1, 1]"
LINE = "[(1,), (2,), (3,)], [1, -1, 1]"
PAIRS = "[(5, 1), (1, 4), (2, 2)], [(3, 4), (1, 1), (6, 2), (0, 5), (2, 3)]"
ZERO = "It fails only where the score is exactly zero, which is a mistake for either label."
# Each case, with the w, b, x and y that it passes.
MISTAKES = {
    Case(f"learn(({w}, {b}), {x}, {y})"): (w, b, x, y)
    for w, b, x, y in (([1, 2], 5, (3, 4), -1), ([1, -2], 1, (3, 4), 1))
}


def relabelled(X: object, digits: list[int], classes: int, epochs: int) -> Case:
    """Call one_vs_rest with a trainer that only gives back what it gets."""
    train = "train = lambda X, Y, epochs: (list(Y), len(X) * epochs)"
    call = f"one_vs_rest({X}, {digits}, {classes}, train, {epochs})"
    return Case(f"{train}; {call}", f"{train}\n{call}")


def full_size(call: str) -> Case:
    """zip hides a start with too many zeros, so only a whole image shows one that is fixed."""
    note = "It fails only with many features. An image has 64, and w needs one weight for each."
    return Case(f"w, b = {call}; len(w)", f"w, b = {call}\nlen(w)", note)


CRITERION = Todo(
    "criterion",
    [
        "score(([2, -3, 1], 5), (1, 4, 7))",
        "score(([0.5], -0.25), (3,))",
        "score(([2] * 64, 1), (3,) * 64)",
        "criterion(([1], 0), [(2,), (3,)], [1, -1])",
        f"criterion(([-1, 2, 0.5], -0.75), {X}, {Y})",
        f"criterion(([0.25, -0.5, 0.25], 0.125), {X}, {Y})",
    ],
    (
        "The criterion adds up how wrong the wrong answers are. Right answers add nothing.",
        "Unpack the model into w and b. For each image compute y * score, and add its "
        "negative if it is not positive.",
        "w, b = model\nreturn sum(___) + ___\n\nreturn sum(max(0, ___) for x, y in zip(X, Y))",
    ),
    functions=("score", "criterion"),
)
LEARN = Todo(
    "learn",
    [
        *MISTAKES,
        "learn(([1, 2], -10), (3, 4), 1)",
        "learn(([1, -2], 1), (3, 4), -1)",
        "learn(([1, 0, -2, 3], 2), (2, 5, 1, 4), -1)",
        *(Case(f"learn(([0, 0], 0), (3, 4), {y})", note=ZERO) for y in (-1, 1)),
        Case(
            "w = [1, 2]; learn((w, 5), (3, 4), -1); w",
            note="It changes the list that it was given. Make a new one.",
        ),
    ],
    (
        "One step of the perceptron rule: a mistake adds the image to the weights, with the label's sign.",
        "If y * score is above zero, return the model as it is. Otherwise build a new list.",
        "if ___ > 0:\n    return model\nw, b = model\nreturn [___ for wj, xj in zip(w, x)], ___",
    ),
    needs=("criterion",),
    parts=("w", "b"),
)
ON_PAIRS = Todo(
    "train_on_pairs",
    [
        "train_on_pairs([(1, 0)], [(0, 1)], 1, 62)",
        *(f"train_on_pairs({PAIRS}, {steps}, {seed})" for steps, seed in ((1, 3), (12, 7), (25, 0))),
        "train_on_pairs([(1, 0, 2), (2, 2, 1)], [(0, 3, 1), (2, 2, 0), (1, 1, 4)], 4, 5)",
        full_size("train_on_pairs([(1,) * 64], [(2,) * 64], 1, 62)"),
    ],
    (
        "Taking one image of each class in turn keeps the classes balanced, whatever their sizes.",
        "Make the generator once, before the loop. Each step calls random() twice, and learn twice.",
        "for _ in range(steps):\n    x = positives[int(___ * ___)]\n    model = learn(___, ___, 1)\n"
        "    (the same for a negative)",
    ),
    needs=("learn",),
    parts=("w", "b"),
)
PLAIN = Todo(
    "train_plain",
    [
        "train_plain([(1, 0), (0, 1)], [1, -1], 1)",
        f"train_plain({X}, {Y}, 2)",
        f"train_plain({LINE}, 5)",
        f"train_plain({LINE}, 2)",
        full_size("train_plain([(1,) * 64], [1], 1)"),
    ],
    (
        "learn does the work. This only shows it every image, again and again.",
        "Start from one zero for each feature, and a zero bias. Keep what learn returns.",
        "model = ([0] * len(___), 0)\nfor _ in range(___):\n    for x, y in zip(X, Y):\n        model = ___",
    ),
    needs=("learn",),
    parts=("w", "b"),
)
AVERAGED = Todo(
    "train_averaged",
    [
        "train_averaged([(1, 0), (0, 1)], [1, -1], 1)",
        f"train_averaged({X}, {Y}, 2)",
        f"train_averaged({X}, {Y}, 9)",
        f"train_averaged({LINE}, 5)",
        full_size("train_averaged([(1,) * 64], [1], 1)"),
    ],
    (
        "The last model depends on the last few mistakes. The mean favours models that lasted a long time.",
        "Keep running totals of w and b. Add the model to them after every image, and "
        "divide once, at the end.",
        "for x, y in zip(X, Y):\n    model = learn(___)\n    total_w = [___ for t, wj in zip(total_w, ___)]\n"
        "    total_b += ___\n(after all the epochs, divide both by ___)",
    ),
    needs=("learn",),
    parts=("w", "b"),
)
ONE_VS_REST = Todo(
    "one_vs_rest",
    [
        relabelled([(1, 0), (0, 3), (2, 2), (1, 1)], [2, 0, 1, 2], 3, 7),
        relabelled([(1,), (2,)], [1, 1], 3, 2),
        relabelled([(4,), (1,), (2,)], [3, 0, 1], 4, 1),
        "classify([([1, 0], 0), ([0, 1], 0), ([1, 1], -9)], (2, 5))",
        "classify([([1, 0], 0), ([0, 1], 0), ([1, 1], 1)], (2, 5))",
        "classify([([-3], 0), ([-1], 0), ([-2], 0)], (5,))",
        "classify([([-3], 0), ([-2], 0), ([-1], 0)], (4,))",
        "classify([([1], 0), ([2], 0), ([2], 0)], (5,))",
        "classify([([1, 0, 2], 0), ([0, 1, 1], 0)], (2, 5, 4))",
        "classify([([2], 0), ([3], 0), ([1], 0), ([0], 0), ([4], 0)], (2,))",
    ],
    (
        "Each perceptron answers one question, such as: is this a 4? The most confident one wins.",
        "For each class, relabel the digits as +1 or -1 and call train. To classify, "
        "compare scores, not signs.",
        "for k in range(classes):\n    Y = [___ if d == k else ___ for d in digits]\n"
        "    models.append(___)\n\n"
        "scores = [___ for model in models]\nreturn scores.index(___)",
    ),
    functions=("one_vs_rest", "classify"),
    needs=("criterion",),
)
CONFUSION = Todo(
    "confusion_matrix",
    [
        "confusion_matrix([0, 0, 1], [0, 1, 1], 2)",
        "confusion_matrix([2, 0, 2, 1, 2, 0], [1, 0, 1, 1, 2, 2], 4)",
    ],
    (
        "The diagonal counts right answers. Any other cell shows which digit is mistaken for which.",
        "Make a table of zeros with a separate list for each row. Add 1 for each pair of digit and guess.",
        "table = [[0] * ___ for _ in range(___)]\nfor d, g in zip(___, ___):\n    table[___][___] += 1",
    ),
)

EXERCISE = Exercise(
    "digits",
    [CRITERION, LEARN, ON_PAIRS, PLAIN, AVERAGED, ONE_VS_REST, CONFUSION],
    constants=("N_TRAINING", "EPOCHS"),
    seconds=20,
    data=("digits.csv",),
    title="Lesson 62: digits",
)
