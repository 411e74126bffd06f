"""Read and write CSV files as spreadsheets do."""

import csv
import io
import os
import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from pathlib import Path

from lesson62.checker import kit

SIZE_LIMIT = 50_000_000
LONGEST_TITLE = 200
ENCODING = "utf-8-sig"  # without the BOM, Excel reads a CSV in the system's code page
BEFORE_A_FORMULA = r"""(?=[\s"]*[-=+@＝＋－＠])"""

Row = list[str]


def as_text(cell: str) -> str:
    """Stop a cell from running as a formula, also where Excel splits cells at semicolons."""
    return re.sub(f"(^|;){BEFORE_A_FORMULA}", r"\1'", cell)


def as_typed(cell: str) -> str:
    """Undo `as_text`."""
    return re.sub(f"(^|;)'{BEFORE_A_FORMULA}", r"\1", cell.strip()).replace("\r\n", "\n")


def write_csv(path: Path, rows: Iterable[Sequence[object]]) -> None:
    with path.open("w", encoding=ENCODING, newline="") as stream:
        csv.writer(stream).writerows(rows)


def filled_cells(row: Row) -> int:
    return sum(bool(cell.strip()) for cell in row)


def readings(file: str) -> list[list[Row]]:
    """Return the file's rows that hold anything, as split by each separator that spreadsheets use."""
    with open(os.path.expanduser(file), "rb") as stream:
        content = stream.read(SIZE_LIMIT + 1)
    if len(content) > SIZE_LIMIT:
        raise kit.KitError(f"{file} is larger than the limit of {SIZE_LIMIT // 10**6} MB.")
    try:
        text = content.decode(ENCODING)
        tables = [csv.reader(io.StringIO(text, newline=""), delimiter=mark) for mark in ",;\t"]
        return [[row for row in table if filled_cells(row)] for table in tables]
    except UnicodeError, csv.Error:
        raise kit.KitError(
            f'{file} is not a CSV file in UTF-8. Export it again, or save it as "CSV UTF-8".'
        ) from None


def _widest_title_row(rows: list[Row]) -> int:
    """The right separator gives the most cells. A very long cell comes from a quote that was misread."""
    plausible = [row for row in rows[:5] if max(map(len, row)) <= LONGEST_TITLE]
    return max(map(filled_cells, plausible), default=0)


def _without_empty_columns(rows: list[Row]) -> list[Row]:
    """A short row is filled up."""
    columns = [column for column in zip_longest(*rows, fillvalue="") if any(map(str.strip, column))]
    return list(map(list, zip(*columns)))


def read_export(file: str) -> tuple[Row, list[Row]]:
    """Return the header and the rows, without any title above them, and without empty columns."""
    rows = max(readings(file), key=_widest_title_row)
    start = next((number for number, row in enumerate(rows) if filled_cells(row) > 2), len(rows))
    header, *rows = _without_empty_columns(rows[start:]) or [[]]
    header = [title.strip() for title in header]
    return header, [row for row in rows if [cell.strip() for cell in row] != header]
