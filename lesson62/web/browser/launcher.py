"""Run each job in this Python, and keep its output for the checker to read as it would a child's."""

import atexit
import json
import os
import signal
import time
from binascii import crc32
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import NoReturn

from lesson62.checker.run.child.failures import Record, stack_lines
from lesson62.checker.run.child.session import Session
from lesson62.checker.run.child.trial import the_guard
from lesson62.checker.run.launch import Launcher, Process
from lesson62.checker.run.steps import OUTPUT_LIMIT, Ending, Job, Step
from lesson62.web.browser.isolation import as_a_new_process

OUTPUT = "/tmp/stdout"
SLOWDOWN = 3  # Python is slower here, and a browser can measure only the clock's time
TICK = signal.SIGINT  # worker.js sends it many times a second


class Over(BaseException):
    """The session has ended. It is raised again on every tick, until no `except` is left to catch it."""


class BrowserLauncher(Launcher):
    """Nothing can interrupt a loop inside C, so the page then ends this worker and asks a new one.

    `announce` tells the page which step is about to run, and for how many seconds it may.
    `fatal_steps` has the steps that ended an earlier worker, and how. They are not run again.
    """

    def __init__(self, announce: Callable[[str, float], None]) -> None:
        self.announce = announce
        self.fatal_steps: dict[str, str] = {}
        self.status = 0  # with which the last job exited

    def start(self, job: Job) -> Process:
        self.status = 0
        with as_a_new_process(OUTPUT), suppress(Over):
            self.run(job)
        self.announce("", 0)
        with open(OUTPUT, "rb") as output:
            return Finished(output.read(), self.status)

    def run(self, job: Job) -> None:
        session = BrowserSession(job, self)
        signal.signal(TICK, session.on_tick)
        try:
            session.run()
        finally:
            signal.signal(TICK, signal.SIG_IGN)
            if job.is_a_trial:
                the_guard().end()
            if session.meter:
                session.meter.end()
            os.close(session.pipe)


class Finished:
    pid = 0

    def __init__(self, output: bytes, status: int) -> None:
        self.output = output
        self.status = status

    def read(self, seconds: float) -> bytes | None:
        output, self.output = self.output, b""
        return output or None

    def end(self, wait: bool) -> int:
        return self.status


class BrowserSession(Session):
    def __init__(self, job: Job, launcher: BrowserLauncher) -> None:
        super().__init__(job)
        self.launcher = launcher
        self.is_over = False
        self.deadline = float("inf")
        self.step_began_at = 0  # in the output
        vars(time).update(sleep=self.sleep)
        vars(os).update(_exit=self.exit_at_once)

    def set_timer(self, seconds: float) -> None:
        self.deadline = time.monotonic() + seconds * SLOWDOWN
        self.step_began_at = self.written()

    def written(self) -> int:
        return os.lseek(self.pipe, 0, os.SEEK_CUR)

    def attempt(self, step: Step) -> Record:
        name = str(crc32(json.dumps([step.action, step.code]).encode()))
        if name in self.launcher.fatal_steps:
            self.stop(Ending(self.launcher.fatal_steps[name]), [])
        self.launcher.announce(name, step.seconds * SLOWDOWN)
        return super().attempt(step)

    def on_tick(self, _signal: int, frame: FrameType | None) -> None:
        if not (lines := stack_lines(frame)):
            return
        if self.is_over or self.written() - self.step_began_at > 2 * OUTPUT_LIMIT:
            self.leave()
        if time.monotonic() > self.deadline:
            self.stop(Ending.TIMEOUT, lines)

    def exit_at_once(self, status: int) -> NoReturn:
        self.launcher.status = status
        self.leave()

    def report(self, record: Record, last: bool = False) -> None:
        if self.is_over:
            raise Over
        super().report(record, last)

    def exit_as_a_script(self) -> NoReturn:
        atexit._run_exitfuncs()
        self.leave()

    def leave(self) -> NoReturn:
        self.is_over = True
        raise Over
