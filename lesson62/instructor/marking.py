"""Grade one student. The class grader and the Gradescope autograder both come here."""

from __future__ import annotations

from typing import NamedTuple

from lesson62.checker import screen
from lesson62.checker.judge import Judge
from lesson62.checker.message import clip, visible
from lesson62.checker.report import PASSED
from lesson62.instructor.choose import choose
from lesson62.instructor.entries import Entry, Undecided, Unusable
from lesson62.instructor.roster import Label


class Mark(NamedTuple):
    """A score of None is left blank: the work has not been judged."""

    score: int | None
    feedback: str
    fault: str = ""  # one line, the same for all who made this mistake
    file: str = ""
    passed: tuple[bool, ...] = ()
    grader_failed: bool = False


def mark(files: list[tuple[Label, Entry]], judge: Judge) -> Mark:
    try:
        path, content = choose(files, judge.exercise.name)
        report = judge.check(content, path.rpartition("/")[2])
    except Undecided as problem:
        return _unmarked(None, "Not graded; a person must look", problem)
    except Unusable as problem:
        return _unmarked(0, "Nothing to grade", problem)
    except Exception as error:  # whatever went wrong, it must not stop the class or cost this student
        return _unmarked(None, "The grader failed", f"{type(error).__name__}: {error}")._replace(
            grader_failed=True
        )
    passed = tuple(status == PASSED for status in report.statuses.values())
    result = Mark(report.score, screen.result(report, terminal=False), file=visible(path), passed=passed)
    if not report.fault:
        return result
    fault = f"TODO {report.fault.todo}: " * bool(report.fault.todo) + report.fault.cause
    return result._replace(fault=fault)


def _unmarked(score: int | None, verdict: str, reason: object) -> Mark:
    text = f"{verdict}: {clip(visible(str(reason)), 400)}."
    return Mark(score, text, text)
