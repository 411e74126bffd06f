"""Known wrong versions of the core lesson's functions, each with its explanation.

`make golden` records how each behaves. A student is told an explanation only if their function
behaves the same on every case, so it must be true of any code that does.
"""

import contextlib
import io
import math
import re
from collections.abc import Callable, Sequence
from typing import Any

from solutions.perceptron import ALPHA, dot, predict, print_weights, sign, train_one_epoch

Function = Callable[..., Any]


def judging_with(choose: Function) -> Function:
    """Return a trainer that picks, from the first and the current (w, b), which to predict with."""

    def train(w: list[float], b: float, X: Any, Y: Any) -> Any:
        start, mistakes = (w, b), 0
        for x, y in zip(X, Y):
            judging_w, judging_b = choose(start, (w, b))
            if predict(judging_w, judging_b, x) != y:
                w, b, mistakes = [wj + ALPHA * y * xj for wj, xj in zip(w, x)], b + ALPHA * y, mistakes + 1
        return w, b, mistakes

    return train


def recounting(with_new_weights: bool) -> Function:
    def train(w: list[float], b: float, X: Any, Y: Any) -> Any:
        new_w, new_b, _ = train_one_epoch(list(w), b, X, Y)
        return new_w, new_b, crosses(new_w, new_b, X, Y) if with_new_weights else crosses(w, b, X, Y)

    return train


def printer(number: Any = None, text: Function = str) -> Function:
    """Return a print_weights that writes each number, or the whole text, in another way."""

    def wrong(w: list[float], b: float) -> None:
        with contextlib.redirect_stdout(io.StringIO()) as right:
            print_weights(w, b)
        values = iter([*w, b])

        def rewritten(match: re.Match[str]) -> str:
            return str(number(next(values), len(match[1]))) if number else match[0]

        print(text(re.sub(r"-?\d+\.(\d+)", rewritten, right.getvalue(), count=3)), end="")

    return wrong


def crosses(w: list[float], b: float, X: Any, Y: Any) -> int:
    return sum(predict(w, b, x) != y for x, y in zip(X, Y))


def products(w: Sequence[float], x: Sequence[float]) -> float:
    return w[0] * x[0] + w[1] * x[1]


MISTAKES: dict[str, list[tuple[Function, str]]] = {
    "dot": [
        (lambda w, b, x: products(w, x), "The bias is left out. Add b to the sum of the products."),
        (lambda w, b, x: products(w, x) - b, "The bias is subtracted, so it has the wrong sign. Add b."),
        (
            lambda w, b, x: products(w, x) + 2 * b,
            "The bias is added twice, as happens inside the loop, once for each feature. Add b only once.",
        ),
        (lambda w, b, x: products(w, x) * b, "The sum is multiplied by the bias. Add b instead."),
        (lambda w, b, x: products(w, x) + b + 1, "The result is always 1 too large."),
        (
            lambda w, b, x: w[0] * x[0] + b,
            "Only the first feature counts; w[1] * x[1] is missing.",
        ),
        (
            lambda w, b, x: w[0] * x[0],
            "Only the first product is returned, with no second feature and no bias.",
        ),
        (
            lambda w, b, x: w[1] * x[1] + b,
            "Only the last feature counts; w[0] * x[0] is lost.",
        ),
        (
            lambda w, b, x: w[1] * x[1],
            "Only the last product is left: the first product and the bias are both lost.",
        ),
        (
            lambda w, b, x: sum(w) + sum(x) + b,
            "Weights and features are added. Multiply each weight by its feature.",
        ),
        (
            lambda w, b, x: sum(w) * sum(x) + b,
            "Every weight is multiplied by every feature, as by nested loops or a product of sums. Pair "
            "w[j] with x[j] only.",
        ),
        (
            lambda w, b, x: products(w, x[::-1]) + b,
            "The indexes are swapped: each weight meets the other feature. Pair w[0] with "
            "x[0], and w[1] with x[1].",
        ),
        (
            lambda w, b, x: sum(w) * x[0] + b,
            "Both weights are multiplied by x[0], the same feature. The second needs the index 1: x[1].",
        ),
        (
            lambda w, b, x: sum(w) * x[1] + b,
            "Both weights are multiplied by x[1], the same feature. The first needs the index 0: x[0].",
        ),
        (
            lambda w, b, x: w[0] * sum(x) + b,
            "Both features are multiplied by w[0], the same weight. The second needs the index 1: w[1].",
        ),
        (
            lambda w, b, x: 2 * w[0] * x[0] + b,
            "The first product is used twice. The second needs the index 1.",
        ),
        (
            lambda w, b, x: w[0] * x[0] * w[1] * x[1] + b,
            "The two products are multiplied together. Add them.",
        ),
        (
            lambda w, b, x: w[0] * x[0] - w[1] * x[1] + b,
            "The second product is subtracted. Add the products.",
        ),
        (
            lambda w, b, x: products(w, [xj + b for xj in x]),
            "The bias is added to each feature before multiplying. Check the parentheses: "
            "add b once, at the end.",
        ),
        (
            lambda w, b, x: b,
            "Only the bias is returned: the products never reach the result.",
        ),
        (
            lambda w, b, x: products(w, [bool(xj) for xj in x]) + b,
            "The features are treated as 0 or 1, which works only for the lesson's four points. Multiply "
            "each weight by its feature.",
        ),
        (
            lambda w, b, x: products(w, [xj == 1 for xj in x]) + b,
            "A weight counts only where its feature is 1, which works only for the lesson's four points. "
            "Multiply each weight by its feature.",
        ),
        (
            lambda w, b, x: products(w, [int(xj) for xj in x]) + b,
            "The features are truncated to integers, as by int(). Use them as they are.",
        ),
        (
            lambda w, b, x: products(w, x) + ALPHA * b,
            "The bias is multiplied by ALPHA. The learning rate has no part in the score.",
        ),
        (lambda w, b, x: products(w, x) / 2 + b, "The products are averaged. Add them up, without dividing."),
        (
            lambda w, b, x: abs(products(w, x) + b),
            "The score's sign is lost, as by abs(). A score can be negative.",
        ),
        (
            lambda w, b, x: int(products(w, x) + b),
            "The score is truncated to an integer, as by int(). Return the float as it is.",
        ),
        (lambda w, b, x: round(products(w, x) + b), "The score is rounded to a whole number. Do not round."),
        (
            lambda w, b, x: 1 if products(w, x) + b >= 0 else -1,
            "It returns the sign of the score. dot returns the raw score; predict applies sign.",
        ),
    ],
    "sign": [
        (
            lambda v: 1 if v > 0 else -1,
            "Zero gets -1, but it belongs to the positive class: sign(0) is +1.",
        ),
        (
            lambda v: (v > 0) - (v < 0),
            "Zero gets 0, as in mathematics. A perceptron has only two classes, and sign(0) is +1.",
        ),
        (
            lambda v: 1 if v > 0 else -1 if v < 0 else None,
            "No branch handles zero, so it returns None. Zero belongs to the positive class: sign(0) is +1.",
        ),
        (
            lambda v: 1 if v >= 0 else 0,
            "Negative values get 0 or False, as from a step function or a bare comparison (a boolean). The "
            "classes are +1 and -1.",
        ),
        (
            lambda v: 1 if v > 0 else 0,
            "It gives 0 or 1 (or False and True). The classes are +1 and -1: negative "
            "values get -1, and zero gets +1.",
        ),
        (
            lambda v: 1 if v >= 0 else None,
            "Negative values get None: no return with a value is reached for them. Return -1.",
        ),
        (
            lambda v: -1 if v >= 0 else 1,
            "The two classes are swapped. Return +1 for zero and above, and -1 for negative values.",
        ),
        (
            lambda v: 1 if v <= 0 else -1,
            "The comparison is reversed, so the classes are swapped. Return +1 for zero and above.",
        ),
        (
            lambda v: math.copysign(1, v),
            "Negative zero, -0.0, gets -1, as with copysign. It equals zero, so it must get +1.",
        ),
        (
            lambda v: 1 if v >= 1 else -1,
            "The threshold is 1, so values between 0 and 1 get -1. Compare with 0.",
        ),
        (
            lambda v: 1 if v >= 0.5 else -1,
            "The threshold is above zero, like the 0.5 used for probabilities. Compare with 0.",
        ),
        (
            lambda v: 1 if v > -1 else -1,
            "Values between -1 and 0 get +1, as when int() truncates val or the threshold is -1. Compare "
            "val itself with 0.",
        ),
        (
            lambda v: 1 if round(v) >= 0 else -1,
            "Small negative values get +1, as when val is rounded first. Compare val itself with 0.",
        ),
        (
            lambda v: 1 if v >= -1e-9 else -1,
            "A tiny negative value gets +1, as with a tolerance (epsilon) or rounding. "
            "Compare val with exactly 0.",
        ),
        (
            lambda v: 1,
            "It always returns +1. Negative values must get -1.",
        ),
        (
            lambda v: -1,
            "It always returns -1. Zero and positive values must get +1.",
        ),
        (lambda v: v, "It returns val itself. Return only its class: +1 or -1."),
    ],
    "predict": [
        (
            lambda w, b, x: dot(w, b, x),
            "It returns the raw score. Pass the score through sign, to get +1 or -1.",
        ),
        (lambda w, b, x: sign(products(w, x)), "The bias is left out of the score."),
        (lambda w, b, x: sign(dot(w, b, x) + b), "The bias is added twice: dot already includes b."),
        (lambda w, b, x: sign(dot(w, -b, x)), "The bias is subtracted from the score, which must add it."),
        (
            lambda w, b, x: sign(dot(w, b, x)) + b,
            "The bias is added again, outside sign. dot already includes b.",
        ),
        (
            lambda w, b, x: sign(products(w, x)) + b,
            "The bias is added after sign. It belongs inside, in the score.",
        ),
        (
            lambda w, b, x: -sign(dot(w, b, x)),
            "The classes are swapped: the result is negated. Return the sign of the score as it is.",
        ),
        (
            lambda w, b, x: 1 if dot(w, b, x) > 0 else -1,
            "A score of exactly zero gets -1, but it must get +1. Call your sign, in "
            "place of a new comparison.",
        ),
        (
            lambda w, b, x: int(dot(w, b, x) >= 0),
            "It gives 0 or 1 (or a boolean, False or True). The classes are +1 and -1: "
            "return what sign returns.",
        ),
        (
            lambda w, b, x: int(dot(w, b, x) > 0),
            "It gives 0 or 1 (or a boolean), and zero counts as negative. The classes are +1 and -1: return "
            "what sign returns.",
        ),
        (
            lambda w, b, x: 1,
            "It always returns +1. A negative score must give -1.",
        ),
        (
            lambda w, b, x: 1 if x[0] and x[1] else -1,
            "The answer is hard-coded for AND, and ignores w and b. It must come from the score.",
        ),
    ],
    # The test, the two steps and the count are judged by parts. These are the faults that need a whole epoch.
    "train_one_epoch": [
        (
            judging_with(lambda start, now: start),
            "Every point is judged with the old weights from the start of the epoch (a batch update). "
            "Update at once, and predict the next point with the new w and b.",
        ),
        (
            judging_with(lambda start, now: (start[0], now[1])),
            "Points are judged with the old w from the start of the epoch, while a copy is updated. Predict "
            "with the updated weights.",
        ),
        (
            judging_with(lambda start, now: (now[0], start[1])),
            "Points are judged with the old bias from the start of the epoch. Predict with the updated b.",
        ),
        (
            judging_with(lambda start, now: (now[0], 0.0)),
            "The bias is left out when a point is judged. Pass b to predict.",
        ),
        (
            lambda w, b, X, Y: train_one_epoch(w, b, X[::-1], Y[::-1]),
            "The points are visited in reverse order. Go from the first to the last.",
        ),
        (
            recounting(with_new_weights=True),
            "Mistakes are counted after the epoch, with the final weights. Count them "
            "during the epoch: one for each update.",
        ),
        (
            recounting(with_new_weights=False),
            "Mistakes are counted before the epoch, with the old weights. Count them "
            "during the epoch: one for each update.",
        ),
    ],
    "print_weights": [
        (
            lambda w, b: print_weights(w[::-1], b),
            "The two weights are swapped. Print them in order: w[0], then w[1].",
        ),
        (lambda w, b: print_weights([w[0]] * 2, b), "w[0] is printed twice. The second weight is w[1]."),
        (lambda w, b: print_weights([w[1]] * 2, b), "w[1] is printed twice. The first weight is w[0]."),
        (
            printer(lambda value, places: f"{value:.{places}}"),
            (
                "The format .${decimals} counts significant digits. "
                "For ${decimals} decimal places, write .${decimals}f."
            ),
        ),
        (
            printer(lambda value, places: f"{value:f}"),
            (
                "There are six decimals, as from a format with no dot. "
                "For ${decimals} decimal places, write .${decimals}f."
            ),
        ),
        (
            printer(round),
            (
                "round() drops trailing zeros. "
                "To print exactly ${decimals} decimals, use the format .${decimals}f."
            ),
        ),
        (
            printer(text=lambda text: text.replace("{", "").replace("}", "")),
            "The curly braces are missing. In an f-string, write {{ and }} to print them.",
        ),
    ],
}
