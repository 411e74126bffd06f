"""Student code cannot hang, crash or fool the checker; and only its own use of time counts."""

import os
import re
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from lesson62.checker import kit
from lesson62.checker.run import usage
from lesson62.checker.run.launch import Launcher
from lesson62.checker.run.program import Program, calls
from lesson62.checker.run.steps import Ending
from tests import support
from tests.support import (
    at_end,
    at_top,
    check,
    cli,
    descendants,
    inside,
    is_alive,
    reference,
    wait_for,
    write,
)

DEAF = (
    "import signal\nfor s in (signal.SIGPROF, signal.SIGUSR1, signal.SIGTERM): signal.signal(s, "
    "signal.SIG_IGN)\n"
)
IN_DOT = {
    "an endless loop": ("while True: pass", "time limit.*while True"),
    "a flood": ("while True: print('x' * 50)", "too much output.*while True"),
    "one endless line": ("import os\nwhile True: os.write(1, b'x' * 4096)", "too much output"),
    "runaway memory": ("hoard = []\nwhile True: hoard.append(bytes(10**7))", "out of memory"),
    "input": ("input('w? ')", "keyboard"),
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
    "escapes on stderr": (r"print('\x1b[2J', file=sys.stderr); return 0", r"stderr +\\x1b\[2J"),
    "bytes that are not UTF-8": (r"sys.stdout.buffer.write(b'\xff\xfe')", r"\\xff\\xfe"),
    "closed stdout": ("sys.stdout.close()", "closes sys.stdout"),
    "replaced stdout": ("import io; sys.stdout = io.StringIO()", "replaces or closes"),
    "no stdout": ("sys.stdout = None", "replaces or closes"),
    "a verdict of its own": ('print(\'{"passed": true}\\n{"value": 31.5}\')', "extra output"),
    "the kit as a library": ("import lesson62", "No module named"),
    "a huge int": ("return 10**5000", "huge int"),
    "a large int": ("return 10**400", "wrong result"),
    "a huge list": ("return [0.5] * 10**6", "huge list"),
    "a huge string": ("return 'x' * 10**7", "huge str"),
    "a list that holds itself": ("loop = []; loop += [loop] * 5; return loop", "list"),
    "NaN": ("return float('nan')", "nan"),
    "an object equal to everything": (
        "class Yes:\n    def __eq__(self, other): return True\nreturn Yes()",
        "Yes object",
    ),
}
STUCK = {
    "a loop that catches everything": (
        "while True:\n try:\n  while True: pass\n except BaseException: pass",
        Ending.TIMEOUT,
    ),
    "ignored timers": (DEAF + "while True: pass", Ending.TIMEOUT),
    "a loop inside C": ("sum(range(10**13))", Ending.TIMEOUT),
    "a flood on stderr": ("import sys\nwhile True: print('x' * 999, file=sys.stderr)", Ending.TIMEOUT),
    "a long sleep": ("import time; time.sleep(1000)", Ending.WAITING),
    "a sleep that ignores signals": (DEAF + "import time; time.sleep(1000)", Ending.WAITING),
    "a lock": ("import threading; threading.Event().wait()", Ending.WAITING),
}


def briefly(code, launcher=None):
    """Run code under a limit of a tenth of a second, and so 0.4 s of sleep."""
    program = Program("pass", kit.load_exercise(kit.CORE), launcher or support.launcher())
    return program.run(calls([f"exec({code!r}, {{}})"], 0.1))[0]


@pytest.mark.parametrize("name", IN_DOT)
def test_it_costs_one_todo_and_gets_a_short_message(name):
    code, cause = IN_DOT[name]
    report = check(inside("dot", code))
    message = report.fault.message
    assert (report.fault.todo, report.score) == (1, 6), message
    assert re.search(cause, message, re.S), message
    assert len(message) <= 900 and message.replace("\n", "").isprintable()


@pytest.mark.parametrize("name", STUCK)
def test_computing_is_told_from_waiting(name):
    assert briefly(STUCK[name][0]).ending is STUCK[name][1]


@pytest.mark.parametrize("name", ["a loop inside C", "a long sleep"])
def test_a_new_python_has_the_same_limits(name):
    assert briefly(STUCK[name][0], Launcher()).ending is STUCK[name][1]


@pytest.mark.parametrize(
    "source",
    [
        reference(),
        support.wrong_sign(),
        inside("dot", "import os; os._exit(3)"),
        at_top("import numpy"),
        at_end("print()"),
    ],
    ids=["correct", "wrong", "dies", "top level", "script"],
)
def test_a_new_python_for_each_job_gives_the_same_report(source):
    forked, spawned = check(source), check(source, using=Launcher())
    assert (spawned.statuses, spawned.faults) == (forked.statuses, forked.faults)


@pytest.mark.parametrize(("code", "ending"), [("", Ending.RETURNED), ("while True: pass", Ending.TIMEOUT)])
def test_time_without_a_turn_does_not_count(tmp_path, code, ending):
    """A stopped process gets no turn, just as one on a very busy machine."""
    stop = (
        f"import os, signal\nopen({str(tmp_path / 'pid')!r}, 'w').write(str(os.getpid()))\n"
        f"os.kill(os.getpid(), signal.SIGSTOP)\n"
    )
    with ThreadPoolExecutor() as pool:
        seen = pool.submit(briefly, stop + code)
        pid = int(wait_for(lambda: (tmp_path / "pid").exists() and (tmp_path / "pid").read_text()))
        time.sleep(1.2)  # past every limit, by the clock
        while not seen.done() and is_alive(pid):
            os.kill(pid, signal.SIGCONT)
            time.sleep(0.02)
    assert seen.result().ending is ending


def test_ps_tells_sleep_as_proc_does():
    code = "input()\nprint(flush=True)\nwhile True: pass"
    with subprocess.Popen(
        [sys.executable, "-c", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as child:
        try:
            wait_for(lambda: usage.from_proc(child.pid).asleep and usage.from_ps(child.pid).asleep)
            os.write(child.stdin.fileno(), b"\n")
            child.stdout.readline()
            assert not usage.from_proc(child.pid).asleep and not usage.from_ps(child.pid).asleep
        finally:
            child.kill()


def test_a_child_that_dies_before_it_reads_its_job():
    class Dying(Launcher):
        def command(self, job):
            return ["false"]

    seen = Program("#" * 199_000, kit.load_exercise(kit.CORE), Dying()).script
    assert (seen.ending, seen.message) == (Ending.DIED, "status 1")


@pytest.mark.parametrize(
    "code", ["while True: pass", "import os; os._exit(0)", "raise SystemExit(1)", "1 / 0"]
)
def test_a_top_level_statement_costs_only_the_cap(code):
    source = at_top(code)
    report = check(source)
    assert (report.fault.todo, report.score, report.capped) == (0, 6, True)
    assert source.split("\n")[report.fault.line - 1] == code


@pytest.mark.parametrize(
    "code", ["x = " + "[" * 5000, "x = " + "-" * 90_000 + "1", "x = 1" + "+1" * 90_000], ids=range(3)
)
def test_an_expression_too_deep_does_not_crash_the_checker(tmp_path, code):
    result = cli("test", write(tmp_path / "p.py", at_top(code, support.wrong_sign())))
    assert (result.returncode, result.stderr) == (1, "")


def test_a_script_waits_for_its_threads():
    report = check(at_end("    import threading; threading.Timer(0.05, print, ['late']).start()"))
    assert (report.fault.todo, report.score) == (0, 6)
    assert "late" in report.fault.message


def test_processes_that_it_starts_are_ended(tmp_path):
    start = (
        f"    import subprocess; open({str(tmp_path / 'pid')!r}, "
        f"'w').write(str(subprocess.Popen(['sleep', '999']).pid))"
    )
    assert cli("test", write(tmp_path / "p.py", at_end(start))).returncode == 0
    wait_for(lambda: not is_alive(int((tmp_path / "pid").read_text())))


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_an_interrupted_check_leaves_no_process(tmp_path, interruption):
    started = tmp_path / "started"
    stopped = f"open({str(started)!r}, 'w').close()\nimport os, signal; os.kill(os.getpid(), signal.SIGSTOP)"
    with support.start(
        "test", write(tmp_path / "p.py", inside("dot", stopped)), stderr=subprocess.PIPE
    ) as checker:
        wait_for(started.exists)
        family = descendants(checker.pid)
        checker.send_signal(interruption)
        expected = (-9, b"") if interruption == signal.SIGKILL else (130, b"Interrupted.")
        assert (checker.wait(), checker.stderr.read().strip()) == expected
    assert len(family) == 2
    wait_for(lambda: not any(map(is_alive, family)))


def test_an_edit_that_keeps_the_size_and_time_is_seen(tmp_path):
    file = write(tmp_path / "p.py", inside("sign", "return 1 if val >= 0 else -1"))
    assert cli("test", file).returncode == 0
    before = file.stat()
    write(file, inside("sign", "return 1 if val <= 0 else -1"))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert cli("test", file).returncode == 1
