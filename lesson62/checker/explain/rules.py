"""The rules that explain a failed case, in the order in which they are asked."""

from lesson62.checker import kit
from lesson62.checker.explain.causes import history, printers, results, slips
from lesson62.checker.explain.failure import Failure, Finding, Rule

MOST_DESCRIPTIONS = 2  # beside one finding that settles it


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
    from lesson62.checker.explain.trials.search import best_edit  # the commonest faults never get this far

    return best_edit(failure)


RULES: tuple[Rule, ...] = (
    results.earlier_version,
    results.known_mistake,
    results.changed_def_line,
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
    slips.function_not_called,
    slips.value_thrown_away,
    slips.leaves_in_the_first_pass,
    slips.nested_over_two_lists,
    slips.global_for_a_parameter,
    history.loop_is_stuck,
    history.loop_overwrites_a_name,
    history.list_resized_in_its_loop,
    history.local_for_an_attribute,
    history.two_names_for_one_list,
    history.value_never_changed,
    slips.changes_only_the_loop_s_variable,
    history.loop_never_ran,
    results.note_of_the_case,
    slips.unused_parameter,
    slips.unused_variable,
    slips.unread_items,
    results.error_inside_a_sound_function,
    tried_edit,
)
# These describe the result itself, which is no news once a cause has been found.
ONLY_IF_FIRST = (exercise_s_rule, results.wrong_text)


def diagnose(failure: Failure, rules: tuple[Rule, ...] = RULES) -> tuple[Failure, list[Finding]]:
    """Return the failure of the case to show, and the first few descriptions, up to one that settles it."""
    findings: list[Finding] = []
    for rule in rules:
        if findings and rule in ONLY_IF_FIRST:
            continue
        if found := rule(failure):
            found = found._replace(rule=rule.__name__)
            if found.case and not findings:
                failure = failure._replace(case=found.case)
            if found.settles:
                return failure, [*findings[:MOST_DESCRIPTIONS], found]
            findings.append(found)
    return failure, findings[: MOST_DESCRIPTIONS + 1] or [results.plain_difference(failure)]
