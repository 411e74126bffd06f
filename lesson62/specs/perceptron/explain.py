"""Causes that only this exercise can name. Where no rule is sure, the general wording is used."""

from __future__ import annotations

from lesson62.checker.explain.failure import Failure
from lesson62.specs.perceptron import RUN_AND, RUN_XOR, TRAIN


def explain(failure: Failure) -> str:
    if failure.todo is TRAIN:
        from lesson62.specs.perceptron.training import explain_training

        return explain_training(failure)
    if failure.todo in (RUN_AND, RUN_XOR):
        from lesson62.specs.perceptron.runs import Run

        return Run(failure).explain()
    return ""
