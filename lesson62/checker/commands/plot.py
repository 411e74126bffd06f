"""`plot`: draw what the student's own functions compute."""

import io
import os
from pathlib import Path

from lesson62.checker import kit, libraries
from lesson62.checker.judge.verdict import Status
from lesson62.checker.report import Report
from lesson62.checker.run.launch import Launcher
from lesson62.checker.show import terminal
from lesson62.checker.student_file import StudentFile
from lesson62.checker.words import visible

LIBRARIES = ("matplotlib",)
FOLDER = ".venv-plot"


def plot(launcher: Launcher, exercise: str | None, file: str | None, out: str | None, install: bool) -> int:
    work = StudentFile(launcher, exercise, file)
    picture = kit.load_part(work.name, "picture")
    if not picture:
        raise kit.KitError(f"{work.name} has no plot.")
    target = Path(os.path.expanduser(out or f"{work.name}.png"))
    if target.suffix.lower() not in (".png", ".svg"):
        raise kit.KitError(f"{target} must end in .png or .svg.")
    if not target.parent.is_dir():
        raise kit.KitError(f"The folder {target.parent} does not exist.")

    own = work.check()
    report = _with_the_lesson_s_constants(work, own)
    if not own.program or set(list(report.statuses.values())[: picture.TODOS]) != {Status.PASSED}:
        assert report.fault
        print(f"The plot is drawn from your own functions, so finish TODOs 1-{picture.TODOS} first.\n")
        print(f"{terminal.wrapped(report.fault.message)}\n\nNext: {work.command('test')}")
        return 1
    seen = own.program.evaluate(work.recording.filled(picture.DATA))
    if not seen.returned:
        print(
            visible(
                f"Your functions failed on the plot's data: {seen.error or seen.ending.value} {seen.message}"
            )
        )
        return 1
    if not (install or libraries.are_at_hand(LIBRARIES, FOLDER)):
        raise kit.KitError(f"Plots need matplotlib. To get it, run {work.command('plot')} --install")
    libraries.provide(LIBRARIES, FOLDER, extra="plot")
    from matplotlib.figure import Figure  # not at the top: on 3.14 no import can wait for the above

    figure, image = Figure(layout="constrained"), io.BytesIO()
    try:
        picture.draw(figure, seen.value)
        figure.savefig(image, format=target.suffix[1:].lower())
    except (ValueError, TypeError, LookupError, ArithmeticError) as error:
        print(visible(f"What your file computes cannot be drawn: {error}"))
        return 1
    target.write_bytes(image.getvalue())
    print(f"Wrote {visible(str(target))}")
    return 0


def _with_the_lesson_s_constants(work: StudentFile, report: Report) -> Report:
    """Changing a constant is how to experiment, so the functions are judged as if it were unchanged."""
    if not (report.program and report.fault_of(0)):
        return report
    restored = "".join(f"\n{name} = {value!r}" for name, value in work.recording.constants.items())
    return work.check(f"{report.program.source}{restored}".encode())
