"""The class grader, its sandbox, and the Gradescope autograder."""

import csv
import json
import os
import resource
import shutil
import signal
import socket
import subprocess
import tempfile
import uuid
import zipfile
from pathlib import Path

import pytest

from lesson62.checker.process import Launcher
from lesson62.instructor import grade as grading
from tests.samples import CORRECT, FAULTY, at_end, at_top, in_dot
from tests.support import (
    PYTHON,
    ROOT,
    check,
    cli,
    edited,
    make,
    processes_with,
    run,
    second,
    skeleton,
    wait_for,
    write,
)


def rows_in(folder):
    with open(folder / "grades.csv", encoding="utf-8-sig", newline="") as sheet:
        return {row["student"]: row for row in csv.DictReader(sheet)}


def grade(folder, files, *options, **settings):
    for name, source in files.items():
        write(folder / "class" / name, source)
    return cli("grade", folder / "class", "--out", folder / "out", *options, **settings)


def cannot(*attempts):
    """Return a file that passes only if each attempt raises OSError."""
    code = "".join(
        f"try:\n    {a}\nexcept OSError:\n    pass\nelse:\n    raise RuntimeError({a!r})\n" for a in attempts
    )
    return edited(*at_top(f"import os, socket\n{code}"))


def test_the_sandbox_gives_the_scores_of_make_test(tmp_path, sandbox):
    sources = [
        *(edited(*edits) for edits in CORRECT.values()),
        *(edited(*case[3]) for case in FAULTY.values()),
    ]
    assert grade(tmp_path, {f"s{n}.py": source for n, source in enumerate(sources)}).returncode == 0
    scores = {student: int(row["score"]) for student, row in rows_in(tmp_path / "out").items()}
    assert scores == {
        f"s{n}": score for n, score in enumerate([7] * len(CORRECT) + [case[1] for case in FAULTY.values()])
    }


def test_the_sheet_the_feedback_and_the_summary(tmp_path):
    wrong = edited("val < 0", "val <= 0")
    files = {
        "ada.py": second(),
        "Ada.py": wrong,
        "李雷.py": wrong,
        "=cmd.py": "",
        "x;@y\x1b.py": skeleton(),
        "di/a.py": "1",
        "di/b.py": "2",
        "ed.zip": "?",
    }
    result = grade(tmp_path, files, "--no-sandbox")
    assert result.returncode == 0 and "Graded 7 of 7" in result.stderr
    assert "     2  TODO 2: sign gives the wrong result. Zero gets -1" in result.stdout
    assert (
        (tmp_path / "out/grades.csv")
        .read_bytes()
        .startswith(b"\xef\xbb\xbfstudent,score,max_score,dot,sign,")
    )
    rows = rows_in(tmp_path / "out")
    scores = {student: row["score"] for student, row in rows.items()}
    assert scores == {
        "ada": "7",
        "Ada": "6",
        "李雷": "6",
        "'=cmd": "0",
        "x;'@y\\x1b": "0",
        "di": "",
        "ed": "0",
    }
    assert (rows["Ada"]["dot"], rows["Ada"]["sign"], rows["di"]["dot"]) == ("1", "0", "")
    assert "ambiguous" in rows["di"]["fault"] and "empty" in rows["'=cmd"]["fault"]
    assert (
        len({row["feedback"].lower() for row in rows.values()})
        == len(list((tmp_path / "out/feedback").iterdir()))
        == 7
    )
    assert "Compare with >=" in (tmp_path / "out" / rows["李雷"]["feedback"]).read_text(encoding="utf-8")


def test_earlier_results_are_not_overwritten(tmp_path):
    write(tmp_path / "out/grades.csv", "last week")
    assert grade(tmp_path, {"ada.py": second()}, "--no-sandbox").returncode == 2
    assert (tmp_path / "out/grades.csv").read_text() == "last week"


def test_a_failure_of_the_grader_leaves_a_blank(tmp_path, monkeypatch):
    real = grading.Judge.check

    def flaky(judge, content, file):
        if file == "bo.py":
            raise OSError("no more processes")
        return real(judge, content, file)

    monkeypatch.setattr(grading.Judge, "check", flaky)
    for name in ("ada", "bo"):
        write(tmp_path / f"class/{name}.py", second())
    with pytest.raises(grading.kit.KitError, match="failed on 1 submission"):
        grading.grade(
            Launcher(), str(tmp_path / "class"), str(tmp_path / "out"), "perceptron", no_sandbox=True
        )
    assert [row["score"] for row in rows_in(tmp_path / "out").values()] == ["7", ""]


@pytest.mark.parametrize(
    "bwrap", [None, "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2; exit 1"]
)
def test_without_a_working_bubblewrap_it_refuses(tmp_path, bwrap):
    if bwrap:
        write(tmp_path / "bin/bwrap", bwrap).chmod(0o755)
    result = grade(tmp_path, {"ada.py": second()}, env={"PATH": str(tmp_path / "bin")})
    assert result.returncode == 2 and not (tmp_path / "out").exists()
    assert (
        "No permissions" if bwrap else "not installed"
    ) in result.stderr and "--no-sandbox" in result.stderr


def test_isolation(tmp_path, sandbox):
    private = [
        ROOT / "solutions/perceptron.py",
        ROOT / "expected_output.txt",
        tmp_path / "class/files.py",
        "/etc/passwd",
    ]
    forks = "pids = [os.fork() or __import__('time').sleep(9) for _ in range(40)]"
    with socket.create_server(("127.0.0.1", 0)) as server, open(private[0]) as inherited:
        files = {
            "files.py": cannot(
                *(f"open({str(path)!r})" for path in private), f"os.fstat({inherited.fileno() + 100})"
            ),
            "writes.py": cannot(
                "open('/x', 'w')", "open('/usr/lib/x', 'w')", "open('/dev/x', 'w')", "os.setuid(0)"
            ),
            "disk.py": cannot("for n in range(9): open(f'/tmp/{n}', 'wb').write(bytes(4_000_000))"),
            "network.py": cannot(f"socket.create_connection({server.getsockname()}, 1)"),
            "environment.py": edited(*at_top("import os\nassert 'SECRET' not in os.environ")),
            "processes.py": edited(
                *at_end(f"    import os\n    try: {forks}\n    except OSError: pass\n    else: print(pids)")
            ),
        }
        leaked = os.dup2(inherited.fileno(), inherited.fileno() + 100)
        grade(tmp_path, files, env={"SECRET": "1"}, pass_fds=[leaked])
        os.close(leaked)
    assert {student: row["fault"] for student, row in rows_in(tmp_path / "out").items()} == {
        name[:-3]: "" for name in files
    }


def test_an_ordinary_user_can_grade(sandbox, root):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for part in ("lesson62", "solutions"):
            shutil.copytree(ROOT / part, folder / part)
        shutil.copy(ROOT / "expected_output.txt", folder)
        write(folder / "class/ada.py", cannot(f"open('{folder}/expected_output.txt')", "open('/x', 'w')"))
        run("chown", "-R", "65534", folder)
        result = run(
            "/usr/bin/python3",
            "-m",
            "lesson62",
            "grade",
            "class",
            "--out",
            "out",
            cwd=folder,
            user=65534,
            group=65534,
        )
        assert "1 passed" in result.stdout, result.stderr


def test_a_follow_on_finds_its_data_in_the_sandbox(tmp_path, sandbox):
    write(tmp_path / "class/ada/iris.py", second("iris"))
    assert "1 passed" in make("grade", "EX=iris", f"SRC={tmp_path}/class", f"OUT={tmp_path}/out").stdout


@pytest.mark.parametrize("options", [[], ["--no-sandbox"]])
def test_ctrl_c_leaves_no_process_and_no_sheet(tmp_path, request, options):
    if not options:
        request.getfixturevalue("sandbox")
    tag = uuid.uuid4().hex
    for n in range(20):
        write(tmp_path / f"class/s{n}.py", edited(*in_dot(f"import os; os.system('sleep 99; : {tag}')")))
    command = [PYTHON, "-m", "lesson62", "grade", tmp_path / "class", "--out", tmp_path / "out", *options]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE) as grader:
        wait_for(lambda: processes_with(tag))
        grader.send_signal(signal.SIGINT)
        assert (grader.wait(), grader.stderr.read().strip()) == (130, b"Interrupted.")
    wait_for(lambda: not processes_with(tag))
    assert os.listdir(tmp_path) == ["class"]


def test_a_full_disk_leaves_no_sheet(tmp_path):
    full = lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))  # noqa: E731
    files = {f"s{n}.py": skeleton() for n in range(9)}
    result = grade(tmp_path, files, "--no-sandbox", preexec_fn=full, env={"PYTHONDONTWRITEBYTECODE": "1"})
    assert result.returncode == 2 and "Traceback" not in result.stderr
    assert os.listdir(tmp_path) == ["class"]


@pytest.fixture
def autograder(root):
    """Run a built zip in Gradescope's layout, in a folder that every user can enter."""

    def results(name, files):
        assert cli("gradescope", folder / "a.zip", "--exercise", name).returncode == 0
        with zipfile.ZipFile(folder / "a.zip") as archive:
            archive.extractall(folder / "source")
            assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
        assert run("bash", "-n", folder / "source/setup.sh").returncode == 0
        Path(shutil.copy(folder / "source/run_autograder", folder)).chmod(0o755)
        for part in ("submission", "results"):
            (folder / part).mkdir()
        for file, source in files.items():
            write(folder / "submission" / file, source.replace("/autograder", str(folder)))
        result = run("./run_autograder", cwd=folder)
        assert result.returncode == 0, result.stderr
        return json.loads((folder / "results/results.json").read_text())

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        yield results


def test_gradescope_reports_each_todo(autograder):
    wrong = edited("val < 0", "val <= 0")
    results = autograder("perceptron", {"hw/Perceptron.py": wrong})
    assert (results["score"], results["output_format"]) == (check(wrong).score, "text")
    assert [test["score"] for test in results["tests"]] == [1, 0, 1, 1, 1, 1, 1]
    assert (results["tests"][1]["number"], results["tests"][1]["status"]) == ("2", "failed")
    assert "Compare with >=" in results["output"]


def test_gradescope_keeps_the_source_and_the_results_from_the_student(autograder):
    attempts = (
        "open('/autograder/source/solutions/perceptron.py')",
        "open('/autograder/results/results.json', 'w')",
        "os.setuid(0)",
    )
    assert autograder("perceptron", {"perceptron.py": cannot(*attempts)})["score"] == 7


@pytest.mark.parametrize(
    ("files", "score"), [({"iris.py": second("iris")}, 7), ({}, 0)], ids=["solved", "missing"]
)
def test_gradescope_on_a_follow_on(autograder, files, score):
    assert autograder("iris", files)["score"] == score
