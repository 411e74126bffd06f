"""Correct programs pass; each faulty one gets the right TODO, score and cause."""

import re
from importlib import import_module

import pytest

from lesson62.checker import kit
from lesson62.instructor.record import catalogue_source
from tests.samples import CORRECT, FAULTY
from tests.support import NAMES, check, edited, reference, second

KNOWN = [
    (name, function, index)
    for name in NAMES
    for function, known in import_module(f"solutions.mistakes.{name}").MISTAKES.items()
    for index in range(len(known))
]


@pytest.mark.parametrize("name", CORRECT)
def test_correct(name):
    report = check(edited(*CORRECT[name]))
    assert report.passed, report.fault.message


@pytest.mark.parametrize("name", FAULTY)
def test_faulty(name):
    todo, score, cause, edits = FAULTY[name]
    report = check(edited(*edits))
    message = report.fault.message
    assert (report.fault.todo, report.score) == (todo, score), message
    assert re.search(cause, message, re.S), message
    assert len(message) <= 900 and message.count("\n") < 12
    assert "lesson62/checker" not in message


@pytest.mark.parametrize(("name", "function", "index"), KNOWN)
def test_each_known_mistake_gets_its_own_explanation(name, function, index):
    program = reference(name).partition('if __name__ == "__main__"')[0]
    # The catalogue gets its own copy of the reference, since a wrong version may call the right one.
    catalogue = f"known = {{'__file__': __file__}}\nexec({program + catalogue_source(name)!r}, known)\n"
    report = check(f"{program}{catalogue}{function} = known['MISTAKES'][{function!r}][{index}][0]\n", name)
    assert import_module(f"solutions.mistakes.{name}").MISTAKES[function][index][1] in report.fault.message
    assert function in report.exercise.todos[report.fault.todo - 1].functions
    assert report.score == report.max_score - 1


@pytest.mark.parametrize("name", NAMES)
def test_each_todo_left_out_costs_only_itself(name):
    exercise = kit.load_exercise(name)
    for todo in exercise.todos:
        source = reference(name)
        for function in todo.functions:
            body = rf"(?s)(def {function.rpartition('.')[2]}\(.*?)# BEGIN SOLUTION.*?# END SOLUTION"
            source = re.sub(body, r"\1pass", source, count=1)
        report = check(source.replace("\n    main()", "\n    pass"), name)
        assert [status for status in report.statuses.values() if status != "passed"] == ["not_started"]
        assert report.fault.todo == exercise.number(todo)


@pytest.mark.parametrize(
    "content",
    [
        ("\ufeff" + second()).encode(),
        second().replace("\n", "\r\n").encode(),
        second().replace("\n", "\r").encode(),
        second().replace("    ", "\t").encode(),
        second().rstrip().encode(),
        b"# coding: latin-1\n# caf\xe9\n" + second().encode("ascii", "backslashreplace"),
    ],
    ids=["BOM", "CRLF", "CR", "tabs", "no final newline", "a declared encoding"],
)
def test_a_file_as_people_save_it_passes(content):
    assert check(content).passed


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        *(
            (second().encode(codec, "replace"), "not saved as UTF-8")
            for codec in ("utf-16", "utf-16-le", "gbk", "cp1252")
        ),
        (second().encode() + b"# caf\xe9\n", "not saved as UTF-8"),
        (b"", "empty"),
        (b" \r\n", "empty"),
        (b"#" * 200_001, "too large"),
    ],
    ids=["utf-16", "utf-16-le", "gbk", "cp1252", "a comment", "empty", "blank", "huge"],
)
def test_an_unreadable_file_names_the_cause(content, cause):
    report = check(content)
    assert (report.score, report.fault.todo) == (0, 0)
    assert cause in report.fault.message


@pytest.mark.parametrize(
    ("edits", "culprit"),
    [
        (("✓", "✔"), "mark = "),
        (('"Before: "', '"Before:"'), '"Before:"'),
        (("w[j] * x[j]", "w[j] * z[j]"), "z[j]"),
        (("            wrong += 1", "            print(w)\n            wrong += 1"), "print(w)"),
        (("    print()\n    run_xor", "    print('--')\n    run_xor"), "print('--')"),
    ],
)
def test_the_fault_is_placed_on_the_student_s_line(edits, culprit):
    source = edited(*edits)
    assert culprit in source.split("\n")[check(source).fault.line - 1]


def test_two_mistakes_cost_two_todos():
    report = check(edited("val < 0", "val <= 0", "            b += ALPHA * Y[i]\n", ""))
    assert [todo.name for todo, status in report.statuses.items() if status != "passed"] == [
        "sign",
        "train_one_epoch",
    ]
    assert report.fault.todo == 2
