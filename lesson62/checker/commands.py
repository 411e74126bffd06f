"""The student's commands that check a file. Each returns its exit status."""

from __future__ import annotations

import json
import sys

from lesson62.checker import kit
from lesson62.checker.desk import Desk
from lesson62.checker.explain.message import visible
from lesson62.checker.report import Report
from lesson62.checker.run import submission
from lesson62.checker.run.launch import Launcher
from lesson62.checker.run.program import Program
from lesson62.checker.show import screen, terminal

POLL_SECONDS = 0.03
POLLS_BEFORE_GONE = 15  # some editors delete the file, then write it anew
HINTS = 3


def test(launcher: Launcher, exercise: str | None, file: str | None, as_json: bool) -> int:
    report = Desk(launcher, exercise, file).check(every_fault=as_json)
    print(json.dumps(screen.as_json(report)) if as_json else screen.render(report))
    return 1 if report.fault else 0


def diff(launcher: Launcher, exercise: str | None, file: str | None) -> int:
    desk = Desk(launcher, exercise, file)
    try:
        seen = Program(submission.decode(desk.read()), desk.exercise, launcher).script
    except submission.Unreadable as problem:
        print(visible(f"{desk.path}: {problem}", keep="\n"))
        return 1
    expected, golden = desk.recording.transcript, kit.golden_file(desk.name)
    print(
        screen.unified_diff(expected, seen.printed, golden, "your output") or f"Your output matches {golden}."
    )
    if not seen.ended_well:
        print(f"\nYour script did not run to its end. To see why: {desk.command('test')}")
    return 0 if seen.ended_well and seen.printed == expected else 1


def hint_text(report: Report, level: int) -> str:
    if not report.fault:
        return "Every TODO is done, so there is no hint to give."
    if not report.fault.todo:
        return f"Fix this first:\n\n{terminal.wrapped(report.fault.message)}"
    todo = report.recording.exercise.todos[report.fault.todo - 1]
    text = report.recording.filled(todo.hints[level - 1])
    if level < HINTS:  # the last is code, whose lines must stay as they are
        text = terminal.wrapped(text.replace("\n", " ") if terminal.width() else text)
    return f"TODO {report.fault.todo}, {todo.name}: hint {level} of {HINTS}\n\n{text}"


def hint(launcher: Launcher, exercise: str | None, file: str | None, level: int) -> int:
    desk = Desk(launcher, exercise, file)
    report = desk.check()
    print(hint_text(report, level))
    if report.fault and report.fault.todo and level < HINTS:
        print(f"\nFor more: {desk.command('hint', level=level + 1)}")
    return 0


def watch(launcher: Launcher, exercise: str | None, file: str | None) -> int:
    """Poll the content: file events miss saves under WSL2, and an edit can keep the size and time."""
    desk = Desk(launcher, exercise, file)
    previous = None if desk.is_own_file else desk.read()
    checked, report, missed = None, None, 0
    levels: dict[int, int] = {}  # the last hint given for each TODO

    def show(text: str) -> None:
        clear = "\x1b[H\x1b[2J" if terminal.takes_codes() else ""
        print(
            f"{clear}{text}\n\nWatching {visible(desk.path)}. Press h for a hint, or Ctrl-C to stop.\n",
            flush=True,
        )

    try:
        with terminal.keyboard() as next_key:
            while True:
                try:
                    content, missed = desk.read(), 0
                except (kit.KitError, OSError) as problem:
                    content, missed = None, missed + 1
                    if missed == POLLS_BEFORE_GONE:
                        checked = report = None
                        show(visible(str(problem)))
                # After two equal reads, the save is over.
                if content is not None and content == previous != checked:
                    checked, report = content, desk.check(content)
                    show(screen.render(report))
                previous = content
                if next_key(POLL_SECONDS).lower() == "h" and report:
                    todo = report.fault.todo if report.fault else 0
                    levels[todo] = min(levels.get(todo, 0) + 1, HINTS)
                    print(f"{hint_text(report, levels[todo])}\n", flush=True)
    except KeyboardInterrupt:
        return 0


def demo(launcher: Launcher, exercise: str | None) -> int:
    desk = Desk(launcher, exercise, None)
    expected = printed = desk.recording.transcript
    golden, reference = kit.golden_file(desk.name), kit.reference_file(desk.name)
    verdict = f"This folder holds no solution, so that was {golden}: what your file must print."
    if kit.HAS_SOLUTIONS:
        printed = Program(submission.reference(desk.name), desk.exercise, launcher).script.printed
        verdict = f"The output of {reference} matches {golden}, byte for byte."
    sys.stdout.buffer.write(printed.encode("utf-8", "surrogateescape"))
    sys.stdout.flush()
    if printed != expected:
        raise kit.KitError(
            f"The output of {reference} differs from {golden}. After an edit, run make golden."
        )
    print(f"\n{verdict}", file=sys.stderr)
    return 0
