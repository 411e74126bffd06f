"""Draw a report for the terminal."""

from __future__ import annotations

import os
import sys

from lesson62.checker import kit
from lesson62.checker.message import visible
from lesson62.checker.report import BLOCKED, FAILED, NOT_STARTED, PASSED, Report

WIDTH = 72
# Each status has a mark, a mark for consoles that are not UTF-8, and a colour.
STYLES = {PASSED: ("✓", "+", 32), FAILED: ("✗", "x", 31), NOT_STARTED: ("·", ".", 2), BLOCKED: ("?", "?", 33)}


def paint(text: str, colour: int) -> str:
    wanted = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return f"\x1b[{colour}m{text}\x1b[0m" if wanted else text


def make_command(target: str, name: str, file: str = "", level: int = 0) -> str:
    """Return the command that does `target` to the same file, as this user would type it."""
    if file in (kit.student_file(name), kit.locate(kit.student_file(name))):
        file = ""
    elif file:
        import shlex

        file = visible(f'"{file}"' if sys.platform == "win32" else shlex.quote(file))
    program, labels = "make", ("EX=", "FILE=", "LEVEL=")
    if kit.INSTALLED or sys.platform == "win32":
        program, labels = (
            "lesson62" if kit.INSTALLED else "python -m lesson62",
            ("--exercise ", "", "--level "),
        )
    settings = zip(labels, ("" if name == kit.CORE else name, file, level))
    return " ".join([program, target, *(f"{label}{value}" for label, value in settings if value)])


def progress(report: Report, terminal: bool) -> list[str]:
    unicode = not terminal or (sys.stdout.encoding or "").lower().startswith("utf")
    rows, used = [""], 0
    for number, (todo, status) in enumerate(report.statuses.items(), 1):
        mark, plain_mark, colour = STYLES[status]
        cell = f"  {mark if unicode else plain_mark} {number} {todo.name}"
        if used + len(cell) > WIDTH:
            rows.append("")
            used = 0
        rows[-1] += "  " * bool(used) + (paint(cell, colour) if terminal else cell)
        used += len(cell) + 2
    if BLOCKED in report.statuses.values():
        rows.append("  (? cannot be checked until the fault below is mended)")
    return rows


def result(report: Report, terminal: bool) -> str:
    """Return the progress and the first fault, for the terminal or for a feedback file."""
    name = report.exercise.name
    title = f"Lesson 62: {name:<20}{report.score} of {report.max_score}"
    if set(report.statuses.values()) == {NOT_STARTED}:
        title += ", start with TODO 1"
    passed = f"Passed: every TODO holds, and the output matches {kit.golden_file(name)}."
    verdict = report.fault.message if report.fault else passed
    return "\n".join([paint(title, 1) if terminal else title, "", *progress(report, terminal), "", verdict])


def next_step(report: Report) -> str:
    name, file = report.exercise.name, report.file
    if report.fault:
        hint = f" Stuck? {make_command('hint', name, file)}" if report.fault.todo else ""
        return (
            f"Next: edit {visible(file)} and run {make_command('test', name, file)}{'.' * bool(hint)}{hint}"
        )
    steps = (
        [f"see the training with {make_command('plot', name, file)}"] if kit.has_part(name, "picture") else []
    )
    if others := [other for other in kit.exercise_names() if other not in (name, kit.CORE)]:
        steps.append(
            f"pick a follow-on from docs/more.md with {make_command('test', 'NAME')}: {', '.join(others)}"
        )
    return "Next: " + "\nThen: ".join(steps) if steps else "Well done."


def render(report: Report) -> str:
    return f"{result(report, terminal=True)}\n\n{next_step(report)}"
