"""A second solution: floats, and an average that weighs each model by how long it lasted."""

import collections
import operator
import random


def score(model, x):
    return sum(map(operator.mul, model[0], x), model[1])


def criterion(model, X, Y):
    margins = (Y[i] * score(model, X[i]) for i in range(len(X)))
    return -sum(margin for margin in margins if margin <= 0)


def learn(model, x, y):
    if score(model, x) * y <= 0:
        return list(map(operator.add if y > 0 else operator.sub, model[0], x)), model[1] + y
    return model


def train_on_pairs(positives, negatives, steps, seed):
    draw = random.Random(seed).random
    model = [0.0 for _ in negatives[0]], 0.0
    while steps:
        first, second = positives[int(len(positives) * draw())], negatives[int(len(negatives) * draw())]
        model, steps = learn(learn(model, first, 1), second, -1), steps - 1
    return model


def train_plain(X, Y, epochs):
    model = [0.0 for _ in X[0]], 0.0
    for visit in range(epochs * len(X)):
        model = learn(model, X[visit % len(X)], Y[visit % len(X)])
    return model


def train_averaged(X, Y, epochs):
    visits = epochs * len(X)
    model, mean = ([0.0 for _ in X[0]], 0.0), [0.0] * (len(X[0]) + 1)
    for visit in range(visits):
        x, y = X[visit % len(X)], Y[visit % len(X)]
        old, model = model, learn(model, x, y)
        if model[1] != old[1]:
            mean = [m + y * value * (1 - visit / visits) for m, value in zip(mean, (*x, 1))]
    return mean[:-1], mean[-1]


def one_vs_rest(X, digits, classes, train, epochs):
    models = []
    while len(models) < classes:
        models.append(train(X, tuple(2 * (digit == len(models)) - 1 for digit in digits), epochs))
    return models


def classify(models, x):
    return max(range(len(models)), key=lambda k: score(models[k], x))


def confusion_matrix(digits, guesses, classes):
    counts = collections.Counter(zip(digits, guesses))
    return [[counts[row, column] for column in range(classes)] for row in range(classes)]
