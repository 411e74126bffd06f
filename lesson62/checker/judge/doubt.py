"""Tell whether a lost point might be the doing of this Python or of the sandbox, and not the student's."""

import ast
import re
from collections.abc import Iterator

from lesson62.checker.judge import versions
from lesson62.checker.judge.verdict import Status, Verdict
from lesson62.checker.run.outline import Outline
from lesson62.checker.run.program import Program
from lesson62.checker.run.steps import SYSTEM_MODULES, Ending, Observation

FORBIDDEN = "it tries something that the grader's sandbox forbids, and that may work on the student's machine"
UNLOADED = "its top level could not be run far enough to judge its functions"


def doubt_about(verdict: Verdict) -> str:
    """Return why the score cannot be trusted, or ""."""
    program = verdict.program
    if program.whole_load.ending is Ending.UNCOMPILED:
        return ""
    for _, seen in failures(verdict):
        if mismatch := versions.mismatch(seen):
            return mismatch
        if program.launcher.confined and _needs_the_system(seen, program):
            return FORBIDDEN
    return "" if program.loadable else UNLOADED


def failures(verdict: Verdict) -> Iterator[tuple[int, Observation]]:
    """Yield each observation that cost a point, after its TODO's number. The file's own is 0."""
    if trouble := verdict.program.first_trouble():
        yield 0, trouble[1]
    for seen in verdict.program.troubles.values():
        yield 0, seen
    for todo, status in verdict.statuses.items():
        if status is Status.FAILED and todo is not verdict.fails_only_in_script:
            yield verdict.exercise.number(todo), verdict.failed_case(todo)[1]
    if verdict.script_is_wrong:
        yield 0, verdict.program.script


def _needs_the_system(seen: Observation, program: Program) -> bool:
    if seen.used_system:
        return True
    if seen.ending is not Ending.RAISED or not seen.lines or "NameError" in seen.errors:
        return False
    # A function written in C leaves no frame, so the failing line itself must tell.
    words = re.findall(r"(?<![.\w])\w+", program.outline.text(seen.lines[-1]))
    return not _system_names(program.outline).isdisjoint(words)


def _system_names(outline: Outline) -> set[str]:
    names = set()
    for node in ast.walk(outline.tree):
        if isinstance(node, (ast.Import, ast.ImportFrom)):
            for alias in node.names:
                module = getattr(node, "module", None) or alias.name
                if module.partition(".")[0] in SYSTEM_MODULES:
                    names.add((alias.asname or alias.name).partition(".")[0])
    return names
