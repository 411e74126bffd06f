"""The child process: run the student's code step by step, and report what happens.

It knows no right answers. After each step it writes the job's secret mark and one line of
JSON to its output pipe; whatever comes before the mark is what the step printed.
The parent sends this module as bytecode, so it can import nothing else from the kit.
It avoids json, os, signal and typing, which would double its start-up time.
"""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import _sitebuiltins
import atexit
import builtins
import gc
import io
import marshal
import sys
import time

if sys.platform == "win32":
    import nt as os
else:
    import posix as os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, FrameType
    from typing import Any, NoReturn

    # For each replaced name: code that sets up a namespace, and an expression to evaluate in it.
    StandIns = dict[str, tuple[CodeType, str]]

MEMORY_LIMIT = 256 * 2**20
OUTPUT_LIMIT = 100_000
FILE_LIMIT = 16 * 2**20
PROCESS_LIMIT = 32
WAIT_FACTOR = 4  # clock time allowed, as a multiple of the processor time
STUDENT = "<student>"
OPAQUE = "<object>"
ESCAPES = {code: f"\\u{code:04x}" for code in (*range(32), ord('"'), ord("\\"))}


def quote(text: str) -> str:
    return f'"{str.translate(text, ESCAPES)}"'


def encode(value: object, room: list[int], depth: int = 0) -> str:
    """Return a value as JSON. Of anything huge or not plain data, only the type is told."""
    room[0] -= 1 + (len(value) if isinstance(value, str) else 0)
    if value is None:
        return "null"
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        return float.__repr__(value).replace("nan", "NaN").replace("inf", "Infinity")
    if isinstance(value, int):
        if abs(value) < 10**18:
            return int.__repr__(value)
    elif hasattr(type(value), "__float__") and not isinstance(value, complex):
        return encode(float(value), room)  # type: ignore[arg-type]
    elif isinstance(value, (str, list, tuple, dict)) and len(value) < room[0] and depth < 8:
        if isinstance(value, str):
            return quote(value)
        if isinstance(value, dict):
            pairs = (f"{quote(str(k))}:{encode(v, room, depth + 1)}" for k, v in value.items())
            return "{" + ",".join(pairs) + "}"
        return "[" + ",".join([encode(item, room, depth + 1) for item in value]) + "]"
    room[0] -= 20
    huge = "huge " if isinstance(value, (int, str, list, tuple, dict)) else ""
    return f'{{"{OPAQUE}":{quote(huge + type(value).__name__[:40])}}}'


def student_lines(frame: FrameType | None) -> list[int]:
    """Return the student's lines on the call stack, outermost first."""
    lines = []
    while frame:
        if frame.f_code.co_filename == STUDENT:
            lines.append(frame.f_lineno or 0)
        frame = frame.f_back
    return lines[:50][::-1]


def describe(error: BaseException) -> list[object]:
    """Return an exception's type, message and the student's lines that led to it."""
    lines = []
    entry = error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == STUDENT:
            lines.append(entry.tb_lineno or 0)
        entry = entry.tb_next
    try:
        message = str(error)[:300]
    except BaseException:
        message = "(its message cannot be printed)"
    if isinstance(error, SystemExit) and error.code in (None, 0):
        message = ""
    return [type(error).__name__[:60], message, lines[-50:]]


class Tracer(io.TextIOWrapper):
    """A stdout that notes the call stack of the write that reaches an offset, or of the last one."""

    session: Session

    def write(self, text: str) -> int:
        session = self.session
        if session.written <= session.offset:
            session.lines = student_lines(sys._getframe())
        session.written += len(text)
        if session.written > OUTPUT_LIMIT:
            session.stop("flood", session.lines)
        return super().write(text)


class Definitions:
    """A module's top-level scope that swaps values as they are defined.

    Patching after the load would miss an alias or a default argument that names the function.
    """

    def __init__(self, scope: dict[str, Any], swap: Callable[[str, Any], Any]) -> None:
        self.scope = scope
        self.swap = swap

    def __getitem__(self, name: str) -> Any:
        return self.scope[name]

    def __setitem__(self, name: str, value: Any) -> None:
        self.scope[name] = self.swap(name, value)

    def __delitem__(self, name: str) -> None:
        del self.scope[name]

    def keys(self) -> list[str]:  # for dir() and **locals()
        return list(self.scope)


class Session:
    def __init__(self, job: dict[str, Any]) -> None:
        self.job = job
        self.pipe = os.dup(1)
        self.pid = os.getpid()
        self.builtins = dict(vars(builtins))
        self.probes: dict[str, Any] = {}
        exec(job["probes"], self.probes)
        self.code: CodeType | None = None
        self.scope: dict[str, Any] = {}
        self.kept: list[object] = []  # a stream that is collected closes the one beneath it
        self.stdout: Any = None
        self.own_streams: list[Any] = []
        self.timed = (0.0, 0.0)  # the limit in force, and when it was set
        self.offset = -1  # this and the next two belong to the Tracer
        self.written = 0
        self.lines: list[int] = []

    def serve(self) -> None:
        """Run the job's steps, then any more that the parent sends."""
        orders = open(os.dup(0), "rb")  # noqa: SIM115
        os.dup2(os.open(self.job["devnull"], os.O_RDONLY), 0)
        if sys.platform != "win32":
            _signal.signal(_signal.SIGPROF, lambda _, frame: self.stop("timeout", student_lines(frame)))
            _signal.signal(_signal.SIGALRM, lambda _, frame: self.stop("waiting", student_lines(frame)))
        steps = self.job["steps"]
        self.send("ready")
        while True:
            for (kind, detail), seconds in steps:
                self.set_timers(seconds)
                self.report(self.attempt(getattr(self, kind), detail))
            if "threading" in sys.modules:
                os._exit(0)  # threads leave too much behind: the parent will start a new child
            self.set_timers(0)
            self.send("ready")
            steps = marshal.loads(marshal.load(orders))

    def set_timers(self, seconds: float) -> None:
        """Setting them takes longer than most cases do, so timers that were just set are left."""
        now = time.monotonic()
        if sys.platform != "win32" and (seconds != self.timed[0] or now > self.timed[1] + 0.01):
            _signal.setitimer(_signal.ITIMER_PROF, seconds)
            _signal.setitimer(_signal.ITIMER_REAL, seconds * WAIT_FACTOR)
            self.timed = seconds, now

    def attempt(self, step: Callable[[Any], object], detail: object) -> str:
        """Return the step's value and its error, as JSON."""
        try:
            return encode(step(detail), [50_000]) + ",null"
        except MemoryError as error:
            limit("RLIMIT_AS", MEMORY_LIMIT * 9 // 8)  # room to write the report
            self.stop("memory", describe(error)[2])
        except BaseException as error:
            return "null," + encode(describe(error), [5000])

    def new_stdout(self) -> io.TextIOWrapper:
        os.dup2(self.pipe, 1)  # earlier code may have closed it
        kind = Tracer if self.offset >= 0 else io.TextIOWrapper
        return kind(open(1, "wb", closefd=False), "utf-8", newline="\n")

    def new_module(self, name: str) -> None:
        vars(builtins).update(self.builtins)
        sys.modules.pop("logging", None)  # its handlers would pile up from load to load
        self.kept += self.scope, self.stdout
        self.stdout = sys.stdout = sys.__stdout__ = self.new_stdout()  # type: ignore[misc]
        module = sys.modules[name] = type(sys)(name)
        self.scope = vars(module)
        self.scope["__file__"] = self.job["file"]

    def compiled(self) -> CodeType:
        self.code = self.code or compile(self.job["source"], STUDENT, "exec", dont_inherit=True)
        return self.code

    def load(self, stand_ins: StandIns) -> None:
        """Import the file, with stand-ins in place of some of its definitions."""
        values = {}
        for name, (setup, expression) in stand_ins.items():
            private = {"__name__": "stand_in", "__file__": self.job["file"]}
            exec(setup, private)
            values[name] = eval(expression, {**self.probes, **private})
        wrappers = self.probes.get("WRAPPERS", {})

        def swap(name: str, value: Any) -> Any:
            value = values.get(name, value)
            return wrappers[name](value) if name in wrappers and callable(value) else value

        self.new_module("exercise")
        definitions: Any = Definitions(self.scope, swap)
        methods = [name.partition(".") for name in values if "." in name]
        for name in values:
            definitions[name] = None  # in case the file never defines it
        try:
            exec(self.compiled(), self.scope, definitions if values or wrappers else None)
        finally:
            self.adopt_streams()
            for owner, dot, method in methods:
                setattr(self.scope[owner], method, values[owner + dot + method])

    def survey(self, names: tuple[list[str], list[str]]) -> object:
        """Return the values of the constants, the missing functions, and whether stdout was replaced."""
        constants, functions = names
        given = {name: self.scope[name] for name in constants if name in self.scope}
        missing = []
        for dotted in functions:
            owner, _, method = dotted.partition(".")
            found = self.scope.get(owner)
            if not callable(getattr(found, method, None) if method else found):
                missing.append(dotted)
        return [given, missing, self.stdout is not sys.__stdout__]

    def case(self, code: list[CodeType]) -> object:
        scope = {**self.scope, **self.probes}
        return [eval(part, scope) for part in code][-1]

    def script(self, _: None) -> None:
        atexit._clear()
        self.new_module("__main__")
        try:
            exec(self.compiled(), self.scope)
        finally:  # what Python does when a script ends
            if "threading" in sys.modules:
                sys.modules["threading"]._shutdown()
            atexit._run_exitfuncs()
            self.adopt_streams()

    def locate(self, order: tuple[list[tuple[str, object]], int]) -> list[int]:
        """Repeat some steps, and return the lines that print the last one's character at an offset."""
        steps, self.offset = order
        Tracer.session = self
        for kind, detail in steps:
            self.written, self.lines = 0, []
            self.attempt(getattr(self, kind), detail)
        self.offset = -1
        return self.lines

    def adopt_streams(self) -> None:
        """Keep the output streams that the file has set up for itself."""
        self.stdout = sys.stdout
        self.own_streams = [sys.__stdout__]
        self.own_streams += [value for value in self.scope.values() if type(value) is io.TextIOWrapper]

    def report(self, outcome: str) -> None:
        current: Any = sys.stdout
        self.kept.append(current)
        for stream in (current, *self.own_streams):
            try:  # noqa: SIM105
                stream.flush()
            except Exception:
                pass
        try:
            closed = self.stdout.closed
        except Exception:  # detached, or not a stream at all
            closed = False
        diverted = "true" if closed or current is not self.stdout else "false"
        self.send(f"[{outcome},{diverted}]")
        sys.stdout = self.stdout = self.new_stdout() if closed else self.stdout

    def stop(self, reason: str, lines: object) -> NoReturn:
        """End the process, which no `except` in the student's code can prevent."""
        self.send(f'[null,["<{reason}>","",{lines}],false]')
        os._exit(0)

    def send(self, record: str) -> None:
        if os.getpid() != self.pid:
            os._exit(0)  # a fork made by the student's code must not report too
        data = self.job["mark"] + record.encode("utf-8", "surrogatepass") + b"\n"
        while data:
            data = data[os.write(self.pipe, data) :]


def limit(name: str, soft: int) -> None:
    if sys.platform != "win32":
        import resource

        hard = MEMORY_LIMIT * 9 // 8 if name == "RLIMIT_AS" else soft
        try:  # noqa: SIM105
            resource.setrlimit(getattr(resource, name), (soft, hard))
        except ValueError:
            pass  # macOS refuses RLIMIT_AS, and a stricter limit may be in force already


def main(job: dict[str, Any]) -> None:
    os.closerange(3, 1024)  # whatever the caller's shell had open
    os.chdir(job["cwd"])
    limit("RLIMIT_AS", MEMORY_LIMIT)
    limit("RLIMIT_FSIZE", FILE_LIMIT)
    limit("RLIMIT_CORE", 0)
    if job["user"]:
        os.fchmod(1, 0o666)  # so that /dev/stdout still opens
        os.setgroups([])
        os.setgid(job["user"])
        os.setuid(job["user"])
    if job["confined"]:
        limit("RLIMIT_NPROC", PROCESS_LIMIT)
    sys.argv = [job["file"]]
    for name in ("exit", "quit"):  # python -S leaves these out
        setattr(builtins, name, _sitebuiltins.Quitter(name, ""))
    gc.freeze()  # all that exists so far stays, so collections need not look at it
    Session(job).serve()
