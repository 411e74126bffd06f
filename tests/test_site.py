"""The browser edition, in a real browser."""

import json
import re
import shutil
import zipfile

import pytest
import yaml

from lesson62.checker import kit
from tests import sites, support
from tests.support import cli, edited, inside, reference, second, skeleton
from tests.test_playground import NO_BIAS, shows

SHARES = 2
DIFFERENT = {"dev_stdout", "a_thread_pool"}  # they need an operating system
IN_A_HANDOUT = """
import json, sys
from lesson62.checker.student_file import StudentFile
from lesson62.checker.run.launch import new_launcher
from lesson62.web.workbench import Workbench
launcher = new_launcher()
for name, source in json.load(sys.stdin):
    print(json.dumps(Workbench(StudentFile(launcher, name, None)).answer("check", {}, source.encode())))
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("site")


@pytest.fixture(scope="module")
def address(browser, folder):
    if not shutil.which("npm"):
        support.unavailable("the site needs npm")
    with sites.served(folder) as address:
        yield address


@pytest.fixture
def tabs(browser, address):
    context, errors, requests = browser.new_context(viewport={"width": 1366, "height": 800}), [], []
    context.set_default_timeout(60_000)
    context.on("weberror", errors.append)
    context.on("request", lambda request: requests.append((request.method, request.url)))
    yield context
    context.close()
    assert not errors and all(method == "GET" and url.startswith(address) for method, url in requests)


def opened(tabs, address):
    page = tabs.new_page()
    page.goto(address)
    page.wait_for_selector(".cm-content")
    return page


def type_over(page, source):
    page.focus(".cm-content")
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(source)


def downloaded(page):
    with page.expect_download() as download:
        page.click("#download")
    return download.value.path().read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def check(browser, folder, address):
    page = browser.new_page()
    yield sites.checker_in(page, folder, address)
    page.close()


def test_without_npm_it_says_so(tmp_path):
    result = cli("site", tmp_path / "site", env={"PATH": str(tmp_path)})
    assert result.returncode == 2 and "needs npm" in result.stderr and not (tmp_path / "site").exists()


def test_the_lesson_from_the_skeleton_to_a_grade(tabs, address, tmp_path):
    page = opened(tabs, address)
    shows(page, "#diagnosis", "dot is not started")
    assert page.locator("#lesson img").evaluate("image => image.naturalWidth") > 0
    type_over(page, inside("dot", "while True: pass"))
    shows(page, "#diagnosis", "time limit")
    page.click("#to-line")
    shows(page, ".faulty", "while True")
    type_over(page, edited(*NO_BIAS))
    shows(page, "#diagnosis", "b is never updated")
    for name, text in {"hints": "hint 1 of 3", "trace": "Trace:", "diff": "+++ your output"}.items():
        page.click(f"#{name} summary")
        shows(page, f"#{name} pre", text)
    before, after = second().split("–")
    type_over(page, before)
    page.get_by_label("Insert –").click()
    page.keyboard.insert_text(after)
    shows(page, "#score", "7 of 7")
    page.reload()
    shows(page, "#score", "7 of 7")
    page.click("#views [data-view=playground]")
    shows(page, "#position", "Epoch 1")
    page.click("#point-on")
    shows(page, "#step", "0 + 0.1 × (−1) = −0.1")
    handed_in = support.write(tmp_path / "class/ada.py", downloaded(page))
    assert support.make("grade", f"SRC={handed_in.parent}", f"OUT={tmp_path / 'out'}").returncode == 0
    assert support.scores_in(tmp_path) == {"ada": "7"}


def test_no_reset_file_tab_or_newer_site_loses_work(tabs, address):
    tabs.route("**/worker.js", lambda route: route.abort())  # none of this waits for Python
    page, other = opened(tabs, address), opened(tabs, address)
    type_over(page, "# mine")
    shows(other, ".cm-content", "# mine")
    other.close()
    page.click("#reset")
    assert downloaded(page) == skeleton()
    page.reload()
    page.select_option("#copies", index=1)
    assert downloaded(page) == "# mine"
    for content, said in [
        ("# é".encode("latin-1"), "not saved as UTF-8"),
        (b"\xef\xbb\xbf# a\r\n", "Opened"),
    ]:
        page.set_input_files("#file-chooser", {"name": "P.PY", "mimeType": "text/plain", "buffer": content})
        shows(page, "#notice", said)
    page.click("#notice button")
    page.select_option("#exercise", "gates")
    shows(page, "#title", "gates")
    newer = [{**one, "version": "newer"} for one in page.evaluate(EXERCISES)]
    tabs.route("**/exercises.json", lambda route: route.fulfill(json=newer))
    page.goto(address)
    shows(page, "#notice", "has changed this exercise")
    assert downloaded(page) == "# mine"


EXERCISES = "async () => (await fetch(new URL('exercises.json', document.scripts[0].src))).json()"


def test_a_browser_that_stores_nothing_gets_a_warning(tabs, address):
    tabs.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    page = opened(tabs, address)
    type_over(page, "# mine")
    page.click("#reset")
    page.click("#notice button")
    assert page.is_visible("#warning") and downloaded(page) == "# mine"


def test_it_fits_a_phone(tabs, address):
    page = opened(tabs, address)
    page.set_viewport_size({"width": 360, "height": 700})
    for view in ("lesson", "code", "playground"):
        page.click(f"#views [data-view={view}]")
        assert page.locator("html").evaluate("html => html.scrollWidth") <= 360


def test_it_holds_no_solution_and_ships_the_licences(address, folder):
    (assets,) = folder.glob("course/*/assets-*")
    with zipfile.ZipFile(assets / "kit.zip") as archive:
        names, texts = archive.namelist(), [archive.read(name) for name in archive.namelist()]
    assert [name for name in names if "solutions" in name or "unseen" in name or "instructor" in name] == []
    assert not any(b"sum(wj * xj" in text for text in [*texts, (assets / "exercises.json").read_bytes()])
    licences = (assets / "licences.txt").read_text(encoding="utf-8")
    assert all(f"==== {name}" in licences for name in ("@codemirror/view", "marked", "Pyodide", "Python"))


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("import itertools; sum(itertools.repeat(0))", "time limit"),
        ("while True:\n    try:\n        while True: pass\n    except BaseException: pass", "time limit"),
        ("import time; time.sleep(100)", "wait"),
        ("import os; os.abort()", "ended the Python process"),
        ("import threading; threading.Thread(target=int).start()", "lacks in a browser"),
        ("import subprocess; subprocess.run(['true'])", "lacks in a browser"),
        ("import builtins, json; builtins.print = builtins.len = json.loads = None; 1 / 0", "TODO 1"),
        ("sys.stdout.close(); sys.setrecursionlimit(60)", "TODO 1"),
    ],
)
def test_code_that_breaks_python_gets_a_diagnosis_and_spoils_no_later_check(check, code, said):
    answer = check(inside("dot", code))
    assert said in answer["diagnosis"]
    assert answer["todos"][0][1] == ("blocked" if "browser" in said else "failed")
    assert check(second())["passed"]


@pytest.mark.parametrize(
    "source",
    [
        support.at_top("lazy import math"),
        support.at_top("TABLE = frozendict(a=1)"),
        inside("dot", "parts = [*part for part in (w, x)]"),
        inside("dot", "import math; math.fmax(b, b)"),
    ],
    ids=["lazy import", "frozendict", "unpacking", "fmax"],
)
def test_code_that_needs_python_3_15_is_told_so_and_gets_no_score(check, source):
    answer = check(source)
    assert support.check(source).score == 7
    assert "needs Python 3.15" in answer["diagnosis"] and answer["score"] == "? of 7"
    assert "failed" not in [status for _, status in answer["todos"]]
    assert check(inside("dot", "if b"))["score"] == "0 of 7"


@pytest.mark.parametrize("name", support.SHIPPED)
def test_each_reference_passes(check, name):
    assert check(reference(name), name)["passed"]


def test_a_trial_in_the_browser_leaves_the_data_alone(check):
    saves = {"Perceptron.save": "with open(DATA_OUT, 'w') as out:\n    json.dump(vars(self), out)"}
    source = support.rewritten(saves, support.second("iris"))
    source = support.edited("\nDARK =", '\nDATA_OUT = "model.json"\nDARK =', base=source)
    assert "TODO 7" in check(source, "iris")["diagnosis"]
    assert check(reference("iris"), "iris")["passed"]


@pytest.mark.parametrize("share", range(SHARES))
def test_every_sample_gets_what_it_gets_in_a_handout(check, share, tmp_path):
    paths = sorted(support.ROOT.glob("tests/golden/samples/*/*.yml"))[share::SHARES]
    samples = [yaml.safe_load(path.read_bytes()) for path in paths]
    files = [(sample.get("exercise") or kit.CORE, support.sample_source(sample)) for sample in samples]
    assert cli("init", tmp_path).returncode == 0
    printed = support.run(support.PYTHON, "-c", IN_A_HANDOUT, cwd=tmp_path, input=json.dumps(files)).stdout

    def gist(answer):
        # Python 3.14 words some errors otherwise.
        diagnosis = re.sub(r"^(.*?Error): .*", r"\1", answer.get("diagnosis", ""))
        return answer.get("problem") or (
            answer["todos"],
            answer["score"],
            diagnosis,
        )

    expected = {path.stem: gist(json.loads(line)) for path, line in zip(paths, printed.splitlines())}
    got = {path.stem: gist(check(source, name)) for path, (name, source) in zip(paths, files)}
    different = {name: (got[name], expected[name]) for name in got if got[name] != expected[name]}
    assert different.keys() == DIFFERENT & got.keys(), "\n".join(map(str, different.items()))
