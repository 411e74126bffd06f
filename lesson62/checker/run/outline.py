"""What can be told from a file's syntax, without running it."""

import ast
import copy
import threading
import warnings
from collections import Counter
from contextlib import suppress
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

# Neither ast.parse nor the warning filters are safe across the grader's threads.
_PARSING = threading.Lock()


def parse(source: str) -> ast.Module:
    with _PARSING, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(source)


def names_in(node: ast.AST) -> set[str]:
    return {child.id for child in ast.walk(node) if isinstance(child, ast.Name)}


def stored_in(node: ast.AST) -> list[str]:
    """Return each name that is assigned in it, once."""
    names = [
        child for child in ast.walk(node) if isinstance(child, ast.Name) and isinstance(child.ctx, ast.Store)
    ]
    return list(dict.fromkeys(name.id for name in names))


def parameters_of(function: ast.FunctionDef) -> list[str]:
    return [parameter.arg for parameter in function.args.args if parameter.arg not in ("self", "cls")]


def own_names(function: ast.FunctionDef) -> list[str]:
    return list(dict.fromkeys([*parameters_of(function), *stored_in(function)]))


def first_line(node: ast.stmt) -> int:
    return min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))


def spans(node: ast.stmt, line: int) -> bool:
    return node.lineno <= line <= (node.end_lineno or 0)


def print_call(statement: ast.stmt) -> ast.Call | None:
    match statement:
        case ast.Expr(ast.Call(ast.Name("print")) as call):
            return call
    return None


def is_placeholder(statement: ast.stmt) -> bool:
    match statement:
        case ast.Raise():
            return "NotImplementedError" in names_in(statement)
        case ast.Expr(ast.Constant()) | ast.Pass() | ast.Return(None):  # the first is a docstring, or ...
            return True
    return False


def _is_inert(node: ast.stmt) -> bool:
    """Say whether it is a def that runs no code, so that it can neither fail nor make an alias."""
    if not isinstance(node, ast.FunctionDef):
        return False
    return not (node.decorator_list or node.args.defaults or any(node.args.kw_defaults))


class Statement(NamedTuple):
    """A statement of the top level, or several inert ones in a row."""

    line: int
    code: str
    defines_nothing: bool


class Outline:
    def __init__(self, source: str) -> None:
        self.source = source
        self.lines = source.split("\n")
        self.tree = ast.Module([], [])
        self.parsed = False
        with suppress(SyntaxError, RecursionError, MemoryError, ValueError):  # the child reports it
            self.tree, self.parsed = parse(source), True
        self.walked: dict[ast.FunctionDef, list[ast.AST]] = {}
        self.definitions: list[tuple[str, ast.FunctionDef]] = []
        for node in self.tree.body:
            owner, members = (f"{node.name}.", node.body) if isinstance(node, ast.ClassDef) else ("", [node])
            self.definitions += [(owner + m.name, m) for m in members if isinstance(m, ast.FunctionDef)]
        self.functions = dict(self.definitions)  # as in Python, the last definition wins

    @cached_property
    def statements(self) -> list[Statement]:
        """Return the top level in parts that can run one by one. Each module imported is a part."""
        starts = Counter(line for node in self.tree.body for line in {node.lineno, node.end_lineno})
        parts = []
        for inert, group in groupby(self.tree.body, _is_inert):
            nodes = list(group)
            if inert:
                lines = self.lines[nodes[0].lineno - 1 : nodes[-1].end_lineno]
                parts.append(Statement(nodes[0].lineno, "\n".join(lines), False))
                continue
            for node in nodes:
                if isinstance(node, ast.Import):
                    texts = [ast.unparse(copy.replace(node, names=[alias])) for alias in node.names]
                elif starts[node.lineno] > 1 or starts[node.end_lineno] > 1:  # it shares a line
                    texts = [self.text_of(node)]
                else:
                    texts = [self.source_of(node)]
                parts += [Statement(first_line(node), text, isinstance(node, ast.Expr)) for text in texts]
        return parts

    @cached_property
    def guard_line(self) -> int | None:
        """Return the line of `if __name__ == "__main__":`."""
        guards = [n for n in self.tree.body if isinstance(n, ast.If) and "__name__" in names_in(n.test)]
        return guards[-1].lineno if guards else None

    def nodes_of(self, function: ast.FunctionDef) -> list[ast.AST]:
        """Many rules look through one function, so it is walked once."""
        if function not in self.walked:
            self.walked[function] = list(ast.walk(function))
        return self.walked[function]

    def source_of(self, node: ast.stmt) -> str:
        return "\n".join(self.lines[first_line(node) - 1 : node.end_lineno])

    def text_of(self, node: ast.stmt | ast.expr) -> str:
        """Return it as the student spelt it. ast.get_source_segment would split the file on every call."""
        lines = [line.encode() for line in self.lines[node.lineno - 1 : node.end_lineno]]
        lines[-1] = lines[-1][: node.end_col_offset]  # columns count bytes
        return b"\n".join(lines)[node.col_offset :].decode()

    def text(self, line: int | None) -> str:
        return self.lines[line - 1].strip() if line and 0 < line <= len(self.lines) else ""

    def line_of(self, function: str) -> int | None:
        return self.functions[function].lineno if function in self.functions else None

    def function_at(self, line: int) -> str:
        return next((name for name, node in self.definitions if spans(node, line)), "")

    def around(self, line: int) -> list[ast.stmt]:
        """Return the statements that hold a line, from the outermost in."""
        found: list[ast.stmt] = []
        inner: list[Any] = self.tree.body
        while holder := next((node for node in inner if spans(node, line)), None):
            found.append(holder)
            inner = [
                node
                for node in ast.iter_child_nodes(holder)
                if isinstance(node, (ast.stmt, ast.excepthandler))
            ]
        return [node for node in found if isinstance(node, ast.stmt)]

    def loops_around(self, line: int) -> list[ast.For | ast.While]:
        return [node for node in self.around(line) if isinstance(node, (ast.For, ast.While))]

    def is_stub(self, function: str) -> bool:
        return function in self.functions and all(map(is_placeholder, self.functions[function].body))

    def assignments(self) -> dict[str, int]:
        """Return each name that the top level assigns, with the last line that does."""
        return {
            node.id: node.lineno
            for statement in self.tree.body
            if not isinstance(statement, (ast.FunctionDef, ast.ClassDef))
            for node in ast.walk(statement)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        }
