"""Run one job in a fresh process, hold it to its limits, and turn its records into observations."""

import json
import os
import re
import signal
import sys
from collections.abc import Iterator
from functools import lru_cache

from lesson62.checker import kit
from lesson62.checker.run import plain
from lesson62.checker.run.launch import Launcher, Process
from lesson62.checker.run.steps import (
    CASE_SECONDS,
    FOLDER_LIMIT,
    OUTPUT_LIMIT,
    PROCESS_SECONDS,
    WAIT_FACTOR,
    Ending,
    Job,
    Observation,
)
from lesson62.checker.run.usage import Usage, disk_use, usage

TICK = 0.02 if sys.platform == "linux" else 0.1  # seconds between looks at a child
GRACE = 0.5  # seconds in which a child past its limit may still say where it is stuck
LONGEST_RECORD = 2_000_000
LONGEST_REMEMBERED = 8000


class FolderFull(Exception):
    """A confined file has written too much. Which step finds that out is chance, so none is blamed."""


def _require_room(launcher: Launcher, job: Job) -> None:
    if launcher.confined and disk_use(job.folder, FOLDER_LIMIT) > FOLDER_LIMIT:
        raise FolderFull


def observe(launcher: Launcher, job: Job) -> list[Observation]:
    """Return what each step did, up to the first that ended the process."""
    process = launcher.start(job)
    seen: list[Observation] = []
    try:
        for observation in Watch(launcher, process, job).observations():
            seen.append(observation)
            if observation.fatal or len(seen) == len(job.steps):
                break
    finally:
        status = process.end(wait=not seen or seen[-1].fatal)
    _require_room(launcher, job)
    seen[-1] = seen[-1]._replace(seconds=job.steps[len(seen) - 1].seconds)
    if seen[-1].ending is Ending.DIED and status:
        seen[-1] = seen[-1]._replace(message=f"status {status}")
    return seen


def _text(printed: bytes) -> str:
    return printed[:OUTPUT_LIMIT].decode("utf-8", "surrogateescape")


def _is_well_formed(seen: Observation) -> bool:
    lists = [seen.lines, seen.errors, seen.writes, *seen.writes]
    numbers = [*seen.lines, *(number for write in seen.writes for number in write)]
    texts = [*seen.errors, seen.message, seen.stderr]
    return (
        all(isinstance(field, (list, tuple)) for field in lists)
        and all(seen.writes)
        and all(type(number) is int and abs(number) <= 10**6 for number in numbers)
        and all(type(text) is str for text in texts)
    )


def parse(printed: bytes, line: bytes) -> Observation:
    """Read one record. The student's code shares the child, so it could hold anything."""
    try:
        record = dict(json.loads(line))
        for field in record.keys() & {"value", "notes", "variables"}:
            record[field] = plain.decode(record[field])
        record["ending"] = Ending(record.get("ending", Ending.RETURNED))
        # Neither the text nor the limit is the child's to say.
        seen = Observation(**record, printed=_text(printed), seconds=CASE_SECONDS)
        if not _is_well_formed(seen):
            raise TypeError
    except ValueError, TypeError, RecursionError:
        return Observation(Ending.GARBLED, printed=_text(printed))
    return seen._replace(ending=Ending.FLOOD) if len(printed) > OUTPUT_LIMIT else seen


parse_again = lru_cache(500)(parse)  # most records are the same for a whole class


class Watch:
    """The child times itself. This is for sleep, and for code that defeats the child's timer."""

    def __init__(self, launcher: Launcher, process: Process, job: Job) -> None:
        self.launcher = launcher
        self.process = process
        self.job = job
        self.folder = os.fsencode(job.folder)
        self.used = Usage()
        self.slept = 0.0  # counted in ticks, so a suspension adds one at the most
        self.step = -1  # the step that the next two belong to
        self.used_before = self.slept_before = 0.0

    def observations(self) -> Iterator[Observation]:
        separator, unread, done = self.job.separator.encode(), b"", 0
        while True:
            chunk = self.process.read(TICK)
            unread += chunk or b""
            position = 0
            while 0 <= (start := unread.find(separator, position)) < (end := unread.find(b"\n", start)):
                read = parse_again if end - position < LONGEST_REMEMBERED else parse
                printed, record = unread[position:start], unread[start + len(separator) : end]
                yield read(self.repeatable(printed), self.repeatable(record))
                position, done = end + 1, done + 1
            unread = unread[position:]
            printed, _, record = unread.partition(separator)
            ending = None
            if len(printed) > OUTPUT_LIMIT + len(separator) or len(record) > LONGEST_RECORD:
                ending = Ending.FLOOD
            elif chunk is None:
                ending = Ending.DIED
            elif not chunk or sys.platform == "linux":
                ending = self.broken_limit(done)
            if ending:
                yield Observation(ending, printed=_text(self.repeatable(printed)))

    def repeatable(self, text: bytes) -> bytes:
        """In a private folder, mask what would differ in a regrade: its path, and objects' addresses."""
        if self.job.folder == "." or not (b" at 0x" in text or self.folder in text):
            return text
        return re.sub(rb" at 0x[0-9a-fA-F]{8,}", b" at 0x...", text.replace(self.folder, b"/handout"))

    def broken_limit(self, step: int) -> Ending | None:
        if self.launcher.closed:
            raise kit.KitError("The run was interrupted.")
        self.used = usage(self.process.pid, self.used)
        if step != self.step:
            self.step, self.used_before, self.slept_before = step, self.used.seconds, self.slept
        self.slept += TICK * self.used.asleep
        seconds = self.job.steps[step].seconds
        _require_room(self.launcher, self.job)
        if min(self.used_before + GRACE, PROCESS_SECONDS) + seconds < self.used.seconds:
            return Ending.TIMEOUT
        overslept = self.slept - min(self.slept_before, PROCESS_SECONDS) - seconds * WAIT_FACTOR
        if sys.platform != "win32" and 0 < overslept <= GRACE:
            os.kill(self.process.pid, signal.SIGUSR1)
        return Ending.WAITING if overslept > GRACE else None
