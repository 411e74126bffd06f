"""Describe a run's first wrong line by what it is for.

It says what the line shows, and what the task asks.
"""

from collections.abc import Callable

from lesson62.checker.explain.failure import Failure, Finding
from lesson62.checker.explain.text.difference import Difference
from lesson62.checker.explain.text.kinds import OF_VALUES
from lesson62.checker.judge.compare import same
from lesson62.specs.perceptron import AND_REAL, RUN_AND, XOR_REAL
from lesson62.specs.perceptron.lines import cells, form, lines_of, numbers, roles

SHOWN = "The task shows ${shown}, counting from 1."
CROSSES = (
    "This number counts the ${cross} marks after one epoch: the points that its final weights get wrong."
)
TASKS = {
    "before": "{line} must show w and b as they are at the start of this epoch.",
    "after": "{line} must show the w and b that this epoch's one call to train_one_epoch returned.",
    "sloped": "The slope must be -w[0] / w[1], and the intercept -b / w[1].",
    "vertical": "The vertical line must be at x0 = -b / w[0].",
    "equation": "The equation must show w[0], w[1] and b, in that order, as they are after the last epoch.",
    "dataset": "This line must show the points and the labels of this gate.",
    "initial": "This line must show the weights that the training starts from.",
    "count": "This must be the number of the last epoch, the one with no mistakes.",
}
# By the roles of the expected line and of the printed one.
MISPLACED = {
    (
        "title",
        "converged",
    ): "The line that reports convergence comes too early: the task has another epoch first.",
    ("title", "summary"): f"A summary line comes where the task shows an epoch. {SHOWN}",
    ("summary", "title"): f"An epoch comes where the task has the summary line for a gap. {SHOWN}",
    ("sloped", "vertical"): "The boundary is a vertical line only when w[1] is zero.",
    ("vertical", "sloped"): "Here w[1] is zero, so the boundary is a vertical line.",
}


class Line:
    def __init__(self, failure: Failure) -> None:
        self.failure = failure
        self.is_and = failure.todo is RUN_AND
        self.found = Difference(failure.expected.printed, failure.seen.printed)
        self.want, self.got = numbers(self.found.want), numbers(self.found.got)
        self.role, self.own_role = (
            roles(failure.recording).get(form(line), "") for line in (self.found.want, self.found.got)
        )
        label, has_label, _ = (self.found.want or "").replace("：", ":").partition(":")
        self.name = f"The {label.strip()} line" if has_label else "This line"

    def own(self, role: str) -> list[str]:
        return lines_of(self.failure.recording, self.failure.seen.printed, role)

    def finding(self) -> Finding | None:
        if self.role != self.own_role:
            text = MISPLACED.get((self.role, self.own_role))
            return Finding(f"{self.own_role} line for {self.role} line", text) if text else None
        real = AND_REAL if self.is_and else XOR_REAL
        if self.failure.case != real and self.found.got in self.failure.recording.answers[
            real.code
        ].printed.split("\n"):
            text = (
                "This line stays the same when the training changes. Its values must come from the training."
            )
            return Finding("hard-coded values", text, settles=True)
        if self.found.finding().kind not in OF_VALUES or len(self.want) != len(self.got):
            return None
        describers: dict[str, Callable[[], Finding | None]] = {
            "title": self.title,
            "before": self.before,
            "summary": self.summary,
            "classification": self.classification,
            "sloped": self.boundary,
            "vertical": self.boundary,
        }
        return describers.get(self.role, self.task)()

    def task(self, seen: str = "") -> Finding | None:
        task = TASKS.get(self.role, "").format(line=self.name)
        return (
            Finding(f"{self.role} line: {seen or 'wrong values'}", f"{seen} {task}".strip()) if task else None
        )

    def boundary(self) -> Finding | None:
        sizes, own = ([number.lstrip("-") for number in side] for side in (self.want, self.got))
        if sizes == own:
            return self.task("Only a minus sign differs.")
        return self.task("The slope and the intercept are swapped." if sizes == own[::-1] else "")

    def title(self) -> Finding:
        want, got = self.want[0], self.got[0]
        if want == "1":
            return Finding(
                "epochs not counted from 1", f"Your epochs are numbered from {got}; they must count from 1."
            )
        if [numbers(line)[0] for line in self.own("title")].count(got) > 1:
            return Finding(
                "epoch number stays", f"The epoch number does not go up: {got} is printed more than once."
            )
        return Finding("wrong epoch", f"Epoch {want} must come next. {'' if self.is_and else SHOWN}")

    def before(self) -> Finding | None:
        blocks = [(numbers(old), numbers(new)) for old, new in zip(self.own("before"), self.own("after"))]
        if blocks and all(old == new for old, new in blocks):
            return self.task("In every epoch it shows the same weights as the line after it.")
        if blocks and all(old[:2] == new[:2] for old, new in blocks):
            return self.task("In every epoch it shows the new w, beside the old b.")
        return self.task()

    def summary(self) -> Finding:
        if self.got[:2] != self.want[:2]:
            text = "A summary covers one whole gap, from its first hidden epoch to its last."
            return Finding("wrong range in a summary", f"{text} {SHOWN}")
        counts = [float(numbers(line)[-1]) for line in self.own("summary")]
        if len(counts) > 2 and counts == sorted(set(counts)):
            return Finding("crosses add up", f"{CROSSES}\nYours grows from line to line.")
        notes = self.failure.seen.notes
        if isinstance(notes, dict) and same(float(self.got[-1]), notes.get("count")):
            text = (
                "Yours equals the count that train_one_epoch returns, which is the updates made during the"
                " epoch."
            )
            return Finding("updates in place of crosses", f"{CROSSES}\n{text}", settles=True)
        return Finding("wrong number of crosses", CROSSES)

    def classification(self) -> Finding:
        (points, guesses, _), (own_points, own_guesses, _) = (
            zip(*cells(line)) for line in (self.found.want, self.found.got)
        )
        if points != own_points:
            return Finding("wrong points", "This line must show the gate's points, in their order.")
        if list(map(float, guesses)) == list(map(float, own_guesses)):
            task = (
                "It must be ${tick} where the prediction equals this gate's label, and ${cross} where it"
                " differs."
            )
            return Finding("wrong mark", f"The predictions are right, but a mark is wrong. {task}")
        labels = self.failure.recording.constants["Y_AND" if self.is_and else "Y_XOR"]
        task = "It must show what predict gives, with the w and b from after this epoch's training."
        if all(same(labels, [float(cell[1]) for cell in cells(line)]) for line in self.own("classification")):
            return Finding(
                "labels for predictions", f"In every epoch this line shows the true labels. {task}"
            )
        return Finding("wrong predictions", f"A prediction here is wrong. {task}")
