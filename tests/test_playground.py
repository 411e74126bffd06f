"""The playground's server, and its page in a real browser."""

import http.client
import json
import signal
import subprocess
from contextlib import closing
from itertools import groupby

import pytest

from lesson62.checker.run.program import Program
from lesson62.web import training
from tests import support
from tests.support import edited, inside, second, skeleton, write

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
        self.root, _, self.token = address.partition("?token=")

    def ask(self, path="/train", body=None, **headers):
        with closing(http.client.HTTPConnection(self.address.split("/")[2])) as connection:
            headers = {"Content-Type": "application/json", "X-Token": self.token} | {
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


def updates(answer):
    return [step["before"] != {"w": step["w"], "b": step["b"]} for step in answer["steps"][1:]]


def test_it_trains_with_the_student_s_functions(play):
    answer = play.train(epoch=2)
    assert play.address.startswith("http://127.0.0.1:")
    assert (answer["counts"], answer["outcome"]) == ([2, 3, 3, 0], {"kind": "converged", "to": 4})
    assert [step["prediction"] for step in answer["steps"][1:]] == [1, 1, -1, -1]
    assert updates(answer) == [True, True, False, True]
    assert (answer["steps"][-1]["w"], answer["steps"][-1]["wrong"]) == ([0.2, 0.1], [1, 2])
    assert len(play.train(rate=1)["counts"]) == 6
    xor = [[0, 0, -1], [0, 1, 1], [1, 0, 1], [1, 1, -1]]
    assert play.train(points=xor)["outcome"] == {"kind": "cycle", "from": 3, "to": 3}


@pytest.mark.parametrize("count", [1, 3, 100])
def test_a_loop_over_n_points_takes_any_number(play, count):
    answer = play.train(points=[[n / 50, 1, -1 if n < 50 else 1] for n in range(count)])
    assert len(answer["steps"]) == count + 1
    assert sum(updates(answer)) == answer["counts"][0] > 0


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
        (("    wrong = 0\n", "    while ALPHA == 0.25: pass\n    wrong = 0\n"), "time limit"),
    ],
)
def test_code_that_cannot_play_says_what_to_do_first(play, edit, said):
    write(play.file, edited(*edit))
    assert said in play.train(rate=0.25)["problem"]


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


@pytest.mark.parametrize("token", ["", "guess", "é"])
def test_a_page_without_the_token_is_refused(play, token):
    assert {play.ask(path, AND, X_Token=token)[0] for path in ("/train", "/check", "/save")} == {403}
    assert play.ask("/check")[0] == 404


def test_it_works_through_a_proxy(play):
    answer = play.ask(
        "/user/ada/proxy/6262/train?id=1", AND, Host="hub.example", Origin="https://hub.example"
    )
    assert answer == (200, play.train())


VISIT = "n = 0\nfor x, y in zip(X, Y):\n"
LEARN = "w, b, n = [w[0] + ALPHA * y * x[0], w[1] + ALPHA * y * x[1]], b + ALPHA * y, n + 1"
DONE = "\nreturn w, b, n"
TRAINERS = {
    "batch updates": f"old = list(w), b\n{VISIT}    if predict(*old, x) != y: {LEARN}{DONE}",
    "the global points": (
        f"{VISIT.replace('(X, Y)', '(X_AND, Y_AND)')}    if predict(w, b, x) != y: {LEARN}{DONE}"
    ),
    "a return in the loop": f"{VISIT}    if predict(w, b, x) != y: {LEARN}\n    return w, b, n",
    "backwards": (
        f"{VISIT.replace('(X, Y)', '(X[::-1], Y[::-1])')}    if predict(w, b, x) != y: {LEARN}{DONE}"
    ),
    "four points only": f"{VISIT.replace('(X, Y)', '(X[:4], Y)')}    if predict(w, b, x) != y: {LEARN}{DONE}",
    "every point updates": f"{VISIT}    if predict(w, b, x) is not None: {LEARN}{DONE}",
    "until it is right": f"{VISIT}    while predict(w, b, x) != y: {LEARN}{DONE}",
    "the textbook's test": f"{VISIT}    if y * dot(w, b, x) <= 0: {LEARN}{DONE}",
}


@pytest.mark.parametrize("name", TRAINERS)
def test_the_steps_are_what_a_wrong_trainer_really_does(play, name):
    source = support.rewritten({"train_one_epoch": TRAINERS[name]}, second())
    points = [[1, 1, -1], [0.5, 1.5, 1], [0, 0, -1], [1.5, 0, 1], [-0.5, 1, -1]]
    scored = []
    scope = {"__name__": "student", "SCORED": scored}
    exec(support.inside("dot", "SCORED.append([list(w), b, list(x)])", source), scope)
    X, Y = [tuple(point[:2]) for point in points], [point[2] for point in points]
    w, b, count = scope["train_one_epoch"]([0.0, 0.0], 0.0, X, Y)
    write(play.file, source)
    answer = play.train(points=points)
    _, *steps = answer["steps"]
    assert [[step["before"]["w"], step["before"]["b"], step["x"]] for step in steps] == scored
    assert [step["point"] for step in steps] == [
        X.index(x) if x in X else None for x in (tuple(s[2]) for s in scored)
    ]
    assert (steps[-1]["w"], steps[-1]["b"], answer["counts"][0]) == (w, b, count)


SAMPLE_TRAINERS = sorted(support.ROOT.glob("tests/golden/samples/trainer/*.yml"))


def test_no_sample_trainer_is_shown_doing_what_it_did_not_do(no_tried_edits):
    exercise, followed = support.recording().exercise, 0
    noting = "vars(sys).setdefault('scored', []).append([list(w), b, list(x)])"
    epoch = "train_one_epoch([0.0, 0.0], 0.0, X_AND, (-1.0, -1.0, -1.0, 1.0))"
    call = f"vars(sys).update(scored=[]); ({epoch}, sys.scored)"
    for path in SAMPLE_TRAINERS:
        sample = support.read_yaml(path)
        source = support.sample_source(sample)
        if "time limit" in sample["message"]:
            continue
        report = support.check(source)
        answer = training.train(report, report.program, AND) if report.program.loadable else {}
        if "steps" not in answer:
            continue
        (w, b, count), scored = (
            Program(inside("dot", noting, source), exercise, support.launcher()).evaluate(call).value
        )
        _, *steps = answer["steps"]
        assert (steps[-1]["w"], steps[-1]["b"], answer["counts"][0]) == (list(w), b, count), path.stem
        if answer["seen"]:
            shown = [[step["before"]["w"], step["before"]["b"], step["x"]] for step in steps]
            assert shown == [score for score, _ in groupby(scored)], path.stem
            followed += 1
    assert followed > 25


def test_steps_that_cannot_be_seen_are_not_made_up(play):
    body = f"{VISIT}    if (w[0] * x[0] + w[1] * x[1] + b >= 0) != (y > 0): {LEARN}{DONE}"
    write(play.file, support.rewritten({"train_one_epoch": body}, second()))
    answer = play.train()
    assert (answer["seen"], len(answer["steps"]), answer["counts"]) == (False, 2, [2, 3, 3, 0])


def test_only_a_real_cycle_is_called_one(play):
    assert play.train(rate=1e-12, b=1e-11)["outcome"]["kind"] == "converged"
    write(play.file, edited("return w, b, wrong", "return w, b, wrong + 1"))
    assert play.train()["outcome"]["kind"] == "solved"


def test_only_the_page_s_own_files_are_served(play):
    assert play.ask("/../server.py")[0] == play.ask("/../../../../perceptron.py")[0] == 404
    assert play.ask(body=AND, Content_Type="text/plain")[0] == 400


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
    assert not errors and all(url.startswith(play.root) for url in requests)


def shows(page, selector, text):
    page.locator(selector, has_text=text).wait_for()


def test_stepping_forwards_and_back_and_running(page):
    assert page.locator("#data option:enabled").count() == 20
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


@pytest.mark.parametrize("width", [360, 768, 1024, 1366])
def test_it_fits_phones_tablets_and_laptops(page, width):
    page.set_viewport_size({"width": width, "height": 900})
    assert page.locator("html").evaluate("html => html.scrollWidth") <= width


def test_points_and_settings_outlast_a_preset_and_a_reload(page):
    page.click("#add-positive")
    page.fill("#rate", "0.01")
    page.select_option("#data", "XOR")
    page.reload()
    shows(page, "#position", "Epoch 1")
    assert (page.input_value("#data"), page.input_value("#rate")) == ("XOR", "0.01")
    page.select_option("#data", "Your own")
    page.click("#erase")
    page.get_by_label("Point 1 at").click()
    assert page.locator(".point").count() == 4
    page.click("#clear")
    shows(page, "#problem", "The plane is empty")
    page.click("#undo-points")
    assert page.locator(".point").count() == 4


def test_typing_a_rate_keeps_the_place_and_rounding_is_explained(page):
    for move in ["#epoch-on"] * 3 + ["#point-on"] * 3:
        page.click(move)
    shows(page, "#step", "On paper this is 0")
    page.fill("#rate", "0")
    shows(page, "#outcome", "A cycle")
    page.fill("#rate", "0.5")
    shows(page, "#position", "Epoch 4, point 3 of 4")


def test_on_a_phone_labels_can_be_read_and_a_swipe_adds_no_point(browser, play):
    page = browser.new_page(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    page.goto(play.address)
    shows(page, "#position", "Epoch 1")
    assert page.locator("#grid text").first.bounding_box()["height"] >= 11
    box, touch = page.locator("#plane").bounding_box(), page.context.new_cdp_session(page)
    x, y = box["x"] + 0.85 * box["width"], box["y"] + 0.85 * box["height"]
    for kind, rise in [("touchStart", 0), ("touchMove", 30), ("touchMove", 90)]:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y - rise}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.click("#erase")
    assert page.locator(".point").count() == 4
    page.get_by_label("Point 1 at").tap()
    page.get_by_label("Point 4 at").wait_for(state="detached")
    page.close()


@pytest.mark.parametrize(("points", "epochs"), [("A wide margin", 2), ("A thin margin", 9)])
def test_the_margins_take_as_long_as_the_lesson_says(page, points, epochs):
    page.select_option("#data", points)
    for _ in range(10):
        page.click("#epoch-on")
    shows(page, "#outcome", f"Converged: epoch {epochs}")
    assert f"one takes {epochs}" in (support.ROOT / "docs/lesson.md").read_text(encoding="utf-8")
