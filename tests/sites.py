"""Build and serve the browser edition, for its tests and the benchmark."""

import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tests import support

ASK = """async ([assets, exercise, source]) => {
    window.python ??= new (await import(`./${assets}/python.js`)).Python();
    return python.ask({ exercise, source, question: "check", details: {} });
}"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def served(folder):
    """Yield the address of a new site, which lies under a path."""
    result = support.cli("site", folder / "course/week 3")
    assert result.returncode == 0, result.stderr
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/course/week%203/"
        server.shutdown()


def checker_in(page, folder, address):
    """Return a function that checks a file as the page does, without the editor's pause."""
    (assets,) = folder.glob("course/*/assets-*")
    shutil.copy(support.ROOT / "lesson62/web/site/python.js", assets)
    (assets.parent / "blank.html").write_text("<!doctype html>")
    page.goto(f"{address}blank.html")
    return lambda source, exercise="perceptron": page.evaluate(ASK, [assets.name, exercise, source])
