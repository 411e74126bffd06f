"""Two ways to get a fresh process for a job: fork a warm Python on Linux, or start a new one."""

__lazy_modules__ = ["lesson62.checker.run.child", "queue", "subprocess", "threading"]

import io
import json
import os
import queue
import select
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from typing import IO, Protocol

from lesson62.checker import kit
from lesson62.checker.run.steps import Job

if sys.platform == "linux":
    import fcntl

    from lesson62.checker.run.child import worker

PIPE_SIZE = 2**18


def python_running(code: str) -> list[str]:
    """Return the command for a Python that sees only the standard library and the kit."""
    start = f"import sys; sys.path[:] = [*filter(None, sys.path), {kit.ROOT!r}]; {code}"
    return [sys.executable, "-S", "-X", "utf8", "-c", start]


def clean_environment() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}


class Process(Protocol):
    pid: int

    def read(self, seconds: float) -> bytes | None:
        """Wait up to so long, and return any new output, or None after the last."""

    def end(self, wait: bool) -> int:
        """Kill it if it still runs. Return its exit status, which is only known if we `wait`."""


def _hand_over(job: Job, stdin: IO[bytes]) -> None:
    with suppress(OSError), stdin:  # a child that died at once shows when it is read
        stdin.write(json.dumps(job).encode())


class Launcher:
    """Starts a new Python for each job, with the caller's own rights."""

    confined = False
    closed = False
    seed = 6200  # for random numbers that the file does not seed

    def start(self, job: Job) -> Process:
        return Spawned(self.command(job), self.environment(job), job)

    def command(self, job: Job) -> list[str]:
        seconds = max(step.seconds for step in job.steps)
        steps = f"limits.prepare(); limits.limit_time({seconds}); process.main()"
        return python_running(f"from lesson62.checker.run.child import limits, process; {steps}")

    def environment(self, job: Job) -> dict[str, str]:
        return clean_environment()

    def require_ready(self) -> None:
        """A sandbox finishes setting itself up here, or refuses."""

    def expect(
        self, probes: str, cases: Sequence[str], modules: Sequence[str], helpers: Sequence[str] = ()
    ) -> None:
        """Announce code that many jobs will run, and modules that they will import.

        Every later child holds it, so `helpers`, the code of stand-ins, is never for students' jobs.
        """

    def close(self) -> None:
        self.closed = True


class Spawned:
    def __init__(self, command: list[str], environment: dict[str, str], job: Job) -> None:
        pipe, null = subprocess.PIPE, subprocess.DEVNULL
        self.popen = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=null, env=environment, start_new_session=True
        )
        assert self.popen.stdin
        self.pid = self.popen.pid
        self.chunks: queue.Queue[bytes | None] = queue.Queue(16)
        self.ended = False
        _hand_over(job, self.popen.stdin)
        threading.Thread(target=self.pump, daemon=True).start()  # Windows cannot wait on a pipe

    def pump(self) -> None:
        assert isinstance(self.popen.stdout, io.BufferedReader)
        with self.popen.stdout as pipe:
            while not self.ended and (chunk := pipe.read1(PIPE_SIZE)):
                self.chunks.put(chunk)
        self.chunks.put(None)

    def read(self, seconds: float) -> bytes | None:
        try:
            return self.chunks.get(timeout=seconds)
        except queue.Empty:
            return b""

    def end(self, wait: bool) -> int:
        self.ended = True
        while self.read(0):  # or the pump might wait for room for ever
            pass
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):  # macOS refuses for a group of zombies
                os.killpg(self.pid, 9)
        self.popen.kill()
        return self.popen.wait()


class Forker(Launcher):
    """Has a worker fork a child for each job. With a lock for `turn`, threads may share it."""

    def __init__(self, start: Callable[[int, int], int], turn: AbstractContextManager[object]) -> None:
        """`start` gets the worker's stdin and stdout, and returns its process id."""
        its_stdin, self.requests = os.pipe()
        self.replies, its_stdout = os.pipe()
        self.worker = start(its_stdin, its_stdout)
        self.turn = turn
        os.close(its_stdin)
        os.close(its_stdout)

    def ask(self, request: dict[str, object], reply: bool = True) -> int:
        with self.turn, suppress(OSError, ValueError):
            if not self.closed:
                with open(self.requests, "wb", closefd=False) as pipe:
                    pipe.write(f"{json.dumps(request | {'reply': reply})}\n".encode())
                return int(os.read(self.replies, 100)) if reply else 0
        raise kit.KitError("The Python process that runs the files has stopped.")

    def expect(
        self, probes: str, cases: Sequence[str], modules: Sequence[str], helpers: Sequence[str] = ()
    ) -> None:
        self.ask({"probes": probes, "compile": cases, "modules": modules, "helpers": helpers}, reply=False)

    def start(self, job: Job) -> Process:
        return Forked(self, job)

    def close(self) -> None:
        with self.turn:
            if not self.closed:
                super().close()
                os.close(self.requests)
                os.close(self.replies)
                os.waitpid(self.worker, 0)


class Forked:
    def __init__(self, forker: Forker, job: Job) -> None:
        self.forker = forker
        its_stdin, stdin = os.pipe()
        self.stdout, its_stdout = os.pipe()
        ends = [f"/proc/{os.getpid()}/fd/{end}" for end in (its_stdin, its_stdout)]
        seconds = max(step.seconds for step in job.steps)
        with open(its_stdin, "rb", 0), open(its_stdout, "wb", 0):
            self.pid = forker.ask({"start": ends, "folder": job.folder, "seconds": seconds})
        _hand_over(job, open(stdin, "wb"))  # noqa: SIM115
        with suppress(OSError):  # with room for all that it prints, it never waits for our next look
            fcntl.fcntl(self.stdout, fcntl.F_SETPIPE_SZ, PIPE_SIZE)
        os.set_blocking(self.stdout, False)
        self.poller = select.poll()
        self.poller.register(self.stdout, select.POLLHUP)  # waking for each record would cost a tenth

    def read(self, seconds: float) -> bytes | None:
        self.poller.poll(seconds * 1000)
        try:
            return os.read(self.stdout, PIPE_SIZE) or None
        except BlockingIOError:
            return b""

    def end(self, wait: bool) -> int:
        os.close(self.stdout)
        return self.forker.ask({"end": self.pid}, wait)


def clean_worker(code: str, environment: dict[str, str]) -> Callable[[int, int], int]:
    """Return how to start a worker in a new Python, which inherits nothing from this one."""

    def start(*pipes: int) -> int:
        streams = [(os.POSIX_SPAWN_DUP2, pipe, stream) for stream, pipe in enumerate(pipes)]
        silent = (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0)
        return os.posix_spawn(
            sys.executable, python_running(code), environment, file_actions=[*streams, silent]
        )

    return start


def new_launcher() -> Launcher:
    """Return the fastest launcher that this system allows, for threads to share."""
    code = "from lesson62.checker.run.child import worker; worker.serve()"
    return (
        Forker(clean_worker(code, clean_environment()), threading.Lock())
        if sys.platform == "linux"
        else Launcher()
    )


def launcher_from_this_process() -> Launcher:
    """Save a second Python's start-up. Call it outside any `try` or `with`: scripts exit through here."""

    def start(*pipes: int) -> int:
        if not (pid := os.fork()):
            for stream, pipe in enumerate(pipes):
                os.dup2(pipe, stream)
            worker.serve()  # its modules are imported on the other core, while the parent carries on
        return pid

    return Forker(start, nullcontext()) if sys.platform == "linux" else Launcher()
