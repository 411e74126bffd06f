"""What the trace shows of a wrong line of output: which print wrote it, how often, and what ended the run."""

import ast

from lesson62.checker.explain.causes.slips import that_ran
from lesson62.checker.explain.failure import Failure, Finding
from lesson62.checker.explain.text.difference import Difference, gist
from lesson62.checker.explain.text.kinds import Wrong
from lesson62.checker.run.outline import print_call
from lesson62.checker.words import plural


def _difference(failure: Failure, *kinds: Wrong) -> Difference | None:
    found = Difference(failure.expected.printed, failure.seen.printed) if failure.is_wrong_text else None
    return found if found and found.finding().kind in kinds else None


def printed_too_often(failure: Failure) -> Finding | None:
    found = _difference(failure, Wrong.EXTRA_LINE, Wrong.ANOTHER_LINE, Wrong.BROKEN)
    if not found or not failure.trace.is_whole:
        return None
    expected, printed = (list(map(gist, lines)) for lines in (found.expected, found.actual))
    next_text = next(filter(None, printed[found.index :]), "")
    is_broken = found.finding().kind == Wrong.BROKEN
    if not is_broken and printed.count(next_text) <= expected.count(next_text):
        return None
    innermost_first = failure.printers(found.offset)[::-1]
    suspects = innermost_first[:1] if is_broken else innermost_first
    for line in suspects:
        if loops := failure.outline.loops_around(line):
            runs = plural(failure.trace.runs[failure.trace.statements.get(line, line)], "time")
            text = (
                f"This output comes from line {line} of your file, which is inside the loop at line"
                f" {loops[-1].lineno}, and ran {runs}."
            )
            return Finding("printed in a loop", text)
    return None


def never_printed(failure: Failure) -> Finding | None:
    """Where lines are missing, find a print in a loop that its if never let run."""
    if not (_difference(failure, Wrong.MISSING_LINE, Wrong.ANOTHER_LINE) and failure.trace.is_whole):
        return None
    for _, test in that_ran(failure, ast.If):
        prints = any(map(print_call, test.body))
        if (
            prints
            and failure.outline.loops_around(test.lineno)
            and not failure.trace.ran(test.body[0].lineno)
        ):
            text = (
                f"Line {test.body[0].lineno} never ran, because `{failure.outline.text_of(test.test)}` on"
                f" line {test.lineno} was never true."
            )
            return Finding("a print that never ran", text, test.lineno)
    return None


def print_ends_the_line(failure: Failure) -> Finding | None:
    found = _difference(failure, Wrong.BROKEN)
    if not found or not (printers := failure.printers(found.offset)):
        return None
    call = print_call(failure.outline.around(printers[-1])[-1])
    if call and call.args and not call.keywords and "\\n" not in ast.unparse(call):
        return Finding(
            "print ends the line", f'The print on line {printers[-1]} has no end="", so it ends the line.'
        )
    return None


def left_early(failure: Failure) -> Finding | None:
    """Where the output is too short, name the break or return that ended the run's loop."""
    is_short = failure.is_wrong_text and failure.seen.printed.count("\n") < failure.expected.printed.count(
        "\n"
    )
    if not (is_short and _difference(failure, Wrong.STOPS_EARLY, Wrong.ANOTHER_LINE, Wrong.MISSING_LINE)):
        return None
    for function, jump in that_ran(failure, ast.Break, ast.Return):
        *_, parent, _ = failure.outline.around(jump.lineno)
        loops = failure.outline.loops_around(jump.lineno)
        if function is not failure.node or len(loops) != 1:
            continue
        if isinstance(jump, ast.Return):
            return Finding(
                "returns in the loop",
                f"The return on line {jump.lineno} ran, and it ends all of {function.name}, not only the"
                " loop.",
                jump.lineno,
            )
        if (
            isinstance(parent, ast.If)
            and jump in parent.body
            and failure.seen.value != failure.expected.value
        ):
            cause = f"`{failure.outline.text_of(parent.test)}` was true"
            return Finding(
                "breaks early",
                f"The break on line {jump.lineno} ended the loop, when {cause}.",
                parent.lineno,
            )
    return None
