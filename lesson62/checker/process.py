"""Start a child Python, read its records within limits, and leave nothing of it running."""

from __future__ import annotations

import marshal
import os
import sys
import threading
import time
from _queue import Empty, SimpleQueue

from lesson62.checker import kit
from lesson62.checker.spawn import Process, kill_tagged

BOOTSTRAP = "import marshal as m,sys;c,j=m.loads(m.load(sys.stdin.buffer));g={};exec(c,g);g['main'](j)"
LONGEST_STEP = 1_000_000  # bytes: what a step prints, and its record


class Lost(Exception):
    """The child gave no record for a step. The argument says why."""


class Child:
    def __init__(self, command: list[str], environment: dict[str, str]) -> None:
        self.mark = os.urandom(12).hex().encode()
        self.tag = os.urandom(8).hex()
        self.unread = b""
        self.chunks: SimpleQueue[bytes] = SimpleQueue()
        self.stopping = threading.Lock()
        self.status = 0
        # One malloc arena, or a few threads would reserve all the memory that is allowed.
        self.process = Process(command, {**environment, "MALLOC_ARENA_MAX": "1", "LESSON62_CHILD": self.tag})
        # Threads, because Windows cannot wait on a pipe with a timeout.
        threading.Thread(target=self.pump, daemon=True).start()

    def send(self, message: object) -> None:
        # Wrapped as one bytes object, which the child can read in one piece.
        data = marshal.dumps(marshal.dumps(message))  # type: ignore[arg-type]
        threading.Thread(target=self.write, args=[data], daemon=True).start()

    def write(self, data: bytes) -> None:
        try:
            while data:
                data = data[self.process.stdin.write(data) :]
        except (OSError, ValueError):
            return  # a dead child shows in receive()

    def pump(self) -> None:
        with self.process.stdout as pipe:
            while not self.stopping.locked() and (chunk := pipe.read(65536)):
                self.chunks.put(chunk)
        self.chunks.put(b"")

    def receive(self, deadline: float) -> tuple[bytes, bytes]:
        """Return what the next step printed, and its record."""
        while True:
            printed, _, rest = self.unread.partition(self.mark)
            record, complete, later = rest.partition(b"\n")
            if complete:
                self.unread = later
                return printed, record
            if len(self.unread) > LONGEST_STEP:
                raise Lost("<flood>")
            try:
                chunk = self.chunks.get(timeout=max(0, deadline - time.monotonic()))
            except Empty:
                raise Lost("<timeout>") from None
            if not chunk:
                raise Lost("<died>")
            self.unread += chunk

    def stop(self) -> int:
        """End the child if it still runs, and return its exit status."""
        if self.stopping.acquire(blocking=False):
            self.status = self.process.end()
            self.process.stdin.close()
        return self.status


class Launcher:
    """Runs student code with the caller's own rights. The grader's subclasses confine it."""

    confined = False

    def __init__(self) -> None:
        self.python = [sys.executable]
        self.environment = dict(os.environ)
        self.root = kit.ROOT  # where the child finds the exercises' data
        self.cwd = "."
        self.running: set[Child] = set()
        self.spare: list[Child] = []
        self.closed = False

    def user(self) -> int:
        """Return the user id that the child must take, or 0 to keep its own."""
        return 0

    def warm_up(self) -> None:
        """Start a child now, so that Python boots while the caller is still importing."""
        self.spare.append(self.start())

    def start(self) -> Child:
        if self.spare:
            return self.spare.pop()
        # -I -S: nothing but the standard library, whatever lies beside the student's file.
        command = [*self.python, "-I", "-S", "-X", "utf8", "-c", BOOTSTRAP]
        child = Child(command, self.environment)
        self.running.add(child)
        if self.closed:
            self.finish(child)
            raise kit.KitError("The run was interrupted.")
        return child

    def finish(self, child: Child) -> None:
        child.stop()
        if sys.platform == "linux":
            kill_tagged(child.tag, child.process.pid)
        self.running.discard(child)

    def stop_all(self) -> None:
        self.closed = True
        for child in list(self.running):
            self.finish(child)

    def close(self) -> None:
        self.stop_all()
