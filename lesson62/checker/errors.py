"""Put a Python error, or the end of the child process, into a beginner's words."""

from __future__ import annotations

import re

from lesson62.checker.child import MEMORY_LIMIT, OUTPUT_LIMIT, WAIT_FACTOR
from lesson62.checker.observe import Observation
from lesson62.checker.outline import Outline, names_in

# The first pattern that matches "Type: message", with the student's line below it, gives the advice.
ADVICE = [
    ("'int' object is not iterable.*\nfor ", "A for loop needs a list, not a number. To count, use range()."),
    (
        "values to unpack.*\nfor .* in [^(]*,",
        "To walk two lists side by side, pair them with zip(), as in zip(X, Y).",
    ),
    (
        "Invalid format specifier",
        "Each value needs braces of its own, as in {value:.4f}. To print a brace itself, "
        "double it: {{ or }}.",
    ),
    (
        "^NotImplementedError",
        "This placeholder is still there. Delete the raise line once your code is written.",
    ),
    (
        "^(ModuleNotFound|Import)Error",
        "That import failed. Use only this one file and Python's standard library.",
    ),
    (
        "^UnboundLocalError",
        "The variable is used before it has a value. Initialise it earlier in this function.",
    ),
    (
        "^ZeroDivisionError",
        "This line divides by zero. Test the divisor first, and treat zero as its own case.",
    ),
    (
        "^RecursionError",
        "The function calls itself without end (infinite recursion). Did you mean another one?",
    ),
    (
        "^IndexError",
        "An index is out of range. Indexes run from 0 to the length minus 1: check the loop's bound.",
    ),
    (
        "^KeyError",
        "That key is not in your table. Compute the result: it must work for any input, not a fixed few.",
    ),
    (
        "'tuple' object does not support item",
        "A tuple cannot be changed. Use a list: square brackets, not round.",
    ),
    (
        "'NoneType'|NoneType\\.",
        "A value here is None. A function or method with no return statement gives None.",
    ),
    (
        "object is not callable",
        "A name here holds a value, not a function. Does a variable hide a function of the same name, or is "
        "a * or [ ] missing?",
    ),
    (
        "'(int|float)' object is not (iterable|subscriptable)|non-iterable",
        "A single number is used as if it were a list. Check the order of the arguments, "
        "and what each name holds.",
    ),
    ("'function'", "A function is used as a value. Call it, with its arguments in parentheses."),
    (
        "multiply sequence|concatenate (list|tuple)|unsupported operand.*'(list|tuple)'",
        "Arithmetic does not work on a whole list or tuple. Take one element at a time, "
        "by index or in a loop.",
    ),
    (
        "indices must be integers",
        "An index must be a whole number. A for loop over a list gives its values, not its indexes.",
    ),
    ("values to unpack", "The number of names on the left differs from the number of values on the right."),
    (
        "positional argument|keyword argument",
        "The call's arguments do not match the parameters on the function's def line.",
    ),
    (
        "format code 'd'|'float' object cannot be interpreted",
        "A float is used where an integer is needed. Convert it with int(), or use the format .0f.",
    ),
    (
        "unsupported format string",
        "A format such as .4f works on one number, not on a whole list. Format each element.",
    ),
    (
        "concatenate str|unsupported operand.*'str'",
        "Text and numbers cannot be combined directly. Use an f-string to put a number in text.",
    ),
    ("closed file", "Your code closes stdout, so nothing more can be printed. Leave it open."),
]


def explain(seen: Observation, outline: Outline) -> tuple[str, str]:
    """Return what the code did, to follow its name in a headline, and the advice."""
    loop = (
        "This looks like an endless loop. Check that its condition can become false, and "
        "that its counter changes."
    )
    leave = "Remove the call to exit(), quit() or sys.exit(); to leave a function, use return."
    endings = {
        "<timeout>": (f"did not finish within the time limit of {seen.seconds:g} s", loop),
        "<waiting>": (
            f"did not finish: it was still waiting after {seen.seconds * WAIT_FACTOR:g} s",
            "It is stuck in a sleep, a lock or a thread that never ends. Remove the wait.",
        ),
        "<flood>": (f"prints too much output: over {OUTPUT_LIMIT:,} bytes", loop),
        "<memory>": (
            f"ran out of memory: the limit is {MEMORY_LIMIT >> 20} MB",
            "Look for a huge list, or an endless loop that keeps adding to one.",
        ),
        "<died>": ("ended the Python process abruptly", "Remove any os._exit(), abort or kill; use return."),
        "<garbled>": ("disturbed the checker's report", "Do not leave threads or processes printing."),
        "<skipped>": ("could not be run", ""),
        "SystemExit": ("exits the program early", leave),
        "EOFError": (
            "waits for keyboard input",
            "Remove the call to input(): nobody types during the check.",
        ),
    }
    if seen.error in endings:
        return endings[seen.error]
    error = f"{seen.error}: {seen.message}" if seen.message else seen.error
    if seen.error == "NameError":
        return f"raised {error}", _unknown_name(seen, outline)
    if seen.error == "UnboundLocalError" and (name := _quoted(seen.message)) in outline.functions:
        return (
            f"raised {error}",
            f"Your variable {name} hides the function of the same name. Rename the variable.",
        )
    context = f"{error}\n{outline.text(seen.lines[-1])}" if seen.lines else error
    return f"raised {error}", next((text for pattern, text in ADVICE if re.search(pattern, context)), "")


def _quoted(message: str) -> str:
    return "".join(re.findall(r"'(\w+)'", message)[:1])


def _unknown_name(seen: Observation, outline: Outline) -> str:
    from difflib import get_close_matches

    name = _quoted(seen.message)
    if name in outline.functions:
        return f"{name} is defined too late, below the line that runs first. Move its def above that line."
    function = outline.functions.get(outline.function_at(seen.lines[-1]) if seen.lines else "")
    known = {*outline.functions, *outline.assignments()}
    if function:
        known |= names_in(function) | {arg.arg for arg in function.args.args}
    by_lower = {other.lower(): other for other in sorted(known - {name})}
    if close := get_close_matches(name.lower(), by_lower, 1, 0.75):
        return f"{name} is not defined here. Did you mean {by_lower[close[0]]}? Spelling and capitals matter."
    return f"{name} is not defined here. Check its spelling, and that it is given a value or imported first."


def explain_syntax(error: SyntaxError, line: str) -> str:
    from lesson62.checker.wording import character

    if isinstance(error, TabError):
        return "The indentation mixes tabs and spaces. Use four spaces for each level."
    if isinstance(error, IndentationError):
        return "Check the indentation: lines of one block start in the same column, further in after a colon."
    if code := re.search(r"U\+([0-9A-F]{4,6})", error.msg):
        return f"{character(chr(int(code[1], 16)))} is not Python. Retype it as a plain keyboard character."
    if re.match(r"(if|elif|else|for|while|def|class)\b[^:]*$", line) and line.count("(") == line.count(")"):
        return "This line must end with a colon."
    if re.match(r"(if|elif|while)\b.*[^=!<>]=[^=]", line) and "(" not in line.partition("=")[0][-12:]:
        return "A single = assigns. To compare, write ==, >=, <= or !=."
    if "f-string" in error.msg:
        return "Check the f-string. To print a brace itself, double it: {{ or }}."
    return (
        "Python cannot read this line. Check its brackets, quotes and operators, and those of the line above."
    )
