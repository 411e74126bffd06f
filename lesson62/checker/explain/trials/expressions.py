"""Edits within a line: an operator, a number, or the order of two things."""

import ast
from collections.abc import Container, Iterator
from copy import replace
from itertools import combinations
from typing import Any

from lesson62.checker.explain.trials.editing import Edit, Editor, Slip

OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add, ast.Div, ast.Pow],
    ast.Div: [ast.Mult, ast.FloorDiv, ast.Mod],
    ast.FloorDiv: [ast.Div, ast.Mod],
    ast.BitXor: [ast.Pow],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt, ast.GtE, ast.NotEq],
    ast.LtE: [ast.Lt, ast.GtE, ast.Gt, ast.Eq],
    ast.Gt: [ast.GtE, ast.Lt, ast.LtE, ast.NotEq],
    ast.GtE: [ast.Gt, ast.LtE, ast.Lt, ast.Eq],
    ast.Eq: [ast.NotEq, ast.GtE, ast.LtE],
    ast.NotEq: [ast.Eq],
    ast.Is: [ast.Eq],
    ast.IsNot: [ast.NotEq],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
}
OPERATIONS = (ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare)
ONE = ast.Constant(1)


def operators_and_numbers(editor: Editor, lines: Container[int] | None = None) -> Iterator[Edit]:
    for node in editor.short_nodes:
        if lines is None or node.lineno in lines:
            parent = editor.parents.get(node)
            for version in (*_versions(node, parent), *_with_another_operator(node)):
                yield editor.replace(Slip.OPERATOR, node, _written(version, node, editor))


def _written(version: ast.AST, node: ast.expr | ast.stmt, editor: Editor) -> str:
    text = ast.unparse(version)
    for call in ast.walk(node):
        if isinstance(call, ast.Call):  # unparse would give a generator a second pair of parentheses
            text = text.replace(ast.unparse(call), editor.text_of(call))
    if isinstance(version, ast.Tuple) and not editor.text_of(node).startswith("("):
        return text[1:-1]
    is_operand = isinstance(editor.parents.get(node), (*OPERATIONS, ast.Subscript, ast.Attribute))
    is_new_operation = isinstance(version, OPERATIONS) and type(version) is not type(node)
    return f"({text})" if is_operand and is_new_operation and not _is_a_negative(version) else text


def _is_a_negative(node: ast.AST) -> bool:
    return isinstance(node, ast.UnaryOp) and isinstance(node.operand, ast.Constant)


def _with_another_operator(node: Any) -> list[ast.AST]:
    if isinstance(node, ast.Compare) and len(node.ops) == 1:
        return [replace(node, ops=[other()]) for other in OPERATORS.get(type(node.ops[0]), [])]
    others = OPERATORS.get(type(getattr(node, "op", None)), [])
    return [replace(node, op=other()) for other in others]


def _versions(node: ast.AST, parent: ast.AST | None) -> Iterator[ast.AST]:
    """Yield what else one node might have been meant to be."""
    match node:
        case ast.BinOp():
            yield from _of_arithmetic(node, parent)
        case ast.Call():
            yield from _of_call(node)
        case ast.Constant():
            yield from _of_constant(node, parent)
        case ast.BoolOp(values=values):
            yield from values
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.Name() if isinstance(parent, ast.If):
            yield ast.UnaryOp(ast.Not(), node)
        case ast.Subscript(ast.Subscript(rows, row), column):
            yield ast.Subscript(ast.Subscript(rows, column), row)
        case ast.Tuple(targets, ast.Store()):
            yield from map(ast.Tuple, _with_two_swapped(targets))
        case ast.Tuple([ast.Constant(), *_] as items):
            yield ast.List(items)
        case ast.stmt():
            yield from _of_statement(node)


def _of_statement(node: ast.stmt) -> Iterator[ast.AST]:
    match node:
        case ast.Break():
            yield ast.Continue()
        case ast.Continue() | ast.Return(None):
            yield ast.Break()
        case ast.Assign([_], ast.Call(ast.Attribute()) as call):  # as for append, which returns None
            yield ast.Expr(call)


def _of_arithmetic(node: ast.BinOp, parent: ast.AST | None) -> Iterator[ast.AST]:
    left, right = node.left, node.right
    yield from (left, right)
    if isinstance(left, ast.BinOp) and type(left.op) is not type(node.op):  # missing parentheses
        yield replace(left, right=replace(node, left=left.right))
    if isinstance(right, ast.BinOp) and type(right.op) is not type(node.op):
        yield replace(right, left=replace(node, right=right.left))
    if isinstance(node.op, (ast.Sub, ast.Div)):
        yield replace(node, left=right, right=left)
    if isinstance(node.op, ast.Div) and not isinstance(right, (ast.BinOp, ast.Constant)):  # a lost square
        yield replace(node, right=ast.BinOp(right, ast.Pow(), ast.Constant(2)))
    if isinstance(node.op, ast.Mod) and isinstance(parent, (ast.If, ast.BoolOp)):
        yield ast.Compare(node, [ast.Eq()], [ast.Constant(0)])


def _of_call(node: ast.Call) -> Iterator[ast.AST]:
    match node:
        case ast.Call(ast.Name("range"), [_] | [_, _]):
            yield from (replace(node, args=bounds) for bounds in _other_bounds(node.args))
        case ast.Call(ast.Name("print")):
            return
        case ast.Call(args=[argument]) | ast.Call(ast.Name("round"), [argument, _]):
            yield argument
        case _:
            yield from (replace(node, args=order) for order in _with_two_swapped(node.args))


def _other_bounds(bounds: list[ast.expr]) -> Iterator[list[ast.expr]]:
    *start, end = bounds
    match end:
        case ast.Constant(int(number)):
            longer: ast.expr = ast.Constant(number + 1)
            shorter: ast.expr = ast.Constant(number - 1)
        case _:
            longer = ast.BinOp(end, ast.Add(), ONE)
            shorter = ast.BinOp(end, ast.Sub(), ONE)
    if not isinstance(end, ast.BinOp):
        yield from ([*start, longer], [*start, shorter], [ONE, longer])
    yield [end] if start else [ONE, end]


def _of_constant(node: ast.Constant, parent: ast.AST | None) -> Iterator[ast.AST]:
    """Only -1, 0 and 1 are offered: any other finite number that fits the cases may fit them by chance."""
    if isinstance(node.value, bool):
        yield ast.Constant(not node.value)
    elif isinstance(node.value, (int, float)) and node.value in (0, 1, 2):
        kind = type(node.value)
        yield from (ast.Constant(kind(other)) for other in (0, 1) if abs(other - node.value) == 1)
        if not (node.value or isinstance(parent, ast.UnaryOp)):
            yield ast.UnaryOp(ast.USub(), ast.Constant(kind(1)))
    if isinstance(parent, ast.Assign) and type(node.value) in (int, float):  # as for a smallest value so far
        yield from map(ast.Name, ("float('inf')", "float('-inf')"))


def _with_two_swapped(items: list[ast.expr]) -> Iterator[list[ast.expr]]:
    if len(items) > 4:
        return
    for first, second in combinations(range(len(items)), 2):
        swapped = list(items)
        swapped[first], swapped[second] = swapped[second], swapped[first]
        yield swapped
