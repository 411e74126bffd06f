"""Draw a report: for the terminal, for a feedback file, or as JSON."""

import re
import sys

from lesson62.checker import kit
from lesson62.checker.judge.verdict import Status
from lesson62.checker.report import Report
from lesson62.checker.show import terminal
from lesson62.checker.show.prompts import command
from lesson62.checker.words import rows_on_screen, visible

WIDTH = 72
SCREEN_ROWS = 23  # make adds one
CAP_ITEM = "the file as a whole"
# Each status has a symbol, a symbol for consoles that are not UTF-8, and a colour.
STYLES = {
    Status.PASSED: ("✓", "+", terminal.GREEN),
    Status.FAILED: ("✗", "x", terminal.RED),
    Status.NOT_STARTED: ("·", ".", terminal.DIM),
    Status.BLOCKED: ("?", "?", terminal.YELLOW),
}


def heading(title: str, score: float, top: int) -> str:
    return f"{title:<29}  {score:g} of {top}"


def progress(report: Report, on_terminal: bool) -> str:
    """Return the title, the score and each TODO's status."""
    exercise = report.recording.exercise
    title = heading(exercise.title, report.score, exercise.points)
    if set(report.statuses.values()) == {Status.NOT_STARTED}:
        title += ", start with TODO 1"
    items = [(f"{exercise.number(todo)} {todo.name}", status) for todo, status in report.statuses.items()]
    if report.capped:
        items.append((f"{CAP_ITEM} (-1)", Status.FAILED))
    lines = [terminal.paint(title, terminal.BOLD) if on_terminal else title, "", *_marks(items, on_terminal)]
    if Status.BLOCKED in report.statuses.values():
        lines.append("  (? cannot be checked until the fault below is fixed)")
    return "\n".join(lines)


def _marks(items: list[tuple[str, Status]], on_terminal: bool) -> list[str]:
    unicode = not on_terminal or (sys.stdout.encoding or "").lower().startswith("utf")
    rows: list[list[str]] = [[]]
    used = 0
    for label, status in items:
        symbol, plain_symbol, colour = STYLES[status]
        cell = f"  {symbol if unicode else plain_symbol} {label}"
        if used + len(cell) > WIDTH:
            rows.append([])
            used = 0
        rows[-1].append(terminal.paint(cell, colour) if on_terminal else cell)
        used += len(cell) + 2
    return ["  ".join(row) for row in rows]


def passed(report: Report) -> str:
    return (
        f"Passed: every TODO holds, and the output matches {kit.golden_file(report.recording.exercise.name)}."
    )


def next_step(report: Report, rows: int = SCREEN_ROWS) -> str:
    """The last suggestion is left out where it would take more than so many rows."""
    name, file, fault = report.recording.exercise.name, report.file, report.fault
    if not fault:
        return _after_a_pass(name, file)
    edit = f"Next: edit {visible(file)}, then run {command('test', name, file)}"
    if not fault.todo:
        return edit
    brief = whole = f"{edit}\nStuck? {command('hint', name, file)}"
    if fault.is_in_output:
        whole += f"   To see all that differs: {command('diff', name, file)}"
    elif fault.call:
        whole += f"   To trace this call: {command('debug', name, file)}"
    return whole if rows_on_screen(whole) <= rows else brief


def _after_a_pass(name: str, file: str) -> str:
    steps = []
    if kit.has_part(name, "playground"):
        steps.append(f"play with your perceptron: {command('play', name, file)}")
    if kit.has_part(name, "picture"):
        steps.append(f"draw its results: {command('plot', name, file)}")
    order = kit.exercise_names()
    if later := order[order.index(name) + 1 :]:
        steps.append(f"go on with {', '.join(later)}, in that order: {command('test', later[0])}")
    return "Next: " + "\nThen: ".join(steps) if steps else "Well done."


def render(report: Report) -> str:
    marks, fault = progress(report, on_terminal=True), report.fault
    if not fault:
        return "\n\n".join([marks, terminal.wrapped(passed(report)), next_step(report)])
    room = SCREEN_ROWS - len(marks.split("\n")) - rows_on_screen(fault.message) - 2  # and two blank ones
    ending = next_step(report, room)
    also = _as_much_as_fits(fault.also, room - rows_on_screen(ending) - 1)
    return "\n\n".join(filter(None, [marks, terminal.wrapped(fault.message), terminal.wrapped(also), ending]))


def _as_much_as_fits(text: str, rows: int) -> str:
    """A line keeps the indented ones below it."""
    parts = re.split(r"\n(?! )", text)
    while rows_on_screen("\n".join(parts)) > rows and parts:
        parts.pop()
    return "\n".join(parts)


def as_json(report: Report) -> dict[str, object]:
    exercise, first = report.recording.exercise, report.fault
    todos = [
        {"number": number, "name": todo.name, "status": status, "points": todo.points}
        | {"message": fault.message if (fault := report.fault_of(number)) else None}
        for number, (todo, status) in enumerate(report.statuses.items(), 1)
    ]
    return {
        "exercise": exercise.name,
        "version": report.recording.version,
        "passed": not first,
        "score": report.score,
        "max_score": exercise.points,
        "capped": report.capped,
        "transcript_matches": report.transcript_matches,
        "todos": todos,
        "fault": first
        and {
            "todo": first.todo,
            "line": first.line,
            "message": first.message,
            "kind": first.kind,
            "also": first.also,
            "edit": first.edit and first.edit._asdict(),
        },
    }
