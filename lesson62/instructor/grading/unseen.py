"""Add calls that no handout holds, so that a table of the visible answers earns nothing."""

import random
from collections.abc import Callable, Sequence

from lesson62.checker import kit
from lesson62.checker.judge.recording import Recording
from lesson62.checker.run import submission
from lesson62.checker.spec import Case, Exercise, Todo, as_cases


class Draw(random.Random):
    """Small inputs, like those of the visible cases."""

    def number(self, step: float = 1) -> float:
        """Return one of the nine nearest multiples of the step, on either side of zero."""
        return round(self.choice((-1, 1)) * self.randint(1, 9) * step, 6)

    def point(self, size: int, step: float = 1) -> tuple[float, ...]:
        return tuple(self.number(step) for _ in range(size))

    def points(self, count: int, size: int, step: float = 1) -> list[tuple[float, ...]]:
        """Return points that all differ."""
        found: dict[tuple[float, ...], None] = {}
        while len(found) < count:
            found[self.point(size, step)] = None
        return list(found)

    def labels(self, count: int, low: int = -1) -> list[int]:
        """Return labels of both classes."""
        return self.sample([low, 1, *self.choices((low, 1), k=count - 2)], count)

    def inseparable(self, count: int, size: int, low: int = -1) -> tuple[list[tuple[float, ...]], list[int]]:
        """Return points and labels, and then the first point again with the other label."""
        X, Y = self.points(count, size), self.labels(count, low)
        return [*X, X[0]], [*Y, low + 1 - Y[0]]


Draws = dict[str, Callable[[Draw], Sequence[Case | str]]]  # by the name of the TODO


def draws_of(exercise: Exercise) -> Draws:
    return getattr(kit.load_part(exercise.name, "unseen"), "DRAWS", {})


def drawn_cases(exercise: Exercise, seed: str = "") -> dict[Todo, list[Case]]:
    """The seed is the reference's text: no student has it, and a regrade draws the same calls."""
    draws = draws_of(exercise)
    draw = Draw(seed or submission.reference(exercise.name))
    return {todo: as_cases(draws[todo.name](draw)) for todo in exercise.todos if todo.name in draws}


def add_unseen(recording: Recording, seed: str = "") -> None:
    for todo, drawn in drawn_cases(recording.exercise, seed).items():
        # A whole run is slow, so a drawn one takes the place of the visible ones with its title.
        repeated = {case.title for case in drawn if case.fresh and case.title}
        visible = [case for case in todo.cases if case.title not in repeated]
        recording.cases[todo] = list(dict.fromkeys([*visible, *drawn]))
