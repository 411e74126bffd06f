"""The right answers, as `make golden` recorded them, and how an observation is held to them."""

from __future__ import annotations

from functools import cached_property

from lesson62.checker import kit
from lesson62.checker.observe import Observation
from lesson62.checker.spec import Case, Exercise, Todo

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FORMAT = 1
TOLERANCE = 1e-12


def is_number(value: object) -> bool:
    return isinstance(value, float) or (isinstance(value, int) and abs(value) < 10**18)


def same(expected: Any, actual: Any, exact: bool = False) -> bool:
    """Compare plain data. Numbers may differ by rounding, and a dict may have more keys."""
    if expected == actual:
        return True
    if is_number(expected) and is_number(actual):
        return not exact and bool(abs(expected - actual) <= TOLERANCE * max(1, abs(expected)))
    if isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        return all(same(want, got, exact) for want, got in zip(expected, actual))
    if isinstance(expected, dict) and isinstance(actual, dict):
        return all(key in actual and same(want, actual[key], exact) for key, want in expected.items())
    return False


class Answer:
    """How one function behaved on one case."""

    def __init__(self, value: Any, printed: str, error: str) -> None:
        self.value = value
        self.printed = printed
        self.error = error

    def matches(self, seen: Observation, case: Case) -> bool:
        if (seen.error, seen.printed) != (self.error, self.printed):
            return False
        if not self.printed:
            return not seen.diverted and same(self.value, seen.value, case.exact)
        return self.value is None or same(self.value, seen.value, case.exact)


def read_json(name: str, file: str) -> Any:
    import json

    path = kit.spec_file(name, file)
    try:
        content = json.loads(kit.read(path))
        if content["format"] == FORMAT:
            return content
    except (ValueError, LookupError, TypeError):
        pass
    raise kit.damaged(path, "is damaged, or comes from another version of the kit")


class Recording:
    def __init__(self, exercise: Exercise) -> None:
        self.name = exercise.name
        content = read_json(exercise.name, "answers.json")
        try:
            self.transcript: str = "".join(content["transcript"])
            self.constants: dict[str, Any] = {name: content["constants"][name] for name in exercise.constants}
            self.answers = {
                todo: [Answer(*content["cases"][case.code]) for case in todo.cases] for todo in exercise.todos
            }
        except (LookupError, TypeError):
            file = kit.spec_file(exercise.name, "answers.json")
            raise kit.damaged(file, "does not match the exercise's cases") from None
        self.verify_golden_file()

    def verify_golden_file(self) -> None:
        file = kit.golden_file(self.name)
        golden = kit.read(file)
        if golden == self.transcript.encode():
            return
        if golden.startswith(b"\xef\xbb\xbf"):
            raise kit.damaged(file, "was saved with a byte order mark (BOM)")
        if b"\r" in golden:
            raise kit.damaged(file, "was saved with Windows line ends (CRLF)")
        raise kit.damaged(file, "has been changed since it was recorded")

    def results(self, todo: Todo, seen: list[Observation]) -> list[bool]:
        """Return whether each of the TODO's cases passed."""
        return matching(todo, self.answers[todo], seen)

    @cached_property
    def mistakes(self) -> Any:
        return read_json(self.name, "mistakes.json").get("todos", {})

    def misconception(self, todo: Todo, seen: list[Observation]) -> str:
        """Return the explanation of the known mistake that behaves like this on every case."""
        for mistake in self.mistakes.get(todo.name, []):
            if all(matching(todo, [Answer(*answer) for answer in mistake["answers"]], seen)):
                return str(mistake["explanation"])
        return ""


def matching(todo: Todo, answers: list[Answer], seen: list[Observation]) -> list[bool]:
    results = [answer.matches(got, case) for answer, got, case in zip(answers, seen, todo.cases)]
    return results + [False] * (len(todo.cases) - len(results))
