"""Explain why a TODO does not hold."""

from __future__ import annotations

import re

from lesson62.checker import kit, values
from lesson62.checker.child import OUTPUT_LIMIT
from lesson62.checker.observe import LOAD, Observation, case_step
from lesson62.checker.report import Fault
from lesson62.checker.scene import KEEP_STDOUT, Scene
from lesson62.checker.spec import Todo
from lesson62.checker.textdiff import Difference


def faulty_todo(scene: Scene, todo: Todo) -> Fault:
    for function in todo.functions:
        if function in scene.found.missing:
            advice = (
                f"Was it renamed, deleted or indented into another function? Define {function} under "
                "exactly that name."
            )
            return scene.fault(todo, None, f"the function {function} is missing", [], advice)
    failure = Failure(scene, todo)
    stubs = list(filter(scene.outline.is_stub, todo.functions))
    if failure.function in stubs:
        return _not_started(scene, todo, failure.function)
    return failure.fault()


def _not_started(scene: Scene, todo: Todo, function: str) -> Fault:
    advice = "Its task is in the text under its def line. Replace the placeholder below that with your code."
    if [name for name, _ in scene.outline.definitions].count(function) > 1:
        advice = f"{function} is defined twice, and this empty one replaces the first. Delete it."
    return scene.fault(todo, scene.outline.line_of(function), f"{function} is not started yet", [], advice)


class Failure:
    """A TODO's first failed case. An exercise's own `explain` function receives it too."""

    def __init__(self, scene: Scene, todo: Todo) -> None:
        self.scene = scene
        self.todo = todo
        self.all_seen = scene.found.cases.get(todo, [])
        self.results = scene.recording.results(todo, self.all_seen)
        index = self.results.index(False)
        self.case = todo.cases[index]
        self.expected = scene.recording.answers[todo][index]
        self.seen = self.all_seen[index] if index < len(self.all_seen) else Observation(error="<skipped>")
        called = re.findall(r"(\w+)\(", self.case.code)
        self.function = next((f for f in todo.functions if f.rpartition(".")[2] in called), todo.functions[0])
        self.line = scene.outline.line_of(self.function)
        self.call = [("call", self.case.title)]

    def fault(self) -> Fault:
        seen, scene = self.seen, self.scene
        if seen.error == "<flood>":
            seen.lines = self.printers(OUTPUT_LIMIT // 2)
        if seen.error:
            return scene.error_fault(self.todo, self.function, seen, self.call, self.known_cause())
        if seen.diverted and not (seen.printed and self.expected.printed):
            headline = f"{self.function} replaces or closes sys.stdout"
            return scene.fault(self.todo, self.line, headline, self.call, KEEP_STDOUT)
        if self.expected.printed:
            return self.wrong_text()
        return self.stray_print() if seen.printed else self.wrong_value()

    def printers(self, offset: int) -> list[int]:
        return self.scene.observer.printers([LOAD, case_step(self.case.code)], offset)

    def known_cause(self) -> str:
        return self.scene.recording.misconception(self.todo, self.all_seen)

    def exercise_advice(self) -> str:
        module = kit.load_part(self.scene.exercise.name, "explain")
        return str(module.explain(self)) if module else ""

    def slip_in_the_source(self) -> str:
        outline = self.scene.outline
        if line := outline.return_in_loop(self.function):
            return (
                f"The return on line {line} is inside the loop, so the loop runs only once. Indent it less."
            )
        if unused := outline.unused_parameters(self.function):
            return f"{self.function} ignores its argument {unused[0]}: it never uses it."
        return ""

    def stray_print(self) -> Fault:
        line = next(reversed(self.printers(0)), self.line)
        advice = "It must print nothing. Remove the stray print, or for debugging add file=sys.stderr to it."
        if self.seen.value is None:
            advice = "It prints its result, but it must return it: use return in place of print."
        printed = self.seen.printed.partition("\n")[0] or "(a blank line)"
        evidence = [*self.call, ("printed", printed), *self.scene.quote(line)]
        return self.scene.fault(self.todo, line, f"{self.function} prints extra output", evidence, advice)

    def wrong_value(self) -> Fault:
        expected, actual = self.expected.value, self.seen.value
        parts = () if "; " in self.case.code else self.todo.parts  # they name a plain call's result
        shown = [values.show(value, as_tuple=bool(parts)) for value in (expected, actual)]
        if shown[0] == shown[1]:
            shown = [repr(expected), repr(actual)]
        evidence = [*self.call, *zip(("expected", "yours"), shown)]
        advice = self.known_cause() or self.value_advice(parts)
        return self.scene.fault(
            self.todo, self.line, f"{self.function} gives the wrong result", evidence, advice
        )

    def value_advice(self, parts: tuple[str, ...]) -> str:
        if self.seen.value is None:
            return (
                "It returns nothing (None) here. Every path through the function must "
                "reach a return with the result."
            )
        compared = (self.expected.value, self.seen.value, self.case.exact, parts)
        if sure := values.wrong_shape(*compared) or values.rounding(*compared):
            return sure
        clue = self.slip_in_the_source() or f"{self.case.note}\n{self.exercise_advice()}"
        advice = f"{values.wrong_numbers(*compared)}\n{clue}".strip()
        return (
            advice
            or "Work this call out by hand from the TODO's text, and compare each step "
            "with what your code computes."
        )

    def wrong_text(self) -> Fault:
        todo, scene, expected, printed = self.todo, self.scene, self.expected.printed, self.seen.printed
        if not printed:
            how = "not return it" if isinstance(self.seen.value, str) else "to stdout, not stderr"
            evidence = [*self.call, ("expected", expected.partition("\n")[0])]
            advice = f"It must print its text with print(), {how}."
            return scene.fault(todo, self.line, f"{self.function} prints nothing", evidence, advice)
        advice = self.known_cause() or self.exercise_advice()
        if printed == expected:
            headline = f"{self.function} prints the right text in the wrong way"
            return scene.fault(todo, self.line, headline, [], advice)
        found = Difference(expected, printed)
        advice = advice or f"{found.in_words()}\n{self.slip_in_the_source()}"
        call = [] if "\n" in expected and expected in scene.recording.transcript else self.call
        return scene.text_fault(todo, found, call, advice, self.printers(found.blamed_offset))
