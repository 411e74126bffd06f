"""What a child process is asked to do, and what comes back."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any, NamedTuple

CASE_SECONDS = 1  # of processor time
WAIT_FACTOR = 4  # the time that a step may spend asleep, as a multiple of its processor time
PROCESS_SECONDS = 20  # for all the steps of one process, on top of the longest step's
OUTPUT_LIMIT = 100_000
MEMORY_LIMIT = 256 * 2**20
FILE_LIMIT = 16 * 2**20
FOLDER_LIMIT = 100 * 2**20  # in grading
# What these modules give depends on the machine, and on what a sandbox allows.
SYSTEM_MODULES = {
    *("os", "posix", "pwd", "grp", "getpass", "platform", "locale", "resource", "signal", "ctypes"),
    *("subprocess", "multiprocessing", "asyncio", "socket", "ssl", "select", "fcntl", "termios", "mmap"),
    *("pathlib", "glob", "shutil", "tempfile", "sqlite3", "dbm", "zoneinfo", "tkinter", "_tkinter", "curses"),
}


class Action(StrEnum):
    LOAD = "load"  # run source code in the student's module
    CALL = "call"  # evaluate a case among its names
    SCRIPT = "script"  # run source code as __main__, to the end of the process


class Step(NamedTuple):
    action: Action
    code: str
    seconds: float = CASE_SECONDS
    line: int = 0  # where a part of the file starts; 0 for the whole file
    expected: str = ""  # text from the golden file, to note the line that departs from it; the parent judges


class StandIn(NamedTuple):
    """A replacement for one of the file's names: an expression, and the code that it needs first."""

    setup: str
    expression: str


class Tracing(NamedTuple):
    """What to record of each call, besides which lines print what."""

    most_events: int = 0
    closed: Sequence[str] = ()  # functions whose own lines are left out


class Job(NamedTuple):
    steps: Sequence[Step]
    file: str  # the module's __file__
    folder: str  # the working directory
    probes: str  # the path of the exercise's probes.py, if it has one
    stand_ins: dict[str, StandIn]
    tracing: Tracing | None
    separator: str  # comes between a step's output and its record
    seed: int = 0
    is_a_trial: bool = False  # the code is edited, so it may only compute and print
    work: tuple[int, int] | None = None  # the most that each step may do, and all of them together


class Ending(StrEnum):
    RETURNED = "returned"
    RAISED = "raised"
    EXITED = "exited"
    # After the rest, the process is over.
    UNCOMPILED = "uncompiled"
    DIVERTED = "diverted"  # sys.stdout was closed or replaced
    DEBUGGER = "debugger"
    TIMEOUT = "timeout"
    WAITING = "waiting"
    FLOOD = "flood"
    MEMORY = "memory"
    DIED = "died"
    GARBLED = "garbled"
    FORBIDDEN = "forbidden"  # a trial was about to change something
    OUT_OF_WORK = "out of work"
    NOT_RUN = "not run"


class Observation(NamedTuple):
    """What one step did."""

    ending: Ending = Ending.RETURNED
    value: Any = None
    printed: str = ""
    errors: Sequence[str] = ()  # the exception's class, then its base classes
    message: str = ""  # the exception's text, or an exit status other than 0
    lines: Sequence[int] = ()  # the student's lines that led to the ending, outermost first
    variables: Any = None  # a dict of the small values in the function that raised
    stderr: str = ""  # the end of it
    writes: Sequence[Sequence[int]] = ()  # for each write that was noted, its offset and then its lines
    events: Any = None  # if traced: what `Trace` reads
    notes: Any = None  # what the probes noted, for the explanation; never judged
    used_system: bool = False  # it started a process, or its error came from the operating system
    seconds: float = CASE_SECONDS  # the limit that applied

    @property
    def error(self) -> str:
        return self.errors[0] if self.errors else ""

    @property
    def returned(self) -> bool:
        return self.ending is Ending.RETURNED

    @property
    def fatal(self) -> bool:
        return self.ending not in (Ending.RETURNED, Ending.RAISED, Ending.EXITED)

    @property
    def ended_well(self) -> bool:
        """It ran to its end, or exited with status 0."""
        return self.returned or (self.ending in (Ending.EXITED, Ending.DIED) and not self.message)

    def printers(self, offset: int) -> Sequence[int]:
        """Return the lines, outermost first, that printed the character at an offset."""
        return next((write[1:] for write in reversed(self.writes) if write[0] <= offset), ())


NOT_RUN = Observation(Ending.NOT_RUN)
