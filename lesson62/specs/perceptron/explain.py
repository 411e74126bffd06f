"""Causes that only this exercise can name. Each module is imported only for the TODO that needs it."""

__lazy_modules__ = [
    "lesson62.specs.perceptron.epochs",
    "lesson62.specs.perceptron.runs",
    "lesson62.specs.perceptron.training",
]

from lesson62.checker.explain.failure import Failure, Finding
from lesson62.specs.perceptron import RUN_AND, RUN_XOR, TRAIN
from lesson62.specs.perceptron.epochs import training_fault
from lesson62.specs.perceptron.runs import Line
from lesson62.specs.perceptron.training import explain_training


def explain_first(failure: Failure) -> Finding | None:
    """A fault in the training comes before any fault in the text."""
    if failure.todo not in (RUN_AND, RUN_XOR):
        return None
    return training_fault(failure)


def explain(failure: Failure) -> Finding | None:
    if failure.todo is TRAIN:
        return explain_training(failure)
    if failure.todo in (RUN_AND, RUN_XOR) and failure.is_wrong_text:
        return Line(failure).finding()
    return None
