"""Who handed in what, for downloads as they really arrive."""

import io
import zipfile

import pytest

from lesson62.checker import kit
from lesson62.instructor.choose import choose
from lesson62.instructor.entries import Undecided, Unusable
from lesson62.instructor.roster import read_class
from tests.support import write


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def chosen(src):
    found = {}
    for student in read_class(str(src), "perceptron")[0]:
        try:
            found[student.name] = choose(student.files, "perceptron")[1].decode()
        except Unusable as problem:
            found[student.name] = type(problem)
    return found


LAYOUTS = {
    "files": (
        {
            "ada.py": "1",
            "Bo.PY": "2",
            "李雷.py": "3",
            "ada.pdf": "",
            "cy.ipynb": "",
            "README.md": "",
            ".DS_Store": "",
            "._ada.py": "",
        },
        {"ada": "1", "Bo": "2", "李雷": "3", "cy": Unusable},
    ),
    "folders": (
        {
            **{
                "ada/Perceptron.py": "1",
                "ada/helper.py": "",
                "bo/hw/mine.py": "2",
                "cy/notes.txt": "",
                "di/a.py": "1",
                "di/b.py": "2",
            },
            **{
                "ed/perceptron.py": "old",
                "ed/perceptron (2).py": "5",
                "fy/v1/perceptron.py": "1",
                "fy/v2/perceptron.py": "2",
            },
            **{
                "gil/lesson62/perceptron.py": "7",
                "gil/solutions/perceptron.py": "",
                "hal/iris.py": "",
                "__MACOSX/ada/x.py": "",
            },
        },
        {
            "ada": "1",
            "bo": "2",
            "cy": Unusable,
            "di": Undecided,
            "ed": "5",
            "fy": Undecided,
            "gil": "7",
            "hal": Unusable,
        },
    ),
    "zips": (
        {
            "ada.zip": zipped({"hw/perceptron.py": "1", "__MACOSX/hw/._perceptron.py": ""}),
            "bo.ZIP": zipped({"inner.zip": zipped({"..\\..\\perceptron.py": "2"})}),
            "cy.zip": b"not a zip",
            "di.zip": zipped({"a.zip": zipped({"b.zip": zipped({"perceptron.py": ""})})}),
            "ed.zip": zipped({"perceptron.py": "5"}, zipfile.ZIP_BZIP2),
            "fy.zip": zipped({"perceptron.py": "6", "broken.zip": "x"}),
        },
        {"ada": "1", "bo": "2", "cy": Unusable, "di": Undecided, "ed": Undecided, "fy": "6"},
    ),
    "Canvas": (
        {
            **{"van_der_berg_11_900_perceptron.py": "old", "van_der_berg_LATE_11_1001_perceptron-1.py": "1"},
            **{
                "liwei_12_902_perceptron.py": "2",
                "liwei_13_903_my_work.py": "3",
                "liwei_13_904_report.pdf": "",
            },
            **{
                "müller_14_905_hw.zip": zipped({"perceptron.py": "old"}),
                "müller_14_906_hw-1.zip": zipped({"x/perceptron.py": "4"}),
            },
            **{"LATE_anon_Xy3aB_907_perceptron.py": "5", "ng_15_text.html": "", "ok_16_908_essay.docx": ""},
        },
        {
            "van_der_berg": "1",
            "liwei (12)": "2",
            "liwei (13)": "3",
            "müller": "4",
            "anon_Xy3aB": "5",
            "ng": Unusable,
            "ok": Unusable,
        },
    ),
    "Moodle": (
        {
            **{
                "Ada King_1_assignsubmission_file/perceptron.py": "1",
                "Ada King_2_assignsubmission_file_/PERCEPTRON.py": "2",
            },
            **{
                "Иван_3_assignsubmission_file_perceptron.py": "3",
                "Иван_3_assignsubmission_onlinetext_/onlinetext.html": "",
                "index.html": "",
            },
        },
        {"Ada King (1)": "1", "Ada King (2)": "2", "Иван": "3"},
    ),
    "a wrapping folder": ({"hw/all/ada.py": "1", "hw/all/bo.py": "2"}, {"ada": "1", "bo": "2"}),
    "a wrapping folder beside a README": (
        {"README.txt": "", **{f"hw/{name}.py": name for name in ("a", "b", "c", "perceptron")}},
        {name: name for name in ("a", "b", "c", "perceptron")},
    ),
    "one student": ({"ada/perceptron.py": "1", "ada/test.py": ""}, {"ada": "1"}),
    "one name twice": ({"ada.py": "1", "ada/perceptron.py": "2"}, {"ada (ada.py)": "1", "ada (ada)": "2"}),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_reads_the_same_as_a_folder_and_as_a_zip(tmp_path, layout):
    files, expected = LAYOUTS[layout]
    for name, content in files.items():
        write(tmp_path / "class" / name, content)
    assert chosen(tmp_path / "class") == expected
    assert chosen(write(tmp_path / "class.zip", zipped(files))) == expected


def test_a_name_from_macos_without_the_utf8_flag(tmp_path):
    packed = zipped({"XXXXXX.py": "1"}).replace(b"XXXXXX", "李雷".encode())
    assert chosen(write(tmp_path / "class.zip", packed)) == {"李雷": "1"}


def test_an_empty_folder_gets_a_row_and_a_link_is_not_followed(tmp_path):
    (tmp_path / "ada").mkdir()
    (tmp_path / "bo.py").symlink_to(kit.locate("solutions/perceptron.py"))
    assert chosen(tmp_path) == {"ada": Unusable, "bo": Undecided}


def test_the_caps(tmp_path):
    write(tmp_path / "bomb.zip", zipped({"perceptron.py": "#" * 60_000_000}))
    write(tmp_path / "many.zip", zipped({f"{n}.txt": "" for n in range(20_001)}))
    write(tmp_path / "nested.zip", zipped({"inner.zip": bytes(60_000_000)}))
    assert chosen(tmp_path) == {"bomb": "#" * 200_001, "many": Undecided, "nested": Undecided}


@pytest.mark.parametrize("name", ["absent", "empty", "broken.zip"])
def test_a_source_with_no_class_is_refused(tmp_path, name):
    (tmp_path / "empty").mkdir()
    write(tmp_path / "broken.zip", "x")
    with pytest.raises(kit.KitError, match=name):
        read_class(str(tmp_path / name), "perceptron")
