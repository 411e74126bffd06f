"""What a student's command works on: one exercise, and one file."""

from __future__ import annotations

import os

from lesson62.checker import kit
from lesson62.checker.explain.message import visible
from lesson62.checker.judge.reference import load_recording
from lesson62.checker.judge.verdict import Status
from lesson62.checker.report import Report, check
from lesson62.checker.run import submission
from lesson62.checker.run.launch import Launcher
from lesson62.checker.run.program import warm_up
from lesson62.checker.show.prompts import command


def exercise_of(file: str | None) -> str | None:
    stem = os.path.splitext(os.path.basename(file or ""))[0].lower()
    return stem if stem in kit.exercise_names() else None


class Desk:
    def __init__(self, launcher: Launcher, exercise: str | None, file: str | None) -> None:
        self.launcher = launcher
        self.exercise = kit.load_exercise(exercise or exercise_of(file))
        self.name = self.exercise.name
        warm_up(launcher, self.exercise, (case for todo in self.exercise.todos for case in todo.cases))
        self.recording = load_recording(self.exercise, launcher)
        self.path = submission.find(file, self.name)
        own = submission.find(None, self.name)
        self.is_own_file = os.path.abspath(self.path) == os.path.abspath(own)

    def command(self, target: str, **options: object) -> str:
        return command(target, self.name, self.path, **options)

    def way_back(self) -> str:
        return f"To get the skeleton back, run {command('reset', self.name)}"

    def read(self) -> bytes:
        if self.is_own_file and not os.path.exists(self.path):
            raise kit.KitError(f"{self.path} does not exist. {self.way_back()}")
        return submission.read(self.path)

    def check(self, content: bytes | None = None, every_fault: bool = False) -> Report:
        content = self.read() if content is None else content
        report = check(content, self.path, self.recording, self.launcher, every_fault)
        more = ""
        if self.is_own_file and not content.strip(b"\xef\xbb\xbf \t\r\n"):
            more = self.way_back()
        elif set(report.statuses.values()) == {Status.NOT_STARTED} and (copy := self.worked_copy()):
            more = (
                f"This file is untouched, but {visible(copy)} beside it holds work. "
                f"To check that one: {command('test', self.name, copy)}"
            )
        if more:
            report.faults[0] = report.faults[0]._replace(message=f"{report.faults[0].message}\n{more}")
        return report

    def worked_copy(self) -> str:
        """Return a file near this one in which one of the TODOs is started, or ""."""
        from lesson62.checker.run.outline import Outline

        first = self.exercise.functions[:2]
        for folder in [os.path.dirname(self.path), *[""] * self.is_own_file]:
            for name in sorted(os.listdir(folder or "."))[:200]:
                path = os.path.join(folder, name)
                if not (
                    name.lower().endswith((".py", ".py.txt")) and path != self.path and os.path.isfile(path)
                ):
                    continue
                try:
                    source = submission.decode(submission.read(path))
                except (submission.Unreadable, OSError):
                    continue
                defines_them = all(f"def {function.rpartition('.')[2]}(" in source for function in first)
                if defines_them and not all(map(Outline(source).is_stub, first)):
                    return path
        return ""
