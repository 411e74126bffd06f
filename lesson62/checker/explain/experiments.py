"""The one way for a rule to run the student's code again."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from lesson62.checker.run.outline import Outline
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
        if self.program.stand_ins:  # an edit can turn a string into code
            edits = [edit for edit in edits if _is_harmless(edit, self.program.exercise.name)]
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


def _is_harmless(edit: Edit, exercise: str) -> bool:
    from lesson62.checker.judge.harmless import is_harmless

    outline = Outline(_definition(edit, edit.source).rpartition("\n")[0])
    return outline.parsed and is_harmless(outline.tree, exercise)


def _definition(edit: Edit, source: str) -> str:
    """The last line, which is the checker's own, puts a method in its class."""
    owner, _, name = edit.function.rpartition(".")
    return f"class Edited:\n{source}\n{owner}.{name} = Edited.{name}" if owner else f"{source}\n"


def _steps(edit: Edit, following: Edit | None, cases: list[Case]) -> list[Step]:
    def define(source: str) -> Step:
        return Step(Action.LOAD, _definition(edit, source), line=1)

    steps = [define(edit.source), *calls([case.code for case in cases], EDIT_SECONDS)]
    if following and following.function != edit.function:
        steps.append(define(edit.original))
    return steps
