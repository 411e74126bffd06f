"""The trace of a call, what `debug` and `test` show of it, and what a screen lists below its first fault."""

import pytest

from lesson62.checker import kit
from lesson62.checker.explain.experiments import MOST_EVENTS, Experiments
from lesson62.checker.explain.text.difference import Difference
from lesson62.checker.explain.text.others import other_wrong_lines
from lesson62.checker.explain.trace_rows import rows_of, shortened
from lesson62.checker.run.program import Program
from lesson62.checker.run.steps import Ending, Observation
from lesson62.checker.spec import Case
from tests import support
from tests.support import check, cli, edited, inside, second, write

SOURCE = """
import statistics

def double(v):
    twice = 2 * v
    return twice

def f(rows):
    total = 0
    for row in rows:
        squares = [
            v * v for v in row
        ]
        for v2 in squares:
            total += double(v2)
    mean = statistics.mean([total, 0])
    return mean

def endless(n):
    while n >= 0:
        n += 1

class Box:
    def fill(self, count):
        self.items = [0] * count
"""


def traced(call, sound=(), seen=None):
    program = Program(SOURCE, kit.load_exercise(kit.CORE), support.launcher())
    return Experiments(program, sound).trace(Case(call), seen or Observation())


def test_there_is_one_row_for_each_pass():
    trace = traced("f([(1, 2), ()])")
    assert rows_of(trace.calls[0], trace) == [
        "line 9: total = 0",
        "line 10, pass 1: row = (1, 2), squares = [1, 4]",
        "  line 14, pass 1: v2 = 1, double gives 2, total = 2",
        "  line 14, pass 2: v2 = 4, double gives 8, total = 10",
        "line 10, pass 2: row = (), squares = []",
        "line 16: mean = 5",
    ]
    assert rows_of(trace.calls[0], trace, deepest=1)[1].endswith("double gives 8, total = 10")


def test_only_the_student_s_frames_are_traced_and_not_the_inside_of_a_sound_function():
    assert {call.function for call in traced("f([(1,)])").all_calls} == {"f", "double"}
    assert traced("f([(1,)])").ran(5) and not traced("f([(1,)])", sound=["double"]).ran(5)


def test_attributes_show_and_a_long_list_is_only_its_length():
    trace = traced("Box().fill(10**6)")
    assert rows_of(trace.calls[0], trace) == ["line 25: self.items = <list of 1000000>"]


def test_an_endless_loop_gives_a_bounded_trace_that_says_so():
    trace = traced("endless(0)", seen=Observation(Ending.TIMEOUT))
    assert not trace.is_whole and sum(trace.runs.values()) == MOST_EVENTS - 1
    first, second_row, gap, *_ = shortened(rows_of(trace.calls[0], trace), 5)
    assert (first, second_row) == ("line 20, pass 1: n = 1", "line 20, pass 2: n = 2") and "more rows" in gap


def test_debug_shows_the_failing_call_pass_by_pass(tmp_path):
    file = write(tmp_path / "p.py", edited("X[i]) != Y[i]", "X[0]) != Y[i]"))
    said = cli("debug", file).stdout
    assert "train_one_epoch(w = [3.0, -5.0], b = 0.5, X = ((2.0, 3.0)" in said
    assert "  line 34, pass 3: i = 2, predict gives -1.0\n    line 36, pass 1: j = 0, w = [3.5, -5.0]" in said
    assert "score" not in said


def test_debug_does_not_run_a_todo_that_is_not_started(tmp_path):
    result = cli("debug", write(tmp_path / "p.py", support.skeleton()))
    assert "dot is not started" in result.stdout and result.stderr == ""


@pytest.mark.parametrize(
    ("name", "function", "body", "unsaid"),
    [
        ("perceptron", "dot", "if b > 10**6:\n    w = w.sort()\nreturn w[0] * x[0] * x[1] - b - 1", "sort"),
        (
            "gates",
            "fits_in_half_plane",
            "if arrows == 7:\n    for a in arrows:\n        return a\nreturn len(arrows) > 9",
            "first pass",
        ),
    ],
)
def test_a_slip_on_a_line_that_never_ran_is_not_blamed(name, function, body, unsaid):
    assert unsaid not in check(support.rewritten({function: body}, second(name)), name).fault.message


def test_an_edit_that_fits_only_the_visible_cases_is_not_offered(monkeypatch):
    """With the last 60 errors the visible cases all pass, because none has more."""
    right = "patience is not None and len(counts) - 1 - counts.index(min(counts)) >= patience"
    body = f"counts = errors[-60:][-1:]\nreturn counts[-1] == 0 or ({right})"
    source = support.rewritten({"should_stop": body}, second("iris"))
    recording, todo = support.recording("iris"), support.recording("iris").exercise.todos[2]
    spare = {Case("should_stop([1] + [5] * 70, 65)"): Observation(value=True)}
    monkeypatch.setattr(recording, "spare_answers", lambda _: {})
    fault = check(source, "iris").fault
    assert (
        fault.edit.lines == ("    counts = errors[-60:]",)
        and f"the {len(todo.cases)} calls tried" in fault.message
    )
    monkeypatch.setattr(recording, "spare_answers", lambda asked: spare if asked is todo else {})
    assert check(source, "iris").fault.edit is None


@pytest.mark.parametrize("name", support.SHIPPED)
def test_the_reference_passes_the_spare_cases_and_grading_uses_none_of_them(name):
    from lesson62.instructor.grading.unseen import drawn_cases

    recording = support.recording(name)
    spare = {case.code for todo in recording.exercise.todos for case in recording.spare_answers(todo)}
    drawn = {case.code for cases in drawn_cases(recording.exercise).values() for case in cases}
    assert len(spare) > 20 and spare.isdisjoint(drawn)


MISTYPED = (
    "Classifier",
    "classifier",
    '"--- Epoch"',
    '"-- Epoch"',
    "After:  ",
    "After: ",
    "— conv",
    "- conv",
)


def test_each_other_kind_of_wrong_line_is_listed_once_and_the_screen_shows_those_that_fit(tmp_path):
    fault = check(edited(*MISTYPED)).fault
    assert '"classifier"' in fault.message and "classifier" not in fault.also
    assert [line for line in fault.also.split("\n") if line.startswith("Output line")] == [
        'Output line 9, and 3 more like it: The hyphen-minus "-" is missing here.',
        "Output line 11, and 3 more like it: Here there should be 2 spaces; you printed 1 space.",
        (
            'Output line 25: You printed "-" (U+002D HYPHEN-MINUS); the lesson uses a different character,'
            ' "—" (U+2014 EM DASH).'
        ),
    ]
    write(tmp_path / "p.py", edited(*MISTYPED))
    said = cli("test", "p.py", cwd=tmp_path, env={"PYTHONPATH": kit.ROOT, "LESSON62_MAKE": "1"}).stdout
    assert "Output line 9" in said and "Output line 25" not in said and "make diff FILE=p.py" in said


def test_while_the_training_is_wrong_nothing_is_said_of_the_text():
    fault = check(edited(*MISTYPED, "w, b, wrong = train", "w, new_b, wrong = train")).fault
    assert "The returned b is not kept" in fault.message and not fault.also


def test_diff_folds_repeats_unless_asked_for_the_whole(tmp_path):
    file = write(tmp_path / "p.py", edited("            b += ALPHA * Y[i]\n", ""))
    folded, whole = (cli("diff", file, *flags).stdout.split("\n") for flags in ([], ["--whole"]))
    assert len(folded) < 120 < 500 < len(whole)
    counts = [int(line[1:].split()[0]) for line in folded if line.startswith("[")]
    assert sum(line[:1] in "+-" for line in folded) + sum(counts) == sum(line[:1] in "+-" for line in whole)


@pytest.mark.parametrize(
    ("source", "todo"),
    [
        (inside("train_one_epoch", "for x in X"), "TODO 4, train_one_epoch"),
        (support.at_top("if x", support.skeleton()), "TODO 1, dot"),
        (support.at_top("import numpy", support.wrong_sign()), "TODO 2, sign"),
    ],
    ids=["in a TODO", "outside them", "another fault of the file"],
)
def test_a_hint_is_given_beside_a_fault_of_the_file(tmp_path, source, todo):
    said = cli("hint", write(tmp_path / "p.py", source)).stdout
    assert said.startswith("Fix this first") and f"{todo}: hint 1 of 3" in said


def test_code_in_a_file_of_one_s_own_must_move_in():
    source = support.at_top("from helpers import twice", inside("dot", "twice"))
    assert "move its code into this file" in check(source).fault.message


def test_an_instructor_s_explain_may_return_plain_text(checkout):
    rule = (
        "def explain(failure):\n    return f'{failure.todo.name} gave {failure.seen.value}, not"
        " ${{decimals}}.'\n"
    )
    write(checkout / "lesson62/specs/perceptron/explain.py", rule)
    write(checkout / "lesson62/perceptron.py", inside("dot", "return 12345"))
    assert "dot gave 12345, not 4." in cli("test", cwd=checkout).stdout


def test_a_wrong_sign_on_another_line_is_not_called_a_missing_plus():
    expected = "Title\nGot: (0,0)→+1✗ (1,1)→-1✓\nNext: +1\n"
    also = other_wrong_lines(Difference(expected, "title\nGot: (0,0)→-1✓ (1,1)→+1✗\nNext: 1 \n"), expected)
    assert "Output line 2: Its values or their signs differ." in also
    assert "Output line 3: The plus sign is missing" in also
