"""What the page asks for: the state of the student's file, and a training run with its functions."""

from __future__ import annotations

import hashlib
import threading
from typing import Any

from lesson62.checker import kit
from lesson62.checker.commands.student_file import StudentFile
from lesson62.checker.explain.causes import errors
from lesson62.checker.explain.message import visible
from lesson62.checker.judge.verdict import Status
from lesson62.checker.report import Report
from lesson62.checker.run import submission
from lesson62.checker.run.program import calls
from lesson62.checker.run.steps import StandIn
from lesson62.checker.show import screen

MOST_POINTS = 100
MOST_EPOCHS = 1000
EPOCHS_AHEAD = 60  # how far past the shown epoch the chart looks
LARGEST = 1000
NEEDED_TODOS = 4


def _number(value: object, low: float = -LARGEST, high: float = LARGEST) -> float:
    if isinstance(value, bool) or not isinstance(value, (int, float)) or not low <= value <= high:
        raise ValueError(f"each number must lie between {low} and {high}")
    return float(value)


def call_for(request: Any) -> tuple[str, float]:
    """Return the call and the rate. Nothing of the request gets into the code but bounded numbers."""
    points, (w0, w1) = request["points"], request["w"]
    if not 0 < len(points) <= MOST_POINTS or any(label not in (-1, 1) for _, _, label in points):
        raise ValueError(f"there must be 1 to {MOST_POINTS} points, each labelled -1 or 1")
    X, Y = [(_number(x0), _number(x1)) for x0, x1, _ in points], [_number(label) for _, _, label in points]
    start, epoch = (
        ([_number(w0), _number(w1)], _number(request["b"])),
        int(_number(request["epoch"], 1, MOST_EPOCHS)),
    )
    most = min(epoch + EPOCHS_AHEAD, MOST_EPOCHS)
    return f"__play__(student, {X}, {Y}, {start}, {epoch}, {most})", _number(request["rate"], 0)


class Session:
    def __init__(self, work: StudentFile) -> None:
        self.work = work
        self.turn = threading.Lock()  # one run of the student's code at a time
        self.player = StandIn(submission.kit_source(kit.spec_file(work.name, "playground.py")), "play")
        self.checked: tuple[bytes, Report] | None = None

    def report(self) -> tuple[bytes, Report]:
        content = self.work.read()
        if not self.checked or self.checked[0] != content:
            self.checked = content, self.work.check(content)
        return self.checked

    def file_state(self) -> dict[str, object]:
        with self.turn:
            content, report = self.report()
        return {
            "save": hashlib.sha256(content).hexdigest(),
            "file": visible(self.work.path),
            "score": f"{report.score} of {self.work.exercise.points}",
            "todos": [[todo.name, status] for todo, status in report.statuses.items()],
            "diagnosis": report.fault.message if report.fault else screen.passed(report),
        }

    def train(self, request: object) -> dict[str, object]:
        call, rate = call_for(request)
        with self.turn:
            _, report = self.report()
            program = report.program
            if not (program and program.loadable):
                return {"problem": "Your file cannot be run yet. The checker says what to fix first."}
            seen = program.run(calls([call]), {"__play__": self.player, "ALPHA": StandIn("", repr(rate))})[0]
        if seen.returned and isinstance(seen.value, dict):
            return seen.value
        for number, (todo, status) in enumerate(list(report.statuses.items())[:NEEDED_TODOS], 1):
            if status is not Status.PASSED:
                verb = "write" if status is Status.NOT_STARTED else "fix"
                return {
                    "problem": (
                        f"The playground runs your TODOs 1 to {NEEDED_TODOS}. "
                        f"First {verb} TODO {number}, {todo.name}, and save."
                    )
                }
        place = f" at line {seen.lines[-1]}" if seen.lines else ""
        return {"problem": visible(f"On these points your code {errors.what_happened(seen)}{place}.")}
