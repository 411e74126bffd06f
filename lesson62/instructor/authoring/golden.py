"""`golden`: regenerate everything that derives from the references, or refuse and change nothing."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from lesson62.checker import kit
from lesson62.checker.judge.compare import same
from lesson62.checker.judge.recording import FORMAT, Recording, read_json, text_version_of
from lesson62.checker.run.launch import Launcher
from lesson62.checker.show.diff import unified_diff
from lesson62.checker.spec import Exercise
from lesson62.instructor import contents, files
from lesson62.instructor.authoring import pages, record, validate
from lesson62.instructor.authoring.needs import undeclared_needs
from lesson62.instructor.authoring.skeleton import skeleton_of
from lesson62.instructor.contents import stored
from lesson62.instructor.grading.unseen import drawn_cases, draws_of

MOST_EARLIER = 20
EXPECTED = ("transcript", "constants", "cases")


def golden(launcher: Launcher, everything: bool) -> int:
    if kit.INSTALLED:
        raise kit.KitError("golden needs a checkout of the kit: edit solutions/ there, and run make golden.")
    remarks: list[str] = []
    # Someone may save a student's file while the references run.
    at_start = {file: stored(file) for file in map(kit.student_file, kit.exercise_names())}
    try:
        changes = _changes(launcher, everything, remarks)
    except kit.KitError as error:
        raise kit.KitError(f"{error}\nNo file was changed.") from None
    before = {file: stored(file) for file in changes}
    names = {Path(kit.locate(file)): file for file in changes}

    def is_as_it_was(path: Path) -> bool:
        return names[path] not in at_start or at_start[names[path]] == stored(names[path])

    for path in files.replace_all({path: changes[file] for path, file in names.items()}, is_as_it_was):
        remarks.append(f"Kept {names[path]}: it was saved while golden ran.")
        del changes[names[path]]
    for file, content in changes.items():
        if "/specs/" not in file:
            print(unified_diff(before[file].decode("utf-8", "replace"), content.decode(), file, file))
    print("\n".join([*([f"Updated {file}" for file in changes] or ["Everything is up to date."]), *remarks]))
    return 0


def _changes(launcher: Launcher, everything: bool, remarks: list[str]) -> dict[str, bytes]:
    generated: dict[str, bytes] = {}
    for exercise in kit.exercises():
        if everything or not _is_up_to_date(exercise):
            generated |= generate(exercise, launcher, remarks)
        else:
            remarks += _remarks_on(Recording.load(exercise), launcher)
    return {file: content for file, content in generated.items() if content != stored(file)}


def _is_up_to_date(exercise: Exercise) -> bool:
    skeleton = stored(kit.spec_file(exercise.name, "skeleton.txt"))
    return contents.is_as_recorded(exercise) and stored(kit.student_file(exercise.name)) == skeleton


def _remarks_on(recording: Recording, launcher: Launcher) -> list[str]:
    exercise = recording.exercise
    remarks = [
        f"{page} describes another version, so handouts leave out what no longer holds. Check its figures and"
        f" pictures, then end it with: <!-- describes version {text_version_of(recording.content)} -->"
        for page in pages.outdated(recording)
    ]
    if exposed := [todo.name for todo in exercise.todos if todo.name not in draws_of(exercise)]:
        remarks.append(
            f"{exercise.name} has no unseen calls for {', '.join(exposed)}, so a table of the visible answers"
            f" would earn full marks there. Add them to DRAWS in {kit.spec_file(exercise.name, 'unseen.py')}."
        )
    return remarks + record.VariantsFile("checks", exercise, launcher).sentences("remarks")


def _stored_json(name: str, file: str) -> dict[str, Any]:
    try:
        return read_json(name, file)
    except kit.KitError:
        return {}


def _fingerprint(skeleton: bytes) -> str:
    return hashlib.sha256(skeleton.replace(b"\r\n", b"\n")).hexdigest()


def _refuse_on(problems: Iterable[str]) -> None:
    for problem in problems:
        raise kit.KitError(problem)


def generate(exercise: Exercise, launcher: Launcher, remarks: list[str]) -> dict[str, bytes]:
    """Return the new content of the exercise's derived files, in the order to replace them."""
    name = exercise.name
    before = _stored_json(exercise.name, "answers.json")
    _refuse_on(validate.spec_problems(exercise))
    checks = record.VariantsFile("checks", exercise, launcher)
    _refuse_on(checks.sentences("objections"))
    answers = record.record_answers(exercise, launcher)
    if needs := undeclared_needs(exercise):
        answers["needs"] = needs
    recording = Recording(exercise, answers)
    mistakes = record.record_mistakes(recording, launcher)
    skeleton = skeleton_of(recording).encode()
    _refuse_on(validate.false_examples(recording, skeleton.decode(), launcher))
    _refuse_on(validate.changed_rules(recording, before, list(mistakes["todos"])))
    _refuse_on(validate.problems_with_unseen(recording, launcher))
    _refuse_on(validate.fails_correct_versions(recording, checks))
    answers["hints"] = {todo.name: validate.advice_fingerprint(todo) for todo in exercise.todos}
    answers["earlier"] = before.get("earlier", {})
    answers["drawn"] = _fingerprint(repr(list(drawn_cases(exercise, "version").values())).encode())[:12]
    answers["version"] = ""  # with this key, the recording works its version out from everything above
    answers["version"] = recording.version

    student = kit.student_file(name)
    generated = {
        kit.spec_file(name, "skeleton.txt"): skeleton,
        kit.golden_file(name): recording.transcript.encode(),
    }
    generated |= {copy: kit.read(file) for file, copy in kit.data_copies(exercise).items()}
    # The fingerprint is of the skeleton last written, so an edit that is undone counts as none.
    answers["skeleton"] = before.get("skeleton")
    current = stored(student)
    if not current or _fingerprint(current) in (answers["skeleton"], _fingerprint(skeleton)):
        generated[student] = skeleton
        answers["skeleton"] = _fingerprint(skeleton)
    else:
        remarks.append(f"Kept {student}: it has been edited. For the new skeleton, run make reset EX={name}.")
    recorded = _of_earlier_versions(recording, before, remarks) | {
        "mistakes.json": mistakes,
        "answers.json": answers,
    }
    for file, content in recorded.items():
        new = json.loads(record.as_json(content))
        old = _stored_json(name, file)
        # C libraries differ in the last bit of functions such as exp, which is no change.
        if not (same(new, old) and new.get("constants") == old.get("constants")):
            generated[kit.spec_file(name, file)] = record.as_json(content)
    remarks += _remarks_on(recording, launcher)
    generated[kit.spec_file(name, contents.CHECKSUM)] = contents.checksum(exercise, generated)
    return generated


def _of_earlier_versions(recording: Recording, before: dict[str, Any], remarks: list[str]) -> dict[str, Any]:
    """Tell the recording and the instructor of them. Return earlier.json, if there is to be one."""
    name = recording.exercise.name
    earlier = _earlier_versions(recording, before)
    recording.earlier = {version: recording.as_it_was(version, old) for version, old in earlier.items()}
    if earlier and before.get("version") != recording.version:
        remarks.append(
            f"{name} is now version {recording.version}. Work that fits version {list(earlier)[-1]} will wait"
            f" for your decision, unless you grade with ACCEPT={list(earlier)[-1]}."
        )
    is_needed = earlier or kit.exists(kit.spec_file(name, "earlier.json"))
    return {"earlier.json": {"format": FORMAT, "versions": earlier}} if is_needed else {}


def _earlier_versions(recording: Recording, before: dict[str, Any]) -> dict[str, Any]:
    """Keep what the recording that is being replaced expected, so that work done for it is recognised."""
    versions = dict(_stored_json(recording.exercise.name, "earlier.json").get("versions", {}))
    if before:
        versions[before.get("version") or text_version_of(before)] = {key: before[key] for key in EXPECTED}
    now = {key: recording.content[key] for key in EXPECTED}
    other = [(version, old) for version, old in versions.items() if _expected_otherwise(old, now)]
    # The first stays, since it is usually the one that the pages describe.
    return dict(other[:1] + other[1:][1 - MOST_EARLIER :])


def _expected_otherwise(old: dict[str, Any], now: dict[str, Any]) -> bool:
    """Say whether work that was right for the old version could be wrong now."""
    if (old["transcript"], old["constants"]) != (now["transcript"], now["constants"]):
        return True
    return not all(
        code in old["cases"] and same(entry[:3], old["cases"][code][:3])
        for code, entry in now["cases"].items()
    )
