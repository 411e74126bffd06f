"""List the files of a folder, a zip or a tar archive alike. No member is ever written to disk."""

import importlib
import io
import os
import re
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple
lazy import tarfile
lazy import zipfile

from lesson62.instructor.grading.intake.names import ARCHIVE, JUNK

COMPRESSORS = {b"\x1f\x8b": "gzip", b"BZ": "bz2", b"\xfd7": "lzma"}
MOST_MEMBERS = 20_000  # in one student's archives
MOST_BYTES = 50_000_000  # of them all together; a tar archive counts as unpacked
MOST_MEMBERS_OF_A_CLASS = 200_000
PAST_THE_LIMIT = f"is past the limit of {MOST_BYTES // 10**6} MB and {MOST_MEMBERS:,} files"


class Unopened(Exception):
    """A file could not be read, so nobody knows what it holds."""


class PastALimit(Unopened):
    """Nothing need be wrong with the file."""


class Entry(NamedTuple):
    """A file, whose `read` returns at most a given number of bytes; or a folder, which has none."""

    parts: tuple[str, ...]
    read: Callable[[int], bytes] | None
    on_disk: str = ""  # its path, if it is an ordinary file outside any archive

    @property
    def path(self) -> str:
        return "/".join(self.parts)

    @property
    def is_junk(self) -> bool:
        return any(map(JUNK.fullmatch, self.path.split("/")))

    @property
    def is_archive(self) -> bool:
        return bool(self.read and ARCHIVE.search(self.parts[-1]))


def in_folder(folder: str, parts: tuple[str, ...] = ()) -> Iterator[Entry]:
    pending = [(folder, parts)]
    while pending:
        folder, parts = pending.pop()
        try:
            children = sorted(os.scandir(folder), key=lambda child: child.name)
        except OSError as error:
            if not parts:
                raise
            yield Entry((*parts, "*"), partial(_fail, f"its folder cannot be read ({error.strerror})"))
            continue
        for child in children:
            if not child.is_dir(follow_symlinks=False):
                on_disk = child.path if child.is_file(follow_symlinks=False) else ""
                yield Entry((*parts, child.name), partial(_read_file, child.path), on_disk)
                continue
            yield Entry((*parts, child.name), None)
            if not JUNK.fullmatch(child.name):
                pending.append((child.path, (*parts, child.name)))


def of_file(path: str) -> Entry:
    return Entry((os.path.basename(path),), partial(_read_file, os.path.realpath(path)))


def _fail(reason: str, _size: int) -> bytes:
    raise Unopened(reason)


def _read_file(path: str, size: int) -> bytes:
    with _as_unopened("cannot be read"):
        if not stat.S_ISREG(os.lstat(path).st_mode):  # a link could lead to the solutions
            raise Unopened("is a link or a special file, and those are not read")
        with open(path, "rb") as stream:
            return stream.read(size)


@contextmanager
def _as_unopened(problem: str) -> Iterator[None]:
    try:
        yield
    except Unopened:
        raise
    except Exception as error:  # each format and compressor has errors of its own
        raise Unopened(f"{problem} ({error})") from None


def _split(path: str) -> tuple[str, ...]:
    return tuple(part for part in re.split(r"[/\\]", path) if part not in ("", ".", ".."))


def _zip_name(member: zipfile.ZipInfo) -> str:
    if member.flag_bits & 0x800 or member.filename.isascii():
        return member.filename
    try:
        return member.filename.encode("cp437").decode()  # macOS writes UTF-8 without saying so
    except UnicodeError:
        # In Big5 and Shift-JIS, the second byte of a character can look like a backslash.
        return re.sub(r"(?<=[^\x00-\x7f])\\", "＼", member.filename)


def in_zip(source: str | io.BytesIO, parts: tuple[str, ...] = ()) -> list[Entry]:
    with _as_unopened("is not a zip that can be opened"):
        archive = zipfile.ZipFile(source)
    if len(archive.infolist()) > MOST_MEMBERS_OF_A_CLASS:
        raise Unopened(f"holds more than {MOST_MEMBERS_OF_A_CLASS:,} files")
    found = []
    for member in archive.infolist():
        name = _zip_name(member)
        if inner := _split(name):
            read = None if name.endswith(("/", "\\")) else partial(_read_member, archive, member)
            found.append(Entry((*parts, *inner), read))
    return found


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, size: int) -> bytes:
    # Only for these two methods does zipfile stop unpacking at the size asked for.
    if member.flag_bits & 1 or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Unopened("is encrypted, or compressed by an unusual method")
    if stat.S_ISLNK(member.external_attr >> 16):
        raise Unopened("is a link, and links are not read")
    with _as_unopened("is damaged"), archive.open(member) as stream:
        return stream.read(size)


class Unpacker:
    """Opens one student's archives, within limits that they share."""

    def __init__(self) -> None:
        self.bytes_left = MOST_BYTES
        self.members_left = MOST_MEMBERS

    def take(self, read: Callable[[int], bytes]) -> bytes:
        content = read(max(self.bytes_left, 0) + 1)
        self.bytes_left -= len(content)
        if self.bytes_left < 0:
            raise PastALimit(PAST_THE_LIMIT)
        return content

    def count(self, members: int) -> None:
        self.members_left -= members
        if self.members_left < 0:
            raise PastALimit(PAST_THE_LIMIT)

    def members_of(self, entry: Entry) -> list[Entry]:
        assert entry.read
        content = self.take(entry.read)
        if content.startswith(b"PK") or entry.parts[-1].lower().endswith(".zip"):
            self.count(content.count(b"PK\x01\x02"))  # first: parsing a million headers would take the memory
            return in_zip(io.BytesIO(content), entry.parts)
        with _as_unopened("is not a tar archive that can be opened"):
            if compressor := COMPRESSORS.get(content[:2]):
                content = self.take(importlib.import_module(compressor).open(io.BytesIO(content)).read)
            return list(self.in_tar(content, entry.parts))

    def in_tar(self, content: bytes, parts: tuple[str, ...]) -> Iterator[Entry]:
        def read(member: tarfile.TarInfo, size: int) -> bytes:
            if not member.isreg() or member.issparse():
                raise Unopened("is a link or a special file, and those are not read")
            return content[member.offset_data : member.offset_data + min(size, member.size)]

        with tarfile.open(fileobj=io.BytesIO(content), mode="r:") as archive:
            for member in archive:
                self.count(1)
                if not member.isdir():
                    yield Entry((*parts, *_split(member.name)), partial(read, member))
