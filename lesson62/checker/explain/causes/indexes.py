"""Find the index that was out of range, from the values that the failing line's names held."""

import ast
from contextlib import suppress
from typing import Any

from lesson62.checker.run.outline import Outline
from lesson62.checker.words import plural

LONGEST_INDEX = 60  # characters


def past_the_end(known: dict[str, object], line: int, outline: Outline) -> str:
    """Return the words that name it, or "" if the values do not show it."""
    reads = _reads(known, line, outline)
    for name, size, index in reads:
        if not -size <= index < size:
            longer = {other: n for other, n, same in reads if same == index and n > size}
            others = "".join(f"; {other} has {plural(n, 'item')}" for other, n in longer.items())
            return f": {name} has {plural(size, 'item')}, so no index {index}{others}"
    return ""


def _reads(known: dict[str, object], line: int, outline: Outline) -> list[tuple[str, int, int]]:
    """Return each indexed list's name and length, with the index, in the order of the line."""
    nodes = (node for statement in outline.around(line)[-1:] for node in ast.walk(statement))
    subscripts = [node for node in nodes if isinstance(node, ast.Subscript) and node.lineno == line]
    short = [node for node in subscripts if len(outline.text_of(node)) <= LONGEST_INDEX]
    reads = []
    for node in sorted(short, key=lambda node: node.end_col_offset or 0):
        with suppress(LookupError, TypeError):
            if isinstance(index := _value(node.slice, known), int):
                reads.append((outline.text_of(node.value), len(_value(node.value, known)), index))
    return reads


def _value(node: ast.expr, known: dict[str, object]) -> Any:
    match node:
        case ast.Constant(int(number)) if number < 10**9:
            return number
        case ast.Name() | ast.Attribute():
            return known[ast.unparse(node)]
        case ast.Subscript(items, index):
            return _value(items, known)[_value(index, known)]
        case ast.UnaryOp(ast.USub(), operand):
            return -_value(operand, known)
        case ast.BinOp(left, ast.Add(), right):
            return _value(left, known) + _value(right, known)
        case ast.BinOp(left, ast.Sub(), right):
            return _value(left, known) - _value(right, known)
        case ast.Call(ast.Name("len"), [items]):
            return len(_value(items, known))
    raise LookupError
