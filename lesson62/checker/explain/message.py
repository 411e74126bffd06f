"""Lay out a diagnosis, so that it fits a screen: where, the evidence, the cause, then any tried edit."""

__lazy_modules__ = ["difflib"]

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from lesson62.checker.words import LABEL_WIDTH, clip, rows_on_screen, visible

LONGEST = 900
MOST_LINES = 12
MOST_ROWS = 13  # of a terminal. With the marks above it and the next step below, that makes 24
LONGEST_NAME = 80
USUAL_NAME = "lesson62/more/layers.py"  # so that what is said does not depend on the file's name
WIDTHS = (220, 180, 130)  # of the evidence. The last still holds a line of output with its caret
LAST_WIDTHS = (110, 90, 66, 40)

Evidence = list[tuple[str, str]]  # rows of a label and a text


class Offer(NamedTuple):
    """An edit as it was run: `lines` in place of the file's lines `first` to `last`."""

    first: int
    last: int
    lines: tuple[str, ...]
    passes: bool  # a whole fresh check of the edited file passes the TODO


class Fault(NamedTuple):
    """One thing to work on. TODO 0 is the file as a whole."""

    todo: int
    line: int | None
    message: str
    kind: str  # the same for every student who made this mistake
    headline: str
    advice: str
    call: str = ""  # the code that shows it
    also: str = ""  # the other kinds of wrong line in its output
    edit: Offer | None = None
    function_line: int | None = None  # where to look, if the slip's own line is not known
    is_in_output: bool = False

    @property
    def cause(self) -> str:
        """Return the headline and the first line of advice, as one line."""
        return ". ".join(filter(None, [self.headline.rstrip("."), self.advice.partition("\n")[0]]))


def rows_of_change(file: list[str], first: int, last: int, lines: Sequence[str]) -> list[str]:
    """Draw an edit as its changed lines. A new line that replaces none comes below one that stays."""

    def row(verb: str, number: int | str, text: str) -> str:
        return f"  {verb:<7}{number:>3} | {visible(text.expandtabs(4))}".rstrip()

    old, rows = file[first - 1 : last], []
    for tag, start, end, new_start, new_end in SequenceMatcher(None, old, lines, False).get_opcodes():
        if tag == "insert":
            above = next((n for n in range(first + start - 1, 0, -1) if file[n - 1].strip()), 1)
            rows.append(row("after", above, file[above - 1]))
        if tag != "equal":
            rows += [row("delete", first + index, old[index]) for index in range(start, end)]
            rows += [row("write", "", text) for text in lines[new_start:new_end]]
    return rows


def drawn(evidence: Evidence, width: int = WIDTHS[0]) -> list[str]:
    return [f"  {label:<{LABEL_WIDTH}}{clip(visible(text), width)}" for label, text in evidence]


def fits(headline: str, lines: list[str]) -> bool:
    text = "\n".join([f"TODO 1, {USUAL_NAME}:100: {headline}", *lines])
    is_short = len(text) - len(USUAL_NAME) + LONGEST_NAME < LONGEST and len(lines) < MOST_LINES
    return is_short and rows_on_screen(text) <= MOST_ROWS


def _shorter_and_shorter(evidence: Evidence, causes: list[str], offer: list[str]) -> Iterator[list[str]]:
    for width in WIDTHS:
        yield [*drawn(evidence, width), *causes, *offer]
    fewest = 0 if offer else 1
    for count in range(len(causes) - 1, fewest - 1, -1):
        yield [*drawn(evidence, WIDTHS[-1]), *causes[:count], *offer]
    for count in range(len(evidence), -1, -1):
        for width in LAST_WIDTHS:
            yield [*drawn(evidence[:count], width), *causes[:fewest], *offer]


def compose(
    todo: int,
    file: str,
    line: int | None,
    headline: str,
    evidence: Evidence,
    advice: str,
    kind: str,
    offer: Sequence[str] = (),
) -> Fault:
    """`offer` is a tried edit's sentence and rows, which are never cut."""
    name = visible(file)
    if len(name) > LONGEST_NAME:
        name = clip(name.replace("\\", "/").rpartition("/")[2], LONGEST_NAME)
    where = (f"TODO {todo}, " if todo else "") + name + (f":{line}" if line else "")
    headline = clip(visible(headline), 160)
    causes = [clip(visible(sentence), 300) for sentence in advice.split("\n") if sentence]
    for lines in _shorter_and_shorter(evidence, causes, list(offer)):
        if fits(headline, lines):
            break
    said = [*causes, *(f"{sentence.removesuffix(':')}." for sentence in offer[:1])]
    return Fault(todo, line, "\n".join([f"{where}: {headline}", *lines]), kind, headline, "\n".join(said))
