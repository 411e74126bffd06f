"""What depends on the terminal: colour, and its width."""

__lazy_modules__ = ["textwrap"]

import os
import sys
import textwrap
from contextlib import suppress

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

    carets = [number for number, line in enumerate(lines) if line.strip() == "^"]
    for number, line in enumerate(lines):
        if not any(0 <= caret - number <= 2 for caret in carets):
            indent = " " * (LABEL_WIDTH + 4) if line.startswith(" ") else ""
            lines[number] = textwrap.fill(
                line, columns, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
            )
    return "\n".join(lines)
