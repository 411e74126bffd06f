"""Slips that show in a function's source. They are looked for only once the function has failed."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from lesson62.checker.run.outline import names_in

IN_PLACE = {"append", "extend", "insert", "remove", "sort", "reverse", "clear", "add", "shuffle"}
RESIZING = {"append", "extend", "insert", "remove", "pop"}

Slip = tuple[int, str]  # a line, and what is wrong with it


def slips_in(function: ast.FunctionDef) -> Iterator[Slip]:
    for node in ast.walk(function):
        if isinstance(node, (ast.For, ast.While)):
            yield from _in_loop(node)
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
        elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitXor):
            yield node.lineno, "In Python, ^ is not a power: it is the bitwise XOR. A power is written **."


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


def bare_return(function: ast.FunctionDef) -> Slip | None:
    returns = [node.lineno for node in ast.walk(function) if isinstance(node, ast.Return) and not node.value]
    return (returns[0], "This return has no value after it, so it gives None.") if returns else None


def unused_parameter(function: ast.FunctionDef) -> str:
    names = [node for node in ast.walk(function) if isinstance(node, ast.Name)]
    read = {name.id for name in names if isinstance(name.ctx, ast.Load)}
    read |= {
        name for node in ast.walk(function) if isinstance(node, ast.AugAssign) for name in names_in(node)
    }
    unused = [arg.arg for arg in function.args.args if arg.arg not in {*read, "self", "cls"}]
    return f"{function.name} ignores its argument {unused[0]}: it never uses it." if unused else ""
