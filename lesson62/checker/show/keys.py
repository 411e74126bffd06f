"""Read single keys from the terminal."""

import os
import select
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

if sys.platform == "win32":
    import msvcrt
else:
    import termios
    import tty


@contextmanager
def keyboard() -> Iterator[Callable[[float], str]]:
    """Yield a function that waits up to some seconds, and returns any key that was pressed."""

    def next_key(seconds: float) -> str:
        if sys.platform == "win32":
            time.sleep(seconds)
            return msvcrt.getwch() if msvcrt.kbhit() else ""
        ready = select.select([0] if os.isatty(0) else [], [], [], seconds)[0]
        return os.read(0, 1).decode("latin-1") if ready else ""

    if sys.platform == "win32" or not os.isatty(0):
        yield next_key
    else:
        settings = termios.tcgetattr(0)
        try:
            tty.setcbreak(0)
            yield next_key
        finally:
            termios.tcsetattr(0, termios.TCSADRAIN, settings)
