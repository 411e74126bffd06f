"""Explain why a TODO does not hold."""

from __future__ import annotations

from lesson62.checker.explain import file_faults
from lesson62.checker.explain.failure import Failure, call_rows, function_of
from lesson62.checker.explain.message import Fault
from lesson62.checker.explain.scene import Scene
from lesson62.checker.explain.values import show
from lesson62.checker.spec import Case, Todo


def todo_fault(scene: Scene, todo: Todo) -> Fault:
    verdict, outline = scene.verdict, scene.outline
    if todo is verdict.spoiled:
        return file_faults.wrong_script(scene, todo)
    for function in todo.functions:
        if function in verdict.missing:
            advice = (
                f"Was it renamed, deleted or indented into another function? Define {function} "
                f"under that name."
            )
            return scene.fault(todo, None, f"the function {function} is missing", [], advice)
    if todo in verdict.helped:
        return _beside_stand_ins(scene, todo, verdict.helped[todo][0])
    failure = Failure(scene, todo)
    function, line = failure.function, failure.line
    lines = [node.lineno for name, node in outline.definitions if name == function]
    if len(lines) > 1:
        advice = f"Python keeps only the last one, on line {line}, and that one fails. Delete one of them."
        headline = f"{function} is defined twice, on lines {lines[-2]} and {line}"
        fault = scene.fault(todo, line, headline, call_rows(failure.case), advice)
    elif outline.is_stub(function):
        advice = (
            "Its task is in the text under its def line. Replace the placeholder below that with your code."
        )
        fault = scene.fault(todo, line, f"{function} is not started yet", [], advice)
    else:
        fault = failure.fault()
    return fault._replace(call=failure.case.code)


def _beside_stand_ins(scene: Scene, todo: Todo, case: Case) -> Fault:
    """Only the failed case is told: anything that the code did there could show the reference."""
    answer, function = scene.recording.answers[case.code], function_of(todo, case)
    evidence = call_rows(case) + [("expected", show(answer.value))] * (not answer.printed and answer.returned)
    advice = (
        "It fails this call even with correct versions of what it relies on. Fix those first, to see why."
    )
    fault = scene.fault(
        todo, scene.outline.line_of(function), f"{function} has a fault of its own", evidence, advice
    )
    return fault._replace(call=case.code)
