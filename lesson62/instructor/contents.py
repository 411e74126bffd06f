"""Which of the kit's files are passed on. Nothing else is, and never a live student file."""

import hashlib
import re
from pathlib import Path

from lesson62.checker import kit
from lesson62.checker.judge.reference import load_recording
from lesson62.checker.report import check
from lesson62.checker.run import submission
from lesson62.checker.run.launch import Launcher
from lesson62.checker.spec import Exercise

PARTS = ("__init__", "probes", "explain", "picture", "facts", "playground")
RECORDED_PARTS = ("__init__", "probes", "facts", "unseen")
RECORDED_FILES = ("answers.json", "mistakes.json", "skeleton.txt")
CHECKSUM = "checksum.txt"
RECORDER = b"1"  # change it when golden starts to record something new
ALWAYS = ("__init__.py", "__main__.py", "cli.py", "specs/__init__.py", "specs/rule.py")


def tree(folder: str) -> dict[str, bytes]:
    root = Path(kit.locate(folder))
    found = [path for path in sorted(root.rglob("*")) if path.suffix in (".py", ".html", ".css", ".js")]
    return {f"{folder}/{path.relative_to(root).as_posix()}": path.read_bytes() for path in found}


def template(name: str, **values: str) -> bytes:
    text = submission.kit_source(f"lesson62/instructor/templates/{name}")
    return re.sub(r"@(\w+)@", lambda place: values[place[1]], text).encode()


def _spec_modules(name: str, parts: tuple[str, ...] = PARTS) -> list[str]:
    """Return those parts of a spec that exist, and the modules that they import."""
    modules = [part for part in parts if kit.has_part(name, part)]
    for module in modules:
        source = submission.kit_source(kit.spec_file(name, f"{module}.py"))
        imports = " ".join(re.findall(r"(?m)^\s*(?:from|import) (?:\.|lesson62\.specs).*", source))
        modules += sorted(
            word for word in set(re.findall(r"\w+", imports)) - set(modules) if kit.has_part(name, word)
        )
    return [kit.spec_file(name, f"{module}.py") for module in modules]


def checker_for(exercises: list[Exercise]) -> dict[str, bytes]:
    """Return what `test` needs for these exercises."""
    listed = ["LICENSE", *(f"lesson62/{file}" for file in ALWAYS)]
    for exercise in exercises:
        name = exercise.name
        listed += [
            kit.golden_file(name),
            *(kit.spec_file(name, file) for file in RECORDED_FILES),
        ]
        listed += _spec_modules(name) + [f"{kit.DATA}/{file}" for file in exercise.data]
        listed += filter(kit.exists, [kit.spec_file(name, "earlier.json")])
        if exercise.data:
            listed.append(f"{kit.DATA}/README.md")
    listed += [f"lesson62/web/{file}" for file in kit.listing("lesson62/web") if file.endswith(".py")]
    copies = {copy: kit.read(file) for one in exercises for file, copy in kit.data_copies(one).items()}
    return (
        {file: kit.read(file) for file in listed}
        | copies
        | tree("lesson62/checker")
        | tree("lesson62/web/page")
    )


def checksum(exercise: Exercise, new_files: dict[str, bytes]) -> bytes:
    """Sum up everything that `golden` reads or writes for an exercise."""
    name = exercise.name
    files = [kit.reference_file(name), f"solutions/mistakes/{name}.py", f"solutions/checks/{name}.py"]
    files += ["lesson62/specs/__init__.py", *_spec_modules(name, RECORDED_PARTS), kit.golden_file(name)]
    files += [kit.spec_file(name, file) for file in RECORDED_FILES]
    for data, copy in kit.data_copies(exercise).items():
        files += [data, copy]
    total = hashlib.sha256(RECORDER)
    for file in files:
        total.update(hashlib.sha256(new_files.get(file) or stored(file)).digest())
    return f"{total.hexdigest()}\n".encode()


def stored(file: str) -> bytes:
    return kit.read(file) if kit.exists(file) else b""


def is_as_recorded(exercise: Exercise) -> bool:
    return stored(kit.spec_file(exercise.name, CHECKSUM)) == checksum(exercise, {})


def require_fresh(exercise: Exercise, launcher: Launcher) -> None:
    if is_as_recorded(exercise):
        return
    reference = submission.reference(exercise.name).encode()
    recording = load_recording(exercise, launcher)
    if fault := check(reference, kit.reference_file(exercise.name), recording, launcher).fault:
        raise kit.KitError(
            f"The reference no longer matches what was recorded. Run make golden first.\n{fault.message}"
        )
