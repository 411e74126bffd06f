"""The entry point of `python -m lesson62`, and of make, which runs this file directly."""

import os
import sys

if __name__ == "__main__":
    # The kit's folder goes last, so that a stray json.py in it cannot hide the real module.
    root = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    local = (root, os.path.join(root, "lesson62"))
    sys.path[:] = [*(entry for entry in sys.path if entry not in local), root]

    from lesson62.cli import main

    status = main()
    sys.stderr.flush()
    os._exit(status)  # main has flushed and cleaned up; Python's own teardown would add a tenth
