"""The entry point of `python -m lesson62`, and of make. Even Python 2 must be able to read this file."""

__lazy_modules__ = ["subprocess"]

import gc
import os
import subprocess
import sys


def is_a_guest():  # type: () -> bool
    """Say whether some other program runs this file in its own process, as Jupyter's %run does."""
    frame = sys._getframe()
    while frame.f_back:
        frame = frame.f_back
    return frame.f_globals is not globals() and frame.f_code.co_name != "_run_module_as_main"


def run_in_a_new_process():  # type: () -> int
    """A command forks, handles signals and ends its process. None of that may happen to a host."""
    command = [sys.executable, "-E", "-u", "-X", "utf8", os.path.abspath(__file__)]
    command += sys.argv[1:]
    pipe, merged = subprocess.PIPE, subprocess.STDOUT
    with subprocess.Popen(command, stdout=pipe, stderr=merged, encoding="utf-8", errors="replace") as process:
        try:
            for line in process.stdout or ():
                sys.stdout.write(line)
        except KeyboardInterrupt:
            process.terminate()
    return process.returncode


def run_and_exit():  # type: () -> None
    # The kit's folder goes last, so that a stray json.py in it cannot hide the real module.
    root = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    local = (root, os.path.join(root, "lesson62"))
    sys.path[:] = [entry for entry in sys.path if entry not in local]
    sys.path.append(root)

    # Frequent collections, and Python's own teardown, would add a sixth to a check.
    gc.set_threshold(50000)
    from lesson62.cli import main

    status = main()
    sys.stderr.flush()
    os._exit(status)


if __name__ == "__main__":
    if sys.version_info < (3, 15) or sys.implementation.name != "cpython":
        found = sys.version.split()[0] + (" (PyPy)" if "PyPy" in sys.version else "")
        sys.stderr.write(
            "lesson62: This needs CPython 3.15 or later (python.org), and yours is " + found + ".\n"
        )
        sys.exit(2)
    if not is_a_guest():
        run_and_exit()
    status = run_in_a_new_process()
    if status:
        sys.exit(status)
