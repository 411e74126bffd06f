"""Which of the kit's files are passed on. Nothing else is, and never a live student file."""

from __future__ import annotations

from pathlib import Path

from lesson62.checker import kit, submission
from lesson62.checker.judge import Judge


def matching(*patterns: str) -> dict[str, bytes]:
    found = {}
    for pattern in patterns:
        folder, _, glob = pattern.rpartition("/")
        for path in sorted(Path(kit.locate(f"{folder}/")).glob(glob)):
            found[f"{folder}/{path.name}"] = path.read_bytes()
    return found


def checker_for(names: list[str]) -> dict[str, bytes]:
    """Return what `test` needs for these exercises."""
    listed = ["lesson62/__init__.py", "lesson62/__main__.py", "lesson62/cli.py", "lesson62/specs/__init__.py"]
    patterns = ["lesson62/checker/*.py"]
    for name in names:
        listed += [kit.golden_file(name), *(f"{kit.DATA}/{file}" for file in kit.load_exercise(name).data)]
        patterns += [kit.spec_file(name, "*.py"), kit.spec_file(name, "*.json")]
    return {file: kit.read(file) for file in [*listed, "LICENSE"]} | matching(
        *patterns, f"{kit.DATA}/README.md"
    )


def reference_fault(judge: Judge) -> str:
    """Return why the reference fails its own checks, or "" if it passes."""
    name = judge.exercise.name
    fault = judge.check(submission.reference(name).encode(), kit.reference_file(name)).fault
    return fault.message if fault else ""


def require_fresh(judge: Judge) -> None:
    if fault := reference_fault(judge):
        raise kit.KitError(
            f"The reference no longer matches what was recorded. Run make golden first.\n{fault}"
        )
