"""The core lesson.

The transcript alone is a weak oracle, so the cases use other points and lopsided weights.
No score is near zero by accident: there, valid orders of summation disagree.
"""

from __future__ import annotations

from lesson62.checker.spec import Case, Exercise, Todo

# AND converges in 4 epochs only because this bias is not quite -0.2.
NEAR_TIE = "[0.2, 0.1], -0.20000000000000004, (1.0, 0.0)"
START = ([3.0, -5.0], 0.5)  # these weights put the first two POINTS well below zero, and the rest above
POINTS = "((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (-3.0, -7.0))"
ODD_POINTS = "((1/3, 0.7), (-1.3, 0.4), (0.9, -2/7), (0.6, 1.1))"
REPLAYED = "with a train_one_epoch that returns other weights"


def keeps_w(function: str) -> Case:
    return Case(
        f"w = [2.0, 3.0]; {function}(w, 0.5, (5.0, 7.0)); w",
        note=f"{function} changes the list w in place. It must only read w, never modify it.",
    )


def one_mistake(point: int) -> Case:
    labels = [-1.0, -1.0, 1.0, 1.0]
    labels[point - 1] *= -1
    return Case(
        f"train_one_epoch({START[0]}, {START[1]}, {POINTS}, {tuple(labels)})",
        note=f"The first mistake here is at point {point} of 4, so follow what your code does there.",
    )


def run(gate: str) -> list[Case | str]:
    name = f"run_{gate.lower()}"
    return [
        Case(f"watched({name}, Y_{gate})", f"{name}()", fresh=True),
        Case(
            f"replayed({name}, X_{gate}, Y_{gate}, {gate.lower()}_script)",
            f"{name}(), {REPLAYED}",
            fresh=True,
        ),
    ]


DOT = Todo(
    "dot",
    [
        "dot([2.0, 3.0], 0.5, (5.0, 7.0))",
        "dot([1.5, -4.0], -2.0, (-3.0, 0.25))",
        "dot([0.0, 0.0], 0.75, (0.0, 0.0))",
        "dot([0.0, 0.0], 0.0, (1.0, 1.0))",
        "dot([0.0, 6.0], 0.0, (1.0, -1.0))",
        "dot([1/3, -2/7], 1/9, (0.7, 1.3))",
        "dot([250.0, 250.0], 11.0, (8.0, 9.0))",
        Case(f"dot({NEAR_TIE})", exact=True),
        keeps_w("dot"),
    ],
    (
        "Each feature of the point has its own weight. The score adds up every feature times its\n"
        "weight, and the bias shifts that total.",
        "Start a total at zero. For each index j, add weight j times feature j.\n"
        "After the loop, add b once, and return the result.",
        "total = 0.0\nfor j in range(N_FEATURES):\n    total += ___ * ___\nreturn total + ___",
    ),
)
SIGN = Todo(
    "sign",
    [
        *(
            f"sign({val})"
            for val in (2.5, -2.5, 0.0, -0.0, 0.3, -0.3, 0.7, -0.7, 1.0, -1.0, 0, 7, -7, 1e9, -1e9)
        ),
        *(
            Case(
                f"sign({val})",
                note="Compare val with exactly 0, with no tolerance: a tiny number has a sign too.",
            )
            for val in (1e-300, -1e-300)
        ),
    ],
    (
        "There are two classes, +1 and -1, and every score must get one of them, even zero.",
        "Use one if. Zero belongs with the positive numbers, so the comparison includes equality.",
        "if val ___ 0:\n    return ___\nreturn ___",
    ),
)
PREDICT = Todo(
    "predict",
    [
        "predict([1.0, 1.0], -1.5, (0.0, 1.0))",
        "predict([1.0, 1.0], -1.5, (1.0, 1.0))",
        "predict([2.0, -3.0], 0.5, (5.0, 1.0))",
        "predict([2.0, -3.0], 0.5, (1.0, 5.0))",
        "predict([-0.5, 0.25], 2.0, (1.5, -3.0))",
        "predict([-0.5, -0.25], -0.125, (-0.5, 0.25))",
        "predict([-4.0, -2.0], -1.0, (-1.5, 2.0))",
        "predict([0.1, 0.3], -0.25, (0.5, 0.5))",
        "predict([0.5, 0.25], 3.0, (1.0, 2.0))",
        "predict([1.0, 2.0], 0.75, (-3.0, 0.5))",
        Case(
            "predict([0.0, 0.0], 0.0, (1.0, 1.0))", note="The score here is exactly zero, which counts as +1."
        ),
        Case(f"predict({NEAR_TIE})", note="The score here is a tiny negative number. Do not round it."),
        keeps_w("predict"),
    ],
    (
        "You have already written both halves: one gives a score, the other turns a score into a class.",
        "Call dot with the three arguments that predict was given, and hand its result to sign.",
        "score = dot(___, ___, ___)\nreturn ___(score)",
    ),
    needs=("dot", "sign"),
)
TRAIN = Todo(
    "train_one_epoch",
    [
        *map(one_mistake, (1, 2, 3, 4)),
        Case(
            f"train_one_epoch({START[0]}, {START[1]}, {POINTS}, (-1.0, -1.0, 1.0, 1.0))",
            note="Every point here is classified correctly, so nothing may change.",
        ),
        Case(
            f"train_one_epoch({START[0]}, {START[1]}, {POINTS}, (1.0, 1.0, -1.0, 1.0))",
            note="A single mistake is handled correctly, so it goes wrong from the second "
            "mistake, at point 2.",
        ),
        Case(
            f"train_one_epoch([1/30, -1/70], 1/90, {ODD_POINTS}, (-1.0, 1.0, 1.0, -1.0))",
            note="Here each update changes what the next point predicts. Visit the points "
            "in order, and update at once.",
        ),
        f"train_one_epoch([-2/7, 1/3], -1/9, {ODD_POINTS}, (1.0, 1.0, -1.0, -1.0))",
        Case(
            "train_one_epoch([0.0, 0.0], 0.0, X_AND, Y_AND)",
            note="The score at point 1 is exactly zero, which predicts +1.",
        ),
        "train_one_epoch([0.0, 0.0], 0.0, X_XOR, Y_XOR)",
        Case(
            f"train_one_epoch([0.0, 0.0], 0.0, {POINTS}, (1.0, -1.0, 1.0, 1.0))",
            note="The score at point 1 is exactly zero, which predicts +1: with the label "
            "+1, that is no mistake.",
        ),
        Case(
            "train_one_epoch([0.7, 0.2], 0.3, ((1.0, 2.0),) * 4, (1.0, -1.0, 1.0, -1.0))",
            note="The same point occurs four times here. Pair each point with its label by "
            "position, not by searching.",
        ),
        Case("train_one_epoch([0.2, 0.1], -0.1, X_AND, Y_AND)", exact=True),
        Case("train_one_epoch([0.2, 0.1], -0.20000000000000004, X_AND, Y_AND)", exact=True),
    ],
    (
        "A perceptron learns only from its mistakes. Each one nudges the weights towards the right\n"
        "answer, and the next point is already judged with the nudged weights.",
        "Set a counter to zero and loop over the points with their labels. Where the prediction differs\n"
        "from the label, update every weight, update the bias once, and count the mistake.\n"
        "Return three values, after the loop.",
        "mistakes = 0\nfor i in range(N_POINTS):\n    if predict(___, ___, X[i]) != ___:\n"
        "        for j in range(N_FEATURES):\n            w[j] += ___ * ___ * ___\n"
        "        b += ___ * ___\n        mistakes += ___\nreturn ___, ___, ___",
    ),
    needs=("predict",),
    parts=("w", "b", "mistakes"),
)
PRINT_WEIGHTS = Todo(
    "print_weights",
    [
        "print_weights([0.1, -0.25], 0.5)",
        "print_weights([0.0, 0.0], 0.0)",
        "print_weights([-2/3, 1/7], -5/9)",
        "print_weights([1234.56789, 12.0], -40.00007)",
    ],
    (
        "Fixed text with three numbers in it. The caller finishes the line, so print no newline.",
        "In an f-string, {value:.4f} gives four decimals, and {{ and }} give real braces.\n"
        'print(text, end="") leaves out the newline.',
        'first = f"{w[0]:.4f}"\n(the same for the second weight and for the bias)\n'
        'print("___" + first + "___" + second + "___" + bias, end=___)',
    ),
)
RUN_AND = Todo(
    "run_and",
    run("AND"),
    (
        "Open expected_output.txt. The AND part is a header, one block for each epoch, and an ending.\n"
        "Write them in that order, and run make test after each: it shows the first line that differs.",
        "Print the header. Start w and b at zero. In a loop from 1, print the epoch's title and the old\n"
        "weights, train, then print the new weights and each point's prediction and mark.\n"
        "Leave the loop when an epoch has no mistakes. The format +.0f prints +1 and -1.",
        "w, b = ___, ___\n(print the header)\nfor epoch in range(1, ___):\n"
        "    (print the title and the old weights)\n"
        "    w, b, mistakes = ___\n    (print the new weights)\n    for x, y in zip(___, ___):\n"
        '        (print x, predict(___), and ✓ or ✗, with end="")\n    print()\n'
        "    if ___:\n        (print that it converged)\n        break\n"
        "(print the boundary and the last line)",
    ),
    needs=("train_one_epoch", "print_weights"),
)
RUN_XOR = Todo(
    "run_xor",
    run("XOR"),
    (
        "The same loop as in run_and, but it never converges. Train in every epoch; print only some.",
        "Decide for each epoch whether it is shown (epoch % 10 finds the tenths), and remember the last\n"
        "one shown. If the next one shown does not follow it directly, print a summary line first.\n"
        "Copy the weights with list(w) before you train, if you print them afterwards.",
        "last_shown = 0\nfor epoch in range(1, ___):\n    old_w, old_b = list(w), b\n    (train)\n"
        "    if ___ or ___:\n        if epoch > last_shown + 1:\n"
        "            (print the summary, from ___ to ___)\n"
        "        (print the block, as in run_and)\n        last_shown = ___\n"
        "(print the warning, the boundary and the last line)",
    ),
    needs=("train_one_epoch", "print_weights"),
)

EXERCISE = Exercise(
    "perceptron",
    [DOT, SIGN, PREDICT, TRAIN, PRINT_WEIGHTS, RUN_AND, RUN_XOR],
    constants=("N_POINTS", "N_FEATURES", "ALPHA", "MAX_EPOCHS", "X_AND", "Y_AND", "X_XOR", "Y_XOR"),
    adapters={"train_one_epoch": "in_place"},
)
