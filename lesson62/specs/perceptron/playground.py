"""Runs in the child: train with the student's functions, and note what the playground shows."""

import contextlib
import io
import math
from typing import Any

State = tuple[list[float], float]


def trained(student: Any, state: State, X: Any, Y: Any) -> tuple[State, float]:
    student.N_POINTS = len(X)
    result = student.train_one_epoch(list(state[0]), state[1], tuple(X), tuple(Y))
    try:
        (w0, w1), b, count = result
        if all(math.isfinite(number) and abs(number) < 1e100 for number in (w0, w1, b, count)):
            return ([float(w0), float(w1)], float(b)), float(count)
    except (TypeError, ValueError):
        pass
    raise ValueError("train_one_epoch must return ([w0, w1], b, mistakes), all ordinary numbers")


def after_points(student: Any, start: State, X: Any, Y: Any, count: int) -> tuple[State, float]:
    """Look inside an epoch, by training on its first points only."""
    try:
        return trained(student, start, X[:count], Y[:count])
    except IndexError:  # it wants them all, so fill up with copies of a point that it gets right
        spare = len(X) - count
        label = student.predict(list(start[0]), start[1], X[0])
        return trained(student, start, X[:1] * spare + X[:count], [label] * spare + Y[:count])


def snapshot(student: Any, state: State, X: Any, Y: Any) -> dict[str, Any]:
    wrong = [
        number for number, x in enumerate(X) if student.predict(list(state[0]), state[1], x) != Y[number]
    ]
    return {"w": state[0], "b": state[1], "wrong": wrong}


def history(student: Any, start: State, X: Any, Y: Any, most: int) -> tuple[list[State], list[float], Any]:
    """Return the weights between the epochs, each epoch's count, and how the training ends."""
    states: list[State] = [start]
    counts: list[float] = []
    visits: dict[tuple[float, ...], list[int]] = {}
    while len(counts) < most:
        (w, b) = states[-1]
        earlier = visits.setdefault(tuple(round(number, 9) for number in (*w, b)), [])
        earlier.append(len(counts))
        # Rounding can fake a return to the same weights once, so it must happen twice, evenly spaced.
        if len(earlier) > 2 and earlier[-1] - earlier[-2] == earlier[-2] - earlier[-3]:
            return states, counts, {"kind": "cycle", "from": earlier[-3] + 1, "to": earlier[-2]}
        state, count = trained(student, states[-1], X, Y)
        states.append(state)
        counts.append(count)
        if count == 0:
            return states, counts, {"kind": "converged", "to": len(counts)}
    return states, counts, None


def play(student: Any, X: Any, Y: Any, start: State, epoch: int, most: int) -> dict[str, Any]:
    with contextlib.redirect_stdout(io.StringIO()):
        states, counts, outcome = history(student, start, X, Y, most)
        epoch = min(epoch, len(counts))
        before, counted = states[epoch - 1], 0.0
        steps = [snapshot(student, before, X, Y)]
        for number, x in enumerate(X, 1):
            after, count = after_points(student, states[epoch - 1], X, Y, number)
            step = steps[-1] if after == before else snapshot(student, after, X, Y)
            score, prediction = (
                float(ask(list(before[0]), before[1], x)) for ask in (student.dot, student.predict)
            )
            steps.append({**step, "score": score, "prediction": prediction, "counted": count - counted})
            before, counted = after, count
    return {"counts": counts, "outcome": outcome, "epoch": epoch, "steps": steps}
