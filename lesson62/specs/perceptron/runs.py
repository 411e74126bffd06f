"""Name what went wrong in run_and or run_xor, from their output and their calls to the trainer."""

from __future__ import annotations

from collections.abc import Callable

from lesson62.checker.explain.failure import Failure
from lesson62.checker.explain.message import plural
from lesson62.checker.explain.textdiff import Difference, shape
from lesson62.checker.explain.values import show
from lesson62.checker.judge.compare import same
from lesson62.specs.perceptron import AND_REAL, RUN_AND, XOR_REAL
from lesson62.specs.perceptron.lines import cells, form, numbers, roles

SHOWN = "Show ${shown}, counting from 1."
STOP = "Stop after the first epoch in which train_one_epoch returns 0 mistakes, and on nothing else."
CROSSES = (
    "This number counts the ${cross} marks after one epoch: the points that its final weights get wrong."
)
RULES = {
    "before": "{line} must show w and b as they are at the start of this epoch.",
    "after": "{line} must show the w and b that this epoch's one call to train_one_epoch returned.",
    "sloped": "The boundary formula is wrong: the slope is -w[0] / w[1], and the intercept is -b / w[1].",
    "vertical": "The boundary formula is wrong: the vertical line is at x0 = -b / w[0].",
    "equation": "The equation must show w[0], w[1] and b, in that order, as they are after the last epoch.",
    "dataset": "This line shows the wrong points or labels. Use those of this gate.",
}


def near(lines: list[str], index: int) -> str:
    return lines[index] if 0 <= index < len(lines) else ""


class Run:
    def __init__(self, failure: Failure) -> None:
        self.failure = failure
        self.roles = roles(failure.scene.recording)
        self.is_and = failure.todo is RUN_AND
        self.real = AND_REAL if self.is_and else XOR_REAL
        self.start = f"Each run starts afresh, with ${{{'and' if self.is_and else 'xor'}_start}}."
        self.notes = failure.seen.notes if isinstance(failure.seen.notes, dict) else {}
        self.calls = failure.seen.value if isinstance(failure.seen.value, int) else 0
        self.due: int = failure.expected.value
        self.found = Difference(failure.expected.printed, failure.seen.printed)
        label, has_label, _ = (self.found.want or "").replace("：", ":").partition(":")
        self.line = f"The {label.strip()} line" if has_label else "This line"
        self.wanted, self.printed = self.role(self.found.want), self.role(self.found.got)

    def role(self, line: str | None) -> str:
        return self.roles.get(form(line), "")

    def own(self, role: str) -> list[str]:
        return [line for line in self.found.actual if self.role(line) == role]

    def explain(self) -> str:
        if self.failure.seen.printed == self.failure.expected.printed:
            return self.call_count()
        if self.failure.case != self.real:
            return self.replay()
        if self.wanted != self.printed:
            return self.misplaced_line()
        cause = self.wrong_values()
        if cause and self.wanted in ("before", "after", "classification"):
            twice = self.is_and and self.calls >= 2 * len(self.own("title")) - 1 > 0 and self.calls > 1
            return self.call_count() if twice or not self.calls else self.odd_argument() or cause
        return cause

    def call_count(self) -> str:
        if not self.calls:
            return (
                "It never calls train_one_epoch, so its numbers do not come from that training.\n"
                "Pasted text, or a second copy of the rule, does not count: "
                "call train_one_epoch once an epoch."
            )
        epochs = len(self.own("title")) if self.is_and else self.due
        hidden = " Train the hidden epochs too." * (not self.is_and and self.calls == len(self.own("title")))
        twice = " That is twice in each." * (self.calls == 2 * epochs)
        return (
            f"It calls train_one_epoch {plural(self.calls, 'time')} for {plural(epochs, 'epoch')}.{twice} "
            f"Call it exactly once an epoch, and keep all three results.{hidden}"
        )

    def odd_argument(self) -> str:
        if not same(self.failure.expected.notes["start"], self.notes.get("start")):
            return f"Training starts from (w, b) = {show(self.notes.get('start'))}. {self.start}"
        odd = self.notes.get("odd")
        if not isinstance(odd, tuple) or len(odd) != 4:
            return ""
        name, call, value, right = odd
        if name == "Y":
            return "It trains on the wrong labels: use Y_AND in run_and, and Y_XOR in run_xor."
        if show(value) == show(right):
            return (
                f"{name} is rounded between two epochs. "
                f"Do not round it: pass on what train_one_epoch returns."
            )
        return (
            f"Call {show(call)} to train_one_epoch gets {name} = {show(value)}, but the call before returned "
            f"{show(right)}.\nKeep the returned {name} and pass it on unchanged: do not discard it, "
            f"or reset it."
        )

    def misplaced_line(self) -> str:
        """Explain a line of one kind where another kind belongs."""
        found, wanted, printed, calls, due = self.found, self.wanted, self.printed, self.calls, self.due
        more_epochs = "title" in map(self.role, found.actual[found.index :])
        if (
            printed == "title"
            and calls > due
            and "title" not in map(self.role, found.expected[found.index :])
        ):
            if self.is_and:
                return f"The loop does not stop when it has converged. {STOP}"
            return f"The loop runs too long: it must stop after epoch {due}."
        if wanted == "title" and printed == "converged":
            if more_epochs:
                return (
                    "This line is printed too early, while training goes on. "
                    "It belongs under the if that finds no mistakes."
                )
            if calls == due:
                return (
                    "This epoch is trained but its block is missing. "
                    "Print it before you test for convergence."
                )
            right = "Right predictions after an epoch are not enough."
            return self.call_count() if calls > due else f"The loop stops too early. {STOP} {right}"
        if wanted == "summary" and printed == "title":
            if near(found.expected, found.index + 1) != found.got:
                return f"This epoch belongs in a gap, so it must be hidden, not printed. {SHOWN}"
            return (
                "The summary line is missing or misplaced. "
                "Print one for each gap, before the next shown epoch."
            )
        if printed == "summary" and wanted == "title":
            return (
                f"This summary line is too early or extra: epoch {numbers(found.want)[0]} comes next. {SHOWN}"
            )
        if wanted in ("title", "summary") and not found.got and not more_epochs and calls:
            if calls < due:
                return (
                    f"The loop stops too early, after {calls} of {due} epochs. "
                    f"Check its range, and any break."
                )
            return "Epochs are trained but missing from the output."
        if {wanted, printed} == {"sloped", "vertical"}:
            return "This is the wrong form of boundary. It is a vertical line only when w[1] is zero."
        return ""

    def wrong_values(self) -> str:
        """Explain a line of the right kind, unless only its wording or format is wrong."""
        found, role = self.found, self.wanted
        want, got = numbers(found.want), numbers(found.got)
        if role == "classification":
            return self.classification()
        pairs = list(zip(want, got))
        decimals = any(len(a.partition(".")[2]) != len(b.partition(".")[2]) for a, b in pairs)
        if shape(found.want) != shape(found.got) or decimals or all(float(a) == float(b) for a, b in pairs):
            return ""
        if role == "after" and got == numbers(near(found.actual, found.index - 1)):
            return (
                f"{self.line} shows the old weights. "
                f"Train first, keep the w and b that are returned, and print those."
            )
        if role == "count":
            off = "is off by one" if abs(float(got[0]) - float(want[0])) == 1 else "is wrong"
            return f"The epoch count {off}. Print the number of the last epoch, the one with no mistakes."
        if role in ("sloped", "vertical"):
            sizes, my_sizes = ([number.lstrip("-") for number in side] for side in (want, got))
            if sizes == my_sizes:
                return f"A minus sign is missing or extra. {RULES[role]}"
            if sizes == my_sizes[::-1]:
                return f"The slope and the intercept are swapped. {RULES[role]}"
        rules: dict[str, Callable[[], str]] = {
            "title": self.epoch_number,
            "before": self.before,
            "summary": self.summary,
            "initial": lambda: self.start,
        }
        return rules[role]() if role in rules else RULES.get(role, "").format(line=self.line)

    def epoch_number(self) -> str:
        want, got = numbers(self.found.want)[0], numbers(self.found.got)[0]
        titles = [numbers(line)[0] for line in self.own("title")]
        if want == "1" and got in ("0", "2"):
            return f"Your epochs are numbered from {got}; they must count from 1."
        if titles.count(got) > 1:
            return "The epoch number does not go up. Add 1 to the counter in every epoch."
        return (
            f"The epoch number is wrong: {want} comes next. "
            f"{'Count each epoch once.' if self.is_and else SHOWN}"
        )

    def before(self) -> str:
        found = self.found
        mine, right = (
            [numbers(near(lines, found.index + n)) for n in (0, 1)]
            for lines in (found.actual, found.expected)
        )
        blocks = [(numbers(old), numbers(new)) for old, new in zip(self.own("before"), self.own("after"))]
        if mine == right[::-1]:
            return "The weights of this line and the next are swapped. The old ones come first."
        if blocks and all(old == new for old, new in blocks):
            return (
                f"{self.line} shows the weights after the update. "
                f"Print it, or copy w and b, before you call train_one_epoch."
            )
        if blocks and all(old[:2] == new[:2] for old, new in blocks):
            return (
                f"{self.line} shows the new w, as when the saved w is an alias: the same list, "
                f"which training "
                "changes in place.\nCopy it, with list(w)."
            )
        if any(
            mine[0] == numbers(line)
            for line in found.actual[: found.index]
            if self.role(line) in ("after", "initial")
        ):
            return (
                f"{self.line} shows stale weights, from earlier in the run. "
                f"Save w and b at the start of every epoch."
            )
        return RULES["before"].format(line=self.line)

    def summary(self) -> str:
        found = self.found
        want, got = numbers(found.want), numbers(found.got)
        if got[:2] == want[:2]:
            counts = [float(numbers(line)[-1]) for line in self.own("summary")]
            if len(counts) > 2 and counts == sorted(set(counts)):
                return (
                    f"{CROSSES}\nYours grows from line to line, so it adds up over the epochs. "
                    f"Reset it to 0 for each."
                )
            return (
                f"{CROSSES}\nIt is not the count that train_one_epoch returns, "
                f"which is the updates made during the epoch."
            )
        following = near(found.actual, found.index + 1)
        if self.role(following) == "title" and following != near(found.expected, found.index + 1):
            return f"The wrong epochs are shown, so the gap's range is wrong too. {SHOWN}"
        return (
            "The summary's range is wrong. "
            "Print one line for a whole gap, from its first hidden epoch to its "
            "last: the shown epochs on either side are not in it."
        )

    def classification(self) -> str:
        want, got = cells(self.found.want), cells(self.found.got)
        if len(want) != len(got) or not want:
            return ""
        (points, guesses, symbols), (my_points, my_guesses, my_symbols) = zip(*want), zip(*got)
        facts, labels = self.failure.scene.recording.facts, "Y_AND" if self.is_and else "Y_XOR"
        if sorted(points) != sorted(my_points) or not {*my_symbols} <= {facts["tick"], facts["cross"]}:
            return ""  # only the format or a character is wrong
        if points != my_points:
            return "The points are in the wrong order, or their two coordinates are swapped."
        right, mine = ([float(guess) for guess in side] for side in (guesses, my_guesses))
        if right == mine:
            what = (
                "The marks are swapped"
                if all(a != b for a, b in zip(symbols, my_symbols))
                else "A mark is wrong"
            )
            rule = (
                "Print ${tick} where the prediction equals this gate's label, and ${cross} where it differs."
            )
            return f"{what}. {rule}" * (symbols != my_symbols)
        shown = [[float(cell[1]) for cell in cells(line)] for line in self.own("classification")]
        if all(same(self.failure.scene.recording.constants[labels], row) for row in shown):
            return "You print each point's true label. The prediction belongs there, from predict."
        return (
            "The predictions are wrong. "
            "They come from predict, with the w and b from after this epoch's training."
        )

    def replay(self) -> str:
        """Explain output that is right for the real training, and wrong for another."""
        real = self.failure.scene.recording.answers[self.real.code]
        if self.wanted != self.printed:
            script = self.failure.expected.notes["script"]
            replays = [seen.value for seen in self.failure.all_seen.values()]
            if self.is_and and all(calls == real.value for calls in replays):
                return f"It always trains {real.value} epochs, whatever train_one_epoch returns. {STOP}"
            if self.is_and and 0 < self.calls < min(self.due, len(script)):
                count = plural(script[self.calls][2], "mistake")
                return f"The loop stops too early: here epoch {self.calls} still had {count}. {STOP}"
            return f"Its lines do not follow the training. {STOP * self.is_and}"
        mine = self.found.got or ""
        if mine in real.printed.split("\n"):
            return (
                "This line stays the same when the training changes, so it is hard-coded. "
                "Its values must come from the training."
            )
        return self.wrong_values() or "The numbers here do not come from the training."
