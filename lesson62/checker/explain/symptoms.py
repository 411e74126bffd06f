"""Say what went wrong and where, with the evidence, and nothing about why."""

import ast
from collections.abc import Container, Sequence
from typing import NamedTuple

from lesson62.checker.explain.causes import errors
from lesson62.checker.explain.experiments import ENDLESS
from lesson62.checker.explain.failure import Failure
from lesson62.checker.explain.message import Evidence
from lesson62.checker.explain.text.difference import Difference
from lesson62.checker.explain.values import show
from lesson62.checker.run.outline import Outline, stored_in
from lesson62.checker.run.steps import Ending, Observation
from lesson62.checker.spec import Case

STDERR_LINES = 3


class Symptom(NamedTuple):
    headline: str
    line: int | None = None  # the student's line at which it showed
    above: Evidence = []  # noqa: RUF012 (the rows before that line's, and those after it)
    below: Evidence = []  # noqa: RUF012


def labelled(label: str, lines: Sequence[str]) -> Evidence:
    return [("" if number else label, line) for number, line in enumerate(lines)]


def call_rows(case: Case) -> Evidence:
    return labelled("call", (case.title or case.code).split("\n"))


def quote(outline: Outline, line: int | None) -> Evidence:
    return [(f"line {line}", text)] if (text := outline.text(line)) else []


def _stderr(seen: Observation) -> Evidence:
    return labelled("stderr", seen.stderr.rstrip().splitlines()[-STDERR_LINES:])


def outside(sound: Container[str], lines: Sequence[int], outline: Outline) -> list[int]:
    """Drop the lines of functions that passed: what goes wrong there is the caller's doing."""
    return [line for line in lines if outline.function_at(line) not in sound]


def without_messengers(printers: Sequence[int], outline: Outline) -> list[int]:
    """Drop the innermost lines that only print a text that their function was handed."""
    lines = list(printers)
    while len(lines) > 1 and _passes_on(lines[-1], outline):
        lines.pop()
    return lines


def _passes_on(line: int, outline: Outline) -> bool:
    function = outline.functions.get(outline.function_at(line))
    match outline.around(line)[-1:]:
        case [ast.Expr(ast.Call(args=[ast.Name(name) | ast.Starred(ast.Name(name))]))] if function:
            handed = [node.arg for node in ast.walk(function.args) if isinstance(node, ast.arg)]
            return name in handed and name not in stored_in(function)
    return False


def of_failure(failure: Failure) -> Symptom:
    seen, function, outline = failure.seen, failure.function, failure.outline
    if failure.is_error:
        return _of_its_error(failure)
    if failure.case.raises and seen.returned:
        return Symptom(
            f"{function} must raise {failure.case.raises} here, but it returns",
            None,
            [("yours", show(seen.value))],
        )
    if failure.expected.printed:
        return _of_printing(failure)
    if seen.printed:
        printers = without_messengers(failure.printers(0), outline)
        printed = seen.printed.partition("\n")[0] or "(a blank line)"
        return Symptom(
            f"{function} prints extra output", next(reversed(printers), None), [("printed", printed)]
        )
    return _of_value(failure)


def _of_its_error(failure: Failure) -> Symptom:
    function, outline = failure.function, failure.outline
    seen = failure.error
    if seen.ending in ENDLESS and (loop := failure.trace.endless_loop()):
        return Symptom(f"{function} {errors.what_happened(seen)}", loop.lineno)
    if seen.ending is Ending.FLOOD:
        seen = seen._replace(lines=failure.experiments.rerun(failure.case).lines)
    if seen.error and not seen.lines and "argument" in seen.message:  # the call does not fit the def
        return Symptom(f"{function} {errors.what_happened(seen)}", outline.line_of(function))
    subject = f"the check of {function}" if seen.error and not seen.lines else function
    return of_error(subject, seen, outline, failure.sound)


def _of_value(failure: Failure) -> Symptom:
    expected, yours = show(failure.expected.value), show(failure.seen.value)
    if expected == yours:
        expected, yours = show(failure.expected.value, 17), show(failure.seen.value, 17)
    if failure.parts:
        expected += f"   that is ({', '.join(failure.parts)})"
    evidence = [("expected", expected), ("yours", yours)]
    return Symptom(f"{failure.function} gives the wrong result", None, evidence, _stderr(failure.seen))


def _of_printing(failure: Failure) -> Symptom:
    expected, seen = failure.expected.printed, failure.seen
    if not seen.printed:
        first_line = expected.partition("\n")[0]
        return Symptom(f"{failure.function} prints nothing", None, [("expected", first_line)], _stderr(seen))
    if seen.printed == expected:
        return _of_value(failure)
    found = Difference(expected, seen.printed)
    printers = outside(failure.sound, failure.printers(found.blamed_offset), failure.outline)
    return of_text(found, printers, seen, failure.outline, failure.recording.transcript)


def of_text(
    found: Difference, printers: Sequence[int], seen: Observation, outline: Outline, transcript: str
) -> Symptom:
    line = _typed_at(found, printers, outline) or next(reversed(without_messengers(printers, outline)), None)
    if found.got is None:  # nothing is wrong with the last line that printed
        line = None
    start = found.start_in(transcript)
    place = f"line {start + found.index + 1}, " if len(found.expected) > 1 and start is not None else ""
    return Symptom(f"output {place}column {found.column + 1} differs", line, found.evidence(), _stderr(seen))


def _typed_at(found: Difference, printers: Sequence[int], outline: Outline) -> int | None:
    """A mistyped text may be printed on one line and typed on another. Return that, if only one holds it."""
    printed = found.got
    if not (printed and printers and found.finding().settles):
        return None

    def lines_in(statements: list[ast.stmt]) -> set[int]:
        strings = (node for statement in statements for node in _strings_in(statement))
        return {node.lineno for node in strings if _covers(str(node.value), printed, found.column)}

    constants: list[ast.stmt] = [node for node in outline.tree.body if isinstance(node, ast.Assign)]
    running = [node for line in reversed(printers) for node in outline.around(line)[:1]]
    for statements in (outline.around(printers[-1])[-1:], *([node] for node in running), constants):
        if lines := lines_in(statements):  # the nearest place that holds it
            return lines.pop() if len(lines) == 1 else None
    return None


def _covers(typed: str, printed: str, column: int) -> bool:
    """Say whether a whole line of the typed text stands in the printed line, across that column."""
    pieces = filter(str.strip, typed.split("\n"))
    return any(piece in printed[max(column - len(piece) + 1, 0) : column + len(piece)] for piece in pieces)


def _strings_in(statement: ast.stmt) -> list[ast.Constant]:
    nodes = list(ast.walk(statement))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    constants = [node for node in nodes if isinstance(node, ast.Constant) and node not in docstrings]
    return [node for node in constants if isinstance(node.value, str)]


def of_error(subject: str, seen: Observation, outline: Outline, sound: Container[str] = ()) -> Symptom:
    headline = f"{subject} {errors.what_happened(seen)}"
    lines = outside(sound, seen.lines, outline)
    if seen.ending in ENDLESS:
        return Symptom(headline, _endless_loop(lines, outline))
    line = lines[-1] if lines else None
    held = ", ".join(
        f"{name} = {show(value)}" for name, value in errors.values_on_line(seen, outline).items()
    )
    if held and line and line != seen.lines[-1]:
        held += f", in {outline.function_at(seen.lines[-1])}"
    return Symptom(headline, line, [], [*labelled("where", [held] if held else []), *_stderr(seen)])


def _endless_loop(lines: list[int], outline: Outline) -> int | None:
    """Where in a loop it was stopped is chance, so the loop is named."""
    loops = [loop for line in lines for loop in outline.loops_around(line)]
    while_loops = [loop for loop in loops if isinstance(loop, ast.While)]
    if loops:
        return while_loops[-1].lineno if while_loops else loops[0].lineno
    return lines[0] if lines else None
