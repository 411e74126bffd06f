"""A second solution: the bias summed first, and separability by trying directions."""

import fractions


def classify(w, b, x):
    total = b
    for j in reversed(range(len(w))):
        total += w[j] * x[j]
    return -1 if total < 0 else 1


def train(X, Y, rate, max_epochs):
    w, b, history = [0 for _ in X[0]], 0, []
    for _ in range(max_epochs):
        count = 0
        for i in range(len(X)):
            if classify(w, b, X[i]) == Y[i]:
                continue
            for j in range(len(w)):
                w[j] += X[i][j] * Y[i] * rate
            b += Y[i] * rate
            count += 1
        history.append(count)
        if not count:
            break
    return tuple(w), b, history


def fits_in_half_plane(arrows):
    # If any direction works, so does an arrow, or the sum of two arrows' inward normals.
    distinct = set(arrows)
    directions = [(1, 0), *distinct] + [(q[1] - p[1], p[0] - q[0]) for p in distinct for q in distinct]
    return any(all(u * x + v * y > 0 for x, y in distinct) for u, v in directions)


def is_linearly_separable(X, Y):
    arrows = []
    for i, p in enumerate(X):
        arrows += [(q[0] - p[0], q[1] - p[1]) for j, q in enumerate(X) if Y[i] > Y[j]]
    return fits_in_half_plane(arrows)


def update_bound(X, Y, u):
    radius = max(1 + sum(value**2 for value in x) for x in X)
    margin = min(y * (u[-1] + sum(a * c for a, c in zip(u[:-1], x))) for x, y in zip(X, Y))
    return radius / (fractions.Fraction(margin) ** 2 / fractions.Fraction(sum(a**2 for a in u)))
