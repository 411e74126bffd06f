"""Recorded results and screens. `make check FLAGS=--update-goldens` records them again."""

import pytest

from solutions import perceptron
from tests import support


@pytest.mark.golden_test("golden/functions/*.yml")
def test_function(golden, capsys):
    results = [repr(getattr(perceptron, golden["function"])(*call)) for call in golden["calls"]]
    assert results == golden.out["results"]
    assert capsys.readouterr().out == golden.out["printed"]


@pytest.mark.golden_test("golden/screens/*.yml")
def test_screen(golden, checkout):
    source = support.edited(*golden["edits"], base=getattr(support, golden["base"])())
    support.write(checkout / "lesson62/perceptron.py", source)
    result = support.cli("test", cwd=checkout)
    assert result.stdout == golden.out["screen"]
    assert result.returncode == golden.out["status"]
    assert result.stderr == ""
