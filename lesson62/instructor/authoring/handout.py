"""`init`: write a student's folder, or a zip of it."""

import json
import re

from lesson62.checker import kit, libraries
from lesson62.checker.judge.recording import FORMAT, Recording
from lesson62.checker.judge.reference import load_recording
from lesson62.checker.run import submission
from lesson62.checker.run.launch import Launcher
from lesson62.checker.words import visible
from lesson62.instructor import contents, files
from lesson62.instructor.authoring import pages, record
from lesson62.instructor.authoring.skeleton import skeleton_of

END_OF_STUDENT_TARGETS = b"\n# Instructors"
IGNORED = "__pycache__/\n.pytest_cache/\n.venv*/\n*.backup*\n/*.png\n/*.svg\n"


def init(launcher: Launcher, folder: str, exercise: list[str] | None) -> int:
    recordings = fresh_recordings(exercise, launcher)
    handout = handout_for(recordings, launcher)
    if folder.lower().endswith(".zip"):
        target = files.new_file(folder)
        # A corrected handout unpacks beside the first one, and never over a student's work.
        top = "-".join([target.stem, *(recording.version for recording in recordings if recording.earlier)])
        files.replace_all({target: files.zipped({f"{top}/{file}": handout[file] for file in handout})})
    else:
        with files.new_folder(folder) as draft:
            files.write_all(draft, handout)
    print(f"Wrote a handout, with no solutions, to {visible(folder)}. Students run make test in it.")
    for page in (page for recording in recordings for page in pages.outdated(recording)):
        print(
            f"{page} describes another version, so what no longer holds is left out. make golden says what"
            " to do."
        )
    return 0


def fresh_recordings(names: list[str] | None, launcher: Launcher) -> list[Recording]:
    exercises = kit.named_exercises(names) or kit.exercises()
    for exercise in exercises:
        contents.require_fresh(exercise, launcher)
    return [load_recording(exercise, launcher) for exercise in exercises]


def handout_for(recordings: list[Recording], launcher: Launcher) -> dict[str, bytes]:
    exercises = [recording.exercise for recording in recordings]
    handout = contents.checker_for(exercises)
    for recording in recordings:
        name = recording.exercise.name
        skeleton = skeleton_of(recording).encode()
        handout |= pages.for_handout(recording)
        handout |= dict.fromkeys((kit.student_file(name), kit.spec_file(name, "skeleton.txt")), skeleton)
        # A handout has no reference to answer the cases that came later.
        if recording.format < FORMAT or recording.outdated:
            answers = record.record_answers(recording.exercise, launcher)
            mistakes = record.record_mistakes(Recording(recording.exercise, answers), launcher)
            handout[kit.spec_file(name, "answers.json")] = record.as_json(recording.content | answers)
            handout[kit.spec_file(name, "mistakes.json")] = record.as_json(mistakes)
    if {exercise.name for exercise in exercises} >= set(kit.ORDER):
        handout["docs/more.md"] = kit.read("docs/more.md")
    listing = {
        e.name: {"file": kit.student_file(e.name), "todos": [todo.name for todo in e.todos]}
        for e in exercises
    }
    return handout | {
        ".gitattributes": kit.read(".gitattributes"),
        ".gitignore": IGNORED.encode(),
        "Makefile": kit.read("Makefile").partition(END_OF_STUDENT_TARGETS)[0],
        "README.md": _readme(recordings),
        "pyproject.toml": _pyproject(),
        "test_todos.py": contents.template("test_todos.txt", exercises=json.dumps(listing, indent=4)),
    }


def _pyproject() -> bytes:
    project = libraries.project()
    return contents.template(
        "pyproject.txt",
        version=project["version"],
        python=project["requires-python"],
        plot=json.dumps(libraries.requirements_of("plot")),
    )


def _readme(recordings: list[Recording]) -> bytes:
    first, *others = (recording.exercise for recording in recordings)
    guide = "## " + submission.kit_source("docs/students.md").partition("\n## ")[2]
    if first.name != kit.CORE:
        guide = re.sub(r"(?s)## The playground.*?(?=## )", "", guide)
        guide = re.sub(r"(?m)^.*(make play|perceptron).*\n", "", guide)
    rows = "".join(f"| `{other.name}` | `{kit.student_file(other.name)}` |\n" for other in others)
    return contents.template(
        "README.txt",
        title=first.title,
        file=kit.student_file(first.name),
        golden=kit.golden_file(first.name),
        reading="".join(f"Read `{page}` for the ideas." for page in pages.pages_of(recordings[0])[:1]),
        others=(
            f"More exercises follow, in this order:\n\n| EX | File |\n|---|---|\n{rows}\n" if others else ""
        ),
        guide=guide,
        version=", ".join(f"{recording.version} of {recording.exercise.name}" for recording in recordings),
    )
