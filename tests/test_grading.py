"""The class grader: its scores, its sheets, and what goes back to a course site."""

import csv
import html
import io
import os
import resource
import sys
import zipfile

import pytest

from lesson62.checker import kit
from lesson62.checker.explain import versions
from lesson62.checker.judge.reference import complete, load_recording
from lesson62.checker.report import check as check_against
from lesson62.checker.run.steps import Ending, Observation
from lesson62.instructor.grading import marking, pythons, start
from lesson62.instructor.grading.grade import grade_class
from lesson62.instructor.grading.gradebook.roster import read_roster
from lesson62.instructor.grading.unseen import add_unseen
from tests import support
from tests.support import (
    ROOT,
    SHIPPED,
    at_top,
    grade,
    inside,
    reference,
    rows_in,
    scores_in,
    skeleton,
    table,
    write,
)

RIGHT, WRONG = reference(), support.wrong_sign()


def graded_here(folder, files, roster=None, column=None):
    """Grade in this process and without the sandbox, which is quicker."""
    for name, source in files.items():
        write(folder / "class" / name, source)
    roster = roster and str(write(folder / "roster.csv", roster))
    places = str(folder / "class"), str(folder / "out")
    return grade_class(support.new_launcher(), *places, None, roster, column, None)


def feedback_zip(folder):
    with zipfile.ZipFile(folder / "out/feedback.zip") as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_the_sandbox_and_the_unseen_calls_change_no_sample_s_score(tmp_path, sandbox):
    samples = support.samples()
    assert grade(tmp_path, {f"{name}.py": source for name, source, _ in samples}).returncode == 0
    assert scores_in(tmp_path) == {name: str(score) for name, _, score in samples}


def test_the_sheets_the_feedback_and_the_summary(tmp_path, capsys):
    files = {
        **{"ada.py": RIGHT, "Ada.py": WRONG, "李雷.py": WRONG, "=cmd.py": "", "x;@y\x1b.py": skeleton()},
        **{
            "di/a.py": RIGHT,
            "di/b.py": WRONG,
            "ed.zip": "?",
            "fy.py": at_top("import numpy"),
            "README.md": "",
        },
        **{"gil/perceptron.py": RIGHT, "gil/perceptron_final.py": RIGHT + "#", "gil/.DS_Store": ""},
    }
    assert graded_here(tmp_path, files) == 0
    said = capsys.readouterr().out
    assert "plain layout" in said and "     2  TODO 2: sign gives the wrong result. Zero gets -1" in said
    header = (tmp_path / "out/grades.csv").read_bytes().split(b"\r\n")[0]
    assert header.startswith(b"\xef\xbb\xbfstudent,score,max_score,dot,sign,")
    assert header.endswith(b"run_xor,fault,id,file,feedback,cap,late,roster")
    assert scores_in(tmp_path) == {
        **{"ada": "7", "Ada": "6", "李雷": "6", "'=cmd": "0", "x;'@y\\x1b": "0"},
        **{"di": "", "ed": "", "fy": "6", "gil": "7"},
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


def with_unseen(name, seed=""):
    recording = load_recording(kit.load_exercise(name), support.launcher())
    add_unseen(recording, seed)
    complete(recording, support.launcher())
    return recording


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
        report = check_against(source.encode(), "p.py", with_unseen(name, f"seed {seed}"), support.launcher())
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


NEWER = {
    "nested": (12, at_top('x = f"{"✓" if sys else "✗"}"')),
    "sumprod": (12, inside("dot", "import math; return math.sumprod(w, x) + b")),
    "match": (10, inside("sign", "match val:\n    case 'a': pass")),
    "strict": (10, inside("dot", "zip(w, x, strict=True)")),
}


def test_code_for_a_newer_python_gets_a_blank_and_a_real_slip_does_not(tmp_path):
    slips = {
        "colon.py": NEWER["nested"][1] + "if x\n",
        "quote.py": at_top('x = f"{w[0]:.4f"'),
        "typo.py": inside("dot", "sys.sumprd"),
    }
    graded_here(tmp_path, {f"{name}.py": source for name, (_, source) in NEWER.items()} | slips)
    expected = {name: "7" if sys.version_info >= (3, minor) else "" for name, (minor, _) in NEWER.items()}
    assert scores_in(tmp_path) == expected | {"colon": "0", "quote": "0", "typo": "6"}
    assert all("needs Python 3." in row["fault"] for row in rows_in(tmp_path).values() if not row["score"])


def test_a_module_that_python_has_removed_is_no_slip(monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 13))
    seen = Observation(Ending.RAISED, errors=["ModuleNotFoundError"], message="No module named 'audioop'")
    assert "removed in Python 3.13" in versions.mismatch(seen)
    assert not versions.mismatch(seen._replace(message="No module named 'numpy'"))


def test_the_newest_python_that_works_is_chosen(tmp_path, monkeypatch):
    for name, status in (("python3.97", 0), ("python3.98", 0), ("python3.99", 1), ("python3.99-config", 0)):
        write(tmp_path / name, f"#!/bin/sh\nexit {status}").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert pythons.chosen(None) == str(tmp_path / "python3.98")
    assert pythons.chosen(sys.executable) == sys.executable
    with pytest.raises(kit.KitError, match="not a working"):
        pythons.chosen(str(tmp_path / "python3.99"))


def test_make_grade_installs_what_pip_install_does():
    listed = ", ".join(f'"{requirement}"' for requirement in start.REQUIREMENTS)
    assert f"dependencies = [{listed}]" in (ROOT / "pyproject.toml").read_text()


CANVAS = [
    [
        "Student",
        "ID",
        "SIS User ID",
        "SIS Login ID",
        "Section",
        "Essay (7)",
        "Lesson 62 (8)",
        "Current Score",
    ],
    ["", "", "", "", "", "Manual Posting", "", ""],
    ["    Points Possible", "", "", "", "", "20.00", "10.50", "(read only)"],
    ["Ash, Ada", "101", "s1", "ada", "A", "18.50", "", "92.50"],
    ["Birch, Bö", "102", "s2", "bo", "A", "", "3.00", ""],
    ["Cedar, Cy", "103", "s3", "cy", "B", "", "9.00", ""],
    ["=Dogwood, Di", "104", "s4", "di", "B", "", "", ""],
]
CANVAS_CLASS = {
    "ashada_101_9001_perceptron.py": RIGHT,
    "birchbo_102_9002_perceptron.ipynb": "{}",
    "team_1_LATE_104_9004_perceptron.py": WRONG,
    "stranger_105_9005_perceptron.py": RIGHT,
}
MOODLE = [
    ["Identifier", "Full name", "Email address", "Status", "Grade", "Maximum Grade", "Grade can be changed"],
    ["Participant 11", "Ada Ash", "a@example.org", "Submitted", "", "100.00", "Yes"],
    ["Participant 12", "Bö O'Birch", "b@example.org", "Submitted", "50.00", "100.00", "Yes"],
    ["Participant 13", "Cy Cedar", "c@example.org", "No submission", "", "100.00", "Yes"],
]
MOODLE_ENDS = [
    ["Last modified (submission)", "Last modified (grade)", "Feedback comments"],
    *(["Monday, 1 March 2027, 9:15 AM", "-", comment] for comment in ("", "<p>See me</p>", "")),
]
GERMAN = [
    "ID",
    "Vollständiger Name",
    "E-Mail",
    "Status",
    "Bewertung",
    "Bestwertung",
    "Änderbar",
    "Abgabe",
    "Bewertet",
    "Kommentar",
]


def worksheet(header=None, groups=()):
    rows = [start + end for start, end in zip(MOODLE, MOODLE_ENDS)]
    if header:
        rows = [header, *([row[0].replace("Participant ", "Teilnehmer/in"), *row[1:]] for row in rows[1:])]
    return [[*row[:4], group, *row[4:]] for row, group in zip(rows, ["Group", *groups])] if groups else rows


def saved(rows, delimiter=",", encoding="utf-8"):
    text = io.StringIO()
    if delimiter == ";":
        rows = [
            [cell.replace(".", ",") if cell.replace(".", "").isdigit() else cell for cell in row]
            for row in rows
        ]
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode(encoding)


@pytest.mark.parametrize("form", [(",", "utf-8"), (";", "utf-8-sig"), ("\t", "utf-8")])
def test_canvas_gets_only_the_judged_students_and_one_column(tmp_path, form, capsys):
    graded_here(tmp_path, CANVAS_CLASS, saved(CANVAS, *form))
    assert [list(row.values()) for row in table(tmp_path / "out/upload.csv")] == [
        ["Ash, Ada", "101", "s1", "ada", "A", "10.5"],
        ["'=Dogwood, Di", "104", "s4", "di", "B", "9"],
    ]
    assert list(table(tmp_path / "out/upload.csv")[0])[-1] == "Lesson 62 (8)"
    rows = rows_in(tmp_path)
    assert (rows["Cedar, Cy"]["score"], rows["team_1"]["late"], rows["stranger"]["roster"]) == (
        "",
        "late",
        "not listed",
    )
    assert "Not on the roster, so left out of the upload: stranger" in capsys.readouterr().out
    feedback = feedback_zip(tmp_path)
    assert list(feedback) == ["ashada_101_9001_perceptron.py", "team_104_9004_perceptron.py"]
    assert all(line.startswith("#") for text in feedback.values() for line in text.splitlines())


def test_canvas_needs_no_roster(tmp_path):
    graded_here(tmp_path, CANVAS_CLASS, column="Week 3")
    assert {row["ID"]: row["Week 3"] for row in table(tmp_path / "out/upload.csv")} == {
        "101": "7",
        "104": "6",
        "105": "7",
    }


@pytest.mark.parametrize(
    "roster", [saved(worksheet()), saved(worksheet(GERMAN), ";", "utf-8-sig")], ids=["English", "German"]
)
def test_moodle_gets_its_own_worksheet_back(tmp_path, roster):
    files = {
        "Ash Ada_11_assignsubmission_file/perceptron.py": RIGHT,
        "Bö OBirch_12_assignsubmission_file/perceptron.py": inside("sign", "raise ValueError('<script>;=1')"),
    }
    graded_here(tmp_path, files, roster)
    ada, bo = (list(row.values()) for row in table(tmp_path / "out/upload.csv"))
    assert (ada[4], bo[4], ada[7:9]) == ("100", "85.71", MOODLE_ENDS[1][:2])
    assert bo[9].startswith("<p>See me</p><pre") and "<script>" not in bo[9] and ";=" not in bo[9]
    assert "<script>;=1" in html.unescape(bo[9])
    assert list(feedback_zip(tmp_path)) == [
        f"Participant_{id}_assignsubmission_file/feedback.txt" for id in (11, 12)
    ]


def test_a_moodle_group_s_number_never_reaches_the_participant_who_has_it(tmp_path):
    files = {
        "Red_13_assignsubmission_file/perceptron.py": WRONG,
        "Blue_11_assignsubmission_file/perceptron.py": RIGHT,
    }
    graded_here(tmp_path, files, saved(worksheet(groups=["Red", "Red", "Green"])))
    grades = {row["Identifier"]: row["Grade"] for row in table(tmp_path / "out/upload.csv")}
    assert grades == {"Participant 11": "85.71", "Participant 12": "85.71"}
    assert all("6 of 7" in text for text in feedback_zip(tmp_path).values())
    assert rows_in(tmp_path)["Blue"]["roster"] == "not listed"


@pytest.mark.parametrize(
    "name", ["Red_13_assignsubmission_file/perceptron.py", "anon_Ab3dE_9001_perceptron.py"]
)
def test_nothing_goes_back_where_the_recipient_is_unsure(tmp_path, name, capsys):
    graded_here(tmp_path, {name: RIGHT})
    assert not {"upload.csv", "feedback.zip"} & set(os.listdir(tmp_path / "out"))
    assert "upload.csv" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (saved(CANVAS, encoding="utf-16"), "UTF-8"),
        (
            saved([[cell.replace("Lesson 62", "Week 3") for cell in row] for row in CANVAS]),
            r"(?s)--column.*Week 3 \(8\)",
        ),
        (saved([*CANVAS[:2], *CANVAS[3:]]), "no points"),
        (saved([*CANVAS, ["Elm, Ed", "101", *[""] * 6]]), "two different rows"),
        (saved([[cell.replace("100.00", "") for cell in row] for row in worksheet()]), "in points"),
        (b"name,email,year\nAda,a@example.org,first\n", "neither"),
        (b"", "neither"),
        (saved([row[::-1] for row in CANVAS]), "order of the export"),
    ],
    ids=["UTF-16", "which column", "no points", "one id twice", "a scale", "another file", "empty", "order"],
)
def test_a_roster_that_cannot_be_used_is_refused(tmp_path, content, cause):
    with pytest.raises(kit.KitError, match=cause):
        read_roster(str(write(tmp_path / "r.csv", content)), None, kit.CORE)
