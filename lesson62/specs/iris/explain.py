"""Judge an epoch by its parts."""

from lesson62.checker.explain.failure import Failure, Finding
from lesson62.specs.iris import EPOCH, MISTAKES, RATE, B, W
from lesson62.specs.rule import Rule, from_mistakes


def explain(failure: Failure) -> Finding | None:
    if failure.todo is not EPOCH:
        return None
    mistakes = {case: (W, B, x, error) for case, (x, error) in MISTAKES.items()}
    return from_mistakes(failure, mistakes, Rule(RATE, "self.rate", "error", "the error", "scaled feature j"))
