"""Known wrong versions of the core lesson's functions, each with its explanation.

`make golden` records how each behaves. A student is told an explanation only if their function
behaves the same on every case, so it must be true of any code that does.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any

from solutions.perceptron import ALPHA, X_AND, Y_AND, Y_XOR, dot, predict, sign

Function = Callable[..., Any]


def trainer(
    is_mistake: Function = lambda score, y: sign(score) != y,
    updates: Function = lambda mistake: mistake,
    new_w: Function = lambda w, x, y, j: w[j] + ALPHA * y * x[j],
    new_b: Function = lambda b, y: b + ALPHA * y,
    count: Function = lambda so_far, mistake: so_far + mistake,
    pairs: Function = zip,
    result: Function = lambda start, end, X, Y: end,
    stop_after: Function = lambda mistake: False,
    every_point: tuple[str, ...] = (),
    judge_with: Function = lambda start, now: now,
) -> Function:
    """Return a train_one_epoch that is right except for the parts given."""

    def train(w: list[float], b: float, X: Any, Y: Any) -> Any:
        start, mistakes = (w, b), 0
        for x, y in pairs(X, Y):
            judging_w, judging_b = judge_with(start, (w, b))
            mistake = is_mistake(dot(judging_w, judging_b, x), y)
            if updates(mistake) or "w" in every_point:
                w = [new_w(w, x, y, j) for j in (0, 1)]
            if updates(mistake) or "b" in every_point:
                b = new_b(b, y)
            mistakes = count(mistakes, mistake)
            if stop_after(mistake):
                break
        return result(start, (w, b, mistakes), X, Y)

    return train


def stepping(size: Function, parts: str = "wb") -> Function:
    """Return a trainer that moves w, b or both by size(y) in place of ALPHA * y."""
    for_w: Function = size if "w" in parts else lambda y: ALPHA * y
    for_b: Function = size if "b" in parts else lambda y: ALPHA * y
    return trainer(new_w=lambda w, x, y, j: w[j] + for_w(y) * x[j], new_b=lambda b, y: b + for_b(y))


def wrong_steps(size: Function, explanation: str) -> list[tuple[Function, str]]:
    subjects = {
        "wb": "The update of w and of b",
        "w": "The update of the weights",
        "b": "The update of the bias b",
    }
    return [(stepping(size, parts), f"{subject} {explanation}") for parts, subject in subjects.items()]


def from_the_score(w: list[float], b: float, X: Any, Y: Any) -> Any:
    mistakes = 0
    for x, y in zip(X, Y):
        if predict(w, b, x) != y:
            step = ALPHA * (y - dot(w, b, x))
            w, b, mistakes = [wj + step * xj for wj, xj in zip(w, x)], b + step, mistakes + 1
    return w, b, mistakes


def updates_after_the_loop(w: list[float], b: float, X: Any, Y: Any) -> Any:
    mistakes = sum(predict(w, b, x) != y for x, y in zip(X, Y))
    return [wj + ALPHA * Y[-1] * xj for wj, xj in zip(w, X[-1])], b + ALPHA * Y[-1], mistakes


def indexing(step: Function) -> Function:
    """Return a trainer that moves w[j] by ALPHA * step(X, Y, i, j) on a mistake at point i."""

    def train(w: list[float], b: float, X: Any, Y: Any) -> Any:
        mistakes = 0
        for i in range(len(X)):
            if predict(w, b, X[i]) != Y[i]:
                w = [w[j] + ALPHA * step(X, Y, i, j) for j in (0, 1)]
                b, mistakes = b + ALPHA * Y[i], mistakes + 1
        return w, b, mistakes

    return train


def printer(template: str) -> Function:
    return lambda w, b: print(template.format(*w, b), end="")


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
        (lambda w, b, x: products(w, x) + b + 1, "The result is 1 too large. Start the total at zero."),
        (
            lambda w, b, x: w[0] * x[0] + b,
            "Only the first feature counts; w[1] * x[1] is missing. Is the return inside "
            "the loop, or the range one short?",
        ),
        (
            lambda w, b, x: w[0] * x[0],
            "Only the first product is returned, with no second feature and no bias. Is "
            "the return inside the loop?",
        ),
        (
            lambda w, b, x: w[1] * x[1] + b,
            "Only the last feature counts; the first is lost. Is the total overwritten (= in place of +=) "
            "or reset in the loop, or does the loop start at 1?",
        ),
        (
            lambda w, b, x: w[1] * x[1],
            "Only the last product is left: the total is overwritten on each pass. Use += in place of =.",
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
            "Only the bias is returned: the products never reach the total, or the total is multiplied (*=) "
            "in place of added to.",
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
            "Zero gets -1, but it belongs to the positive class: sign(0) is +1. Compare with >=, not >.",
        ),
        (
            lambda v: (v > 0) - (v < 0),
            "Zero gets 0, as in mathematics. A perceptron has only two classes, and sign(0) is +1.",
        ),
        (
            lambda v: 1 if v > 0 else -1 if v < 0 else None,
            "No branch handles zero, so it returns None. sign(0) is +1: compare with >=.",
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
            "Negative values reach no return, so they get None. Return -1 for them.",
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
            "Negative zero, -0.0, gets -1, as with copysign. It equals zero, so it must "
            "get +1: compare with >=.",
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
            "It always returns +1. Negative values must get -1: check the minus sign, and the condition.",
        ),
        (
            lambda v: -1,
            "It always returns -1. Zero and positive values must get +1: is that result overwritten?",
        ),
        (lambda v: v, "It returns val itself. Return only its class: +1 or -1."),
    ],
    "predict": [
        (
            lambda w, b, x: dot(w, b, x),
            "It returns the raw score. Pass the score through sign, to get +1 or -1.",
        ),
        (lambda w, b, x: sign(products(w, x)), "The bias is left out of the score. Pass b on to dot."),
        (lambda w, b, x: sign(dot(w, b, x) + b), "The bias is added twice: dot already includes b."),
        (lambda w, b, x: sign(dot(w, -b, x)), "The bias is subtracted. Pass b to dot as it is."),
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
            "It always returns +1. Is sign given a comparison, or its result used as a "
            "condition? -1 counts as true.",
        ),
        (
            lambda w, b, x: 1 if x[0] and x[1] else -1,
            "The answer is hard-coded for AND, and ignores w and b. It must come from the score.",
        ),
    ],
    "train_one_epoch": [
        (
            trainer(new_w=lambda w, x, y, j: w[j] + ALPHA * y * int(x[j])),
            "The features are truncated to integers, as by int(). Use them as they are.",
        ),
        (
            trainer(
                stop_after=lambda mistake: mistake, result=lambda start, end, X, Y: end if end[2] else None
            ),
            "The return is inside the if, so it stops at the first mistake, and returns None if there is "
            "none. Put it after the loop: indent it less.",
        ),
        *wrong_steps(
            lambda y: -ALPHA * y,
            "goes in the wrong direction: it is subtracted, or uses the prediction in place of the label y.",
        ),
        *wrong_steps(lambda y: y, "is not scaled by the learning rate. Multiply the step by ALPHA."),
        *wrong_steps(
            lambda y: ALPHA,
            "leaves out the label, so it ignores which way the mistake went. Multiply the step by y.",
        ),
        *wrong_steps(
            lambda y: -ALPHA, "is always subtracted, whatever the label. Add the step, multiplied by y."
        ),
        *wrong_steps(
            lambda y: ALPHA * ALPHA * y,
            "is too small: it is multiplied by the learning rate twice, or by a wrong one. Use ALPHA once.",
        ),
        *wrong_steps(
            lambda y: ALPHA * y / 4,
            "is divided by the number of points. Do not average: take the whole step.",
        ),
        *wrong_steps(lambda y: ALPHA + y, "adds ALPHA and y. Multiply them."),
        (
            stepping(lambda y: 2 * ALPHA * y),
            "Each step is twice as large as it should be, as with the error y - prediction, which is 2 or "
            "-2. Multiply by the label y alone.",
        ),
        (
            stepping(lambda y: -2 * ALPHA * y),
            "Each step is doubled and in the wrong direction, as with prediction - y. "
            "Multiply by the label y alone.",
        ),
        (
            stepping(lambda y: 2 * ALPHA * y, "w"),
            "The weights move twice as far as they should: they are updated twice, or by y - prediction. "
            "Multiply by y alone.",
        ),
        (
            stepping(lambda y: 2 * ALPHA * y, "b"),
            "The bias moves twice for each mistake, as when its update is inside the loop over the "
            "features. Update b once, outside that loop.",
        ),
        (stepping(lambda y: 0), "Mistakes are counted, but w and b never change. Assign the updated values."),
        (stepping(lambda y: 0, "b"), "The bias is never updated. On each mistake, also add ALPHA * y to b."),
        (
            stepping(lambda y: 0, "w"),
            "The weights are never updated. Assign to w[j]: changing a loop variable or a "
            "copy leaves the list unchanged.",
        ),
        (
            trainer(new_w=lambda w, x, y, j: w[j] + ALPHA * y),
            "The update of the weights leaves out the feature. Multiply the step by x[j].",
        ),
        (
            trainer(new_w=lambda w, x, y, j: w[j] + ALPHA * y * bool(x[j])),
            "The features are treated as 0 or 1, which works only for the lesson's four "
            "points. Multiply the step by x[j].",
        ),
        (
            trainer(new_w=lambda w, x, y, j: w[j] + ALPHA * y * (x[j] == 1)),
            "A weight moves only where its feature is 1, which works only for the lesson's four points. "
            "Multiply the step by x[j].",
        ),
        (
            trainer(new_w=lambda w, x, y, j: w[j] + ALPHA * y * x[1 - j]),
            "The indexes are swapped: each weight moves by the other feature. w[j] goes with x[j].",
        ),
        (
            trainer(new_w=lambda w, x, y, j: w[j] + ALPHA * y * x[0]),
            "Both weights move by the same feature, x[0]. Each needs its own index: w[1] goes with x[1].",
        ),
        (
            trainer(new_w=lambda w, x, y, j: w[j] + ALPHA * y * x[1]),
            "Both weights move by the same feature, x[1]. Each needs its own index: w[0] goes with x[0].",
        ),
        (
            trainer(new_w=lambda w, x, y, j: w[j] + ALPHA * y * x[j] * (j == 0)),
            "Only the first weight is updated; w[1] never changes. Loop over all N_FEATURES.",
        ),
        (
            trainer(new_w=lambda w, x, y, j: w[j] + ALPHA * y * x[j] * (j == 1)),
            "Only the last weight is updated; w[0] never changes. Loop over all N_FEATURES, from 0.",
        ),
        (
            trainer(new_w=lambda w, x, y, j: w[j] + ALPHA * y * w[j]),
            "Each weight moves by a multiple of itself. Multiply the step by the feature x[j], not by w[j].",
        ),
        (
            trainer(new_w=lambda w, x, y, j: w[j] * ALPHA * y * x[j]),
            "The weights are multiplied by the step. Add it, with +=.",
        ),
        (
            trainer(new_w=lambda w, x, y, j: ALPHA * y * x[j]),
            "The step overwrites each weight. Add it to the old value: += in place of = or =+.",
        ),
        (
            trainer(new_b=lambda b, y: ALPHA * y),
            "The step overwrites the bias. Add it to the old b: += in place of = or =+.",
        ),
        (
            trainer(new_w=lambda w, x, y, j: ALPHA * y * x[j], new_b=lambda b, y: ALPHA * y),
            "The step overwrites w and b. Add it to the old values: += in place of =.",
        ),
        (
            indexing(lambda X, Y, i, j: Y[i] * X[j][i]),
            "The two indexes are swapped. The point's comes first, then the feature's: X[i][j].",
        ),
        (
            indexing(lambda X, Y, i, j: Y[i] * X[j][j]),
            "The feature's index also picks the point. Use the current point: X[i][j].",
        ),
        (
            indexing(lambda X, Y, i, j: Y[i] * X[0][j]),
            "The update always uses the first point, X[0]. Use the current point's index.",
        ),
        (
            indexing(lambda X, Y, i, j: Y[j] * X[i][j]),
            "The label is picked by the feature's index, Y[j]. Use the current point's label, Y[i].",
        ),
        (
            from_the_score,
            "The step uses y minus the raw score, which is the delta rule (Adaline). The perceptron "
            "multiplies by the label y alone.",
        ),
        (
            trainer(updates=lambda mistake: True),
            "It updates on every point, even one that is already correct. Update only on a mistake: check "
            "what is indented under the if.",
        ),
        (
            trainer(every_point=("b",)),
            "The bias is updated on every point, even a correct one. Indent it under the if, so that it "
            "changes only on a mistake.",
        ),
        (
            trainer(every_point=("w",)),
            "The weights are updated on every point, even a correct one. Indent that under the if, so that "
            "they change only on a mistake.",
        ),
        (
            trainer(is_mistake=lambda score, y: True),
            "Every point counts as a mistake and is updated. Compare the label with predict, not with the "
            "raw score from dot, and use != (never `is not`).",
        ),
        (
            trainer(is_mistake=lambda score, y: False),
            "No point ever counts as a mistake, so nothing is updated. Check the if: "
            "predict must differ from the label.",
        ),
        (
            trainer(is_mistake=lambda score, y: sign(score) == y),
            "The condition is reversed: it updates on the correct points. Update where the prediction "
            "differs from the label, with !=.",
        ),
        (
            trainer(is_mistake=lambda score, y: y * score < 0),
            "A score of exactly zero is never a mistake, as with y * score < 0, so zero weights never move. "
            "Compare predict with the label.",
        ),
        (
            trainer(is_mistake=lambda score, y: y * score <= 0),
            "A score of exactly zero is always a mistake, as with y * score <= 0. Here zero predicts +1, "
            "which is right for the label +1: compare predict with the label.",
        ),
        (
            trainer(is_mistake=lambda score, y: (1 if score > 0 else -1) != y),
            "A score of exactly zero is taken as -1, but it predicts +1. Use your predict.",
        ),
        (
            trainer(is_mistake=lambda score, y: y * score < 1),
            "It also updates on correct points near the boundary, as with a margin of 1. Update only where "
            "predict differs from the label.",
        ),
        (
            trainer(is_mistake=lambda score, y: sign(score) < y),
            "Only mistakes on points labelled +1 are handled. Points labelled -1 can be "
            "wrong too: compare with !=.",
        ),
        (
            trainer(is_mistake=lambda score, y: sign(score) > y),
            "Only mistakes on points labelled -1 are handled. Points labelled +1 can be "
            "wrong too: compare with !=.",
        ),
        (
            trainer(judge_with=lambda start, now: start),
            "Every point is judged with the old weights from the start of the epoch (a batch update). "
            "Update at once, and predict the next point with the new w and b.",
        ),
        (
            trainer(judge_with=lambda start, now: (start[0], now[1])),
            "Points are judged with the old w from the start of the epoch, while a copy is updated. Predict "
            "with the updated weights.",
        ),
        (
            trainer(judge_with=lambda start, now: (now[0], start[1])),
            "Points are judged with the old bias from the start of the epoch. Predict with the updated b.",
        ),
        (
            trainer(judge_with=lambda start, now: (now[0], 0.0)),
            "The bias is left out when a point is judged. Pass b to predict.",
        ),
        (
            updates_after_the_loop,
            "The update is outside the loop, so it runs once, for the last point. Indent it under the if.",
        ),
        (
            trainer(stop_after=lambda mistake: mistake),
            "It stops at the first mistake, as with a break or return inside the loop. Go "
            "on through all the points.",
        ),
        (
            trainer(stop_after=lambda mistake: True),
            "It stops after the first point. The return belongs after the loop, not "
            "inside it: indent it less.",
        ),
        (
            trainer(stop_after=lambda mistake: not mistake),
            "It stops at the first correct point, as with a break or return there. Go on "
            "through all the points.",
        ),
        (
            trainer(pairs=lambda X, Y: zip(X[:3], Y)),
            "The last point is skipped: the loop is one short. range(N_POINTS) already "
            "stops before N_POINTS.",
        ),
        (
            trainer(pairs=lambda X, Y: zip(X[1:], Y[1:])),
            "The first point is skipped. Indexes start at 0, not 1.",
        ),
        (
            trainer(pairs=lambda X, Y: zip(X[:2], Y)),
            "Only the first two points are visited. Loop over N_POINTS, not N_FEATURES or len(w).",
        ),
        (
            trainer(pairs=lambda X, Y: zip(X[3:], Y[3:])),
            "Only the last point is checked. Is the if outside the loop? Indent it.",
        ),
        (
            trainer(pairs=lambda X, Y: zip(X[::-1], Y[::-1])),
            "The points are visited in reverse order. Go from the first to the last.",
        ),
        (
            trainer(pairs=lambda X, Y: sorted(zip(X, Y))),
            "The points are sorted first. Visit them in the order given.",
        ),
        (
            trainer(pairs=lambda X, Y: zip(X_AND, Y)),
            "It ignores its argument X, and reads the global X_AND or X_XOR. Use the "
            "points that it is given.",
        ),
        (
            trainer(pairs=lambda X, Y: zip(X, Y_AND)),
            "It ignores its argument Y, and reads the global Y_AND. Use the labels that it is given.",
        ),
        (
            trainer(pairs=lambda X, Y: zip(X, Y_XOR)),
            "It ignores its argument Y, and reads the global Y_XOR. Use the labels that it is given.",
        ),
        (
            trainer(pairs=lambda X, Y: zip(X_AND, Y_AND)),
            "It ignores its arguments X and Y, and reads the global X_AND and Y_AND. Use "
            "the data that it is given.",
        ),
        (
            lambda w, b, X, Y: trainer()([0.0, 0.0], 0.0, X, Y),
            "It resets w and b to zero, which throws away earlier epochs. Start from the "
            "w and b that it is given.",
        ),
        (
            lambda w, b, X, Y: trainer()([0.0, 0.0], b, X, Y),
            "It resets w to zero, which throws away earlier epochs. Start from the w that it is given.",
        ),
        (
            lambda w, b, X, Y: trainer()(w, 0.0, X, Y),
            "It resets the bias to zero, which throws away earlier epochs. Start from the "
            "b that it is given.",
        ),
        (
            trainer(count=lambda n, mistake: 0),
            "The count of mistakes stays at 0. Add 1 to it on each mistake, and return it.",
        ),
        (
            trainer(count=lambda n, mistake: n or int(mistake)),
            "The count never passes 1: it is set to 1 (or =+ 1) or True, like a flag. Increment it, "
            "with += 1, on each mistake.",
        ),
        (
            trainer(count=lambda n, mistake: n + 1),
            "Every point is counted, not only the mistakes. Indent the count under the if.",
        ),
        (
            trainer(count=lambda n, mistake: n + 2 * mistake),
            "Each mistake is counted twice, as when the count is inside the loop over the features. Count "
            "once for each wrong point.",
        ),
        (
            trainer(count=lambda n, mistake: n + (not mistake)),
            "It counts the correct points. Count the mistakes.",
        ),
        (trainer(count=lambda n, mistake: n - mistake), "The count goes down. Add 1 for each mistake."),
        (
            trainer(count=lambda n, mistake: int(mistake)),
            "The count is reset inside the loop, so only the last point counts. Set it to "
            "0 once, before the loop.",
        ),
        (
            trainer(count=lambda n, mistake: (n + 1) * mistake),
            "The count is reset by each correct point. Set it to 0 once, before the loop.",
        ),
        (
            trainer(result=lambda start, end, X, Y: (*end[:2], end[2] + 1)),
            "The count is off by one. Start it at 0.",
        ),
        (
            trainer(result=lambda start, end, X, Y: (*end[:2], end[2] / 4)),
            "It returns the error rate, a fraction. Return the number of mistakes.",
        ),
        (
            trainer(result=lambda start, end, X, Y: (*end[:2], not end[2])),
            "The third value is a boolean flag for convergence. Return the number of mistakes.",
        ),
        (
            trainer(result=lambda start, end, X, Y: (*end[:2], crosses(end[0], end[1], X, Y))),
            "Mistakes are counted after the epoch, with the final weights. Count them "
            "during the epoch: one for each update.",
        ),
        (
            trainer(result=lambda start, end, X, Y: (*end[:2], crosses(start[0], start[1], X, Y))),
            "Mistakes are counted before the epoch, with the old weights. Count them "
            "during the epoch: one for each update.",
        ),
        (
            trainer(result=lambda start, end, X, Y: (start[0], *end[1:])),
            "It returns the old w, not the updated copy. Return the list that you changed.",
        ),
        (
            trainer(result=lambda start, end, X, Y: (end[0], start[1], end[2])),
            "It returns the old bias, not the updated one. Return the b that you changed.",
        ),
    ],
    "print_weights": [
        (
            printer("w = {{{1:.4f}, {0:.4f}}}, b = {2:.4f}"),
            "The two weights are swapped. Print them in order: w[0], then w[1].",
        ),
        (
            printer("w = {{{0:.4f}, {0:.4f}}}, b = {2:.4f}"),
            "w[0] is printed twice. The second weight is w[1].",
        ),
        (
            printer("w = {{{1:.4f}, {1:.4f}}}, b = {2:.4f}"),
            "w[1] is printed twice. The first weight is w[0].",
        ),
        (
            printer("w = {{{0:.4}, {1:.4}}}, b = {2:.4}"),
            "The format .4 gives four significant digits. Four decimal places need .4f.",
        ),
        (
            printer("w = {{{0:4f}, {1:4f}}}, b = {2:4f}"),
            "There are six decimals, as from the format f or 4f. Four need the dot: .4f.",
        ),
        (
            printer("w = {0:.4f}, {1:.4f}, b = {2:.4f}"),
            "The curly braces are missing. In an f-string, write {{ and }} to print them.",
        ),
        (
            printer("w = ({0}, {1}), b = {2:.4f}"),
            "The weights are printed as a tuple, as when an f-string takes the braces for its own. Write {{ "
            "and }}, and give each weight four decimals.",
        ),
        (
            printer("w = [{0}, {1}], b = {2:.4f}"),
            "The whole list is printed, in square brackets. Print each weight with four "
            "decimals, inside curly braces.",
        ),
        (
            lambda w, b: print(f"w = {{{round(w[0], 4)}, {round(w[1], 4)}}}, b = {round(b, 4)}", end=""),
            "round() drops trailing zeros. To print exactly four decimals, use the format .4f.",
        ),
    ],
}
