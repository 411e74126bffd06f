"""`diff`: show where the script's output differs from the golden file."""

from lesson62.checker.run import submission
from lesson62.checker.run.launch import Launcher
from lesson62.checker.run.program import Program
from lesson62.checker.show.diff import against_the_golden_file
from lesson62.checker.student_file import StudentFile
from lesson62.checker.words import visible


def diff(launcher: Launcher, exercise: str | None, file: str | None, whole: bool) -> int:
    work = StudentFile(launcher, exercise, file)
    try:
        seen = Program(submission.decode(work.read()), work.exercise, launcher).script
    except submission.Unreadable as problem:
        print(visible(f"{work.path}: {problem}", keep="\n"))
        return 1
    print(against_the_golden_file(work.recording, seen.printed, fold=not whole))
    if not seen.ended_well:
        print(f"\nYour script did not run to its end. To see why: {work.command('test')}")
    return 0 if seen.ended_well and seen.printed == work.recording.transcript else 1
