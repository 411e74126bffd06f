"""Pick the one exercise file out of everything that a student handed in."""

from __future__ import annotations

import re
import threading
from collections.abc import Iterator
from typing import NamedTuple

from lesson62.checker import kit
from lesson62.checker.submission import SIZE_LIMIT
from lesson62.instructor import entries
from lesson62.instructor.entries import Entry, Undecided, Unusable
from lesson62.instructor.roster import Label

ZIP_BYTES = 50_000_000  # all of one student's zips together
ZIP_DEPTH = 2
MOST_CANDIDATES = 50
_UNPACKING = threading.Lock()  # one student's zips in memory at a time


class Candidate(NamedTuple):
    stem: str  # in lower case, without a resubmission's number
    place: tuple[str, ...]
    age: tuple[int, int]  # greater is later
    entry: Entry


def choose(files: list[tuple[Label, Entry]], exercise: str) -> tuple[str, bytes]:
    """Return the path and the bytes of the file to grade."""
    with _UNPACKING:
        unpacker = Unpacker()
        found = [_candidate(label, e) for label, entry in files for e in unpacker.unpack(entry)]
        named = [c for c in found if c.stem == exercise]
        if unpacker.problems and not named:
            raise unpacker.problems[0]
        if any(c.entry.path.lower().endswith(kit.student_file(exercise)) for c in named):
            # A whole kit: its reference and tests are not the student's work.
            named = [c for c in named if not {"solutions", "tests"} & set(c.place)] or named
        candidates = named or _renamed(found, exercise)
        if not candidates:
            held = [entry.parts[-1] for _, entry in files if entry.read][:3]
            raise Unusable(f"{exercise}.py is missing" + (f"; handed in: {', '.join(held)}" if held else ""))
        return _only(_latest(candidates))


def _renamed(found: list[Candidate], exercise: str) -> list[Candidate]:
    """Return the files that could be the exercise under another name."""
    exercises = kit.exercise_names()

    def came_with_the_kit(c: Candidate) -> bool:
        in_the_checker = c.stem in ("__init__", "__main__", "cli") or {"checker", "specs"} & set(c.place)
        return bool(in_the_checker) or (len(c.entry.parts) > 1 and c.stem in exercises)

    own = [c for c in found if not came_with_the_kit(c)]
    return [c for c in own if exercise in c.stem] or own


def _candidate(label: Label, entry: Entry) -> Candidate:
    name = (label.file or entry.parts[0]) if len(entry.parts) == 1 else entry.parts[-1]
    stem, number = name[:-3].lower(), 0
    if match := re.fullmatch(r"(?s)(.+?)(?:-([0-9]{1,3})| ?\(([0-9]{1,3})\))", stem):
        stem, number = match[1], int(match[2] or match[3])
    return Candidate(stem, entry.parts[1:-1], (label.upload, number), entry)


def _latest(candidates: list[Candidate]) -> list[Candidate]:
    """Drop each file that a resubmission has replaced."""
    if len(candidates) > MOST_CANDIDATES:
        raise Undecided(f"it is ambiguous: {len(candidates)} files could be the one to grade")

    def replaced(old: Candidate, new: Candidate) -> bool:
        return (
            old.stem == new.stem and old.age < new.age and (old.place == new.place or old.age[0] < new.age[0])
        )

    return [old for old in candidates if not any(replaced(old, new) for new in candidates)]


def _only(candidates: list[Candidate]) -> tuple[str, bytes]:
    contents = {c.entry.read(SIZE_LIMIT + 1) for c in candidates if c.entry.read}
    paths = [candidate.entry.path for candidate in candidates]
    if len(contents) > 1:
        raise Undecided(f"it is ambiguous: any of {', '.join(paths[:4])} could be the file to grade")
    return paths[0], contents.pop()


class Unpacker:
    """Finds Python files, looking inside zips. A bad zip matters only if the file is nowhere else."""

    def __init__(self) -> None:
        self.room = ZIP_BYTES
        self.members = 0
        self.problems: list[Unusable] = []

    def unpack(self, entry: Entry, depth: int = 0) -> Iterator[Entry]:
        if entry.has_suffix(".py"):
            yield entry
        elif entry.has_suffix(".zip"):
            try:
                for member in self.members_of(entry, depth):
                    yield from self.unpack(member, depth + 1)
            except Unusable as problem:
                self.problems.append(problem)

    def members_of(self, entry: Entry, depth: int) -> list[Entry]:
        assert entry.read
        if depth >= ZIP_DEPTH:
            raise Undecided(f"{entry.path} is nested more than {ZIP_DEPTH} zips deep")
        content = entry.read(max(self.room, 0) + 1)
        self.room -= len(content)
        if self.room < 0 or self.members > entries.MOST_MEMBERS:
            raise Undecided(
                f"{entry.path} is past the limit of {ZIP_BYTES // 10**6} MB and "
                f"{entries.MOST_MEMBERS:,} files"
            )
        members = entries.in_zip(content, entry.path, entry.parts)
        self.members += len(members)
        return members
