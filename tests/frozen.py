"""The lesson that the engine's tests run on, whatever an instructor has made of the live one.

frozen_lesson.zip holds each file that an instructor may edit or regenerate, as shipped. While the live
files equal those, the tests run in place. Otherwise they run in a copy of the kit that has the frozen files
and the live engine. After a change to the shipped lesson, run `python -m tests.frozen`.
"""

import atexit
import os
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path

LIVE = Path(__file__).resolve().parents[1]
ARCHIVE = LIVE / "tests/frozen_lesson.zip"
LESSON = (
    "expected_output.txt",
    "docs/lesson.md",
    "docs/more-*.md",
    "lesson62/more/expected/*.txt",
    "lesson62/specs/*/__init__.py",
    "lesson62/specs/*/*.json",
    "lesson62/specs/*/*.txt",
    "lesson62/specs/*/unseen.py",
    "solutions/**/*.py",
)
COPY = "LESSON62_TESTED_KIT"  # so that pytest's workers share one copy


def lesson_in(root):
    paths = sorted(path for pattern in LESSON for path in root.glob(pattern))
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def frozen_lesson():
    with zipfile.ZipFile(ARCHIVE) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def kit_to_test():
    frozen = frozen_lesson()
    if lesson_in(LIVE) == frozen:
        return LIVE
    if COPY not in os.environ:
        home = tempfile.mkdtemp(prefix="lesson62-tests-")
        atexit.register(shutil.rmtree, home, ignore_errors=True)
        os.environ[COPY] = str(_copy_with(frozen, Path(home, "kit").resolve()))
    return Path(os.environ[COPY])


def _copy_with(lesson, target):
    shutil.copytree(
        LIVE, target, ignore=shutil.ignore_patterns(".git", ".venv*", ".*_cache", "tests", "node_modules")
    )
    (target / "tests").symlink_to(LIVE / "tests")
    for name in lesson_in(target):
        (target / name).unlink()
    for name, content in lesson.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(content)
    return target


def freeze():
    with zipfile.ZipFile(ARCHIVE, "w") as archive:
        for name, content in lesson_in(LIVE).items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    if "--check" not in sys.argv:
        freeze()
    elif lesson_in(LIVE) != frozen_lesson():
        sys.exit("The shipped lesson has changed. Run: python -m tests.frozen")
