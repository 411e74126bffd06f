"""The rules that explain a failed case, in the order in which they are asked."""

__lazy_modules__ = ["lesson62.checker.explain.trials.search"]  # a mistyped line never gets that far

from lesson62.checker import kit
from lesson62.checker.explain.causes import history, printers, results, slips
from lesson62.checker.explain.failure import Failure, Finding, Rule
from lesson62.checker.explain.trials.search import best_edit

MOST_DESCRIPTIONS = 2


def _from_the_exercise(hook: str, failure: Failure) -> Finding | None:
    module = kit.load_part(failure.recording.exercise.name, "explain")
    found: Finding | str | None = getattr(module, hook)(failure) if hasattr(module, hook) else None
    return Finding(f"advice: {found}", found) if found and isinstance(found, str) else found or None


def exercise_s_first_rule(failure: Failure) -> Finding | None:
    return _from_the_exercise("explain_first", failure)


def exercise_s_rule(failure: Failure) -> Finding | None:
    """It is asked only about a result of the right type, or about text."""
    if failure.is_wrong_value:
        is_its_turn = failure.seen.value is not None and not (
            results.wrong_type(failure) or results.unseen_call(failure)
        )
    else:
        is_its_turn = not failure.is_error and bool(failure.expected.printed)
    return _from_the_exercise("explain", failure) if is_its_turn else None


def tried_edit(failure: Failure) -> Finding | None:
    return best_edit(failure)


RULES: tuple[Rule, ...] = (
    results.earlier_version,
    results.known_mistake,
    results.stray_print,
    results.prints_nothing,
    exercise_s_first_rule,
    results.error,
    results.wanted_error,
    results.wrong_type,
    results.rounded,
    results.unseen_call,
    exercise_s_rule,
    results.wrong_text,
    printers.print_ends_the_line,
    printers.printed_too_often,
    printers.never_printed,
    printers.left_early,
    history.returns_nothing,
    slips.keeps_none,
    slips.value_thrown_away,
    slips.leaves_in_the_first_pass,
    slips.global_for_a_parameter,
    history.loop_is_stuck,
    slips.changes_only_the_loop_s_variable,
    history.loop_never_ran,
    results.note_of_the_case,
    slips.unused_parameter,
    slips.unused_variable,
    results.error_inside_a_sound_function,
)
# These describe the result itself, which is no news once a cause has been found.
ONLY_IF_FIRST = (exercise_s_rule, results.wrong_text)


def diagnose(failure: Failure) -> tuple[Failure, list[Finding]]:
    """Return the failure of the case to show, its first few descriptions, and last any edit that mends it."""
    findings: list[Finding] = []
    for rule in RULES:
        if findings and rule in ONLY_IF_FIRST:
            continue
        if found := _asked(rule, failure):
            if found.case and not findings:
                failure = failure._replace(case=found.case)
            if found.settles:
                findings = [*findings[: MOST_DESCRIPTIONS - 1], found]
                break
            findings.append(found)
    is_settled = findings and findings[-1].settles
    if not is_settled and (edit := _asked(tried_edit, failure)):
        # What an error means is no cause yet. Any other second description must be about the edit's line.
        second = [found for found in findings[1:2] if failure.is_error or found.line == edit.line]
        return failure, [*findings[:1], *second, edit]
    return failure, findings[:MOST_DESCRIPTIONS] or [results.plain_difference(failure)]


def _asked(rule: Rule, failure: Failure) -> Finding | None:
    try:
        found = rule(failure)
    except RecursionError, ValueError:  # Python can run code that is too deep, or a number too long, to quote
        return None
    return found and found._replace(rule=rule.__name__)
