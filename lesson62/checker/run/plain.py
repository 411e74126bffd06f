"""Carry Python values through JSON, so that no object of the student's leaves their process."""

from typing import Any

MOST_ITEMS = 50_000
DEEPEST = 12
COLLECTIONS: dict[str, Any] = {"tuple": tuple, "set": set, "frozenset": frozenset}
# The objects of these modules and types are told apart by their repr.
TOLD_BY_REPR = {"datetime", "pathlib", "uuid", "complex", "range", "deque", "array"}


class Instance:
    """An object that is no number, text or collection. With a state of None it cannot be compared."""

    def __init__(self, kind: str, state: object = None) -> None:
        self.kind = kind
        self.state = state

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Instance) and self.state is not None and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.kind)


def encode(value: object) -> object:
    """Return a value as JSON's types. A dict there always stands for some other type."""
    room = MOST_ITEMS

    def convert(value: Any, outer: tuple[int, ...]) -> object:
        nonlocal room
        room -= 1
        if value is None or isinstance(value, (bool, float)):
            return value
        kind, inner = type(value), (*outer, id(value))
        if id(value) in outer:
            return {"object": [f"self-containing {kind.__name__[:20]}", None]}
        if isinstance(value, (int, str, bytes, bytearray, list, tuple, set, frozenset, dict)):
            size = value.bit_length() * 5 if isinstance(value, int) else len(value)
            if size > (MOST_ITEMS if isinstance(value, int) else room) or len(outer) > DEEPEST:
                return {"object": [f"huge {kind.__name__[:40]}", None]}
        if isinstance(value, int):
            return value
        if isinstance(value, (str, bytes, bytearray)):
            room -= len(value)
            return value if isinstance(value, str) else {"bytes": value.hex()}
        if isinstance(value, dict):
            return {"dict": [[convert(k, inner), convert(v, inner)] for k, v in value.items()]}
        if isinstance(value, (list, tuple)):
            items = [convert(item, inner) for item in value]
            return items if isinstance(value, list) else {"tuple": items}
        if isinstance(value, (set, frozenset)):
            items = sorted((convert(item, inner) for item in value), key=repr)
            return {"set" if isinstance(value, set) else "frozenset": items}
        if hasattr(kind, "__float__") and not isinstance(value, complex):
            return float(value)
        name, state = (value.kind, value.state) if kind is Instance else (kind.__name__, _state(value))
        return {"object": [name[:40], convert(state, inner)]}

    return convert(value, ())


def _state(value: Any) -> object:
    kind = type(value)
    if hasattr(kind, "__dataclass_fields__"):
        return {field: getattr(value, field) for field in kind.__dataclass_fields__}
    if hasattr(kind, "__members__"):  # an enum
        return f"{kind.__name__}.{value.name}"
    return repr(value) if TOLD_BY_REPR & {kind.__module__.partition(".")[0], kind.__name__} else None


def decode(encoded: Any) -> Any:
    """Undo `encode`. Anything else raises ValueError or TypeError."""
    if isinstance(encoded, list):
        return [decode(item) for item in encoded]
    if not isinstance(encoded, dict):
        return encoded
    ((kind, content),) = encoded.items()
    if kind == "bytes":
        return bytes.fromhex(content)
    if kind == "object":
        name, state = content
        return Instance(str(name), decode(state))
    if kind not in (*COLLECTIONS, "dict"):
        raise ValueError(kind)
    return COLLECTIONS.get(kind, dict)(decode(content))
