"""`gradescope` builds an autograder, and `autograde` is what that autograder runs."""

from __future__ import annotations

import io
import json
import os
import tempfile
import zipfile
from contextlib import closing
from pathlib import Path

from lesson62.checker import kit
from lesson62.checker.judge import Judge
from lesson62.checker.message import visible
from lesson62.checker.process import Launcher
from lesson62.instructor import contents, entries, files
from lesson62.instructor.marking import Mark, mark
from lesson62.instructor.roster import Label
from lesson62.instructor.sandbox import Unprivileged

SETUP = """\
#!/usr/bin/env bash
set -eu
apt-get update
apt-get install -y python3
"""
# The system's Python, because the student's user must be able to read its library.
RUN = """\
#!/usr/bin/env bash
set -eu
cd "$(dirname "$0")"
exec /usr/bin/python3 -I -S source/lesson62/__main__.py autograde --exercise {name} .
"""


def gradescope(launcher: Launcher, zip: str, exercise: str) -> int:
    target = Path(os.path.expanduser(zip))
    if target.exists():
        raise kit.KitError(f"{zip} exists already. Nothing is overwritten: delete it, or choose a new name.")
    contents.require_fresh(Judge(kit.load_exercise(exercise), launcher))
    reference = kit.reference_file(exercise)
    members = contents.checker_for([exercise]) | contents.matching("lesson62/instructor/*.py")
    members[reference] = kit.read(reference)
    scripts = {"setup.sh": SETUP.encode(), "run_autograder": RUN.format(name=exercise).encode()}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in (scripts | members).items():
            member = zipfile.ZipInfo(name)
            member.create_system = 3  # Unix, so that the modes count
            member.external_attr = (0o100755 if name in scripts else 0o100644) << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    files.replace_all({target: packed.getvalue()})
    print(
        f"Wrote {visible(zip)}. It holds the solution: upload it to Gradescope, and never "
        "give it to students."
    )
    return 0


def autograde(_: Launcher, folder: str, exercise: str) -> int:
    """A failure writes no result, so Gradescope reports a broken autograder and gives no zero."""
    if os.geteuid():
        raise kit.KitError("The autograder must start as root, to run the student's code as another user.")
    root = Path(folder)
    (root / "results").mkdir(exist_ok=True)
    for private in ("source", "results", "submission"):
        (root / private).chmod(0o700)
    spec = kit.load_exercise(exercise)
    with closing(Unprivileged(spec)) as launcher, tempfile.TemporaryDirectory() as launcher.cwd:
        os.chown(launcher.cwd, launcher.user(), launcher.user())
        judge = Judge(spec, launcher)
        contents.require_fresh(judge)
        handed_in = entries.in_folder(str(root / "submission"), ("submission",))
        result = mark([(Label(""), entry) for entry in handed_in], judge)
    if result.grader_failed:
        raise kit.KitError(result.fault)
    results = _results(result, [todo.name for todo in spec.todos])
    files.replace_all({root / "results/results.json": json.dumps(results, indent=1).encode()})
    return 0


def _results(result: Mark, todos: list[str]) -> dict[str, object]:
    tests = [
        {
            "number": str(number),
            "name": name,
            "score": int(passed),
            "max_score": 1,
            "status": "passed" if passed else "failed",
            "visibility": "visible",
        }
        for number, (name, passed) in enumerate(zip(todos, result.passed or [False] * len(todos)), 1)
    ]
    # The student reads this at once and can submit again, so an ambiguous upload is 0 for now.
    return {"score": result.score or 0, "output": result.feedback, "output_format": "text", "tests": tests}
