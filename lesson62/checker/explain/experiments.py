"""The one way for a rule to run the student's code again, as it is."""

__lazy_modules__ = ["lesson62.checker.run.trace"]

from collections.abc import Iterable

from lesson62.checker.run.program import Program, calls
from lesson62.checker.run.steps import CASE_SECONDS, Ending, Observation, Tracing
from lesson62.checker.run.trace import Trace
from lesson62.checker.spec import Case

MOST_EVENTS = 4000
ENDLESS = (Ending.TIMEOUT, Ending.FLOOD, Ending.MEMORY)
ENDLESS_SECONDS = 0.1  # enough to reach the most events


class Experiments:
    def __init__(self, program: Program, sound: Iterable[str]) -> None:
        self.program = program
        self.closed = sorted(name.rpartition(".")[2] for name in sound)
        self.traces: dict[Case, Trace] = {}
        self.reruns: dict[Case, Observation] = {}

    def trace(self, case: Case, seen: Observation) -> Trace:
        """The trace is empty where the call waits, or ends its process."""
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
