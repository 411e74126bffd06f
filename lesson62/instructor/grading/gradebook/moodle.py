"""Moodle: an assignment's grading worksheet, and the files that it takes back.

The titles are in the teacher's language. Outside English, a column is known by its cells and its place.
"""

import html
import re
import unicodedata
from collections import Counter
from collections.abc import Callable

from lesson62.checker import kit
from lesson62.instructor.grading.gradebook.roster import Cell, Roster, column_titled, is_number, points_in
from lesson62.instructor.grading.gradebook.table import Row, as_text
from lesson62.instructor.grading.grader import TOTAL, Grade
from lesson62.instructor.grading.intake.layouts import Student

PARTICIPANT = re.compile(r"(\D+?)\s*(\d+)")
DATE_OR_DASH = re.compile(r"(?s)'?-|.*\d[:.h] ?\d\d.*")
ENGLISH_TITLES = ("Grade", "Last modified (grade)")  # with Identifier, what the import needs
LAST_WORDS = r"Graded with Python [\d.]+, on version [^.]+ of the lesson\."


def identifier_column(header: Row, rows: list[Row]) -> int | None:
    titled = column_titled("Identifier", header)
    numbered = rows and all(PARTICIPANT.fullmatch(row[0].strip()) for row in rows if any(row[1:]))
    return 0 if titled is None and numbered else titled


def not_a_worksheet(file: str, problem: str) -> kit.KitError:
    return kit.KitError(
        f"{file} {problem}. From Moodle, the gradebook's export will not do: open the assignment's "
        'submissions, and choose "Download grading worksheet".'
    )


class Worksheet(Roster):
    site = "moodle"

    def __init__(self, file: str, header: Row, rows: list[Row], id_column: int, column: str | None) -> None:
        matches = [(PARTICIPANT.fullmatch(row[id_column].strip()), row) for row in rows]
        super().__init__(file, header, [(match[2], row) for match, row in matches if match])
        self.file = file
        self.id_column = id_column
        maximum = self.maximum_column()
        self.points = points_in(next(iter(self.rows.values()))[maximum])
        self.grade_column = self.column_for_grades(maximum, column)
        self.comments_column = self.column_for_comments(maximum)
        self.status_column = self.titled_or("Status", lambda cells: any(" - " in cell for cell in cells))
        self.name_column = self.column_for_names()
        self.names = {id: row[self.name_column].strip() for id, row in self.rows.items()}

    def cells(self, column: int) -> list[str]:
        return [row[column].strip() for row in self.rows.values()]

    def titled_or(self, title: str, fits: Callable[[list[str]], bool]) -> int | None:
        """Return a column by its English title, or else the first before the grade whose cells fit."""
        titled = column_titled(title, self.header)
        fitting = (n for n in range(self.id_column + 1, self.grade_column) if fits(self.cells(n)))
        return next(fitting, None) if titled is None else titled

    def maximum_column(self) -> int:
        points = [set(map(points_in, self.cells(n))) for n in range(len(self.header))]
        constant = [n for n, values in enumerate(points) if len(values) == 1 and 0 not in values]
        titled = column_titled("Maximum grade", self.header)
        maximum = max(constant, default=0) if titled is None else titled
        if maximum not in constant:
            raise kit.KitError(
                f"{self.file} has no single maximum grade. It must be the grading worksheet of an assignment "
                "that is graded in points, not on a scale."
            )
        return maximum

    def column_for_grades(self, maximum: int, told: str | None) -> int:
        grade = column_titled("Grade", self.header)
        grade = maximum - 1 if grade is None else grade
        if told and column_titled(told.strip(), self.header) != grade:
            raise kit.KitError(
                f"{self.file} has one column for grades, {self.header[grade]}, and it is not {told}. "
                "A Moodle worksheet needs no --column."
            )
        holds_grades = all(is_number(cell) or cell in ("", "-") for cell in self.cells(grade))
        if not (holds_grades or self.header[grade].casefold() == "grade"):
            raise not_a_worksheet(self.file, "has no column of grades before its maximum grade")
        return grade

    def is_english(self) -> bool:
        return column_titled("Identifier", self.header) is not None

    def column_for_comments(self, maximum: int) -> int | None:
        """They come last, after the time of the last grading, which the import cannot do without."""
        if self.is_english():
            for title in ENGLISH_TITLES:
                if column_titled(title, self.header) is None:
                    raise not_a_worksheet(self.file, f"lacks the column {title}")
            return column_titled("Feedback comments", self.header)
        later = range(maximum + 1, len(self.header))
        dates = [n for n in later if all(map(DATE_OR_DASH.fullmatch, self.cells(n)))]
        if not dates:
            raise not_a_worksheet(self.file, "has no column for the time of the last grading")
        return dates[-1] + 1 if dates[-1] + 2 == len(self.header) else None

    def column_for_names(self) -> int:
        """An anonymous worksheet has none, and there the status comes straight after the identifier."""
        titled = column_titled("Full name", self.header)
        following = self.id_column + 1
        if titled is not None:
            return titled
        is_anonymous = self.is_english() or following in (self.status_column, self.grade_column)
        return self.id_column if is_anonymous else following

    def is_locked(self, id: str) -> bool:
        column = column_titled("Grade can be changed", self.header)
        return column is not None and self.rows[id][column].strip().casefold() == "no"

    def status(self, id: str) -> str:
        return "" if self.status_column is None else self.rows[id][self.status_column].strip()

    def recipients(self, students: list[Student]) -> dict[Student, list[str]]:
        """A group's number looks like a participant's, so the name must agree too."""
        found = {student: [student.id] for student in students if self.is_one_person_s(student)}
        groups = [student for student in students if student not in found]
        members = self.members_by_group({_as_downloaded(group.site_name) for group in groups})
        found |= {group: members.get(_as_downloaded(group.site_name), []) for group in groups}
        claimed = Counter(id for ids in found.values() for id in ids)
        return {student: [id for id in found[student] if claimed[id] == 1] for student in students}

    def is_one_person_s(self, student: Student) -> bool:
        """Older versions give each member of a group a folder, named GROUP-NAME."""
        if student.id not in self.rows:
            return False
        row = self.rows[student.id]
        hidden = re.sub(r"\d", "", row[self.id_column])
        names = (self.names[student.id], hidden, row[self.id_column])
        groups = ["", *row[self.id_column + 1 : self.grade_column]]
        return any(
            _letters(student.site_name) == _letters(group + name) for name in names for group in groups
        )

    def members_by_group(self, downloaded: set[str]) -> dict[str, list[str]]:
        """Two groups whose names become the same in a download are both left out."""

        def holds_the_groups(cells: list[str]) -> bool:
            is_not_names = cells != list(self.names.values()) or len(set(cells)) < len(cells)
            return is_not_names and not downloaded.isdisjoint(map(_as_downloaded, cells))

        column = self.titled_or("Group", holds_the_groups) if downloaded else None
        if column is None:
            return {}
        members: dict[str, list[str]] = {}
        for id, group in zip(self.rows, self.cells(column)):
            members.setdefault(group, []).append(id)
        spellings = Counter(map(_as_downloaded, members))
        return {
            name: ids
            for group, ids in members.items()
            if (name := _as_downloaded(group)) and spellings[name] == 1
        }

    def upload(self, cells: list[Cell]) -> list[Row]:
        table = [self.header]
        for cell in cells:
            old = self.rows[cell.id]
            row = [text if text.strip() == "-" or is_number(text) else as_text(text) for text in old]
            row[self.grade_column] = cell.new
            if self.comments_column is not None:
                row[self.comments_column] = _comment(cell.grade.feedback, old[self.comments_column])
            table.append(row)
        return table

    def feedback_files(self, grades: dict[Student, Grade]) -> dict[str, bytes]:
        """A group's file reaches every member. The default group has no number, so none reaches it.

        Nor is one sent to a person who has handed in nothing, since their number may be a group's too.
        """
        return {
            f"Participant_{student.id}_assignsubmission_file/feedback.txt": f"{grade.feedback}\n".encode()
            for student, grade in grades.items()
            if student.id and not grade.is_absent
        }


def _as_downloaded(name: str) -> str:
    """Return a group's name as a folder spells it: Moodle escapes it for HTML, then drops some signs."""
    name = re.sub(r"amp;|[lg]t;", "", html.unescape(unicodedata.normalize("NFC", name)))
    name = re.sub(r"""[&<>"`|':\\/]""", "", name)
    return " ".join(re.sub(r"[*?_]", " ", name).split()).casefold()


def _letters(name: str) -> list[str]:
    """Moodle may reorder a person's name in a file's name, and drop its punctuation and accents."""
    return sorted(filter(str.isalnum, unicodedata.normalize("NFKD", _as_downloaded(name))))


def _as_html(text: str) -> str:
    """Signs that could start a spreadsheet's formula become entities too."""
    return re.sub(r"[-=+@]", lambda sign: f"&#{ord(sign[0])};", html.escape(text))


def _comment(feedback: str, earlier: str) -> str:
    """A comment is exported as plain text, so our own is known by its first and its last words."""
    titles = [TOTAL, *(exercise.title for exercise in kit.exercises())] if earlier else []
    first_words = "|".join(r"\s*".join(map(re.escape, title.split())) for title in titles)
    last_words = LAST_WORDS.replace(" ", r"\s*")
    personal = re.sub(rf"(?s)(?:{first_words})\s*[\d.]+\sof\s\d+.*?{last_words}", " ", earlier).strip()
    paragraph = f"<p>{_as_html(personal)}</p>" if personal else ""
    return f"{paragraph}<pre>{_as_html(feedback)}</pre>"
