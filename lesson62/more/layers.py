"""Layers: activations, a second layer, and two ways past XOR.

A layer is a list of neurons, and a neuron is a pair (w, b).

Fill in the TODOs, and check them with `make test EX=layers`. The printing is given.
The ideas are explained in docs/more-layers.md.
"""

import math
import sys
from collections.abc import Callable, Sequence

POINTS = ((0, 0), (0, 1), (1, 0), (1, 1))
OR = ((1, 1), -0.5)
NAND = ((-1, -1), 1.5)
AND = ((1, 1), -1.5)

Vector = Sequence[float]
Neuron = tuple[Vector, float]


def hardlim(z: float) -> float:
    """TODO 1 (easy), first of three: return 1 if z is zero or more, and 0 otherwise."""
    raise NotImplementedError


def relu(z: float) -> float:
    """TODO 1, second of three: return z if it is positive, and 0 otherwise."""
    raise NotImplementedError


def leaky_relu(z: float, slope: float = 0.01) -> float:
    """TODO 1, third of three: return z if it is positive, and slope * z otherwise.

    Example: leaky_relu(-2.0) returns -0.02
    """
    raise NotImplementedError


def sigmoid(z: float) -> float:
    """TODO 2 (medium), first of three: return 1 / (1 + e^-z), even for z = -1000 or 1000.

    math.exp(1000) overflows. For a negative z, use the equal form e^z / (1 + e^z).

    Example: sigmoid(0.0) returns 0.5
    """
    raise NotImplementedError


def tanh(z: float) -> float:
    """TODO 2, second of three: return the sigmoid's twin from -1 to 1, which is 2 * sigmoid(2z) - 1."""
    raise NotImplementedError


def softmax(scores: Vector) -> Vector:
    """TODO 2, third of three: return e^score for each score, divided by the sum of them all.

    Subtract the largest score from each first: the result is the same, and nothing overflows.

    Example: softmax([1000.0, 1000.0]) returns [0.5, 0.5]
    """
    raise NotImplementedError


def forward(layer: Sequence[Neuron], x: Vector, activation: Callable[[float], float]) -> Vector:
    """TODO 3 (easy): return a list with activation(w·x + b) for each neuron (w, b) of the layer.

    Example: forward([OR, AND], (0, 1), hardlim) returns [1, 0]
    """
    raise NotImplementedError


def xor_network(x: Vector) -> tuple[Vector, float]:
    """TODO 4 (easy): compute XOR in two layers with hardlim, and return (hidden, output).

    The hidden layer is the neurons OR and NAND, in that order. Its two results are
    the input of the neuron AND, whose one result is the output. x may be any point.

    Example: xor_network((1, 1)) returns ([1, 0], 0)
    """
    raise NotImplementedError


def with_product(x: Vector) -> Vector:
    """TODO 5 (easy): return the two features of x, and their product as a third.

    Example: with_product((2, 5)) returns [2, 5, 10]
    """
    raise NotImplementedError


def train_perceptron(X: Sequence[Vector], Y: Vector, max_epochs: int) -> tuple[Vector, float, int]:
    """TODO 6 (medium): train by the core lesson's rule at rate 1, and return (w, b, epochs).

    There may be any number of features. Labels are +1 and -1, and a score of zero predicts +1.
    Start from zero. Stop after the first epoch with no mistake, which counts, or after max_epochs.

    Example: train_perceptron([(1,), (-1,)], [1, -1], 10) returns ([1], -1, 2)
    """
    raise NotImplementedError


def train_neuron(X: Sequence[Vector], Y: Vector, rate: float, steps: int) -> Neuron:
    """TODO 7 (hard): train a sigmoid neuron from zero by gradient descent, and return (w, b).

    Labels are 0 and 1. In each step, first find every point's error, sigmoid(w·x + b) - y,
    all with the same weights. Then subtract rate * the mean of error * x[j] from each w[j],
    and rate * the mean error from b. Those means are the gradient of the cross-entropy loss.

    Example: train_neuron([(2.0,)], [1], 1.0, 1) returns ([1.0], 0.5)
    """
    raise NotImplementedError


def text(*numbers: float, places: int = 0) -> str:
    return ", ".join(f"{round(number, places) + 0.0:.{places}f}" for number in numbers)


def main() -> None:
    print("=== Activations at z = -2, -0.5, 0, 0.5, 2 ===")
    names = ("hardlim", "relu", "leaky_relu", "sigmoid", "tanh")
    for name, activation in zip(names, (hardlim, relu, leaky_relu, sigmoid, tanh)):
        print(f"{name:<12}{text(*map(activation, (-2.0, -0.5, 0.0, 0.5, 2.0)), places=4)}")
    for scores in ((1.0, 2.0, 3.0), (1001.0, 1002.0, 1003.0)):
        print(f"softmax({text(*scores)}) = {text(*softmax(scores), places=4)}")

    print("\n=== XOR with a second layer: AND(OR, NAND) ===")
    for x in POINTS:
        hidden, output = xor_network(x)
        print(f"({text(*x)}) → hidden ({text(*hidden)}) → {text(output)}")

    print("\n=== XOR with a third feature: x0·x1 ===")
    lifted = [with_product(x) for x in POINTS]
    w, b, epochs = train_perceptron(lifted, (-1, 1, 1, -1), 100)
    print(f"Learned in {text(epochs)} epochs: w = ({text(*w)}), b = {text(b)}")
    for point in lifted:
        print(f"({text(*point)}) → {text(*forward([(w, b)], point, hardlim))}")

    print("\n=== AND by a sigmoid neuron: probabilities beside hard labels ===")
    for steps in (10, 1000):
        neuron = train_neuron(POINTS, (0, 0, 0, 1), 1.0, steps)
        print(f"After {steps} steps: w = ({text(*neuron[0], places=3)}), b = {text(neuron[1], places=3)}")
        for x in POINTS:
            chance, label = (forward([neuron], x, activation)[0] for activation in (sigmoid, hardlim))
            print(f"({text(*x)}) → probability {text(chance, places=3)}, label {text(label)}")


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
