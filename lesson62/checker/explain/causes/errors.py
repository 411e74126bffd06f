"""Put a Python error, or the end of the child process, into a beginner's words."""

__lazy_modules__ = ["traceback"]

import builtins
import re
import traceback

from lesson62.checker.explain.causes import names
from lesson62.checker.explain.causes.indexes import past_the_end
from lesson62.checker.explain.failure import Finding
from lesson62.checker.judge import versions
from lesson62.checker.run.outline import Outline
from lesson62.checker.run.steps import MEMORY_LIMIT, OUTPUT_LIMIT, WAIT_FACTOR, Ending, Observation

# Each pattern is searched for in "Type: message", with the student's line below it. These leave one reading.
ONE_READING = {
    "^NotImplementedError": (
        "This placeholder is still there. Delete the raise line once your code is written."
    ),
    "^AssertionError.*\nassert": "This assert is your own test, and its condition is false.",
    "^EOFError": "It waits for the keyboard. Remove the call to input(): nobody types during the check.",
    r"for \^: .*float": "In Python, ^ is not a power. Write ** for that.",
    r"not StringIO\n.*\bopen\(": "This is an open file already, not a file name. Do not call open() on it.",
    "closed file": "The file was closed before this. A function must not close a file that it was given.",
    r"format specifier '[^']*\+'": "In a format, the + comes first, straight after the colon: +.0f, or +d.",
    "format code 'd' for object of type 'float'": (
        "The format d needs an integer, and this is a float. The format .0f prints a float with no decimals."
    ),
}
# These say only what the error means.
MEANINGS = {
    "'int' object is not iterable.*\nfor ": (
        "A for loop needs a list or a range(), and this one is given a number."
    ),
    "values to unpack.*\nfor .* in [^(]*,": (
        "With a comma, the loop goes over the whole lists, one after the other. zip() pairs their items."
    ),
    "Invalid format specifier": (
        "Python reads all that follows a colon inside braces as one format, such as .4f. "
        "In an f-string, {{ and }} print real braces."
    ),
    "^ZeroDivisionError": "This line divides by a value that is zero here.",
    "^RecursionError": "A function calls itself without end (infinite recursion).",
    "^OverflowError": "The result of this line is too large for a float.",
    "^KeyError.*\n.": "The dict has no such key.",
    r"^JSONDecodeError.*\(char 0\)\n$": "The file that it was given is empty, or does not start as JSON.",
    "^JSONDecodeError.*\n$": "What the file holds is not JSON. json.dump writes JSON; str() does not.",
    r"'(\w*method|function)'|type \w*method|(method|function) found": (
        "One of the values here is a function or method itself, and not the result of calling it."
    ),
    "'(generator|map|zip)' (object is not subscriptable|has no len)": (
        "A generator, map() or zip() is not a list: it has no length and no indexes. list() makes a list"
        " of it."
    ),
    "object is not callable": "Parentheses here follow a value that is not a function.",
    "'(int|float)' (object is not (iterable|subscriptable)|has no len|is not a container)|non-iterable": (
        "A single number is used here as if it were a list."
    ),
    r"for \+=?: '(int|float)' and 'list'": "One side of this + is a number, and the other a whole list.",
    "concatenate list .not .(int|float)": (
        "One side of this + is a whole list, and the other a number. "
        "On a list, + only joins another list; append() adds one item to its end."
    ),
    "multiply sequence|(unsupported operand|not supported between).*'list'": (
        "One of the values here is a whole list, where a single number is needed."
    ),
    r"indices must .* not tuple\n.*\w\[[^][()]*,": (
        "With a comma, the brackets hold one pair. In a list of lists, each index has its own: [i][j]."
    ),
    "indices must be integers": (
        "An index must be a whole number. A for loop over a list gives its values, not its indexes."
    ),
    "values to unpack": "The number of names on the left differs from the number of values on the right.",
    "'float' object cannot be interpreted": "A float is used where an integer is needed.",
    "'list' object cannot be interpreted": (
        "A number is needed here, not a whole list. len() gives a list's length."
    ),
    r"to (list|tuple)\.__format__": "A number's format works on one number, and this is a whole list.",
    "for format string|during string formatting": (
        "The % signs in the text and the values after it differ in number. Several values go in one pair of"
        " parentheses."
    ),
    "concatenate str|unsupported operand.*'str'": (
        "Text and numbers cannot be joined with +. An f-string puts a number in text."
    ),
}
ENDINGS = {
    Ending.TIMEOUT: (
        "did not finish within the time limit of {seconds:g} s",
        "It kept computing, as an endless loop does.",
    ),
    Ending.WAITING: (
        "did not finish: it was still waiting after {wait:g} s",
        "It is stuck in a sleep, a lock or a thread that never ends.",
    ),
    Ending.FLOOD: (f"prints too much output: over {OUTPUT_LIMIT:,} bytes", "An endless loop can do that."),
    Ending.MEMORY: (
        f"ran out of memory: the limit is {MEMORY_LIMIT >> 20} MB",
        "A huge list can do that, or an endless loop that keeps adding to one.",
    ),
    Ending.DEBUGGER: (
        "stops in the debugger",
        "Nobody can type during the check. Take this stop out when you have finished with it.",
    ),
    Ending.DIVERTED: ("replaces or closes sys.stdout", "The check cannot see what is printed after that."),
    Ending.DIED: ("ended the Python process abruptly", "os._exit(), os.abort() or a crash can do that."),
    Ending.GARBLED: (
        "disturbed the checker's report",
        "A thread or a process that is left printing can do that.",
    ),
    Ending.NOT_RUN: ("could not be run", ""),
    Ending.EXITED: (
        "exits the program early",
        "exit(), quit() and sys.exit() end the whole program, not one function or loop.",
    ),
}


def what_happened(seen: Observation) -> str:
    """Return what the code did, to follow its name in a headline."""
    if seen.ending in ENDINGS:
        return ENDINGS[seen.ending][0].format(seconds=seen.seconds, wait=seen.seconds * WAIT_FACTOR)
    return f"raised {seen.error}: {seen.message}" if seen.message else f"raised {seen.error}"


def meaning(seen: Observation, outline: Outline) -> Finding | None:
    ending = seen.ending
    if ending in ENDINGS:
        may_have_a_slip = ending in (Ending.TIMEOUT, Ending.FLOOD, Ending.MEMORY, Ending.EXITED)
        return Finding(ending.value, ENDINGS[ending][1], settles=not may_have_a_slip)
    if mismatch := versions.mismatch(seen):
        return Finding("another Python", f"This fails because {mismatch}.", settles=True)
    if found := names.explain(seen, outline) or _from_values(seen, outline) or _python_s_suggestion(seen):
        return found
    subject = f"{seen.error}: {seen.message}\n{outline.text(seen.lines[-1]) if seen.lines else ''}"
    for pattern, text in (ONE_READING | MEANINGS).items():
        if re.search(pattern, subject):
            return Finding(f"{seen.error}: {text}", text, settles=pattern in ONE_READING)
    return None


def _python_s_suggestion(seen: Observation) -> Finding | None:
    """Ask Python itself about a method that a built-in type lacks. Its other guesses are less sure."""
    lacking = re.fullmatch(r"'(list|str|dict|set)' object has no attribute '(\w+)'", seen.message)
    if not lacking:
        return None
    try:
        getattr(getattr(builtins, lacking[1])(), lacking[2])
    except AttributeError as error:
        if meant := re.search(r"Did you mean:? '\.?(\w+)'", traceback.format_exception_only(error)[-1]):
            text = f"A {lacking[1]} has no method {lacking[2]}. Python suggests {meant[1]}."
            return Finding("misspelt method", text, settles=True)
    return None


def values_on_line(seen: Observation, outline: Outline) -> dict[str, object]:
    """Return what the names on the failing line held."""
    known = seen.variables if isinstance(seen.variables, dict) and seen.lines else {}
    words = re.findall(r"(?<![.\w])(?:self\.)?\w+", outline.text(seen.lines[-1])) if known else []
    return {name: known[name] for name in words if name in known}


def _from_values(seen: Observation, outline: Outline) -> Finding | None:
    known = values_on_line(seen, outline)
    nothing = [name for name, value in known.items() if value is None]
    if "NoneType" in seen.message and len(nothing) == 1:
        return Finding(
            "None as a value", f"{nothing[0]} is None here, and None is neither a number nor a list."
        )
    if seen.error != "IndexError":
        return None
    found = past_the_end(known, seen.lines[-1], outline) if known else ""
    return Finding("index out of range", f"An index is out of range{found}.")
