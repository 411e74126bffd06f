"""Decide once, from the whole download, who the students are."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Container, Iterable
from typing import NamedTuple

lazy import yaml

from lesson62.checker import kit
from lesson62.checker.spec import Exercise
from lesson62.checker.words import visible
from lesson62.instructor.grading.intake import batches, entries, sites
from lesson62.instructor.grading.intake.batches import (
    Groups,
    by_top,
    inside,
    is_file,
    is_paperwork,
    is_work,
    own_name,
)
from lesson62.instructor.grading.intake.choose import Candidate, Chooser, Upload
from lesson62.instructor.grading.intake.entries import Entry
from lesson62.instructor.grading.intake.names import ARCHIVE, PYTHON, is_one_file
from lesson62.instructor.grading.intake.sites import SITES, Label, Labels

PLAIN = "plain"
SECTIONS = "sections"
METADATA = "submission_metadata.yml"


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
    layout = layout and layout.lower()
    if layout and layout not in (*SITES, PLAIN, SECTIONS):
        raise kit.KitError(
            f"There is no layout {layout!r}. Choose from: {', '.join([*SITES, PLAIN, SECTIONS])}."
        )
    if not (os.path.isdir(path) or os.path.isfile(path)):
        raise kit.KitError(f"{src} is not a folder, a zip of submissions or a Python file.")
    try:
        if os.path.isdir(path):
            found = list(entries.in_folder(path))
        else:
            found = [entries.of_file(path)] if is_one_file(path) else entries.in_zip(path)
    except entries.Unopened as problem:
        raise kit.KitError(f"{src} {problem}.") from None
    download = Reader(exercise, layout, known_ids).read(found)
    if not download.students:
        raise kit.KitError(f"{src} holds no submissions.")
    return download


def _two_readings(what: str, **readings: str) -> kit.KitError:
    options = "".join(f"\n  --layout {layout:<10}if {meaning}" for layout, meaning in readings.items())
    return kit.KitError(
        f"This download can be read in two ways: {what}. Say which (with make: LAYOUT=NAME):{options}"
    )


class Reader:
    def __init__(self, exercise: Exercise, layout: str | None, known_ids: Container[str]) -> None:
        self.exercise = exercise
        self.chooser = Chooser(self.exercise)
        self.wanted = layout
        self.known_ids = known_ids
        self.wrapper = ""
        self.ignored: dict[str, str] = {}
        self.metadata: dict[str, Entry] = {}  # Gradescope's, by path

    def read(self, found: list[Entry]) -> Download:
        groups = self.submissions(by_top(found))
        while len(groups) == 1 and not self.site_of(groups)[1] and self.holds_the_class(*groups.values()):
            ((top, group),) = groups.items()
            self.wrapper += f"{top}/"
            groups = self.submissions(by_top(inside(group)))
        groups = self.with_batches_merged(groups)
        layout, labels = self.site_of(groups)
        if self.wanted in SITES and not labels:
            raise kit.KitError(f"No name in this download has the form that {self.wanted} gives.")
        if not labels:
            self.require_one_student_a_folder(groups)
        if layout == SECTIONS:
            groups = _out_of_their_sections(groups)
        if layout == "gradescope":
            for path, metadata in self.metadata.items():
                labels |= _with_submitters(
                    labels, path.removeprefix(self.wrapper).removesuffix(METADATA), metadata
                )
        return Download(layout, self.students(groups, labels), self.ignored, self.wrapper)

    def submissions(self, groups: Groups) -> Groups:
        """Set aside the files that are nobody's."""
        kept = []
        for entry in (*group for group in groups.values()):
            if entry.is_junk:
                self.ignored[self.wrapper + entry.path] = "ignored: a system file"
            elif is_paperwork(entry):
                self.ignored[self.wrapper + entry.path] = "ignored: not a submission"
                if own_name(entry.path) == METADATA:
                    self.metadata[self.wrapper + entry.path] = entry
            else:
                kept.append(entry)
        return by_top(kept)

    def with_batches_merged(self, groups: Groups) -> Groups:
        if self.wanted in (PLAIN, SECTIONS):
            return groups
        merged = batches.merged(groups)
        work = {
            top: group for top, group in merged.items() if not (group[0].is_junk or is_paperwork(group[0]))
        }
        is_a_site_s = merged.keys() != groups.keys() and self.site_of(work)[1]
        return self.submissions(merged) if is_a_site_s else groups

    def site_of(self, groups: Groups) -> tuple[str, Labels]:
        for site in [self.wanted] if self.wanted else SITES:
            tops = [top for top, group in groups.items() if site != "canvas" or self.wanted or is_file(group)]
            by_name = SITES[site](list(map(own_name, tops)), self.known_ids) if site in SITES else {}
            labels = {top: by_name[own_name(top)] for top in tops if own_name(top) in by_name}
            if self.wanted or (labels and self.is_from(site, labels, groups)):
                return site, labels
        return PLAIN, {}

    def is_from(self, site: str, labels: Labels, groups: Groups) -> bool:
        """Two sites' forms can arise anywhere, so most names must have them. The others' cannot."""
        most = 2 * len(labels) >= len(groups)
        if site == "canvas":
            return most and self.is_canvas(labels, groups)
        return site != "gradescope" or most or bool(self.metadata)

    def attempts_in(self, uploads: Iterable[Upload]) -> list[Candidate]:
        """Return the files that are real attempts, even those that are copies."""
        found = filter(self.chooser.defines_the_functions, self.chooser.sort_out(list(uploads)).python)
        return [one for one in found if not self.chooser.is_untouched(one)]

    def is_canvas(self, labels: Labels, groups: Groups) -> bool:
        if not sites.are_numbered_by_canvas(labels):
            return False
        users: dict[str, list[str]] = {}
        for top, label in labels.items():
            users.setdefault(label.id, []).append(top)
        in_doubt = [tops for tops in users.values() if self.may_be_several_people(tops, labels, groups)]
        one_name = len({label.name for label in labels.values()}) == 1
        if in_doubt and (one_name or len(in_doubt) == len(users)):
            raise _two_readings(
                f"{in_doubt[0][0]} and {in_doubt[0][1]} have the form of one student's uploads to Canvas",
                canvas="they are one student's",
                plain="each file is another student's",
            )
        return True

    def may_be_several_people(self, tops: list[str], labels: Labels, groups: Groups) -> bool:
        if len(tops) == 1:
            return False
        found = self.attempts_in(Upload(groups[top][0], labels[top].file, labels[top].order) for top in tops)
        # Each download repeats them.
        attempts = {(one.upload.order, one.content): one for one in found}.values()
        files = {one.upload.file for one in attempts}
        stems = {one.stem for one in attempts}
        return len(files) < len(attempts) or len(stems) > 1

    def holds_the_class(self, group: list[Entry]) -> bool:
        """Say whether a lone folder is a wrapper, and not one student's."""
        inner = by_top([entry for entry in inside(group) if not is_paperwork(entry)])
        if not inner or "lesson62" in inner:
            return False
        if self.wanted == SECTIONS:
            return all(map(inside, inner.values()))
        if self.wanted or self.site_of(inner)[1]:
            return True
        return self.holds_several_students(group[0].parts[0], inner)

    def holds_several_students(self, folder: str, inner: Groups) -> bool:
        found = (self.attempts_in(map(Upload, files)) for files in inner.values())
        stems = [attempts[0].stem for attempts in found if attempts]
        loose = _loose_files(inner)
        named = [name for name in loose if self.exercise.name in name.lower()]
        if len(stems) < 2:
            return not (named or len(loose) == len(inner) == 1)
        if named and (len(stems) == 2 or set(stems) == {self.exercise.name}):
            raise kit.KitError(
                f"The lone folder {folder} holds {len(stems)} attempts, which may be one student's or "
                "several students'. If each is a student's, add --layout plain (with make: LAYOUT=plain). "
                "Otherwise grade each file on its own."
            )
        return True

    def require_one_student_a_folder(self, groups: Groups) -> None:
        def is_a_section(group: list[Entry]) -> bool:
            others = [
                files
                for name, files in by_top(inside(group)).items()
                if self.exercise.name not in name.lower()
            ]
            return len(others) > 1 and sum(bool(self.attempts_in(map(Upload, files))) for files in others) > 1

        if not self.wanted and 2 * sum(map(is_a_section, groups.values())) > len(groups):
            raise _two_readings(
                "most of its folders hold several attempts under different names",
                plain="each folder is one student's",
                sections="each folder holds several students",
            )

    def students(self, groups: Groups, labels: Labels) -> list[Student]:
        students: dict[tuple[str, str], Student] = {}
        for top, key in _owners(groups, labels).items():
            label = labels.get(top) or Label(_plain_name(top, groups[top]))
            student = students.setdefault(key, Student(label.name or top, label.id))
            if label.file == sites.RECEIPT:
                self.ignored[self.wrapper + top] = "ignored: a receipt"
            else:
                student.uploads += [
                    Upload(entry, label.file, label.order, label.late) for entry in groups[top]
                ]
        ordered = sorted(students.items(), key=lambda item: (item[1].name.casefold(), item[0]))
        tell_apart([student for _, student in ordered], [key[1] for key, _ in ordered])
        return [student for _, student in ordered]


def _loose_files(groups: Groups) -> list[str]:
    return [name for name, files in groups.items() if not inside(files) and not files[0].is_archive]


def _out_of_their_sections(groups: Groups) -> Groups:
    found: Groups = {}
    for top, group in groups.items():
        found |= batches.lifted(top, by_top(inside(group))) or {top: group}
    return found


def _with_submitters(labels: Labels, batch: str, metadata: Entry) -> Labels:
    """Gradescope's folders are only numbered. Without the names, the numbers still tell them apart."""
    assert metadata.read
    try:
        listed = yaml.load(metadata.read(entries.MOST_BYTES), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        people = {batch + name: listed[name][":submitters"] for name in listed if batch + name in labels}
        return {
            top: labels[top]._replace(name=" + ".join(one[":name"] for one in people[top])) for top in people
        }
    except Exception:  # YAML's own errors, or another shape
        return {}


def _plain_name(top: str, group: list[Entry]) -> str:
    ending = is_file(group) and (ARCHIVE.search(top) or PYTHON.search(top) or re.search(r"\.\w+$", top))
    return (top[: ending.start()] if ending else top) or top


def _owners(groups: Groups, labels: Labels) -> dict[str, tuple[str, str]]:
    """Return, for each top-level name, a key that is the same for all of one student's.

    A report goes with the work of the same name; two pieces of work are never joined by name alone.
    """
    work = {
        _plain_name(top, group): top
        for top, group in groups.items()
        if top not in labels and is_work(group[0])
    }
    owners = {}
    for top, group in groups.items():
        if top in labels:
            owners[top] = ("id", labels[top].id) if labels[top].id else ("name", labels[top].name)
        else:
            name = _plain_name(top, group)
            owners[top] = "file", top if is_work(group[0]) else work.get(name, name)
    return owners


def tell_apart(students: list[Student], origins: list[str]) -> None:
    counts = Counter(student.name for student in students)
    taken: set[str] = set()
    for student, origin in zip(students, origins):
        if counts[student.name] > 1 or not student.name:
            student.name += f" ({student.id or visible(origin)})"
        while student.name in taken:
            student.name += "'"
        taken.add(student.name)
