"""Name what went wrong in run_and or run_xor, from their output and their calls to the trainer.

The rules know lines by words such as "Before", so in a reworded lesson they fall silent.
"""

from __future__ import annotations

import re

from lesson62.checker.textdiff import Difference, shape
from lesson62.checker.todo_faults import Failure
from lesson62.checker.values import show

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
CROSSES = (
    "This number counts the ✗ marks after an epoch: the points that its final weights get wrong.\n"
    "It is not the count that train_one_epoch returns, which is the updates made during the epoch."
)
RULES = {
    "before": "Before must show w and b as they are at the start of this epoch. Save them in every epoch.",
    "after": "After must show the w and b that this epoch's one call to train_one_epoch returned. "
    "They come in the order w, b, mistakes.",
    "sloped": "The boundary formula is wrong: the slope is -w[0] / w[1], and the intercept is -b / w[1].",
    "vertical": "The boundary formula is wrong: the vertical line is at x0 = -b / w[0].",
    "equation": "The equation must show w[0], w[1] and b, in that order, as they are after the last epoch.",
    "dataset": "The Dataset line shows the wrong points or labels. Use those of this gate.",
    "initial": "The initial weights and bias must be zero. Each run starts afresh.",
}


def kind(line: str | None) -> str:
    return next((name for name, pattern in KINDS.items() if re.search(pattern, line or "")), "")


def numbers(line: str | None) -> list[str]:
    return re.findall(r"(?<![\w.])[-+]?[0-9]{1,30}(?:\.[0-9]+)?", line or "")


def near(lines: list[str], index: int) -> str:
    return lines[index] if 0 <= index < len(lines) else ""


def explain_run(failure: Failure) -> str:
    expected, printed = failure.expected.printed, failure.seen.printed
    found = Difference(expected, printed) if printed != expected else None
    if failure.case is failure.todo.cases[1]:
        return replay(found, failure.scene.recording.transcript) if found else ""
    notes = failure.seen.value if isinstance(failure.seen.value, dict) else {}
    calls, due = notes.get("calls"), failure.expected.value["calls"]
    calls = calls if isinstance(calls, int) else 0
    if not found:
        return call_count(calls, due)
    wanted = kind(found.want)
    if wanted != kind(found.got):
        return misplaced_line(found, calls, due)
    cause = wrong_values(found, calls, due)
    if cause and wanted in ("before", "after", "marks"):
        return odd_argument(notes.get("odd")) or cause if calls else call_count(calls, due)
    return cause


def call_count(calls: int, due: int) -> str:
    if not calls:
        return (
            "It never calls train_one_epoch, so its numbers do not come from that training.\n"
            "Pasted text, or a second copy of the rule, does not count: call train_one_epoch once an epoch."
        )
    hidden = " Train the hidden epochs too, not only the shown ones." * (calls < due)
    return f"It calls train_one_epoch {calls} times, not {due}: call it exactly once an epoch.{hidden}"


def odd_argument(odd: object) -> str:
    if not isinstance(odd, list) or len(odd) != 4:
        return ""
    name, call, value, right = odd
    if name == "Y":
        return "It trains on the wrong labels: use Y_AND in run_and, and Y_XOR in run_xor."
    if call == 1:
        return (
            f"Training starts with {name} = {show(value)}. Each run starts afresh: "
            "initialise the weights and bias to zero."
        )
    if show(value) == show(right):
        return f"{name} is rounded between two epochs. Do not round it: pass on what train_one_epoch returns."
    return (
        f"Call {show(call)} to train_one_epoch gets {name} = {show(value)}, but the call "
        f"before returned {show(right)}.\n"
        f"Keep the returned {name} and pass it on unchanged: do not discard it, or reset it inside the loop."
    )


def misplaced_line(found: Difference, calls: int, due: int) -> str:
    """Explain a line of one kind where another kind belongs."""
    wanted, printed = kind(found.want), kind(found.got)
    later = {kind(line) for line in found.actual[found.index :]}
    if "title" in later and (
        wanted == "converged" or (found.want == "" and due < calls and printed == "title")
    ):
        if wanted != "converged" and "converged" not in map(kind, found.expected):
            return f"The loop runs too long: it must stop after epoch {due}."
        if calls > due:
            return (
                "The loop does not stop when it has converged. Break out of it after the "
                "first epoch with no mistakes."
            )
    if wanted == "title" and printed == "converged":
        if "title" in later:
            return (
                "This line is printed too early, while training goes on. It belongs under the if that finds "
                "an epoch with no mistakes."
            )
        if calls == due:
            return (
                "This epoch is trained but its block is missing. Print the block before "
                "you test for convergence."
            )
        if calls > due:
            return call_count(calls, due)
        return (
            "The loop stops too early, or says too early that it has converged. That takes a whole epoch in "
            "which train_one_epoch returns 0 mistakes: four ✓ marks after an epoch are not enough."
        )
    if wanted == "summary" and printed == "title":
        if near(found.expected, found.index + 1) != found.got:
            return f"This epoch belongs in a gap, so it must be hidden, not printed. {SHOWN}"
        return (
            "The summary line is missing or misplaced. Print one for each gap, before the next shown epoch."
        )
    if printed == "summary" and wanted != "summary":
        if wanted == "title" and float(numbers(found.want)[0]) <= 5:
            return f"This summary line comes too early: no epoch is hidden here yet. {SHOWN}"
        return (
            "This summary line is extra or misplaced. Print exactly one for each gap, "
            "before the next shown epoch."
        )
    if wanted in ("title", "summary") and not found.got and "title" not in later and calls:
        if calls < due:
            return (
                f"The loop stops too early, after {calls} of {due} epochs. Check any break, and its range, "
                "which leaves out its end."
            )
        return (
            "Epochs are trained but missing from the output. Check the condition for "
            "showing one, and the indentation."
        )
    if {wanted, printed} == {"sloped", "vertical"}:
        return "This is the wrong form of boundary. It is a vertical line only when w[1] is zero."
    return ""


def wrong_values(found: Difference, calls: int, due: int) -> str:
    """Explain a line of the right kind, unless only its wording or format is wrong."""
    wanted, want, got = kind(found.want), numbers(found.want), numbers(found.got)
    if wanted == "marks":
        return classification(found)
    pairs = list(zip(want, got))
    decimals = any(len(a.partition(".")[2]) != len(b.partition(".")[2]) for a, b in pairs)
    if shape(found.want) != shape(found.got) or decimals or all(float(a) == float(b) for a, b in pairs):
        return ""
    if wanted == "title":
        return epoch_number(found, due)
    if wanted == "before":
        return before(found) or RULES[wanted]
    if wanted == "after":
        trains_twice = calls > sum(kind(line) == "title" for line in found.actual)
        if trains_twice and got == numbers(near(found.expected, found.index + 4)):
            return "It trains twice in each epoch. Call train_one_epoch once, and keep all three results."
        if got == numbers(near(found.actual, found.index - 1)):
            return (
                "After shows the old weights. Train first, keep the w and b that are "
                "returned, and print those."
            )
    if wanted == "summary":
        return summary(found)
    if wanted == "count":
        off = "is off by one" if abs(float(got[0]) - float(want[0])) == 1 else "is wrong"
        return f"The epoch count {off}. Print the number of the last epoch, the one with no mistakes."
    if wanted in ("sloped", "vertical"):
        sizes, my_sizes = ([number.lstrip("-") for number in side] for side in (want, got))
        if sizes == my_sizes:
            return f"A minus sign is missing or extra. {RULES[wanted]}"
        if sizes == my_sizes[::-1]:
            return f"The slope and the intercept are swapped. {RULES[wanted]}"
    return RULES.get(wanted, "")


def epoch_number(found: Difference, due: int) -> str:
    want, got = numbers(found.want), numbers(found.got)
    if want == ["1"] and got in (["0"], ["2"]):
        return f"Your epochs are numbered from {got[0]}; they must count from 1."
    if got == numbers(near(found.actual, found.index - 4)):
        return "The epoch number does not go up. Add 1 to the counter in every epoch."
    return (
        f"The epoch number is wrong: {want[0]} comes next. {SHOWN if due > 10 else 'Count each epoch once.'}"
    )


def before(found: Difference) -> str:
    lines = found.actual
    if [numbers(near(lines, found.index + n)) for n in (1, 0)] == [
        numbers(near(found.expected, found.index + n)) for n in (0, 1)
    ]:
        return "The weights of Before and After are swapped. Before shows the old ones."
    blocks = [(numbers(old), numbers(new)) for old, new in zip(lines, lines[1:]) if kind(old) == "before"]
    if blocks and all(old == new for old, new in blocks):
        return (
            "Before shows the weights after the update. Print it, or copy w and b, before "
            "you call train_one_epoch."
        )
    if blocks and all(old[:2] == new[:2] for old, new in blocks):
        return (
            "Before shows the new w. Your saved w is an alias: the same list, which "
            "training changes in place.\n"
            "Copy it, with list(w)."
        )
    if any(
        numbers(found.got) == numbers(line)
        for line in lines[: found.index]
        if kind(line) in ("after", "initial")
    ):
        return (
            "Before shows stale weights, from earlier in the run. Save w and b at the "
            "start of every epoch, shown or not."
        )
    return ""


def summary(found: Difference) -> str:
    want, got = numbers(found.want), numbers(found.got)
    if got[:2] == want[:2]:
        return CROSSES
    following = near(found.actual, found.index + 1)
    if kind(following) == "title" and following != near(found.expected, found.index + 1):
        return f"The wrong epochs are shown, so the gap's range is wrong too. {SHOWN}"
    return (
        "The summary's range is wrong. Print one line for a whole gap, from its first hidden epoch to its "
        "last: the shown epochs on either side are not in it."
    )


def classification(found: Difference) -> str:
    want, got = (re.findall(r"(\(\d,\d\))→([-+]\d)([✓✗])", line or "") for line in (found.want, found.got))
    if len(want) != len(got) or want == got or not want:
        return ""
    (points, guesses, marks), (my_points, my_guesses, my_marks) = zip(*want), zip(*got)
    if points != my_points:
        return "The points are in the wrong order, or their two coordinates are swapped."
    if guesses == my_guesses:
        what = "The marks are swapped" if all(a != b for a, b in zip(marks, my_marks)) else "A mark is wrong"
        return f"{what}. Print ✓ where the prediction equals this gate's label, and ✗ where it differs."
    labels = tuple(guess if mark == "✓" else f"{-int(guess):+d}" for guess, mark in zip(guesses, marks))
    if my_guesses == labels:
        return "You print each point's true label. After the arrow goes the prediction, from predict."
    return (
        "The predictions are wrong. Classify with the new w and b, after this epoch's training, not the old "
        "ones from before it."
    )


def replay(found: Difference, transcript: str) -> str:
    """Explain output that is right for the real weights, and wrong for others."""
    wanted = kind(found.want)
    if wanted != kind(found.got):
        return (
            "Its lines change when only the weights do. Stop on the count of mistakes, "
            "not on particular weights."
        )
    real = transcript.split("\n")
    start = real.index(found.expected[0]) if found.expected[0] in real else 0
    if found.got == near(real, start + found.index):
        return (
            "This line stays the same when the training changes, so it is hard-coded. Its values must come "
            "from the training."
        )
    unsure = "The numbers here do not come from the training: they are fixed text, or another variable."
    cause = wrong_values(found, 0, 0)
    partly_fixed = set(numbers(found.got)) - set(numbers(found.want)) <= set(
        numbers(near(real, start + found.index))
    )
    return f"{unsure}\n{cause}" if not cause or (partly_fixed and wanted != "marks") else cause
