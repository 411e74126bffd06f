"""Mutate every reference, and check that each mutant fails at the TODO that was mutated.

Run `python3 -m tests.mutate [EXERCISE ...]`. It takes minutes, so it is not part of the suite.
"""

import ast
import copy
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from lesson62.checker import kit
from lesson62.checker.outline import Outline
from tests.support import NAMES, check, reference, skeleton

OPERATORS = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add, ast.Div],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.Mod: [ast.FloorDiv],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.USub: [ast.UAdd],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq, ast.GtE, ast.LtE],
    ast.NotEq: [ast.Eq, ast.Gt, ast.Lt],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.NotIn: [ast.In],
}
NAME_SWAPS = {
    "min": "max",
    "max": "min",
    "any": "all",
    "all": "any",
    "sum": "max",
    "Y_AND": "Y_XOR",
    "Y_XOR": "Y_AND",
}


def changed(node, **fields):
    twin = copy.copy(node)
    vars(twin).update(fields)
    return twin


def variants(node):
    """Yield the wrong versions of one node."""
    if hasattr(node, "op"):
        yield from (changed(node, op=other()) for other in OPERATORS.get(type(node.op), []))
    if isinstance(node, ast.Compare):
        yield from (changed(node, ops=[other()]) for other in OPERATORS.get(type(node.ops[0]), []))
    elif isinstance(node, ast.BinOp):
        yield from (node.left, node.right)
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        yield node.operand
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield ast.Constant(node.value + "x")
    elif isinstance(node, ast.Constant) and node.value is not None:
        values = [not node.value] if isinstance(node.value, bool) else [node.value + 1, node.value - 1]
        yield from map(ast.Constant, values)
    elif isinstance(node, ast.Name) and node.id in NAME_SWAPS:
        yield changed(node, id=NAME_SWAPS[node.id])
    elif isinstance(node, (ast.If, ast.IfExp)):
        yield from (changed(node, test=ast.Constant(value)) for value in (True, False))
    elif isinstance(node, (ast.Assign, ast.AugAssign, ast.Expr, ast.Break, ast.Return)):
        yield ast.Pass()


def slots(parent):
    """Yield each node below this one, with the container and the key that hold it."""
    for field, value in ast.iter_fields(parent):
        is_list = isinstance(value, list)
        for index, node in enumerate(value if is_list else [value]):
            is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
            if isinstance(node, ast.AST) and field not in ("annotation", "returns") and not is_docstring:
                holder, key = (value, index) if is_list else (vars(parent), field)
                yield node, holder, key
                yield from slots(node)


def mutants(name):
    """Yield the TODOs that may be blamed, a description, and the source of each mutant."""
    exercise, outline = kit.load_exercise(name), Outline(reference(name))
    owners = {function: {exercise.number(todo)} for todo in exercise.todos for function in todo.functions}
    for helper in outline.functions.keys() - Outline(skeleton(name)).functions.keys():
        owners[helper] = {n for n, todo in enumerate(exercise.todos, 1) if todo.name.startswith("run_")}
    for function in sorted(owners, key=outline.line_of):
        for node, holder, key in slots(ast.Module(outline.functions[function].body, [])):
            for variant in variants(node):
                holder[key] = variant
                source = ast.unparse(outline.tree)
                holder[key] = node
                change = f"{ast.unparse(node).splitlines()[0]}  ->  {ast.unparse(variant).splitlines()[0]}"
                yield owners[function], f"{name}.py:{node.lineno} {function}: {change}", source


def main(names):
    for name in names or NAMES:
        all_mutants = list(mutants(name))
        with ThreadPoolExecutor(2) as pool:
            reports = pool.map(check, [source for _, _, source in all_mutants], [name] * len(all_mutants))
        totals = Counter()
        for (todos, description, _), report in zip(all_mutants, reports):
            outcome = "survived" if report.passed else "caught" if report.fault.todo in todos else "misplaced"
            totals[outcome] += 1
            if outcome != "caught":
                print(f"  {outcome}: {description}")
        print(f"{name}: {len(all_mutants)} mutants, {dict(totals)}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
