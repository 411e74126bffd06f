"""What the core lesson's hints, cases and explanations take for granted. `make golden` checks it."""

import contextlib
import io
import math
import re
from collections.abc import Callable, Iterator
from typing import Any

from solutions.perceptron import (
    ALPHA,
    MAX_EPOCHS,
    N_FEATURES,
    N_POINTS,
    X_AND,
    X_XOR,
    Y_AND,
    Y_XOR,
    dot,
    predict,
    run_and,
    run_xor,
    sign,
    train_one_epoch,
)

SPEC = "lesson62/specs/perceptron/"


def trainer(step: Callable[[float, float], float]) -> Callable[..., Any]:
    def train(w: list[float], b: float, X: Any, Y: Any) -> Any:
        mistakes = 0
        for x, y in zip(X, Y):
            if predict(w, b, x) != y:
                w, b, mistakes = [wj + step(y, xj) for wj, xj in zip(w, x)], b + step(y, 1), mistakes + 1
        return w, b, mistakes

    return train


# Students write all of these, and each must give the same transcript.
EQUALLY_RIGHT: dict[str, list[tuple[Callable[..., Any], str]]] = {
    "dot": [
        (lambda w, b, x: b + w[0] * x[0] + w[1] * x[1], "adds b first"),
        (lambda w, b, x: w[0] * x[0] + w[1] * x[1] + b, "adds b last"),
        (lambda w, b, x: math.fsum([w[0] * x[0], w[1] * x[1], b]), "adds without rounding"),
    ],
    "train_one_epoch": [(trainer(lambda y, xj: y * xj * ALPHA), "multiplies by ALPHA last")],
}


def watch(run: Callable[[], None]) -> tuple[str, list[Any]]:
    """Return what a run prints, and each epoch's result."""
    results: list[Any] = []
    real = run.__globals__["train_one_epoch"]

    def noting(*arguments: Any) -> Any:
        results.append(real(*arguments))
        return results[-1]

    run.__globals__["train_one_epoch"] = noting
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        run()
    run.__globals__["train_one_epoch"] = real
    return printed.getvalue(), results


def objections() -> Iterator[str]:
    sizes = {N_POINTS, *map(len, (X_AND, X_XOR, Y_AND, Y_XOR))}, {N_FEATURES, *map(len, (*X_AND, *X_XOR))}
    if sizes != ({4}, {2}):
        yield (
            f"The cases in {SPEC}__init__.py pass 4 points of 2 features, so a student's loop over N_POINTS "
            "would fail. Keep N_POINTS = 4 and N_FEATURES = 2, "
            "or add an exercise of your own (docs/design.md)."
        )
        return
    if not {*Y_AND, *Y_XOR} <= {-1, 1}:
        yield "The hints and explanations take the labels to be -1 and +1. Edit Y_AND and Y_XOR."
    yield from changed_rule()
    yield from unfit_runs()


def changed_rule() -> Iterator[str]:
    X, Y = ((1.0, 2.0), (-3.0, 0.5), (2.0, 2.0), (0.5, -4.0)), (-1.0, -1.0, 1.0, 1.0)
    by_the_rule = trainer(lambda y, xj: ALPHA * y * xj)
    holds = {
        "dot": dot([2.0, 3.0], 0.5, (5.0, 7.0)) == 31.5,
        "sign": [sign(val) for val in (-2.0, -1e-300, -0.0, 0.0, 0.25)] == [-1, -1, 1, 1, 1],
        "predict": [predict([1.0, -2.0], 1.0, (x0, 1.0)) for x0 in (0.5, 1.0, 1.5)] == [-1, 1, 1],
        "train_one_epoch": all(
            math.isclose(mine, right, abs_tol=1e-12)
            for labels in (Y, Y[::-1])
            for results in [[train([0.0, 0.0], 0.0, X, labels) for train in (train_one_epoch, by_the_rule)]]
            for mine, right in zip(*([*w, b, count] for w, b, count in results))
        ),
    }
    for function in [name for name in holds if not holds[name]][:1]:
        yield (
            f"The rule of {function} has changed, but the hints and explanations in {SPEC} and "
            "solutions/mistakes/perceptron.py teach the old one. "
            "Edit those, then solutions/checks/perceptron.py."
        )


def unfit_runs() -> Iterator[str]:
    for run in (run_and, run_xor):
        results = watch(run)[1]
        if not results:
            yield f"{run.__name__} must call train_one_epoch, or its numbers cannot be checked."
        elif any(0 < abs(wj) < 1e-9 * abs(ALPHA) for wj in results[-1][0]):
            yield (
                f"{run.__name__} ends with w = {results[-1][0]}. One weight is zero but for rounding, so the "
                "boundary's slope is noise. Change the points, the starting weights or ALPHA."
            )
        elif run is run_xor and (results[-1][2] == 0 or len(results) != MAX_EPOCHS):
            yield "The task and the hints say that run_xor never converges, but it does. Edit X_XOR or Y_XOR."


def remarks() -> Iterator[str]:
    corners = ((0, 0), (0, 1), (1, 0), (1, 1))
    gates = (("AND", run_and, X_AND, Y_AND, (-1, -1, -1, 1)), ("XOR", run_xor, X_XOR, Y_XOR, (-1, 1, 1, -1)))
    for gate, run, X, Y, labels in gates:
        if set(zip(X, Y)) != set(zip(corners, labels)) and f"({gate} " in watch(run)[0]:
            yield (
                f"The transcript still calls its data {gate}, which it no longer is. "
                f"Edit the title in {run.__name__}."
            )
    printed, results = watch(run_xor)
    crosses = [sum(predict(w, b, x) != y for x, y in zip(X_XOR, Y_XOR)) for w, b, _ in results]
    for first, last in re.findall(r"(\d+)–(\d+).* each", printed):
        if len(set(crosses[int(first) - 1 : int(last)])) > 1:
            yield (
                f'The number of crosses varies over epochs {first} to {last}, so "each" is untrue. '
                f"Edit print_gap."
            )
