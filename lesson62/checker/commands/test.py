"""`test`: check a file, and name the first thing to work on."""

import json

from lesson62.checker.run.launch import Launcher
from lesson62.checker.show import screen
from lesson62.checker.student_file import StudentFile


def test(launcher: Launcher, exercise: str | None, file: str | None, as_json: bool) -> int:
    report = StudentFile(launcher, exercise, file).check(every_fault=as_json)
    print(json.dumps(screen.as_json(report)) if as_json else screen.render(report))
    return 1 if report.fault else 0
