"""Describe how a step failed, and where in the student's file."""

import io
import sys
from collections.abc import Iterable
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


def _student_lines(frames: Iterable[tuple[FrameType, int | None]]) -> list[int]:
    return [line or 0 for frame, line in frames if frame.f_code.co_filename == STUDENT][-MOST_LINES:]


def stack_lines(frame: FrameType | None) -> list[int]:
    lines = []
    while frame:
        if frame.f_code.co_filename == STUDENT:  # finding a frame's line is slow
            lines.append(frame.f_lineno or 0)
        frame = frame.f_back
    return lines[:MOST_LINES][::-1]


def current_lines() -> list[int]:
    return stack_lines(sys._getframe())  # documented, despite its name; importing inspect is slow


def _frames(error: BaseException) -> list[tuple[FrameType, int]]:
    frames, entry = [], error.__traceback__
    while entry:
        frames.append((entry.tb_frame, entry.tb_lineno))
        entry = entry.tb_next
    return frames


def describe(error: BaseException) -> Record:
    frames = _frames(error)
    try:
        message = str(error)[:300]
    except BaseException:
        message = "(its message cannot be printed)"
    ending = Ending.MEMORY if isinstance(error, MemoryError) else Ending.RAISED
    if isinstance(error, SystemExit):
        ending, message = Ending.EXITED, "" if error.code in (None, 0) else message or "''"
    errors = [kind.__name__[:60] for kind in type(error).__mro__[:9]]
    record: Record = {"ending": ending, "errors": errors, "message": message, "lines": _student_lines(frames)}
    if _comes_from_the_system(error):
        record["used_system"] = True
    own = [frame for frame, _ in frames if frame.f_code.co_filename == STUDENT]
    if own and ending is Ending.RAISED and not isinstance(error, NotImplementedError):
        with suppress(Exception):
            names = names_of(own[-1])
            record["variables"] = plain.encode(
                {name: names[name] for name in names if _is_small(names[name])}
            )
    return record


def _is_small(value: Any) -> bool:
    return type(value) in (type(None), int, float, bool) or (type(value) in (list, tuple) and len(value) < 13)


def _comes_from_the_system(error: BaseException | None) -> bool:
    for _ in range(MOST_CAUSES):
        if error is None:
            break
        modules = [type(error).__module__, *(frame.f_globals.get("__name__") for frame, _ in _frames(error))]
        if any(str(module).partition(".")[0] in SYSTEM_MODULES for module in modules):
            return True
        if isinstance(error, OSError) and not isinstance(error, io.UnsupportedOperation):
            return True
        error = error.__cause__ or error.__context__
    return False
