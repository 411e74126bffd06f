"""What the trace of the failing call shows: a missing result, and loops that never ran or never end."""

import ast

from lesson62.checker.explain.causes.slips import that_ran
from lesson62.checker.explain.experiments import ENDLESS
from lesson62.checker.explain.failure import Failure, Finding
from lesson62.checker.explain.values import show
from lesson62.checker.run.outline import parse
from lesson62.checker.run.trace import Loop, Moment

ENOUGH_PASSES = 20  # to call a loop stuck


def _loops(failure: Failure) -> list[Loop]:
    loops = (loop for _, loop in that_ran(failure, ast.For, ast.While))
    return [loop for loop in loops if loop.body[0].lineno > loop.lineno]


def _held(expression: ast.AST, moment: Moment) -> str:
    names = [
        ast.unparse(node) for node in ast.walk(expression) if isinstance(node, (ast.Name, ast.Attribute))
    ]
    return ", ".join(
        f"{name} = {show(moment.before[name], 6)}" for name in dict.fromkeys(names) if name in moment.before
    )


def returns_nothing(failure: Failure) -> Finding | None:
    """The check uses the function's result, and that was None."""
    name = failure.function.rpartition(".")[2]
    is_used = f"{name}(" in ast.unparse(parse(failure.case.code).body[-1])
    if not (failure.is_wrong_value and failure.node and is_used and failure.expected.value is not None):
        return None
    calls = failure.trace.calls_of(failure.node)
    if not (calls and calls[0].returned and calls[0].result is None):
        return None
    last = failure.outline.around(calls[0].moments[-1].line)[-1]
    if isinstance(last, ast.Return):
        return Finding("returns None", f"{name} returns None here, from line {last.lineno}.", last.lineno)
    return Finding(
        "returns None", f"{name} returns nothing (None) here: it reaches its end without a return."
    )


def loop_never_ran(failure: Failure) -> Finding | None:
    if not failure.trace.is_whole:
        return None
    for loop in _loops(failure):
        if failure.trace.ran(loop.body[0].lineno) or loop.lineno in failure.seen.lines:
            continue
        source = loop.test if isinstance(loop, ast.While) else loop.iter
        state = "false from the start" if isinstance(loop, ast.While) else "empty"
        held = _held(source, failure.trace.moments_at(loop.lineno)[0])
        text = f"The loop at line {loop.lineno} never ran: `{failure.outline.text_of(source)}` was {state}"
        line = loop.lineno if isinstance(loop, ast.While) else None  # an empty list is no slip of the loop's
        return Finding("loop never ran", f"{text}, with {held}." if held else f"{text}.", line)
    return None


def loop_is_stuck(failure: Failure) -> Finding | None:
    loop = failure.trace.endless_loop() if failure.seen.ending in ENDLESS else None
    if not isinstance(loop, ast.While):
        return None
    tests = failure.trace.moments_at(loop.lineno)[-ENOUGH_PASSES:]
    held = {_held(loop.test, moment) for moment in tests}
    if len(tests) < ENOUGH_PASSES or len(held) > 1 or "" in held:
        return None
    text = f"The condition at line {loop.lineno} stays true, pass after pass, with {held.pop()}."
    return Finding("loop's condition never changes", text, loop.lineno)
