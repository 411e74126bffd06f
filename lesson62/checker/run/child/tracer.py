"""Record the student's lines that one call runs, and the values that each of them changes."""

import sys
from collections.abc import Callable, Container
from types import FrameType
from typing import Any

MOST_ITEMS = 12  # of a list; a longer one is recorded by its length
LONGEST_TEXT = 40
DEEPEST = 3
UNCHANGING = (type(None), bool, int, float, str, tuple)
HIDDEN = {"object": ["hidden", "..."]}


def glimpse(value: Any, depth: int = 0) -> object:
    """Return a small copy of a value, as `plain` encodes it. No code of the student's may run for this."""
    kind = type(value)
    if value is None or kind in (bool, float):
        return value
    if kind is int:
        return value if value.bit_length() < 100 else HIDDEN
    if kind is str:
        return value if len(value) <= LONGEST_TEXT else f"{value[:LONGEST_TEXT]}..."
    if kind in (list, tuple, set, dict):
        return _of_collection(value, depth)
    if kind.__module__ == "fractions" and value.denominator.bit_length() + value.numerator.bit_length() < 200:
        return {"object": ["Fraction", str(value)]}
    return HIDDEN


def _of_collection(value: Any, depth: int) -> object:
    kind = type(value)
    if kind in (set, dict) or len(value) > MOST_ITEMS or depth >= DEEPEST:
        return {"object": [kind.__name__, f"<{kind.__name__} of {len(value)}>"]}
    items = [glimpse(item, depth + 1) for item in value]
    return items if kind is list else {"tuple": items}


def names_of(frame: FrameType) -> dict[str, Any]:
    """Return a frame's own names, and in a method the object's attributes too."""
    names = dict(frame.f_locals)
    if "self" in names:
        names.update(
            {f"self.{name}": value for name, value in getattr(names["self"], "__dict__", {}).items()}
        )
    return names


class Tracer:
    """Each event is [kind, line, function, values]. A `closed` function shows only its call and result."""

    def __init__(self, filename: str, closed: Container[str], most_events: int) -> None:
        self.filename = filename
        self.closed = closed
        self.most_events = most_events
        self.events: list[list[Any]] = []
        self.is_in_closed = False
        self.error: object = None
        self.names_at_the_error: dict[str, Any] = {}

    def run(self, call: Callable[[], object]) -> object:
        sys.settrace(self.on_call)
        try:
            return call()
        finally:
            if sys.gettrace() != self.on_call:  # the limit was reached, or a debugger took over
                self.events.append(["cut", 0, "", {}])
            sys.settrace(None)

    def note(self, kind: str, frame: FrameType, values: dict[str, object]) -> None:
        if len(self.events) < self.most_events:
            self.events.append([kind, frame.f_lineno or 0, frame.f_code.co_name, values])
        else:
            sys.settrace(None)

    def on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        code = frame.f_code
        if self.is_in_closed or code.co_filename != self.filename or code.co_name.startswith("<"):
            return None
        watcher = FrameWatcher(self)
        self.note("call", frame, watcher.changes(frame))
        self.is_in_closed = code.co_name in self.closed
        frame.f_trace_lines = not self.is_in_closed
        return watcher.on_event


class FrameWatcher:
    """A line's changes are known only at the next event, so they are recorded with that one."""

    def __init__(self, tracer: Tracer) -> None:
        self.tracer = tracer
        self.objects: dict[str, object] = {}
        self.glimpses: dict[str, object] = {}
        self.is_raising = False

    def changes(self, frame: FrameType) -> dict[str, object]:
        names, changed = names_of(frame), {}
        if len(names) < len(self.objects):  # as after a comprehension, whose names show in this frame
            self.objects = {name: self.objects[name] for name in names if name in self.objects}
            self.glimpses = {name: self.glimpses[name] for name in names if name in self.glimpses}
        for name, value in names.items():
            if type(value) in UNCHANGING and self.objects.get(name, HIDDEN) is value:
                continue
            self.objects[name], now = value, glimpse(value)
            if now != self.glimpses.get(name, HIDDEN):
                self.glimpses[name] = changed[name] = now
        return changed

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "line":
            self.tracer.note("line", frame, self.changes(frame))
        elif event == "return":
            values = {} if self.tracer.is_in_closed else self.changes(frame)
            if not self.is_raising or argument is not None:
                values["return"] = glimpse(argument)
            self.tracer.note("return", frame, values)
            self.tracer.is_in_closed = False
        elif event == "exception" and argument[1] is not self.tracer.error:  # and not on its way out
            self.tracer.error = argument[1]
            self.tracer.names_at_the_error = names_of(frame)
        self.is_raising = event == "exception"
        return self.on_event
