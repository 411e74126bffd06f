import compileall
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import pytest
from hypothesis import settings

from tests import frozen

# This must come before anything imports the kit.
sys.path.insert(0, str(frozen.kit_to_test()))

from lesson62.checker import kit
from lesson62.checker.explain import rules
from lesson62.instructor.grading.grader import ready_grader
from lesson62.instructor.grading.sandbox import launchers
from tests import support
from tests.support import unavailable

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=100)
settings.load_profile("seeded")
# A suite started in the background ignores Ctrl-C, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(tryfirst=True)
def pytest_sessionstart(session):
    is_a_worker = hasattr(session.config, "workerinput")
    if not is_a_worker:  # or each worker, and each copy of a clean clone, would compile the kit again
        for folder in ("checker", "instructor", "web"):
            compileall.compile_dir(support.ROOT / "lesson62" / folder, quiet=2)
    updates = session.config.getoption("--update-goldens") and not is_a_worker
    if updates and subprocess.call([sys.executable, "-m", "lesson62", "golden"], cwd=frozen.LIVE):
        pytest.exit("make golden refused the lesson.", 2)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")


@pytest.fixture(scope="session", autouse=True)
def in_the_tested_kit():
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(support.ROOT)
        yield


@pytest.fixture(scope="session")
def sandbox():
    try:
        launcher = launchers.launcher_for([], no_sandbox=False)
        with closing(launcher), ready_grader([kit.load_exercise(kit.CORE)], launcher):
            pass
    except kit.KitError as error:
        unavailable(str(error))


@pytest.fixture(scope="session")
def root():
    if os.geteuid():
        unavailable("this needs root, as on Gradescope")


@pytest.fixture(scope="session")
def public_python(root):
    """This Python, where any user can run it. One that lies in root's home is copied out."""
    python = Path(sys.executable).resolve()
    with suppress(PermissionError):
        if not support.run(python, "-c", "import ctypes", cwd="/", user=65534, group=65534).returncode:
            yield python
            return
    prefix = Path(sys.base_prefix).resolve()
    with tempfile.TemporaryDirectory() as name:
        unused = shutil.ignore_patterns("site-packages", "test", "*.a")
        shutil.copytree(prefix / "lib", Path(name, "lib"), symlinks=True, ignore=unused)
        copy = support.write(Path(name, "bin", python.name), python.read_bytes())
        copy.chmod(0o755)
        support.run("chmod", "-R", "a+rX", name, check=True)
        yield copy


@pytest.fixture
def no_tried_edits(monkeypatch):
    """The search for an edit is over half of a faulty file's check, and changes only its message."""
    monkeypatch.setattr(rules, "tried_edit", lambda _: None)


@pytest.fixture
def checkout(tmp_path):
    return support.copy_checkout(tmp_path / "my kit 课程")


@pytest.fixture(scope="session")
def kit_with_few_mistakes(tmp_path_factory):
    folder = support.copy_checkout(tmp_path_factory.mktemp("few") / "kit")
    with open(folder / "solutions/mistakes/perceptron.py", "a", encoding="utf-8") as catalogue:
        catalogue.write("MISTAKES = {function: known[:1] for function, known in MISTAKES.items()}\n")
    result = support.cli("golden", cwd=folder)
    assert result.returncode == 0, result.stderr
    return folder


@pytest.fixture
def light_checkout(kit_with_few_mistakes, tmp_path):
    """A checkout with one known mistake for each function. Recording them all is two thirds of `golden`."""
    return shutil.copytree(kit_with_few_mistakes, tmp_path / "my kit 课程")


@pytest.fixture(scope="session")
def handout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("handout") / "第 62 课"
    result = support.cli("init", folder, "--exercise", "perceptron,gates,iris")
    assert result.returncode == 0, result.stderr
    return folder


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or os.environ.get("CHROMIUM")
    if not chromium:
        unavailable("the pages need a browser: install chromium, or set CHROMIUM to one")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])
