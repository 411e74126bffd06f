"""`play`: open the playground beside the student's own editor."""

import threading
import webbrowser
from contextlib import suppress

from lesson62.checker import kit
from lesson62.checker.run.launch import Launcher
from lesson62.checker.student_file import StudentFile
from lesson62.checker.words import visible
from lesson62.web.server import Server

# A browser keeps the student's points for each port, so a restart should get the same one.
USUAL_PORTS = range(6262, 6272)
ANY_PORT = 0


def _listen(work: StudentFile, port: int) -> Server:
    if port == ANY_PORT:
        for usual in USUAL_PORTS:
            with suppress(OSError):
                return Server(usual, work)
    try:
        return Server(port, work)
    except (OSError, OverflowError) as error:
        raise kit.KitError(
            f"Port {port} cannot be used ({error}). Leave the port out, to get a free one."
        ) from None


def play(launcher: Launcher, exercise: str | None, file: str | None, port: int, no_browser: bool) -> int:
    work = StudentFile(launcher, exercise, file)
    if not kit.has_part(work.name, "playground"):
        raise kit.KitError(f"{work.name} has no playground.")
    work.read()
    with _listen(work, port) as server, suppress(KeyboardInterrupt):
        print(f"The playground is at {server.address}")
        print(f"It follows each save of {visible(work.path)}. Press Ctrl-C to stop.", flush=True)
        if not no_browser:  # a browser in the terminal would not return until it is closed
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.serve_forever()
    return 0
