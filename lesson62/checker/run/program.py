"""One file, ready to be called into or run. Every batch of steps gets a fresh process."""

__lazy_modules__ = ["copy", "lesson62.checker.run.outline"]  # a passing file needs neither

import copy
import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cache, cached_property

from lesson62.checker import kit
from lesson62.checker.run.launch import Launcher
from lesson62.checker.run.observe import observe
from lesson62.checker.run.outline import Outline, Statement
from lesson62.checker.run.steps import (
    CASE_SECONDS,
    NOT_RUN,
    Action,
    Ending,
    Job,
    Observation,
    StandIn,
    Step,
    Tracing,
)
from lesson62.checker.spec import Case, Exercise

MOST_RESTARTS = 12  # for top-level statements that end the process

NewFolder = Callable[[], AbstractContextManager[str]]


@cache
def probes_of(name: str) -> str:
    return kit.locate(kit.spec_file(name, "probes.py")) if kit.has_part(name, "probes") else ""


def survey_call(exercise: Exercise) -> str:
    """Return the call that gives the constants' values and the missing functions."""
    return f"__survey__({list(exercise.constants)}, {exercise.functions})"


def warm_up(
    launcher: Launcher, exercise: Exercise, cases: Iterable[Case], modules: Sequence[str] = ()
) -> None:
    launcher.expect(
        probes_of(exercise.name), [survey_call(exercise), *(case.code for case in cases)], modules
    )


def calls(codes: Sequence[str], seconds: float = CASE_SECONDS) -> list[Step]:
    return [Step(Action.CALL, code, seconds) for code in codes]


def _is_clean(load: Observation) -> bool:
    return load.returned and not load.printed


def _must_be_left_out(part: Statement, load: Observation) -> bool:
    """A stray call of the file's own functions may have changed the state that the cases start from."""
    is_stray = bool(load.printed) or len(load.lines) > 1
    return load.fatal or (is_stray and part.defines_nothing)


def in_place() -> AbstractContextManager[str]:
    return nullcontext("")


class Program:
    """`new_folder` gives each process a private copy of a handout. By default it runs where the user is."""

    def __init__(
        self, source: str, exercise: Exercise, launcher: Launcher, new_folder: NewFolder = in_place
    ) -> None:
        self.source = source
        self.exercise = exercise
        self.launcher = launcher
        self.new_folder = new_folder
        self.stand_ins: dict[str, StandIn] = {}  # for every run that names none
        self.whole_load = Observation()
        self.troubles: dict[Statement, Observation] = {}  # top-level statements that fail, wait or print
        self.left_out: set[Statement] = set()
        self.loadable = True
        self.script_step = Step(Action.SCRIPT, source, exercise.seconds)
        self.is_a_trial = False
        self.work: tuple[int, int] | None = None

    def as_a_trial(self, work: tuple[int, int] | None = None) -> Program:
        """Return a twin that may only compute and print, and with `work`, only so much of that."""
        twin = copy.copy(self)
        twin.left_out = set(self.left_out)
        twin.is_a_trial = True
        twin.work = work
        return twin

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.source)

    def observe(
        self, steps: list[Step], stand_ins: dict[str, StandIn], tracing: Tracing | None
    ) -> list[Observation]:
        name, separator = self.exercise.name, os.urandom(12).hex()
        with self.new_folder() as folder:
            file = os.path.join(folder or kit.ROOT, *kit.student_file(name).split("/"))
            job = Job(
                steps, file, folder or ".", probes_of(name), stand_ins, tracing, separator, self.launcher.seed
            )
            return observe(self.launcher, job._replace(is_a_trial=self.is_a_trial, work=self.work))

    @cached_property
    def script(self) -> Observation:
        return self.run_script(None)

    def run_script(self, tracing: Tracing | None) -> Observation:
        return self.observe([self.script_step], {}, tracing)[0]

    def evaluate(self, code: str, stand_ins: dict[str, StandIn] | None = None) -> Observation:
        """Run one call that may take as long as the script."""
        return self.run(calls([code], self.exercise.seconds), stand_ins)[0]

    def run_alone(self, code: str, stand_ins: dict[str, StandIn]) -> Observation:
        """Run one case in a process of its own. Without stand-ins, note which lines print what."""
        return self.run(calls([code]), stand_ins, None if stand_ins else Tracing())[0]

    def run(
        self, steps: list[Step], stand_ins: dict[str, StandIn] | None = None, tracing: Tracing | None = None
    ) -> list[Observation]:
        """Load the file and run the steps. Those after one that ends the process are NOT_RUN."""
        seen: list[Observation] = []
        stand_ins = stand_ins or self.stand_ins
        # Loading by statements is slower, but names are replaced before the file can make aliases of them.
        by_statement = (stand_ins or tracing) and self.outline.parsed
        if _is_clean(self.whole_load) and not by_statement:
            whole = Step(Action.LOAD, self.source, self.exercise.seconds)
            load, *seen = self.observe([whole, *steps], stand_ins, tracing)
            if not stand_ins:
                self.whole_load = load
                self.loadable = _is_clean(load) or (
                    load.ending is not Ending.UNCOMPILED and self.outline.parsed
                )
        if self.loadable and (by_statement or not _is_clean(self.whole_load)):
            seen = self.run_by_statement(steps, stand_ins, tracing)
        return seen + [NOT_RUN] * (len(steps) - len(seen))

    def run_by_statement(
        self, steps: list[Step], stand_ins: dict[str, StandIn], tracing: Tracing | None
    ) -> list[Observation]:
        """Carry on past top-level statements that fail, and leave out those that end the process."""
        steps = [step for step in steps if step is not self.script_step]  # it would meet the same troubles
        for _ in range(MOST_RESTARTS):
            parts = [part for part in self.outline.statements if part not in self.left_out]
            loads = [Step(Action.LOAD, part.code, self.exercise.seconds, part.line) for part in parts]
            seen = self.observe(loads + steps, stand_ins, tracing)
            troubles = {part: load for part, load in zip(parts, seen) if not _is_clean(load)}
            if not stand_ins:  # what happens beside a stand-in must never reach the student
                self.troubles = troubles | self.troubles
            harmful = {part for part, load in troubles.items() if _must_be_left_out(part, load)}
            if not harmful:
                return seen[len(loads) :]
            self.left_out |= harmful
        self.loadable = False
        return []

    def first_trouble(self) -> tuple[int | None, Observation] | None:
        """Return the first fault of the top level, with its line. An exit after main() is none."""
        if _is_clean(self.whole_load):
            return None
        for part, seen in sorted(self.troubles.items()):
            if seen.printed or not seen.ended_well or part.line < (self.outline.guard_line or part.line + 1):
                return part.line, seen
        return None if self.troubles else (next(iter(self.whole_load.lines), None), self.whole_load)
