"""Judge the trainer by its parts."""

from lesson62.checker.explain.failure import Failure, Finding
from lesson62.specs.gates import LONE, RATE, TRAIN
from lesson62.specs.rule import Rule, from_zero


def explain(failure: Failure) -> Finding | None:
    return from_zero(failure, LONE, Rule(RATE, "rate")) if failure.todo is TRAIN else None
