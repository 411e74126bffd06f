"""A second solution: index loops, and floats throughout."""

import math


def linear_kernel(p, q):
    return math.fsum(p[j] * q[j] for j in range(len(p)))


def polynomial_kernel(p, q, degree=2):
    return math.pow(linear_kernel(q, p) + 1, degree)


def perceptron_loss(w, b, X, Y):
    margins = [Y[i] * (b + linear_kernel(X[i], w)) for i in range(len(X))]
    return -sum(margin for margin in margins if margin < 0)


def train_primal(X, Y, max_epochs):
    v = [0] * (len(X[0]) + 1)
    for epoch in range(max_epochs):
        before = 0
        for x, y in zip(X, Y):
            if not y * linear_kernel(v, [*x, 1]) > 0:
                v = [a + y * c for a, c in zip(v, [*x, 1])]
                before += 1
        if before == 0 or epoch + 1 == max_epochs:
            return v[:-1], v[-1], epoch + 1


def gram_matrix(X, kernel):
    table = [[0] * len(X) for _ in X]
    for i in range(len(X)):
        for j in range(i + 1):
            table[i][j] = table[j][i] = kernel(X[i], X[j])
    return table


def dual_score(alpha, b, Y, similarities):
    return b + linear_kernel([a * y for a, y in zip(alpha, Y)], similarities)


def train_dual(gram, Y, max_epochs):
    alpha, epoch, previous = [0.0] * len(Y), 0, None
    while epoch < max_epochs and alpha != previous:
        previous, epoch = alpha[:], epoch + 1
        for i in range(len(Y)):
            alpha[i] += Y[i] * dual_score(alpha, linear_kernel(alpha, Y), Y, gram[i]) <= 0
    return tuple(alpha), linear_kernel(alpha, Y), epoch


def recover_weights(alpha, X, Y):
    w = [0.0] * len(X[0])
    for i, x in enumerate(X):
        for j, value in enumerate(x):
            w[j] += value * alpha[i] * Y[i]
    return tuple(w)
