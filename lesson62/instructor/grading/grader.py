"""Give one student one grade, over all the exercises. The class grader and Gradescope's both come here."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from typing import NamedTuple

from lesson62.checker import kit
from lesson62.checker.judge.recording import earlier_versions
from lesson62.checker.judge.versions import RUNNING
from lesson62.checker.run.launch import Launcher
from lesson62.checker.show.screen import heading
from lesson62.checker.spec import Exercise
from lesson62.checker.words import visible
from lesson62.instructor.grading.intake.choose import Choice, Chooser, Outcome, Upload
from lesson62.instructor.grading.marking import Mark, Marker, blank
from lesson62.instructor.grading.sandbox import canaries
from lesson62.instructor.grading.sandbox.folders import Folders

TOTAL = "Total for this assignment"
WAITS = "Not graded; a person must look"


class Decision(NamedTuple):
    """What a person has decided about one student. Each part may be absent."""

    score: float | None = None
    files: tuple[str, ...] = ()
    note: str = ""


class Grade(NamedTuple):
    marks: tuple[Mark, ...]
    decision: Decision
    versions: str = ""
    files: Mapping[str, str] = frozendict()  # what became of each
    grader_failed: bool = False
    is_absent: bool = False

    @property
    def top(self) -> int:
        return sum(mark.exercise.points for mark in self.marks)

    @property
    def kit_score(self) -> int | None:
        """A doubt about any exercise leaves the whole score blank."""
        scores = [mark.score for mark in self.marks if mark.score is not None]
        return sum(scores) if len(scores) == len(self.marks) else None

    @property
    def score(self) -> float | None:
        return self.kit_score if self.decision.score is None else self.decision.score

    @property
    def waits(self) -> bool:
        return self.score is None and not self.is_absent

    @property
    def reason(self) -> str:
        """Return why the kit gave no score, or else the first fault."""
        blanks = [mark for mark in self.marks if mark.score is None]
        first = next((mark for mark in blanks or self.marks if mark.reason), None)
        if not first or self.is_absent:
            return first.reason if first else ""
        reason = f"{first.exercise.name}: {first.reason}" if len(self.marks) > 1 else first.reason
        return f"{'The grader failed' if self.grader_failed else WAITS}: {reason}." if blanks else reason

    @property
    def feedback(self) -> str:
        parts = [self.reason] if self.is_absent else list(map(_section, self.marks))
        ending = f"Graded with Python {RUNNING}, on version {self.versions} of the lesson."
        return "\n\n".join([*self.opening(), *parts, ending])

    def opening(self) -> Iterator[str]:
        decision = self.decision
        if self.score is None and not self.is_absent:
            yield "Your work has no score yet, because a person must look at it."
        if self.score is not None and (len(self.marks) > 1 or decision.score is not None or decision.note):
            yield heading(TOTAL, self.score, self.top)
        if decision.score is not None:
            kit_s = "no score" if self.kit_score is None else f"{self.kit_score} of {self.top}"
            yield f"Your instructor decided this score. The automatic check, below, gave {kit_s}."
        if decision.note:
            yield "Note from your instructor: " + visible(decision.note, keep="\n")


def _section(mark: Mark) -> str:
    if mark.score is not None:
        return mark.feedback
    return (
        f"{mark.exercise.title} could not be scored automatically: {mark.reason}.\n\n{mark.feedback}".strip()
    )


class Grader:
    def __init__(self, markers: list[Marker]) -> None:
        self.markers = markers
        self.exercises = [marker.exercise for marker in markers]

    def grade(self, uploads: list[Upload], decision: Decision, by_attempt: bool = False) -> Grade:
        names = [exercise.name for exercise in self.exercises]
        try:
            choices = [
                Chooser(spec, by_attempt, names).choose(uploads, decision.files) for spec in self.exercises
            ]
            marks = tuple(marker.mark(choice) for marker, choice in zip(self.markers, choices))
        except Exception as error:  # whatever went wrong, it must not stop the class or cost this student
            files = {upload.entry.path: "not graded" for upload in uploads if upload.entry.read}
            failed = self.without_marks(f"{type(error).__name__}: {error}", decision)
            return failed._replace(files=files, grader_failed=True)
        outcomes = list(map(_outcomes, choices, marks))
        files = {path: min((one[path] for one in outcomes), key=_precedence) for path in outcomes[0]}
        return Grade(marks, decision, self.versions(marks), files)

    def without_marks(self, reason: str, decision: Decision) -> Grade:
        marks = tuple(blank(exercise, reason) for exercise in self.exercises)
        return Grade(marks, decision, self.versions(marks))

    def versions(self, marks: Sequence[Mark]) -> str:
        return " and ".join(
            mark.version or marker.recording.version for mark, marker in zip(marks, self.markers)
        )


def _outcomes(choice: Choice, mark: Mark) -> dict[str, str]:
    unused = Outcome.NOT_GRADED if mark.score is None else Outcome.SAME_SCORE
    outcomes = choice.set_aside | dict.fromkeys((attempt.path for attempt in choice.attempts), unused)
    if mark.work and mark.score is not None:
        outcomes[mark.work.path] = Outcome.GRADED
    return outcomes


def _precedence(outcome: str) -> int:
    """Any other reason to ignore a file comes last."""
    return list(Outcome).index(Outcome(outcome)) if outcome in Outcome else len(Outcome)


def accepted_versions(options: list[str] | None, exercises: list[Exercise]) -> set[str]:
    accepted = {*option.lower().replace(",", " ").split() for option in options or []}
    if not accepted:
        return accepted
    known = [*earlier_versions(exercise.name) for exercise in exercises]
    if unknown := accepted - set(known):
        raise kit.KitError(
            f"There is no earlier version {min(unknown)}. The kit knows: {', '.join(known) or 'none'}."
        )
    return accepted


@contextmanager
def ready_grader(
    exercises: list[Exercise], launcher: Launcher, accept: list[str] | None = None
) -> Iterator[Grader]:
    """Prove the sandbox, and try each reference in it, before any submission runs."""
    with closing(Folders(getattr(launcher, "user", 0))) as folders:
        accepted = accepted_versions(accept, exercises)
        markers = [Marker(exercise, launcher, folders, accepted) for exercise in exercises]
        launcher.require_ready()
        with ThreadPoolExecutor(1) as beside:
            arguments = launcher, exercises[0], markers[0].folder_with(b"")
            proof = beside.submit(canaries.prove, *arguments) if launcher.confined else None
            try:
                for marker in markers:
                    marker.try_the_reference()
            finally:
                if proof:
                    proof.result()
        yield Grader(markers)
