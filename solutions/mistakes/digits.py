"""Known wrong versions for the digits exercise. See perceptron.py in this folder."""

import random
from collections.abc import Callable
from typing import Any

from solutions.more.digits import (
    classify,
    confusion_matrix,
    criterion,
    learn,
    score,
    train_averaged,
    train_plain,
)


def averaging(is_counted: Callable[..., bool]) -> Callable[..., Any]:
    def train(X: Any, Y: Any, epochs: int) -> Any:
        model: Any = ([0] * len(X[0]), 0)
        counted = []
        for visit, (x, y) in enumerate(list(zip(X, Y)) * epochs, 1):
            old, model = model, learn(model, x, y)
            if is_counted(changed=model != old, ends_epoch=visit % len(X) == 0):
                counted.append([*model[0], model[1]])
        *w, b = (sum(column) / len(counted) for column in zip(*counted))
        return w, b

    return train


def drawing(draw: Callable[..., Any]) -> Callable[..., Any]:
    def train(positives: Any, negatives: Any, steps: int, seed: int) -> Any:
        generator = random.Random(seed)
        model: Any = ([0] * len(positives[0]), 0)
        for images, y in [(positives, 1), (negatives, -1)] * steps:
            model = learn(model, draw(generator, seed, images), y)
        return model

    return train


def divided_by_epochs(X: Any, Y: Any, epochs: int) -> Any:
    w, b = train_averaged(X, Y, epochs)
    return [wj * len(X) for wj in w], b * len(X)


MISTAKES: dict[str, list[tuple[Callable[..., Any], str]]] = {
    "criterion": [
        (
            lambda model, X, Y: -criterion(model, X, Y),
            "The sum has the wrong sign. Add -y * score, which is never negative for a mistake.",
        ),
        (
            lambda model, X, Y: sum(y * score(model, x) <= 0 for x, y in zip(X, Y)),
            "It counts the mistakes. Add up their sizes, -y * score.",
        ),
    ],
    "learn": [
        (
            lambda model, x, y: learn(model, x, y) if score(model, x) else model,
            "A score of zero is not taken as a mistake, so a zero model never learns. Test y * score <= 0.",
        ),
    ],
    "train_on_pairs": [
        (
            drawing(lambda generator, seed, images: generator.choice(images)),
            (
                "It draws with choice or randrange, which use the generator differently. "
                "Use int(generator.random() * n)."
            ),
        ),
        (
            drawing(lambda generator, seed, images: images[int(random.Random(seed).random() * len(images))]),
            (
                "A new generator is made for each draw, so the same images come every time. "
                "Make one, before the loop."
            ),
        ),
    ],
    "train_plain": [
        (
            lambda X, Y, epochs: ([0] * len(X[0]), 0),
            "The model stays at zero, as when the new model that learn returns is not kept.",
        ),
        (
            lambda X, Y, epochs: train_plain(X, Y, 1),
            "The result is that of one epoch only.",
        ),
    ],
    "train_averaged": [
        (
            averaging(lambda changed, ends_epoch: changed),
            "Only the models just after a mistake are averaged. Count the model after "
            "every image, changed or not.",
        ),
        (
            averaging(lambda changed, ends_epoch: ends_epoch),
            "Only the models at the end of each epoch are averaged. Count the model after every image.",
        ),
        (divided_by_epochs, "The totals are divided by the epochs alone. There are epochs * len(X) models."),
    ],
    "one_vs_rest": [
        (
            lambda X, digits, classes, train, epochs: [
                train(X, [int(d == k) for d in digits], epochs) for k in range(classes)
            ],
            "The other digits get the label 0, which teaches nothing. Label them -1.",
        ),
    ],
    "classify": [
        (
            lambda models, x: classify(models, x) if max(score(model, x) for model in models) > 0 else 0,
            "It fails when every score is negative, as when the best score starts at 0.",
        ),
        (
            lambda models, x: len(models) - 1 - classify(models[::-1], x),
            "A tie goes to the highest class. Give it to the lowest.",
        ),
        (
            lambda models, x: max(score(model, x) for model in models),
            "It returns the best score. Return the class, the index of that model.",
        ),
    ],
    "confusion_matrix": [
        (
            lambda digits, guesses, classes: confusion_matrix(guesses, digits, classes),
            "Rows and columns are swapped. The row is the true digit.",
        ),
        (
            lambda digits, guesses, classes: [[guesses.count(g) for g in range(classes)]] * classes,
            "All the rows are the same list, as with [[0] * n] * n. Make a new list for each row.",
        ),
    ],
}
