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
        exercise, recording = self.exercise, self.recording
        statuses = dict.fromkeys(self.holding(found), PASSED)
        failing = [todo for todo in exercise.todos if todo not in statuses]
        changed = [
            name
            for name, value in recording.constants.items()
            if not same(value, found.constants.get(name), exact=True)
        ]
        matches = found.script.printed == recording.transcript
        runs = found.loads and found.script.ended_well
        if runs and matches and not (failing or changed or found.load.printed):
            return Report(exercise, file, statuses, None, matches)

        from lesson62.checker import file_faults, todo_faults
        from lesson62.checker.scene import Scene

        scene = Scene(file, source, found, recording, observer)
        if not found.loads:
            return Report(exercise, file, {}, file_faults.failed_load(scene), matches)
        # The fault is explained before any stand-in is sent, so it cannot leak one.
        fault = file_faults.faulty_top_level(scene, changed) or (
            todo_faults.faulty_todo(scene, failing[0]) if failing else file_faults.faulty_script(scene)
        )
        statuses.update(
            {todo: NOT_STARTED for todo in failing if all(map(scene.outline.is_stub, todo.functions))}
        )
        self.settle(statuses, changed, observer)
        if fault.todo and not failing:  # it fails only in the whole script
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
