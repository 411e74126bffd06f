"""`golden`: regenerate everything that derives from the references."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path
from typing import Any

from lesson62.checker import kit
from lesson62.checker.commands import unified_diff
from lesson62.checker.process import Launcher
from lesson62.checker.recording import same
from lesson62.checker.spec import Exercise
from lesson62.instructor import files, record
from lesson62.instructor.skeleton import skeleton_of


def golden(launcher: Launcher) -> int:
    if kit.INSTALLED:
        raise kit.KitError("golden needs a checkout of the kit: edit solutions/ there, and run make golden.")
    changes: dict[str, bytes] = {}
    for name in kit.exercise_names():
        generated = generate(kit.load_exercise(name), launcher)
        changes.update({file: content for file, content in generated.items() if content != _stored(file)})
    before = {file: _stored(file) for file in changes}
    files.replace_all({Path(kit.locate(file)): content for file, content in changes.items()})
    for file, content in changes.items():
        if not file.endswith(".json"):
            print(unified_diff(before[file].decode("utf-8", "replace"), content.decode(), file, file))
    print("\n".join(f"Updated {file}" for file in changes) or "Everything is up to date.")
    return 0


def _stored(file: str) -> bytes:
    path = Path(kit.locate(file))
    return path.read_bytes() if path.exists() else b""


def _stored_json(file: str) -> Any:
    try:
        return dict(json.loads(_stored(file)))
    except (ValueError, TypeError):
        return {}


def _fingerprint(skeleton: bytes) -> str:
    return hashlib.sha256(skeleton.replace(b"\r\n", b"\n")).hexdigest()


def generate(exercise: Exercise, launcher: Launcher) -> dict[str, bytes]:
    """Return the new content of the exercise's derived files, in the order to replace them."""
    name = exercise.name
    answers = record.record_answers(exercise, launcher)
    mistakes = record.record_mistakes(exercise, answers, launcher)
    skeleton = skeleton_of(exercise).encode()

    student, answers_file = kit.student_file(name), kit.spec_file(name, "answers.json")
    generated = {}
    # The fingerprint is of the skeleton last written, so an edit that is undone counts as none.
    answers["skeleton"] = _stored_json(answers_file).get("skeleton")
    current = _stored(student)
    if not current or _fingerprint(current) in (answers["skeleton"], _fingerprint(skeleton)):
        generated[student] = skeleton
        answers["skeleton"] = _fingerprint(skeleton)
    else:
        print(f"Kept {student}: it has been edited. For a new skeleton, move it away and run this again.")
    generated[kit.golden_file(name)] = "".join(answers["transcript"]).encode()
    for file, content in ((kit.spec_file(name, "mistakes.json"), mistakes), (answers_file, answers)):
        generated[file] = record.as_json(content)
        new, old = json.loads(generated[file]), _stored_json(file)
        if same(new, old) and same(old, new) and new.get("constants") == old.get("constants"):
            del generated[file]  # Python versions differ in the last bit of a sum, which is no change
    return generated
