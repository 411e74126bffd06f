"""Dual: the perceptron as a weighted sum of its own mistakes, and the kernel trick.

Labels are +1 and -1, the rate is 1, and a point is a mistake when y * score <= 0.

Fill in the TODOs, and check them with `make test EX=dual`. The printing is given.
The ideas are explained in docs/more-dual.md.
"""

import sys
from collections.abc import Callable, Sequence

THREE_POINTS = ((3, 3), (4, 3), (1, 1))
THREE_LABELS = (1, 1, -1)
XOR_POINTS = ((0, 0), (0, 1), (1, 0), (1, 1))
XOR_LABELS = (-1, 1, 1, -1)
MAX_EPOCHS = 100

Vector = Sequence[float]
Points = Sequence[Vector]
Kernel = Callable[[Vector, Vector], float]


def linear_kernel(p: Vector, q: Vector) -> float:
    """TODO 1 (easy), first half: return p·q, for any number of features.

    Example: linear_kernel((3, 3), (4, 3)) returns 21
    """
    raise NotImplementedError


def polynomial_kernel(p: Vector, q: Vector, degree: int = 2) -> float:
    """TODO 1, second half: return 1 + p·q, raised to the power `degree`."""
    raise NotImplementedError


def perceptron_loss(w: Vector, b: float, X: Points, Y: Vector) -> float:
    """TODO 2 (easy): return the sum, over the points, of max(0, -y * (w·x + b)).

    Example: perceptron_loss([1, 1], 0, THREE_POINTS, THREE_LABELS) returns 2
    """
    raise NotImplementedError


def train_primal(X: Points, Y: Vector, max_epochs: int) -> tuple[Vector, float, int]:
    """TODO 3 (medium): train the usual way, from zero, and return (w, b, epochs).

    Visit the points in order. Where y * (w·x + b) <= 0, add y * x to w and y to b.
    Stop after the first epoch with no mistake, which counts too, or after max_epochs.

    Example: train_primal([(2,), (-2,)], [1, -1], 10) returns ([2], 1, 2)
    """
    raise NotImplementedError


def gram_matrix(X: Points, kernel: Kernel) -> list[list[float]]:
    """TODO 4 (easy): return the table whose row i, column j is kernel(X[i], X[j]).

    Example: gram_matrix([(1,), (2,)], linear_kernel) returns [[1, 2], [2, 4]]
    """
    raise NotImplementedError


def dual_score(alpha: Vector, b: float, Y: Vector, similarities: Vector) -> float:
    """TODO 5 (easy): return a point's score, b plus the sum of alpha[j] * Y[j] * similarities[j].

    similarities[j] is the kernel of the point with training point j: one row of a Gram matrix.

    Example: dual_score([2, 0, 5], -3, THREE_LABELS, [18, 21, 6]) returns 3
    """
    raise NotImplementedError


def train_dual(gram: Points, Y: Vector, max_epochs: int) -> tuple[Vector, float, int]:
    """TODO 6 (medium): train from the Gram matrix alone, and return (alpha, b, epochs).

    alpha[i] counts the mistakes made on point i. Start from zero and visit the points in order.
    On a mistake at point i, add 1 to alpha[i] and Y[i] to b. Stop as train_primal does.

    Example: train_dual([[4, -4], [-4, 4]], [1, -1], 10) returns ([1, 0], 1, 2)
    """
    raise NotImplementedError


def recover_weights(alpha: Vector, X: Points, Y: Vector) -> Vector:
    """TODO 7 (easy): return w, the sum over the points of alpha[i] * Y[i] * X[i].

    Example: recover_weights([1, 2], [(3, 0), (1, 1)], [1, -1]) returns [1, -2]
    """
    raise NotImplementedError


def text(*numbers: float) -> str:
    return ", ".join(f"{number + 0.0:g}" for number in numbers)


def show_dual(X: Points, Y: Vector, kernel: Kernel) -> tuple[Vector, float]:
    gram = gram_matrix(X, kernel)
    print("Gram rows:", "  ".join(f"({text(*row)})" for row in gram))
    alpha, b, epochs = train_dual(gram, Y, MAX_EPOCHS)
    scores = [dual_score(alpha, b, Y, row) for row in gram]
    print(f"Dual:   α = ({text(*alpha)}), b = {text(b)}, after {text(epochs)} epochs")
    print(f"Scores: {text(*scores)}; {sum(y * s > 0 for y, s in zip(Y, scores))} of {len(Y)} right")
    return alpha, b


def points_labelled(label: int, X: Points, Y: Vector) -> str:
    points = [f"({x[0]:g},{x[1]:g})" for x, y in zip(X, Y) if y == label]
    return f"{' and '.join(points) or 'none'} {'is' if len(points) == 1 else 'are'} {label:+d}"


def main() -> None:
    X, Y = THREE_POINTS, THREE_LABELS
    print(f"=== Three points: {points_labelled(1, X, Y)}, {points_labelled(-1, X, Y)} ===")
    w, b, epochs = train_primal(X, Y, MAX_EPOCHS)
    for done in range(1, int(epochs) + 1):
        loss = perceptron_loss(*train_primal(X, Y, done)[:2], X, Y)
        print(f"Loss after epoch {done}: {text(loss)}")
    print(f"Primal: w = ({text(*w)}), b = {text(b)}, after {text(epochs)} epochs")
    alpha, dual_b = show_dual(X, Y, linear_kernel)
    recovered = recover_weights(alpha, X, Y)
    agree = (list(recovered), dual_b) == (list(w), b)
    print(f"Recovered w = ({text(*recovered)}): dual {'equals' if agree else 'differs from'} primal")

    print("\n=== XOR with the linear kernel ===")
    show_dual(XOR_POINTS, XOR_LABELS, linear_kernel)
    print("\n=== XOR with the kernel (1 + p·q)² ===")
    show_dual(XOR_POINTS, XOR_LABELS, polynomial_kernel)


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
