"""What a submission cannot do while it is graded, and what the grader does without a sandbox."""

import glob
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import zipfile
from contextlib import closing, nullcontext
from functools import partial
from pathlib import Path

import pytest
lazy import pyseccomp

from lesson62.checker import kit, libraries
from lesson62.checker.run.launch import Launcher
from lesson62.checker.run.steps import Job
from lesson62.instructor.grading.sandbox import canaries, system_calls
from lesson62.instructor.grading.sandbox import launchers as sandboxes
from tests import support
from tests.support import (
    ROOT,
    at_end,
    at_top,
    cli,
    grade,
    graded_here,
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
                f"os.open({mine!r}, 3 | os.O_TRUNC)",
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


@pytest.mark.parametrize("abi", range(1, 8))
def test_isolation_on_every_version_of_landlock(tmp_path, sandbox, abi):
    shared = write(tmp_path / "library/module.py", "readable")
    with socket.create_server(("127.0.0.1", 0)) as server, pytest.MonkeyPatch.context() as patch:
        files = guarded(tmp_path, server.getsockname()[1])
        files["readable.py"] = cannot(f"open({str(shared)!r}); os.open({str(shared)!r}, os.O_TRUNC)")
        patch.setattr(sandboxes, "readable", partial(sandboxes.readable, more=[str(shared.parent)]))
        graded_here(tmp_path, files, launcher=sandboxes.LinuxSandbox([], newest_abi=abi))
    assert set(scores_in(tmp_path).values()) == {"7"}
    assert ((tmp_path / "mine").read_text(), shared.read_text()) == ("notes", "readable")


def test_the_canary_notices_a_filter_that_lets_a_file_be_emptied(tmp_path, sandbox, monkeypatch):
    monkeypatch.setattr(system_calls, "HARMLESS_OPEN", [(0, 0)])
    with (
        closing(sandboxes.LinuxSandbox([], newest_abi=2)) as launcher,
        pytest.raises(kit.KitError, match="empty"),
    ):
        graded_here(tmp_path, {"ada.py": reference()}, launcher=launcher)


def leaving(path):
    """Return a file with a faulty sign, whose predict fails too if an earlier process has left a file."""
    leave = f"import os\nWAS_CLEAN = not os.path.exists({path!r})\nopen({path!r}, 'w').close()"
    return inside("predict", "assert WAS_CLEAN", at_top(leave, support.wrong_sign()))


def test_no_process_finds_what_an_earlier_one_saved(tmp_path, sandbox):
    grade(tmp_path, {"ada.py": leaving("stash")})
    assert scores_in(tmp_path) == {"ada": "6"}


CORRECT_ON_SCREEN = {
    "stdin": ("sys.stdin.reconfigure(encoding='utf-8')", "7"),
    "user": ("import getpass, os; getpass.getuser(), os.environ['HOME']", "7"),
    "scratch": (
        "import tempfile\nfiles = [tempfile.TemporaryFile() for _ in range(3)]\n"
        "for file in files: file.write(bytes(6_000_000))",
        "7",
    ),
    "moves": (
        "import os, tempfile\nwith tempfile.TemporaryDirectory() as d:\n"
        "    os.mkdir(d + '/a'); os.rename(d + '/a', d + '/b')",
        "7",
    ),
    "passwd": ("import os, pwd; pwd.getpwuid(os.getuid())", ""),
    "variable": ("from os import environ; environ.get('MINE').upper()", ""),
    "readme": ("open('README.md').close()", ""),
    "wrapped": ("try: open('LICENSE').close()\nexcept OSError: sys.exit('no licence')", ""),
    "asyncio": ("import asyncio; asyncio.run(asyncio.sleep(0))", ""),
    "limits": ("import resource; resource.setrlimit(resource.RLIMIT_CORE, (0, 0))", ""),
}


def test_what_passes_on_screen_never_loses_a_point_in_the_sandbox(tmp_path, sandbox):
    files = {f"{name}.py": at_top(code) for name, (code, _) in CORRECT_ON_SCREEN.items()}
    files["echo.py"] = support.edited(
        "    print()\n    run_xor()",
        "    sys.stdout.flush(); import os; os.system('echo')\n    run_xor()",
        base=reference(),
    )
    files["clears.py"] = at_top("import os; os.system('')", support.wrong_sign())
    grade(tmp_path, files)
    expected = {name: score for name, (_, score) in CORRECT_ON_SCREEN.items()}
    assert scores_in(tmp_path) == expected | {"echo": "", "clears": "6"}
    for name in [*expected, "echo"]:
        assert support.report_of(tmp_path / f"class/{name}.py", env={"MINE": "x"})["score"] == 7, name


def test_two_runs_are_the_same_byte_for_byte(tmp_path, sandbox):
    files = {
        "address.py": inside("print_weights", "print(object(), zip(w), end='')"),
        "path.py": inside("sign", "raise ValueError(__file__)"),
        "random.py": inside("dot", "import random; return random.random() + random.Random().random()"),
        "luck.py": inside("sign", "import random\nif val == 0: return random.choice([-1, 1])"),
        "words.py": inside("sign", "raise ValueError(set('abcdefgh'))"),
    }
    for run_name in ("first", "second"):
        assert grade(tmp_path / run_name, files).returncode == 0
    assert support.snapshot(tmp_path / "first") == support.snapshot(tmp_path / "second")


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
    assert scores_in(tmp_path) == {"disk": "", "forks": "", "outside": "", "neighbour": "7"}
    assert all("sandbox forbids" in rows_in(tmp_path)[name]["fault"] for name in ("forks", "outside"))
    assert "more than the 100 MB of files" in (tmp_path / "out/feedback/disk.txt").read_text(encoding="utf-8")
    assert not os.listdir(tmp_path / "tmp")


@pytest.fixture
def public(root):
    """A folder that every user can enter."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        yield Path(name)


def test_an_ordinary_user_gets_the_same_isolation(sandbox, public, public_python):
    folder = support.copy_checkout(public / "kit")
    for name in ("landlock", "yaml", "jinja2", "markupsafe"):
        shutil.copytree(Path(LIBRARIES, name), folder / name)
    shutil.copy(Path(LIBRARIES, "pyseccomp.py"), folder)
    with socket.create_server(("127.0.0.1", 0)) as server:
        files = guarded(folder, server.getsockname()[1])
        for name, source in files.items():
            write(folder / "class" / name, source.replace(str(ROOT), str(folder)))
        run("chown", "-R", "65534", folder)
        command = [public_python, "-m", "lesson62", "grade", "class", "--out", "out"]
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
        canaries.prove(support.launcher(), kit.load_exercise(kit.CORE), lambda: nullcontext(str(tmp_path)))


def test_a_sandbox_in_which_python_fails_is_refused(tmp_path):
    class Broken(Launcher):
        def command(self, job):
            return ["false"]

    with pytest.raises(kit.KitError, match="Python does not run"):
        canaries.prove(Broken(), kit.load_exercise(kit.CORE), lambda: nullcontext(str(tmp_path)))


def without_landlock():
    """Make the kernel look as if it were built without it."""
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


def test_the_macos_profile_grants_the_checker_and_not_the_solutions(tmp_path):
    profile = sandboxes.MacSandbox([]).profile(Job([], "", str(tmp_path), "", {}, False, ""))
    assert re.findall(r"\(deny [\w-]+", profile) == ["(deny default"] and "network" not in profile
    granted = [json.loads(path) for path in re.findall(r'\(subpath (".*?")\)', profile)]

    def is_granted(path):
        return any(Path(path).resolve().is_relative_to(folder) for folder in granted)

    assert all(map(is_granted, [tmp_path, json.__file__, kit.__file__]))
    assert not any(map(is_granted, [ROOT / "solutions", ROOT / "lesson62/specs/perceptron/answers.json"]))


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
    words = ["grade", tmp_path / "class", "--out", tmp_path / "out"]
    with support.start(*words, env={"TMPDIR": str(tmp_path / "tmp")}, stderr=subprocess.PIPE) as grader:
        wait_for(lambda: glob.glob(f"{tmp_path}/tmp/*/*/started"))
        family = support.descendants(grader.pid)
        grader.send_signal(interruption)
        assert grader.wait() == (130 if interruption == signal.SIGINT else -9)
    wait_for(lambda: not any(map(support.is_alive, family)))
    shutil.rmtree(tmp_path / "class")
    assert grade(tmp_path, {"ada.py": reference()}).returncode == 0
    assert sorted(os.listdir(tmp_path / "out")) == [
        "decisions.csv",
        "feedback",
        "files",
        "files.csv",
        "grades.csv",
        "report.html",
    ]


@pytest.fixture
def autograder(public, public_python):
    """Run a built zip in Gradescope's layout, with this Python where the set-up puts its own."""
    (public / "opt/bin").mkdir(parents=True)
    (public / "opt/bin/python3.15").symlink_to(public_python)

    def results(name, files, under=(), **options):
        assert cli("gradescope", public / "a.zip", "--exercise", name).returncode == 0
        with zipfile.ZipFile(public / "a.zip") as archive:
            archive.extractall(public / "source")
            assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
        script = (public / "source/run_autograder").read_text().replace("/opt/lesson62", f"{public}/opt")
        write(public / "run_autograder", script).chmod(0o755)
        (public / "submission").mkdir()
        for file, source in files.items():
            write(public / "submission" / file, source.replace("/autograder", str(public)))
        result = run(*under, public / "run_autograder", cwd=public, **options)
        assert result.returncode == 0, result.stderr
        return json.loads((public / "results/results.json").read_text())

    return results


def test_gradescope_reports_each_todo(autograder):
    results = autograder("perceptron", {"hw/Perceptron.py": support.wrong_sign()})
    assert (results["score"], results["output_format"]) == (6, "text")
    assert [test["score"] for test in results["tests"]] == [1, 0, 1, 1, 1, 1, 1]
    assert (results["tests"][1]["number"], results["tests"][1]["status"]) == ("2", "failed")
    assert "Zero gets -1" in results["output"]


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


def test_gradescope_without_landlock_leaves_nothing_in_a_public_folder(autograder):
    stash = f"/tmp/lesson62-stash-{os.getpid()}"
    results = autograder("perceptron", {"perceptron.py": leaving(stash)}, preexec_fn=without_landlock)
    assert results["score"] == 6
    Path(stash).unlink(missing_ok=True)


def test_gradescope_under_gvisor(autograder, public):
    gvisor = [
        "runsc",
        f"--root={public}/state",
        "--network=none",
        "--ignore-cgroups",
        "do",
        "--force-overlay=false",
    ]
    if not shutil.which("runsc"):
        support.unavailable("this needs gVisor's runsc")
    results = autograder("perceptron", {"perceptron.py": support.wrong_sign()}, under=gvisor)
    assert results["score"] == 6 and "Zero gets -1" in results["output"]


@pytest.mark.parametrize(
    ("files", "score"), [({"iris.py": reference("iris")}, 7), ({}, 0)], ids=["solved", "missing"]
)
def test_gradescope_on_a_follow_on(autograder, files, score):
    assert autograder("iris", files)["score"] == score


def set_up_on_a_mocked_image(folder, manager, failing=""):
    """Return the result of Gradescope's set-up, and the commands that it ran."""
    script = (ROOT / "lesson62/instructor/templates/setup.sh").read_text()
    mocks = (f"bin/{manager}", "bin/curl", "bin/python3", "opt/uv/uv", "opt/bin/python3.15")
    for mock in (folder / name for name in mocks):
        log = f'echo "{mock.name} $*" >> {folder}/log'
        write(mock, f"#!/bin/sh\n{log}\nexit {int(mock.name == failing)}").chmod(0o755)
    for name in ("sh", "dirname", "chmod"):
        (folder / "bin" / name).symlink_to(shutil.which(name))
    setup = write(folder / "setup.sh", script.replace("/opt/lesson62", f"{folder}/opt"))
    result = run(shutil.which("bash"), setup, env={"PATH": str(folder / "bin")})
    return result, (folder / "log").read_text()


@pytest.mark.parametrize("manager", ["apt-get", "dnf", "yum"])
def test_gradescope_s_set_up_fetches_python(tmp_path, manager):
    result, calls = set_up_on_a_mocked_image(tmp_path, manager)
    assert (result.returncode, result.stderr) == (0, "")
    assert f"{manager} install -y libseccomp" in calls and "uv python install 3.15\n" in calls


@pytest.mark.parametrize("failing", ["curl", "uv", "python3.15"])
def test_gradescope_s_set_up_fails_without_that_python(tmp_path, failing):
    result, calls = set_up_on_a_mocked_image(tmp_path, "apt-get", failing)
    assert result.returncode == 1 and "Python 3.15 could not be set up" in result.stderr
    assert calls.splitlines()[-1].startswith(f"{failing} ")
