"""`grade`, up to the point where it runs on the right Python and has its libraries."""

import os
import sys
from contextlib import closing
from typing import Any

from lesson62.checker import kit, libraries
from lesson62.checker.run.launch import Launcher
from lesson62.instructor.grading import pythons
from lesson62.instructor.grading.intake.names import is_one_file

MODULES = ("landlock", "pyseccomp", "yaml", "jinja2", "markupsafe")
REQUIREMENTS = ("landlock>=1.0.0.dev5,<2", "pyseccomp>=0.1.2,<0.2", "PyYAML>=6,<7", "Jinja2>=3.1,<4")
HANDED_OVER = "LESSON62_LIBRARIES"  # they are pure Python, so any version can use them


def provide_libraries() -> None:
    libraries.provide(MODULES, REQUIREMENTS, ".venv-grade")


def grade(
    _: Launcher, src: str, out: str | None, python: str | None, no_sandbox: bool, **options: Any
) -> int:
    if not (out or is_one_file(src)):
        raise kit.KitError("Name a new folder for the results, with --out DIR (with make: OUT=DIR).")
    if HANDED_OVER in os.environ:
        sys.path += os.environ.pop(HANDED_OVER).split(os.pathsep)
    else:
        provide_libraries()
        if (newest := pythons.chosen(python)) != sys.executable and sys.platform != "win32":
            # The whole grader moves, because it too must be able to parse what the students wrote.
            os.environ[HANDED_OVER] = os.pathsep.join(libraries.folders_of(MODULES))
            os.execvp(newest, [newest, "-I", "-S", kit.MAIN, *sys.argv[1:]])
    from lesson62.instructor.grading.sandbox import launchers

    private = [
        os.path.expanduser(path) for path in (src, out, options["roster"], options["decisions"]) if path
    ]
    with closing(launchers.launcher_for(private, no_sandbox)) as confined:
        from lesson62.instructor.grading.grade import (  # while the worker starts
            Request,
            grade_class,
            grade_one,
        )

        request = Request(src, **options)
        return grade_class(confined, request, out) if out else grade_one(confined, request)
