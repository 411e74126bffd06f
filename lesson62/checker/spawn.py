"""Start a program with pipes for stdin and stdout, and end it with all that it started.

Only Windows uses subprocess: importing it takes as long as starting the child does.
"""

from __future__ import annotations

import os
import sys

SIGKILL = 9

if sys.platform == "win32":
    import subprocess

    class Process:
        def __init__(self, command: list[str], environment: dict[str, str]) -> None:
            pipe, null = subprocess.PIPE, subprocess.DEVNULL
            self.popen = subprocess.Popen(command, 0, stdin=pipe, stdout=pipe, stderr=null, env=environment)
            self.stdin, self.stdout = self.popen.stdin, self.popen.stdout

        def end(self) -> int:
            self.popen.kill()
            return self.popen.wait()

else:

    class Process:
        def __init__(self, command: list[str], environment: dict[str, str]) -> None:
            (its_stdin, stdin), (stdout, its_stdout) = os.pipe(), os.pipe()
            self.stdin, self.stdout = open(stdin, "wb", 0), open(stdout, "rb", 0)  # noqa: SIM115
            streams = [
                (os.POSIX_SPAWN_DUP2, its_stdin, 0),
                (os.POSIX_SPAWN_DUP2, its_stdout, 1),
                (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0),
            ]
            try:
                self.pid = os.posix_spawn(command[0], command, environment, file_actions=streams, setpgroup=0)
            finally:
                os.close(its_stdin)
                os.close(its_stdout)

        def end(self) -> int:
            """Kill the process group, and return the first process's exit status."""
            for kill in (os.killpg, os.kill):  # it may have left its own group
                try:  # noqa: SIM105
                    kill(self.pid, SIGKILL)
                except (ProcessLookupError, PermissionError):  # macOS refuses for a group of zombies
                    pass
            return os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])


def kill_tagged(tag: str, after_pid: int) -> None:
    """On Linux, end the descendants that left the process group: their environment has the tag."""
    found = True
    while found:
        found = False
        for name in os.listdir("/proc"):
            if name.isdigit() and int(name) > after_pid:
                try:
                    with open(f"/proc/{name}/environ", "rb") as environ:
                        if tag.encode() in environ.read():
                            os.kill(int(name), SIGKILL)
                            found = True
                except OSError:
                    continue
