"""Explain a file that Python cannot read."""

__lazy_modules__ = ["difflib", "traceback"]

import keyword
import re
import traceback
from difflib import get_close_matches

from lesson62.checker.explain.failure import Finding
from lesson62.checker.explain.text.wording import character
from lesson62.checker.run.outline import Outline, parse
from lesson62.checker.run.steps import Observation

# The first pattern that matches "Type: message", with the student's line below it, gives the advice.
ADVICE = {
    "^(Recursion|Memory|Value)Error": "An expression is too long, or nested too deeply, for Python to read.",
    "\n(```|>>> |%|!)": "This line is not Python: it comes from a web page, a prompt or a notebook.",
    "^TabError": "The indentation mixes tabs and spaces. Use four spaces for each level.",
    "^IndentationError": (
        "The lines of one block must start in the same column, and further in after a colon.\n"
        "Python names the first line that does not fit. The slip can also be in the line above it."
    ),
    "outside.*\n|not properly in loop": "A line's indentation decides which function or loop it belongs to.",
    "\nelse if": "Python writes elif, not else if.",
    r"\n(if|elif|else|for|while|def|class)\b[^:()\[\]]*([(\[][^:]*[)\]])?[^:()\[\]]*$": (
        "This line must end with a colon."
    ),
    r"\n(if|elif|while)\b[^(=]*(\([^=]*\))?[^(=!<>]*=[^=<>]": (
        "A single = assigns. To compare, write ==, >=, <= or !=."
    ),
    r"\n.*\+\+$": "Python has no ++. Write += 1.",
    "f-string.*\n": "The slip is inside this f-string. There, {{ and }} print real braces.",
}
CONTEXTS = ("def f():\n while 0:\n  ", "if 0: pass\n")  # where a return is allowed, and where an elif is
OTHERWISE = (
    "Python cannot read this line. The slip is on it or just above it: a bracket, a quote or an operator."
)


def uncompiled(seen: Observation, outline: Outline) -> Finding:
    source = "\n".join(outline.lines)
    if marker := re.search(r"(?m)^(<<<<<<< |=======$|>>>>>>> )", source):
        text = (
            "git left two versions of this part in the file. Keep the one that you want, and delete "
            "the other and the lines that start with <<<<<<<, ======= and >>>>>>>."
        )
        line = source.count("\n", 0, marker.start()) + 1
        return Finding("merge conflict", text, line, headline="the file holds a merge conflict")
    place, headline = next(iter(seen.lines), None) or None, f"{seen.error}: {seen.message}"
    written = outline.text(place)[:300]
    if advice := _misspelt_keyword(written):
        return Finding("misspelt keyword", advice, place, headline=headline)
    text = _advice(headline, written)
    return Finding(f"syntax: {text}", text, place, headline=headline)


def _misspelt_keyword(line: str) -> str:
    """Python names a keyword with which the code parses. It gives up on a long file, so it gets one line."""
    words = [word for word in re.findall(r"\w+", line) if not keyword.iskeyword(word)]
    for context in CONTEXTS:
        meant = re.search(r"Did you mean '(\w+)'\?$", _python_s_complaint(context + line))
        if meant and (written := get_close_matches(meant[1], words, 1, cutoff=0.7)):
            return f"Python suggests {meant[1]} in place of {written[0]}."
    return ""


def _python_s_complaint(code: str) -> str:
    try:
        parse(code)
    except (SyntaxError, MemoryError, RecursionError) as error:
        return traceback.format_exception_only(error)[-1]
    return ""


def _advice(error: str, line: str) -> str:
    if code := re.search(r"U\+([0-9A-F]{4,5})", error):
        return f"{character(chr(int(code[1], 16)))} is not Python. Retype it as a plain keyboard character."
    return next(
        (text for pattern, text in ADVICE.items() if re.search(pattern, f"{error}\n{line}")), OTHERWISE
    )
