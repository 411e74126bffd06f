"""The commands, through make and directly, in the conditions of real machines."""

import json
import os
import pty
import signal
import subprocess

import pytest

from lesson62.checker import kit, plot
from tests.samples import at_top
from tests.support import PYTHON, ROOT, cli, edited, make, run, second, skeleton, wait_for, write

NO_BIAS = edited("            b += ALPHA * Y[i]\n", "")
STUDENT = "lesson62/perceptron.py"


def test_json_report(tmp_path):
    result = cli("test", write(tmp_path / "p.py", edited("val < 0", "val <= 0")), "--json")
    report = json.loads(result.stdout)
    assert (result.returncode, report["passed"], report["transcript_matches"]) == (1, False, False)
    assert (report["score"], report["max_score"]) == (6, 7)
    assert report["todos"][1] == {"number": 2, "name": "sign", "status": "failed"}
    assert (report["fault"]["todo"], report["fault"]["line"]) == (2, 21)
    assert report["fault"]["message"] in cli("test", tmp_path / "p.py").stdout


@pytest.mark.parametrize(
    "name", ["my file.py", "作业 62.py", "it's $(shell touch x) `id` $HOME;.py", "-p.py"]
)
def test_make_passes_any_file_name_as_it_is(checkout, name):
    write(checkout / name, second())
    assert "7 of 7" in make("test", f"FILE={name}", cwd=checkout).stdout
    assert not (checkout / "x").exists()


def test_make_ignores_variables_of_the_same_name_in_the_environment(checkout):
    assert "0 of 7, start with TODO 1" in make("test", cwd=checkout, env={"FILE": "other", "EX": "x"}).stdout


def test_the_file_is_found_in_another_letter_case(checkout):
    (checkout / STUDENT).unlink()
    write(checkout / "lesson62/Perceptron.PY", second())
    assert make("test", cwd=checkout).returncode == 0


@pytest.mark.parametrize(
    "words",
    [
        ["test", "absent.py"],
        ["test", "."],
        ["test", "--exercise", "../x"],
        ["frob"],
        ["hint", "--level", "4"],
        ["plot", "--out", "a.gif"],
    ],
)
def test_a_wrong_call_exits_2(words):
    result = cli(*words)
    assert (result.returncode, result.stdout) == (2, "")
    assert "lesson62" in result.stderr and "Traceback" not in result.stderr


@pytest.mark.parametrize(
    ("file", "damage", "cause"),
    [
        ("expected_output.txt", lambda old: b"\xef\xbb\xbf" + old, "BOM"),
        ("expected_output.txt", lambda old: old.replace(b"\n", b"\r\n"), "CRLF"),
        ("expected_output.txt", lambda old: old[:-1], "changed"),
        ("expected_output.txt", None, "cannot be read"),
        ("lesson62/specs/perceptron/answers.json", lambda old: old[:99], "damaged"),
    ],
)
def test_a_damaged_kit_is_not_the_student_s_fault(checkout, file, damage, cause):
    path = checkout / file
    write(path, damage(path.read_bytes())) if damage else path.unlink()
    result = cli("test", cwd=checkout)
    assert result.returncode == 2
    assert cause in result.stderr and "kit's fault" in result.stderr
    assert make("golden", cwd=checkout).returncode == 0
    assert cli("test", cwd=checkout).returncode == 1


@pytest.mark.parametrize(
    "env",
    [
        *({"PYTHONIOENCODING": codec} for codec in ("cp1252", "gbk", "ascii")),
        {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"},
    ],
)
def test_any_console_encoding(tmp_path, env):
    good, bad = write(tmp_path / "好.py", second()), write(tmp_path / "坏.py", edited("✓", "✔"))
    assert cli("test", good, env=env).returncode == 0
    for command in ("test", "diff", "hint"):
        assert cli(command, bad, env=env).stderr == ""
    assert "HEAVY CHECK MARK" in cli("test", bad, env=env).stdout
    assert cli("demo", env=env).stdout == kit.read("expected_output.txt").decode()


def test_a_broken_reference_costs_the_student_nothing(checkout):
    write(checkout / STUDENT, NO_BIAS)
    write(checkout / "solutions/perceptron.py", "def half(")
    result = cli("test", cwd=checkout)
    assert result.returncode == 2 and "kit's fault" in result.stderr


def test_a_clone_with_autocrlf(checkout, tmp_path):
    git = ["git", "-c", "user.name=t", "-c", "user.email=t@example.com", "-c", "core.autocrlf=true"]
    for words in (["init"], ["add", "."], ["commit", "-m", "kit"], ["clone", ".", tmp_path / "clone"]):
        assert run(*git, *words, cwd=checkout).returncode == 0
    assert make("test", "FILE=solutions/perceptron.py", cwd=tmp_path / "clone").returncode == 0
    assert make("golden", cwd=tmp_path / "clone").stdout == "Everything is up to date.\n"


def test_output_piped_to_a_reader_that_has_left(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    for words in (["demo"], ["diff", write(tmp_path / "p.py", NO_BIAS)], ["--help"]):
        result = subprocess.run(
            [PYTHON, "-m", "lesson62", *words], cwd=ROOT, stdout=writer, stderr=subprocess.PIPE
        )
        assert (result.returncode, result.stderr) == (141, b"")
    os.close(writer)


def test_a_read_only_folder(checkout, sandbox):
    write(checkout / STUDENT, second())
    read_only = ["bwrap", "--ro-bind", "/", "/", "--dev", "/dev", "--chdir", checkout]
    assert "7 of 7" in run(*read_only, PYTHON, "-m", "lesson62", "test").stdout


def test_files_named_like_standard_modules(checkout):
    for module in ("json", "random", "math", "threading", "ast", "re"):
        for folder in (checkout, checkout / "lesson62"):
            write(folder / f"{module}.py", "raise SystemExit('the wrong module')")
    write(checkout / STUDENT, edited(*at_top("import json, math, random")))
    assert make("test", cwd=checkout).returncode == 0
    (checkout / "re.py").unlink()  # Python 3.9 imports this for -m, before the kit can act
    assert cli("test", cwd=checkout).returncode == 0


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal(tmp_path, no_color, coloured):
    screen, terminal = pty.openpty()
    command = [PYTHON, "-m", "lesson62", "test", write(tmp_path / "p.py", second())]
    subprocess.run(command, cwd=ROOT, stdout=terminal, env={"TERM": "xterm", "NO_COLOR": no_color})
    assert (b"\x1b[" in os.read(screen, 9999)) == coloured
    os.close(screen)
    os.close(terminal)


def test_diff(tmp_path):
    result = cli("diff", write(tmp_path / "p.py", edited('"epochs."', '"epochs\\x1b"')))
    assert result.returncode == 1
    assert "\n-Converged in 4 epochs.\n+Converged in 4 epochs\\x1b\n" in result.stdout
    assert cli("diff", write(tmp_path / "p.py", second())).returncode == 0
    assert "did not run to its end" in cli("diff", write(tmp_path / "p.py", skeleton())).stdout


def test_hints_rise_for_the_first_unfinished_todo(checkout):
    write(checkout / STUDENT, NO_BIAS)
    for level, hint in enumerate(kit.load_exercise("perceptron").todos[3].hints, 1):
        assert hint in make("hint", f"LEVEL={level}", cwd=checkout).stdout
    write(checkout / STUDENT, "def")
    assert "SyntaxError" in make("hint", cwd=checkout).stdout


def test_watch_follows_every_kind_of_save(tmp_path):
    file, log = write(tmp_path / "p.py", skeleton()), tmp_path / "log"
    with log.open("wb") as out:
        watcher = subprocess.Popen(
            [PYTHON, "-m", "lesson62", "watch", file], cwd=ROOT, stdout=out, stderr=out
        )
    try:
        wait_for(lambda: b"0 of 7" in log.read_bytes())
        write(tmp_path / "new", NO_BIAS).replace(file)
        wait_for(lambda: b"6 of 7" in log.read_bytes())
        file.unlink()
        with pytest.raises(subprocess.TimeoutExpired):
            watcher.wait(0.3)
        write(file, second())
        wait_for(lambda: b"7 of 7" in log.read_bytes())
        watcher.send_signal(signal.SIGINT)
        assert watcher.wait() == 0
    finally:
        watcher.kill()
    assert log.read_bytes().count(b"Watching") == 3


@pytest.mark.parametrize(
    ("name", "out", "start"),
    [("perceptron", "a.svg", b"<?xml"), ("iris", "a.PNG", b"\x89PNG"), ("digits", "a.png", b"\x89PNG")],
)
def test_plot(tmp_path, name, out, start):
    source = second(name).replace("def run_and():", "def run_and():\n    pass\ndef unused():")
    words = ["plot", write(tmp_path / "p.py", source), "--exercise", name, "--out", tmp_path / out]
    result = run(PYTHON, "-m", "lesson62", *words)
    assert (result.returncode, result.stderr.count("Traceback")) == (0, 0)
    assert (tmp_path / out).read_bytes().startswith(start)


def test_plot_says_what_to_do_first_and_installs_nothing(checkout):
    result = make("plot", cwd=checkout)
    assert "finish TODOs 1-4 first" in result.stdout and "dot is not started" in result.stdout
    assert not (checkout / ".venv-plot").exists()


def test_make_plot_installs_the_plot_extra():
    assert f'plot = ["{plot.REQUIREMENT}"]' in (ROOT / "pyproject.toml").read_text()
