"""Make any text safe and short enough to show."""


def visible(text: str, keep: str = "") -> str:
    """Spell out control and invisible characters, so that none can act on a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() or char in keep else _spelled(char) for char in text)


def _spelled(char: str) -> str:
    if "\udc80" <= char <= "\udcff":  # a byte that is not UTF-8
        return f"\\x{ord(char) & 0xFF:02x}"
    return ascii(char)[1:-1]


def clip(text: str, width: int) -> str:
    """Shorten without dots, because the transcript has real lines of dots."""
    return text if len(text) <= width else f"{text[: width - 12]}[+{len(text) - width + 12} more]"


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
