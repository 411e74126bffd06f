"""Run a reference and its known variations, and record what they do."""

import json
import re
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from lesson62.checker import kit
from lesson62.checker.explain.causes import errors
from lesson62.checker.judge.compare import matches, same
from lesson62.checker.judge.recording import FORMAT, Mistake, Recording, stored
from lesson62.checker.judge.reference import answers_of
from lesson62.checker.run import plain, submission
from lesson62.checker.run.launch import Launcher, new_launcher
from lesson62.checker.run.program import Program, calls, survey_call, warm_up
from lesson62.checker.run.steps import Ending, Observation, StandIn
from lesson62.checker.spec import Case, Exercise, Todo
from lesson62.instructor.grading.unseen import drawn_cases

SPARE_DRAWS = 4


def as_json(content: dict[str, Any]) -> bytes:
    """Return a recording's bytes, with one entry to a line so that git's diff is readable."""
    indented = json.dumps(content, ensure_ascii=False, indent="\t")
    depth = 3 + bool(content.keys() & {"todos", "versions"})
    joined = re.sub(rf"\n\t{{{depth},}}|\n\t{{{depth - 1}}}(?=[\]}}])", "", indented)
    return f"{joined}\n".encode()


def refusal(exercise: Exercise, problem: str) -> kit.KitError:
    return kit.KitError(f"{kit.reference_file(exercise.name)} {problem}.")


def record_answers(exercise: Exercise, launcher: Launcher) -> dict[str, Any]:
    """The second run is in a new Python, so that the order of a set and random numbers may change."""
    with closing(new_launcher()) as another:
        another.seed += 1000
        first, second = (_run_reference(exercise, each) for each in (launcher, another))
    if json.dumps(first) != json.dumps(second):
        raise refusal(exercise, "differs between two runs")
    return first


def _run_reference(exercise: Exercise, launcher: Launcher) -> dict[str, Any]:
    program = Program(submission.reference(exercise.name), exercise, launcher)
    warm_up(launcher, exercise, [])
    constants = _constants(program)
    transcript = _transcript(program)
    answers = _answers(program)
    for name, value in (constants | {code: seen.value for code, seen in answers.items()}).items():
        if not same(value, plain.decode(plain.encode(value))):
            raise refusal(exercise, f"gives {name} a value that cannot be compared. Use plain data there")
    return {
        "format": FORMAT,
        "transcript": transcript.splitlines(keepends=True),
        "constants": {name: plain.encode(value) for name, value in constants.items()},
        "cases": {code: stored(seen) for code, seen in answers.items()},
    }


def _constants(reference: Program) -> dict[str, Any]:
    exercise = reference.exercise
    survey = reference.evaluate(survey_call(exercise))
    if trouble := reference.first_trouble():
        _require(exercise, trouble[1], trouble[1].returned)
        raise refusal(exercise, "prints while it is imported")
    constants, missing = survey.value
    if undefined := [*missing, *(name for name in exercise.constants if name not in constants)]:
        raise refusal(exercise, f"does not define {undefined[0]}")
    return dict(constants)


def _transcript(reference: Program) -> str:
    _require(reference.exercise, reference.script, reference.script.ended_well)
    if not reference.script.printed.strip():
        raise refusal(reference.exercise, "prints nothing")
    return reference.script.printed


def _answers(reference: Program) -> dict[str, Observation]:
    cases = [*todo.cases for todo in reference.exercise.todos]
    answers = {}
    for case, seen in zip(cases, answers_of(reference, cases)):
        is_right = case.raises in seen.errors if case.raises else seen.returned
        _require(reference.exercise, seen, is_right, f", on the case {case.code}")
        answers[case.code] = seen
    return answers


def _require(exercise: Exercise, seen: Observation, is_right: bool, doing: str = "") -> None:
    if not is_right:
        what = "does not compile: " + seen.message if seen.ending is Ending.UNCOMPILED else ""
        what = what or ("raises nothing" if seen.returned else errors.what_happened(seen))
        line = f" at line {seen.lines[-1]}" if seen.lines else ""
        error = "" if seen.error in what else f" ({seen.error})"
        raise refusal(exercise, f"{what}{line}{error}{doing}")
    if re.search("[\udc80-\udcff\r]", seen.printed):
        raise refusal(exercise, f"prints a carriage return, or bytes that are not UTF-8{doing}")


class VariantsFile:
    """A file in solutions/mistakes or solutions/checks. It runs after the reference, in one module."""

    def __init__(self, folder: str, exercise: Exercise, launcher: Launcher) -> None:
        self.file = f"solutions/{folder}/{exercise.name}.py"
        self.exercise = exercise
        self.reference = Program(submission.reference(exercise.name), exercise, launcher)
        self.own = submission.kit_source(self.file) if kit.exists(self.file) else ""
        # These imports cannot follow the reference in its module.
        self.own = re.sub(r"(?m)^from (solutions\.\S+|__future__) import (\([^)]*\)|.*)$", "", self.own)
        self.source = f"{self.reference.source}\n{self.own}"

    def value(self, expression: str) -> Any:
        seen = Program(self.source, self.exercise, self.reference.launcher).evaluate(expression)
        if not seen.returned:
            raise kit.KitError(f"{self.file} must run, and give {expression}: {seen.error} {seen.message}")
        return seen.value

    def sentences(self, function: str) -> list[str]:
        """Call one of its functions, if it has it. A reference that fails is reported elsewhere."""
        if f"def {function}(" not in self.own:
            return []
        seen = Program(self.source, self.exercise, self.reference.launcher).evaluate(f"list({function}())")
        if not seen.returned and self.reference.script.ended_well:
            raise kit.KitError(
                f"{self.file} no longer fits the reference, so edit it: {seen.error} {seen.message}"
            )
        return list(seen.value or [])

    def versions(self, table: str) -> Iterator[tuple[str, str, dict[str, StandIn]]]:
        """Yield each function of a table of (function, words), with its words and its stand-in."""
        if not self.own:
            return
        listing = self.value(f"{{name: [words for _, words in known] for name, known in {table}.items()}}")
        if unknown := listing.keys() - set(self.exercise.functions):
            raise kit.KitError(f"{self.file}: {table} names {min(unknown)}, which is no TODO's function.")
        self.reference.launcher.expect("", [], [], helpers=[self.source])  # each version has its own process
        for function, descriptions in listing.items():
            for index, words in enumerate(descriptions):
                yield function, words, {function: StandIn(self.source, f"{table}[{function!r}][{index}][0]")}

    def answers(self, cases: list[Case], stand_ins: dict[str, StandIn]) -> list[Observation]:
        return self.reference.run(calls([case.code for case in cases]), stand_ins)


def record_mistakes(recording: Recording, launcher: Launcher) -> dict[str, Any]:
    exercise = recording.exercise
    catalogue = VariantsFile("mistakes", exercise, launcher)
    found: dict[Todo, list[Mistake]] = {}
    for function, explanation, stand_ins in catalogue.versions("MISTAKES"):
        todo = next(todo for todo in exercise.todos if function in todo.functions)
        answers = catalogue.answers(todo.cases, stand_ins)
        if any(answer.fatal for answer in answers):
            raise kit.KitError(f"{catalogue.file}: a known mistake of {function} does not end.")
        found.setdefault(todo, []).append(Mistake(function, explanation, answers))
    return {
        "format": FORMAT,
        "todos": {todo.name: _unambiguous(todo, known, recording) for todo, known in found.items()},
        "spare": _spare_cases(exercise, catalogue.reference),
    }


def _spare_cases(exercise: Exercise, reference: Program) -> dict[str, list[dict[str, Any]]]:
    """Draw calls of the kind that grading draws, but none of those: a handout holds these."""
    secret = {case.code for cases in drawn_cases(exercise).values() for case in cases}
    draws = [drawn_cases(exercise, f"spare {number}") for number in range(SPARE_DRAWS)]
    spare = {}
    for todo in draws[0]:
        drawn = [case for draw in draws for case in draw[todo] if case.code not in secret]
        if entries := _with_answers(drawn, reference):
            spare[todo.name] = entries
    return spare


def _with_answers(drawn: list[Case], reference: Program) -> list[dict[str, Any]]:
    """Keep only the calls that simply return a value."""
    cases = [Case(case.code) for case in drawn if not (case.fresh or case.raises)]
    if not cases:
        return []
    return [
        {"code": case.code, "answer": stored(seen)}
        for case, seen in zip(cases, answers_of(reference, cases))
        if seen.returned and not seen.printed
    ]


def _unambiguous(todo: Todo, known: list[Mistake], recording: Recording) -> list[dict[str, Any]]:
    """Keep the mistakes that the cases tell apart: with ALPHA = 1, say, some behave alike."""
    behaviours = [
        [recording.answers[case.code] for case in todo.cases],
        *(mistake.answers for mistake in known),
    ]
    return [
        {
            "function": mistake.function,
            "explanation": mistake.explanation,
            "answers": list(map(stored, mistake.answers)),
        }
        for mistake in known
        if sum(all(map(matches, answers, mistake.answers, todo.cases)) for answers in behaviours) == 1
    ]
