"""What goes back to Canvas and Moodle, and what must stay as it is there."""

import csv
import html
import io
import os
import re
import tempfile
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lesson62.checker import kit
from lesson62.checker.run.launch import Launcher
from lesson62.instructor.grading import marking
from lesson62.instructor.grading.gradebook.upload import read_roster
from tests import support
from tests.support import graded_here, inside, reference, rows_in, table, write

RIGHT, WRONG = reference(), support.wrong_sign()


def feedback_zip(folder):
    with zipfile.ZipFile(folder / "out/feedback.zip") as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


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
    ["Participant 12", "Bö O'Birch", "b@example.org", "Submitted - 6 days late", "", "100.00", "Yes"],
    ["Participant 13", "Cy Cedar", "c@example.org", "No submission", "", "100.00", "Yes"],
]
MOODLE_ENDS = [
    ["Last modified (submission)", "Last modified (grade)", "Feedback comments"],
    *(["Monday, 1 March 2027, 9:15 AM", "-", comment] for comment in ("", "See me <b>now", "")),
]
MOODLE_GRADEBOOK = (
    b"First name,Last name,ID number,Assignment: Lesson 62 (Real),Course total (Real),Last downloaded\n"
    b"Ada,Ash,s11,-,-,1798761600\nBo,Birch,s12,50.00,50.00,1798761600\n"
)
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
    graded_here(tmp_path, CANVAS_CLASS, saved(CANVAS, *form), column="lesson 62")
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
    said = capsys.readouterr().out
    assert "Not on the roster, so left out of the upload: stranger" in said
    assert "the exercise perceptron" in said and 'column "Lesson 62 (8)"' in said
    assert "In a group assignment" in rows["Cedar, Cy"]["fault"]
    feedback = feedback_zip(tmp_path)
    assert list(feedback) == ["ashada_101_9001_perceptron.py", "team_104_9004_perceptron.py"]
    assert all(line.startswith("#") for text in feedback.values() for line in text.splitlines())


def test_without_a_roster_canvas_gets_feedback_and_no_grades(tmp_path, capsys):
    graded_here(tmp_path, CANVAS_CLASS, column="Week 3")
    assert not (tmp_path / "out/upload.csv").exists() and len(feedback_zip(tmp_path)) == 4
    assert "--roster and --column" in capsys.readouterr().out


@pytest.mark.parametrize("column", [None, "Lesson", "Current Score"])
def test_canvas_s_column_is_never_guessed(tmp_path, column):
    only_the_lesson = [[*row[:5], *row[6:]] for row in CANVAS]
    with pytest.raises(kit.KitError, match=r"(?s)--column.*Lesson 62 \(8\)|no points"):
        graded_here(tmp_path, CANVAS_CLASS, saved(only_the_lesson), column=column)
    assert not (tmp_path / "out").exists()


def canvas_holding(cells):
    rows = [[f"Student, {n}", str(101 + n), "A", cell] for n, cell in enumerate(cells)]
    return [["Student", "ID", "Section", "Lesson 62 (8)"], ["    Points Possible", "", "", "7.00"], *rows]


@pytest.mark.parametrize(("replace", "filled"), [(False, ["101"]), (True, ["101", "102", "103"])])
def test_only_empty_cells_are_filled_and_an_excusal_never(tmp_path, capsys, replace, filled):
    files = {f"s{'abcde'[n]}_{101 + n}_900{n}_perceptron.py": WRONG for n in range(5)}
    roster = saved(canvas_holding([" ", "0", "6.50", "EX", "B+"]))
    graded_here(tmp_path, files, roster, column="Lesson 62", replace=replace)
    assert [row["ID"] for row in table(tmp_path / "out/upload.csv")] == filled
    assert [name.split("_")[1] for name in feedback_zip(tmp_path)] == filled
    kept = table(tmp_path / "out/kept.csv")
    assert len(kept) == 5 - len(filled)
    assert kept[-2] == {"student": "Student, 3", "id": "104", "gradebook": "EX", "new_score": "6"}
    assert "Student, 3: kept EX; the new score is 6" in capsys.readouterr().out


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
    assert (
        bo[9].startswith("<p>See me &lt;b&gt;now</p><pre>") and "<script>" not in bo[9] and ";=" not in bo[9]
    )
    assert "<script>;=1" in html.unescape(bo[9])
    assert [(row["late"], row["status"]) for row in rows_in(tmp_path).values()][:2] == [
        ("", "Submitted"),
        ("late", "Submitted - 6 days late"),
    ]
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
    ((name, text),) = feedback_zip(tmp_path).items()
    assert "_13_" in name and "6 of 7" in text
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
        (MOODLE_GRADEBOOK, "Download grading worksheet"),
        (saved([row[:8] for row in worksheet()]), r"lacks the column Last modified \(grade\)"),
        (saved([row[:7] for row in worksheet(GERMAN)]), "time of the last grading"),
        (saved([row[::-1] for row in CANVAS]), "order of the export"),
    ],
    ids=range(11),
)
def test_a_roster_that_cannot_be_used_is_refused(tmp_path, content, cause):
    with pytest.raises(kit.KitError, match=cause):
        read_roster(str(write(tmp_path / "r.csv", content)), "Lesson 62" if b"Section" in content else None)


def moodle_holding(cells, groups=None, anonymous=False):
    rows = [["Identifier", "Full name", "Status", "Group", "Grade", "Maximum grade", *MOODLE_ENDS[0]]]
    for n, cell in enumerate(cells):
        group = groups[n] if groups else ""
        rows.append(
            [f"Participant {101 + n}", f"Student {n}", "Submitted", group, cell, "7.00", "-", "-", ""]
        )
    left_out = {1 if anonymous else None, None if groups else 3}
    return [[cell for n, cell in enumerate(row) if n not in left_out] for row in rows]


@pytest.mark.parametrize("anonymous", [False, True])
@pytest.mark.parametrize("language", ["English", "another"])
def test_every_kind_of_moodle_group_gets_its_grade_and_its_own_feedback(tmp_path, anonymous, language):
    groups = [
        "Ada's Army",
        "Ada's Army",
        "Salt & Pepper",
        "C++",
        "C#",
        "Default group",
        "A/B",
        "AB",
        "Half",
        "Half",
    ]
    rows = moodle_holding([""] * 9 + ["3.00"], groups, anonymous)
    rows[-1][-1] = "Raised on appeal"
    if language != "English":
        rows[0] = [f"Titel {letter}" for letter, _ in zip("abcdefghi", rows[0])]
    folders = {
        "Adas Army_103": WRONG,
        "Salt amp; Pepper_101": RIGHT,
        "C++_7": RIGHT,
        "C#_8": WRONG,
        "Default group": RIGHT,
        "AB_9": RIGHT,
        "Half_10": RIGHT,
    }
    graded_here(
        tmp_path, {f"{name}_assignsubmission_file/p.py": text for name, text in folders.items()}, saved(rows)
    )
    uploaded = [list(row.values()) for row in table(tmp_path / "out/upload.csv")]
    assert {row[0][-3:]: row[-5] for row in uploaded} == dict(
        zip(["101", "102", "103", "104", "105", "106", "109"], "6677677")
    )
    scores = {
        name.split("_")[1]: re.search(r"(\d) of 7", text)[1] for name, text in feedback_zip(tmp_path).items()
    }
    assert scores == {"103": "6", "101": "7", "7": "7", "8": "6"}


def test_an_older_moodle_gives_each_member_a_folder(tmp_path):
    files = {f"Red-Student {n}_{101 + n}_assignsubmission_file_/p.py": RIGHT for n in range(2)}
    graded_here(tmp_path, files, saved(moodle_holding(["", ""], ["Red", "Red"])))
    assert [row["Grade"] for row in table(tmp_path / "out/upload.csv")] == ["7", "7"]


def test_a_locked_moodle_grade_is_kept(tmp_path):
    rows = worksheet()
    rows[1][6] = "No"
    graded_here(tmp_path, {"Ada Ash_11_assignsubmission_file/p.py": RIGHT}, saved(rows))
    assert (table(tmp_path / "out/upload.csv"), feedback_zip(tmp_path)) == ([], {})


def test_a_regrade_replaces_our_comment_and_keeps_the_teacher_s(tmp_path):
    rows, files = (
        moodle_holding([""]),
        {"Student 0_101_assignsubmission_file/p.py": inside("sign", "print('<b>')")},
    )
    rows[1][-1] = "Is 1 < 2?"
    for run in ("first", "second", "third"):
        graded_here(tmp_path / run, files, saved(rows), replace=True)
        (sent,) = table(tmp_path / run / "out/upload.csv")
        comment = sent["Feedback comments"]
        assert set(re.findall("<.*?>", comment)) == {"<p>", "</p>", "<pre>", "</pre>"}
        as_exported = " ".join(html.unescape(re.sub("<.*?>", "", comment)).split())
        assert as_exported.count("6 of 7") == as_exported.count("Is 1 < 2?") == 1
        rows[1][-1], rows[1][3] = f"{as_exported} See me.", sent["Grade"]
    assert as_exported.count("See me.") == 2


class InstantMarker(marking.Marker):
    """Gives each file the score that it holds, so that a property test need run no code."""

    def __init__(self, exercise, *_):
        self.exercise, self.recording = exercise, support.recording()

    def folder_with(self, content):
        return None

    def try_the_reference(self):
        pass

    def mark_file(self, work):
        return marking.Mark(self.exercise, int(work.content), "", "feedback", points=(0,) * 7, work=work)


@settings(max_examples=60)
@given(
    site=st.sampled_from(["canvas", "moodle", "moodle with groups"]),
    cells=st.lists(
        st.sampled_from(["", "", " ", "0", "0.00", "7", "3,5", "-1", "EX", "-", "A"]), min_size=1, max_size=5
    ),
    uploads=st.lists(
        st.tuples(st.integers(0, 5), st.integers(0, 7), st.sampled_from(["", "late/"])), min_size=1
    ),
    form=st.sampled_from([",", ";", "\t"]),
)
def test_no_roster_and_download_change_a_grade_that_was_there(site, cells, uploads, form):
    groups = [f"Group {n // 2}" for n in range(len(cells))]
    rows, name, column = {
        "canvas": (canvas_holding(cells), "student{n}x_{id}_{upload}_perceptron.py", "Lesson 62"),
        "moodle": (moodle_holding(cells), "Student {n}_{id}_assignsubmission_file/p.py", None),
        "moodle with groups": (
            moodle_holding(cells, groups),
            "Group {n}_{id}_assignsubmission_file/p.py",
            None,
        ),
    }[site]
    files = {
        batch + name.format(n=n, id=101 + n, upload=9000 + order): str(score)
        for order, (n, score, batch) in enumerate(uploads)
    }
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setattr("lesson62.instructor.grading.grader.Marker", InstantMarker)
        graded_here(Path(folder), files, saved(rows, form), launcher=Launcher(), column=column)
        sent = {(row.get("ID") or row["Identifier"])[-3:] for row in table(Path(folder, "out/upload.csv"))}
        scored = {row["id"] for row in rows_in(Path(folder)).values() if row["score"]}
    empty = {str(101 + n) for n, cell in enumerate(cells) if not cell.strip()}
    assert sent <= empty
    assert sent == empty & scored or site == "moodle with groups"
