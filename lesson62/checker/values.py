"""Say in words how a returned value differs from the expected one."""

from __future__ import annotations

import math
from itertools import permutations

from lesson62.checker.child import OPAQUE
from lesson62.checker.message import plural
from lesson62.checker.recording import is_number, same

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


def show(value: Any, as_tuple: bool = False, depth: int = 0) -> str:
    if isinstance(value, float):  # 14 digits hide the noise of the last bits
        return repr(float(f"{value:.14g}"))
    if depth > 6:
        return "(nested too deeply)"
    if isinstance(value, list):
        items = ", ".join(show(item, depth=depth + 1) for item in value[:50])
        return f"({items})" if as_tuple else f"[{items}]"
    if isinstance(value, dict):
        if OPAQUE in value:
            return f"({kind(value)})"
        return "{" + ", ".join(f"{k!r}: {show(v, depth=depth + 1)}" for k, v in value.items()) + "}"
    return repr(value)


def kind(value: Any) -> str:
    if isinstance(value, dict):
        return f"a {value[OPAQUE]} object" if isinstance(value.get(OPAQUE), str) else "a dict"
    if isinstance(value, bool):
        return "a boolean (True or False)"
    if isinstance(value, list):
        return "a list or tuple"
    return "None" if value is None else "a string" if isinstance(value, str) else "a number"


def differences(
    expected: Any, actual: Any, exact: bool, name: str, parts: tuple[str, ...] = ()
) -> Iterator[tuple[str, Any, Any]]:
    """Yield the name, and both values, of each smallest piece that differs."""
    if isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        for index, (want, got) in enumerate(zip(expected, actual)):
            yield from differences(want, got, exact, parts[index] if parts else f"{name}[{index}]")
    elif isinstance(expected, dict) and isinstance(actual, dict) and expected.keys() <= actual.keys():
        for key, want in expected.items():
            yield from differences(want, actual[key], exact, f"{name}[{key!r}]")
    elif not same(expected, actual, exact):
        yield name, expected, actual


def wrong_shape(expected: Any, actual: Any, exact: bool, parts: tuple[str, ...]) -> str:
    """Explain a value of the wrong type, length or order; return "" if only its numbers are off."""
    if parts:
        wanted = f"{len(parts)} values, ({', '.join(parts)})"
        if not isinstance(actual, list) or len(actual) != len(parts):
            returned = plural(len(actual), "value") if isinstance(actual, list) else kind(actual)
            return f"It must return {wanted}, but it returns {returned}."
        if any(same(expected, list(order)) for order in list(permutations(actual))[1:]):
            return f"The right values come back in the wrong order. Return {wanted}."
    for name, want, got in differences(expected, actual, exact, "result", parts):
        if kind(want) != kind(got):
            return f"The type is wrong: {name} should be {kind(want)}, but it is {kind(got)}."
        if isinstance(want, list):
            return f"{name} should have {plural(len(want), 'item')}, but it has {len(got)}."
        if isinstance(got, float) and not math.isfinite(got):
            return f"{name} is {got}, which is not an ordinary number."
    return ""


def rounding(expected: Any, actual: Any, exact: bool, parts: tuple[str, ...]) -> str:
    found = list(differences(expected, actual, exact, "result", parts))
    if not found or not all(_looks_rounded(want, got) for _, want, got in found):
        return ""
    name, want, got = found[0]
    return f"{name} looks rounded: it is {got!r}, not {want!r}. Do not round; keep full precision."


def _looks_rounded(want: Any, got: Any) -> bool:
    if not isinstance(want, float) or not is_number(got):
        return False
    places = next((n for n in range(2, 16) if round(got, n) == got), 16)
    gap, noise = abs(want - got), 1e-13
    # Allow a few units of the last place, since rounding at every step adds up.
    return gap < noise or (abs(round(want, places) - want) > noise and gap < min(3 * 10.0**-places, 0.006))


def wrong_numbers(expected: Any, actual: Any, exact: bool, parts: tuple[str, ...]) -> str:
    """Name the pieces that are wrong, in a value that has pieces."""
    if not isinstance(expected, (list, dict)):
        return ""
    found = list(differences(expected, actual, exact, "result", parts))
    said = [f"{name} should be {show(want)}, not {show(got)}" for name, want, got in found[:3]]
    right = [part for part, want, got in zip(parts, expected, actual) if same(want, got, exact)]
    return "; ".join(said) + "." + (f" Right so far: {', '.join(right)}." if right else "")
