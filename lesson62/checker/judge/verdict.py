"""Decide which TODOs hold, so that one mistake costs one TODO."""

from enum import StrEnum
from typing import Any

from lesson62.checker import kit
from lesson62.checker.judge.compare import common_start, same
from lesson62.checker.judge.recording import Recording
from lesson62.checker.run.program import Program, calls, survey_call
from lesson62.checker.run.steps import CASE_SECONDS, NOT_RUN, Observation, StandIn
from lesson62.checker.spec import Case, Todo

Trial = dict[Todo, list[Observation]]  # what each case did


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    NOT_STARTED = "not_started"
    BLOCKED = "blocked"


class Verdict:
    """Runs a file and judges it.

    `seen` is what the file's own functions did on each case. Of a run beside stand-ins, only each TODO's
    first failing case is kept, so that nothing of the reference can leak.
    """

    def __init__(self, program: Program, recording: Recording) -> None:
        self.program = program
        self.recording = recording
        self.exercise = program.exercise
        self.constants: dict[Any, Any] = {}
        self.missing: list[Any] = []
        self.failed_beside_stand_ins: dict[Todo, tuple[Case, Observation]] = {}
        self.fails_only_in_script: Todo | None = None
        self.statuses: dict[Todo, Status] = {}
        self.first_script = NOT_RUN
        # A quick script shares the cases' process. A long one waits until every TODO holds.
        self.seen = self.trial(self.exercise.todos, {}, with_script=self.exercise.seconds <= CASE_SECONDS)
        self.changed = [
            name
            for name, value in recording.constants.items()
            if program.loadable and not same(value, self.constants.get(name), exact=True)
        ]
        if program.loadable:
            self.settle()
        self.script_is_wrong = False
        if all(map(self.passed, self.exercise.todos)) and not (
            self.is_right(self.first_script) or self.changed or program.first_trouble()
        ):
            self.judge_script()

    def passed(self, todo: Todo) -> bool:
        return self.statuses.get(todo) is Status.PASSED

    def holds(self, todo: Todo, seen: list[Observation]) -> bool:
        return all(self.recording.results(todo, seen))

    def trial(self, todos: list[Todo], stand_ins: dict[str, StandIn], with_script: bool = False) -> Trial:
        """Run the TODOs' cases. One that ends the process loses only its TODO and its dependants."""
        found = {todo: [NOT_RUN] * len(self.recording.cases[todo]) for todo in todos}
        while todos:
            survey, batch = self.run_batch(todos, stand_ins, with_script)
            found.update(batch)
            culprit = next((todo for todo in todos if any(one.fatal for one in batch[todo])), None)
            if not culprit or not survey.returned:
                break
            later = todos[todos.index(culprit) + 1 :]
            todos, with_script = (
                [todo for todo in later if culprit not in self.exercise.prerequisites(todo)],
                False,
            )
        return found

    def run_batch(
        self, todos: list[Todo], stand_ins: dict[str, StandIn], with_script: bool
    ) -> tuple[Observation, Trial]:
        """Like a `fresh` case, the script may come last here, but can fail only in a process of its own."""
        steps = calls([survey_call(self.exercise)])
        for todo in todos:
            steps += self.recording.steps(todo)
        if with_script:
            steps.append(self.program.script_step)
        survey, *rest = self.program.run(steps, stand_ins)
        if with_script:
            self.first_script = rest[-1]
        is_sound = isinstance(survey.value, tuple) and list(map(type, survey.value)) == [dict, list]
        if is_sound and not stand_ins:
            self.constants, self.missing = survey.value
        seen = iter(rest)
        return survey, {todo: [next(seen) for _ in self.recording.cases[todo]] for todo in todos}

    def holds_afresh(self, todo: Todo, seen: list[Observation], stand_ins: dict[str, StandIn]) -> bool:
        """Give each failed `fresh` case a process of its own, and keep what it does there."""
        for index, case in enumerate(self.recording.cases[todo]):
            if not self.recording.accepts(case, seen[index]):
                printed = seen[index].printed
                # Wrong text that the script prints too cannot be put down to the cases before it.
                confirmed = printed not in self.recording.transcript and printed in self.first_script.printed
                if (case.fresh and (stand_ins or not confirmed)) or seen[index] is NOT_RUN:
                    seen[index] = self.program.run_alone(case.code, stand_ins)
                if not self.recording.accepts(case, seen[index]):
                    return False
        return True

    def settle(self) -> None:
        trials: dict[tuple[str, ...], Trial] = {(): self.seen}
        failing = [todo for todo in self.exercise.todos if not self.holds(todo, self.seen[todo])]
        self.statuses = {todo: Status.PASSED for todo in self.exercise.todos if todo not in failing}
        for todo in failing:
            faulty = self.faults_beneath(todo)
            if all(map(self.program.outline.is_stub, todo.functions)):
                self.statuses[todo] = Status.NOT_STARTED
            elif faulty and not kit.HAS_SOLUTIONS:
                self.statuses[todo] = Status.BLOCKED
            else:
                stand_ins = self.stand_ins_for(faulty)
                if todo not in trials.get(faulty, {}):  # those that need the same stand-ins share a process
                    alike = [
                        t for t in failing if t not in self.statuses and self.faults_beneath(t) == faulty
                    ]
                    trials[faulty] = self.trial(alike, stand_ins)
                passed = self.holds_with(todo, trials[faulty][todo], stand_ins)
                self.statuses[todo] = Status.PASSED if passed else Status.FAILED

    def faults_beneath(self, todo: Todo) -> tuple[str, ...]:
        """Return the constants and functions, known to be wrong, that a TODO may rely on."""
        needed = self.exercise.prerequisites(todo)
        faulty = [other for other in needed if self.statuses.get(other, Status.PASSED) is not Status.PASSED]
        return (*self.changed, *sorted(function for other in faulty for function in other.functions))

    def stand_ins_for(self, faulty: tuple[str, ...]) -> dict[str, StandIn]:
        from lesson62.checker.judge.stand_ins import extract

        constants = {} if self.recording.is_current else self.recording.constants
        as_they_were = "".join(f"\n{name} = {value!r}" for name, value in constants.items())
        extracts = {name: extract(self.exercise.name, name) for name in faulty}
        return {
            name: StandIn(setup + as_they_were, expression) for name, (setup, expression) in extracts.items()
        }

    def adapted(self, stand_ins: dict[str, StandIn]) -> dict[str, StandIn]:
        """Return the stand-ins with the other valid behaviour that the exercise knows for some."""
        return stand_ins | {
            name: StandIn(stand_ins[name].setup, f"{adapter}({stand_ins[name].expression})")
            for name, adapter in self.exercise.adapters.items()
            if name in stand_ins
        }

    def failed_case(self, todo: Todo) -> tuple[Case, Observation]:
        """Return the first case that cost a failed TODO its point, and what it did."""
        if todo in self.failed_beside_stand_ins:
            return self.failed_beside_stand_ins[todo]
        index = self.recording.results(todo, self.seen[todo]).index(False)
        return self.recording.cases[todo][index], self.seen[todo][index]

    def holds_with(self, todo: Todo, seen: list[Observation], stand_ins: dict[str, StandIn]) -> bool:
        if self.holds_afresh(todo, seen, stand_ins):
            return True
        adapted = self.adapted(stand_ins)
        if adapted != stand_ins and self.holds_afresh(todo, list(seen), adapted):
            return True
        if stand_ins:
            index = self.recording.results(todo, seen).index(False)
            self.failed_beside_stand_ins[todo] = self.recording.cases[todo][index], seen[index]
        return False

    def is_right(self, script: Observation) -> bool:
        return script.printed == self.recording.transcript and script.ended_well

    def judge_script(self) -> None:
        script, transcript = self.program.script, self.recording.transcript
        self.script_is_wrong = not self.is_right(script)
        if not (self.script_is_wrong and script.ended_well):
            return
        offset = common_start(transcript, script.printed)
        for todo in self.exercise.todos:
            own = self.recording.answers[todo.cases[0].code].printed
            start = transcript.find(own) if "\n" in own else -1
            # Past the first line of a TODO's own text, and after some other code has run.
            if start > 0 and own.index("\n") < offset - start < len(own):
                self.fails_only_in_script, self.statuses[todo] = todo, Status.FAILED
