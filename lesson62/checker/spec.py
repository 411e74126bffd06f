"""The words in which an exercise describes itself to the checker."""

from collections.abc import Sequence
from typing import NamedTuple


class Case(NamedTuple):
    """Python code to run among the student's functions. `make golden` records the right result.

    code    an expression, after any statements that each end in "; "
    title   what the student is shown in place of the code
    note    what is special about the case; shown only if no case without this note fails
    exact   allow no rounding error
    fresh   it may depend on global state, so a failure counts only in a process of its own
    raises  the name of the exception that it must raise
    typed   a tuple does not pass for a list, nor a list for a tuple
    parts   names for the items of its result, in place of the TODO's
    """

    code: str
    title: str = ""
    note: str = ""
    exact: bool = False
    fresh: bool = False
    raises: str = ""
    typed: bool = False
    parts: tuple[str, ...] = ()


def as_cases(cases: Sequence[Case | str]) -> list[Case]:
    return [Case(case) if isinstance(case, str) else case for case in cases]


class Todo:
    """One task, which passes or fails as a whole.

    hints      the idea, the approach, and nearly the code
    functions  what the student writes, if not just `name`; a method is "Class.method"
    needs      the earlier TODOs that a solution may call, besides those that the reference calls
    parts      names for the items of a returned tuple
    points     what it adds to the score
    """

    def __init__(
        self,
        name: str,
        cases: Sequence[Case | str],
        hints: tuple[str, str, str],
        functions: tuple[str, ...] = (),
        needs: tuple[str, ...] = (),
        parts: tuple[str, ...] = (),
        points: int = 1,
    ) -> None:
        self.name = name
        self.cases = as_cases(cases)
        self.hints = hints
        self.functions = functions or (name,)
        self.needs = needs
        self.parts = parts
        self.points = points


class Exercise:
    """An exercise, named after its package in lesson62/specs.

    constants  the given values that the student must keep
    seconds    the processor time allowed for the whole script; each case has one second
    data       the files that it reads from lesson62/more/data
    adapters   for a function, a probe that gives its stand-in another valid behaviour
    title      the heading of its screens and its handout (default: its name)
    pages      the files in docs/ that its handout carries (default: more-NAME.md and .png)
    """

    def __init__(
        self,
        name: str,
        todos: list[Todo],
        constants: tuple[str, ...] = (),
        seconds: float = 1,
        data: tuple[str, ...] = (),
        adapters: dict[str, str] | None = None,
        title: str = "",
        pages: tuple[str, ...] = (),
    ) -> None:
        self.name = name
        self.todos = todos
        self.constants = constants
        self.seconds = seconds
        self.data = data
        self.adapters = adapters or {}
        self.title = title or name
        self.pages = pages or (f"more-{name}.md", f"more-{name}.png")
        self.functions = [function for todo in todos for function in todo.functions]
        self.points = sum(todo.points for todo in todos)

    def add_needs(self, needs: dict[str, list[str]]) -> None:
        """Take in those that `make golden` found in the reference."""
        for todo in self.todos:
            todo.needs = tuple(dict.fromkeys([*todo.needs, *needs.get(todo.name, [])]))

    def title_of(self, call: str) -> str:
        """Return a call as a student should see it."""
        return (
            next((case.title for todo in self.todos for case in todo.cases if case.code == call), "") or call
        )

    def number(self, todo: Todo) -> int:
        return self.todos.index(todo) + 1

    def prerequisites(self, todo: Todo) -> set[Todo]:
        """Return the earlier TODOs that this one needs, directly or not."""
        direct = {other for other in self.todos[: self.todos.index(todo)] if other.name in todo.needs}
        return direct.union(*map(self.prerequisites, direct))
