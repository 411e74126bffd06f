"""Fail if a function of the source has a cyclomatic complexity above 15. CI runs this."""

import sys
from pathlib import Path

from radon.complexity import cc_visit

MOST = 15
ROOT = Path(__file__).resolve().parents[1]

if __name__ == "__main__":
    too_complex = [
        f"{path.relative_to(ROOT)}:{block.lineno}: {block.name} has complexity {block.complexity}"
        for folder in ("lesson62", "solutions")
        for path in sorted((ROOT / folder).rglob("*.py"))
        for block in cc_visit(path.read_text(encoding="utf-8"))
        if block.complexity > MOST
    ]
    sys.exit("\n".join(too_complex) or 0)
