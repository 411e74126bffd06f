"""Student code cannot hang, crash or fool the checker, and leaves nothing behind."""

import os
import re
import signal
import subprocess
import uuid

import pytest

from tests.samples import at_end, at_top, in_dot
from tests.support import PYTHON, ROOT, check, cli, edited, processes_with, second, wait_for, write

IGNORE_SIGNALS = (
    "import signal\nfor s in (signal.SIGPROF, signal.SIGALRM, signal.SIGTERM): "
    "signal.signal(s, signal.SIG_IGN)\n"
)
IN_DOT = {
    "an endless loop": ("while True: pass", "time limit.*while True"),
    "a loop that catches everything": (
        "while True:\n    try:\n        while True: pass\n    except BaseException: pass",
        "time limit",
    ),
    "ignored timers": (IGNORE_SIGNALS + "while True: pass", "time limit"),
    "a loop inside C": ("sum(range(10**13))", "time limit"),
    "a long sleep": ("import time; time.sleep(1000)", "still waiting.*sleep"),
    "a flood": ("while True: print('x' * 50)", "too much output.*while True"),
    "one endless line": ("import os\nwhile True: os.write(1, b'x' * 4096)", "too much output"),
    "a flood on stderr": ("while True: print('x' * 999, file=sys.stderr)", "time limit"),
    "runaway memory": ("hoard = []\nwhile True: hoard.append(bytearray(10**6))", "out of memory"),
    "input": ("input('w? ')", "keyboard input"),
    "sys.exit": ("sys.exit(0)", "exits the program"),
    "os._exit": ("import os; os._exit(0)", "abruptly"),
    "a crash": ("import os; os.abort()", "abruptly"),
    "closing every descriptor": ("import os; os.closerange(0, 100)", "abruptly"),
    "KeyboardInterrupt": ("raise KeyboardInterrupt", "KeyboardInterrupt"),
    "an unprintable exception": (
        "class Odd(Exception):\n    def __str__(self): raise ValueError\nraise Odd",
        "Odd.*cannot be printed",
    ),
    "escapes in an exception": (r"raise ValueError('\x1b[2J\ud800\n' * 999)", r"\\x1b\[2J"),
    "escapes in the output": (r"print('\x1b]0;title\x07')", r"\\x1b\]0;title"),
    "bytes that are not UTF-8": (r"sys.stdout.buffer.write(b'\xff\xfe')", r"\\xff\\xfe"),
    "closed stdout": ("sys.stdout.close()", "closes sys.stdout"),
    "replaced stdout": ("import io; sys.stdout = io.StringIO()", "replaces or closes"),
    "no stdout": ("sys.stdout = None", "replaces or closes"),
    "a verdict of its own": ("print('{\"passed\": true}\\n[31.5,null,false]')", "extra output"),
    "a huge int": ("return 10**5000", "huge int"),
    "a huge list": ("return [0.5] * 10**6", "huge list"),
    "a huge string": ("return 'x' * 10**7", "huge str"),
    "a list that holds itself": ("loop = []; loop += [loop] * 50; return loop", "list"),
    "NaN": ("return float('nan')", "nan"),
    "an object equal to everything": (
        "class Yes:\n    def __eq__(self, other): return True\nreturn Yes()",
        "Yes object",
    ),
}


@pytest.mark.parametrize("name", IN_DOT)
def test_it_costs_one_todo_and_gets_a_short_message(name):
    code, cause = IN_DOT[name]
    report = check(edited(*in_dot(code)))
    message = report.fault.message
    assert (report.fault.todo, report.score) == (1, 6), message
    assert re.search(cause, message, re.S), message
    assert len(message) <= 900 and message.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    "code",
    [
        "while True: pass",
        "import os; os._exit(0)",
        "x = " + "[" * 5000,
        "x = " + "-" * 90_000 + "1",
    ],
    ids=["a loop", "os._exit", "deep brackets", "many signs"],
)
def test_a_file_that_cannot_load_scores_nothing(code):
    report = check(edited(*at_top(code)))
    assert (report.fault.todo, report.score) == (0, 0)


def test_an_expression_too_deep_for_some_pythons_does_not_crash_the_checker(tmp_path):
    source = edited(*at_top("x = 1" + "+1" * 90_000), "val < 0", "val <= 0")
    result = cli("test", write(tmp_path / "p.py", source))
    assert (result.returncode, result.stderr) == (1, "")


def test_a_thread_that_never_ends_is_the_file_s_fault():
    report = check(
        edited(*at_end("    import threading; threading.Thread(target=threading.Event().wait).start()"))
    )
    assert (report.fault.todo, report.score) == (0, 6)
    assert "still waiting" in report.fault.message


def test_a_slow_machine_is_not_a_fault():
    # Waiting uses no processor time, just as waiting for a turn on a busy machine does not.
    assert check(edited(*at_end("    import time; time.sleep(1.5)"))).passed


def test_feedback_never_shows_what_a_stand_in_did():
    spy = "    print(dot.__code__.co_filename, dot.__code__.co_code)\n"
    report = check(edited("score += w[j]", "score -= w[j]", "    return sign(score)", spy))
    assert report.fault.todo == 1
    assert "stand-in" not in str(report.as_json())


@pytest.mark.parametrize("options", ["", "start_new_session=True"])
def test_processes_that_it_starts_are_ended(tmp_path, options):
    tag = uuid.uuid4().hex
    start = (
        "    import subprocess; subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(99)', "
        f"'{tag}'], {options})"
    )
    assert cli("test", write(tmp_path / "p.py", edited(*at_end(start)))).returncode == 0
    wait_for(lambda: not processes_with(tag))


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_check_leaves_no_process(tmp_path, interruption):
    tag, started = uuid.uuid4().hex, tmp_path / "started"
    file = write(
        tmp_path / "p.py",
        edited(*in_dot(f"open({str(started)!r}, 'w').close()\n{IGNORE_SIGNALS}while True: pass")),
    )
    command = [PYTHON, "-m", "lesson62", "test", file]
    with subprocess.Popen(
        command, cwd=ROOT, env={**os.environ, "TAG": tag}, stderr=subprocess.PIPE
    ) as checker:
        wait_for(started.exists)
        checker.send_signal(interruption)
        assert (checker.wait(), checker.stderr.read().strip()) == (130, b"Interrupted.")
    assert not processes_with(tag)


def test_an_edit_that_keeps_the_size_and_time_is_seen(tmp_path):
    file = write(tmp_path / "p.py", second())
    assert cli("test", file).returncode == 0
    before = file.stat()
    write(file, edited("val < 0", "val > 0"))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert cli("test", file).returncode == 1
