"""`grade`, up to the point where it has its libraries and its sandbox."""

import os
from contextlib import closing
from typing import Any

from lesson62.checker import kit, libraries
from lesson62.checker.run.launch import Launcher
from lesson62.instructor.grading.intake.names import is_one_file
from lesson62.instructor.grading.sandbox import launchers

# The grader is slow to import, so that happens while the sandbox's worker starts.
lazy from lesson62.instructor.grading.grade import Request, grade_class, grade_one

MODULES = ("landlock", "pyseccomp", "yaml", "jinja2", "markupsafe")


def provide_libraries() -> None:
    libraries.provide(MODULES, ".venv-grade")


def grade(_: Launcher, src: str, out: str | None, no_sandbox: bool, **options: Any) -> int:
    if not (out or is_one_file(src)):
        raise kit.KitError("Name a new folder for the results, with --out DIR (with make: OUT=DIR).")
    provide_libraries()
    private = [
        os.path.expanduser(path) for path in (src, out, options["roster"], options["decisions"]) if path
    ]
    with closing(launchers.launcher_for(private, no_sandbox)) as confined:
        request = Request(src, **options)
        return grade_class(confined, request, out) if out else grade_one(confined, request)
