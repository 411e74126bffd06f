"""Run a file's cases in as few processes as will judge each fairly."""

from typing import Any

from lesson62.checker.judge.recording import Recording
from lesson62.checker.run.program import Program, calls, survey_call
from lesson62.checker.run.steps import NOT_RUN, Observation, StandIn
from lesson62.checker.spec import Todo

Seen = dict[Todo, list[Observation]]  # what each case did


class CaseRunner:
    """It keeps what the file's own run showed besides: its constants, missing functions and script."""

    def __init__(self, program: Program, recording: Recording) -> None:
        self.program = program
        self.recording = recording
        self.constants: dict[Any, Any] = {}
        self.missing: list[Any] = []
        self.script = NOT_RUN

    def run(self, todos: list[Todo], stand_ins: dict[str, StandIn], with_script: bool = False) -> Seen:
        """A case that ends the process loses only its TODO and its dependants."""
        found = {todo: [NOT_RUN] * len(self.recording.cases[todo]) for todo in todos}
        while todos:
            survey, batch = self.run_batch(todos, stand_ins, with_script)
            found.update(batch)
            culprit = next((todo for todo in todos if any(one.fatal for one in batch[todo])), None)
            if not culprit or not survey.returned:
                break
            later = todos[todos.index(culprit) + 1 :]
            todos = [todo for todo in later if culprit not in self.program.exercise.prerequisites(todo)]
            with_script = False
        return found

    def run_batch(
        self, todos: list[Todo], stand_ins: dict[str, StandIn], with_script: bool
    ) -> tuple[Observation, Seen]:
        """Like a `fresh` case, the script may come last here, but can fail only in a process of its own."""
        steps = calls([survey_call(self.program.exercise)])
        for todo in todos:
            steps += self.recording.steps(todo)
        if with_script:
            steps.append(self.program.script_step)
        survey, *rest = self.program.run(steps, stand_ins)
        if with_script:
            self.script = rest[-1]
        match survey.value:
            case (dict() as constants, list() as missing) if not stand_ins:
                self.constants = constants
                self.missing = missing
        seen = iter(rest)
        return survey, {todo: [next(seen) for _ in self.recording.cases[todo]] for todo in todos}

    def holds_afresh(self, todo: Todo, seen: list[Observation], stand_ins: dict[str, StandIn]) -> bool:
        """Give each failed `fresh` case a process of its own, and keep what it does there."""
        for index, case in enumerate(self.recording.cases[todo]):
            if not self.recording.accepts(case, seen[index]):
                printed = seen[index].printed
                # Wrong text that the script prints too cannot be put down to the cases before it.
                confirmed = printed not in self.recording.transcript and printed in self.script.printed
                if (case.fresh and (stand_ins or not confirmed)) or seen[index] is NOT_RUN:
                    seen[index] = self.program.run_alone(case.code, stand_ins)
                if not self.recording.accepts(case, seen[index]):
                    return False
        return True
