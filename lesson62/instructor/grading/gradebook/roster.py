"""A course site's own list of its students, with the one column that the grades go in."""

import re
from abc import ABC, abstractmethod
from typing import NamedTuple

from lesson62.checker import kit
from lesson62.instructor.grading.gradebook.table import Row
from lesson62.instructor.grading.grader import Grade
from lesson62.instructor.grading.intake.layouts import Student


class Cell(NamedTuple):
    """One person's place in the gradebook, and the grade that their submission earned."""

    id: str
    student: Student
    grade: Grade
    old: str
    new: str
    is_filled: bool  # or else it keeps what it holds


class Roster(ABC):
    site = ""
    no_submission = "No submission of theirs is in this download."

    def __init__(self, file: str, header: Row, rows: list[tuple[str, Row]]) -> None:
        """Each row comes with its id. A site's own class then sets the last three fields."""
        self.header = header
        self.rows: dict[str, Row] = {}
        for id, row in rows:
            if self.rows.setdefault(id, row) != row:
                raise kit.KitError(f"{file} has two different rows with the id {id}. Export it again.")
        if not self.rows:
            raise kit.KitError(f"{file} lists no students.")
        self.names: dict[str, str] = {}
        self.grade_column = 0
        self.points = 0.0

    def scaled(self, score: float, top: int) -> str:
        return f"{score / top * self.points:.2f}".rstrip("0").rstrip(".")

    @abstractmethod
    def recipients(self, students: list[Student]) -> dict[Student, list[str]]:
        """Return the ids that each submission counts for."""

    def absent(self, recipients: dict[Student, list[str]]) -> list[Student]:
        """Return those for whom no submission counts."""
        present = {*ids for ids in recipients.values()}
        return [Student(name, id) for id, name in self.names.items() if id not in present]

    def is_locked(self, id: str) -> bool:
        return False

    def status(self, id: str) -> str:
        """Return what the site says of the submission, in its own words."""
        return ""

    @abstractmethod
    def upload(self, cells: list[Cell]) -> list[Row]:
        """Return the table that fills these cells."""

    @abstractmethod
    def feedback_files(self, grades: dict[Student, Grade]) -> dict[str, bytes]:
        """Return the members of the zip that the site takes feedback in."""


def is_number(cell: str) -> bool:
    return bool(re.fullmatch(r"-?(\d[\d.,' ]*|[.,]\d+)", cell.strip()))


def points_in(cell: str) -> float:
    """Return 0 for anything but a number. Its last point or comma is the decimal one."""
    match = re.fullmatch(r"(\d[\d.,' ]*?)(?:[.,](\d{1,2}|\d{4,5}))?", cell.strip())
    return float(re.sub(r"\D", "", match[1]) + "." + (match[2] or "0")) if match else 0


def column_titled(title: str, header: Row) -> int | None:
    folded = [other.casefold() for other in header]
    return folded.index(title.casefold()) if title.casefold() in folded else None
