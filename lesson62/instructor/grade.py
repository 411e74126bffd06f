"""`grade`: grade a whole class."""

from __future__ import annotations

import os
import sys
import time
from collections import Counter
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from lesson62.checker import kit
from lesson62.checker.judge import Judge
from lesson62.checker.message import plural, visible
from lesson62.checker.process import Launcher
from lesson62.instructor import contents, files, roster, sheet
from lesson62.instructor.marking import Mark, mark
from lesson62.instructor.sandbox import Sandbox

COMMONEST = 5


def grade(launcher: Launcher, src: str, out: str | None, exercise: str, no_sandbox: bool) -> int:
    if not out:
        raise kit.KitError("Name a new folder for the results, with --out DIR (with make: OUT=DIR).")
    source, target = (Path(os.path.expanduser(path)).resolve() for path in (src, out))
    if target.is_relative_to(source):
        raise kit.KitError(f"{out} is inside {src}, where it would pass for a student. Choose another place.")
    spec = kit.load_exercise(exercise)
    students, ignored = roster.read_class(src, exercise)
    confined = launcher if no_sandbox else Sandbox(spec, [str(source), str(target)])
    with TemporaryDirectory() as scratch, closing(confined), files.new_folder(out) as draft:
        launcher.cwd = scratch  # unconfined code that writes a file must not write it among yours
        judge = Judge(spec, confined)
        _try_the_reference(judge, launcher)
        marks = []
        with (draft / "grades.csv").open("w", encoding=sheet.ENCODING, newline="") as stream:
            results = sheet.Sheet(stream, draft, spec)
            with closing(_mark_all(students, judge)) as marked:
                for result, student in zip(marked, students):
                    results.add(student, result)
                    marks.append(result._replace(feedback=""))
    print(_summary(marks, len(spec.todos), ignored))
    print(f"\nWrote {visible(os.path.join(out, 'grades.csv'))}, and feedback/ beside it.")
    if failures := sum(result.grader_failed for result in marks):
        raise kit.KitError(
            f"The grader failed on {plural(failures, 'submission')}. See the rows with a blank score."
        )
    return 0


def _try_the_reference(judge: Judge, plain: Launcher) -> None:
    """Refuse to start where even the reference would fail: every grade would be wrong."""
    if not isinstance(judge.launcher, Sandbox):
        return contents.require_fresh(judge)
    try:
        symptom = contents.reference_fault(judge)
    except kit.KitError as error:
        symptom = str(error)
    if symptom:
        contents.require_fresh(Judge(judge.exercise, plain))
        raise judge.launcher.refusal(symptom)


def _mark_all(students: list[roster.Student], judge: Judge) -> Generator[Mark, None, None]:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    terminal = sys.stderr.isatty()
    due = 0.0
    pool = ThreadPoolExecutor(2 * cores)  # a sandbox spends part of its life waiting on the kernel
    try:
        for done, result in enumerate(pool.map(lambda student: mark(student.files, judge), students), 1):
            last = done == len(students)
            if last or time.monotonic() > due:
                print(
                    f"Graded {done} of {len(students)}",
                    end="\r" if terminal and not last else "\n",
                    file=sys.stderr,
                )
                due = time.monotonic() + (0.1 if terminal else 5)
            yield result
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        judge.launcher.stop_all()
        pool.shutdown()


def _summary(marks: list[Mark], top: int, ignored: list[str]) -> str:
    scores = [result.score for result in marks if result.score is not None]
    lines = [f"{plural(len(marks), 'student')}: {scores.count(top)} passed"]
    if scores:
        lines[0] += f", mean score {sum(scores) / len(scores):.1f} of {top}"
    if blank := len(marks) - len(scores):
        lines.append(f"{plural(blank, 'score')} left blank: the fault column says why.")
    if ignored:
        lines.append(f"Ignored {plural(len(ignored), 'other file')}, such as {', '.join(ignored[:3])}.")
    if causes := Counter(result.fault for result in marks if result.fault).most_common(COMMONEST):
        lines += ["", "Most common mistakes:", *(f"{count:6}  {cause}" for cause, count in causes)]
    return "\n".join(lines)
