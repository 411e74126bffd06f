"""What worker.js calls: a question as JSON in, and its answer as JSON out."""

import json
import os
import re
import signal
from collections.abc import Callable
from typing import Any

from lesson62.checker import kit
from lesson62.checker.judge import versions
from lesson62.checker.judge.verdict import Status
from lesson62.checker.report import Report
from lesson62.checker.run.steps import Observation
from lesson62.checker.student_file import StudentFile
from lesson62.web.browser import isolation
from lesson62.web.browser.launcher import TICK, BrowserLauncher
from lesson62.web.workbench import Workbench

REFUSALS = r"can't start new thread|[Ee]mscripten|Pyodide|\] (Not supported|Function not implemented)"
CANNOT_RUN = (
    "Your code uses something that Python lacks in a browser, such as threads, processes or windows:\n"
    "  {error}\n"
    "So it cannot be checked here, and it may well be right. Write it without that, or download the file "
    "and check it on a computer that has Python."
)


def _needs_a_system(seen: Observation) -> bool:
    return bool(re.search(REFUSALS, seen.message) or versions.mismatch(seen))


def _without_false_blame(report: Report) -> Report:
    """What a browser cannot run is not wrong."""
    verdict, fault = report.verdict, report.fault
    if not (verdict and fault):
        return report
    exercise = verdict.exercise
    failed = [
        todo
        for todo in exercise.todos
        if report.statuses[todo] is Status.FAILED and todo is not verdict.fails_only_in_script
    ]
    causes = {exercise.number(todo): verdict.failed_case(todo)[1] for todo in failed}
    if trouble := verdict.program.first_trouble():
        causes[0] = trouble[1]
    elif verdict.script_is_wrong:
        causes[0] = verdict.program.script
    excused = {number for number, seen in causes.items() if _needs_a_system(seen)}
    unknown = {todo: Status.BLOCKED for todo in failed if not excused.isdisjoint({0, exercise.number(todo)})}
    if fault.todo in excused:
        seen = causes[fault.todo]
        fault = fault._replace(message=CANNOT_RUN.format(error=f"{seen.error}: {seen.message}"))
    return report._replace(statuses=report.statuses | unknown, faults=[fault, *report.faults[1:]])


class BrowserFile(StudentFile):
    def check(self, content: bytes | None = None, every_fault: bool = False) -> Report:
        return _without_false_blame(super().check(content, every_fault))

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
