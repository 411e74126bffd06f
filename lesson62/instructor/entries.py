"""List the files of a folder or a zip alike. No member of a zip is ever written to disk."""

from __future__ import annotations

import io
import os
import re
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import NamedTuple

JUNK = re.compile(r"(?i)__MACOSX|__pycache__|venv|Thumbs\.db|desktop\.ini|\..*", re.S)
MOST_MEMBERS = 20_000  # in one student's zip
MOST_MEMBERS_OF_A_CLASS = 200_000


class Unusable(Exception):
    """A submission holds no file to grade."""


class Undecided(Unusable):
    """A submission may hold good work, but a person must look."""


class Entry(NamedTuple):
    """A file, whose `read` returns at most a given number of bytes; or a folder, which has none."""

    parts: tuple[str, ...]
    read: Callable[[int], bytes] | None

    @property
    def path(self) -> str:
        return "/".join(self.parts)

    def has_suffix(self, suffix: str) -> bool:
        return self.read is not None and self.parts[-1].lower().endswith(suffix)


def in_folder(folder: str, parts: tuple[str, ...] = ()) -> Iterator[Entry]:
    pending = [(folder, parts)]
    while pending:
        folder, parts = pending.pop()
        try:
            children = sorted(os.scandir(folder), key=lambda child: child.name)
        except OSError as error:
            if not parts:
                raise
            yield Entry((*parts, "unreadable.zip"), partial(_fail, error))  # only this student's row fails
            continue
        for child in children:
            if JUNK.fullmatch(child.name):
                continue
            if child.is_dir(follow_symlinks=False):
                yield Entry((*parts, child.name), None)
                pending.append((child.path, (*parts, child.name)))
            else:
                yield Entry((*parts, child.name), partial(_read_file, child.path))


def _fail(error: OSError, _size: int) -> bytes:
    raise error


def _read_file(path: str, size: int) -> bytes:
    if not stat.S_ISREG(os.lstat(path).st_mode):  # a link could lead to the solutions
        raise Undecided(f"{os.path.basename(path)} is a link or a special file, and those are not read")
    with open(path, "rb") as stream:
        return stream.read(size)


@contextmanager
def _zip_errors(name: str) -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, RuntimeError) as error:
        raise Unusable(f"{name} is a broken zip, or in one ({error})") from None


def in_zip(source: str | bytes, name: str, parts: tuple[str, ...] = ()) -> list[Entry]:
    """List a class's zip, given its path, or a student's, given its bytes."""
    # Count the members' headers first: parsing a million of them would take the memory.
    if isinstance(source, bytes) and source.count(b"PK\x01\x02") > MOST_MEMBERS:
        raise Undecided(f"{name} holds more than {MOST_MEMBERS:,} files")
    with _zip_errors(name):
        archive = zipfile.ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source)
    if len(archive.infolist()) > MOST_MEMBERS_OF_A_CLASS:
        raise Undecided(f"{name} holds more than {MOST_MEMBERS_OF_A_CLASS:,} files")
    entries = []
    for member in archive.infolist():
        path = member.filename
        if not member.flag_bits & 0x800:  # macOS writes UTF-8 names without saying so
            with suppress(UnicodeError):
                path = path.encode("cp437").decode()
        inner = [part for part in re.split(r"[/\\]", path) if part not in ("", ".", "..")]
        if inner and not any(map(JUNK.fullmatch, inner)):
            read = None if path.endswith(("/", "\\")) else partial(_read_member, archive, member)
            entries.append(Entry((*parts, *inner), read))
    return entries


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, size: int) -> bytes:
    # Only for these two methods does zipfile stop unpacking at the size asked for.
    if member.flag_bits & 1 or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Undecided(f"{member.filename} is encrypted, or compressed by an unusual method")
    if stat.S_ISLNK(member.external_attr >> 16):
        raise Undecided(f"{member.filename} is a link, and links are not read")
    with _zip_errors(member.filename), archive.open(member) as stream:
        return stream.read(size)
