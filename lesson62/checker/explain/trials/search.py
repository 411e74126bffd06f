"""Try the candidate edits in batches, and decide whether one is proved."""

import ast
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from lesson62.checker.explain.failure import Failure, Finding, function_of
from lesson62.checker.explain.text.difference import Difference, gist
from lesson62.checker.explain.trials import candidates
from lesson62.checker.explain.trials.editing import Edit
from lesson62.checker.judge.compare import matches
from lesson62.checker.run.outline import Outline
from lesson62.checker.run.steps import Observation
from lesson62.checker.spec import Case

# The sizes of the batches, each tried only if the one before has nothing. A whole run is slow to try.
BATCHES, BATCHES_OF_RUNS = (30, 110), (10, 26)
MOST_CONFIRMED = 30
ENOUGH_CASES = 8  # to trust an edit that leaves a few of them failing
FIT_BY_CHANCE = ("wrong operator or number", "wrong name", "extra statement")


def best_edit(failure: Failure) -> Finding | None:
    if failure.expected.printed:
        edits, sizes, prove = candidates.for_text(failure), BATCHES_OF_RUNS, _prove_on_text
    else:
        edits, sizes, prove = candidates.for_values(failure), BATCHES, _prove_on_values
    slowness = max(1, len(failure.seen.printed) // max(1, len(failure.expected.printed)))
    fresh = _each_once(edits)
    for size in sizes:
        batch = sorted(islice(fresh, size // slowness), key=lambda edit: _may_not_end(edit, failure.outline))
        if batch and (found := prove(failure, batch)):
            return found
    return None


def _each_once(edits: Iterable[Edit]) -> Iterator[Edit]:
    sources = set()
    for edit in edits:
        if edit.source not in sources and edit.source != edit.original:
            sources.add(edit.source)
            yield edit


def _may_not_end(edit: Edit, outline: Outline) -> bool:
    return any(isinstance(loop, ast.While) for loop in outline.loops_around(edit.line))


def _finding(edit: Edit, outcome: str) -> Finding:
    return Finding(edit.kind, f"With {edit.change}, {outcome}.", edit.line or None, settles=True)


def _prove_on_values(failure: Failure, batch: list[Edit]) -> Finding | None:
    """The spare cases count too, since some edit or other will fit any handful."""
    spare = failure.recording.spare_answers(failure.todo)
    answers = {case: failure.recording.answers[case.code] for case in failure.cases}
    answers |= {case: spare[case] for case in spare if function_of(failure.todo, case) == failure.function}

    def failed_after(edits: list[Edit], cases: list[Case]) -> dict[Edit, set[Case]]:
        results = failure.experiments.try_edits(edits, cases).items()
        return {
            edit: {case for case, one in zip(cases, seen) if not matches(answers[case], one, case)}
            for edit, seen in results
        }

    likely = [edit for edit, failed in failed_after(batch, [failure.case]).items() if not failed]
    results = failed_after(likely[:MOST_CONFIRMED], list(answers))
    for edit in sorted(results, key=lambda edit: len(results[edit]))[:1]:
        if not results[edit]:
            return _finding(edit, f"{failure.function} passes every check")
        if _mends_most(edit, results[edit], failure, len(answers)):
            return _finding(edit, "this call and most others come out right. Another fault remains")
    return None


def _mends_most(edit: Edit, still_failed: set[Case], failure: Failure, tried: int) -> bool:
    failed = {case for case, passed in zip(failure.cases, failure.results) if not passed}
    spoils_none = still_failed.intersection(failure.cases) <= failed
    is_most = 2 * len(still_failed) < len(failed) and tried >= ENOUGH_CASES
    return spoils_none and is_most and edit.kind not in FIT_BY_CHANCE


class Progress(NamedTuple):
    """How near one case's output is to the expected one."""

    passes: bool
    right_lines: int  # before the first difference
    is_in_order: bool  # as far as it goes it has the right values on the right lines, however they are typed


def _progress(failure: Failure, case: Case, seen: Observation) -> Progress:
    found = Difference(failure.recording.answers[case.code].printed, seen.printed)
    pairs = zip(found.expected, found.actual)
    fits = len(found.actual) <= len(found.expected) and all(
        a == b or _essence(a) == _essence(b) for a, b in pairs
    )
    return Progress(failure.recording.accepts(case, seen), found.index, seen.returned and fits)


def _essence(line: str) -> tuple[object, ...]:
    return gist(line)[:2], *map(float, re.findall(r"-?[0-9]{1,20}(?:\.[0-9]+)?", line))


def _helps(failure: Failure, case: Case, seen: Observation) -> bool:
    """An edit can mend one wrong line by making another.

    So it must leave no line misplaced, and no value wrong.
    """
    before, after = (_progress(failure, case, one) for one in (failure.all_seen[case], seen))
    is_put_in_order = after.is_in_order and not before.is_in_order and after.right_lines > before.right_lines
    return after.passes or is_put_in_order


def _prove_on_text(failure: Failure, batch: list[Edit]) -> Finding | None:
    """It must help in every case, and spoil no earlier TODO that shares a helper."""
    tried = failure.experiments.try_edits(batch, [failure.case])
    helpful = [edit for edit, (seen,) in tried.items() if _helps(failure, failure.case, seen)]
    helpful.sort(key=lambda edit: -_progress(failure, failure.case, tried[edit][0]).right_lines)
    cases, earlier = list(failure.all_seen), _cases_that_print_and_pass(failure)
    for edit, seen in failure.experiments.try_edits(helpful[:2], earlier + cases).items():
        passed = list(map(failure.recording.accepts, earlier + cases, seen))
        if all(passed):
            return _finding(edit, f"{failure.function} passes every check")
        if all(passed[: len(earlier)]) and all(
            _helps(failure, *pair) for pair in zip(cases, seen[len(earlier) :])
        ):
            return _finding(edit, "this line of the output comes out right. Later ones still differ")
    return None


def _cases_that_print_and_pass(failure: Failure) -> list[Case]:
    todos = failure.recording.exercise.todos
    earlier = [todo.cases[0] for todo in todos if failure.sound.issuperset(todo.functions)]
    return [case for case in earlier if failure.recording.answers[case.code].printed]
