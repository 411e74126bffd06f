"""Read a course site's own list of its students: Canvas's gradebook, or Moodle's grading worksheet."""

from __future__ import annotations

import csv
import io
import os
import re
from typing import NamedTuple

from lesson62.checker import kit

SIZE_LIMIT = 50_000_000
ASSIGNMENT = re.compile(r"(?s)(.*) \((\d+)\)")
PARTICIPANT = re.compile(r"\D+?\s*(\d+)")
DATE_OR_DASH = re.compile(r"(?s)'?-|.*\d[:.h] ?\d\d.*")


class Roster(NamedTuple):
    site: str
    header: list[str]
    rows: dict[str, list[str]]  # by id
    names: dict[str, str]
    kept: list[int]  # the columns that an upload needs
    grade: int  # the column for the grade
    points: float
    comments: int | None = None

    def scaled(self, score: int, top: int) -> str:
        return f"{score / top * self.points:.2f}".rstrip("0").rstrip(".")


def _number(cell: str) -> float:
    """Return 0 for anything but a number. Its last point or comma is the decimal one."""
    match = re.fullmatch(r"(\d[\d.,' ]*?)(?:[.,](\d{1,2}|\d{4,5}))?", cell.strip())
    return float(re.sub(r"\D", "", match[1]) + "." + (match[2] or "0")) if match else 0


def _filled_cells(row: list[str]) -> int:
    """The right separator gives the most. A very long cell comes from a quote that was misread."""
    return 0 if any(len(cell) > 200 for cell in row) else sum(bool(cell.strip()) for cell in row)


def _table(file: str) -> list[list[str]]:
    with open(os.path.expanduser(file), "rb") as stream:
        content = stream.read(SIZE_LIMIT + 1)
    if len(content) > SIZE_LIMIT:
        raise kit.KitError(f"{file} is larger than {SIZE_LIMIT // 10**6} MB, so it is no roster.")
    try:
        text = content.decode("utf-8-sig")
        tables = [list(csv.reader(io.StringIO(text, newline=""), delimiter=mark)) for mark in ",;\t"]
    except (UnicodeError, csv.Error):
        raise kit.KitError(
            f'{file} is not a CSV file in UTF-8. Export it again, or save it as "CSV UTF-8".'
        ) from None
    table = max(tables, key=lambda rows: max(map(_filled_cells, rows[:5]), default=0))
    rows = [row for row in table if any(map(str.strip, row))]
    start = next((n for n, row in enumerate(rows) if sum(bool(cell.strip()) for cell in row) > 2), len(rows))
    width = max(map(len, rows), default=0)
    rows = [row + [""] * (width - len(row)) for row in rows[start:]]
    used = [n for n in range(width) if any(row[n].strip() for row in rows)]
    return [[row[n] for n in used] for row in rows]


def read_roster(file: str, column: str | None, exercise: str) -> Roster:
    header, *rows = _table(file) or [[]]
    header = [title.strip() for title in header]
    rows = [row for row in rows if [cell.strip() for cell in row] != header]
    folded = [title.casefold() for title in header]
    participants = [
        n
        for n in range(len(header))
        if rows and all(PARTICIPANT.fullmatch(row[n].strip()) for row in rows if any(row[1:]))
    ]
    if any(map(ASSIGNMENT.fullmatch, header)) or ("id" in folded[1:] and 0 not in participants):
        return _canvas(file, header, rows, column, exercise)
    if "identifier" in folded or participants:
        id_column = folded.index("identifier") if "identifier" in folded else participants[0]
        return _moodle(file, header, rows, id_column, column)
    raise kit.KitError(
        f"{file} is neither Canvas's gradebook export nor Moodle's grading worksheet, or has no students."
    )


def _by_id(file: str, rows: list[tuple[str, list[str]]]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for id, row in rows:
        if found.setdefault(id, row) != row:
            raise kit.KitError(f"{file} has two different rows with the id {id}. Export it again.")
    if not found:
        raise kit.KitError(f"{file} lists no students.")
    return found


def _canvas(file: str, header: list[str], rows: list[list[str]], column: str | None, exercise: str) -> Roster:
    folded = [title.casefold() for title in header]
    id_column = folded.index("id") if "id" in folded else 1
    titles = {n: match[1] for n, title in enumerate(header) if (match := ASSIGNMENT.fullmatch(title))}
    if column:
        fitting = [
            n
            for n, title in enumerate(folded)
            if column.strip().casefold() in (title, titles.get(n, "").casefold())
        ]
    else:
        fitting = [
            n for n, title in titles.items() if len(titles) == 1 or re.search(rf"(?i)\b{exercise}\b", title)
        ]
        fitting = fitting or [
            n for n, title in titles.items() if exercise == kit.CORE and re.search(r"(?i)lesson ?62\b", title)
        ]
    if len(fitting) != 1:
        listed = (
            "".join(f"\n  {header[n]}" for n in titles)
            or " it has none. Create the assignment, then export again."
        )
        raise kit.KitError(
            f"Say which of {file}'s assignments this is, with --column TITLE (with make: "
            f"COLUMN=TITLE):{listed}"
        )
    (grade,) = fitting
    if odd := [
        row[id_column] for row in rows if row[id_column].strip() and not row[id_column].strip().isdigit()
    ]:
        raise kit.KitError(
            f"{file}: {odd[0]!r} is not a Canvas ID. A spreadsheet may have changed it: export again."
        )
    points = [_number(row[grade]) for row in rows if not row[id_column].strip() and _number(row[grade])]
    if not points:
        raise kit.KitError(
            f"{file} gives {header[grade]} no points. Keep the export's row of Points Possible."
        )
    students = _by_id(file, [(row[id_column].strip(), row) for row in rows if row[id_column].strip()])
    first = min([*titles, grade])
    if id_column > first or "student" in folded[1:]:
        raise kit.KitError(f"{file}: Canvas needs its columns in the order of the export. Export it again.")
    names = {id: ", ".join(cell.strip() for cell in row[: id_column or 1]) for id, row in students.items()}
    identity = range(min(first, folded.index("section") + 1) if "section" in folded else first)
    return Roster("canvas", header, students, names, [*identity, grade], grade, points[0])


def _moodle(
    file: str, header: list[str], rows: list[list[str]], id_column: int, column: str | None
) -> Roster:
    """In another language the columns are known by their cells: the maximum follows the grade."""
    ids = [(match[1], row) for row in rows if (match := PARTICIPANT.fullmatch(row[id_column].strip()))]
    students, folded = _by_id(file, ids), [title.casefold() for title in header]
    cells = list(zip(*students.values()))
    constant = [
        n for n in range(2, len(header)) if len(set(map(_number, cells[n]))) == 1 and _number(cells[n][0])
    ]
    maximum = folded.index("maximum grade") if "maximum grade" in folded else max(constant, default=0)
    if maximum not in constant:
        raise kit.KitError(
            f"{file} has no single maximum grade. The assignment must be graded in points, not on a scale."
        )
    wanted = (column or "").strip().casefold()
    grade = next(
        (folded.index(title) for title in (wanted, "grade") if title and title in folded), maximum - 1
    )
    if any(cell.strip() and not re.fullmatch(r"[\d., -]+", cell) for cell in cells[grade]):
        raise kit.KitError(
            f"{file}: its column {header[grade]} does not hold grades. Name the right one with --column."
        )
    dates = [
        n
        for n in range(maximum + 1, len(header))
        if all(DATE_OR_DASH.fullmatch(cell.strip()) for cell in cells[n])
    ]
    comments = dates[-1] + 1 if dates and dates[-1] + 2 == len(header) else None
    comments = folded.index("feedback comments") if "feedback comments" in folded else comments
    name = folded.index("full name") if "full name" in folded else min(id_column + 1, len(header) - 1)
    names = {id: row[name].strip() for id, row in students.items()}
    kept, points = list(range(len(header))), _number(cells[maximum][0])
    return Roster("moodle", header, students, names, kept, grade, points, comments)
