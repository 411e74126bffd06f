"""Slips that show in a function's source. They are looked for only once the function has failed."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from lesson62.checker.run.outline import names_in, parse

IN_PLACE = {"append", "extend", "insert", "remove", "sort", "reverse", "clear", "add", "shuffle"}
RESIZING = {"append", "extend", "insert", "remove", "pop"}

Slip = tuple[int, str]  # a line, and what is wrong with it


def slips_in(function: ast.FunctionDef) -> Iterator[Slip]:
    yield from _overwritten(function)
    for node in ast.walk(function):
        if isinstance(node, (ast.For, ast.While)):
            yield from _in_loop(node)
        if isinstance(node, ast.For) and "range" not in names_in(node.iter):
            yield from _changed_in_vain(node, function)
        if isinstance(node, (ast.Assign, ast.Return)) and (method := _method_of(node.value)) in IN_PLACE:
            advice = f"{method}() changes the list in place and returns None. Call it on a line of its own."
            yield node.lineno, f"This line keeps the result of {method}, which is None. {advice}"
        elif isinstance(node, ast.Assign) and isinstance(getattr(node.value, "op", None), ast.UAdd):
            if (
                "=+" in ast.unparse(node).replace(" ", "")
                and node.value.col_offset < _end_of(node.targets[0]) + 3
            ):
                yield node.lineno, "=+ sets the variable to a positive value. To add to it, write +=."
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Attribute):
            yield node.lineno, f"{node.value.attr} is named but not called: its parentheses are missing."
        elif isinstance(node, ast.Expr) and isinstance(node.value, (ast.BinOp, ast.Compare, ast.UnaryOp)):
            yield (
                node.lineno,
                "This line computes a value and throws it away. Assign it with =, or return it.",
            )
        elif isinstance(node, ast.Assign) and _shares_rows(node, function):
            advice = "[row] * n repeats one and the same list, so a change to one row shows in all of them."
            yield node.lineno, f"{advice} Build each row anew, in a loop."
        elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitXor):
            yield node.lineno, "In Python, ^ is not a power: it is the bitwise XOR. A power is written **."


def _shares_rows(assignment: ast.Assign, function: ast.FunctionDef) -> bool:
    table = re.fullmatch(r"(\w+) = \[\[.*\] \* .*\] \* .+", ast.unparse(assignment))
    changes = re.findall(rf"(?m)^ *{table[1]}((?:\[\w+\])+) \S?= ", ast.unparse(function)) if table else []
    return bool(changes) and all("][" in indexes for indexes in changes)


def _end_of(node: ast.expr) -> int:
    return node.end_col_offset or 0


def _method_of(node: ast.AST | None) -> str:
    return node.func.attr if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) else ""


def _always_returns(body: list[ast.stmt]) -> ast.stmt | None:
    for statement in body:
        both = (
            isinstance(statement, ast.If)
            and _always_returns(statement.body)
            and _always_returns(statement.orelse)
        )
        if both or isinstance(statement, ast.Return):
            return statement
    return None


def _in_loop(loop: ast.For | ast.While) -> Iterator[Slip]:
    inside = [node for statement in loop.body for node in ast.walk(statement)]
    kinds = set(map(type, inside))
    if (ending := _always_returns(loop.body)) and ast.Continue not in kinds:
        what = "Both branches of this if return" if isinstance(ending, ast.If) else "This return is"
        yield (
            ending.lineno,
            (
                f"{what} inside the loop, so the loop never gets past its first pass. "
                "A return that must wait for every item goes after the loop: indent it less."
            ),
        )
    if isinstance(loop, ast.For) and not kinds & {ast.Break, ast.Return}:
        looped = ast.unparse(loop.iter)
        for node in inside:
            if isinstance(node, ast.Call) and _method_of(node) in RESIZING:
                owner = ast.unparse(node.func).rpartition(".")[0]
                if looped in (owner, f"enumerate({owner})", f"range(len({owner}))") and (
                    _method_of(node) in ("remove", "pop") or not looped.startswith("range")
                ):
                    yield (
                        node.lineno,
                        (
                            f"This line changes the list {owner} while the loop goes over it, "
                            f"so the loop loses "
                            "its place. Loop over a copy, or build a new list."
                        ),
                    )


def _overwritten(function: ast.FunctionDef) -> Iterator[Slip]:
    """Find a returned name, or an item of it, that each pass of a loop assigns, and no pass reads."""
    *body, last = function.body
    returned = last.value.id if isinstance(last, ast.Return) and isinstance(last.value, ast.Name) else ""
    if not (body and isinstance(loop := body[-1], ast.For)):
        return
    nodes = list(ast.walk(loop))
    uses = [node for node in nodes if isinstance(node, ast.Name) and node.id == returned]
    if len(uses) != 1 or {ast.Break, ast.Continue} & set(map(type, nodes)):
        return
    varying = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    for statement in loop.body:
        inner = statement if isinstance(statement, ast.For) else None
        if inner and names_in(inner.iter) & varying:
            continue  # each pass may fill other items
        for line in inner.body if inner else [statement]:
            if isinstance(line, ast.Assign) and uses[0] in ast.walk(target := line.targets[0]):
                indexes = names_in(target) - {returned}
                if indexes == (names_in(inner.target) if inner else set()):
                    words = f"Each pass replaces {ast.unparse(target)}, so only the last pass counts."
                    yield line.lineno, words


def _may_grow_a_list(node: ast.AugAssign) -> bool:
    """On a list, += and *= do work in place."""
    has_list = any(isinstance(part, (ast.List, ast.ListComp)) for part in ast.walk(node.value))
    is_arithmetic = isinstance(node.value, (ast.BinOp, ast.Constant)) and not has_list
    return isinstance(node.op, ast.Mult) or (isinstance(node.op, ast.Add) and not is_arithmetic)


def _changed_in_vain(loop: ast.For, function: ast.FunctionDef) -> Iterator[Slip]:
    """Find `item += …` on a loop's own variable, which nothing reads."""
    for node in ast.walk(loop):
        if isinstance(node, ast.AugAssign) and (name := ast.unparse(node.target)) in names_in(loop.target):
            uses = [use for use in ast.walk(function) if isinstance(use, ast.Name) and use.id == name]
            if not _may_grow_a_list(node) and all(isinstance(use.ctx, ast.Store) for use in uses):
                yield (
                    node.lineno,
                    f"This changes only the loop's variable {name}, so the list is never updated. "
                    "Change the list by index, or build a new list.",
                )


def compares_identity(function: ast.FunctionDef) -> bool:
    return any(
        isinstance(node, ast.Compare)
        and isinstance(node.ops[0], (ast.Is, ast.IsNot))
        and ast.unparse(node.comparators[0]) != "None"
        for node in ast.walk(function)
    )


def unread_items(function: ast.FunctionDef, call: str) -> str:
    """Find an argument that is longer than the fixed indexes by which alone it is read."""
    called = getattr(parse(call).body[-1], "value", None)
    if isinstance(called, ast.Call) and ast.unparse(called.func) == function.name:
        source = "\n".join(map(ast.unparse, function.body[bool(ast.get_docstring(function)) :]))
        for parameter, argument in zip(function.args.args, called.args):
            indexes = re.findall(rf"\b{parameter.arg}\b(?:\[(\d+)\])?", source)
            size = len(getattr(argument, "elts", ()))
            if indexes and all(indexes) and (last := max(map(int, indexes))) + 1 < size:
                return (
                    f"It never reads past {parameter.arg}[{last}], but here {parameter.arg} has {size} items."
                )
    return ""


def bare_return(function: ast.FunctionDef) -> Slip | None:
    returns = [node.lineno for node in ast.walk(function) if isinstance(node, ast.Return) and not node.value]
    return (returns[0], "This return has no value after it, so it gives None.") if returns else None


def unused_parameter(function: ast.FunctionDef) -> str:
    read = {"self", "cls"}
    for node in ast.walk(function):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            read.add(node.id)
        elif isinstance(node, ast.AugAssign):
            read |= names_in(node)
    unused = [arg.arg for arg in function.args.args if arg.arg not in read]
    return f"{function.name} ignores its argument {unused[0]}: it never uses it." if unused else ""
