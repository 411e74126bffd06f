"""A second solution: the statistics module, exact sums, and updates in place."""

import json
import math
import random
import statistics


def z_scaling(X):
    columns = [[x[j] for x in X] for j in range(len(X[0]))]
    return [statistics.fmean(c) for c in columns], [statistics.pstdev(c) or 1.0 for c in columns]


def starting_weights(n, seed):
    draw = random.Random(seed).random
    *w, b = (0 if seed is None else -0.5 + draw() for _ in range(n + 1))
    return w, b


def should_stop(errors, patience):
    best, waited = math.inf, 0
    for count in errors:
        best, waited = (count, 0) if count < best else (best, waited + 1)
    if not errors[-1]:
        return True
    return False if patience is None else waited >= patience


class Perceptron:
    def decision_function(self, x):
        z = self.scaled(x)
        return math.fsum([self.b] + [self.w[j] * z[j] for j in range(len(z))])

    def predict(self, x):
        return self.decision_function(x) >= 0

    def train_epoch(self, X, Y):
        total = 0
        for i, x in enumerate(X):
            error = Y[i] - self.predict(x)
            for j, value in enumerate(self.scaled(x)):
                self.w[j] += value * error * self.rate
            self.b += error * self.rate
            total += abs(error)
        return total

    def fit(self, X, Y):
        self.means, self.spreads, self.errors = [], [], []
        if self.scale:
            self.means, self.spreads = z_scaling(X)
        self.w, self.b = starting_weights(len(X[0]), self.seed)
        while len(self.errors) < self.max_epochs:
            self.errors += [self.train_epoch(X, Y)]
            if should_stop(self.errors, self.patience):
                return self
        return self

    def save(self, file):
        file.write(json.dumps({key: getattr(self, key) for key in ("spreads", "means", "b", "w")}, indent=2))

    def load(self, file):
        vars(self).update(json.loads(file.read()))
        return self
