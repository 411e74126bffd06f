"""Tell what each line of the transcript is for, by its numbers, so that any wording will do."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from typing import Any

from lesson62.checker.judge.recording import Recording
from lesson62.specs.perceptron import AND_LONGER, AND_REAL, XOR_REAL

NUMBER = r"(?<![A-Za-z0-9_.])[-+]?[0-9]{1,30}(?:\.[0-9]+)?"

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
    found = {}
    for key, group in alike.items():
        if len(group) == epochs > 1:
            if [float(numbers(line)[0]) for line in group] == list(range(1, epochs + 1)):
                found[key] = "title"
            elif key[1] >= 8:
                found[key] = "classification"
            elif all(map(_shows, group, states)) or all(map(_shows, group, states[1:])):
                found[key] = "before" if _shows(group[0], states[0]) else "after"
    block = [number for number, line in enumerate(lines) if form(line) in found] or [0]
    for line in filter(numbers, lines[: block[0]]):
        role = "dataset" if form(line)[1] >= 8 else "initial" if _shows(line, states[0]) else ""
        found.setdefault(form(line), role)
    if lines[block[-1] + 1].strip():
        found.setdefault(form(lines[block[-1] + 1]), "converged")
    found.update({form(line): "count" for line in lines[block[-1] + 1 :] if numbers(line) == [str(epochs)]})
    for case in (AND_REAL, XOR_REAL):
        answer = recording.answers[case.code]
        lines = answer.printed.split("\n")
        block = [
            n for n, line in enumerate(lines) if found.get(form(line)) in ("title", "classification")
        ] or [0]
        for number, line in enumerate(lines):
            decimals = ["." in text for text in numbers(line)]
            if number > block[-1] and any(decimals):
                role = (
                    "equation" if sum(decimals) > 2 else "sloped" if answer.notes["end"][0][1] else "vertical"
                )
                found.setdefault(form(line), role)
            elif block[0] < number <= block[-1] + 1 and len(decimals) > 1:
                found.setdefault(form(line), "summary")
    return found


def lines_of(recording: Recording, text: str, role: str) -> list[str]:
    return [line for line in text.split("\n") if roles(recording).get(form(line)) == role]
