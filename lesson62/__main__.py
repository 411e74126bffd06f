"""The entry point of `python -m lesson62`, and of make. Even Python 2 must be able to read this file."""

import gc
import os
import sys

if __name__ == "__main__":
    if sys.version_info < (3, 9) or sys.implementation.name != "cpython":
        found = " ".join(sys.version.split()[:1] + ["(PyPy)"] * ("PyPy" in sys.version))
        sys.stderr.write(
            "lesson62: This needs CPython 3.9 or later (python.org), and yours is " + found + ".\n"
        )
        sys.exit(2)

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
