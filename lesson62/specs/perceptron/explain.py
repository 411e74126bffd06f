"""Causes that only this exercise can name. Each module is imported only for the TODO that needs it."""

from lesson62.checker.explain.failure import Failure, Finding
from lesson62.specs.perceptron import RUN_AND, RUN_XOR, TRAIN


def explain_first(failure: Failure) -> Finding | None:
    """A fault in the training comes before any fault in the text."""
    if failure.todo not in (RUN_AND, RUN_XOR):
        return None
    from lesson62.specs.perceptron.epochs import training_fault

    return training_fault(failure)


def explain(failure: Failure) -> Finding | None:
    if failure.todo is TRAIN:
        from lesson62.specs.perceptron.training import explain_training

        return explain_training(failure)
    if failure.todo in (RUN_AND, RUN_XOR) and failure.is_wrong_text:
        from lesson62.specs.perceptron.runs import Line

        return Line(failure).finding()
    return None
