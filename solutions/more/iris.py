"""Iris: a Perceptron class for any number of features, tried on real flowers.

Labels here are 0 and 1, as in most libraries.

Fill in the TODOs, and check them with `make test EX=iris`. The printing is given.
The ideas are explained in docs/more-iris.md.
"""

import csv
import io
import json
import math
import random
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TextIO

DATA = Path(__file__).resolve().parents[2] / "lesson62/more/data/iris.csv"
DARK = (*range(105, 186, 5), 188, 189, 189.5)
LIGHT = (190, 192, 195, 198, *range(200, 236, 5), 238, 240, 242, 245, 246, 248, 249, 250)

Vector = Sequence[float]


def z_scaling(X: Sequence[Vector]) -> tuple[list[float], list[float]]:
    """TODO 1 (medium): return (means, spreads), each with one number for each feature.

    A spread is the standard deviation: the root of the mean squared distance from the
    mean (divide by n, not n - 1). Where a feature has the same value in every point,
    give it the spread 1.0, so that nothing is later divided by zero.

    Example: z_scaling([(1.0, 5.0), (5.0, 5.0)]) returns ([3.0, 5.0], [2.0, 1.0])
    """
    # BEGIN SOLUTION
    means, spreads = [], []
    for column in zip(*X):
        mean = sum(column) / len(column)
        variance = sum((value - mean) ** 2 for value in column) / len(column)
        means.append(mean)
        spreads.append(math.sqrt(variance) if min(column) < max(column) else 1.0)
    return means, spreads
    # END SOLUTION


def starting_weights(n: int, seed: int | None) -> tuple[list[float], float]:
    """TODO 2 (easy): return (w, b) for n features: all zero if seed is None, and otherwise random.

    Make one generator, random.Random(seed). Each number is its next random() minus 0.5:
    first the n weights in order, then the bias.

    Example: starting_weights(2, None) returns ([0.0, 0.0], 0.0)
    """
    # BEGIN SOLUTION
    if seed is None:
        return [0.0] * n, 0.0
    generator = random.Random(seed)
    w = [generator.random() - 0.5 for _ in range(n)]
    return w, generator.random() - 0.5
    # END SOLUTION


def should_stop(errors: Sequence[int], patience: int | None) -> bool:
    """TODO 3 (medium): given the errors of each epoch so far (one at least), say whether to stop.

    Stop if the last epoch had no errors. Unless patience is None, also stop once `patience`
    epochs have gone by since the fewest errors were first reached. A tie is no improvement.

    Example: should_stop([5, 3, 4, 3], 2) is True, and should_stop([5, 3, 4], 2) is False
    """
    # BEGIN SOLUTION
    since_best = len(errors) - 1 - errors.index(min(errors))
    return errors[-1] == 0 or (patience is not None and since_best >= patience)
    # END SOLUTION


class Perceptron:
    def __init__(
        self,
        rate: float = 1.0,
        max_epochs: int = 1000,
        patience: int | None = None,
        seed: int | None = None,
        scale: bool = False,
    ) -> None:
        self.rate = rate
        self.max_epochs = max_epochs
        self.patience = patience
        self.seed = seed
        self.scale = scale
        # What fit learns:
        self.w: list[float] = []
        self.b = 0.0
        self.means: list[float] = []
        self.spreads: list[float] = []
        self.errors: list[int] = []

    def scaled(self, x: Vector) -> list[float]:
        """Return x as the weights see it. With no means yet, that is x itself."""
        if not self.means:
            return list(x)
        return [(xj - mean) / spread for xj, mean, spread in zip(x, self.means, self.spreads)]

    def decision_function(self, x: Vector) -> float:
        """TODO 4 (easy), first half: return the score of one point: w·self.scaled(x) + b.

        Example: with w = [2.0, 1.0], b = -1.0 and no means, the score of (3.0, 4.0) is 9.0
        """
        # BEGIN SOLUTION
        return sum(wj * zj for wj, zj in zip(self.w, self.scaled(x))) + self.b
        # END SOLUTION

    def predict(self, x: Vector) -> int:
        """TODO 4, second half: return 1 if the score of x is zero or more, and 0 otherwise."""
        # BEGIN SOLUTION
        return 1 if self.decision_function(x) >= 0 else 0
        # END SOLUTION

    def train_epoch(self, X: Sequence[Vector], Y: Sequence[int]) -> int:
        """TODO 5 (medium): visit the points in order, and return how many were predicted wrongly.

        The error rule: a point's error is its label minus its prediction, so 1, 0 or -1.
        Add rate * error to self.b, and that times scaled feature j to self.w[j].

        Example: from w = [0.0], b = 0.0 at rate 1, the point (2.0,) with the label 0
        gives w = [-2.0] and b = -1.0, and the method returns 1
        """
        # BEGIN SOLUTION
        wrong = 0
        for x, y in zip(X, Y):
            error = y - self.predict(x)
            if error:
                self.w = [wj + self.rate * error * zj for wj, zj in zip(self.w, self.scaled(x))]
                self.b += self.rate * error
                wrong += 1
        return wrong
        # END SOLUTION

    def fit(self, X: Sequence[Vector], Y: Sequence[int]) -> Perceptron:
        """TODO 6 (medium): learn from scratch, forgetting any earlier fit, and return self.

        If self.scale is set, keep the z_scaling of X in self.means and self.spreads.
        Take the starting weights for self.seed. Then train epochs, listing their errors
        in self.errors, until should_stop says so or self.max_epochs are done.

        Example: Perceptron().fit([(1.0,), (-1.0,)], [1, 0]).errors is [1, 0]
        """
        # BEGIN SOLUTION
        self.means, self.spreads = z_scaling(X) if self.scale else ([], [])
        self.w, self.b = starting_weights(len(X[0]), self.seed)
        self.errors = []
        for _ in range(self.max_epochs):
            self.errors.append(self.train_epoch(X, Y))
            if should_stop(self.errors, self.patience):
                break
        return self
        # END SOLUTION

    def save(self, file: TextIO) -> None:
        """TODO 7 (easy), first half: write the model to an open text file, as one JSON object.

        Its keys are "w", "b", "means" and "spreads": without its scaling, a model is useless.

        Example: {"w": [2.0], "b": -1.0, "means": [], "spreads": []}
        """
        # BEGIN SOLUTION
        json.dump({"w": self.w, "b": self.b, "means": self.means, "spreads": self.spreads}, file)
        # END SOLUTION

    def load(self, file: TextIO) -> Perceptron:
        """TODO 7, second half: take those four values from an open file that save wrote, and return self."""
        # BEGIN SOLUTION
        saved = json.load(file)
        self.w, self.b = saved["w"], saved["b"]
        self.means, self.spreads = saved["means"], saved["spreads"]
        return self
        # END SOLUTION


def flowers(first: str, second: str, features: int) -> tuple[list[Vector], list[int]]:
    """Return the first few measurements of two species, labelled 0 and 1."""
    with open(DATA, encoding="utf-8", newline="") as file:
        rows = [row for row in csv.reader(file) if row and row[-1] in (first, second)]
    return [[float(cell) for cell in row[:features]] for row in rows], [
        int(row[-1] == second) for row in rows
    ]


def report(label: str, model: Perceptron, X: Sequence[Vector], Y: Sequence[int]) -> None:
    errors = model.fit(X, Y).errors
    right = sum(model.predict(x) == y for x, y in zip(X, Y))
    weights = ", ".join(f"{wj + 0.0:.4f}" for wj in model.w)
    outcome = "stopped after" if errors[-1] else "converged in"
    print(f"{label}: {outcome} {len(errors)} epochs, {right} of {len(X)} right")
    print(f"  w = ({weights}), b = {model.b + 0.0:.4f}, updates = {sum(errors)}")
    more = " and so on" if len(errors) > 20 else ""
    print(f"  errors per epoch: {' '.join(map(str, errors[:20]))}{more}")


def main() -> None:
    print("=== Gates on inputs of -1 and +1 ===")
    corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, -1.0), (1.0, 1.0)]
    report("AND", Perceptron(), corners, [0, 0, 0, 1])
    report("OR", Perceptron(), corners, [0, 1, 1, 1])

    print("\n=== Is this grey level light? ===")
    model = Perceptron(rate=0.05)
    report("Grey", model, [[level / 100] for level in DARK + LIGHT], [0] * len(DARK) + [1] * len(LIGHT))
    print(f"  the threshold is at level {-100 * model.b / model.w[0]:.2f}")

    print("\n=== Setosa or versicolor, by sepal length and width ===")
    X, Y = flowers("setosa", "versicolor", 2)
    report("Unscaled", Perceptron(), X, Y)
    report("Scaled, random start", Perceptron(rate=0.1, seed=62, scale=True), X, Y)
    model = Perceptron(scale=True)
    report("Scaled", model, X, Y)
    file = io.StringIO()
    model.save(file)
    copy = Perceptron().load(io.StringIO(file.getvalue()))
    print(f"Saved and loaded: {sum(copy.predict(x) == y for x, y in zip(X, Y))} of {len(X)} right")

    print("\n=== Versicolor or virginica, by all four measurements: not separable ===")
    X, Y = flowers("versicolor", "virginica", 4)
    report("Unscaled, patience 10", Perceptron(patience=10), X, Y)
    report("Scaled, patience 10", Perceptron(patience=10, scale=True), X, Y)


def next_todo() -> str:
    """Name the first function that still has its placeholder. This is given: leave it as it is."""
    for value in [*globals().values(), *vars(Perceptron).values()]:
        if hasattr(value, "__code__") and "NotImplementedError" in value.__code__.co_names:
            return f"{str(value.__doc__)[:6]} is next: write {value.__name__}."
    return "A placeholder is still there."


if __name__ == "__main__":
    if hasattr(sys.stdout, "reconfigure"):  # IDLE and Jupyter do without it
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")  # the same bytes on every system
    try:
        main()
    except NotImplementedError:
        sys.exit(next_todo())
