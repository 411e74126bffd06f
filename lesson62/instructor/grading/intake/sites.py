"""Read who a file is from, out of the names that course sites give to their downloads."""

import re
from collections import Counter
from collections.abc import Callable, Container
from contextlib import suppress
from typing import NamedTuple
lazy from datetime import datetime


class Label(NamedTuple):
    """What one top-level name says. The same name and id mean the same student."""

    name: str
    id: str = ""
    file: str = ""
    order: int = 0
    late: bool = False


Labels = dict[str, Label]  # by top-level name, for those that fit

RECEIPT = "receipt.log"  # stands for the file name of a Blackboard receipt
MOODLE = re.compile(r"(?is)(?P<name>.*?)(_(?P<id>[0-9]+))?_assignsubmission_[a-z]+_?(?P<file>.*)")
BLACKBOARD = re.compile(r"(?s)(?P<who>.+)_attempt_(?P<time>\d{4}(-\d\d){5})(_(?P<file>.+)|\.txt)")
BRIGHTSPACE = re.compile(
    r"(?s)(?P<id>\d+)-\d+ - (?P<name>.+?) ?- (?P<time>[^-]*\b\d{4}\b[^-]*?)( - (?P<file>.+))?"
)
CANVAS_ANONYMOUS = re.compile(
    r"(?s)(?P<late>LATE_)?anon_(?P<id>[^_]+)_((?P<order>[0-9]{1,18})_)?(?P<file>.+)"
)
CANVAS_NUMBERS = re.compile(r"(?=(_LATE)?_([0-9]{1,18})_(?:([0-9]{1,18})_(.+)|((?:text|link)\.html))$)", re.S)


def moodle(tops: list[str], _: Container[str]) -> Labels:
    return {top: Label(m["name"], m["id"] or "", m["file"]) for top in tops if (m := MOODLE.fullmatch(top))}


def blackboard(tops: list[str], _: Container[str]) -> Labels:
    found = {top: m for top in tops if (m := BLACKBOARD.fullmatch(top))}
    # The title is the part that all names share. It and the user name may both hold underscores.
    split = [m["who"].split("_") for m in found.values()]
    shortest = min(map(len, split), default=1)
    title = next((n for n in range(shortest - 1) if len({parts[n] for parts in split}) > 1), shortest - 1)
    users = ["_".join(parts[title:]) for parts in split]
    return {
        top: Label(user, user, m["file"] or RECEIPT, int(m["time"].replace("-", "")))
        for (top, m), user in zip(found.items(), users)
    }


def _moment(text: str) -> int:
    """Return 0 for a date that cannot be read, so that its attempts are in no known order."""
    text = re.sub(r"\b(\d{1,2})[:_]?(\d\d)(?= ?[AP]M$|$)", r"\1:\2", text.strip().replace(",", "").upper())
    for day in ("%b %d %Y", "%B %d %Y", "%d %b %Y", "%d %B %Y"):
        for time in ("%I:%M %p", "%H:%M"):
            with suppress(ValueError):
                return int(datetime.strptime(text, f"{day} {time}").strftime("%Y%m%d%H%M"))
    return 0


def brightspace(tops: list[str], _: Container[str]) -> Labels:
    found = {top: m for top in tops if (m := BRIGHTSPACE.fullmatch(top))}
    labels = {top: Label(m["name"], m["id"], m["file"] or "", _moment(m["time"])) for top, m in found.items()}
    dated = all(label.order for label in labels.values())
    return labels if dated else {top: label._replace(order=0) for top, label in labels.items()}


def gradescope(tops: list[str], _: Container[str]) -> Labels:
    return {top: Label(top, m[1]) for top in tops if (m := re.fullmatch(r"submission_([0-9]+)", top))}


def _canvas_readings(top: str) -> list[Label]:
    """A group's name, or the student's file's, may hold numbers too."""
    if m := CANVAS_ANONYMOUS.fullmatch(top):
        return [Label(f"anon_{m['id']}", m["id"], m["file"], int(m["order"] or 0), bool(m["late"]))]
    matches = [
        m for m in CANVAS_NUMBERS.finditer(top) if m.start() and not top[: m.start()].endswith("_LATE")
    ]
    readings = [Label(top[: m.start()], m[2], m[4] or m[5], int(m[3] or 0), bool(m[1])) for m in matches]
    return [reading for reading in readings if reading.late] or readings


def canvas(tops: list[str], known_ids: Container[str]) -> Labels:
    readings = {top: found for top in tops if (found := _canvas_readings(top))}
    sure = [found[0] for found in readings.values() if len(found) == 1]
    ids = {label.id for label in sure}
    sizes = Counter((len(label.id), len(str(label.order))) for label in sure if label.order).most_common(1)
    firsts = Counter(name for name, _ in {found[0][:2] for found in readings.values()})

    def oddness(label: Label) -> tuple[object, ...]:
        unusual = (
            abs(len(label.id) - sizes[0][0][0]) + abs(len(str(label.order)) - sizes[0][0][1]) if sizes else 0
        )
        # As in team_1 and team_2: a name that several share goes on into the number after it.
        return (
            label.id not in known_ids,
            label.id not in ids,
            unusual,
            len(label.id) < 3,
            firsts[label.name] > 1,
        )

    return {top: min(found, key=oddness) for top, found in readings.items()}


def are_numbered_by_canvas(labels: Labels) -> bool:
    """In one download, an id has one name. And the users' uploads do not all have the same number."""
    ids = {(top.rpartition("/")[0], label.id) for top, label in labels.items()}
    named_ids = {(top.rpartition("/")[0], label.id, label.name) for top, label in labels.items()}
    users = {label.id for label in labels.values()}
    orders = [label.order for label in labels.values() if label.order]
    share_a_number = len(set(orders)) == 1 < len(users) == len(orders)
    return len(named_ids) == len(ids) and not share_a_number


SITES: dict[str, Callable[[list[str], Container[str]], Labels]] = {
    "moodle": moodle,
    "blackboard": blackboard,
    "brightspace": brightspace,
    "gradescope": gradescope,
    "canvas": canvas,
}
BY_ATTEMPT = ("blackboard", "brightspace")  # their order is that of whole attempts, not of files
