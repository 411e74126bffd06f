"""One call as it happened: the student's lines that ran, and the values that they changed."""

import ast
import itertools
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from lesson62.checker.run import plain
from lesson62.checker.run.outline import Outline, spans, stored_in

Loop = ast.For | ast.While
Values = dict[str, Any]

ENOUGH_MOMENTS = 10
DEEPEST_CALL = 40  # freeing a much longer chain of calls overflows a browser's stack


class Moment(NamedTuple):
    """One run of one statement."""

    line: int
    before: Values  # every name that had a value
    changed: Values
    calls: list[Call]


class Call:
    def __init__(self, function: str, line: int, arguments: Values) -> None:
        self.function = function
        self.line = line  # at or just above its def
        self.arguments = arguments
        self.values = dict(arguments)  # the latest
        self.moments: list[Moment] = []
        self.returned = False
        self.result: Any = None

    def walk(self) -> Iterator[Call]:
        pending = [self]
        while pending:
            yield (call := pending.pop())
            pending += [inner for moment in call.moments for inner in moment.calls][::-1]

    def pass_starts(self, loop: Loop) -> list[int]:
        """Return the index of the moment at which each pass of a loop's body begins."""
        first, lines = loop.body[0], [moment.line for moment in self.moments]
        pairs = enumerate(itertools.pairwise(lines), 1)
        return [n for n, (before, line) in pairs if line == first.lineno and not spans(first, before)]


class Trace:
    """`is_whole` is false where the recording was cut short, so that a line may have run unseen."""

    def __init__(self, events: Any, outline: Outline) -> None:
        self.outline = outline
        self.calls: list[Call] = []
        self.is_whole = False
        self.statements: dict[int, int] = {}  # for each line, the first of its statement
        self.returns: set[int] = set()  # the lines of the return statements
        self.passing_names: set[tuple[int, str]] = set()  # each with its statement's line
        with suppress(
            TypeError, ValueError, LookupError, AttributeError
        ):  # the student's code shares the child
            self.read(events)
        self.all_calls = [inner for call in self.calls for inner in call.walk()]
        self.runs = Counter(moment.line for call in self.all_calls for moment in call.moments)

    def read(self, events: Any) -> None:
        stack: list[Call] = []
        for kind, line, function, encoded in events:
            if kind == "cut" or len(stack) > DEEPEST_CALL:
                return
            values = {str(name): plain.decode(value) for name, value in encoded.items()}
            if kind == "call":
                call = Call(str(function), int(line), values)
                self.learn(call)
                (stack[-1].moments[-1].calls if stack else self.calls).append(call)
                stack.append(call)
                continue
            call = stack[-1]
            if kind == "return":
                call.returned, call.result = "return" in values, values.pop("return", None)
                stack.pop()
            statement = self.statements.get(line, int(line))
            # Python reports no line for some returns that follow a loop with a break.
            begins = kind == "line" or (call.returned and call.moments and statement in self.returns)
            self.advance(call, values, statement if begins else 0)
        self.is_whole = bool(self.calls) and not stack

    def advance(self, call: Call, values: Values, line: int) -> None:
        """Finish the call's last moment with its changes, and begin the next line's, if there is one."""
        last = call.moments[-1].line if call.moments else 0
        changed = {name: value for name, value in values.items() if (last, name) not in self.passing_names}
        call.values = call.values | changed
        if call.moments:
            call.moments[-1].changed.update(changed)
        if line and not (call.moments and call.moments[-1].line == line):
            call.moments.append(Moment(line, call.values, {}, []))

    def learn(self, call: Call) -> None:
        """Note what a row leaves out: a statement's further lines, and a comprehension's names."""
        function = self.definition(call)
        if not function or function.lineno in self.statements:
            return
        for node in self.outline.nodes_of(function):  # outer statements come first
            if isinstance(node, ast.stmt):
                lines = range(node.lineno, (node.end_lineno or 0) + 1)
                self.statements.update(dict.fromkeys(lines, node.lineno))
        for node in self.outline.nodes_of(function):
            if isinstance(node, ast.Return):
                self.returns.add(node.lineno)
            elif isinstance(node, ast.comprehension):
                self.passing_names |= {
                    (self.statements[node.target.lineno], name) for name in stored_in(node.target)
                }

    def definition(self, call: Call) -> ast.FunctionDef | None:
        """Return the top-level function or the method that holds the call's code."""
        around = (node for _, node in self.outline.definitions if call.line <= (node.end_lineno or 0))
        return next(around, None)

    @cached_property
    def functions(self) -> list[ast.FunctionDef]:
        """Return those whose own lines were traced."""
        found = (self.definition(call) for call in self.all_calls if call.moments)
        return [node for node in dict.fromkeys(found) if node and node.name != "__init__"]

    @cached_property
    def nodes_that_ran(self) -> list[tuple[ast.FunctionDef, ast.AST]]:
        nodes = ((function, node) for function in self.functions for node in self.outline.nodes_of(function))
        return [(function, node) for function, node in nodes if self.ran(getattr(node, "lineno", 0))]

    def endless_loop(self) -> Loop | None:
        """Return the innermost loop that a call which was cut short had long stayed in."""
        for call in reversed(self.all_calls):
            lines = [moment.line for moment in call.moments[len(call.moments) // 2 :]]
            if call.returned or len(lines) < ENOUGH_MOMENTS:
                continue
            loops = [loop for loop in self.outline.loops_around(min(lines)) if spans(loop, max(lines))]
            return loops[-1] if loops else None
        return None

    def calls_of(self, function: ast.FunctionDef) -> list[Call]:
        return [call for call in self.all_calls if call.function == function.name and call.moments]

    def passes(self, loop: Loop) -> int:
        return sum(len(call.pass_starts(loop)) for call in self.all_calls if call.moments)

    def moments_at(self, line: int) -> list[Moment]:
        return [moment for call in self.all_calls for moment in call.moments if moment.line == line]

    def ran(self, line: int) -> bool:
        return self.statements.get(line, line) in self.runs


def value_of(expression: ast.AST, moment: Moment) -> Any:
    """Return what a simple expression was at a moment. Raise LookupError where the trace does not show it."""
    if isinstance(expression, ast.Constant):
        return expression.value
    if isinstance(expression, (ast.Name, ast.Attribute)):
        return moment.before[ast.unparse(expression)]
    if isinstance(expression, ast.Subscript):
        items, index = value_of(expression.value, moment), value_of(expression.slice, moment)
        if isinstance(items, (list, tuple)) and isinstance(index, int):
            return items[index]
    if isinstance(expression, ast.Call):
        name = ast.unparse(expression.func).rpartition(".")[2]
        results = [call.result for call in moment.calls if call.function == name and call.returned]
        if len(results) == 1:
            return results[0]
    raise LookupError
