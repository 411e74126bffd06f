"""Lesson 62: the perceptron.

Teach one artificial neuron the ${and_gate} gate, then watch it fail to learn the ${xor_gate} gate.

Do the TODOs in order. In each, replace the line that raises
NotImplementedError with your code, then run `make test`. Stuck? `make hint`.
(Without make, README.md has the commands.) You are done when this script
prints expected_output.txt exactly.

You may add helper functions and import from the standard library. Keep the
constants and the functions' names. To look inside a failing call, add
print(..., file=sys.stderr), or add breakpoint() and run `make debug`.

Characters to copy:
${characters}
"""

import sys

N_POINTS = 4
N_FEATURES = 2
ALPHA = 0.1  # the learning rate
MAX_EPOCHS = 100

X_AND = X_XOR = ((0.0, 0.0), (0.0, 1.0), (1.0, 0.0), (1.0, 1.0))
Y_AND = (-1.0, -1.0, -1.0, 1.0)
Y_XOR = (-1.0, 1.0, 1.0, -1.0)

# Names for the type hints below. Your own code needs no hints.
Weights = list[float]
Point = tuple[float, ...]
Points = tuple[Point, ...]
Labels = tuple[float, ...]


def dot(w: Weights, b: float, x: Point) -> float:
    """TODO 1 (easy): return the score of the point x, which is w·x + b.

    Multiply each weight by its feature, add the products, then add the bias b.

    Example: dot([2.0, 3.0], 0.5, (5.0, 7.0)) returns 31.5
    """
    # BEGIN SOLUTION
    return sum(wj * xj for wj, xj in zip(w, x)) + b
    # END SOLUTION


def sign(val: float) -> int:
    """TODO 2 (easy): return +1 if val is zero or more, and -1 otherwise.

    Example: sign(-0.3) returns -1, and sign(0.0) returns 1
    """
    # BEGIN SOLUTION
    return 1 if val >= 0 else -1
    # END SOLUTION


def predict(w: Weights, b: float, x: Point) -> int:
    """TODO 3 (easy): return the class of the point x, which is the sign of its score.

    Example: predict([1.0, 1.0], -1.5, (0.0, 1.0)) returns -1
    """
    # BEGIN SOLUTION
    return sign(dot(w, b, x))
    # END SOLUTION


def train_one_epoch(w: Weights, b: float, X: Points, Y: Labels) -> tuple[Weights, float, int]:
    """TODO 4 (medium): visit each point once, in order, and learn from each mistake.

    X holds the points and Y their labels. A point x with the label y is a
    mistake when its prediction differs from y. On a mistake, before you go on
    to the next point, add ALPHA*y*x[j] to each w[j] and add ALPHA*y to b.
    Never round. Return (w, b, mistakes): the new weights and bias, and how many
    mistakes there were. You may change the list w or make a new one.

    Example: train_one_epoch([0.0, 0.0], 0.0, X_AND, Y_AND) returns ${first_epoch}
    """
    # BEGIN SOLUTION
    mistakes = 0
    for x, y in zip(X, Y):
        if predict(w, b, x) != y:
            w = [wj + ALPHA * y * xj for wj, xj in zip(w, x)]
            b += ALPHA * y
            mistakes += 1
    return w, b, mistakes
    # END SOLUTION


def print_weights(w: Weights, b: float) -> None:
    """TODO 5 (easy): print the weights and the bias, with ${decimals} decimals and no newline.

    Example: print_weights([0.1, -0.25], 0.5) prints ${weights_example}
    """
    # BEGIN SOLUTION
    print(f"w = {{{w[0]:.4f}, {w[1]:.4f}}}, b = {b:.4f}", end="")
    # END SOLUTION


# BEGIN SOLUTION
def print_labelled_weights(label: str, w: Weights, b: float) -> None:
    print(label, end="")
    print_weights(w, b)
    print()


def point_text(x: Point) -> str:
    return f"({x[0]:.0f},{x[1]:.0f})"


def print_header(gate: str, w: Weights, b: float, X: Points, Y: Labels) -> None:
    print(f"=== Perceptron Binary Classifier ({gate} logic) ===")
    print("\nDataset:")
    print("".join(f"  x={point_text(x)} y={y:+.0f}" for x, y in zip(X, Y)))
    print(f"Learning rate α = {ALPHA}, max epochs = {MAX_EPOCHS}")
    print_labelled_weights("Initial: ", w, b)
    print("\n=== Training Rounds ===")


def print_epoch_start(epoch: int, w: Weights, b: float) -> None:
    print(f"--- Epoch {epoch} ---")
    print_labelled_weights("Before: ", w, b)


def print_epoch_end(w: Weights, b: float, X: Points, Y: Labels) -> None:
    print_labelled_weights("After:  ", w, b)
    print("Classification:", end="")
    for x, y in zip(X, Y):
        guess = predict(w, b, x)
        print(f"  {point_text(x)}→{guess:+d}{'✓' if guess == y else '✗'}", end="")
    print()


def print_boundary(w: Weights, b: float) -> None:
    print("\n=== Final Decision Boundary ===")
    print("Equation: w0*x0 + w1*x1 + b = 0")
    print(f"  {w[0]:.4f} * x0 + {w[1]:.4f} * x1 + {b:.4f} = 0")
    if w[1] != 0:
        print(f"  x1 = {-w[0] / w[1]:.4f} * x0 + {-b / w[1]:.4f}")
    elif w[0] != 0:
        print(f"  x0 = {-b / w[0]:.4f}  (vertical line)")


def is_shown(epoch: int) -> bool:
    return epoch <= 5 or epoch % 10 == 0


def print_gap(first: int, last: int, crosses: int) -> None:
    print(f"  ... (epochs {first}–{last}: oscillating, {crosses} mistakes each) ...")


# END SOLUTION
def run_and() -> None:
    """TODO 6 (hard): train on X_AND and Y_AND, and print the ${and_gate} part of expected_output.txt.

    Start with ${and_start}. Number the epochs from 1, and
    call train_one_epoch once in each. For each epoch print the weights before
    it, the weights after it, and what the new weights predict for every point:
    ${tick} where that equals the label, ${cross} where it does not. Stop after the first
    epoch with no mistakes; MAX_EPOCHS is only a safety limit.

    Then print the boundary, the line where the score is zero.
    ${and_boundary}

    Fixed text may be copied from expected_output.txt, but the weights, the
    predictions and the boundary must come from the training. main() prints the
    blank line that separates the two parts. Tip: run_xor prints much the same
    lines, so put them in helper functions.

    Example: if train_one_epoch returns 2, 1 and then 0 mistakes, print three epochs.
    """
    # BEGIN SOLUTION
    w, b = [0.0] * N_FEATURES, 0.0
    print_header("AND", w, b, X_AND, Y_AND)
    for epoch in range(1, MAX_EPOCHS + 1):
        print_epoch_start(epoch, w, b)
        w, b, mistakes = train_one_epoch(w, b, X_AND, Y_AND)
        print_epoch_end(w, b, X_AND, Y_AND)
        if mistakes == 0:
            print("All points correctly classified — converged!")
            print_boundary(w, b)
            print(f"Converged in {epoch} epochs.")
            return
    print_boundary(w, b)
    print(f"Did not converge within {MAX_EPOCHS} epochs.")
    # END SOLUTION


def run_xor() -> None:
    """TODO 7 (hard): train on X_XOR and Y_XOR, and print the ${xor_gate} part, from its title on.

    Start again, with ${xor_start}. Call train_one_epoch once
    in each of the MAX_EPOCHS epochs, and show ${shown}.
    Each gap of hidden epochs gets one summary line.

    The number of mistakes in a summary line counts the ${cross} marks after the gap's last
    epoch: the points that its final weights get wrong. It is not the count that
    train_one_epoch returns, which counts the updates made during the epoch.

    End with the boundary. ${xor_boundary}

    Example: ${gap_example}
    """
    # BEGIN SOLUTION
    w, b = [0.0] * N_FEATURES, 0.0
    print_header("XOR", w, b, X_XOR, Y_XOR)
    last_shown = 0
    for epoch in range(1, MAX_EPOCHS + 1):
        if is_shown(epoch):
            print_epoch_start(epoch, w, b)
        w, b, _ = train_one_epoch(w, b, X_XOR, Y_XOR)
        if is_shown(epoch):
            print_epoch_end(w, b, X_XOR, Y_XOR)
            last_shown = epoch
        elif is_shown(epoch + 1) or epoch == MAX_EPOCHS:
            crosses = sum(predict(w, b, x) != y for x, y in zip(X_XOR, Y_XOR))
            print_gap(last_shown + 1, epoch, crosses)
    print(f"\nWarning: Did not converge within {MAX_EPOCHS} epochs.")
    print("XOR is not linearly separable — a single perceptron cannot learn it.")
    print("This demonstrates the fundamental limitation that led to the first AI winter.")
    print_boundary(w, b)
    print("Did not converge — dataset is not linearly separable.")
    # END SOLUTION


def main() -> None:
    run_and()
    print()
    run_xor()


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
