"""Judge the perceptron's trainer by its parts."""

from lesson62.checker.explain.failure import Failure
from lesson62.specs.layers import LONE, PERCEPTRON
from lesson62.specs.rule import Rule, from_zero


def explain(failure: Failure) -> str:
    return from_zero(failure, LONE, Rule()) if failure.todo is PERCEPTRON else ""
