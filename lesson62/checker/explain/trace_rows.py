"""Tell a traced call in rows: one for each pass of a loop, and one for the lines between."""

import ast
from collections.abc import Container
from typing import NamedTuple

from lesson62.checker.explain.values import show
from lesson62.checker.run.outline import spans, stored_in
from lesson62.checker.run.trace import Call, Loop, Moment, Trace

DIGITS = 6
ANY_DEPTH = 99


class Row(NamedTuple):
    depth: int  # how many loops it is inside
    name_of_the_pass: str  # "" for the lines between loops
    moments: list[Moment]

    @property
    def label(self) -> str:
        if self.name_of_the_pass:
            return self.name_of_the_pass
        lines = {moment.line for moment in self.moments if moment.changed or moment.calls}
        return f"lines {min(lines)}-{max(lines)}" if len(lines) > 1 else f"line {min(lines)}"

    def text(self, left_out: Container[str]) -> str:
        """A name's last value in the row is the one shown."""
        said: dict[str, str] = {}
        for moment in self.moments:
            results = {
                f"{call.function} gives": call.result for call in moment.calls if call.result is not None
            }
            changes = {f"{name} =": value for name, value in moment.changed.items() if name not in left_out}
            for words, value in (results | changes).items():
                said[words] = f"{words} {show(value, DIGITS)}"
        return ", ".join(said.values())


def rows_of(call: Call, trace: Trace, deepest: int = ANY_DEPTH) -> list[str]:
    """The passes of a loop that lies more than `deepest` loops in are part of the row around them."""
    loops = [
        node
        for node in ast.walk(trace.definition(call) or ast.Pass())
        if isinstance(node, (ast.For, ast.While))
    ]
    shown = [loop for loop in loops if sum(spans(outer, loop.lineno) for outer in loops) <= deepest]
    counters = _targets(loops) - _targets(shown)
    texts = [(row, row.text(counters)) for row in _split(call, shown)]
    return [
        f"{'  ' * max(row.depth - 1, 0)}{row.label}: {text or 'nothing changes'}"
        for row, text in texts
        if text or row.name_of_the_pass
    ]


def row_of_the_result(call: Call) -> str:
    return f"line {call.moments[-1].line}: returns {show(call.result, DIGITS)}"


def _targets(loops: list[Loop]) -> set[str]:
    return {name for loop in loops if isinstance(loop, ast.For) for name in stored_in(loop.target)}


def _split(call: Call, loops: list[Loop]) -> list[Row]:
    starts: dict[int, Loop] = {}
    for loop in loops:
        for index in call.pass_starts(loop):  # a for line gives the pass its values
            starts[index - 1 if call.moments[index - 1].line == loop.lineno else index] = loop
    rows: list[Row] = []
    passes: dict[Loop, int] = {}
    for index, moment in enumerate(call.moments):
        passes = {loop: count for loop, count in passes.items() if spans(loop, moment.line)}
        if started := starts.get(index):
            passes[started] = passes.get(started, 0) + 1
            rows.append(Row(len(passes), f"line {started.lineno}, pass {passes[started]}", []))
        elif not rows or len(passes) < rows[-1].depth:
            rows.append(Row(len(passes), "", []))
        rows[-1].moments.append(moment)
    return rows


def shortened(rows: list[str], most: int) -> list[str]:
    if len(rows) <= most:
        return rows
    first, last = most // 2, (most - 1) // 2
    return [*rows[:first], f"[{len(rows) - first - last} more rows]", *rows[len(rows) - last :]]
