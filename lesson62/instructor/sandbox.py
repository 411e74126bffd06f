"""Launchers that confine a student's code: as another user, and under bubblewrap."""

from __future__ import annotations

import glob
import os
import shutil
import sys
import tempfile
import threading
from pathlib import Path

from lesson62.checker import kit
from lesson62.checker.child import FILE_LIMIT
from lesson62.checker.process import Child, Launcher
from lesson62.checker.spec import Exercise

SYSTEM = ("/usr/bin", "/usr/lib", "/usr/lib64", "/bin", "/lib", "/lib64", "/etc/ld.so.cache")
FIX = (
    "Install bubblewrap (apt install bubblewrap). On Ubuntu 24.04, run the grader with "
    "sudo or give bwrap an\n"
    "AppArmor profile; inside Docker, grade on the host. If you trust every file, --no-sandbox runs them\n"
    "with all of your own rights (with make: FLAGS=--no-sandbox)."
)


class Unprivileged(Launcher):
    """Under root, runs code as a user who owns nothing. It gets its own copy of the data."""

    confined = True

    def __init__(self, exercise: Exercise) -> None:
        super().__init__()
        self.copy = tempfile.TemporaryDirectory(prefix="lesson62-")
        self.root = self.copy.name
        self.environment = {"PATH": "/usr/bin:/bin", "LC_ALL": "C"}
        if "LD_LIBRARY_PATH" in os.environ:  # some Pythons need it to start
            self.environment["LD_LIBRARY_PATH"] = os.environ["LD_LIBRARY_PATH"]
        data = Path(self.root, kit.DATA)
        data.mkdir(parents=True)
        for file in exercise.data:
            (data / file).write_bytes(kit.read(f"{kit.DATA}/{file}"))
        for path in [Path(self.root), *Path(self.root).rglob("*")]:
            path.chmod(0o755)

    def user(self) -> int:
        # The process limit does not bind root, and is counted by user: each worker takes its own.
        return 60_000 + threading.get_native_id() % 4000 if os.geteuid() == 0 else 0

    def close(self) -> None:
        super().close()
        self.copy.cleanup()


class Sandbox(Unprivileged):
    """Each child sees system libraries, Python, the exercise's data and an empty /tmp."""

    def __init__(self, exercise: Exercise, private: list[str]) -> None:
        bwrap = shutil.which("bwrap")
        if not bwrap:
            raise kit.KitError(f"Submissions cannot be isolated: bubblewrap (bwrap) is not installed.\n{FIX}")
        super().__init__(exercise)
        # The interpreter behind any venv: the venv itself may hold the solutions.
        python = os.path.realpath(getattr(sys, "_base_executable", sys.executable))
        data = ["--ro-bind", self.root, "/kit"] if exercise.data else []
        self.root = "/kit"
        self.python = [
            *(bwrap, *_namespaces(), "--new-session", "--die-with-parent"),
            *("--perms", "1777", "--size", str(FILE_LIMIT), "--tmpfs", "/tmp", "--chdir", "/tmp"),
            *_python_mounts(
                python, [kit.PACKAGE, kit.locate("solutions"), kit.locate("expected_output.txt"), *private]
            ),
            *(*data, "--proc", "/proc", *_devices(), "--remount-ro", "/"),
            python,
        ]

    def finish(self, child: Child) -> None:
        child.stop()  # strays end with the process namespace
        self.running.discard(child)

    def refusal(self, symptom: str) -> kit.KitError:
        """Return the error for a sandbox that does not work, with bubblewrap's own words if it has any."""
        import subprocess

        command = [*self.python, "-I", "-S", "-c", ""]
        tried = subprocess.run(command, env=self.environment, stdin=subprocess.DEVNULL, capture_output=True)
        cause = tried.stderr.decode(errors="replace").strip() or symptom
        return kit.KitError(f"Submissions cannot be isolated, because bubblewrap fails here:\n{cause}\n{FIX}")


def _namespaces() -> list[str]:
    if os.geteuid():
        return ["--unshare-all"]
    # Root must mount a Python in its own home, so the child gives up root afterwards, itself.
    # A user namespace would map no other user to change to.
    others = [f"--unshare-{kind}" for kind in ("ipc", "pid", "net", "uts", "cgroup-try")]
    return [*others, "--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"]


def _devices() -> list[str]:
    """Far cheaper than bubblewrap's --dev, which also has an unlimited /dev/shm."""
    arguments = ["--dir", "/dev", "--dev-bind", "/dev/null", "/dev/null"]
    for number, stream in enumerate(("stdin", "stdout", "stderr")):
        arguments += ["--symlink", f"/proc/self/fd/{number}", f"/dev/{stream}"]
    return arguments


def _python_mounts(python: str, private: list[str]) -> list[str]:
    arguments: list[str] = []
    shown: list[Path] = []
    made: set[Path] = set(map(Path, ("/", "/tmp")))
    libraries = [os.path.realpath(os.path.join(sys.base_prefix, name)) for name in ("lib", sys.platlibdir)]
    for path in map(Path, (*SYSTEM, *libraries, python)):
        if not path.exists() or any(map(path.is_relative_to, shown)):
            continue
        for parent in reversed(path.parents):  # made by name, or they might be closed to other users
            arguments += ["--dir", str(parent)] * (parent not in made)
            made.add(parent)
        arguments += (
            ["--symlink", os.readlink(path), str(path)]
            if path.is_symlink()
            else ["--ro-bind", str(path), str(path)]
        )
        shown.append(path)
    installed = [
        copy for path in shown for copy in glob.glob(f"{glob.escape(str(path))}/python*/*-packages/lesson62")
    ]
    hidden: list[Path] = []
    for path in sorted({Path(name).resolve() for name in [*private, *installed]}):
        if (
            path.exists()
            and any(map(path.is_relative_to, shown))
            and not any(map(path.is_relative_to, hidden))
        ):
            cover = ["--tmpfs", str(path), "--remount-ro"] if path.is_dir() else ["--ro-bind", os.devnull]
            arguments += [*cover, str(path)]
            hidden.append(path)
    return arguments
