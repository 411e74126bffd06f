"""Seeded property tests of the text comparison, and of the readers of untrusted input."""

import json

from hypothesis import assume, given
from hypothesis import strategies as st

from lesson62.checker import child, kit, observe
from lesson62.checker.recording import same
from lesson62.checker.scene import Scene
from lesson62.checker.textdiff import Difference
from lesson62.checker.todo_faults import faulty_todo
from lesson62.instructor import roster
from lesson62.instructor.choose import choose
from lesson62.instructor.entries import Entry, Unusable
from lesson62.instructor.sheet import as_text
from tests.support import judge, second
from tests.test_downloads import zipped

GOLDEN = kit.read("expected_output.txt").decode()
JUDGE = judge("perceptron")
characters = st.sampled_from(sorted(set(GOLDEN))) | st.characters()
plain = st.recursive(
    st.none() | st.booleans() | st.integers(-(10**17), 10**17) | st.floats(allow_nan=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=6,
)
pieces = st.sampled_from(
    ["_", "_1", "_22", "LATE", "anon", "_assignsubmission_file", "perceptron", "-1", ".py", ".zip"]
)
names = st.lists(pieces | st.text(min_size=1, max_size=3), min_size=1, max_size=6).map("".join)


class NoSecondRun:
    exercise = JUDGE.exercise

    def printers(self, steps, offset):
        return []


def diagnose(todo, seen):
    """Return the fault for a file that is right but for these observations of one TODO."""
    found = observe.Findings()
    found.load, found.cases = observe.Observation(), {todo: seen}
    return faulty_todo(Scene("p.py", second(), found, JUDGE.recording, NoSecondRun()), todo)


def right_observations(todo):
    answers = JUDGE.recording.answers[todo]
    return [observe.parse(a.printed.encode(), json.dumps([a.value, None, False]).encode()) for a in answers]


def assert_fits(message):
    assert len(message) <= 900 and message.count("\n") < 12 and message.replace("\n", "").isprintable()


@given(st.integers(0, len(GOLDEN) - 1), characters, st.sampled_from(["replace", "insert", "delete"]))
def test_any_one_character_change_is_found_and_located(offset, char, how):
    changed = GOLDEN[:offset] + char * (how != "delete") + GOLDEN[offset + (how != "insert") :]
    assume(
        changed[offset : offset + 1] != GOLDEN[offset]
    )  # inside a run of equal characters, no place is the place
    found = Difference(GOLDEN, changed)
    lines_before = GOLDEN[:offset].split("\n")
    assert (found.index, found.column) == (len(lines_before) - 1, len(lines_before[-1]))
    assert found.in_words() and found.evidence()


@given(st.data(), st.sampled_from(JUDGE.exercise.todos[4:]), st.integers(0, 1))
def test_any_change_to_printed_text_gets_a_short_diagnosis(data, todo, case):
    seen = right_observations(todo)
    right = seen[case].printed
    start = data.draw(st.integers(0, len(right)))
    new = data.draw(st.text(characters, max_size=4) | st.sampled_from(GOLDEN.splitlines(keepends=True)))
    seen[case].printed = (
        right[:start] + new + right[start + data.draw(st.sampled_from([0, 1, 3, 41, 200, 9999])) :]
    )
    assume(seen[case].printed != right)
    assert_fits(diagnose(todo, seen).message)


@given(
    st.sampled_from(JUDGE.exercise.todos),
    plain | st.tuples(st.lists(plain, min_size=2, max_size=2), plain, plain) | st.integers(),
)
def test_any_returned_value_gets_a_short_diagnosis(todo, value):
    seen = right_observations(todo)
    seen[0].value = json.loads(json.dumps(value))
    assume(not all(JUDGE.recording.results(todo, seen)))
    assert_fits(diagnose(todo, seen).message)


@given(plain)
def test_plain_data_crosses_from_the_child_unchanged(value):
    seen = observe.parse(
        b"", f"[{child.encode(value, [50_000])},null,false]".encode("utf-8", "surrogatepass")
    )
    assume(child.OPAQUE not in repr(seen.value))
    assert seen.value == value and same(value, seen.value)


@given(
    st.binary()
    | st.tuples(plain, plain | st.tuples(st.text(), plain, plain), plain).map(
        lambda record: json.dumps(record).encode()
    )
)
def test_any_record_from_the_child_gets_a_short_diagnosis(record):
    assert_fits(diagnose(JUDGE.exercise.todos[3], [observe.parse(b"", record)]).message)


@given(st.lists(st.lists(names, min_size=1, max_size=3).map(tuple), max_size=6, unique=True))
def test_any_names_give_distinct_students_and_lose_no_file(paths):
    students, ignored = roster.group([Entry(path, lambda size: b"x") for path in paths])
    assert len({student.name for student in students}) == len(students)
    assert sum(len(student.files) for student in students) + len(ignored) == len(paths)
    for student in students:
        assert student.name.isprintable() and not as_text(student.name).lstrip().startswith(tuple("=+-@"))
        assert file_or_reason(student.files)


@given(st.data())
def test_any_damage_to_a_zip_gives_a_file_or_a_reason(data):
    packed = bytearray(zipped({"hw/perceptron.py": "print('hello') " * 9}))
    for _ in range(3):
        packed[data.draw(st.integers(0, len(packed) - 1))] = data.draw(st.integers(0, 255))
    assert file_or_reason([(roster.Label("ada"), Entry(("ada.zip",), lambda size: bytes(packed)))])


def file_or_reason(files):
    try:
        return choose(files, "perceptron")[0]
    except Unusable as problem:
        return str(problem)
