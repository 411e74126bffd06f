"""`play`: serve the playground to this machine's own browser, and to nobody else."""

from __future__ import annotations

import json
import os
import threading
import webbrowser
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from lesson62.checker import kit
from lesson62.checker.commands.student_file import StudentFile
from lesson62.checker.explain.message import visible
from lesson62.checker.run.launch import Launcher
from lesson62.checker.show.play.session import Session

PAGE = Path(__file__).with_name("page")
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
LONGEST_REQUEST = 20_000


class Server(ThreadingHTTPServer):
    session: Session
    allow_reuse_address = os.name != "nt"  # there it would let two programs share the port

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser that hangs up is no news."""


class Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 10

    def log_message(self, format: str, *args: object) -> None:
        """The terminal stays quiet."""

    def is_from_our_page(self) -> bool:
        """Another site's page names its own host, even if that name has been pointed at this machine."""
        ours = [f"{host}:{self.server.server_port}" for host in ("127.0.0.1", "localhost")]
        host, site = self.headers["Host"], self.headers["Sec-Fetch-Site"]
        is_ours = host in ours and self.headers["Origin"] in (None, f"http://{host}")
        if is_ours and (site in (None, "none", "same-origin") or self.path == "/"):
            return True
        self.reply({"problem": "This page answers only itself."}, HTTPStatus.FORBIDDEN)
        return False

    def send(self, content: bytes, kind: str, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(content)))
        self.send_header(
            "Content-Security-Policy", "default-src 'self'; img-src data:; frame-ancestors 'none'"
        )
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(content)

    def reply(self, answer: object, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send(json.dumps(answer, allow_nan=False).encode(), "application/json", status)

    def do_GET(self) -> None:
        if not self.is_from_our_page():
            return
        files = {f"/{path.name}": path for path in PAGE.iterdir() if path.suffix in TYPES}
        if path := files.get("/index.html" if self.path == "/" else self.path):
            self.send(path.read_bytes(), TYPES[path.suffix])
        elif self.path == "/file":
            try:
                self.reply(self.server.session.file_state())
            except (kit.KitError, OSError) as error:
                self.reply({"save": "", "todos": [], "diagnosis": visible(str(error))})
        else:
            self.reply({"problem": "There is no such page."}, HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        if not self.is_from_our_page():
            return
        try:
            size = int(self.headers["Content-Length"])
            if (self.path, self.headers.get_content_type()) != (
                "/train",
                "application/json",
            ) or not 0 < size <= LONGEST_REQUEST:
                raise ValueError(f"only JSON of up to {LONGEST_REQUEST} bytes may be sent, to /train")
            self.reply(self.server.session.train(json.loads(self.rfile.read(size))))
        except (kit.KitError, OSError) as error:
            self.reply({"problem": visible(str(error))})
        except (ValueError, TypeError, LookupError, RecursionError) as error:
            self.reply({"problem": visible(f"That cannot be played: {error}.")}, HTTPStatus.BAD_REQUEST)


def play(launcher: Launcher, exercise: str | None, file: str | None, port: int, no_browser: bool) -> int:
    work = StudentFile(launcher, exercise, file)
    if not kit.has_part(work.name, "playground"):
        raise kit.KitError(f"{work.name} has no playground.")
    work.read()
    try:
        server = Server(("127.0.0.1", port), Handler)
    except (OSError, OverflowError) as error:
        raise kit.KitError(
            f"Port {port} cannot be used ({error}). Leave the port out, to get a free one."
        ) from None
    server.session = Session(work)
    address = f"http://127.0.0.1:{server.server_port}/"
    with server, suppress(KeyboardInterrupt):
        print(
            (
                f"The playground is at {address}\n"
                f"It follows each save of {visible(work.path)}. Press Ctrl-C to stop."
            ),
            flush=True,
        )
        if not no_browser:  # a browser in the terminal would not return until it is closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
    return 0
