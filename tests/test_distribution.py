"""Handouts and the installed package."""

import re
import zipfile

import pytest

from lesson62.checker import kit
from tests.support import (
    NAMES,
    PYTHON,
    cli,
    copy_checkout,
    edited,
    make,
    reference,
    report_of,
    run,
    second,
    skeleton,
    snapshot,
    write,
)

MY_ANSWER = "# the instructor's own attempt\n"


def test_a_handout_holds_no_line_of_any_solution(handout):
    text = b"\n".join(snapshot(handout).values()).decode(errors="replace")
    for name in NAMES:
        lines = {line.strip() for line in reference(name).split("\n")} - {
            line.strip() for line in skeleton(name).split("\n")
        }
        assert [line for line in lines if len(line) > 36 and line in text] == []
        assert (handout / kit.student_file(name)).read_text(encoding="utf-8") == skeleton(name)
    assert not {"solutions", "tests", "instructor"} & {path.name for path in handout.rglob("*")}
    assert not re.search(r"golden|grade|check:", (handout / "Makefile").read_text())


@pytest.mark.parametrize("name", NAMES)
def test_make_test_works_in_a_handout(handout, tmp_path, name):
    assert "start with TODO 1" in make("test", f"EX={name}", cwd=handout).stdout
    file = write(tmp_path / "p.py", second(name))
    assert make("test", f"EX={name}", f"FILE={file}", cwd=handout).returncode == 0


def test_in_a_handout_dependants_are_blocked_and_the_fault_is_the_same(handout, tmp_path):
    file = write(tmp_path / "p.py", edited("val < 0", "val <= 0"))
    report = report_of(file, cwd=handout)
    assert [todo["status"][0] for todo in report["todos"]] == list("pfbbpbb")
    assert report["fault"] == report_of(file)["fault"]


def test_a_handout_offers_no_instructor_s_command(handout):
    assert "grade" not in make(cwd=handout).stdout
    result = cli("golden", cwd=handout)
    assert result.returncode == 2 and "instructor's kit" in result.stderr


def test_init_fills_an_empty_folder_only_and_ships_no_attempt(checkout, tmp_path):
    for file in ("lesson62/perceptron.py", "lesson62/backup.py", "lesson62/more/iris.py"):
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
    result = run(PYTHON, "-m", "pip", "--python", folder / "venv/bin/python", "install", "--no-index", wheel)
    assert result.returncode == 0, result.stderr
    return wheel, lambda *words: run(folder / "venv/bin/lesson62", *words, cwd=folder)


def test_the_wheel_has_one_package_and_no_attempt(installed):
    with zipfile.ZipFile(installed[0]) as wheel:
        assert {name.split("/")[0] for name in wheel.namelist() if "dist-info" not in name} == {"lesson62"}
        assert MY_ANSWER.encode() not in map(wheel.read, wheel.namelist())


def test_the_installed_command(installed, handout, tmp_path):
    _, lesson62 = installed
    assert lesson62("demo").stdout == kit.read("expected_output.txt").decode()
    assert "6 of 7" in lesson62("test", write(tmp_path / "p.py", edited("val < 0", "val <= 0"))).stdout
    assert lesson62("test", write(tmp_path / "i.py", second("iris")), "--exercise", "iris").returncode == 0
    assert "needs a checkout" in lesson62("golden").stderr
    assert "holds the solutions" in lesson62("--help").stdout
    assert lesson62("init", tmp_path / "out").returncode == 0
    assert snapshot(tmp_path / "out") == snapshot(handout)


def test_the_installed_grader(installed, tmp_path, sandbox):
    write(tmp_path / "class/ada.py", second("iris"))
    result = installed[1]("grade", tmp_path / "class", "--out", tmp_path / "out", "--exercise", "iris")
    assert "1 student: 1 passed" in result.stdout, result.stderr
