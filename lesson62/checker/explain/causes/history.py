"""What the trace of the failing call shows: lines that never ran, and values that were lost."""

import ast
from collections.abc import Iterator

from lesson62.checker.explain.causes import errors
from lesson62.checker.explain.causes.slips import reads_of, that_ran
from lesson62.checker.explain.experiments import ENDLESS
from lesson62.checker.explain.failure import Failure, Finding
from lesson62.checker.explain.values import show
from lesson62.checker.run.outline import names_in, parse, spans, stored_in
from lesson62.checker.run.trace import Loop, Moment

ENOUGH_PASSES = 20  # to call a loop stuck


def _loops(failure: Failure) -> Iterator[tuple[ast.FunctionDef, Loop]]:
    for function, node in that_ran(failure, ast.stmt):
        if isinstance(node, (ast.For, ast.While)) and node.body[0].lineno > node.lineno:
            yield function, node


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
    for call in failure.trace.calls_of(failure.node)[:1]:
        if call.returned and call.result is None:
            last = failure.outline.around(call.moments[-1].line)[-1]
            if isinstance(last, ast.Return):
                return Finding(
                    "returns None", f"{name} returns None here, from line {last.lineno}.", last.lineno
                )
            return Finding(
                "returns None", f"{name} returns nothing (None) here: it reaches its end without a return."
            )
    return None


def loop_never_ran(failure: Failure) -> Finding | None:
    stopped_at = failure.seen.lines
    for _, loop in _loops(failure) if failure.trace.is_whole else ():
        if not failure.trace.ran(loop.body[0].lineno) and loop.lineno not in stopped_at:
            source = loop.test if isinstance(loop, ast.While) else loop.iter
            state = "false from the start" if isinstance(loop, ast.While) else "empty"
            held = _held(source, failure.trace.moments_at(loop.lineno)[0])
            text = f"The loop at line {loop.lineno} never ran: `{ast.unparse(source)}` was {state}"
            return Finding("loop never ran", f"{text}, with {held}." if held else f"{text}.", loop.lineno)
    return None


def loop_is_stuck(failure: Failure) -> Finding | None:
    for _, loop in _loops(failure) if failure.seen.ending in ENDLESS else ():
        tests = failure.trace.moments_at(loop.lineno)[-ENOUGH_PASSES:]
        if isinstance(loop, ast.While) and len(tests) == ENOUGH_PASSES:
            held = {_held(loop.test, moment) for moment in tests}
            if len(held) == 1 and "" not in held:
                text = f"The condition at line {loop.lineno} stays true, pass after pass, with {held.pop()}."
                return Finding("loop's condition never changes", text, loop.lineno)
    return None


def loop_overwrites_a_name(failure: Failure) -> Finding | None:
    for function, loop in _loops(failure):
        earlier = failure.trace.moments_at(loop.lineno)[0].before
        for name in stored_in(loop.target) if isinstance(loop, ast.For) else ():
            if name in earlier and _is_still_wanted(name, loop, function, failure):
                text = (
                    f"The loop at line {loop.lineno} reuses the name {name}, "
                    f"so it overwrites the {name} = {show(earlier[name], 6)} from before it."
                )
                return Finding("loop overwrites a name", text, loop.lineno)
    return None


def _is_still_wanted(name: str, loop: Loop, function: ast.FunctionDef, failure: Failure) -> bool:
    """Two loops in a row may well share a name.

    A parameter's, an outer loop's or a result's is another matter.
    """
    others = [
        node
        for node in failure.outline.nodes_of(function)
        if isinstance(node, ast.For) and name in stored_in(node.target)
    ]
    others.remove(loop)  # type: ignore[arg-type]
    if any(spans(other, loop.lineno) for other in others):
        later = [read for read in reads_of(name, function, failure) if read.lineno > (loop.end_lineno or 0)]
        return bool(later) or (name != "_" and not failure.expected.printed)
    return not others and any(not spans(loop, read.lineno) for read in reads_of(name, function, failure))


def list_resized_in_its_loop(failure: Failure) -> Finding | None:
    for _, loop in _loops(failure):
        name = ast.unparse(loop.iter) if isinstance(loop, ast.For) else ""
        inside = (
            m
            for line in range(loop.lineno + 1, (loop.end_lineno or 0) + 1)
            for m in failure.trace.moments_at(line)
        )
        for moment in inside if name.isidentifier() else ():
            old, new = moment.before.get(name), moment.changed.get(name)
            if (
                isinstance(old, list)
                and isinstance(new, list)
                and len(old) != len(new)
                and f"{name}." in failure.outline.text(moment.line)
            ):
                text = (
                    f"Line {moment.line} changes the length of {name} while the loop goes over it, so the"
                    " loop loses its place."
                )
                return Finding("list resized in its loop", text, moment.line)
    return None


def local_for_an_attribute(failure: Failure) -> Finding | None:
    for call in failure.trace.all_calls:
        changed = {name for moment in call.moments for name in moment.changed}
        for moment in call.moments:
            for name in moment.changed:
                attribute = f"self.{name}"
                is_copy = attribute in failure.outline.text(moment.line)
                if attribute in call.arguments and attribute not in changed and not is_copy:
                    text = (
                        f"Line {moment.line} sets the local name {name}. {call.function} never sets"
                        f" {attribute}, which stays {show(call.arguments[attribute], 6)}."
                    )
                    return Finding("local name for an attribute", text, moment.line)
    return None


def two_names_for_one_list(failure: Failure) -> Finding | None:
    for _, node in that_ran(failure, ast.Assign):
        targets, values = (getattr(side, "elts", [side]) for side in (node.targets[0], node.value))
        for target, value in zip(targets, values):
            if not (isinstance(target, ast.Name) and isinstance(value, (ast.Name, ast.Attribute))):
                continue
            if changer := _changes_both(target.id, ast.unparse(value), node.lineno, failure):
                text = (
                    f"Line {node.lineno} makes no copy: {target.id} and {ast.unparse(value)} are the same"
                    f" list, so line {changer} changes both."
                )
                return Finding("two names for one list", text, node.lineno)
    return None


def _changes_both(copy: str, original: str, line: int, failure: Failure) -> int | None:
    """Return a line that changed the supposed copy without naming it."""
    for moment in (moment for call in failure.trace.all_calls for moment in call.moments):
        both = {copy, original} <= moment.changed.keys() and isinstance(moment.changed[copy], list)
        if both and moment.line != line and copy not in names_in(failure.outline.around(moment.line)[-1]):
            return moment.line
    return None


def value_never_changed(failure: Failure) -> Finding | None:
    """Find a name on the line that raised, whose later assignment never ran."""
    if not (failure.seen.error and failure.trace.is_whole):
        return None
    held = errors.values_on_line(failure.seen, failure.outline)
    for _, test in that_ran(failure, ast.If):
        skipped = test.body[0]
        names = [name for name in stored_in(skipped) if name in held and name in names_in(test.test)]
        if names and not failure.trace.ran(skipped.lineno) and test.lineno not in failure.seen.lines:
            text = (
                f"{names[0]} is still {show(held[names[0]], 6)}, as at its start: line {skipped.lineno} never"
                f" ran, because `{failure.outline.text_of(test.test)}` was never true."
            )
            return Finding("start value never replaced", text, test.lineno)
    return None
