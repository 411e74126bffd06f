"""A second solution, as a beginner might write it: index loops, and w changed in place."""

import sys

N_POINTS = 4
N_FEATURES = 2
ALPHA = 0.1
MAX_EPOCHS = 100
X_AND = X_XOR = ((0.0, 0.0), (0.0, 1.0), (1.0, 0.0), (1.0, 1.0))
Y_AND = (-1.0, -1.0, -1.0, 1.0)
Y_XOR = (-1.0, 1.0, 1.0, -1.0)


def dot(w, b, x):
    score = b
    for j in range(N_FEATURES):
        score += w[j] * x[j]
    return score


def sign(val):
    if val < 0:
        return -1.0
    return 1.0


def predict(w, b, x):
    score = dot(w, b, x)
    return sign(score)


def train_one_epoch(w, b, X, Y):
    wrong = 0
    for i in range(N_POINTS):
        if predict(w, b, X[i]) != Y[i]:
            for j in range(N_FEATURES):
                w[j] += ALPHA * Y[i] * X[i][j]
            b += ALPHA * Y[i]
            wrong += 1
    return w, b, wrong


def print_weights(w, b):
    print("w = {" + f"{w[0]:.4f}, {w[1]:.4f}" + "}, b = " + f"{b:.4f}", end="")


def start(gate, Y):
    print(f"=== Perceptron Binary Classifier ({gate} logic) ===")
    print()
    print("Dataset:")
    for i in range(N_POINTS):
        print(f"  x=({int(X_AND[i][0])},{int(X_AND[i][1])}) y={int(Y[i]):+d}", end="")
    print(f"\nLearning rate α = {ALPHA}, max epochs = {MAX_EPOCHS}")
    print("Initial: w = {0.0000, 0.0000}, b = 0.0000\n")
    print("=== Training Rounds ===")


def block(number, old_w, old_b, w, b, Y):
    print("--- Epoch", number, "---")
    print("Before: ", end="")
    print_weights(old_w, old_b)
    print("\nAfter:  ", end="")
    print_weights(w, b)
    line = "\nClassification:"
    for i in range(N_POINTS):
        guess = predict(w, b, X_AND[i])
        mark = "✓" if guess == Y[i] else "✗"
        line += f"  ({i // 2},{i % 2})→{guess:+.0f}{mark}"
    print(line)


def equation(w, b):
    print("\n=== Final Decision Boundary ===")
    print("Equation: w0*x0 + w1*x1 + b = 0")
    print(f"  {w[0]:.4f} * x0 + {w[1]:.4f} * x1 + {b:.4f} = 0")


def run_and():
    start("AND", Y_AND)
    w, b = [0.0, 0.0], 0.0
    epoch = 0
    while epoch < MAX_EPOCHS:
        epoch += 1
        saved_w, saved_b = w[:], b
        w, b, wrong = train_one_epoch(w, b, X_AND, Y_AND)
        block(epoch, saved_w, saved_b, w, b, Y_AND)
        if wrong == 0:
            print("All points correctly classified — converged!")
            break
    equation(w, b)
    print(f"  x1 = {-w[0] / w[1]:.4f} * x0 + {-b / w[1]:.4f}")
    print("Converged in", epoch, "epochs.")


def run_xor():
    start("XOR", Y_XOR)
    weights, bias = [0.0, 0.0], 0.0
    shown = 0
    for n in range(1, MAX_EPOCHS + 1):
        old_w, old_b = list(weights), bias
        weights, bias, _updates = train_one_epoch(weights, bias, X_XOR, Y_XOR)
        if n < 6 or n % 10 == 0:
            if n - shown > 1:
                print(f"  ... (epochs {shown + 1}–{n - 1}: oscillating, 2 mistakes each) ...")
            block(n, old_w, old_b, weights, bias, Y_XOR)
            shown = n
    print(f"\nWarning: Did not converge within {MAX_EPOCHS} epochs.")
    print("XOR is not linearly separable — a single perceptron cannot learn it.")
    print("This demonstrates the fundamental limitation that led to the first AI winter.")
    equation(weights, bias)
    print(f"  x0 = {-bias / weights[0]:.4f}  (vertical line)")
    print("Did not converge — dataset is not linearly separable.")


def main():
    run_and()
    print()
    run_xor()


if __name__ == "__main__":
    sys.stdout.reconfigure(encoding="utf-8", newline="\n")
    main()
