"""Refuse a lesson that would fail correct students, or tell them something false."""

import ast
import hashlib
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from lesson62.checker import kit
from lesson62.checker.explain.values import show
from lesson62.checker.judge.compare import matches, same
from lesson62.checker.judge.recording import Recording, decoded, restored
from lesson62.checker.judge.reference import complete
from lesson62.checker.run import submission
from lesson62.checker.run.child.module import compile_case
from lesson62.checker.run.launch import Launcher
from lesson62.checker.run.outline import Outline
from lesson62.checker.run.program import Program, calls
from lesson62.checker.spec import Exercise, Todo
from lesson62.instructor.authoring.needs import names_used_by
from lesson62.instructor.authoring.record import VariantsFile
from lesson62.instructor.grading.unseen import add_unseen, draws_of

EXAMPLE = re.compile(
    r"(?m)(?:Example:|, and) ([A-Za-z_][\w.]*\(.*?\)[\w.]*) (?:returns|is) (.+?)(?=$|[;,] [a-z])"
)


def spec_problems(exercise: Exercise) -> Iterator[str]:
    file = kit.spec_file(exercise.name, "__init__.py")
    names = [todo.name for todo in exercise.todos]
    if not names or len(set(names)) < len(names):
        yield f"{file}: it needs at least one Todo, and each needs a name of its own."
    for number, todo in enumerate(exercise.todos):
        for problem in _todo_problems(todo, earlier=names[:number]):
            yield f"{file}, {todo.name}: {problem}"
    for problem in _data_problems(exercise):
        yield f"{file}: {problem}"
    for name in draws_of(exercise).keys() - set(names):
        yield f"{kit.spec_file(exercise.name, 'unseen.py')}: {name} is no Todo."


def _todo_problems(todo: Todo, earlier: list[str]) -> Iterator[str]:
    if isinstance(todo.needs, str) or isinstance(todo.functions, str):
        yield 'needs and functions are tuples. One name alone takes a comma: ("name",).'
    elif unknown := set(todo.needs) - set(earlier):
        yield f"it needs {min(unknown)!r}, which is not the name of an earlier Todo."
    if not todo.cases or len(todo.hints) != 3 or type(todo.points) is not int or todo.points < 1:
        yield "it needs at least one case, three hints, and a whole number of points from 1 up."
    for case in todo.cases:
        try:
            compile_case(case.code)
        except SyntaxError:
            yield f"the case {case.code!r} is not statements that end in '; ', then an expression."


def _data_problems(exercise: Exercise) -> Iterator[str]:
    reference = submission.reference(exercise.name)
    by_path = re.findall(rf"{kit.DATA}/([\w.-]+)", reference)
    by_name = [name for name in kit.listing(kit.DATA) if name in reference]
    for name in {*by_path, *by_name} - {*exercise.data, "README.md"}:
        yield f"the reference reads {name}, so handouts and the grader need it. Add data=({name!r},)."
    for name in exercise.data:
        if not kit.exists(f"{kit.DATA}/{name}"):
            yield f"{kit.DATA}/{name} does not exist."


def false_examples(recording: Recording, skeleton: str, launcher: Launcher) -> Iterator[str]:
    exercise = recording.exercise
    examples = []
    for call, result in EXAMPLE.findall(skeleton):
        with suppress(ValueError, SyntaxError):
            examples.append((call, ast.literal_eval(result)))
    seen = Program(submission.reference(exercise.name), exercise, launcher).run(
        calls([call for call, _ in examples])
    )
    for (call, claimed), one in zip(examples, seen):
        if one.returned and not same(claimed, one.value) and show(claimed, 3) != show(one.value, 3):
            yield (
                f"{kit.reference_file(exercise.name)}: an example says that {call} gives {show(claimed)}, "
                f"but it gives {show(one.value)}. Edit that docstring, and any hints that depend on it."
            )


def fails_correct_versions(recording: Recording, checks: VariantsFile) -> Iterator[str]:
    exercise = recording.exercise
    cases = [*listed for listed in recording.cases.values()]
    for function, words, stand_ins in checks.versions("EQUALLY_RIGHT"):
        for case, seen in zip(cases, checks.answers(cases, stand_ins)):
            if not recording.accepts(case, seen):
                yield (
                    f"{kit.reference_file(exercise.name)}: a correct {function} that {words} would fail "
                    f"{(case.title or case.code).splitlines()[0]}, because the result depends on rounding. "
                    "Change the data, the starting weights or the rate: multiples of 0.5 or 0.25 are exact."
                )
                return


def problems_with_unseen(recording: Recording, launcher: Launcher) -> Iterator[str]:
    add_unseen(recording)
    try:
        complete(recording, launcher)
    except kit.KitError as error:
        yield f"{kit.spec_file(recording.exercise.name, 'unseen.py')}: {str(error).partition('. This')[0]}."


def advice_fingerprint(todo: Todo) -> str:
    return hashlib.sha256(repr(todo.hints).encode()).hexdigest()[:12]


def changed_rules(recording: Recording, before: dict[str, Any], catalogued: list[str]) -> Iterator[str]:
    """Object where a function answers an old case differently, under the same hints and constants."""
    name = recording.exercise.name
    old = decoded(before.get("constants", {}))
    outline = Outline(submission.reference(name))
    changed = {
        constant for constant, value in recording.constants.items() if not same(old.get(constant), value)
    }
    for todo in recording.exercise.todos:
        has_old_hints = before.get("hints", {}).get(todo.name) == advice_fingerprint(todo)
        if todo.name not in catalogued or not has_old_hints or names_used_by(todo, outline) & changed:
            continue
        for case in todo.cases:
            was = before["cases"].get(case.code)
            now = recording.answers[case.code]
            if not was or now.printed or any(constant in case.code for constant in changed):
                continue
            if not matches(restored(was), now, case._replace(exact=False)):
                yield (
                    f"The rule of {todo.name} has changed: {case.code} now gives {show(now.value)}. "
                    f"Its hints in {kit.spec_file(name, '__init__.py')} and its mistakes in "
                    f"solutions/mistakes/{name}.py were written for the old rule: edit them. "
                    f"If they still hold, delete {kit.spec_file(name, 'answers.json')}."
                )
