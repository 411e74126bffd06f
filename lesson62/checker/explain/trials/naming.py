"""Edits that put one name in place of another, or give a name its first value."""

__lazy_modules__ = ["difflib"]

import ast
from collections.abc import Iterator
from difflib import get_close_matches

from lesson62.checker.explain.trials.editing import Edit, Editor, Slip
from lesson62.checker.run.outline import own_names, parameters_of
from lesson62.checker.run.trace import Trace

BUILT_IN = ("True", "False", "None", "print", "range", "len", "sum", "zip", "enumerate", "list")

Swap = tuple[ast.Name, str]


def _reads(editor: Editor) -> list[ast.Name]:
    names = (node for node in editor.short_nodes if isinstance(node, ast.Name))
    return [name for name in names if isinstance(name.ctx, ast.Load)]


def renamed(editor: Editor, slip: Slip, change: str, uses: list[ast.Name], new: str) -> Edit:
    lines = {use.lineno: editor.lines[use.lineno - 1].encode() for use in uses}
    for use in sorted(uses, key=lambda use: -use.col_offset):
        line = lines[use.lineno]
        lines[use.lineno] = line[: use.col_offset] + new.encode() + line[use.end_col_offset :]
    return editor.edit(slip, min(lines), change, {number: [line.decode()] for number, line in lines.items()})


def for_an_unknown_name(editor: Editor, name: str) -> Iterator[Edit]:
    uses = [node for node in editor.nodes if isinstance(node, ast.Name) and node.id == name]
    if not uses:
        return
    if any(_is_built_up(use, editor) for use in uses):
        first = editor.body[0]
        for start in ("[]", "0"):
            change = f"`{name} = {start}` added at the start"
            edit = editor.insert(Slip.NO_START, change, [f"{name} = {start}"], first, first.lineno - 1)
            yield edit._replace(line=min(use.lineno for use in uses))
    for other in _likely_meant(editor, name):
        yield renamed(editor, Slip.NAME, f"`{other}` in place of `{name}`", uses, other)


def _is_built_up(use: ast.Name, editor: Editor) -> bool:
    """A start value for a name that nothing ever changes would only hide a misspelling."""
    parent = editor.parents.get(use)
    is_added_to = isinstance(parent, ast.Attribute) and parent.attr in ("append", "extend", "insert")
    return is_added_to or isinstance(use.ctx, ast.Store)


def _likely_meant(editor: Editor, name: str) -> list[str]:
    def is_alike(other: str) -> bool:
        return bool(get_close_matches(name.lower(), [other.lower()]))

    shared = [*editor.outline.assignments(), *editor.outline.functions, *BUILT_IN]
    attribute = [f"self.{name}"] if "." in editor.name else []
    own = sorted(own_names(editor.function), key=lambda other: not is_alike(other))
    if name in own:  # it is meant to be a variable of its own, unless it is misspelt
        own = list(filter(is_alike, own))
    return [other for other in (*attribute, *filter(is_alike, shared), *own) if other != name]


def overlooked_names(editor: Editor) -> Iterator[Edit]:
    """A name that nothing reads may be a slip itself, or a global may stand in its place."""
    read = {node.id for node in editor.nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
    unread = [name for name in own_names(editor.function) if name not in read]
    for node, name in [*_in_place_of_globals(editor, unread), *_in_place_of_unread(editor, unread)]:
        if name != node.id:
            yield editor.replace(Slip.NAME, node, name)


def _in_place_of_unread(editor: Editor, unread: list[str]) -> Iterator[Swap]:
    """As b for new_b, or for _."""
    for node in editor.short_nodes:
        if isinstance(node, ast.Name) and node.id in unread:
            yield from (
                (node, name)
                for name in own_names(editor.function)
                if name in node.id.split("_") or node.id == "_"
            )


def _stem(name: str) -> str:
    return name.lower().partition("_")[0]


def _in_place_of_globals(editor: Editor, unread: list[str]) -> Iterator[Swap]:
    """Offer an unread name, or a name with the same stem, as Y or Y_XOR for Y_AND."""
    own, constants = own_names(editor.function), list(editor.outline.assignments())
    for node in _reads(editor):
        if node.id in own:
            continue
        if node.id in constants or node.id in editor.outline.functions:
            yield from ((node, name) for name in unread)
        if node.id in constants:
            alike = [
                name
                for name in (*parameters_of(editor.function), *constants)
                if _stem(name) == _stem(node.id)
            ]
            yield from ((node, name) for name in alike)


def fixed_indexes(editor: Editor) -> Iterator[Edit]:
    """As X[0] for X[i]."""
    for node in editor.short_nodes:
        if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Constant):
            for loop in editor.outline.loops_around(node.lineno):
                if isinstance(loop, ast.For) and isinstance(loop.target, ast.Name):
                    yield editor.replace(Slip.NAME, node.slice, loop.target.id)


def mixed_up_names(editor: Editor, trace: Trace) -> Iterator[Edit]:
    """Short names are mixed up most, such as i and j.

    A number is swapped only for a number, and a list for a list.
    """
    own, calls = own_names(editor.function), trace.calls_of(editor.function)
    sorts = {name: _depth(value) for name, value in calls[-1].values.items()} if calls else {}
    swaps = [(node, name) for node in _reads(editor) if node.id in own for name in own if name != node.id]
    for node, name in sorted(swaps, key=lambda swap: min(len(swap[0].id), len(swap[1]))):
        if len({sorts.get(node.id), sorts.get(name)} - {None}) < 2:
            yield editor.replace(Slip.NAME, node, name)


def _depth(value: object) -> int:
    return 1 + _depth(value[0] if value else 0) if isinstance(value, (list, tuple)) else 0
