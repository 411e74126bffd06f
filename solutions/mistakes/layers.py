"""Known wrong versions for the layers exercise. See perceptron.py in this folder."""

import itertools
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


def descending(activation: Any = sigmoid, w_share: Any = len, b_share: Any = len) -> Callable[..., Any]:
    def train(X: Any, Y: Any, rate: float, steps: int) -> Any:
        w, b = [0.0] * len(X[0]), 0.0
        for _ in range(steps):
            errors = [forward([(w, b)], x, activation)[0] - y for x, y in zip(X, Y)]
            w = [wj - rate * sum(e * x[j] for e, x in zip(errors, X)) / w_share(X) for j, wj in enumerate(w)]
            b -= rate * sum(errors) / b_share(X)
        return w, b

    return train


PER_POINT = (
    "It updates after each point. "
    "Find all the errors first, with the same weights, then take one step with their mean."
)

MISTAKES: dict[str, list[tuple[Callable[..., Any], str]]] = {
    "hardlim": [
        (lambda z: int(z > 0), "Zero gets 0, but it must get 1."),
        (lambda z: 1 if z >= 0 else -1, "This is sign. hardlim gives 0 for a negative number."),
    ],
    "relu": [(lambda z: abs(z), "A negative number loses its sign, as with abs(). It must give 0.")],
    "tanh": [(lambda z: 2 * sigmoid(z) - 1, "z is not doubled. The sigmoid is taken of 2 * z.")],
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
        (
            lambda scores: [math.exp(s - max(scores)) for s in scores],
            "The powers are not divided by their sum, so they do not add up to 1.",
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
        (
            lambda layer, x, activation: forward([(w, b * len(x)) for w, b in layer], x, activation),
            "The bias is added once for each feature, as inside the inner loop. Add it once.",
        ),
        (
            lambda layer, x, activation: [
                activation(z) for z in itertools.accumulate(forward(layer, x, float))
            ],
            "The total carries over from one neuron to the next. Reset it to 0 for each neuron.",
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
        (one_point_at_a_time, PER_POINT),
        (lambda X, Y, rate, steps: one_point_at_a_time(X, Y, rate / len(X), steps), PER_POINT),
        (descending(activation=hardlim), "The error uses a hard 0 or 1. Use the sigmoid of the score."),
        (descending(activation=float), "The error uses the raw score. Pass the score through sigmoid first."),
        (
            descending(w_share=lambda X: 1),
            "The weights' gradient is a sum. Divide by the number of points, to get the mean.",
        ),
        (
            descending(b_share=lambda X: 1),
            "The bias's gradient is a sum. Divide by the number of points, to get the mean.",
        ),
        (
            lambda X, Y, rate, steps: train_neuron(X, Y, 1, steps),
            "The rate is left out. Multiply each step by it.",
        ),
    ],
}
