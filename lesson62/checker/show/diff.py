"""Draw a unified diff, in which repeats of one kind of wrong line can be folded away."""

import difflib
import io
from collections import Counter
from itertools import groupby

from lesson62.checker import kit
from lesson62.checker.explain.text.difference import shape
from lesson62.checker.judge.recording import Recording
from lesson62.checker.show import terminal
from lesson62.checker.words import plural, visible

TIMES_SHOWN = 3  # for each kind of line
CONTEXT = 3


def unified_diff(old: str, new: str, old_name: str, new_name: str, fold: bool = False) -> str:
    old_lines, new_lines = (io.StringIO(text, newline="\n").readlines() for text in (old, new))
    lines = list(difflib.unified_diff(old_lines, new_lines, old_name, new_name, n=CONTEXT))
    rows = []
    for line in _folded(lines) if fold else lines:
        text = visible(line.removesuffix("\n"))
        colour = terminal.RED if line[0] == "-" else terminal.GREEN
        rows.append(terminal.paint(text, colour) if line[0] in "-+" else text)
        if not line.endswith("\n"):
            rows.append("\\ No newline at end of file")
    return "\n".join(rows)


def against_the_golden_file(recording: Recording, printed: str, fold: bool) -> str:
    golden = kit.golden_file(recording.exercise.name)
    return (
        unified_diff(recording.transcript, printed, golden, "your output", fold)
        or f"Your output matches {golden}."
    )


def _folded(lines: list[str]) -> list[str]:
    """Keep the first few changed lines of each kind, with the unchanged lines near them."""
    counts: Counter[str] = Counter()
    kept = set()
    for index, line in enumerate(lines):
        if line[0] in "-+":
            kind = line[0] + shape(line[1:])
            counts[kind] += 1
            if counts[kind] <= TIMES_SHOWN:
                near = range(max(index - CONTEXT - 1, 0), min(index + CONTEXT + 1, len(lines)))
                kept |= {index, *(other for other in near if lines[other][0] not in "-+")}
    result = []
    for is_kept, indexes in groupby(range(len(lines)), kept.__contains__):
        stretch = [lines[index] for index in indexes]
        repeats = sum(line[0] in "-+" for line in stretch)
        result += (
            stretch if is_kept or not repeats else [f"[{plural(repeats, 'more line')} like those above]\n"]
        )
    return result
