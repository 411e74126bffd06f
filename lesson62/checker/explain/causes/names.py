"""Explain a name or a module that Python does not know."""

__lazy_modules__ = ["difflib"]

import re
from difflib import get_close_matches

from lesson62.checker.explain.failure import Finding
from lesson62.checker.run.outline import Outline, names_in, own_names
from lesson62.checker.run.steps import Observation

FROM_OTHER_LANGUAGES = {"true": "True", "false": "False", "none": "None", "null": "None", "this": "self"}
MODULES = ("math", "random", "sys", "json", "os", "io", "time", "itertools", "statistics", "copy")
IN_MATH = ("sqrt", "exp", "log", "floor", "ceil", "pi", "inf", "fsum")
ONLY_STANDARD_LIBRARY = "Only Python's standard library can be imported here."
ALIKE_NAMES = 0.85  # a letter more or less in four or more


def unknown_name(seen: Observation) -> str:
    return "".join(re.findall(r"'([^']+)'", seen.message)[:1]) if "NameError" in seen.errors else ""


def explain(seen: Observation, outline: Outline) -> Finding | None:
    if seen.error == "ModuleNotFoundError":
        return _missing_module(seen, outline)
    name = unknown_name(seen)
    if seen.error == "UnboundLocalError" and name in outline.functions:
        text = f"Your variable {name} hides the function of the same name. Rename the variable."
        return Finding("variable hides a function", text, settles=True)
    function = outline.function_at(seen.lines[-1]) if seen.lines else ""
    if seen.error == "UnboundLocalError":
        text = "No line of this function has given the variable a value yet."
        return Finding("variable has no value yet", text + _near_name(name, function, outline))
    if seen.error != "NameError" or not name:
        return None
    unknown = Finding("unknown name", _described(name, function, outline), next(reversed(seen.lines), None))
    return _with_one_reading(name, function, outline) or unknown


def _missing_module(seen: Observation, outline: Outline) -> Finding:
    imports = outline.around(seen.lines[-1])[-1:] if seen.lines else []
    aliases = [alias for node in imports for alias in getattr(node, "names", [])]
    aliases = [alias for alias in aliases if f"'{alias.name}'" in seen.message] or aliases
    bound = {(alias.asname or alias.name).partition(".")[0] for alias in aliases}
    advice = "If this is a file of your own, move its code into this file: you hand in only one."
    if bound and "*" not in bound and bound.isdisjoint(names_in(outline.tree)):
        advice = "Nothing in your file uses it, so delete this import. An editor may have added it."
    text = f"{ONLY_STANDARD_LIBRARY}\n{advice}"
    return Finding("import from outside the standard library", text, settles=True)


def _with_one_reading(name: str, function: str, outline: Outline) -> Finding | None:
    owner = function.rpartition(".")[0]
    readings = (
        (
            "·" in name,
            "formula copied as it stands",
            "The middle dot · is mathematical notation, not Python, so this is read as one unknown name.\n"
            "Multiply the two lists item by item with *, and add up the products.",
        ),
        (
            not name.strip("_"),
            "gap of a hint left in",
            f"{name} marks a gap in a hint. Put your own code in its place.",
        ),
        (
            name.lower() in FROM_OTHER_LANGUAGES,
            "word of another language",
            f"{name} is not defined. Python writes it {FROM_OTHER_LANGUAGES.get(name.lower())}.",
        ),
        (
            name in outline.functions,
            "defined too late",
            f"{name} is defined too late, below the line that runs first. Move its def above that line.",
        ),
        (
            f"{owner}.{name}" in outline.functions,
            "self. left out",
            f"{name} is a method of the object, so it needs self. in front: write self.{name}.",
        ),
        (
            name in ("np", "numpy"),
            "NumPy",
            f"{name} is not defined: NumPy is not in the standard library. Use lists and loops.",
        ),
        (
            name in MODULES and f"{name}." in "\n".join(outline.lines),
            "module not imported",
            f"{name} is a module that has not been imported. Add import {name} at the top.",
        ),
    )
    return next((Finding(kind, text, settles=True) for fits, kind, text in readings if fits), None)


def _described(name: str, function: str, outline: Outline) -> str:
    start = f"{name} is not defined here: nothing gives it a value before this line."
    if "." in function and re.search(rf"\bself\.{re.escape(name)}\b", outline.source):
        return f"{start} The object has self.{name}, which is another name."
    if name in IN_MATH:
        return f"{start} The math module has math.{name}."
    return start + _near_name(name, function, outline)


def _near_name(name: str, function: str, outline: Outline) -> str:
    node = outline.functions.get(function)
    own = [other for other in own_names(node) if other != name] if node else []
    alike = get_close_matches(name, own, n=1, cutoff=ALIKE_NAMES)
    return f" The function also has {alike[0]}, which is another name." if alike else ""
