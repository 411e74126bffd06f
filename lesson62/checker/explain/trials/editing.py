"""Make edited copies of one function, as text."""

import ast
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from lesson62.checker.run.outline import Outline, first_line


class Edit(NamedTuple):
    kind: str
    line: int
    change: str  # the words that follow "With"
    function: str
    source: str  # the whole function, edited
    original: str


class Block(NamedTuple):
    """The statements of one body, and the statement that they belong to."""

    owner: ast.stmt
    body: list[ast.stmt]


def last_line(node: ast.stmt | ast.expr) -> int:
    return node.end_lineno or node.lineno


def named(statements: list[ast.stmt]) -> str:
    first, last = statements[0].lineno, last_line(statements[-1])
    return f"line {first}" if first == last else f"lines {first} to {last}"


class Editor:
    def __init__(self, outline: Outline, function: ast.FunctionDef) -> None:
        self.lines = outline.lines
        self.function = function
        self.name = outline.function_at(function.lineno)
        self.original = outline.source_of(function)
        self.body = function.body[bool(ast.get_docstring(function)) :]
        self.nodes = [node for statement in self.body for node in ast.walk(statement)]

    @cached_property
    def parents(self) -> dict[ast.AST, ast.AST]:
        return {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}

    def blocks(self) -> Iterator[Block]:
        """Yield each body whose statements start lines of their own."""
        yield Block(self.function, self.body)
        for node in self.nodes:
            if isinstance(node, (ast.For, ast.While, ast.If)):
                for body in (node.body, node.orelse):
                    if body and not self.indent_of(body[0]).strip():
                        yield Block(node, body)

    def indent_of(self, node: ast.stmt) -> str:
        return self.lines[node.lineno - 1][: node.col_offset]

    def text_of(self, node: ast.stmt | ast.expr) -> str:
        """Columns count bytes."""
        lines = [line.encode() for line in self.lines[node.lineno - 1 : last_line(node)]]
        lines[-1] = lines[-1][: node.end_col_offset]
        return b"\n".join(lines)[node.col_offset :].decode(errors="replace")

    def edit(self, kind: str, line: int, change: str, new_lines: dict[int, list[str]]) -> Edit:
        """`new_lines` has what takes the place of some lines, by their numbers."""
        numbers = range(first_line(self.function), last_line(self.function) + 1)
        lines = [text for number in numbers for text in new_lines.get(number, [self.lines[number - 1]])]
        return Edit(kind, line, change, self.name, "\n".join(lines), self.original)

    def replace(self, kind: str, node: ast.stmt | ast.expr, new: str, change: str = "") -> Edit:
        before = self.lines[node.lineno - 1].encode()[: node.col_offset]
        after = self.lines[last_line(node) - 1].encode()[node.end_col_offset :]
        new_lines: dict[int, list[str]] = {number: [] for number in range(node.lineno, last_line(node) + 1)}
        new_lines[node.lineno] = [(before + new.encode() + after).decode(errors="replace")]
        change = change or self.in_words(node, new)
        return self.edit(kind, node.lineno, change, new_lines)

    def in_words(self, node: ast.stmt | ast.expr, new: str) -> str:
        """Quote enough around the node that only one place on its line can be meant."""
        line, around = self.lines[node.lineno - 1], node
        while line.count(self.text_of(around)) > 1 or isinstance(around, ast.Constant):
            parent = self.parents.get(around)
            if not isinstance(parent, (ast.expr, ast.stmt)) or parent.lineno != last_line(parent):
                break
            around = parent
        before = line.encode()[around.col_offset : node.col_offset].decode(errors="replace")
        old = self.text_of(around)
        after = old[len(before) + len(self.text_of(node)) :]
        return f"`{before}{new}{after}` in place of `{' '.join(old.split())}` on line {node.lineno}"

    def insert(self, kind: str, change: str, code: str, like: ast.stmt, after: int) -> Edit:
        """Put a new statement after a line, indented like another."""
        return self.edit(kind, after, change, {after: [self.lines[after - 1], self.indent_of(like) + code]})

    def move(self, kind: str, change: str, statements: list[ast.stmt], like: ast.stmt, after: int) -> Edit:
        """Put statements after a line, indented like another."""
        first, last, column = statements[0].lineno, last_line(statements[-1]), statements[0].col_offset
        moved = [self.indent_of(like) + line[column:] for line in self.lines[first - 1 : last]]
        new_lines: dict[int, list[str]] = {number: [] for number in range(first, last + 1)}
        new_lines[after] = [*new_lines.get(after, [self.lines[after - 1]]), *moved]
        return self.edit(kind, first, change, new_lines)
