"""Known wrong versions for the iris exercise. See perceptron.py in this folder."""

import random
import statistics
from collections.abc import Callable
from typing import Any

from solutions.more.iris import starting_weights, z_scaling


def scaling(spread: Callable[..., float]) -> Callable[..., Any]:
    return lambda X: ([statistics.fmean(c) for c in zip(*X)], [spread(c) for c in zip(*X)])


def stopping(since_best: Callable[..., int]) -> Callable[..., bool]:
    return lambda errors, patience: (
        errors[-1] == 0 or (patience is not None and since_best(errors) >= patience)
    )


def epoch(
    twice: bool = False, scaled: bool = True, count: Callable[[int], int] = abs, label: bool = False
) -> Callable[..., int]:
    def train_epoch(self: Any, X: Any, Y: Any) -> int:
        wrong = 0
        for x, y in zip(X, Y):
            error = y - self.predict(self.scaled(x) if twice else x)
            step = self.rate * (y * abs(error) if label else error)
            self.w = [wj + step * xj for wj, xj in zip(self.w, self.scaled(x) if scaled else x)]
            self.b += step
            wrong += count(error)
        return wrong

    return train_epoch


def bias_first(n: int, seed: Any) -> Any:
    w, b = starting_weights(n, seed)
    return [*w, b][1:], w[0]


def not_centred(n: int, seed: Any) -> Any:
    w, b = starting_weights(n, seed)
    return (w, b) if seed is None else ([wj + 0.5 for wj in w], b + 0.5)


MISTAKES: dict[str, list[tuple[Callable[..., Any], str]]] = {
    "z_scaling": [
        (
            lambda X: z_scaling(list(zip(*X))),
            "It works along the rows, one point at a time. Each feature, a column, gets a mean and a spread.",
        ),
        (
            scaling(lambda column: statistics.stdev(column) or 1.0),
            "The squared distances are divided by n - 1, as in statistics.stdev. Divide by n.",
        ),
        (
            scaling(lambda column: statistics.pvariance(column) or 1.0),
            "This is the variance. The spread is its square root.",
        ),
        (
            scaling(statistics.pstdev),
            "A feature that never varies gets the spread 0, and scaling would divide by it. Give it 1.0.",
        ),
    ],
    "starting_weights": [
        (
            bias_first,
            "The bias is drawn first. Draw the n weights, and then the bias.",
        ),
        (
            not_centred,
            "The numbers lie between 0 and 1. Subtract 0.5 from each.",
        ),
        (
            lambda n, seed: starting_weights(n, seed or None),
            "The seed 0 is taken for no seed, because 0 is false. Test with `is None`.",
        ),
        (
            lambda n, seed: (
                starting_weights(n, None)
                if seed is None
                else ([random.Random(seed).random() - 0.5] * n, random.Random(seed).random() - 0.5)
            ),
            "Every number is the same, as when a new generator is made for each. Make "
            "one, and draw from it again and again.",
        ),
    ],
    "should_stop": [
        (
            stopping(lambda errors: errors[::-1].index(min(errors))),
            "A tie with the fewest errors counts as an improvement. Count from the epoch "
            "that first reached them.",
        ),
        (
            stopping(lambda errors: len(errors) - errors.index(min(errors))),
            "It stops one epoch early: the best epoch itself is counted among those since.",
        ),
    ],
    "Perceptron.decision_function": [
        (
            lambda self, x: sum(wj * xj for wj, xj in zip(self.w, x)) + self.b,
            "The point is not scaled. The weights were learned on scaled points, so score self.scaled(x).",
        ),
    ],
    "Perceptron.predict": [
        (
            lambda self, x: int(self.decision_function(self.scaled(x)) >= 0),
            "The point is scaled twice: decision_function scales it itself. Pass x as it is.",
        ),
        (
            lambda self, x: 1 if self.decision_function(x) >= 0 else -1,
            "It gives +1 and -1. The classes in this exercise are 1 and 0.",
        ),
        (
            lambda self, x: int(self.decision_function(x) > 0),
            "A score of zero gets 0, but it must get 1.",
        ),
    ],
    "Perceptron.train_epoch": [
        (
            epoch(twice=True),
            "The point is scaled twice: predict scales it itself. Give predict the point as it is.",
        ),
        (
            epoch(label=True),
            (
                "The step uses the label, so a label of 0 teaches nothing. "
                "Use the error: label minus prediction."
            ),
        ),
        (epoch(scaled=False), "The weights move by the raw features. Use self.scaled(x), as the score does."),
        (
            epoch(count=int),
            "The errors are added up with their signs, so +1 and -1 cancel. Count the wrong points.",
        ),
    ],
}
