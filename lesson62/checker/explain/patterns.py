"""Rules for any exercise: what a function's wrong results have in common, over all its cases."""

from __future__ import annotations

import ast
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from lesson62.checker.explain.values import show
from lesson62.checker.judge.compare import SEQUENCES, is_number, same
from lesson62.checker.run.outline import parse


class Row(NamedTuple):
    """One case's literal arguments, and one part of its result."""

    arguments: list[Any]
    want: Any
    got: Any


def arguments_of(code: str) -> list[Any]:
    last = parse(code).body[-1]
    values = []
    for node in getattr(getattr(last, "value", None), "args", []):
        with suppress(ValueError, TypeError):
            values.append(ast.literal_eval(node))
    return values


def only_on_empty_input(codes: Sequence[str], results: Sequence[bool]) -> str:
    def is_empty(code: str) -> bool:
        return any(value in ([], (), "", {}) for value in arguments_of(code))

    if any(results) and all(is_empty(code) for code, passed in zip(codes, results) if not passed):
        return (
            "It fails only when its input is empty. Decide what it must return then, and handle that first."
        )
    return ""


def common_to(name: str, rows: list[Row]) -> str:
    """Return what every wrong row has in common, or "". `name` is what the rows' values are called."""
    wrong = [row for row in rows if not same(row.want, row.got)]
    if not wrong:
        return ""
    when = "in every check" if len(wrong) == len(rows) else "wherever it is wrong"
    classes = all(row.want in (-1, 0, 1) for row in rows)
    if len(rows) > 2 and all(same(rows[0].got, row.got) for row in rows):
        return f"{name} is {show(rows[0].got)} in every check, whatever the arguments."
    if not classes and all(_is_an_argument(row, always=len(wrong) == len(rows) > 1) for row in wrong):
        return (
            f"{name} is one of the arguments, returned unchanged, {when}. "
            f"Return the new value that you compute."
        )
    if all(_same_items(row.want, row.got) for row in wrong):
        return f"{name} has the right items, but in the wrong order."
    if len(wrong) == len(rows) > 1 and all(row.got is (not row.want) for row in wrong):
        return f"{name} is the opposite of the right answer in every check: True and False are swapped."
    for step, direction in ((-1, "low"), (1, "high")):
        if (
            not classes
            and len(wrong) >= min(2, len(rows))
            and all(is_number(row.want) and same(row.want + step, row.got) for row in wrong)
        ):
            return f"{name} is off by one: it is one too {direction} {when}."
    for cut, end in ((slice(-1), "last"), (slice(1, None), "first")):
        if all(isinstance(row.want, SEQUENCES) and same(row.want[cut], row.got) for row in wrong):
            return f"{name} is one item short {when}: its {end} item is missing."
        if all(isinstance(row.got, SEQUENCES) and same(row.want, row.got[cut]) for row in wrong):
            return f"{name} is one item too long {when}: its {end} item is extra."
    wanted = numbers_in([row.want for row in rows])
    factor = common_factor(wanted, numbers_in([row.got for row in rows]))
    if factor is None or len(set(wanted) - {0}) < 2 or same(1, factor):
        return ""
    size = "has the wrong sign" if same(-1, factor) else f"is {factor:.4g} times what it should be"
    return f"{name} {size} in every check."


def _is_an_argument(row: Row, always: bool) -> bool:
    telling = isinstance(row.got, (*SEQUENCES, str, dict)) or always  # a number may match by chance
    return telling and any(same(argument, row.got) for argument in row.arguments)


def _same_items(want: Any, got: Any) -> bool:
    lists = isinstance(want, (*SEQUENCES, str)) and isinstance(got, (*SEQUENCES, str))
    return lists and sorted(map(show, want)) == sorted(map(show, got))


def numbers_in(value: Any) -> list[Any]:
    return (
        [number for item in value for number in numbers_in(item)] if isinstance(value, SEQUENCES) else [value]
    )


def common_factor(wanted: Sequence[Any], got: Sequence[Any]) -> float | None:
    """Return k if each number is k times the wanted one."""
    if len(wanted) != len(got) or not all(map(is_number, [*wanted, *got])) or not any(wanted):
        return None
    index = max(range(len(wanted)), key=lambda n: abs(wanted[n]))
    factor = float(got[index] / wanted[index])
    fits = all(
        abs(factor * want - one) <= 1e-9 * abs(factor * want) + 1e-12 for want, one in zip(wanted, got)
    )
    return factor if fits else None
