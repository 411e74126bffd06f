"""Launchers that confine a student's code, and the proof that they do."""

import glob
import json
import os
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress

from lesson62.checker import kit, libraries
from lesson62.checker.run.launch import Forker, Launcher, clean_worker, new_launcher
from lesson62.checker.run.steps import Job
lazy from lesson62.instructor.grading.sandbox import system_calls  # not before the worker has started

ENVIRONMENT = {
    "PATH": "/usr/bin:/bin",
    "LC_ALL": "C",
    "PYTHONHASHSEED": "0",
    "PYTHONNOUSERSITE": "1",
    "USER": "student",
    "LOGNAME": "student",
}
ANY_ABI = 99
# Pythons from pyenv and Homebrew link to libraries in these.
MACOS_LIBRARIES = ("/usr/lib", "/System", "/dev/urandom", "/opt/homebrew/Cellar", "/usr/local/Cellar")
TRUST = (
    "If you trust every file, --no-sandbox (with make: FLAGS=--no-sandbox) runs them with all of your rights."
)
REMEDIES = {
    "linux": (
        "It needs libseccomp, and Linux 5.13 or later with Landlock enabled (see /sys/kernel/security/lsm)."
    ),
    "darwin": "It needs /usr/bin/sandbox-exec. Otherwise grade in a Linux virtual machine.",
    "win32": (
        "Windows has no sandbox here. Grade under WSL 2: run `wsl --install`, and use the kit inside it."
    ),
}


def refusal(cause: str) -> kit.KitError:
    remedy = REMEDIES.get(sys.platform, "Grade on Linux.")
    return kit.KitError(f"Submissions cannot be isolated: {cause}.\n{remedy}\n{TRUST}")


def _environment() -> dict[str, str]:
    return ENVIRONMENT | {name: os.environ[name] for name in os.environ.keys() & {"LD_LIBRARY_PATH"}}


def _around(path: str, private: list[str]) -> Iterator[str]:
    """Yield the largest parts of a path that hold nothing private. Landlock cannot make exceptions."""
    if any(hidden.startswith(path + os.sep) for hidden in private):
        for entry in os.scandir(path):
            if not entry.is_symlink():
                yield from _around(entry.path, private)
    elif path not in private and os.path.exists(path):
        yield path


def _library_folders() -> list[str]:
    extensions = [path for path in sys.path if "lib-dynload" in path]
    folders = [os.path.dirname(os.__file__), *extensions, "/etc/ld.so.cache", "/usr/share/zoneinfo"]
    if sys.base_prefix not in ("/usr", "/"):
        folders.append(os.path.join(sys.base_prefix, "lib"))
    if sys.platform == "linux":
        with open("/proc/self/maps") as maps:
            c_library = [line for line in maps if "/libc." in line or "/libc-" in line]
        folders += [os.path.dirname(line[line.index("/") :]) for line in c_library]
    return folders


def readable(private: list[str], more: Sequence[str] = ()) -> list[str]:
    """Return Python's library and the shared libraries that it may load, less anything private."""
    roots = list(dict.fromkeys(map(os.path.realpath, [*_library_folders(), *more])))
    patterns = ("*-packages/lesson62", "python*/*-packages/lesson62", "lib/python*/*-packages/lesson62")
    installed = [
        path for root in roots for pattern in patterns for path in glob.glob(f"{glob.escape(root)}/{pattern}")
    ]
    own = [kit.PACKAGE, *map(kit.locate, ("solutions", "tests", "docs", ".git"))]
    hidden = [os.path.realpath(path) for path in [*private, *installed, *own]]
    outermost = [root for root in roots if not any(root.startswith(other + os.sep) for other in roots)]
    return [path for root in outermost for path in _around(root, hidden)]


class LinuxSandbox(Forker):
    confined = True

    def __init__(self, private: list[str], user: int = 0, newest_abi: int = ANY_ABI) -> None:
        """A `user` who cannot read the private files may do without Landlock.

        With `newest_abi`, Landlock restricts only what an older kernel's would.
        """
        self.user = user
        self.is_ready = False
        settings = f"{libraries.folders_of(('landlock',))!a}, {readable(private)!a}, {user}, {newest_abi}"
        code = f"from lesson62.instructor.grading.sandbox import confine; confine.serve({settings})"
        super().__init__(clean_worker(code, _environment()), threading.Lock())

    def require_ready(self) -> None:
        if self.is_ready:
            return
        try:
            program = system_calls.compiled()
        except (RuntimeError, OSError) as error:
            raise refusal(str(error)) from None
        with suppress(BrokenPipeError):
            os.write(self.requests, f"{program.hex()}\n".encode())
        if (said := os.read(self.replies, 2000)) != b"0":
            raise refusal(said.decode(errors="replace") or "its Python did not start")
        self.is_ready = True


class MacSandbox(Launcher):
    """The profile only grants. How a denial and a grant of the same file combine is not documented."""

    confined = True

    def __init__(self, private: list[str]) -> None:
        package = os.path.realpath(kit.PACKAGE)
        checker = [f"{package}/{name}" for name in ("checker", "__init__.py", "__pycache__")]
        self.readable = [*readable(private, [*MACOS_LIBRARIES, sys.base_prefix]), *checker]
        # An import lists these folders, though it reads only some of their files.
        self.listed = ["/", os.path.dirname(package), package, os.path.realpath(os.path.dirname(os.__file__))]

    def profile(self, job: Job) -> str:
        def paths(kind: str, names: list[str]) -> str:
            return " ".join(f"({kind} {json.dumps(name, ensure_ascii=False)})" for name in names)

        alone = [*self.listed, os.path.realpath(job.probes)] if job.probes else self.listed
        writable = [os.path.realpath(job.folder), "/dev/null", "/dev/fd"]
        return (
            "(version 1) (deny default) (allow file-read-metadata sysctl-read process-exec)\n"
            f"(allow file-read* {paths('subpath', self.readable)} {paths('literal', alone)})\n"
            f"(allow file-read* file-write* {paths('subpath', writable)})"
        )

    def command(self, job: Job) -> list[str]:
        return ["/usr/bin/sandbox-exec", "-p", self.profile(job), *super().command(job)]

    def environment(self, job: Job) -> dict[str, str]:
        return _environment() | {"HOME": job.folder, "TMPDIR": job.folder}


def launcher_for(private: list[str], no_sandbox: bool) -> Launcher:
    if no_sandbox:
        return new_launcher()
    if sys.platform == "linux":
        return LinuxSandbox(private)
    if sys.platform == "darwin":
        return MacSandbox(private)
    raise refusal("this system is neither Linux nor macOS")
