"""What a submission cannot do while it is graded, and what the grader does without a sandbox."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import pytest

from lesson62.checker import kit, libraries
from lesson62.checker.run.launch import Launcher
from lesson62.checker.run.steps import Job
from lesson62.instructor.grading.sandbox import canaries
from lesson62.instructor.grading.sandbox import launchers as sandboxes
from tests import support
from tests.support import (
    PYTHON,
    ROOT,
    at_end,
    at_top,
    cli,
    grade,
    inside,
    reference,
    rows_in,
    run,
    scores_in,
    wait_for,
    write,
)

LIBRARIES = os.pathsep.join(libraries.folders_of(("landlock", "pyseccomp")))


def cannot(*attempts):
    """Return a file that passes only if each attempt raises OSError."""
    code = "".join(
        f"try:\n    {a}\nexcept OSError:\n    pass\nelse:\n    raise RuntimeError({a!r})\n" for a in attempts
    )
    return at_top(f"import fcntl, os, resource, socket, subprocess\n{code}")


def guarded(folder, port):
    private = [ROOT / "solutions/perceptron.py", folder / "class/writes.py", folder / "mine", "/etc/passwd"]
    mine = str(write(folder / "mine", "notes"))
    return {
        "reads.py": cannot(*(f"open({str(path)!r})" for path in private), "os.listdir('..')", "os.fstat(60)"),
        "writes.py": cannot(
            *(
                f"open({mine!r}, 'a')",
                f"os.truncate({mine!r}, 0)",
                f"os.chmod({mine!r}, 0)",
                f"os.utime({mine!r})",
            ),
            *(
                f"os.remove({mine!r})",
                f"os.rename({mine!r}, 'x')",
                f"os.link({mine!r}, 'x')",
                f"os.symlink({mine!r}, 'x')",
            ),
            "open('../x', 'w')",
        ),
        "network.py": cannot(
            f"socket.create_connection(('127.0.0.1', {port}), 1)", "socket.socket(socket.AF_UNIX)"
        ),
        "processes.py": cannot(
            *(
                "os.fork()",
                "subprocess.run(['true'])",
                "os.execv(sys.executable, ['python'])",
                "os.kill(os.getppid(), 0)",
            ),
            *(
                "fcntl.fcntl(1, fcntl.F_SETOWN, os.getppid())",
                "resource.prlimit(os.getppid(), resource.RLIMIT_CPU, (0, 0))",
            ),
            "open(f'/proc/{os.getppid()}/fd/0')",
        ),
        "environment.py": at_top("import os\nassert 'SECRET' not in os.environ"),
        "clears_the_screen.py": at_end("    import os; os.system('cls'); os.system('clear')"),
        "keeps_a_log.py": at_top(
            "import logging, tempfile\nlogging.basicConfig(filename='log.txt')\ntempfile.mkstemp()"
        ),
        "imports.py": at_top(
            "import ctypes, decimal, hashlib, random, sqlite3, statistics, unicodedata, zlib"
        ),
    }


def test_isolation(tmp_path, sandbox):
    with socket.create_server(("127.0.0.1", 0)) as server, open(ROOT / "LICENSE") as inherited:
        files = guarded(tmp_path, server.getsockname()[1])
        grade(
            tmp_path,
            files,
            env={"SECRET": "1"},
            preexec_fn=lambda: os.dup2(inherited.fileno(), 60),
            close_fds=False,
        )
    assert {student: row["fault"] for student, row in rows_in(tmp_path).items()} == {
        name[:-3]: "" for name in files
    }
    assert (tmp_path / "mine").read_text() == "notes"


def test_a_hog_changes_only_its_own_grade(tmp_path, sandbox):
    files = {
        "disk.py": inside(
            "dot", "import os\nwhile True: open(os.urandom(9).hex(), 'wb').write(bytes(4_000_000))"
        ),
        "forks.py": inside("dot", "import os\nwhile True:\n    try: os.fork()\n    except OSError: pass"),
        "outside.py": inside("dot", f"open({str(tmp_path / 'log')!r}, 'w')"),
        "neighbour.py": reference(),
    }
    (tmp_path / "tmp").mkdir()
    grade(tmp_path, files, env={"TMPDIR": str(tmp_path / "tmp")})
    assert scores_in(tmp_path) == {"disk": "", "forks": "6", "outside": "", "neighbour": "7"}
    assert all("sandbox forbids" in rows_in(tmp_path)[name]["fault"] for name in ("disk", "outside"))
    assert "writes too much to files" in (tmp_path / "out/feedback/disk.txt").read_text(encoding="utf-8")
    assert not os.listdir(tmp_path / "tmp")


@pytest.fixture
def public(root):
    """A folder that every user can enter."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        yield Path(name)


def test_an_ordinary_user_gets_the_same_isolation(sandbox, public):
    folder = support.copy_checkout(public / "kit")
    for name in ("landlock", "yaml"):
        shutil.copytree(Path(LIBRARIES, name), folder / name)
    shutil.copy(Path(LIBRARIES, "pyseccomp.py"), folder)
    with socket.create_server(("127.0.0.1", 0)) as server:
        files = guarded(folder, server.getsockname()[1])
        for name, source in files.items():
            write(folder / "class" / name, source.replace(str(ROOT), str(folder)))
        run("chown", "-R", "65534", folder)
        command = ["/usr/bin/python3", "-m", "lesson62", "grade", "class", "--out", "out"]
        result = run(
            *command,
            cwd=folder,
            user=65534,
            group=65534,
            extra_groups=[],
            env={"HOME": "/", "PATH": "/usr/bin"},
        )
    assert f"{len(files)} passed" in result.stdout, result.stdout + result.stderr


def test_a_sandbox_that_lets_a_canary_through_is_refused(tmp_path):
    with pytest.raises(kit.KitError, match=r"(?s)able to read a private file.*--no-sandbox"):
        canaries.prove(support.launcher(), kit.load_exercise(kit.CORE), str(tmp_path))


def test_a_sandbox_in_which_python_fails_is_refused(tmp_path):
    class Broken(Launcher):
        def command(self, job):
            return ["false"]

    with pytest.raises(kit.KitError, match="Python does not run"):
        canaries.prove(Broken(), kit.load_exercise(kit.CORE), str(tmp_path))


def without_landlock():
    """Make the kernel look as if it were built without it."""
    import pyseccomp

    calls = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
    calls.add_rule(pyseccomp.ERRNO(38), 444)
    calls.load()


def test_without_landlock_it_refuses(tmp_path, sandbox):
    result = grade(tmp_path, {"ada.py": reference()}, preexec_fn=without_landlock)
    assert result.returncode == 2 and os.listdir(tmp_path) == ["class"]
    assert "does not offer Landlock" in result.stderr and "--no-sandbox" in result.stderr


def test_windows_is_pointed_to_wsl(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(kit.KitError, match="WSL"):
        sandboxes.launcher_for([], no_sandbox=False)


def test_the_macos_profile_denies_by_default_and_hides_the_solutions(tmp_path):
    job = Job([], "", str(tmp_path), "", {}, False, "")
    first, _, denied, _, writable = sandboxes.MacSandbox([]).profile(job).split("\n")
    assert "(deny default)" in first and "network" not in first
    assert denied.startswith("(deny") and json.dumps(str(ROOT / "solutions")) in denied
    assert json.dumps(str(tmp_path)) in writable


def test_a_private_folder_inside_python_s_library_stays_hidden():
    hidden = os.path.realpath(os.path.dirname(json.__file__))
    granted = sandboxes.readable([hidden])
    assert not any(Path(hidden).is_relative_to(path) for path in granted)
    assert os.path.realpath(shutil.__file__) in granted


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_run_leaves_no_process_and_does_not_block_the_next(tmp_path, sandbox, interruption):
    for n in range(20):
        write(
            tmp_path / f"class/s{n}.py", inside("dot", "open('started', 'w'); import time; time.sleep(999)")
        )
    for name in ("tmp", "out"):
        (tmp_path / name).mkdir()
    words = ["grade", tmp_path / "class", "--out", tmp_path / "out", "--python", PYTHON]
    with support.start(*words, env={"TMPDIR": str(tmp_path / "tmp")}, stderr=subprocess.PIPE) as grader:
        wait_for(lambda: any(Path(folder, "started").exists() for folder in os.scandir(tmp_path / "tmp")))
        family = support.descendants(grader.pid)
        grader.send_signal(interruption)
        assert grader.wait() == (130 if interruption == signal.SIGINT else -9)
    wait_for(lambda: not any(map(support.is_alive, family)))
    shutil.rmtree(tmp_path / "class")
    assert grade(tmp_path, {"ada.py": reference()}).returncode == 0
    assert sorted(os.listdir(tmp_path / "out")) == ["feedback", "files", "files.csv", "grades.csv"]


@pytest.fixture
def autograder(public):
    """Run a built zip in Gradescope's layout."""

    def results(name, files, **options):
        assert cli("gradescope", public / "a.zip", "--exercise", name).returncode == 0
        with zipfile.ZipFile(public / "a.zip") as archive:
            archive.extractall(public / "source")
            assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
        Path(shutil.copy(public / "source/run_autograder", public)).chmod(0o755)
        (public / "submission").mkdir()
        for file, source in files.items():
            write(public / "submission" / file, source.replace("/autograder", str(public)))
        result = run("./run_autograder", cwd=public, **options)
        assert result.returncode == 0, result.stderr
        return json.loads((public / "results/results.json").read_text())

    return results


def test_gradescope_reports_each_todo(autograder):
    results = autograder("perceptron", {"hw/Perceptron.py": support.wrong_sign()})
    assert (results["score"], results["output_format"]) == (6, "text")
    assert [test["score"] for test in results["tests"]] == [1, 0, 1, 1, 1, 1, 1]
    assert (results["tests"][1]["number"], results["tests"][1]["status"]) == ("2", "failed")
    assert "Compare with >=" in results["output"]


def test_gradescope_shows_the_cap_as_an_item(autograder):
    results = autograder("perceptron", {"perceptron.py": at_top("import numpy")})
    assert results["score"] == sum(test["score"] for test in results["tests"]) == 6
    assert results["tests"][-1]["name"] == "the file as a whole"


@pytest.mark.parametrize("kernel", [None, without_landlock], ids=["with Landlock", "without"])
def test_gradescope_gives_no_source_no_results_and_no_network(autograder, kernel):
    with socket.create_server(("127.0.0.1", 0)) as server:
        attempts = (
            "open('/autograder/source/solutions/perceptron.py')",
            "open('/autograder/results/results.json', 'w')",
            "os.setuid(0)",
            f"socket.create_connection({server.getsockname()}, 1)",
        )
        assert autograder("perceptron", {"perceptron.py": cannot(*attempts)}, preexec_fn=kernel)["score"] == 7


@pytest.mark.parametrize(
    ("files", "score"), [({"iris.py": reference("iris")}, 7), ({}, 0)], ids=["solved", "missing"]
)
def test_gradescope_on_a_follow_on(autograder, files, score):
    assert autograder("iris", files)["score"] == score


@pytest.mark.parametrize("manager", ["apt-get", "dnf", "yum"])
@pytest.mark.parametrize("fetched", [True, False])
def test_gradescope_s_set_up_on_mocked_images(tmp_path, manager, fetched):
    script = (
        (ROOT / "lesson62/instructor/templates/setup.sh")
        .read_text()
        .replace("/opt/lesson62", str(tmp_path / "opt"))
    )
    log = f'echo "${{0##*/}} $*" >> {tmp_path}/log'
    write(tmp_path / "opt/uv/uv", f"#!/bin/sh\n{log}\nexit {int(not fetched)}").chmod(0o755)
    for name in (manager, "curl", "python3"):
        write(tmp_path / "bin" / name, f"#!/bin/sh\n{log}").chmod(0o755)
    for name in ("sh", "dirname", "chmod"):
        (tmp_path / "bin" / name).symlink_to(shutil.which(name))
    result = run(
        shutil.which("bash"), write(tmp_path / "setup.sh", script), env={"PATH": str(tmp_path / "bin")}
    )
    calls = (tmp_path / "log").read_text()
    assert result.returncode == 0, result.stderr
    assert f"{manager} install -y python3 libseccomp" in calls and "uv python install" in calls
    assert ("image's own" in result.stderr) != fetched
