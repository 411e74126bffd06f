"""Causes that only this exercise can name. Where no rule is sure, the general wording is used.

The rules know lines by words such as "Before", so in a reworded lesson they fall silent.
"""

from __future__ import annotations

import re

from lesson62.checker.diagnose import Failure
from lesson62.checker.textdiff import Difference, shape
from lesson62.checker.values import differences, show

KINDS = {
    "title": r"Epoch \d",
    "before": r"^Before",
    "after": r"^After",
    "marks": r"^Classification",
    "summary": r"\(epochs",
    "converged": r"^All points",
    "count": r"^Converged in",
    "equation": r"\* x1 \+",
    "sloped": r"^ *x1 =",
    "vertical": r"^ *x0 =",
    "dataset": r"x=\(",
    "initial": r"^Initial",
}
SHOWN = "Show epochs 1 to 5 and every tenth, counting from 1."
NOT_TRAINED = "The numbers here do not come from the training: they are fixed text, or another variable."
FORMULAS = {
    "sloped": "The boundary formula is wrong: the slope is -w[0] / w[1], and the intercept is -b / w[1].",
    "vertical": "The boundary formula is wrong: the vertical line is at x0 = -b / w[0].",
    "equation": "The equation must show w[0], w[1] and b, in that order, as they are after the last epoch.",
}


def kind(line: str | None) -> str:
    return next((name for name, pattern in KINDS.items() if re.search(pattern, line or "")), "")


def numbers(line: str | None) -> list[str]:
    return re.findall(r"(?<![\w.])[-+]?[0-9]{1,30}(?:\.[0-9]+)?", line or "")


def explain(failure: Failure) -> str:
    if failure.todo.name == "train_one_epoch":
        return training_rule(failure)
    if not failure.todo.name.startswith("run_"):
        return ""
    expected, printed = failure.expected.printed, failure.seen.printed
    found = Difference(expected, printed) if printed != expected else None
    if failure.case is failure.todo.cases[1]:
        return replay(found, failure.transcript) if found else ""
    notes = failure.seen.value if isinstance(failure.seen.value, dict) else {}
    calls, due = notes.get("calls"), failure.expected.value["calls"]
    if not found:
        return call_count(calls, due)
    wanted = kind(found.want)
    if shape(found.want) != shape(found.got) and (wanted != kind(found.got) or not wanted):
        return misplaced_line(found, calls, due) or ""
    if wanted in ("before", "after", "marks") and numbers(found.want) != numbers(found.got):
        if calls == 0:
            return call_count(calls, due)
        if shape(found.want) == shape(found.got) and (odd := odd_argument(notes.get("odd"))):
            return odd
    if wanted == "marks":
        return classification(found)
    if shape(found.want) != shape(found.got) or _only_format_differs(found):
        return ""
    return wrong_numbers(found, calls, due)


def _only_format_differs(found: Difference) -> bool:
    pairs = list(zip(numbers(found.want), numbers(found.got)))
    decimals = any(len(a.partition(".")[2]) != len(b.partition(".")[2]) for a, b in pairs)
    return decimals or all(float(a) == float(b) for a, b in pairs)


def training_rule(failure: Failure) -> str:
    """Restate the rule for the first part of the result that is wrong."""
    found = differences(failure.expected.value, failure.seen.value, failure.case.exact, "", failure.todo.parts)
    rules = {
        "w": "On each mistake, every weight w[j] must move by ALPHA * y * x[j].",
        "b": "On each mistake, the bias b must move once, by ALPHA * y.",
        "m": "The count starts at 0 on every call, and goes up by 1 for each point that causes an update.",
    }
    on_gates = [passed for passed, case in zip(failure.results, failure.todo.cases) if "X_" in case.code]
    only_gates = "\nIt works on the lesson's own 0/1 points, but it must work for any X and Y it is given."
    return rules[next(found)[0][0]] + only_gates * all(on_gates)


def call_count(calls: object, due: int) -> str:
    if not calls:
        return (
            "It never calls train_one_epoch, so its numbers do not come from that training.\n"
            "Pasted text, or a second copy of the rule, does not count: call train_one_epoch once an epoch."
        )
    hidden = " Train the hidden epochs too, not only the shown ones." if isinstance(calls, int) and calls < due else ""
    return f"It calls train_one_epoch {show(calls)} times, not {due}: call it exactly once an epoch.{hidden}"


def odd_argument(odd: object) -> str:
    if not isinstance(odd, list) or len(odd) != 4:
        return ""
    name, call, value, right = odd
    if name in ("X", "Y"):
        what = "points" if name == "X" else "labels"
        return f"It trains on the wrong {what}: use X_AND and Y_AND in run_and, X_XOR and Y_XOR in run_xor."
    if call == 1:
        return f"Training starts with {name} = {show(value)}. Each run starts afresh: initialise the weights and bias to zero."
    return (
        f"Call {show(call)} to train_one_epoch gets {name} = {show(value)}, but the call before returned {show(right)}.\n"
        f"Keep the returned {name} and pass it on unchanged: do not discard it, round it or reset it inside the loop."
    )


def misplaced_line(found: Difference, calls: object, due: int) -> str:
    """Explain a line of one kind where another kind belongs."""
    wanted, printed = kind(found.want), kind(found.got)
    following = kind("".join(found.actual[found.index + 1 : found.index + 2]))
    resumes = found.expected[found.index + 1 : found.index + 2] == [found.got]
    ended = not found.got and following != "title" and not any(kind(line) == "title" for line in found.actual[found.index :])
    if wanted == "converged" and printed == "title":
        return "The loop does not stop when it has converged. After the first epoch with no mistakes, print this line and break."
    if wanted == "title" and printed == "converged":
        return (
            "The loop stops too early. It has converged only after a whole epoch in which train_one_epoch\n"
            "returns 0 mistakes: four ✓ marks after an epoch are not enough."
        ).replace("\n", " ")
    if wanted == "summary" and printed == "title":
        if not resumes:
            return f"This epoch belongs in a gap, so it must be hidden, not printed. {SHOWN}"
        return "The summary line is missing or misplaced. Print one for each gap, before the next shown epoch."
    if printed == "summary" and wanted != "summary":
        if wanted == "title" and numbers(found.want)[0] in "12345":
            return f"This summary line comes too early: no epoch is hidden here yet. {SHOWN}"
        return "This summary line is extra or misplaced. Print exactly one for each gap, before the next shown epoch."
    if wanted in ("title", "summary") and ended and calls and calls != due:
        return f"The loop stops too early, after {show(calls)} of {due} epochs. Check its range, which leaves out its end, and any break."
    if printed == "title" and found.want == "":
        return f"The loop runs too long: it must stop after epoch {due}."
    if (wanted, printed) == ("sloped", "vertical") or (wanted, printed) == ("vertical", "sloped"):
        return "This is the wrong form of boundary. It is a vertical line only when w[1] is zero."
    return ""


def wrong_numbers(found: Difference, calls: object, due: int) -> str:
    """Explain a line that has the right words."""
    wanted, want, got = kind(found.want), numbers(found.want), numbers(found.got)
    previous, following = (numbers("".join(found.actual[n : n + 1])) for n in (found.index - 1, found.index + 1))
    if wanted == "title":
        if want == ["1"] and got in (["0"], ["2"]):
            return f"Your epochs are numbered from {got[0]}; they must count from 1."
        if got == numbers(found.actual[max(found.index - 4, 0)]):
            return "The epoch number does not go up. Add 1 to the counter in every epoch."
        return f"The epoch number is wrong: {want[0]} comes next. " + (SHOWN if due > 10 else "Count each epoch once.")
    if wanted == "before":
        if got == following:
            return "Before shows the weights after the update. Print it, or copy w and b, before you call train_one_epoch."
        if got[:2] == following[:2] and got[2:] == want[2:]:
            return "Before shows the new w: your saved w is an alias of the same list, which training changes in place. Copy it, with list(w)."
        return "Before must show the weights and bias as they are at the start of this epoch. Save them in every epoch."
    if wanted == "after":
        if isinstance(calls, int) and calls > due and got == numbers("".join(found.expected[found.index + 4 : found.index + 5])):
            return "It trains twice in each epoch. Call train_one_epoch once, and keep all three results."
        if got == previous:
            return "After shows the old weights. Train first, keep the w and b that are returned, and print those."
        return "After must show the w and b that this epoch's one call to train_one_epoch returned."
    if wanted == "summary":
        if got[:2] != want[:2]:
            return "The summary's range is wrong. It runs from the first hidden epoch to the last, and includes neither shown one."
        return (
            f"This number counts the ✗ marks after an epoch ({want[-1]}), the points that are still wrong.\n"
            "It is not the count that train_one_epoch returns, which is the updates made during the epoch."
        )
    if wanted == "count":
        off = "is off by one" if abs(float(got[0]) - float(want[0])) == 1 else "is wrong"
        return f"The epoch count {off}. Print the number of the last epoch, the one with no mistakes."
    if wanted == "dataset":
        return "The Dataset line shows the wrong points or labels. Use those of this gate."
    if wanted == "initial":
        return "The initial weights and bias must be zero. Each run starts afresh."
    if wanted == "sloped" and [n.lstrip("-") for n in got] == [n.lstrip("-") for n in want]:
        return f"A minus sign is wrong. {FORMULAS[wanted]}"
    return FORMULAS.get(wanted, "")


def classification(found: Difference) -> str:
    def cells(line: str | None) -> list[tuple[str, ...]]:
        return re.findall(r"(\(\d,\d\))→([-+]\d)([✓✗])", line or "")

    want, got = cells(found.want), cells(found.got)
    if len(want) != len(got) or want == got or not want:
        return ""
    (points, guesses, marks), (my_points, my_guesses, my_marks) = zip(*want), zip(*got)
    if points != my_points:
        return "The points are in the wrong order, or their two coordinates are swapped."
    if guesses == my_guesses:
        swapped = "The marks are swapped. " if all(a != b for a, b in zip(marks, my_marks)) else "A mark is wrong. "
        return swapped + "Print ✓ where the prediction equals this gate's label, and ✗ where it differs."
    labels = tuple(g if mark == "✓" else f"{-int(g):+d}" for g, mark in zip(guesses, marks))
    if my_guesses == labels:
        return "You print each point's true label. After the arrow goes the prediction, from predict."
    return "The predictions are wrong. Classify with the new w and b, after this epoch's training, not the old ones from before it."


def replay(found: Difference, transcript: str) -> str:
    wanted, got = kind(found.want), numbers(found.got)
    if wanted != kind(found.got):
        return "The lines change when only the weights do. Stop on the count of mistakes, and print what the training returns."
    if wanted == "before" and any(got == numbers(line) for line in found.actual[: found.index]) and got != numbers(found.actual[found.index + 1] if found.index + 1 < len(found.actual) else ""):
        if found.got not in transcript.split("\n"):
            return "Before shows stale weights, from an earlier epoch. Save w and b at the start of every epoch, shown or not."
    if found.got in transcript.split("\n"):
        return "This line stays the same when the training changes, so it is hard-coded. Its values must come from the training."
    if wanted == "before" and got[:2] == numbers("".join(found.actual[found.index + 1 : found.index + 2]))[:2]:
        return "Before shows the weights after the update. Copy w, with list(w), and b before you call train_one_epoch."
    if wanted == "sloped" and got == numbers(found.want)[::-1]:
        return f"The slope and the intercept are swapped. {FORMULAS[wanted]}"
    if wanted == "marks":
        return classification(found)
    if wanted == "summary":
        return "This number counts the ✗ marks after an epoch: the points that its final weights get wrong."
    return FORMULAS.get(wanted, NOT_TRAINED)
