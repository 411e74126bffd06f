"""Choose the first fault, and gather its place, evidence and cause."""

from __future__ import annotations

import re
from itertools import takewhile

from lesson62.checker import errors, kit, values
from lesson62.checker.child import OUTPUT_LIMIT
from lesson62.checker.message import compose
from lesson62.checker.observe import LOAD, SCRIPT, Findings, Observation, Observer, case_step
from lesson62.checker.outline import Outline
from lesson62.checker.recording import Answer, Recording
from lesson62.checker.report import NOT_STARTED, PASSED, Fault
from lesson62.checker.spec import Case, Exercise, Todo

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lesson62.checker.textdiff import Difference

    Evidence = list[tuple[str, str]]


class Failure:
    """A TODO's first failed case, as an exercise's own `explain` function receives it."""

    def __init__(self, todo: Todo, seen: list[Observation], recording: Recording) -> None:
        self.todo = todo
        self.results = recording.results(todo, seen)
        index = self.results.index(False)
        self.case: Case = todo.cases[index]
        self.expected: Answer = recording.answers[todo][index]
        self.seen = seen[index] if index < len(seen) else Observation(error="<skipped>")
        self.steps = [LOAD, case_step(self.case.code)]
        self.transcript = recording.transcript
        called = re.findall(r"(\w+)\(", self.case.code)
        self.function = next((f for f in todo.functions if f.rpartition(".")[2] in called), todo.functions[0])


def difference(expected: str, actual: str) -> Difference:
    from lesson62.checker.textdiff import Difference

    return Difference(expected, actual)


class Diagnosis:
    def __init__(
        self,
        exercise: Exercise,
        recording: Recording,
        file: str,
        source: str,
        found: Findings,
        observer: Observer,
    ) -> None:
        self.exercise = exercise
        self.recording = recording
        self.file = file
        self.found = found
        self.observer = observer
        # Parse only what the child's compiler survived: it was under limits, and this process is not.
        survived = found.load.lines or found.load.error in ("", "SyntaxError", "IndentationError", "TabError")
        self.outline = Outline(source if survived else "")

    def fault(
        self, todo: Todo | None, line: int | None, headline: str, evidence: Evidence, advice: str
    ) -> Fault:
        return compose(self.exercise.number(todo) if todo else 0, self.file, line, headline, evidence, advice)

    def quote(self, line: int | None) -> Evidence:
        return [(f"line {line}", text)] if (text := self.outline.text(line)) else []

    def failed_load(self) -> Fault:
        if error := self.outline.syntax_error:
            advice = errors.explain_syntax(error, self.outline.text(error.lineno))
            headline = f"{type(error).__name__}: {error.msg}"
            return self.fault(None, error.lineno, headline, self.quote(error.lineno), advice)
        load = self.found.load
        if load.error in ("SyntaxError", "IndentationError") and not load.lines:  # found only by the compiler
            message, _, place = load.message.rpartition(" (<student>, line ")
            line = int(place[:-1]) if place[:-1].isdecimal() else None
            advice = "Check this line's indentation: it decides which function or loop the line belongs to."
            return self.fault(None, line, f"{load.error}: {message}", self.quote(line), advice)
        if len(load.lines) > 1:
            return self.runs_on_import(load.lines[0])
        return self.error(None, "while loading, the file", load, [])

    def runs_on_import(self, line: int | None) -> Fault:
        advice = (
            "This line is at the top level, outside every function, so it runs when the file is imported.\n"
            'Remove it, or move it into a function. Only main() is called, under if __name__ == "__main__":'
        )
        verb = "prints extra output" if self.found.load.printed else "runs code that fails"
        return self.fault(None, line, f"the file {verb} while it loads", self.quote(line), advice)

    def first_fault(self, statuses: dict[Todo, str], changed: list[str]) -> Fault:
        load = self.found.load
        if changed:
            return self.changed_constant(changed[0])
        if load.printed:
            return self.runs_on_import(next(iter(self.observer.printers([LOAD], 0)), None))
        if (load.diverted or self.found.replaces_stdout) and not self.found.script.printed:
            return self.fault(
                None, None, "the file replaces or closes sys.stdout", [], "Leave sys.stdout as it is."
            )
        todo = next((todo for todo in self.exercise.todos if statuses.get(todo) != PASSED), None)
        if not todo:
            return self.faulty_script()
        if statuses.get(todo) == NOT_STARTED:
            return self.not_started(todo, todo.functions[0])
        for function in todo.functions:
            if function in self.found.missing:
                advice = (
                    f"Was it renamed, deleted or indented into another function? Define {function} "
                    "under exactly that name."
                )
                return self.fault(todo, None, f"the function {function} is missing", [], advice)
        return self.failed_case(Failure(todo, self.found.cases.get(todo, []), self.recording))

    def changed_constant(self, name: str) -> Fault:
        line = self.outline.assignment_of(name)
        evidence = [("expected", values.show(self.recording.constants[name], as_tuple=True))]
        if name in self.found.constants:
            evidence.append(("yours", values.show(self.found.constants[name], as_tuple=True)))
        headline = f"the given constant {name} {'was changed' if len(evidence) > 1 else 'is missing'}"
        return self.fault(
            None, line, headline, evidence, f"Put {name} back: the expected output depends on it."
        )

    def not_started(self, todo: Todo, function: str) -> Fault:
        advice = (
            "Its task is in the text under its def line. Replace the placeholder below that with your code."
        )
        if [name for name, _ in self.outline.definitions].count(function) > 1:
            advice = f"{function} is defined twice, and this empty one replaces the first. Delete it."
        return self.fault(todo, self.outline.line_of(function), f"{function} is not started yet", [], advice)

    def failed_case(self, failure: Failure) -> Fault:
        todo, seen = failure.todo, failure.seen
        function = failure.function
        if seen.error == "NotImplementedError" and seen.lines:
            raiser = self.outline.function_at(seen.lines[-1])
            if raiser in todo.functions and self.outline.is_stub(raiser):
                return self.not_started(todo, raiser)
        call = [("call", failure.case.title)]
        line = self.outline.line_of(function)
        if seen.error == "<flood>":
            seen.lines = self.observer.printers(failure.steps, OUTPUT_LIMIT // 2)
        if seen.error:
            return self.error(todo, function, seen, call, self.known_cause(failure))
        if failure.expected.printed:
            return self.wrong_text(failure, function)
        if seen.diverted:
            return self.fault(
                todo, line, f"{function} replaces or closes sys.stdout", call, "Leave sys.stdout as it is."
            )
        if seen.printed:
            line = [line, *self.observer.printers(failure.steps, 0)][-1]
            advice = (
                "It prints its result, but it must return it: use return in place of print."
                if seen.value is None
                else "It must print nothing. Remove the stray print, or for debugging add "
                "file=sys.stderr to it."
            )
            evidence = [
                *call,
                ("printed", seen.printed.partition("\n")[0] or "(a blank line)"),
                *self.quote(line),
            ]
            return self.fault(todo, line, f"{function} prints extra output", evidence, advice)
        as_tuple = bool(todo.parts) and not failure.case.code.count("; ")
        shown = [values.show(value, as_tuple) for value in (failure.expected.value, seen.value)]
        if shown[0] == shown[1]:
            shown = [repr(failure.expected.value), repr(seen.value)]
        evidence = [*call, *zip(("expected", "yours"), shown)]
        advice = self.wrong_value(failure, function, todo.parts if as_tuple else ())
        return self.fault(todo, line, f"{function} gives the wrong result", evidence, advice)

    def known_cause(self, failure: Failure) -> str:
        return self.recording.misconception(failure.todo, self.found.cases.get(failure.todo, []))

    def exercise_advice(self, failure: Failure) -> str:
        module = kit.load_part(self.exercise.name, "explain")
        return str(module.explain(failure)) if module else ""

    def wrong_value(self, failure: Failure, function: str, parts: tuple[str, ...]) -> str:
        if known := self.known_cause(failure):
            return known
        if failure.seen.value is None:
            return (
                "It returns nothing (None) here. Every path through the function must "
                "reach a return with the result."
            )
        compared = (failure.expected.value, failure.seen.value, failure.case.exact, parts)
        if shape := values.wrong_shape(*compared):
            return shape
        clues = [values.wrong_numbers(*compared)]
        if line := self.outline.return_in_loop(function):
            clues.append(
                f"The return on line {line} is inside the loop, so the loop runs only once. Indent it less."
            )
        elif unused := self.outline.unused_parameters(function):
            clues.append(f"{function} ignores its argument {unused[0]}: it never uses it.")
        elif "rounded" not in clues[0]:
            clues += [failure.case.note, self.exercise_advice(failure)]
        return "\n".join(clues)

    def wrong_text(self, failure: Failure, function: str) -> Fault:
        todo, seen, expected = failure.todo, failure.seen, failure.expected.printed
        line = self.outline.line_of(function)
        call = [("call", failure.case.title)]
        if not seen.printed:
            advice = (
                "It must print its text, with print(), not return it."
                if isinstance(seen.value, str)
                else "It must print its text, with print()."
            )
            if seen.diverted:
                advice = "It replaces or closes sys.stdout. Leave sys.stdout as it is."
            evidence = [*call, ("expected", expected.partition("\n")[0])]
            return self.fault(todo, line, f"{function} prints nothing", evidence, advice)
        advice = self.known_cause(failure) or self.exercise_advice(failure)
        if seen.printed == expected:
            return self.fault(todo, line, f"{function} prints the right text in the wrong way", [], advice)
        found = difference(expected, seen.printed)
        start = failure.transcript.find(expected) if "\n" in expected else -1
        printers = self.suspects(todo, self.observer.printers(failure.steps, found.blamed_offset))
        first_line = 1 + failure.transcript.count("\n", 0, max(start, 0)) if "\n" in expected else 0
        return self.text_fault(todo, found, first_line, call * (start < 0), advice, printers)

    def text_fault(
        self,
        todo: Todo | None,
        found: Difference,
        first_line: int,
        call: Evidence,
        advice: str,
        printers: list[int],
    ) -> Fault:
        """`first_line` is the number of the text's first line, or 0 if it has only one."""
        line = printers[-1] if printers else None
        wrong = (found.got or "")[found.column : found.column + 1]
        if not wrong.isascii() and wrong not in self.recording.transcript + self.outline.text(line):
            line = self.outline.string_with(wrong) or line  # it is printed here, but typed there
        place = f"line {first_line + found.index}, " * bool(first_line)
        headline = f"output {place}column {found.column + 1} differs"
        evidence = call + found.evidence() + self.quote(line)
        line = line or self.outline.line_of(todo.functions[0] if todo else "main")
        return self.fault(todo, line, headline, evidence, advice or found.in_words())

    def suspects(self, todo: Todo | None, lines: list[int]) -> list[int]:
        """Drop the lines of earlier TODOs: they passed, so what goes wrong there is the caller's doing."""
        earlier = self.exercise.todos[: self.exercise.todos.index(todo)] if todo else []
        sound = {function for other in earlier for function in other.functions}
        return [line for line in lines if self.outline.function_at(line) not in sound]

    def error(
        self, todo: Todo | None, subject: str, seen: Observation, call: Evidence, known: str = ""
    ) -> Fault:
        outline = self.outline
        what, advice = errors.explain(seen, outline)
        lines = self.suspects(todo, seen.lines)
        line = lines[-1] if lines else outline.line_of(subject)
        if seen.fatal:
            line = next(filter(None, map(outline.while_around, reversed(lines))), line)
        elif lines and line != seen.lines[-1]:
            inner = outline.function_at(seen.lines[-1])
            advice = (
                f"The error arose inside {inner}, which passed its checks. Check the arguments that this "
                f"line gives, and their order.\n{advice}"
            )
        elif todo and not seen.lines and "argument" in seen.message:
            advice = "Its def line was changed. Put back the parameters that the skeleton gives it."
        return self.fault(todo, line, f"{subject} {what}", call + self.quote(line), known or advice)

    def faulty_script(self) -> Fault:
        """Explain a script that is wrong although every TODO holds on its own."""
        script, transcript = self.found.script, self.recording.transcript
        if script.error and (script.printed != transcript or not script.clean_exit):
            return self.error(None, "the script", script, [])
        if not script.printed:
            advice = (
                "Nothing calls main(). Put back the last lines of the skeleton, from if "
                '__name__ == "__main__":'
            )
            return self.fault(None, self.outline.line_of("main"), "the script prints nothing", [], advice)
        found = difference(transcript, script.printed)
        printers = self.observer.printers([SCRIPT], found.offset)
        for todo, answers in self.recording.answers.items():
            own = answers[0].printed
            start = transcript.find(own)
            if (
                "\n" in own
                and 0 <= start < found.offset - own.index("\n")
                and found.offset < start + len(own)
            ):
                advice = (
                    f"{todo.name} is right when it runs alone, but not after the code before it.\n"
                    "It starts from values left over in a global variable or a default argument. Reset "
                    "them, to start afresh."
                )
                return self.text_fault(todo, found, 1, [], advice, self.suspects(todo, printers))
        advice = (
            f"{found.in_words()}\nEach TODO passes its own checks, so compare main() and the other given "
            "code with the skeleton's."
        )
        # The TODOs are sound, and so is what they call: the place to look is the line that calls one.
        outside = takewhile(
            lambda line: self.outline.function_at(line) not in self.exercise.functions, printers
        )
        return self.text_fault(None, found, 1, [], advice, list(outside))
