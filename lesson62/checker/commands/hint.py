"""`hint`: give a hint for the first unfinished TODO."""

from lesson62.checker.run.launch import Launcher
from lesson62.checker.show.hints import HINTS, hint_text, unfinished_todo
from lesson62.checker.student_file import StudentFile


def hint(launcher: Launcher, exercise: str | None, file: str | None, level: int) -> int:
    work = StudentFile(launcher, exercise, file)
    report = work.check()
    print(hint_text(report, level))
    if unfinished_todo(report) and level < HINTS:
        print(f"\nFor more: {work.command('hint', level=level + 1)}")
    return 0
