"""Search for an edit cheaply, in batches. Offer it only once a whole fresh check has borne it out."""

import ast
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from lesson62.checker.explain.failure import Failure, Finding, function_of
from lesson62.checker.explain.message import Offer, rows_of_change
from lesson62.checker.explain.text.difference import Difference, gist
from lesson62.checker.explain.trials import candidates
from lesson62.checker.explain.trials.editing import LONGEST_LINE, Edit
from lesson62.checker.explain.trials.idle import makes_code_idle
from lesson62.checker.explain.trials.running import (
    HEAVY_CALL,
    fresh_verdict,
    try_edits,
    work_of_the_failing_call,
)
from lesson62.checker.judge.compare import matches
from lesson62.checker.judge.verdict import Verdict
from lesson62.checker.run.outline import Outline
from lesson62.checker.run.steps import Observation
from lesson62.checker.spec import Case
from lesson62.checker.words import plural

# The sizes of the batches, each tried only if the one before has nothing. A whole run is slow to try.
BATCHES = (40, 140)
BATCHES_OF_RUNS = (12, 80)
MOST_CONFIRMED = 20  # edits that mend the failing call, and go on to the others
MOST_PROOFS = 2  # for each batch
MOST_ROWS = 6  # a larger change is no small slip, and would not fit the screen

Answers = dict[Case, Observation]


def best_edit(failure: Failure) -> Finding | None:
    fresh = _worth_trying(candidates.for_failure(failure), failure.outline)
    answers = _answers(failure)
    for size in BATCHES_OF_RUNS if failure.expected.printed else BATCHES:
        batch = sorted(islice(fresh, size), key=lambda edit: _may_not_end(edit, failure.outline))
        winners = (
            edit for edit in _winners(failure, batch, answers) if _can_be_offered(edit, failure.outline)
        )
        for edit in islice(winners, MOST_PROOFS):
            after = fresh_verdict(failure, edit, answers)
            if _bears_out(after, failure, answers):
                return _finding(edit, after, failure, len(answers))
    return None


def _worth_trying(edits: Iterable[Edit], outline: Outline) -> Iterator[Edit]:
    tried = set()
    for edit in edits:
        text = edit.first, edit.last, edit.lines
        if text not in tried and list(edit.lines) != outline.lines[edit.first - 1 : edit.last]:
            tried.add(text)
            yield edit


def _may_not_end(edit: Edit, outline: Outline) -> bool:
    return any(isinstance(loop, ast.While) for loop in outline.loops_around(edit.line))


def _has_a_while_loop(failure: Failure) -> bool:
    return any(isinstance(node, ast.While) for node in ast.walk(failure.node or failure.outline.tree))


def _can_be_offered(edit: Edit, outline: Outline) -> bool:
    rows = rows_of_change(outline.lines, edit.first, edit.last, edit.lines)
    fits = len(rows) <= MOST_ROWS and all(len(line) <= LONGEST_LINE for line in edit.lines)
    return fits and not makes_code_idle(edit, outline)


def _answers(failure: Failure) -> Answers:
    """The spare cases count too, since some edit or other will fit any handful."""
    spare = failure.recording.spare_answers(failure.todo)
    answers = {case: failure.recording.answers[case.code] for case in failure.cases}
    return answers | {
        case: spare[case] for case in spare if function_of(failure.todo, case) == failure.function
    }


def _winners(failure: Failure, batch: list[Edit], answers: Answers) -> list[Edit]:
    tried = try_edits(failure, batch, [failure.case], work_of_the_failing_call(failure))
    first = {edit: seen for edit, (seen,) in tried.items()}
    likely = [edit for edit, seen in first.items() if _is_better(failure, failure.case, seen)]
    # The proof runs the other cases too, but it would wait for an endless loop's whole time limit.
    are_few = len(likely) <= MOST_PROOFS and not _has_a_while_loop(failure)
    if failure.expected.printed or are_few:
        return sorted(likely, key=lambda edit: -_right_lines(failure, failure.case, first[edit]))
    results = try_edits(failure, likely[:MOST_CONFIRMED], list(answers), HEAVY_CALL)
    return [edit for edit, seen in results.items() if all(map(matches, answers.values(), seen, answers))]


def _is_better(failure: Failure, case: Case, seen: Observation) -> bool:
    """Say whether the case passes now, or else is put in order with only its typing left to mend."""
    if failure.recording.accepts(case, seen):
        return True
    before = failure.all_seen[case]
    goes_further = _right_lines(failure, case, seen) > _right_lines(failure, case, before)
    return goes_further and _is_in_order(failure, case, seen) and not _is_in_order(failure, case, before)


def _difference(failure: Failure, case: Case, seen: Observation) -> Difference:
    return Difference(failure.recording.answers[case.code].printed, seen.printed)


def _right_lines(failure: Failure, case: Case, seen: Observation) -> int:
    return _difference(failure, case, seen).index


def _is_in_order(failure: Failure, case: Case, seen: Observation) -> bool:
    """As far as it goes, the output has the right values on the right lines, however they are typed."""
    found = _difference(failure, case, seen)
    if not seen.returned or len(found.actual) > len(found.expected):
        return False
    return all(
        want == got or _essence(want) == _essence(got) for want, got in zip(found.expected, found.actual)
    )


def _essence(line: str) -> tuple[object, ...]:
    return gist(line)[:2], *map(float, re.findall(r"-?[0-9]{1,20}(?:\.[0-9]+)?", line))


def _bears_out(after: Verdict, failure: Failure, answers: Answers) -> bool:
    """Nothing that passed may be lost, and every case of the function must be better."""
    before, todo = failure.verdict, failure.todo
    is_spoiled = after.program.first_trouble() and not before.program.first_trouble()
    if is_spoiled or not all(after.passed(other) for other in before.statuses if before.passed(other)):
        return False
    if after.passed(todo):
        return True
    if todo in after.failed_beside_stand_ins or todo is after.fails_only_in_script:
        return False
    seen = dict(zip(after.recording.cases[todo], after.seen[todo]))
    passed = [case for case, one in failure.all_seen.items() if failure.recording.accepts(case, one)]
    return all(
        after.recording.accepts(case, seen[case])
        or (case in failure.cases and _is_better(failure, case, seen[case]))
        for case in (*answers, *passed)
    )


def _finding(edit: Edit, after: Verdict, failure: Failure, calls_tried: int) -> Finding:
    """It claims what was tried, and no more."""
    passes = after.passed(failure.todo)
    if not failure.expected.printed:
        outcome = f"it is right on the {plural(calls_tried, 'call')} tried"
    elif passes:
        outcome = f"{failure.function} passes its checks"
    else:
        outcome = "the output is right for longer, though not yet to its end"
    offer = Offer(edit.first, edit.last, edit.lines, passes)
    return Finding(edit.slip, f"With {edit.change}, {outcome}:", edit.line, settles=True, offer=offer)
