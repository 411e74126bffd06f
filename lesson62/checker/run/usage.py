"""Ask the system what a process has used. A clock would also count load and suspension."""

__lazy_modules__ = ["ctypes", "subprocess"]

import os
import subprocess
import sys
from contextlib import suppress
from typing import NamedTuple

if sys.platform == "win32":
    import ctypes


class Usage(NamedTuple):
    seconds: float = 0.0  # of processor time
    asleep: bool = False  # every thread waits for something other than its turn


def from_proc(pid: int) -> Usage:
    def fields(folder: str) -> list[bytes]:
        with open(f"{folder}/stat", "rb") as stat:
            return stat.read().rpartition(b")")[2].split()

    user, system = fields(f"/proc/{pid}")[11:13]
    states = {fields(f"/proc/{pid}/task/{task}")[0] for task in os.listdir(f"/proc/{pid}/task")}
    return Usage((int(user) + int(system)) / os.sysconf("SC_CLK_TCK"), states <= {b"S", b"Z"})


def from_ps(pid: int) -> Usage:
    command = ["ps", "-o", "stat=", "-o", "time=", "-p", str(pid)]
    state, time = subprocess.run(command, capture_output=True, text=True).stdout.split()
    seconds = sum(float(part) * 60**place for place, part in enumerate(reversed(time.split(":"))))
    return Usage(seconds, state[0] in "SIZ")


def usage(pid: int, before: Usage) -> Usage:
    with suppress(OSError, ValueError):  # it has just ended
        if sys.platform == "win32":
            system, times = ctypes.windll.kernel32, [ctypes.c_uint64() for _ in range(4)]
            handle = system.OpenProcess(0x1000, False, pid)  # the right to ask, and no more
            system.GetProcessTimes(handle, *map(ctypes.byref, times))
            system.CloseHandle(handle)
            seconds = (times[2].value + times[3].value) / 10**7
            return Usage(seconds, asleep=seconds == before.seconds)  # Windows tells no state
        return from_proc(pid) if sys.platform == "linux" else from_ps(pid)
    return before._replace(asleep=False)


def disk_use(folder: str, limit: int) -> int:
    """Return the bytes in a folder, but stop counting past the limit."""
    total, pending = 0, [folder]
    while pending and total <= limit:
        try:
            with os.scandir(pending.pop()) as entries:
                for entry in entries:
                    total += 4096 + entry.stat(follow_symlinks=False).st_size
                    if entry.is_dir(follow_symlinks=False):
                        pending.append(entry.path)
        except FileNotFoundError:
            continue
        except OSError:  # a folder that cannot be read could hide anything
            return limit + 1
    return total
