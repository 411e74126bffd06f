"""Pick the work out of everything that one student handed in, and account for the rest."""

from __future__ import annotations

import re
import threading
from collections.abc import Iterator
from typing import NamedTuple

from lesson62.checker import kit
from lesson62.checker.run.outline import Outline
from lesson62.checker.run.submission import SIZE_LIMIT
from lesson62.checker.spec import Exercise
from lesson62.instructor.grading.intake.entries import Entry, Unopened, Unpacker

DEEPEST = 2  # archives within archives
MOST_READ = 500  # files that might be Python, for one student
PYTHON = re.compile(r"(?i)\.py[w3]?(\.txt|\.py)?$")
MAYBE_PYTHON = re.compile(r"(?i)(^[^.]*|\.txt)$")
MAY_HOLD_WORK = re.compile(
    r"(?i)\.(ipynb|rar|7z|gz|bz2|xz|zst|pdf|docx?|odt|rtf|pages|pyc|html?|bak|backup\d*)$"
)
NUMBERED = re.compile(r"(?s)(.+?)(?:-([0-9]{1,2})| ?\(([0-9]{1,3})\)|-([0-9a-f]{8}-[0-9a-f-]{27}))")
_UNPACKING = threading.Lock()  # one student's archives in memory at a time


class Upload(NamedTuple):
    """A file or folder of a download, with what its top-level name says."""

    entry: Entry
    file: str = ""  # the student's own name for it, where a site has added to that
    order: int = 0  # grows with time
    late: bool = False


class Candidate(NamedTuple):
    path: str
    content: bytes
    upload: Upload
    stem: str  # in lower case, without a resubmission's number
    copy: int  # that number
    place: tuple[str, ...]


class Choice(NamedTuple):
    """`attempts` has the file to grade, or several in no known order. With none, `problem` says why."""

    attempts: list[Candidate]
    problem: str
    set_aside: dict[str, str]  # why each other file is not graded


def _candidate(entry: Entry, content: bytes, upload: Upload) -> Candidate:
    name = (upload.file if entry.parts == upload.entry.parts else "") or entry.parts[-1]
    stem, copy = PYTHON.sub("", name).lower(), 0
    if match := NUMBERED.fullmatch(stem):
        stem, copy = match[1], int(match[2] or match[3] or 99)
    return Candidate(entry.path, content, upload, stem, copy, entry.parts[1:-1])


class Chooser:
    def __init__(self, exercise: Exercise, by_attempt: bool = False) -> None:
        """With `by_attempt`, uploads of the same order came together, and a later order replaces them all."""
        self.exercise = exercise
        self.by_attempt = by_attempt
        self.names = [function.rpartition(".")[2].encode() for function in exercise.functions]
        self.other_exercises = set(kit.exercise_names()) - {exercise.name}

    def defines_the_functions(self, found: Candidate) -> bool:
        defined = set(re.findall(rb"def +(\w+)", found.content.replace(b"\0", b""))) & set(self.names)
        return 2 * len(defined) > len(self.names) or (bool(defined) and found.stem == self.exercise.name)

    def is_untouched(self, found: Candidate) -> bool:
        if len(re.findall(rb"NotImplementedError|\bpass\b|\.\.\.", found.content)) < len(self.names):
            return False
        outline = Outline(found.content.decode("utf-8-sig", "replace").replace("\r\n", "\n"))
        return all(map(outline.is_stub, self.exercise.functions))

    def came_with_the_kit(self, entry: Entry, whole_kit: bool) -> bool:
        """A whole kit's reference and tests are not the student's work."""
        folders, name = entry.parts[1:-1], entry.parts[-1].lower()
        in_the_package = "lesson62" in folders and (
            {"checker", "specs", "instructor", "data", "expected"} & set(folders)
            or name in ("__init__.py", "__main__.py", "cli.py")
        )
        another = len(entry.parts) > 1 and name[:-3] in self.other_exercises
        return bool(
            in_the_package or another or (whole_kit and {"solutions", "tests", "docs"} & set(folders))
        )

    def unpack(self, entry: Entry, unpacker: Unpacker, depth: int = 0) -> Iterator[tuple[Entry, str]]:
        """Yield each file, with the reason if it is an archive that stays shut."""
        if entry.is_archive and not entry.is_junk:
            try:
                if depth >= DEEPEST:
                    raise Unopened(f"is nested more than {DEEPEST} archives deep")
                members = unpacker.members_of(entry)
            except Unopened as problem:
                yield entry, str(problem)
                return
            for member in members:
                yield from self.unpack(member, unpacker, depth + 1)
        elif entry.read:
            yield entry, ""

    def sort_out(
        self, uploads: list[Upload], set_aside: dict[str, str]
    ) -> tuple[list[Candidate], list[tuple[Upload, str]]]:
        """Return the Python files, and the reasons why others might hold work too."""
        found: list[Candidate] = []
        unpacker, doubts = Unpacker(), []
        files = [(upload, *pair) for upload in uploads for pair in self.unpack(upload.entry, unpacker)]
        whole_kit = any(e.path.lower().endswith(kit.student_file(self.exercise.name)) for _, e, _ in files)
        for upload, entry, problem in files:
            name = entry.parts[-1]
            set_aside[entry.path] = "ignored: not Python"
            if entry.is_junk or self.came_with_the_kit(entry, whole_kit):
                set_aside[entry.path] = f"ignored: {'a system file' if entry.is_junk else 'part of the kit'}"
                continue
            if entry.read and not problem and (PYTHON.search(name) or MAYBE_PYTHON.search(name)):
                try:
                    if len(found) >= MOST_READ:
                        raise Unopened(f"is one of more than {MOST_READ} Python files")
                    candidate = _candidate(entry, entry.read(SIZE_LIMIT + 1), upload)
                    found += [candidate] * bool(PYTHON.search(name) or self.defines_the_functions(candidate))
                except Unopened as error:
                    problem = str(error)
            elif not problem and MAY_HOLD_WORK.search(name):
                problem = (
                    "is a notebook, not a script" if name.lower().endswith(".ipynb") else "cannot be graded"
                )
            if problem:
                set_aside[entry.path] = f"ignored: it {problem}"
                doubts.append((upload, f"{entry.path} {problem}"))
        return found, doubts

    def choose(self, uploads: list[Upload]) -> Choice:
        set_aside: dict[str, str] = {}
        with _UNPACKING:
            found, doubts = self.sort_out(uploads, set_aside)
        if len(found) == 1 and not doubts:
            return Choice(found, "", set_aside)
        skeletons = list(filter(self.is_untouched, found))
        others = [one for one in found if one not in skeletons]
        attempts = list(filter(self.defines_the_functions, others))
        for one in found:
            kind = (
                "an untouched skeleton" if one in skeletons else "it does not define the exercise's functions"
            )
            set_aside[one.path] = "superseded" if one in attempts else f"ignored: {kind}"
        if attempts:
            latest = self.latest(attempts)
            newest = max(one.upload.order for one in latest)
            # A report may come after the work, but an archive or a notebook may be its next version.
            later = [
                why
                for upload, why in doubts
                if upload.order > newest and not re.search(r"(?i)\.(pdf|docx?|odt|html?) ", why)
            ]
            return Choice([] if later else latest, f"a later upload, {later[0]}" if later else "", set_aside)
        if doubts:
            return Choice([], doubts[0][1], set_aside)
        named = [one for one in others if one.stem == self.exercise.name]
        if fallback := self.latest(named or skeletons[:1] or others):
            return Choice(fallback, "", set_aside)
        return Choice([], "no Python file was handed in", set_aside)

    def latest(self, candidates: list[Candidate]) -> list[Candidate]:
        """Drop each file that a resubmission has replaced, and each copy of another."""

        def replaced(old: Candidate, new: Candidate) -> bool:
            if old.upload.order != new.upload.order:
                return old.upload.order < new.upload.order and (self.by_attempt or old.stem == new.stem)
            return (old.stem, old.place) == (new.stem, new.place) and old.copy < new.copy

        kept = [old for old in candidates if not any(replaced(old, new) for new in candidates)]
        named_last = sorted(kept, key=lambda one: one.stem == self.exercise.name)
        return list({one.content: one for one in named_last}.values())[::-1]
