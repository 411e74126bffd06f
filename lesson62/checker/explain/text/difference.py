"""Find the first difference between two texts, and say in words how their lines differ."""

__lazy_modules__ = ["difflib"]

import re
from difflib import SequenceMatcher
from functools import lru_cache

from lesson62.checker.explain.failure import Finding
from lesson62.checker.explain.message import Evidence
from lesson62.checker.explain.text.kinds import Wrong
from lesson62.checker.explain.text.wording import describe_change
from lesson62.checker.judge.compare import common_start
from lesson62.checker.words import plural, visible

WINDOW = 110  # characters of a line that are shown
LOOKAHEAD = 8  # lines searched for the place where the texts agree again


def shape(line: str | None) -> str:
    """Return a line without its numbers."""
    return re.sub(r"[-+]?\d+(\.\d+)?", "#", line or "")


@lru_cache(500)
def gist(line: str) -> str:
    """Return what is left of a line without its numbers, spaces, signs and capitals."""
    return "".join(filter(str.isalpha, line)).lower()


def are_alike(want: str, got: str) -> bool:
    """Say whether one line could be an attempt at the other."""
    if bool(want.strip()) != bool(got.strip()):
        return False
    return gist(want) == gist(got) or _similarity(shape(want), shape(got[:400])) > 0.55


@lru_cache(500)
def _similarity(first: str, second: str) -> float:
    return SequenceMatcher(None, first, second).ratio()


def lines_in(text: str) -> list[str]:
    return text.removesuffix("\n").split("\n") if text else []


class Difference:
    """Where two texts first differ. `want` or `got` is None past the end of its text."""

    def __init__(self, expected: str, actual: str) -> None:
        self.offset = common_start(expected, actual)
        self.index = expected.count("\n", 0, self.offset)
        self.column = self.offset - expected.rfind("\n", 0, self.offset) - 1
        self.expected = lines_in(expected)
        self.actual = lines_in(actual)
        self.want = self.expected[self.index] if self.index < len(self.expected) else None
        self.got = self.actual[self.index] if self.index < len(self.actual) else None
        # Where a gap or a line's end is missing, the text before it should have had it.
        lacks_gap = (
            self.column and expected[self.offset :][:1].isspace() and not actual[self.offset :][:1].isspace()
        )
        self.blamed_offset = self.offset - bool(lacks_gap)
        self.ends_in_newline = actual.endswith("\n")

    def start_in(self, transcript: str) -> int | None:
        """Return how many of the golden file's lines come before the expected text, if it is part of it."""
        above, present, _ = transcript.partition("\n".join(self.expected))
        return above.count("\n") if present else None

    def evidence(self) -> Evidence:
        start = self.column - WINDOW // 2 if self.column > WINDOW - 20 else 0
        lead = f"[{start} before]" if start else ""

        def shown(line: str | None) -> str:
            if not line:
                return "(no more output)" if line is None else "(a blank line)"
            hidden = len(line) - start - WINDOW
            return lead + line[start : start + WINDOW] + (f"[+{hidden} more]" if hidden > 0 else "")

        rows = [("expected", shown(self.want)), ("yours", shown(self.got))]
        if self.want == self.got:  # only the final newline differs, so show who has it
            label, line = rows[self.ends_in_newline]
            rows[self.ends_in_newline] = label, line + "\n"
        if self.want and self.got:
            rows.append(("", " " * len(lead + visible(self.got[start : self.column])) + "^"))
        return rows

    def finding(self) -> Finding:
        want, got = self.want, self.got
        if want is None or got is None or want == got:
            return self.at_the_end()
        return self.in_line_ends(want, got) or self.in_whole_lines(want, got) or self.within(want, got)

    def at_the_end(self) -> Finding:
        if self.got is None:
            missing = plural(len(self.expected) - self.index, "line")
            return Finding(Wrong.STOPS_EARLY, f"Your output stops too early, with {missing} still missing.")
        if self.want is None:
            extra = "an extra line" if self.got else "an extra blank line"
            return Finding(Wrong.EXTRA_LINE, f"Your output should end here, but it has {extra}.")
        if self.ends_in_newline:
            text = 'The text ends with a newline, and must not. A print adds one, unless it is given end="".'
            return Finding(Wrong.FINAL_NEWLINE, text, settles=True)
        return Finding(Wrong.FINAL_NEWLINE, "The final newline is missing.")

    def in_line_ends(self, want: str, got: str) -> Finding | None:
        if got == want + "\r":
            return Finding(
                "carriage return", "The line ends in a carriage return (\\r, as on Windows).", settles=True
            )
        next_want = next(filter(None, map(gist, self.expected[self.index + 1 : self.index + 3])), "")
        if want and next_want and got.startswith(want) and gist(got[len(want) :]).startswith(next_want[:5]):
            return Finding(Wrong.RUN_TOGETHER, "A newline is missing here, so two lines have run together.")
        following = "".join(self.actual[self.index + 1 : self.index + 2])
        rest, goes_on = ("".join(text.split())[:2] for text in (want[len(got.rstrip()) :], following))
        if got.strip() and rest and want.startswith(got.rstrip()) and rest == goes_on:
            return Finding(Wrong.BROKEN, "An extra newline breaks this line in two.")
        return None

    def in_whole_lines(self, want: str, got: str) -> Finding | None:
        expected, actual = (
            lines[self.index : self.index + LOOKAHEAD + 2] for lines in (self.expected, self.actual)
        )
        if expected[:3] == actual[1::-1] + actual[2:3]:
            return Finding("lines swapped", "This line of output and the next are swapped.")
        if gist(want) == gist(got) and (gist(want) or are_alike(want, got)):
            return None
        if found := _missing_or_extra(expected, actual):
            return found
        if are_alike(want, got) or len(self.expected) == 1:
            return None
        return Finding(Wrong.ANOTHER_LINE, "The expected output has another line here.")

    def within(self, want: str, got: str) -> Finding:
        """A symbol that the lesson prints elsewhere is a wrong result, and no slip of the typing."""
        found, symbol = describe_change(want, got), got[self.column : self.column + 1]
        is_a_symbol = not symbol.isascii() and not want[self.column : self.column + 1].isascii()
        alike = (line for line in self.expected if symbol in line and gist(line) == gist(want))
        if found.kind == Wrong.CHARACTER and is_a_symbol and any(alike):
            return Finding(
                Wrong.SYMBOL, f"The lesson has {want[self.column]} here, and you printed {symbol}."
            )
        return found


def _missing_or_extra(expected: list[str], actual: list[str]) -> Finding | None:
    """Both start at the first line that differs."""
    for count in range(1, LOOKAHEAD):
        if _resumes(expected[count:], actual):
            missing = "The expected line is" if expected[0] else "A blank line is"
            return Finding(
                Wrong.MISSING_LINE, f"{missing if count == 1 else f'{count} lines are'} missing above yours."
            )
        if _resumes(actual[count:], expected):
            extra = "an extra line" if actual[0] else "an extra blank line"
            return Finding(
                Wrong.EXTRA_LINE, f"You print {extra if count == 1 else f'{count} extra lines'} here."
            )
    return None


def _resumes(later: list[str], lines: list[str]) -> bool:
    """Say whether both start alike. A blank line alone is too common to count."""
    size = 1 if gist(lines[0]) else 2
    return list(map(gist, later[:size])) == list(map(gist, lines[:size]))
