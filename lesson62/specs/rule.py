"""Judge the perceptron rule by its parts, from what a trainer did on single mistakes.

Each finding is true of the observed behaviour on its own, whatever else is wrong.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from lesson62.checker.explain.failure import Failure
from lesson62.checker.explain.patterns import common_factor
from lesson62.checker.explain.values import show
from lesson62.checker.judge.compare import SEQUENCES, is_number, same
from lesson62.checker.spec import Case
from lesson62.specs import LonePoint

MOST_FINDINGS = 2


class Rule(NamedTuple):
    """An exercise's rate, and its own words for the factors of a step."""

    rate: float = 1
    rate_name: str = ""
    y: str = "y"
    y_name: str = "the label"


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


class Finding(NamedTuple):
    case: Case  # the one that shows it
    words: str


SCORE = "uses the raw score, as the delta rule (Adaline) does. The step must be {step}."
NO_LABEL = "leaves out {y_name}, so it ignores which way the mistake went. Multiply the step by {y}."
# What a step may be in proportion to, given the update and the weight's index. The first is right.
Shapes = list[tuple[Callable[[Update, int], float], str]]
W_SHAPES: Shapes = [
    (lambda u, j: u.y * u.x[j], ""),
    (lambda u, j: u.x[j], NO_LABEL),
    (lambda u, j: u.y, "leaves out the feature. Multiply the step by x[j]."),
    (lambda u, j: 1, "leaves out both {y_name} and the feature. The step must be {step}."),
    (lambda u, j: u.y * u.x[1 - j], "has its indexes swapped: each weight moves by the other feature."),
    (lambda u, j: u.y * u.x[j] * (j == 0), "reaches only the first weight: w[1] never changes."),
    (lambda u, j: u.y * u.x[j] * (j == 1), "reaches only the last weight: w[0] never changes."),
    (lambda u, j: u.y * u.x[0], "uses the same feature, x[0], for both. w[j] goes with x[j]."),
    (lambda u, j: u.y * u.x[1], "uses the same feature, x[1], for both. w[j] goes with x[j]."),
    (lambda u, j: u.y * u.w[j], "multiplies by w[j] in place of the feature x[j]."),
    (lambda u, j: u.y * int(u.x[j]), "cuts the features to integers, as int() does. Use them as they are."),
    (lambda u, j: (u.y - u.score) * u.x[j], SCORE),
    (lambda u, j: u.score * u.x[j], SCORE),
]
B_SHAPES: Shapes = [
    (lambda u, _: u.y, ""),
    (lambda u, _: 1, NO_LABEL),
    (lambda u, _: u.y - u.score, SCORE),
    (lambda u, _: u.y * sum(u.x), "is multiplied by the features. The bias has no feature."),
]


def is_model(result: Any, size: int = 2) -> bool:
    """Say whether a result starts with a w of the right size and a b."""
    shaped = isinstance(result, SEQUENCES) and len(result) > 1 and isinstance(result[0], SEQUENCES)
    return (
        shaped
        and len(result[0]) == size
        and all(is_number(n) and abs(n) < 1e100 for n in (*result[0], result[1]))
    )


def _wrong_size(times: float, rule: Rule, both_labels: bool) -> str:
    if math.isclose(times, 1):
        return ""
    if times < 0:
        or_else = "multiplies by the prediction" if both_labels else "leaves out {y_name}"
        return f"goes in the wrong direction, as when it is subtracted, or {or_else}."
    causes = [
        (
            2,
            (
                "is twice as large as it should be, as when it is made twice, "
                "or uses label minus prediction with the classes -1 and +1."
            ),
        ),
        (1 / rule.rate, "is not scaled by the learning rate. Multiply it by {rate_name}."),
        (
            rule.rate,
            (
                "is {times:.3g} times what it should be, as with another learning rate, "
                "or {rate_name} applied twice."
            ),
        ),
    ]
    fitting = [words for factor, words in causes if math.isclose(times, factor)]
    return (
        fitting[0]
        if len(fitting) == 1
        else "is {times:.3g} times what it should be. Scale it by the rule's factors and nothing else."
    )


def _wrong_step(updates: list[Update], rule: Rule, of_w: bool) -> str:
    """Return what is wrong with the update of w, or of b, to follow its name."""
    cells = [(update, j) for update in updates for j in range(1 + of_w)]
    old, new = zip(*((u.w[j], u.new_w[j]) if of_w else (u.b, u.new_b) for u, j in cells))
    moves = [after - before for before, after in zip(old, new)]
    shapes = [([shape(*cell) for cell in cells], words) for shape, words in (W_SHAPES if of_w else B_SHAPES)]
    fits = [(factor, words) for shape, words in shapes if (factor := common_factor(shape, moves))]
    times = fits[0][0] / rule.rate if fits else 0
    if not any(moves):
        words = (
            "is missing: " + ("they are" if of_w else "b is") + " never updated. On each mistake, add {step}."
        )
    elif of_w and all(math.isclose(math.hypot(*update.new_w), 1) for update in updates):
        words = "ends by scaling w to length 1. Do not normalise the weights."
    elif fits and (len(updates) > 1 or not fits[0][1] or len(fits) == 1):
        words = fits[0][1] or _wrong_size(times, rule, len(updates) > 1)
    elif all(
        want and (k := move / want / rule.rate) > 1 and math.isclose(k, round(k))
        for want, move in zip(shapes[0][0], moves)
    ):
        words = (
            "is repeated for one point, as in a loop that runs until the point is right. "
            "Update once, then go on."
        )
    elif any(old) and common_factor(shapes[0][0], new):
        words = "overwrites the old value. Add the step to it: += in place of = or =+."
    else:
        words = (
            f"is wrong: for x = {show(updates[0].x)} it adds {show(moves[:2] if of_w else moves[0], 6)}, "
            f"not {{step}}."
        )
    step = " * ".join(filter(None, [rule.rate_name, rule.y, "x[j]" * of_w]))
    return words.format(times=times, step=step, **rule._asdict())


def step_faults(updates: list[Update], rule: Rule, weights_too: bool = True) -> list[str]:
    """Judge the step on w and the step on b, separately."""
    if not rule.rate:
        return []
    of_w, of_b = weights_too and _wrong_step(updates, rule, of_w=True), _wrong_step(updates, rule, of_w=False)
    if of_w and of_w == of_b:
        return [f"The update of w and of b {of_w}"]
    inner_loop = " Is it inside the loop over the features?" * ("twice as" in of_b and not of_w)
    return [f"The update of the weights {of_w}"] * bool(of_w) + [
        f"The update of the bias {of_b}{inner_loop}"
    ] * bool(of_b)


def told(failure: Failure, findings: list[Finding]) -> str:
    """Show the case behind the first finding, and return the first few in words."""
    if findings and not failure.scene.recording.accepts(findings[0].case, failure.all_seen[findings[0].case]):
        failure.case = findings[0].case
    return "\n".join(finding.words for finding in findings[:MOST_FINDINGS])


def from_mistakes(failure: Failure, mistakes: dict[Case, Any], rule: Rule) -> str:
    """Judge a step by cases that are one mistake each, given with their w, b, x and y."""
    results = [failure.all_seen[case].value for case in mistakes]
    if not all(map(is_model, results)):
        return ""
    updates = [Update(*given, *result[:2]) for given, result in zip(mistakes.values(), results)]
    for case, update in zip(mistakes, updates):
        if same((update.w, update.b), (update.new_w, update.new_b)):
            return told(failure, [Finding(case, "This point is a mistake, but it changes neither w nor b.")])
    return told(failure, [Finding(next(iter(mistakes)), words) for words in step_faults(updates, rule)])


def from_zero(failure: Failure, lone: LonePoint, rule: Rule, weights_too: bool = True) -> str:
    """Judge a whole trainer by how it learns one point."""
    results = {case: failure.all_seen[case].value for case in lone.cases}
    if not all(is_model(result, 1 + weights_too) for result in results.values()):
        return ""
    first = {y: results[case][:2] for y, case in lone.once.items()}
    later = {y: results[case][:2] for y, case in lone.thrice.items()}
    for y, (w, b) in first.items():
        if not any([*w, b]):
            words = (
                f"A score of exactly zero is a mistake for the label {y:+d}, but here it changes nothing. "
                f"From zero, every score is 0."
            )
            never = not any([*later[y][0], later[y][1]])  # or else it only trains too few epochs
            return told(failure, [Finding(lone.thrice[y], words)] * never)
    updates = [Update((0, 0), 0, lone.x, y, *first[y]) for y in first]
    findings = [Finding(lone.once[-1], words) for words in step_faults(updates, rule, weights_too)]
    if not weights_too and any(not same([1], counts) for counts, _ in first.values()):
        findings.insert(
            0, Finding(lone.once[-1], "A mistake must add exactly 1 to alpha[i], whatever the label.")
        )
    again = [y for y in first if not same(first[y], later[y])]
    if again and all(
        Update(first[y][0], first[y][1], lone.x, y).score * y > 0 if weights_too else not findings
        for y in first
    ):
        words = "It goes on updating for a point that has become right. Update only on a mistake."
        if again == [-1] and 1 in first:
            words = (
                "A negative score is taken for a mistake even where the label is -1. "
                "Test the label times the score."
            )
        findings = [Finding(lone.thrice[again[0]], words), *findings]
    epochs = results[lone.thrice[-1]][-1]
    if not again and (len(epochs) if isinstance(epochs, SEQUENCES) else epochs) == 3:
        words = (
            "It runs all max_epochs, though the second epoch changes nothing. "
            "Count each epoch's mistakes afresh, and stop at none."
        )
        findings.append(Finding(lone.thrice[-1], words))
    return told(failure, findings)
