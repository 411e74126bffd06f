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


def make_command(target: str, name: str, file: str) -> str:
    """Return the command that does `target` to the same file."""
    own = file in (kit.student_file(name), kit.locate(kit.student_file(name)))
    if not own:
        import shlex

        file = visible(shlex.quote(file))
    if kit.INSTALLED:
        return f"lesson62 {target}" + f" {file}" * (not own) + f" --exercise {name}" * (name != kit.CORE)
    return f"make {target}" + f" EX={name}" * (name != kit.CORE) + f" FILE={file}" * (not own)


def progress(report: Report) -> list[str]:
    unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    rows, used = [""], 0
    for number, (todo, status) in enumerate(report.statuses.items(), 1):
        mark, plain_mark, colour = STYLES[status]
        cell = f"  {mark if unicode else plain_mark} {number} {todo.name}"
        if used + len(cell) > WIDTH:
            rows.append("")
            used = 0
        rows[-1] += "  " * bool(used) + paint(cell, colour)
        used += len(cell) + 2
    if BLOCKED in report.statuses.values():
        rows.append("  (? cannot be checked until the fault below is mended)")
    return rows


def render(report: Report) -> str:
    name, fault = report.exercise.name, report.fault
    tally = f"{report.score} of {report.max_score}"
    if set(report.statuses.values()) == {NOT_STARTED}:
        tally += ", start with TODO 1"
    lines = [paint(f"Lesson 62: {name:<20}{tally}", 1), "", *progress(report), ""]
    if fault:
        step = f"Next: edit {visible(report.file)} and run {make_command('test', name, report.file)}."
        hint = f" Stuck? {make_command('hint', name, report.file)}" if fault.todo else ""
        return "\n".join([*lines, fault.message, "", step + hint])
    lines.append(paint(f"Passed: every TODO holds, and the output matches {kit.golden_file(name)}.", 32))
    others = kit.exercise_names()[1:]
    if name == kit.CORE:
        lines.append(f"Next: see the training with {make_command('plot', name, report.file)}.")
        if others:
            lines.append(f"Then try make test EX=NAME, one of: {', '.join(others)} (see docs/more.md).")
    return "\n".join(lines)
