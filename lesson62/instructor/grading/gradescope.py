"""`gradescope` builds an autograder, and `autograde` is what that autograder runs."""

import json
import os
from contextlib import closing
from pathlib import Path
lazy import importlib.metadata

from lesson62.checker import kit
from lesson62.checker.run.launch import Launcher
from lesson62.checker.show.screen import CAP_ITEM
from lesson62.checker.spec import Exercise
from lesson62.checker.words import visible
from lesson62.instructor import contents, files
from lesson62.instructor.grading import start
from lesson62.instructor.grading.grader import Decision, Grade, accepted_versions, ready_grader
from lesson62.instructor.grading.intake import entries
from lesson62.instructor.grading.intake.choose import Upload
from lesson62.instructor.grading.marking import Mark
from lesson62.instructor.grading.sandbox.launchers import LinuxSandbox

NOBODY = 60062  # a user who owns nothing


def _exercises(options: list[str] | None) -> list[Exercise]:
    return kit.named_exercises(options) or [kit.load_exercise(None)]


def gradescope(launcher: Launcher, zip: str, exercise: list[str] | None, accept: list[str] | None) -> int:
    target = files.new_file(zip)
    exercises = _exercises(exercise)
    members = contents.checker_for(exercises) | contents.tree("lesson62/instructor") | _sandbox_libraries()
    for spec in exercises:
        contents.require_fresh(spec, launcher)
        own = [kit.reference_file(spec.name), kit.spec_file(spec.name, "unseen.py")]
        members |= {file: kit.read(file) for file in own if kit.exists(file)}
    options = [f"--exercise={spec.name}" for spec in exercises]
    options += [f"--accept={version}" for version in sorted(accepted_versions(accept, exercises))]
    scripts = {
        name: contents.template(name, options=" ".join(options)) for name in ("setup.sh", "run_autograder")
    }
    files.replace_all({target: files.zipped(scripts | members, executable=scripts)})
    print(
        f"Wrote {visible(zip)}. "
        f"It holds the solution: upload it to Gradescope, and never give it to students."
    )
    return 0


def _sandbox_libraries() -> dict[str, bytes]:
    """They are small and pure Python, so the zip carries them, licences included, and needs no pip."""
    start.provide_libraries()
    installed = [*(importlib.metadata.files(name) or []) for name in ("landlock", "pyseccomp")]
    return {str(file): file.read_binary() for file in installed if file.suffix != ".pyc"}


def autograde(launcher: Launcher, folder: str, exercise: list[str] | None, accept: list[str] | None) -> int:
    """A failure writes no result, so Gradescope reports a broken autograder and gives no zero."""
    if os.geteuid():
        raise kit.KitError("The autograder must start as root, to run the student's code as another user.")
    launcher.close()
    root = Path(folder)
    (root / "results").mkdir(exist_ok=True)
    private = [root / name for name in ("source", "results", "submission", "submission_metadata.json")]
    for path in filter(Path.exists, private):
        path.chmod(0o700)
    uploads = list(map(Upload, entries.in_folder(str(root / "submission"), ("submission",))))
    sandbox = LinuxSandbox(list(map(str, private)), NOBODY)
    with closing(sandbox), ready_grader(_exercises(exercise), sandbox, accept) as grader:
        grade = grader.grade(uploads, Decision())
    if grade.grader_failed:
        raise kit.KitError(grade.reason)
    files.replace_all({root / "results/results.json": json.dumps(_results(grade), indent=1).encode()})
    return 0


def _items(mark: Mark) -> list[tuple[str, int, int]]:
    items = [(todo.name, points, todo.points) for todo, points in zip(mark.exercise.todos, mark.points)]
    return [*items, (CAP_ITEM, -1, 0)] if mark.capped else items


def _tests(grade: Grade) -> list[dict[str, object]]:
    if grade.score is None:
        return []
    items = [
        (f"{mark.exercise.name}: {name}" if len(grade.marks) > 1 else name, score, top)
        for mark in grade.marks
        for name, score, top in _items(mark)
    ]
    return [
        {
            "number": str(number),
            "name": name,
            "score": score,
            "max_score": top,
            "status": "passed" if score == top else "failed",
            "visibility": "visible",
        }
        for number, (name, score, top) in enumerate(items, 1)
    ]


def _results(grade: Grade) -> dict[str, object]:
    # Gradescope has no blank. The student reads this at once, and can submit again.
    again = "\n\nThis 0 is not a grade. Submit again, or ask your instructor." if grade.score is None else ""
    return {
        "score": grade.score or 0,
        "output": grade.feedback + again,
        "output_format": "text",
        "tests": _tests(grade),
    }
