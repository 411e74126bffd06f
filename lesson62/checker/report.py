"""One check, from a file's bytes to its result: run, judge, then explain."""

# The explanations are half of the checker, and a passing file needs none of them.
__lazy_modules__ = [
    "lesson62.checker.explain.file_faults",
    "lesson62.checker.explain.todo_faults",
    "lesson62.checker.judge.doubt",
]

import re
from typing import NamedTuple

from lesson62.checker.explain.file_faults import file_fault
from lesson62.checker.explain.message import Fault, compose
from lesson62.checker.explain.todo_faults import todo_fault
from lesson62.checker.judge.doubt import doubt_about
from lesson62.checker.judge.recording import Recording
from lesson62.checker.judge.verdict import Status, Verdict, judge
from lesson62.checker.run import submission
from lesson62.checker.run.launch import Launcher
from lesson62.checker.run.program import NewFolder, Program, in_place
from lesson62.checker.spec import Todo


class Report(NamedTuple):
    recording: Recording
    file: str
    statuses: dict[Todo, Status]
    faults: list[Fault]  # the file's own comes first
    verdict: Verdict | None = None
    doubt: str = ""  # why a lost point may be no fault of the student's

    @property
    def program(self) -> Program | None:
        return self.verdict.program if self.verdict else None

    @property
    def fault(self) -> Fault | None:
        return self.faults[0] if self.faults else None

    @property
    def earned(self) -> int:
        return sum(todo.points for todo, status in self.statuses.items() if status is Status.PASSED)

    @property
    def capped(self) -> bool:
        """Every TODO holds, and a fault of the file takes a point."""
        return bool(self.faults) and set(self.statuses.values()) == {Status.PASSED}

    @property
    def score(self) -> int:
        return self.earned - self.capped

    @property
    def transcript_matches(self) -> bool:
        return not self.faults or bool(
            self.program and self.program.script.printed == self.recording.transcript
        )

    @property
    def failing_call(self) -> str:
        return next((fault.call for fault in self.faults if fault.call), "")

    def functions_to_skip(self, call: str) -> list[str]:
        """Return the functions that passed, and that a call does not name.

        Their lines would swamp its trace.
        """
        passed = [todo for todo, status in self.statuses.items() if status is Status.PASSED]
        names = [function.rpartition(".")[2] for todo in passed for function in todo.functions]
        return [name for name in names if not re.search(rf"\b{name}\b", call)]

    def fault_of(self, number: int) -> Fault | None:
        return next((fault for fault in self.faults if fault.todo == number), None)


def check(
    content: bytes,
    file: str,
    recording: Recording,
    launcher: Launcher,
    every_fault: bool = False,
    new_folder: NewFolder = in_place,
) -> Report:
    """Check a file's bytes. `file` is only its name in messages, and `new_folder` is the Program's."""
    exercise = recording.exercise
    blocked = dict.fromkeys(exercise.todos, Status.BLOCKED)
    try:
        program = Program(submission.decode(content), exercise, launcher, new_folder)
    except submission.Unreadable as problem:
        headline, _, advice = str(problem).partition("\n")
        doubt = headline if isinstance(problem, submission.Notebook) else ""
        return Report(
            recording,
            file,
            blocked,
            [compose(0, file, None, headline, [], advice, "unreadable")],
            doubt=doubt,
        )
    verdict = judge(program, recording)
    statuses = blocked | verdict.statuses
    faulty = [todo for todo, status in statuses.items() if status in (Status.FAILED, Status.NOT_STARTED)]
    if not (faulty or verdict.changed or verdict.script_is_wrong or program.first_trouble()):
        return Report(recording, file, statuses, [], verdict)

    of_the_file = file_fault(file, verdict)
    faults = [of_the_file] if of_the_file else []
    for todo in faulty:
        if faults and not every_fault:
            break
        faults.append(todo_fault(file, verdict, todo))
    return Report(recording, file, statuses, faults, verdict, doubt_about(verdict))
