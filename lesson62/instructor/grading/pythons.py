"""Find the newest Python at hand: students use whatever theirs accepts."""

from __future__ import annotations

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
PROBE = (
    "import ctypes, sys, zlib; sys.exit(sys.version_info < (3, 9) or sys.implementation.name != 'cpython')"
)


def works(python: str) -> bool:
    import subprocess

    try:
        return not subprocess.run(
            [python, "-I", "-S", "-c", PROBE], capture_output=True, timeout=60
        ).returncode
    except (OSError, subprocess.TimeoutExpired):
        return False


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
        return next(filter(works, newer_ones()), sys.executable)
    if python != sys.executable and not works(python := os.path.expanduser(python)):
        raise kit.KitError(f"{python} is not a working CPython 3.9 or later.")
    return python
