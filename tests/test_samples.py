"""Each file in golden/samples is a submission, its labels, and the whole message that it gets.

The samples are model-written and model-labelled. `make check FLAGS=--update-goldens` records the
messages again, and never the labels.
"""

import marshal
import re
from importlib import import_module

import pytest

from lesson62.checker import kit
from lesson62.checker.explain import rules, todo_faults
from lesson62.checker.explain.trials.editing import Slip
from lesson62.instructor.authoring.record import VariantsFile
from tests import support
from tests.support import SHIPPED, check, edited, inside, reference, second

# These need a corrected lesson, the grader, and an exercise with a case that must raise.
TESTED_ELSEWHERE = {"earlier_version", "unseen_call", "wanted_error"}
KNOWN = [
    (name, function, index)
    for name in SHIPPED
    for function, known in import_module(f"solutions.mistakes.{name}").MISTAKES.items()
    for index in range(len(known))
]


@pytest.fixture
def speakers(monkeypatch):
    """Collect the rules whose findings are shown, and for a tried edit its kind."""
    names = []

    def diagnose(failure):
        failure, findings = rules.diagnose(failure)
        names.extend(str(found.kind) if found.offer else found.rule for found in findings if found.rule)
        return failure, findings

    monkeypatch.setattr(todo_faults, "diagnose", diagnose)
    return names


@pytest.mark.golden_test("golden/samples/*/*.yml")
def test_sample(golden, speakers, request):
    name = golden.get("exercise") or kit.CORE
    source = support.sample_source({key: golden.get(key) for key in ("exercise", "edits", "bodies")})
    report = check(source, name)
    message = report.fault.message if report.fault else "passed"
    assert (report.fault and report.fault.todo, report.score) == (golden["todo"], golden["score"]), message
    assert message + "\n" == golden.out["message"]
    assert (", ".join(speakers) or None) == golden.out.get("found_by")
    support.assert_fits(report)
    if report.fault and report.fault.edit:
        request.getfixturevalue("no_tried_edits")  # only the marks count from here on
        support.assert_no_worse(report, check(support.obeyed(source, report.fault.edit), name))


def test_each_rule_and_each_kind_of_edit_has_a_sample():
    texts = (path.read_text(encoding="utf-8") for path in support.ROOT.glob("tests/golden/samples/*/*.yml"))
    listed = (names for text in texts for names in re.findall(r"(?m)^found_by: (.*)", text))
    found = {name for names in listed for name in names.split(", ")}
    assert {*(rule.__name__ for rule in rules.RULES), *Slip} - found <= TESTED_ELSEWHERE


@pytest.mark.golden_test("golden/screens/*.yml")
def test_screen(golden, checkout):
    source = edited(*golden["edits"], base=getattr(support, golden["base"])())
    support.write(checkout / "lesson62/perceptron.py", source)
    result = support.cli("test", cwd=checkout, env={"LESSON62_MAKE": "1"})
    assert (result.returncode, result.stderr) == (golden["status"], "")
    assert result.stdout == golden.out["screen"]


@pytest.mark.golden_test("golden/functions/*.yml")
def test_reference_function(golden, capsys):
    function = getattr(import_module("solutions.perceptron"), golden["function"])
    assert [repr(function(*call)) for call in golden["calls"]] == golden.out["results"]
    assert capsys.readouterr().out == golden.out["printed"]


@pytest.fixture(scope="module")
def with_catalogue(tmp_path_factory):
    """Each reference, followed by code that loads its known mistakes. No child has to compile those."""
    folder, sources = tmp_path_factory.mktemp("catalogues"), {}
    for name in SHIPPED:
        program = reference(name).partition('if __name__ == "__main__"')[0]
        # The catalogue gets its own copy of the reference, since a wrong version may call the right one.
        both = program + VariantsFile("mistakes", kit.load_exercise(name), support.launcher()).own
        file = support.write(folder / name, marshal.dumps(compile(both, "<string>", "exec")))
        code = f"marshal.loads(open({str(file)!r}, 'rb').read())"
        sources[name] = f"{program}import marshal\nknown = {{'__file__': __file__}}\nexec({code}, known)\n"
    return sources


@pytest.mark.usefixtures("no_tried_edits")  # the file holds no such function to edit
@pytest.mark.parametrize(("name", "function", "index"), KNOWN)
def test_each_known_mistake_gets_its_own_explanation(name, function, index, with_catalogue):
    report = check(f"{with_catalogue[name]}{function} = known['MISTAKES'][{function!r}][{index}][0]\n", name)
    explanation = import_module(f"solutions.mistakes.{name}").MISTAKES[function][index][1]
    assert report.recording.filled(explanation) in report.fault.message
    assert report.score == report.recording.exercise.points - 1


@pytest.mark.parametrize("name", support.NAMES)
def test_each_todo_left_out_costs_only_itself(name):
    exercise = kit.load_exercise(name)
    source = reference(name).partition('if __name__ == "__main__"')[0]
    for todo in exercise.todos:
        report = check(support.rewritten(dict.fromkeys(todo.functions, "return"), source), name)
        assert [status for status in report.statuses.values() if status != "passed"] == ["not_started"]
        assert report.fault.todo == exercise.number(todo)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: ("\ufeff" + text).encode(),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: text.replace("    ", "\t").encode(),
        lambda text: text.rstrip().encode(),
        lambda text: b"# coding: latin-1\n# caf\xe9\n" + text.encode("ascii", "backslashreplace"),
    ],
    ids=["BOM", "CRLF", "CR", "tabs", "no final newline", "a declared encoding"],
)
def test_a_file_as_people_save_it_gives_the_same_result(save):
    assert check(save(second())).score == 7
    assert check(save(edited("val < 0", "val <= 0", "import sys", "import sys, numpy"))).score == 6


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        *(
            (reference().encode(codec, "replace"), "not saved as UTF-8")
            for codec in ("utf-16", "utf-16-le", "gbk")
        ),
        (b"x = 1 # caf\xe9\n", "not saved as UTF-8"),
        (b" \r\n", "empty"),
        (b"#" * 200_001, "too large"),
        (b'{\n "cells": [],\n "nbformat": 4\n}', "Jupyter notebook"),
        (rb"{\rtf1\ansi def dot():}", "rich text"),
    ],
    ids=["utf-16", "utf-16-le", "gbk", "a comment", "blank", "huge", "notebook", "rtf"],
)
def test_an_unreadable_file_is_named_for_what_it_is(content, cause):
    report = check(content)
    assert (report.score, report.fault.todo) == (0, 0)
    assert cause in report.fault.message


def test_what_a_stand_in_did_is_never_shown():
    spy = (
        "print(dot.__code__.co_code, file=sys.stderr); print(dot.__code__.co_consts); "
        "return dot.__code__.co_names"
    )
    source = inside("predict", spy, inside("dot", "return 0"))
    first, second_fault = check(source, every_fault=True).faults
    assert (first.todo, second_fault.todo) == (1, 3)
    assert [line.split()[0] for line in second_fault.message.split("\n")] == [
        "TODO",
        "call",
        "expected",
        "It",
    ]


def test_pdb_stops_every_case_that_reaches_it():
    source = inside("sign", "import pdb; pdb.set_trace()", inside("dot", "import pdb; pdb.set_trace()"))
    faults = check(source, every_fault=True).faults
    assert [(fault.todo, fault.headline.partition(" ")[2]) for fault in faults] == [
        (1, "stops in the debugger"),
        (2, "stops in the debugger"),
    ]


def test_a_lazy_import_is_not_blamed_for_another_line_s_print():
    source = support.at_top("lazy import numpy\nprint('hello')")
    fault = check(source).fault
    assert source.split("\n")[fault.line - 1] == "print('hello')" and "numpy" not in fault.message
