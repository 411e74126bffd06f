"""What a person has decided lives in a plain file, which every regrade reads and writes out again."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from lesson62.checker import kit
from lesson62.checker.spec import Exercise
from lesson62.checker.words import visible
from lesson62.instructor.grading.gradebook.table import Row, as_text, as_typed, readings, write_csv
from lesson62.instructor.grading.grader import Decision, Grade
from lesson62.instructor.grading.intake.choose import Candidate, Chooser
from lesson62.instructor.grading.intake.layouts import Student

DECIDING = ("score", "file", "note")
COLUMNS = ("student", "id", *DECIDING)


class Line(NamedTuple):
    student: str
    id: str
    score: str
    file: str
    note: str


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def _table(file: str) -> tuple[Row, list[Row]]:
    """The header is the first row that names the student column.

    The right separator gives it the most known titles.
    """
    found = []
    for rows in readings(file):
        for number, row in enumerate(rows):
            if "student" in (header := list(map(_folded, row))):
                found.append((header, rows[number + 1 :]))
                break
    if not found:
        raise kit.KitError(
            f"{file} has no column student. Its columns are student, and any of score, file and note."
        )
    header, rows = max(found, key=lambda table: len(set(table[0]) & set(COLUMNS)))
    if "max_score" in header:
        raise kit.KitError(
            f"{file} is a sheet of grades, so every score in it would count as decided. Use decisions.csv."
        )
    if set(DECIDING).isdisjoint(header) or any(header.count(title) > 1 for title in COLUMNS):
        raise kit.KitError(f"{file} needs a column score, file or note, and each title only once.")
    return header, [row for row in rows if list(map(_folded, row)) != header]


def _lines(file: str) -> list[Line]:
    header, rows = _table(file)
    lines = []
    for row in rows:
        if any(cell.strip() for cell in row[len(header) :]):
            raise kit.KitError(
                f"{file}: the row of {row[0]} has more cells than there are titles. Put a comma in quotes."
            )
        cells = dict(zip(header, map(as_typed, row)))
        lines.append(Line(*(cells.get(title, "") for title in COLUMNS)))
    return [line for line in lines if line.score or line.file or line.note]


def _among_namesakes(line: Line, students: list[Student]) -> list[Student]:
    """The id decides, though a spreadsheet drops the zeros at its start. Then the exact spelling does."""
    same_id = [student for student in students if line.id and student.id.lstrip("0") == line.id.lstrip("0")]
    is_an_id = any(student.id == line.student for student in students)
    spelt_alike = [student for student in students if student.name == line.student and not is_an_id]
    return same_id or spelt_alike or students


def _paths_named(name: str, files: list[Candidate]) -> set[str]:
    """A file is named by its path in files.csv, by an end of that, or as its student named it."""
    wanted = _folded(name.replace("\\", "/"))
    paths = {one.path: _folded(visible(one.path)) for one in files}
    if whole := {path for path in paths if f"/{wanted}".endswith(f"/{paths[path]}")}:
        return whole
    by_own_name = {
        one.path for one in files if _folded(one.upload.file) == wanted and one.path == one.upload.entry.path
    }
    return by_own_name | {path for path in paths if paths[path].endswith(f"/{wanted}")}


class Reader:
    """`aliases` has the names that the roster gives."""

    def __init__(
        self, file: str, students: list[Student], aliases: dict[Student, str], exercises: list[Exercise]
    ) -> None:
        self.file = file
        self.exercises = exercises
        self.by_word: dict[str, list[Student]] = {}
        for student in students:
            words = (student.name, student.site_name, student.id, aliases.get(student, ""))
            for word in set(map(_folded, filter(None, words))):
                self.by_word.setdefault(word, []).append(student)

    def refusal(self, line: Line, problem: str) -> kit.KitError:
        return kit.KitError(f"{self.file}, the row of {line.student or 'no student'}: {problem}.")

    def read(self) -> dict[Student, Decision]:
        """One student may have several rows, as for one file of each exercise."""
        decisions: dict[Student, Decision] = {}
        for line in _lines(self.file):
            student = self.student_of(line)
            score = self.score_of(line)
            old = decisions.get(student, Decision())
            if None not in (score, old.score) and score != old.score:
                raise self.refusal(line, "another row gives this student another score")
            files = tuple(dict.fromkeys([*old.files, *self.files_of(line, student)]))
            if len(files) > len(self.exercises):
                raise self.refusal(line, "more files are picked than there are exercises")
            note = "\n".join(dict.fromkeys(filter(None, [old.note, line.note])))
            decisions[student] = Decision(old.score if score is None else score, files, note)
        return decisions

    def student_of(self, line: Line) -> Student:
        fitting = self.by_word.get(_folded(line.student or line.id), [])
        if len(fitting) > 1:
            fitting = _among_namesakes(line, fitting)
        if not fitting:
            raise self.refusal(line, "it fits no student. Give a name or an id as grades.csv has it")
        if len(fitting) > 1:
            raise self.refusal(
                line, f"it fits both {fitting[0].name} and {fitting[1].name}. Give one of those"
            )
        return fitting[0]

    def score_of(self, line: Line) -> float | None:
        top = sum(exercise.points for exercise in self.exercises)
        text = _folded(line.score)
        if not text:
            return None
        if not re.fullmatch(r"[0-9]+([.,][0-9]*)?|[.,][0-9]+", text) or float(text.replace(",", ".")) > top:
            raise self.refusal(line, f"the score {line.score} is not a number from 0 to {top}")
        return float(text.replace(",", "."))

    def files_of(self, line: Line, student: Student) -> list[str]:
        if not line.file:
            return []
        found = [*Chooser(spec).sort_out(student.uploads).python for spec in self.exercises]
        fitting = _paths_named(line.file, found)
        if len(fitting) != 1:
            listed = ", ".join(dict.fromkeys(one.path for one in found)) or "none"
            raise self.refusal(
                line, f"{line.file} is not just one of this student's Python files, which are: {listed}"
            )
        return list(fitting)


def write_decisions(path: Path, grades: dict[Student, Grade]) -> None:
    """Write every decision so far, and a row to fill in for each student who waits.

    So the newest file is the whole.
    """
    rows: list[Row] = []
    for student, grade in grades.items():
        decision = grade.decision
        if grade.waits or decision != Decision():
            score = "" if decision.score is None else f"{decision.score:g}"
            first, *more = decision.files or ("",)
            rows.append(
                [
                    student.name,
                    student.id,
                    score,
                    visible(first),
                    decision.note,
                    grade.reason if grade.waits else "",
                ]
            )
            rows += [[student.name, student.id, "", visible(file), "", ""] for file in more]
    write_csv(path, [(*COLUMNS, "reason"), *(list(map(as_text, row)) for row in rows)])
