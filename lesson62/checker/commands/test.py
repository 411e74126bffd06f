"""`test`: check a file, and name the first thing to work on."""

from __future__ import annotations

import json

from lesson62.checker.commands.student_file import StudentFile
from lesson62.checker.run.launch import Launcher
from lesson62.checker.show import screen


def test(launcher: Launcher, exercise: str | None, file: str | None, as_json: bool) -> int:
    report = StudentFile(launcher, exercise, file).check(every_fault=as_json)
    print(json.dumps(screen.as_json(report)) if as_json else screen.render(report))
    return 1 if report.fault else 0
