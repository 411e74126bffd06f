"""Write a class's results: the two spreadsheets, and each student's feedback and graded file."""

from __future__ import annotations

import re
import sys
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from lesson62.checker.explain.message import visible
from lesson62.checker.spec import Exercise
from lesson62.instructor.grading.gradebook.table import as_text, write_csv
from lesson62.instructor.grading.intake.layouts import Download, Student
from lesson62.instructor.grading.marking import Grade


class Sheet:
    def __init__(self, folder: Path, exercise: Exercise, download: Download) -> None:
        self.folder = folder
        self.exercise = exercise
        self.download = download
        self.taken: set[str] = set()
        todos = [todo.name for todo in exercise.todos]
        about = ("fault", "id", "file", "feedback", "cap", "late", "roster", "status")
        self.grades: list[Sequence[object]] = [["student", "score", "max_score", *todos, *about]]
        self.files = [(path, "", why) for path, why in download.ignored.items()]
        for name in ("feedback", "files"):
            (folder / name).mkdir()

    def add(self, student: Student, grade: Grade, on_roster: str = "", status: str = "") -> None:
        """`status` is what the course site says of the submission."""
        name, work = self.file_name(student.name), grade.work
        feedback = f"feedback/{name}.txt"
        (self.folder / feedback).write_bytes(f"{student.name}\n\n{grade.feedback}\n".encode())
        if work:
            (self.folder / "files" / f"{name}.py").write_bytes(work.content)
        points = grade.points or [None] * len(self.exercise.todos)
        texts = map(as_text, (grade.fault, student.id, visible(work.path) if work else "", feedback))
        cap = None if grade.score is None else -grade.capped
        late = work.upload.late if work else any(upload.late for upload in student.uploads)
        lateness = "late" if late or re.search(r"(?i)\blate\b", status) else ""
        scores = (grade.score, self.exercise.points, *points)
        self.grades.append(
            [as_text(student.name), *scores, *texts, cap, lateness, on_roster, as_text(visible(status))]
        )
        self.files += [(self.download.wrapper + path, student.name, why) for path, why in grade.files.items()]

    def finish(self) -> None:
        write_csv(self.folder / "grades.csv", self.grades)
        listed = ([as_text(visible(cell)) for cell in row] for row in sorted(self.files))
        write_csv(self.folder / "files.csv", [("file", "student", "outcome"), *listed])

    def file_name(self, student: str) -> str:
        """Return a name that every file system accepts, and that differs from the rest in any letter case."""
        encoding = sys.getfilesystemencoding()
        spellable = student[:55].encode(encoding, "replace").decode(encoding)
        safe = re.sub(r'[<>:"/\\|?*]|^[-. ]|[. ]$', "_", spellable)
        name, number = safe, 1
        while (key := unicodedata.normalize("NFKC", name).casefold()) in self.taken:
            number += 1
            name = f"{safe}~{number}"
        self.taken.add(key)
        return name
