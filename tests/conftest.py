import os
import signal
from contextlib import closing

import pytest
from hypothesis import settings

from lesson62.checker import kit
from lesson62.checker.judge import Judge
from lesson62.checker.process import Launcher
from lesson62.instructor import contents
from lesson62.instructor.golden import golden
from lesson62.instructor.sandbox import Sandbox
from tests import support

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=120)
settings.load_profile("seeded")
# A suite started in the background ignores Ctrl-C, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_sessionstart(session):
    if session.config.getoption("--update-goldens"):
        with closing(Launcher()) as launcher:
            try:
                golden(launcher)
            except kit.KitError as error:
                pytest.exit(str(error), 2)


def unavailable(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def sandbox():
    exercise = kit.load_exercise(kit.CORE)
    try:
        with closing(Sandbox(exercise, [])) as launcher:
            contents.require_fresh(Judge(exercise, launcher))
    except kit.KitError as error:
        unavailable(f"bubblewrap is not usable: {error}")


@pytest.fixture(scope="session")
def root():
    if os.geteuid() or not os.path.exists("/usr/bin/python3"):
        unavailable("this needs root and the system's Python, as on Gradescope")


@pytest.fixture
def checkout(tmp_path):
    return support.copy_checkout(tmp_path / "my kit 课程")


@pytest.fixture(scope="session")
def handout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("handout") / "第 62 课"
    result = support.cli("init", folder)
    assert result.returncode == 0, result.stderr
    return folder
