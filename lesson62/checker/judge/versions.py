"""Tell an error that is the doing of this build of Python from one in the code."""

import re
import sys

from lesson62.checker.run.steps import Observation

RUNNING = f"{sys.version_info.major}.{sys.version_info.minor}"


def mismatch(seen: Observation) -> str:
    """Some standard modules are only for one system, and any that wraps a C library may be left out."""
    if "ImportError" not in seen.errors:
        return ""
    missing = re.match(r"No module named '(\w+)'(?!;)", seen.message)
    if missing and missing[1] in sys.stdlib_module_names:
        return f"it needs the standard module {missing[1]}, which this Python lacks"
    if re.search(r"\.(so|dylib)\b.*(open|load)|please install", seen.message):
        return "it needs a standard module that this Python cannot load"
    return ""
