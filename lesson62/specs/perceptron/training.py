"""Describe train_one_epoch by its parts: the test, the loop, the two steps and the count."""

import ast
import math
from typing import Any

from lesson62.checker.explain.failure import Failure, Finding
from lesson62.checker.judge.compare import is_number, same
from lesson62.checker.spec import Case
from lesson62.specs import perceptron as cases
from lesson62.specs.perceptron import LAST, POINTS, START
from lesson62.specs.rule import Rule, Update, finding, is_model, joined, step_faults, zero_against_a_label

ONE_FOR_EACH = "It must be 1 for each mistake."
# The counts for no mistake, for one with the label +1, and for one with the label -1.
COUNTS = {
    (0, 0, 0): "The count of mistakes stays at 0.",
    (4, 4, 4): "Every point is counted, not only the mistakes.",
    (4, 3, 3): "The count is that of the correct points.",
    (0, 2, 2): "Each mistake is counted twice.",
    (0, 4, 4): "The count goes up by 4 for each mistake.",
}
MISSED = {
    (1, 2, 3, 4): "No mistake changes anything.",
    (4,): "The last point is skipped: a mistake at point 4 changes nothing.",
    (1,): "The first point is skipped: a mistake at point 1 changes nothing.",
    (3, 4): "Only the first two points have any effect.",
    (2, 3, 4): "Only the first point has any effect.",
    (1, 2, 3): "Only the last point has any effect.",
}

Results = dict[Case, Any]


def explain_training(failure: Failure) -> Finding | None:
    results = {case: failure.all_seen[case].value for case in cases.BY_PARTS}
    if is_model(failure.seen.value, size=4):
        return finding(failure.case, "w grows to 4 items.", "On lists, + and += join the two.")
    if not all(is_model(result) and len(result) == 3 and is_number(result[2]) for result in results.values()):
        return None
    if results[cases.ALL_RIGHT][2] == START[1]:
        return finding(cases.ALL_RIGHT, "It returns b third.", "The order is w, b, mistakes.")
    # The step and the count can be read only where the right points are left alone, and none is skipped.
    if findings := on_right_points(failure, results) or on_the_loop(results):
        return joined(failure, findings)
    last = [(cases.LAST_POSITIVE, LAST, 1), (cases.ONE_MISTAKE[3], POINTS[3], -1)]
    updates = [Update(*START, x, y, *results[case][:2]) for case, x, y in last]
    steps = step_faults(updates, Rule(failure.recording.constants["ALPHA"], "ALPHA"), cases.LAST_POSITIVE)
    findings = [*steps, *on_the_count(results), *on_the_boundary(results, bool(steps))]
    if len(findings) == 1 and _has_no_line_for_b(failure, updates):
        return findings[0]._replace(settles=True)  # no small edit can write that line
    return joined(failure, findings)


def _has_no_line_for_b(failure: Failure, updates: list[Update]) -> bool:
    if not failure.node or any(update.new_b != update.b for update in updates):
        return False
    nodes = failure.outline.nodes_of(failure.node)
    names = [(node.id, type(node.ctx)) for node in nodes if isinstance(node, ast.Name)]
    return names.count(("ALPHA", ast.Load)) == 1 and ("b", ast.Store) not in names


def _moved(result: Any) -> list[float]:
    return [after - before for before, after in zip([*START[0], START[1]], [*result[0], result[1]])]


def on_right_points(failure: Failure, results: Results) -> list[Finding]:
    case, (w, b, _) = cases.ALL_RIGHT, results[cases.ALL_RIGHT]
    other_w, other_b, _ = results[cases.ALL_RIGHT_DOUBLED]
    *moved_w, moved_b = _moved(results[case])
    if not any([*moved_w, moved_b]):
        return []
    if math.isclose(math.hypot(*w), 1):
        return [finding(case, "It scales w to length 1.", "The rule does not normalise the weights.")]
    if same(w, other_w) or same(b, other_b):
        name = "w" if same(w, other_w) else "b"
        return [
            finding(
                case, f"The result is the same whatever {name} it is given.", "It must start from that one."
            )
        ]
    if not any(_moved(results[cases.ALL_WRONG])):
        return [
            finding(case, "The test is reversed: it updates on the correct points, and not on the mistakes.")
        ]
    what = "the weights" if any(moved_w) else "the bias b"
    return zero_against_a_label(failure, case) or [
        finding(case, f"It updates {what} although every point here is already right.")
    ]


def on_the_loop(results: Results) -> list[Finding]:
    def noticed(case: Case) -> bool:
        return any(_moved(results[case])) or results[case][2] != results[cases.ALL_RIGHT][2]

    if (count := results[cases.LAST_POSITIVE][2]) > 2 * len(POINTS):
        seen = f"It counts {count:g} mistakes among four points."
        return [finding(cases.LAST_POSITIVE, seen, "An epoch visits each point once.")]
    missed = tuple(number for number, case in enumerate(cases.ONE_MISTAKE, 1) if not noticed(case))
    at_the_end = noticed(cases.LAST_POSITIVE)
    if not missed:
        return []
    seen = f"The mistake at point {missed[0]} changes nothing, though others do."
    if (missed, at_the_end) in (((3, 4), True), ((1, 2), False)):
        seen = f"Only mistakes on points labelled {'+1' if at_the_end else '-1'} change anything."
    elif at_the_end != (4 in missed):
        seen = MISSED.get(missed, seen)
    return [finding(cases.ONE_MISTAKE[missed[0] - 1], seen)]


def on_the_count(results: Results) -> list[Finding]:
    each = [results[case][2] for case in cases.ONE_MISTAKE]
    counts = results[cases.ALL_RIGHT][2], results[cases.LAST_POSITIVE][2], each[3]
    two = results[cases.TWO_MISTAKES]
    if each == sorted(set(each)) and counts[0] >= each[3]:
        return [finding(cases.ALL_RIGHT, "The count grows from call to call.", "It must start at 0 in each.")]
    for case, count, due in zip(
        (cases.ALL_RIGHT, cases.LAST_POSITIVE, cases.ONE_MISTAKE[3]), counts, (0, 1, 1)
    ):
        if count != due:
            otherwise = f"It counts {count:g} here, and there {'is one' if due else 'is no'} mistake."
            return [finding(case, COUNTS.get(counts, otherwise), ONE_FOR_EACH)]
    if each == [0, 0, 0, 1]:
        return [finding(cases.ONE_MISTAKE[0], "Only a mistake at the last point is counted.")]
    if any(_moved(two)) and same(two, results[cases.ONE_MISTAKE[0]]):
        return [finding(cases.TWO_MISTAKES, "After the first mistake, no later one changes anything.")]
    return [finding(cases.TWO_MISTAKES, "The count never passes 1.", ONE_FOR_EACH)] if two[2] == 1 else []


def on_the_boundary(results: Results, steps_are_wrong: bool) -> list[Finding]:
    wrong, right, near = (
        _moved(results[case]) for case in (cases.TIE_WRONG, cases.TIE_RIGHT, cases.NEAR_RIGHT)
    )
    zero = "In this lesson it predicts +1."
    if not any(_moved(results[cases.LAST_POSITIVE])):
        return []
    if any(near):
        return [finding(cases.NEAR_RIGHT, "It also updates on correct points near the boundary.")]
    if any(right):
        taken = "always taken for a mistake" if any(wrong) else "taken as -1"
        return [finding(cases.TIE_RIGHT, f"A score of exactly zero is {taken}.", zero)]
    if not any(wrong):
        return [finding(cases.TIE_WRONG, "A score of exactly zero is never taken for a mistake.", zero)]
    if all(wrong) or steps_are_wrong:
        return []
    task = "The rule predicts once for each point, and then moves all of w, and b."
    return [finding(cases.TIE_WRONG, "Near the boundary only part of the update is made.", task)]
