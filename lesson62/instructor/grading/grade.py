"""`grade`: grade a whole class, or one file."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from lesson62.checker import kit
from lesson62.checker.explain.message import plural, visible
from lesson62.checker.run.launch import Launcher
from lesson62.instructor import files
from lesson62.instructor.grading import summary
from lesson62.instructor.grading.gradebook import upload
from lesson62.instructor.grading.gradebook.roster import Roster
from lesson62.instructor.grading.intake import layouts
from lesson62.instructor.grading.intake.choose import Chooser
from lesson62.instructor.grading.intake.layouts import Download, Student
from lesson62.instructor.grading.intake.names import is_one_file
from lesson62.instructor.grading.intake.sites import BY_ATTEMPT
from lesson62.instructor.grading.marking import Grade, Marker
from lesson62.instructor.grading.sheet import Sheet

MOST_THREADS = 16


class Request(NamedTuple):
    """The command's arguments."""

    src: str
    exercise: str | None = None
    roster: str | None = None
    column: str | None = None
    replace: bool = False
    layout: str | None = None


def grade_one(launcher: Launcher, request: Request) -> int:
    """Print one file's feedback."""
    exercise = kit.load_exercise(request.exercise or kit.exercise_named_by(request.src))
    (student,) = layouts.read_download(request.src, exercise, None).students
    with closing(Marker(exercise, launcher)) as marker:
        grade = marker.grade(student.uploads, Chooser(exercise))
    if grade.grader_failed:
        raise kit.KitError(grade.fault)
    print(grade.feedback)
    return 0


def grade_class(launcher: Launcher, request: Request, out: str) -> int:
    source, target = (Path(os.path.expanduser(path)).resolve() for path in (request.src, out))
    if target.is_relative_to(source):
        raise kit.KitError(
            f"{out} is inside {request.src}, where it would pass for a student. Choose another place."
        )
    exercise = kit.load_exercise(request.exercise)
    roster = upload.read_roster(request.roster, request.column) if request.roster else None
    download = layouts.read_download(request.src, exercise, request.layout, roster.rows if roster else ())
    if roster:
        upload.require_same_site(roster, str(request.roster), download.layout)
    if upload.is_anonymous_canvas(download.students):
        roster = None
    ids = roster.recipients(download.students) if roster else {}
    absent = _absent(roster, ids, download) if roster else []
    with files.new_folder(out) as draft, closing(Marker(exercise, launcher)) as marker:
        sheet = Sheet(draft, exercise, download)
        grades = _fill_sheet(sheet, marker, roster, ids, absent)
        if roster:
            cells = upload.cells_for(roster, grades, ids, exercise.points, request.replace)
            upload.write_uploads(draft, roster, cells)
            gradebook = summary.of_gradebook(roster, cells, ids, len(absent))
        else:
            gradebook = [upload.write_without_a_roster(draft, download.layout, grades)]
        written = ", ".join(path.name + ("/" if path.is_dir() else "") for path in sorted(draft.iterdir()))
    paragraphs = [
        summary.of_class(sheet, list(grades.values())),
        summary.of_mistakes(list(grades.values())),
        gradebook,
        [f"Wrote to {visible(out)}: {written}"],
    ]
    print("\n\n".join("\n".join(lines) for lines in paragraphs if any(lines)))
    if is_one_file(request.src):
        print("", *(grade.feedback for grade in grades.values()), sep="\n")
    if failures := sum(grade.grader_failed for grade in grades.values()):
        raise kit.KitError(
            f"The grader failed on {plural(failures, 'submission')}. See the rows with a blank score."
        )
    return 0


def _absent(roster: Roster, ids: dict[Student, list[str]], download: Download) -> list[Student]:
    """Return those on the roster whom no submission counts for, under names that nobody else has."""
    present = {id for found in ids.values() for id in found}
    absent = [Student(name, id) for id, name in roster.names.items() if id not in present]
    everyone = download.students + absent
    layouts.tell_apart(everyone, [student.site_name for student in everyone])
    return absent


def _fill_sheet(
    sheet: Sheet, marker: Marker, roster: Roster | None, ids: dict[Student, list[str]], absent: list[Student]
) -> dict[Student, Grade]:
    """Return the grades without their files' contents, which would fill the memory in a large class."""
    grades = {}
    with closing(_grade_all(sheet.download, marker)) as graded:
        for grade, student in zip(graded, sheet.download.students):
            if roster and ids[student]:
                sheet.add(student, grade, "listed", roster.status(ids[student][0]))
            else:
                sheet.add(student, grade, "not listed" if roster else "")
            grades[student] = grade._replace(files={}, work=grade.work and grade.work._replace(content=b""))
    for student in absent:
        assert roster
        sheet.add(
            student,
            Grade(None, roster.no_submission, roster.no_submission),
            "listed",
            roster.status(student.id),
        )
    sheet.finish()
    return grades


def _grade_all(download: Download, marker: Marker) -> Generator[Grade, None, None]:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    chooser, students = Chooser(marker.exercise, download.layout in BY_ATTEMPT), download.students
    terminal, due = sys.stderr.isatty(), 0.0
    pool = ThreadPoolExecutor(min(cores + 1, MOST_THREADS))  # each thread mostly waits for its child
    try:
        grades = pool.map(lambda student: marker.grade(student.uploads, chooser), students)
        for done, grade in enumerate(grades, 1):
            last = done == len(students)
            if last or time.monotonic() > due:
                end = "\r" if terminal and not last else "\n"
                print(f"Graded {done} of {len(students)}", end=end, file=sys.stderr)
                due = time.monotonic() + (0.1 if terminal else 5)
            yield grade
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        marker.launcher.close()
        pool.shutdown()
