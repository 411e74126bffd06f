"""Judge the perceptron's trainer by its parts."""

from lesson62.checker.explain.failure import Failure, Finding
from lesson62.specs.layers import LONE, PERCEPTRON, RIGHT_AT_ZERO
from lesson62.specs.rule import Rule, finding, from_zero, is_model


def explain(failure: Failure) -> Finding | None:
    if failure.todo is not PERCEPTRON:
        return None
    return from_zero(failure, LONE, Rule()) or _updates_at_zero(failure)


def _updates_at_zero(failure: Failure) -> Finding | None:
    result = failure.all_seen[RIGHT_AT_ZERO].value
    if is_model(result) and any([*result[0], result[1]]):
        seen = "A score of exactly zero predicts +1, so this point is right. But your code updates for it."
        return finding(RIGHT_AT_ZERO, seen)
    return None
