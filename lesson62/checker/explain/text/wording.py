"""Say in words how one printed line differs from the expected one."""

import re
import unicodedata

from lesson62.checker.explain.failure import Finding
from lesson62.checker.explain.text.kinds import Wrong
from lesson62.checker.words import clip, plural

NUMBER = r"[-+]?[0-9]+(?:\.[0-9]+)?(?:e[-+][0-9]+)?"
TOKEN = rf"(?s)(?<![0-9]){NUMBER}|[0-9]+|[A-Za-z]+| +|."
SHORT = 4  # characters: less than this is a slip of the typing, and no line of the program


def character(char: str) -> str:
    name = unicodedata.name(char, {"\t": "TAB", "\x1b": "ESCAPE"}.get(char, "a control character"))
    return f'"{char}" (U+{ord(char):04X} {name})'


def first_difference(want: str, got: str) -> tuple[list[str], list[str]]:
    """Return both lines' tokens from the first that differs on, each with "" at its end."""
    wanted, printed = [*re.findall(TOKEN, want), ""], [*re.findall(TOKEN, got), ""]
    at = next(n for n, pair in enumerate(zip(wanted, printed)) if pair[0] != pair[1])
    return wanted[at:], printed[at:]


def describe_change(want: str, got: str) -> Finding:
    """Describe the first token that differs. A finding settles it where only the typing can be at fault."""
    wanted, printed = first_difference(want, got)
    right, wrong, want_rest, got_rest = wanted[0], printed[0], "".join(wanted), "".join(printed)
    return (
        _unformatted(want, got)
        or _odd_character(wrong)
        or _spaces(wanted, printed, at_start=want_rest == want)
        or _number(right, wrong[:40])
        or _special_character(right, wrong, want_rest, got_rest)
        or _text(right, wrong, want_rest, got_rest)
    )


def _typed(kind: str, text: str) -> Finding:
    return Finding(kind, text, settles=True)


def _unformatted(want: str, got: str) -> Finding | None:
    if re.search(r"None(?![,)])", got) and "None" not in want:
        return Finding(Wrong.NONE, "The value None is printed in this line of output.")
    has_braces = re.search(r"\{[-+(]*[A-Za-z_][^{}]*\}|\{(:[^{}]*)?\}|Template\(strings=", got)
    if has_braces or (re.search(r"%[-+.0-9]*[dfs]", got) and "%" not in want):
        return Finding(Wrong.PLACEHOLDER, "A placeholder is printed as it stands, and not filled in.")
    return None


def _odd_character(wrong: str) -> Finding | None:
    if "\udc80" <= wrong[:1] <= "\udcff":
        return _typed("not UTF-8", "Your output holds bytes that are not UTF-8.")
    if wrong == "\x1b":
        return _typed(
            "terminal code",
            "Your output holds a terminal escape code, such as a colour. The lesson has none.",
        )
    if wrong and (not wrong.isprintable() or unicodedata.category(wrong[0]) == "Mn"):
        return _typed("invisible character", f"You printed an invisible character here, {character(wrong)}.")
    return None


def _spaces(wanted: list[str], printed: list[str], at_start: bool) -> Finding | None:
    def split(tokens: list[str]) -> tuple[int, str]:
        return (len(tokens[0]), tokens[1]) if tokens[0].startswith(" ") else (0, tokens[0])

    (right, next_right), (wrong, next_wrong) = split(wanted), split(printed)
    if right == wrong or (next_right != next_wrong and not (right and wrong)):
        return None
    if not next_right:
        return _typed(
            "spaces", f"The line ends with {plural(wrong, 'trailing space')}, which you cannot see."
        )
    place = "The line should start with" if at_start else "Here there should be"
    return _typed(
        "spaces",
        f"{place} {plural(right, 'space') if right else 'no space'}; you printed {plural(wrong, 'space')}.",
    )


def _number(right: str, wrong: str) -> Finding | None:
    if not (re.fullmatch(NUMBER, right) and re.fullmatch(NUMBER, wrong)):
        return None
    places, has_places = (len(number.partition(".")[2]) for number in (right, wrong))
    if places != has_places and abs(float(right) - float(wrong)) < 10.0 ** -min(places, has_places):
        wanted = plural(places, "decimal place") if places else "no decimal point"
        plus = "+" if right.startswith("+") else ""
        return _typed(
            "number format",
            f"{wrong} should have {wanted}, as in {right}. The format {plus}.{places}f gives that.",
        )
    if float(right) == float(wrong):
        return _typed("number format", _same_value(right, wrong))
    return Finding(Wrong.NUMBER, f"This number is wrong: it should be {right}, and you printed {wrong}.")


def _same_value(right: str, wrong: str) -> str:
    if wrong.startswith("-") and float(wrong) == 0:
        return (
            f"{wrong} is a negative zero, or a tiny negative number; the lesson prints {right}.\n"
            "Floats keep the sign of a zero: -z and 0 - z differ when z is 0.0."
        )
    if right.startswith("+"):
        return f"The plus sign is missing: {right}, not {wrong}. A + in the format always shows the sign."
    if wrong.startswith("+"):
        return f"This number takes no plus sign: {right}, not {wrong}."
    return f"The number is padded differently: {right}, not {wrong}."


def _special_character(right: str, wrong: str, want_rest: str, got_rest: str) -> Finding | None:
    if not right or not wrong or (right[0].isascii() and wrong[0].isascii()):
        return None
    if want_rest[1:].startswith(got_rest[:3]):
        return _typed(
            Wrong.CHARACTER,
            f"The character {character(right[0])} is missing here. You can copy it from this line.",
        )
    if got_rest[1:].startswith(want_rest[:3]):
        return _typed(Wrong.CHARACTER, f"You printed an extra character, {character(wrong[0])}.")
    if right.isspace() or wrong.isspace():
        return None
    typed = f'"{clip(wrong, 30)}"' if wrong.isalpha() and len(wrong) > 1 else character(wrong[0])
    copying = "" if right.isascii() else "\nYou can copy it from this message."
    return _typed(
        Wrong.CHARACTER,
        f"You printed {typed}; the lesson uses a different character, {character(right[0])}.{copying}",
    )


def _text(right: str, wrong: str, want_rest: str, got_rest: str) -> Finding:
    if right.lower() == wrong.lower():
        return _typed(
            "capitals", f'Upper and lower case differ: the lesson has "{right}", and you printed "{wrong}".'
        )
    if want_rest.endswith(got_rest):
        missing = want_rest[: len(want_rest) - len(got_rest)]
        place = "here" if got_rest else "at the end of the line"
        return Finding("text missing", f"{_named(missing)} is missing {place}.", settles=len(missing) < SHORT)
    if got_rest.endswith(want_rest):
        extra = got_rest[: len(got_rest) - len(want_rest)]
        return Finding(
            "extra text", f"{_named(extra)} is not in the expected line.", settles=len(extra) < SHORT
        )
    if right.isalpha() and wrong.isalpha():
        text = (
            f'The wording or spelling differs: the lesson has "{right}", and you printed "{clip(wrong, 40)}".'
        )
        return _typed("spelling", text)
    return _typed(
        "other text", f"The lesson has {_named(right, 'the')} here; you printed {_named(wrong, 'the')}."
    )


def _named(text: str, article: str = "The") -> str:
    if len(text) == 1 and not text.isalnum():
        name = "FULL STOP (period)" if text == "." else unicodedata.name(text, "character")
        return f'{article} {name.lower().replace("curly bracket", "curly brace")} "{text}"'
    return f'{article} text "{clip(text, 60)}"'
