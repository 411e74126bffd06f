"""Mutate every reference, and check that each mutant fails at the TODO that was mutated.

It also holds the grader's unseen calls to account: they must catch no mutant that passes on
screen, and must pass the second solutions whatever the seed.
Run `.venv/bin/python -m tests.mutate [EXERCISE ...]`. It takes minutes, so it is not in the suite.
"""

import ast
import copy
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from lesson62.checker import kit, report
from lesson62.checker.judge.recording import Recording
from lesson62.checker.judge.reference import complete
from lesson62.checker.run.outline import Outline
from lesson62.instructor.grading.unseen import add_unseen
from tests.support import SHIPPED, check, launcher, reference, second, skeleton

SEEDS = 200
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


def graded(source, name, seed=""):
    recording = Recording.load(kit.load_exercise(name))
    add_unseen(recording, seed)
    complete(recording, launcher())
    return report.check(source.encode(), f"{name}.py", recording, launcher())


def outcome_of(name, todos, source):
    if fault := check(source, name).fault:
        return "caught" if fault.todo in todos else "misplaced"
    return "caught only by unseen calls" if graded(source, name).fault else "survived"


def main(names, pool):
    for name in names or SHIPPED:
        all_todos, descriptions, sources = zip(*mutants(name))
        outcomes = list(pool.map(partial(outcome_of, name), all_todos, sources))
        for outcome, description in zip(outcomes, descriptions):
            if outcome != "caught":
                print(f"  {outcome}: {description}")
        print(f"{name}: {len(outcomes)} mutants, {dict(Counter(outcomes))}")
        reports = pool.map(partial(graded, second(name), name), map(str, range(SEEDS)))
        faults = [one.fault.message for one in reports if one.fault]
        print(f"{name}: the second solution fails on {len(faults)} of {SEEDS} seeds", *faults[:1], flush=True)


if __name__ == "__main__":
    with ThreadPoolExecutor(2) as threads:
        main(sys.argv[1:], threads)
