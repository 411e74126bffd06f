"""The parts of the page that `play` and `site` share are written once, and set into each."""

import re

from lesson62.checker import kit

SHARED = "lesson62/web/page"


def assembled(file: str) -> bytes:
    def part(include: re.Match[bytes]) -> bytes:
        return kit.read(f"{SHARED}/{include[1].decode()}")

    return re.sub(rb"<!-- include (\S+) -->", part, kit.read(file))
