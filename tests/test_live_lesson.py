"""What must hold of any lesson. Only these tests see an instructor's edits and added exercises."""

import pytest

from tests.frozen import LIVE
from tests.support import PYTHON, cli, report_of, run, write

NAMES = sorted(path.parent.name for path in LIVE.glob("lesson62/specs/*/__init__.py"))


def in_the_live_kit(name):
    folder = "" if name == "perceptron" else "more/"
    return LIVE / f"solutions/{folder}{name}.py"


@pytest.mark.parametrize("name", NAMES)
def test_the_live_reference_passes_and_alone_prints_the_golden_file(name):
    reference = in_the_live_kit(name)
    golden = "expected_output.txt" if name == "perceptron" else f"lesson62/more/expected/{name}.txt"
    assert run(PYTHON, reference).stdout == (LIVE / golden).read_text(encoding="utf-8")
    assert cli("test", reference, cwd=LIVE).returncode == 0


@pytest.mark.parametrize("name", NAMES)
def test_the_live_skeleton_is_not_started(name, tmp_path):
    skeleton = write(tmp_path / f"{name}.py", (LIVE / f"lesson62/specs/{name}/skeleton.txt").read_bytes())
    report = report_of(skeleton, cwd=LIVE)
    assert ({todo["status"] for todo in report["todos"]}, report["fault"]["todo"]) == ({"not_started"}, 1)
