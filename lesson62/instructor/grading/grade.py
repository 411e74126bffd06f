"""`grade`: grade a whole class."""

from __future__ import annotations

import os
import sys
import time
from collections import Counter
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from lesson62.checker import kit
from lesson62.checker.explain.message import plural, visible
from lesson62.checker.explain.versions import RUNNING
from lesson62.checker.run.launch import Launcher
from lesson62.instructor import files
from lesson62.instructor.grading import marking
from lesson62.instructor.grading.gradebook import upload
from lesson62.instructor.grading.gradebook.roster import read_roster
from lesson62.instructor.grading.intake import layouts
from lesson62.instructor.grading.intake.choose import Chooser
from lesson62.instructor.grading.intake.layouts import Download, Student
from lesson62.instructor.grading.intake.sites import BY_ATTEMPT
from lesson62.instructor.grading.marking import Grade, Marker
from lesson62.instructor.grading.sheet import Sheet

COMMONEST = 5


def grade_class(
    launcher: Launcher,
    src: str,
    out: str,
    exercise: str | None,
    roster: str | None,
    column: str | None,
    layout: str | None,
) -> int:
    source, target = (Path(os.path.expanduser(path)).resolve() for path in (src, out))
    if target.is_relative_to(source):
        raise kit.KitError(f"{out} is inside {src}, where it would pass for a student. Choose another place.")
    spec = kit.load_exercise(exercise)
    listed = read_roster(roster, column, spec.name) if roster else None
    download = layouts.read_download(src, spec, layout and layout.lower(), listed.rows if listed else ())
    if listed and listed.site != download.layout:
        raise kit.KitError(
            f"{roster} comes from {listed.site}, but the download's layout is {download.layout}."
        )
    ids = upload.recipients(download.students, listed) if listed else {}
    present = {id for found in ids.values() for id in found}
    absent = [Student(name, id) for id, name in listed.names.items() if id not in present] if listed else []
    layouts.tell_apart(everyone := download.students + absent, [student.site_name for student in everyone])
    grades: dict[Student, Grade] = {}
    with files.new_folder(out) as draft:
        sheet = Sheet(draft, spec, download)
        with closing(_grade_all(download, Marker(spec, launcher))) as graded:
            for grade, student in zip(graded, download.students):
                sheet.add(student, grade, ("listed" if ids[student] else "not listed") if listed else "")
                grades[student] = grade._replace(
                    files={}, work=grade.work and grade.work._replace(content=b"")
                )
        for student in absent:
            sheet.add(
                student,
                marking.blank("this download holds no submission of theirs", "Nothing submitted"),
                "listed",
            )
        sheet.finish()
        remark = upload.write_uploads(draft, download, grades, spec, listed, column)
        written = ", ".join(path.name + "/" * path.is_dir() for path in sorted(draft.iterdir()))
    outcomes = Counter(outcome.partition(":")[0] for _, _, outcome in sheet.files)
    lines = [f"Read the download in the {download.layout} layout, and graded it with Python {RUNNING}."]
    lines += _summary(list(grades.values()), spec.points)
    lines.append(
        f"Files: {', '.join(f'{count} {outcome}' for outcome, count in outcomes.most_common())}. "
        f"files.csv lists each."
    )
    lines += [f"On the roster, with nothing submitted: {len(absent)}."] * bool(absent)
    if strangers := [student.name for student in ids if not ids[student]]:
        lines.append(
            f"Not on the roster, so left out of the upload: "
            f"{', '.join(strangers[:10])} ({len(strangers)} in all)."
        )
    if causes := Counter(grade.fault for grade in grades.values() if grade.fault).most_common(COMMONEST):
        lines += ["", "Most common mistakes:", *(f"{count:6}  {cause}" for cause, count in causes)]
    print("\n".join([*lines, "", f"Wrote to {visible(out)}: {written}", remark]).rstrip())
    if failures := sum(grade.grader_failed for grade in grades.values()):
        raise kit.KitError(
            f"The grader failed on {plural(failures, 'submission')}. See the rows with a blank score."
        )
    return 0


def _grade_all(download: Download, marker: Marker) -> Generator[Grade, None, None]:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    chooser, students = Chooser(marker.exercise, download.layout in BY_ATTEMPT), download.students
    terminal, due = sys.stderr.isatty(), 0.0
    pool = ThreadPoolExecutor(min(cores + 1, 16))  # each thread mostly waits for its child
    try:
        for done, grade in enumerate(
            pool.map(lambda student: marker.grade(student.uploads, chooser), students), 1
        ):
            last = done == len(students)
            if last or time.monotonic() > due:
                print(
                    f"Graded {done} of {len(students)}",
                    end="\r" if terminal and not last else "\n",
                    file=sys.stderr,
                )
                due = time.monotonic() + (0.1 if terminal else 5)
            yield grade
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        marker.launcher.close()
        pool.shutdown()


def _summary(grades: list[Grade], top: int) -> list[str]:
    scores = [grade.score for grade in grades if grade.score is not None]
    mean = f", mean score {sum(scores) / len(scores):.1f} of {top}" if scores else ""
    blanks = len(grades) - len(scores)
    lines = [f"{plural(len(grades), 'student')}: {scores.count(top)} passed{mean}"]
    return lines + [f"{plural(blanks, 'score')} left blank: the fault column says why."] * bool(blanks)
