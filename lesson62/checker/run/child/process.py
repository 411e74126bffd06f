"""A session that has a process to itself."""

import io
import json
import os
import signal
import sys
from typing import NoReturn

from lesson62.checker.run.child.failures import stack_lines
from lesson62.checker.run.child.session import Session
from lesson62.checker.run.steps import Ending, Job, Step

if sys.platform == "win32":
    import threading
    import time

# A sandbox makes these fail, and the caller need not raise an error for it.
SYSTEM_EVENTS = {"os.system", "os.fork", "os.posix_spawn", "subprocess.Popen", "socket.__new__"}
SYSTEM_WORDS = ("system", "popen", "fork", "spawn", "process", "socket", "asyncio")


class ProcessSession(Session):
    def __init__(self, job: Job) -> None:
        super().__init__(job)
        if any(word in self.source for word in SYSTEM_WORDS):  # the hook would slow every other file's trace
            sys.addaudithook(self.note_event)
        if sys.platform != "win32":
            signal.signal(signal.SIGPROF, lambda _, frame: self.stop(Ending.TIMEOUT, stack_lines(frame)))
            signal.signal(signal.SIGUSR1, lambda _, frame: self.stop(Ending.WAITING, stack_lines(frame)))
        else:
            self.deadline = float("inf")
            threading.Thread(target=self.keep_time, args=[threading.get_ident()], daemon=True).start()

    def note_event(self, event: str, _: object) -> None:
        if event in SYSTEM_EVENTS:
            self.used_system = True

    def set_timer(self, seconds: float) -> None:
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_PROF, seconds)
        else:
            self.deadline = time.process_time() + seconds

    if sys.platform == "win32":

        def keep_time(self, main_thread: int) -> None:
            """Windows has no timer for processor time."""
            while True:
                time.sleep(0.05)
                if time.process_time() > self.deadline:
                    self.stop(Ending.TIMEOUT, stack_lines(sys._current_frames().get(main_thread)))

    def exit_as_a_script(self) -> NoReturn:
        sys.exit()

    def leave(self) -> NoReturn:
        os.closerange(1, self.pipe + 1)  # so that the parent need not wait for the memory to be freed
        os._exit(0)


def main() -> NoReturn:
    """Read the job to the end of stdin, so that the student's code finds nothing to read there."""
    steps, *rest = json.loads(io.FileIO(0, closefd=False).readall())
    job = Job([Step(*step) for step in steps], *rest)
    os.chdir(job.folder)
    ProcessSession(job).run()
