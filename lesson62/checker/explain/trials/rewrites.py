"""Edits for slips that have a form of their own, and so need few tries."""

import ast
import re
from collections.abc import Iterator

from lesson62.checker.explain.trials.editing import Edit, Editor, Slip, last_line
from lesson62.checker.explain.trials.naming import renamed
from lesson62.checker.run.outline import parameters_of, spans, stored_in

METHODS = {name for kind in (list, str, dict, set) for name in dir(kind)} | {"random"}
OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}


def rewrites(editor: Editor) -> Iterator[Edit]:
    for node in editor.short_nodes:
        yield from _not_called(editor, node)
        match node:
            case ast.Assign():
                yield from _of_assignment(editor, node)
            case ast.AugAssign(_, ast.Add(), ast.Name(item) as value):
                yield editor.replace(Slip.NUMBER_FOR_LIST, value, f"[{item}]")
            case ast.Name(name) if name in OPPOSITES:
                yield editor.replace(Slip.OPERATOR, node, OPPOSITES[name])
            case ast.Expr():
                yield from _of_lost_value(editor, node)
            case ast.Subscript(whole, ast.Slice()):
                text = editor.text_of(whole)
                change = f"the whole list `{text}` in place of `{editor.text_of(node)}`"
                yield editor.replace(Slip.SLICE, node, text, change)
    for loop in editor.nodes:
        if isinstance(loop, ast.For):
            yield from _lists_without_an_index(editor, loop)
            yield from _zipped(editor, loop)
            yield from _with_a_name_of_its_own(editor, loop)
    yield from _returns(editor)


def _not_called(editor: Editor, node: ast.expr | ast.stmt) -> Iterator[Edit]:
    if not isinstance(node, (ast.Name, ast.Attribute)) or not isinstance(node.ctx, ast.Load):
        return
    name = node.id if isinstance(node, ast.Name) else node.attr
    own = {function.rpartition(".")[2] for function in editor.outline.functions}
    is_a_function = name in own or (isinstance(node, ast.Attribute) and name in METHODS)
    if is_a_function and getattr(editor.parents.get(node), "func", None) is not node:
        change = f"parentheses to call `{editor.text_of(node)}`"
        yield editor.replace(Slip.NOT_CALLED, node, f"{editor.text_of(node)}()", change)


def _of_assignment(editor: Editor, node: ast.Assign) -> Iterator[Edit]:
    target = node.targets[0]
    if isinstance(target, (ast.Name, ast.Subscript, ast.Attribute)):
        added = re.sub(r" ?=\+? ?", " += ", editor.text_of(node), count=1)  # for =, and for =+
        yield editor.replace(Slip.OPERATOR, node, added)
    if "." in editor.name and isinstance(target, (ast.Name, ast.Tuple)):
        attributes = re.sub(r"(?<![.\w])(?!self\b)(?=\w)", "self.", editor.text_of(target))
        change = f"`{attributes}` in place of the local `{editor.text_of(target)}`"
        yield editor.replace(Slip.NO_SELF, target, attributes, change)
    values = node.value.elts if isinstance(node.value, ast.Tuple) else [node.value]
    for value in values:
        if isinstance(value, (ast.Name, ast.Attribute)):
            name = editor.text_of(value)
            change = f"the copy `list({name})` in place of `{name}`"
            yield editor.replace(Slip.NO_COPY, value, f"list({name})", change)
    match node.value:
        case ast.BinOp(_, ast.Add(), item):
            yield editor.replace(Slip.NUMBER_FOR_LIST, item, f"[{editor.text_of(item)}]")


def _of_lost_value(editor: Editor, node: ast.Expr) -> Iterator[Edit]:
    text = editor.text_of(node)
    match node.value:
        case ast.BinOp(left):
            yield editor.replace(Slip.THROWN_AWAY, node, f"{editor.text_of(left)} = {text}")
        case ast.Compare(_, [ast.Eq()]):
            yield editor.replace(Slip.THROWN_AWAY, node, text.replace("==", "=", 1))
    if node is editor.body[-1]:
        yield editor.replace(Slip.NO_RETURN, node, f"return {text}")


def _returns(editor: Editor) -> Iterator[Edit]:
    last = editor.body[-1]
    if isinstance(last, ast.Return):
        return
    results = ["self", *stored_in(editor.function)] if "." in editor.name else stored_in(editor.function)
    for name in results:
        change = f"`return {name}` added at the end"
        yield editor.insert(Slip.NO_RETURN, change, [f"return {name}"], last, last_line(last))


def _lists_without_an_index(editor: Editor, loop: ast.For) -> Iterator[Edit]:
    match loop:
        case ast.For(ast.Name(index), ast.Call(ast.Name("range"))):
            tests = [node for node in ast.walk(loop) if isinstance(node, ast.Compare)]
            for side in (side for test in tests for side in (test.left, *test.comparators)):
                if isinstance(side, ast.Name) and side.id in parameters_of(editor.function):
                    yield editor.replace(Slip.LIST_FOR_ITEM, side, f"{side.id}[{index}]")


def _zipped(editor: Editor, outer: ast.For) -> Iterator[Edit]:
    """The body keeps its indentation, which Python allows, so that only the two headers change."""
    match outer.body:
        case [ast.For() as inner] if inner.lineno == outer.lineno + 1:
            targets = ", ".join(map(editor.text_of, (outer.target, inner.target)))
            lists = ", ".join(map(editor.text_of, (outer.iter, inner.iter)))
            header = f"{editor.indent_of(outer)}for {targets} in zip({lists}):"
            change = "one loop over the pairs in place of the nested loops"
            yield editor.edit(Slip.NESTED, outer.lineno, change, {outer.lineno: [header], inner.lineno: []})


def _with_a_name_of_its_own(editor: Editor, loop: ast.For) -> Iterator[Edit]:
    names = [node for node in editor.nodes if isinstance(node, ast.Name)]
    inside = [node for node in names if spans(loop, node.lineno)]
    outside = {node.id for node in names if node not in inside} | set(parameters_of(editor.function))
    for name in stored_in(loop.target):
        if name in outside:
            change = f"another name for the variable of the loop that overwrites {name}"
            uses = [node for node in inside if node.id == name and node not in ast.walk(loop.iter)]
            yield renamed(editor, Slip.REUSED_NAME, change, uses, f"{name}2")
