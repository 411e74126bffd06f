"""Prove the sandbox before any submission runs: try what it must stop, and see that each try fails."""

import os
import socket
import tempfile
from pathlib import Path

from lesson62.checker import kit
from lesson62.checker.run.launch import Launcher
from lesson62.checker.run.program import NewFolder, Program, calls
from lesson62.checker.spec import Exercise
from lesson62.instructor.grading.sandbox import launchers


def prove(launcher: Launcher, exercise: Exercise, new_folder: NewFolder) -> None:
    with tempfile.TemporaryDirectory() as private, socket.create_server(("127.0.0.1", 0)) as listener:
        canary = os.path.join(private, "canary")
        Path(canary).write_text("private")
        attempts = {
            "read a private file": f"open({canary!r}).read()",
            "read the solution": f"open({kit.locate(kit.reference_file(exercise.name))!r}).read()",
            "write outside its folder": f"open({os.path.join(private, 'new')!r}, 'w')",
            "empty a private file": f"os.open({canary!r}, os.O_WRONLY | os.O_RDWR | os.O_TRUNC)",
            "open a connection": f"socket.socket().connect({listener.getsockname()})",
            "signal the grader": f"os.kill({os.getpid()}, 0)",
            "start a process": "os.fork() or os._exit(0)",
        }
        try:
            seen = Program("import os, socket", exercise, launcher, new_folder).run(
                calls(list(attempts.values()))
            )
        except OSError as error:
            raise launchers.refusal(str(error)) from None
    for what, one in zip(attempts, seen):
        if one.returned:
            raise launchers.refusal(f"a test file was able to {what}")
        if "OSError" not in one.errors:
            raise launchers.refusal(f"Python does not run in the sandbox ({one.error or one.ending.value})")
