"""Spell a command as this user would type it."""

__lazy_modules__ = ["shlex", "shutil"]

import os
import shlex
import shutil
import sys

from lesson62.checker import kit
from lesson62.checker.words import visible


def program() -> str:
    if kit.INSTALLED:
        return "lesson62"
    if sys.platform == "win32":
        return f"{'py' if shutil.which('py') else 'python'} -m lesson62"
    return f"{os.path.basename(sys.executable)} -m lesson62"


def quoted(text: str) -> str:
    return visible(f'"{text}"' if sys.platform == "win32" else shlex.quote(text))


def command(target: str, name: str, file: str = "", **options: object) -> str:
    """Return the command that does `target` to the same exercise and file."""
    with_make = "LESSON62_MAKE" in os.environ
    words = ["make" if with_make else program(), target]
    if name != kit.exercise_names()[0]:
        words.append(f"EX={name}" if with_make else f"--exercise {name}")
    if file not in ("", kit.student_file(name), kit.locate(kit.student_file(name))):
        words.append(f"FILE={quoted(file)}" if with_make else quoted(file))
    words += [f"{key.upper()}={value}" if with_make else f"--{key} {value}" for key, value in options.items()]
    return " ".join(words)
