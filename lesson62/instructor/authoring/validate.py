"""Refuse a lesson that would fail correct students, or tell them something false."""

from __future__ import annotations

import ast
import hashlib
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from lesson62.checker import kit
from lesson62.checker.explain.values import show
from lesson62.checker.judge.compare import matches, same
from lesson62.checker.judge.recording import Recording, restored
from lesson62.checker.judge.reference import complete
from lesson62.checker.judge.stand_ins import needed_by
from lesson62.checker.run import submission
from lesson62.checker.run.child.module import compile_case
from lesson62.checker.run.launch import Launcher
from lesson62.checker.run.outline import Outline, names_in
from lesson62.checker.run.program import Program, calls
from lesson62.checker.spec import Exercise, Todo
from lesson62.instructor.authoring.record import Companion
from lesson62.instructor.grading.unseen import add_unseen

EXAMPLE = re.compile(
    r"(?m)(?:Example:|, and) ([A-Za-z_][\w.]*\(.*?\)[\w.]*) (?:returns|is) (.+?)(?=$|[;,] [a-z])"
)


def spec_problems(exercise: Exercise) -> Iterator[str]:
    file, names = kit.spec_file(exercise.name, "__init__.py"), [todo.name for todo in exercise.todos]
    if not names or len(set(names)) < len(names):
        yield f"{file}: it needs at least one Todo, and each needs a name of its own."
    for number, todo in enumerate(exercise.todos):
        where = f"{file}, {todo.name}:"
        if isinstance(todo.needs, str) or isinstance(todo.functions, str):
            yield f'{where} needs and functions are tuples. One name alone takes a comma: ("name",).'
        elif unknown := set(todo.needs) - set(names[:number]):
            yield f"{where} it needs {min(unknown)!r}, which is not the name of an earlier Todo."
        if not todo.cases or len(todo.hints) != 3 or type(todo.points) is not int or todo.points < 1:
            yield f"{where} it needs at least one case, three hints, and a whole number of points from 1 up."
        for case in todo.cases:
            try:
                compile_case(case.code)
            except SyntaxError:
                yield (
                    f"{where} the case {case.code!r} is not statements that end in '; ', then an expression."
                )
    reference = submission.reference(exercise.name)
    for data in {
        *re.findall(rf"{kit.DATA}/([\w.-]+)", reference),
        *filter(reference.__contains__, kit.listing(kit.DATA)),
    }:
        if data not in exercise.data and data != "README.md":
            yield (
                f"{file}: the reference reads {data}, so handouts and the grader need it. "
                f"Add data=({data!r},)."
            )
    yield from (
        f"{file}: {kit.DATA}/{name} does not exist."
        for name in exercise.data
        if not kit.exists(f"{kit.DATA}/{name}")
    )
    draws = getattr(kit.load_part(exercise.name, "unseen"), "DRAWS", {})
    yield from (
        f"{kit.spec_file(exercise.name, 'unseen.py')}: {name} is no Todo."
        for name in draws
        if name not in names
    )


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


def fails_correct_versions(recording: Recording, checks: Companion) -> Iterator[str]:
    exercise = recording.exercise
    cases = [case for listed in recording.cases.values() for case in listed]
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
    exercise = recording.exercise
    outline = Outline(submission.reference(exercise.name))
    old = before.get("constants", {})
    changed = {
        name
        for name, value in recording.constants.items()
        if not same(restored([old.get(name), "", ""]).value, value)
    }
    for todo in exercise.todos:
        used = {
            name
            for function in todo.functions
            for node in needed_by(outline, function)
            for name in names_in(node)
        }
        if (
            todo.name not in catalogued
            or used & changed
            or before.get("hints", {}).get(todo.name) != advice_fingerprint(todo)
        ):
            continue
        for case in todo.cases:
            was, now = before["cases"].get(case.code), recording.answers[case.code]
            if (
                was
                and not now.printed
                and not matches(restored(was), now, case._replace(exact=False))
                and not any(name in case.code for name in changed)
            ):
                yield (
                    f"The rule of {todo.name} has changed: {case.code} now gives {show(now.value)}. "
                    f"Its hints in "
                    f"{kit.spec_file(exercise.name, '__init__.py')} and its mistakes in "
                    f"solutions/mistakes/{exercise.name}.py were written for the old rule: edit them. "
                    f"If they still hold, delete {kit.spec_file(exercise.name, 'answers.json')}."
                )
                return
