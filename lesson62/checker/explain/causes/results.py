"""Rules that read only what the cases returned, printed or raised."""

import ast

from lesson62.checker.explain.causes import errors
from lesson62.checker.explain.failure import Failure, Finding
from lesson62.checker.explain.text.difference import Difference
from lesson62.checker.explain.text.kinds import OF_VALUES
from lesson62.checker.explain.values import Mismatch
from lesson62.checker.judge.compare import matches
from lesson62.checker.run.outline import is_placeholder, parse
from lesson62.checker.spec import Case


def earlier_version(failure: Failure) -> Finding | None:
    """The result, or its first wrong line, is what an earlier version of the lesson asked for."""
    line = Difference(failure.expected.printed, failure.seen.printed).got if failure.is_wrong_text else None
    for version, old in failure.recording.earlier.items():
        old_lines = old.answers[failure.case.code].printed.split("\n")
        is_an_old_line = line in old_lines and line not in failure.expected.printed.split("\n")
        if is_an_old_line or matches(old.answers[failure.case.code], failure.seen, failure.case):
            text = (
                f"This was right for version {version}. The lesson has changed since, and now expects the"
                " above."
            )
            return Finding("earlier version", text, settles=True)
    return None


def known_mistake(failure: Failure) -> Finding | None:
    """One that behaves like this on all the function's cases."""
    todo = failure.todo
    for number, mistake in enumerate(failure.recording.mistakes[todo] if failure.case in todo.cases else []):
        answers = [
            (case, answer) for case, answer in zip(todo.cases, mistake.answers) if case in failure.cases
        ]
        is_alike = all(matches(answer, failure.all_seen[case], case) for case, answer in answers)
        if is_alike and mistake.function in ("", failure.function):
            return _placed(Finding(f"known mistake {number + 1}", mistake.explanation), failure)
    return None


def _placed(mistake: Finding, failure: Failure) -> Finding:
    """It says what the function does, but not where. In a loop, that needs the later rules and an edit."""
    nodes = failure.outline.nodes_of(failure.node) if failure.node else []
    if any(isinstance(node, (ast.For, ast.While)) for node in nodes):
        return mistake
    code = [node for node in nodes[1:] if isinstance(node, ast.stmt) and not is_placeholder(node)]
    return mistake._replace(line=code[0].lineno if len(code) == 1 else None, settles=True)


def error_inside_a_sound_function(failure: Failure) -> Finding | None:
    inner = failure.outline.function_at(failure.seen.lines[-1]) if failure.seen.lines else ""
    if failure.seen.error and inner in failure.sound:
        return Finding(
            "error in a function that passed", f"The error arose inside {inner}, which passed its own checks."
        )
    return None


def error(failure: Failure) -> Finding | None:
    return errors.meaning(failure.error, failure.outline) if failure.is_error else None


def wanted_error(failure: Failure) -> Finding | None:
    if failure.is_error and failure.case.raises:
        return Finding("another error", f"It must raise {failure.case.raises} here.")
    return None


def stray_print(failure: Failure) -> Finding | None:
    if failure.is_error or failure.expected.printed or not failure.seen.printed:
        return None
    if failure.seen.value is None and failure.expected.value is not None:
        text = "It prints, but it returns nothing. It must return its result, and print nothing."
        return Finding("prints in place of returning", text, settles=True)
    text = "It must print nothing. Remove the stray print, or for debugging add file=sys.stderr to it."
    return Finding("stray print", text, settles=True)


def prints_nothing(failure: Failure) -> Finding | None:
    if not failure.is_wrong_text or failure.seen.printed:
        return None
    text = "It must print its text with print()."
    if isinstance(failure.seen.value, str):
        text = "It returns a text. It must print that with print(), not return it."
    elif failure.seen.stderr:
        text = "It writes to stderr. It must print its text to stdout."
    return Finding("prints nothing", text, settles=True)


def _mismatch(failure: Failure) -> Mismatch:
    return Mismatch(failure.expected.value, failure.seen.value, failure.case, failure.parts)


def wrong_type(failure: Failure) -> Finding | None:
    is_a_value = failure.is_wrong_value and failure.seen.value is not None
    return Finding("wrong type", text) if is_a_value and (text := _mismatch(failure).wrong_type()) else None


def rounded(failure: Failure) -> Finding | None:
    return (
        Finding("rounded", text)
        if failure.is_wrong_value and (text := _mismatch(failure).rounding())
        else None
    )


def unseen_call(failure: Failure) -> Finding | None:
    if failure.case in failure.todo.cases or failure.case.fresh:
        return None
    text = "It passes the handout's calls, but this is another of the same kind. It must work for any input."
    return Finding("fits only the handout's calls", text)


def note_of_the_case(failure: Failure) -> Finding | None:
    """It is given only if no other kind of case fails."""
    failed = [case for case, passed in zip(failure.cases, failure.results) if not passed]
    note = _note(failure.case)
    return Finding(f"note: {note}", note) if note and all(_note(case) == note for case in failed) else None


def _note(case: Case) -> str:
    match parse(case.code).body:
        case [ast.Expr(ast.Call(args=arguments))] if {"[]", "()"} & set(map(ast.unparse, arguments)):
            return case.note or "Of the calls tried, only those with an empty list or tuple fail."
    return case.note


def wrong_text(failure: Failure) -> Finding | None:
    """A wrong value is left to the rules that can say where it comes from."""
    found = (
        Difference(failure.expected.printed, failure.seen.printed).finding()
        if failure.is_wrong_text
        else None
    )
    return found if found and found.kind not in OF_VALUES else None


def plain_difference(failure: Failure) -> Finding:
    """What is said when no rule has anything to say."""
    if failure.is_wrong_text:
        return Difference(failure.expected.printed, failure.seen.printed).finding()
    text = _mismatch(failure).in_words() if failure.is_wrong_value else ""
    return Finding(failure.seen.error or "wrong result", text)
