"""Hold the references to figures that were computed independently, and the docs to the references."""

import ast
import math
import re
import textwrap
from fractions import Fraction

import pytest

from lesson62.checker import kit
from lesson62.checker.judge.recording import text_version_of
from lesson62.checker.run.outline import Outline
from lesson62.instructor.authoring.validate import EXAMPLE
from solutions import perceptron
from solutions.more import digits, dual, gates, iris, layers
from tests import support
from tests.support import NAMES, ROOT, SHIPPED, check, second, skeleton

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

# For an example that is more than calls and their results: the start of its words, and its case's code.
EXAMPLES_IN_WORDS = {
    "print_weights": ("print_weights([0.1, -0.25], 0.5) prints", "print_weights([0.1, -0.25], 0.5)"),
    # A made-up training has counts of its own. This one gives 3 and then 0.
    "run_and": (
        "if train_one_epoch returns 2, 1 and then 0",
        "epochs_of(run_and, X_AND, Y_AND, seed=20, more=-2)",
    ),
    "run_xor": ("after epoch 5 comes one summary line", "epochs_of(run_xor, X_XOR, Y_XOR)"),
    "fits_in_half_plane": ("; with (-1, 0) added", "fits_in_half_plane([(1, 0), (0, 1), (-1, 0)])"),
    "Perceptron.decision_function": (
        "with w = [2.0, 1.0], b = -1.0 and no means, the score of (3.0, 4.0)",
        "m = Perceptron(); m.w, m.b = [2.0, 1.0], -1.0; m.decision_function((3.0, 4.0))",
    ),
    "Perceptron.train_epoch": (
        "from w = [0.0], b = 0.0 at rate 1, the point (2.0,) with the label 0",
        "m = Perceptron(); m.w, m.b = [0.0], 0.0; count = m.train_epoch([(2.0,)], [0])",
    ),
    "Perceptron.save": (
        '{"w": [2.0], "b": -1.0, "means": [], "spreads": []}',
        "m = Perceptron(); m.w, m.b = [2.0], -1.0; m.save(file)",
    ),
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
    scores = [perceptron.dot([2, 1], -2.5, x) for x in perceptron.X_AND]
    assert tuple(map(perceptron.sign, scores)) == perceptron.Y_AND
    assert f"= {scores[3]} " in lesson and f"= {scores[2]} " in lesson
    w, b, _ = perceptron.train_one_epoch([0, 0], -0.1, [(1, 1)], [1])
    assert f"that point is now {perceptron.dot(w, b, (1, 1))}" in lesson


def test_the_lesson_s_printing_examples_print_what_they_say(capsys):
    lesson = (ROOT / "docs/lesson.md").read_text(encoding="utf-8")
    section = lesson.partition("## Printing a line exactly")[2].partition("\n## ")[0]
    blocks = re.findall(r"(?m)(?:^ {4}.*\n)+", section)
    scope = dict(vars(perceptron))
    for block in blocks:
        exec(textwrap.dedent(block), scope)
        assert capsys.readouterr().out.splitlines() == re.findall(r"# (.*)", block)
    assert len(blocks) == 6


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


@pytest.mark.parametrize("name", FIGURES)
def test_the_transcript_shows_the_known_figures(name):
    transcript = kit.read(kit.golden_file(name)).decode()
    assert [figure for figure in FIGURES[name] if not re.search(figure, transcript)] == []


@pytest.mark.parametrize("name", NAMES)
def test_a_second_solution_passes(name):
    assert check(second(name), name).faults == []


@pytest.mark.parametrize("name", SHIPPED)
def test_each_example_is_a_case(name):
    functions = Outline(skeleton(name)).functions
    for todo in kit.load_exercise(name).todos:
        codes = [case.code for case in todo.cases]
        for function in todo.functions:
            example = "".join(ast.get_docstring(functions[function]).partition("Example:")[1:])
            assert {call for call, _ in EXAMPLE.findall(example)} <= set(codes)
            if rest := EXAMPLE.sub("", example).removeprefix("Example: "):
                words, code = EXAMPLES_IN_WORDS[function]
                assert rest.startswith(words) and any(code in whole for whole in codes), function


@pytest.mark.parametrize("name", SHIPPED)
def test_a_case_that_only_tests_says_what_it_asks(name):
    """Its result is True or False, and that tells a beginner nothing."""
    for case in (case for todo in kit.load_exercise(name).todos for case in todo.cases):
        if isinstance(ast.parse(case.code).body[-1].value, ast.Compare):
            assert case.title.endswith("?)") and case.note, case.code


@pytest.mark.parametrize("name", SHIPPED)
def test_a_pasted_transcript_scores_nothing(name):
    transcript = kit.read(kit.golden_file(name)).decode()
    report = check(skeleton(name).replace("    main()", f"    print({transcript!r}, end='')"), name)
    assert (report.transcript_matches, report.score) == (True, 0)


def numbers(values, form="g"):
    return ", ".join(f"{value:{form}}" for value in values)


def gates_figures():
    margins = [y * (2 * x0 + 2 * x1 - 3) for (x0, x1), y in zip(gates.POINTS, gates.GATES["AND"])]
    yield f"is {numbers(margins[:3])} and {margins[3]}"
    yield f"3 × 17 = {gates.update_bound(gates.POINTS, gates.GATES['AND'], (2, 2, -3)):g}"
    yield f"Exact training makes {sum(gates.train(gates.POINTS, gates.GATES['AND'], 1, 100)[2])}"
    yield f"both take {len(gates.train(gates.POINTS, gates.GATES['AND'], 10, 100)[2])} epochs"


def iris_figures():
    (mean,), (spread,) = iris.z_scaling([(1,), (5,)])
    yield from (f"/ 2 = {mean:g}", f"/ 2) = {spread:g}")
    sepals = iris.flowers("setosa", "versicolor", 2)
    yield f"takes {len(iris.Perceptron().fit(*sepals).errors)} epochs"
    yield f"and {len(iris.Perceptron(scale=True).fit(*sepals).errors)} epochs do"
    X, Y = iris.flowers("versicolor", "virginica", 4)
    model = iris.Perceptron(patience=10).fit(X, Y)
    assert sorted(Y) == Y and set(map(model.predict, X)) == {1} and iris.should_stop([5, 3, 4, 3], 2)
    yield f"Why {model.errors[-1]} errors, and yet {sum(Y)} of {len(Y)} right"
    model = iris.Perceptron(max_epochs=1).fit([(2,)], [0])
    yield f"= {model.w[0]:g}, and b becomes {model.b:g}"


def dual_figures():
    X, Y, root = dual.THREE_POINTS, dual.THREE_LABELS, math.sqrt(2)
    gram = dual.gram_matrix(X, dual.linear_kernel)
    alpha, b, _ = dual.train_dual(gram, Y, 100)
    yield f"the loss is {dual.perceptron_loss([1, 1], 0, X, Y)}"
    yield from (f"α = ({numbers(alpha)}) and b = {b:g}", f"= ({numbers(dual.recover_weights(alpha, X, Y))})")
    yield f"- 3 = {dual.dual_score(alpha, b, Y, gram[0]):g}"

    def features(x0, x1):
        return 1, root * x0, root * x1, x0**2, x1**2, root * x0 * x1

    assert math.isclose(
        dual.linear_kernel(features(2, 3), features(5, -7)), dual.polynomial_kernel((2, 3), (5, -7))
    )
    yield (
        f"{' + '.join(f'{value**2:g}' for value in features(1, 1))} = "
        f"{dual.polynomial_kernel((1, 1), (1, 1))}"
    )


def layers_figures():
    for name in ("hardlim", "sigmoid", "tanh", "relu", "leaky_relu"):
        yield f"| {name} | {' | '.join(f'{round(getattr(layers, name)(z), 2):g}' for z in (-2, 2))} |"
    yield f"({numbers(layers.softmax([1, 2, 3]), '.2f')})"
    yield " | ".join(f"{-math.log(p):.2f}" for p in (0.9, 0.5, 0.1))
    w, b = layers.train_neuron([(2,)], [1], 1, 1)
    chance = layers.sigmoid(2 * w[0] + b)
    yield (
        f"sigmoid({2 * w[0] + b}) = {chance:.2f}, "
        f"and the cost has fallen from 0.69 to {-math.log(chance):.2f}"
    )


def digits_figures():
    model = digits.learn(([0, 0], 0), (3, 4), -1)
    yield from (
        f"w = ({numbers(model[0])}) and b = {model[1]}",
        f"so it adds {digits.criterion(model, [(1, 1)], [1])}",
    )
    w, b = digits.train_averaged([(1, 0), (0, 1)], [1, -1], 1)
    yield f"w = ({numbers(w)}), b = {b}"
    transcript = kit.read(kit.golden_file("digits")).decode()
    yield from re.findall(r"accuracy ([\d.]+)", transcript)
    rows = [line.split()[1:] for line in transcript.splitlines()[-10:]]
    yield f"1 is read as 9 in {rows[1][9]} images, and 3 as 8 in {rows[3][8]}"


@pytest.mark.parametrize("name", FIGURES)
def test_a_follow_on_s_page_has_the_reference_s_figures(name):
    page = " ".join((ROOT / f"docs/more-{name}.md").read_text(encoding="utf-8").split())
    assert [figure for figure in globals()[f"{name}_figures"]() if figure not in page] == []
    assert f"](more-{name}.png)" in page and text_version_of(support.recording(name).content) in page
