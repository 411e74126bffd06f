"""Cut one function out of the reference, to stand in for a student's faulty one."""

from __future__ import annotations
import __future__

import ast
from functools import cache
from types import CodeType

from lesson62.checker import kit, submission
from lesson62.checker.outline import Outline, names_in


def _defined_by(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.FunctionDef):
        return {statement.name}
    if isinstance(statement, (ast.Import, ast.ImportFrom)):
        return {(alias.asname or alias.name).partition(".")[0] for alias in statement.names}
    if isinstance(statement, ast.Assign):
        return {name for target in statement.targets for name in names_in(target)}
    return names_in(statement.target) if isinstance(statement, ast.AnnAssign) else set()


@cache
def _reference(name: str) -> Outline:
    return Outline(submission.reference(name))


@cache
def extract(name: str, wanted: str) -> tuple[CodeType, str]:
    """Return code that defines a function or constant and only what it uses, and its name there."""
    reference = _reference(name)
    if wanted not in reference.functions and wanted not in reference.assignments():
        raise kit.damaged(kit.reference_file(name), f"has a syntax error, or does not define {wanted}")
    chosen: list[ast.stmt] = [reference.functions[wanted]] if "." in wanted else []
    needed = names_in(chosen[0]) if chosen else {wanted}
    helpers: list[ast.stmt] = []
    while more := [s for s in reference.tree.body if s not in helpers and _defined_by(s) & needed]:
        helpers += more
        needed = needed.union(*map(names_in, more))
    module = ast.Module(sorted(helpers, key=lambda statement: statement.lineno) + chosen, [])
    code = compile(module, "<stand-in>", "exec", __future__.annotations.compiler_flag)
    return code, wanted.rpartition(".")[2]
