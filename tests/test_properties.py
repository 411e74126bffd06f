"""Seeded property tests of the comparisons, and of the readers of what a child sends."""

import copy
import dataclasses
import datetime
import json

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from lesson62.checker import kit
from lesson62.checker.explain.text.difference import Difference
from lesson62.checker.explain.todo_faults import todo_fault
from lesson62.checker.judge.compare import same
from lesson62.checker.judge.verdict import Status, judge
from lesson62.checker.run import observe, plain, program
from lesson62.checker.run.program import Program
from lesson62.checker.run.steps import Ending
from tests import support

WITH_TRIALS = settings(max_examples=20)
GOLDEN = kit.read("expected_output.txt").decode()
characters = st.sampled_from(sorted(set(GOLDEN))) | st.characters()
simple = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text() | st.binary()
values = st.recursive(
    simple,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.tuples(inner, inner)
        | st.dictionaries(simple, inner, max_size=3)
        | st.sets(simple, max_size=3)
    ),
    max_leaves=6,
)


@pytest.fixture(scope="module", autouse=True)
def each_job_runs_once():
    """Examples that spoil the same case ask for the same traces and trials of the same reference."""
    done = {}

    def once(launcher, job):
        if (key := repr(job._replace(separator=""))) not in done:
            done[key] = observe.observe(launcher, job)
        return list(done[key])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(program, "observe", once)
        yield


@pytest.fixture(scope="module", params=["perceptron", "gates", "iris"])
def right(request):
    """The verdict on a reference. Its traces and trials really run, beside the observations made up here."""
    recording = support.recording(request.param)
    launcher = support.launcher(request.param)
    return judge(Program(support.reference(request.param), recording.exercise, launcher), recording)


def assert_explained(right, data, todos, change):
    """Change what one case did, and expect a diagnosis of that TODO, by a call that really failed."""
    todo = data.draw(st.sampled_from(todos))
    index = data.draw(st.integers(0, len(todo.cases) - 1))
    verdict, seen = copy.copy(right), list(right.seen[todo])
    seen[index] = change(seen[index])
    assume(not verdict.recording.holds(todo, seen))
    verdict.seen, verdict.statuses = right.seen | {todo: seen}, right.statuses | {todo: Status.FAILED}
    fault = todo_fault("p.py", verdict, todo)
    message, case = fault.message, todo.cases[index]
    assert (fault.todo, fault.call) == (right.exercise.number(todo), case.code)
    assert message.startswith(f"TODO {fault.todo}, p.py") and fault.kind and fault.headline
    assert (case.title or case.code)[:15].partition("\n")[0] in message
    assert len(message) <= 900 and message.count("\n") < 12 and message.replace("\n", "").isprintable()


@given(st.integers(0, len(GOLDEN) - 1), characters, st.sampled_from(["replace", "insert", "delete"]))
def test_any_one_character_change_is_found_and_located(offset, char, how):
    new = {"replace": char, "insert": char + GOLDEN[offset], "delete": ""}[how]
    changed = GOLDEN[:offset] + new + GOLDEN[offset + 1 :]
    # Inside a run of equal characters, no one place is the place.
    assume(changed[offset : offset + 1] != GOLDEN[offset])
    found = Difference(GOLDEN, changed)
    lines_before = GOLDEN[:offset].split("\n")
    assert (found.index, found.column) == (len(lines_before) - 1, len(lines_before[-1]))
    assert found.finding().text and found.evidence()


@WITH_TRIALS
@given(data=st.data())
def test_any_change_to_printed_text_is_blamed_on_its_call(right, data):
    def change(seen):
        start = data.draw(st.integers(0, len(seen.printed)))
        new = data.draw(st.text(characters, max_size=4) | st.sampled_from(GOLDEN.splitlines(keepends=True)))
        end = start + data.draw(st.sampled_from([0, 1, 3, 41, 200, 9999]))
        return seen._replace(printed=seen.printed[:start] + new + seen.printed[end:])

    assert_explained(right, data, right.exercise.todos[4:], change)


@WITH_TRIALS
@given(
    data=st.data(),
    value=values | st.tuples(st.lists(simple, min_size=2, max_size=2), simple, simple) | st.floats(),
)
def test_any_returned_value_is_blamed_on_its_call(right, data, value):
    assert_explained(right, data, right.exercise.todos, lambda seen: seen._replace(value=value, notes=value))


FIELDS = st.sampled_from(
    [
        "ending",
        "value",
        "errors",
        "message",
        "lines",
        "writes",
        "notes",
        "variables",
        "stderr",
        "seconds",
        "events",
    ]
)
records = st.dictionaries(
    FIELDS, values.map(plain.encode) | st.sampled_from(["raised", "timeout", ["IndexError"], [9]]), max_size=4
)


@WITH_TRIALS
@given(data=st.data(), record=st.binary() | records.map(lambda record: json.dumps(record).encode()))
def test_any_record_from_the_child_is_blamed_on_its_call(right, data, record):
    assert_explained(right, data, right.exercise.todos, lambda _: observe.parse(b"", record))


def test_a_child_cannot_state_its_own_time_limit():
    assert observe.parse(b"", b'{"ending": "timeout", "seconds": null}').ending is Ending.GARBLED


def carried(value):
    return plain.decode(json.loads(json.dumps(plain.encode(value))))


@given(values)
def test_a_value_crosses_from_the_child_unchanged(value):
    assert carried(value) == value and same(value, carried(value), exact=True, typed=True)


@dataclasses.dataclass
class Pair:
    first: float
    second: set


@pytest.mark.parametrize(
    ("expected", "other"),
    [
        ({1, 2}, set()),
        (b"ab", b"ac"),
        (datetime.date(2027, 1, 2), datetime.date(2027, 1, 3)),
        (Pair(0.5, {1}), Pair(0.5, {2})),
        (2**50, 2**50 + 1),
        (2**50, float(2**50 + 1)),
        (10**30, 10**30 + 1),
        ({1: "a"}, {"1": "a"}),
        ({"a": 1}, {"a": 1, "b": 2}),
        (float("inf"), 1e308),
    ],
    ids=repr,
)
def test_values_are_compared_by_their_content(expected, other):
    assert same(carried(expected), carried(expected))
    assert not same(carried(expected), carried(other))
