"""Grade one student. The class grader and the Gradescope autograder both come here."""

from __future__ import annotations

import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

from lesson62.checker import kit
from lesson62.checker.explain.message import clip, visible
from lesson62.checker.judge.recording import Recording
from lesson62.checker.judge.reference import complete
from lesson62.checker.judge.verdict import Status
from lesson62.checker.judge.versions import RUNNING
from lesson62.checker.report import Report, check
from lesson62.checker.run import submission
from lesson62.checker.run.launch import Launcher
from lesson62.checker.run.observe import FolderFull
from lesson62.checker.run.program import NewFolder, warm_up
from lesson62.checker.run.steps import FOLDER_LIMIT
from lesson62.checker.show import screen
from lesson62.checker.spec import Exercise
from lesson62.instructor import contents
from lesson62.instructor.grading.intake.choose import Candidate, Choice, Chooser, Upload
from lesson62.instructor.grading.sandbox import canaries, launchers
from lesson62.instructor.grading.sandbox.folders import Folders
from lesson62.instructor.grading.unseen import add_unseen

MOST_ATTEMPTS = 4  # in no known order; they are all graded, and count if they agree


class Grade(NamedTuple):
    """A score of None is left blank: the work has not been judged."""

    score: int | None
    feedback: str
    fault: str = ""  # one line, the same for all who made this mistake
    points: tuple[int, ...] = ()  # for each TODO
    capped: bool = False
    work: Candidate | None = None
    files: dict[str, str] = {}  # noqa: RUF012 (what became of each)
    grader_failed: bool = False


def blank(reason: object, verdict: str = "Not graded; a person must look") -> Grade:
    text = f"{verdict}: {clip(visible(str(reason)), 400)}."
    return Grade(None, text, text)


class Marker:
    def __init__(self, exercise: Exercise, launcher: Launcher) -> None:
        """Refuse to start where even the reference would fail: every grade would be wrong."""
        self.launcher = launcher
        self.exercise = exercise
        self.recording = Recording.load(exercise)
        # What a student's code finds around it in a handout.
        listed = [kit.golden_file(exercise.name), *(f"{kit.DATA}/{file}" for file in exercise.data)]
        self.handout = {file: kit.read(file) for file in listed}
        add_unseen(self.recording)
        if isinstance(launcher, launchers.LinuxSandbox):
            launcher.require_ready()
        reference = submission.reference(exercise.name)
        imported = re.findall(r"(?m)^(?:import|from) ([\w.]+)", reference)
        warm_up(
            launcher, exercise, (case for cases in self.recording.cases.values() for case in cases), imported
        )
        self.folders = Folders(getattr(launcher, "user", 0))
        try:
            self.try_the_reference(reference.encode())
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.folders.close()

    def try_the_reference(self, reference: bytes) -> None:
        launcher, exercise, new_folder = self.launcher, self.exercise, self.folder_with(reference)
        with ThreadPoolExecutor(1) as beside:
            proof = (
                beside.submit(canaries.prove, launcher, exercise, new_folder) if launcher.confined else None
            )
            try:
                complete(self.recording, launcher, new_folder)
                file = kit.reference_file(exercise.name)
                fault = check(reference, file, self.recording, launcher, new_folder=new_folder).fault
            finally:
                if proof:
                    proof.result()
        if fault:
            contents.require_fresh(exercise, Launcher())
            raise launchers.refusal(f"the reference fails where the submissions would run:\n{fault.message}")

    def folder_with(self, content: bytes) -> NewFolder:
        return partial(self.folders.holding, self.handout | {kit.student_file(self.exercise.name): content})

    def grade(self, uploads: list[Upload], chooser: Chooser) -> Grade:
        choice = Choice([], "", {upload.entry.path: "not graded" for upload in uploads if upload.entry.read})
        try:
            choice = chooser.choose(uploads)
            result = self.grade_choice(choice)
            if choice.unread and result.score is not None and result.score < self.exercise.points:
                result = blank(f"better work may be in a file that was not read: {choice.unread}")
        except Exception as error:  # whatever went wrong, it must not stop the class or cost this student
            result = blank(f"{type(error).__name__}: {error}", "The grader failed")._replace(
                grader_failed=True
            )
        outcome = (
            "not graded: see the fault column"
            if result.score is None
            else "ignored: another attempt with the same score"
        )
        outcomes = choice.set_aside | dict.fromkeys((attempt.path for attempt in choice.attempts), outcome)
        if result.work and result.score is not None:
            outcomes[result.work.path] = "graded"
        return result._replace(files=outcomes)

    def grade_choice(self, choice: Choice) -> Grade:
        if not choice.attempts:
            return blank(choice.problem)
        grades = [self.grade_file(attempt) for attempt in choice.attempts[:MOST_ATTEMPTS]]
        # Files under unrelated names may be different people's, whatever they score.
        related = all(
            self.exercise.name in attempt.stem or attempt.upload.file for attempt in choice.attempts
        )
        if len(choice.attempts) == 1 or (
            related and len({g.score for g in grades}) == 1 and len(grades) == len(choice.attempts)
        ):
            return grades[0]
        scores = ", ".join(
            f"{attempt.path} ({grade.score})" for attempt, grade in zip(choice.attempts, grades)
        )
        return blank(f"it is ambiguous: these attempts are in no known order: {scores}")

    def grade_file(self, work: Candidate) -> Grade:
        own_name = work.upload.file if work.path == work.upload.entry.path else ""
        name = own_name or work.path.rpartition("/")[2]
        try:
            report = check(
                work.content, name, self.recording, self.launcher, True, self.folder_with(work.content)
            )
        except FolderFull:
            reason = (
                f"it writes more than the {FOLDER_LIMIT >> 20} MB of files that the grader's sandbox allows"
            )
            return blank(reason)._replace(work=work)
        if doubt := report.doubt:
            result = blank(doubt)
            return result._replace(feedback=f"{result.feedback}\n\n{self.reasons(report)}", work=work)
        points = tuple(todo.points * (status is Status.PASSED) for todo, status in report.statuses.items())
        feedback = f"{screen.progress(report, on_terminal=False)}\n\n{self.reasons(report)}"
        first = report.fault
        fault = f"TODO {first.todo}: " * bool(first.todo) + first.cause if first else ""
        return Grade(report.score, feedback, fault, points, report.capped, work)

    def reasons(self, report: Report) -> str:
        said = [text for fault in report.faults for text in (fault.message, fault.also) if text] or [
            screen.passed(report)
        ]
        return "\n\n".join(
            [*said, f"Graded with Python {RUNNING}, on version {self.recording.version} of the lesson."]
        )
