"""The result of a check."""

from __future__ import annotations

from lesson62.checker.spec import Exercise, Todo

PASSED, FAILED, NOT_STARTED, BLOCKED = "passed", "failed", "not_started", "blocked"


class Fault:
    """The first thing to work on. TODO 0 is the file as a whole.

    cause  one line that is the same for every student who made this mistake
    """

    def __init__(self, todo: int, line: int | None, message: str, cause: str) -> None:
        self.todo = todo
        self.line = line
        self.message = message
        self.cause = cause


class Report:
    def __init__(
        self,
        exercise: Exercise,
        file: str,
        statuses: dict[Todo, str],
        fault: Fault | None,
        transcript_matches: bool = False,
    ) -> None:
        self.exercise = exercise
        self.file = file
        self.statuses = {todo: statuses.get(todo, BLOCKED) for todo in exercise.todos}
        self.fault = fault
        self.transcript_matches = transcript_matches
        self.passed = fault is None
        self.max_score = len(exercise.todos)
        done = list(statuses.values()).count(PASSED)
        self.score = done if self.passed else min(done, self.max_score - 1)

    def as_json(self) -> dict[str, object]:
        fault = self.fault
        return {
            "exercise": self.exercise.name,
            "passed": self.passed,
            "score": self.score,
            "max_score": self.max_score,
            "transcript_matches": self.transcript_matches,
            "todos": [
                {"number": number, "name": todo.name, "status": status}
                for number, (todo, status) in enumerate(self.statuses.items(), 1)
            ],
            "fault": fault and {"todo": fault.todo, "line": fault.line, "message": fault.message},
        }
