"""Runs in the child, beside the student's code, to see how a run uses train_one_epoch.

The cases can use every name here. Nothing can be imported from the kit.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Function = Callable[..., Any]
    Script = Callable[[int, Callable[[], bool]], tuple[list[float], float]]

_hooks: list[Function] = []  # while a run is observed, what gets its calls to the trainer


def _intercepted(trainer: Function) -> Function:
    parameters = trainer.__code__.co_varnames[:4] if hasattr(trainer, "__code__") else ()

    def train_one_epoch(*args: Any, **named: Any) -> Any:
        if not _hooks:
            return trainer(*args, **named)
        given = (*args, *(named[name] for name in parameters[len(args) :] if name in named))
        hook = _hooks.pop()  # a trainer that calls itself is still one epoch
        try:
            return hook(trainer, given, lambda: trainer(*args, **named))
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


def _observe(run: Function, hook: Function) -> None:
    _hooks[:] = [hook]
    try:
        run()
    finally:
        _hooks.clear()


def _frozen(value: Any) -> Any:
    return tuple(value) if isinstance(value, (list, tuple)) else value


def watched(run: Function, Y: Any) -> dict[str, object]:
    """Run for real. Count the epochs, and note the first argument that is not what it should be."""
    notes: dict[str, Any] = {"calls": 0}
    due = {"w": (0.0, 0.0), "b": 0.0, "Y": Y}

    def hook(_: Function, given: tuple[Any, ...], call: Function) -> Any:
        notes["calls"] += 1
        for name, value in zip("wbXY", given):
            if name in due and _frozen(value) != due[name]:
                notes.setdefault("odd", [name, notes["calls"], _frozen(value), due[name]])
        result = call()
        if isinstance(result, (list, tuple)) and len(result) == 3:
            due["w"], due["b"] = _frozen(result[0]), result[1]
        return result

    _observe(run, hook)
    return notes


def replayed(run: Function, X: Any, Y: Any, script: Script) -> None:
    """Run with made-up weights, to expose printed numbers that do not come from the training.

    The student's trainer still runs, out of sight. It gives the mistake counts, which keep the
    run's shape, and shows whether it changes w in place and what types it returns.
    """
    real_w, real_b, epoch, mutates = [0.0, 0.0], 0.0, 0, False

    def hook(trainer: Function, given: tuple[Any, ...], _: Function) -> Any:
        nonlocal real_w, real_b, epoch, mutates
        lent = list(real_w)
        result = trainer(lent, real_b, X, Y)
        mutates = mutates or lent != real_w
        real_w, real_b, epoch = list(result[0]), result[1], epoch + 1
        w, b = script(epoch, lambda: not trainer(list(real_w), real_b, X, Y)[2])
        if mutates and given and hasattr(given[0], "__setitem__"):
            given[0][0], given[0][1] = w
            w = given[0] if result[0] is lent else w
        made_up = (tuple(w) if isinstance(result[0], tuple) else w, b, result[2])
        return getattr(result, "_make", type(result))(made_up)

    _observe(run, hook)


def and_script(epoch: int, has_learned: Callable[[], bool]) -> tuple[list[float], float]:
    """Sloped lines, which separate AND just when the real weights do."""
    if has_learned():
        return [0.7, 0.4], -0.9
    return ([0.35 + epoch / 50, -0.45], -0.15) if epoch % 2 else ([-0.6, 0.5 + epoch / 1000], 0.05)


def xor_script(epoch: int, _: Callable[[], bool]) -> tuple[list[float], float]:
    """Vertical lines, each of which gets two XOR points wrong, but not always the same two."""
    size, bias = 0.5 + epoch / 100, 0.3 + epoch / 1000
    w0, b = [(-size, bias), (-size, -bias), (size, -bias), (size, bias)][epoch % 4]
    return [w0, 0.0], b


def training_data(train: Function, predict: Function, X: Any, Y_AND: Any, Y_XOR: Any, epochs: int) -> object:
    """Collect what the picture shows."""

    def history(Y: Any) -> list[Any]:
        states: list[Any] = [([0.0, 0.0], 0.0, 1)]
        while len(states) <= min(epochs, 100) and states[-1][2]:
            w, b, mistakes = train(list(states[-1][0]), states[-1][1], X, Y)
            states.append((w, b, mistakes, [predict(w, b, x) for x in X]))
        return states

    xor = history(Y_XOR)
    w, b = xor[-2][:2]
    cycle = []
    for x, y in zip(X, Y_XOR):
        # A trainer may expect four points. So x goes last, after three that it already gets right.
        w, b, _ = train(list(w), b, [x] * 4, [predict(w, b, x)] * 3 + [y])
        cycle.append((w, b, [predict(w, b, point) for point in X]))
    labels = {"and labels": Y_AND, "xor labels": Y_XOR}
    return {"points": X, "and": history(Y_AND)[1:], "xor": xor[1:], "cycle": cycle, **labels}
