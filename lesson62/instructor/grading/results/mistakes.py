"""Group every fault of a class by its kind, and keep one excerpt of each that names nobody."""

import io
import re
import textwrap
import tokenize
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from itertools import takewhile
from typing import NamedTuple

from lesson62.checker.explain.message import Fault
from lesson62.checker.run import submission
from lesson62.checker.spec import Exercise
from lesson62.checker.words import clip, visible
from lesson62.instructor.grading.grader import Grade
from lesson62.instructor.grading.results.sheet import Entry

LINES_AROUND = 3
LINES_FROM_A_DEF = 10
WIDEST = 110
WORD = r"[^\W_]{2,}"
STRINGS_AT_A_START = re.compile(r"""(?ms)^[ \t]*r?(\"\"\"|\'\'\').*?\1""")


class ExcerptLine(NamedTuple):
    number: int
    text: str
    is_blamed: bool


class Mistake(NamedTuple):
    """The words and the excerpt are those of the first student who made it."""

    exercise: Exercise
    todo: int
    headline: str
    advice: str
    excerpt: list[ExcerptLine]
    students: list[Entry]

    @property
    def place(self) -> str:
        return (
            f"TODO {self.todo}, {self.exercise.todos[self.todo - 1].name}"
            if self.todo
            else "The file as a whole"
        )


class Mistakes:
    def __init__(self) -> None:
        self.by_kind: dict[tuple[str, int, str], Mistake] = {}

    def add(self, entry: Entry, grade: Grade) -> None:
        for mark in grade.marks:
            for fault in mark.faults:
                key = mark.exercise.name, fault.todo, fault.kind
                if key not in self.by_kind:
                    hide = _hider(entry, mark.exercise)
                    excerpt = _excerpt(mark.work.content, fault, hide) if mark.work else []
                    headline = hide(fault.headline)
                    advice = hide(fault.advice)
                    self.by_kind[key] = Mistake(mark.exercise, fault.todo, headline, advice, excerpt, [])
                self.by_kind[key].students.append(entry)

    def commonest_first(self) -> list[Mistake]:
        return sorted(self.by_kind.values(), key=lambda mistake: (-len(mistake.students), mistake.todo))


@cache
def _words_of(exercise: str) -> set[str]:
    return set(re.findall(WORD, submission.reference(exercise).casefold()))


def _hider(entry: Entry, exercise: Exercise) -> Callable[[str], str]:
    """Return a function that hides the student's name in a text. A word of the exercise itself names nobody.

    Canvas runs a name's parts together, so a word with a capital that lies inside one counts too.
    """
    parts = set(re.findall(WORD, f"{entry.student.site_name} {entry.student.id}".casefold()))
    given = _words_of(exercise.name)

    def hidden(word: re.Match[str]) -> str:
        folded = word[0].casefold()
        is_inside = len(folded) > 2 and word[0].istitle() and any(folded in part for part in parts)
        return "…" if (is_inside or folded in parts) and folded not in given else word[0]

    return partial(re.compile(WORD).sub, hidden)


def _code_lines(source: str) -> list[str]:
    """Return the lines without docstrings and comments, which is where students write their names."""
    lines = STRINGS_AT_A_START.sub(lambda text: "\n" * text[0].count("\n"), source).split("\n")
    return [_without_its_comment(line) for line in lines]


def _without_its_comment(line: str) -> str:
    if "#" not in line:
        return line.rstrip()
    with suppress(tokenize.TokenError, SyntaxError):
        for token in tokenize.generate_tokens(io.StringIO(line).readline):
            if token.type == tokenize.COMMENT:
                return line[: token.start[1]].rstrip()
        return line.rstrip()
    return line.partition("#")[0].rstrip()


def _is_a_def(text: str) -> bool:
    return text.lstrip().startswith("def ")


def _lines_around(source: str, line: int) -> list[tuple[int, str]]:
    """Return a few numbered lines of code, which stay inside the function that holds the line."""
    numbered = [(n, text) for n, text in enumerate(_code_lines(source), 1) if text.strip()]
    before = [pair for pair in numbered if pair[0] < line]
    if len(before) == len(numbered):
        return []
    (number, text), *rest = numbered[len(before) :]
    after = list(takewhile(lambda pair: pair[1][0].isspace(), rest))
    if _is_a_def(text):
        return [(number, text), *after[: LINES_FROM_A_DEF - 1]]
    before = before[-LINES_AROUND:] if text[0].isspace() else []
    start = max((index for index, pair in enumerate(before) if _is_a_def(pair[1])), default=0)
    return [*before[start:], (number, text), *after[:LINES_AROUND]]


def _excerpt(content: bytes, fault: Fault, hide: Callable[[str], str]) -> list[ExcerptLine]:
    line = fault.line or fault.function_line
    if not line or fault.kind == "not started":
        return []
    shown = _lines_around(submission.decode(content), line)
    texts = textwrap.dedent("\n".join(text.expandtabs(4) for _, text in shown)).split("\n")
    return [
        ExcerptLine(number, clip(visible(hide(text)), WIDEST), number == fault.line and not _is_a_def(text))
        for (number, _), text in zip(shown, texts)
    ]
