"""Judge the perceptron's trainer by its parts."""

from lesson62.checker.explain.failure import Failure
from lesson62.specs.layers import LONE, PERCEPTRON, RIGHT_AT_ZERO
from lesson62.specs.rule import Finding, Rule, from_zero, is_model, told


def explain(failure: Failure) -> str:
    if failure.todo is not PERCEPTRON:
        return ""
    if words := from_zero(failure, LONE, Rule()):
        return words
    result = failure.all_seen[RIGHT_AT_ZERO].value
    moved = is_model(result, 2) and any([*result[0], result[1]])
    words = "A score of exactly zero predicts +1, so this point is right. But your code updates for it."
    return told(failure, [Finding(RIGHT_AT_ZERO, words)] * moved)
