"""A browser has one Python and no processes. Make each job find that Python as a new process would."""

import atexit
import gc
import os
import site
import sys
import zipimport
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from lesson62.checker import kit
from lesson62.checker.run.child.module import compile_helper, compile_part, load_probes

# The session itself uses these. A job imports its own copy of any other module that is written in Python.
SHARED = {
    *("collections", "contextlib", "copyreg", "encodings", "enum", "functools", "importlib"),
    *("json", "operator", "re", "types", "typing", "warnings"),
}


def prepare() -> None:
    """Compile each module of the standard library once, however many jobs import it."""
    site.setquit()
    sys.dont_write_bytecode = False
    for method in ("get_code", "get_filename"):
        setattr(zipimport.zipimporter, method, cache(getattr(zipimport.zipimporter, method)))


def _is_shared(name: str) -> bool:
    origin = getattr(getattr(sys.modules[name], "__spec__", None), "origin", None)
    return origin in ("built-in", "frozen") or name.partition(".")[0] in SHARED


@contextmanager
def _own_modules() -> Iterator[None]:
    modules, everything = sys.modules, dict(sys.modules)
    shared = {name: modules[name] for name in everything if _is_shared(name)}
    contents = [(vars(module), dict(vars(module))) for module in shared.values()]
    modules.clear()
    modules.update(shared)
    sys.path = [folder for folder in sys.path if folder not in ("", kit.ROOT)]
    try:
        yield
    finally:
        for names, before in contents:
            names.update(before)
            for added in names.keys() - before.keys():
                del names[added]
        modules.clear()
        modules.update(everything)


@contextmanager
def _own_streams(output: str) -> Iterator[None]:
    saved = [os.dup(stream) for stream in (0, 1, 2)]
    for stream, (path, mode) in enumerate([(os.devnull, "rb"), (output, "wb"), (os.devnull, "wb")]):
        with open(path, mode) as file:
            os.dup2(file.fileno(), stream)
    try:
        yield
    finally:
        for stream, copy in enumerate(saved):
            os.dup2(copy, stream)
            os.close(copy)


@contextmanager
def as_a_new_process(output: str) -> Iterator[None]:
    """Send stdout to a file, and afterwards undo whatever the job did to this Python."""
    depth, folder = sys.getrecursionlimit(), os.getcwd()
    gc.freeze()  # so that the collection below looks only at what the job made
    with _own_streams(output):
        try:
            with _own_modules():
                yield
        finally:
            sys.settrace(None)
            sys.setprofile(None)
            sys.setrecursionlimit(depth)
            os.chdir(folder)
            atexit._clear()
            for remembered in (load_probes, compile_part, compile_helper):
                remembered.cache_clear()
            gc.collect()  # a stream of the student's must not close the next job's stdout
            gc.unfreeze()
