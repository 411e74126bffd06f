"""report.html: one self-contained page that shows what to teach next."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

lazy import jinja2

from lesson62.checker.run import submission
from lesson62.instructor.grading.gradebook.roster import Cell, Roster
from lesson62.instructor.grading.results.mistakes import Mistakes
from lesson62.instructor.grading.results.sheet import Entry, Sheet


class PassRate(NamedTuple):
    exercise: str
    todo: str
    passed: int
    marked: int


def template() -> jinja2.Template:
    """Importing Jinja is slow, so a grader calls this while it waits for its children."""
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    return environment.from_string(submission.kit_source("lesson62/instructor/templates/report.html"))


def _pass_rates(sheet: Sheet) -> list[PassRate]:
    rates = []
    for index, exercise in enumerate(sheet.exercises):
        points = [
            entry.grade.marks[index].points for entry in sheet.entries if entry.grade.marks[index].points
        ]
        for number, todo in enumerate(exercise.todos):
            passed = sum(bool(earned[number]) for earned in points)
            rates.append(PassRate(exercise.name, f"{number + 1} {todo.name}", passed, len(points)))
    return rates


def write_report(
    page: jinja2.Template, sheet: Sheet, mistakes: Mistakes, roster: Roster | None, cells: list[Cell]
) -> None:
    entries: list[Entry] = sheet.entries
    scores = [entry.grade.score for entry in entries if entry.grade.score is not None]
    top = sum(exercise.points for exercise in sheet.exercises)
    counts = Counter(map(int, scores))
    html = page.render(
        exercises=sheet.exercises,
        entries=entries,
        top=top,
        scores=scores,
        mean=sum(scores) / len(scores) if scores else None,
        histogram=[counts[score] for score in range(top + 1)],
        rates=_pass_rates(sheet),
        mistakes=mistakes.commonest_first(),
        waiting=[entry for entry in entries if entry.grade.waits],
        roster=roster,
        kept=[cell for cell in cells if not cell.is_filled],
    )
    Path(sheet.folder, "report.html").write_bytes(html.encode())
