"""The command line. Each command's module is imported only when it is the one to run."""

__lazy_modules__ = ["argparse", "lesson62.checker.judge.recording"]

import argparse
import importlib
import io
import os
import signal
import sys
from typing import Any, NamedTuple

from lesson62.checker import kit
from lesson62.checker.judge.recording import Recording
from lesson62.checker.run.launch import Launcher, launcher_from_this_process
from lesson62.checker.show import prompts
from lesson62.checker.words import visible


class Command(NamedTuple):
    module: str  # holds a function with the command's name
    arguments: str
    make: str  # the target and its variables
    help: str


COMMANDS = {
    "demo": Command("checker.commands.demo", "--exercise", "demo", "Show the finished program's output"),
    "test": Command("checker.commands.test", "file --exercise --json", "test [FILE=f]", "Check your work"),
    "diff": Command(
        "checker.commands.diff", "file --exercise --whole", "diff [FILE=f]", "Show the lines that differ"
    ),
    "watch": Command(
        "checker.commands.watch", "file --exercise", "watch [FILE=f]", "Check again on every save"
    ),
    "hint": Command(
        "checker.commands.hint", "file --exercise --level", "hint [LEVEL=2]", "Get a hint for the next TODO"
    ),
    "debug": Command(
        "checker.commands.debug", "file --exercise --call", "debug [CALL=c]", "Trace the failing call"
    ),
    "reset": Command(
        "checker.commands.reset", "--exercise --todo", "reset [TODO=4]", "Start again, after a backup"
    ),
    "restore": Command("checker.commands.restore", "", "restore", "Put back the expected output and data"),
    "play": Command(
        "checker.commands.play",
        "file --exercise --port --no-browser",
        "play [FILE=f]",
        "Open the playground",
    ),
    "plot": Command(
        "checker.commands.plot", "file --exercise --out --install", "plot [OUT=f.svg]", "Draw the results"
    ),
    "golden": Command("instructor.authoring.golden", "--all", "golden", "Regenerate from solutions/"),
    "init": Command(
        "instructor.authoring.handout", "folder --exercises", "handout DIR=d", "Write a student's folder"
    ),
    "site": Command(
        "instructor.authoring.site", "directory --exercises", "site DIR=d", "Write the browser edition"
    ),
    "grade": Command(
        "instructor.grading.start",
        "src --out --exercises --roster --column --decisions --accept --replace --layout --no-sandbox",
        "grade SRC=s OUT=d",
        "Grade a class",
    ),
    "gradescope": Command(
        "instructor.grading.gradescope",
        "zip --exercises --accept",
        "gradescope OUT=f.zip",
        "Build an autograder",
    ),
    "autograde": Command(
        "instructor.grading.gradescope", "folder --exercises --accept", "", "What that autograder runs"
    ),
}
ARGUMENTS: dict[str, dict[str, Any]] = {
    "file": {"nargs": "?", "metavar": "FILE", "help": "the file to use (default: the exercise's own)"},
    "folder": {"metavar": "DIR", "help": "a new or empty folder, or a name that ends in .zip"},
    "directory": {"metavar": "DIR", "help": "a new or empty folder"},
    "src": {"metavar": "SRC", "help": "a folder or zip of submissions, or one file"},
    "zip": {"metavar": "ZIP", "help": "the file to write"},
    "--exercises": {
        "flag": "--exercise",
        "action": "append",
        "metavar": "NAME",
        "help": "may be repeated, or a list with commas",
    },
    "--exercise": {
        "metavar": "NAME",
        "help": "the exercise (default: the one that FILE is named after, or the first)",
    },
    "--json": {"action": "store_true", "dest": "as_json", "help": "print the report as JSON"},
    "--all": {
        "action": "store_true",
        "dest": "everything",
        "help": "also run the exercises whose files are unchanged",
    },
    "--whole": {"action": "store_true", "help": "do not fold repeats of one kind of line"},
    "--level": {"type": int, "choices": (1, 2, 3), "default": 1, "help": "how much to give away"},
    "--call": {"metavar": "EXPR", "help": "the call to run (default: the first that fails)"},
    "--todo": {"type": int, "metavar": "N", "help": "reset only this TODO"},
    "--port": {"type": int, "default": 0, "metavar": "N", "help": "(default: 6262, or another that is free)"},
    "--no-browser": {"action": "store_true", "help": "only print the address"},
    "--out": {"metavar": "PATH", "help": "where to write the result"},
    "--install": {"action": "store_true", "help": "install matplotlib into .venv-plot if it is missing"},
    "--roster": {"metavar": "FILE", "help": "Canvas's gradebook export, or Moodle's grading worksheet"},
    "--column": {"metavar": "TITLE", "help": "the gradebook's column for this assignment"},
    "--decisions": {"metavar": "FILE", "help": "a CSV of what you have decided: student, score, file, note"},
    "--accept": {
        "action": "append",
        "metavar": "VERSION",
        "help": "count work done for this earlier version",
    },
    "--replace": {"action": "store_true", "help": "also replace the numbers that the roster holds"},
    "--layout": {"metavar": "NAME", "help": "how the download names its students (default: work it out)"},
    "--no-sandbox": {"action": "store_true", "help": "run students' code with all of your own rights"},
}


def usage() -> str:
    def rows(package: str) -> list[str]:
        listed = [(name, c) for name, c in COMMANDS.items() if c.module.startswith(package) and c.make]
        return [
            f"  make {c.make:<23}{name:<12}{c.help}"
            for name, c in listed
            if name != "play" or kit.CORE in names
        ]

    names = kit.exercise_names()
    lines = [f"{kit.load_exercise(None).title}. Use a make target, or `{prompts.program()} COMMAND`."]
    lines += ["", "Students", *rows("checker")]
    if kit.HAS_SOLUTIONS:
        lines += [
            "Instructors (this copy of the kit holds the solutions: give students a handout)",
            *rows("instructor"),
        ]
        lines += ["Maintainers, in a checkout", f"  make {'check':<35}Run the kit's own tests"]
        lines += [f"  make {'bench':<35}Time each command"]
    return "\n".join(
        [
            *lines,
            "",
            f"EX=NAME (--exercise NAME) picks an exercise: {', '.join(names)}.",
            "COMMAND --help lists its options.",
        ]
    )


def as_option(word: str) -> str:
    """Understand make's way of passing a value, such as EX=gates."""
    variable, is_setting, value = word.partition("=")
    option = "--exercise" if variable == "EX" else f"--{variable.lower()}"
    if not (is_setting and variable.isupper()) or os.path.exists(word):
        return word
    return value if variable in ("FILE", "SRC", "DIR") else f"{option}={value}"


def parse(words: list[str]) -> dict[str, Any]:
    words = [as_option(word) for word in words]
    if words[0] == "test" and len(words) < 3 and not words[-1].startswith("-"):
        # The commonest call has no options to parse, and argparse would add a tenth to it.
        names = COMMANDS["test"].arguments.split()
        unset = dict.fromkeys(ARGUMENTS[name].get("dest", name.strip("-")) for name in names)
        return unset | dict(zip(("command", "file"), words))

    def formatter(prog: str) -> argparse.HelpFormatter:
        return argparse.HelpFormatter(prog, width=80)  # asking for the terminal's width is slow

    parser = argparse.ArgumentParser("lesson62", formatter_class=formatter)
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, command in COMMANDS.items():
        if name == words[0] or words[0] not in COMMANDS:  # the others would add a tenth to a check
            subparser = commands.add_parser(name, description=command.help, formatter_class=formatter)
            for argument in command.arguments.split():
                settings = dict(ARGUMENTS[argument])
                subparser.add_argument(settings.pop("flag", argument), **settings)
    return vars(parser.parse_args(words))


def run(words: list[str], launcher: Launcher) -> int:
    if not words or words[0] in ("-h", "--help", "help"):
        print(usage())
        return 0
    if words[0] == "--version":
        print("\n".join(f"{spec.name} {Recording.load(spec).version}" for spec in kit.exercises()))
        return 0
    options = parse(words)
    name = options.pop("command")
    if COMMANDS[name].module.startswith("instructor") and not kit.HAS_SOLUTIONS:
        raise kit.KitError(f"{name} needs the instructor's kit, and this folder holds no solutions.")
    return int(
        getattr(importlib.import_module(f"lesson62.{COMMANDS[name].module}"), name)(launcher, **options)
    )


def main() -> int:
    # Whatever PYTHON_LAZY_IMPORTS says: the worker is a fork, and cannot import the kit later on.
    sys.set_lazy_imports("normal")
    launcher = Launcher() if sys.argv[1:2] == ["grade"] else launcher_from_this_process()  # it has its own
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    for name in ("SIGTERM", "SIGHUP"):  # end as on Ctrl-C, so that the children end too
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    try:
        try:
            return run(sys.argv[1:], launcher)
        except ImportError:
            kit.require_in_place()
            raise
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        print("\nInterrupted.", file=sys.stderr)
        return 130
    except BrokenPipeError:  # as in `make diff | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        return 141
    except (kit.KitError, OSError) as error:
        print("lesson62:", visible(str(error), keep="\n"), file=sys.stderr)
        return 2
    finally:
        launcher.close()
