"""Write results so that an interruption or a full disk leaves no half-written file."""

import glob
import io
import os
import shutil
import sys
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from pathlib import Path
lazy import zipfile

from lesson62.checker import kit


def _draft_of(path: Path) -> Path:
    return path.with_name(f".{path.name[:100]}.{os.getpid()}.part")


def replace_all(
    contents: dict[Path, bytes], may_replace: Callable[[Path], bool] = lambda _: True
) -> list[Path]:
    """Write every file in full beside its target, and only then move them into place.

    `may_replace` is asked at the last moment. Return the files that it kept.
    """
    kept = []
    try:
        for path, content in contents.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with _draft_of(path).open("wb") as draft:
                draft.write(content)
                draft.flush()
                os.fsync(draft.fileno())
        for path in contents:
            if may_replace(path):
                _draft_of(path).replace(path)
            else:
                kept.append(path)
    finally:
        for path in contents:
            _draft_of(path).unlink(missing_ok=True)
    return kept


def _remove_abandoned_drafts(target: Path) -> None:
    """Clear away what a killed run left, in the folder or beside it."""
    for draft in [
        *target.glob(".draft.*.part"),
        *target.parent.glob(f".{glob.escape(target.name[:100])}.*.part"),
    ]:
        pid = draft.name.split(".")[-2]
        if pid.isdigit() and not _is_running(int(pid)):
            shutil.rmtree(draft, ignore_errors=True)


def _is_running(pid: int) -> bool:
    try:
        if sys.platform != "win32" and pid != os.getpid():  # on Windows this call would end the process
            os.kill(pid, 0)
            return True
    except OSError, OverflowError:
        pass
    return False


def zipped(members: dict[str, bytes], executable: Container[str] = ()) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in members.items():
            member = zipfile.ZipInfo(name)
            member.create_system = 3  # Unix, so that the modes count
            member.external_attr = (0o100755 if name in executable else 0o100644) << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def new_file(name: str) -> Path:
    target = Path(os.path.expanduser(name))
    if target.exists():
        raise kit.KitError(f"{name} exists already. Nothing is overwritten: delete it, or choose a new name.")
    return target


def write_all(folder: Path | str, members: dict[str, bytes]) -> None:
    for inner in set(map(os.path.dirname, members)) - {""}:
        os.makedirs(os.path.join(folder, inner), exist_ok=True)
    for file, content in members.items():
        with open(os.path.join(folder, file), "wb") as stream:
            stream.write(content)


@contextmanager
def new_folder(name: str) -> Iterator[Path]:
    """Yield a draft folder, whose content appears under `name` only if the block succeeds."""
    target = Path(os.path.expanduser(name)).resolve()
    existed = target.exists()
    _remove_abandoned_drafts(target)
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
