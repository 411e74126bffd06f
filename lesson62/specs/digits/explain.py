"""Judge the learning step by its parts."""

from lesson62.checker.explain.failure import Failure, Finding
from lesson62.specs.digits import LEARN, MISTAKES
from lesson62.specs.rule import Rule, from_mistakes


def explain(failure: Failure) -> Finding | None:
    return from_mistakes(failure, MISTAKES, Rule()) if failure.todo is LEARN else None
