"""What is known about a faulty file, and the two kinds of fault that any part of it can have."""

from __future__ import annotations

from lesson62.checker import errors
from lesson62.checker.message import Evidence, compose
from lesson62.checker.observe import Findings, Observation, Observer
from lesson62.checker.outline import Outline
from lesson62.checker.recording import Recording
from lesson62.checker.report import Fault
from lesson62.checker.spec import Todo
from lesson62.checker.textdiff import Difference

KEEP_STDOUT = "Leave sys.stdout as it is."


class Scene:
    """In its methods, a TODO of None means the file as a whole."""

    def __init__(
        self, file: str, source: str, found: Findings, recording: Recording, observer: Observer
    ) -> None:
        self.file = file
        self.found = found
        self.recording = recording
        self.observer = observer
        self.exercise = observer.exercise
        # Parse only what the child's compiler survived: it was under limits, and this process is not.
        survived = found.load.lines or found.load.error in ("", "SyntaxError", "IndentationError", "TabError")
        self.outline = Outline(source if survived else "")

    def fault(
        self, todo: Todo | None, line: int | None, headline: str, evidence: Evidence, advice: str
    ) -> Fault:
        return compose(self.exercise.number(todo) if todo else 0, self.file, line, headline, evidence, advice)

    def quote(self, line: int | None) -> Evidence:
        return [(f"line {line}", text)] if (text := self.outline.text(line)) else []

    def suspects(self, todo: Todo | None, lines: list[int]) -> list[int]:
        """Drop the lines of earlier TODOs: they passed, so what goes wrong there is the caller's doing."""
        earlier = self.exercise.todos[: self.exercise.todos.index(todo)] if todo else []
        sound = {function for other in earlier for function in other.functions}
        return [line for line in lines if self.outline.function_at(line) not in sound]

    def error_fault(
        self, todo: Todo | None, subject: str, seen: Observation, call: Evidence, known_cause: str = ""
    ) -> Fault:
        what, advice = errors.explain(seen, self.outline)
        lines = self.suspects(todo, seen.lines)
        line = lines[-1] if lines else self.outline.line_of(subject)
        if seen.fatal:
            line = next(filter(None, map(self.outline.while_around, reversed(lines))), line)
        elif lines and line != seen.lines[-1]:
            advice = (
                f"The error arose inside {self.outline.function_at(seen.lines[-1])}, which passed its "
                f"checks. Check the arguments that this line gives, and their order.\n{advice}"
            )
        elif todo and not seen.lines and "argument" in seen.message:
            advice = "Its def line was changed. Put back the parameters that the skeleton gives it."
        return self.fault(todo, line, f"{subject} {what}", call + self.quote(line), known_cause or advice)

    def text_fault(
        self, todo: Todo | None, found: Difference, call: Evidence, advice: str, printers: list[int]
    ) -> Fault:
        line = next(reversed(self.suspects(todo, printers)), None)
        wrong = (found.got or "")[found.column : found.column + 1]
        if not wrong.isascii() and wrong not in self.recording.transcript + self.outline.text(line):
            line = self.outline.string_with(wrong) or line  # it is printed here, but typed there
        place = ""
        if len(found.expected) > 1:  # number the line as in the golden file, if this text is part of it
            above, present, _ = self.recording.transcript.partition("\n".join(found.expected))
            place = "line {}, ".format(found.index + 1 + (above.count("\n") if present else 0))
        evidence = call + found.evidence() + self.quote(line)
        line = line or self.outline.line_of(todo.functions[0] if todo else "main")
        return self.fault(todo, line, f"output {place}column {found.column + 1} differs", evidence, advice)
