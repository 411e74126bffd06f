"""Edits of whole statements: delete, indent or move some."""

import ast
from collections.abc import Iterator

from lesson62.checker.explain.trials.editing import Block, Edit, Editor, Slip, last_line, named, span, without

COMPOUND = (ast.For, ast.While, ast.If)
LOOPS = (ast.For, ast.While)
MOST_MOVED = 3  # statements in a row, unless they are all the rest of their block


def _word_for(node: ast.stmt) -> str:
    return f"the {'if' if isinstance(node, ast.If) else 'loop'} at line {node.lineno}"


def _runs_of(statements: list[ast.stmt]) -> list[list[ast.stmt]]:
    sizes = dict.fromkeys([*range(1, min(MOST_MOVED, len(statements)) + 1), len(statements)])
    return [statements[:size] for size in sizes if size]


def deletions(editor: Editor) -> Iterator[Edit]:
    """A block is never left empty: its only statement goes with its `else:`, or with its owner."""
    stretches = []
    for block in editor.blocks():
        if len(block.body) > 1:
            stretches += [(statement.lineno, last_line(statement)) for statement in block.body]
        if start := _start_of_else(editor, block):
            stretches.append((start, last_line(block.body[-1])))
    for first, last in sorted(stretches, key=lambda stretch: stretch[1] - stretch[0]):
        yield editor.edit(Slip.EXTRA_STATEMENT, first, f"{span(first, last)} deleted", without(first, last))


def _start_of_else(editor: Editor, block: Block) -> int | None:
    owner, body = block
    if not (isinstance(owner, COMPOUND) and body is owner.orelse):
        return None
    between = range(last_line(owner.body[-1]) + 1, body[0].lineno + 1)
    return next((line for line in between if editor.outline.text(line).startswith(("else", "elif"))), None)


def indents(editor: Editor) -> Iterator[Edit]:
    for block in editor.blocks():
        yield from _indented_less(editor, block)
        yield from _indented_more(editor, block.body)


def _indented_less(editor: Editor, block: Block) -> Iterator[Edit]:
    owner, body = block
    if not isinstance(owner, COMPOUND) or last_line(body[-1]) != last_line(owner):
        return
    for index in range(1, len(body)):
        change = f"{named(body[index:])} indented less, so outside {_word_for(owner)}"
        yield editor.move(Slip.TOO_FAR_IN, change, body[index:], owner, last_line(owner))
    last, outermost = body[-1], editor.body[-1]
    if isinstance(last, ast.Return) and last_line(last) == last_line(outermost):
        change = f"the return on line {last.lineno} indented less, so after {_word_for(outermost)}"
        yield editor.move(Slip.TOO_FAR_IN, change, [last], outermost, last_line(last))


def _indented_more(editor: Editor, body: list[ast.stmt]) -> Iterator[Edit]:
    for index, statement in enumerate(body):
        holder = statement
        while isinstance(holder, COMPOUND):  # one level further in, then two, and so on
            inner = (holder.orelse or holder.body)[-1]
            for following in _runs_of(body[index + 1 :]):
                change = f"{named(following)} indented more, so inside {_word_for(holder)}"
                yield editor.move(Slip.NOT_INDENTED, change, following, inner, last_line(statement))
            holder = inner


def moves(editor: Editor) -> Iterator[Edit]:
    """A start value may belong above the loop or the if that it is in, or inside the loop below it."""
    for block in editor.blocks():
        yield from _moved_out(editor, block)
        yield from _moved_in(editor, block.body)


def _moved_out(editor: Editor, block: Block) -> Iterator[Edit]:
    owner, body = block
    if not isinstance(owner, COMPOUND) or len(body) == 1:
        return
    for index, statement in enumerate(body):
        if not isinstance(statement, COMPOUND):
            for moved in _runs_of(body[index:-1])[:2] or [[statement]]:
                change = f"{named(moved)} moved out of {_word_for(owner)}, to just before it"
                yield editor.move(Slip.REPEATED, change, moved, owner, owner.lineno - 1)


def _moved_in(editor: Editor, body: list[ast.stmt]) -> Iterator[Edit]:
    for index, statement in enumerate(body):
        if not isinstance(statement, ast.Assign):
            continue
        loops = [node for later in body[index + 1 :] for node in ast.walk(later) if isinstance(node, LOOPS)]
        for loop in loops:
            first = loop.body[0]
            place = f"inside {_word_for(loop)}, so that each pass starts afresh"
            change = f"`{editor.text_of(statement)}` moved {place}"
            yield editor.move(Slip.NOT_RESET, change, [statement], first, first.lineno - 1)
