"""Known wrong versions for the layers exercise. See perceptron.py in this folder."""

import math
from collections.abc import Callable
from typing import Any

from solutions.more.layers import AND, NAND, OR, forward, hardlim, sigmoid, train_neuron


def one_point_at_a_time(X: Any, Y: Any, rate: float, steps: int) -> Any:
    w, b = [0.0] * len(X[0]), 0.0
    for x, y in list(zip(X, Y)) * steps:
        error = forward([(w, b)], x, sigmoid)[0] - y
        w, b = [wj - rate * error * xj for wj, xj in zip(w, x)], b - rate * error
    return w, b


MISTAKES: dict[str, list[tuple[Callable[..., Any], str]]] = {
    "hardlim": [
        (lambda z: int(z > 0), "Zero gets 0, but it must get 1. Compare with >=."),
        (lambda z: 1 if z >= 0 else -1, "This is sign. hardlim gives 0 for a negative number."),
    ],
    "leaky_relu": [
        (lambda z, slope=0.01: max(z, 0.01 * z), "The slope is always 0.01. Use the argument slope."),
    ],
    "sigmoid": [
        (
            lambda z: 1 / (1 + math.exp(-z)),
            "e^-z overflows for a very negative z. For those, use the equal form e^z / (1 + e^z).",
        ),
        (
            lambda z: sigmoid(-z),
            "The curve is mirrored: a minus sign is missing or extra. A large z must give nearly 1.",
        ),
    ],
    "softmax": [
        (
            lambda scores: [math.exp(s) / sum(map(math.exp, scores)) for s in scores],
            "e^score overflows for a large score. Subtract the largest score from each first.",
        ),
    ],
    "forward": [
        (
            lambda layer, x, activation: forward(layer, x, float),
            "The activation is never applied. Pass each score through it.",
        ),
        (
            lambda layer, x, activation: forward([(w, 0) for w, _ in layer], x, activation),
            "The biases are left out. Add each neuron's b to its score.",
        ),
    ],
    "xor_network": [
        (
            lambda x: (forward([OR, NAND], x, hardlim), forward([AND], x, hardlim)[0]),
            "The AND neuron reads x. Its input is the hidden layer's two results.",
        ),
        (
            lambda x: (h := forward([OR, NAND], x, hardlim), forward([AND], h, hardlim)),
            "The output is a list, because forward returns one. Take its only item.",
        ),
    ],
    "train_neuron": [
        (
            lambda X, Y, rate, steps: train_neuron(X, Y, rate * len(X), steps),
            "The gradient is the sum over the points. Divide by their number, to get the mean.",
        ),
        (
            lambda X, Y, rate, steps: train_neuron(X, Y, -rate, steps),
            "The weights climb the gradient. To descend, subtract it.",
        ),
        (
            one_point_at_a_time,
            "It updates after each point. Find all the errors first, then take one step with their mean.",
        ),
    ],
}
