"""Write a class's results: the spreadsheet, and a feedback file for each student."""

from __future__ import annotations

import csv
import re
import unicodedata
from pathlib import Path
from typing import TextIO

from lesson62.checker.spec import Exercise
from lesson62.instructor.marking import Mark
from lesson62.instructor.roster import Student

ENCODING = "utf-8-sig"  # without the BOM, Excel reads a CSV in the system's code page


def as_text(cell: str) -> str:
    """Stop a cell from running as a formula, also where Excel splits cells at semicolons."""
    return re.sub(r"""(^|;)(?=[\s"]*[-=+@＝＋－＠])""", r"\1'", cell)


class Sheet:
    def __init__(self, stream: TextIO, folder: Path, exercise: Exercise) -> None:
        self.rows = csv.writer(stream)
        self.folder = folder
        self.todos = [todo.name for todo in exercise.todos]
        self.taken: set[str] = set()
        (folder / "feedback").mkdir()
        self.rows.writerow(["student", "score", "max_score", *self.todos, "fault", "id", "file", "feedback"])

    def add(self, student: Student, mark: Mark) -> None:
        feedback = self.feedback_file(student.name)
        (self.folder / feedback).write_text(f"{student.name}\n\n{mark.feedback}\n", encoding="utf-8")
        points = map(int, mark.passed) if mark.passed else [mark.score] * len(self.todos)
        texts = map(as_text, (mark.fault, student.id, mark.file, feedback))
        self.rows.writerow([as_text(student.name), mark.score, len(self.todos), *points, *texts])

    def feedback_file(self, student: str) -> str:
        """Return a name that every file system accepts, and that differs from the rest in any letter case."""
        safe = re.sub(r'[<>:"/\\|?*]|^[-. ]|[. ]$', "_", student[:55])
        name, number = safe, 1
        while (key := unicodedata.normalize("NFKC", name).casefold()) in self.taken:
            number += 1
            name = f"{safe}~{number}"
        self.taken.add(key)
        return f"feedback/{name}.txt"
