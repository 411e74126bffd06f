"""The class grader: its scores, its sheets, and what goes back to a course site."""

import os
import resource
import tomllib

import pytest

from lesson62.checker import kit
from lesson62.checker.judge import versions
from lesson62.checker.report import check as check_against
from lesson62.instructor.grading import marking
from lesson62.instructor.grading.sandbox import launchers
from tests import support
from tests.support import (
    ROOT,
    SHIPPED,
    at_top,
    grade,
    graded_here,
    inside,
    reference,
    rows_in,
    scores_in,
    skeleton,
    table,
    with_unseen,
    write,
)

RIGHT, WRONG = reference(), support.wrong_sign()


def test_the_sandbox_and_the_unseen_calls_change_no_sample_s_score(tmp_path, sandbox, no_tried_edits):
    samples = support.samples()
    files = {f"{name}.py": source for name, source, _ in samples}
    assert graded_here(tmp_path, files, launcher=launchers.launcher_for([], no_sandbox=False)) == 0
    assert scores_in(tmp_path) == {name: str(score) for name, _, score in samples}


def test_the_sheets_the_feedback_and_the_summary(tmp_path, capsys):
    files = {
        "ada.py": RIGHT,
        "Ada.py": WRONG,
        "李雷.py": WRONG,
        "=cmd.py": "",
        "x;@y\x1b.py": skeleton(),
        "di/a.py": RIGHT,
        "di/b.py": WRONG,
        "ed.zip": "?",
        "fy.py": at_top("import numpy"),
        "README.md": "",
        "gil/perceptron.py": RIGHT,
        "gil/perceptron_final.py": RIGHT + "#",
        "gil/.DS_Store": "",
    }
    assert graded_here(tmp_path, files) == 0
    said = capsys.readouterr().out
    assert (
        "plain layout" in said and "     2  TODO 2, sign: sign gives the wrong result. Zero gets -1" in said
    )
    header = (tmp_path / "out/grades.csv").read_bytes().split(b"\r\n")[0]
    assert header.startswith(b"\xef\xbb\xbfstudent,score,max_score,dot,sign,")
    assert header.endswith(b"run_xor,fault,id,file,feedback,cap,late,roster,status,kit_score,note")
    assert scores_in(tmp_path) == {
        "ada": "7",
        "Ada": "6",
        "李雷": "6",
        "'=cmd": "0",
        "x;'@y\\x1b": "0",
        "di": "",
        "ed": "",
        "fy": "6",
        "gil": "7",
    }
    rows = rows_in(tmp_path)
    assert (rows["Ada"]["dot"], rows["Ada"]["sign"], rows["di"]["dot"], rows["fy"]["cap"]) == (
        "1",
        "0",
        "",
        "-1",
    )
    assert "di/a.py (7)" in rows["di"]["fault"] and "empty" in rows["'=cmd"]["fault"]
    assert (
        len({row["feedback"].lower() for row in rows.values()})
        == len(os.listdir(tmp_path / "out/feedback"))
        == 9
    )
    assert "✗ the file as a whole (-1)" in (tmp_path / "out/feedback/fy.txt").read_text(encoding="utf-8")
    assert (tmp_path / "out/files/李雷.py").read_bytes() == WRONG.encode()
    outcomes = {row["file"]: row["outcome"] for row in table(tmp_path / "out/files.csv")}
    assert len(outcomes) == len(files)
    assert (outcomes["ada.py"], outcomes["README.md"]) == ("graded", "ignored: not a submission")


def test_feedback_gives_a_failing_call_for_every_lost_point(tmp_path):
    source = inside("print_weights", "return", inside("train_one_epoch", "return w, b, 0", WRONG))
    graded_here(tmp_path, {"ada.py": source.replace("    return\n", "    return print(w)\n", 1)})
    feedback = (tmp_path / "out/feedback/ada.txt").read_text(encoding="utf-8")
    assert scores_in(tmp_path) == {"ada": "4"}
    for call in ("sign(0.0)", "train_one_epoch([3.0", "print_weights([0.1"):
        assert f"  call      {call}" in feedback
    assert f"Python {versions.RUNNING}, on version {support.recording().version}" in feedback


def test_earlier_results_are_not_overwritten(tmp_path):
    write(tmp_path / "out/grades.csv", "last week")
    assert grade(tmp_path, {"ada.py": RIGHT}, "--no-sandbox").returncode == 2
    assert (tmp_path / "out/grades.csv").read_text() == "last week"


def test_a_failure_of_the_grader_leaves_a_blank(tmp_path, monkeypatch):
    def flaky(content, file, *others, **options):
        if file == "bo.py":
            raise OSError("no more processes")
        return check_against(content, file, *others, **options)

    monkeypatch.setattr(marking, "check", flaky)
    with pytest.raises(kit.KitError, match="failed on 1 submission"):
        graded_here(tmp_path, {"ada.py": RIGHT, "bo.py": RIGHT})
    assert scores_in(tmp_path) == {"ada": "7", "bo": ""}


def test_a_full_disk_leaves_no_sheet(tmp_path):
    def full():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    files = {f"{'s' * 200}{n}.py": "" for n in range(60)}
    result = grade(tmp_path, files, "--no-sandbox", preexec_fn=full, env={"PYTHONDONTWRITEBYTECODE": "1"})
    assert result.returncode == 2 and "too large" in result.stderr
    assert os.listdir(tmp_path) == ["class"]


def test_make_grades_a_follow_on_with_its_data(tmp_path, sandbox):
    write(tmp_path / "class/ada/iris.py", reference("iris"))
    assert (
        "1 passed" in support.make("grade", "EX=iris", f"SRC={tmp_path}/class", f"OUT={tmp_path}/out").stdout
    )


@pytest.mark.parametrize("name", SHIPPED)
def test_the_drawn_calls_are_repeatable_new_and_defeat_any_constant_answer(name):
    recording = with_unseen(name)
    assert recording.cases == with_unseen(name).cases
    for todo, cases in recording.cases.items():
        drawn = [recording.answers[case.code] for case in cases if case not in todo.cases]
        answers = {repr((answer.value, answer.printed)) for answer in drawn}
        assert len(answers) >= min(len(drawn), 2) and drawn, todo.name


@pytest.mark.parametrize("name", SHIPPED)
def test_honest_work_passes_the_calls_of_any_seed(name):
    source = support.second(name).partition('if __name__ == "__main__"')[0]  # the script is not drawn
    for seed in range(8):
        recording = with_unseen(name, f"seed {seed}")
        report = check_against(source.encode(), "p.py", recording, support.launcher(name))
        assert set(report.statuses.values()) == {"passed"}, report.fault.message


def test_a_table_of_the_visible_answers_earns_nothing(tmp_path):
    cases = kit.load_exercise(kit.CORE).todos[1].cases
    answers = {
        eval(case.code.removeprefix("sign")): support.recording().answers[case.code].value for case in cases
    }
    source = inside(
        "predict", "return 1 if dot(w, b, x) >= 0 else -1", inside("sign", f"return {answers}.get(val, 1)")
    )
    assert support.check(source).score == 7
    graded_here(tmp_path, {"ada.py": source})
    assert rows_in(tmp_path)["ada"]["sign"] == "0"
    assert "call      sign(-" in (tmp_path / "out/feedback/ada.txt").read_text(encoding="utf-8")


def test_the_newest_language_earns_full_marks_and_a_slip_in_it_does_not(tmp_path):
    right = {
        "lazy.py": inside("dot", "return math.sumprod(w, x) + b", at_top("lazy import math")),
        "frozen.py": inside("sign", "return frozendict({True: 1, False: -1})[val >= 0]"),
        "unpacking.py": inside("dot", "w = [*part for part in (w[:1], w[1:])]"),
    }
    slips = {
        "colon.py": right["lazy.py"] + "if x\n",
        "misplaced.py": inside("dot", "lazy import math"),
        "typo.py": right["lazy.py"].replace("sumprod", "sumprd"),
        "assigns.py": inside("sign", "frozendict()[val] = 1"),
    }
    graded_here(tmp_path, right | slips)
    assert scores_in(tmp_path) == {
        "lazy": "7",
        "frozen": "7",
        "unpacking": "7",
        "colon": "0",
        "misplaced": "0",
        "typo": "6",
        "assigns": "6",
    }


def test_a_standard_module_that_this_python_lacks_is_a_blank(tmp_path):
    graded_here(tmp_path, {"ada.py": at_top("import winsound"), "bo.py": at_top("import numpy")})
    assert scores_in(tmp_path) == {"ada": "", "bo": "6"}
    assert "standard module winsound" in rows_in(tmp_path)["ada"]["fault"]


def test_another_exercise_s_file_is_a_blank_that_says_so(tmp_path):
    gates = reference("gates")
    graded_here(tmp_path, {"ada.py": gates, "bo/perceptron.py": gates, "cy/gates.py": RIGHT})
    assert scores_in(tmp_path) == {"ada": "", "bo": "", "cy": "7"}
    assert all("is for the exercise gates" in rows_in(tmp_path)[name]["fault"] for name in ("ada", "bo"))


def test_a_lost_point_is_a_blank_beside_an_archive_that_a_limit_kept_shut(tmp_path):
    deep = support.zipped({"a.zip": support.zipped({"b.zip": support.zipped({"perceptron.py": RIGHT})})})
    files = {"ada/perceptron.py": WRONG, "ada/new.zip": deep, "bo/perceptron.py": RIGHT, "bo/new.zip": deep}
    graded_here(tmp_path, files)
    assert scores_in(tmp_path) == {"ada": "", "bo": "7"}


def test_one_file_s_feedback_is_printed_and_is_the_class_s(tmp_path, sandbox):
    assert grade(tmp_path, {"ada.py": WRONG}).returncode == 0
    result = support.make("grade", f"SRC={tmp_path}/class/ada.py")
    assert f"ada\n\n{result.stdout}" == (tmp_path / "out/feedback/ada.txt").read_text(encoding="utf-8")


def test_make_grade_installs_what_pip_install_does(checkout, tmp_path):
    pins = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    file = write(tmp_path / "ada.py", RIGHT)
    assert support.asked_of_pip(tmp_path, "grade", f"SRC={file}", cwd=checkout) == pins
