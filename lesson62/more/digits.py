"""Digits: ten perceptrons learn to read handwriting.

An image is 64 whole numbers from 0 to 16. Labels are +1 and -1, and the rate is 1.
A model is a pair (w, b).

Fill in the TODOs, and check them with `make test EX=digits`. The printing is given.
The ideas are explained in docs/more-digits.md.
"""

import csv
import random
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

DATA = Path(__file__).resolve().parents[2] / "lesson62/more/data/digits.csv"
N_TRAINING = 1297  # the other 500 images are for testing
EPOCHS = 10

Vector = Sequence[float]
Images = Sequence[Vector]
Model = tuple[Vector, float]
Trainer = Callable[[Images, Sequence[int], int], Model]


def score(model: Model, x: Vector) -> float:
    """TODO 1 (easy), first half: return w·x + b, for any number of features."""
    raise NotImplementedError


def criterion(model: Model, X: Images, Y: Sequence[int]) -> float:
    """TODO 1, second half: return the perceptron criterion, the sum of -y * score over the mistakes.

    An image is a mistake when y * score <= 0, so the sum is never negative.

    Example: criterion(([1], 0), [(2,), (3,)], [1, -1]) returns 3
    """
    raise NotImplementedError


def learn(model: Model, x: Vector, y: int) -> Model:
    """TODO 2 (easy): return the model after it has seen one image.

    If y * score <= 0, that is a new list w + y * x, and b + y. Otherwise it is unchanged.
    Do not change the list that you were given.

    Example: learn(([0, 0], 0), (3, 4), -1) returns ([-3, -4], -1)
    """
    raise NotImplementedError


def train_on_pairs(positives: Images, negatives: Images, steps: int, seed: int) -> Model:
    """TODO 3 (medium): start from zero, and in each step learn from two images drawn at random.

    Make one generator, random.Random(seed). From n images, draw the one at index
    int(generator.random() * n). In each step draw a positive image and learn it with
    the label +1, then draw a negative image and learn it with the label -1.

    Example: train_on_pairs([(1, 0)], [(0, 1)], 1, 62) returns ([1, -1], 0)
    """
    raise NotImplementedError


def train_plain(X: Images, Y: Sequence[int], epochs: int) -> Model:
    """TODO 4 (easy): start from zero, learn every image in order `epochs` times, and return the model.

    Example: train_plain([(1, 0), (0, 1)], [1, -1], 1) returns ([1, -1], 0)
    """
    raise NotImplementedError


def train_averaged(X: Images, Y: Sequence[int], epochs: int) -> Model:
    """TODO 5 (hard): train as train_plain does, but return the mean of all the models on the way.

    There is one model after each visit to an image, whether or not it changed:
    epochs * len(X) in all. Never stop early.

    Example: train_averaged([(1, 0), (0, 1)], [1, -1], 1) returns ([1.0, -0.5], 0.5)
    """
    raise NotImplementedError


def one_vs_rest(X: Images, digits: Sequence[int], classes: int, train: Trainer, epochs: int) -> list[Model]:
    """TODO 6 (medium), first half: return one model for each class from 0 to classes - 1.

    Model k is train(X, Y, epochs), where Y is +1 for the images of the digit k and -1 for the rest.
    """
    raise NotImplementedError


def classify(models: Sequence[Model], x: Vector) -> int:
    """TODO 6, second half: return the class whose model scores x highest; in a tie, the lowest class.

    Example: classify([([1], 0), ([2], 0), ([2], 0)], (5,)) returns 1
    """
    raise NotImplementedError


def confusion_matrix(digits: Sequence[int], guesses: Sequence[int], classes: int) -> list[list[int]]:
    """TODO 7 (easy): return the table whose row d, column g counts the images of d that were read as g.

    Example: confusion_matrix([0, 0, 1], [0, 1, 1], 2) returns [[1, 1], [0, 1]]
    """
    raise NotImplementedError


def read_digits(testing: bool) -> tuple[Images, list[int]]:
    with open(DATA, encoding="utf-8", newline="") as file:
        rows = [row for row in csv.reader(file) if row]
    rows = rows[N_TRAINING:] if testing else rows[:N_TRAINING]
    return [list(map(int, row[:-1])) for row in rows], [int(row[-1]) for row in rows]


def show_three_against_seven(X: Images, digits: list[int], test_X: Images, test_digits: list[int]) -> None:
    print("=== 3 against 7, from random pairs ===")
    threes, sevens = ([x for x, digit in zip(X, digits) if digit == wanted] for wanted in (3, 7))
    labels = [1] * len(threes) + [-1] * len(sevens)
    tests = [(x, 1 if digit == 3 else -1) for x, digit in zip(test_X, test_digits) if digit in (3, 7)]
    for steps in (1, 10, 100, 1000):
        model = train_on_pairs(threes, sevens, steps, 62)
        loss = criterion(model, threes + sevens, labels) + 0.0
        right = sum(y * score(model, x) > 0 for x, y in tests)
        print(f"After step {steps:<5} criterion {loss:<7.0f} {right} of {len(tests)} test images right")


def main() -> None:
    X, digits = read_digits(testing=False)
    test_X, test_digits = read_digits(testing=True)
    show_three_against_seven(X, digits, test_X, test_digits)

    print(f"\n=== Ten classes, one against the rest, after {EPOCHS} epochs ===")
    for name, train in (("Plain", train_plain), ("Averaged", train_averaged)):
        models = one_vs_rest(X, digits, 10, train, EPOCHS)
        guesses = [classify(models, x) for x in test_X]
        right = sum(guess == digit for guess, digit in zip(guesses, test_digits))
        print(f"{name + ':':<10}accuracy {right / len(test_X):.3f} on {len(test_X)} test images")

    print("\n=== The averaged models' confusion matrix: a row for each true digit ===")
    print("read as" + "".join(f"{guess:4}" for guess in range(10)))
    for digit, row in enumerate(confusion_matrix(test_digits, guesses, 10)):
        print(f"{digit:7}" + "".join(f"{count:4.0f}" for count in row))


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
