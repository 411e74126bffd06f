"""Write a class's results: the two spreadsheets, and each student's feedback and graded files."""

import re
import sys
import unicodedata
from pathlib import Path
from typing import NamedTuple

from lesson62.checker.spec import Exercise
from lesson62.checker.words import visible
from lesson62.instructor import files
from lesson62.instructor.grading.gradebook.table import as_text, write_csv
from lesson62.instructor.grading.grader import Grade
from lesson62.instructor.grading.intake.layouts import Download, Student

ABOUT = ("fault", "id", "file", "feedback", "cap", "late", "roster", "status", "kit_score", "note")


class Entry(NamedTuple):
    """One student's row. The paths are within the folder of results."""

    student: Student
    grade: Grade  # without its files' contents, which would fill the memory in a large class
    feedback: str
    copies: dict[str, str]  # for each exercise
    on_roster: str
    status: str  # what the course site says of the submission

    @property
    def is_late(self) -> bool:
        graded = [mark.work.upload for mark in self.grade.marks if mark.work]
        return any(upload.late for upload in graded or self.student.uploads) or bool(
            re.search(r"(?i)\blate\b", self.status)
        )

    def cells(self) -> list[object]:
        grade = self.grade
        marks = self.grade.marks
        points = [n for mark in marks for n in mark.points or [None] * len(mark.exercise.todos)]
        graded = " + ".join(visible(mark.work.path) for mark in marks if mark.work)
        cap = None if grade.kit_score is None else -sum(mark.capped for mark in marks)
        return [
            as_text(self.student.name),
            None if grade.score is None else f"{grade.score:g}",
            grade.top,
            *points,
            *map(as_text, (grade.reason, self.student.id, graded, self.feedback)),
            cap,
            "late" if self.is_late else "",
            self.on_roster,
            as_text(visible(self.status)),
            grade.kit_score,
            as_text(grade.decision.note),
        ]


class Sheet:
    def __init__(self, folder: Path, exercises: list[Exercise], download: Download) -> None:
        self.folder = folder
        self.exercises = exercises
        self.download = download
        self.taken: set[str] = set()
        self.entries: list[Entry] = []
        self.files = [(path, "", why) for path, why in download.ignored.items()]
        for name in ("feedback", "files"):
            (folder / name).mkdir()

    @property
    def grades(self) -> dict[Student, Grade]:
        return {entry.student: entry.grade for entry in self.entries}

    def add(self, student: Student, grade: Grade, on_roster: str = "", status: str = "") -> Entry:
        name = self.file_name(student.name)
        feedback = f"feedback/{name}.txt"
        contents = {feedback: f"{student.name}\n\n{grade.feedback}\n".encode()}
        copies = {}
        for mark in grade.marks:
            if mark.work:
                copy = (
                    f"files/{name}.py" if len(grade.marks) == 1 else f"files/{mark.exercise.name}/{name}.py"
                )
                copies[mark.exercise.name] = copy
                contents[copy] = mark.work.content
        files.write_all(self.folder, contents)
        self.files += [(self.download.wrapper + path, student.name, why) for path, why in grade.files.items()]
        marks = (
            mark._replace(work=mark.work and mark.work._replace(content=b""), faults=())
            for mark in grade.marks
        )
        self.entries.append(
            Entry(student, grade._replace(marks=tuple(marks), files={}), feedback, copies, on_roster, status)
        )
        return self.entries[-1]

    def finish(self) -> None:
        several = len(self.exercises) > 1
        todos = [
            f"{spec.name}.{todo.name}" if several else todo.name
            for spec in self.exercises
            for todo in spec.todos
        ]
        header = ["student", "score", "max_score", *todos, *ABOUT]
        write_csv(self.folder / "grades.csv", [header, *(entry.cells() for entry in self.entries)])
        listed = ([as_text(visible(cell)) for cell in row] for row in sorted(self.files))
        write_csv(self.folder / "files.csv", [("file", "student", "outcome"), *listed])

    def file_name(self, student: str) -> str:
        """Return a name that every file system accepts, and that differs from the rest in any letter case."""
        encoding = sys.getfilesystemencoding()
        spellable = student[:55].encode(encoding, "replace").decode(encoding)
        safe = re.sub(r'[<>:"/\\|?*]|^[-. ]|[. ]$', "_", spellable)
        name = safe
        number = 1
        while (key := unicodedata.normalize("NFKC", name).casefold()) in self.taken:
            number += 1
            name = f"{safe}~{number}"
        self.taken.add(key)
        return name
