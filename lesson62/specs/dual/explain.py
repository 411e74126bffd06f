"""Judge the two trainers by their parts."""

from lesson62.checker.explain.failure import Failure, Finding
from lesson62.specs.dual import DUAL, LONE_DUAL, LONE_PRIMAL, PRIMAL
from lesson62.specs.rule import Rule, from_zero


def explain(failure: Failure) -> Finding | None:
    if failure.todo is DUAL:
        return from_zero(failure, LONE_DUAL, Rule(y="Y[i]"), weights_too=False)
    return from_zero(failure, LONE_PRIMAL, Rule()) if failure.todo is PRIMAL else None
