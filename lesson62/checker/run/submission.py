"""Find and read a student's file."""

import os
from importlib.util import decode_source

from lesson62.checker import kit

SIZE_LIMIT = 200_000


class Unreadable(Exception):
    """The file is not Python source that can be run. The argument is for the student."""


class Notebook(Unreadable):
    """It may well hold good work."""


def own_file(name: str) -> str:
    """Return an exercise's own file, as it should be shown."""
    file = kit.student_file(name)
    return file if kit.INSTALLED or os.getcwd() == kit.ROOT else kit.locate(file)


def find(file: str | None, name: str) -> str:
    """Return the file to check, in whatever letter case it was saved."""
    path = os.path.expanduser(file) if file else own_file(name)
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


def is_notebook(content: bytes) -> bool:
    return content.lstrip(b"\xef\xbb\xbf \r\n").startswith(b"{") and b'"cells"' in content


def decode(content: bytes) -> str:
    if is_notebook(content):
        raise Notebook(
            "the file is a Jupyter notebook, not a Python script\n"
            "Renaming does not convert it. Copy the code of its cells into the exercise's .py file."
        )
    if content.startswith((b"{\\rtf", b"PK\x03\x04")):
        raise Unreadable(
            "the file is rich text or another word processor's format, not plain text\n"
            "Copy your code into a code editor, and save it from there."
        )
    if len(content) > SIZE_LIMIT:
        raise Unreadable(f"the file is too large: the limit is {SIZE_LIMIT:,} bytes")
    not_utf8 = Unreadable(
        "the file is not saved as UTF-8 text\n"
        "Save it again with the encoding UTF-8, then check that the special characters survived."
    )
    try:
        source = decode_source(content)
    except SyntaxError, ValueError, LookupError:
        raise not_utf8 from None
    if "\0" in source:
        raise not_utf8
    if not source.strip():
        raise Unreadable("the file is empty")
    return source


def kit_source(file: str) -> str:
    try:
        return decode(kit.read(file))
    except Unreadable as problem:
        raise kit.KitError(f"{file}: {problem}") from None


def reference(name: str) -> str:
    return kit_source(kit.reference_file(name))
