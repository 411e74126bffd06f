"""An instructor's term: decisions, several exercises, a correction, and the report on the class."""

import html
import re
import zipfile

import pytest

from lesson62.checker import kit
from tests import support
from tests.support import cli, graded_here, inside, reference, rows_in, scores_in, table, write
from tests.test_gradebook import saved

RIGHT, WRONG, GATES = reference(), support.wrong_sign(), reference("gates")
NO_COLON = RIGHT.replace("N_POINTS =", "if True\nN_POINTS =", 1)
BOTH = 7 + kit.load_exercise("gates").points
COLUMN = "Week 3 (8)"


def export(cells):
    header = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", COLUMN]
    names = {"101": "Ash, Ada", "102": "Birch, Bo", "103": "Cedar, Cy", "104": "Dale, Di", "105": "Elm, Ed"}
    names["106"] = "Fir, Fay"
    rows = [[name, id, "", "", "A", cells.get(id, "")] for id, name in names.items()]
    return saved([header, ["    Points Possible", "", "", "", "", str(BOTH)], *rows])


def feedback(folder, student):
    return (folder / "out" / rows_in(folder)[student]["feedback"]).read_text(encoding="utf-8")


def test_a_term_loses_no_decision(tmp_path):
    checkout = support.copy_checkout(tmp_path / "kit", ("perceptron", "gates"))

    def run(*words):
        result = cli(*words, cwd=checkout)
        assert result.returncode == 0, result.stderr
        return result.stdout

    def grade(week, gradebook, *options):
        roster = write(tmp_path / "export.csv", export(gradebook))
        common = "--exercise", "perceptron,gates", "--roster", roster, "--column", "Week 3", "--no-sandbox"
        run("grade", tmp_path / "class", "--out", tmp_path / week / "out", *common, *options)
        return {row["ID"]: row[COLUMN] for row in table(tmp_path / week / "out/upload.csv")}

    def hand_in(files):
        for name, source in files.items():
            write(tmp_path / "class" / name, source)

    # The lesson is handed out, and then corrected. The second zip does not unpack over the first.
    run("init", tmp_path / "first/week3.zip", "--exercise", "perceptron,gates")
    corrected = RIGHT.replace("Dataset:", "Data set:")
    write(checkout / "solutions/perceptron.py", corrected)
    old_version = re.search(r"ACCEPT=(\w+)", run("golden"))[1]
    run("init", tmp_path / "second/week3.zip", "--exercise", "perceptron,gates")
    first, second = (zipfile.ZipFile(tmp_path / when / "week3.zip") for when in ("first", "second"))
    assert set(first.namelist()).isdisjoint(second.namelist())
    second.extractall(tmp_path / "student")
    (folder,) = (tmp_path / "student").iterdir()
    write(folder / "lesson62/perceptron.py", RIGHT)
    assert f"This was right for version {old_version}" in cli("test", cwd=folder).stdout

    hand_in(
        {
            "ashada_101_9001_perceptron.py": corrected,
            "ashada_101_9002_gates.py": GATES,
            "birchbo_102_9003_perceptron.py": RIGHT,
            "birchbo_102_9004_gates.py": GATES,
            "cedarcy_103_9005_perceptron.py": NO_COLON,
            "daledi_104_9006_one.py": corrected,
            "daledi_104_9007_two.py": inside("sign", "return 0", corrected),
            "elmed_105_9008_perceptron.ipynb": "{}",
        }
    )
    assert grade("trial", {}) == {"101": str(BOTH), "103": "0"}
    waiting = table(tmp_path / "trial/out/decisions.csv")
    assert [row["id"] for row in waiting] == ["102", "104", "105"]
    assert old_version in waiting[0]["reason"]

    waiting[1]["file"] = "one.py"
    waiting[2] |= {"score": "3,5", "note": "=A notebook, marked by hand."}
    rows = [
        list(waiting[0]),
        *(list(row.values()) for row in waiting),
        ["Cedar, Cy", "", "6", "", "One colon."],
    ]
    decisions = write(tmp_path / "decisions.csv", saved(rows, ";", "utf-8-sig"))
    gradebook = grade("week", {}, "--decisions", decisions, "--accept", old_version)
    assert gradebook == {"101": str(BOTH), "102": str(BOTH), "103": "6", "104": "7", "105": "3.5"}

    hand_in({"late/firfay_LATE_106_9009_gates.py": GATES})
    again = "--decisions", tmp_path / "week/out/decisions.csv", "--accept", old_version
    assert grade("late", gradebook, *again) == {"103": "6", "105": "3.5", "106": str(BOTH - 7)}
    by_id = {row["id"]: row for row in rows_in(tmp_path / "late").values()}
    assert {id: by_id[id]["score"] for id in gradebook} == gradebook
    assert (by_id["103"]["kit_score"], by_id["105"]["kit_score"]) == ("0", "")
    assert "Note from your instructor: =A notebook, marked by hand." in feedback(tmp_path / "late", "elmed")
    assert table(tmp_path / "late/out/decisions.csv") == table(tmp_path / "week/out/decisions.csv")


@pytest.mark.parametrize(
    ("decisions", "problem"),
    [
        ("student,score\nzed,3", "fits no student"),
        ("student,score\nada,8", "not a number from 0 to 7"),
        ("student,score\nada,-1", "not a number from 0 to 7"),
        ("student,score\nada,nan", "not a number from 0 to 7"),
        ("student,score\nada,3\nada,4", "another score"),
        ("student,score\nada,3,5", "more cells than there are titles"),
        ("student,file\nada,other.py", "which are: ada.py"),
        ("student,score,max_score\nada,7,7", "is a sheet of grades"),
        ("name,score\nada,3", "no column student"),
        ("student,points\nada,3", "needs a column score, file or note"),
    ],
)
def test_a_decision_that_is_unclear_is_refused(tmp_path, decisions, problem):
    with pytest.raises(kit.KitError, match=problem):
        graded_here(tmp_path, {"ada.py": RIGHT}, decisions=str(write(tmp_path / "d.csv", decisions)))
    assert not (tmp_path / "out").exists()


def test_a_blank_s_student_is_told_what_happened(tmp_path):
    graded_here(tmp_path, {"ada.ipynb": "{}", "bo.py": RIGHT})
    assert "no score yet" in feedback(tmp_path, "ada") and "notebook" in feedback(tmp_path, "ada")


def test_an_exercise_left_out_is_zero_and_one_in_doubt_is_blank(tmp_path):
    files = {
        "both/perceptron.py": WRONG,
        "both/gates.py": GATES,
        "one/perceptron.py": RIGHT,
        "doubt/perceptron.py": RIGHT,
        "doubt/gates.ipynb": "{}",
    }
    graded_here(tmp_path, files, exercise=["perceptron", "gates"])
    assert scores_in(tmp_path) == {"both": str(BOTH - 1), "one": "7", "doubt": ""}
    assert rows_in(tmp_path)["both"]["perceptron.sign"] == "0"
    assert "No file for gates was handed in." in feedback(tmp_path, "one")


def test_the_version_changes_with_the_points(light_checkout):
    before = cli("--version", cwd=light_checkout).stdout
    spec = light_checkout / "lesson62/specs/perceptron/__init__.py"
    write(
        spec,
        spec.read_text(encoding="utf-8").replace(
            'needs=("dot", "sign"),', 'needs=("dot", "sign"), points=2,'
        ),
    )
    assert cli("golden", cwd=light_checkout).returncode == 0
    assert cli("--version", cwd=light_checkout).stdout != before


def test_a_later_fault_gets_the_diagnosis_that_it_would_get_alone():
    alone = support.edited("b += ALPHA * Y[i]", "pass")
    (fault,) = support.check(alone, every_fault=True).faults
    _, later = support.check(support.edited("score +=", "score -=", base=alone), every_fault=True).faults
    assert "b is never updated" in fault.advice and later.advice == fault.advice


def test_the_report_counts_every_fault_and_keeps_text_as_text(tmp_path):
    two_faults = inside("print_weights", "print('<script>alert(1)</script>')", WRONG)
    graded_here(tmp_path, {"<b>ada.py": two_faults, "bo.py": WRONG, "cy.py": RIGHT, "di.ipynb": "{}"})
    page = (tmp_path / "out/report.html").read_text(encoding="utf-8")
    assert "<script" not in page and "<b>ada" not in page and "://" not in page
    assert page.index("sign gives the wrong result") < page.index("&lt;script&gt;")
    excerpts = re.findall(r"(?s)<pre.*?</pre>", page)
    assert len(excerpts) == 2 and not any("ada" in text or "bo.py" in text for text in excerpts)
    links = {html.unescape(link) for link in re.findall(r'href="([^"#]+)"', page)}
    assert {"feedback/bo.txt", "files/bo.py", "feedback/di.txt"} <= links
