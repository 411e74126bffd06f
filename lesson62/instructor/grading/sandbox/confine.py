"""What a grader's worker runs on Linux: each child confines itself with Landlock and seccomp."""

import ctypes
import os
import resource
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

# It is found only once `serve` has extended the path, and must be used before the worker cuts that back.
lazy import landlock

from lesson62.checker.run.child import worker

MOST_OPEN_FILES = 32  # this bounds the space in files that are deleted but still open
NO_NEW_PRIVILEGES = (38, 1, 0, 0, 0)  # this and the next are requests to prctl
SET_FILTER = (22, 2)
RIGHTS_ADDED = {2: "REFER", 3: "TRUNCATE", 5: "IOCTL_DEV"}  # by each version of Landlock's ABI


class Filter(ctypes.Structure):
    _fields_ = (("instructions", ctypes.c_ushort), ("program", ctypes.c_char_p))


def _landlock(readable: list[str], newest_abi: int) -> Callable[[str], None] | None:
    """Return a function that restricts this process to a folder, or None if the kernel cannot."""
    try:
        abi = min(landlock.landlock_abi_version(), newest_abi)
    except OSError, ValueError:  # the library's second error is for a kernel release such as 6.1.85+
        return None
    FSAccess = landlock.FSAccess
    plumbing = landlock.plumbing
    handled = FSAccess.all()
    for version, right in RIGHTS_ADDED.items():
        if abi < version:
            handled &= ~FSAccess[right]
    read = FSAccess.READ_FILE | FSAccess.READ_DIR
    write = FSAccess.all_file() & handled & ~FSAccess.EXECUTE
    make = FSAccess.MAKE_REG | FSAccess.MAKE_DIR | FSAccess.REMOVE_FILE | FSAccess.REMOVE_DIR
    own = read | write | make | (FSAccess.REFER & handled)
    grants = [(path, read if os.path.isdir(path) else FSAccess.READ_FILE) for path in readable]
    library = os.path.dirname(os.__file__)  # imports list it, even if only parts of it may be read
    grants += [(library, FSAccess.READ_DIR), (os.devnull, write)]
    for look_up in (plumbing.get_add_rule, plumbing.get_restrict_self, plumbing.get_prctl):
        look_up()  # once, and not in every child

    def restrict(folder: str) -> None:
        rules = landlock.Ruleset(handled)
        for path, access in [*grants, (folder, own)]:
            rules.allow(path, rules=access)
        rules.apply()

    return restrict


def _become(user: int) -> None:
    with suppress(PermissionError):  # gVisor does not allow it
        os.fchmod(1, 0o666)  # so that /dev/stdout still opens
    os.setgroups([])
    os.setgid(user)
    os.setuid(user)


def serve(libraries: list[str], readable: list[str], user: int, newest_abi: int) -> NoReturn:
    """Read the seccomp filter, and reply "0" or why not. Children that become a `user` need no Landlock."""
    try:
        sys.path += libraries
        restrict = _landlock(readable, newest_abi)
        if not (restrict or user):
            raise RuntimeError("this kernel does not offer Landlock")
    except Exception as error:
        os.write(1, f"{error}".encode())
        os._exit(1)
    resource.setrlimit(resource.RLIMIT_NOFILE, (MOST_OPEN_FILES, MOST_OPEN_FILES))
    program = bytes.fromhex(input())
    calls = ctypes.byref(Filter(len(program) // 8, program))
    prctl = ctypes.CDLL(None).prctl

    def confine(folder: str) -> None:
        os.environ["TMPDIR"] = os.environ["HOME"] = folder
        if restrict:
            restrict(folder)
        if user:
            _become(user)
        if prctl(*NO_NEW_PRIVILEGES) or prctl(*SET_FILTER, calls):
            os._exit(1)

    os.write(1, b"0")
    worker.serve(confine)
