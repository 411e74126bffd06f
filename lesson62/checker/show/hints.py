"""Pick the TODO to give a hint for, and draw the hint."""

import re

from lesson62.checker.judge.verdict import Status
from lesson62.checker.report import Report
from lesson62.checker.show import terminal

HINTS = 3


def unfinished_todo(report: Report) -> int:
    """Return the number of the TODO to give a hint for, or 0 if there is none."""
    if report.program and not report.program.outline.parsed and report.fault:
        return _being_written(report, report.program.source, report.fault.line or 0)
    numbers = [n for n, status in enumerate(report.statuses.values(), 1) if status is not Status.PASSED]
    return numbers[0] if numbers else 0


def _being_written(report: Report, source: str, error_line: int) -> int:
    """Nothing of a file with a syntax error can run.

    Its text shows the TODO at the error, and the placeholders.
    """
    todos = enumerate(report.recording.exercise.todos, 1)
    numbers = {function.rpartition(".")[2]: number for number, todo in todos for function in todo.functions}
    current, placeholders, at_the_error = 0, [], 0
    for line, text in enumerate(source.split("\n"), 1):
        if definition := re.match(r"\s*def (\w+)", text):
            current = numbers.get(definition[1], 0)
        if current and text.strip() == "raise NotImplementedError":
            placeholders.append(current)
        if line == error_line:
            at_the_error = current
    return at_the_error or min(placeholders, default=len(report.statuses))


def hint_text(report: Report, level: int) -> str:
    if not report.fault:
        return "Every TODO is done, so there is no hint to give."
    paragraphs = [] if report.fault.todo else ["Fix this first:", terminal.wrapped(report.fault.message)]
    if number := unfinished_todo(report):
        todo = report.recording.exercise.todos[number - 1]
        text = report.recording.filled(todo.hints[level - 1])
        if level < HINTS:  # the last is code, whose lines must stay as they are
            text = terminal.wrapped(text.replace("\n", " ") if terminal.width() else text)
        paragraphs += [f"TODO {number}, {todo.name}: hint {level} of {HINTS}", text]
    return "\n\n".join(paragraphs)
