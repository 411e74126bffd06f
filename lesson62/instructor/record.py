"""Run a reference and its known mistakes, and record what they do."""

from __future__ import annotations

import json
import os
import re
from typing import Any

from lesson62.checker import errors, kit, submission
from lesson62.checker.observe import Observation, Observer, Step, case_steps
from lesson62.checker.outline import Outline
from lesson62.checker.process import Launcher
from lesson62.checker.recording import FORMAT, Answer, matching
from lesson62.checker.spec import Exercise, Todo


def as_json(content: dict[str, Any]) -> bytes:
    """Return a recording's bytes, with one entry to a line so that git's diff is readable."""

    def layout(value: Any, depth: int) -> str:
        if not depth or not value or not isinstance(value, (dict, list)):
            return json.dumps(value, ensure_ascii=False)
        if isinstance(value, list):
            return "[\n" + ",\n".join(layout(item, 0) for item in value) + "\n]"
        return "{\n" + ",\n".join(f"{layout(k, 0)}: {layout(v, depth - 1)}" for k, v in value.items()) + "\n}"

    return (layout({"format": FORMAT, **content}, 2 + ("todos" in content)) + "\n").encode()


def _answer(seen: Observation) -> list[Any]:
    return [seen.value, seen.printed, seen.error]


def record_answers(exercise: Exercise, launcher: Launcher) -> dict[str, Any]:
    source = submission.reference(exercise.name)
    first, second = (_run_reference(source, exercise, launcher) for _ in range(2))
    if first != second:
        raise _refusal(exercise, "differs between two runs")
    return first


def _refusal(exercise: Exercise, problem: str) -> kit.KitError:
    return kit.KitError(f"{kit.reference_file(exercise.name)} {problem}. No file was changed.")


def _run_reference(source: str, exercise: Exercise, launcher: Launcher) -> dict[str, Any]:
    with Observer(source, exercise, launcher) as observer:
        found = observer.todos(exercise.todos, script=True)
    cases = {
        case.code: seen for todo, all_seen in found.cases.items() for case, seen in zip(todo.cases, all_seen)
    }
    for seen in [found.load, *cases.values(), found.script]:
        if seen.error and not (seen is found.script and seen.ended_well):
            what, _ = errors.explain(seen, Outline(source))
            raise _refusal(exercise, what + (f" at line {seen.lines[-1]}" if seen.lines else ""))
        if re.search("[\udc80-\udcff\r]", seen.printed):
            raise _refusal(exercise, "prints a carriage return, or bytes that are not UTF-8")
    if found.load.printed:
        raise _refusal(exercise, "prints while it is imported")
    if not found.script.printed.strip():
        raise _refusal(exercise, "prints nothing")
    if missing := set(exercise.constants) - found.constants.keys():
        raise _refusal(exercise, f"does not define {min(missing)}")
    return {
        "transcript": found.script.printed.splitlines(keepends=True),
        "constants": found.constants,
        "cases": {code: _answer(seen) for code, seen in cases.items()},
    }


def catalogue_source(name: str) -> str:
    """Return the catalogue of mistakes as code that can follow the reference in one module."""
    file = f"solutions/mistakes/{name}.py"
    if not os.path.exists(kit.locate(file)):
        return "MISTAKES = {}\n"
    return re.sub(r"(?m)^from solutions\.\S+ import (\([^)]*\)|.*)$", "", kit.read(file).decode("utf-8-sig"))


def record_mistakes(exercise: Exercise, answers: dict[str, Any], launcher: Launcher) -> dict[str, Any]:
    reference = submission.reference(exercise.name)
    combined = f"{reference}\n{catalogue_source(exercise.name)}"
    with Observer(combined, exercise, launcher) as observer:
        listing = observer.evaluate("{name: [why for _, why in known] for name, known in MISTAKES.items()}")
    if listing.error or not listing.value.keys() <= set(exercise.functions):
        raise kit.KitError(
            f"solutions/mistakes/{exercise.name}.py must run, and its MISTAKES must be keyed by the "
            "TODOs' functions. No file was changed."
        )
    code = compile(combined, "<mistakes>", "exec", dont_inherit=True)
    recorded = {}
    for todo in exercise.todos:
        steps: list[Step] = []
        explanations = []
        for function in todo.functions:
            for index, explanation in enumerate(listing.value.get(function, [])):
                stand_in = {function: (code, f"MISTAKES[{function!r}][{index}][0]")}
                steps += [("load", stand_in), *case_steps(todo.cases, stand_in)]
                explanations.append(explanation)
        if not steps:
            continue
        with Observer(reference, exercise, launcher) as observer:
            observed = observer.run(steps)
        if observed[-1].fatal:
            raise kit.KitError(f"A known mistake of {todo.name} does not end. No file was changed.")
        seen = iter([observation for step, observation in zip(steps, observed) if step[0] == "case"])
        behaviours = [[next(seen) for _ in todo.cases] for _ in explanations]
        right = [answers["cases"][case.code] for case in todo.cases]
        recorded[todo.name] = _unambiguous(todo, explanations, behaviours, right)
    return {"todos": recorded}


def _unambiguous(
    todo: Todo, explanations: list[str], behaviours: list[list[Observation]], right: list[Any]
) -> list[dict[str, Any]]:
    """Keep the mistakes that the cases tell apart: with ALPHA = 1, say, some behave alike."""
    answers = [[_answer(seen) for seen in behaviour] for behaviour in behaviours]

    def fits(answer: list[Any], behaviour: list[Observation]) -> bool:
        return all(matching(todo, [Answer(*one) for one in answer], behaviour))

    return [
        {"explanation": explanation, "answers": own}
        for explanation, behaviour, own in zip(explanations, behaviours, answers)
        if sum(fits(answer, behaviour) for answer in [right, *answers]) == 1
    ]
