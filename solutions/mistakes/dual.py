"""Known wrong versions for the dual exercise. See perceptron.py in this folder."""

from collections.abc import Callable
from typing import Any

from solutions.more.dual import (
    dual_score,
    gram_matrix,
    linear_kernel,
    perceptron_loss,
    recover_weights,
    train_dual,
    train_primal,
)


def one_epoch_short(train: Callable[..., Any]) -> Callable[..., Any]:
    def wrong(data: Any, Y: Any, max_epochs: int) -> Any:
        weights, b, epochs = train(data, Y, max_epochs)
        return weights, b, epochs - (epochs < max_epochs)

    return wrong


UNCOUNTED = "The last, clean epoch is not counted. It counts too."

MISTAKES: dict[str, list[tuple[Callable[..., Any], str]]] = {
    "polynomial_kernel": [
        (
            lambda p, q, degree=2: linear_kernel(p, q) ** degree,
            "The 1 is left out. Add it before you raise to the power.",
        ),
        (
            lambda p, q, degree=2: 1 + linear_kernel(p, q) ** degree,
            "The 1 is added after the power. Put parentheses around 1 + p·q.",
        ),
        (
            lambda p, q, degree=2: (1 + linear_kernel(p, q)) ** 2,
            "The power is always 2. Use the argument degree.",
        ),
    ],
    "perceptron_loss": [
        (lambda w, b, X, Y: perceptron_loss(w, b, X, Y) / len(X), "This is the mean. Return the sum."),
        (lambda w, b, X, Y: perceptron_loss(w, 0, X, Y), "The bias is left out of the score. Add b to w·x."),
        (
            lambda w, b, X, Y: max(0, sum(-y * (linear_kernel(w, x) + b) for x, y in zip(X, Y))),
            "max(0, ...) is taken of the whole sum. Take it for each point, then add.",
        ),
        (
            lambda w, b, X, Y: perceptron_loss(w, b, X, [-y for y in Y]),
            "The minus sign is missing, so the right answers are charged. Use -y * score.",
        ),
        (
            lambda w, b, X, Y: sum(-y * (linear_kernel(w, x) + b) for x, y in zip(X, Y)),
            "Right answers lower the loss. Each point costs max(0, -y * score), never less than 0.",
        ),
    ],
    "train_primal": [
        (one_epoch_short(train_primal), UNCOUNTED),
    ],
    "gram_matrix": [
        (
            lambda X, kernel: gram_matrix(X, linear_kernel),
            "It always uses the dot product. Call the kernel that it is given.",
        ),
        (
            lambda X, kernel: gram_matrix(X, kernel)[-1:] * len(X),
            "All the rows are the same list, as with [[0] * n] * n. Make a new list for each row.",
        ),
    ],
    "dual_score": [
        (
            lambda alpha, b, Y, similarities: linear_kernel(alpha, similarities) + b,
            "The labels are left out. Multiply each term by Y[j].",
        ),
        (lambda alpha, b, Y, row: dual_score(alpha, 0, Y, row), "The bias is left out. Add b to the sum."),
        (
            lambda alpha, b, Y, row: dual_score(alpha, b * len(Y), Y, row),
            "The bias is added once for each point, as inside the loop. Add it once.",
        ),
    ],
    "train_dual": [
        (one_epoch_short(train_dual), UNCOUNTED),
    ],
    "recover_weights": [
        (
            lambda alpha, X, Y: recover_weights(alpha, X, [1] * len(Y)),
            "The labels are left out. A point labelled -1 is subtracted.",
        ),
    ],
}
