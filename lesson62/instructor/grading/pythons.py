"""Find the newest Python at hand: students use whatever theirs accepts."""

import glob
import os
import re
import sys

from lesson62.checker import kit

ELSEWHERE = (
    "~/.pyenv/versions/*/bin",
    "~/.local/share/uv/python/cpython-*/bin",
    "/usr/local/bin",
    "/usr/bin",
)
# A stub that only offers to install Python may exit with 0 too, so the answer must be printed.
PROBE = "import ctypes, sys, zlib; print(sys.implementation.name, sys.version_info[1])"
OLDEST = 9


def minor_version(python: str) -> int:
    """Return the N of a working CPython 3.N, or 0."""
    import subprocess

    try:
        command = [python, "-I", "-S", "-c", PROBE]
        said = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=60).stdout
    except OSError, subprocess.TimeoutExpired:
        return 0
    answer = re.fullmatch(rb"cpython (\d+)\s*", said)
    return int(answer[1]) if answer else 0


def newer_ones() -> list[str]:
    """Return the Pythons whose names say that they are newer than this one, newest first."""
    folders = [
        folder for folder in os.get_exec_path() if os.path.isabs(folder) and not folder.endswith("shims")
    ]
    folders += [folder for pattern in ELSEWHERE for folder in sorted(glob.glob(os.path.expanduser(pattern)))]
    found = [path for folder in folders for path in glob.glob(os.path.join(glob.escape(folder), "python3.*"))]
    minors = {path: int(match[1]) for path in found if (match := re.search(r"python3\.(\d+)$", path))}
    return sorted(
        (path for path in minors if minors[path] > sys.version_info[1]), key=lambda path: -minors[path]
    )


def chosen(python: str | None) -> str:
    if not python:
        newer = (path for path in newer_ones() if minor_version(path) > sys.version_info[1])
        return next(newer, sys.executable)
    if python != sys.executable and minor_version(python := os.path.expanduser(python)) < OLDEST:
        raise kit.KitError(f"{python} is not a working CPython 3.9 or later.")
    return python
