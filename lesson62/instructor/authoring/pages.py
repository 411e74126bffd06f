"""An exercise's prose. It cannot be regenerated, so each page says which version it describes."""

from __future__ import annotations

import re

from lesson62.checker import kit
from lesson62.checker.judge.recording import Recording, text_version_of

STAMP = re.compile(r"<!-- describes version (\w+) -->")


def pages_of(recording: Recording) -> list[str]:
    return [file for page in recording.exercise.pages if kit.exists(file := f"docs/{page}")]


def outdated(recording: Recording) -> list[str]:
    """Return the pages that describe another version. One with no stamp claims no figures."""
    stamps = {page: STAMP.search(kit.read(page).decode("utf-8", "replace")) for page in pages_of(recording)}
    return [
        page for page, stamp in stamps.items() if stamp and stamp[1] != text_version_of(recording.content)
    ]


def for_handout(recording: Recording) -> dict[str, bytes]:
    """An outdated page is left out with its pictures, and a note takes its place."""
    stale = outdated(recording)
    note = (
        f"# {recording.exercise.title}\n\nYour instructor has changed this exercise, so the usual page would "
        f"not match it. Each task is described in `{kit.student_file(recording.exercise.name)}`.\n"
    )
    kept = [page for page in pages_of(recording) if not stale or page.endswith(".md")]
    return {page: note.encode() if page in stale else kit.read(page) for page in kept}
