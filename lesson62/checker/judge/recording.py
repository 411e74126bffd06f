"""The right answers, as `make golden` recorded them."""

__lazy_modules__ = ["binascii", "copy"]

import copy
import json
import re
from binascii import crc32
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
    except ValueError, LookupError, TypeError, AttributeError:
        pass
    raise kit.damaged(path, "is damaged, or comes from a newer version of the kit")


def earlier_versions(name: str) -> dict[str, Any]:
    is_recorded = kit.exists(kit.spec_file(name, "earlier.json"))
    return dict(read_json(name, "earlier.json")["versions"]) if is_recorded else {}


def decoded(constants: dict[str, Any]) -> dict[str, Any]:
    return {name: plain.decode(value) for name, value in constants.items()}


def _checksum(text: str) -> str:
    return f"{crc32(text.encode()):08x}"


def text_version_of(content: dict[str, Any]) -> str:
    """Name the transcript and the constants, which are all that a page's figures depend on."""
    constants = (
        json.dumps(plain.encode(decoded(content["constants"]))).replace('{"tuple": ', "").replace("}", "")
    )
    return _checksum("".join(content["transcript"]) + constants)


class Recording:
    def __init__(self, exercise: Exercise, content: dict[str, Any]) -> None:
        self.exercise = exercise
        exercise.add_needs(content.get("needs", {}))
        self.format: int = content["format"]
        self.transcript: str = "".join(content["transcript"])
        self.constants = decoded({name: content["constants"][name] for name in exercise.constants})
        self.content = content
        self.answers = {code: restored(entry) for code, entry in content["cases"].items()}
        self.cases = {todo: list(todo.cases) for todo in exercise.todos}  # the grader adds its own
        self.waived: set[Case] = set()  # those that an earlier version did not have
        self.is_current = True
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
        except LookupError, TypeError, ValueError, AttributeError:
            raise kit.damaged(file, "does not match the exercise's cases") from None
        recording.verify_golden_file()
        recording.verify_data()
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

    def verify_data(self, when: str = "since it was recorded") -> None:
        """A program can save over its data, and the given code would then take the blame."""
        for file, recorded in kit.data_copies(self.exercise).items():
            if kit.exists(recorded) and kit.read(file).splitlines() != kit.read(recorded).splitlines():
                advice = "If your code opens that file for writing, change that first."
                raise kit.damaged(file, f"has been changed {when}", advice)

    @cached_property
    def version(self) -> str:
        """Name everything that a grade depends on.

        A recording from before that was known has only its text's.
        """
        if "version" not in self.content:
            return text_version_of(self.content)
        todos = [
            [todo.name, todo.points, todo.needs, [self.as_judged(case) for case in todo.cases]]
            for todo in self.exercise.todos
        ]
        # Systems differ in the last bit of exp() and its kin.
        rounded = json.loads(json.dumps(todos), parse_float=lambda number: round(float(number), 9) + 0.0)
        return _checksum(
            repr([text_version_of(self.content), self.exercise.seconds, self.content.get("drawn"), rounded])
        )

    def as_judged(self, case: Case) -> list[object]:
        return [case.code, case.exact, case.raises, case.typed, self.content["cases"].get(case.code, [])[:3]]

    @cached_property
    def earlier(self) -> dict[str, Recording]:
        """Return the versions that `make golden` has replaced, the newest first."""
        versions = earlier_versions(self.exercise.name)
        return {version: self.as_it_was(version, versions[version]) for version in reversed(versions)}

    def as_it_was(self, version: str, content: dict[str, Any]) -> Recording:
        old = copy.copy(self)
        old.is_current, old.version, old.earlier = False, version, {}
        old.content = content
        old.transcript = "".join(content["transcript"])
        old.constants = decoded(
            {name: value for name, value in content["constants"].items() if name in self.constants}
        )
        old.answers = self.answers | {code: restored(entry) for code, entry in content["cases"].items()}
        old.waived = {case for todo in self.cases for case in todo.cases if case.code not in content["cases"]}
        old.cases = {
            todo: cases if self.agrees_with(old, todo) else todo.cases for todo, cases in self.cases.items()
        }
        return old

    def agrees_with(self, old: Recording, todo: Todo) -> bool:
        """Only then does today's reference know what the old version's unseen calls must give."""
        same_answers = all(self.accepts(case, old.answers[case.code]) for case in todo.cases)
        return same_answers and old.constants == self.constants and old.waived.isdisjoint(todo.cases)

    @property
    def earlier_constants(self) -> dict[str, dict[str, Any]]:
        """Format 2 at first kept only these of an earlier version."""
        alone = {version: decoded(old) for version, old in self.content.get("earlier", {}).items()}
        return alone | {version: old.constants for version, old in self.earlier.items()}

    def steps(self, todo: Todo) -> list[Step]:
        """The first case is no secret, so a child may know what it should print."""
        first, *rest = self.cases[todo]
        expected = self.answers[first.code].printed if first in todo.cases else ""
        return [
            Step(Action.CALL, first.code, expected=expected),
            *(Step(Action.CALL, case.code) for case in rest),
        ]

    def holds(self, todo: Todo, seen: list[Observation]) -> bool:
        return all(map(self.accepts, self.cases[todo], seen))

    def first_failed(self, todo: Todo, seen: list[Observation]) -> tuple[Case, Observation]:
        return next((case, got) for case, got in zip(self.cases[todo], seen) if not self.accepts(case, got))

    def accepts(self, case: Case, seen: Observation) -> bool:
        return matches(self.answers[case.code], seen, case) or case in self.waived

    @cached_property
    def for_explaining(self) -> dict[str, Any]:
        return read_json(self.exercise.name, "mistakes.json")

    def spare_answers(self, todo: Todo) -> dict[Case, Observation]:
        """Return more cases, on which an edit is tried. No file is ever judged by them."""
        spare = self.for_explaining.get("spare", {}).get(todo.name, []) if todo not in self.outdated else []
        return {Case(entry["code"]): restored(entry["answer"]) for entry in spare}

    def with_more_cases(self, todo: Todo, answers: dict[Case, Observation]) -> Recording:
        wider = copy.copy(self)
        wider.cases = self.cases | {todo: list(dict.fromkeys([*self.cases[todo], *answers]))}
        wider.answers = {case.code: answer for case, answer in answers.items()} | self.answers
        return wider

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
