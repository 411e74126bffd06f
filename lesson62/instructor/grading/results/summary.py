"""What `grade` prints when it has finished. Each function returns the lines of one paragraph."""

from collections import Counter

from lesson62.checker.judge.versions import RUNNING
from lesson62.checker.words import plural, visible
from lesson62.instructor.grading.gradebook.roster import Cell, Roster, points_in
from lesson62.instructor.grading.grader import Decision
from lesson62.instructor.grading.intake.layouts import Student
from lesson62.instructor.grading.results.mistakes import Mistakes
from lesson62.instructor.grading.results.sheet import Sheet

COMMONEST = 5
MOST_NAMED = 10


def of_class(sheet: Sheet) -> list[str]:
    grades = [entry.grade for entry in sheet.entries if not entry.grade.is_absent]
    top = grades[0].top
    names = [exercise.name for exercise in sheet.exercises]
    scores = [grade.score for grade in grades if grade.score is not None]
    mean = f", mean score {sum(scores) / len(scores):.1f} of {top}" if scores else ""
    lines = [
        f"Graded the exercise{'s' if len(names) > 1 else ''} {', '.join(names)} with Python {RUNNING}, "
        f"from a download in the {sheet.download.layout} layout.",
        f"{plural(len(grades), 'student')}: {scores.count(top)} passed{mean}",
    ]
    if decided := sum(entry.grade.decision != Decision() for entry in sheet.entries):
        lines.append(f"Applied your decisions on {plural(decided, 'student')}.")
    if blanks := len(grades) - len(scores):
        lines.append(
            f"{plural(blanks, 'score')} left blank. decisions.csv says why: fill it in, and grade again with "
            "--decisions (with make: DECISIONS=FILE)."
        )
    outcomes = Counter(outcome.partition(":")[0] for _, _, outcome in sheet.files).most_common()
    return [*lines, f"Files: {', '.join(f'{n} {outcome}' for outcome, n in outcomes)}. files.csv lists each."]


def of_mistakes(mistakes: Mistakes) -> list[str]:
    rows = [
        f"{len(mistake.students):6}  {mistake.place}: {mistake.headline}. {mistake.advice}".partition("\n")[0]
        for mistake in mistakes.commonest_first()[:COMMONEST]
    ]
    return ["Most common mistakes (report.html has them all):", *rows] if rows else []


def of_gradebook(roster: Roster, cells: list[Cell], ids: dict[Student, list[str]], absent: int) -> list[str]:
    filled = [cell for cell in cells if cell.is_filled]
    replaced = sum(bool(cell.old) for cell in filled)
    lines = [
        f'upload.csv fills {plural(len(filled), "cell")} of the column "{roster.header[roster.grade_column]}"'
        + (f", and in {replaced} of them it replaces a number." if replaced else ".")
    ]
    if kept := [cell for cell in cells if not cell.is_filled]:
        lines += _of_kept_cells(roster, kept)
    if absent:
        lines.append(f"On the roster, with no file under their name: {absent}.")
    if strangers := [student.name for student in ids if not ids[student]]:
        named = ", ".join(strangers[:MOST_NAMED])
        lines.append(f"Not on the roster, so left out of the upload: {named} ({len(strangers)} in all).")
    return list(map(visible, lines))


def _of_kept_cells(roster: Roster, kept: list[Cell]) -> list[str]:
    differing_first = sorted(kept, key=lambda cell: points_in(cell.old) == float(cell.new))
    return [
        f"Kept {plural(len(kept), 'cell')} that the gradebook has already; kept.csv lists each. "
        "For a regrade, --replace (with make: FLAGS=--replace) replaces numbers.",
        *(
            f"  {roster.names[cell.id]}: kept {cell.old or 'a locked cell'}; the new score is {cell.new}"
            for cell in differing_first[:MOST_NAMED]
        ),
    ]
