"""Explain why a TODO does not hold: ask the rules, and lay out what they find beside the symptom."""

from lesson62.checker.explain import file_faults, symptoms
from lesson62.checker.explain.experiments import Experiments
from lesson62.checker.explain.failure import Failure, Finding, function_of
from lesson62.checker.explain.message import LABEL_WIDTH, LONGEST, MOST_LINES, Evidence, Fault, compose
from lesson62.checker.explain.symptoms import Symptom, call_rows, labelled, quote
from lesson62.checker.explain.text.difference import Difference
from lesson62.checker.explain.values import show
from lesson62.checker.judge.compare import common_start
from lesson62.checker.judge.stand_ins import adapted, stand_ins_for
from lesson62.checker.judge.verdict import Verdict
from lesson62.checker.run.program import Program
from lesson62.checker.run.steps import Observation
from lesson62.checker.spec import Todo

MOST_TRACE_ROWS = 5
ROOM_FOR_THE_HEADLINE = 130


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
    function, line = failure.function, outline.line_of(failure.function)
    lines = [node.lineno for name, node in outline.definitions if name == function]
    if len(lines) > 1:
        headline = f"{function} is defined twice, on lines {lines[-2]} and {line}"
        advice = f"Python keeps only the last one, on line {line}, and that one fails."
        fault = compose(number, file, line, headline, call_rows(failure.case), advice, "defined twice")
        return fault._replace(call=failure.case.code)
    if outline.is_stub(function):
        advice = (
            "Its task is in the text under its def line. Replace the placeholder below that with your code."
        )
        return compose(number, file, line, f"{function} is not started yet", [], advice, "not started")
    return explained(file, failure)


def failure_of(verdict: Verdict, todo: Todo, program: Program, seen: list[Observation]) -> Failure:
    recording, todos = verdict.recording, verdict.exercise.todos
    all_seen = dict(zip(recording.cases[todo], seen))
    case = next(case for case, one in all_seen.items() if not recording.accepts(case, one))
    function = function_of(todo, case)
    # The grader's extra calls are left out where they can be, so that it says what the screen said.
    considered = [other for other in all_seen if other in todo.cases or case not in todo.cases]
    cases = [other for other in considered if function_of(todo, other) == function]
    sound = frozenset(
        name for other in todos[: todos.index(todo)] if verdict.passed(other) for name in other.functions
    )
    experiments = Experiments(program, sound)
    return Failure(todo, case, function, all_seen, cases, recording, program.outline, sound, experiments)


def explained(file: str, failure: Failure) -> Fault:
    from lesson62.checker.explain.rules import diagnose  # an unstarted TODO needs no rules

    failure, findings = diagnose(failure)
    first, last = findings[0], findings[-1]
    symptom = Symptom(first.headline) if first.headline else symptoms.of_failure(failure)
    places = [symptom.line, last.line if last.settles else None, *(finding.line for finding in findings)]
    line = next(filter(None, places), None)
    advice = failure.recording.filled("\n".join(finding.text for finding in findings)).strip()
    evidence = [*call_rows(failure.case), *symptom.above, *quote(failure.outline, line), *symptom.below]
    if failure.is_wrong_value and not (last.settles or failure.experiments.program.stand_ins):
        evidence += _trace_rows(failure, advice, evidence)
    number = failure.recording.exercise.number(failure.todo)
    line = line or failure.outline.line_of(failure.function)
    fault = compose(number, file, line, symptom.headline, evidence, advice, first.kind)
    return fault._replace(call=failure.case.code, also=_other_lines(failure, first))


def _trace_rows(failure: Failure, advice: str, evidence: Evidence) -> Evidence:
    """Return as many whole rows as the message has room for."""
    from lesson62.checker.explain.trace_rows import rows_of, shortened

    def size(rows: Evidence) -> int:
        return sum(LABEL_WIDTH + 3 + len(text) for _, text in rows)

    calls = failure.trace.calls_of(failure.node) if failure.node else []
    rows = rows_of(calls[-1], failure.trace, deepest=1) if calls else []
    lines = min(MOST_TRACE_ROWS, MOST_LINES - 1 - len(advice.split("\n")) - len(evidence))
    room = LONGEST - ROOM_FOR_THE_HEADLINE - len(advice) - size(evidence)
    if len(rows) > lines:  # the first row only sets things up
        rows = rows[1:]
    versions = (labelled("trace", shortened(rows, most)) for most in range(lines, min(len(rows), 3) - 1, -1))
    return next((version for version in versions if size(version) <= room), [])


def _other_lines(failure: Failure, first: Finding) -> str:
    """Only text that is in the golden file can be looked up there."""
    if not failure.is_wrong_text or "\n" not in failure.expected.printed or not failure.seen.printed:
        return ""
    from lesson62.checker.explain.text.others import other_wrong_lines

    found, transcript = (
        Difference(failure.expected.printed, failure.seen.printed),
        failure.recording.transcript,
    )
    return (
        ""
        if found.start_in(transcript) is None
        else other_wrong_lines(found, transcript, bool(first.headline))
    )


def _beside_stand_ins(verdict: Verdict, todo: Todo) -> Failure | None:
    """Run the TODO again, with none of the file's code that could look inside a stand-in.

    Return None if it does not then fail just as it did.
    """
    from lesson62.checker.judge.harmless import harmless_part

    own, (case, failed) = verdict.program, verdict.failed_beside_stand_ins[todo]
    source = harmless_part(own.outline, verdict.exercise.name)
    given = stand_ins_for(verdict.faults_beneath(todo), verdict.recording)
    failures = []
    for stand_ins in (
        [given] if adapted(given, verdict.exercise) == given else [given, adapted(given, verdict.exercise)]
    ):
        program = Program(source, verdict.exercise, own.launcher, own.new_folder)
        program.stand_ins = stand_ins
        seen = program.run(verdict.recording.steps(todo))
        if verdict.recording.holds(todo, seen):
            return None
        failures.append(failure_of(verdict, todo, program, seen))
    again = failures[0].seen
    is_alike = (again.ending, again.error, again.message) == (failed.ending, failed.error, failed.message)
    if failures[0].case != case or not is_alike or not (failed.fatal or again.printed == failed.printed):
        return None
    return max(failures, key=_distance_reached) if failures[0].node else None


def _distance_reached(failure: Failure) -> tuple[int, int]:
    return list(failure.all_seen).index(failure.case), common_start(
        failure.expected.printed, failure.seen.printed
    )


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
    line, number = verdict.program.outline.line_of(function), verdict.exercise.number(todo)
    fault = compose(
        number, file, line, f"{function} has a fault of its own", evidence, advice, "beside a stand-in"
    )
    return fault._replace(call=case.code)
