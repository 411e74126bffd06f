"""Keep what a command is about to replace."""

import itertools
import os
from contextlib import suppress
from pathlib import Path

from lesson62.checker.words import visible


def replace_after_backup(path: Path, content: bytes) -> None:
    old = path.read_bytes() if path.exists() else b""
    if old.strip():
        print(f"Your old file is kept as {visible(_back_up(path, old))}")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _back_up(path: Path, content: bytes) -> str:
    for number in itertools.count(1):
        with suppress(FileExistsError), open(backup := f"{path}.backup{number}", "xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
            break
    return backup
