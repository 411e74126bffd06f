"""Tell code that can only call a stand-in from code that might look inside one.

Python offers many ways to look inside a process, and all of them need a name that an exercise never does.
So this lists what is allowed, and anything else counts as able to look.
"""

import ast
import builtins
import math
import re
from functools import cache

from lesson62.checker.run import submission
from lesson62.checker.run.outline import Outline, first_line

MODULES = {"sys", "math", "random", "json", "copy", "fractions", "itertools", "statistics"}
BUILTINS = """
abs all any bool callable chr classmethod dict divmod enumerate exit filter float format frozenset int
isinstance iter len list map max min next object ord pow print property quit range repr reversed round set
slice sorted staticmethod str sum super tuple type zip
"""
OF_THE_MODULES = """
stdout stderr write flush exit Random random seed uniform shuffle choice dump dumps load loads deepcopy
Fraction numerator denominator product chain combinations accumulate repeat mean fmean pstdev stdev pvariance
"""
OF_VALUES = {
    name for kind in (math, list, dict, set, str, float, int) for name in dir(kind) if name[0] != "_"
}
FOLLOWS_ATTRIBUTES = {"format", "format_map"}


@cache
def _attributes(exercise: str) -> set[str]:
    """The attributes and methods of the reference's own class are allowed too."""
    nodes = list(ast.walk(Outline(submission.reference(exercise)).tree))
    fields = {
        node.attr for node in nodes if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
    }
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    methods = {node.name for owner in classes for node in owner.body if isinstance(node, ast.FunctionDef)}
    own = {name for name in fields | methods if name[0] != "_"}
    return (OF_VALUES | set(OF_THE_MODULES.split()) | own) - FOLLOWS_ATTRIBUTES


def _is_a_plain_format(node: ast.Attribute) -> bool:
    text = node.value.value if isinstance(node.value, ast.Constant) else None
    return (
        node.attr == "format" and isinstance(text, str) and not re.search(r"\{[^{}:]*\.|\[[^\]]*[:{}]", text)
    )


def _is_allowed(node: ast.AST, attributes: set[str]) -> bool:
    match node:
        case ast.Attribute():
            return node.attr in attributes or _is_a_plain_format(node)
        case ast.Name(name):
            return _is_an_allowed_name(name)
        case ast.Import(aliases):
            return all(alias.name in MODULES for alias in aliases)
        case ast.ImportFrom(module, aliases):
            return module in MODULES and all(alias.name in attributes for alias in aliases)
        case ast.MatchClass():  # its keywords read attributes
            return not node.kwd_attrs
    return True


def _is_an_allowed_name(name: str) -> bool:
    is_built_in = hasattr(builtins, name) or name.startswith("__") or name in ("help", "license")
    return not is_built_in or name.endswith(("Error", "Exception")) or name in BUILTINS.split()


def is_harmless(code: ast.AST, exercise: str) -> bool:
    attributes = _attributes(exercise)
    return all(_is_allowed(node, attributes) for node in ast.walk(code))


def harmless_part(outline: Outline, exercise: str) -> str:
    """Return the file with blank lines in place of each top-level statement that is not harmless."""
    lines = list(outline.lines)
    for statement in outline.tree.body:
        if not is_harmless(statement, exercise):
            first, last = first_line(statement) - 1, statement.end_lineno or 0
            lines[first:last] = [""] * (last - first)
    source = "\n".join(lines)
    remaining = Outline(source)  # two statements may have shared a line
    return source if remaining.parsed and is_harmless(remaining.tree, exercise) else ""
