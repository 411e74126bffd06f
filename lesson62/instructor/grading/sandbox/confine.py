"""What a grader's worker runs on Linux: each child confines itself with Landlock and seccomp."""

from __future__ import annotations

import ctypes
import os
import sys
from typing import NoReturn

from lesson62.checker.run import worker

MOST_OPEN_FILES = 32  # this bounds the space in files that are deleted but still open
NO_NEW_PRIVILEGES, SET_FILTER = (38, 1, 0, 0, 0), (22, 2)  # requests to prctl


class Filter(ctypes.Structure):
    _fields_ = (("instructions", ctypes.c_ushort), ("program", ctypes.c_char_p))


def serve(libraries: list[str], readable: list[str], user: int, landlock_is_optional: bool) -> NoReturn:
    """Read the seccomp filter, and reply "0" or why not. With a `user`, children also give up root."""
    import resource

    try:
        sys.path += libraries
        from landlock import FSAccess, Ruleset, landlock_abi_version, plumbing

        try:
            has_landlock = landlock_abi_version() > 0
        except OSError as error:
            if not landlock_is_optional:
                raise RuntimeError(f"this kernel does not offer Landlock ({error.strerror})") from None
            has_landlock = False
    except Exception as error:
        os.write(1, f"{error}".encode())
        os._exit(1)
    resource.setrlimit(resource.RLIMIT_NOFILE, (MOST_OPEN_FILES, MOST_OPEN_FILES))
    files, folders = ([path for path in readable if os.path.isdir(path) == kind] for kind in (False, True))
    listing = [os.path.dirname(os.__file__)]  # imports list it, even if only parts of it may be read
    if has_landlock:
        read, write = FSAccess.READ_FILE | FSAccess.READ_DIR, FSAccess.all_file() & ~FSAccess.EXECUTE
        own = (
            read | write | FSAccess.MAKE_REG | FSAccess.MAKE_DIR | FSAccess.REMOVE_FILE | FSAccess.REMOVE_DIR
        )
        grants = [
            (files, FSAccess.READ_FILE),
            (folders, read),
            (listing, FSAccess.READ_DIR),
            ([os.devnull], write),
        ]
        everything = FSAccess.all()
        for look_up in (plumbing.get_add_rule, plumbing.get_restrict_self, plumbing.get_prctl):
            look_up()  # once, and not in every child

    def confine(folder: str) -> None:
        os.environ["TMPDIR"] = os.environ["HOME"] = folder
        if has_landlock:
            rules = Ruleset(everything)
            for paths, access in [*grants, ([folder], own)]:
                rules.allow(*paths, rules=access)
            rules.apply()
        if user:
            os.fchmod(1, 0o666)  # so that /dev/stdout still opens
            os.setgroups([])
            os.setgid(user)
            os.setuid(user)
        if prctl(*NO_NEW_PRIVILEGES) or prctl(*SET_FILTER, calls):
            os._exit(1)

    program = bytes.fromhex(input())
    calls, prctl = ctypes.byref(Filter(len(program) // 8, program)), ctypes.CDLL(None).prctl
    os.write(1, b"0")
    worker.serve(confine)
