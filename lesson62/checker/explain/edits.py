"""Try small edits of the student's own function. One that makes every case pass marks the place."""

from __future__ import annotations

import ast
import copy
from collections.abc import Iterator
from typing import Any, NamedTuple

from lesson62.checker.explain.scene import Scene
from lesson62.checker.run.outline import first_line, spans
from lesson62.checker.run.program import calls
from lesson62.checker.run.steps import Action, Step
from lesson62.checker.spec import Case

MOST_EDITS = 130
MOST_RESTARTS = 3  # an edit may make a loop endless
SECONDS = 0.02
OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add, ast.Div, ast.Pow],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.FloorDiv: [ast.Div],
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


class Edit(NamedTuple):
    line: int
    source: str  # the whole function, edited
    words: str


def _changed(node: Any, **fields: object) -> Any:
    twin = copy.copy(node)
    vars(twin).update(fields)
    return twin


def _versions(node: ast.AST) -> Iterator[ast.AST]:
    """Yield what one node might have been meant to be."""
    if isinstance(node, ast.Compare) and len(node.ops) == 1:
        yield from (_changed(node, ops=[other()]) for other in OPERATORS.get(type(node.ops[0]), []))
    elif isinstance(node, (ast.BinOp, ast.BoolOp, ast.AugAssign)):
        if isinstance(node, ast.BinOp):
            yield from (node.left, node.right)
            if isinstance(inner := node.left, ast.BinOp) and type(inner.op) is not type(node.op):
                yield _changed(inner, right=_changed(node, left=inner.right))  # missing parentheses
            yield from [_changed(node, left=node.right, right=node.left)] * isinstance(
                node.op, (ast.Sub, ast.Div)
            )
        yield from (_changed(node, op=other()) for other in OPERATORS.get(type(node.op), []))
    elif isinstance(node, ast.UnaryOp):
        yield node.operand
    elif isinstance(node, ast.Constant) and isinstance(node.value, (int, float)):
        values = [not node.value] if isinstance(node.value, bool) else [node.value + 1, node.value - 1]
        yield from map(ast.Constant, values)
    elif isinstance(node, ast.Assign) and isinstance(
        node.targets[0], (ast.Name, ast.Subscript, ast.Attribute)
    ):
        yield ast.AugAssign(node.targets[0], ast.Add(), node.value)
    elif isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
        yield _changed(node, value=_changed(node.value, slice=node.slice), slice=node.value.slice)
    elif isinstance(node, ast.Name) and node.id in OPPOSITES:
        yield ast.Name(OPPOSITES[node.id])
    elif isinstance(node, ast.Call) and ast.unparse(node.func) == "range" and 0 < len(node.args) < 3:
        *start, end = node.args
        longer, shorter = (ast.BinOp(end, sign, ast.Constant(1)) for sign in (ast.Add(), ast.Sub()))
        moved = (
            []
            if isinstance(end, ast.BinOp)
            else [[*start, longer], [*start, shorter], [ast.Constant(1), longer]]
        )
        for bounds in [*moved, [end], [ast.Constant(1), end]]:
            yield _changed(node, args=bounds)


def edits_of(function: ast.FunctionDef, lines: list[str]) -> Iterator[Edit]:
    """Yield the likeliest slips first: operators and numbers, then indents, then names."""
    top, bottom = first_line(function) - 1, function.end_lineno

    def rewritten(first: int, last: int, new: list[str], words: str) -> Edit:
        return Edit(first, "\n".join([*lines[top : first - 1], *new, *lines[last:bottom]]), words)

    def replaced(node: Any, new: str) -> Edit:
        line = lines[node.lineno - 1].encode()
        before, old, after = (
            line[: node.col_offset],
            line[node.col_offset : node.end_col_offset],
            line[node.end_col_offset :],
        )
        text = f"({new})" if isinstance(node, ast.expr) else new
        words = f"`{new}` in place of `{old.decode(errors='replace')}`"
        return rewritten(
            node.lineno, node.lineno, [(before + text.encode() + after).decode(errors="replace")], words
        )

    def moved(node: ast.stmt, column_of: ast.stmt, words: str) -> Edit:
        indent = lines[column_of.lineno - 1][: column_of.col_offset]
        last = node.end_lineno or node.lineno
        return rewritten(
            node.lineno,
            last,
            [indent + line[node.col_offset :] for line in lines[node.lineno - 1 : last]],
            words,
        )

    nodes = [node for statement in function.body for node in ast.walk(statement)]
    short = [n for n in nodes if isinstance(n, (ast.expr, ast.stmt)) and n.lineno == n.end_lineno]
    for node in short:
        yield from (replaced(node, ast.unparse(version)) for version in _versions(node))
    for parent in [function, *nodes]:
        body = parent.body if isinstance(parent, (ast.FunctionDef, ast.For, ast.While, ast.If)) else []
        for block, following in zip(body, [*body[1:], None]):
            if isinstance(block, (ast.For, ast.While, ast.If)):
                inner = block.orelse or block.body
                if len(inner) > 1:
                    yield moved(inner[-1], block, "this line indented one level less")
                if following:
                    yield moved(following, inner[-1], "this line indented one level more")
    used = [node for node in short if isinstance(node, ast.Name)]
    local = {node.id for node in used if isinstance(node.ctx, ast.Store)} | {
        a.arg for a in function.args.args
    }
    swaps = [
        (node, other) for node in used for other in sorted(local - {node.id, "self"}) if node.id in local
    ]
    # Short names are mixed up most: i and j, x and X.
    for node, other in sorted(swaps, key=lambda swap: len(swap[0].id) + len(swap[1])):
        if isinstance(node.ctx, ast.Load):
            yield replaced(node, other)


def mending_edit(scene: Scene, name: str, cases: list[Case], failing: Case) -> Edit | None:
    function = scene.outline.functions.get(name)
    if not function:
        return None
    edits = [edit for _, edit in zip(range(MOST_EDITS), edits_of(function, scene.outline.lines))]
    loops = [node for node in ast.walk(function) if isinstance(node, ast.While)]
    edits.sort(key=lambda edit: any(spans(loop, edit.line) for loop in loops))  # those may not end
    return next(iter(_passing(scene, name, _passing(scene, name, edits, [failing])[:12], cases)), None)


def _passing(scene: Scene, name: str, edits: list[Edit], cases: list[Case]) -> list[Edit]:
    def steps(edit: Edit) -> list[Step]:
        source = f"if True:\n{edit.source}\n{name} = {name.partition('.')[2]}" if "." in name else edit.source
        return [Step(Action.LOAD, source, line=1), *calls([case.code for case in cases], SECONDS)]

    good = []
    for _ in range(MOST_RESTARTS):
        seen = iter(scene.program.run([step for edit in edits for step in steps(edit)]) if edits else [])
        while edits:
            edit, *edits = edits
            load, *results = [next(seen) for _ in range(1 + len(cases))]
            if load.returned and all(map(scene.recording.accepts, cases, results)):
                good.append(edit)
            if any(one.fatal for one in (load, *results)):
                break
    return good
