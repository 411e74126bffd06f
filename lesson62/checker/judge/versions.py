"""Tell code that is written for another version of Python from code that is wrong."""

import ast
import re
import sys

from lesson62.checker.run.outline import Outline
from lesson62.checker.run.steps import Observation

RUNNING = "{}.{}".format(*sys.version_info)
# What the error says, for the additions to the standard library that could serve an exercise.
ADDED = {
    10: (
        r"zip\(\) takes no keyword|'(pairwise|bit_count|covariance|TypeAlias|kw_only|slots)'|for \|: "
        r"'(type|types\.)"
    ),
    11: r"'(cbrt|exp2|Self|Never|StrEnum|tomllib|assert_never)'|Unknown format code 'z'|specifier '[-+]?z",
    12: (
        r"'(sumprod|batched|override|binomialvariate)'|'int' object has no attribute 'is_integer'|"
        r"Fraction\.__format__"
    ),
    13: r"'(fma|TypeIs|ReadOnly)'|'copy' has no attribute 'replace'|'replace' from 'copy'",
    14: r"map\(\) takes no keyword|'(annotationlib|Placeholder|from_number)'",
}
REMOVED = {
    10: "formatter parser symbol",
    12: "asynchat asyncore distutils imp smtpd",
    13: (
        "aifc audioop cgi cgitb chunk crypt imghdr lib2to3 mailcap nis nntplib pipes sndhdr sunau "
        "telnetlib uu xdrlib"
    ),
}
# Python 3.9 cannot list its standard modules.
OPTIONAL = (
    "_bz2 _ctypes _curses _dbm _decimal _gdbm _hashlib _lzma _sqlite3 _ssl _tkinter _uuid curses distutils "
    "ensurepip idlelib lib2to3 msvcrt readline tkinter turtle winreg winsound zlib"
)
_STRING = r"""(?:"[^"\n]*"|'[^'\n]*')"""
_FIELD = rf"""\{{(?:[^{{}}"']|{_STRING}|\{{[^{{}}]*\}})*\}}"""
_F_STRING = rf"""\b(?:[fF][rR]?|[rR][fF])(["'])(?!\1)(?:\{{\{{|\\.|{_FIELD}|(?!\1)[^{{\\\n])*\1"""


def _without_newer_f_string(match: re.Match[str]) -> str:
    """Since 3.12 a field may hold its string's own quotes, a backslash or a line break."""
    fields = re.findall(_FIELD, match[0].replace("{{", "").replace("\\{", "{"))
    if not any(char in field for field in fields for char in (match[1], "\\", "\n")):
        return match[0]
    expressions = (re.sub(r"""(![rsa])?(:[^'"\]]*)?$""", "", field[1:-1]) for field in fields)
    return re.sub(_F_STRING, _without_newer_f_string, f"[({'), ('.join(expressions)})]")


# How to write each newer syntax in an older one, well enough to parse.
NEWER_SYNTAX = (
    (10, r"(?m)^([ \t]*)(?:match|case) .+?:(?=\s)", r"\1if 1:"),
    (11, r"\bexcept\*", "except "),
    (12, _F_STRING, _without_newer_f_string),
    (12, r"(?m)^([ \t]*)type (\w+)(\[.*?\])? *=", r"\1\2 ="),
    (12, r"\b((?:def|class) \w+)\[.*?\](?=[(:])", r"\1"),
    (14, r"\bexcept (\w+(?:, *\w+)+):", r"except (\1):"),
)


def _needs(minor: int) -> str:
    return f"it needs Python 3.{minor} or later, and this is Python {RUNNING}"


def newer_syntax(source: str) -> str:
    """Return why a file does not compile, if it is nothing but the age of this Python."""
    for minor, pattern, older in NEWER_SYNTAX:
        if sys.version_info < (3, minor):
            before, source = source, re.sub(pattern, older, source)
            if source != before and Outline(source).parsed:
                return _needs(minor)
    return ""


def mismatch(seen: Observation) -> str:
    """Return why an error would not arise in some other Python, or ""."""
    if seen.error in ("AttributeError", "ImportError", "ModuleNotFoundError", "TypeError", "ValueError"):
        for minor, pattern in ADDED.items():
            if sys.version_info < (3, minor) and re.search(pattern, seen.message):
                return _needs(minor)
    for minor, modules in REMOVED.items():
        gone = [name for name in modules.split() if seen.message == f"No module named '{name}'"]
        if gone and sys.version_info >= (3, minor):
            return (
                f"it imports {gone[0]}, which was removed in Python 3.{minor}, and this is Python {RUNNING}"
            )
    return _lacking_module(seen)


def early_annotation(seen: Observation, outline: Outline) -> str:
    """From 3.14, and so in the browser edition, a type hint may name something that does not exist."""
    missing = re.match(r"name '(\w+)'", seen.message)
    if sys.version_info >= (3, 14) or seen.error != "NameError" or not (missing and seen.lines):
        return ""
    hints = (
        getattr(node, field, None) for node in ast.walk(outline.tree) for field in ("annotation", "returns")
    )
    names = (node for hint in hints if hint for node in ast.walk(hint) if isinstance(node, ast.Name))
    return _needs(14) if any((name.id, name.lineno) == (missing[1], seen.lines[-1]) for name in names) else ""


def _lacking_module(seen: Observation) -> str:
    """Some standard modules are only for one system, and any that wraps a C library may be left out."""
    if "ImportError" not in seen.errors:
        return ""
    missing = re.match(r"No module named '(\w+)'", seen.message)
    if missing and missing[1] in getattr(sys, "stdlib_module_names", OPTIONAL.split()):
        return f"it needs the standard module {missing[1]}, which this Python lacks"
    if re.search(r"\.(so|dylib)\b.*(open|load)|please install", seen.message):
        return "it needs a standard module that this Python cannot load"
    return ""
