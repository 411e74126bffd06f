"""List the edits worth trying on a failure, the likeliest first. Each is made only when its turn comes."""

import ast
from collections.abc import Callable, Iterator
from itertools import islice

from lesson62.checker.explain.causes import names
from lesson62.checker.explain.failure import Failure
from lesson62.checker.explain.symptoms import outside
from lesson62.checker.explain.text.difference import WRONG_SYMBOL, Difference
from lesson62.checker.explain.text.wording import WRONG_NUMBER
from lesson62.checker.explain.trials import expressions, printing, statements
from lesson62.checker.explain.trials.editing import Edit, Editor

MOST_BEFORE_PRINTS = 20
STEERING = (ast.If, ast.For, ast.While, ast.Break, ast.Continue, ast.Return)
ENDS_OF_LINES = (
    "lines run together",
    "line broken in two",
    "final newline",
    "placeholder printed",
    "None printed",
)


def _editors(failure: Failure) -> list[Editor]:
    functions = failure.trace.functions or filter(None, [failure.node])
    return [editor for function in functions if (editor := Editor(failure.outline, function)).body]


def _for_an_unknown_name(failure: Failure, editors: list[Editor]) -> Iterator[Edit]:
    name, lines = names.unknown_name(failure.seen), failure.seen.lines
    for editor in editors if name and lines else ():
        if editor.name == failure.outline.function_at(lines[-1]):
            yield from statements.for_an_unknown_name(editor, name, failure.outline)


def for_values(failure: Failure) -> Iterator[Edit]:
    editors = _editors(failure)
    yield from _for_an_unknown_name(failure, editors)
    for editor in editors if failure.seen.error != "NameError" else ():
        yield from statements.rewrites(editor)
        yield from expressions.overlooked_names(editor, failure.outline)
        yield from statements.indents(editor)
        yield from statements.starts_in_or_out(editor)
        yield from expressions.operators_and_numbers(editor)
        yield from statements.swaps_and_deletions(editor)
        yield from expressions.mixed_up_names(editor, failure.trace)


def for_text(failure: Failure) -> Iterator[Edit]:
    """A run is long, so the edits keep to the functions that were running when the wrong line came."""
    found = Difference(failure.expected.printed, failure.seen.printed)
    editors = _editors(failure)
    yield from _for_an_unknown_name(failure, editors)
    if failure.seen.error == "NameError":
        return
    stacks = (
        failure.seen.lines if failure.is_error else failure.printers(found.offset),
        failure.printers(found.offset - 1),
    )
    here, earlier = (outside(failure.sound, stack, failure.outline)[::-1] for stack in stacks)
    running = {failure.function, *map(failure.outline.function_at, [*here, *earlier])}
    editors = [editor for editor in editors if editor.name in running]
    kind = found.finding().kind
    if failure.is_error or kind in (WRONG_NUMBER, WRONG_SYMBOL):
        if failure.is_error:
            yield from islice(_nearest_first(_for_misplaced_lines(editors), here), MOST_BEFORE_PRINTS)
        yield from _nearest_first(_for_wrong_values(failure, editors), here)
        return
    if kind in ENDS_OF_LINES or not (found.want and found.got):
        yield from _around_the_prints(failure, editors, here, earlier)
    misplaced = _nearest_first(_for_misplaced_lines(editors), [*here, *earlier])
    yield from islice(misplaced, MOST_BEFORE_PRINTS)
    yield from _around_the_prints(failure, editors, here, earlier)
    yield from misplaced


def _nearest_first(groups: Iterator[list[Edit]], lines: list[int]) -> Iterator[Edit]:
    for edits in groups:
        yield from sorted(edits, key=lambda edit: min((abs(edit.line - line) for line in lines), default=0))


def _for_wrong_values(failure: Failure, editors: list[Editor]) -> Iterator[list[Edit]]:
    yield [edit for editor in editors for edit in expressions.overlooked_names(editor, failure.outline)]
    yield [edit for editor in editors for edit in statements.rewrites(editor)]
    groups: list[list[Callable[[Editor], Iterator[Edit]]]] = [
        [statements.starts_in_or_out, statements.indents],
        [statements.swaps_and_deletions, expressions.operators_and_numbers],
    ]
    for makers in groups:
        edits = [edit for editor in editors for make in makers for edit in make(editor)]
        # To move a print, or to change its text, changes no value.
        yield [
            edit
            for edit in edits
            if edit.kind == "not indented" or not failure.outline.text(edit.line).startswith("print")
        ]


def _for_misplaced_lines(editors: list[Editor]) -> Iterator[list[Edit]]:
    steering = {node.lineno for editor in editors for node in editor.nodes if isinstance(node, STEERING)}
    in_tests = [edit for editor in editors for edit in expressions.operators_and_numbers(editor, steering)]
    yield [*in_tests, *(edit for editor in editors for edit in statements.indents(editor))]
    makers = (statements.rewrites, statements.starts_in_or_out, statements.swaps_and_deletions)
    yield [edit for editor in editors for make in makers for edit in make(editor)]


def _around_the_prints(
    failure: Failure, editors: list[Editor], here: list[int], earlier: list[int]
) -> Iterator[Edit]:
    outline, by_name = failure.outline, {editor.name: editor for editor in editors}
    for line in dict.fromkeys([*earlier, *here]):
        if editor := by_name.get(outline.function_at(line)):
            statement = outline.around(line)[-1]
            yield from printing.of_print(editor, statement)
            for before in [statement, *outline.loops_around(line)[-1:]] if line in earlier else ():
                yield from printing.newline_after(editor, before)
            if line in here:
                yield printing.newline_before(editor, statement)
