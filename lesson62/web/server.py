"""The back end of `play`: a server that answers only a page which has its token."""

import hashlib
import json
import os
import secrets
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from lesson62.checker import kit
from lesson62.checker.student_file import StudentFile
from lesson62.checker.words import visible
from lesson62.web import pages
from lesson62.web.workbench import QUESTIONS, Answer, Workbench

TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
LONGEST_REQUEST = 20_000
NO_TOKEN = "This address is not the playground's current one. Open the one that your terminal shows."


class Server(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # there it would let two programs share the port

    def __init__(self, port: int, work: StudentFile) -> None:
        super().__init__(("127.0.0.1", port), Handler)
        self.bench = Workbench(work)
        self.turn = threading.Lock()  # one run of the student's code at a time
        self.token = secrets.token_urlsafe(16)
        self.address = f"http://127.0.0.1:{self.server_port}/?token={self.token}"

    def answer(self, question: str, details: object) -> Answer:
        content = self.bench.work.read()
        if question == "save":
            return {"save": hashlib.sha256(content).hexdigest()}
        with self.turn:
            return self.bench.answer(question, details, content)

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser that hangs up is no news."""


class Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 10

    def log_message(self, format: str, *args: object) -> None:
        """The terminal stays quiet."""

    @property
    def name(self) -> str:
        """A proxy may put anything before the last part of the path."""
        return self.path.partition("?")[0].rpartition("/")[2]

    def send(self, content: bytes, kind: str, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Content-Security-Policy", "default-src 'self'; img-src data:")
        self.send_header("Referrer-Policy", "no-referrer")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(content)

    def reply(self, answer: object, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send(json.dumps(answer, allow_nan=False).encode(), "application/json", status)

    def do_GET(self) -> None:
        """The page's own files are the same for everyone, so they need no token."""
        name = self.name or "index.html"
        kind = TYPES.get(os.path.splitext(name)[1])
        if kind and name in kit.listing(pages.SHARED):
            self.send(pages.assembled(f"{pages.SHARED}/{name}"), kind)
        else:
            self.reply({"problem": "There is no such page."}, HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        if not secrets.compare_digest(self.headers.get("X-Token", "").encode(), self.server.token.encode()):
            self.reply({"problem": NO_TOKEN}, HTTPStatus.FORBIDDEN)
            return
        try:
            self.reply(self.server.answer(self.name, self.details()))
        except (kit.KitError, OSError) as error:
            self.reply({"problem": visible(str(error))})
        except (ValueError, TypeError, LookupError, RecursionError) as error:
            self.reply({"problem": visible(f"That cannot be played: {error}.")}, HTTPStatus.BAD_REQUEST)

    def details(self) -> object:
        size = int(self.headers["Content-Length"])
        if self.headers.get_content_type() != "application/json" or not 0 < size <= LONGEST_REQUEST:
            raise ValueError(f"only JSON of up to {LONGEST_REQUEST} bytes may be sent")
        if self.name not in ("save", *QUESTIONS):
            raise ValueError("there is no such question")
        return json.loads(self.rfile.read(size))
