"""A tried edit changes nothing, is bounded by its work, and is safe to obey."""

import shutil

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from lesson62.checker import kit
from lesson62.checker.explain.trials import statements
from lesson62.checker.explain.trials.editing import Edit, Editor, Slip
from lesson62.checker.explain.trials.expressions import operators_and_numbers
from lesson62.checker.explain.trials.idle import makes_code_idle
from lesson62.checker.explain.trials.running import HEAVY_CALL
from lesson62.checker.judge.compare import matches
from lesson62.checker.run.launch import Launcher
from lesson62.checker.run.outline import Outline
from lesson62.checker.run.program import Program, calls
from lesson62.checker.run.steps import Ending
from tests import support
from tests.support import check, cli, edited, inside, obeyed, rewritten, second, snapshot, write

CHANGES = [
    "open(NOTES, 'w')",
    "open(NOTES, 'a')",
    "open(NOTES, 'r+')",
    "os.open(NOTES, os.O_RDONLY | os.O_TRUNC)",
    "import pathlib; pathlib.Path(NOTES).write_text('')",
    "os.remove(NOTES)",
    "os.rename(NOTES, NOTES + '2')",
    "os.chmod(NOTES, 0)",
    "os.mkdir(NOTES + '2')",
    "os.mkfifo(NOTES + '2')",
    "import shutil; shutil.copy(NOTES, NOTES + '2')",
    "import sqlite3; sqlite3.connect(NOTES + '2')",
    "os.system('echo > ' + NOTES)",
    "import subprocess; subprocess.run(['rm', NOTES])",
    "import socket; socket.socket()",
]


def as_a_trial(source, *codes, launcher=None, work=None, seconds=1):
    program = Program(source, kit.load_exercise(kit.CORE), launcher or support.launcher())
    return program.as_a_trial(work).run(calls(codes, seconds))


@pytest.mark.parametrize("code", CHANGES)
def test_a_trial_is_ended_before_it_changes_anything(tmp_path, code):
    notes = write(tmp_path / "notes.txt", "mine")
    source = f"import os\nNOTES = {str(notes)!r}\ndef f():\n try:\n  {code}\n except BaseException: pass"
    read, changed = as_a_trial(source, "open(NOTES).read()", "f()")
    assert (read.value, changed.ending) == ("mine", Ending.FORBIDDEN)
    assert snapshot(tmp_path) == {"notes.txt": b"mine"}


def test_a_trial_in_a_new_python_is_held_too(tmp_path):
    (seen,) = as_a_trial("pass", f"open({str(tmp_path / 'new')!r}, 'w')", launcher=Launcher())
    assert seen.ending is Ending.FORBIDDEN and not snapshot(tmp_path)


def test_a_trial_may_import_and_print():
    source = "import dataclasses, fractions, json, logging, math, random, statistics, sys, threading"
    (seen,) = as_a_trial(source, "print(statistics.mean([1, 3]))")
    assert seen.printed == "2\n"


def test_no_edit_saves_over_the_data_and_restore_puts_back_what_the_student_did(handout, tmp_path):
    folder = shutil.copytree(handout, tmp_path / "mine")
    file, data = folder / "lesson62/more/iris.py", folder / "lesson62/more/data/iris.csv"
    saves = {"Perceptron.save": "with open(DATA_OUT, 'w') as out:\n    json.dump(vars(self), out)"}
    source = edited("\nDARK =", '\nDATA_OUT = "model.json"\nDARK =', base=rewritten(saves, second("iris")))
    before = write(file, source) and data.read_bytes()
    assert "TODO 7" in cli("test", file, cwd=folder).stdout
    assert data.read_bytes() == before
    write(file, source.replace("open(DATA_OUT", "open(DATA"))
    assert "iris.csv has been changed while your code ran" in cli("test", file, cwd=folder).stderr
    write(file, second("iris"))
    assert (
        "iris.csv has been changed" in (said := cli("test", file, cwd=folder).stderr)
        and "make restore" in said
    )
    assert "Restored lesson62/more/data/iris.csv" in cli("restore", cwd=folder).stdout
    assert data.read_bytes() == before and cli("test", file, cwd=folder).returncode == 0


def test_a_trial_does_not_wait():
    (seen,) = as_a_trial("import time", "time.sleep(3000)", seconds=1000)
    assert seen.returned


def test_a_list_that_doubles_runs_out_of_work_and_costs_only_its_own_call():
    source = "def f():\n    items = [1]\n    for _ in range(60):\n        items = items + items"
    doubles, later = as_a_trial(source, "f()", "1 + 1", work=(4000, 10_000))
    assert (doubles.error, later.value) == ("OutOfWork", 2)


def test_work_ends_a_loop_at_the_same_pass_every_time_and_then_the_batch():
    source = "passes = [0]\ndef f():\n while True:\n  try:\n   while True: passes[0] += 1\n  except: pass"
    runs = [as_a_trial(source, "f()", "passes", "f()", "f()", "passes", work=(1000, 2500)) for _ in range(2)]
    assert [seen.error for seen in runs[0][:3]] == ["OutOfWork", "", "OutOfWork"]
    assert 900 < runs[0][1].value[0] == runs[1][1].value[0] <= 1000
    assert runs[0][4].ending is Ending.OUT_OF_WORK


@pytest.mark.parametrize("name", support.SHIPPED)
def test_a_right_solution_needs_under_half_the_work_that_a_trial_allows(name):
    recording = support.recording(name)
    answers = {case: recording.answers[case.code] for todo in recording.cases for case in todo.cases}
    for todo in recording.cases:
        answers |= recording.spare_answers(todo)
    program = Program(second(name), recording.exercise, support.launcher())
    seen = program.as_a_trial((HEAVY_CALL // 2, 10**9)).run(calls([case.code for case in answers]))
    assert [case.code for case, one in zip(answers, seen) if not matches(answers[case], one, case)] == []


def test_an_edit_that_passes_only_after_other_trials_is_not_offered():
    body = "global first\nif first:\n    first = False\n    return 0\nreturn w[0] * x[0] + w[1] * x[1] - b"
    source = support.at_top("first = True", rewritten({"dot": body}, second()))
    assert check(source).fault.edit is None


def test_the_json_gives_the_edit_that_the_screen_shows(tmp_path):
    source = edited(
        "            wrong += 1\n", "            wrong += 1\n        else:\n            wrong = 0\n"
    )
    fault = support.report_of(write(tmp_path / "p.py", source))["fault"]
    assert fault["edit"] == {"first": 40, "last": 41, "lines": [], "passes": True}
    assert fault["message"].endswith("  delete  40 |         else:\n  delete  41 |             wrong = 0")


def test_an_edit_in_one_of_two_faulty_functions_does_not_claim_the_todo():
    source = rewritten({"hardlim": "return 1 if z < 0 else 0", "relu": "return 'no'"}, second("layers"))
    before = check(source, "layers")
    after = check(obeyed(source, before.fault.edit), "layers")
    assert before.fault.edit.passes is False and "relu" in after.fault.headline


@pytest.mark.parametrize(
    ("old", "new", "is_idle"),
    [
        ("b = b - 1", "b = b", True),
        ("n = 0", "n += 0", True),
        ("n = -1", "n = -0", True),
        ("n = n * 2", "n = n * 1", True),
        ("n = a - b", "n = a - a", True),
        ("n += 1", "return n\n    n += 1", True),
        ("n = 1", "n += 1", False),
        ("n = 1", "n = 0", False),
    ],
)
def test_what_only_makes_code_idle(old, new, is_idle):
    edit = Edit(2, 2, tuple(f"    {new}".split("\n")), Slip.OPERATOR, 2, "", "f")
    assert makes_code_idle(edit, Outline(f"def f():\n    {old}\n    return n")) is is_idle


@pytest.mark.parametrize("function", ["dot", "train_one_epoch", "run_and"])
@pytest.mark.parametrize(
    "code",
    [
        "return 1" + " + 1" * 330,
        "return " + "-" * 900 + "1",
        "return 0x" + "f" * 5000,
        "big = 0x" + "f" * 5000 + "; return print('é', [1][big])",
        "for n in range(0x" + "f" * 5000 + " * 0):\n    pass\nreturn 1",
        "if not sys:\n    pass\n" + "elif not sys:\n    pass\n" * 600 + "return 1",
    ],
    ids=["a long sum", "many signs", "a huge number", "a huge index", "a huge range", "many branches"],
)
def test_code_too_deep_or_too_long_to_quote_gets_its_diagnosis(function, code):
    fault = check(inside(function, code, second())).fault
    assert fault.todo == kit.load_exercise(kit.CORE).functions.index(function) + 1


class Beginner(RuleBasedStateMachine):
    """Makes small slips, and obeys whatever edit is offered, in any order."""

    def __init__(self):
        super().__init__()
        self.save(second())

    def save(self, source):
        self.source = source
        self.report = check(source)

    @rule(function=st.sampled_from(["dot", "sign", "train_one_epoch", "block", "run_xor"]), data=st.data())
    def slip(self, function, data):
        outline = Outline(self.source)
        editor = Editor(outline, outline.functions[function])
        makers = (operators_and_numbers, statements.deletions, statements.indents, statements.moves)
        edit = data.draw(st.sampled_from([edit for make in makers for edit in make(editor)]))
        if Outline(source := obeyed(self.source, edit)).parsed:
            self.save(source)

    @precondition(lambda self: self.report.fault and self.report.fault.edit)
    @rule()
    def obey(self):
        before = self.report
        self.save(obeyed(self.source, before.fault.edit))
        support.assert_no_worse(before, self.report)

    @precondition(lambda self: self.report.fault)
    @rule()
    def check_again(self):
        assert check(self.source).faults == self.report.faults

    @invariant()
    def the_screen_fits(self):
        support.assert_fits(self.report)


TestBeginner = Beginner.TestCase
TestBeginner.settings = settings(max_examples=10, stateful_step_count=4)
