"""Run a job's steps, and report what each did. This knows no right answers.

After each step it writes the job's separator and one line of JSON to stdout. Whatever comes
before the separator is what the step printed, by whichever means.
"""

import atexit
import io
import itertools
import json
import os
import sys
import time
from abc import ABC, abstractmethod
from types import MethodType
from typing import Any, NoReturn

from lesson62.checker.run import plain
from lesson62.checker.run.child.failures import STUDENT, Record, current_lines, describe, small_values
from lesson62.checker.run.child.module import StudentModule, compile_part, divert_the_debugger
from lesson62.checker.run.child.streams import Printers, Tail
from lesson62.checker.run.child.tracer import Tracer
from lesson62.checker.run.child.trial import Meter, the_guard
from lesson62.checker.run.steps import WAIT_FACTOR, Action, Ending, Job, Step


def fix_the_seed(first: int) -> None:
    """Make unseeded random numbers the same in every run, and so the verdict too."""
    import random  # in a browser, each job has its own copy of a module

    seed, unused = random.Random.seed, itertools.count(first)

    def seed_anyway(generator: random.Random, a: Any = None, version: int = 2) -> None:
        seed(generator, next(unused) if a is None else a, version)

    random.Random.seed = seed_anyway  # type: ignore[assignment, method-assign]
    random.seed = MethodType(seed_anyway, vars(random)["_inst"])
    random.seed()


class Session(ABC):
    """A child process and a browser's worker each supply the timer, and the way out."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.pid = os.getpid()
        self.pipe = os.dup(1)
        self.reserve = bytes(2**22)  # freed to make room for the report, if memory runs out
        self.events: list[list[Any]] = []
        self.reporting = False
        self.used_system = False
        self.tail = Tail()
        self.stdout = io.TextIOWrapper(
            io.BufferedWriter(io.FileIO(1, "w", closefd=False)), "utf-8", newline="\n"
        )
        self.printers = Printers(self.stdout, lambda: self.stop(Ending.FLOOD, current_lines()))
        self.streams: list[Any] = [self.stdout]  # the file may open more
        vars(sys).update(stdout=self.stdout, __stdout__=self.stdout, argv=[job.file])
        errors = io.TextIOWrapper(self.tail, "utf-8", "backslashreplace", write_through=True)  # type: ignore[type-var]
        vars(sys).update(stderr=errors, __stderr__=errors)
        nothing = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
        vars(sys).update(stdin=nothing, __stdin__=nothing)
        self.source = "".join(step.code for step in job.steps if step.action != Action.CALL)
        if "random" in self.source:
            fix_the_seed(job.seed)
        divert_the_debugger(self.source, lambda *_, **__: self.stop(Ending.DEBUGGER, current_lines()))
        self.student = StudentModule("exercise", job.file, job.probes, job.stand_ins)
        self.sleep_left = 0.0
        self.meter = Meter(*job.work) if job.work else None

    def sleep(self, seconds: float) -> None:
        """Count the time, without making the student wait for it."""
        self.sleep_left -= seconds
        if self.sleep_left < 0:
            self.stop(Ending.WAITING, current_lines())

    @abstractmethod
    def set_timer(self, seconds: float) -> None:
        """Call `stop` if the next step takes longer than this."""

    @abstractmethod
    def exit_as_a_script(self) -> NoReturn:
        """Do what Python does when a script ends, which is to run its exit handlers."""

    @abstractmethod
    def leave(self) -> NoReturn:
        """Run no more of the student's code."""

    def run(self) -> NoReturn:
        if self.job.is_a_trial:
            vars(time).update(sleep=self.sleep)
            the_guard().begin(lambda: self.stop(Ending.FORBIDDEN, current_lines()))
        for step in self.job.steps:
            self.begin(step)
            if step.action == Action.SCRIPT:
                self.run_script(step)
            record = self.attempt(step)
            failed_to_load = step.action == Action.LOAD and not step.line and "ending" in record
            self.report(record, last=failed_to_load)
        self.leave()

    def begin(self, step: Step) -> None:
        self.set_timer(step.seconds)
        self.sleep_left = step.seconds * WAIT_FACTOR
        self.reporting = False
        if self.meter:
            if self.meter.left < 0:
                self.stop(Ending.OUT_OF_WORK, [])
            self.meter.begin_a_call()
            self.printers.charge(self.meter.spend)
        elif self.job.tracing:
            self.printers.note_every_write()
        elif step.expected:
            self.printers.note_where_it_leaves(step.expected)

    def run_script(self, step: Step) -> NoReturn:
        """Threads and exit handlers may still print, so the last handler to run makes the report."""
        record: Record = {}
        self.student = StudentModule("__main__", self.job.file, "", {})

        def finish() -> None:
            self.adopt_streams()
            self.report(record, last=True)

        atexit.register(finish)
        record.update(self.attempt(step))
        self.exit_as_a_script()

    def attempt(self, step: Step) -> Record:
        try:
            record = self.call(step) if step.action == Action.CALL else self.load(step)
        except BaseException as error:
            self.reserve = b""
            record = describe(error)
        if step.action == Action.LOAD:
            self.adopt_streams()
        if step.action != Action.SCRIPT and self.is_diverted():
            record["ending"] = Ending.DIVERTED
        return record

    def call(self, step: Step) -> Record:
        if not (self.job.tracing and self.job.tracing[0]):
            return {"value": plain.encode(self.student.evaluate(step.code))}
        most_events, closed = self.job.tracing
        tracer = Tracer(STUDENT, closed, most_events)
        self.events = tracer.events
        try:
            return {"value": plain.encode(tracer.run(lambda: self.student.evaluate(step.code)))}
        except Exception as error:  # by now, a comprehension's own names are gone from its frame
            return describe(error) | {"variables": small_values(tracer.names_at_the_error)}

    def load(self, step: Step) -> Record:
        try:
            code = compile_part(step.code, step.line, STUDENT)
        except (SyntaxError, RecursionError, MemoryError, ValueError) as error:
            if step.line:  # only the whole file's error ends the session
                raise
            place = (
                {"lines": [error.lineno or 0], "message": error.msg} if isinstance(error, SyntaxError) else {}
            )
            return {**describe(error), **place, "ending": Ending.UNCOMPILED}
        self.student.load(code)
        return {}

    def adopt_streams(self) -> None:
        """A file may wrap stdout anew, or open it again, and leave the flushing to Python's exit."""
        own = [value for value in self.student.scope.values() if type(value) is io.TextIOWrapper]
        self.streams += [stream for stream in (sys.stdout, *own) if stream not in self.streams]

    def is_diverted(self) -> bool:
        stream: Any = sys.stdout
        try:
            if stream is self.stdout:
                return bool(stream.closed)
            return not os.path.sameopenfile(stream.fileno(), self.pipe)
        except AttributeError:
            return stream is None  # an object of the file's own may well pass the text on
        except OSError, ValueError:
            return True

    def stop(self, ending: Ending, lines: list[int]) -> None:
        """End the session, which no `except` in the student's code can prevent."""
        if not self.reporting:
            sys.settrace(None)
            self.report({"ending": ending, "lines": lines})

    def flush(self) -> None:
        streams = self.streams if sys.stdout in self.streams else [sys.stdout, *self.streams]
        for stream in streams:
            try:  # noqa: SIM105 (this runs for every case)
                stream.flush()
            except Exception:  # closed, or not a real stream
                pass

    def take_what_was_noted(self) -> Record:
        notes = self.student.probes.pop("NOTES", None)
        noted = {
            "notes": notes and plain.encode(notes),
            "used_system": self.used_system,
            "stderr": self.tail.take(),
            "events": self.events,
            "writes": self.printers.take(),
        }
        self.used_system = False
        self.events = []
        return {field: value for field, value in noted.items() if value}

    def report(self, record: Record, last: bool = False) -> None:
        self.flush()
        record |= self.take_what_was_noted()
        self.reporting = True
        data = f"{self.job.separator}{json.dumps(record)}\n".encode()
        while data and os.getpid() == self.pid:  # a fork made by the student's code must not report too
            data = data[os.write(self.pipe, data) :]
        if data or last or record.get("ending", Ending.RAISED) not in (Ending.RAISED, Ending.EXITED):
            self.leave()
