"""The playground's server, and its page in a real browser."""

import http.client
import json
import os
import shutil
import signal
import subprocess
from contextlib import closing

import pytest

from tests import support
from tests.conftest import unavailable
from tests.support import edited, second, skeleton, write

AND = {
    "points": [[0, 0, -1], [0, 1, -1], [1, 0, -1], [1, 1, 1]],
    "rate": 0.1,
    "w": [0, 0],
    "b": 0,
    "epoch": 1,
}
NO_BIAS = ("            b += ALPHA * Y[i]\n", "")


class Playground:
    def __init__(self, file, address):
        self.file, self.address = file, address

    def ask(self, path="/train", body=None, **headers):
        with closing(http.client.HTTPConnection(self.address.split("/")[2])) as connection:
            headers = {"Content-Type": "application/json"} | {
                k.replace("_", "-"): v for k, v in headers.items()
            }
            connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
            response = connection.getresponse()
            return response.status, json.loads(response.read())

    def train(self, **changes):
        return self.ask(body=AND | changes)[1]


@pytest.fixture(scope="module")
def server(handout, tmp_path_factory):
    file = write(tmp_path_factory.mktemp("play") / "p.py", second())
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with support.start("play", file, "--no-browser", cwd=handout, **pipes) as process:
        yield Playground(file, process.stdout.readline().split()[-1])
        family = support.descendants(process.pid)
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (0, "")
    assert not any(map(support.is_alive, family))


@pytest.fixture
def play(server):
    write(server.file, second())
    return server


def test_it_trains_with_the_student_s_functions(play):
    answer = play.train(epoch=2)
    assert play.address.startswith("http://127.0.0.1:")
    assert (answer["counts"], answer["outcome"]) == ([2, 3, 3, 0], {"kind": "converged", "to": 4})
    assert [step["counted"] for step in answer["steps"][1:]] == [1, 1, 0, 1]
    assert (answer["steps"][-1]["w"], answer["steps"][-1]["wrong"]) == ([0.2, 0.1], [1, 2])
    assert len(play.train(rate=1)["counts"]) == 6
    xor = [[0, 0, -1], [0, 1, 1], [1, 0, 1], [1, 1, -1]]
    assert play.train(points=xor)["outcome"] == {"kind": "cycle", "from": 3, "to": 3}


@pytest.mark.parametrize("count", [1, 3, 100])
def test_a_loop_over_n_points_takes_any_number(play, count):
    answer = play.train(points=[[n / 50, 1, -1 if n < 50 else 1] for n in range(count)])
    assert len(answer["steps"]) == count + 1
    assert sum(step["counted"] for step in answer["steps"][1:]) == answer["counts"][0] > 0


def test_a_loop_over_exactly_four_points_still_steps(play):
    right = play.train(epoch=2)
    write(play.file, edited("for i in range(N_POINTS):\n        if", "for i in range(4):\n        if"))
    assert play.train(epoch=2) == right
    assert "IndexError" in play.train(points=AND["points"][:3])["problem"]


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        (("    return score\n", "    raise NotImplementedError\n"), "First fix TODO 1, dot"),
        (("def sign(val):", "def sign(val)"), "cannot be run yet"),
        (("return w, b, wrong", "return w, b"), "First fix TODO 4"),
        (("    wrong = 0\n", "    while len(X) == 1: pass\n    wrong = 0\n"), "time limit"),
    ],
)
def test_code_that_cannot_play_says_what_to_do_first(play, edit, said):
    write(play.file, edited(*edit))
    assert said in play.train()["problem"]


@pytest.mark.parametrize(
    "changes",
    [
        *(
            {"rate": value}
            for value in (-1, 1001, float("nan"), "1", "__import__('os')", None, True, 10**400)
        ),
        *(
            {"points": value}
            for value in ([], [[0, 0, 1]] * 101, [[0, 0, 2]], [[0, "x", 1]], 5, [[0, 0, 1]] * 3000)
        ),
        *({"epoch": value} for value in (0, 10**6)),
        {"w": [0]},
    ],
    ids=lambda changes: str(changes)[:30],
)
def test_only_bounded_numbers_are_taken(play, changes):
    assert play.ask(body=AND | changes)[0] == 400


@pytest.mark.parametrize(
    "headers",
    [{"Host": "other.example"}, {"Origin": "http://other.example"}, {"Sec_Fetch_Site": "cross-site"}],
)
def test_another_site_s_page_is_refused(play, headers):
    assert play.ask(body=AND, **headers)[0] == play.ask("/file", **headers)[0] == 403


def test_only_the_page_s_own_files_are_served(play):
    assert play.ask("/../server.py")[0] == play.ask("/../../../../perceptron.py")[0] == 404
    assert play.ask(body=AND, Content_Type="text/plain")[0] == 400


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser") or os.environ.get("CHROMIUM")
    if not chromium:
        unavailable("the playground's page needs a browser: install chromium, or set CHROMIUM to one")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])


@pytest.fixture
def page(browser, play):
    page, errors, requests = browser.new_page(viewport={"width": 1280, "height": 760}), [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: requests.append(request.url))
    page.set_default_timeout(90_000)
    page.goto(play.address)
    shows(page, "#position", "Epoch 1, before")
    yield page
    page.close()
    assert not errors and all(url.startswith(play.address) for url in requests)


def shows(page, selector, text):
    page.locator(selector, has_text=text).wait_for()


def test_stepping_forwards_and_back_and_running(page):
    assert page.locator("#data option:enabled").count() == 19
    page.click("#point-on")
    shows(page, "#step", "0 + 0.1 × (−1) = −0.1")
    page.click("#epoch-on")
    page.click("#point-on")
    shows(page, "#position", "Epoch 2, point 1 of 4")
    page.click("#point-back")
    shows(page, "#position", "Epoch 1, point 4 of 4")
    page.select_option("#data", "XOR")
    for epoch in (1, 2):
        page.click("#epoch-on")
        shows(page, "#position", f"Epoch {epoch}, point 4")
    page.click("#run")
    shows(page, "#outcome", "A cycle. Epoch 3")
    page.select_option("#data", "Always")
    page.click("#epoch-on")
    shows(page, "#outcome", "Converged: epoch 1")


def test_points_are_added_dragged_and_relabelled_by_mouse_and_by_keyboard(page):
    box = page.locator("#plane").bounding_box()

    def at(x0, x1):
        return box["x"] + (x0 + 1) / 3 * box["width"], box["y"] + (2 - x1) / 3 * box["height"]

    page.mouse.click(*at(1.5, 1.5))
    page.mouse.down()
    page.mouse.move(*at(-0.5, 1.5), steps=3)
    page.mouse.up()
    page.mouse.click(*at(-0.5, 1.5))
    page.get_by_label("Point 5 at -0.5, 1.5, label −1").focus()
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    page.get_by_label("Point 5 at -0.45, 1.5, label +1").wait_for()
    page.keyboard.press("Delete")
    page.fill("#b", "0.5")
    shows(page, "#step", "b = 0.5")
    assert page.locator(".point").count() == 4


def test_it_follows_each_save_and_shows_text_as_text(page, play):
    write(play.file, edited(*NO_BIAS))
    shows(page, "#diagnosis", "b is never updated")
    page.click("#epoch-on")
    shows(page, "#step", "stays 0")
    write(play.file, edited("    return score\n", "    raise ValueError('<img src=x onerror=alert(1)>')\n"))
    shows(page, "#diagnosis", "<img src=x")
    write(play.file, skeleton())
    shows(page, "#problem", "First write TODO 1")
    assert page.locator("img").count() == 0


@pytest.mark.parametrize("width", [768, 1024, 1366])
def test_it_fits_tablets_and_laptops(page, width):
    page.set_viewport_size({"width": width, "height": 900})
    assert page.locator("html").evaluate("html => html.scrollWidth") <= width
