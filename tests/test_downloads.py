"""Who handed in what, for downloads as they really arrive."""

import io
import tarfile
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lesson62.checker import kit
from lesson62.instructor.grading.gradebook.table import as_text
from lesson62.instructor.grading.intake.choose import Chooser, Upload
from lesson62.instructor.grading.intake.entries import Entry
from lesson62.instructor.grading.intake.layouts import Reader, read_download
from lesson62.instructor.grading.intake.sites import BY_ATTEMPT
from tests.support import skeleton, write, zipped

EXERCISE = kit.load_exercise(kit.CORE)
BLANK, SEVERAL = "blank", "several"


def work(tag):
    return "".join(f"def {name}(): return 1\n" for name in EXERCISE.functions) + f"#{tag}"


def tarred(files, mode="w:gz"):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode=mode) as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content.encode())
            archive.addfile(member, io.BytesIO(content.encode()))
    return packed.getvalue()


def chosen(src, layout=None):
    """Return the layout, and for each student the tag of the file to grade."""
    download = read_download(str(src), EXERCISE, layout)
    found = {}
    for student in download.students:
        attempts = Chooser(EXERCISE, download.layout in BY_ATTEMPT).choose(student.uploads).attempts
        tag = attempts and attempts[0].content.decode().rpartition("#")[2]
        found[student.name] = SEVERAL if len(attempts) > 1 else tag if attempts else BLANK
    return download.layout, found


A, B, OLD, SKELETON = work("a"), work("b"), work("old"), skeleton() + "#skeleton"
TRY = "Lesson_62_{}_attempt_2027-03-0{}-10-00-00{}".format
DOWNLOADS = {
    "plain files": (
        {
            "ada.py": A,
            "Bo.PY": B,
            "ada.pdf": "",
            "cy.ipynb": "",
            "di.py.txt": A,
            "README.md": "",
            "._ada.py": "",
        },
        {"ada": "a", "Bo": "b", "cy": BLANK, "di": "a"},
    ),
    "plain folders": (
        {
            "ada/Perceptron.py": A,
            "ada/helper.py": "",
            "bo/hw/mine.py": B,
            "cy/notes.txt": "",
            "di/a.py": A,
            "di/b.py": B,
            "ed/perceptron.py": OLD,
            "ed/perceptron (2).py": A,
            "fy/v1/perceptron.py": A,
            "fy/v2/perceptron.py": B,
            "hal/iris.py": "",
            "__MACOSX/ada/x.py": "",
            "gil/lesson62/perceptron.py": A,
            "gil/solutions/perceptron.py": B,
            "ida/perceptron.py": SKELETON,
            "ida/try.txt": A,
            "jo/perceptron.py": SKELETON,
            "jo/test.py": "print()",
            "kim/perceptron.py": SKELETON,
            "kim/work.ipynb": "",
            "li/perceptron.py": A,
            "li/.ipynb_checkpoints/p.py": B,
        },
        {
            "ada": "a",
            "bo": "b",
            "cy": BLANK,
            "di": SEVERAL,
            "ed": "a",
            "fy": SEVERAL,
            "gil": "a",
            "hal": BLANK,
            "ida": "a",
            "jo": "skeleton",
            "kim": BLANK,
            "li": "a",
        },
    ),
    "plain archives": (
        {
            "ada.zip": zipped({"hw/perceptron.py": A, "__MACOSX/hw/._perceptron.py": ""}),
            "bo.ZIP": zipped({"inner.zip": zipped({"..\\..\\perceptron.py": B})}),
            "cy.zip": b"not a zip",
            "di.zip": zipped({"a.zip": zipped({"b.zip": zipped({"perceptron.py": A})})}),
            "ed.zip": zipped({"perceptron.py": A}, zipfile.ZIP_BZIP2),
            "fy.zip": zipped({"perceptron.py": A, "broken.zip": "x"}),
            "gil.tar.gz": tarred({"./hw/perceptron.py": A}),
            "hal.tar": tarred({"p.py": B}, "w"),
            "ida.rar": "?",
            "jo.tar.xz": tarred({"p.py": B}, "w:xz"),
            "kim.tgz": tarred({"p.py": B})[:40],
        },
        {
            "ada": "a",
            "bo": "b",
            "cy": BLANK,
            "di": BLANK,
            "ed": BLANK,
            "fy": "a",
            "gil": "a",
            "hal": "b",
            "ida": BLANK,
            "jo": "b",
            "kim": BLANK,
        },
    ),
    "plain names with a date": (
        {"ada_2027_1_hw.py": A, "bo_2027_1_hw.py": B},
        {"ada_2027_1_hw": "a", "bo_2027_1_hw": "b"},
    ),
    "plain in a wrapper": ({"hw/all/ada.py": A, "hw/all/bo.py": B}, {"ada": "a", "bo": "b"}),
    "plain with one file not renamed": (
        {"README.txt": "", "hw/a.py": A, "hw/b.py": B, "hw/perceptron.py": OLD},
        {"a": "a", "b": "b", "perceptron": "old"},
    ),
    "plain with one student": ({"ada/perceptron.py": A, "ada/test.py": ""}, {"ada": "a"}),
    "plain with one name twice": (
        {"ada.py": A, "ada/perceptron.py": B},
        {"ada (ada.py)": "a", "ada (ada)": "b"},
    ),
    "canvas": (
        {
            "van_der_berg_111_900_perceptron.py": OLD,
            "van_der_berg_LATE_111_901_perceptron-1.py": A,
            "liwei_112_902_perceptron.py": B,
            "liwei_113_903_my_work.py": A,
            "liwei_113_904_report.pdf": "",
            "müller_114_905_hw.zip": zipped({"perceptron.py": OLD}),
            "müller_114_906_hw-1.zip": zipped({"x/perceptron.py": B}),
            "ng_115_text.html": "",
            "ok_116_908_essay.docx": "",
            "pat_117_909_20270301_perceptron.py": A,
            "team_1_118_910_perceptron.py": A,
            "team_2_119_911_perceptron.py": B,
            "quinn_120_912_perceptron.py": OLD,
            "quinn_120_913_final.rar": "",
            "by_email.py": A,
            "ray_121_914_perceptron.py": A,
            "ray_121_915_kit.zip": zipped({"lesson62/perceptron.py": SKELETON}),
        },
        {
            "van_der_berg": "a",
            "liwei (112)": "b",
            "liwei (113)": "a",
            "müller": "b",
            "ng": BLANK,
            "ok": BLANK,
            "pat": "a",
            "team_1": "a",
            "team_2": "b",
            "quinn": BLANK,
            "by_email": "a",
            "ray": "a",
        },
    ),
    "canvas with only groups": ({"g_1_104_9004_p.py": A, "g_2_105_9005_p.py": B}, {"g_1": "a", "g_2": "b"}),
    "canvas with one student": ({"ada_1_90_perceptron.py": OLD, "ada_1_91_perceptron-1.py": A}, {"ada": "a"}),
    "canvas with a late batch": (
        {
            "ash_101_9001_perceptron.py": OLD,
            "birch_102_9002_perceptron.py": B,
            "late/elm_LATE_101_9011_perceptron-1.py": A,
            "late/README.txt": "",
            "late/later/dune_LATE_104_9012_perceptron.py": A,
        },
        {"ash": "a", "birch": "b", "dune": "a"},
    ),
    "canvas downloaded twice": (
        {
            "submissions.zip": zipped({"ash_101_9001_perceptron.py": OLD, "birch_102_9002_perceptron.py": B}),
            "submissions (1).zip": zipped(
                {"ash_101_9011_perceptron-1.py": A, "birch_102_9002_perceptron.py": B}
            ),
        },
        {"ash": "a", "birch": "b"},
    ),
    "canvas with another's name inside an upload": (
        {"ash_101_9001_p.py": A, "birch_102_9002_all.zip": zipped({"ash_101_9999_p.py": B})},
        {"ash": "a", "birch": "b"},
    ),
    "canvas with a new attempt behind many files": (
        {
            "ash_101_9001_perceptron.py": OLD,
            "ash_101_9002_all.zip": zipped({f"env/m{n}.py": "" for n in range(600)} | {"perceptron.py": A}),
        },
        {"ash": "a"},
    ),
    "moodle downloaded twice": (
        {
            "first/Ada_1_assignsubmission_file/perceptron.py": A,
            "first/Bo_2_assignsubmission_file/perceptron (1).py": OLD,
            "second/Ada_1_assignsubmission_file/perceptron.py": A,
            "second/Bo_2_assignsubmission_file/perceptron.py": B,
            "second/Cy_3_assignsubmission_file/perceptron.py": B,
        },
        {"Ada": "a", "Bo": SEVERAL, "Cy": "b"},
    ),
    "canvas anonymous": (
        {"LATE_anon_Xy3aB_907_p.py": A, "anon_Qr5tU_text.html": ""},
        {"anon_Xy3aB": "a", "anon_Qr5tU": BLANK},
    ),
    "moodle": (
        {
            "Ada King_1_assignsubmission_file/perceptron.py": A,
            "Ada King_2_assignsubmission_file_/PERCEPTRON.py": B,
            "Иван_3_assignsubmission_file_perceptron.py": A,
            "Иван_3_assignsubmission_onlinetext_/onlinetext.html": "",
            ". Sri_4_assignsubmission_file/p.py": B,
            "Default group_assignsubmission_file/p.py": A,
            "index.html": "",
        },
        {"Ada King (1)": "a", "Ada King (2)": "b", "Иван": "a", ". Sri": "b", "Default group": "a"},
    ),
    "blackboard": (
        {
            TRY("a_ash", 1, ".txt"): "",
            TRY("a_ash", 1, "_first.py"): OLD,
            TRY("a_ash", 2, "_second.py"): A,
            TRY("1002", 1, ".txt"): "",
            TRY("1002", 1, "_perceptron.py"): B,
            TRY("cy", 1, ".txt"): "",
        },
        {"a_ash": "a", "1002": "b", "cy": BLANK},
    ),
    "brightspace": (
        {
            "11-90 - Ada Ash-Elm - Mar 1, 2027 1000 AM/perceptron.py": OLD,
            "11-90 - Ada Ash-Elm - Mar 1, 2027 915 PM/perceptron.py": A,
            "12-90 - Bo Birch - Feb 28, 2027 1130 PM - my - work.py": B,
            "index.html": "",
        },
        {"Ada Ash-Elm": "a", "Bo Birch": "b"},
    ),
    "gradescope": (
        {
            "export/submission_metadata.yml": (
                "submission_5:\n  :submitters:\n  - :name: Ada Ash\n  - :name: Bo Birch\n"
            ),
            "export/submission_5/perceptron.py": A,
            "export/submission_6/perceptron.py": B,
        },
        {"Ada Ash + Bo Birch": "a", "submission_6": "b"},
    ),
}
AMBIGUOUS = {
    "two numbers": ({f"lesson_62_202700{n}_perceptron.py": work(n) for n in range(3)}, "plain"),
    "two numbers and a name": (
        {f"cs_101_{n}_{name}.py": work(n) for n, name in enumerate("abc", 500)},
        "plain",
    ),
    "sections": ({"mon/ada.py": A, "mon/bo.py": B, "tue/cy.py": A, "tue/di/perceptron.py": B}, "sections"),
    "one name in two folders": ({"ada/hw_62_1_p.py": A, "bo/hw_62_1_p.py": B}, "plain"),
    "numbered by the browser": (
        {"hw/perceptron.py": A, "hw/perceptron (1).py": B, "hw/perceptron (2).py": OLD},
        "plain",
    ),
}


@pytest.mark.parametrize("name", DOWNLOADS)
def test_a_download_reads_the_same_as_a_folder_and_as_a_zip(tmp_path, name):
    files, students = DOWNLOADS[name]
    for path, content in files.items():
        write(tmp_path / "class" / path, content)
    assert chosen(tmp_path / "class") == (name.split()[0], students)
    assert chosen(write(tmp_path / "class.zip", zipped(files))) == (name.split()[0], students)


@pytest.mark.parametrize("name", AMBIGUOUS)
def test_two_readings_are_refused_with_the_layout_that_settles_it(tmp_path, name):
    files, layout = AMBIGUOUS[name]
    download = write(tmp_path / "class.zip", zipped(files))
    with pytest.raises(kit.KitError, match=f"--layout {layout}"):
        chosen(download)
    assert sorted(chosen(download, layout)[1].values()) == sorted(
        text.rpartition("#")[2] for text in files.values()
    )


@pytest.mark.parametrize(
    ("encoding", "names"),
    [("utf-8", ["李雷", "韩梅"]), ("big5", ["許志", "許淑"]), ("shift_jis", ["表一", "表二"])],
)
def test_names_without_the_utf8_flag_stay_apart(tmp_path, encoding, names):
    size = len(names[0].encode(encoding))
    packed = zipped({"X" * size + ".py": A, "Y" * size + ".py": B})
    for placeholder, name in zip((b"X", b"Y"), names):
        packed = packed.replace(placeholder * size, name.encode(encoding))
    students = chosen(write(tmp_path / "class.zip", packed))[1]
    assert sorted(students.values()) == ["a", "b"]
    assert (set(students) == set(names)) == (encoding == "utf-8")


def test_an_empty_folder_gets_a_row_and_a_link_is_not_followed(tmp_path):
    (tmp_path / "ada").mkdir()
    (tmp_path / "bo.py").symlink_to(kit.locate("solutions/perceptron.py"))
    assert chosen(tmp_path)[1] == {"ada": BLANK, "bo": BLANK}


def test_the_limits(tmp_path):
    write(tmp_path / "many.zip", zipped({"perceptron.py": A, **{f"{n}.c": "" for n in range(20_001)}}))
    write(tmp_path / "nested.zip", zipped({"inner.zip": bytes(51_000_000)}))
    write(tmp_path / "bomb.tgz", tarred({"perceptron.py": A + " " * 51_000_000}))
    assert chosen(tmp_path)[1] == {"many": BLANK, "nested": BLANK, "bomb": BLANK}


@pytest.mark.parametrize("name", ["absent", "empty", "broken.zip"])
def test_a_source_with_no_class_is_refused(tmp_path, name):
    (tmp_path / "empty").mkdir()
    write(tmp_path / "broken.zip", "x")
    with pytest.raises(kit.KitError, match=name):
        chosen(tmp_path / name)


PIECES = [
    "_",
    "_1",
    "_22",
    "_333",
    "_LATE",
    "anon",
    "_assignsubmission_file",
    "perceptron",
    "-1",
    " (1)",
    ".",
    "=",
    "ada",
    "Ada",
]
names = st.lists(
    st.sampled_from(PIECES) | st.text("abé李\x1b ", min_size=1, max_size=2), min_size=1, max_size=6
).map("".join)
file_names = st.tuples(names, st.sampled_from([".py", ".py", ".txt", ".zip", ".pdf"])).map("".join)
paths = st.tuples(st.lists(names, max_size=2), file_names).map(lambda pair: (*pair[0], pair[1]))


def entries(all_paths):
    return [Entry(path, lambda size, path=path: work(path).encode()) for path in all_paths]


@given(st.lists(paths, max_size=6, unique=True))
def test_no_set_of_names_loses_a_file(all_paths):
    try:
        download = Reader(EXERCISE, None, ()).read(entries(all_paths))
    except kit.KitError as refusal:
        assert "--layout" in str(refusal)
        return
    accounted = list(download.ignored)
    for student in download.students:
        choice = Chooser(EXERCISE).choose(student.uploads)
        assert choice.attempts or choice.problem
        assert student.name.isprintable() and not as_text(student.name).startswith("=")
        accounted += [download.wrapper + path for path in choice.set_aside]
    assert sorted(accounted) == sorted(map("/".join, all_paths))
    assert len({student.name for student in download.students}) == len(download.students)


@given(
    st.sampled_from(
        [
            "{}.py",
            "{}/perceptron.py",
            "hw/{}.py",
            "x_62_{1}_{0}.py",
            "{0}_{1}_9{1}_p.py",
            "{0}_{1}_assignsubmission_file/p.py",
        ]
    ),
    st.lists(
        names.filter(lambda name: "_assign" not in name and name.strip(".")[:1] not in ("", "_")),
        min_size=2,
        max_size=4,
        unique=True,
    ),
)
def test_no_set_of_names_merges_two_people_unreported(form, people):
    all_paths = [tuple(form.format(name, 700 + n).split("/")) for n, name in enumerate(people)]
    try:
        download = Reader(EXERCISE, None, ()).read(entries(all_paths))
    except kit.KitError as refusal:
        assert "--layout" in str(refusal)
        return
    choices = [Chooser(EXERCISE).choose(student.uploads) for student in download.students]
    assert sum(len(choice.attempts) for choice in choices) == len(people)  # several in one row are reported


@given(st.data(), st.sampled_from(["a.zip", "a.tgz"]))
def test_any_damage_to_an_archive_gives_a_file_or_a_reason(data, name):
    packed = bytearray((zipped if name == "a.zip" else tarred)({"hw/perceptron.py": A}))
    for _ in range(3):
        packed[data.draw(st.integers(0, len(packed) - 1))] = data.draw(st.integers(0, 255))
    choice = Chooser(EXERCISE).choose([Upload(Entry((name,), lambda size: bytes(packed)))])
    assert choice.attempts or choice.problem
