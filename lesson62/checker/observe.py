"""Plan the steps for a child, and turn its records into observations."""

from __future__ import annotations

import os
import time
from functools import cache
from importlib.machinery import SourceFileLoader

from lesson62.checker import kit
from lesson62.checker.child import OUTPUT_LIMIT, WAIT_FACTOR
from lesson62.checker.process import Child, Launcher, Lost
from lesson62.checker.spec import Case, Exercise, Todo

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from types import CodeType
    from typing import Any

    from lesson62.checker.child import StandIns

Step = tuple[str, object]  # a method of the child's Session, and its argument

START_SECONDS = 30
CASE_SECONDS = 1
RUN_SECONDS = 20  # clock time for all of a child's steps, on top of the longest step's
LOAD: Step = ("load", {})
SCRIPT: Step = ("script", None)


class Observation:
    """What one step did.

    error   an exception's type; or, where the child ended, a reason in angle brackets
    lines   the student's lines that led to the error, outermost first
    """

    def __init__(self, printed: bytes = b"", error: str = "") -> None:
        self.printed = printed.decode("utf-8", "surrogateescape")
        self.value: Any = None
        self.error = error
        self.message = ""
        self.lines: list[int] = []
        self.seconds: float = CASE_SECONDS  # the time limit that applied
        self.diverted = False  # sys.stdout was closed or replaced

    @property
    def fatal(self) -> bool:
        return self.error.startswith("<")

    @property
    def ended_well(self) -> bool:
        """It ran to its end, or exited with status 0."""
        return not self.error or (self.error in ("SystemExit", "<died>") and not self.message)


def parse(printed: bytes, record: bytes) -> Observation:
    """Read one record. The student's code shares the child, so it could hold anything."""
    import json  # late, so that it loads while the child is at work

    seen = Observation(printed[:OUTPUT_LIMIT])
    try:
        seen.value, error, seen.diverted = json.loads(record.decode("utf-8", "surrogatepass"))
        if error:
            seen.error, seen.message, seen.lines = error
            if not (type(seen.error) is type(seen.message) is str and _are_lines(seen.lines)):
                raise TypeError
    except (ValueError, TypeError, RecursionError):
        return Observation(printed[:OUTPUT_LIMIT], "<garbled>")
    if len(printed) > OUTPUT_LIMIT and not seen.fatal:
        return Observation(printed[:OUTPUT_LIMIT], "<flood>")
    return seen


def _are_lines(value: object) -> bool:
    return type(value) is list and all(type(line) is int and 0 <= line < 10**6 for line in value)


def _receive(child: Child, deadline: float) -> Observation:
    try:
        return parse(*child.receive(deadline))
    except Lost as reason:
        seen = Observation(child.unread[:OUTPUT_LIMIT], str(reason))
        if seen.error == "<died>" and (status := child.stop()) != 0:
            seen.message = f"status {status}"
        return seen


def _is_ready(child: Child, seconds: float) -> bool:
    try:
        return child.receive(time.monotonic() + seconds) == (b"", b"ready")
    except Lost:
        return False


@cache
def bytecode(file: str) -> CodeType | None:
    return SourceFileLoader("child", kit.locate(file)).get_code("child")


class Observer:
    """Runs one student file. Starting Python is most of the cost, so a sound child is used again."""

    def __init__(self, source: str | bytes, exercise: Exercise, launcher: Launcher) -> None:
        self.source = source
        self.exercise = exercise
        self.launcher = launcher
        self.child: Child | None = None

    def __enter__(self) -> Observer:
        return self

    def __exit__(self, *_: object) -> None:
        self.dismiss()

    def dismiss(self) -> None:
        if self.child:
            self.launcher.finish(self.child)
        self.child = None

    def run(self, steps: Sequence[Step], case_seconds: float = CASE_SECONDS) -> list[Observation]:
        """Observe each step, up to the first that ends the child."""
        limits = [self.exercise.seconds if step is SCRIPT else case_seconds for step in steps]
        child = self.order(list(zip(steps, limits)))
        deadline = time.monotonic() + RUN_SECONDS + max(limits) * WAIT_FACTOR
        seen = []
        for seconds in limits:
            # The child times itself; this deadline is for code that defeats its timers.
            seen.append(_receive(child, min(deadline, time.monotonic() + seconds * WAIT_FACTOR + 0.5)))
            seen[-1].seconds = seconds
            if seen[-1].fatal:
                self.dismiss()
                break
        return seen

    def order(self, steps: list[tuple[Step, float]]) -> Child:
        """Send the steps to the child, or to a new one if it is not ready for more."""
        if self.child and _is_ready(self.child, CASE_SECONDS):
            self.child.send(steps)
            return self.child
        self.dismiss()
        child = self.child = self.launcher.start()
        name = self.exercise.name
        job = {
            "source": self.source,
            "file": os.path.join(self.launcher.root, kit.student_file(name)),
            "probes": bytecode(kit.spec_file(name, "probes.py")) if kit.has_part(name, "probes") else "",
            "steps": steps,
            "mark": child.mark,
            "cwd": self.launcher.cwd,
            "devnull": os.devnull,
            "user": self.launcher.user(),
            "confined": self.launcher.confined,
        }
        child.send((bytecode("lesson62/checker/child.py"), job))
        if not _is_ready(child, START_SECONDS):
            raise kit.KitError("Python could not be started to run the file.")
        return child

    def script(self) -> Observation:
        return self.run([SCRIPT])[0]

    def evaluate(self, code: str) -> Observation:
        return self.run([LOAD, case_step(code)], self.exercise.seconds)[-1]

    def printers(self, steps: list[Step], offset: int) -> list[int]:
        """Return the lines, outermost first, that print the last step's character at an offset.

        It takes a second run, because tracing every write would slow down every correct file.
        """
        seen = self.run([("locate", (steps, offset))], self.exercise.seconds)[0]
        return list(seen.value) if _are_lines(seen.value) else seen.lines

    def todos(self, todos: list[Todo], stand_ins: StandIns | None = None, script: bool = False) -> Findings:
        """Run the TODOs' cases. One that ends the child loses only its TODO and its dependants."""
        found = Findings()
        survey = ("survey", (self.exercise.constants, self.exercise.functions))
        while todos:
            plan: list[tuple[Todo | None, Step]] = [(None, ("load", stand_ins or {})), (None, survey)]
            plan += [(todo, step) for todo in todos for step in case_steps(todo.cases, stand_ins or {})]
            plan += [(None, SCRIPT)] * script
            seen = self.run([step for _, step in plan])
            found.load = seen[0]
            if len(seen) > 1:
                found.take_survey(seen[1].value)
            for (todo, step), observation in zip(plan, seen):
                if todo and (step[0] == "case" or observation.fatal):
                    found.cases.setdefault(todo, []).append(observation)
                elif step is SCRIPT:
                    found.script = observation
            culprit = plan[len(seen) - 1][0]
            if not culprit or not seen[-1].fatal:
                break
            later = todos[todos.index(culprit) + 1 :]
            todos = [todo for todo in later if culprit not in self.exercise.prerequisites(todo)]
            script = False  # it would only meet the same end, and take as long again
        return found


@cache
def case_step(code: str) -> Step:
    parts = zip(code.rpartition("; ")[::2], ("exec", "eval"))
    return "case", [compile(part, "<case>", mode) for part, mode in parts if part]


def case_steps(cases: list[Case], stand_ins: StandIns) -> list[Step]:
    steps: list[Step] = []
    for case in cases:
        steps += [("load", stand_ins)] * case.fresh + [case_step(case.code)]
    return steps


class Findings:
    """Everything that was observed of one file. What is missing counts as a failure."""

    def __init__(self) -> None:
        self.load = self.script = Observation(error="<skipped>")
        self.cases: dict[Todo, list[Observation]] = {}
        self.constants: dict[str, object] = {}
        self.missing: list[object] = []
        self.replaces_stdout = False

    @property
    def loads(self) -> bool:
        if self.load.error != "SystemExit":
            return not self.load.error
        # An exit on the last line also runs on import. It is allowed if main() comes first.
        ends_before_main = self.script.error == "SystemExit" and not self.script.printed
        return self.load.ended_well and not self.missing and not ends_before_main

    def take_survey(self, value: object) -> None:
        if isinstance(value, list) and list(map(type, value)) == [dict, list, bool]:
            self.constants, self.missing, self.replaces_stdout = value
