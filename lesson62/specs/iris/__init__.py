"""The follow-on with a Perceptron class, scaling, and real data."""

import json

from lesson62.checker.spec import Case, Exercise, Todo

RATE = 0.5
W, B = [2.0, -3.0], -1.0
MODEL = f"m = Perceptron(rate={RATE}); m.w, m.b = {W}, {B}"
SCALED = f"{MODEL}; m.means, m.spreads = [1.0, 2.0], [2.0, 0.5]"
DATA = "[(1, 4), (3, 1), (-2, 1), (6, 2)], [1, 0, 1, 0]"
LINE = "[(1,), (2,), (3,), (5,)], [0, 1, 0, 1]"
WIDE = "[(1, 4, 2, 0), (3, 1, 0, -1), (-2, 1, 5, 2)], [0, 1, 0]"
WIDE_MODEL = "m = Perceptron(rate=0.25); m.w, m.b = [1.0, -0.5, 0.25, 2.0], 1.5"
SAVED = {"w": [2.0, 0.125], "b": -1.5, "means": [1.0, 3.0], "spreads": [4.0, 0.5]}
FITTED = ("m.w", "m.b", "m.errors")
KEPT = ("m.w", "m.b", "m.means", "m.spreads")
AT_ZERO = "The score here is exactly zero, which predicts 1."
NEVER_VARIES = "A feature that never varies gets the spread 1.0."
WITH_PATIENCE, WITH_SEED = "It fails only with a patience.", "It fails only with a seed."
WITH_SCALING = "Of the calls tried, only those that use scaling fail."


def steps(code: str, *results: str, note: str = "", hidden: str = "") -> Case:
    """Return a case that is shown one statement to a line, and whose results have names."""
    whole = hidden + code + (f"; ({', '.join(results)})" if results else "")
    return Case(whole, code.replace("; ", "\n"), note, parts=results)


def epoch(model: str, data: str, note: str = "") -> Case:
    return steps(f"{model}; count = m.train_epoch({data})", "m.w", "m.b", "count", note=note)


def fit_returns_self(model: str, data: str) -> Case:
    """The result is only True or False, so the title says what is asked."""
    case = steps(f"{model}; m.fit({data}) is m", note="fit must return self.")
    return case._replace(title=f"{case.title}   (does fit return self?)")


def saving(model: str) -> Case:
    keys = ("w", "b", "means", "spreads")
    shown = f"{model}; m.save(file); saved = json.loads(file.getvalue())"
    return steps(
        shown, *(f"saved.get({key!r})" for key in keys), hidden="import io, json; file = io.StringIO(); "
    )


def loading(saved: object) -> Case:
    shown = f"file = io.StringIO({json.dumps(saved)!r}); m = Perceptron(); m.load(file)"
    return steps(shown, *KEPT, hidden="import io; ")


# Each case, with its one point and that point's error.
MISTAKES = {epoch(MODEL, f"[{x}], [{y}]"): (x, 2 * y - 1) for x, y in (((1.5, 4), 1), ((5, 0.5), 0))}

SCALING = Todo(
    "z_scaling",
    [
        "z_scaling([(1.0, 10.0), (5.0, 20.0)])",
        "z_scaling([(1.0, -2.0, 0.1), (2.0, 7.0, 0.4), (6.0, 0.5, 0.2), (4.0, 1.0, 0.3)])",
        "z_scaling([(2.0,), (-1.0,), (8.0,), (0.5,), (3.0,)])",
        Case("z_scaling([(1.0, 5.0), (5.0, 5.0)])", note=NEVER_VARIES),
        Case("z_scaling([(-3.0, 1.0), (-3.0, 1.0), (-3.0, 9.0), (-3.0, 1.0)])", note=NEVER_VARIES),
    ],
    (
        "Work down the columns, not along the rows: each feature gets its own mean and spread.",
        "zip(*X) gives the columns. For each, find the mean, then the mean of the squared "
        "distances, then its root.",
        "for column in zip(*X):\n    mean = ___ / len(column)\n"
        "    variance = sum(___ for v in column) / ___\n"
        "    (append the mean, and the root or 1.0)",
    ),
    parts=("means", "spreads"),
)
START = Todo(
    "starting_weights",
    [
        "starting_weights(3, None)",
        "starting_weights(2, None)",
        "starting_weights(2, 62)",
        "starting_weights(4, 7)",
        Case(
            "starting_weights(1, 0)",
            note="It fails only with the seed 0, which is a seed too: only None means no seed.",
        ),
    ],
    (
        "A seeded generator gives the same numbers every time, so a random start can be repeated.",
        "Handle None first. Otherwise make the generator once, and draw n + 1 numbers from it.",
        "generator = random.Random(___)\nw = [___ for _ in range(n)]\nreturn w, ___",
    ),
    parts=("w", "b"),
)
STOP = Todo(
    "should_stop",
    [
        f"should_stop({errors}, {patience})"
        for errors, patience in (
            ([3, 0], None),
            ([3, 1], None),
            ([0], 5),
            ([4], 1),
            ([5, 3, 4], 2),
            ([5, 3, 4, 6], 2),
            ([5, 3, 4, 3], 2),
            ([2, 9, 8, 7, 6], 3),
            ([2, 3, 4, 1], 2),
            ([4, 4, 4, 4, 4, 4], None),
            ([4], 0),
        )
    ],
    (
        "On data that no line separates, the errors never reach zero. Patience gives up "
        "when they stop falling.",
        "errors.index(min(errors)) is where the fewest were first reached. Count the epochs after that one.",
        "since_best = len(errors) - ___ - ___\nreturn errors[-1] == ___ or (patience is not None and ___)",
    ),
)
PREDICT = Todo(
    "predict",
    [
        steps(f"{MODEL}; m.decision_function((3.0, 4.0))"),
        steps("m = Perceptron(); m.w, m.b = [0.5, 4.0, -1.0], 0.25; m.decision_function((3.0, 2.0, 5.0))"),
        steps("m = Perceptron(); m.w, m.b = [2.0, 1.0], -1.0; m.decision_function((3.0, 4.0))"),
        steps(f"{SCALED}; m.decision_function((3.0, 4.0))", note=WITH_SCALING),
        *(steps(f"{MODEL}; m.predict({x})") for x in ((3.0, 4.0), (4.0, 1.0), (0.625, 0.0), (0.375, 0.0))),
        *(steps(f"{WIDE_MODEL}; m.predict({x})") for x in ((1.0, 2.0, 4.0, -2.0), (-3.0, 2.0, 4.0, 1.0))),
        steps(f"{MODEL}; m.predict((0.5, 0.0))", note=AT_ZERO),
        *(
            steps(f"{SCALED}; m.predict({x})", note=WITH_SCALING)
            for x in ((1.0, 1.0), (1.0, 2.25), (3.0, 2.25))
        ),
    ],
    (
        "As in the core lesson, but the weights live in self, and the classes are 0 and 1.",
        "decision_function pairs self.w with self.scaled(x). predict calls "
        "decision_function and compares with zero.",
        "return sum(___ for wj, zj in zip(self.w, ___)) + ___\n\n"
        "return ___ if self.decision_function(x) ___ 0 else ___",
    ),
    functions=("Perceptron.decision_function", "Perceptron.predict"),
)
EPOCH = Todo(
    "train_epoch",
    [
        *MISTAKES,
        epoch(MODEL, "[(3, 1), (1, 4)], [1, 0]"),
        epoch(MODEL, DATA),
        epoch(WIDE_MODEL, WIDE),
        epoch(MODEL, "[(0.5, 0)], [0]", AT_ZERO),
        epoch("m = Perceptron(); m.w, m.b = [0.0], 0.0", "[(2.0,)], [0]", AT_ZERO),
        epoch("m = Perceptron(); m.w, m.b = [1.0, 0.0, -2.0], 0.5", "[(1, 4, 2), (3, 1, 0)], [1, 0]"),
        epoch(SCALED, DATA, WITH_SCALING),
        epoch(SCALED, "[(3, 2.25), (1, 1), (2, 2.5)], [0, 1, 1]", WITH_SCALING),
    ],
    (
        "The error is zero for a right answer, so one formula covers right and wrong alike.",
        "For each point find the error, move self.w and self.b by it, and count the "
        "points where it is not zero.",
        "for x, y in zip(X, Y):\n    error = ___ - ___\n    for j, zj in enumerate(self.scaled(x)):\n"
        "        self.w[j] += ___\n    self.b += ___\n    (count it if it is not zero)",
    ),
    functions=("Perceptron.train_epoch",),
    needs=("predict",),
)
FIT = Todo(
    "fit",
    [
        fit_returns_self("m = Perceptron()", "[(1.0,), (-1.0,)], [1, 0]"),
        fit_returns_self("m = Perceptron(max_epochs=2)", LINE),
        steps(f"m = Perceptron(rate=0.5); m.fit({DATA})", *FITTED),
        steps(f"m = Perceptron(max_epochs=3); m.fit({LINE})", *FITTED),
        steps(f"m = Perceptron(rate=0.25); m.fit({WIDE})", *FITTED),
        steps(f"m = Perceptron(max_epochs=8); m.fit({LINE})", *FITTED),
        steps("m = Perceptron(); m.fit([(2.0,)], [0])", *FITTED),
        "Perceptron().fit([(1.0,), (-1.0,)], [1, 0]).errors",
        steps(f"m = Perceptron(patience=2); m.fit({LINE})", *FITTED, note=WITH_PATIENCE),
        steps(f"m = Perceptron(patience=4); m.fit({LINE})", *FITTED, note=WITH_PATIENCE),
        steps(f"m = Perceptron(seed=5, max_epochs=2); m.fit({DATA})", *FITTED, note=WITH_SEED),
        steps(f"m = Perceptron(seed=0, max_epochs=1); m.fit({WIDE})", *FITTED, note=WITH_SEED),
        steps(f"m = Perceptron(scale=True, max_epochs=2); m.fit({DATA})", *KEPT, note=WITH_SCALING),
        steps(
            f"m = Perceptron(max_epochs=3); m.fit({DATA}); m.fit({LINE})",
            *FITTED,
            note=(
                "It fails only on a second fit. "
                "That starts from scratch: new weights, and an empty list of errors."
            ),
        ),
        steps(
            f"{SCALED}; m.fit({DATA})",
            *KEPT,
            note=(
                "It fails only after an earlier scaling. "
                "Without self.scale, fit must reset means and spreads to empty lists."
            ),
        ),
    ],
    (
        "fit only joins up what you have written: scaling, a start, the epochs, and the test for stopping.",
        "Set means, spreads, w, b and errors anew. Then loop, passing X as it is: "
        "train_epoch does the scaling.",
        "self.means, self.spreads = ___ if self.scale else ([], [])\nself.w, self.b = ___\nself.errors = []\n"
        "for _ in range(___):\n    self.errors.append(___)\n    if ___:\n        break\nreturn ___",
    ),
    functions=("Perceptron.fit",),
    needs=("z_scaling", "starting_weights", "should_stop", "train_epoch"),
)
SAVE = Todo(
    "save_and_load",
    [
        saving(f"{SCALED}; m.b = 1 / 3"),
        saving("m = Perceptron(); m.w, m.b = [2.0], -1.0"),
        loading(SAVED),
        loading({"w": [0.5, -3.0, 1.0], "b": 4.0, "means": [], "spreads": []}),
        Case(
            f"import io, json; m = Perceptron(); m.load(io.StringIO(json.dumps({SAVED}))) is m",
            "m.load(file) is m   (does load return self?)",
            "load must return self.",
        ),
    ],
    (
        "JSON holds lists and numbers as they are, so a dict of four values is the whole model.",
        "json.dump(value, file) writes, and json.load(file) reads. The file is open "
        "already; do not close it.",
        'json.dump({"w": ___, "b": ___, ___, ___}, file)\n\nsaved = json.load(file)\nself.w = ___\n'
        "(the other three)\nreturn ___",
    ),
    functions=("Perceptron.save", "Perceptron.load"),
)

EXERCISE = Exercise(
    "iris",
    [SCALING, START, STOP, PREDICT, EPOCH, FIT, SAVE],
    constants=("DARK", "LIGHT"),
    seconds=5,
    data=("iris.csv",),
    title="Lesson 62: iris",
)
