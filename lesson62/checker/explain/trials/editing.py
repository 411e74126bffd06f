"""Make edits of one function, as text."""

import ast
from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from lesson62.checker.run.outline import Outline, first_line

LONGEST_LINE = 130  # a longer one could not be shown


class Slip(StrEnum):
    """What an edit mends. Each has a sample in the tests."""

    EXTRA_STATEMENT = "extra statement"
    OPERATOR = "wrong operator or number"
    NAME = "wrong name"
    NO_START = "no start value"
    NO_RETURN = "return missing"
    NO_SELF = "self. left out"
    NO_COPY = "no copy"
    NOT_CALLED = "not called"
    THROWN_AWAY = "value thrown away"
    NUMBER_FOR_LIST = "number added to a list"
    LIST_FOR_ITEM = "whole list for one item"
    SLICE = "only a slice"
    NESTED = "nested loops over two lists"
    REUSED_NAME = "loop overwrites a name"
    TOO_FAR_IN = "indented too far"
    NOT_INDENTED = "not indented"
    REPEATED = "repeated in a loop"
    NOT_RESET = "not reset in a loop"
    NO_NEWLINE = "newline missing"
    EXTRA_NEWLINE = "extra newline"
    NO_F = "f left out"
    PRINTS_A_PRINTER = "print of a function that prints"


class Edit(NamedTuple):
    """`lines` take the place of the file's lines `first` to `last`. To insert, `last` is `first` - 1."""

    first: int
    last: int
    lines: tuple[str, ...]
    slip: Slip
    line: int  # where the slip is
    change: str  # the words that follow "With"
    function: str

    def applied_to(self, lines: list[str]) -> list[str]:
        return [*lines[: self.first - 1], *self.lines, *lines[self.last :]]

    def edited_function(self, outline: Outline) -> str:
        node = outline.functions[self.function]
        before = outline.lines[first_line(node) - 1 : self.first - 1]
        return "\n".join([*before, *self.lines, *outline.lines[self.last : node.end_lineno]])


class Block(NamedTuple):
    """The statements of one body, and the statement that they belong to."""

    owner: ast.stmt
    body: list[ast.stmt]


def last_line(node: ast.stmt | ast.expr) -> int:
    return node.end_lineno or node.lineno


def span(first: int, last: int) -> str:
    return f"line {first}" if first == last else f"lines {first} to {last}"


def named(statements: list[ast.stmt]) -> str:
    return span(statements[0].lineno, last_line(statements[-1]))


def without(first: int, last: int) -> dict[int, list[str]]:
    return {number: [] for number in range(first, last + 1)}


class Editor:
    def __init__(self, outline: Outline, function: ast.FunctionDef) -> None:
        self.outline = outline
        self.lines = outline.lines
        self.text_of = outline.text_of
        self.function = function
        self.name = outline.function_at(function.lineno)
        self.body = function.body[bool(ast.get_docstring(function)) :]
        self.nodes = [node for statement in self.body for node in ast.walk(statement)]

    @cached_property
    def parents(self) -> dict[ast.AST, Any]:
        return {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}

    @cached_property
    def short_nodes(self) -> list[ast.expr | ast.stmt]:
        """Return those that lie within one line."""
        nodes = (node for node in self.nodes if isinstance(node, (ast.expr, ast.stmt)))
        return [
            node
            for node in nodes
            if node.lineno == last_line(node) and len(self.lines[node.lineno - 1]) <= LONGEST_LINE
        ]

    def blocks(self) -> Iterator[Block]:
        """Yield each body whose statements have their lines to themselves."""
        blocks = [Block(self.function, self.body)]
        for node in self.nodes:
            if isinstance(node, (ast.For, ast.While, ast.If)):
                blocks += [Block(node, node.body), Block(node, node.orelse)]
        return (block for block in blocks if block.body and all(map(self.starts_its_line, block.body)))

    def indent_of(self, node: ast.stmt) -> str:
        return self.lines[node.lineno - 1][: node.col_offset]

    def starts_its_line(self, node: ast.stmt) -> bool:
        return not self.indent_of(node).strip()

    def edit(self, slip: Slip, line: int, change: str, new_lines: dict[int, list[str]]) -> Edit:
        """`new_lines` has what takes the place of some lines, by their numbers."""
        first, last = min(new_lines), max(new_lines)
        numbers = range(first, last + 1)
        lines = [text for number in numbers for text in new_lines.get(number, [self.lines[number - 1]])]
        while lines and first <= last and lines[0] == self.lines[first - 1]:
            first += 1
            del lines[0]
        while lines and first <= last and lines[-1] == self.lines[last - 1]:
            last -= 1
            del lines[-1]
        return Edit(first, last, tuple(lines), slip, line, change, self.name)

    def around(self, node: ast.stmt | ast.expr) -> tuple[str, str]:
        """Return what stands before it on its first line, and after it on its last. Columns count bytes."""
        before = self.lines[node.lineno - 1].encode()[: node.col_offset]
        after = self.lines[last_line(node) - 1].encode()[node.end_col_offset :]
        return before.decode(), after.decode()

    def replace(self, slip: Slip, node: ast.stmt | ast.expr, new: str, change: str = "") -> Edit:
        before, after = self.around(node)
        new_lines = without(node.lineno, last_line(node))
        new_lines[node.lineno] = f"{before}{new}{after}".split("\n")
        return self.edit(slip, node.lineno, change or self.in_words(node, new), new_lines)

    def in_words(self, node: ast.stmt | ast.expr, new: str) -> str:
        """A bare number says too little, so it is quoted with what is around it."""
        old, parent = self.text_of(node), self.parents.get(node, node)
        if isinstance(node, ast.Constant) and parent in self.short_nodes:
            start, end = self.around(node)
            outer_start, outer_end = self.around(parent)
            old = self.text_of(parent)
            new = start.removeprefix(outer_start) + new + end.removesuffix(outer_end)
        return f"`{new}` in place of `{' '.join(old.split())}`"

    def insert(self, slip: Slip, change: str, codes: list[str], like: ast.stmt, after: int) -> Edit:
        """Put new statements after a line, indented like another."""
        lines = [self.indent_of(like) + code for code in codes]
        return self.edit(slip, after, change, {after: [self.lines[after - 1], *lines]})

    def move(self, slip: Slip, change: str, statements: list[ast.stmt], like: ast.stmt, after: int) -> Edit:
        """Put statements after a line, indented like another."""
        first, last = statements[0].lineno, last_line(statements[-1])
        old, new = self.indent_of(statements[0]), self.indent_of(like)
        moved = [
            new + line.removeprefix(old) if line.strip() and line.startswith(old) else line
            for line in self.lines[first - 1 : last]
        ]
        new_lines = without(first, last)
        new_lines[after] = [*new_lines.get(after, [self.lines[after - 1]]), *moved]
        return self.edit(slip, first, change, new_lines)
