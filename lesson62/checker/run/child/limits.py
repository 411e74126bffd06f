"""What a child process may import, and the limits that the kernel holds it to."""

import os
import site
import sys
from contextlib import suppress

from lesson62.checker.run.steps import FILE_LIMIT, MEMORY_LIMIT, PROCESS_SECONDS

if sys.platform != "win32":
    import resource


def prepare() -> None:
    """Leave only the standard library within reach, and set the limits that all children share."""
    library = os.path.dirname(os.__file__)
    homes = (library, sys.base_exec_prefix) if sys.platform == "win32" else (library,)

    def is_standard(path: str) -> bool:
        return (path.startswith(homes) or "lib-dynload" in path) and "-packages" not in path

    sys.path[:] = filter(is_standard, sys.path)
    for name, module in list(sys.modules.items()):
        if not is_standard(getattr(module, "__file__", None) or library) and name != "__main__":
            del sys.modules[name]
    site.setquit()  # python -S leaves out exit() and quit()
    if sys.platform == "linux":
        with open("/proc/self/statm", "rb") as sizes:
            total, *_, data, _ = (int(pages) * resource.getpagesize() for pages in sizes.read().split())
        # Counted from what Python starts with, which is a gigabyte in free-threaded builds.
        _limit(resource.RLIMIT_DATA, data + MEMORY_LIMIT)
        _limit(resource.RLIMIT_AS, total + 8 * MEMORY_LIMIT)
    if sys.platform != "win32":
        _limit(resource.RLIMIT_FSIZE, FILE_LIMIT)
        _limit(resource.RLIMIT_CORE, 0)


def _limit(kind: int, value: int) -> None:
    if sys.platform != "win32":
        with suppress(ValueError):  # a stricter limit is in force already
            resource.setrlimit(kind, (value, value))


def limit_time(seconds: float) -> None:
    """Have the kernel end this process if it defeats its timer while nobody is watching."""
    if sys.platform != "win32":
        _limit(resource.RLIMIT_CPU, int(2 * (PROCESS_SECONDS + seconds)))
