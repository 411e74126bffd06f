"""Draw a whole trace, for `debug`."""

from lesson62.checker.explain.trace_rows import DIGITS, row_of_the_result, rows_of, shortened
from lesson62.checker.explain.values import show
from lesson62.checker.run.trace import Call, Trace
from lesson62.checker.words import clip, visible

MOST_EVENTS = 20_000
MOST_ROWS = 30  # for each call
MOST_CALLS = 5
WIDEST = 200


def render(trace: Trace) -> str:
    """The calls that the check itself made come first, and then the first call of each of their helpers."""
    helpers = {
        call.function: call for call in reversed(trace.all_calls) if call.moments and call not in trace.calls
    }
    calls = [
        call
        for call in (*trace.calls, *reversed(helpers.values()))
        if call.moments and call.function != "__init__"
    ]
    lines = [line for call in calls[:MOST_CALLS] for line in _of_call(call, trace)]
    if not lines:
        return "No line of your functions ran."
    if not trace.is_whole:
        lines.append("The trace stops here: it has reached its limit, or the debugger took over.")
    return "\n".join(
        clip(visible(line), WIDEST) for line in ["Trace: the values that each line or pass changed", *lines]
    )


def _of_call(call: Call, trace: Trace) -> list[str]:
    given = ", ".join(f"{name} = {show(value, DIGITS)}" for name, value in call.arguments.items())
    rows = shortened(rows_of(call, trace), MOST_ROWS)
    if call.returned:
        rows.append(row_of_the_result(call))
    return ["", f"{call.function}({given})", *(f"  {row}" for row in rows)]
