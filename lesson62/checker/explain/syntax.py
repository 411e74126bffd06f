"""Explain a file that Python cannot read."""

from __future__ import annotations

import re

from lesson62.checker.explain.message import Fault
from lesson62.checker.explain.scene import Scene
from lesson62.checker.explain.wording import character
from lesson62.checker.judge import versions
from lesson62.checker.run.steps import Observation


def uncompiled(scene: Scene, seen: Observation) -> Fault:
    source = scene.program.source
    if marker := re.search(r"(?m)^(<<<<<<< |=======$|>>>>>>> )", source):
        line: int | None = source.count("\n", 0, marker.start()) + 1
        advice = (
            "git left two versions of this part in the file. Keep the one that you want, and delete "
            "the other and the lines that start with <<<<<<<, ======= and >>>>>>>."
        )
        return scene.fault(None, line, "the file holds a merge conflict", scene.quote(line), advice)
    line = next(iter(seen.lines), None) or None
    doubt = versions.newer_syntax(source)
    advice = f"This fails because {doubt}." if doubt else _advice(seen, scene.outline.text(line))
    return scene.fault(None, line, f"{seen.error}: {seen.message}", scene.quote(line), advice)


def _advice(error: Observation, line: str) -> str:
    if "SyntaxError" not in error.errors:
        return "An expression is too long, or nested too deeply, for Python to read."
    if line.startswith(("```", ">>> ", "%", "!")):
        return "This line is not Python: it comes from a web page, a prompt or a notebook. Delete it."
    if error.error == "TabError":
        return "The indentation mixes tabs and spaces. Use four spaces for each level."
    if error.error == "IndentationError":
        return "Check the indentation: lines of one block start in the same column, further in after a colon."
    if re.search("outside|not properly in loop", error.message):
        return "Check this line's indentation: it decides which function or loop the line belongs to."
    if code := re.search(r"U\+([0-9A-F]{4,5})", error.message):
        return f"{character(chr(int(code[1], 16)))} is not Python. Retype it as a plain keyboard character."
    if line.startswith("else if"):
        return "Python writes elif, not else if."
    if re.match(r"(if|elif|else|for|while|def|class)\b[^:]*$", line) and line.count("(") == line.count(")"):
        return "This line must end with a colon."
    if re.match(r"(if|elif|while)\b.*[^=!<>]=[^=<>]", line) and "(" not in line.partition("=")[0][-12:]:
        return "A single = assigns. To compare, write ==, >=, <= or !=."
    if line.endswith("++"):
        return "Python has no ++. Write += 1."
    if "f-string" in error.message:
        return "Check the f-string. To print a brace itself, double it: {{ or }}."
    return (
        "Python cannot read this line. The slip is on it or just above it: a bracket, a quote or an operator."
    )
