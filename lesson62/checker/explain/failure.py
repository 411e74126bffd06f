"""What a rule is given, and what it returns."""

import ast
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from lesson62.checker.explain.experiments import Experiments
from lesson62.checker.judge.recording import Recording
from lesson62.checker.run.outline import Outline
from lesson62.checker.run.steps import Observation
from lesson62.checker.run.trace import Trace
from lesson62.checker.spec import Case, Todo


class Finding(NamedTuple):
    """It describes what was seen, or what the task asks. It gives an order only if that has been proved.

    kind      the same for every student who made this mistake
    case      a case that shows it better than the first that failed
    settles   nothing need be added, so no later rule is asked
    headline  in place of the symptom's, which is then left out
    rule      who found it; `diagnose` fills this in
    """

    kind: str
    text: str
    line: int | None = None
    case: Case | None = None
    settles: bool = False
    headline: str = ""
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
    recording: Recording
    outline: Outline
    sound: frozenset[str]
    experiments: Experiments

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
    def trace(self) -> Trace:
        return self.experiments.trace(self.case, self.seen)


Rule = Callable[[Failure], Finding | None]


def function_of(todo: Todo, case: Case) -> str:
    called = re.findall(r"(\w+)\(", case.code)
    return next((name for name in todo.functions if name.rpartition(".")[2] in called), todo.functions[0])
