"""What the tests share. Nothing here reads a live student file."""

import json
import os
import shutil
import subprocess
import sys
import time
from functools import cache
from pathlib import Path

from lesson62.checker import kit
from lesson62.checker.judge import Judge
from lesson62.checker.outline import Outline
from lesson62.checker.process import Launcher
from lesson62.instructor.skeleton import skeleton_of

ROOT = Path(kit.ROOT)
NAMES = kit.exercise_names()
PYTHON = sys.executable


def reference(name="perceptron"):
    return (ROOT / kit.reference_file(name)).read_text(encoding="utf-8")


def second(name="perceptron"):
    """Return the second solution. For a follow-on, its functions are set into the skeleton."""
    own = (ROOT / "tests/second" / f"{name}.py").read_text(encoding="utf-8")
    if name == kit.CORE:
        return own
    mine, blank = Outline(own), Outline(skeleton(name))
    lines = blank.lines
    for function in sorted(kit.load_exercise(name).functions, key=blank.line_of, reverse=True):
        old, new = blank.functions[function], mine.functions[function]
        lines[old.lineno - 1 : old.end_lineno] = mine.lines[new.lineno - 1 : new.end_lineno]
    return "\n".join([line for line in mine.lines if line.startswith("import ")] + lines)


def skeleton(name="perceptron"):
    return skeleton_of(kit.load_exercise(name))


def edited(*edits, base=None):
    """Return the second solution, or `base`, with each (old, new) replacement made."""
    source = base or second()
    for old, new in zip(edits[::2], edits[1::2]):
        assert source.count(old) == 1, f"{old!r} occurs {source.count(old)} times"
        source = source.replace(old, new)
    return source


@cache
def judge(name):
    return Judge(kit.load_exercise(name), Launcher())


def check(source, name="perceptron"):
    return judge(name).check(source if isinstance(source, bytes) else source.encode(), f"{name}.py")


def run(*command, cwd=ROOT, env=None, **options):
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("MAKE", "PYTHON"))}
    return subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env={**environment, **(env or {})},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=300,
        **options,
    )


def cli(*words, **options):
    return run(PYTHON, "-m", "lesson62", *words, **options)


def make(*words, **options):
    return run("make", "-s", f"PYTHON={PYTHON}", *words, **options)


def report_of(file, **options):
    return json.loads(cli("test", file, "--json", **options).stdout)


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def copy_checkout(target, names=("perceptron",)):
    """Copy the kit with only the named exercises, and fresh skeletons."""
    junk = shutil.ignore_patterns("__pycache__", ".*_cache", ".venv*", ".git", ".hypothesis", "tests")
    shutil.copytree(ROOT, target, ignore=junk)
    for name in NAMES:
        write(target / kit.student_file(name), skeleton(name))
        if name not in names:
            shutil.rmtree(target / "lesson62/specs" / name)
    return target


def snapshot(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts]
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)


def processes_with(text):
    """Return the live processes whose command line or environment holds the text."""
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        try:
            if text.encode() in (folder / "cmdline").read_bytes() + (folder / "environ").read_bytes():
                found.append(int(folder.name))
        except OSError:
            continue
    return found
