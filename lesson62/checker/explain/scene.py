"""What is known about a faulty file, and the two kinds of fault that any part of it can have."""

from __future__ import annotations

import ast
import re
from collections.abc import Sequence
from itertools import islice, takewhile

from lesson62.checker.explain import errors
from lesson62.checker.explain.message import Evidence, Fault, compose
from lesson62.checker.explain.textdiff import Difference
from lesson62.checker.judge.verdict import Verdict
from lesson62.checker.run.outline import spans
from lesson62.checker.run.steps import Ending, Observation
from lesson62.checker.spec import Todo

STDERR_LINES = 3


def stderr_of(seen: Observation) -> Evidence:
    lines = seen.stderr.rstrip().splitlines()[-STDERR_LINES:]
    return [("" if number else "stderr", line) for number, line in enumerate(lines)]


class Scene:
    """In its methods, a TODO of None means the file as a whole."""

    def __init__(self, file: str, verdict: Verdict) -> None:
        self.file = file
        self.verdict = verdict
        self.program = verdict.program
        self.recording = verdict.recording
        self.exercise = verdict.exercise
        self.outline = verdict.program.outline

    def fault(
        self, todo: Todo | None, line: int | None, headline: str, evidence: Evidence, advice: str
    ) -> Fault:
        number = self.exercise.number(todo) if todo else 0
        return compose(number, self.file, line, headline, evidence, advice)

    def quote(self, line: int | None) -> Evidence:
        return [(f"line {line}", text)] if (text := self.outline.text(line)) else []

    def suspects(self, todo: Todo | None, lines: Sequence[int]) -> list[int]:
        """Drop the lines of earlier TODOs that passed: what goes wrong there is the caller's doing."""
        earlier = self.exercise.todos[: self.exercise.todos.index(todo)] if todo else []
        sound = {name for other in earlier if self.verdict.passed(other) for name in other.functions}
        return [line for line in lines if self.outline.function_at(line) not in sound]

    def while_around(self, lines: Sequence[int]) -> int | None:
        loops = [node for node in ast.walk(self.outline.tree) if isinstance(node, ast.While)]
        around = [loop.lineno for line in lines for loop in loops if spans(loop, line)]
        return around[-1] if around else None

    def error_fault(
        self, todo: Todo | None, subject: str, seen: Observation, call: Evidence, known_cause: str = ""
    ) -> Fault:
        seen = errors.at_set_trace(seen, self.outline)
        what, advice = errors.explain(seen, self.outline)
        lines = self.suspects(todo, seen.lines)
        line = lines[-1] if lines else self.outline.line_of(subject)
        variables = errors.variables_at(seen, self.outline)
        if seen.ending in (Ending.TIMEOUT, Ending.FLOOD, Ending.MEMORY):
            # Where in a loop it was stopped is chance, so the loop or the function is named.
            loop = self.while_around(lines)
            line = loop or self.outline.line_of(self.outline.function_at(line or 0)) or line
            advice += "\nCheck that this loop's condition can become false." * bool(loop)
            seen = seen._replace(stderr="")
        elif lines and line != seen.lines[-1]:
            inner = self.outline.function_at(seen.lines[-1])
            variables = [(label, f"{text}, in {inner}") for label, text in variables]
            advice = (
                f"The error arose inside {inner}, which passed its checks. Check the arguments that this "
                f"line gives it, and their order.\n{advice}"
            )
        elif todo and not seen.lines and "argument" in seen.message:
            advice = "Its def line was changed. Put back the parameters that the skeleton gives it."
        elif todo and not seen.lines and seen.error:  # the case's own code, after the function had returned
            subject = f"the check of {subject}"
        evidence = call + self.quote(line) + variables + stderr_of(seen)
        return self.fault(todo, line, f"{subject} {what}", evidence, known_cause or advice)

    def text_fault(
        self, todo: Todo | None, found: Difference, seen: Observation, call: Evidence, advice: str
    ) -> Fault:
        """`seen` must be a traced run."""
        printers = self.suspects(todo, seen.printers(found.blamed_offset))
        if not todo:  # the TODOs are sound, and so is what they call: the place is the line that calls one
            printers = list(
                takewhile(lambda n: self.outline.function_at(n) not in self.exercise.functions, printers)
            )
        line = printers[-1] if printers else None
        if (found.got or "")[found.column : found.column + 1] not in self.outline.text(line):
            line = self.typed_at(found) or line  # it is printed here, but typed there
        above, present, _ = self.recording.transcript.partition("\n".join(found.expected))
        number = found.index + 1 + above.count("\n")  # as in the golden file, if this text is part of it
        place = f"line {number}, " if present and len(found.expected) > 1 else ""
        evidence = call + found.evidence() + self.quote(line) + stderr_of(seen)
        line = line or self.outline.line_of(todo.functions[0] if todo else "main")
        return self.fault(todo, line, f"output {place}column {found.column + 1} differs", evidence, advice)

    def only_print_of(self, todo: Todo, found: Difference) -> int | None:
        """Return the one line that can have printed the difference, which saves a traced run."""
        got, function = found.got or "", self.outline.functions.get(todo.functions[0], ast.Pass())
        calls = list(islice((node for node in ast.walk(function) if isinstance(node, ast.Call)), 2))
        if len(calls) == len(todo.functions) == 1 and ast.unparse(calls[0].func) == "print":
            return calls[0].lineno
        if typed := self.typed_at(found):
            return typed
        words = (run for run in re.finditer(r"[^-+0-9.]+", got) if run.end() >= found.column)
        text = next((run[0][max(0, found.column - run.start() - 12) :][:24] for run in words), "")
        lines = [number for number, line in enumerate(self.outline.lines, 1) if text in line]
        is_print = len(text) > 7 and len(lines) == 1 and self.outline.text(lines[0]).startswith("print(")
        return lines[0] if is_print and self.suspects(todo, lines) else None

    def typed_at(self, found: Difference) -> int | None:
        """For a special character that the lesson never prints, return the first string that holds it."""
        char = (found.got or "")[found.column : found.column + 1]
        if char.isascii() or char in self.recording.transcript:
            return None
        lines = [number for number, line in enumerate(self.outline.lines, 1) if char in line][:20]
        holders = [node for node in self.outline.tree.body if any(spans(node, line) for line in lines)]
        nodes = [node for statement in holders for node in ast.walk(statement)]
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        strings = [node for node in nodes if isinstance(node, ast.Constant) and node not in docstrings]
        return min((s.lineno for s in strings if isinstance(s.value, str) and char in s.value), default=None)
