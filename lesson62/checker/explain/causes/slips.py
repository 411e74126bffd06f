"""Slips that show in the source, on a line that the failing call ran."""

import ast
from collections.abc import Iterator
from typing import Any

from lesson62.checker.explain.failure import Failure, Finding
from lesson62.checker.run.outline import names_in, parameters_of, stored_in

IN_PLACE = {"append", "extend", "insert", "remove", "sort", "reverse", "clear", "shuffle"}


def that_ran(failure: Failure, *kinds: type[ast.AST]) -> Iterator[tuple[ast.FunctionDef, Any]]:
    """Yield each node of these kinds on a line that ran, with its function."""
    return ((function, node) for function, node in failure.trace.nodes_that_ran if isinstance(node, kinds))


def reads_of(name: str, function: ast.FunctionDef, failure: Failure) -> list[ast.Name]:
    nodes = failure.outline.nodes_of(function)
    changed = {node.target for node in nodes if isinstance(node, ast.AugAssign)}
    uses = [node for node in nodes if isinstance(node, ast.Name) and node.id == name]
    return [use for use in uses if isinstance(use.ctx, ast.Load) or use in changed]


def keeps_none(failure: Failure) -> Finding | None:
    values = [node.value for _, node in that_ran(failure, ast.Assign, ast.AugAssign, ast.Return)]
    operands = [side for _, node in that_ran(failure, ast.BinOp) for side in (node.left, node.right)]
    for node in (*values, *operands):
        match node:
            case ast.Call(ast.Attribute(attr=method)) if method in IN_PLACE:
                text = (
                    f"Line {node.lineno} keeps the result of {method}, which is None: "
                    f"{method}() changes the list in place."
                )
                return Finding("keeps the None of an in-place method", text, node.lineno)
    return None


def value_thrown_away(failure: Failure) -> Finding | None:
    for _, node in that_ran(failure, ast.Expr):
        match node.value:
            case ast.BinOp() | ast.Compare() | ast.UnaryOp():
                text = "computes a value and throws it away: it is not assigned, or returned"
            case ast.Name() | ast.Attribute():
                text = f"only names {failure.outline.text_of(node)}, and does nothing with it"
            case _:
                continue
        return Finding("value thrown away", f"Line {node.lineno} {text}.", node.lineno)
    return None


def _always_leaves(body: list[ast.stmt]) -> ast.stmt | None:
    for statement in body:
        both = (
            isinstance(statement, ast.If)
            and _always_leaves(statement.body)
            and _always_leaves(statement.orelse)
        )
        if both or isinstance(statement, (ast.Return, ast.Break)):
            return statement
    return None


def leaves_in_the_first_pass(failure: Failure) -> Finding | None:
    for _, loop in that_ran(failure, ast.For, ast.While):
        ending = _always_leaves(loop.body)
        if not ending or ast.Continue in map(type, ast.walk(loop)):
            continue
        if failure.trace.ran(ending.lineno):
            what = "leaves in both of its branches, and it is" if isinstance(ending, ast.If) else "is"
            text = (
                f"Line {ending.lineno} {what} inside the loop at line {loop.lineno}, so only the first pass"
                " ever runs."
            )
            return Finding("leaves the loop in its first pass", text, ending.lineno)
    return None


def global_for_a_parameter(failure: Failure) -> Finding | None:
    constants = failure.outline.assignments()
    for function, node in that_ran(failure, ast.Name):
        given = parameters_of(function)
        if given and node.id in constants and node.id not in (*given, *stored_in(function)):
            # As X_AND is named after X, and MAX_EPOCHS after max_epochs.
            twins = [name for name in given if node.id.startswith(f"{name}_") or name.upper() == node.id]
            if twins:
                text = (
                    f"Line {node.lineno} reads the global {node.id}, not the {twins[0]} that {function.name}"
                    " was given."
                )
                return Finding("global read for a parameter", text, node.lineno)
    return None


def unused_parameter(failure: Failure) -> Finding | None:
    for function in failure.trace.functions:
        for name in parameters_of(function):
            if not (reads_of(name, function, failure) or name.startswith("_")):
                return Finding(
                    "unused parameter", f"{function.name} ignores its argument {name}: it never uses it."
                )
    return None


def unused_variable(failure: Failure) -> Finding | None:
    for function, node in that_ran(failure, ast.Assign):
        if {ast.Global, ast.Nonlocal} & set(map(type, failure.outline.nodes_of(function))):
            continue
        targets = getattr(node.targets[0], "elts", node.targets[:1])
        names = [target.id for target in targets if isinstance(target, ast.Name)]
        unused = [name for name in names if name[0] != "_" and not reads_of(name, function, failure)]
        if len(unused) == len(targets) > 0:
            text = (
                f"Line {node.lineno} sets {' and '.join(unused)}, which no line of {function.name} ever uses."
            )
            return Finding("unused variable", text)
    return None


def changes_only_the_loop_s_variable(failure: Failure) -> Finding | None:
    for function, node in that_ran(failure, ast.AugAssign):
        name, loops = ast.unparse(node.target), failure.outline.loops_around(node.lineno)
        is_the_loop_s = any(isinstance(loop, ast.For) and name in names_in(loop.target) for loop in loops)
        numbers = [
            isinstance(m.before.get(name), (int, float)) for m in failure.trace.moments_at(node.lineno)
        ]
        if is_the_loop_s and all(numbers) and len(reads_of(name, function, failure)) == 1:
            text = (
                f"Line {node.lineno} changes only the loop's variable {name}, so the list is never updated."
            )
            return Finding("changes only the loop's variable", text, node.lineno)
    return None
