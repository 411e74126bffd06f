"""The worker: a warm Python that forks a child for each job. It never sees a job, or an answer.

It reads one request to a line on stdin, and answers with a number if asked to.
"""

import gc
import importlib
import json
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NoReturn

from lesson62.checker.run.child import limits, process
from lesson62.checker.run.child.module import compile_case, compile_helper, load_probes

Confine = Callable[[str], None]  # gets the one folder that the child may use


def end(pid: int) -> int:
    """Kill a child with all that it started, and return its exit status."""
    for kill in (os.killpg, os.kill):  # it may not lead a group yet, or any more
        with suppress(ProcessLookupError):
            kill(pid, signal.SIGKILL)
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


def serve(confine: Confine | None = None) -> NoReturn:
    os.setsid()  # out of reach of Ctrl-C and Ctrl-Z: the parent decides when its children end
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    for inherited in map(int, os.listdir("/proc/self/fd")):  # whatever the caller's shell had open
        os.closerange(max(inherited, 3), inherited + 1)
    limits.prepare()
    running: set[int] = set()
    for request in map(json.loads, open(0, "rb", closefd=False)):  # noqa: SIM115
        if "compile" in request:  # done once here, every child inherits it
            with suppress(Exception):  # the child will meet it again, and report it
                load_probes(request["probes"])
                list(map(importlib.import_module, request["modules"]))
                list(map(compile_case, request["compile"]))
                list(map(compile_helper, request["helpers"]))
            gc.freeze()  # or a child's collections would copy every page
        elif "end" in request:
            running.remove(request["end"])
            reply = end(request["end"])
        else:
            running.add(reply := _fork(request, confine))
        if request["reply"]:
            with suppress(BrokenPipeError):
                os.write(1, b"%d" % reply)
    for pid in running:
        end(pid)
    os._exit(0)


def _fork(request: dict[str, Any], confine: Confine | None) -> int:
    pipes = [os.open(path, mode) for path, mode in zip(request["start"], (os.O_RDONLY, os.O_WRONLY))]
    if pid := os.fork():
        for pipe in pipes:
            os.close(pipe)
        return pid
    os.setpgid(0, 0)
    for stream, pipe in enumerate(pipes):
        os.dup2(pipe, stream)
        os.close(pipe)
    limits.limit_time(request["seconds"])
    if confine:
        confine(request["folder"])
    process.main()
