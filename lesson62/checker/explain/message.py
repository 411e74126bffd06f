"""Lay out a diagnosis: where, the evidence, then the cause. Students' text stays text."""

from __future__ import annotations

from typing import NamedTuple

LONGEST = 900
MOST_LINES = 12
LABEL_WIDTH = 10

Evidence = list[tuple[str, str]]  # rows of a label and a text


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

    @property
    def cause(self) -> str:
        """Return the headline and the first line of advice, as one line."""
        return ". ".join(filter(None, [self.headline.rstrip("."), self.advice.partition("\n")[0]]))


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


def compose(
    todo: int, file: str, line: int | None, headline: str, evidence: Evidence, advice: str, kind: str
) -> Fault:
    name = visible(file)
    if len(name) > 80:
        name = clip(name.replace("\\", "/").rpartition("/")[2], 80)
    where = (f"TODO {todo}, " if todo else "") + name + (f":{line}" if line else "")
    headline = clip(visible(headline), 160)
    causes = [clip(visible(sentence), 300) for sentence in advice.split("\n") if sentence]
    evidence = evidence[: MOST_LINES - 1 - min(len(causes), 4)]
    for width in range(220, 39, -20):
        rows = [f"  {label:<{LABEL_WIDTH}}{clip(visible(text), width)}" for label, text in evidence]
        message = "\n".join([f"{where}: {headline}", *rows, *causes][:MOST_LINES])
        if len(message) <= LONGEST:
            break
    return Fault(todo, line, clip(message, LONGEST - 5), kind, headline, "\n".join(causes))
