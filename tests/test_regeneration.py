"""After `make golden`, what a student sees is true of the new lesson; or it refused and changed nothing."""

import json
import re
import resource
import shutil
import textwrap

import pytest

from tests import support
from tests.support import PYTHON, ROOT, cli, edited, make, reference, report_of, run, second, snapshot, write

REFERENCE, STUDENT = "solutions/perceptron.py", "lesson62/perceptron.py"
ALIASED = ("w[:], b", "w, b")
CHINESE = {
    "Before: ": "训练前：",
    "After:  ": "训练后：",
    "Classification:": "分类：",
    "Converged in": "收敛于",
    "Dataset:": "数据：",
}
START = "w, b = [0.0] * N_FEATURES, 0.0"
# The edit of the reference, the same edit of the second solution, a slip, and what is then said.
EDITS = {
    "Chinese": (CHINESE | {"--- Epoch": "--- 轮次"}, None, ALIASED, "The 训练前 line must show"),
    "ALPHA": ({"ALPHA = 0.1": "ALPHA = 0.5"}, None, ("b += ALPHA * Y[i]", "b += Y[i]"), "bias is"),
    "a large ALPHA": (
        {"ALPHA = 0.1": "ALPHA = 10"},
        None,
        ("b += ALPHA * Y[i]", "pass"),
        "b is never updated",
    ),
    "MAX_EPOCHS": (
        {"MAX_EPOCHS = 100": "MAX_EPOCHS = 30"},
        None,
        ("MAX_EPOCHS + 1", "MAX_EPOCHS"),
        "29 times, and the task has 30",
    ),
    "OR": (
        {"(-1.0, -1.0, -1.0, 1.0)": "(-1.0, 1.0, 1.0, 1.0)"},
        None,
        ("wrong == 0", "wrong < 2"),
        "too early",
    ),
    "NAND": ({"(-1.0, -1.0, -1.0, 1.0)": "(1.0, 1.0, 1.0, -1.0)"}, None, ALIASED, "the copy `list(w)`"),
    "shown": (
        {"epoch <= 5 or epoch % 10": "epoch <= 3 or epoch % 20"},
        {"n < 6 or n % 10": "n < 4 or n % 20"},
        ("n < 4", "n < 3"),
        "shows epochs 1 to 3 and every twentieth",
    ),
    "decimals": (
        {".4f": ".2f"},
        {".4f": ".2f", "0.0000": "0.00"},
        ('f"{b:.2f}", end', 'f"{b:.4f}", end'),
        "format .2f",
    ),
    "start": (
        {START: "w, b = [0.25, -0.5], 0.125"},
        {
            "[0.0, 0.0], 0.0": "[0.25, -0.5], 0.125",
            "{0.0000, 0.0000}, b = 0.0000": "{0.2500, -0.5000}, b = 0.1250",
        }
        | {"2 mistakes": "{sum(predict(old_w, old_b, x) != y for x, y in zip(X_XOR, Y_XOR))} mistakes"}
        | {
            "x0 = {-bias / weights[0]:.4f}  (vertical line)": (
                "x1 = {-weights[0] / weights[1]:.4f} * x0 + {-bias / weights[1]:.4f}"
            )
        },
        ("w, b = [0.25, -0.5], 0.125", "w, b = [0.5, 0.5], 0.0"),
        "afresh, with w = [0.25, -0.5] and b = 0.125",
    ),
}
GIVEN = {
    "ALPHA": "returns ([0.5, 0.5], 0.0, 2)",
    "OR": "the OR gate",
    "shown": "for epochs 4 to 19",
    "decimals": "with 2 decimals",
}


def replaced(source, replacements):
    for old, new in replacements.items():
        assert old in source, old
        source = source.replace(old, new)
    return source


def change(checkout, replacements):
    write(checkout / REFERENCE, replaced(reference(), replacements))
    return cli("golden", cwd=checkout)


def test_nothing_changes_when_nothing_changed(checkout):
    times = {path: path.stat().st_mtime_ns for path in map(checkout.joinpath, snapshot(checkout))}
    assert make("golden", cwd=checkout).stdout == "Everything is up to date.\n"
    assert times == {path: path.stat().st_mtime_ns for path in times}


@pytest.mark.parametrize("name", EDITS)
def test_an_edit_that_just_works(checkout, tmp_path, name):
    edit, own_edit, slip, cause = EDITS[name]
    result = change(checkout, edit)
    figures_hold = name in ("Chinese", "decimals", "shown")
    assert "+++ expected_output.txt" in result.stdout, result.stderr
    assert ("docs/lesson.md describes another" in result.stdout) != figures_hold
    handout = tmp_path / "new"
    assert cli("init", handout, cwd=checkout).returncode == 0
    correct = replaced(second(), own_edit or edit)
    assert report_of(write(tmp_path / "p.py", correct), cwd=handout)["fault"] is None
    assert (
        cause
        in report_of(write(tmp_path / "p.py", edited(*slip, base=correct)), cwd=handout)["fault"]["message"]
    )
    assert GIVEN.get(name, "TODO") in (handout / STUDENT).read_text(encoding="utf-8")
    page = (handout / "docs/lesson.md").read_text(encoding="utf-8")
    assert "## Making a prediction" in page and "the score of that point is now" in page
    assert ("| 0.2, 0.1 |" in page) == (figures_hold or name == "MAX_EPOCHS")
    assert (handout / "docs/lesson.png").exists() == figures_hold == ("left out here" not in page)


def test_hints_and_versions_follow_the_lesson(light_checkout, tmp_path):
    edit = {".4f": ".2f", "ALPHA = 0.1": "ALPHA = 0.5"}
    write(light_checkout / REFERENCE, replaced(reference(), edit))
    assert make("demo", cwd=light_checkout).returncode
    assert "Run make golden first" in cli("init", tmp_path / "stale", cwd=light_checkout).stderr
    assert cli("golden", cwd=light_checkout).returncode == 0
    file = write(tmp_path / "p.py", support.rewritten({"print_weights": "pass"}, replaced(reference(), edit)))
    assert "{value:.2f} gives 2 decimals" in cli("hint", file, "--level", 2, cwd=light_checkout).stdout
    old, new = support.recording().version, cli("--version", cwd=light_checkout).stdout.split()[1]
    message = report_of(write(tmp_path / "p.py", second()), cwd=light_checkout)["fault"]["message"]
    assert f"an earlier version of the lesson, {old}" in message and f"This is version {new}" in message


@pytest.mark.parametrize("edit", [{"= 100": "= 3"}, {"= 100": "= 25"}, {"ALPHA = 0.1": "ALPHA = 0"}], ids=str)
def test_a_lesson_that_takes_another_shape(checkout, edit):
    assert change(checkout, edit).stderr == ""
    assert cli("test", REFERENCE, cwd=checkout).returncode == 0


def test_other_points_work_with_a_loop_over_n_points(checkout, tmp_path):
    edit = {
        "((0.0, 0.0), (0.0, 1.0), (1.0, 0.0), (1.0, 1.0))": (
            "((1.0, 1.0), (1.0, 3.0), (2.0, 1.0), (3.0, 4.0))"
        ),
        "ALPHA = 0.1": "ALPHA = 0.5",
    }
    assert change(checkout, edit).stderr == ""
    trainer = support.Outline(second()).source_of(support.Outline(second()).functions["train_one_epoch"])
    source = support.rewritten(
        {"train_one_epoch": textwrap.dedent(trainer.partition("\n")[2])}, replaced(reference(), edit)
    )
    assert report_of(write(tmp_path / "p.py", source), cwd=checkout)["passed"]


def test_an_edited_student_file_is_kept_until_the_edit_is_undone(light_checkout):
    untouched = (light_checkout / STUDENT).read_bytes()
    write(light_checkout / STUDENT, untouched + b"# my notes\n")
    assert f"Kept {STUDENT}" in change(light_checkout, {"ALPHA = 0.1": "ALPHA = 0.5"}).stdout
    assert (light_checkout / STUDENT).read_bytes() == untouched + b"# my notes\n"
    write(light_checkout / STUDENT, untouched)
    cli("golden", cwd=light_checkout)
    assert b"ALPHA = 0.5" in (light_checkout / STUDENT).read_bytes()


def test_a_student_file_that_is_saved_while_golden_runs_is_kept(light_checkout):
    saves = f"open({str(light_checkout / STUDENT)!r}, 'w').write('# my work')"
    write(light_checkout / REFERENCE, replaced(reference(), {"ALPHA = 0.1": "ALPHA = 0.5"}))
    late_save = f"import os, lesson62.cli\nos.fsync = lambda _: {saves}\nexit(lesson62.cli.main())"
    assert "saved while golden ran" in run(PYTHON, "-c", late_save, "golden", cwd=light_checkout).stdout
    assert (light_checkout / STUDENT).read_text() == "# my work"


POINTS, MAIN = "((0.0, 0.0), (0.0, 1.0), (1.0, 0.0), (1.0, 1.0))", "    run_and()\n"
REFUSED = {
    "ZeroDivisionError": {MAIN: "    1 / 0\n"},
    "did not finish": {MAIN: "    while True: pass\n"},
    "prints nothing": {MAIN: "    return\n"},
    "differs between two runs": {MAIN: "    print(hash('a'))\n"},
    "between two runs": {MAIN: "    import random; print(random.random())\n"},
    "SyntaxError": {MAIN: "    run_and(\n"},
    "needs its own": {"    # BEGIN SOLUTION\n    return 1 if": "    return 1 if"},
    "give it away": {"    # BEGIN SOLUTION\n    mistakes = 0\n": "    mistakes = 0\n    # BEGIN SOLUTION\n"},
    "Keep N_POINTS = 4": {
        "N_POINTS = 4": "N_POINTS = 5",
        "(1.0, 1.0))": "(1.0, 1.0), (2.0, 2.0))",
        "Y_AND = (": "Y_AND = (1.0, ",
        "Y_XOR = (": "Y_XOR = (1.0, ",
    },
    "rounding": {POINTS: "((1.0, 0.0), (1.0, 1.0), (2.0, 0.0), (2.0, 1.0))"},
    "The rule of sign has changed": {"val >= 0": "val > 0"},
    "never converges, but it does": {"(-1.0, 1.0, 1.0, -1.0)": "(-1.0, 1.0, 1.0, 1.0)"},
    "an example says": {"returns 31.5": "returns 30.5"},
    "never be graded": {
        "def main(": "def eighth():\n    # BEGIN SOLUTION\n    return 8\n    # END SOLUTION\n\n\ndef main("
    },
}


@pytest.mark.parametrize("cause", REFUSED)
def test_an_edit_that_is_refused(light_checkout, cause):
    write(light_checkout / REFERENCE, replaced(reference(), REFUSED[cause]))
    before = snapshot(light_checkout)
    result = cli("golden", cwd=light_checkout)
    assert result.returncode == 2 and cause in result.stderr and "No file was changed" in result.stderr, (
        result.stderr
    )
    assert snapshot(light_checkout) == before


def test_a_follow_on_s_changed_rule_is_refused_under_its_old_hints(tmp_path):
    checkout = support.copy_checkout(tmp_path / "kit", ["dual"])
    write(checkout / "solutions/more/dual.py", reference("dual").replace("(1 + linear", "(2 + linear"))
    assert "The rule of kernels has changed" in cli("golden", cwd=checkout).stderr


def test_a_full_disk_leaves_the_old_files(light_checkout):
    def full():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))

    write(light_checkout / REFERENCE, replaced(reference(), {"ALPHA = 0.1": "ALPHA = 0.5"}))
    before = snapshot(light_checkout)
    result = cli("golden", cwd=light_checkout, preexec_fn=full, env={"PYTHONDONTWRITEBYTECODE": "1"})
    assert result.returncode == 2 and "too large" in result.stderr
    assert snapshot(light_checkout) == before


def test_an_interruption_leaves_the_old_files(light_checkout):
    write(light_checkout / REFERENCE, replaced(reference(), {"ALPHA = 0.1": "ALPHA = 0.5"}))
    before = snapshot(light_checkout)
    interrupted = (
        "import os, lesson62.cli\nos.fsync = lambda _: os.kill(os.getpid(), 2)\nexit(lesson62.cli.main())"
    )
    assert run(PYTHON, "-c", interrupted, "golden", cwd=light_checkout).returncode == 130
    assert snapshot(light_checkout) == before


EIGHTH = {
    "solutions/perceptron.py": {
        "def main(": (
            "def eighth(x):\n    # BEGIN SOLUTION\n    return 8 * x\n    # END SOLUTION\n\n\ndef main("
        ),
        "Dataset:": "Data:",
    },
    "lesson62/specs/perceptron/__init__.py": {
        "RUN_XOR],": "RUN_XOR, Todo('eighth', ['eighth(2)'], ('', '', ''))],"
    },
}


def add_an_eighth_todo(checkout):
    for file, edit in EIGHTH.items():
        write(checkout / file, replaced((checkout / file).read_text(encoding="utf-8"), edit))


def test_after_an_edit_the_suite_skips_nothing_and_still_tests_the_live_diagnosis(checkout):
    shutil.copytree(ROOT / "tests", checkout / "tests")
    add_an_eighth_todo(checkout)
    pytest_on_some = [PYTHON, "-m", "pytest", "tests/test_samples.py", "tests/test_live_lesson.py", "-k"]
    result = run(*pytest_on_some, "no_bias or warm_start or live", "--update-goldens", cwd=checkout)
    assert re.search(r"= \d+ passed, \d+ deselected", result.stdout), result.stdout
    assert "Data:" in (checkout / "expected_output.txt").read_text(encoding="utf-8")
    write(checkout / "lesson62/specs/perceptron/explain.py", "")
    assert "1 failed" in run(*pytest_on_some, "warm_start", cwd=checkout).stdout


@pytest.fixture
def recipe(tmp_path):
    """A kit with only the exercise that docs/design.md adds. That recipe is the first release's."""
    checkout = support.copy_checkout(tmp_path / "kit", [])
    for file, code in re.findall(
        r"(?s)Write `(.*?)`.*?```python\n(.*?) *```", (ROOT / "docs/design.md").read_text("utf-8")
    ):
        write(checkout / file, textwrap.dedent(code))
    return checkout


def own_exercise(checkout, body, cases, options=""):
    solution = checkout / "solutions/more/double.py"
    write(solution, solution.read_text().replace("return 2 * x", body.replace("\n", "\n    ")))
    spec = f"EXERCISE = Exercise('double', [Todo('double', {cases}, ('', '', ''), {options})], title='Twice')"
    write(checkout / "lesson62/specs/double/__init__.py", f"from lesson62.checker.spec import *\n{spec}")
    return cli("golden", cwd=checkout)


def test_the_docs_recipe_adds_an_exercise_with_its_own_handout(recipe, tmp_path):
    assert make("golden", cwd=recipe).returncode == 0
    assert make("test", "FILE=solutions/more/double.py", cwd=recipe).returncode == 0
    assert make("handout", f"DIR={tmp_path}/h", "EX=double", cwd=recipe).returncode == 0
    write(tmp_path / "h/lesson62/more/double.py", "def double(x):\n    return x + x\n")
    seen = make("test", cwd=tmp_path / "h").stdout + (tmp_path / "h/README.md").read_text(encoding="utf-8")
    assert seen.startswith("double ") and "prints nothing" in seen
    assert not re.search(r"main\(\)|[Pp]erceptron|Lesson 62", seen)


def test_a_wrong_helper_costs_its_caller_nothing_though_the_spec_has_no_needs(recipe, tmp_path):
    solution, spec = recipe / "solutions/more/double.py", recipe / "lesson62/specs/double/__init__.py"
    caller = "def quadruple(x):\n    # BEGIN SOLUTION\n    return double(double(x))\n    # END SOLUTION\n"
    write(solution, caller + solution.read_text())
    write(spec, spec.read_text().replace("HINTS)]", "HINTS), Todo('quadruple', ['quadruple(1)'], HINTS)]"))
    assert "no unseen calls for double, quadruple" in cli("golden", cwd=recipe).stdout
    report = report_of(write(tmp_path / "p.py", solution.read_text().replace("2 * x", "3 * x")), cwd=recipe)
    assert [todo["status"] for todo in report["todos"]] == ["failed", "passed"]


def test_a_follow_on_s_page_and_heading_follow_an_edit(tmp_path):
    checkout = support.copy_checkout(tmp_path / "kit", ["dual"])
    for number, (edit, is_kept) in enumerate(
        [({"Gram rows": "Rows"}, True), ({"(4, 3), (1, 1))": "(5, 3), (1, 1))"}, False)]
    ):
        write(checkout / "solutions/more/dual.py", replaced(reference("dual"), edit))
        assert (
            cli("golden", cwd=checkout).stderr
            == cli("init", tmp_path / str(number), cwd=checkout).stderr
            == ""
        )
        assert (tmp_path / f"{number}/docs/more-dual.png").exists() == is_kept
    assert "(3,3) and (5,3) are +1" in cli("demo", cwd=checkout).stdout


def test_golden_mends_a_generated_file_that_someone_changed(checkout):
    before = snapshot(checkout)
    for file in ("expected_output.txt", "lesson62/specs/perceptron/mistakes.json"):
        write(checkout / file, "")
        assert f"Updated {file}" in cli("golden", cwd=checkout).stdout and snapshot(checkout) == before


def test_exceptions_exact_types_points_and_semicolons(recipe, tmp_path):
    body = "if x is None:\n    raise LookupError\nreturn [x, x]"
    cases = """[Case("double(1)", typed=True), Case("double(None)", raises="LookupError"),
        "s = 'a; b'; double(s + '; ')"]"""
    assert own_exercise(recipe, body, cases, "points=3").stderr == ""
    attempts = {
        "if x is None: raise KeyError\n    return [x] * 2": "Twice                          3 of 3",
        "if x is None: raise KeyError\n    return x, x": "should be a list, but it is a tuple",
        "return [x] * 2": "must raise LookupError here",
        "return [x + 0] * 2": "It must raise LookupError",
    }
    for attempt, said in attempts.items():
        source = f"def double(x):\n    {attempt}\nif __name__ == '__main__': print(double(21))"
        assert said in cli("test", write(tmp_path / "p.py", source), cwd=recipe).stdout


@pytest.mark.parametrize(
    ("body", "cases", "options", "cause"),
    [
        ("return object() if x < 9 else 1", ["double(1)"], "", "cannot be compared"),
        ("return x", ["double(1)"], "needs=('dubble',)", "'dubble', which is not"),
        ("return x", ["double(1"], "", "is not statements"),
        ("return x", ["double(1)"], "point=2", "unexpected keyword"),
        ("return x or open('lesson62/more/data/iris.csv')", ["double(1)"], "", "Add data=('iris.csv',)"),
        ("return 1 / x", ["double(0)"], "", "ZeroDivisionError"),
    ],
)
def test_a_faulty_spec_is_refused(recipe, body, cases, options, cause):
    result = own_exercise(recipe, body, cases, options)
    assert result.returncode == 2 and cause in result.stderr, result.stderr


def as_format_1(checkout, name):
    for kind in ("answers", "mistakes"):
        shutil.copy(
            ROOT / f"tests/format1/{name}.{kind}.json", checkout / f"lesson62/specs/{name}/{kind}.json"
        )


def test_a_recording_of_format_1_checks_hands_out_and_migrates(checkout, tmp_path):
    as_format_1(checkout, "perceptron")
    shutil.copy(ROOT / "tests/format1/perceptron.skeleton.txt", checkout / STUDENT)
    assert "0 of 7, start with TODO 1" in cli("test", cwd=checkout).stdout
    assert cli("--version", cwd=checkout).stdout.split()[1] == "f8ef48f0"
    assert cli("init", tmp_path / "h", cwd=checkout).returncode == 0
    for folder in (checkout, tmp_path / "h"):
        assert report_of(write(tmp_path / "p.py", second()), cwd=folder)["passed"]
        faulty = write(tmp_path / "p.py", edited("score = b\n", "score = 0\n"))
        assert "bias is left out" in report_of(faulty, cwd=folder)["fault"]["message"]
    assert f"Updated {STUDENT}" in cli("golden", cwd=checkout).stdout
    assert json.loads((checkout / "lesson62/specs/perceptron/answers.json").read_bytes())["format"] == 2


def test_an_exercise_recorded_by_the_first_release_works_unchanged(recipe):
    as_format_1(recipe, "double")
    write(recipe / "lesson62/more/expected/double.txt", "42\n")
    assert cli("test", "solutions/more/double.py", cwd=recipe).returncode == 0


def test_a_file_from_the_first_release_s_skeleton_passes():
    outline, done = support.Outline(second()), {}
    for name in support.recording().exercise.functions:
        done[name] = textwrap.dedent(outline.source_of(outline.functions[name]).partition("\n")[2])
    helpers = "\n".join(outline.source_of(outline.functions[name]) for name in ("start", "block", "equation"))
    source = support.rewritten(
        done, (ROOT / "tests/format1/perceptron.skeleton.txt").read_text(encoding="utf-8")
    )
    assert support.check(source.replace("def main(", f"{helpers}\ndef main(")).score == 7
