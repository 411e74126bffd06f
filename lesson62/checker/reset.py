"""`reset`: put back the skeleton, or one TODO of it, after a backup."""

from __future__ import annotations

import itertools
import os
import re
from contextlib import suppress
from pathlib import Path

from lesson62.checker import kit
from lesson62.checker.explain.message import visible
from lesson62.checker.run import submission
from lesson62.checker.run.launch import Launcher
from lesson62.checker.run.outline import Outline, first_line
from lesson62.checker.show.prompts import command


def reset(_: Launcher, exercise: str | None, todo: int | None) -> int:
    spec = kit.load_exercise(exercise)
    if todo is not None and not 1 <= todo <= len(spec.todos):
        raise kit.KitError(f"There is no TODO {todo}. They run from 1 to {len(spec.todos)}.")
    path = Path(submission.find(None, spec.name))
    old = path.read_bytes() if path.exists() else b""
    source = skeleton = submission.kit_source(kit.spec_file(spec.name, "skeleton.txt"))
    if todo and old.strip():
        try:
            source = submission.decode(old)
        except submission.Unreadable as problem:
            raise kit.KitError(f"One TODO cannot be reset, because {problem}") from None
        for function in spec.todos[todo - 1].functions:
            source = _restored(source, function, Outline(skeleton))
    if old == source.encode():
        print(f"{visible(str(path))} has nothing to reset.")
        return 0
    if old.strip():
        print(f"Your old file is kept as {visible(_back_up(path, old))}")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(source.encode())
    print(
        f"Reset {f'TODO {todo} of ' if todo else ''}{visible(str(path))}\nNext: {command('test', spec.name)}"
    )
    return 0


def _back_up(path: Path, content: bytes) -> str:
    for number in itertools.count(1):
        with suppress(FileExistsError), open(backup := f"{path}.backup{number}", "xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
            break
    return backup


def _span(outline: Outline, function: str) -> tuple[int, int] | None:
    """Return the slice of lines that a function takes, even in a file with a syntax error."""
    if node := outline.functions.get(function):
        return first_line(node) - 1, node.end_lineno or 0
    for start, line in enumerate(outline.lines if not outline.parsed else []):
        if match := re.match(rf"([ \t]*)def {function.rpartition('.')[2]}\b", line):
            following = re.compile(rf"[ \t]{{0,{len(match[1])}}}(def |class |@|if __name__|[A-Z_]+ *=)")
            later = range(start + 1, len(outline.lines))
            end = next(
                (number for number in later if following.match(outline.lines[number])), len(outline.lines)
            )
            while not outline.lines[end - 1].strip():
                end -= 1
            return start, end
    return None


def _restored(source: str, function: str, skeleton: Outline) -> str:
    own, fresh = Outline(source), skeleton.source_of(skeleton.functions[function])
    if "." in function and "\n\t" in source:  # a method must be indented like its neighbours
        fresh = re.sub(r"(?m)^( {4})+", lambda indent: "\t" * (len(indent[0]) // 4), fresh)
    if span := _span(own, function):
        return "\n".join([*own.lines[: span[0]], fresh, *own.lines[span[1] :]])
    names = [name for name in skeleton.functions if ("." in name) == ("." in function)]
    for neighbour in names[names.index(function) + 1 :] + names[::-1]:
        if span := _span(own, neighbour):
            return "\n".join([*own.lines[: span[0]], fresh, "", "", *own.lines[span[0] :]])
    raise kit.KitError(f"The file has no place for {function}. Reset the whole file instead.")
