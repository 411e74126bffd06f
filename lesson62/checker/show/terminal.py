"""What depends on the terminal: colour, and its width."""

import os
import sys
from contextlib import suppress

from lesson62.checker.words import wrap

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
    return wrap(text, width()) if width() > 30 else text
