"""Canvas: its gradebook's export, and the files that it takes back."""

import json
import re

from lesson62.checker import kit
from lesson62.instructor import files
from lesson62.instructor.grading.gradebook.roster import Cell, Roster, column_titled, points_in
from lesson62.instructor.grading.gradebook.table import Row, as_text
from lesson62.instructor.grading.grader import Grade
from lesson62.instructor.grading.intake.layouts import Student

ASSIGNMENT = re.compile(r"(?s)(.*) \((\d+)\)")
# Plain text under such a name would not open.
UNREADABLE = re.compile(r"(?i)\.(pdf|docx?|odt|pages|rar|7z|png|jpe?g|html?)$")


def is_gradebook(header: Row) -> bool:
    return any(map(ASSIGNMENT.fullmatch, header)) or bool(column_titled("ID", header))


class Gradebook(Roster):
    site = "canvas"
    no_submission = (
        "No file in this download is under their name. In a group assignment, Canvas puts the group's "
        "files under one member, and gives that member's grade to the others."
    )

    def __init__(self, file: str, header: Row, rows: list[Row], column: str | None) -> None:
        titles = {n: match[1] for n, title in enumerate(header) if (match := ASSIGNMENT.fullmatch(title))}
        grade = _named_column(file, header, titles, column)
        titled = column_titled("ID", header)
        id_column = 1 if titled is None else titled
        ids = _ids_in(file, rows, id_column)
        points = max((points_in(row[grade]) for id, row in zip(ids, rows) if not id), default=0)
        if not points:
            raise kit.KitError(
                f"{file} gives {header[grade]} no points. Keep the export's row of Points Possible."
            )
        super().__init__(file, header, [(id, row) for id, row in zip(ids, rows) if id])
        self.grade_column = grade
        self.points = points
        self.identity = _identity_columns(file, header, id_column, min([*titles, grade]))
        self.names = {id: ", ".join(map(str.strip, row[: id_column or 1])) for id, row in self.rows.items()}

    def recipients(self, students: list[Student]) -> dict[Student, list[str]]:
        return {student: [student.id] if student.id in self.rows else [] for student in students}

    def upload(self, cells: list[Cell]) -> list[Row]:
        header = [*self.header[: self.identity], self.header[self.grade_column]]
        return [header, *([*map(as_text, self.rows[cell.id][: self.identity]), cell.new] for cell in cells)]

    def feedback_files(self, grades: dict[Student, Grade]) -> dict[str, bytes]:
        return feedback_files(grades)


def _ids_in(file: str, rows: list[Row], column: int) -> list[str]:
    ids = [row[column].strip() for row in rows]
    if odd := [id for id in ids if id and not id.isdigit()]:
        raise kit.KitError(
            f"{file}: {odd[0]!r} is not a Canvas ID. A spreadsheet may have changed it: export again."
        )
    return ids


def _named_column(file: str, header: Row, titles: dict[int, str], column: str | None) -> int:
    wanted = (column or "").strip().casefold()
    whole = [n for n, title in enumerate(header) if title.casefold() == wanted]
    fitting = whole or [n for n, title in titles.items() if title.strip().casefold() == wanted]
    if wanted and len(fitting) == 1:
        return fitting[0]
    listed = "".join(f"\n  {header[n]}" for n in titles)
    raise kit.KitError(
        f"Say which of {file}'s assignments this is, with --column TITLE (with make: COLUMN=TITLE):"
        + (listed or " it has none. Create the assignment, then export again.")
    )


def _identity_columns(file: str, header: Row, id_column: int, first_assignment: int) -> int:
    """Return how many columns, from the left, say who the student is."""
    if id_column > first_assignment or column_titled("Student", header):
        raise kit.KitError(f"{file}: Canvas needs its columns in the order of the export. Export it again.")
    section = column_titled("Section", header)
    return first_assignment if section is None else min(first_assignment, section + 1)


def feedback_files(grades: dict[Student, Grade]) -> dict[str, bytes]:
    """Canvas takes the first two numbers for the user and the file, and shows it under that file's name."""
    found = {}
    for student, grade in grades.items():
        graded = [mark.work.upload for mark in grade.marks if mark.work]
        newest_first = sorted(student.uploads, key=lambda upload: -upload.order)
        readable = [
            upload for upload in graded + newest_first if upload.order and not UNREADABLE.search(upload.file)
        ]
        if student.id and readable and not grade.grader_failed:
            letters = re.sub(r"[^a-z]", "", student.site_name.lower()) or "student"
            name = f"{letters}_{student.id}_{readable[0].order}_" + re.sub(r"[/\\]", "_", readable[0].file)
            found[name] = _as_file(grade.feedback, name.lower())
    return found


def _as_file(feedback: str, name: str) -> bytes:
    text = "".join(f"# {line}".rstrip() + "\n" for line in feedback.split("\n"))
    if name.endswith(".ipynb"):
        cell = {"cell_type": "raw", "metadata": {}, "source": feedback}
        text = json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4})
    return files.zipped({"feedback.txt": text.encode()}) if name.endswith(".zip") else text.encode()
