"""Find the first difference between two texts, and say in words how their lines differ."""

from __future__ import annotations

import re

from lesson62.checker.explain.message import Evidence, plural, visible
from lesson62.checker.explain.wording import describe_change
from lesson62.checker.judge.compare import common_start

WINDOW = 110  # characters of a line that are shown
LOOKAHEAD = 8  # lines searched for the place where the texts agree again


def shape(line: str | None) -> str:
    """Return a line without its numbers."""
    return re.sub(r"[-+]?\d+(\.\d+)?", "#", line or "")


def _lines(text: str) -> list[str]:
    return text.removesuffix("\n").split("\n") if text else []


class Difference:
    """Where two texts first differ. `want` or `got` is None past the end of its text."""

    def __init__(self, expected: str, actual: str) -> None:
        self.offset = common_start(expected, actual)
        self.index = expected.count("\n", 0, self.offset)
        self.column = self.offset - expected.rfind("\n", 0, self.offset) - 1
        self.expected = _lines(expected)
        self.actual = _lines(actual)
        self.want = self.expected[self.index] if self.index < len(self.expected) else None
        self.got = self.actual[self.index] if self.index < len(self.actual) else None
        # Where a gap or a line's end is missing, the text before it should have had it.
        lacks_gap = (
            self.column and expected[self.offset :][:1].isspace() and not actual[self.offset :][:1].isspace()
        )
        self.blamed_offset = self.offset - bool(lacks_gap)
        self.ends_in_newline = actual.endswith("\n")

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

    def in_words(self) -> str:
        want, got = self.want, self.got
        if got is None:
            missing = len(self.expected) - self.index
            if want == "" and missing == 1:
                return "A blank line is missing at the end."
            return f"Your output stops too early, with {plural(missing, 'line')} still missing."
        if want is None:
            extra = "blank line" if got == "" else "line"
            return f"Your output should end here, but it has an extra {extra}. Remove that print."
        if want == got:
            if self.ends_in_newline:
                return 'The text ends with a newline, and must not. Give print the argument end="".'
            return "The final newline is missing. End the last line with a plain print()."
        return self.line_ends(want, got) or self.whole_lines(want, got) or describe_change(want, got)

    def line_ends(self, want: str, got: str) -> str:
        if got == want + "\r":
            return "The line ends in a carriage return (\\r, as on Windows). End it with \\n alone."
        next_want = self.expected[self.index + 1 : self.index + 2]
        next_got = self.actual[self.index + 1 : self.index + 2]
        if want and next_want and next_want[0] and got.startswith(want + next_want[0][:6]):
            return (
                "A newline is missing here, so two lines have run together. Add a print() to end the first."
            )
        rest = want[len(got) :].strip()
        if (
            got
            and rest
            and want.startswith(got.rstrip())
            and next_got
            and next_got[0].strip().startswith(rest[:4])
        ):
            return 'An extra newline breaks this line in two. Give the print before it end="".'
        return ""

    def whole_lines(self, want: str, got: str) -> str:
        expected, actual = self.expected[self.index :], self.actual[self.index :]
        if expected[:3] == actual[1::-1] + actual[2:3]:
            return "This line and the next are swapped: print them in the other order."
        if shape(want) == shape(got) or (want and got and expected[1:3] == actual[1:3]):
            return ""
        if not want and not got.strip():
            return ""
        for count in range(1, LOOKAHEAD):
            if _resumes(expected[count:], actual):
                if count == 1 and not want:
                    return "A blank line is missing here. Add a print() with nothing in it."
                return (
                    "The expected line is missing here." if count == 1 else f"{count} lines are missing here."
                )
            if _resumes(actual[count:], expected):
                if not got:
                    return "You print an extra blank line here. Remember that print adds its own newline."
                return (
                    "You print an extra line here. Remove it, or if it is for debugging, send it to stderr."
                )
        if not want or not got:
            return (
                "A blank line belongs here, not this text." if got else "The expected line is missing here."
            )
        return ""


def _resumes(later: list[str], lines: list[str]) -> bool:
    """Say whether both start alike. A blank line alone is too common to count."""
    size = 1 if lines[0] else 2
    return later[:size] == lines[:size]
