"""What a student's command works on: one exercise, and one file."""

__lazy_modules__ = ["lesson62.checker.run.outline"]

import os
from collections.abc import Iterator

from lesson62.checker import kit
from lesson62.checker.judge.reference import load_recording
from lesson62.checker.judge.verdict import Status
from lesson62.checker.report import Report, check
from lesson62.checker.run import submission
from lesson62.checker.run.launch import Launcher
from lesson62.checker.run.outline import Outline
from lesson62.checker.run.program import warm_up
from lesson62.checker.show.prompts import command
from lesson62.checker.words import visible

MOST_NEIGHBOURS = 200


class StudentFile:
    def __init__(self, launcher: Launcher, exercise: str | None, file: str | None) -> None:
        self.launcher = launcher
        self.exercise = kit.load_exercise(exercise or kit.exercise_named_by(file))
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
        kit.require_in_place()
        if self.is_own_file and not os.path.exists(self.path):
            advice = self.way_back()
            if copy := self.worked_copy(with_backups=True):
                advice = f"But {copy} holds work. If you renamed the file, give it its old name again."
            raise kit.KitError(f"{self.path} does not exist. {advice}")
        if self.path.lower() in kit.exercise_names() and not os.path.exists(self.path):
            raise kit.KitError(f"{self.path} is an exercise, not a file. Run {command('test', self.path)}")
        return submission.read(self.path)

    def check(self, content: bytes | None = None, every_fault: bool = False) -> Report:
        content = self.read() if content is None else content
        report = check(content, self.path, self.recording, self.launcher, every_fault)
        self.recording.verify_data("while your code ran")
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

    def worked_copy(self, with_backups: bool = False) -> str:
        """Return a file near this one in which one of the first TODOs is started, or ""."""
        for path in self.neighbours():
            if (with_backups or ".backup" not in os.path.basename(path)) and self.holds_work(path):
                return path
        return ""

    def neighbours(self) -> Iterator[str]:
        folders = [os.path.dirname(self.path)]
        if self.is_own_file:
            folders.append("")
        for folder in folders:
            yield from (path for path in self.likely_files(folder) if path != self.path)

    def likely_files(self, folder: str) -> Iterator[str]:
        if not os.path.isdir(folder or "."):
            return
        names = sorted(os.listdir(folder or "."))
        likely = [name for name in names if ".py" in name.lower() or self.name in name.lower()]
        yield from filter(os.path.isfile, (os.path.join(folder, name) for name in likely[:MOST_NEIGHBOURS]))

    def holds_work(self, path: str) -> bool:
        try:
            source = submission.decode(submission.read(path))
        except submission.Unreadable, OSError:
            return False
        first = self.exercise.functions[:2]
        defines_them = all(f"def {function.rpartition('.')[2]}(" in source for function in first)
        return defines_them and not all(map(Outline(source).is_stub, first))
