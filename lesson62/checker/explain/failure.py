"""What a rule is given, and what it returns."""

__lazy_modules__ = ["lesson62.checker.run.trace"]

import ast
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from lesson62.checker.explain.experiments import Experiments
from lesson62.checker.explain.message import Offer
from lesson62.checker.judge.recording import Recording
from lesson62.checker.judge.verdict import Verdict
from lesson62.checker.run.outline import Outline
from lesson62.checker.run.steps import Observation
from lesson62.checker.run.trace import Trace
from lesson62.checker.spec import Case, Todo


class Finding(NamedTuple):
    """It describes what was seen, or what the task asks. It names a remedy only if that was tried.

    kind      the same for every student who made this mistake
    case      a case that shows it better than the first that failed
    settles   nothing need be added, so no later rule is asked
    headline  in place of the symptom's, which is then left out
    offer     an edit that a whole fresh check has borne out
    rule      who found it; `diagnose` fills this in
    """

    kind: str
    text: str
    line: int | None = None
    case: Case | None = None
    settles: bool = False
    headline: str = ""
    offer: Offer | None = None
    rule: str = ""


class Failure(NamedTuple):
    """A TODO's failed case. An exercise's own `explain` function receives it too.

    all_seen  what each of the TODO's cases did
    cases     those of the same function
    sound     the functions of the earlier TODOs that passed
    """

    todo: Todo
    case: Case
    function: str
    all_seen: dict[Case, Observation]
    cases: list[Case]
    verdict: Verdict
    sound: frozenset[str]
    experiments: Experiments

    @property
    def recording(self) -> Recording:
        return self.verdict.recording

    @property
    def outline(self) -> Outline:
        return self.experiments.program.outline

    @property
    def seen(self) -> Observation:
        return self.all_seen[self.case]

    @property
    def expected(self) -> Observation:
        return self.recording.answers[self.case.code]

    @property
    def results(self) -> list[bool]:
        return [self.recording.accepts(case, self.all_seen[case]) for case in self.cases]

    @property
    def node(self) -> ast.FunctionDef | None:
        return self.outline.functions.get(self.function)

    @property
    def parts(self) -> tuple[str, ...]:
        """Return the names of the result's items."""
        return self.case.parts or (() if "; " in self.case.code else self.todo.parts)

    @property
    def is_error(self) -> bool:
        is_the_wanted_one = self.seen.ending is self.expected.ending and self.case.raises in self.seen.errors
        return not (self.seen.returned or is_the_wanted_one)

    @property
    def is_wrong_text(self) -> bool:
        return not self.is_error and self.expected.printed not in ("", self.seen.printed)

    @property
    def is_wrong_value(self) -> bool:
        return (
            self.seen.returned and self.expected.returned and not (self.expected.printed or self.seen.printed)
        )

    def printers(self, offset: int) -> Sequence[int]:
        """Return the lines, outermost first, that printed a character, up to the first wrong one."""
        return self.seen.printers(offset) or self.experiments.rerun(self.case).printers(offset)

    @property
    def error(self) -> Observation:
        """Return what the case did, with the values of a comprehension's names too, if it raised in one."""
        seen = self.seen
        if seen.error and seen.lines and " for " in self.outline.text(seen.lines[-1]) and self.trace.calls:
            traced = self.experiments.rerun(self.case)
            if (traced.message, traced.lines) == (seen.message, seen.lines) and isinstance(
                seen.variables, dict
            ):
                return seen._replace(variables=seen.variables | dict(traced.variables or {}))
        return seen

    @property
    def trace(self) -> Trace:
        return self.experiments.trace(self.case, self.seen)


Rule = Callable[[Failure], Finding | None]


def function_of(todo: Todo, case: Case) -> str:
    called = re.findall(r"(\w+)\(", case.code)
    return next((name for name in todo.functions if name.rpartition(".")[2] in called), todo.functions[0])
