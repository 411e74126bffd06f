"""Write grades and feedback in the forms that Canvas and Moodle take back."""

from __future__ import annotations

import html
import re
import unicodedata
from collections import Counter
from pathlib import Path

from lesson62.checker.spec import Exercise
from lesson62.instructor import files
from lesson62.instructor.grading.gradebook.roster import Roster
from lesson62.instructor.grading.intake.layouts import Download, Student
from lesson62.instructor.grading.marking import Grade
from lesson62.instructor.grading.sheet import as_text, write_csv

OUR_COMMENT = re.compile(r'(?s)<pre class="lesson62">.*?</pre>')


def _letters(name: str) -> list[str]:
    """Moodle may reorder a name in a file's name, and drop its punctuation and accents."""
    return sorted(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def recipients(students: list[Student], roster: Roster) -> dict[Student, list[str]]:
    """Return the roster's ids that each submission counts for.

    In Moodle a group's number looks like a participant's, so there the name must agree too.
    """
    if roster.site == "canvas":
        return {student: [student.id] * (student.id in roster.rows) for student in students}
    found = {}
    for student in students:
        own = roster.rows.get(student.id)
        hidden = own and _letters(re.sub(r"\d", "", own[0])) == _letters(re.sub(r"\d", "", student.site_name))
        is_own = own and (hidden or _letters(roster.names[student.id]) == _letters(student.site_name))
        found[student] = [student.id] if is_own else _members(student.site_name, roster)
    claimed = Counter(id for ids in found.values() for id in ids)
    return {student: [id for id in ids if claimed[id] == 1] for student, ids in found.items()}


def _members(group: str, roster: Roster) -> list[str]:
    """The worksheet of a group assignment names each student's group, just before the grade."""

    def words(name: str) -> list[str]:
        return re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).casefold())

    columns = range(max(roster.grade - 2, 3), roster.grade)
    return [
        id
        for id, row in roster.rows.items()
        if words(group) and any(words(row[n]) == words(group) for n in columns)
    ]


def _comment(feedback: str, earlier: str) -> str:
    """Keep what a person wrote. Signs that could start a formula after a semicolon become entities too."""
    text = re.sub(r"[-=+@]", lambda sign: f"&#{ord(sign[0])};", html.escape(feedback))
    return f'{OUR_COMMENT.sub("", earlier)}<pre class="lesson62">{text}</pre>'


def _canvas_feedback(student: Student, grade: Grade) -> tuple[str, bytes]:
    """Canvas takes the first two numbers for the user and the file, and shows it under that file's name."""
    assert grade.work
    upload = grade.work.upload
    name = f"{re.sub(r'[^a-z]', '', student.site_name.lower()) or 'student'}_{student.id}_{upload.order}_"
    name += re.sub(r"[/\\]", "_", upload.file)
    text = "".join(f"# {line}".rstrip() + "\n" for line in grade.feedback.split("\n")).encode()
    return name, files.zipped({"feedback.txt": text}) if name.lower().endswith(".zip") else text


def write_uploads(
    folder: Path,
    download: Download,
    grades: dict[Student, Grade],
    exercise: Exercise,
    roster: Roster | None,
    column: str | None,
) -> str:
    """Write upload.csv and feedback.zip, or return why not. Blanks stay out: they erase grades."""
    if download.layout == "moodle" and not roster:
        return (
            "For upload.csv and feedback.zip, add Moodle's grading worksheet with --roster (with make: "
            "ROSTER=FILE)."
        )
    if download.layout not in ("canvas", "moodle"):
        return ""
    if any(student.site_name == f"anon_{student.id}" for student in grades):
        return "Canvas cannot import grades into an anonymous assignment, so there is no upload.csv."
    ids = (
        recipients(list(grades), roster)
        if roster
        else {student: [student.id] * bool(student.id) for student in grades}
    )
    judged = [
        (student, grade, id)
        for student, grade in grades.items()
        if grade.score is not None
        for id in ids[student]
    ]
    rows = [["Student", "ID", "Section", as_text(column or exercise.title)]]
    if roster:
        rows = [[roster.header[n] for n in roster.kept]]
    feedback: dict[str, bytes] = {}
    for student, grade, id in judged:
        row = [as_text(student.name), id, "", str(grade.score)]
        if roster:
            cells = [
                cell if re.fullmatch(r"\s*-?[\d.,]*\s*", cell) else as_text(cell) for cell in roster.rows[id]
            ]
            cells[roster.grade] = roster.scaled(grade.score or 0, exercise.points)
            if roster.comments:
                cells[roster.comments] = _comment(grade.feedback, roster.rows[id][roster.comments])
            row = [cells[n] for n in roster.kept]
        rows.append(row)
        if download.layout == "canvas":
            feedback.update([_canvas_feedback(student, grade)])
        else:
            feedback[f"Participant_{id}_assignsubmission_file/feedback.txt"] = f"{grade.feedback}\n".encode()
    write_csv(folder / "upload.csv", rows)
    (folder / "feedback.zip").write_bytes(files.zipped(feedback))
    return ""
