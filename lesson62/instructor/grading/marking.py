"""Mark one student's work on one exercise."""

import copy
import re
from collections.abc import Container
from functools import partial
from typing import NamedTuple

from lesson62.checker import kit
from lesson62.checker.explain.message import Fault
from lesson62.checker.judge.recording import Recording
from lesson62.checker.judge.reference import complete
from lesson62.checker.judge.verdict import Status, Verdict
from lesson62.checker.report import Report, check
from lesson62.checker.run import submission
from lesson62.checker.run.launch import Launcher
from lesson62.checker.run.observe import FolderFull
from lesson62.checker.run.program import NewFolder, warm_up
from lesson62.checker.run.steps import FOLDER_LIMIT
from lesson62.checker.show import screen
from lesson62.checker.spec import Exercise
from lesson62.checker.words import clip, visible
from lesson62.instructor.grading.intake.choose import Candidate, Choice
from lesson62.instructor.grading.sandbox import launchers
from lesson62.instructor.grading.sandbox.folders import Folders
from lesson62.instructor.grading.unseen import add_unseen
lazy from lesson62.instructor import contents

MOST_ATTEMPTS = 4  # in no known order; they are all graded, and count if they agree
LONGEST_REASON = 400


class Mark(NamedTuple):
    """A score of None is left blank, and `reason` then says why."""

    exercise: Exercise
    score: int | None
    reason: str  # or else the first fault, in one line
    feedback: str = ""
    points: tuple[int, ...] = ()  # for each TODO
    capped: bool = False
    work: Candidate | None = None
    faults: tuple[Fault, ...] = ()
    version: str = ""  # of the lesson that it was graded by


def blank(exercise: Exercise, reason: str) -> Mark:
    return Mark(exercise, None, clip(visible(reason), LONGEST_REASON))


def left_out(exercise: Exercise) -> Mark:
    reason = f"No file for {exercise.name} was handed in."
    return Mark(
        exercise,
        0,
        reason,
        f"{screen.heading(exercise.title, 0, exercise.points)}\n\n{reason}",
        (0,) * len(exercise.todos),
    )


class Marker:
    """`accepted` has the earlier versions of the lesson whose work counts."""

    def __init__(
        self, exercise: Exercise, launcher: Launcher, folders: Folders, accepted: Container[str] = ()
    ) -> None:
        self.exercise = exercise
        self.launcher = launcher
        self.folders = folders
        self.accepted = accepted
        self.recording = Recording.load(exercise)
        # What a student's code finds around it in a handout.
        listed = [kit.golden_file(exercise.name), *(f"{kit.DATA}/{file}" for file in exercise.data)]
        self.handout = {file: kit.read(file) for file in listed}
        add_unseen(self.recording)

    def try_the_reference(self) -> None:
        """Refuse to start where even the reference would fail: every grade would be wrong."""
        reference = submission.reference(self.exercise.name)
        imported = re.findall(r"(?m)^(?:import|from) ([\w.]+)", reference)
        cases = [*listed for listed in self.recording.cases.values()]
        warm_up(self.launcher, self.exercise, cases, imported)
        complete(self.recording, self.launcher, self.folder_with(reference.encode()))
        report = self.check(reference.encode(), kit.reference_file(self.exercise.name), self.recording)
        if fault := report.fault:
            contents.require_fresh(self.exercise, Launcher())
            raise launchers.refusal(f"the reference fails where the submissions would run:\n{fault.message}")

    def folder_with(self, content: bytes) -> NewFolder:
        return partial(self.folders.holding, self.handout | {kit.student_file(self.exercise.name): content})

    def check(self, content: bytes, name: str, recording: Recording) -> Report:
        return check(
            content, name, recording, self.launcher, every_fault=True, new_folder=self.folder_with(content)
        )

    def mark(self, choice: Choice) -> Mark:
        if not choice.attempts:
            return left_out(self.exercise) if choice.left_out else blank(self.exercise, choice.problem)
        marks = [self.mark_file(attempt) for attempt in choice.attempts[:MOST_ATTEMPTS]]
        if len(choice.attempts) > 1 and not self.agree(choice.attempts, marks):
            scores = ", ".join(
                f"{attempt.path} ({mark.score})" for attempt, mark in zip(choice.attempts, marks)
            )
            return blank(self.exercise, f"it is ambiguous: these attempts are in no known order: {scores}")
        if choice.unread and marks[0].score not in (None, self.exercise.points):
            return blank(self.exercise, f"better work may be in a file that was not read: {choice.unread}")
        return marks[0]

    def agree(self, attempts: list[Candidate], marks: list[Mark]) -> bool:
        """Files under unrelated names may be different people's, whatever they score."""
        related = all(self.exercise.name in attempt.stem or attempt.upload.file for attempt in attempts)
        return related and len(marks) == len(attempts) and len({mark.score for mark in marks}) == 1

    def mark_file(self, work: Candidate) -> Mark:
        own_name = work.upload.file if work.path == work.upload.entry.path else ""
        name = own_name or work.path.rpartition("/")[2]
        try:
            report = self.check(work.content, name, self.recording)
            earlier = self.by_an_earlier_version(work.content, report)
        except FolderFull:
            reason = (
                f"it writes more than the {FOLDER_LIMIT >> 20} MB of files that the grader's sandbox allows"
            )
            return blank(self.exercise, reason)._replace(work=work)
        if earlier and earlier.recording.version not in self.accepted:
            version = earlier.recording.version
            reason = (
                f"it fits version {version} of the lesson, where it earns {earlier.score}, and it earns"
                f" {report.score} in today's (--accept {version} counts that version's work)"
            )
            return blank(self.exercise, reason)._replace(feedback=_reasons(report), work=work)
        return _mark_of(earlier or report)._replace(work=work)

    def by_an_earlier_version(self, content: bytes, report: Report) -> Report | None:
        """Return the best report that an earlier version gives, if that is better.

        An accepted version comes first.
        """
        verdict = report.verdict
        if not (verdict and report.faults):
            return None
        recordings = [_waiving_new_todos(old, verdict) for old in self.recording.earlier.values()]
        reports = [
            self.check(content, report.file, old) for old in recordings if _may_do_better(verdict, old)
        ]
        better = [other for other in reports if other.score > report.score]
        return max(
            better, key=lambda other: (other.score, other.recording.version in self.accepted), default=None
        )


def _waiving_new_todos(old: Recording, verdict: Verdict) -> Recording:
    """A file that has a TODO which the old version lacked is held to it all the same."""
    recording = copy.copy(old)
    for todo in verdict.exercise.todos:
        if old.waived.issuperset(todo.cases) and set(todo.functions).isdisjoint(verdict.missing):
            recording.waived = recording.waived - set(todo.cases)
    return recording


def _may_do_better(verdict: Verdict, old: Recording) -> bool:
    failed = [todo for todo, status in verdict.statuses.items() if status is Status.FAILED]
    if verdict.changed or verdict.script_is_wrong:
        return True
    return any(
        case not in old.cases[todo] or old.accepts(case, seen)
        for todo, (case, seen) in zip(failed, map(verdict.failed_case, failed))
    )


def _reasons(report: Report) -> str:
    said = [text for fault in report.faults for text in (fault.message, fault.also) if text]
    return "\n\n".join(said) or screen.passed(report)


def _mark_of(report: Report) -> Mark:
    exercise = report.recording.exercise
    first = report.fault
    if report.doubt:
        return blank(exercise, report.doubt)._replace(feedback=_reasons(report))
    points = tuple(todo.points if status is Status.PASSED else 0 for todo, status in report.statuses.items())
    feedback = f"{screen.progress(report, on_terminal=False)}\n\n{_reasons(report)}"
    reason = "" if not first else f"TODO {first.todo}: {first.cause}" if first.todo else first.cause
    faults = tuple(report.faults)
    version = report.recording.version
    return Mark(exercise, report.score, reason, feedback, points, report.capped, None, faults, version)
