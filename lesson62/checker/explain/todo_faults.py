"""Explain why a TODO does not hold: ask the rules, and lay out what they find beside the symptom."""

__lazy_modules__ = [
    "lesson62.checker.explain.rules",  # an unstarted TODO needs no rules
    "lesson62.checker.explain.text.others",
    "lesson62.checker.explain.trace_rows",
    "lesson62.checker.judge.harmless",
]

import ast

from lesson62.checker.explain import file_faults, symptoms
from lesson62.checker.explain.experiments import Experiments
from lesson62.checker.explain.failure import Failure, Finding, function_of
from lesson62.checker.explain.message import Evidence, Fault, compose, drawn, fits, rows_of_change
from lesson62.checker.explain.rules import diagnose
from lesson62.checker.explain.symptoms import Symptom, call_rows, labelled, quote
from lesson62.checker.explain.text.difference import Difference
from lesson62.checker.explain.text.others import other_wrong_lines
from lesson62.checker.explain.trace_rows import row_of_the_result, rows_of, shortened
from lesson62.checker.explain.values import show
from lesson62.checker.judge.compare import common_start
from lesson62.checker.judge.harmless import harmless_part
from lesson62.checker.judge.stand_ins import adapted, stand_ins_for
from lesson62.checker.judge.verdict import Verdict
from lesson62.checker.run.program import Program
from lesson62.checker.run.steps import Observation
from lesson62.checker.spec import Todo
from lesson62.checker.words import clip, visible

TRACE_ROWS = (5, 4, 3)


def todo_fault(file: str, verdict: Verdict, todo: Todo) -> Fault:
    number, outline = verdict.exercise.number(todo), verdict.program.outline
    if todo is verdict.fails_only_in_script:
        return file_faults.wrong_script(file, verdict, todo)
    if missing := [function for function in todo.functions if function in verdict.missing]:
        advice = f"The check looks for {missing[0]} under that name, and not inside another function."
        return compose(number, file, None, f"the function {missing[0]} is missing", [], advice, "missing")
    if todo in verdict.failed_beside_stand_ins:
        failure = _beside_stand_ins(verdict, todo)
        return explained(file, failure) if failure else _only_the_call(file, verdict, todo)
    failure = failure_of(verdict, todo, verdict.program, verdict.seen[todo])
    function = failure.function
    lines = [node.lineno for name, node in outline.definitions if name == function]
    if len(lines) > 1:
        headline = f"{function} is defined twice, on lines {lines[-2]} and {lines[-1]}"
        advice = f"Python keeps only the last one, on line {lines[-1]}, and that one fails."
        fault = compose(number, file, lines[-1], headline, call_rows(failure.case), advice, "defined twice")
        return fault._replace(call=failure.case.code)
    if outline.is_stub(function):
        placeholder = outline.functions[function].body[-1].lineno
        advice = (
            "Its task is in the text under its def line. Replace the placeholder below that with your code."
        )
        return compose(number, file, placeholder, f"{function} is not started yet", [], advice, "not started")
    return explained(file, failure)


def failure_of(verdict: Verdict, todo: Todo, program: Program, seen: list[Observation]) -> Failure:
    recording, todos = verdict.recording, verdict.exercise.todos
    all_seen = dict(zip(recording.cases[todo], seen))
    case, _ = recording.first_failed(todo, seen)
    function = function_of(todo, case)
    # The grader's extra calls are left out where they can be, so that it says what the screen said.
    considered = [other for other in all_seen if other in todo.cases or case not in todo.cases]
    cases = [other for other in considered if function_of(todo, other) == function]
    sound = frozenset(
        name for other in todos[: todos.index(todo)] if verdict.passed(other) for name in other.functions
    )
    return Failure(todo, case, function, all_seen, cases, verdict, sound, Experiments(program, sound))


def explained(file: str, failure: Failure) -> Fault:
    failure, findings = diagnose(failure)
    first, last = findings[0], findings[-1]
    symptom = Symptom(first.headline) if first.headline else symptoms.of_failure(failure)
    descriptions = [finding for finding in findings if not finding.offer]
    advice = failure.recording.filled("\n".join(finding.text for finding in descriptions)).strip()
    line, quoted = _places(symptom, findings, failure.is_error)
    evidence = [*call_rows(failure.case), *symptom.above, *quote(failure.outline, quoted), *symptom.below]
    if failure.is_wrong_value and not (last.settles or failure.experiments.program.stand_ins):
        evidence += _trace_rows(failure, symptom.headline, [*drawn(evidence), *advice.splitlines()])
    number = failure.recording.exercise.number(failure.todo)
    fault = compose(
        number, file, line, symptom.headline, evidence, advice, first.kind, _offered(last, failure)
    )
    # While the training is wrong, so is most of the output.
    is_in_output = _is_in_the_transcript(failure) and not first.headline
    return fault._replace(
        call=failure.case.code,
        also=_other_lines(failure) if is_in_output and not last.offer else "",
        edit=last.offer,
        function_line=failure.outline.line_of(failure.function),
        is_in_output=is_in_output,
    )


def _places(symptom: Symptom, findings: list[Finding], is_an_error: bool) -> tuple[int | None, int | None]:
    """Return the line of the slip, and the line to quote as evidence."""
    if offer := findings[-1].offer:
        is_shown_below = offer.first <= (symptom.line or 0) <= offer.last
        return findings[-1].line, symptom.line if is_an_error and not is_shown_below else None
    slip = next((finding.line for finding in findings if finding.line), symptom.line)
    return slip, symptom.line or slip


def _offered(finding: Finding, failure: Failure) -> list[str]:
    if not finding.offer:
        return []
    first, last, lines, _ = finding.offer
    return [clip(visible(finding.text), 230), *rows_of_change(failure.outline.lines, first, last, lines)]


def _trace_rows(failure: Failure, headline: str, other_lines: list[str]) -> Evidence:
    """Return as many whole rows as the message has room for."""
    calls = failure.trace.calls_of(failure.node) if failure.node else []
    rows = rows_of(calls[-1], failure.trace, deepest=1) if calls else []
    if calls and calls[-1].returned and _has_several_returns(failure):
        rows.append(row_of_the_result(calls[-1]))
    from_the_loop = rows[1:] if rows and ", pass 1:" not in rows[0] else rows  # without what sets it up
    for most in TRACE_ROWS:
        evidence = labelled("trace", shortened(rows if len(rows) <= most else from_the_loop, most))
        if fits(headline, [*other_lines, *drawn(evidence)]):
            return evidence
    return []


def _has_several_returns(failure: Failure) -> bool:
    nodes = failure.outline.nodes_of(failure.node) if failure.node else []
    return failure.seen.value is not None and sum(isinstance(node, ast.Return) for node in nodes) > 1


def _is_in_the_transcript(failure: Failure) -> bool:
    """Only such text can be looked up in the golden file."""
    expected = failure.expected.printed
    return failure.is_wrong_text and "\n" in expected and expected in failure.recording.transcript


def _other_lines(failure: Failure) -> str:
    if not failure.seen.printed:
        return ""
    found = Difference(failure.expected.printed, failure.seen.printed)
    return other_wrong_lines(found, failure.recording.transcript)


def _beside_stand_ins(verdict: Verdict, todo: Todo) -> Failure | None:
    """Run the TODO again, with none of the file's code that could look inside a stand-in.

    Return None if it does not then fail just as it did.
    """
    own = verdict.program
    source = harmless_part(own.outline, verdict.exercise.name)
    choices = [stand_ins_for(verdict.faults_beneath(todo), verdict.recording)]
    if (others := adapted(choices[0], verdict.exercise)) not in choices:
        choices.append(others)
    failures = []
    for stand_ins in choices:
        program = Program(source, verdict.exercise, own.launcher, own.new_folder)
        program.stand_ins = stand_ins
        seen = program.run(verdict.recording.steps(todo))
        if verdict.recording.holds(todo, seen):
            return None
        failures.append(failure_of(verdict, todo, program, seen))
    case, failed = verdict.failed_beside_stand_ins[todo]
    again = failures[0].seen
    is_alike = (again.ending, again.error, again.message) == (failed.ending, failed.error, failed.message)
    if failures[0].case != case or not is_alike or not (failed.fatal or again.printed == failed.printed):
        return None
    return max(failures, key=_distance_reached) if failures[0].node else None


def _distance_reached(failure: Failure) -> tuple[int, int]:
    cases_before = list(failure.all_seen).index(failure.case)
    return cases_before, common_start(failure.expected.printed, failure.seen.printed)


def _only_the_call(file: str, verdict: Verdict, todo: Todo) -> Fault:
    """Anything more that the code did there could show the reference."""
    case = verdict.failed_beside_stand_ins[todo][0]
    answer, function = verdict.recording.answers[case.code], function_of(todo, case)
    evidence = call_rows(case)
    if answer.returned and not answer.printed:
        evidence.append(("expected", show(answer.value)))
    advice = (
        "It fails this call even with correct versions of what it relies on. What it did is not shown, "
        "because its code could have copied those versions."
    )
    headline = f"{function} has a fault of its own"
    fault = compose(
        verdict.exercise.number(todo), file, None, headline, evidence, advice, "beside a stand-in"
    )
    return fault._replace(call=case.code, function_line=verdict.program.outline.line_of(function))
