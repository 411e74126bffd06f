"""Slips that show in the source, on a line that the failing call ran."""

import ast
import re
from collections.abc import Iterator
from typing import Any

from lesson62.checker.explain.failure import Failure, Finding
from lesson62.checker.run.outline import names_in, parameters_of, parse, stored_in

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
    for _, node in that_ran(failure, ast.stmt):
        call = node.value if isinstance(node, (ast.Assign, ast.Return)) else None
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute) and call.func.attr in IN_PLACE:
            method = call.func.attr
            text = (
                f"Line {node.lineno} keeps the result of {method}, which is None: {method}() changes the list"
                " in place."
            )
            return Finding("keeps the None of an in-place method", text, node.lineno)
    return None


def function_not_called(failure: Failure) -> Finding | None:
    functions = {name.rpartition(".")[2] for name in failure.outline.functions}
    for function, node in that_ran(failure, ast.Expr, ast.If, ast.While, ast.Compare):
        used = (
            [node.left, *node.comparators]
            if isinstance(node, ast.Compare)
            else [node.value if isinstance(node, ast.Expr) else node.test]
        )
        for name in map(ast.unparse, used):
            if name.removeprefix("self.") in functions and name not in stored_in(function):
                text = (
                    f"Line {node.lineno} only names {name}. Without parentheses after it, it is never called."
                )
                return Finding("function not called", text, node.lineno)
    return None


def value_thrown_away(failure: Failure) -> Finding | None:
    for _, node in that_ran(failure, ast.Expr):
        if isinstance(node.value, (ast.BinOp, ast.Compare, ast.UnaryOp)):
            text = f"Line {node.lineno} computes a value and throws it away: it is not assigned, or returned."
            return Finding("value thrown away", text, node.lineno)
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
    for _, loop in that_ran(failure, ast.stmt):
        ending = _always_leaves(loop.body) if isinstance(loop, (ast.For, ast.While)) else None
        if not ending or ast.Continue in map(type, ast.walk(loop)):
            continue
        witness = (
            loop.body[0] if isinstance(ending, ast.Break) else ending
        )  # Python 3.9 may not trace a break
        if failure.trace.ran(witness.lineno):
            what = "leaves in both of its branches, and it is" if isinstance(ending, ast.If) else "is"
            text = (
                f"Line {ending.lineno} {what} inside the loop at line {loop.lineno}, so only the first pass"
                " ever runs."
            )
            return Finding("leaves the loop in its first pass", text, ending.lineno)
    return None


def nested_over_two_lists(failure: Failure) -> Finding | None:
    for function, outer in that_ran(failure, ast.For):
        for inner in (node for node in ast.walk(outer) if isinstance(node, ast.For) and node is not outer):
            first, second = ast.unparse(outer.iter), ast.unparse(inner.iter)
            given = [call.arguments for call in failure.trace.calls_of(function)][:1]
            lists = [arguments.get(name) for arguments in given for name in (first, second)]
            sizes = [len(items) for items in lists if isinstance(items, (list, tuple))]
            if (
                first != second
                and len(sizes) == 2
                and sizes[0] == sizes[1] > 1
                and failure.trace.ran(inner.lineno)
            ):
                text = (
                    f"The loop over {second} is nested in the loop over {first}, so each item of {first} "
                    f"meets every item of {second}. zip({first}, {second}) pairs them one to one."
                )
                return Finding("nested loops over two lists", text, inner.lineno)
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
        target = node.targets[0]
        is_shared = any(
            isinstance(one, (ast.Global, ast.Nonlocal)) for one in failure.outline.nodes_of(function)
        )
        if isinstance(target, ast.Name) and not (
            is_shared or target.id[0] == "_" or reads_of(target.id, function, failure)
        ):
            text = (
                f"Line {node.lineno} gives {target.id} a value, and no line of {function.name} ever uses it."
            )
            return Finding("unused variable", text, node.lineno)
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


def unread_items(failure: Failure) -> Finding | None:
    """Find an argument that is longer than the fixed indexes by which alone it is read."""
    function, called = failure.node, getattr(parse(failure.case.code).body[-1], "value", None)
    if not (function and isinstance(called, ast.Call) and ast.unparse(called.func) == function.name):
        return None
    source = "\n".join(map(ast.unparse, function.body[bool(ast.get_docstring(function)) :]))
    for name, argument in zip(parameters_of(function), called.args):
        indexes, size = re.findall(rf"\b{name}\b(?:\[(\d+)\])?", source), len(getattr(argument, "elts", ()))
        if indexes and all(indexes) and (last := max(map(int, indexes))) + 1 < size:
            return Finding(
                "fixed indexes", f"It never reads past {name}[{last}], but here {name} has {size} items."
            )
    return None
