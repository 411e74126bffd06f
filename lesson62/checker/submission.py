"""Find and read a student's file."""

from __future__ import annotations

import os

from lesson62.checker import kit

SIZE_LIMIT = 200_000


class Unreadable(Exception):
    """The file is not Python source that can be run. The argument is for the student."""


def find(file: str | None, name: str) -> str:
    """Return the file to check, as it should be shown: the given one, or the exercise's own."""
    if file:
        path = os.path.expanduser(file)
    elif kit.INSTALLED or os.getcwd() == kit.ROOT:
        path = kit.student_file(name)
    else:
        path = kit.locate(kit.student_file(name))
    folder, base = os.path.split(path)
    if not os.path.exists(path) and os.path.isdir(folder or "."):
        others = [other for other in os.listdir(folder or ".") if other.lower() == base.lower()]
        return os.path.join(folder, others[0]) if len(others) == 1 else path
    return path


def read(path: str) -> bytes:
    if not os.path.isfile(path):
        problem = "is not a file" if os.path.exists(path) else "does not exist"
        raise kit.KitError(f"{path} {problem}. Name the Python file to check.")
    with open(path, "rb") as stream:
        return stream.read(SIZE_LIMIT + 1)


def decode(content: bytes) -> str:
    from importlib.util import decode_source

    if len(content) > SIZE_LIMIT:
        raise Unreadable(f"the file is too large: the limit is {SIZE_LIMIT:,} bytes")
    not_utf8 = Unreadable(
        "the file is not saved as UTF-8 text\n"
        "Save it again with the encoding UTF-8, then check that the special characters survived."
    )
    try:
        source = decode_source(content)
    except (SyntaxError, ValueError, LookupError):
        raise not_utf8 from None
    if "\0" in source:
        raise not_utf8
    if not source.strip():
        raise Unreadable("the file is empty\nSave your work in it, or start again from the skeleton.")
    return source


def reference(name: str) -> str:
    file = kit.reference_file(name)
    try:
        return decode(kit.read(file))
    except Unreadable as problem:
        raise kit.KitError(f"{file}: {problem}") from None
