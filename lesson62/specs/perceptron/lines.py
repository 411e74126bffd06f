"""Tell what each line of the transcript is for, by its numbers, so that any wording will do."""

import re
from functools import cache, lru_cache
from typing import Any

from lesson62.checker.judge.recording import Recording
from lesson62.checker.run.steps import Observation
from lesson62.specs.perceptron import AND_LONGER, AND_REAL, XOR_REAL

NUMBER = r"(?<![A-Za-z0-9_.])[-+]?[0-9]{1,30}(?:\.[0-9]+)?"
ALL_POINTS = 8  # a line with this many numbers lists the four points

Form = tuple[str, int]  # a line's text before its first number, and how many numbers it has


def numbers(line: str | None) -> list[str]:
    return re.findall(NUMBER, line or "")


@lru_cache(500)
def form(line: str | None) -> Form:
    start, *rest = re.split(NUMBER, line or "")
    return "".join(start.split()), len(rest)


def cells(line: str | None) -> list[tuple[str, str, str]]:
    """Return each point of a line of classifications, its prediction and its symbol."""
    found, after = numbers(line), re.split(NUMBER, line or "")[3::3]
    symbols = [re.split(r"[\s(]", text.strip())[0] for text in after]
    return [
        (f"{x0},{x1}", guess, symbol)
        for x0, x1, guess, symbol in zip(found[::3], found[1::3], found[2::3], symbols)
    ]


def _shows(line: str, state: Any) -> bool:
    """Say whether a line has w[0], w[1] and b, in a row, to its own number of decimals."""
    found, values = numbers(line), [*state[0], state[1]]
    return any(
        all(
            abs(float(text) - value) <= 10.0 ** -len(text.partition(".")[2])
            for text, value in zip(row, values)
        )
        for row in zip(found, found[1:], found[2:])
    )


@cache
def roles(recording: Recording) -> dict[Form, str]:
    replay = recording.answers[AND_LONGER.code]
    lines, epochs, states = replay.printed.split("\n"), replay.value, replay.notes["script"]
    alike: dict[Form, list[str]] = {}
    for line in filter(numbers, lines):
        alike.setdefault(form(line), []).append(line)
    in_every_epoch = {key: group for key, group in alike.items() if len(group) == epochs > 1}
    found = {key: role for key, group in in_every_epoch.items() if (role := _role_in_an_epoch(group, states))}
    _add_opening_and_verdict(found, lines, epochs, states[0])
    for case in (AND_REAL, XOR_REAL):
        _add_summaries_and_boundary(found, recording.answers[case.code])
    return found


def _role_in_an_epoch(group: list[str], states: list[Any]) -> str:
    """`group` has one line of each epoch, all of one form."""
    if [float(numbers(line)[0]) for line in group] == list(range(1, len(group) + 1)):
        return "title"
    if len(numbers(group[0])) >= ALL_POINTS:
        return "classification"
    if all(map(_shows, group, states)) or all(map(_shows, group, states[1:])):
        return "before" if _shows(group[0], states[0]) else "after"
    return ""


def _add_opening_and_verdict(found: dict[Form, str], lines: list[str], epochs: int, start: Any) -> None:
    training = [number for number, line in enumerate(lines) if form(line) in found] or [0]
    opening, closing = lines[: training[0]], lines[training[-1] + 1 :]
    for line in filter(numbers, opening):
        if len(numbers(line)) >= ALL_POINTS:
            found.setdefault(form(line), "dataset")
        else:
            found.setdefault(form(line), "initial" if _shows(line, start) else "")
    if closing[0].strip():
        found.setdefault(form(closing[0]), "converged")
    found.update({form(line): "count" for line in closing if numbers(line) == [str(epochs)]})


def _add_summaries_and_boundary(found: dict[Form, str], run: Observation) -> None:
    lines = run.printed.split("\n")
    training = [
        n for n, line in enumerate(lines) if found.get(form(line)) in ("title", "classification")
    ] or [0]
    (_, last_w1), _ = run.notes["end"]
    for number, line in enumerate(lines):
        decimals = sum("." in text for text in numbers(line))
        if number > training[-1] and decimals:
            solved = "sloped" if last_w1 else "vertical"
            found.setdefault(form(line), "equation" if decimals > 2 else solved)
        elif training[0] < number <= training[-1] + 1 and len(numbers(line)) > 1:
            found.setdefault(form(line), "summary")


def lines_of(recording: Recording, text: str, role: str) -> list[str]:
    return [line for line in text.split("\n") if roles(recording).get(form(line)) == role]
