"""A clean folder for each process, so that none can leave anything for a later one."""

import glob
import os
import shutil
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lesson62.instructor import files

IN_MEMORY = "/dev/shm"
ROOMY = 2**30  # bytes: more than one submission can hold there


def _quickest_place() -> str | None:
    """On a disk, making and deleting the folders would add a tenth or more to a class."""
    usable = "TMPDIR" not in os.environ and os.access(IN_MEMORY, os.W_OK)
    return IN_MEMORY if usable and shutil.disk_usage(IN_MEMORY).free > ROOMY else None


def _open_to_all() -> list[str]:
    """Return the folders near the root, such as /tmp, in which any user can write."""
    tops = [top for top in glob.glob("/*") if top not in ("/proc", "/sys") and not os.path.islink(top)]
    found = []
    for path in [*tops, *(path for top in tops for path in glob.glob(f"{glob.escape(top)}/*"))]:
        with suppress(OSError):
            mode = os.lstat(path).st_mode
            if stat.S_ISDIR(mode) and mode & stat.S_IWOTH:
                found.append(path)
    return found


class Folders:
    """With a `user`, the process runs as that user, and perhaps without Landlock."""

    def __init__(self, user: int = 0) -> None:
        self.user = user
        self.public = _open_to_all() if user else []
        self.home = os.path.realpath(tempfile.mkdtemp(prefix="lesson62-", dir=_quickest_place()))
        if user:
            os.chmod(self.home, 0o711)

    def close(self) -> None:
        _remove(self.home)

    @contextmanager
    def holding(self, content: dict[str, bytes]) -> Iterator[str]:
        self.sweep_public_folders()
        folder = tempfile.mkdtemp(dir=self.home)
        try:
            files.write_all(folder, content)
            if self.user:
                for path in (Path(folder), *Path(folder).rglob("*")):
                    os.chown(path, self.user, self.user)
            yield folder
        finally:
            _remove(folder)

    def sweep_public_folders(self) -> None:
        for folder in self.public:
            with suppress(FileNotFoundError), os.scandir(folder) as entries:
                for entry in entries:
                    with suppress(FileNotFoundError):
                        if entry.stat(follow_symlinks=False).st_uid == self.user:
                            remove = shutil.rmtree if entry.is_dir(follow_symlinks=False) else os.unlink
                            remove(entry.path)


def _remove(folder: str) -> None:
    with suppress(RecursionError):  # a submission can nest folders deeper than rmtree can follow
        shutil.rmtree(folder, ignore_errors=True)
