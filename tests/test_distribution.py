"""Handouts and the installed package."""

import re
import shutil
import tomllib
import zipfile

import pytest

from lesson62.checker import kit, libraries
from lesson62.instructor.grading import start
from tests import support
from tests.support import (
    NAMES,
    PYTHON,
    cli,
    copy_checkout,
    make,
    reference,
    report_of,
    run,
    skeleton,
    snapshot,
    write,
)

HANDED_OUT = ("perceptron", "gates", "iris")
WRONG_SIGN = support.wrong_sign()
MY_ANSWER = "# the instructor's own attempt\n"


def test_a_handout_holds_no_line_of_any_solution_and_no_drawn_call(tmp_path):
    assert make("handout", f"DIR={tmp_path}/week3.zip").returncode == 0
    with zipfile.ZipFile(tmp_path / "week3.zip") as archive:
        files = {
            name.removeprefix("week3/"): archive.read(name).decode(errors="replace")
            for name in archive.namelist()
        }
    text = "\n".join(files.values())
    for name in NAMES:
        blocks = re.findall(r"(?s)# BEGIN SOLUTION(.*?)# END", reference(name))
        lines = {line.strip() for block in blocks for line in block.split("\n")}
        assert [line for line in lines if len(line) > 36 and line in text] == []
        assert files[kit.student_file(name)] == skeleton(name) and "${" not in skeleton(name)
        assert support.recording(name).version in files["README.md"]
    assert not [name for name in files if re.search("solutions|tests/|instructor|unseen", name)]
    assert not re.search(r"golden|grade|check:", files["Makefile"])
    assert "Hand in that one file" in files["README.md"] and "__pycache__" in files[".gitignore"]


@pytest.mark.parametrize("name", HANDED_OUT)
def test_make_test_works_in_a_handout(handout, tmp_path, name):
    assert "start with TODO 1" in make("test", f"EX={name}", cwd=handout).stdout
    assert (
        make("test", f"FILE={write(tmp_path / f'{name}.py', reference(name))}", cwd=handout).returncode == 0
    )
    assert "no exercise 'dual'" in make("test", "EX=dual", cwd=handout).stderr


def test_pytest_in_a_handout_has_one_test_for_each_todo(handout, tmp_path):
    folder = shutil.copytree(handout, tmp_path / "mine")
    write(folder / "lesson62/perceptron.py", WRONG_SIGN)
    said = run(PYTHON, "-m", "pytest", cwd=folder).stdout
    assert "6 failed, 2 passed" in said and "test_todo[perceptron-2-sign]" in said and "Zero gets -1" in said


def test_a_handout_requires_the_kit_s_python_and_no_library(handout):
    project = tomllib.loads((handout / "pyproject.toml").read_text())["project"]
    assert project["requires-python"] == libraries.project()["requires-python"]
    assert "dependencies" not in project


@pytest.mark.parametrize("content", ["[project", "[project]"])
def test_a_damaged_pyproject_is_the_kit_s_fault(tmp_path, monkeypatch, content):
    write(tmp_path / "pyproject.toml", content)
    monkeypatch.setattr(kit, "TOP", str(tmp_path))
    with pytest.raises(kit.KitError, match="does not list the libraries"):
        libraries.requirements_of("plot")


def test_in_a_handout_dependants_are_blocked_and_the_fault_is_the_same(handout, tmp_path):
    file = write(tmp_path / "p.py", WRONG_SIGN)
    report = report_of(file, cwd=handout)
    assert [todo["status"][0] for todo in report["todos"]] == list("pfbbpbb")
    assert report["fault"] == report_of(file)["fault"]


def test_a_handout_offers_no_instructor_s_command(handout):
    assert "grade" not in make(cwd=handout).stdout
    result = cli("golden", cwd=handout)
    assert result.returncode == 2 and "instructor's kit" in result.stderr


def test_init_fills_an_empty_folder_only_and_ships_no_attempt(checkout, tmp_path):
    for file in (
        "lesson62/perceptron.py",
        "lesson62/backup.py",
        "lesson62/more/iris.py",
        "docs/lesson62-solution.md",
        "lesson62/specs/perceptron/mine.py",
    ):
        write(checkout / file, MY_ANSWER)
    (tmp_path / "out").mkdir()
    assert cli("init", tmp_path / "out", cwd=checkout).returncode == 0
    before = snapshot(tmp_path / "out")
    assert "README.md" in before and MY_ANSWER.encode() not in before.values()
    assert cli("init", tmp_path / "out", cwd=checkout).returncode == 2
    assert snapshot(tmp_path / "out") == before


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    source = copy_checkout(folder / "source", NAMES)
    for name in NAMES:
        write(source / kit.student_file(name), MY_ANSWER)
    assert run(PYTHON, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=source).returncode == 0
    (wheel,) = folder.glob("*.whl")
    run(PYTHON, "-m", "venv", "--without-pip", folder / "venv")
    result = run(
        PYTHON,
        "-m",
        "pip",
        "--python",
        folder / "venv/bin/python",
        "install",
        "--no-index",
        "--no-deps",
        wheel,
    )
    site = next(folder.glob("venv/lib/*/site-packages"))
    write(site / "libraries.pth", "\n".join(libraries.folders_of(start.MODULES)))
    assert result.returncode == 0, result.stderr
    return wheel, lambda *words: run(folder / "venv/bin/lesson62", *words, cwd=folder)


def test_the_wheel_has_one_package_and_no_attempt(installed):
    with zipfile.ZipFile(installed[0]) as wheel:
        assert {name.split("/")[0] for name in wheel.namelist() if "dist-info" not in name} == {"lesson62"}
        assert MY_ANSWER.encode() not in map(wheel.read, wheel.namelist())


def test_the_installed_command(installed, handout, tmp_path):
    _, lesson62 = installed
    assert lesson62("demo").stdout == kit.read("expected_output.txt").decode()
    assert "6 of 7" in lesson62("test", write(tmp_path / "p.py", WRONG_SIGN)).stdout
    assert lesson62("test", write(tmp_path / "i.py", reference("iris")), "--exercise", "iris").returncode == 0
    assert "needs a checkout" in lesson62("golden").stderr
    assert "holds the solutions" in lesson62("--help").stdout
    assert lesson62("init", tmp_path / "out", *(f"--exercise={name}" for name in HANDED_OUT)).returncode == 0
    assert snapshot(tmp_path / "out") == snapshot(handout)


def test_the_installed_grader(installed, tmp_path, sandbox):
    write(tmp_path / "class/ada.py", reference("iris"))
    result = installed[1]("grade", tmp_path / "class", "--out", tmp_path / "out", "--exercise", "iris")
    assert "1 student: 1 passed" in result.stdout, result.stderr
