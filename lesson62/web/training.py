"""Train on the playground's points with the student's own functions."""

from typing import Any

from lesson62.checker import kit
from lesson62.checker.explain.causes import errors
from lesson62.checker.judge.verdict import Status
from lesson62.checker.report import Report
from lesson62.checker.run import submission
from lesson62.checker.run.program import Program, calls
from lesson62.checker.run.steps import StandIn
from lesson62.checker.words import visible

MOST_POINTS = 100
MOST_EPOCHS = 1000
EPOCHS_AHEAD = 60  # how far past the shown epoch the chart looks
LARGEST = 1000
NEEDED_TODOS = 4


def _number(value: object, low: float = -LARGEST, high: float = LARGEST) -> float:
    if isinstance(value, bool) or not isinstance(value, (int, float)) or not low <= value <= high:
        raise ValueError(f"each number must lie between {low} and {high}")
    return float(value)


def _call_for(request: Any) -> str:
    """Nothing of the request gets into the code but bounded numbers."""
    points, (w0, w1) = request["points"], request["w"]
    if not 0 < len(points) <= MOST_POINTS or any(label not in (-1, 1) for _, _, label in points):
        raise ValueError(f"there must be 1 to {MOST_POINTS} points, each labelled -1 or 1")
    X = [[_number(x0), _number(x1)] for x0, x1, _ in points]
    Y = [_number(label) for _, _, label in points]
    start = [_number(w0), _number(w1)], _number(request["b"])
    epoch = int(_number(request["epoch"], 1, MOST_EPOCHS))
    most = min(epoch + EPOCHS_AHEAD, MOST_EPOCHS)
    return f"__play__(student, argument_reader, {X}, {Y}, {start}, {epoch}, {most})"


def train(report: Report, program: Program, request: Any) -> dict[str, Any]:
    player = submission.kit_source(kit.spec_file(program.exercise.name, "playground.py"))
    call, rate = _call_for(request), _number(request["rate"], 0)
    stand_ins = {"__play__": StandIn(player, "play"), "ALPHA": StandIn("", repr(rate))}
    (seen,) = program.run(calls([call]), stand_ins)
    if seen.returned and isinstance(seen.value, dict):
        return seen.value
    for number, (todo, status) in enumerate(list(report.statuses.items())[:NEEDED_TODOS], 1):
        if status is not Status.PASSED:
            verb = "write" if status is Status.NOT_STARTED else "fix"
            first = f"First {verb} TODO {number}, {todo.name}."
            return {"problem": f"The playground runs your TODOs 1 to {NEEDED_TODOS}. {first}"}
    place = f" at line {seen.lines[-1]}" if seen.lines else ""
    return {"problem": visible(f"On these points your code {errors.what_happened(seen)}{place}.")}
