"""List the edits worth trying on a failure, the likeliest first. Each is made only when its turn comes."""

import ast
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice

from lesson62.checker import kit
from lesson62.checker.explain.causes import names
from lesson62.checker.explain.failure import Failure
from lesson62.checker.explain.symptoms import outside
from lesson62.checker.explain.text.difference import Difference
from lesson62.checker.explain.text.kinds import OF_VALUES, Wrong
from lesson62.checker.explain.trials import naming, printing, statements
from lesson62.checker.explain.trials.editing import Edit, Editor, Slip
from lesson62.checker.explain.trials.expressions import operators_and_numbers
from lesson62.checker.explain.trials.rewrites import rewrites
from lesson62.checker.run import submission

MOST_BEFORE_PRINTS = 20
STEERING = (ast.If, ast.For, ast.While, ast.Break, ast.Continue, ast.Return)
OF_ONE_PRINT = (Wrong.RUN_TOGETHER, Wrong.BROKEN, Wrong.FINAL_NEWLINE, Wrong.PLACEHOLDER, Wrong.NONE)

Maker = Callable[[Editor], Iterator[Edit]]


def _editors(failure: Failure) -> list[Editor]:
    """The given code is never edited, nor another task's function that the case does not call itself."""
    skeleton = submission.kit_source(kit.spec_file(failure.recording.exercise.name, "skeleton.txt"))
    others = set(re.findall(r"def (\w+)", skeleton)) - set(re.findall(r"(\w+)\(", failure.case.code))
    editors = []
    for node in failure.trace.functions or filter(None, [failure.node]):
        is_editable = node is failure.node or (
            node.name not in others and node in failure.outline.functions.values()
        )
        if is_editable and (editor := Editor(failure.outline, node)).body:
            editors.append(editor)
    return editors


def _made(editors: list[Editor], *makers: Maker) -> Iterator[Edit]:
    return (edit for make in makers for editor in editors for edit in make(editor))


def _nearest_first(edits: Iterable[Edit], lines: list[int]) -> list[Edit]:
    return sorted(edits, key=lambda edit: min((abs(edit.line - line) for line in lines), default=0))


def for_failure(failure: Failure) -> Iterator[Edit]:
    editors, seen = _editors(failure), failure.seen
    if (name := names.unknown_name(seen)) and seen.lines:
        at_the_error = [
            editor for editor in editors if editor.name == failure.outline.function_at(seen.lines[-1])
        ]
        yield from _made(at_the_error, partial(naming.for_an_unknown_name, name=name))
    if seen.error == "NameError":
        return
    if failure.expected.printed:
        yield from _for_text(failure, editors)
        return
    yield from _made(editors, statements.deletions, rewrites, naming.overlooked_names)
    yield from _made(editors, statements.indents, statements.moves, operators_and_numbers)
    yield from _made(editors, naming.fixed_indexes, partial(naming.mixed_up_names, trace=failure.trace))


def _for_text(failure: Failure, editors: list[Editor]) -> Iterator[Edit]:
    """A run is long, so the edits keep to the functions that were running when the wrong line came."""
    found = Difference(failure.expected.printed, failure.seen.printed)
    stack = failure.seen.lines if failure.is_error else failure.printers(found.offset)
    here = outside(failure.sound, stack, failure.outline)[::-1]
    earlier = outside(failure.sound, failure.printers(found.offset - 1), failure.outline)[::-1]
    running = {failure.function, *map(failure.outline.function_at, [*here, *earlier])}
    editors = [editor for editor in editors if editor.name in running]
    deletions = _nearest_first(_made(editors, statements.deletions), here)
    yield from (edit for edit in deletions if edit.first in here)
    kind = found.finding().kind
    if failure.is_error:
        yield from islice(_for_misplaced_lines(editors, here), MOST_BEFORE_PRINTS)
    if failure.is_error or kind in OF_VALUES:
        yield from _for_wrong_values(editors, here)
        return
    if kind in OF_ONE_PRINT or not (found.want and found.got):
        yield from _around_the_prints(editors, here, earlier)
    misplaced = _for_misplaced_lines(editors, [*here, *earlier])
    yield from islice(misplaced, MOST_BEFORE_PRINTS)
    yield from _around_the_prints(editors, here, earlier)
    yield from misplaced


def _for_wrong_values(editors: list[Editor], lines: list[int]) -> Iterator[Edit]:
    yield from _nearest_first(_made(editors, naming.overlooked_names), lines)
    yield from _nearest_first(_made(editors, rewrites), lines)
    for makers in ([statements.moves, statements.indents], [statements.deletions, operators_and_numbers]):
        for edit in _nearest_first(_made(editors, *makers), lines):
            # To move a print, or to change its text, changes no value.
            if edit.slip is Slip.NOT_INDENTED or not editors[0].outline.text(edit.line).startswith("print"):
                yield edit


def _in_tests_and_jumps(editor: Editor) -> Iterator[Edit]:
    return operators_and_numbers(editor, {node.lineno for node in editor.nodes if isinstance(node, STEERING)})


def _for_misplaced_lines(editors: list[Editor], lines: list[int]) -> Iterator[Edit]:
    yield from _nearest_first(_made(editors, _in_tests_and_jumps, statements.indents), lines)
    yield from _nearest_first(_made(editors, statements.deletions, rewrites, statements.moves), lines)


def _around_the_prints(editors: list[Editor], here: list[int], earlier: list[int]) -> Iterator[Edit]:
    for line in dict.fromkeys([*earlier, *here]):
        for editor in editors:
            if editor.outline.function_at(line) != editor.name:
                continue
            statement = editor.outline.around(line)[-1]
            yield from printing.of_print(editor, statement)
            if line in earlier:
                for before in [statement, *editor.outline.loops_around(line)[-1:]]:
                    yield from printing.newline_after(editor, before)
            if line in here:
                yield printing.newline_before(editor, statement)
