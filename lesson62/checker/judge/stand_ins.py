"""Cut one function out of the reference, to stand in for a student's faulty one."""

import ast
from functools import cache

from lesson62.checker import kit
from lesson62.checker.run import submission
from lesson62.checker.run.outline import Outline, names_in
from lesson62.checker.run.steps import StandIn


def _defined_by(statement: ast.stmt) -> set[str]:
    if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
        return {statement.name}
    if isinstance(statement, (ast.Import, ast.ImportFrom)):
        return {(alias.asname or alias.name).partition(".")[0] for alias in statement.names}
    if isinstance(statement, ast.Assign):
        return {name for target in statement.targets for name in names_in(target)}
    return names_in(statement.target) if isinstance(statement, ast.AnnAssign) else set()


def needed_by(outline: Outline, wanted: str) -> list[ast.stmt]:
    """Return the statements that define a function or constant, and all that it uses."""
    chosen: list[ast.stmt] = [outline.functions[wanted]] if "." in wanted else []
    needed = names_in(chosen[0]) if chosen else {wanted}
    helpers: list[ast.stmt] = []
    while more := [s for s in outline.tree.body if s not in helpers and _defined_by(s) & needed]:
        helpers += more
        needed = needed.union(*map(names_in, more))
    return sorted(helpers, key=lambda statement: statement.lineno) + chosen


@cache
def _reference(name: str) -> Outline:
    return Outline(submission.reference(name))


@cache
def extract(name: str, wanted: str) -> StandIn:
    reference = _reference(name)
    if wanted not in reference.functions and wanted not in reference.assignments():
        raise kit.damaged(kit.reference_file(name), f"has a syntax error, or does not define {wanted}")
    return StandIn("\n".join(map(ast.unparse, needed_by(reference, wanted))), wanted.rpartition(".")[2])
