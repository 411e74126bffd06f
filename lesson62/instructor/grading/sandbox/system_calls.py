"""The system calls that a submission may make on Linux, as a seccomp filter."""

import errno
import os
import tempfile
from contextlib import suppress

lazy import pyseccomp as seccomp  # it raises RuntimeError where libseccomp is missing

# Whatever is not listed fails with EPERM: sockets, new processes, chmod, io_uring and the rest.
ALLOWED = """
read write readv writev pread64 pwrite64 lseek _llseek close close_range dup dup2 dup3 pipe pipe2
getdents getdents64 stat stat64 lstat lstat64 fstat fstat64 newfstatat fstatat64 statx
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
FLAGS_OF_OPEN = {"open": 1, "openat": 2}  # which argument holds them
# Before ABI 3, Landlock checks O_TRUNC only as part of the right to write. So it must ask for that right.
HARMLESS_OPEN = ((os.O_TRUNC, 0), (0b11, os.O_WRONLY), (0b11, os.O_RDWR))  # a mask, and what it must leave
AS_A_TREE = (8, 2)  # libseccomp's option; the kernel installs a tree five times as fast as a list


def compiled() -> bytes:
    calls = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))
    for name in ALLOWED.split():
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) >= 0:  # each architecture has only some
            calls.add_rule(seccomp.ALLOW, name)
    for name, commands in (("fcntl", HARMLESS_FCNTL), ("ioctl", HARMLESS_IOCTL)):
        for command in commands:
            calls.add_rule(seccomp.ALLOW, name, seccomp.Arg(1, seccomp.EQ, command))
    for name, place in FLAGS_OF_OPEN.items():
        if seccomp.resolve_syscall(seccomp.Arch.NATIVE, name) >= 0:
            for mask, flags in HARMLESS_OPEN:
                calls.add_rule(seccomp.ALLOW, name, seccomp.Arg(place, seccomp.MASKED_EQ, mask, flags))
    calls.add_rule(seccomp.ALLOW, "clone", seccomp.Arg(0, seccomp.MASKED_EQ, CLONE_THREAD, CLONE_THREAD))
    calls.add_rule(seccomp.ERRNO(errno.ENOSYS), 435)  # clone3 hides its flags; this makes libc use clone
    calls.add_rule(seccomp.ALLOW, "prlimit64", seccomp.Arg(0, seccomp.EQ, 0), seccomp.Arg(2, seccomp.EQ, 0))
    with suppress(OSError):  # before libseccomp 2.5
        calls.set_attr(*AS_A_TREE)
    with tempfile.TemporaryFile() as program:
        calls.export_bpf(program)
        program.seek(0)
        return program.read()
