"""An exercise's prose. It cannot be regenerated, so each page says which version it describes.

A part of a page may say what it rests on, between <!-- uses ... --> and <!-- end -->. That is a list of
constants, of TODOs whose results it quotes, and of "quoted text" from the transcript. The rest of such a page
always holds. A page with no such part rests, as a whole, on every figure of its exercise.
"""

import re

from lesson62.checker import kit
from lesson62.checker.judge.compare import same
from lesson62.checker.judge.recording import Recording, text_version_of

STAMP = re.compile(r"<!-- describes version (\w+) -->")
PART = re.compile(r"(?s)<!-- uses (.*?) -->.*?<!-- end -->\n?")
LEFT_OUT = "*Your instructor has changed this exercise, so {what} is left out here.*\n"


def pages_of(recording: Recording) -> list[str]:
    return [file for page in recording.exercise.pages if kit.exists(file := f"docs/{page}")]


def _figures(recording: Recording) -> dict[str, object]:
    """Return what a page may rest on, by name. None of it depends on the transcript's wording."""
    figures: dict[str, object] = dict(recording.constants)
    for todo in recording.exercise.todos:
        answers = [recording.answers.get(case.code) for case in todo.cases]
        figures[todo.name] = [answer and (answer.value, answer.notes) for answer in answers]
    figures["numbers"] = [float(number) for number in re.findall(r"-?\d+(?:\.\d+)?", recording.transcript)]
    return figures


def _still_true(text: str, recording: Recording) -> str:
    stamp = STAMP.search(text)
    if not stamp or stamp[1] == text_version_of(recording.content):
        return text
    described = [old for old in recording.earlier.values() if text_version_of(old.content) == stamp[1]]
    now = _figures(recording)
    then = _figures(described[0]) if described else {}
    unchanged = {name for name in now if name in then and same(then[name], now[name])}

    def kept(part: re.Match[str]) -> str:
        quotes = re.findall(r'"(.*?)"', part[1])
        names = re.sub(r'".*?"', "", part[1]).split()
        holds = unchanged.issuperset(names) and all(quote in recording.transcript for quote in quotes)
        return part[0] if holds else LEFT_OUT.format(what="a part of this page")

    if PART.search(text):
        return PART.sub(kept, text)
    if unchanged == now.keys():
        return text
    task = f"Each task is described in `{kit.student_file(recording.exercise.name)}`."
    return f"# {recording.exercise.title}\n\n{LEFT_OUT.format(what='its usual page')}\n{task}\n"


def _texts(recording: Recording) -> dict[str, str]:
    pages = [page for page in pages_of(recording) if page.endswith(".md")]
    return {page: kit.read(page).decode("utf-8", "surrogateescape") for page in pages}


def outdated(recording: Recording) -> list[str]:
    """Return the pages of which some part no longer holds. One with no stamp claims no figures."""
    return [page for page, text in _texts(recording).items() if _still_true(text, recording) != text]


def for_handout(recording: Recording) -> dict[str, bytes]:
    """A picture is left out with the text that shows it."""
    written = _texts(recording)
    kept = {page: _still_true(text, recording) for page, text in written.items()}
    pictures = [page for page in pages_of(recording) if page not in written]
    if kept != written:
        pictures = [page for page in pictures if page.removeprefix("docs/") in "".join(kept.values())]
    texts = {page: text.encode("utf-8", "surrogateescape") for page, text in kept.items()}
    return texts | {page: kit.read(page) for page in pictures}
