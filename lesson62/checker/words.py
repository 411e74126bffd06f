"""Make any text safe and short enough to show."""

__lazy_modules__ = ["textwrap"]

import re
import textwrap

LABEL_WIDTH = 10  # of a row of evidence
USUAL_COLUMNS = 80


def visible(text: str, keep: str = "") -> str:
    """Spell out control and invisible characters, so that none can act on a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or char in keep else _spelled(char) for char in text)


def _spelled(char: str) -> str:
    if "\udc80" <= char <= "\udcff":  # a byte that is not UTF-8
        return f"\\x{ord(char) & 0xFF:02x}"
    return ascii(char)[1:-1]


def clip(text: str, width: int) -> str:
    """Shorten without dots, because the transcript has real lines of dots."""
    return text if len(text) <= width else f"{text[: width - 12]}[+{len(text) - width + 12} more]"


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def wrap(text: str, columns: int) -> str:
    """Break long lines at words. A line of code, and one that a caret points into, must stay whole."""
    lines = text.split("\n")
    carets = [number for number, line in enumerate(lines) if line.strip() == "^"]
    for number, line in enumerate(lines):
        is_pointed_into = any(0 <= caret - number <= 2 for caret in carets)
        if len(line) >= columns and not (is_pointed_into or re.match(r"  \w+ +\d* \|", line)):
            indent = " " * (LABEL_WIDTH + 4) if line.startswith(" ") else ""
            lines[number] = textwrap.fill(
                line, columns - 1, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
            )
    return "\n".join(lines)


def rows_on_screen(text: str) -> int:
    return sum(max(len(line) - 1, 0) // USUAL_COLUMNS + 1 for line in wrap(text, USUAL_COLUMNS).split("\n"))
