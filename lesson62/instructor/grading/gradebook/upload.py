"""Decide which cells of the gradebook to fill, and write the files that go back to the course site."""

from pathlib import Path

from lesson62.checker import kit
from lesson62.checker.words import visible
from lesson62.instructor import files
from lesson62.instructor.grading.gradebook.roster import Cell, Roster, is_number
from lesson62.instructor.grading.gradebook.table import as_text, read_export, write_csv
from lesson62.instructor.grading.grader import Grade
from lesson62.instructor.grading.intake.layouts import Student
lazy from lesson62.instructor.grading.gradebook import canvas, moodle

ADD_A_ROSTER = {
    "canvas": "For upload.csv, add the gradebook's export with --roster and --column "
    "(with make: ROSTER=FILE and COLUMN=TITLE).",
    "moodle": "For upload.csv and feedback.zip, add the grading worksheet with --roster "
    "(with make: ROSTER=FILE).",
}
ANONYMOUS = "Canvas cannot import grades into an anonymous assignment, so there is no upload.csv."


def read_roster(file: str, column: str | None) -> Roster:
    header, rows = read_export(file)
    identifier = moodle.identifier_column(header, rows)
    if canvas.is_gradebook(header) and (identifier is None or header[0].casefold() == "student"):
        return canvas.Gradebook(file, header, rows, column)
    if identifier is None:
        raise moodle.not_a_worksheet(
            file, "is neither Canvas's gradebook export nor Moodle's grading worksheet, or has no students"
        )
    return moodle.Worksheet(file, header, rows, identifier, column)


def require_same_site(roster: Roster, file: str, layout: str) -> None:
    if roster.site != layout:
        raise kit.KitError(f"{file} comes from {roster.site}, but the download's layout is {layout}.")


def cells_for(
    roster: Roster, grades: dict[Student, Grade], ids: dict[Student, list[str]], replace: bool
) -> list[Cell]:
    """Whoever has no score gets no cell, since a blank would erase a grade."""
    cells = []
    for student, grade in grades.items():
        if grade.score is None:
            continue
        for id in ids[student]:
            old = roster.rows[id][roster.grade_column].strip()
            is_free = not old or (is_number(old) and (replace or grade.decision.score is not None))
            new = roster.scaled(grade.score, grade.top)
            cells.append(Cell(id, student, grade, old, new, is_free and not roster.is_locked(id)))
    return cells


def _to_be_told(
    roster: Roster, grades: dict[Student, Grade], ids: dict[Student, list[str]], cells: list[Cell]
) -> dict[Student, Grade]:
    """Feedback goes to those whose cells are filled, and to those who wait beside an empty cell."""
    kept = {cell.student for cell in cells if not cell.is_filled}
    waiting = [
        student
        for student, grade in grades.items()
        if grade.waits and not grade.grader_failed and ids[student]
    ]
    kept |= {
        student
        for student in waiting
        if any(roster.rows[id][roster.grade_column].strip() for id in ids[student])
    }
    return {
        student: grades[student]
        for student in [*(cell.student for cell in cells), *waiting]
        if student not in kept
    }


def write_uploads(
    folder: Path,
    roster: Roster,
    grades: dict[Student, Grade],
    ids: dict[Student, list[str]],
    cells: list[Cell],
) -> None:
    write_csv(folder / "upload.csv", roster.upload([cell for cell in cells if cell.is_filled]))
    (folder / "feedback.zip").write_bytes(
        files.zipped(roster.feedback_files(_to_be_told(roster, grades, ids, cells)))
    )
    kept = [(roster.names[c.id], c.id, c.old or "locked", c.new) for c in cells if not c.is_filled]
    if kept:
        rows = ([as_text(visible(text)) for text in row] for row in kept)
        write_csv(folder / "kept.csv", [("student", "id", "gradebook", "new_score"), *rows])


def is_anonymous_canvas(students: list[Student]) -> bool:
    return any(student.site_name == f"anon_{student.id}" for student in students)


def write_without_a_roster(folder: Path, layout: str, grades: dict[Student, Grade]) -> str:
    """Write what needs no roster, and return what to say of the rest."""
    if layout == "canvas" and is_anonymous_canvas(list(grades)):
        return ANONYMOUS
    if layout == "canvas":
        (folder / "feedback.zip").write_bytes(files.zipped(canvas.feedback_files(grades)))
    return ADD_A_ROSTER.get(layout, "")
