"""Judge train_one_epoch by its parts: the test, the loop, the two steps and the count."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

from lesson62.checker.explain.failure import Failure
from lesson62.checker.explain.patterns import common_factor
from lesson62.checker.explain.slips import unused_parameter
from lesson62.checker.judge.compare import is_number, same
from lesson62.checker.spec import Case
from lesson62.specs import perceptron as cases
from lesson62.specs.perceptron import LAST, POINTS, START
from lesson62.specs.rule import Finding, Rule, Update, is_model, step_faults, told

ONLY_ON_A_MISTAKE = "Update only where predict differs from the label."
# The counts for no mistake, for one with the label +1, and for one with the label -1.
COUNTS = {
    (0, 0, 0): "The count of mistakes stays at 0. Add 1 to it on each mistake.",
    (4, 4, 4): "Every point is counted, not only the mistakes. The count belongs under the if.",
    (4, 3, 3): "It counts the correct points. Count the mistakes.",
    (0, 2, 2): "Each mistake is counted twice. Add 1, once for each wrong point.",
    (0, 4, 4): "The count goes up by 4 for each mistake, as a squared error would. Add 1.",
    (0, 2, -2): "The count adds up the errors, y - prediction, with their signs. Add 1 for each mistake.",
    (0, 1, -1): "The count adds up the labels of the mistakes, with their signs. Add 1 for each.",
    (0, -1, -1): "The count goes down. Add 1 for each mistake.",
    (1, 2, 2): "The count is off by one. Start it at 0.",
    (1, 0, 0): "The third value says whether there was no mistake. Return the number of mistakes.",
    (0, 0.25, 0.25): "It returns the error rate, a fraction. Return the number of mistakes.",
    (1, 0.75, 0.75): "It returns the share of correct points. Return the number of mistakes.",
}

Results = dict[Case, Any]


def explain_training(failure: Failure) -> str:
    results = {case: failure.all_seen[case].value for case in cases.BY_PARTS}
    if is_model(failure.seen.value, size=4):
        return "w grows to 4 items, as when + or += joins two lists. Add to each weight on its own."
    if not all(is_model(r) and len(r) == 3 and is_number(r[2]) for r in results.values()):
        return ""
    if failure.node and (unused := unused_parameter(failure.node)):
        return f"{unused} It must work for any w, b, X and Y that it is given, not for global ones."
    if all(passed for case, passed in zip(failure.cases, failure.results) if case in results):
        several = (
            "Each check with one mistake passes. "
            "Visit the points in order, and predict each with the newest w and b."
        )
        return several * (not failure.case.exact and not failure.note())
    # The step and the count can be read only where the right points are left alone, and none is skipped.
    findings = list(on_right_points(results)) or list(on_the_loop(results))
    if not findings and (count := results[cases.LAST_POSITIVE][2]) > 2 * len(POINTS):
        words = (
            f"It counts {count:g} mistakes among four points. An epoch is one pass: visit each point once."
        )
        findings = [Finding(cases.LAST_POSITIVE, words)]
    if not findings:
        last = [(cases.LAST_POSITIVE, LAST, 1), (cases.ONE_MISTAKE[3], POINTS[3], -1)]
        updates = [Update(*START, x, y, *results[case][:2]) for case, x, y in last]
        steps = step_faults(updates, Rule(failure.scene.recording.constants["ALPHA"], "ALPHA"))
        findings = [Finding(cases.LAST_POSITIVE, words) for words in steps]
        findings += [*on_the_count(results), *on_the_boundary(results, bool(steps))]
    return told(failure, findings)


def _moved(result: Any) -> list[float]:
    return [after - before for before, after in zip([*START[0], START[1]], [*result[0], result[1]])]


def on_right_points(results: Results) -> Iterator[Finding]:
    case, (w, b, _) = cases.ALL_RIGHT, results[cases.ALL_RIGHT]
    other_w, other_b, _ = results[cases.ALL_RIGHT_DOUBLED]
    *moved_w, moved_b = _moved(results[case])
    if not any([*moved_w, moved_b]):
        return

    def moved_by(points: slice) -> bool:
        rows = list(zip([*POINTS[:3], LAST], cases.RIGHT_LABELS))[points]
        return bool(common_factor([sum(y * x[j] for x, y in rows) for j in (0, 1)], moved_w))

    negatives = [sum(x[j] for x in (*POINTS[:2], LAST)) for j in (0, 1)]
    if math.isclose(math.hypot(*w), 1):
        words = "It scales w to length 1. Do not normalise the weights."
    elif same(w, other_w) or same(b, other_b):
        name = "w" if same(w, other_w) else "b"
        words = (
            f"The result is the same whatever {name} it is given. "
            f"Do not reset {name}: start from the given one."
        )
    elif not same(moved_w, [new - 2 * old for new, old in zip(other_w, START[0])]):
        words = (
            f"Right points move the weights too, by an amount that depends on the score. {ONLY_ON_A_MISTAKE}"
        )
    elif not any(_moved(results[cases.ALL_WRONG])):
        words = "The test is reversed: it updates on the correct points, and not on the mistakes. Use !=."
    elif moved_by(slice(4)):
        words = (
            f"It updates {'' if moved_b else 'the weights '}on every point, even a correct one. "
            f"{ONLY_ON_A_MISTAKE}"
        )
    elif moved_by(slice(3, 4)):
        words = "It updates for the last point even when that is right, as an update after the loop would."
    elif common_factor(negatives, moved_w):
        words = (
            "It updates for points labelled -1 that are already right, "
            "as when one side of the test is 0 or 1. "
            "Labels and predictions are both -1 or +1."
        )
    else:
        what = "the weights" if any(moved_w) else "the bias b"
        words = f"It updates {what} although every point here is already right. {ONLY_ON_A_MISTAKE}"
    yield Finding(case, words)


def on_the_loop(results: Results) -> Iterator[Finding]:
    def noticed(case: Case) -> bool:
        return any(_moved(results[case])) or results[case][2] != results[cases.ALL_RIGHT][2]

    missed = [number for number, case in enumerate(cases.ONE_MISTAKE, 1) if not noticed(case)]
    at_the_end = noticed(cases.LAST_POSITIVE)
    if not missed:
        return
    if missed == [1, 2, 3, 4] and not at_the_end:
        words = "No mistake changes anything. Update and count wherever predict differs from the label."
    elif (missed, at_the_end) in (([3, 4], True), ([1, 2], False)):
        words = (
            f"Only mistakes on points labelled {'+1' if at_the_end else '-1'} are handled. Compare with !=."
        )
    else:
        words = {
            (4,): "The last point is skipped: a mistake at point 4 changes nothing. Check the loop's range.",
            (1,): "The first point is skipped: a mistake at point 1 changes nothing. Indexes start at 0.",
            (3, 4): "Only the first two points are visited, as with a loop over N_FEATURES or len(w).",
            (2, 3, 4): "It stops after the first point, as with a return or break inside the loop.",
            (1, 2, 3): "Only the last point has any effect, as when the if is outside the loop.",
        }.get(
            tuple(missed),
            f"The mistake at point {missed[0]} changes nothing, though those at other points do.",
        )
    yield Finding(cases.ONE_MISTAKE[missed[0] - 1], words)


def on_the_count(results: Results) -> Iterator[Finding]:
    each = [results[case][2] for case in cases.ONE_MISTAKE]
    counts = results[cases.ALL_RIGHT][2], results[cases.LAST_POSITIVE][2], each[3]
    two = results[cases.TWO_MISTAKES]
    if each == sorted(set(each)) and counts[0] >= each[3]:
        yield Finding(
            cases.ALL_RIGHT, "The count carries over from earlier calls. It starts at 0 on every call."
        )
    elif counts in COUNTS:
        yield Finding(cases.ALL_RIGHT if counts[0] else cases.LAST_POSITIVE, COUNTS[counts])
    elif counts != (0, 1, 1):
        wrong = (
            "It counts {:g} where no point is wrong, and {:g} and {:g} in two checks where one is.".format(
                *counts
            )
        )
        yield Finding(cases.LAST_POSITIVE, f"{wrong} Count 1 for each mistake.")
    elif each == [0, 0, 0, 1]:
        yield Finding(
            cases.ONE_MISTAKE[0],
            "Only a mistake at the last point is counted, as when the count is reset inside the loop.",
        )
    elif any(_moved(two)) and same(two, results[cases.ONE_MISTAKE[0]]):
        yield Finding(
            cases.TWO_MISTAKES, "It stops at the first mistake, as with a break or return inside the loop."
        )
    elif counts == (0, 1, 1) and two[2] == 1:
        yield Finding(
            cases.TWO_MISTAKES, "The count never passes 1, like a flag. Add 1 for each mistake, with += 1."
        )


def on_the_boundary(results: Results, steps_are_wrong: bool) -> Iterator[Finding]:
    wrong, right, near = (
        _moved(results[case]) for case in (cases.TIE_WRONG, cases.TIE_RIGHT, cases.NEAR_RIGHT)
    )
    if not any(_moved(results[cases.LAST_POSITIVE])):
        return
    if any(near):
        yield Finding(
            cases.NEAR_RIGHT, f"It also updates on correct points near the boundary. {ONLY_ON_A_MISTAKE}"
        )
    elif any(right):
        taken = "always a mistake, as with y * score <= 0" if any(wrong) else "taken as -1"
        words = (
            f"A score of exactly zero is {taken}. "
            f"It predicts +1, which is right for the label +1: use predict."
        )
        yield Finding(cases.TIE_RIGHT, words)
    elif not any(wrong):
        words = (
            "A score of exactly zero is never a mistake, as with y * score < 0. It predicts +1: use predict."
        )
        yield Finding(cases.TIE_WRONG, words)
    elif not all(wrong) and not steps_are_wrong:
        words = (
            "Near the boundary only part of the update is made, as when it predicts again with half-updated "
            "weights. Decide once for each point, then move all of w, and b."
        )
        yield Finding(cases.TIE_WRONG, words)
