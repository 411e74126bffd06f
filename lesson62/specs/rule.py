"""Describe a trainer by its parts, from what it did on single mistakes.

Each finding is true of the observed behaviour on its own, whatever else is wrong.
"""

import ast
import math
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from lesson62.checker.explain.failure import Failure, Finding
from lesson62.checker.explain.values import show
from lesson62.checker.judge.compare import SEQUENCES, is_number, same
from lesson62.checker.run.trace import value_of
from lesson62.checker.spec import Case
from lesson62.specs import LonePoint

MOST_FINDINGS = 2


class Rule(NamedTuple):
    """An exercise's rate, and its own words for the factors of a step."""

    rate: float = 1
    rate_name: str = ""
    y: str = "y"
    y_name: str = "the label"
    x: str = "x[j]"


class Update(NamedTuple):
    """One mistake: the weights before it, the point, and the weights after it."""

    w: Any
    b: float
    x: Any
    y: float
    new_w: Any = None
    new_b: Any = None

    @property
    def score(self) -> float:
        return math.fsum([self.b, *map(math.prod, zip(self.w, self.x))])


UNKNOWN = "is wrong:"
SCORE = "grows with the raw score, as in the delta rule (Adaline)"
NO_LABEL = "ignores {y_name}, so it goes the same way whichever way the mistake went"
# What a step may be in proportion to, given the update and the weight's index. The first is right.
Shapes = list[tuple[Callable[[Update, int], float], str]]
W_SHAPES: Shapes = [
    (lambda u, j: u.y * u.x[j], ""),
    (lambda u, j: u.x[j], NO_LABEL),
    (lambda u, j: u.y, "is the same for every weight, whatever its feature is"),
    (lambda u, j: 1, "depends on neither {y_name} nor the feature"),
    (lambda u, j: u.y * u.x[1 - j], "moves each weight by the other one's feature"),
    (lambda u, j: u.y * u.x[j] if j == 0 else 0, "reaches only the first weight: w[1] never changes"),
    (lambda u, j: u.y * u.x[j] if j == 1 else 0, "reaches only the last weight: w[0] never changes"),
    (lambda u, j: u.y * u.x[0], "moves both by the same feature, x[0]"),
    (lambda u, j: u.y * u.x[1], "moves both by the same feature, x[1]"),
    (lambda u, j: u.y * u.w[j], "grows with w[j], and not with the feature"),
    (lambda u, j: (u.y - u.score) * u.x[j], SCORE),
    (lambda u, j: u.score * u.x[j], SCORE),
]
B_SHAPES: Shapes = [
    (lambda u, _: u.y, ""),
    (lambda u, _: 1, NO_LABEL),
    (lambda u, _: u.y - u.score, SCORE),
    (lambda u, _: u.y * sum(u.x), "grows with the features"),
]


def is_model(result: Any, size: int = 2) -> bool:
    """Say whether a result starts with a w of the right size and a b."""
    shaped = isinstance(result, SEQUENCES) and len(result) > 1 and isinstance(result[0], SEQUENCES)
    return (
        shaped
        and len(result[0]) == size
        and all(is_number(n) and abs(n) < 1e100 for n in (*result[0], result[1]))
    )


def common_factor(wanted: Sequence[float], got: Sequence[float]) -> float:
    """Return k if each number is k times the wanted one, and otherwise 0."""
    if not any(wanted):
        return 0
    largest = max(range(len(wanted)), key=lambda n: abs(wanted[n]))
    factor = got[largest] / wanted[largest]
    return (
        factor
        if all(math.isclose(factor * want, one, abs_tol=1e-12) for want, one in zip(wanted, got))
        else 0
    )


def _wrong_size(times: float, rule: Rule) -> str:
    if math.isclose(times, 1):
        return ""
    if times < 0:
        return "goes in the wrong direction"
    if math.isclose(times, 2):
        return "is twice as large as it should be"
    if math.isclose(times, 1 / rule.rate):
        return "is not scaled by the learning rate"
    return f"is {times:.3g} times what it should be"


def _wrong_step(updates: list[Update], rule: Rule, of_w: bool) -> str:
    """Return what is wrong with the update of w, or of b, to follow its name."""
    cells, old, new = _numbers_of(updates, of_w)
    moves = [after - before for before, after in zip(old, new)]
    if not any(moves):
        return f"is missing: {'they are' if of_w else 'b is'} never updated"
    shapes = [([shape(*cell) for cell in cells], words) for shape, words in (W_SHAPES if of_w else B_SHAPES)]
    if (known := _known_shape(shapes, moves, len(updates), rule)) is not None:
        return known
    if any(old) and common_factor(shapes[0][0], new):
        return "overwrites the old value, and does not add to it"
    return f"{UNKNOWN} for x = {show(updates[0].x)} it adds {show(moves[:2] if of_w else moves[0], 6)}"


def _numbers_of(
    updates: list[Update], of_w: bool
) -> tuple[list[tuple[Update, int]], list[float], list[float]]:
    """Return each number's update and index, then the numbers before their updates, and after."""
    if not of_w:
        return [(u, 0) for u in updates], [u.b for u in updates], [u.new_b for u in updates]
    cells = [(update, j) for update in updates for j in (0, 1)]
    return cells, [u.w[j] for u, j in cells], [u.new_w[j] for u, j in cells]


def _known_shape(
    shapes: list[tuple[list[float], str]], moves: list[float], labels: int, rule: Rule
) -> str | None:
    """Return "" if the moves are right, and None if they have no known shape."""
    fits = [(factor, words) for shape, words in shapes if (factor := common_factor(shape, moves))]
    if not fits:
        return None
    factor, words = fits[0]
    if labels == 1 and words and len(fits) > 1:  # one label alone cannot tell several shapes apart
        return None
    return words.format(y_name=rule.y_name) or _wrong_size(factor / rule.rate, rule)


def step_faults(updates: list[Update], rule: Rule, case: Case, weights_too: bool = True) -> list[Finding]:
    """Judge the step on w and the step on b, separately."""
    if not rule.rate:
        return []
    if weights_too and all(math.isclose(math.hypot(*update.new_w), 1) for update in updates):
        return [finding(case, "After the update w has length 1. The rule does not normalise the weights.")]
    of_w = _wrong_step(updates, rule, of_w=True) if weights_too else ""
    of_b = _wrong_step(updates, rule, of_w=False)
    step = " * ".join(filter(None, [rule.rate_name, rule.y]))
    w_rule, b_rule = f"{step} * {rule.x} to each w[j]", f"{step} to b"
    if of_w and of_w == of_b:
        return [finding(case, f"The update of w and of b {of_w}.", f"The rule adds {w_rule}, and {b_rule}.")]
    # Whatever spoils the step of w, or of alpha, may only spill over into that of b.
    if of_w.startswith(UNKNOWN) or (of_b.startswith(UNKNOWN) and not weights_too):
        of_b = ""
    faults = (("the weights", of_w, w_rule), ("the bias", of_b, b_rule))
    return [
        finding(case, f"The update of {what} {fault}.", f"The rule adds {right}.")
        for what, fault, right in faults
        if fault
    ]


def finding(case: Case, seen: str, task: str = "") -> Finding:
    """What was seen names the kind, whatever its numbers are."""
    return Finding(re.sub(r"[-\d.]*\d", "N", seen), f"{seen} {task}".strip(), case=case)


def joined(failure: Failure, findings: list[Finding]) -> Finding | None:
    """Make one finding of the first few. Its case is shown only if it has failed."""
    if not findings:
        return None
    case = findings[0].case
    has_failed = case and not failure.recording.accepts(case, failure.all_seen[case])
    text = "\n".join(one.text for one in findings[:MOST_FINDINGS])
    return Finding(findings[0].kind, text, findings[0].line, case if has_failed else None)


def _compared(node: ast.Compare | ast.BinOp) -> list[ast.expr]:
    """An error, label minus prediction, compares the two as much as != does."""
    if isinstance(node, ast.Compare):
        return [node.left, *node.comparators] if isinstance(node.ops[0], (ast.Eq, ast.NotEq)) else []
    are_plain = all(isinstance(side, (ast.Name, ast.Call)) for side in (node.left, node.right))
    return [node.left, node.right] if isinstance(node.op, ast.Sub) and are_plain else []


def zero_against_a_label(failure: Failure, case: Case) -> list[Finding]:
    """Find a test for a mistake that compared 0 with -1."""
    trace = failure.experiments.trace(case, failure.all_seen[case])
    for node in ast.walk(failure.node or ast.Pass()):
        if isinstance(node, (ast.Compare, ast.BinOp)) and (sides := _compared(node)):
            for moment in trace.moments_at(node.lineno):
                with suppress(LookupError):
                    values = [value_of(side, moment) for side in sides if not isinstance(side, ast.Constant)]
                    if values in ([0, -1], [-1, 0]):
                        seen = f"Line {node.lineno} compares 0 with -1, and those are never equal."
                        task = "Predictions and labels must both be -1 or +1, not 0 or 1."
                        return [finding(case, seen, task)._replace(line=node.lineno)]
    return []


def from_mistakes(failure: Failure, mistakes: dict[Case, Any], rule: Rule) -> Finding | None:
    """Judge a step by cases that are one mistake each, given with their w, b, x and y."""
    results = [failure.all_seen[case].value for case in mistakes]
    if not all(map(is_model, results)):
        return None
    updates = [Update(*given, *result[:2]) for given, result in zip(mistakes.values(), results)]
    for case, update in zip(mistakes, updates):
        if same((update.w, update.b), (update.new_w, update.new_b)):
            return joined(
                failure, [finding(case, "This point is a mistake, but it changes neither w nor b.")]
            )
    return joined(failure, step_faults(updates, rule, next(iter(mistakes))))


def from_zero(failure: Failure, lone: LonePoint, rule: Rule, weights_too: bool = True) -> Finding | None:
    """Judge a whole trainer by how it learns one point."""
    results = {case: failure.all_seen[case].value for case in lone.cases}
    if not all(is_model(result, 2 if weights_too else 1) for result in results.values()):
        return None
    first = {y: results[case][:2] for y, case in lone.once.items()}
    for y in first:
        if _is_zero(first[y]):
            return _stays_at_zero(failure, lone.thrice[y], y)
    updates = [Update((0, 0), 0, lone.x, y, *first[y]) for y in first]
    return joined(failure, _after_a_first_step(failure, updates, lone, rule, weights_too))


def _after_a_first_step(
    failure: Failure, updates: list[Update], lone: LonePoint, rule: Rule, weights_too: bool
) -> list[Finding]:
    steps = _first_step_faults(updates, lone, rule, weights_too)
    later = {y: failure.all_seen[case].value for y, case in lone.thrice.items()}
    again = [int(one.y) for one in updates if not same((one.new_w, one.new_b), later[int(one.y)][:2])]
    if not again:
        return [*steps, *_does_not_stop(lone.thrice[-1], later[-1][-1])]
    is_right_now = _has_learnt(updates) if weights_too else not steps
    return [*_goes_on(failure, lone, again), *steps] if is_right_now else steps


def _is_zero(model: Any) -> bool:
    w, b = model
    return not any([*w, b])


def _stays_at_zero(failure: Failure, case: Case, label: int) -> Finding | None:
    if not _is_zero(failure.all_seen[case].value[:2]):  # it only trains too few epochs
        return None
    seen = f"A score of exactly zero is a mistake for the label {label:+d}, but here it changes nothing."
    return joined(failure, [finding(case, seen, "From zero, every score is 0.")])


def _first_step_faults(
    updates: list[Update], lone: LonePoint, rule: Rule, weights_too: bool
) -> list[Finding]:
    steps = step_faults(updates, rule, lone.once[-1], weights_too)
    if not weights_too and any(not same([1], update.new_w) for update in updates):
        return [
            finding(lone.once[-1], "A mistake must add exactly 1 to alpha[i], whatever the label."),
            *steps,
        ]
    return steps


def _has_learnt(updates: Iterable[Update]) -> bool:
    return all(Update(one.new_w, one.new_b, one.x, one.y).score * one.y > 0 for one in updates)


def _goes_on(failure: Failure, lone: LonePoint, labels: list[int]) -> list[Finding]:
    case = lone.thrice[labels[0]]
    if labels == [-1] and 1 in lone.once:
        seen = "A negative score is taken for a mistake even where the label is -1."
        return [finding(case, seen, "The task's test is on the label times the score.")]
    return zero_against_a_label(failure, case) or [
        finding(case, "It goes on updating for a point that has become right.")
    ]


def _does_not_stop(case: Case, epochs: Any) -> list[Finding]:
    if (len(epochs) if isinstance(epochs, SEQUENCES) else epochs) != 3:
        return []
    seen = "Given up to 3 epochs for one point, it counts all 3, though the second changes nothing."
    return [finding(case, seen, "It must stop after that one.")]
