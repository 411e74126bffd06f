"""The core lesson.

The transcript alone is a weak oracle, so the cases use other points and lopsided weights.
No score is near zero by accident: there, valid orders of summation disagree.
"""

from lesson62.checker.spec import Case, Exercise, Todo

# The shipped AND run converges in 4 epochs only because this bias is not quite -0.2.
NEAR_TIE = "[0.2, 0.1], -0.20000000000000004, (1.0, 0.0)"
START = ([3.0, -5.0], 0.5)  # these weights put the first two POINTS well below zero, and the rest above
POINTS = ((2.0, 3.0), (-1.0, 4.0), (5.0, -2.0), (-3.0, -7.0))
LAST = (1.5, 6.5)  # another fourth point, well below zero
RIGHT_LABELS = (-1.0, -1.0, 1.0, -1.0)  # for the points that end with it
ODD_POINTS = "((1/3, 0.7), (-1.3, 0.4), (0.9, -2/7), (0.6, 1.1))"


def keeps_w(function: str) -> Case:
    return Case(
        f"w = [2.0, 3.0]; {function}(w, 0.5, (5.0, 7.0)); w",
        note=f"{function} changes the list w in place. It must only read w, never modify it.",
    )


def epoch(points: object, labels: object, about: str = "", start: tuple[object, object] = START) -> Case:
    call = f"train_one_epoch({start[0]}, {start[1]}, X, Y)"
    return Case(call.replace("X, Y", f"{points}, {labels}"), f"{call}\nX = {points}\nY = {labels}{about}")


def with_mistakes(*wrong: int) -> Case:
    labels = tuple(-y if number in wrong else y for number, y in enumerate((-1.0, -1.0, 1.0, 1.0), 1))
    return epoch(POINTS, labels, f"   (the first mistake is at point {wrong[0]})")


def ending_with(point: tuple[float, float], label: float, about: str) -> Case:
    return epoch((*POINTS[:3], point), (*RIGHT_LABELS[:3], label), f"   ({about})")


def run(gate: str, seed: int = 0, more: int = 0) -> Case:
    """With a seed, the run gets a made-up training. If that converges, it takes `more` epochs."""
    name = f"run_{gate.lower()}"
    arguments, title = f"{name}, X_{gate}, Y_{gate}", f"{name}()"
    if seed:
        arguments += f", seed={seed}, more={more}"
        title += ", with a train_one_epoch that returns made-up results"
    return Case(f"epochs_of({arguments})", title, fresh=True)


# A mistake at the last point shows one step alone: no later point can be affected by it.
ONE_MISTAKE = [with_mistakes(point) for point in (1, 2, 3, 4)]
TWO_MISTAKES = with_mistakes(1, 3)
ALL_WRONG = with_mistakes(1, 2, 3, 4)
LAST_POSITIVE = ending_with(LAST, 1.0, "only point 4 is a mistake")
ALL_RIGHT = ending_with(LAST, -1.0, "no point is a mistake")
ALL_RIGHT_DOUBLED = epoch((*POINTS[:3], LAST), RIGHT_LABELS, start=([6.0, -10.0], 1.0))
TIE_WRONG = ending_with((1.5, 1.0), -1.0, "point 4 scores exactly zero")
TIE_RIGHT = ending_with((1.5, 1.0), 1.0, "point 4 scores exactly zero")
NEAR_RIGHT = ending_with((1.5, 0.9375), 1.0, "point 4 is only just right")
BY_PARTS = [
    *ONE_MISTAKE,
    ALL_RIGHT,
    ALL_RIGHT_DOUBLED,
    LAST_POSITIVE,
    TWO_MISTAKES,
    ALL_WRONG,
    TIE_WRONG,
    TIE_RIGHT,
    NEAR_RIGHT,
]
FIRST_EPOCH = Case("train_one_epoch([0.0, 0.0], 0.0, X_AND, Y_AND)")
WEIGHTS_EXAMPLE = Case("print_weights([0.1, -0.25], 0.5)")
AND_REAL, AND_LONGER, XOR_REAL = run("AND"), run("AND", seed=1, more=3), run("XOR")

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
        (
            "Each feature of the point has its own weight. The score adds up every feature times its\n"
            "weight, and the bias shifts that total."
        ),
        (
            "Start a total at zero. For each index j, add weight j times feature j.\n"
            "After the loop, add b once, and return the result."
        ),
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
                note=(
                    "It fails only on tiny numbers. The task compares val with exactly 0, with no tolerance."
                ),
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
        Case(f"predict({NEAR_TIE})", note="It fails only where the score is a tiny negative number."),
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
        *BY_PARTS,
        epoch(POINTS, (1.0, 1.0, -1.0, 1.0)),
        epoch(ODD_POINTS, (-1.0, 1.0, 1.0, -1.0), start=("[1/30, -1/70]", "1/90")),
        epoch(ODD_POINTS, (1.0, 1.0, -1.0, -1.0), start=("[-2/7, 1/3]", "-1/9")),
        FIRST_EPOCH,
        "train_one_epoch([0.0, 0.0], 0.0, X_XOR, Y_XOR)",
        Case(
            "train_one_epoch([0.7, 0.2], 0.3, ((1.0, 2.0),) * 4, (1.0, -1.0, 1.0, -1.0))",
            note=(
                "It fails only where a point occurs more than once. "
                "A point's label is the one at the same position."
            ),
        ),
        Case("train_one_epoch([0.2, 0.1], -0.1, X_AND, Y_AND)", exact=True),
        Case("train_one_epoch([0.2, 0.1], -0.20000000000000004, X_AND, Y_AND)", exact=True),
    ],
    (
        (
            "A perceptron learns only from its mistakes. Each one nudges the weights towards the right\n"
            "answer, and the next point is already judged with the nudged weights."
        ),
        (
            "Set a counter to zero and loop over the points with their labels. Where the prediction differs\n"
            "from the label, update every weight, update the bias once, and count the mistake.\n"
            "Return three values, after the loop."
        ),
        (
            "mistakes = 0\nfor i in range(N_POINTS):\n    if predict(___, ___, X[i]) != ___:\n"
            "        for j in range(N_FEATURES):\n            w[j] += ___ * ___ * ___\n"
            "        b += ___ * ___\n        mistakes += ___\nreturn ___, ___, ___"
        ),
    ),
    needs=("predict",),
    parts=("w", "b", "mistakes"),
)
PRINT_WEIGHTS = Todo(
    "print_weights",
    [
        WEIGHTS_EXAMPLE,
        "print_weights([0.0, 0.0], 0.0)",
        "print_weights([-2/3, 1/7], -5/9)",
        "print_weights([1234.56789, 12.0], -40.00007)",
    ],
    (
        "Fixed text with three numbers in it. The caller finishes the line, so print no newline.",
        (
            "In an f-string, {value:.${decimals}f} gives ${decimals} decimals, and {{ and }} give real"
            ' braces.\nprint(text, end="") leaves out the newline.'
        ),
        (
            'first = f"{w[0]:.${decimals}f}"\n(the same for the second weight and for the bias)\n'
            'print("___" + first + "___" + second + "___" + bias, end=___)'
        ),
    ),
)
RUN_AND = Todo(
    "run_and",
    [AND_REAL, AND_LONGER, run("AND", seed=20, more=-2)],
    (
        (
            "Open expected_output.txt. "
            "The ${and_gate} part is a header, one block for each epoch, and an ending.\n"
            "Write them in that order, and check after each: that shows the first line that differs."
        ),
        (
            "Print the header. Start with ${and_start}.\nIn a loop from 1, print the epoch's title and the"
            " old\nweights, train, then print the new weights and each point's prediction and mark.\nLeave"
            " the loop when an epoch has no mistakes. The format +.0f prints +1 and -1."
        ),
        (
            "w, b = ___, ___\n(print the header)\nfor epoch in range(1, ___):\n"
            "    (print the title and the old weights)\n"
            "    w, b, mistakes = ___\n    (print the new weights)\n    for x, y in zip(___, ___):\n"
            '        (print x, predict(___), and ${tick} or ${cross}, with end="")\n    print()\n'
            "    if ___:\n        (print that it converged)\n        break\n"
            "(print the boundary and the last line)"
        ),
    ),
    needs=("train_one_epoch", "print_weights"),
)
RUN_XOR = Todo(
    "run_xor",
    [XOR_REAL, run("XOR", seed=1)],
    (
        "The same loop as in run_and, but it never converges. Train in every epoch, and\nshow ${shown}.",
        (
            "Decide for each epoch whether it is shown (the operator % finds multiples), and remember the"
            " last\none shown. If the next one shown does not follow it directly, print a summary line"
            " first.\nCopy the weights with list(w) before you train, if you print them afterwards."
        ),
        (
            "last_shown = 0\nfor epoch in range(1, ___):\n    old_w, old_b = list(w), b\n    (train)\n"
            "    if (it is shown):\n        if epoch > last_shown + 1:\n"
            "            (print the summary, from ___ to ___)\n"
            "        (print the block, as in run_and)\n        last_shown = ___\n"
            "(print the warning, the boundary and the last line)"
        ),
    ),
    needs=("train_one_epoch", "print_weights"),
)

EXERCISE = Exercise(
    "perceptron",
    [DOT, SIGN, PREDICT, TRAIN, PRINT_WEIGHTS, RUN_AND, RUN_XOR],
    constants=("N_POINTS", "N_FEATURES", "ALPHA", "MAX_EPOCHS", "X_AND", "Y_AND", "X_XOR", "Y_XOR"),
    adapters={"train_one_epoch": "in_place"},
    title="Lesson 62: perceptron",
    pages=("lesson.md", "lesson.png"),
)
