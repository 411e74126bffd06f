"""`grade`: grade a whole class, or one file."""

import os
import sys
import time
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from lesson62.checker import kit
from lesson62.checker.run.launch import Launcher
from lesson62.checker.spec import Exercise
from lesson62.checker.words import plural, visible
from lesson62.instructor import files
from lesson62.instructor.grading.gradebook import decisions, upload
from lesson62.instructor.grading.gradebook.roster import Cell, Roster
from lesson62.instructor.grading.grader import Decision, Grade, Grader, ready_grader
from lesson62.instructor.grading.intake import layouts
from lesson62.instructor.grading.intake.layouts import Download, Student
from lesson62.instructor.grading.intake.names import is_one_file
from lesson62.instructor.grading.intake.sites import BY_ATTEMPT
from lesson62.instructor.grading.results import report, summary
from lesson62.instructor.grading.results.mistakes import Mistakes
from lesson62.instructor.grading.results.sheet import Sheet

MOST_THREADS = 16


class Request(NamedTuple):
    """The command's arguments."""

    src: str
    exercise: list[str] | None = None
    roster: str | None = None
    column: str | None = None
    decisions: str | None = None
    accept: list[str] | None = None
    replace: bool = False
    layout: str | None = None

    def exercises(self) -> list[Exercise]:
        default = kit.exercise_named_by(self.src) if is_one_file(self.src) else None
        return kit.named_exercises(self.exercise) or [kit.load_exercise(default)]


class Class(NamedTuple):
    """Everything that is read before any code runs, so that a wrong input is refused at once."""

    exercises: list[Exercise]
    download: Download
    roster: Roster | None
    ids: dict[Student, list[str]]  # on the roster, for whom each student's grade counts
    absent: list[Student]  # on the roster, with no file under their name
    decisions: dict[Student, Decision]


def read_class(request: Request) -> Class:
    exercises = request.exercises()
    roster = upload.read_roster(request.roster, request.column) if request.roster else None
    # One student has a file for each exercise, so it is several attempts at one that suggest several people.
    download = layouts.read_download(request.src, exercises[0], request.layout, roster.rows if roster else ())
    if roster:
        upload.require_same_site(roster, str(request.roster), download.layout)
    if upload.is_anonymous_canvas(download.students):
        roster = None
    ids = roster.recipients(download.students) if roster else {}
    absent = roster.absent(ids) if roster else []
    everyone = download.students + absent
    layouts.tell_apart(everyone, [student.site_name for student in everyone])
    ids |= {student: [student.id] for student in absent}
    course = Class(exercises, download, roster, ids, absent, {})
    return course._replace(decisions=_decisions(request.decisions, course)) if request.decisions else course


def _decisions(file: str, course: Class) -> dict[Student, Decision]:
    names = course.roster.names if course.roster else {}
    aliases = {student: names[student.id] for student, ids in course.ids.items() if ids == [student.id]}
    return decisions.Reader(file, course.download.students + course.absent, aliases, course.exercises).read()


def grade_one(launcher: Launcher, request: Request) -> int:
    """Print one file's feedback."""
    course = read_class(request)
    (student,) = course.download.students
    with ready_grader(course.exercises, launcher, request.accept) as grader:
        grade = grader.grade(student.uploads, course.decisions.get(student, Decision()))
    if grade.grader_failed:
        raise kit.KitError(grade.reason)
    print(grade.feedback)
    return 0


def grade_class(launcher: Launcher, request: Request, out: str) -> int:
    source, target = (Path(os.path.expanduser(path)).resolve() for path in (request.src, out))
    if target.is_relative_to(source):
        raise kit.KitError(
            f"{out} is inside {request.src}, where it would pass for a student. Choose another place."
        )
    course = read_class(request)
    with files.new_folder(out) as draft, ThreadPoolExecutor(1) as beside:
        launcher.require_ready()  # first, or the template would slow it and leave the worker idle
        page = beside.submit(report.template)
        with ready_grader(course.exercises, launcher, request.accept) as grader:
            sheet, mistakes = _fill_sheet(draft, course, grader, launcher)
        decisions.write_decisions(draft / "decisions.csv", sheet.grades)
        cells, of_gradebook = _write_uploads(sheet, course, request.replace)
        report.write_report(page.result(), sheet, mistakes, course.roster, cells)
        written = ", ".join(path.name + ("/" if path.is_dir() else "") for path in sorted(draft.iterdir()))
    paragraphs = [
        summary.of_class(sheet),
        summary.of_mistakes(mistakes),
        of_gradebook,
        [f"Wrote to {visible(out)}: {written}"],
    ]
    if is_one_file(request.src):
        paragraphs.append([sheet.entries[0].grade.feedback])
    print("\n\n".join("\n".join(lines) for lines in paragraphs if any(lines)))
    if failures := sum(entry.grade.grader_failed for entry in sheet.entries):
        raise kit.KitError(
            f"The grader failed on {plural(failures, 'submission')}. See the rows with a blank score."
        )
    return 0


def _write_uploads(sheet: Sheet, course: Class, replace: bool) -> tuple[list[Cell], list[str]]:
    """Return the gradebook's cells, and what the summary says of them."""
    roster = course.roster
    grades = sheet.grades
    if not roster:
        return [], [upload.write_without_a_roster(sheet.folder, course.download.layout, grades)]
    cells = upload.cells_for(roster, grades, course.ids, replace)
    upload.write_uploads(sheet.folder, roster, grades, course.ids, cells)
    return cells, summary.of_gradebook(roster, cells, course.ids, len(course.absent))


def _fill_sheet(folder: Path, course: Class, grader: Grader, launcher: Launcher) -> tuple[Sheet, Mistakes]:
    sheet = Sheet(folder, course.exercises, course.download)
    mistakes = Mistakes()
    roster = course.roster

    def add(student: Student, grade: Grade) -> None:
        if roster and course.ids[student]:
            entry = sheet.add(student, grade, "listed", roster.status(course.ids[student][0]))
        else:
            entry = sheet.add(student, grade, "not listed" if roster else "")
        mistakes.add(entry, grade)

    with closing(_grade_all(course, grader, launcher)) as graded:
        for grade, student in zip(graded, course.download.students):
            add(student, grade)
    for student in course.absent:
        nothing = grader.without_marks(
            roster.no_submission if roster else "", course.decisions.get(student, Decision())
        )
        add(student, nothing._replace(is_absent=True))
    sheet.finish()
    return sheet, mistakes


def _grade_all(course: Class, grader: Grader, launcher: Launcher) -> Generator[Grade]:
    def grade(student: Student) -> Grade:
        decision = course.decisions.get(student, Decision())
        return grader.grade(student.uploads, decision, by_attempt=course.download.layout in BY_ATTEMPT)

    cores = os.process_cpu_count() or 1
    students = course.download.students
    terminal = sys.stderr.isatty()
    due = 0.0
    pool = ThreadPoolExecutor(min(cores + 1, MOST_THREADS))  # each thread mostly waits for its child
    try:
        for done, result in enumerate(pool.map(grade, students), 1):
            last = done == len(students)
            if last or time.monotonic() > due:
                print(
                    f"Graded {done} of {len(students)}",
                    end="\r" if terminal and not last else "\n",
                    file=sys.stderr,
                )
                due = time.monotonic() + (0.1 if terminal else 5)
            yield result
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        launcher.close()
        pool.shutdown()
