"""What a file's name says of its kind."""

import os
import re

PYTHON = re.compile(r"(?i)\.py[w3]?(\.txt|\.py)?$")
MAYBE_PYTHON = re.compile(r"(?i)(^[^.]*|\.txt)$")
ARCHIVE = re.compile(r"(?i)\.(zip|tar(\.(gz|bz2|xz))?|tgz|tbz2?|txz)$")
REPORT = re.compile(r"(?i)\.(pdf|docx?|odt|html?)$")
MAY_HOLD_WORK = re.compile(
    r"(?i)\.(ipynb|rar|7z|gz|bz2|xz|zst|pdf|docx?|odt|rtf|pages|pyc|html?|bak|backup\d*)$"
)
JUNK = re.compile(
    r"(?is)__MACOSX|__pycache__|\.?venv(-.*)?|Thumbs\.db|desktop\.ini|\._.*|"
    r"\.(DS_Store|git|idea|vscode|ipynb_checkpoints|history|\w+_cache)"
)
PAPERWORK = re.compile(
    r"(?is)(readme|index|notes|grades|roster|license|makefile)(\.\w+)?|.*\.(csv|xlsx?|yml)|\.\w+"
)


def is_one_file(src: str) -> bool:
    return bool(PYTHON.search(src)) and not os.path.isdir(os.path.expanduser(src))
