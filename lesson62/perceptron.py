"""Lesson 62: the perceptron.

Teach one artificial neuron the AND gate, then watch it fail to learn the XOR gate.

Do the TODOs in order. In each, replace the line that raises
NotImplementedError with your code, then run `make test`. Stuck? `make hint`.
(Without make, README.md has the commands.) You are done when this script
prints expected_output.txt exactly.

You may add helper functions and import from the standard library. Keep the
constants and the functions' names. To look inside a failing call, add
print(..., file=sys.stderr), or add breakpoint() and run `make debug`.

Characters to copy:
    α  greek small letter alpha
    →  rightwards arrow
    ✗  ballot x
    ✓  check mark
    —  em dash
    –  en dash
"""

import sys

N_POINTS = 4
N_FEATURES = 2
ALPHA = 0.1  # the learning rate
MAX_EPOCHS = 100

X_AND = X_XOR = ((0.0, 0.0), (0.0, 1.0), (1.0, 0.0), (1.0, 1.0))
Y_AND = (-1.0, -1.0, -1.0, 1.0)
Y_XOR = (-1.0, 1.0, 1.0, -1.0)

# Names for the type hints below. Your own code needs no hints.
Weights = list[float]
Point = tuple[float, ...]
Points = tuple[Point, ...]
Labels = tuple[float, ...]


def dot(w: Weights, b: float, x: Point) -> float:
    """TODO 1 (easy): return the score of the point x, which is w·x + b.

    Multiply each weight by its feature, add the products, then add the bias b.

    Example: dot([2.0, 3.0], 0.5, (5.0, 7.0)) returns 31.5
    """
    raise NotImplementedError


def sign(val: float) -> int:
    """TODO 2 (easy): return +1 if val is zero or more, and -1 otherwise.

    Example: sign(-0.3) returns -1, and sign(0.0) returns 1
    """
    raise NotImplementedError


def predict(w: Weights, b: float, x: Point) -> int:
    """TODO 3 (easy): return the class of the point x, which is the sign of its score.

    Example: predict([1.0, 1.0], -1.5, (0.0, 1.0)) returns -1
    """
    raise NotImplementedError


def train_one_epoch(w: Weights, b: float, X: Points, Y: Labels) -> tuple[Weights, float, int]:
    """TODO 4 (medium): visit each point once, in order, and learn from each mistake.

    X holds the points and Y their labels. A point x with the label y is a
    mistake when its prediction differs from y. On a mistake, before you go on
    to the next point, add ALPHA*y*x[j] to each w[j] and add ALPHA*y to b.
    Never round. Return (w, b, mistakes): the new weights and bias, and how many
    mistakes there were. You may change the list w or make a new one.

    Example: train_one_epoch([0.0, 0.0], 0.0, X_AND, Y_AND) returns ([0.1, 0.1], 0.0, 2)
    """
    raise NotImplementedError


def print_weights(w: Weights, b: float) -> None:
    """TODO 5 (easy): print the weights and the bias, with 4 decimals and no newline.

    Example: print_weights([0.1, -0.25], 0.5) prints w = {0.1000, -0.2500}, b = 0.5000
    """
    raise NotImplementedError


def run_and() -> None:
    """TODO 6 (hard): train on X_AND and Y_AND, and print the AND part of expected_output.txt.

    Start with the weights and the bias at zero. Number the epochs from 1, and
    call train_one_epoch once in each. For each epoch print the weights before
    it, the weights after it, and what the new weights predict for every point:
    ✓ where that equals the label, ✗ where it does not. Stop after the first
    epoch with no mistakes; MAX_EPOCHS is only a safety limit.

    Then print the boundary, the line where the score is zero.
    Solved for x1, its slope is -w[0] / w[1] and its intercept is -b / w[1].

    Fixed text may be copied from expected_output.txt, but the weights, the
    predictions and the boundary must come from the training. main() prints the
    blank line that separates the two parts. Tip: run_xor prints much the same
    lines, so put them in helper functions.

    Example: if train_one_epoch returns 2, 1 and then 0 mistakes, print three epochs.
    """
    raise NotImplementedError


def run_xor() -> None:
    """TODO 7 (hard): train on X_XOR and Y_XOR, and print the XOR part, from its title on.

    Start again, with the weights and the bias at zero. Call train_one_epoch once
    in each of the MAX_EPOCHS epochs, and show epochs 1 to 5 and every tenth.
    Each gap of hidden epochs gets one summary line.

    The number of mistakes in a summary line counts the ✗ marks after the gap's last
    epoch: the points that its final weights get wrong. It is not the count that
    train_one_epoch returns, which counts the updates made during the epoch.

    End with the boundary. w[1] ends at zero, so it is the vertical line x0 = -b / w[0].

    Example: after epoch 5 comes one summary line for epochs 6 to 9, then epoch 10.
    """
    raise NotImplementedError


def main() -> None:
    run_and()
    print()
    run_xor()


def next_todo() -> str:
    """Name the first function that still has its placeholder. This is given: leave it as it is."""
    for value in list(globals().values()):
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
