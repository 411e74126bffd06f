"""Describe how run_and or run_xor trains, from its calls to train_one_epoch. Its text plays no part."""

import ast
from typing import Any

from lesson62.checker.explain.failure import Failure, Finding
from lesson62.checker.explain.values import show
from lesson62.checker.judge.compare import same
from lesson62.checker.run.outline import spans, stored_in
from lesson62.checker.words import plural
from lesson62.specs.perceptron import RUN_AND
from lesson62.specs.perceptron.lines import lines_of

TRAINER = "train_one_epoch"
STOP = "It must stop after the first epoch with no mistakes, and on nothing else."

Notes = dict[str, Any]


def training_fault(failure: Failure) -> Finding | None:
    notes = failure.seen.notes if isinstance(failure.seen.notes, dict) else {}
    found, calls = _wrong_argument(failure, notes), failure.seen.value
    if failure.seen.returned and isinstance(calls, int):
        # A second call in one epoch makes the next one's arguments look wrong too.
        found = (
            (_against_the_loop(failure, calls) or found)
            if found
            else _wrong_number_of_calls(failure, notes, calls)
        )
    if not found:
        return None
    if failure.is_error:
        return found._replace(settles=False)
    return found._replace(headline=f"{failure.function} does not train as the task says")


def _call_sites(failure: Failure) -> list[int]:
    calls = [node for _, node in failure.trace.nodes_that_ran if isinstance(node, ast.Call)]
    return sorted(call.lineno for call in calls if getattr(call.func, "id", "") == TRAINER)


def _sets_it_again(failure: Failure, name: str) -> int | None:
    """Return a line of the epoch loop that gives the name a value, if the trainer's call does so too."""
    sites = _call_sites(failure)
    loops = failure.outline.loops_around(sites[-1]) if sites else []
    ran = [node for _, node in failure.trace.nodes_that_ran if isinstance(node, ast.Assign)]
    lines = {
        node.lineno for node in ran if name in stored_in(node) and loops and spans(loops[-1], node.lineno)
    }
    return min(lines - set(sites), default=None) if lines & set(sites) else None


def _wrong_argument(failure: Failure, notes: Notes) -> Finding | None:
    start, odd = notes.get("start"), notes.get("odd")
    if start and not same(failure.expected.notes.get("start"), start):
        task = f"Each run starts afresh, with ${{{'and' if failure.todo is RUN_AND else 'xor'}_start}}."
        kind, text = "wrong start", f"Training starts from (w, b) = {show(start)}. {task}"
    elif not isinstance(odd, tuple) or len(odd) != 4:
        return None
    elif odd[0] == "Y":
        kind, text = (
            "wrong labels",
            f"{TRAINER} is given the labels {show(odd[2])}. This gate's are {show(odd[3])}.",
        )
    elif show(odd[2]) == show(odd[3]):
        kind, text = (
            "rounded between epochs",
            f"{odd[0]} is rounded between two epochs: {odd[3]!r} becomes {odd[2]!r}.",
        )
    else:
        name, call, value, right = odd
        kind = f"returned {name} not kept"
        text = (
            f"The returned {name} is not kept: call {show(call)} to {TRAINER} gets {name} = {show(value)}, "
            f"but the call before returned {show(right)}."
        )
        if line := _sets_it_again(failure, name):
            return Finding(kind, f"{text} Line {line} sets {name} again in between.", line)
    return Finding(kind, text, next(reversed(_call_sites(failure)), None))


def _wrong_number_of_calls(failure: Failure, notes: Notes, calls: int) -> Finding | None:
    due, printed = failure.expected.value, failure.seen.printed
    if not calls:
        text = (
            f"It never calls {TRAINER}, so its numbers do not come from that training.\n"
            "Pasted text, or a second copy of the rule, does not count."
        )
        has_results = any(lines_of(failure.recording, printed, role) for role in ("after", "classification"))
        return Finding("never trains", text, settles=True) if has_results else None
    shown, due_shown = (
        len(lines_of(failure.recording, text, "title")) for text in (printed, failure.expected.printed)
    )
    if (calls, shown) == (due, due_shown):
        return None
    return _against_the_loop(failure, calls) or _against_the_task(failure, notes, calls)


def _against_the_loop(failure: Failure, calls: int) -> Finding | None:
    sites = _call_sites(failure)
    loops = {loop for line in sites for loop in failure.outline.loops_around(line)[:1]}
    if len(loops) != 1 or not failure.trace.is_whole:
        return None
    (loop,) = loops
    passes = failure.trace.passes(loop)
    seen = (
        f"It calls {TRAINER} {plural(calls, 'time')} in the {passes} passes of the loop at line"
        f" {loop.lineno}."
    )
    if calls > passes > 0:
        twice = " That is twice in each." if calls in (2 * passes, 2 * passes - 1) else ""
        return Finding(
            "trains more than once an epoch", f"{seen}{twice} The task calls it once an epoch.", sites[-1]
        )
    if calls < passes - 1 and failure.todo is not RUN_AND:
        task = f"The task trains all {failure.expected.value} epochs, the hidden ones too."
        return Finding("some epochs are not trained", f"{seen} {task}", sites[-1])
    return None


def _against_the_task(failure: Failure, notes: Notes, calls: int) -> Finding | None:
    due, times = failure.expected.value, plural(calls, "time")
    if calls == due:
        return None
    if failure.todo is not RUN_AND:
        early = "stops too early" if calls < due else "runs too long"
        return Finding(
            f"training {early}",
            f"The training {early}: it calls {TRAINER} {times}, and the task has {due} epochs.",
        )
    if (
        len({seen.value for seen in failure.all_seen.values() if isinstance(seen.value, int)}) == 1
        and 1 < calls != failure.recording.constants["MAX_EPOCHS"]
    ):
        return Finding(
            "fixed number of epochs", f"It always trains {calls} epochs, whatever {TRAINER} returns. {STOP}"
        )
    if calls > due:
        text = (
            f"Call {due} to {TRAINER} returned 0 mistakes, but the loop does not stop: it calls it {times}."
        )
        return Finding("training does not stop", f"{text} {STOP}")
    text = (
        f"The training stops too early: in epoch {calls}, the count of mistakes was still"
        f" {show(notes.get('count'))}."
    )
    return Finding("training stops too early", f"{text} {STOP}")
