"""`restore`: put back each golden file and data file that has been changed or deleted."""

from pathlib import Path

from lesson62.checker import kit
from lesson62.checker.commands.backups import replace_after_backup
from lesson62.checker.judge.recording import read_json
from lesson62.checker.run.launch import Launcher
from lesson62.checker.spec import Exercise


def restore(_: Launcher) -> int:
    restored = []
    for exercise in kit.exercises():
        for file, recorded in _as_recorded(exercise).items():
            if not kit.exists(file) or kit.read(file) != recorded:
                replace_after_backup(Path(kit.locate(file)), recorded)
                restored.append(f"Restored {file}")
    print("\n".join(restored) or "The expected output and the data are as they should be.")
    return 0


def _as_recorded(exercise: Exercise) -> dict[str, bytes]:
    transcript = "".join(read_json(exercise.name, "answers.json")["transcript"])
    data = {file: kit.read(copy) for file, copy in kit.data_copies(exercise).items() if kit.exists(copy)}
    return {kit.golden_file(exercise.name): transcript.encode(), **data}
