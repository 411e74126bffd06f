"""`reset`: put back the skeleton, or one TODO of it, after a backup."""

import re
from pathlib import Path

from lesson62.checker import kit
from lesson62.checker.commands.backups import replace_after_backup
from lesson62.checker.run import submission
from lesson62.checker.run.launch import Launcher
from lesson62.checker.run.outline import Outline, first_line
from lesson62.checker.run.program import Program
from lesson62.checker.show.prompts import command
from lesson62.checker.spec import Exercise
from lesson62.checker.words import visible

INDENT = "    "


def reset(launcher: Launcher, exercise: str | None, todo: int | None) -> int:
    spec = kit.load_exercise(exercise)
    if todo is not None and not 1 <= todo <= len(spec.todos):
        raise kit.KitError(f"There is no TODO {todo}. They run from 1 to {len(spec.todos)}.")
    path = Path(submission.find(None, spec.name))
    old = path.read_bytes() if path.exists() else b""
    source = submission.kit_source(kit.spec_file(spec.name, "skeleton.txt"))
    if todo and old.strip():
        source = _with_one_todo_reset(old, source, spec, todo, launcher)
    if old == source.encode():
        print(f"{visible(str(path))} has nothing to reset.")
        return 0
    replace_after_backup(path, source.encode())
    part = f"TODO {todo} of " if todo else ""
    print(f"Reset {part}{visible(str(path))}\nNext: {command('test', spec.name)}")
    return 0


def _with_one_todo_reset(old: bytes, skeleton: str, spec: Exercise, todo: int, launcher: Launcher) -> str:
    """Refuse where the file would then load less well than it does now."""
    try:
        before = after = submission.decode(old)
        for function in spec.todos[todo - 1].functions:
            after = _restored(after, function, Outline(skeleton))
        if submission.decode(after.encode()) != after:
            raise submission.Unreadable("the file declares an encoding other than UTF-8")
    except submission.Unreadable as problem:
        raise kit.KitError(f"One TODO cannot be reset, because {problem}") from None
    new, now = (Program(source, spec, launcher) for source in (after, before))
    if (trouble := _load_trouble(new)) and not _load_trouble(now):
        raise kit.KitError(
            f"Nothing was changed. With TODO {todo} reset, your file would no longer load: "
            f"it would fail at {trouble}"
        )
    return after


def _load_trouble(program: Program) -> str:
    program.run([])
    trouble = program.first_trouble()
    return f"`{program.outline.text(trouble[0])}` ({trouble[1].error or 'it prints'})." if trouble else ""


def _span(outline: Outline, function: str) -> tuple[int, int] | None:
    """Return the slice of lines that a function takes, even in a file with a syntax error."""
    if node := outline.functions.get(function):
        return first_line(node) - 1, node.end_lineno or 0
    if outline.parsed:
        return None
    for start, line in enumerate(outline.lines):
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
    own = Outline(source)
    if span := _span(own, function):
        start, end = span
        return "\n".join([*own.lines[:start], _stub(skeleton, function, own, start), *own.lines[end:]])
    names = [name for name in skeleton.functions if ("." in name) == ("." in function)]
    for neighbour in names[names.index(function) + 1 :] + names[::-1]:
        if span := _span(own, neighbour):
            start = span[0]
            stub = _stub(skeleton, function, own, start)
            return "\n".join([*own.lines[:start], stub, "", "", *own.lines[start:]])
    raise kit.KitError(f"The file has no place for {function}. Reset the whole file instead.")


def _stub(skeleton: Outline, function: str, own: Outline, start: int) -> str:
    """Return the skeleton's function, made to fit in after so many of the student's lines."""
    stub = skeleton.source_of(skeleton.functions[function])
    if "." not in function:
        return stub
    neighbour = own.lines[start]  # a method must be indented like the others
    unit = neighbour[: len(neighbour) - len(neighbour.lstrip())]
    return re.sub(rf"(?m)^({INDENT})+", lambda indent: unit * indent[0].count(INDENT), stub)
