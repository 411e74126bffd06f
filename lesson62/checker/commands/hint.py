"""`hint`: give a hint for the first unfinished TODO."""

from __future__ import annotations

from lesson62.checker.commands.student_file import StudentFile
from lesson62.checker.report import Report
from lesson62.checker.run.launch import Launcher
from lesson62.checker.show import terminal

HINTS = 3


def hint_text(report: Report, level: int) -> str:
    if not report.fault:
        return "Every TODO is done, so there is no hint to give."
    if not report.fault.todo:
        return f"Fix this first:\n\n{terminal.wrapped(report.fault.message)}"
    todo = report.recording.exercise.todos[report.fault.todo - 1]
    text = report.recording.filled(todo.hints[level - 1])
    if level < HINTS:  # the last is code, whose lines must stay as they are
        text = terminal.wrapped(text.replace("\n", " ") if terminal.width() else text)
    return f"TODO {report.fault.todo}, {todo.name}: hint {level} of {HINTS}\n\n{text}"


def hint(launcher: Launcher, exercise: str | None, file: str | None, level: int) -> int:
    work = StudentFile(launcher, exercise, file)
    report = work.check()
    print(hint_text(report, level))
    if report.fault and report.fault.todo and level < HINTS:
        print(f"\nFor more: {work.command('hint', level=level + 1)}")
    return 0
