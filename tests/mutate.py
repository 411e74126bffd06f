"""Mutate every reference, and check that each mutant fails at the TODO that was mutated.

It also holds the grader's unseen calls to account: they must catch no mutant that passes on
screen, and must pass the second solutions whatever the seed. A size or an argument that is replaced by a
constant must also fail the unseen calls alone, and the spare cases alone.
Run `.venv/bin/python -m tests.mutate [EXERCISE ...]`. It takes minutes, so it is not in the suite.
"""

import argparse
import ast
import copy
import io
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout
from functools import cache, partial

from lesson62.checker import kit, report
from lesson62.checker.judge.compare import matches
from lesson62.checker.judge.reference import answers_of
from lesson62.checker.run.child.module import StudentModule
from lesson62.checker.run.outline import Outline
from lesson62.checker.run.program import Program, probes_of
from lesson62.instructor.grading.unseen import drawn_cases
from tests.support import SHIPPED, check, launcher, recording, reference, second, skeleton, with_unseen

SEEDS = 200
MOST_CONSTANTS = 20  # for one place; an epoch's number takes a hundred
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


def is_call_of(name, node):
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == name


def is_size_or_argument(node, function):
    """Say whether a node is len(…), or reads a parameter or an attribute of self."""
    if not isinstance(getattr(node, "ctx", None), ast.Load):
        return is_call_of("len", node)
    if isinstance(node, ast.Attribute):
        return ast.unparse(node.value) == "self"
    parameters = {argument.arg for argument in function.args.args} - {"self"}
    return isinstance(node, ast.Name) and node.id in parameters


def is_looped_over(node, key):
    """Such a loop has a size that it does not name. A student writes `for j in range(2)` there."""
    return key == "iter" and not (is_call_of("range", node) or isinstance(node, ast.Tuple))


def span(node):
    return node.lineno, node.col_offset, node.end_lineno, node.end_col_offset


def expression(text):
    return ast.parse(text, mode="eval").body


def values_taken(name, source, function, todos):
    """Run the TODOs' visible cases, and count what each size and argument is, by its place."""
    outline, taken = Outline(source), defaultdict(Counter)

    def note_value(place, value):
        if value is None or isinstance(value, (int, float)):
            taken[place][repr(value)] += 1
        return value

    def note_length(place, items):
        items = list(items)
        taken[place][str(len(items))] += 1
        return items

    definition = outline.functions[function]
    for node, holder, key in reversed(list(slots(ast.Module(definition.body, [])))):  # inner ones first
        if is_looped_over(node, key):
            holder[key] = expression(f"note_length({span(node)}, {ast.unparse(node)})")
        elif is_size_or_argument(node, definition):
            holder[key] = expression(f"note_value({span(node)}, {ast.unparse(node)})")
    module = StudentModule("observed", kit.locate(kit.student_file(name)), probes_of(name), {})
    module.scope.update(note_value=note_value, note_length=note_length)
    module.load(compile(ast.unparse(outline.tree), name, "exec"))
    with redirect_stdout(io.StringIO()):
        for case in (case for todo in todos for case in todo.cases):
            module.evaluate(case.code)
    return taken


def fixed_variants(node, key, taken):
    """Yield the node with its value, or its number of items, fixed at each one that the cases give it."""
    for value, _ in taken[span(node)].most_common(MOST_CONSTANTS) if isinstance(node, ast.expr) else []:
        sized = f"map([*{ast.unparse(node)}].__getitem__, range({value}))"
        yield expression(sized if is_looped_over(node, key) else value)


def mutants(name, only_constants=False):
    """Yield each mutant's TODOs that may be blamed, description and source, and whether it fixes a value."""
    exercise, outline = kit.load_exercise(name), Outline(reference(name))
    owners = {function: [todo] for todo in exercise.todos for function in todo.functions}
    for helper in outline.functions.keys() - Outline(skeleton(name)).functions.keys():
        owners[helper] = [todo for todo in exercise.todos if todo.name.startswith("run_")]
    for function in sorted(owners, key=outline.line_of):
        taken = values_taken(name, reference(name), function, owners[function])
        numbers = set(map(exercise.number, owners[function]))
        for node, holder, key in slots(ast.Module(outline.functions[function].body, [])):
            fixed = list(fixed_variants(node, key, taken))
            for variant in fixed if only_constants else [*variants(node), *fixed]:
                holder[key] = variant
                source = ast.unparse(outline.tree)
                holder[key] = node
                change = f"{ast.unparse(node).splitlines()[0]}  ->  {ast.unparse(variant).splitlines()[0]}"
                yield numbers, f"{name}.py:{node.lineno} {function}: {change}", source, variant in fixed


def graded(source, name, seed=""):
    return report.check(source.encode(), f"{name}.py", with_unseen(name, seed), launcher())


@cache
def drawn_answers(name, number):
    """Return a TODO's spare cases, and its unseen calls, each with their answers."""
    extended = with_unseen(name)
    todo = extended.exercise.todos[number - 1]
    unseen = {case: extended.answers[case.code] for case in drawn_cases(extended.exercise)[todo]}
    return {"spare cases": recording(name).spare_answers(todo), "unseen calls": unseen}


def missed_by(name, number, source):
    """Yield each set of drawn cases that the mutant passes. A whole run has no spare cases."""
    program = Program(source, kit.load_exercise(name), launcher())
    for kind, answers in drawn_answers(name, number).items():
        if answers and all(map(matches, answers.values(), answers_of(program, list(answers)), answers)):
            yield kind


def outcome_of(name, todos, source, is_fixed):
    fault = check(source, name).fault
    if not fault:
        return "caught only by unseen calls" if graded(source, name).fault else "survived"
    if fault.todo not in todos:
        return "misplaced"
    missed = " and the ".join(missed_by(name, fault.todo, source)) if is_fixed else ""
    return f"caught, but passes the {missed}" if missed else "caught"


def main(options, pool):
    for name in options.exercises or SHIPPED:
        all_todos, descriptions, sources, are_fixed = zip(*mutants(name, options.constants))
        outcomes = list(pool.map(partial(outcome_of, name), all_todos, sources, are_fixed))
        for outcome, description in zip(outcomes, descriptions):
            if outcome != "caught":
                print(f"  {outcome}: {description}")
        of_fixed = Counter(outcome for outcome, is_fixed in zip(outcomes, are_fixed) if is_fixed)
        print(f"{name}: {len(outcomes)} mutants, {dict(Counter(outcomes))}")
        print(f"{name}: {of_fixed.total()} of them fix a size or an argument, {dict(of_fixed)}", flush=True)
        if not options.constants:
            reports = pool.map(partial(graded, second(name), name), map(str, range(SEEDS)))
            faults = [one.fault.message for one in reports if one.fault]
            print(f"{name}: the second solution fails on {len(faults)} of {SEEDS} seeds", *faults[:1])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("exercises", nargs="*", metavar="EXERCISE")
    parser.add_argument("--constants", action="store_true", help="only fix sizes and arguments")
    parser.add_argument("--threads", type=int, default=2)
    arguments = parser.parse_args()
    with ThreadPoolExecutor(arguments.threads) as threads:
        main(arguments, threads)
