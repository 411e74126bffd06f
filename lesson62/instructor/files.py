"""Write results so that an interruption or a full disk leaves no half-written file."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lesson62.checker import kit


def _draft_of(path: Path) -> Path:
    return path.with_name(f".{path.name[:100]}.{os.getpid()}.part")


def replace_all(contents: dict[Path, bytes]) -> None:
    """Write every file in full beside its target, and only then move them into place."""
    try:
        for path, content in contents.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with _draft_of(path).open("wb") as draft:
                draft.write(content)
                draft.flush()
                os.fsync(draft.fileno())
        for path in contents:
            _draft_of(path).replace(path)
    finally:
        for path in contents:
            _draft_of(path).unlink(missing_ok=True)


@contextmanager
def new_folder(name: str) -> Iterator[Path]:
    """Yield a draft folder, whose content appears under `name` only if the block succeeds."""
    target = Path(os.path.expanduser(name)).resolve()
    existed = target.exists()
    if existed and (not target.is_dir() or any(target.iterdir())):
        raise kit.KitError(
            f"{name} exists and is not an empty folder. Nothing is overwritten: choose a new one."
        )
    # An existing folder is filled, not replaced: it may be a mount point, or the shell's own folder.
    draft = _draft_of(target / "draft" if existed else target)
    draft.mkdir(parents=True)
    try:
        yield draft
        if existed:
            for entry in sorted(draft.iterdir()):
                entry.rename(target / entry.name)
        else:
            draft.rename(target)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
