"""Pick the work out of everything that one student handed in, and account for the rest."""

import re
import threading
from collections.abc import Container, Iterator
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from lesson62.checker import kit
from lesson62.checker.run.outline import Outline
from lesson62.checker.run.submission import SIZE_LIMIT
from lesson62.checker.spec import Exercise
from lesson62.instructor.grading.intake.entries import Entry, PastALimit, Unopened, Unpacker
from lesson62.instructor.grading.intake.names import MAY_HOLD_WORK, MAYBE_PYTHON, PYTHON, REPORT

DEEPEST = 2  # archives within archives
NUMBERED = re.compile(r"(?s)(.+?)(?:-([0-9]{1,2})| ?\(([0-9]{1,3})\)|-([0-9a-f]{8}-[0-9a-f-]{27}))")
_UNPACKING = threading.Lock()  # one student's archives in memory at a time


class Outcome(StrEnum):
    """What becomes of a Python file, in the words of files.csv. Of several exercises', the first counts."""

    GRADED = "graded"
    NOT_GRADED = "not graded: see the fault column"
    SUPERSEDED = "superseded"
    SAME_SCORE = "ignored: another attempt with the same score"
    SKELETON = "ignored: an untouched skeleton"
    SCRIPT = "ignored: it does not define the exercise's functions"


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


class Doubt(NamedTuple):
    """A file that was not read, and that may hold work."""

    upload: Upload
    path: str
    problem: Unopened

    def __str__(self) -> str:
        return f"{self.path} {self.problem}"


class Inventory(NamedTuple):
    python: list[Candidate]
    doubts: list[Doubt]
    set_aside: dict[str, str]  # why each file is not graded


class Choice(NamedTuple):
    """`attempts` has the file to grade, or several in no known order. With none, `problem` says why."""

    attempts: list[Candidate]
    problem: str
    set_aside: dict[str, str]
    unread: str = ""  # a file that a limit kept shut
    left_out: bool = False  # every file was read, and none can be meant for this exercise


def _candidate(entry: Entry, content: bytes, upload: Upload) -> Candidate:
    name = (upload.file if entry.parts == upload.entry.parts else "") or entry.parts[-1]
    stem = PYTHON.sub("", name).lower()
    copy = 0
    if match := NUMBERED.fullmatch(stem):
        stem = match[1]
        copy = int(match[2] or match[3] or 99)
    batch = entry.parts[0].rpartition("/")[0]
    return Candidate(entry.path, content, upload, stem, copy, (batch, *entry.parts[1:-1]))


def _share_defined(exercise: Exercise, found: Candidate) -> float:
    wanted = {function.rpartition(".")[2].encode() for function in exercise.functions}
    defined = re.findall(rb"def +(\w+)", found.content.replace(b"\0", b""))
    return len(wanted.intersection(defined)) / len(wanted)


_every_exercise = cache(kit.exercises)


def _unpack(entry: Entry, unpacker: Unpacker, depth: int = 0) -> Iterator[tuple[Entry, Unopened | None]]:
    """Yield each file, with the reason if it is an archive that stays shut."""
    if entry.is_archive and not entry.is_junk:
        try:
            if depth >= DEEPEST:
                raise PastALimit(f"is nested more than {DEEPEST} archives deep")
            members = unpacker.members_of(entry)
        except Unopened as problem:
            yield entry, problem
            return
        for member in members:
            yield from _unpack(member, unpacker, depth + 1)
    elif entry.read:
        yield entry, None


def _came_with_the_kit(entry: Entry, whole_kit: bool) -> bool:
    """A whole kit's reference and tests are not the student's work."""
    folders = set(entry.parts[1:-1])
    name = entry.parts[-1].lower()
    if whole_kit and folders & {"solutions", "tests", "docs"}:
        return True
    in_a_subpackage = bool(folders & {"checker", "specs", "instructor", "data", "expected", "web"})
    return "lesson62" in folders and (in_a_subpackage or name in ("__init__.py", "__main__.py", "cli.py"))


class Chooser:
    def __init__(self, exercise: Exercise, by_attempt: bool = False, alongside: Container[str] = ()) -> None:
        """With `by_attempt`, uploads of the same order came together, and a later order replaces them all.

        `alongside` names the exercises that are graded together with this one.
        """
        self.alongside = alongside
        self.exercise = exercise
        self.by_attempt = by_attempt

    def defines_the_functions(self, found: Candidate) -> bool:
        share = _share_defined(self.exercise, found)
        return share > 0.5 or (share > 0 and found.stem == self.exercise.name)

    def is_untouched(self, found: Candidate) -> bool:
        functions = self.exercise.functions
        if len(re.findall(rb"NotImplementedError|\bpass\b|\.\.\.", found.content)) < len(functions):
            return False
        outline = Outline(found.content.decode("utf-8-sig", "replace").replace("\r\n", "\n"))
        return all(map(outline.is_stub, functions))

    def other_exercise(self, found: Candidate) -> str:
        """Return the other exercise that a file's functions, or else its name, show that it is for."""
        own = _share_defined(self.exercise, found)
        if own > 0.5:
            return ""
        others = [other for other in _every_exercise() if other.name != self.exercise.name]
        by_content = [other.name for other in others if _share_defined(other, found) > 0.5]
        by_name = [other.name for other in others if other.name == found.stem]
        return next(iter(by_content + by_name), "")

    def read(self, entry: Entry, upload: Upload, unpacker: Unpacker) -> Candidate | None:
        """Return the file if it is Python. Raise Unopened if it could hold work, and cannot be read."""
        name = entry.parts[-1]
        read = entry.read
        if read and (PYTHON.search(name) or MAYBE_PYTHON.search(name)):
            found = _candidate(entry, unpacker.take(lambda room: read(min(room, SIZE_LIMIT + 1))), upload)
            return found if PYTHON.search(name) or self.defines_the_functions(found) else None
        if name.lower().endswith(".ipynb"):
            raise Unopened("is a notebook, not a script")
        if MAY_HOLD_WORK.search(name):
            raise Unopened("cannot be graded")
        return None

    def sort_out(self, uploads: list[Upload]) -> Inventory:
        inventory = Inventory([], [], {})
        unpacker = Unpacker()
        files = [(upload, *pair) for upload in uploads for pair in _unpack(upload.entry, unpacker)]
        own_file = kit.student_file(self.exercise.name)
        whole_kit = any(entry.path.lower().endswith(own_file) for _, entry, _ in files)
        for upload, entry, shut in files:
            why = "not Python"
            try:
                if entry.is_junk or _came_with_the_kit(entry, whole_kit):
                    why = "a system file" if entry.is_junk else "part of the kit"
                elif shut:
                    raise shut
                elif found := self.read(entry, upload, unpacker):
                    inventory.python.append(found)
            except Unopened as problem:
                why = f"it {problem}"
                inventory.doubts.append(Doubt(upload, entry.path, problem.with_traceback(None)))
            inventory.set_aside[entry.path] = f"ignored: {why}"
        return inventory

    def choose(self, uploads: list[Upload], picked: Container[str] = ()) -> Choice:
        """`picked` has the paths of files that a person has chosen."""
        with _UNPACKING:
            found, doubts, set_aside = self.sort_out(uploads)
        sorts: dict[Outcome, list[Candidate]] = {outcome: [] for outcome in Outcome}
        others = {one.path: other for one in found if (other := self.other_exercise(one))}
        for one in found:
            if one.path in others:
                set_aside[one.path] = f"ignored: it is for the exercise {others[one.path]}"
            else:
                sort = self.sort_of(one, is_alone=len(found) == 1 and not doubts)
                set_aside[one.path] = sort
                sorts[sort].append(one)
        chosen = [one for one in found if one.path in picked and others.get(one.path) not in self.alongside]
        if chosen:
            return Choice(chosen[-1:], "", set_aside)
        if attempts := sorts[Outcome.SUPERSEDED]:
            return self.among_attempts(attempts, doubts, set_aside)
        if doubts:
            return Choice([], str(doubts[0]), set_aside)
        return self.among_the_rest(sorts[Outcome.SCRIPT], sorts[Outcome.SKELETON], others, set_aside)

    def sort_of(self, found: Candidate, is_alone: bool) -> Outcome:
        """Return what becomes of a file unless it is chosen. So a real attempt is superseded."""
        if not is_alone and self.is_untouched(found):
            return Outcome.SKELETON
        return Outcome.SUPERSEDED if self.defines_the_functions(found) else Outcome.SCRIPT

    def among_the_rest(
        self,
        scripts: list[Candidate],
        skeletons: list[Candidate],
        others: dict[str, str],
        set_aside: dict[str, str],
    ) -> Choice:
        partial = [
            one for one in scripts if one.stem == self.exercise.name or _share_defined(self.exercise, one)
        ]
        only_scripts = [] if others else scripts  # beside another exercise's work, they are its helpers
        if attempts := self.latest(partial or skeletons[:1] or only_scripts):
            return Choice(attempts, "", set_aside)
        for path, other in others.items():
            if other not in self.alongside:
                return Choice(
                    [], f"{path} is for the exercise {other}, not for {self.exercise.name}", set_aside
                )
        return Choice([], "no Python file was handed in", set_aside, left_out=bool(others))

    def among_attempts(
        self, attempts: list[Candidate], doubts: list[Doubt], set_aside: dict[str, str]
    ) -> Choice:
        latest = self.latest(attempts)
        newest = max(one.upload.order for one in latest)
        current = [doubt for doubt in doubts if doubt.upload.order >= newest]
        for doubt in current:
            # A report may come after the work, but an archive or a notebook may be its next version.
            if doubt.upload.order > newest and not REPORT.search(doubt.path):
                return Choice([], f"a later upload, {doubt}", set_aside)
        unread = [str(doubt) for doubt in current if isinstance(doubt.problem, PastALimit)]
        return Choice(latest, "", set_aside, unread[0] if unread else "")

    def latest(self, candidates: list[Candidate]) -> list[Candidate]:
        """Drop each file that a resubmission has replaced, and each copy of another."""
        orders: dict[str, int] = {}
        copies: dict[tuple[object, ...], int] = {}

        def series(one: Candidate) -> str:
            return "" if self.by_attempt else one.stem

        def spot(one: Candidate) -> tuple[object, ...]:
            return one.upload.order, one.stem, one.place

        for one in candidates:
            orders[series(one)] = max(orders.get(series(one), 0), one.upload.order)
            copies[spot(one)] = max(copies.get(spot(one), 0), one.copy)
        kept = [
            one
            for one in candidates
            if (one.upload.order, one.copy) == (orders[series(one)], copies[spot(one)])
        ]
        named_last = sorted(kept, key=lambda one: one.stem == self.exercise.name)
        return list({one.content: one for one in named_last}.values())[::-1]
