"""What worker.js calls: a question as JSON in, and its answer as JSON out."""

import json
import os
import signal
from collections.abc import Callable
from typing import Any

from lesson62.checker import kit
from lesson62.checker.report import Report
from lesson62.checker.student_file import StudentFile
from lesson62.web.browser import isolation
from lesson62.web.browser.lacks import without_false_blame
from lesson62.web.browser.launcher import TICK, BrowserLauncher
from lesson62.web.workbench import Workbench


class BrowserFile(StudentFile):
    def check(self, content: bytes | None = None, every_fault: bool = False) -> Report:
        return without_false_blame(super().check(content, every_fault))

    def way_back(self) -> str:
        return "To get the skeleton back, press Reset."


class Backend:
    def __init__(self, announce: Callable[[str, float], None]) -> None:
        os.chdir(kit.ROOT)
        signal.signal(TICK, signal.SIG_IGN)
        isolation.prepare()
        self.launcher = BrowserLauncher(announce)
        self.benches: dict[str, Workbench] = {}

    def answer(self, message: str) -> str:
        asked: dict[str, Any] = json.loads(message)
        name = asked["exercise"]
        if name not in self.benches:
            self.benches[name] = Workbench(BrowserFile(self.launcher, name, None))
        self.launcher.fatal_steps = asked["fatalSteps"]
        content = asked["source"].encode("utf-8", "replace")
        return json.dumps(self.benches[name].answer(asked["question"], asked["details"], content))
