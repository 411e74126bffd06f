"""Decide once, from the whole download, who the students are."""

from __future__ import annotations

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Container
from typing import NamedTuple

from lesson62.checker import kit
from lesson62.checker.explain.message import visible
from lesson62.checker.spec import Exercise
from lesson62.instructor.grading.intake import entries, sites
from lesson62.instructor.grading.intake.choose import PYTHON, Chooser, Upload
from lesson62.instructor.grading.intake.entries import ARCHIVE, Entry
from lesson62.instructor.grading.intake.sites import SITES, Label, Labels

PLAIN, SECTIONS = "plain", "sections"
METADATA = "submission_metadata.yml"
PAPERWORK = re.compile(
    r"(?is)(readme|index|notes|grades|roster|license|makefile)(\.\w+)?|.*\.(csv|xlsx?|yml)|\.\w+"
)


class Student:
    def __init__(self, name: str, id: str = "") -> None:
        self.site_name = unicodedata.normalize("NFC", name)
        self.name = visible(self.site_name).strip()  # later made unique
        self.id = visible(id)
        self.uploads: list[Upload] = []


class Download(NamedTuple):
    layout: str
    students: list[Student]
    ignored: dict[str, str]  # the files that are nobody's, and why
    wrapper: str = ""  # the folder that holds them all


def read_download(
    src: str, exercise: Exercise, layout: str | None, known_ids: Container[str] = ()
) -> Download:
    path = os.path.expanduser(src)
    if layout and layout not in (*SITES, PLAIN, SECTIONS):
        raise kit.KitError(
            f"There is no layout {layout!r}. Choose from: {', '.join([*SITES, PLAIN, SECTIONS])}."
        )
    if not os.path.isdir(path) and not (os.path.isfile(path) and not PYTHON.search(path)):
        raise kit.KitError(f"{src} is not a folder or a zip of submissions. For one file, use test.")
    try:
        found = list(entries.in_folder(path)) if os.path.isdir(path) else entries.in_zip(path)
    except entries.Unopened as problem:
        raise kit.KitError(f"{src} {problem}.") from None
    download = Reader(exercise, layout, known_ids).read(found)
    if not download.students:
        raise kit.KitError(f"{src} holds no submissions.")
    return download


def _is_work(entry: Entry) -> bool:
    return len(entry.parts) > 1 or not entry.read or entry.is_archive or bool(PYTHON.search(entry.parts[0]))


def _is_paperwork(entry: Entry) -> bool:
    return not _is_work(entry) and bool(PAPERWORK.fullmatch(entry.parts[0]))


def _by_top(found: list[Entry]) -> dict[str, list[Entry]]:
    groups: dict[str, list[Entry]] = {}
    for entry in found:
        groups.setdefault(entry.parts[0], []).append(entry)
    return groups


def _inside(group: list[Entry]) -> list[Entry]:
    return [Entry(entry.parts[1:], entry.read) for entry in group if entry.parts[1:]]


def _two_readings(what: str, **readings: str) -> kit.KitError:
    options = "".join(f"\n  --layout {layout:<10}if {meaning}" for layout, meaning in readings.items())
    return kit.KitError(
        f"This download can be read in two ways: {what}. Say which (with make: LAYOUT=NAME):{options}"
    )


class Reader:
    def __init__(self, exercise: Exercise, layout: str | None, known_ids: Container[str]) -> None:
        self.chooser = Chooser(exercise)
        self.exercise = exercise
        self.wanted = layout
        self.known_ids = known_ids

    def read(self, found: list[Entry]) -> Download:
        ignored = {entry.path: "ignored: a system file" for entry in found if entry.is_junk}
        found, wrapper = [entry for entry in found if not entry.is_junk], ""
        while True:
            paperwork = {entry.path: entry for entry in found if _is_paperwork(entry)}
            ignored |= dict.fromkeys((wrapper + path for path in paperwork), "ignored: not a submission")
            groups = _by_top([entry for entry in found if not _is_paperwork(entry)])
            layout, labels = self.site_of(groups, METADATA in paperwork)
            if labels or len(groups) != 1 or not self.holds_the_class(*groups.values()):
                break
            ((top, group),) = groups.items()
            found, wrapper = _inside(group), f"{wrapper}{top}/"
        if self.wanted in SITES and not labels:
            raise kit.KitError(f"No name in this download has the form that {self.wanted} gives.")
        if layout == "gradescope" and METADATA in paperwork:
            labels = _with_submitters(labels, paperwork[METADATA])
        if not labels:
            self.require_one_student_a_folder(groups)
        if layout == SECTIONS:
            inner = {
                f"{top}/{name}": files
                for top, group in groups.items()
                for name, files in _by_top(_inside(group)).items()
            }
            groups = {top: group for top, group in groups.items() if not _inside(group)} | {
                key: [Entry((key, *entry.parts[1:]), entry.read) for entry in files]
                for key, files in inner.items()
            }
        return Download(layout, _students(groups, labels, ignored, wrapper), ignored, wrapper)

    def site_of(self, groups: dict[str, list[Entry]], has_metadata: bool) -> tuple[str, Labels]:
        if self.wanted:
            site = SITES.get(self.wanted)
            return self.wanted, site(list(groups), self.known_ids) if site else {}
        files = [top for top, group in groups.items() if group[0].read and len(group[0].parts) == 1]
        for name, read in SITES.items():
            labels = read(files if name == "canvas" else list(groups), self.known_ids)
            # The other sites' names arise nowhere else. These two forms can, so most names must have them.
            most = 2 * len(labels) >= len(groups) or (name == "gradescope" and has_metadata)
            if (
                labels
                and (name not in ("gradescope", "canvas") or most)
                and (name != "canvas" or self.is_canvas(labels, groups))
            ):
                return name, labels
        return PLAIN, {}

    def attempts_in(self, uploads: list[Upload]) -> list[str]:
        """Return the stems of the files that are real attempts, even those that are copies."""
        found = self.chooser.sort_out(uploads, {})[0]
        return [
            one.stem
            for one in found
            if self.chooser.defines_the_functions(one) and not self.chooser.is_untouched(one)
        ]

    def is_canvas(self, labels: Labels, groups: dict[str, list[Entry]]) -> bool:
        users: dict[str, list[str]] = {}
        for top, label in labels.items():
            users.setdefault(label.id, []).append(top)
        orders = [label.order for label in labels.values() if label.order]
        one_name_each = all(len({labels[top].name for top in tops}) == 1 for tops in users.values())
        if not one_name_each or (len(set(orders)) == 1 < len(users) == len(orders)):
            return False

        def may_be_several_people(tops: list[str]) -> bool:
            files = [labels[top].file for top in tops]
            attempts = (
                self.attempts_in([Upload(groups[top][0], labels[top].file) for top in tops])
                if len(tops) > 1
                else []
            )
            return len(attempts) > 1 and (len(set(files)) < len(files) or len(set(attempts)) > 1)

        one_name = len({label.name for label in labels.values()}) == 1
        if (any if one_name else all)(map(may_be_several_people, users.values())):
            example = next(tops for tops in users.values() if len(tops) > 1)
            raise _two_readings(
                f"{example[0]} and {example[1]} have the form of one student's uploads to Canvas",
                canvas="they are one student's",
                plain="each file is another student's",
            )
        return True

    def holds_the_class(self, group: list[Entry]) -> bool:
        """Say whether a lone folder is a wrapper, and not one student's."""
        inner = _by_top([entry for entry in _inside(group) if not _is_paperwork(entry)])
        if (
            not inner
            or "lesson62" in inner
            or (self.wanted == SECTIONS and not all(map(_inside, inner.values())))
        ):
            return False
        if self.wanted or self.site_of(inner, has_metadata=False)[1]:
            return True
        stems = [stems for files in inner.values() if (stems := self.attempts_in(list(map(Upload, files))))]
        loose = [name for name, files in inner.items() if not _inside(files) and not files[0].is_archive]
        named = [name for name in loose if self.exercise.name in name.lower()]
        if (
            len(stems) > 1
            and named
            and (len(stems) == 2 or {stem for (stem, *_) in stems} == {self.exercise.name})
        ):
            raise kit.KitError(
                f"The lone folder {group[0].parts[0]} holds {len(stems)} attempts, "
                f"which may be one student's or several "
                "students'. If each is a student's, add --layout plain (with make: LAYOUT=plain). "
                "Otherwise use test."
            )
        return len(stems) > 1 or not (named or len(loose) == len(inner) == 1)

    def require_one_student_a_folder(self, groups: dict[str, list[Entry]]) -> None:
        def is_a_section(group: list[Entry]) -> bool:
            inner = _by_top(_inside(group))
            others = [files for name, files in inner.items() if self.exercise.name not in name.lower()]
            return (
                len(others) > 1
                and sum(bool(self.attempts_in(list(map(Upload, files)))) for files in others) > 1
            )

        if not self.wanted and 2 * sum(map(is_a_section, groups.values())) > len(groups):
            raise _two_readings(
                "most of its folders hold several attempts under different names",
                plain="each folder is one student's",
                sections="each folder holds several students",
            )


def _with_submitters(labels: Labels, metadata: Entry) -> Labels:
    """Gradescope's folders are only numbered. Without the names, the numbers still tell them apart."""
    assert metadata.read
    try:
        import yaml

        listed = yaml.load(metadata.read(entries.MOST_BYTES), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        people = {top: listed[top][":submitters"] for top in labels if top in listed}
        return labels | {
            top: labels[top]._replace(name=" + ".join(one[":name"] for one in people[top])) for top in people
        }
    except Exception:  # YAML's own errors, or another shape
        return labels


def _students(
    groups: dict[str, list[Entry]], labels: Labels, ignored: dict[str, str], wrapper: str
) -> list[Student]:
    def plain_name(top: str) -> str:
        is_file = groups[top][0].read and len(groups[top][0].parts) == 1
        ending = is_file and (ARCHIVE.search(top) or PYTHON.search(top) or re.search(r"\.\w+$", top))
        return (top[: ending.start()] if ending else top) or top

    # A report goes with the work of the same name; two pieces of work are never joined by name alone.
    owners = {
        plain_name(top): top for top, group in groups.items() if top not in labels and _is_work(group[0])
    }
    students: dict[tuple[str, str], Student] = {}
    for top, group in groups.items():
        label = labels.get(top, Label(plain_name(top)))
        key = (top if _is_work(group[0]) else owners.get(label.name, label.name), "/")
        if top in labels:
            key = label.name, label.id
        if label.file == sites.RECEIPT:
            ignored[wrapper + top] = "ignored: a receipt"
        student = students.setdefault(key, Student(label.name or top, label.id))
        student.uploads += [
            Upload(entry, label.file, label.order, label.late)
            for entry in group
            if label.file != sites.RECEIPT
        ]
    ordered = sorted(students.items(), key=lambda item: (item[1].name.casefold(), item[0]))
    tell_apart([student for _, student in ordered], [key[0] for key, _ in ordered])
    return [student for _, student in ordered]


def tell_apart(students: list[Student], origins: list[str]) -> None:
    counts = Counter(student.name for student in students)
    taken: set[str] = set()
    for student, origin in zip(students, origins):
        if counts[student.name] > 1 or not student.name:
            student.name += f" ({student.id or visible(origin)})"
        while student.name in taken:
            student.name += "'"
        taken.add(student.name)
