"""The command line. Imports are late, because starting Python is most of a check's time."""

from __future__ import annotations

import _signal  # type: ignore[import-not-found]
import gc
import importlib
import io
import os
import sys

from lesson62.checker import kit
from lesson62.checker.process import Launcher

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Each command: its module, and its arguments. The function has the command's name.
COMMANDS = {
    "demo": ("checker.commands", ["--exercise"]),
    "test": ("checker.commands", ["file", "--exercise", "--json"]),
    "diff": ("checker.commands", ["file", "--exercise"]),
    "watch": ("checker.commands", ["file", "--exercise"]),
    "hint": ("checker.commands", ["file", "--exercise", "--level"]),
    "plot": ("checker.plot", ["file", "--exercise", "--out", "--install"]),
    "golden": ("instructor.golden", []),
    "init": ("instructor.handout", ["folder"]),
    "grade": ("instructor.grade", ["src", "--out", "--exercise", "--no-sandbox"]),
    "gradescope": ("instructor.gradescope", ["zip", "--exercise"]),
    "autograde": ("instructor.gradescope", ["folder", "--exercise"]),  # run by the Gradescope zip
}
ARGUMENTS: dict[str, dict[str, Any]] = {
    "file": {"nargs": "?", "metavar": "FILE", "help": "the file to use (default: the exercise's own)"},
    "folder": {"metavar": "DIR", "help": "a new or empty folder"},
    "src": {"metavar": "SRC", "help": "a folder or zip of submissions"},
    "zip": {"metavar": "ZIP", "help": "the file to write"},
    "--exercise": {"default": kit.CORE, "metavar": "NAME", "help": "the exercise (default: perceptron)"},
    "--json": {"action": "store_true", "dest": "as_json", "help": "print the report as JSON"},
    "--level": {"type": int, "choices": (1, 2, 3), "default": 1, "help": "how much to give away"},
    "--out": {"metavar": "PATH", "help": "where to write the result"},
    "--install": {"action": "store_true", "help": "install matplotlib into .venv-plot if it is missing"},
    "--no-sandbox": {"action": "store_true", "help": "run students' code with all of your own rights"},
}
HELP = """\
Lesson 62: the perceptron. Use a make target, or `{program} COMMAND`.

Anyone
  make demo                   demo                   Show the finished program's output
Students
  make test [FILE=f]          test [FILE] [--json]   Check your work
  make diff [FILE=f]          diff [FILE]            Show every line that differs
  make watch [FILE=f]         watch [FILE]           Check again on every save
  make hint [LEVEL=2]         hint [FILE] [--level]  Get a hint for the next TODO
  make plot [OUT=f.svg]       plot [FILE] [--out]    Draw the training
{instructors}
EX=NAME (--exercise NAME) picks an exercise: {exercises}."""
INSTRUCTOR_HELP = """\
Instructors (this copy of the kit holds the solutions: give students a handout)
  make golden                 golden                 Regenerate from solutions/
  make handout DIR=d          init DIR               Write a student's folder
  make grade SRC=s OUT=d      grade SRC --out DIR    Grade a class
  make gradescope OUT=f.zip   gradescope ZIP         Build a Gradescope autograder
Maintainers, in a checkout
  make check                                         Run the kit's own tests
  make bench                                         Time each command
"""


def usage() -> str:
    return HELP.format(
        program="lesson62" if kit.INSTALLED else "python3 -m lesson62",
        instructors=INSTRUCTOR_HELP if kit.HAS_SOLUTIONS else "",
        exercises=", ".join(kit.exercise_names()),
    )


def run(words: list[str], launcher: Launcher) -> int:
    if not words or words[0] in ("-h", "--help", "help"):
        print(usage())
        return 0
    command = words[0]
    if command not in COMMANDS:
        raise kit.KitError(f"There is no command {command!r}.\n\n{usage()}")
    module, arguments = COMMANDS[command]
    if module.startswith("checker"):
        launcher.warm_up()
    elif not kit.HAS_SOLUTIONS:
        raise kit.KitError(f"{command} needs the instructor's kit, and this folder holds no solutions.")
    options = parse(command, arguments, words[1:])
    return int(getattr(importlib.import_module(f"lesson62.{module}"), command)(launcher, **options))


def parse(command: str, arguments: list[str], words: list[str]) -> dict[str, Any]:
    if command == "test" and (not words or (len(words) == 1 and not words[0].startswith("-"))):
        # The call that students make all day. Importing argparse would add a fifth to it.
        return {"file": words[0] if words else None, "exercise": kit.CORE, "as_json": False}

    import argparse

    parser = argparse.ArgumentParser(
        prog=f"lesson62 {command}",
        # Given a width, argparse need not import shutil to ask for the terminal's.
        formatter_class=lambda prog: argparse.HelpFormatter(prog, width=80),
    )
    for name in arguments:
        parser.add_argument(name, **ARGUMENTS[name])
    return vars(parser.parse_args(words))


def main() -> int:
    gc.set_threshold(200_000)  # or most of parsing a long file goes on collections that find nothing
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    for name in ("SIGTERM", "SIGHUP"):  # end as on Ctrl-C, so that the children end too
        if hasattr(_signal, name) and _signal.getsignal(getattr(_signal, name)) == _signal.SIG_DFL:
            _signal.signal(getattr(_signal, name), _signal.default_int_handler)
    launcher = Launcher()
    try:
        try:
            return run(sys.argv[1:], launcher)
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        print("\nInterrupted.", file=sys.stderr)
        return 130
    except BrokenPipeError:  # as in `make diff | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        return 141
    except (kit.KitError, OSError) as error:
        from lesson62.checker.message import visible

        print("lesson62:", visible(str(error), keep="\n"), file=sys.stderr)
        return 2
    finally:
        launcher.close()
