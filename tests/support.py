"""What the tests share. Nothing here reads a live student file."""

import csv
import io
import json
import os
import re
import shutil
import subprocess
import sys
import textwrap
import time
import zipfile
from functools import cache
from pathlib import Path

import pytest
import yaml

from lesson62.checker import kit, report
from lesson62.checker.judge.reference import complete, load_recording
from lesson62.checker.run.launch import new_launcher
from lesson62.checker.run.outline import Outline
from lesson62.checker.run.program import warm_up
from lesson62.checker.show import screen
from lesson62.checker.words import rows_on_screen
from lesson62.instructor.authoring.skeleton import skeleton_of
from lesson62.instructor.grading.grade import Request, grade_class
from lesson62.instructor.grading.unseen import add_unseen

ROOT = Path(kit.ROOT)
NAMES = kit.exercise_names()
SHIPPED = [name for name in NAMES if name in kit.ORDER]
PYTHON = sys.executable


def launcher(name="perceptron"):
    return _warm_launcher(name)


@cache
def _warm_launcher(name):
    """As in grading, the worker compiles the cases and imports the modules once for all its children."""
    warm, exercise = new_launcher(), kit.load_exercise(name)
    imported = re.findall(r"(?m)^(?:import|from) ([\w.]+)", reference(name))
    warm_up(warm, exercise, [*todo.cases for todo in exercise.todos], imported)
    return warm


@cache
def recording(name="perceptron"):
    return load_recording(kit.load_exercise(name), launcher())


def unavailable(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def reference(name="perceptron"):
    return (ROOT / kit.reference_file(name)).read_text(encoding="utf-8")


def skeleton(name="perceptron"):
    return skeleton_of(recording(name))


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


def edited(*edits, base=None):
    """Return the second solution, or `base`, with each (old, new) replacement made."""
    source = base or second()
    for old, new in zip(edits[::2], edits[1::2]):
        assert source.count(old) == 1, f"{old!r} occurs {source.count(old)} times"
        source = source.replace(old, new)
    return source


def inside(function, code, base=None):
    """Return the reference, which is right for any lesson, with code at the start of a function."""
    outline = Outline(base or reference())
    line = outline.functions[function].body[0].lineno - 1
    return "\n".join(
        [*outline.lines[:line], *(f"    {text}" for text in code.split("\n")), *outline.lines[line:]]
    )


def rewritten(bodies, base):
    """Return the source with new bodies for some of its functions."""
    for function, body in bodies.items():
        outline = Outline(base)
        node = outline.functions[function]
        indented = textwrap.indent(body.rstrip(), " " * (node.col_offset + 4))
        base = "\n".join(
            [*outline.lines[: node.body[0].lineno - 1], indented, *outline.lines[node.end_lineno :]]
        )
    return base


def sample_source(sample):
    source = rewritten(sample.get("bodies") or {}, second(sample.get("exercise") or kit.CORE))
    return edited(*(text for edit in sample.get("edits") or [] for text in edit), base=source)


def read_yaml(path):
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def samples():
    """Return the core lesson's sample submissions, as (name, source, score)."""
    loaded = {path.stem: read_yaml(path) for path in sorted(ROOT.glob("tests/golden/samples/*/*.yml"))}
    return [(name, sample_source(one), one["score"]) for name, one in loaded.items() if "exercise" not in one]


def at_top(code, base=None):
    return edited("\nN_POINTS =", f"\n{code}\nN_POINTS =", base=base or reference())


def at_end(code):
    return f"{reference()}{code}\n"


def wrong_sign():
    return inside("sign", "return 1 if val > 0 else -1")


def check(source, name="perceptron", using=None, **options):
    content = source if isinstance(source, bytes) else source.encode()
    return report.check(content, f"{name}.py", recording(name), using or launcher(name), **options)


def with_unseen(name, seed=""):
    extended = load_recording(kit.load_exercise(name), launcher(name))
    add_unseen(extended, seed)
    complete(extended, launcher(name))
    return extended


def obeyed(source, edit):
    lines = source.split("\n")
    lines[edit.first - 1 : edit.last] = edit.lines
    return "\n".join(lines)


def assert_no_worse(before, after):
    """The second report is on the file with the first one's edit made."""
    todo = before.recording.exercise.todos[before.fault.todo - 1]
    assert after.score >= before.score
    assert (after.statuses[todo] == "passed") == before.fault.edit.passes


def assert_fits(report):
    """Under the file's usual name, on a terminal of 80 columns, with make's own last line."""
    usual = kit.student_file(report.recording.exercise.name)
    faults = [fault._replace(message=fault.message.replace(report.file, usual)) for fault in report.faults]
    assert all(len(fault.message) <= 900 and fault.message.count("\n") < 12 for fault in faults)
    assert rows_on_screen(screen.render(report._replace(file=usual, faults=faults))) <= 23


def environment(**more):
    kept = {
        k: v
        for k, v in os.environ.items()
        if not k.startswith(("MAKE", "PYTHON", "PYTEST", "COLUMNS", "LESSON62"))
    }
    return {**kept, **more}


def run(*command, cwd=ROOT, env=None, **options):
    return subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=environment(**env or {}),
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=600,
        **options,
    )


def cli(*words, **options):
    return run(PYTHON, "-m", "lesson62", *words, **options)


def make(*words, **options):
    return run("make", "-s", f"PYTHON={PYTHON}", *words, **options)


def asked_of_pip(folder, *words, cwd):
    """Run make with a Python that has no libraries, and return the requirements that a mock of pip gets."""
    run(PYTHON, "-m", "venv", "--without-pip", folder / "bare", check=True)
    mock = f"import sys; open({str(folder / 'asked')!r}, 'w').write('\\n'.join(sys.argv)); sys.exit(1)"
    write(next(folder.glob("bare/lib/*/site-packages")) / "pip.py", mock)
    result = make(*words, f"PYTHON={folder}/bare/bin/python", cwd=cwd)
    assert "The installation failed" in result.stderr, result.stderr
    asked = (folder / "asked").read_text().split("\n")
    return asked[asked.index("--target") + 2 :]


def start(*words, cwd=ROOT, env=None, **options):
    command = [PYTHON, "-m", "lesson62", *map(str, words)]
    return subprocess.Popen(command, cwd=cwd, env=environment(**env or {}), **options)


def report_of(file, **options):
    return json.loads(cli("test", file, "--json", **options).stdout)


def grade(folder, files, *options, **settings):
    for name, source in files.items():
        write(folder / "class" / name, source)
    return cli("grade", folder / "class", "--out", folder / "out", *options, **settings)


def graded_here(folder, files, roster=None, launcher=None, **options):
    """Grade in this process, and by default without the sandbox, which is quicker."""
    for name, source in files.items():
        write(folder / "class" / name, source)
    roster = roster and str(write(folder / "roster.csv", roster))
    request = Request(str(folder / "class"), roster=roster, **options)
    return grade_class(launcher or new_launcher(), request, str(folder / "out"))


def table(path):
    with open(path, encoding="utf-8-sig", newline="") as sheet:
        return list(csv.DictReader(sheet))


def rows_in(folder):
    return {row["student"]: row for row in table(folder / "out/grades.csv")}


def scores_in(folder):
    return {student: row["score"] for student, row in rows_in(folder).items()}


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def copy_checkout(target, names=("perceptron",)):
    """Copy the kit with only the named exercises, and fresh skeletons."""
    junk = shutil.ignore_patterns(".*_cache", ".venv*", ".git", ".hypothesis", "tests", "*.backup*")

    def left_out(folder, entries):
        unnamed = set(NAMES) - set(names) if Path(folder) == ROOT / "lesson62/specs" else set()
        return junk(folder, entries) | unnamed

    shutil.copytree(ROOT, target, ignore=left_out)
    for name in NAMES:
        write(target / kit.student_file(name), skeleton(name))
    return target


def snapshot(folder):
    files = [path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts]
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def wait_for(condition):
    """The deadline only keeps a broken test from hanging."""
    deadline = time.monotonic() + 300
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def descendants(pid):
    children = [int(name) for name in os.listdir("/proc") if name.isdigit() and _status(name)[1] == str(pid)]
    return children + [other for child in children for other in descendants(child)]


def is_alive(pid):
    return _status(pid)[0] != "Z"


def _status(pid):
    """Return a process's state and its parent."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].split()[:2]
    except OSError:
        return "Z", ""
