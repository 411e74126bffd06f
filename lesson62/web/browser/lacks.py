"""Tell code that the browser's Python cannot run from code that is wrong."""

import re

from lesson62.checker.judge import versions
from lesson62.checker.judge.doubt import failures
from lesson62.checker.judge.verdict import Status
from lesson62.checker.report import Report
from lesson62.checker.run.outline import Outline
from lesson62.checker.run.steps import Ending, Observation
from lesson62.checker.words import clip, visible

REFUSALS = r"can't start new thread|[Ee]mscripten|Pyodide|\] (Not supported|Function not implemented)"
# What Python 3.15 added that could serve an exercise, as an error about it names it.
NEWER_NAMES = (
    r"^name '(frozendict|sentinel)'|No module named '(math\.integer|profiling)'"
    r"|(attribute|import name) '(fmax|fmin|integer|isnormal|issubnormal|signbit|prefixmatch|TypeForm)'"
)
NEWER_SYNTAX = r"unpacking cannot be used in (dict )?comprehension|\n(.*[:;] *)?lazy +(import|from) "
NO_SYSTEM = "something that Python lacks in a browser, such as threads, processes or windows"
TOO_NEW = f"something that needs Python 3.15, and this page has Python {versions.RUNNING}"
CANNOT_RUN = (
    "Your code uses {what}:\n"
    "  {evidence}\n"
    "So it cannot be checked here, and it may well be right. Write it without that, or download the file "
    "and check it on a computer that has Python 3.15."
)


def _lack(seen: Observation, outline: Outline) -> str:
    """Return what to tell the student, or "" if the failure is their own."""
    if seen.ending is Ending.UNCOMPILED:
        line = seen.lines[0] if seen.lines else 0
        is_newer = re.search(NEWER_SYNTAX, f"{seen.message}\n{outline.text(line)}")
        evidence = f"line {line}: {clip(visible(outline.text(line)), 200)}"
        return CANNOT_RUN.format(what=TOO_NEW, evidence=evidence) if is_newer else ""
    evidence = visible(f"{seen.error}: {seen.message}")
    if re.search(NEWER_NAMES, seen.message):
        return CANNOT_RUN.format(what=TOO_NEW, evidence=evidence)
    if re.search(REFUSALS, seen.message) or versions.mismatch(seen):
        return CANNOT_RUN.format(what=NO_SYSTEM, evidence=evidence)
    return ""


def without_false_blame(report: Report) -> Report:
    verdict, fault = report.verdict, report.fault
    if not (verdict and fault):
        return report
    excuses: dict[int, str] = {}
    for number, seen in failures(verdict):
        excuses.setdefault(number, _lack(seen, verdict.program.outline))
    if not any(excuses.values()):
        return report
    statuses = dict(report.statuses)
    for number, todo in enumerate(verdict.exercise.todos, 1):
        if statuses[todo] is Status.FAILED and (excuses.get(0) or excuses.get(number)):
            statuses[todo] = Status.BLOCKED
    if excuse := excuses.get(fault.todo):
        fault = fault._replace(message=excuse)
    return report._replace(statuses=statuses, faults=[fault, *report.faults[1:]], doubt="it cannot run here")
