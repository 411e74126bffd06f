"""When an observation counts as the recorded answer."""

from typing import Any

from lesson62.checker.run.plain import Instance
from lesson62.checker.run.steps import Ending, Observation
from lesson62.checker.spec import Case

TOLERANCE = 1e-12
SEQUENCES = (list, tuple)


def is_number(value: object) -> bool:
    return isinstance(value, float) or (isinstance(value, int) and abs(value) < 10**300)


def same(expected: Any, actual: Any, exact: bool = False, typed: bool = False) -> bool:
    """Floats may differ by rounding unless `exact`, and a tuple may stand for a list unless `typed`."""
    if not typed and expected == actual:
        return True
    if is_number(expected) and is_number(actual) and not exact:
        return _is_close(expected, actual)
    pairs = _matching_parts(expected, actual, typed)
    if pairs is None:
        return not isinstance(expected, (*SEQUENCES, Instance)) and bool(expected == actual)
    return all(same(want, got, exact, typed) for want, got in pairs)


def _is_close(expected: float, actual: float) -> bool:
    if abs(expected) == float("inf"):
        return expected == actual
    size = max(1, abs(expected)) if isinstance(expected, float) else min(max(1, abs(expected)), 10**6)
    return abs(expected - actual) <= TOLERANCE * size or (expected != expected and actual != actual)


def _matching_parts(expected: Any, actual: Any, typed: bool) -> list[tuple[Any, Any]] | None:
    """Pair up the parts of two containers of one shape. Return None for anything else."""
    if typed and isinstance(expected, SEQUENCES) and type(expected) is not type(actual):
        return None
    match expected, actual:
        case [*wanted], [*got] if len(wanted) == len(got):
            return list(zip(wanted, got))
        case dict(), dict() if expected.keys() == actual.keys():
            return [(want, actual[key]) for key, want in expected.items()]
        case Instance(), Instance() if expected.kind == actual.kind and expected.state is not None:
            return [(expected.state, actual.state)]
    return None


def matches(answer: Observation, seen: Observation, case: Case) -> bool:
    if (seen.ending, seen.printed) != (answer.ending, answer.printed):
        return False
    if answer.ending is Ending.RAISED:
        return (case.raises or answer.error) in seen.errors
    prints_only = answer.printed and answer.value is None
    return bool(prints_only) or same(answer.value, seen.value, case.exact, case.typed)


def common_start(first: str, second: str) -> int:
    """Return how many characters two texts share before they differ."""
    return next((n for n, (a, b) in enumerate(zip(first, second)) if a != b), min(len(first), len(second)))
