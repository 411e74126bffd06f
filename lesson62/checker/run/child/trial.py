"""Hold a trial to computing and printing. It runs code that the student did not write, with no sandbox."""

import os
import sys
from collections.abc import Callable
from functools import cache
from sys import monitoring
from types import CodeType
from typing import Any

from lesson62.checker.run.child.failures import STUDENT

# The starts of the names of Python's audit events that change nothing outside the process.
HARMLESS = (
    *("exec", "compile", "marshal.", "builtins.", "object.", "function.", "code.", "array.", "pickle."),
    *("sys._", "sys.set", "sys.monitoring", "sys.addaudithook", "sys.excepthook", "sys.unraisablehook"),
    *("cpython.", "_thread.", "gc.", "time.", "os.listdir", "os.scandir", "os.walk", "glob.", "pathlib."),
)
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
NO_FILES = (os.devnull, "/dev/stdout", "/dev/stderr")
# These can write without an audit event.
SILENT_MODULES = ("_dbm", "_gdbm", "_tkinter", "readline")
SILENT_FUNCTIONS = ("mkfifo", "mknod")
TOOL = 3  # an id that Python reserves for nobody
WORK = (monitoring.events.PY_START, monitoring.events.JUMP)
# An edit can double a list in each pass. That takes few jumps but much copying, so a long list is work too.
LONG_LIST = 2000
WORK_BETWEEN_LOOKS = 8


def _is_harmless(event: str, arguments: tuple[Any, ...]) -> bool:
    if event == "open":
        path, _, flags = arguments
        return not flags & WRITING or isinstance(path, int) or path in NO_FILES
    if event == "import":
        return arguments[0] not in SILENT_MODULES
    return event.startswith(HARMLESS)


class Guard:
    """An audit hook cannot be removed, and a browser has one Python. So there is one, with a switch."""

    def __init__(self) -> None:
        self.stop: Callable[[], None] | None = None
        sys.addaudithook(self.hear)

    def begin(self, stop: Callable[[], None]) -> None:
        sys.dont_write_bytecode = True
        vars(os).update(dict.fromkeys(SILENT_FUNCTIONS, lambda *_, **__: sys.audit("os.mknod")))
        self.stop = stop

    def end(self) -> None:
        self.stop = None

    def hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        if self.stop and not _is_harmless(event, arguments):
            self.stop()
            raise PermissionError("a trial may change nothing")  # if the session is ending already


the_guard = cache(Guard)


class OutOfWork(BaseException):
    """It is raised again at each further step, so no `except` can keep a loop going."""


class Meter:
    """Counts the calls, jumps and printed characters of the student's code. No clock comes into that."""

    def __init__(self, of_a_call: int, in_all: int) -> None:
        self.of_a_call = of_a_call
        self.left = in_all
        self.call_ends_at = 0
        monitoring.use_tool_id(TOOL, "lesson62")
        for event in WORK:
            monitoring.register_callback(TOOL, event, self.count)
        monitoring.set_events(TOOL, sum(WORK))

    def begin_a_call(self) -> None:
        self.call_ends_at = self.left - self.of_a_call

    def count(self, code: CodeType, *_: int) -> object:
        if code.co_filename != STUDENT:
            return monitoring.DISABLE
        self.spend(1)
        if self.left % WORK_BETWEEN_LOOKS == 0:
            values = sys._getframe(1).f_locals.values()
            sizes = (len(value) for value in values if type(value) in (list, tuple, str))
            self.spend(sum(size for size in sizes if size > LONG_LIST))
        return None

    def spend(self, work: int) -> None:
        self.left = max(self.left - work, self.call_ends_at - 1)  # one call cannot use up the batch
        if self.left < self.call_ends_at:
            raise OutOfWork

    def end(self) -> None:
        monitoring.free_tool_id(TOOL)
