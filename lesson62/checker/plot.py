"""`plot`: draw what the student's own functions compute."""

from __future__ import annotations

import importlib.util
import io
import os
import subprocess
import sys
from pathlib import Path

from lesson62.checker import commands, kit, screen, submission
from lesson62.checker.message import visible
from lesson62.checker.observe import Observer
from lesson62.checker.process import Launcher
from lesson62.checker.report import PASSED

REQUIREMENT = "matplotlib>=3.7,<4"
ENVIRONMENT = Path(kit.ROOT, ".venv-plot")


def plot(launcher: Launcher, exercise: str, file: str | None, out: str | None, install: bool) -> int:
    spec = kit.load_exercise(exercise)
    picture = kit.load_part(exercise, "picture")
    if not picture:
        drawn = [name for name in kit.exercise_names() if kit.has_part(name, "picture")]
        raise kit.KitError(f"{exercise} has no plot. These do: {', '.join(drawn)}.")
    target = Path(os.path.expanduser(out or f"{exercise}.png"))
    if target.suffix.lower() not in (".png", ".svg"):
        raise kit.KitError(f"{target} must end in .png or .svg.")
    if not target.parent.is_dir():
        raise kit.KitError(f"The folder {target.parent} does not exist.")

    report = commands.check(launcher, exercise, file)
    if report.fault and set(list(report.statuses.values())[: picture.TODOS]) != {PASSED}:
        print(f"The plot is drawn from your own functions, so finish TODOs 1-{picture.TODOS} first.\n")
        print(f"{report.fault.message}\n\nNext: {screen.make_command('test', exercise, report.file)}")
        return 1
    if not importlib.util.find_spec("matplotlib"):
        if not install:
            raise kit.KitError(f'Plots need matplotlib. Use make plot, or pip install "{REQUIREMENT}".')
        again = ["plot", f"--exercise={exercise}", f"--out={target}", "--", report.file]
        return subprocess.call([python_with_matplotlib(), "-I", kit.locate("lesson62/__main__.py"), *again])

    with Observer(submission.decode(submission.read(report.file)), spec, launcher) as observer:
        seen = observer.evaluate(picture.DATA)
    if seen.error:
        print(visible(f"Your functions failed on the plot's data: {seen.error} {seen.message}"))
        return 1
    from matplotlib.figure import Figure

    figure, image = Figure(layout="constrained"), io.BytesIO()
    picture.draw(figure, seen.value)
    figure.savefig(image, format=target.suffix[1:].lower())
    target.write_bytes(image.getvalue())
    print(f"Wrote {visible(str(target))}")
    return 0


def python_with_matplotlib() -> str:
    python = str(ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python"))
    ready = ENVIRONMENT / "ready"
    if not (ready.exists() and os.path.exists(python)):
        print(f"Installing matplotlib into {ENVIRONMENT.name}. This needs the network, once.", flush=True)
        create = [sys.executable, "-I", "-m", "venv", "--clear", str(ENVIRONMENT)]
        if subprocess.call(create) or subprocess.call(
            [python, "-I", "-m", "pip", "install", "-q", REQUIREMENT]
        ):
            raise kit.KitError("matplotlib could not be installed; the cause is above. Only plots need it.")
        ready.touch()
    return python
