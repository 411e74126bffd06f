"""The commands, through make and directly, in the conditions of real machines."""

import json
import os
import pty
import select
import shutil
import signal
import subprocess
import sys
import sysconfig
import tempfile
import tomllib
from pathlib import Path

import pytest

from lesson62.checker import kit
from lesson62.checker.commands.plot import plot
from lesson62.checker.show import prompts, terminal
from lesson62.cli import parse
from tests import support
from tests.support import PYTHON, ROOT, at_top, cli, inside, make, reference, run, skeleton, write

RIGHT, WRONG_SIGN = reference(), support.wrong_sign()
NO_TRAINING = inside("train_one_epoch", "return w, b, 0")
STUDENT = "lesson62/perceptron.py"


def test_json_report(tmp_path):
    source = support.rewritten({"sign": "return 1 if val > 0 else -1"}, RIGHT)
    result = cli("test", write(tmp_path / "p.py", source), "--json")
    report = json.loads(result.stdout)
    assert (result.returncode, report["passed"], report["transcript_matches"]) == (1, False, False)
    assert (report["score"], report["max_score"]) == (6, 7)
    assert report["todos"][1] == {
        "number": 2,
        "name": "sign",
        "status": "failed",
        "points": 1,
        "message": report["fault"]["message"],
    }
    assert source.split("\n")[report["fault"]["line"] - 1] == "    return 1 if val > 0 else -1"
    assert report["fault"]["message"] in cli("test", tmp_path / "p.py").stdout


@pytest.mark.parametrize(
    "name", ["my file.py", "作业 62.py", "it's $(shell touch x) `id` $HOME;.py", "-p.py"]
)
def test_make_passes_any_file_name_as_it_is(checkout, name):
    write(checkout / name, RIGHT)
    assert "7 of 7" in make("test", f"FILE={name}", cwd=checkout).stdout
    assert not (checkout / "x").exists()


def test_make_ignores_variables_of_the_same_name_in_the_environment(checkout):
    assert "0 of 7, start with TODO 1" in make("test", cwd=checkout, env={"FILE": "other", "EX": "x"}).stdout


def test_the_file_is_found_in_another_letter_case(checkout):
    (checkout / STUDENT).unlink()
    write(checkout / "lesson62/Perceptron.PY", RIGHT)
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
        ["reset", "--todo", "9"],
        ["play", "--port", "99999"],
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
def test_a_damaged_kit_is_not_the_student_s_fault(light_checkout, file, damage, cause):
    path = light_checkout / file
    write(path, damage(path.read_bytes())) if damage else path.unlink()
    result = cli("test", cwd=light_checkout)
    assert result.returncode == 2
    assert cause in result.stderr and "kit's fault" in result.stderr
    assert make("golden", cwd=light_checkout).returncode == 0
    assert cli("test", cwd=light_checkout).returncode == 1


@pytest.mark.parametrize(
    "env",
    [
        *({"PYTHONIOENCODING": codec} for codec in ("cp1252", "gbk", "ascii")),
        {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"},
    ],
)
def test_any_console_encoding(tmp_path, env):
    good, bad = write(tmp_path / "好.py", RIGHT), write(tmp_path / "坏.py", inside("run_and", "print('✔')"))
    assert cli("test", good, env=env).returncode == 0
    results = {command: cli(command, bad, env=env) for command in ("test", "diff", "hint")}
    assert [result.stderr for result in results.values()] == ["", "", ""]
    assert "TODO 6" in results["test"].stdout
    assert cli("demo", env=env).stdout == kit.read("expected_output.txt").decode()


def test_a_broken_reference_costs_the_student_nothing(checkout):
    write(checkout / STUDENT, NO_TRAINING)
    write(checkout / "solutions/perceptron.py", "def half(")
    result = cli("test", cwd=checkout)
    assert result.returncode == 2 and "kit's fault" in result.stderr


def test_a_clone_with_autocrlf(checkout, tmp_path):
    git = ["git", "-c", "user.name=t", "-c", "user.email=t@example.com", "-c", "core.autocrlf=true"]
    for words in (["init"], ["add", "."], ["commit", "-m", "kit"], ["clone", ".", tmp_path / "clone"]):
        assert run(*git, *words, cwd=checkout).returncode == 0
    assert make("test", "FILE=solutions/perceptron.py", cwd=tmp_path / "clone").returncode == 0
    assert make("golden", cwd=tmp_path / "clone").stdout.startswith("Everything is up to date.\n")


def test_output_piped_to_a_reader_that_has_left(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    for words in (["demo"], ["diff", write(tmp_path / "p.py", NO_TRAINING)], ["--help"]):
        result = subprocess.run(
            [PYTHON, "-m", "lesson62", *words], cwd=ROOT, stdout=writer, stderr=subprocess.PIPE
        )
        assert (result.returncode, result.stderr) == (141, b"")
    os.close(writer)


def test_a_read_only_folder(public_python):
    with tempfile.TemporaryDirectory() as name:
        os.chmod(name, 0o755)
        folder = support.copy_checkout(Path(name, "kit"))
        write(folder / STUDENT, RIGHT)
        assert "7 of 7" in run(public_python, "-m", "lesson62", "test", cwd=folder, user=65534).stdout


def test_files_named_like_standard_modules(checkout):
    for module in ("json", "random", "math", "threading", "ast", "re"):
        for folder in (checkout, checkout / "lesson62"):
            write(folder / f"{module}.py", "raise SystemExit('the wrong module')")
    write(checkout / STUDENT, at_top("import json, math, random"))
    assert make("test", cwd=checkout).returncode == 0
    assert cli("test", cwd=checkout).returncode == 0


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal(tmp_path, no_color, coloured):
    screen, terminal = pty.openpty()
    command = [PYTHON, "-m", "lesson62", "test", write(tmp_path / "p.py", RIGHT)]
    subprocess.run(command, cwd=ROOT, stdout=terminal, env={"TERM": "xterm", "NO_COLOR": no_color})
    assert (b"\x1b[" in os.read(screen, 9999)) == coloured
    os.close(screen)
    os.close(terminal)


def test_diff(tmp_path):
    result = cli("diff", write(tmp_path / "p.py", inside("run_xor", "print('one\\x1b')")))
    assert result.returncode == 1 and "\n+one\\x1b\n" in result.stdout
    assert cli("diff", write(tmp_path / "p.py", RIGHT)).returncode == 0
    assert "did not run to its end" in cli("diff", write(tmp_path / "p.py", skeleton())).stdout


def test_hints_rise_for_the_first_unfinished_todo(checkout):
    write(checkout / STUDENT, NO_TRAINING)
    for level, hint in enumerate(kit.load_exercise("perceptron").todos[3].hints, 1):
        assert hint in make("hint", f"LEVEL={level}", cwd=checkout).stdout
    write(checkout / STUDENT, "def")
    assert "SyntaxError" in make("hint", cwd=checkout).stdout


def test_watch_follows_every_kind_of_save_and_gives_hints(checkout):
    file, (keys, its_terminal), seen = checkout / STUDENT, pty.openpty(), bytearray()

    def shows(text):
        while text.encode() not in seen:
            assert select.select([keys], [], [], 300)[0]
            seen.extend(os.read(keys, 9999))
        seen.clear()

    with support.start("watch", cwd=checkout, stdin=its_terminal, stdout=its_terminal) as watcher:
        try:
            shows("0 of 7")
            write(checkout / "new", NO_TRAINING).replace(file)
            shows("6 of 7")
            for level in (1, 2):
                os.write(keys, b"h")
                shows(f"train_one_epoch: hint {level} of 3")
            file.unlink()
            shows("lesson62 reset")
            write(file, RIGHT)
            shows("7 of 7")
        finally:
            watcher.send_signal(signal.SIGINT)
        assert watcher.wait() == 0
    os.close(keys)
    os.close(its_terminal)


def test_debug_runs_the_failing_call_with_prints_and_the_debugger(checkout):
    write(checkout / STUDENT, inside("sign", "print('looking at', val); breakpoint()"))
    result = make("debug", cwd=checkout, input="p val * 2\nc\n")
    assert "Running sign(2.5)" in result.stdout and "looking at 2.5" in result.stdout
    assert "(Pdb) 5.0" in result.stdout and "returned  1\nexpected  1" in result.stdout
    assert "returned  'a'" in make("debug", "CALL=chr(97)", cwd=checkout).stdout
    assert "not a Python expression" in cli("debug", "--call", "dot(", cwd=checkout).stderr


@pytest.mark.parametrize("stop", ["breakpoint()", "import pdb; pdb.set_trace()"])
def test_q_leaves_debug_at_once(tmp_path, stop):
    result = cli("debug", write(tmp_path / "p.py", inside("sign", stop)), input="p val\nq\n")
    assert result.stdout.endswith("(Pdb) 2.5\n(Pdb) You left the debugger before the call had finished.\n")
    assert result.stderr == ""


def test_debug_gives_no_advice_on_installing_a_library(tmp_path):
    write(tmp_path / "p.py", inside("sign", "import no_such_library"))
    said = make("debug", f"FILE={tmp_path / 'p.py'}").stderr
    assert "Only Python's standard library" in said and "virtual environment" not in said


@pytest.mark.parametrize("source", [RIGHT, WRONG_SIGN], ids=["right", "wrong"])
def test_lazy_imports_for_everything_change_nothing(tmp_path, source):
    file = write(tmp_path / "p.py", source)
    assert support.report_of(file, env={"PYTHON_LAZY_IMPORTS": "all"}) == support.report_of(file)


def test_debug_shows_where_an_endless_loop_is(tmp_path):
    file = write(tmp_path / "p.py", inside("dot", "print('in', flush=True)\nwhile True: x = x"))
    with support.start("debug", file, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as debugger:
        while debugger.stdout.readline() != "in\n":
            assert debugger.poll() is None
        debugger.send_signal(signal.SIGINT)
        assert "in dot" in (said := debugger.stderr.read()) and "checker" not in said


def test_reset_always_keeps_a_new_backup(checkout):
    file = write(checkout / STUDENT, WRONG_SIGN)
    assert make("reset", "TODO=2", cwd=checkout).returncode == 0
    assert [todo["status"][0] for todo in support.report_of(file, cwd=checkout)["todos"]] == list("pnppppp")
    half_reset = file.read_bytes()
    make("reset", cwd=checkout)
    assert file.read_bytes() == skeleton().encode()
    backups = [path.read_bytes() for path in sorted(file.parent.glob("perceptron.py.backup*"))]
    assert backups == [WRONG_SIGN.encode(), half_reset]


@pytest.mark.parametrize(
    "source",
    [inside("predict", "if (:\n  oops"), RIGHT.replace("def predict(", "def guess(")],
    ids=["broken", "missing"],
)
def test_reset_restores_one_todo_of_a_damaged_file(checkout, source):
    write(checkout / STUDENT, source)
    assert cli("reset", "TODO=3", cwd=checkout).returncode == 0
    assert [todo["status"][0] for todo in support.report_of(STUDENT, cwd=checkout)["todos"]] == list(
        "ppnpppp"
    )


@pytest.mark.parametrize(
    "words",
    ["reset 3", "reset todo=3", "reset gates", "reset TODO=", "reset LEVEL=3", "test ex=gates", "-k 3 reset"],
)
def test_a_word_that_make_does_not_know_stops_everything(checkout, words):
    write(checkout / STUDENT, RIGHT)
    before = support.snapshot(checkout)
    result = make(*words.split(), cwd=checkout)
    assert (result.returncode, result.stdout) == (2, "") and "Nothing was done" in result.stderr
    assert support.snapshot(checkout) == before


def test_a_todo_given_before_make_resets_nothing(checkout):
    write(checkout / STUDENT, RIGHT)
    assert make("reset", cwd=checkout, env={"TODO": "3"}).returncode == 2
    assert (checkout / STUDENT).read_bytes() == RIGHT.encode()


def test_reset_fits_a_file_without_the_names_for_type_hints(checkout):
    write(checkout / STUDENT, support.second())
    assert cli("reset", "TODO=4", cwd=checkout).returncode == 0
    assert support.report_of(STUDENT, cwd=checkout)["fault"]["todo"] == 4


@pytest.mark.parametrize("indent", ["  ", "\t"])
def test_reset_indents_a_method_like_its_neighbours(tmp_path, indent):
    checkout = support.copy_checkout(tmp_path / "kit", ["iris"])
    write(checkout / "lesson62/more/iris.py", reference("iris").replace("    ", indent))
    assert cli("reset", "TODO=5", cwd=checkout).returncode == 0
    assert support.report_of("lesson62/more/iris.py", cwd=checkout)["fault"]["todo"] == 5


def test_reset_refuses_to_leave_a_file_that_does_not_load(checkout):
    source = RIGHT + "assert sign(1) == 1\n"
    write(checkout / STUDENT, source)
    assert "`assert sign(1) == 1`" in cli("reset", "TODO=2", cwd=checkout).stderr
    assert (checkout / STUDENT).read_bytes() == source.encode()


def test_a_host_such_as_jupyter_survives_a_command(checkout):
    host = (
        "import io, runpy, sys; sys.argv[1:] = ['test']; sys.stdout = seen = io.StringIO()\n"
        "try: runpy.run_module('lesson62', run_name='__main__', alter_sys=True)\n"
        "except SystemExit as end: print(end.code, 'alive', seen.getvalue(), file=sys.stderr)"
    )
    said = run(PYTHON, "-c", host, cwd=checkout).stderr
    assert said.startswith("1 alive") and "0 of 7" in said


def test_watch_says_that_its_folder_has_moved(checkout):
    with support.start("watch", cwd=checkout, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as watcher:
        watcher.stdout.readline()
        checkout.rename(checkout.with_name("renamed"))
        said = watcher.stderr.read()
    assert b"renamed, moved or deleted" in said and b"Traceback" not in said


def test_a_handout_restores_its_golden_file_and_keeps_what_was_there(handout, tmp_path):
    folder = shutil.copytree(handout, tmp_path / "mine")
    write(folder / "expected_output.txt", "my output")
    write(folder / STUDENT, RIGHT)
    assert "run make restore" in make("test", cwd=folder).stderr
    assert make("restore", cwd=folder).returncode == make("test", cwd=folder).returncode == 0
    assert (folder / "expected_output.txt.backup1").read_text() == "my output"


@pytest.mark.parametrize("name", ["lesson62/ada.py", "perceptron.py", "lesson62/perceptron.txt"])
def test_a_renamed_file_is_named(checkout, name):
    write(checkout / STUDENT, RIGHT).rename(checkout / name)
    said = make("test", cwd=checkout).stderr
    assert f"But {name} holds work" in said and "reset" not in said


def test_a_deleted_or_emptied_file_points_to_reset(checkout):
    write(checkout / STUDENT, "")
    assert "run make reset" in make("test", cwd=checkout).stdout
    (checkout / STUDENT).unlink()
    assert "run make reset" in make("test", cwd=checkout).stderr
    assert (
        make("reset", cwd=checkout).returncode == 0
        and (checkout / STUDENT).read_bytes() == skeleton().encode()
    )


def test_a_worked_copy_beside_an_untouched_file_is_pointed_out(checkout):
    assert "holds work" not in make("test", cwd=checkout).stdout
    write(checkout / "lesson62/perceptron (1).py", RIGHT)
    assert "make test FILE='lesson62/perceptron (1).py'" in make("test", cwd=checkout).stdout


@pytest.mark.parametrize("name", support.SHIPPED)
def test_the_unfinished_script_names_the_next_todo_even_where_stdout_is_unusual(checkout, name):
    file = checkout / kit.student_file(name)
    as_in_idle = (
        f"import io, runpy, sys; sys.stdout = io.StringIO(); runpy.run_path({str(file)!r}, "
        f"run_name='__main__')"
    )
    result = run(PYTHON, "-c", as_in_idle)
    assert result.stderr == f"TODO 1 is next: write {kit.load_exercise(name).functions[0]}.\n"


def test_commands_are_suggested_as_this_student_types_them(monkeypatch):
    assert (
        f"run {os.path.basename(PYTHON)} -m lesson62 test --exercise gates"
        in cli("test", "EX=gates", "FILE=LICENSE").stdout
    )
    monkeypatch.delenv("LESSON62_MAKE", raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr("shutil.which", lambda name: name)
    assert (
        prompts.command("hint", "gates", "my work.py", level=2)
        == 'py -m lesson62 hint --exercise gates "my work.py" --level 2'
    )
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr(os, "environ", {})
    assert not terminal.takes_codes()


def test_a_file_s_name_picks_its_exercise_and_the_finish_names_the_next():
    said = make("test", "FILE=solutions/more/dual.py").stdout
    assert (
        said.startswith("Lesson 62: dual ")
        and "go on with layers, digits" in said
        and "make test EX=layers" in said
    )


def test_messages_wrap_at_words(tmp_path):
    file = write(tmp_path / "p.py", NO_TRAINING)
    wide, narrow = (
        cli("test", file.name, cwd=tmp_path, env={"COLUMNS": n, "PYTHONPATH": str(ROOT)}).stdout
        for n in ("999", "60")
    )
    assert wide.split() == narrow.split() and max(map(len, narrow.split("\n\n")[2].split("\n"))) < 60


def test_make_looks_for_a_newer_python_before_an_old_python3(checkout, tmp_path):
    write(tmp_path / "bin/python3", "#!/bin/sh\necho 'too old'; exit 1").chmod(0o755)
    (tmp_path / "bin/python3.15").symlink_to(os.path.realpath(PYTHON))
    result = run("make", "test", cwd=checkout, env={"PATH": f"{tmp_path}/bin:/usr/bin:/bin"})
    assert result.stdout.startswith("Lesson 62") and "0 of 7" in result.stdout


def test_make_passes_over_a_python3_that_is_a_stub(checkout, tmp_path):
    write(tmp_path / "bin/python3", "#!/bin/sh\necho 'Python was not found'>&2; exit 49").chmod(0o755)
    (tmp_path / "bin/python").symlink_to(os.path.realpath(PYTHON))
    result = run("make", "test", cwd=checkout, env={"PATH": f"{tmp_path}/bin:/usr/bin:/bin"})
    assert "0 of 7" in result.stdout and "not found" not in result.stderr


@pytest.mark.parametrize("fake", ["sys.version_info = (3, 14, 8)", "sys.implementation.name = 'pypy'"])
def test_an_unsupported_python_gets_one_line(fake):
    result = run(
        PYTHON,
        "-c",
        f"import runpy, sys; {fake}; runpy.run_path('lesson62/__main__.py', run_name='__main__')",
    )
    assert (
        result.returncode == 2 and result.stderr.count("\n") == 1 and "CPython 3.15 or later" in result.stderr
    )


@pytest.mark.parametrize("name", support.SHIPPED)
def test_plot(tmp_path, name, capsys):
    out, start = ("a.svg", b"<?xml") if name == "iris" else ("a.PNG", b"\x89PNG")
    source = (
        support.edited("EPOCHS = 10", "EPOCHS = 1", base=reference(name))
        if name == "digits"
        else reference(name)
    )
    if name == kit.CORE:  # with a fifth point far away, and the last TODOs unfinished
        more = (
            "N_POINTS, X_AND, X_XOR = 5, (*X_AND, (30, 9)), (*X_XOR, (30, 9))\n"
            "Y_AND, Y_XOR = (*Y_AND, 1), (*Y_XOR, 1)\n"
        )
        source = support.rewritten({"run_and": "pass"}, source) + more
    file = write(tmp_path / f"{name}.py", source.replace("        main()", "        pass"))
    if name == kit.CORE:
        result = cli("plot", file, "--out", tmp_path / out)
        status, said, errors = result.returncode, result.stdout, result.stderr
    else:  # in this process, so that matplotlib starts only once for them all
        status = plot(support.launcher(name), None, str(file), str(tmp_path / out), install=False)
        said, errors = capsys.readouterr()
    assert (status, errors.count("Traceback")) == (0, 0), said
    assert (tmp_path / out).read_bytes().startswith(start)


def test_plot_says_what_to_do_first_and_installs_nothing(checkout):
    result = make("plot", cwd=checkout)
    assert "finish TODOs 1-4 first" in result.stdout and "dot is not started" in result.stdout
    assert not (checkout / ".venv-plot").exists()


def test_make_plot_installs_the_plot_extra(checkout, handout, tmp_path):
    pins = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]["plot"]
    file = write(tmp_path / "p.py", RIGHT)
    for folder in (checkout, shutil.copytree(handout, tmp_path / "mine")):
        assert support.asked_of_pip(tmp_path, "plot", f"FILE={file}", cwd=folder) == pins


@pytest.mark.parametrize("file", [[], ["mine.py"], ["FILE=my file.py"]])
def test_a_test_without_options_means_what_argparse_would_say(file):
    def given(options):
        return {name: value or None for name, value in options.items()}

    assert given(parse(["test", *file])) == given(parse(["test", "--exercise=", *file]))


def test_plot_uses_the_matplotlib_that_it_installed_before(checkout):
    command = [sys.executable, "-S", "-m", "lesson62", "plot", write(checkout / STUDENT, RIGHT)]
    first = subprocess.run(command, cwd=checkout, capture_output=True, text=True)
    assert "Plots need matplotlib" in first.stderr
    (checkout / ".venv-plot").mkdir()
    installed = checkout / ".venv-plot" / f"{sys.implementation.cache_tag}-matplotlib"
    installed.symlink_to(sysconfig.get_path("purelib"))
    assert subprocess.run(command, cwd=checkout, capture_output=True).returncode == 0
    assert (checkout / "perceptron.png").exists()
