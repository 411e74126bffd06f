"""Choose the edits to try, and decide whether one has helped."""

from __future__ import annotations

import ast
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple

from lesson62.checker.explain.causes import names
from lesson62.checker.explain.failure import Failure, Finding, function_of
from lesson62.checker.explain.symptoms import outside
from lesson62.checker.explain.text.difference import WRONG_SYMBOL, Difference, gist
from lesson62.checker.explain.text.wording import WRONG_NUMBER
from lesson62.checker.explain.trials import expressions, printing, statements
from lesson62.checker.explain.trials.editing import Edit, Editor
from lesson62.checker.judge.compare import matches
from lesson62.checker.run.outline import Outline
from lesson62.checker.run.steps import Observation
from lesson62.checker.run.trace import Trace
from lesson62.checker.spec import Case

# The sizes of the batches, each tried only if the one before has nothing. A whole run is slow to try.
BATCHES, BATCHES_OF_RUNS = (30, 130), (8, 28)
MOST_CONFIRMED = 30
# These change what one statement prints, and nothing else.
LOCAL = ("newline missing", "extra newline", "f left out", "print of a function that prints")
# How much later than the rest a kind of edit is tried, in a run.
WEIGHTS_FOR_VALUES = {
    "wrong name": 2,
    "wrong operator or number": 1.5,
    "extra statement": 3,
    "indented too far": 1.5,
    "not indented": 1.5,
    "repeated in a loop": 0.5,
}
WEIGHTS_FOR_LINES = {
    "wrong name": 4,
    "wrong operator or number": 1.5,
    "extra statement": 3,
    "no copy": 9,
    "number added to a list": 9,
    "indented too far": -1,
    "not indented": -1,
}


def best_edit(failure: Failure) -> Finding | None:
    if failure.expected.printed:
        edits, sizes, best_of = _for_text(failure), BATCHES_OF_RUNS, _best_for_text
    else:
        edits, sizes, best_of = _for_values(failure), BATCHES, _best_for_values
    fresh = _each_once(edits)
    for size in sizes:
        batch = sorted(islice(fresh, size), key=lambda edit: _may_not_end(edit, failure.outline))
        if batch and (found := best_of(failure, batch)):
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


def _editors(failure: Failure) -> list[Editor]:
    functions = failure.suspects() or filter(None, [failure.node])
    return [editor for function in functions if (editor := Editor(failure.outline, function)).body]


def _for_the_error(failure: Failure) -> Iterator[Edit]:
    name, lines = names.unknown_name(failure.seen), failure.seen.lines
    for editor in _editors(failure) if name and lines else ():
        if editor.name == failure.outline.function_at(lines[-1]):
            yield from statements.for_an_unknown_name(editor, name, failure.outline)


def _general(editor: Editor, trace: Trace) -> Iterator[Edit]:
    yield from statements.rewrites(editor)
    yield from statements.indents(editor)
    yield from statements.starts_in_or_out(editor)
    yield from expressions.operators_and_numbers(editor)
    yield from statements.swaps_and_deletions(editor)
    yield from expressions.other_names(editor, trace)


def _for_values(failure: Failure) -> Iterator[Edit]:
    yield from _for_the_error(failure)
    if failure.seen.error != "NameError":
        for editor in _editors(failure):
            yield from _general(editor, failure.trace)


def _best_for_values(failure: Failure, batch: list[Edit]) -> Finding | None:
    """An edit must pass every case, and the spare ones too: a few edits fit any handful of cases."""
    recording = failure.recording
    answers = {case: recording.answers[case.code] for case in failure.cases}
    spare = recording.spare_answers(failure.todo)
    answers |= {case: spare[case] for case in spare if function_of(failure.todo, case) == failure.function}

    def passing(edits: list[Edit], cases: list[Case]) -> list[Edit]:
        results, right = failure.experiments.try_edits(edits, cases), [answers[case] for case in cases]
        return [edit for edit, seen in results.items() if all(map(matches, right, seen, cases))]

    proved = passing(passing(batch, [failure.case])[:MOST_CONFIRMED], list(answers))
    return _finding(proved[0], f"{failure.function} passes every check") if proved else None


class Progress(NamedTuple):
    """How near one case's output is to the expected one. Only the first count cares how a line is typed."""

    passes: bool
    right_lines: int  # before the first difference
    missing: int
    extra: int
    is_in_order: bool  # as far as it goes, it has the right values on the right lines

    @property
    def rank(self) -> tuple[bool, int, int]:
        return not self.passes, self.missing + self.extra, -self.right_lines


def _progress(failure: Failure, case: Case, seen: Observation) -> Progress:
    expected = failure.recording.answers[case.code].printed
    if failure.recording.accepts(case, seen):
        return Progress(True, expected.count("\n") + 1, 0, 0, True)
    found = Difference(expected, seen.printed)
    wanted, printed = (list(map(_essence, lines)) for lines in (found.expected, found.actual))
    missing, extra = Counter(wanted) - Counter(printed), Counter(printed) - Counter(wanted)
    is_in_order = seen.returned and printed == wanted[: len(printed)]
    return Progress(False, found.index, sum(missing.values()), sum(extra.values()), is_in_order)


@lru_cache(1000)
def _essence(line: str) -> tuple[object, ...]:
    return gist(line)[:2], *map(float, re.findall(r"-?[0-9]{1,20}(?:\.[0-9]+)?", line))


def _helps(edit: Edit, before: Progress, after: Progress) -> bool:
    """Moving a line can mend one wrong line by making another, so most edits must leave no wrong value."""
    if after.passes:
        return True
    if after.right_lines <= before.right_lines or after.missing > before.missing:
        return False
    is_nearer = after.missing + after.extra < before.missing + before.extra
    return after.is_in_order or (is_nearer and edit.kind in LOCAL)


def _best_for_text(failure: Failure, batch: list[Edit]) -> Finding | None:
    """An edit must mend the first wrong line in every case that has one, and spoil no case that passes."""
    first = _progress(failure, failure.case, failure.seen)
    tried = failure.experiments.try_edits(batch, [failure.case])
    after = {edit: _progress(failure, failure.case, seen) for edit, (seen,) in tried.items()}
    helpful = sorted(
        (edit for edit in after if _helps(edit, first, after[edit])), key=lambda edit: after[edit].rank
    )
    cases, earlier = list(failure.all_seen), _cases_that_print_and_pass(failure)
    for edit, seen in failure.experiments.try_edits(helpful[:2], cases + earlier).items():
        now = {case: _progress(failure, case, one) for case, one in zip(cases + earlier, seen)}
        if all(progress.passes for progress in now.values()):
            return _finding(edit, f"{failure.function} passes every check")
        mends = all(
            _helps(edit, _progress(failure, case, failure.all_seen[case]), now[case]) for case in cases
        )
        if mends and all(now[case].passes for case in earlier):
            return _finding(edit, "this line of the output comes out right. Later ones still differ")
    return None


def _cases_that_print_and_pass(failure: Failure) -> list[Case]:
    """A helper may serve an earlier TODO too."""
    earlier = [
        todo.cases[0] for todo in failure.recording.exercise.todos if failure.sound.issuperset(todo.functions)
    ]
    return [case for case in earlier if failure.recording.answers[case.code].printed]


def _for_text(failure: Failure) -> Iterator[Edit]:
    yield from _for_the_error(failure)
    if failure.seen.error == "NameError":
        return
    editors = {editor.name: editor for editor in _editors(failure)}
    found = Difference(failure.expected.printed, failure.seen.printed)
    traced = failure.experiments.with_printers(failure.case, failure.seen)
    here = failure.seen.lines if failure.is_error else traced.printers(found.offset)
    here, earlier = (
        outside(failure.sound, lines, failure.outline)[::-1]
        for lines in (here, traced.printers(found.offset - 1))
    )
    is_about_values = failure.is_error or found.finding().kind in (WRONG_NUMBER, WRONG_SYMBOL)
    if not is_about_values:
        yield from _around_the_prints(failure.outline, editors, here, earlier)
    general = list(chain.from_iterable(_general(editor, failure.trace) for editor in editors.values()))
    yield from _likeliest_first(general, failure, [*here, *earlier], is_about_values)


def _around_the_prints(
    outline: Outline, editors: dict[str, Editor], here: list[int], earlier: list[int]
) -> Iterator[Edit]:
    for line in dict.fromkeys([*earlier, *here]):
        if editor := editors.get(outline.function_at(line)):
            statement = outline.around(line)[-1]
            yield from printing.of_print(editor, statement)
            if line in earlier:
                for before in [statement, *outline.loops_around(line)[-1:]]:
                    yield from printing.newline_after(editor, before)
            if line in here:
                yield printing.newline_before(editor, statement)


def _likeliest_first(
    edits: list[Edit], failure: Failure, lines: list[int], is_about_values: bool
) -> list[Edit]:
    """Wrong values come from the lines that compute them, and a misplaced line from the blocks around it."""
    outline = failure.outline
    tests = [node.lineno for line in lines for node in outline.around(line)[1:]]
    words = {word for line in tests for word in re.findall(r"[A-Za-z_]\w*", outline.text(line))} - {
        "print",
        "end",
        "f",
        "if",
        "for",
        "in",
    }

    def distance(edit: Edit) -> float:
        text = outline.text(edit.line)
        computes = not text.startswith("print") and not words.isdisjoint(re.findall(r"\w+", text))
        nearness = (
            0
            if edit.line in tests
            else 1
            if computes
            else 2 + min((abs(edit.line - line) for line in lines), default=0) / 4
        )
        return nearness + (WEIGHTS_FOR_VALUES if is_about_values else WEIGHTS_FOR_LINES).get(edit.kind, 0)

    return sorted(edits, key=distance)
