"""Runs in the child, beside the student's code, to see how a run uses train_one_epoch.

The cases can use every name here. Nothing can be imported from the kit: the child provides
`student`, the module under test, and `argument_reader`. It reports NOTES with the case's result.
"""

import math
from collections.abc import Callable, Iterator
from typing import Any

student: Any
argument_reader: Any
NOTES: dict[str, Any]

Function = Callable[..., Any]
State = tuple[Any, Any]  # w and b

_hooks: list[Function] = []  # while a run is observed, what gets its calls to the trainer


def _intercepted(trainer: Function) -> Function:
    read = argument_reader(trainer, ("w", "b", "X", "Y"))

    def train_one_epoch(*args: Any, **named: Any) -> Any:
        if not _hooks:
            return trainer(*args, **named)
        hook = _hooks.pop()  # a trainer that calls itself is still one epoch
        try:
            return hook(trainer, read(*args, **named), lambda: trainer(*args, **named))
        finally:
            _hooks.append(hook)

    return train_one_epoch


WRAPPERS = {"train_one_epoch": _intercepted}


def in_place(trainer: Function) -> Function:
    """Make the stand-in change w in place, for callers whose own trainer does."""

    def train_one_epoch(w: Any, b: float, X: Any, Y: Any) -> Any:
        (w[0], w[1]), b, mistakes = trainer(w, b, X, Y)
        return w, b, mistakes

    return train_one_epoch


def _observe(run: Function, hook: Function, notes: dict[str, Any]) -> int:
    global NOTES
    NOTES, _hooks[:] = notes, [hook]
    try:
        run()
    finally:
        _hooks.clear()
    return int(notes["calls"])


def _frozen(value: Any) -> Any:
    return tuple(value) if hasattr(value, "__len__") else value


def _watch(run: Function, Y: Any) -> int:
    """Run for real, and count the epochs. Note the first argument that is not what it should be."""
    notes: dict[str, Any] = {"calls": 0}
    due = {"Y": Y}

    def hook(_: Function, given: tuple[Any, ...], call: Function) -> Any:
        notes["calls"] += 1
        if notes["calls"] == 1:
            notes["start"] = tuple(map(_frozen, given[:2]))
        for name, value in zip("wbXY", given):
            if name in due and value is not due[name] and _frozen(value) != due[name]:
                notes.setdefault("odd", (name, notes["calls"], _frozen(value), due[name]))
        result = call()
        if isinstance(result, (list, tuple)) and len(result) == 3:
            notes["end"] = due["w"], due["b"] = _frozen(result[0]), result[1]
            notes["count"] = result[2]
        return result

    return _observe(run, hook, notes)


def _crosses(state: State, X: Any, Y: Any) -> int:
    w = list(state[0])
    return [student.predict(w, state[1], x) == y for x, y in zip(X, Y)].count(False)


def _lines(seed: int, X: Any, zeros: Any = (1, 1)) -> Iterator[State]:
    """Yield weights for many boundaries among the points. A weight is zero where `zeros` has one."""
    boxes = [(min(column), max(column) - min(column)) for column in zip(*X)]
    for n in range(seed, seed + 800):
        w0, w1, *place = (math.sin(n * n * k) for k in (1.1, 2.3, 3.7, 4.9))
        w = [math.copysign(0.2 + abs(wj) / 2, wj) if kept else 0.0 for wj, kept in zip((w0, w1), zeros)]
        through = [low + size * (0.5 + 0.6 * part) for (low, size), part in zip(boxes, place)]
        yield w, -w[0] * through[0] - w[1] * through[1] or w0
    raise LookupError("no other weights classify these points in the same way")


def _lines_with(count: int, seed: int, X: Any, Y: Any, crosses: int | None) -> list[State]:
    """Return so many boundaries with that many crosses, or for None, with any but none."""
    found: list[State] = []
    lines = _lines(seed, X)
    while len(found) < count:
        line = next(lines)
        wrong = _crosses(line, X, Y)
        if wrong == crosses or (wrong and crosses is None):
            found.append(line)
    return found


def _real_training(trainer: Function, state: State, X: Any, Y: Any) -> list[tuple[State, int, int]]:
    """Return each epoch's weights, its count of updates, and its crosses."""
    real: list[tuple[State, int, int]] = []
    after: dict[State, tuple[State, int, int]] = {}
    while len(real) < student.MAX_EPOCHS and (not real or any(real[-1][1:])):
        if state not in after:
            w, b, count = trainer(list(state[0]), state[1], X, Y)
            after[state] = (tuple(w), b), count, _crosses((w, b), X, Y)
        real.append(after[state])
        state = real[-1][0]
    return real


def _script(trainer: Function, start: State, X: Any, Y: Any, seed: int, more: int) -> list[tuple[State, int]]:
    """Make up each epoch's weights and count, keeping whatever a run may take for granted.

    That is the form of the last boundary; and for training that never converges, its counts and
    the number of crosses. Training that converges takes `more` epochs than it really does.
    """
    real = _real_training(trainer, start, X, Y)
    (last_w, _), last_count, last_crosses = real[-1]
    last = next(line for line in _lines(seed, X, last_w) if _crosses(line, X, Y) == last_crosses)
    if not (last_count or last_crosses):
        epochs = min(max(len(real) + more, 2), student.MAX_EPOCHS)
        states = _lines_with(epochs - 1, seed, X, Y, None)
        if len(states) > 2:
            states[2] = states[1]  # an epoch whose updates cancel out
        return [*((line, (3, 1, 2, 4)[n % 4]) for n, line in enumerate(states)), (last, 0)]
    pools = {crosses: _lines_with(3, seed, X, Y, crosses) for crosses in {crosses for _, _, crosses in real}}
    script = []
    for epoch, (_, count, crosses) in enumerate(real[:-1]):
        (w, b), size = pools[crosses][epoch % 3], 1 + epoch / 97
        script.append((([w[0] * size, w[1] * size], b * size), count))
    return [*script, (last, last_count)]


def _replay(run: Function, X: Any, Y: Any, seed: int, more: int) -> int:
    """Run with a made-up training, to expose whatever is printed or decided without it."""
    notes: dict[str, Any] = {"calls": 0}
    script: list[tuple[State, int]] = []
    like: Any = None  # a real result, which shows the types that the student's trainer returns
    mutates = returns_same = False

    def hook(trainer: Function, given: tuple[Any, ...], _: Function) -> Any:
        nonlocal like, mutates, returns_same
        if not script:
            script.extend(_script(trainer, (tuple(given[0]), given[1]), X, Y, seed, more))
            notes["script"] = [
                (tuple(given[0]), given[1], None),
                *((tuple(w), b, n) for (w, b), n in script[:12]),
            ]
            lent = [0.0, 0.0]
            like = trainer(lent, 0.0, [(1.0, 2.0)] * len(X), [-1.0] * len(X))
            mutates, returns_same = any(lent), like[0] is lent
        (w, b), count = script[min(notes["calls"], len(script) - 1)]
        notes["calls"], notes["count"] = notes["calls"] + 1, count
        if mutates and hasattr(given[0], "__setitem__"):
            given[0][0], given[0][1] = w
        w = given[0] if mutates and returns_same and hasattr(given[0], "__setitem__") else list(w)
        made_up = (tuple(w) if isinstance(like[0], tuple) else w, b, count)
        return getattr(like, "_make", type(like))(made_up)

    return _observe(run, hook, notes)


def epochs_of(run: Function, X: Any, Y: Any, seed: int = 0, more: int = 0) -> int:
    """Return how often a run calls the trainer: the real one, or with a seed, a made-up one."""
    return _replay(run, X, Y, seed, more) if seed else _watch(run, Y)


def training_of(start: State, X: Any, Y: Any) -> dict[str, Any]:
    """Collect what the picture shows: each epoch, and the steps of the last one."""

    def after(state: Any, points: Any, labels: Any) -> tuple[Any, float, int, list[float]]:
        w, b, mistakes = student.train_one_epoch(list(state[0]), state[1], points, labels)
        return w, b, mistakes, [student.predict(w, b, x) for x in X]

    epochs = [after(start, X, Y)]
    while len(epochs) < min(student.MAX_EPOCHS, 100) and epochs[-1][2]:
        epochs.append(after(epochs[-1], X, Y))
    steps: list[Any] = [[start, *epochs][-2]]
    for x, y in zip(X, Y):
        # A trainer may expect every point. So x goes last, after copies that it already gets right.
        guess = student.predict(list(steps[-1][0]), steps[-1][1], x)
        steps.append(after(steps[-1], [x] * len(X), [guess] * (len(X) - 1) + [y]))
    return {"points": X, "labels": Y, "epochs": epochs, "steps": steps[1:]}
