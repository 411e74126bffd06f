"""Explain a name that Python does not know."""

from __future__ import annotations

import ast
import builtins
import re

from lesson62.checker.run.outline import Outline
from lesson62.checker.run.steps import Observation

FROM_OTHER_LANGUAGES = {"true": "True", "false": "False", "none": "None", "null": "None", "this": "self"}
MODULES = ("math", "random", "sys", "json", "os", "io", "time", "itertools", "statistics", "copy")
IN_MATH = ("sqrt", "exp", "log", "floor", "ceil", "pi", "e", "inf", "fsum")


def explain(seen: Observation, outline: Outline) -> str:
    name = "".join(re.findall(r"'([^']+)'", seen.message)[:1])
    if seen.error == "UnboundLocalError" and name in outline.functions:
        return f"Your variable {name} hides the function of the same name. Rename the variable."
    if seen.error != "NameError" or not name:
        return ""
    function = outline.function_at(seen.lines[-1]) if seen.lines else ""
    if "·" in name:
        return (
            "The middle dot · is mathematical notation, not Python, so this is read as one unknown name.\n"
            "Multiply the two lists item by item with *, and add up the products."
        )
    if not name.strip("_"):
        return f"{name} marks a gap in a hint. Put your own code in its place."
    if name.lower() in FROM_OTHER_LANGUAGES:
        return f"{name} is not defined. Python writes it {FROM_OTHER_LANGUAGES[name.lower()]}."
    if name in outline.functions:
        return f"{name} is defined too late, below the line that runs first. Move its def above that line."
    if "." in function and name in _members(outline, function.partition(".")[0]):
        return f"{name} belongs to the object, so it needs self. in front: write self.{name}."
    if name in ("np", "numpy"):
        return f"{name} is not defined: NumPy is not in the standard library. Use lists and loops."
    if name in MODULES:
        return f"{name} is a module that has not been imported. Add import {name} at the top."
    if close := _closest(name, outline, function):
        return f"{name} is not defined here. Did you mean {close}? Spelling and capitals matter."
    if name in IN_MATH:
        return f"{name} is not defined here. If you mean the one in the math module, write math.{name}."
    return f"{name} is not defined here: nothing gives it a value before this line."


def _members(outline: Outline, owner: str) -> set[str]:
    methods = [node for name, node in outline.definitions if name.startswith(f"{owner}.")]
    nodes = [node for method in methods for node in ast.walk(method)]
    fields = {
        node.attr for node in nodes if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
    }
    return fields | {method.name for method in methods}


def _closest(name: str, outline: Outline, function: str) -> str:
    from difflib import get_close_matches

    known = {*outline.assignments(), *(other for other in outline.functions if "." not in other)}
    for node in ast.walk(outline.functions.get(function, ast.Pass())):
        if isinstance(node, ast.arg):
            known.add(node.arg)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            known.add(node.id)
    by_lower = {other.lower(): other for other in [*dir(builtins), *sorted(known)] if other != name}
    return next((by_lower[close] for close in get_close_matches(name.lower(), by_lower, 1, 0.8)), "")
