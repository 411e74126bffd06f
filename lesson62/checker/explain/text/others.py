"""List each kind of wrong line after the first, once, so that one check shows them all."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache, partial
from typing import NamedTuple

from lesson62.checker.explain.message import drawn
from lesson62.checker.explain.text.difference import WINDOW, Difference, are_alike, gist
from lesson62.checker.explain.text.kinds import OF_VALUES
from lesson62.checker.words import visible

MOST_KINDS = 8
MOST_LINES = 1000
DECIMAL = r"-?[0-9]+(?:\.[0-9]+)?"
SIGNED = rf"\+?{DECIMAL}"


class WrongLine(NamedTuple):
    place: int
    want: str | None
    got: str | None
    words: str

    @property
    def kind(self) -> tuple[str, str]:
        return gist(self.want or self.got or ""), re.sub(DECIMAL, "", self.words)


def other_wrong_lines(first: Difference, transcript: str) -> str:
    by_kind: dict[tuple[str, str], list[WrongLine]] = {}
    for line in _wrong_lines(first):
        by_kind.setdefault(line.kind, []).append(line)
    others = list(by_kind.values())[1:]
    if not others:
        return ""
    rows = ["Other lines of the output differ too."]
    for alike in others[:MOST_KINDS]:
        rows += _rows_for(alike, first.start_in(transcript) or 0)
    if len(others) > MOST_KINDS:
        rows.append(f"And {len(others) - MOST_KINDS} more kinds of line.")
    return "\n".join(rows)


def _rows_for(alike: list[WrongLine], lines_above: int) -> list[str]:
    line = alike[0]
    times = f", and {len(alike) - 1} more like it" if len(alike) > 1 else ""
    sides = [("expected", line.want), ("yours", line.got)]
    evidence = [(label, text or "(a blank line)") for label, text in sides if text is not None]
    return [
        visible(f"Output line {lines_above + line.place + 1}{times}: {line.words}"),
        *drawn(evidence, WINDOW),
    ]


def _wrong_lines(first: Difference) -> Iterator[WrongLine]:
    expected, actual = first.expected, first.actual[:MOST_LINES]
    in_step = True  # after a line is lost or gained, other numbers are no news
    in_words = cache(partial(_in_words, first))  # whole lines repeat
    for index, wanted, printed in _aligned(expected, actual):
        if len(wanted) == len(printed) == 1:
            words = in_words(wanted[0], printed[0], in_step)
            if words:
                yield WrongLine(index, wanted[0], printed[0], words)
            continue
        in_step = False
        if wanted and printed:
            yield WrongLine(index, wanted[0], printed[0], "The lines differ from here on.")
        elif wanted:
            yield WrongLine(index, wanted[0], None, _counted(wanted, "missing"))
        else:
            yield WrongLine(index, None, printed[0], _counted(printed, "extra"))


def _counted(lines: list[str], state: str) -> str:
    return (
        f"This line is {state}." if len(lines) == 1 else f"{len(lines)} lines are {state}, from this one on."
    )


def _aligned(expected: list[str], actual: list[str]) -> Iterator[tuple[int, list[str], list[str]]]:
    """Yield each pair of lines that belong together, and each stretch that has no such pairs."""
    gists = list(map(gist, expected)), list(map(gist, actual))
    blocks = [("equal", 0, len(expected), 0, len(actual))]
    if gists[0] != gists[1]:
        blocks = list(SequenceMatcher(None, *gists, autojunk=False).get_opcodes())
    for tag, start, end, own_start, own_end in blocks:
        wanted, printed = expected[start:end], actual[own_start:own_end]
        if tag == "equal" or (len(wanted) == len(printed) and all(map(are_alike, wanted, printed))):
            yield from (
                (start + n, [want], [got])
                for n, (want, got) in enumerate(zip(wanted, printed))
                if want != got
            )
        else:
            yield start, wanted, printed


def _as_typed(right: str, own: str) -> str:
    """Only two numbers without a minus show whether the student's format has a plus."""
    if "-" in right + own:
        return right
    return f"+{right.lstrip('+')}" if own.startswith("+") else right.lstrip("+")


def _in_words(first: Difference, want: str, got: str, in_step: bool) -> str:
    """Describe the typing of a line if that is wrong, whatever its values are."""
    numbers, own = re.findall(SIGNED, want), re.findall(SIGNED, got)
    same_format = [len(a.partition(".")[2]) for a in numbers] == [len(b.partition(".")[2]) for b in own]
    replacements = map(_as_typed, numbers, own)
    retyped = re.sub(SIGNED, lambda _: next(replacements), got) if same_format else got
    if retyped != want:
        line = Difference(want, retyped)
        line.expected = first.expected
        found = line.within(want, retyped)
        if found.kind not in OF_VALUES and retyped.replace("+", "") != want.replace("+", ""):
            return found.text.partition("\n")[0]
    return "Its values or their signs differ." if in_step else ""
