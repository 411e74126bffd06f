"""Decide which TODOs hold, so that one mistake costs one TODO.

A passing file needs no syntax tree, stand-in or diagnosis, so those are imported late.
"""

from __future__ import annotations

from functools import cached_property

from lesson62.checker import kit, submission
from lesson62.checker.message import compose
from lesson62.checker.observe import Findings, Observer
from lesson62.checker.process import Launcher
from lesson62.checker.recording import Recording, same
from lesson62.checker.report import BLOCKED, FAILED, NOT_STARTED, PASSED, Report
from lesson62.checker.spec import Exercise, Todo


class Judge:
    def __init__(self, exercise: Exercise, launcher: Launcher) -> None:
        self.exercise = exercise
        self.launcher = launcher

    @cached_property
    def recording(self) -> Recording:
        return Recording(self.exercise)

    def check(self, content: bytes, file: str) -> Report:
        """Check a file's bytes. `file` is only its name in messages."""
        with Observer(content, self.exercise, self.launcher) as observer:
            fits = len(content) <= submission.SIZE_LIMIT
            found = observer.todos(self.exercise.todos, script=True) if fits else Findings()
            try:
                return self.weigh(found, observer, submission.decode(content), file)
            except submission.Unreadable as problem:
                headline, _, advice = str(problem).partition("\n")
                return Report(self.exercise, file, {}, compose(0, file, None, headline, [], advice))

    def weigh(self, found: Findings, observer: Observer, source: str, file: str) -> Report:
        exercise = self.exercise
        holding = self.holding(found)
        changed = [
            name
            for name, value in self.recording.constants.items()
            if not same(value, found.constants.get(name), exact=True)
        ]
        matches = found.script.printed == self.recording.transcript
        # An exit on the last line, after main(), also runs when the file is imported.
        loads = not found.load.error or (found.load.clean_exit and not found.load.fatal and not found.missing)
        script_ends = not found.script.error or found.script.clean_exit
        file_is_sound = loads and script_ends and matches and not changed and not found.load.printed
        if file_is_sound and len(holding) == len(exercise.todos):
            return Report(exercise, file, dict.fromkeys(holding, PASSED), None, matches)

        from lesson62.checker.diagnose import Diagnosis

        diagnosis = Diagnosis(exercise, self.recording, file, source, found, observer)
        if not loads:
            return Report(exercise, file, {}, diagnosis.failed_load(), matches)
        statuses = dict.fromkeys(holding, PASSED)
        for todo in set(exercise.todos) - holding:
            if all(map(diagnosis.outline.is_stub, todo.functions)):
                statuses[todo] = NOT_STARTED
        fault = diagnosis.first_fault(statuses, changed)  # before any stand-in, so it cannot leak one
        self.settle(statuses, changed, observer)
        if fault.todo and len(holding) == len(exercise.todos):  # it fails only in the whole script
            statuses[exercise.todos[fault.todo - 1]] = FAILED
        return Report(exercise, file, statuses, fault, matches)

    def holding(self, found: Findings) -> set[Todo]:
        return {todo for todo, seen in found.cases.items() if all(self.recording.results(todo, seen))}

    def settle(self, statuses: dict[Todo, str], constants: list[str], observer: Observer) -> None:
        """Give each remaining TODO a status, trying it again where the fault may be another's."""
        prerequisites = self.exercise.prerequisites
        tried: dict[Todo, list[str]] = {}  # the stand-ins with which each TODO has failed
        while unsettled := [todo for todo in self.exercise.todos if todo not in statuses]:
            todo = unsettled[0]
            names = constants + self.faulty_functions(prerequisites(todo), statuses)
            if names == tried.get(todo, []):
                statuses[todo] = FAILED
            elif not kit.HAS_SOLUTIONS:
                statuses[todo] = BLOCKED
            else:
                # Those that need the same stand-ins share the child.
                batch = [
                    other
                    for other in unsettled
                    if constants + self.faulty_functions(prerequisites(other), statuses) == names
                ]
                tried.update(dict.fromkeys(batch, names))
                statuses.update(dict.fromkeys(self.holding_with(names, batch, observer), PASSED))

    def faulty_functions(self, todos: set[Todo], statuses: dict[Todo, str]) -> list[str]:
        faulty = [todo for todo in todos if statuses.get(todo, PASSED) != PASSED]
        return sorted(function for todo in faulty for function in todo.functions)

    def holding_with(self, names: list[str], todos: list[Todo], observer: Observer) -> set[Todo]:
        """Try the TODOs with parts of the reference. Only pass or fail leaves this method."""
        from lesson62.checker.stand_ins import extract

        stand_ins = {name: extract(self.exercise.name, name) for name in names}
        holding = self.holding(observer.todos(todos, stand_ins))
        adapted = {
            name: (code, f"{self.exercise.adapters[name]}({expression})")
            for name, (code, expression) in stand_ins.items()
            if name in self.exercise.adapters
        }
        if adapted:
            failing = [todo for todo in todos if todo not in holding]
            holding |= self.holding(observer.todos(failing, {**stand_ins, **adapted}))
        return holding
