"""Say in words how a returned value differs from the expected one."""

import math
from collections.abc import Iterator
from itertools import permutations
from typing import Any, NamedTuple

from lesson62.checker.judge.compare import SEQUENCES, is_number, same
from lesson62.checker.run.plain import Instance
from lesson62.checker.spec import Case
from lesson62.checker.words import plural

KINDS = {
    bool: "a boolean (True or False)",
    str: "a string",
    bytes: "bytes",
    int: "a number",
    float: "a number",
}


def show(value: Any, digits: int = 14) -> str:
    """Return a value as Python would, but by default without the noise in a float's last bits."""
    match value:
        case float():
            return repr(float(f"{value:.{digits}g}"))
        case Instance(state=dict() as fields):
            return f"{value.kind}({', '.join(f'{k}={show(v, digits)}' for k, v in fields.items())})"
        case Instance():
            return str(value.state or f"<{value.kind} object>")
        case dict() | set() | frozenset() | list() | tuple() if value:
            return _show_collection(value, digits)
    return repr(value)


def _show_collection(value: Any, digits: int) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{show(k)}: {show(v, digits)}" for k, v in value.items()) + "}"
    if isinstance(value, (set, frozenset)):
        return "{" + ", ".join(sorted(map(show, value))) + "}"
    items = ", ".join(show(item, digits) for item in value[:50])
    return f"[{items}]" if isinstance(value, list) else f"({items}{',' if len(value) == 1 else ''})"


def kind(value: Any) -> str:
    if isinstance(value, Instance):
        return f"a {value.kind} object"
    return "None" if value is None else KINDS.get(type(value), f"a {type(value).__name__}")


class Mismatch(NamedTuple):
    """A result that is not the expected one. `parts` names its items, if they have names."""

    expected: Any
    actual: Any
    case: Case
    parts: tuple[str, ...]

    def same(self, want: Any, got: Any) -> bool:
        return same(want, got, self.case.exact, self.case.typed)

    def pieces(self) -> Iterator[tuple[str, Any, Any]]:
        """Yield the name, and both values, of each smallest piece that differs."""

        def walk(
            want: Any, got: Any, name: str, parts: tuple[str, ...] = ()
        ) -> Iterator[tuple[str, Any, Any]]:
            lists = isinstance(want, SEQUENCES) and isinstance(got, SEQUENCES)
            if lists and len(want) == len(got) and not (self.case.typed and type(want) is not type(got)):
                for index, pair in enumerate(zip(want, got)):
                    yield from walk(*pair, parts[index] if parts else f"{name}[{index}]")
            elif isinstance(want, dict) and isinstance(got, dict) and want.keys() == got.keys():
                for key in want:
                    yield from walk(want[key], got[key], f"{name}[{key!r}]")
            elif not self.same(want, got):
                yield name, want, got

        return walk(self.expected, self.actual, "result", self.parts)

    def wrong_type(self) -> str:
        """Explain a value that is not even of the right sort."""
        returns_them = self.parts and not self.case.parts  # and not the check's own code
        return (self.wrong_parts() if returns_them else "") or self.wrong_piece()

    def wrong_parts(self) -> str:
        wanted = f"{len(self.parts)} values, ({', '.join(self.parts)})"
        if not isinstance(self.actual, SEQUENCES):
            return f"It must return {wanted}, but it returns {kind(self.actual)}."
        if len(self.actual) != len(self.parts):
            return f"It must return {wanted}, but it returns {plural(len(self.actual), 'value')}."
        orders = list(permutations(self.actual))[1:] if len(self.parts) < 5 else []
        if any(self.same(self.expected, order) for order in orders):
            return f"The right values come back in the wrong order. It must return {wanted}."
        return ""

    def wrong_piece(self) -> str:
        for name, want, got in self.pieces():
            if isinstance(got, Instance) and got.kind.endswith(("function", "method", "type")):
                return f"{name} is a function or method itself, and not a value."
            lists = isinstance(want, SEQUENCES) and isinstance(got, SEQUENCES) and not self.case.typed
            if kind(want) != kind(got) and not lists and {type(want), type(got)} != {int, bool}:
                return f"The type is wrong: {name} should be {kind(want)}, but it is {kind(got)}."
            if isinstance(got, float) and not math.isfinite(got):
                return f"{name} is {got}, which is not an ordinary number."
        return ""

    def rounding(self) -> str:
        found = list(self.pieces())
        if not found or not all(_looks_rounded(want, got) for _, want, got in found):
            return ""
        name, want, got = found[0]
        return f"{name} looks rounded: it is {got!r}, not {want!r}. The check needs full precision."

    def in_words(self) -> str:
        """Name the pieces that are wrong, in a value that has pieces."""
        found = list(self.pieces())
        both_lists = isinstance(self.expected, SEQUENCES) and isinstance(self.actual, SEQUENCES)
        if both_lists and sorted(map(show, self.expected)) == sorted(map(show, self.actual)):
            return "The result has the right items, but in the wrong order."
        said = [
            f"{name} should have {plural(len(want), 'item')}, but it has {len(got)}"
            if isinstance(want, SEQUENCES) and isinstance(got, SEQUENCES)
            else f"{name} should be {show(want)}, not {show(got)}"
            for name, want, got in found[:3]
            if name != "result" or isinstance(want, SEQUENCES)
        ]
        return "; ".join(said) + "." if said else ""


def _looks_rounded(want: Any, got: Any) -> bool:
    if not isinstance(want, float) or not is_number(got):
        return False
    places = next((n for n in range(2, 16) if round(got, n) == got), 16)
    gap, noise = abs(want - got), 1e-13
    # Allow a few units of the last place, since rounding at every step adds up.
    close = gap < noise or (abs(round(want, places) - want) > noise and gap < min(3 * 10.0**-places, 0.006))
    return places < 16 and close
