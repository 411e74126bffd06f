"""Edits of whole statements: indent, move, add or rewrite one."""

import ast
import itertools
import re
from collections.abc import Iterator

from lesson62.checker.explain.trials.editing import Edit, Editor, last_line, named
from lesson62.checker.explain.trials.expressions import short_nodes
from lesson62.checker.run.outline import Outline, parameters_of, spans, stored_in

COMPOUND = (ast.For, ast.While, ast.If)
LOOPS = (ast.For, ast.While)
MOST_MOVED = 3  # statements in a row, unless they are all the rest of their block


def _word_for(node: ast.stmt) -> str:
    return f"the {'if' if isinstance(node, ast.If) else 'loop'} at line {node.lineno}"


def _runs_of(statements: list[ast.stmt]) -> list[list[ast.stmt]]:
    sizes = dict.fromkeys([*range(1, min(MOST_MOVED, len(statements)) + 1), len(statements)])
    return [statements[:size] for size in sizes if size]


def indents(editor: Editor) -> Iterator[Edit]:
    for owner, body in editor.blocks():
        for index, statement in enumerate(body):
            if index and isinstance(owner, COMPOUND) and last_line(body[-1]) == last_line(owner):
                change = f"{named(body[index:])} indented less, so outside {_word_for(owner)}"
                yield editor.move("indented too far", change, body[index:], owner, last_line(owner))
            if (
                isinstance(statement, ast.Return)
                and last_line(statement) == last_line(editor.function)
                and statement not in editor.body
            ):
                change = (
                    f"the return on line {statement.lineno} indented less, so after"
                    f" {_word_for(editor.body[-1])}"
                )
                yield editor.move(
                    "indented too far", change, [statement], editor.body[-1], last_line(statement)
                )
            if isinstance(statement, COMPOUND):
                inner = (statement.orelse or statement.body)[-1]
                for following in _runs_of(body[index + 1 :]):
                    change = f"{named(following)} indented more, so inside {_word_for(statement)}"
                    yield editor.move("not indented", change, following, inner, last_line(statement))


def starts_in_or_out(editor: Editor) -> Iterator[Edit]:
    """A start value may belong inside the loop below it, or above the loop or the if that it is in."""
    for owner, body in editor.blocks():
        for index, statement in enumerate(body):
            if isinstance(owner, COMPOUND) and len(body) > 1 and not isinstance(statement, COMPOUND):
                for moved in _runs_of(body[index:-1])[:2] or [[statement]]:
                    change = f"{named(moved)} moved out of {_word_for(owner)}, to just before it"
                    yield editor.move("repeated in a loop", change, moved, owner, owner.lineno - 1)
            if not isinstance(statement, ast.Assign):
                continue
            for loop in (
                node for later in body[index + 1 :] for node in ast.walk(later) if isinstance(node, LOOPS)
            ):
                change = (
                    f"`{editor.text_of(statement)}` (line {statement.lineno}) moved inside {_word_for(loop)},"
                    " so that each pass starts afresh"
                )
                yield editor.move(
                    "not reset in a loop", change, [statement], loop.body[0], loop.body[0].lineno - 1
                )


def swaps_and_deletions(editor: Editor) -> Iterator[Edit]:
    for _, body in editor.blocks():
        for first, second in itertools.pairwise(body):
            change = f"{named([first])} moved below {named([second])}"
            yield editor.move("statements in the wrong order", change, [first], first, last_line(second))
        for statement in body:
            if not isinstance(statement, LOOPS):
                yield editor.replace("extra statement", statement, "pass", f"{named([statement])} deleted")


def rewrites(editor: Editor) -> Iterator[Edit]:
    """Slips that have a form of their own, and so few edits."""
    for node in short_nodes(editor):
        if isinstance(node, ast.Assign):
            yield from _of_assignment(editor, node)
        elif isinstance(node, ast.Expr):
            yield from _of_lost_value(editor, node)
        elif isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice):
            whole = editor.text_of(node.value)
            change = (
                f"the whole list `{whole}` in place of the slice `{editor.text_of(node)}` on line"
                f" {node.lineno}"
            )
            yield editor.replace("only a slice", node, whole, change)
    for loop in (node for node in editor.nodes if isinstance(node, ast.For)):
        yield from _of_loop(editor, loop)
    last = editor.body[-1]
    if not isinstance(last, ast.Return):
        for name in ["self"] if "." in editor.name else stored_in(editor.function):
            change = f"`return {name}` added at the end, after line {last_line(last)}"
            yield editor.insert("return missing", change, f"return {name}", last, last_line(last))


def _of_assignment(editor: Editor, node: ast.Assign) -> Iterator[Edit]:
    target = node.targets[0]
    if "." in editor.name and isinstance(target, (ast.Name, ast.Tuple)):
        yield editor.replace(
            "self. left out", target, re.sub(r"(?<![.\w])(?!self\b)(?=\w)", "self.", editor.text_of(target))
        )
    for value in node.value.elts if isinstance(node.value, ast.Tuple) else [node.value]:
        if isinstance(value, (ast.Name, ast.Attribute)):
            name = editor.text_of(value)
            yield editor.replace(
                "no copy",
                value,
                f"list({name})",
                f"the copy `list({name})` in place of `{name}` on line {node.lineno}",
            )
    if rows := re.fullmatch(r"\[(\[.*\] \* .*)\] \* (.+)", ast.unparse(node.value)):
        yield editor.replace("rows are one list", node.value, f"[{rows[1]} for _ in range({rows[2]})]")
    if isinstance(node.value, ast.BinOp) and isinstance(node.value.op, ast.Add):
        yield editor.replace(
            "number added to a list", node.value.right, f"[{editor.text_of(node.value.right)}]"
        )


def _of_lost_value(editor: Editor, node: ast.Expr) -> Iterator[Edit]:
    text, value = editor.text_of(node), node.value
    if isinstance(value, ast.BinOp):
        yield editor.replace("value thrown away", node, f"{editor.text_of(value.left)} = {text}")
    if isinstance(value, ast.Compare) and isinstance(value.ops[0], ast.Eq):
        yield editor.replace("== for =", node, text.replace("==", "=", 1))
    if isinstance(value, (ast.Name, ast.Attribute)):
        yield editor.replace("not called", node, f"{text}()")
    if node is editor.body[-1]:
        yield editor.replace("return missing", node, f"return {text}")


def _of_loop(editor: Editor, loop: ast.For) -> Iterator[Edit]:
    yield from _lists_without_an_index(editor, loop)
    if isinstance(loop.iter, ast.Tuple):
        for function in ("range", "zip"):
            yield editor.replace(f"{function}() left out", loop.iter, f"{function}{ast.unparse(loop.iter)}")
    inner = loop.body[0]
    if isinstance(inner, ast.For) and len(loop.body) == 1 and inner.lineno == loop.lineno + 1:
        yield _zipped(editor, loop, inner)
    outside = [node for node in editor.nodes if isinstance(node, ast.Name) and not spans(loop, node.lineno)]
    for name in stored_in(loop.target):
        if any(node.id == name for node in outside):
            change = f"another name than {name} for the loop at line {loop.lineno}, all through that loop"
            lines = range(loop.lineno, last_line(loop) + 1)
            yield _renamed(editor, "loop overwrites a name", change, name, f"{name}_2", lines)


def _lists_without_an_index(editor: Editor, loop: ast.For) -> Iterator[Edit]:
    if isinstance(loop.target, ast.Name) and ast.unparse(loop.iter).startswith("range("):
        tests = [node for node in ast.walk(loop) if isinstance(node, ast.Compare)]
        for side in (side for test in tests for side in (test.left, *test.comparators)):
            if isinstance(side, ast.Name) and side.id in parameters_of(editor.function):
                yield editor.replace("whole list for one item", side, f"{side.id}[{loop.target.id}]")


def _zipped(editor: Editor, outer: ast.For, inner: ast.For) -> Edit:
    targets = f"{ast.unparse(outer.target)}, {ast.unparse(inner.target)}"
    header = f"for {targets} in zip({ast.unparse(outer.iter)}, {ast.unparse(inner.iter)}):"
    change = (
        f"the one loop `{header}` in place of the nested loops at lines {outer.lineno} and {inner.lineno}"
    )
    lines = {outer.lineno: [editor.indent_of(outer) + header], inner.lineno: []}
    return editor.edit("nested loops over two lists", outer.lineno, change, lines)


def _renamed(editor: Editor, kind: str, change: str, old: str, new: str, lines: range) -> Edit:
    word = re.compile(rf"(?<![.\w%]){re.escape(old)}\b(?![\"'])")
    renamed = {number: [word.sub(new, editor.lines[number - 1])] for number in lines}
    first = next((number for number in lines if word.search(editor.lines[number - 1])), lines[0])
    return editor.edit(kind, first, change, renamed)


def for_an_unknown_name(editor: Editor, name: str, outline: Outline) -> Iterator[Edit]:
    from difflib import get_close_matches

    own = list(dict.fromkeys([*parameters_of(editor.function), *stored_in(editor.function)]))
    shared = {
        other.lower(): other
        for other in (*outline.assignments(), *outline.functions, "print", "range", "len")
    }
    others = [*own, *(shared[close] for close in get_close_matches(name.lower(), shared))]
    if "." in editor.name:
        others.insert(0, f"self.{name}")
    body = range(editor.body[0].lineno, last_line(editor.function) + 1)
    for other in sorted(others, key=lambda other: not get_close_matches(name.lower(), [other.lower()])):
        if other != name:
            yield _renamed(editor, "wrong name", f"`{other}` in place of each `{name}`", name, other, body)
    for start in ("[]", "0"):
        change = f"`{name} = {start}` added before line {body[0]}"
        yield editor.insert(
            "no start value", change, f"{name} = {start}", editor.body[0], body[0] - 1
        )._replace(line=0)
