"""The words in which an exercise describes itself to the checker.

These are plain classes: importing dataclasses would cost a fifth of a whole check.
"""

from __future__ import annotations


class Case:
    """Python code to run among the student's functions. `make golden` records the right result.

    code    an expression, after any statements that each end in "; "
    title   what the student is shown in place of the code
    note    what a failure means, given that the earlier cases passed
    exact   allow no rounding error
    fresh   load the student's file anew first, so that no state is left from other cases
    """

    def __init__(
        self, code: str, title: str = "", note: str = "", exact: bool = False, fresh: bool = False
    ) -> None:
        self.code = code
        self.title = title or code
        self.note = note
        self.exact = exact
        self.fresh = fresh


class Todo:
    """One point of the score.

    hints      the idea, the approach, and nearly the code
    functions  what the student writes, if not just `name`; a method is "Class.method"
    needs      the earlier TODOs that a solution may call
    parts      names for the items of a returned tuple
    """

    def __init__(
        self,
        name: str,
        cases: list[Case | str],
        hints: tuple[str, str, str],
        functions: tuple[str, ...] = (),
        needs: tuple[str, ...] = (),
        parts: tuple[str, ...] = (),
    ) -> None:
        self.name = name
        self.cases = [Case(case) if isinstance(case, str) else case for case in cases]
        self.hints = hints
        self.functions = functions or (name,)
        self.needs = needs
        self.parts = parts


class Exercise:
    """An exercise, named after its package in lesson62/specs.

    constants  the given values that the student must keep
    seconds    the processor time allowed for the whole script; each case has one second
    data       the files that it reads from lesson62/more/data
    adapters   for a function, a probe that gives its stand-in another valid behaviour
    """

    def __init__(
        self,
        name: str,
        todos: list[Todo],
        constants: tuple[str, ...] = (),
        seconds: float = 1,
        data: tuple[str, ...] = (),
        adapters: dict[str, str] | None = None,
    ) -> None:
        self.name = name
        self.todos = todos
        self.constants = constants
        self.seconds = seconds
        self.data = data
        self.adapters = adapters or {}
        self.functions = [function for todo in todos for function in todo.functions]

    def number(self, todo: Todo) -> int:
        return self.todos.index(todo) + 1

    def prerequisites(self, todo: Todo) -> set[Todo]:
        """Return the TODOs that this one needs, directly or not."""
        direct = {other for other in self.todos if other.name in todo.needs}
        return direct.union(*map(self.prerequisites, direct))
