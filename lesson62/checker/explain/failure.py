"""Find the cause of a TODO's first failed case, from the surest evidence to the least."""

from __future__ import annotations

import re

from lesson62.checker import kit
from lesson62.checker.explain import patterns, slips
from lesson62.checker.explain.message import Evidence, Fault
from lesson62.checker.explain.scene import Scene, stderr_of
from lesson62.checker.explain.slips import Slip
from lesson62.checker.explain.textdiff import Difference
from lesson62.checker.explain.values import Mismatch, show
from lesson62.checker.judge import versions
from lesson62.checker.judge.compare import SEQUENCES, matches, same
from lesson62.checker.run.steps import Ending, Observation
from lesson62.checker.spec import Case, Todo

UNSEEN = "It passes the handout's calls, but this is another of the same kind. It must work for any input."


def call_rows(case: Case) -> Evidence:
    return [("" if n else "call", text) for n, text in enumerate((case.title or case.code).split("\n"))]


def function_of(todo: Todo, case: Case) -> str:
    called = re.findall(r"(\w+)\(", case.code)
    return next((name for name in todo.functions if name.rpartition(".")[2] in called), todo.functions[0])


class Failure:
    """A TODO's first failed case. An exercise's own `explain` function receives it too."""

    def __init__(self, scene: Scene, todo: Todo) -> None:
        self.scene = scene
        self.todo = todo
        recording = scene.recording
        self.all_seen = dict(zip(recording.cases[todo], scene.verdict.seen[todo]))
        self.case = next(case for case, seen in self.all_seen.items() if not recording.accepts(case, seen))
        self.is_first = all(
            map(scene.verdict.passed, scene.exercise.todos[: scene.exercise.todos.index(todo)])
        )
        self.function = function_of(todo, self.case)
        self.node = scene.outline.functions.get(self.function)
        self.line = scene.outline.line_of(self.function)
        # The grader's extra calls are left out where they can be, so that it says what the screen said.
        considered = [case for case in self.all_seen if case in todo.cases or self.case not in todo.cases]
        self.cases = [case for case in considered if function_of(todo, case) == self.function]
        self.results = [recording.accepts(case, self.all_seen[case]) for case in self.cases]

    @property
    def seen(self) -> Observation:
        return self.all_seen[self.case]

    @property
    def expected(self) -> Observation:
        return self.scene.recording.answers[self.case.code]

    def parts_of(self, case: Case) -> tuple[str, ...]:
        return case.parts or (() if "; " in case.code else self.todo.parts)

    def traced(self) -> Observation:
        """Finding the line that prints takes another process, which only the first fault is worth."""
        if self.seen.writes or not self.is_first:
            return self.seen
        return self.scene.program.trace(self.case.code)

    def fault(self) -> Fault:
        seen, expected = self.seen, self.expected
        if not seen.returned and not (seen.ending is expected.ending and self.case.raises in seen.errors):
            return self.error()
        if seen.returned and self.case.raises:
            evidence = [*call_rows(self.case), ("yours", show(seen.value))]
            headline = f"{self.function} must raise {self.case.raises} here, but it returns"
            return self.scene.fault(self.todo, self.line, headline, evidence, self.note())
        if expected.printed:
            return self.wrong_text()
        return self.stray_print() if seen.printed else self.wrong_value()

    def error(self) -> Fault:
        seen = self.seen
        if seen.ending is Ending.FLOOD:
            seen = seen._replace(lines=self.traced().lines)
        cause = self.known_mistake()
        if "NoneType" in seen.message and not cause:
            kept = [(n, text) for n, text in self.slips() if "None" in text]
            cause = "".join(text.replace("This line", f"Line {n}") for n, text in kept[:1])
        fault = self.scene.error_fault(self.todo, self.function, seen, call_rows(self.case), cause)
        more = "" if cause or seen.fatal or versions.mismatch(seen) else self.beside_an_error()
        return (
            fault._replace(message=f"{fault.message}\n{more}")
            if more and len(fault.message + more) < 890
            else fault
        )

    def beside_an_error(self) -> str:
        if self.case.raises:
            return f"It must raise {self.case.raises} here."
        if clue := self.only_on_empty_input() or self.note():
            return clue
        if self.seen.error not in ("IndexError", "UnboundLocalError"):
            return ""
        line, words = next(iter(self.slips()), None) or self.mending_edit() or (0, "")
        return words and f"Line {line}: {words}"

    def known_mistake(self) -> str:
        """Return the explanation of the known mistake that behaves like this on all the function's cases."""
        for mistake in self.scene.recording.mistakes[self.todo]:
            answers = [
                (case, answer) for case, answer in zip(self.todo.cases, mistake.answers) if case in self.cases
            ]
            its_own = mistake.function in ("", self.function) and self.case in self.todo.cases
            if its_own and all(matches(answer, self.all_seen[case], case) for case, answer in answers):
                return self.scene.recording.filled(mistake.explanation)
        return ""

    def exercise_advice(self) -> str:
        """The exercise's rules may also choose a better case to show."""
        module = kit.load_part(self.scene.exercise.name, "explain")
        if self.case not in self.todo.cases and not self.case.fresh:
            return UNSEEN
        return self.scene.recording.filled(module.explain(self)) if module else ""

    def note(self) -> str:
        alike = all(
            case.note == self.case.note for case, passed in zip(self.cases, self.results) if not passed
        )
        return self.scene.recording.filled(self.case.note) if alike else ""

    def slips(self) -> list[Slip]:
        return list(slips.slips_in(self.node)) if self.node else []

    def unread_input(self) -> str:
        if not (self.node and self.node.args.args):
            return ""
        return slips.unused_parameter(self.node) or slips.unread_items(self.node, self.case.code)

    def only_on_empty_input(self) -> str:
        return patterns.only_on_empty_input([case.code for case in self.cases], self.results)

    def mending_edit(self) -> Slip | None:
        from lesson62.checker.explain import edits

        if any(case.fresh or self.all_seen[case].fatal for case in self.cases):
            return None
        edit = edits.mending_edit(self.scene, self.function, self.cases, self.case)
        return edit and (edit.line, f"With {edit.words}, {self.function} passes every check.")

    def stray_print(self) -> Fault:
        line = next(reversed(self.traced().printers(0)), self.line)
        advice = "It must print nothing. Remove the stray print, or for debugging add file=sys.stderr to it."
        if self.seen.value is None and self.expected.value is not None:
            advice = (
                "It prints, but it returns nothing. It must return its result: use return in place of print."
            )
        printed = self.seen.printed.partition("\n")[0] or "(a blank line)"
        evidence = [*call_rows(self.case), ("printed", printed), *self.scene.quote(line)]
        return self.scene.fault(self.todo, line, f"{self.function} prints extra output", evidence, advice)

    def wrong_value(self) -> Fault:
        line, advice = self.value_advice()
        shown = [show(self.expected.value), show(self.seen.value)]
        if shown[0] == shown[1]:
            shown = [show(self.expected.value, 17), show(self.seen.value, 17)]
        parts = self.parts_of(self.case)
        shown[0] += f"   that is ({', '.join(parts)})" * bool(parts)
        evidence = [*call_rows(self.case), *zip(("expected", "yours"), shown)]
        evidence += self.scene.quote(line) + stderr_of(self.seen)
        return self.scene.fault(
            self.todo, line or self.line, f"{self.function} gives the wrong result", evidence, advice
        )

    def value_advice(self) -> tuple[int | None, str]:
        """Return a line to look at, and the advice. The surest kinds of evidence come first."""
        if known := self.known_mistake():
            return None, known
        slip = next(iter(self.slips()), None)
        if self.seen.value is None:
            nothing = (
                "It returns nothing (None) here. Every path through it must reach a return with the result."
            )
            return (
                slip
                or (self.node and slips.bare_return(self.node))
                or (None, f"{nothing}\n{self.only_on_empty_input()}")
            )
        mismatch = Mismatch(self.expected.value, self.seen.value, self.case, self.parts_of(self.case))
        wrong_type = mismatch.wrong_type()
        if slip:
            return slip[0], f"{slip[1]}\n{wrong_type}"
        edits_first = self.node and slips.compares_identity(self.node)  # `is` looks like a wrong test
        if edits_first and (mended := self.mending_edit()):
            return mended
        if sure := wrong_type or mismatch.rounding() or self.exercise_advice():
            return None, sure
        clues = [self.only_on_empty_input() or self.note(), self.unread_input(), *self.patterns()]
        line, edit = (None if edits_first else self.mending_edit()) or (None, "")
        said = [*filter(None, clues)][:2] or [mismatch.in_words()]
        fallback = "Work this call out by hand from the TODO's text, and compare each step with your code's."
        return line, "\n".join([*said, edit or fallback * (not any(clues))])

    def patterns(self) -> list[str]:
        """Look at each named part of the results on its own."""
        rows: dict[str, list[patterns.Row]] = {}
        for case in self.cases:
            want, seen, parts = (
                self.scene.recording.answers[case.code].value,
                self.all_seen[case],
                self.parts_of(case),
            )
            if not seen.returned or (
                parts and not (isinstance(seen.value, SEQUENCES) and len(seen.value) == len(parts))
            ):
                return []
            if parts or not self.todo.parts:
                for name, *pair in (
                    zip(parts, want, seen.value) if parts else [("The result", want, seen.value)]
                ):
                    rows.setdefault(name, []).append(patterns.Row(patterns.arguments_of(case.code), *pair))
        parts = self.parts_of(self.case)
        wrong_here = (
            [name for name, *pair in zip(parts, self.expected.value, self.seen.value) if not same(*pair)]
            if parts
            else rows
        )
        found = [patterns.common_to(name, rows[name]) for name in wrong_here]
        right = [name for name, part in rows.items() if all(same(row.want, row.got) for row in part)]
        return [
            *filter(None, found),
            *[f"Right in every check: {', '.join(right)}."] * bool(right and any(found)),
        ]

    def wrong_text(self) -> Fault:
        todo, scene, call = self.todo, self.scene, call_rows(self.case)
        expected, printed = self.expected.printed, self.seen.printed
        if not printed:
            returns_it, to_stderr = isinstance(self.seen.value, str), bool(self.seen.stderr)
            how = ", not return it" if returns_it else ", to stdout, not stderr" if to_stderr else ""
            evidence = [*call, ("expected", expected.partition("\n")[0]), *stderr_of(self.seen)]
            advice = f"It must print its text with print(){how}."
            return scene.fault(todo, self.line, f"{self.function} prints nothing", evidence, advice)
        advice = self.known_mistake() or self.exercise_advice()
        if printed == expected:
            if not advice:
                return self.wrong_value()
            return scene.fault(
                todo, self.line, f"{self.function} prints the right text in the wrong way", call, advice
            )
        found = Difference(expected, printed)
        seen = self.seen
        if not seen.writes:
            line = scene.only_print_of(todo, found)
            seen = seen._replace(writes=[[0, line]]) if line else self.traced()
        return scene.text_fault(
            todo, found, seen, call, advice or f"{found.in_words()}\n{self.unread_input()}"
        )
