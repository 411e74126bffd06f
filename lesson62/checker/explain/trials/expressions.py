"""Edits within a line: an operator, a number or a name."""

from __future__ import annotations

import ast
import copy
from collections.abc import Iterator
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
        for second in range(len(node.args)):
            for first in range(second):
                swapped = list(node.args)
                swapped[first], swapped[second] = swapped[second], swapped[first]
                yield _changed(node, args=swapped)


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


OF_EACH_KIND: dict[type, Any] = {
    ast.BinOp: _of_arithmetic,
    ast.Call: _of_call,
    ast.Constant: _of_constant,
    ast.Assign: _of_assignment,
    ast.Subscript: _of_subscript,
    ast.BoolOp: lambda node: node.values,
    ast.UnaryOp: lambda node: [node.operand],
    ast.Name: lambda node: [ast.Name(OPPOSITES[node.id])] if node.id in OPPOSITES else [],
    ast.Break: lambda _: [ast.Continue()],
    ast.Continue: lambda _: [ast.Break()],
    ast.Return: lambda node: [] if node.value else [ast.Break()],
}


def _versions(node: Any) -> Iterator[ast.AST]:
    """Yield what one node might have been meant to be."""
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


def operators_and_numbers(editor: Editor) -> Iterator[Edit]:
    parents = {child: node for node in editor.nodes for child in ast.iter_child_nodes(node)}
    for node in short_nodes(editor):
        parent = parents.get(node)
        for version in _versions(node):
            new = ast.unparse(version)
            is_operand = isinstance(
                parent, (ast.BinOp, ast.UnaryOp, ast.Compare, ast.Subscript, ast.Attribute)
            )
            if is_operand and type(version) is not type(node) and hasattr(version, "op"):
                new = f"({new})"
            if isinstance(node, ast.Constant) and isinstance(
                parent, ast.Assign
            ):  # the name says which number
                yield editor.replace(
                    "wrong start value", parent, ast.unparse(_changed(parent, value=version))
                )
            else:
                yield editor.replace("wrong operator or number", node, new)


def other_names(editor: Editor, trace: Trace) -> Iterator[Edit]:
    """Yield the likeliest first: a name that nothing reads, a global, and then short names such as i and j."""
    own = list(dict.fromkeys([*parameters_of(editor.function), *stored_in(editor.function)]))
    used = [node for node in short_nodes(editor) if isinstance(node, ast.Name)]
    reads = [node for node in used if isinstance(node.ctx, ast.Load)]
    unread = [name for name in own if name not in {node.id for node in reads}]
    swaps = [(node, name) for node in used if node.id in unread for name in own]
    swaps += _with_globals(reads, unread, editor, trace.outline)
    swaps += sorted(_of_one_sort(reads, own, editor, trace), key=lambda swap: len(swap[0].id) + len(swap[1]))
    return (
        editor.replace("wrong name", node, name) for node, name in dict.fromkeys(swaps) if name != node.id
    )


def _with_globals(reads: list[ast.Name], unread: list[str], editor: Editor, outline: Outline) -> list[Swap]:
    """A global may stand for a parameter, or for its twin: X_AND for X, or Y_AND for Y_XOR."""
    shared = [*outline.assignments(), *outline.functions]
    others = [*parameters_of(editor.function), *outline.assignments()]
    return [
        (node, name)
        for node in reads
        for name in (*unread, *others)
        if node.id in shared
        and (name in unread or name.lower().partition("_")[0] == node.id.lower().partition("_")[0])
    ]


def _of_one_sort(reads: list[ast.Name], own: list[str], editor: Editor, trace: Trace) -> list[Swap]:
    """Where the trace shows both, a number is swapped only for a number, and a list for a list."""
    last = [call.values for call in trace.calls_of(editor.function)][-1:]
    is_list = {name: isinstance(value, (list, tuple)) for values in last for name, value in values.items()}
    pairs = [(node, name) for node in reads if node.id in own for name in own]
    return [
        (node, name) for node, name in pairs if len({is_list.get(node.id), is_list.get(name)} - {None}) < 2
    ]
