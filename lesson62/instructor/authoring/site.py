"""`site`: write the browser edition, which is a handout with an editor and a Python of its own."""

import hashlib
import json
import shutil
import subprocess
import tempfile
from pathlib import Path

from lesson62.checker import kit
from lesson62.checker.judge.recording import Recording
from lesson62.checker.run.launch import Launcher
from lesson62.checker.words import visible
from lesson62.instructor import contents, files
from lesson62.instructor.authoring.handout import fresh_recordings, handout_for
from lesson62.web import pages

SOURCE = "lesson62/web/site"
PYODIDE_FILES = ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
NO_NPM = (
    "site needs npm, to fetch the editor and Python for the browser, and npm is not on PATH. "
    "Install Node.js 26 or later, which brings it. Students need neither."
)


def site(launcher: Launcher, directory: str, exercise: list[str] | None) -> int:
    if not (npm := shutil.which("npm")):
        raise kit.KitError(NO_NPM)
    recordings = fresh_recordings(exercise, launcher)
    with files.new_folder(directory) as draft:
        files.write_all(draft, _site(recordings, handout_for(recordings, launcher), _scripts(npm)))
    print(
        f"Wrote the browser edition, with no solutions, to {visible(directory)}. Any web host can serve it."
    )
    print("To see it now, run python3 -m http.server in that folder, and open http://localhost:8000/")
    return 0


def _site(
    recordings: list[Recording], handout: dict[str, bytes], scripts: dict[str, bytes]
) -> dict[str, bytes]:
    checker = {file: content for file, content in handout.items() if not file.startswith("docs/")}
    pictures = {file: handout[file] for file in handout.keys() - checker.keys() if not file.endswith(".md")}
    exercises = [_for_the_page(recording, handout) for recording in recordings]
    assets = scripts | {
        "kit.zip": files.zipped(checker | contents.tree("lesson62/web/browser")),
        "exercises.json": json.dumps(exercises).encode(),
    }
    # In a folder named after their content, the files of an older site cannot be taken from a cache.
    folder = "assets-" + hashlib.sha256(b"".join(assets[name] for name in sorted(assets))).hexdigest()[:10]
    index = pages.assembled(f"{SOURCE}/index.html").replace(b'"assets/', f'"{folder}/'.encode())
    return {"index.html": index} | pictures | {f"{folder}/{name}": assets[name] for name in assets}


def _for_the_page(recording: Recording, handout: dict[str, bytes]) -> dict[str, object]:
    exercise = recording.exercise
    texts = [handout.get(f"docs/{page}", b"") for page in exercise.pages if page.endswith(".md")]
    special = [char for char in dict.fromkeys(recording.transcript) if not char.isascii()]
    return {
        "name": exercise.name,
        "title": exercise.title,
        "version": recording.version,
        "skeleton": handout[kit.student_file(exercise.name)].decode(),
        "lesson": b"\n\n".join(texts).decode("utf-8-sig"),
        "characters": special,
        "hasPlayground": kit.has_part(exercise.name, "playground"),
    }


def _scripts(npm: str) -> dict[str, bytes]:
    """Fetch the locked packages, and bundle them with the page's own scripts."""
    with tempfile.TemporaryDirectory() as scratch:
        project = Path(shutil.copytree(kit.locate("lesson62/web"), Path(scratch, "web")), "site")
        for arguments in (
            ["ci", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"],
            ["run", "build"],
        ):
            result = subprocess.run(
                [npm, *arguments], cwd=project, capture_output=True, text=True, errors="replace"
            )
            if result.returncode:
                raise kit.KitError(
                    f"npm {arguments[0]} failed. The first run needs the network.\n{result.stderr.strip()}"
                )
        built = [
            *(project / "built").iterdir(),
            *(project / "node_modules/pyodide" / name for name in PYODIDE_FILES),
        ]
        return {path.name: path.read_bytes() for path in built} | {"licences.txt": _licences(project)}


def _licences(project: Path) -> bytes:
    packages = json.loads((project / "package-lock.json").read_bytes())["packages"]
    texts = {"Lesson 62": kit.read("LICENSE"), "The data sets": kit.read(f"{kit.DATA}/README.md")}
    for folder, package in packages.items():
        if not folder or package.get("dev"):  # the site itself, and its build tools
            continue
        for file in sorted((project / folder).glob("LICEN[CS]E*")):
            texts[f"{folder.rpartition('node_modules/')[2]} {package['version']}"] = file.read_bytes()
    texts |= {file.stem: file.read_bytes() for file in sorted((project / "licences").iterdir())}
    return b"\n\n".join(f"==== {name} ====\n\n".encode() + text for name, text in texts.items())
