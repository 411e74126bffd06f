"""What can be told from a file's syntax, without running it."""

from __future__ import annotations

import ast
import threading
import warnings

# Neither ast.parse nor the warning filters are safe across the grader's threads.
_PARSING = threading.Lock()


def parse(source: str) -> ast.Module:
    with _PARSING, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(source)


def names_in(node: ast.AST) -> set[str]:
    return {child.id for child in ast.walk(node) if isinstance(child, ast.Name)}


def spans(node: ast.stmt, line: int) -> bool:
    return node.lineno <= line <= (node.end_lineno or 0)


def _is_placeholder(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Raise):
        return "NotImplementedError" in names_in(statement)
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant)  # a docstring, or ...
    return isinstance(statement, ast.Pass)


class Outline:
    def __init__(self, source: str) -> None:
        self.lines = source.split("\n")
        self.syntax_error: SyntaxError | None = None
        self.tree = ast.Module([], [])
        try:
            self.tree = parse(source)
        except SyntaxError as error:
            self.syntax_error = error
        except (RecursionError, MemoryError, ValueError):
            pass  # nested too deeply: the child reports it
        self.definitions: list[tuple[str, ast.FunctionDef]] = []
        for node in self.tree.body:
            owner, members = (f"{node.name}.", node.body) if isinstance(node, ast.ClassDef) else ("", [node])
            self.definitions += [(owner + m.name, m) for m in members if isinstance(m, ast.FunctionDef)]
        self.functions = dict(self.definitions)  # as in Python, the last definition wins

    def text(self, line: int | None) -> str:
        return self.lines[line - 1].strip() if line and 0 < line <= len(self.lines) else ""

    def line_of(self, function: str) -> int | None:
        return self.functions[function].lineno if function in self.functions else None

    def function_at(self, line: int) -> str:
        return next((name for name, node in self.definitions if spans(node, line)), "")

    def is_stub(self, function: str) -> bool:
        return function in self.functions and all(map(_is_placeholder, self.functions[function].body))

    def assignments(self) -> dict[str, int]:
        """Return each name that the top level assigns, with the last line that does."""
        return {
            node.id: node.lineno
            for statement in self.tree.body
            if not isinstance(statement, (ast.FunctionDef, ast.ClassDef))
            for node in ast.walk(statement)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        }

    def string_with(self, char: str) -> int | None:
        """Return the first line with a string, other than a docstring, that holds the character."""
        lines = [number for number, line in enumerate(self.lines, 1) if char in line][:20]
        holders = [statement for statement in self.tree.body if any(spans(statement, n) for n in lines)]
        nodes = [node for statement in holders for node in ast.walk(statement)]
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        strings = [node for node in nodes if isinstance(node, ast.Constant) and node not in docstrings]
        return min((s.lineno for s in strings if isinstance(s.value, str) and char in s.value), default=None)

    def while_around(self, line: int) -> int | None:
        loops = [n for n in ast.walk(self.tree) if isinstance(n, ast.While) and spans(n, line)]
        return max((loop.lineno for loop in loops), default=None)

    def unused_parameters(self, function: str) -> list[str]:
        node = self.functions.get(function)
        if not node:
            return []
        names = [name for name in ast.walk(node) if isinstance(name, ast.Name)]
        read = {name.id for name in names if isinstance(name.ctx, ast.Load)}
        read |= {name for n in ast.walk(node) if isinstance(n, ast.AugAssign) for name in names_in(n)}
        return [arg.arg for arg in node.args.args if arg.arg not in {*read, "self", "cls"}]

    def return_in_loop(self, function: str) -> int | None:
        """Return the line of a `return` that ends a loop on its first pass."""
        for loop in ast.walk(self.functions.get(function, ast.Pass())):
            if isinstance(loop, (ast.For, ast.While)):
                skips = any(isinstance(node, ast.Continue) for node in ast.walk(loop))
                for statement in loop.body:
                    if isinstance(statement, ast.Return) and not skips:
                        return statement.lineno
        return None
