"""Hold the references to figures that were computed independently, and the docs to the references."""

import re
import textwrap
from fractions import Fraction

import pytest

from lesson62.checker import kit
from solutions import perceptron
from tests.support import NAMES, PYTHON, ROOT, check, reference, run, second, skeleton

AND_TRACE = [
    ([0.1, 0.1], 0.0, 2, 3),
    ([0.2, 0.1], -0.1, 3, 2),
    ([0.2, 0.1], -0.20000000000000004, 3, 0),
    ([0.2, 0.1], -0.20000000000000004, 0, 0),
]
FIGURES = {
    "gates": [
        r"OR +converges in 4 epochs.*w = \(0.1, 0.1\), b = -0.1\n",
        r"NAND +converges in 6 epochs",
        r"XNOR +never converges",
        r"rate 0 +never",
        *(rf"rate {rate} +converges in 6 epochs" for rate in (0.01, 0.5, 1, 10)),
        r"rate 1/10 +converges in 6 epochs, 11 updates: w = \(0.2, 0.1\), b = -0.3\n",
        r"14 of 16",
        r"58 of 512",
        r"at most 51 updates; training makes 11",
    ],
    "iris": [
        r"Grey: converged in 92 epochs.*\n  w = \(0.3685\), b = -0.7000, updates = 194",
        r"Unscaled: converged in 721 epochs, 100 of 100",
        r"Scaled, patience 10: stopped",
    ],
    "dual": [
        r"\(18, 21, 6\)  \(21, 25, 7\)  \(6, 7, 2\)",
        r"α = \(2, 0, 5\), b = -3",
        r"w = \(1, 1\): dual equals primal",
        r"α = \(8, 6, 6, 5\), b = -1, after 9 epochs",
    ],
    "layers": [r"8 epochs: w = \(1, 1, -3\), b = -1", r"\(1, 1\) → hidden \(1, 0\) → 0"],
    "digits": [r"Plain: +accuracy 0.890", r"Averaged: +accuracy 0.906"],
}


@pytest.fixture
def trace(monkeypatch):
    """Train to convergence, and list each epoch's w, b, updates and crosses."""

    def train(Y, alpha=0.1):
        monkeypatch.setattr(perceptron, "ALPHA", alpha)
        X, Y = [tuple(map(int, x)) for x in perceptron.X_AND], tuple(map(int, Y))
        w, b, rows = [0, 0], 0, []
        while len(rows) < 100 and (not rows or rows[-1][2]):
            w, b, updates = perceptron.train_one_epoch(w, b, X, Y)
            rows.append((w, b, updates, sum(perceptron.predict(w, b, x) != y for x, y in zip(X, Y))))
        return rows

    return train


def test_and_xor_and_or(trace):
    assert trace(perceptron.Y_AND) == AND_TRACE
    xor = trace(perceptron.Y_XOR)
    assert [row[2] for row in xor] == [3, 3] + [4] * 98
    assert xor[-1] == ([-0.1, 0], 0, 4, 2)
    assert [row[:2] for row in trace((-1, 1, 1, 1))[3:]] == [([0.1, 0.1], -0.1)]


def test_the_rate_only_scales_the_weights(trace):
    epochs = {alpha: len(trace(perceptron.Y_AND, alpha)) for alpha in (0, 0.01, 0.1, 0.5, 1, 10)}
    assert epochs == {0: 100, 0.01: 6, 0.1: 4, 0.5: 6, 1: 6, 10: 6}
    exact = trace(perceptron.Y_AND, Fraction(1, 10))
    assert (len(exact), sum(row[2] for row in exact)) == (6, 11)
    assert exact[-1][:2] == ([Fraction(2, 10), Fraction(1, 10)], Fraction(-3, 10))


def test_the_lesson_has_the_reference_s_figures(trace):
    lesson = (ROOT / "docs/lesson.md").read_text(encoding="utf-8")
    for epoch, (w, b, updates, crosses) in enumerate(trace(perceptron.Y_AND), 1):
        assert f"| {epoch} | {w[0]}, {w[1]} | {b} | {updates} | {crosses} |" in lesson
    w, b = [0.0, 0.0], 0.0
    for epoch in (1, 2, 3):
        for x, y in zip(perceptron.X_AND, perceptron.Y_AND):
            score = perceptron.dot(w, b, x)
            w, b, update = perceptron.train_one_epoch(w, b, [x], [y])
            after = f"{w[0]:g}, {w[1]:g} | {b:g}" if update else "|"
            assert f"| {epoch} | ({x[0]:g},{x[1]:g}) | {y:+g} | {score:g} | {after}" in lesson
    assert f"{perceptron.dot(w, b, (1, 0)):.3g}" in lesson
    xnor = trace((1, -1, -1, 1))
    assert len(xnor) == 100 and "XNOR" in lesson
    for alpha in (0.01, 0.5, 1, 10):
        assert f"0.01, 0.5, 1 and 10 all take {len(trace(perceptron.Y_AND, alpha))} epochs" in lesson
    assert f"OR takes {len(trace((-1, 1, 1, 1)))} epochs" in lesson
    assert lesson.count("<details>") == 6


def test_the_lesson_s_claims_about_zero(trace, monkeypatch):
    w, b, _, _ = trace(perceptron.Y_XOR)[-1]
    assert (f"{-b / w[0]:.4f}", f"{(0 - b) / w[0]:.4f}") == ("0.0000", "-0.0000")
    monkeypatch.setattr(perceptron, "sign", lambda val: 1 if val > 0 else -1)
    strict = trace(perceptron.Y_AND)
    assert (len(strict), strict[-1][0], round(strict[-1][1], 4)) == (6, [0.2, 0.1], -0.2)


def test_the_readme_shows_a_real_screen():
    screen = (
        (ROOT / "tests/golden/screens/hyphen.yml").read_text(encoding="utf-8").partition("screen: |\n")[2]
    )
    assert textwrap.dedent(screen) in (ROOT / "README.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", NAMES)
def test_the_reference_alone_prints_the_golden_file(name, tmp_path):
    with open(tmp_path / "out", "wb") as out:
        run(
            "sh",
            "-c",
            f'"$0" "$1" > /dev/fd/{out.fileno()}',
            PYTHON,
            ROOT / kit.reference_file(name),
            pass_fds=[out.fileno()],
        )
    assert (tmp_path / "out").read_bytes() == kit.read(kit.golden_file(name))


@pytest.mark.parametrize("name", FIGURES)
def test_the_transcript_shows_the_known_figures(name):
    transcript = kit.read(kit.golden_file(name)).decode()
    assert [figure for figure in FIGURES[name] if not re.search(figure, transcript)] == []


@pytest.mark.parametrize("name", NAMES)
def test_both_solutions_pass_and_the_skeleton_is_not_started(name):
    for source in (reference(name), second(name)):
        report = check(source, name)
        assert report.passed, report.fault.message
    report = check(skeleton(name), name)
    assert (set(report.statuses.values()), report.fault.todo) == ({"not_started"}, 1)


@pytest.mark.parametrize("name", NAMES)
def test_a_pasted_transcript_scores_nothing(name):
    transcript = kit.read(kit.golden_file(name)).decode()
    report = check(skeleton(name).replace("\n    main()", f"\n    print({transcript!r}, end='')"), name)
    assert (report.transcript_matches, report.score) == (True, 0)


@pytest.mark.parametrize("name", NAMES)
def test_the_examples_in_the_skeleton_are_true(name):
    scope = {"__name__": "examples", "__file__": str(ROOT / kit.reference_file(name))}
    exec(reference(name), scope)
    examples = re.findall(
        r"(?m)Example: (\w+\(.*?\)) (?:returns|is) ([-\d(\[TF][^;a-z\n]*(?:rue|alse)?)(?:$|[;,] [a-z])",
        skeleton(name),
    )
    assert len(examples) >= 3
    for call, result in examples:
        assert eval(call, scope) == eval(result), call
