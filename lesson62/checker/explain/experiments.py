"""The one way for a rule to run the student's code again."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from lesson62.checker.run.program import Program, calls
from lesson62.checker.run.steps import CASE_SECONDS, Action, Ending, Observation, Step, Tracing
from lesson62.checker.spec import Case

if TYPE_CHECKING:
    from lesson62.checker.explain.trials.editing import Edit
    from lesson62.checker.run.trace import Trace

MOST_EVENTS = 4000
ENDLESS = (Ending.TIMEOUT, Ending.FLOOD, Ending.MEMORY)
ENDLESS_SECONDS = 0.3  # enough to reach the most events
EDIT_SECONDS = 0.03
MOST_RESTARTS = 3  # an edit may make a loop endless


class Experiments:
    def __init__(self, program: Program, sound: Iterable[str]) -> None:
        self.program = program
        self.closed = sorted(name.rpartition(".")[2] for name in sound)
        self.traces: dict[Case, Trace] = {}
        self.reruns: dict[Case, Observation] = {}

    def trace(self, case: Case, seen: Observation) -> Trace:
        """The trace is empty where the call waits, or ends its process."""
        from lesson62.checker.run.trace import Trace

        if case not in self.traces:
            events = None
            if not seen.fatal or seen.ending in ENDLESS:
                steps = calls([case.code], ENDLESS_SECONDS if seen.fatal else CASE_SECONDS)
                self.reruns[case] = self.program.run(steps, tracing=Tracing(MOST_EVENTS, self.closed))[0]
                events = self.reruns[case].events
            self.traces[case] = Trace(events, self.program.outline)
        return self.traces[case]

    def rerun(self, case: Case) -> Observation:
        """Return a run of the case that has noted every write."""
        if case not in self.reruns:
            self.reruns[case] = self.program.run(calls([case.code]), tracing=Tracing())[0]
        return self.reruns[case]

    def try_edits(self, edits: list[Edit], cases: list[Case]) -> dict[Edit, list[Observation]]:
        """Return what the cases do after each edit. One that does not load, or does not end, is left out."""
        results = {}
        for _ in range(MOST_RESTARTS):
            plans = [_steps(edit, following, cases) for edit, following in zip(edits, [*edits[1:], None])]
            seen = iter(self.program.run([step for plan in plans for step in plan]) if plans else [])
            for plan in plans:
                (edit, *edits), (load, *done) = edits, [next(seen) for _ in plan]
                if any(one.fatal for one in (load, *done)):
                    break
                if load.returned:
                    results[edit] = done[: len(cases)]
        return results


def _steps(edit: Edit, following: Edit | None, cases: list[Case]) -> list[Step]:
    def define(source: str) -> Step:
        owner, _, name = edit.function.rpartition(".")
        as_method = f"class Edited:\n{source}\n{owner}.{name} = vars(Edited)[{name!r}]"
        return Step(Action.LOAD, as_method if owner else source, line=1)

    steps = [define(edit.source), *calls([case.code for case in cases], EDIT_SECONDS)]
    if following and following.function != edit.function:
        steps.append(define(edit.original))
    return steps
