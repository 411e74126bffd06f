"""The student's stdout and stderr: which lines print what, and the end of what went to stderr."""

import io
from collections.abc import Callable
from typing import Any

from lesson62.checker.run.child.failures import current_lines
from lesson62.checker.run.steps import OUTPUT_LIMIT

STDERR_KEPT = 2000
MOST_WRITES = 5000
DEEPEST = 8  # of the student's lines that lead to one write


class Tail(io.RawIOBase):
    """Keeps the end of what is written to stderr."""

    kept = b""

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 2

    def write(self, data: Any) -> int:
        self.kept = (self.kept + bytes(data))[-STDERR_KEPT:]
        return len(data)

    def take(self) -> str:
        text = self.kept.decode(errors="replace")
        self.kept = b""
        return text


class Printers:
    """Notes, for writes to a stream, each one's offset and the student's lines behind it."""

    def __init__(self, stream: Any, on_flood: Callable[[], None]) -> None:
        self.stream = stream
        self.write = stream.write
        self.on_flood = on_flood
        self.writes: list[list[int]] = []
        self.written = 0

    def note(self) -> None:
        self.writes.append([self.written, *current_lines()[-DEEPEST:]])

    def note_every_write(self) -> None:
        def write(text: str) -> Any:
            if len(self.writes) < MOST_WRITES:
                self.note()
            self.written += len(text)
            if self.written > OUTPUT_LIMIT:
                self.on_flood()
            return self.write(text)

        self.stream.write = write

    def note_where_it_leaves(self, expected: str) -> None:
        """This costs so little that every check does it, and a mistyped line then needs no second run."""

        def write(text: str) -> Any:
            if not (self.writes or expected.startswith(text, self.written)):
                self.note()
            self.written += len(text)
            return self.write(text)

        self.stream.write = write

    def charge(self, spend: Callable[[int], None]) -> None:
        def write(text: str) -> Any:
            spend(len(text))
            return self.write(text)

        self.stream.write = write

    def take(self) -> list[list[int]]:
        """Return what was noted, and stop noting."""
        vars(self.stream).pop("write", None)
        writes, self.writes, self.written = self.writes, [], 0
        return writes
