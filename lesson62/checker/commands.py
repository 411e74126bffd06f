"""The student's commands. Each returns its exit status."""

from __future__ import annotations

import sys
import time

from lesson62.checker import kit, screen, submission
from lesson62.checker.judge import Judge
from lesson62.checker.message import visible
from lesson62.checker.observe import Observer
from lesson62.checker.process import Launcher
from lesson62.checker.recording import Recording
from lesson62.checker.report import Report

POLL_SECONDS = 0.04


def check(launcher: Launcher, exercise: str, file: str | None) -> Report:
    judge = Judge(kit.load_exercise(exercise), launcher)
    path = submission.find(file, exercise)
    return judge.check(submission.read(path), path)


def test(launcher: Launcher, exercise: str, file: str | None, as_json: bool) -> int:
    report = check(launcher, exercise, file)
    import json  # late: see observe.parse

    print(json.dumps(report.as_json()) if as_json else screen.render(report))
    return 0 if report.passed else 1


def diff(launcher: Launcher, exercise: str, file: str | None) -> int:
    spec = kit.load_exercise(exercise)
    expected = Recording(spec).transcript
    path = submission.find(file, exercise)
    try:
        with Observer(submission.decode(submission.read(path)), spec, launcher) as observer:
            seen = observer.script()
    except submission.Unreadable as problem:
        print(visible(f"{path}: {problem}", keep="\n"))
        return 1
    golden = kit.golden_file(exercise)
    print(unified_diff(expected, seen.printed, golden, "your output") or f"Your output matches {golden}.")
    if not seen.ended_well:
        print(
            f"\nYour script did not run to its end. To see why: {screen.make_command('test', exercise, path)}"
        )
    return 0 if seen.ended_well and seen.printed == expected else 1


def unified_diff(old: str, new: str, old_name: str, new_name: str) -> str:
    import difflib
    import io

    old_lines, new_lines = (io.StringIO(text, newline="\n").readlines() for text in (old, new))
    rows = []
    for line in difflib.unified_diff(old_lines, new_lines, old_name, new_name):
        text = visible(line.removesuffix("\n"))
        rows.append(screen.paint(text, 31 if line[0] == "-" else 32) if line[0] in "-+" else text)
        if not line.endswith("\n"):
            rows.append("\\ No newline at end of file")
    return "\n".join(rows)


def hint(launcher: Launcher, exercise: str, file: str | None, level: int) -> int:
    report = check(launcher, exercise, file)
    if not report.fault:
        print("Every TODO is done, so there is no hint to give.")
    elif not report.fault.todo:
        print(f"Mend this first:\n\n{report.fault.message}")
    else:
        todo = report.exercise.todos[report.fault.todo - 1]
        print(f"TODO {report.fault.todo}, {todo.name}: hint {level} of 3\n\n{todo.hints[level - 1]}")
        if level < 3:
            print(f"\nFor more: {screen.make_command('hint', exercise, report.file, level + 1)}")
    return 0


def watch(launcher: Launcher, exercise: str, file: str | None) -> int:
    """Poll the content: file events miss saves under WSL2, and an edit can keep the size and time."""
    judge = Judge(kit.load_exercise(exercise), launcher)
    path = submission.find(file, exercise)
    previous: bytes | None = submission.read(path)
    checked = None
    try:
        while True:
            try:
                content = submission.read(path)
            except (kit.KitError, OSError):
                content = None  # some editors delete the file, then write it anew
            if content is not None and content == previous != checked:  # two equal reads: the save is over
                checked = content
                shown = screen.render(judge.check(content, path))
                clear = "\x1b[H\x1b[2J" if sys.stdout.isatty() else ""
                print(f"{clear}{shown}\n\nWatching {visible(path)}. Press Ctrl-C to stop.\n", flush=True)
            previous = content
            time.sleep(POLL_SECONDS)
    except KeyboardInterrupt:
        return 0


def demo(launcher: Launcher, exercise: str) -> int:
    spec = kit.load_exercise(exercise)
    expected = printed = Recording(spec).transcript
    golden, reference = kit.golden_file(exercise), kit.reference_file(exercise)
    verdict = f"This folder holds no solution, so that was {golden}: what your file must print."
    if kit.HAS_SOLUTIONS:
        with Observer(submission.reference(exercise), spec, launcher) as observer:
            printed = observer.script().printed
        verdict = f"The output of {reference} matches {golden}, byte for byte."
    sys.stdout.buffer.write(printed.encode("utf-8", "surrogateescape"))
    sys.stdout.flush()
    if printed != expected:
        raise kit.KitError(
            f"The output of {reference} differs from {golden}. After an edit, run make golden."
        )
    print(f"\n{verdict}", file=sys.stderr)
    return 0
