"""Decide which TODOs hold, so that one mistake costs one TODO."""

__lazy_modules__ = ["lesson62.checker.judge.stand_ins"]

from collections.abc import Collection
from enum import StrEnum

from lesson62.checker import kit
from lesson62.checker.judge.cases import CaseRunner, Seen
from lesson62.checker.judge.compare import common_start, same
from lesson62.checker.judge.recording import Recording
from lesson62.checker.judge.stand_ins import adapted, stand_ins_for
from lesson62.checker.run.program import Program
from lesson62.checker.run.steps import CASE_SECONDS, Observation, StandIn
from lesson62.checker.spec import Case, Todo


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    NOT_STARTED = "not_started"
    BLOCKED = "blocked"


class Verdict:
    """What `judge` has found.

    `seen` is what the file's own functions did on each case. Of a run beside stand-ins, only each TODO's
    first failing case is kept, so that nothing of the reference can leak.
    """

    def __init__(self, runner: CaseRunner, seen: Seen) -> None:
        self.program = runner.program
        self.recording = runner.recording
        self.exercise = runner.program.exercise
        self.constants = runner.constants
        self.missing = runner.missing
        self.seen = seen
        self.changed: list[str] = []  # constants
        self.statuses: dict[Todo, Status] = {}
        self.failed_beside_stand_ins: dict[Todo, tuple[Case, Observation]] = {}
        self.script_is_wrong = False
        self.fails_only_in_script: Todo | None = None

    def passed(self, todo: Todo) -> bool:
        return self.statuses.get(todo) is Status.PASSED

    def faults_beneath(self, todo: Todo) -> tuple[str, ...]:
        """Return the constants and functions, known to be wrong, that a TODO may rely on."""
        needed = self.exercise.prerequisites(todo)
        faulty = [other for other in needed if self.statuses.get(other, Status.PASSED) is not Status.PASSED]
        return (*self.changed, *sorted(function for other in faulty for function in other.functions))

    def failed_case(self, todo: Todo) -> tuple[Case, Observation]:
        """Return the first case that cost a failed TODO its point, and what it did."""
        if todo in self.failed_beside_stand_ins:
            return self.failed_beside_stand_ins[todo]
        return self.recording.first_failed(todo, self.seen[todo])


def judge(program: Program, recording: Recording, given_up: Collection[Todo] = ()) -> Verdict:
    """The TODOs that are `given_up` count as failed, without being run."""
    exercise, runner = program.exercise, CaseRunner(program, recording)
    todos = [todo for todo in exercise.todos if todo not in given_up]
    # A quick script shares the cases' process. A long one waits until every TODO holds.
    with_script = exercise.seconds <= CASE_SECONDS and not given_up
    verdict = Verdict(runner, runner.run(todos, {}, with_script))
    verdict.statuses = dict.fromkeys(given_up, Status.FAILED)
    if not program.loadable:
        return verdict
    for name, value in recording.constants.items():
        if not same(value, verdict.constants.get(name), exact=True):
            verdict.changed.append(name)
    _judge_todos(verdict, runner)
    is_sound = all(map(verdict.passed, exercise.todos)) and not (verdict.changed or program.first_trouble())
    if is_sound and not _is_right(runner.script, recording):
        _judge_script(verdict)
    return verdict


def _judge_todos(verdict: Verdict, runner: CaseRunner) -> None:
    failing = []
    for todo, seen in verdict.seen.items():
        if verdict.recording.holds(todo, seen):
            verdict.statuses[todo] = Status.PASSED
        else:
            failing.append(todo)
    runs: dict[tuple[str, ...], Seen] = {(): verdict.seen}  # by what is stood in for
    for number, todo in enumerate(failing):
        faulty = verdict.faults_beneath(todo)
        if all(map(verdict.program.outline.is_stub, todo.functions)):
            verdict.statuses[todo] = Status.NOT_STARTED
        elif faulty and not kit.HAS_SOLUTIONS:
            verdict.statuses[todo] = Status.BLOCKED
        else:
            stand_ins = stand_ins_for(faulty, verdict.recording)
            if todo not in runs.get(faulty, {}):  # those that need the same stand-ins share a process
                alike = [later for later in failing[number:] if verdict.faults_beneath(later) == faulty]
                runs[faulty] = runner.run(alike, stand_ins)
            verdict.statuses[todo] = _status_beside(stand_ins, verdict, runner, todo, runs[faulty][todo])


def _status_beside(
    stand_ins: dict[str, StandIn], verdict: Verdict, runner: CaseRunner, todo: Todo, seen: list[Observation]
) -> Status:
    if runner.holds_afresh(todo, seen, stand_ins):
        return Status.PASSED
    others = adapted(stand_ins, verdict.exercise)
    if others != stand_ins and runner.holds_afresh(todo, list(seen), others):
        return Status.PASSED
    if stand_ins:
        verdict.failed_beside_stand_ins[todo] = verdict.recording.first_failed(todo, seen)
    return Status.FAILED


def _is_right(script: Observation, recording: Recording) -> bool:
    return script.printed == recording.transcript and script.ended_well


def _judge_script(verdict: Verdict) -> None:
    recording, places = verdict.recording, _places_in_the_transcript(verdict.recording)
    if verdict.program.is_a_trial and not places:  # only the TODOs count there, and it can spoil none
        return
    script = verdict.program.script
    verdict.script_is_wrong = not _is_right(script, recording)
    if not (verdict.script_is_wrong and script.ended_well):
        return
    offset = common_start(recording.transcript, script.printed)
    for todo, place in places.items():
        if offset in place:
            verdict.fails_only_in_script = todo
            verdict.statuses[todo] = Status.FAILED


def _places_in_the_transcript(recording: Recording) -> dict[Todo, range]:
    """Return where each TODO's own text lies, past its first line, if some other code prints before it."""
    places = {}
    for todo in recording.exercise.todos:
        own = recording.answers[todo.cases[0].code].printed
        if "\n" in own and (start := recording.transcript.find(own)) > 0:
            places[todo] = range(start + own.index("\n") + 1, start + len(own))
    return places
