"""Put a Python error, or the end of the child process, into a beginner's words."""

from __future__ import annotations

import re

from lesson62.checker.explain import names
from lesson62.checker.explain.message import Evidence, plural
from lesson62.checker.explain.values import show
from lesson62.checker.judge import versions
from lesson62.checker.run.outline import Outline
from lesson62.checker.run.steps import (
    MEMORY_LIMIT,
    OUTPUT_LIMIT,
    WAIT_FACTOR,
    Ending,
    Observation,
)

PDB_PROMPT = "(Pdb) "
# The first pattern that matches "Type: message", with the student's line below it, gives the advice.
ADVICE = {
    "'int' object is not iterable.*\nfor ": "A for loop needs a list, not a number. To count, use range().",
    "values to unpack.*\nfor .* in [^(]*,": (
        "To walk two lists side by side, pair them with zip(), as in zip(X, Y)."
    ),
    "Invalid format specifier": (
        "Each value needs braces of its own. To print a brace itself, double it: {{ or }}."
    ),
    "^NotImplementedError": (
        "This placeholder is still there. Delete the raise line once your code is written."
    ),
    "^AssertionError.*\nassert": "This assert is your own test, and its condition is false.",
    "^ModuleNotFoundError": (
        "Only Python's standard library can be imported here. "
        "Delete this import; an editor may have added it."
    ),
    "^UnboundLocalError": "The variable is used before it has a value. Give it one earlier in this function.",
    "^ZeroDivisionError": (
        "This line divides by zero. Test the divisor first, and treat zero as its own case."
    ),
    "^RecursionError": "A function calls itself without end (infinite recursion).",
    "^OverflowError": "The result of this line is too large for a float.",
    "^KeyError.*\n.": (
        "The dict has no such key. A function must work for any input, not only for those in a table."
    ),
    "^EOFError": "It waits for the keyboard. Remove the call to input(): nobody types during the check.",
    r"for \^: .*float": "In Python, ^ is not a power. Write ** for that.",
    r"not StringIO\n.*\bopen\(": "This is an open file already, not a file name. Do not call open() on it.",
    "^JSONDecodeError.*\n$": "What the file holds is not JSON. json.dump writes JSON; str() does not.",
    "closed file": "A file is used after it was closed. Do not close a file that you were given.",
    "'tuple' object does not support item": (
        "A tuple cannot be changed. Use a list: square brackets, not round."
    ),
    (
        "'(builtin_function_or_method|method|function)'|type "
        "(builtin_function_or_)?method|(method|function) found"
    ): (
        "A function or method is used here without being called. Put parentheses after its name, "
        "with its arguments inside."
    ),
    r"'NoneType'|NoneType\.|non-iterable NoneType": (
        "A value here is None. A function with no return gives None."
    ),
    "'(generator|map|zip)' (object is not subscriptable|has no len)": (
        "A generator, map() or zip() is not a list. Use square brackets, or put list() around it."
    ),
    "object is not callable": (
        "A name here holds a value, not a function. Does a variable hide a function of the same name, or is "
        "a * or [ ] missing?"
    ),
    "'(int|float)' object is not (iterable|subscriptable)|non-iterable|'(int|float)' has no len": (
        "A single number is used as if it were a list. Check what each name holds."
    ),
    "concatenate (list|tuple) .not .(list|tuple)": (
        "+ cannot join a tuple and a list. Use list() on the tuple."
    ),
    (
        "multiply sequence|concatenate (list|tuple)|(unsupported operand|not supported "
        "between).*'(list|tuple)'"
    ): (
        "Arithmetic does not work on a whole list or tuple. "
        "Take one element at a time, by index or in a loop."
    ),
    "indices must be integers": (
        "An index must be a whole number. A for loop over a list gives its values, not its indexes."
    ),
    "values to unpack": "The number of names on the left differs from the number of values on the right.",
    "positional argument|keyword argument": "The call's arguments do not match the function's def line.",
    "format code 'd'": "The format d needs an integer, and this is a float. Use int(), or the format .0f.",
    "'float' object cannot be interpreted": "A float is used where an integer is needed.",
    "'(list|tuple)' object cannot be interpreted": (
        "A number is needed here, not a whole list. Is len() missing?"
    ),
    r"to (list|tuple)\.__format__": (
        "A number's format works on one number, not a whole list. Format each element."
    ),
    "concatenate str|unsupported operand.*'str'": (
        "Text and numbers cannot be combined directly. Use an f-string to put a number in text."
    ),
}
ENDINGS = {
    Ending.TIMEOUT: (
        "did not finish within the time limit of {seconds:g} s",
        "It kept computing, as an endless loop does.",
    ),
    Ending.WAITING: (
        "did not finish: it was still waiting after {wait:g} s",
        "It is stuck in a sleep, a lock or a thread that never ends. Remove the wait.",
    ),
    Ending.FLOOD: (f"prints too much output: over {OUTPUT_LIMIT:,} bytes", "An endless loop can do that."),
    Ending.MEMORY: (
        f"ran out of memory: the limit is {MEMORY_LIMIT >> 20} MB",
        "Look for a huge list, or an endless loop that keeps adding to one.",
    ),
    Ending.DEBUGGER: (
        "stops in the debugger",
        "Nobody can type during the check. Remove the breakpoint() when you have finished with it.",
    ),
    Ending.DIVERTED: ("replaces or closes sys.stdout", "Leave sys.stdout as it is."),
    Ending.DIED: ("ended the Python process abruptly", "Remove any os._exit(), abort or kill; use return."),
    Ending.GARBLED: ("disturbed the checker's report", "Do not leave threads or processes printing."),
    Ending.NOT_RUN: ("could not be run", ""),
    Ending.EXITED: ("exits the program early", "Remove the call to exit(), quit() or sys.exit()."),
}


def at_set_trace(seen: Observation, outline: Outline) -> Observation:
    """Place a stop in pdb at the call. Before Python 3.13 it comes on the line after."""
    if PDB_PROMPT not in seen.printed:
        return seen
    *outer, stop = seen.lines or [0]
    calls = [number for number in range(1, stop + 1) if "set_trace(" in outline.text(number)]
    lines = [*outer, calls[-1]] if calls else seen.lines
    return seen._replace(lines=lines, variables=None)


def explain(seen: Observation, outline: Outline) -> tuple[str, str]:
    """Return what the code did, to follow its name in a headline, and the advice."""
    ending = Ending.DEBUGGER if PDB_PROMPT in seen.printed else seen.ending
    if ending in ENDINGS:
        what, advice = ENDINGS[ending]
        return what.format(seconds=seen.seconds, wait=seen.seconds * WAIT_FACTOR), advice
    error = f"{seen.error}: {seen.message}" if seen.message else seen.error
    line = outline.text(seen.lines[-1]) if seen.lines else ""
    if mismatch := versions.mismatch(seen):
        return f"raised {error}", f"This fails because {mismatch}."
    advice = names.explain(seen, outline) or _from_variables(seen, line)
    known = (text for pattern, text in ADVICE.items() if re.search(pattern, f"{error}\n{line}"))
    return f"raised {error}", advice or next(known, "")


def _on_line(seen: Observation, line: str) -> dict[str, object]:
    known = seen.variables if isinstance(seen.variables, dict) else {}
    return {name: known[name] for name in re.findall(r"(?<![.\w])\w+", line) if name in known}


def variables_at(seen: Observation, outline: Outline) -> Evidence:
    """Show what the names on the failing line held."""
    held = _on_line(seen, outline.text(seen.lines[-1])) if seen.lines else {}
    return [("where", ", ".join(f"{name} = {show(value)}" for name, value in held.items()))] if held else []


def _from_variables(seen: Observation, line: str) -> str:
    nothing = [name for name, value in _on_line(seen, line).items() if value is None]
    if "NoneType" in seen.message and len(nothing) == 1:
        return f"{nothing[0]} is None here, and None is neither a number nor a list."
    if seen.error != "IndexError":
        return ""
    found = _past_the_end(_on_line(seen, line), line)
    return f"An index is out of range{found}. Indexes run from 0 to the length minus 1."


def _past_the_end(known: dict[str, object], line: str) -> str:
    """Follow each subscript on the line, as far as its values are known."""
    for name, indexes in re.findall(r"(?<![.\w])(\w+)((?:\[\w+\])+)", line):
        value = known.get(name)
        for text in re.findall(r"\w+", indexes):
            index = int(text[:9]) if text.isdecimal() else known.get(text)
            if not (isinstance(value, (list, tuple)) and isinstance(index, int) and index >= 0):
                break
            if index >= len(value):
                others = [
                    f"; {other} has {plural(len(held), 'item')}"
                    for other, held in known.items()
                    if isinstance(held, (list, tuple)) and other != name.partition("[")[0]
                ]
                return f": {name} has {plural(len(value), 'item')}, so no index {index}{''.join(others)}"
            name, value = f"{name}[{text}]", value[index]
    return ""
