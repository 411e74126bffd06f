"""Runs in the child: train with the student's functions, and note what they really do.

A step is one score that the trainer asked predict or dot for. Nothing is worked out on its behalf.
"""

import contextlib
import functools
import io
import math
from collections.abc import Callable, Iterator
from typing import Any

State = tuple[list[float], float]  # w and b
Step = dict[str, Any]

MOST_STEPS = 400


def ordinary(number: Any) -> float:
    if not (math.isfinite(number) and abs(number) < 1e100):
        raise ValueError
    return float(number)


def as_state(w: Any, b: Any) -> State:
    w0, w1 = w
    return [ordinary(w0), ordinary(w1)], ordinary(b)


class Witness:
    """Notes each call of predict, dot and sign. `steps` is None once they cannot be followed."""

    def __init__(self, student: Any, argument_reader: Any, X: Any) -> None:
        self.student = student
        self.argument_reader = argument_reader
        self.X = X
        self.steps: list[Step] | None = []

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        own = {name: getattr(self.student, name, None) for name in ("dot", "sign", "predict")}
        vars(self.student).update({name: self.watched(name, own[name]) for name in own if own[name]})
        try:
            yield
        finally:
            vars(self.student).update(own)

    def watched(self, name: str, function: Any) -> Callable[..., Any]:
        read = self.argument_reader(function, ("val",) if name == "sign" else ("w", "b", "x"))

        @functools.wraps(function)
        def noting(*args: Any, **named: Any) -> Any:
            step = self.carefully(lambda: self.step_for(name, read(*args, **named)))
            result = function(*args, **named)
            if step:
                self.carefully(
                    lambda: step.update({"score" if name == "dot" else "prediction": ordinary(result)})
                )
            return result

        return noting

    def carefully(self, note: Callable[[], Any]) -> Any:
        """Watching must not make the student's code fail."""
        try:
            return note()
        except TypeError, ValueError, LookupError, OverflowError:
            self.steps = None

    def step_for(self, name: str, arguments: tuple[Any, ...]) -> Step | None:
        if self.steps is None or len(self.steps) > MOST_STEPS:
            raise ValueError
        last = self.steps[-1] if self.steps else {}
        if name == "sign":
            return last if arguments[0] == last.get("score") else None
        w, b, x = arguments
        step = {"before": as_state(w, b), "x": as_state(x, 0)[0], "point": self.number_of(x)}
        if not step.items() <= last.items():  # or else it is the same question, as when predict calls dot
            self.steps.append(step)
        return self.steps[-1]

    def number_of(self, x: Any) -> int | None:
        """Two points may lie in one place, and the trainer may score a point that it was not given."""
        found = [n for n, point in enumerate(self.X) if point is x]
        found = found or [n for n, point in enumerate(self.X) if point == tuple(x)]
        return found[0] if len(found) == 1 else None


class Training:
    def __init__(self, student: Any, X: Any, Y: Any, start: State) -> None:
        self.student, self.X, self.Y = student, X, Y
        self.states = [start]  # between the epochs
        self.counts: list[float] = []
        self.visits: dict[tuple[float, ...], list[int]] = {}

    def train_one_epoch(self) -> None:
        w, b = self.states[-1]
        result = self.student.train_one_epoch(list(w), b, self.X, self.Y)
        try:
            w, b, count = result
            self.states.append(as_state(w, b))
            self.counts.append(ordinary(count))
        except TypeError, ValueError, OverflowError:
            raise ValueError(
                "train_one_epoch must return ([w0, w1], b, mistakes), all ordinary numbers"
            ) from None

    def wrong_points(self, state: State) -> list[int]:
        w, b = state
        return [n for n, x in enumerate(self.X) if self.student.predict(list(w), b, x) != self.Y[n]]

    def outcome(self) -> dict[str, Any] | None:
        """Return how the training has ended, if it has. Ask once after each epoch."""
        epochs, (w, b) = len(self.counts), self.states[-1]
        if self.counts and self.counts[-1] == 0:
            return {"kind": "stopped" if self.wrong_points((w, b)) else "converged", "to": epochs}
        unit = min(self.student.ALPHA, 1) or 1
        earlier = self.visits.setdefault(tuple(round(number / unit, 8) for number in (*w, b)), [])
        earlier.append(epochs)
        # Rounding can fake a return to the same weights once, so it must happen twice, evenly spaced.
        if len(earlier) > 2 and earlier[-1] - earlier[-2] == earlier[-2] - earlier[-3]:
            kind = "cycle" if self.wrong_points(self.states[earlier[-2]]) else "solved"
            return {"kind": kind, "from": earlier[-3] + 1, "to": earlier[-2]}
        return None

    def frames(self, epoch: int, steps: list[Step]) -> list[Step]:
        """Return the start of an epoch, and then each step with the weights that were next seen."""
        start, end = self.states[epoch - 1 : epoch + 1]
        steps = steps or [{"before": start}]
        frames: list[Step] = [{"w": start[0], "b": start[1], "wrong": self.wrong_points(start)}]
        for step, after in zip(steps, [*(later["before"] for later in steps[1:]), end]):
            wrong = frames[-1]["wrong"] if after == step["before"] else self.wrong_points(after)
            before = dict(zip("wb", step["before"]))
            frames.append({**step, "before": before, "w": after[0], "b": after[1], "wrong": wrong})
        return frames


def play(student: Any, argument_reader: Any, X: Any, Y: Any, start: State, epoch: int, most: int) -> Step:
    X, Y, student.N_POINTS = tuple(map(tuple, X)), tuple(Y), len(X)
    training, witness = Training(student, X, Y, start), Witness(student, argument_reader, X)
    with contextlib.redirect_stdout(io.StringIO()):
        while not (outcome := training.outcome()) and len(training.counts) < most:
            is_shown = len(training.counts) + 1 == epoch
            with witness.watching() if is_shown else contextlib.nullcontext():
                training.train_one_epoch()
        if epoch > len(training.counts):
            return {"counts": training.counts, "endsEarlier": True}
        # If the first score already uses other weights, the learning happens out of sight.
        steps = (
            witness.steps
            if witness.steps and witness.steps[0]["before"] == training.states[epoch - 1]
            else []
        )
        frames = training.frames(epoch, steps)
    return {
        "counts": training.counts,
        "outcome": outcome,
        "epoch": epoch,
        "steps": frames,
        "seen": bool(steps),
    }
