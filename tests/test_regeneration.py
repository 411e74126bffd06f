"""`make golden` brings everything into line, or changes nothing."""

import re
import resource
import shutil
import textwrap

import pytest

from tests.support import PYTHON, ROOT, cli, edited, make, reference, run, second, snapshot, write

REFERENCE, STUDENT = "solutions/perceptron.py", "lesson62/perceptron.py"


def test_nothing_changes_when_nothing_changed(checkout):
    times = {path: path.stat().st_mtime_ns for path in map(checkout.joinpath, snapshot(checkout))}
    assert make("golden", cwd=checkout).stdout == "Everything is up to date.\n"
    assert times == {path: path.stat().st_mtime_ns for path in times}


@pytest.mark.parametrize(
    "edit",
    [
        ("Training Rounds", "Rondas"),
        ("Before: ", "Start: "),
        *(("ALPHA = 0.1", f"ALPHA = {alpha}") for alpha in (0.01, 0.25, 0.3, 0.5, 1, 10)),
        *(("MAX_EPOCHS = 100", f"MAX_EPOCHS = {epochs}") for epochs in (10, 50, 300)),
    ],
)
def test_an_edit_reaches_the_golden_file_the_checker_the_skeleton_and_the_handout(checkout, tmp_path, edit):
    write(checkout / REFERENCE, edited(*edit, base=reference()))
    assert make("demo", cwd=checkout).returncode
    assert "Run make golden first" in cli("init", tmp_path / "stale", cwd=checkout).stderr
    assert "+++ expected_output.txt" in make("golden", cwd=checkout).stdout
    assert make("demo", cwd=checkout).returncode == 0
    assert "dot is not started" in make("test", cwd=checkout).stdout
    assert make("handout", f"DIR={tmp_path}/new", cwd=checkout).returncode == 0
    for source, status in ((edited(*edit), 0), (second(), 1)):
        assert cli("test", write(tmp_path / "p.py", source), cwd=tmp_path / "new").returncode == status


@pytest.mark.parametrize("edit", [("= 100", "= 3"), ("= 100", "= 25"), ("ALPHA = 0.1", "ALPHA = 0")])
def test_a_lesson_that_takes_another_shape(checkout, edit):
    write(checkout / REFERENCE, edited(*edit, base=reference()))
    assert make("golden", cwd=checkout).returncode == 0
    assert make("test", f"FILE={REFERENCE}", cwd=checkout).returncode == 0


def test_an_edited_student_file_is_kept_until_the_edit_is_undone(checkout):
    untouched = (checkout / STUDENT).read_bytes()
    write(checkout / STUDENT, untouched + b"# my notes\n")
    write(checkout / REFERENCE, reference().replace("ALPHA = 0.1", "ALPHA = 0.5"))
    assert f"Kept {STUDENT}" in make("golden", cwd=checkout).stdout
    assert (checkout / STUDENT).read_bytes() == untouched + b"# my notes\n"
    write(checkout / STUDENT, untouched)
    make("golden", cwd=checkout)
    assert b"ALPHA = 0.5" in (checkout / STUDENT).read_bytes()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("    run_and()\n", "    1 / 0\n", "ZeroDivisionError"),
        ("    run_and()\n", "    while True: pass\n", "did not finish"),
        ("    run_and()\n", "    return\n", "prints nothing"),
        ("    run_and()\n", "    print(hash('a'))\n", "differs between two runs"),
        ("    run_and()\n", "    run_and(\n", "SyntaxError"),
        ("    # BEGIN SOLUTION\n    return 1 if", "    return 1 if", "needs its own"),
        (
            "    # BEGIN SOLUTION\n    mistakes = 0\n",
            "    mistakes = 0\n    # BEGIN SOLUTION\n",
            "give it away",
        ),
    ],
)
def test_a_bad_reference_is_refused(checkout, old, new, cause):
    write(checkout / REFERENCE, edited(old, new, base=reference()))
    before = snapshot(checkout)
    result = cli("golden", cwd=checkout)
    assert result.returncode == 2 and cause in result.stderr
    assert snapshot(checkout) == before


def test_a_full_disk_leaves_the_old_files(checkout):
    write(checkout / REFERENCE, reference().replace("ALPHA = 0.1", "ALPHA = 0.5"))
    before = snapshot(checkout)
    full = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (30_000, 30_000))  # noqa: E731
    result = cli("golden", cwd=checkout, preexec_fn=full, env={"PYTHONDONTWRITEBYTECODE": "1"})
    assert result.returncode == 2 and "too large" in result.stderr
    assert snapshot(checkout) == before


def test_an_interruption_leaves_the_old_files(checkout):
    write(checkout / REFERENCE, reference().replace("ALPHA = 0.1", "ALPHA = 0.5"))
    before = snapshot(checkout)
    interrupted = (
        "import os, lesson62.cli\nos.fsync = lambda _: os.kill(os.getpid(), 2)\nexit(lesson62.cli.main())"
    )
    assert run(PYTHON, "-c", interrupted, "golden", cwd=checkout).returncode == 130
    assert snapshot(checkout) == before


def test_the_docs_recipe_adds_an_exercise(checkout):
    page = (ROOT / "docs/design.md").read_text(encoding="utf-8")
    for file, code in re.findall(r"(?s)Write `(.*?)`.*?```python\n(.*?) *```", page):
        write(checkout / file, textwrap.dedent(code))
    assert make("golden", cwd=checkout).returncode == 0
    assert "0 of 1" in make("test", "EX=double", cwd=checkout).stdout
    assert make("test", "EX=double", "FILE=solutions/more/double.py", cwd=checkout).returncode == 0


def test_update_goldens_refreshes_the_golden_file(checkout):
    shutil.copytree(ROOT / "tests", checkout / "tests", ignore=shutil.ignore_patterns("__pycache__"))
    write(checkout / REFERENCE, reference().replace("Training Rounds", "Rondas"))
    result = run(
        PYTHON,
        "-m",
        "pytest",
        "--update-goldens",
        "tests/test_goldens.py",
        "-k",
        "sign",
        cwd=checkout,
    )
    assert result.returncode == 0, result.stdout
    assert b"Rondas" in (checkout / "expected_output.txt").read_bytes()
