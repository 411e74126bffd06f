"""The follow-on on activations, layers and gradient descent."""

from lesson62.checker.spec import Case, Exercise, Todo
from lesson62.specs import LonePoint

LAYER = "[([2, -3, 1], 0.5), ([0.25, 1, -1], -2)]"
X = "[(1, 0, 2), (0, 3, 1), (2, 2, 0), (1, 1, 1)]"
LONE = LonePoint("train_perceptron([{x}], [{y}], {epochs})", labels=(-1,))
RIGHT_AT_ZERO = Case(f"train_perceptron([{LONE.x}], [1], 1)")

STRAIGHT = Todo(
    "straight_activations",
    [
        *(
            f"{name}({z})"
            for name in ("hardlim", "relu", "leaky_relu")
            for z in (7.5, 0.25, 0.0, -0.25, -30.0)
        ),
        "leaky_relu(-2.0)",
        "leaky_relu(-2.0, 0.3)",
        "leaky_relu(2.0, 0.3)",
    ],
    (
        "Each is two straight pieces that meet at zero: a step, a ramp, and a ramp with a "
        "slight slope on the left.",
        "One comparison with zero in each. hardlim gives 0 and 1, not -1 and 1.",
        "return ___ if z >= 0 else ___\n\nreturn max(___, ___)\n\nreturn z if ___ else ___",
    ),
    functions=("hardlim", "relu", "leaky_relu"),
)
SMOOTH = Todo(
    "smooth_activations",
    [
        *(
            f"{name}({z})"
            for name in ("sigmoid", "tanh")
            for z in (1.5, 0.3, 0.0, -0.3, -4.0, 1000.0, -1000.0)
        ),
        "softmax([0.5, -1.0, 2.0, 0.5])",
        "softmax([1000.0, 1000.0])",
        "softmax([1000.0, 1001.0])",
        "softmax([-1000.0, -1002.0])",
        "softmax([-800.0, 0.0, 800.0])",
    ],
    (
        "math.exp overflows for large positive numbers, but only shrinks to 0.0 for negative ones.",
        "Arrange each formula so that math.exp never gets a positive number: two cases for sigmoid,\n"
        "and a shift by the largest score for softmax.",
        "if z >= 0:\n    return 1 / (1 + math.exp(___))\nreturn ___ / (1 + ___)\n\n"
        "powers = [math.exp(___ - ___) for s in scores]\nreturn [___ / ___ for p in powers]",
    ),
    functions=("sigmoid", "tanh", "softmax"),
)
FORWARD = Todo(
    "forward",
    [
        f"forward({LAYER}, (1, 4, 0.5), float)",
        f"forward({LAYER}, (3, -1, 2), abs)",
        "forward([([2], 1)] * 3, (5,), float)",
        "forward([([1, -2, 3, 0.5], -1)], (2, 1, 1, 6), float)",
        "forward([OR, AND], (0, 1), hardlim)",
    ],
    (
        "A layer is several perceptrons that look at the same input, each with its own weights and bias.",
        "Loop over the neurons. Compute each score, pass it through the activation that "
        "you were given, and collect them.",
        "return [activation(sum(___) + ___) for w, b in layer]",
    ),
    needs=("straight_activations",),
)
XOR = Todo(
    "xor_network",
    [
        f"xor_network({x})"
        for x in ((1, 1), (0, 0), (0, 1), (0.3, 0.4), (0.2, 0.1), (3, -1), (-1, 2.25), (0.75, 0.75))
    ],
    (
        "XOR means at least one (OR), and not both (NAND).",
        "Call forward twice, with hardlim. The second layer has one neuron, so take the "
        "one item of its list.",
        "hidden = forward([___, ___], x, hardlim)\nreturn hidden, forward([___], ___, hardlim)[0]",
    ),
    needs=("straight_activations", "forward"),
    parts=("hidden", "output"),
)
PRODUCT = Todo(
    "with_product",
    ["with_product((2, 5))", "with_product((-0.5, 3))"],
    (
        "The product is 1 only at (1, 1). It lifts that corner out of the plane, and then "
        "a flat cut is enough.",
        "Return a list of three numbers.",
        "return [x[0], ___, ___]",
    ),
)
PERCEPTRON = Todo(
    "train_perceptron",
    [
        "train_perceptron([(1,), (-1,)], [1, -1], 10)",
        *LONE.cases,
        RIGHT_AT_ZERO,
        f"train_perceptron({X}, [1, -1, -1, 1], 50)",
        f"train_perceptron({X}, [1, -1, -1, 1], 1)",
        "train_perceptron([(1,), (2,), (3,)], [1, -1, 1], 7)",
        "train_perceptron([(2,), (2,)], [1, -1], 120)",
        Case(
            "train_perceptron([(1, 2)], [1], 5)", note="A score of zero predicts +1, so this is no mistake."
        ),
    ],
    (
        "The core lesson's training at rate 1, in a loop over the epochs.",
        "Make one zero weight for each feature of X[0]. hardlim gives 0 or 1, but the labels are -1 and +1.",
        "for epoch in range(1, ___):\n    (one epoch, counting the mistakes)\n    if ___:\n        break\n"
        "return ___, ___, ___",
    ),
    needs=("straight_activations", "forward"),
    parts=("w", "b", "epochs"),
)
NEURON = Todo(
    "train_neuron",
    [
        "train_neuron([(2.0,)], [1], 1.0, 1)",
        f"train_neuron({X}, [1, 0, 1, 1], 0.5, 1)",
        f"train_neuron({X}, [1, 0, 1, 1], 0.3, 5)",
        "train_neuron([(1, -2), (0.5, 3), (-1, 1)], [0, 1, 0], 2.0, 2)",
        "train_neuron([(1, 0, 2, -1, 3), (0, 2, 1, 1, -2)], [1, 0], 0.25, 3)",
    ],
    (
        "A sigmoid neuron is never quite right, so every point pulls on the weights, as hard as it is wrong.",
        "In each step, list all the errors before you change anything. Then move each weight, and the bias.",
        "for _ in range(steps):\n    errors = [___ - y for x, y in zip(X, Y)]\n    for j in range(len(w)):\n"
        "        w[j] -= rate * sum(___) / ___\n    b -= rate * ___ / ___",
    ),
    needs=("smooth_activations", "forward"),
    parts=("w", "b"),
)

EXERCISE = Exercise(
    "layers",
    [STRAIGHT, SMOOTH, FORWARD, XOR, PRODUCT, PERCEPTRON, NEURON],
    constants=("POINTS", "OR", "NAND", "AND"),
    seconds=2,
    title="Lesson 62: layers",
)
