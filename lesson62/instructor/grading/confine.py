"""What a grader's worker runs on Linux: each child confines itself with Landlock and seccomp."""

from __future__ import annotations

import errno
import os
import sys
from typing import Any, NoReturn

from lesson62.checker.run import worker

# Whatever is not listed fails with EPERM: sockets, new processes, chmod, io_uring and the rest.
ALLOWED = """
read write readv writev pread64 pwrite64 lseek _llseek close close_range dup dup2 dup3 pipe pipe2
open openat getdents getdents64 stat stat64 lstat lstat64 fstat fstat64 newfstatat fstatat64 statx
access faccessat faccessat2 readlink readlinkat getcwd chdir fchdir fsync fdatasync ftruncate umask
mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2
brk mmap mmap2 munmap mremap mprotect madvise futex set_robust_list rseq membarrier exit exit_group
rt_sigaction rt_sigprocmask rt_sigreturn sigreturn sigaltstack restart_syscall setitimer getitimer alarm
nanosleep clock_nanosleep pause select pselect6 poll ppoll sched_yield sched_getaffinity
clock_gettime clock_gettime64 clock_getres gettimeofday time times getrusage getrandom uname sysinfo
getpid getppid gettid getuid geteuid getgid getegid getgroups getrlimit wait4
"""
CLONE_THREAD = 0x10000
HARMLESS_FCNTL = (0, 1, 2, 3, 4, 1030)  # dup, and get or set flags; F_SETOWN could signal a process
HARMLESS_IOCTL = (0x5401, 0x5413, 0x5450, 0x5451)  # is it a terminal, and how wide; close on exec
MOST_OPEN_FILES = 64


def _call_filter() -> Any:
    import pyseccomp as seccomp

    calls = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))
    for name in ALLOWED.split():
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) >= 0:  # each architecture has only some
            calls.add_rule(seccomp.ALLOW, name)
    for name, commands in (("fcntl", HARMLESS_FCNTL), ("ioctl", HARMLESS_IOCTL)):
        for command in commands:
            calls.add_rule(seccomp.ALLOW, name, seccomp.Arg(1, seccomp.EQ, command))
    calls.add_rule(seccomp.ALLOW, "clone", seccomp.Arg(0, seccomp.MASKED_EQ, CLONE_THREAD, CLONE_THREAD))
    calls.add_rule(seccomp.ERRNO(errno.ENOSYS), 435)  # clone3 hides its flags; this makes libc use clone
    calls.add_rule(seccomp.ALLOW, "prlimit64", seccomp.Arg(0, seccomp.EQ, 0), seccomp.Arg(2, seccomp.EQ, 0))
    return calls


def serve(libraries: list[str], readable: list[str], user: int, landlock_is_optional: bool) -> NoReturn:
    """With a `user`, children also give up root. A failure goes to stdout, for the grader to show."""
    import resource

    try:
        sys.path += libraries
        from landlock import FSAccess, Ruleset, landlock_abi_version

        calls = _call_filter()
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
        own = read | write | FSAccess.MAKE_REG | FSAccess.MAKE_DIR | FSAccess.REMOVE_FILE | FSAccess.REMOVE_DIR
        grants = [(files, FSAccess.READ_FILE), (folders, read), (listing, FSAccess.READ_DIR), ([os.devnull], write)]
        everything = FSAccess.all()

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
        calls.load()

    os.write(1, b"0")
    worker.serve(confine)
