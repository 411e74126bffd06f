"""`demo`: print what the finished program prints."""

import sys

from lesson62.checker import kit
from lesson62.checker.run import submission
from lesson62.checker.run.launch import Launcher
from lesson62.checker.run.program import Program
from lesson62.checker.student_file import StudentFile


def demo(launcher: Launcher, exercise: str | None) -> int:
    work = StudentFile(launcher, exercise, None)
    expected = printed = work.recording.transcript
    golden, reference = kit.golden_file(work.name), kit.reference_file(work.name)
    verdict = f"This folder holds no solution, so that was {golden}: what your file must print."
    if kit.HAS_SOLUTIONS:
        printed = Program(submission.reference(work.name), work.exercise, launcher).script.printed
        verdict = f"The output of {reference} matches {golden}, byte for byte."
    sys.stdout.buffer.write(printed.encode("utf-8", "surrogateescape"))
    sys.stdout.flush()
    if printed != expected:
        raise kit.KitError(
            f"The output of {reference} differs from {golden}. After an edit, run make golden."
        )
    print(f"\n{verdict}", file=sys.stderr)
    return 0
