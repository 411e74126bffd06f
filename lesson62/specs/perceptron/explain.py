"""Causes that only this exercise can name. Where no rule is sure, the general wording is used."""

from __future__ import annotations

from lesson62.checker.recording import same
from lesson62.checker.todo_faults import Failure
from lesson62.checker.values import differences
from lesson62.specs.perceptron import START

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

RULES = {
    "w": "On each mistake, every weight w[j] must move by ALPHA * y * x[j].",
    "b": "On each mistake, the bias b must move once, by ALPHA * y.",
    "mistakes": "The count starts at 0 on every call, and goes up by 1 for each point that causes an update.",
}


def explain(failure: Failure) -> str:
    if failure.todo.name == "train_one_epoch":
        return training(failure)
    if failure.todo.name.startswith("run_"):
        from lesson62.specs.perceptron.runs import explain_run

        return explain_run(failure)
    return ""


def training(failure: Failure) -> str:
    """Explain a result that has the right shape, but is not in the catalogue."""
    expected, actual = failure.expected.value, failure.seen.value
    first, _, _ = next(differences(expected, actual, failure.case.exact, "", failure.todo.parts))
    if first != "mistakes" and actual[2] > 4:
        return (
            "There are more mistakes than points. An epoch is one pass: visit each point "
            "once, and update once."
        )
    # In these cases the margins are so wide that a wrong step cannot cause a later mistake.
    one_mistake = failure.case in failure.todo.cases[:4]
    if one_mistake and first != "mistakes" and actual[2] != expected[2]:
        return (
            "The count is off too, so check the test: a point is a mistake when its own prediction, by the "
            "current w and b, differs from its label, +1 or -1."
        )
    if one_mistake and (factor := step_factor(expected, actual)):
        return (
            f"Every step is {factor:.3g} times what it should be. The learning rate is "
            "ALPHA, and nothing else scales it."
        )
    on_gates = [passed for passed, case in zip(failure.results, failure.todo.cases) if "X_" in case.code]
    only_gates = "\nIt is right on the lesson's own 0/1 points, but it must work for any X and Y."
    return RULES[first.partition("[")[0]] + only_gates * all(on_gates)


def step_factor(expected: Any, actual: Any) -> float:
    """Return the one factor by which all three steps are off, or 0."""
    start, due, taken = ([*w, b] for w, b, *_ in (START, expected, actual))
    factors = [(t - s) / (d - s) for s, d, t in zip(start, due, taken) if d != s]
    return factors[0] if factors and same([factors[0]] * 3, factors) and not same(1, factors[0]) else 0
