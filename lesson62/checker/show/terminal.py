"""What depends on the terminal: colour, its width, and single keys."""

import os
import select
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from lesson62.checker.explain.message import LABEL_WIDTH

BOLD, DIM, RED, GREEN, YELLOW = 1, 2, 31, 32, 33


def takes_codes() -> bool:
    """Windows's classic console would show the codes raw; its Terminal and VS Code say who they are."""
    modern = sys.platform != "win32" or bool({"WT_SESSION", "TERM_PROGRAM"} & os.environ.keys())
    return modern and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def paint(text: str, colour: int) -> str:
    return f"\x1b[{colour}m{text}\x1b[0m" if takes_codes() and not os.environ.get("NO_COLOR") else text


def width() -> int:
    """Return 0 where the output is not for a window."""
    with suppress(KeyError, ValueError):
        return int(os.environ["COLUMNS"])
    return os.get_terminal_size(1).columns if os.isatty(1) else 0


def wrapped(text: str) -> str:
    """Break long lines at words. Lines that a caret points into must stay whole."""
    columns, lines = width() - 1, text.split("\n")
    if columns < 30 or max(map(len, lines)) <= columns:
        return text
    import textwrap

    carets = [number for number, line in enumerate(lines) if line.strip() == "^"]
    for number, line in enumerate(lines):
        if not any(0 <= caret - number <= 2 for caret in carets):
            indent = " " * (LABEL_WIDTH + 4) if line.startswith(" ") else ""
            lines[number] = textwrap.fill(
                line, columns, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
            )
    return "\n".join(lines)


@contextmanager
def keyboard() -> Iterator[Callable[[float], str]]:
    """Yield a function that waits up to some seconds, and returns any key that was pressed."""

    def next_key(seconds: float) -> str:
        if sys.platform == "win32":
            import msvcrt

            time.sleep(seconds)
            return msvcrt.getwch() if msvcrt.kbhit() else ""
        ready = select.select([0] if os.isatty(0) else [], [], [], seconds)[0]
        return os.read(0, 1).decode("latin-1") if ready else ""

    if sys.platform == "win32" or not os.isatty(0):
        yield next_key
    else:
        import termios
        import tty

        settings = termios.tcgetattr(0)
        try:
            tty.setcbreak(0)
            yield next_key
        finally:
            termios.tcsetattr(0, termios.TCSADRAIN, settings)
