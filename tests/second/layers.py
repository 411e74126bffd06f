"""A second solution: other formulas for the same functions."""

import math

from solutions.more.layers import AND, NAND, OR


def hardlim(z):
    return float(not z < 0)


def relu(z):
    return z * (z > 0)


def leaky_relu(z, slope=0.01):
    return relu(z) - slope * relu(-z)


def sigmoid(z):
    return (1 + math.tanh(z / 2)) / 2


def tanh(z):
    return math.tanh(z)


def softmax(scores):
    top = max(scores)
    log_total = math.log(math.fsum(math.exp(s - top) for s in scores))
    return tuple(math.exp(s - top - log_total) for s in scores)


def forward(layer, x, activation):
    outputs = []
    for w, z in layer:
        for j in range(len(x)):
            z += x[j] * w[j]
        outputs.append(activation(z))
    return outputs


def xor_network(x):
    either, not_both = (forward([neuron], x, hardlim)[0] for neuron in (OR, NAND))
    (output,) = forward([AND], (either, not_both), hardlim)
    return (either, not_both), output


def with_product(x):
    return (*x, math.prod(x))


def train_perceptron(X, Y, max_epochs):
    w, b, epochs, wrong = [0] * len(X[0]), 0, 0, True
    while wrong and epochs < max_epochs:
        epochs, wrong = epochs + 1, False
        for x, y in zip(X, Y):
            if (sum(a * c for a, c in zip(w, x)) >= -b) != (y > 0):
                for j, value in enumerate(x):
                    w[j] += value * y
                b, wrong = b + y, True
    return w, b, epochs


def train_neuron(X, Y, rate, steps):
    v = [0.0] * (len(X[0]) + 1)
    for _ in range(steps):
        pull = [0.0] * len(v)
        for x, y in zip(X, Y):
            miss = y - sigmoid(math.fsum(a * c for a, c in zip(v, (*x, 1))))
            pull = [p + miss * c / len(X) for p, c in zip(pull, (*x, 1))]
        v = [a + p * rate for a, p in zip(v, pull)]
    return v[:-1], v[-1]
