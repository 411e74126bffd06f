"""Describe how a step failed, and where in the student's file."""

import io
import sys
from collections.abc import Iterator
from contextlib import suppress
from types import FrameType
from typing import Any

from lesson62.checker.run import plain
from lesson62.checker.run.child.tracer import names_of
from lesson62.checker.run.steps import SYSTEM_MODULES, Ending

STUDENT = "<student>"
MOST_LINES = 50
MOST_CAUSES = 10

Record = dict[str, Any]  # the fields of an Observation that differ from their defaults


def stack_lines(frame: FrameType | None) -> list[int]:
    lines = []
    while frame:
        if frame.f_code.co_filename == STUDENT:  # finding a frame's line is slow
            lines.append(frame.f_lineno or 0)
        frame = frame.f_back
    return lines[:MOST_LINES][::-1]


def current_lines() -> list[int]:
    return stack_lines(sys._getframe())  # documented, despite its name; importing inspect is slow


def _frames(error: BaseException) -> Iterator[tuple[FrameType, int]]:
    """This is traceback.walk_tb, whose module takes longer to import than a whole child to run."""
    entry = error.__traceback__
    while entry:
        yield entry.tb_frame, entry.tb_lineno
        entry = entry.tb_next


def describe(error: BaseException) -> Record:
    own = [(frame, line) for frame, line in _frames(error) if frame.f_code.co_filename == STUDENT]
    ending, message = _ending_of(error)
    record: Record = {
        "ending": ending,
        "errors": [kind.__name__[:60] for kind in type(error).__mro__[:9]],
        "message": message,
        "lines": [line or 0 for _, line in own[-MOST_LINES:]],
        "used_system": _comes_from_the_system(error),
    }
    if own and ending is Ending.RAISED and not isinstance(error, NotImplementedError):
        with suppress(Exception):
            record["variables"] = small_values(names_of(own[-1][0]))
    return record


def _ending_of(error: BaseException) -> tuple[Ending, str]:
    try:
        message = str(error)[:300]
    except BaseException:
        message = "(its message cannot be printed)"
    match error:
        case SystemExit(code=None | 0):
            return Ending.EXITED, ""
        case SystemExit():
            return Ending.EXITED, message or "''"
        case MemoryError():
            return Ending.MEMORY, message
    return Ending.RAISED, message


def small_values(names: dict[str, Any]) -> object:
    return plain.encode({name: value for name, value in names.items() if _is_small(value)})


def _is_small(value: Any) -> bool:
    return type(value) in (type(None), int, float, bool) or (type(value) in (list, tuple) and len(value) < 13)


def _comes_from_the_system(error: BaseException | None) -> bool:
    for _ in range(MOST_CAUSES):
        if error is None:
            break
        frames = _frames(error)
        modules = [type(error).__module__, *(frame.f_globals.get("__name__") for frame, _ in frames)]
        if any(str(module).partition(".")[0] in SYSTEM_MODULES for module in modules):
            return True
        if isinstance(error, OSError) and not isinstance(error, io.UnsupportedOperation):
            return True
        error = error.__cause__ or error.__context__
    return False
