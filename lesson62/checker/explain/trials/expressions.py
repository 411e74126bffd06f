"""Edits within a line: an operator, a number or a name."""

import ast
import copy
from collections.abc import Container, Iterator
from itertools import combinations
from typing import Any

from lesson62.checker.explain.trials.editing import Edit, Editor, last_line
from lesson62.checker.run.outline import Outline, parameters_of, stored_in
from lesson62.checker.run.trace import Trace

OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add, ast.Div, ast.Pow],
    ast.Div: [ast.Mult, ast.FloorDiv, ast.Mod],
    ast.FloorDiv: [ast.Div, ast.Mod],
    ast.BitXor: [ast.Pow],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt, ast.GtE],
    ast.LtE: [ast.Lt, ast.GtE, ast.Gt],
    ast.Gt: [ast.GtE, ast.Lt, ast.LtE],
    ast.GtE: [ast.Gt, ast.LtE, ast.Lt],
    ast.Eq: [ast.NotEq, ast.GtE, ast.LtE],
    ast.NotEq: [ast.Eq],
    ast.Is: [ast.Eq],
    ast.IsNot: [ast.NotEq],
}
OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any"}
TARGETS = (ast.Name, ast.Subscript, ast.Attribute)
ONE = ast.Constant(1)

Swap = tuple[ast.Name, str]


def _changed(node: Any, **fields: object) -> Any:
    twin = copy.copy(node)
    vars(twin).update(fields)
    return twin


def _of_arithmetic(node: ast.BinOp) -> Iterator[ast.AST]:
    yield from (node.left, node.right)
    if isinstance(inner := node.left, ast.BinOp) and type(inner.op) is not type(node.op):
        yield _changed(inner, right=_changed(node, left=inner.right))  # missing parentheses
    if isinstance(inner := node.right, ast.BinOp) and type(inner.op) is not type(node.op):
        yield _changed(inner, left=_changed(node, right=inner.left))
    if isinstance(node.op, (ast.Sub, ast.Div)):
        yield _changed(node, left=node.right, right=node.left)
    if isinstance(node.op, ast.Mod) and isinstance(node.right, ast.Constant):
        yield ast.Compare(node, [ast.Eq()], [ast.Constant(0)])


def _of_call(node: ast.Call) -> Iterator[ast.AST]:
    if ast.unparse(node.func) == "range" and 0 < len(node.args) < 3:
        *start, end = node.args
        longer, shorter = (ast.BinOp(end, sign, ONE) for sign in (ast.Add(), ast.Sub()))
        moved = [] if isinstance(end, ast.BinOp) else [[*start, longer], [*start, shorter], [ONE, longer]]
        yield from (_changed(node, args=bounds) for bounds in [*moved, [end] if start else [ONE, end]])
    elif len(node.args) == 1 or ast.unparse(node.func) == "round":
        yield from node.args[:1]
    elif 1 < len(node.args) < 5 and ast.unparse(node.func) != "print":
        yield from (_changed(node, args=order) for order in _with_two_swapped(node.args))


def _of_constant(node: ast.Constant) -> Iterator[ast.AST]:
    """A larger number is left alone: one that happens to fit the cases would prove nothing."""
    if isinstance(node.value, bool):
        yield ast.Constant(not node.value)
    elif isinstance(node.value, (int, float)) and node.value <= 2:
        yield from (ast.Constant(node.value + step) for step in (1, -1))


def _of_assignment(node: ast.Assign) -> Iterator[ast.AST]:
    target, value = node.targets[0], node.value
    if isinstance(target, TARGETS):
        is_equals_plus = isinstance(value, ast.UnaryOp) and isinstance(value.op, ast.UAdd)
        yield ast.AugAssign(target, ast.Add(), getattr(value, "operand", value) if is_equals_plus else value)
    if isinstance(value, ast.Call) and isinstance(value.func, ast.Attribute):
        yield ast.Expr(value)  # as for a list's append, which returns None
    if isinstance(value, ast.Constant) and isinstance(value.value, (int, float)):
        for start in ("float('inf')", "float('-inf')"):
            yield _changed(node, value=ast.Name(start))


def _of_subscript(node: ast.Subscript) -> Iterator[ast.AST]:
    if isinstance(node.value, ast.Subscript):
        yield _changed(node, value=_changed(node.value, slice=node.slice), slice=node.value.slice)


def _of_targets(node: ast.Tuple) -> Iterator[ast.AST]:
    if isinstance(node.ctx, ast.Store) and len(node.elts) < 4:
        yield from (_changed(node, elts=order) for order in _with_two_swapped(node.elts))


def _with_two_swapped(items: list[ast.expr]) -> Iterator[list[ast.expr]]:
    for first, second in combinations(range(len(items)), 2):
        swapped = list(items)
        swapped[first], swapped[second] = swapped[second], swapped[first]
        yield swapped


OF_EACH_KIND: dict[type, Any] = {
    ast.BinOp: _of_arithmetic,
    ast.Call: _of_call,
    ast.Constant: _of_constant,
    ast.Assign: _of_assignment,
    ast.Subscript: _of_subscript,
    ast.Tuple: _of_targets,
    ast.BoolOp: lambda node: node.values,
    ast.UnaryOp: lambda node: [node.operand],
    ast.Name: lambda node: [ast.Name(OPPOSITES[node.id])] if node.id in OPPOSITES else [],
    ast.Break: lambda _: [ast.Continue()],
    ast.Continue: lambda _: [ast.Break()],
    ast.Return: lambda node: [] if node.value else [ast.Break()],
}


def _versions(node: Any, parent: ast.AST | None) -> Iterator[ast.AST]:
    """Yield what one node might have been meant to be."""
    if isinstance(parent, ast.If) and parent.test is node and isinstance(node, ast.Name):
        yield ast.UnaryOp(ast.Not(), node)
    if type(node) in OF_EACH_KIND:
        yield from OF_EACH_KIND[type(node)](node)
    if isinstance(node, ast.Compare) and len(node.ops) == 1:
        yield from (_changed(node, ops=[other()]) for other in OPERATORS.get(type(node.ops[0]), []))
    elif hasattr(node, "op"):
        yield from (_changed(node, op=other()) for other in OPERATORS.get(type(node.op), []))


def short_nodes(editor: Editor) -> list[Any]:
    """Before Python 3.12, the places of an f-string's parts cannot be relied on."""
    in_strings = {part for node in editor.nodes if isinstance(node, ast.JoinedStr) for part in ast.walk(node)}
    nodes = [node for node in editor.nodes if isinstance(node, (ast.expr, ast.stmt))]
    return [node for node in nodes if node.lineno == last_line(node) and node not in in_strings]


def operators_and_numbers(editor: Editor, lines: Container[int] | None = None) -> Iterator[Edit]:
    for node in (node for node in short_nodes(editor) if lines is None or node.lineno in lines):
        parent = editor.parents.get(node)
        for version in _versions(node, parent):
            new = ast.unparse(version)
            if isinstance(version, ast.Tuple) and not editor.text_of(node).startswith("("):
                new = new[1:-1]
            is_operand = isinstance(
                parent, (ast.BinOp, ast.UnaryOp, ast.Compare, ast.Subscript, ast.Attribute)
            )
            if is_operand and type(version) is not type(node) and hasattr(version, "op"):
                new = f"({new})"
            yield editor.replace("wrong operator or number", node, new)


def _reads(editor: Editor) -> list[ast.Name]:
    return [
        node for node in short_nodes(editor) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)
    ]


def _own_names(editor: Editor) -> list[str]:
    return list(dict.fromkeys([*parameters_of(editor.function), *stored_in(editor.function)]))


def _stem(name: str) -> str:
    return name.lower().partition("_")[0]


def overlooked_names(editor: Editor, outline: Outline) -> Iterator[Edit]:
    """A name that nothing reads may be a slip itself, or a global may stand in its place."""
    own = _own_names(editor)
    read = {node.id for node in editor.nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
    unread = [name for name in own if name not in read]
    swaps = list(_in_place_of_globals(editor, outline, unread))
    for node in short_nodes(editor):
        if isinstance(node, ast.Name) and node.id in unread:
            swaps += [(node, name) for name in own if name in node.id.split("_")]
    return (editor.replace("wrong name", node, name) for node, name in swaps if name != node.id)


def _in_place_of_globals(editor: Editor, outline: Outline, unread: list[str]) -> Iterator[Swap]:
    """Offer an unread parameter, or a name with the same stem, as Y or Y_XOR for Y_AND."""
    own, constants, given = _own_names(editor), list(outline.assignments()), parameters_of(editor.function)
    for node in _reads(editor):
        if node.id in own:
            continue
        if node.id in constants or node.id in outline.functions:
            yield from ((node, name) for name in given if name in unread)
        if node.id in constants:
            yield from ((node, name) for name in (*given, *constants) if _stem(name) == _stem(node.id))


def mixed_up_names(editor: Editor, trace: Trace) -> Iterator[Edit]:
    """Short names are mixed up most, such as i and j.

    A number is swapped only for a number, and a list for a list.
    """
    own, last = _own_names(editor), [call.values for call in trace.calls_of(editor.function)][-1:]
    sorts = {name: _depth(value) for values in last for name, value in values.items()}
    swaps = [(node, name) for node in _reads(editor) if node.id in own for name in own if name != node.id]
    for node, name in sorted(swaps, key=lambda swap: min(len(swap[0].id), len(swap[1]))):
        if len({sorts.get(node.id), sorts.get(name)} - {None}) < 2:
            yield editor.replace("wrong name", node, name)


def _depth(value: object) -> int:
    return 1 + _depth(value[0] if value else 0) if isinstance(value, (list, tuple)) else 0
