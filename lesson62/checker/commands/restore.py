"""`restore`: put back each golden file that has been changed or deleted."""

from pathlib import Path

from lesson62.checker import kit
from lesson62.checker.commands.backups import replace_after_backup
from lesson62.checker.judge.recording import read_json
from lesson62.checker.run.launch import Launcher


def restore(_: Launcher) -> int:
    restored = []
    for name in kit.exercise_names():
        file = kit.golden_file(name)
        recorded = "".join(read_json(name, "answers.json")["transcript"]).encode()
        if not kit.exists(file) or kit.read(file) != recorded:
            replace_after_backup(Path(kit.locate(file)), recorded)
            restored.append(f"Restored {file}")
    print("\n".join(restored) or "The expected output is as it should be.")
    return 0
