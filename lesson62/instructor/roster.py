"""Work out who the students are, from the names in a download."""

from __future__ import annotations

import os
import re
import unicodedata
from collections import Counter
from typing import NamedTuple

from lesson62.checker import kit
from lesson62.checker.message import visible
from lesson62.instructor import entries
from lesson62.instructor.entries import Entry

MOODLE = re.compile(r"(?is)(?P<name>.*)_(?P<id>[0-9]+)_assignsubmission_[a-z]+_?(?P<file>.*)")
CANVAS = [
    re.compile(r"(?is)(LATE_)?(?P<name>anon_(?P<id>[^_]+))_(?P<upload>[0-9]{1,18})_(?P<file>.+)"),
    re.compile(r"(?is)(?P<name>.+?)(?-i:_LATE)?_(?P<id>[0-9]+)_(?P<upload>[0-9]{1,18})_(?P<file>.+)"),
    re.compile(r"(?is)(?P<name>.+?)(?-i:_LATE)?_(?P<id>[0-9]+)_(?P<file>(text|link)\.html)"),
]
PAPERWORK = re.compile(r"(?i)(readme|index|notes|grades|roster)(\.(?!py$|zip$)\w+)?|.*\.(csv|xlsx?)")


class Label(NamedTuple):
    """What a top-level name says. `id` is a course site's; `upload` grows with each Canvas upload."""

    name: str
    id: str = ""
    file: str = ""
    upload: int = 0


class Student:
    def __init__(self, label: Label, origin: str) -> None:
        self.name = visible(unicodedata.normalize("NFC", label.name)).strip() or visible(origin)
        self.id = visible(label.id)
        self.origin = visible(origin)
        self.files: list[tuple[Label, Entry]] = []


def read_label(top: str, is_folder: bool) -> Label:
    for pattern in [MOODLE, *([] if is_folder else CANVAS)]:
        if match := pattern.fullmatch(top):
            return Label(match["name"], match["id"], match["file"], int(match.groupdict().get("upload", 0)))
    return Label(top) if is_folder else Label(re.sub(r"(?i)(\.py|\.tar)?\.[^.]*$", "", top) or top, file=top)


def read_class(src: str, exercise: str) -> tuple[list[Student], list[str]]:
    """Return the students in order, under names that all differ, and the files that are nobody's."""
    path = os.path.expanduser(src)
    if not os.path.isdir(path) and not (os.path.isfile(path) and not path.lower().endswith(".py")):
        raise kit.KitError(f"{src} is not a folder or a zip of submissions. For one file, use test.")
    try:
        found = list(entries.in_folder(path)) if os.path.isdir(path) else entries.in_zip(path, src)
    except entries.Unusable as problem:
        raise kit.KitError(f"{problem}.") from None
    students, ignored = group(_unwrapped(found, exercise))
    if not students:
        raise kit.KitError(f"{src} holds no submissions.")
    return students, ignored


def _unwrapped(found: list[Entry], exercise: str) -> list[Entry]:
    """Step into a lone folder that holds the class."""
    while True:
        work = [entry for entry in found if not (len(entry.parts) == 1 and _is_paperwork(entry))]
        inner = [Entry(entry.parts[1:], entry.read) for entry in work if entry.parts[1:]]
        tops = {entry.parts[0] for entry in work}
        if len(tops) != 1 or not inner or _is_one_student(tops.pop(), inner, exercise):
            return found
        found = inner


def _is_paperwork(entry: Entry) -> bool:
    return bool(entry.read and PAPERWORK.fullmatch(entry.parts[0]))


def _is_one_student(folder: str, inner: list[Entry], exercise: str) -> bool:
    names = {entry.parts[0].lower() for entry in inner}
    if MOODLE.fullmatch(folder) or "lesson62" in names:
        return True
    if any(read_label(name, is_folder=False).id for name in names):
        return False
    has_the_file = any(re.fullmatch(rf"{exercise}\W*\d*\W*\.py", name) for name in names)
    # Among many files, one with the exercise's name is a student who forgot to rename theirs.
    return len(names) <= 3 if has_the_file else len(inner) == 1 and len(inner[0].parts) == 1


def group(found: list[Entry]) -> tuple[list[Student], list[str]]:
    labelled = []
    for entry in found:
        is_folder = len(entry.parts) > 1 or not entry.read
        is_work = is_folder or entry.has_suffix(".py") or entry.has_suffix(".zip")
        labelled.append((read_label(entry.parts[0], is_folder), entry, is_work))
    from_a_site = any(label.id for label, _, _ in labelled)
    with_work = {label.name for label, _, is_work in labelled if is_work}

    students: dict[tuple[str, str], Student] = {}
    ignored = []
    for label, entry, is_work in labelled:
        top = entry.parts[0]
        if not (is_work or label.id) and (from_a_site or label.name in with_work or _is_paperwork(entry)):
            ignored.append(visible(top))
            continue
        key = (label.name, label.id) if label.id or not is_work else (top, "")
        students.setdefault(key, Student(label, top)).files.append((label, entry))
    ordered = sorted(
        students.values(), key=lambda student: (student.name.casefold(), student.id, student.origin)
    )
    _tell_apart(ordered)
    return ordered, ignored


def _tell_apart(students: list[Student]) -> None:
    counts = Counter(student.name for student in students)
    taken: set[str] = set()
    for student in students:
        if counts[student.name] > 1:
            student.name += f" ({student.id or student.origin})"
        while student.name in taken:
            student.name += "'"
        taken.add(student.name)
