"""Lay out a diagnosis: where, the evidence, then the cause. Students' text stays text."""

from typing import NamedTuple

from lesson62.checker.words import clip, visible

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
