"""The right answers, as `make golden` recorded them."""

from __future__ import annotations

import json
import re
from functools import cached_property
from typing import Any, NamedTuple

from lesson62.checker import kit
from lesson62.checker.judge.compare import matches
from lesson62.checker.run import plain
from lesson62.checker.run.steps import Action, Ending, Observation, Step
from lesson62.checker.spec import Case, Exercise, Todo

FORMAT = 2


class Mistake(NamedTuple):
    """A known wrong version of a function, and how it answers its TODO's cases."""

    function: str
    explanation: str
    answers: list[Observation]


def stored(seen: Observation) -> list[object]:
    return [
        plain.encode(seen.value),
        seen.printed,
        seen.error,
        *([plain.encode(seen.notes)] if seen.notes else []),
    ]


def restored(entry: list[Any]) -> Observation:
    value, printed, error, *notes = entry
    ending, errors = (Ending.RAISED, [error]) if error else (Ending.RETURNED, [])
    return Observation(
        ending, plain.decode(value), printed, errors, notes=plain.decode(notes[0]) if notes else None
    )


def _from_format_1(value: Any) -> Any:
    """Format 1 stored dicts as they are, and only the type of any other object."""
    if isinstance(value, dict) and "<object>" in value:
        return {"object": [value["<object>"], None]}
    if isinstance(value, dict):
        return {"dict": [[key, _from_format_1(item)] for key, item in value.items()]}
    return list(map(_from_format_1, value)) if isinstance(value, list) else value


def read_json(name: str, file: str) -> dict[str, Any]:
    """Return a file of a recording, with its values in the current format."""
    path = kit.spec_file(name, file)
    try:
        content = dict(json.loads(kit.read(path)))
        if content["format"] == 1:
            for table in content.keys() & {"cases", "constants"}:
                content[table] = {key: _from_format_1(value) for key, value in content[table].items()}
            for mistake in (mistake for known in content.get("todos", {}).values() for mistake in known):
                mistake["answers"] = _from_format_1(mistake["answers"])
        if content["format"] in (1, FORMAT):
            return content
    except (ValueError, LookupError, TypeError, AttributeError):
        pass
    raise kit.damaged(path, "is damaged, or comes from a newer version of the kit")


def decoded(constants: dict[str, Any]) -> dict[str, Any]:
    return {name: plain.decode(value) for name, value in constants.items()}


class Recording:
    def __init__(self, exercise: Exercise, content: dict[str, Any]) -> None:
        self.exercise = exercise
        self.format: int = content["format"]
        self.transcript: str = "".join(content["transcript"])
        self.constants = decoded({name: content["constants"][name] for name in exercise.constants})
        self.earlier = {version: decoded(old) for version, old in content.get("earlier", {}).items()}
        self.answers = {code: restored(entry) for code, entry in content["cases"].items()}
        self.cases = {todo: list(todo.cases) for todo in exercise.todos}  # the grader adds its own
        self.outdated = {
            todo for todo in exercise.todos if any(c.code not in self.answers for c in todo.cases)
        }

    @classmethod
    def load(cls, exercise: Exercise) -> Recording:
        file = kit.spec_file(exercise.name, "answers.json")
        try:
            recording = cls(exercise, read_json(exercise.name, "answers.json"))
            # An older recording lacks the cases that came later. The reference answers those.
            if recording.outdated and not kit.HAS_SOLUTIONS:
                raise LookupError
        except (LookupError, TypeError, ValueError, AttributeError):
            raise kit.damaged(file, "does not match the exercise's cases") from None
        recording.verify_golden_file()
        return recording

    def verify_golden_file(self) -> None:
        file = kit.golden_file(self.exercise.name)
        golden = kit.read(file)
        if golden == self.transcript.encode():
            return
        if golden.startswith(b"\xef\xbb\xbf"):
            raise kit.damaged(file, "was saved with a byte order mark (BOM)")
        if b"\r" in golden:
            raise kit.damaged(file, "was saved with Windows line ends (CRLF)")
        raise kit.damaged(file, "has been changed since it was recorded")

    @cached_property
    def version(self) -> str:
        """Name this state of the lesson, by nothing that a handout lacks."""
        from binascii import crc32

        constants = json.dumps(plain.encode(self.constants)).replace('{"tuple": ', "").replace("}", "")
        return f"{crc32((self.transcript + constants).encode()):08x}"

    def steps(self, todo: Todo) -> list[Step]:
        """The first case is no secret, so a child may know what it should print."""
        first, *rest = self.cases[todo]
        expected = self.answers[first.code].printed if first in todo.cases else ""
        return [
            Step(Action.CALL, first.code, expected=expected),
            *(Step(Action.CALL, case.code) for case in rest),
        ]

    def results(self, todo: Todo, seen: list[Observation]) -> list[bool]:
        """Return whether each of the TODO's cases passed."""
        return [self.accepts(case, got) for case, got in zip(self.cases[todo], seen)]

    def accepts(self, case: Case, seen: Observation) -> bool:
        return matches(self.answers[case.code], seen, case)

    @cached_property
    def for_explaining(self) -> dict[str, Any]:
        return read_json(self.exercise.name, "mistakes.json")

    def spare_answers(self, todo: Todo) -> dict[Case, Observation]:
        """Return more cases, on which an edit is tried. No file is ever judged by them."""
        spare = self.for_explaining.get("spare", {}).get(todo.name, []) if todo not in self.outdated else []
        return {Case(entry["code"]): restored(entry["answer"]) for entry in spare}

    @cached_property
    def mistakes(self) -> dict[Todo, list[Mistake]]:
        known = self.for_explaining.get("todos", {})
        return {
            todo: [
                Mistake(
                    entry.get("function", ""), entry["explanation"], list(map(restored, entry["answers"]))
                )
                for entry in known.get(todo.name, [])
                if todo not in self.outdated and len(entry["answers"]) == len(todo.cases)
            ]
            for todo in self.exercise.todos
        }

    @cached_property
    def facts(self) -> dict[str, str]:
        module = kit.load_part(self.exercise.name, "facts")
        return dict(module.facts(self)) if module else {}

    def filled(self, text: str) -> str:
        """Put the lesson's facts in place of each ${name} in a hint, a piece of advice or a skeleton."""
        return re.sub(r"\$\{(\w+)\}", lambda place: self.facts.get(place[1], place[0]), text)
