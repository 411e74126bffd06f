"""Say in words how one printed line differs from the expected one."""

from __future__ import annotations

import re
import unicodedata

from lesson62.checker.explain.message import clip, plural

NUMBER = r"[-+]?[0-9]+(?:\.[0-9]+)?(?:e[-+][0-9]+)?"
TOKEN = rf"(?s)(?<![0-9]){NUMBER}|[0-9]+|[A-Za-z]+| +|."


def character(char: str) -> str:
    name = unicodedata.name(char, {"\t": "TAB", "\x1b": "ESCAPE"}.get(char, "a control character"))
    return f'"{char}" (U+{ord(char):04X} {name})'


def describe_change(want: str, got: str) -> str:
    """Describe the first token that differs."""
    wanted, printed = [*re.findall(TOKEN, want), ""], [*re.findall(TOKEN, got), ""]
    at = next(n for n, pair in enumerate(zip(wanted, printed)) if pair[0] != pair[1])
    right, wrong = wanted[at], printed[at]
    want_rest, got_rest = "".join(wanted[at:]), "".join(printed[at:])
    return (
        _unformatted(want, got)
        or _odd_character(right, wrong)
        or _spaces(wanted[at : at + 2], printed[at : at + 2], at == 0)
        or _number(right, wrong)
        or _special_character(right, wrong, want_rest, got_rest)
        or _text(right, wrong, want_rest, got_rest)
    )


def _unformatted(want: str, got: str) -> str:
    if "None" in got and "None" not in want:
        return (
            "None is printed, which is the result of a function that returns nothing.\n"
            "A function that does its own printing must be called outside print(): put it on its own line."
        )
    if re.search(r"\{[A-Za-z_][^{} ]*\}|\{(:[^{}]*)?\}|%[-+.0-9]*[dfs]", got) and "%" not in want:
        return (
            "A placeholder is printed as it stands. Is the f before the string, or the format step, missing?"
        )
    return ""


def _odd_character(right: str, wrong: str) -> str:
    if "\udc80" <= wrong[:1] <= "\udcff":
        return "Your output holds bytes that are not UTF-8. Print text, in the default encoding."
    if wrong == "\x1b":
        return "Your output holds a terminal escape code, such as a colour. Print plain text."
    if wrong and (not wrong.isprintable() or unicodedata.category(wrong[0]) == "Mn"):
        remedy = "Type plain spaces in its place." if right.isspace() else "Delete it."
        return f"You printed an invisible character, {character(wrong)}. {remedy}"
    return ""


def _spaces(wanted: list[str], printed: list[str], at_start: bool) -> str:
    def split(tokens: list[str]) -> tuple[int, str]:
        return (len(tokens[0]), tokens[1]) if tokens[0].startswith(" ") else (0, tokens[0])

    (right, next_right), (wrong, next_wrong) = split(wanted), split(printed)
    if right == wrong or (next_right != next_wrong and not (right and wrong)):
        return ""
    if not next_right:
        return (
            f"The line ends with {plural(wrong, 'trailing space')}, which you cannot see. "
            "Remove the extra space."
        )
    place = "The line should start with" if at_start else "Here there should be"
    tip = "\nprint(a, b) puts a space of its own between a and b." if wrong == right + 1 else ""
    return (
        f"{place} {plural(right, 'space') if right else 'no space'}; you printed "
        f"{plural(wrong, 'space')}.{tip}"
    )


def _number(right: str, wrong: str) -> str:
    if not (re.fullmatch(NUMBER, right) and re.fullmatch(NUMBER, wrong)):
        return ""
    wrong = wrong[:40]
    places, has_places = (len(number.partition(".")[2]) for number in (right, wrong))
    plus = "+" * right.startswith("+")
    if places != has_places and abs(float(right) - float(wrong)) < 10.0 ** -min(places, has_places):
        if not places:
            return f"{wrong} has a decimal point; print the whole number {right}, with the format {plus}.0f."
        return (
            f"{wrong} should have {plural(places, 'decimal place')}, as in {right}: use "
            f"the format {plus}.{places}f."
        )
    if float(right) == float(wrong):
        if wrong.startswith("-") and float(wrong) == 0:
            return (
                f"{wrong} is a negative zero, or a tiny negative number; the lesson prints {right}.\n"
                "Floats keep the sign of a zero: -z and 0 - z differ when z is 0.0. Write "
                "the formula as the TODO does."
            )
        if plus:
            return f"The plus sign is missing: {right}, not {wrong}. A + in the format always shows the sign."
        if wrong.startswith("+"):
            return f"This number takes no plus sign: {right}, not {wrong}."
        return f"The number is padded differently: print {right}, not {wrong}."
    if float(right) == -float(wrong):
        return f"This number has the wrong sign: it should be {right}, and you printed {wrong}."
    if places and places == has_places and abs(float(right) - float(wrong)) < 1.5 * 10.0**-places:
        return f"The last decimal is off by one: this number should be {right}, and you printed {wrong}."
    return f"The value is wrong: this number should be {right}, and you printed {wrong}."


def _special_character(right: str, wrong: str, want_rest: str, got_rest: str) -> str:
    if not right or not wrong or (right[0].isascii() and wrong[0].isascii()):
        return ""
    if want_rest[1:].startswith(got_rest[:3]):
        return f"The character {character(right[0])} is missing here. Copy it from this line."
    if got_rest[1:].startswith(want_rest[:3]):
        return f"You printed an extra character, {character(wrong[0])}. Delete it."
    if right.isspace() or wrong.isspace():
        return ""
    typed = f'"{clip(wrong, 30)}"' if wrong.isalpha() and len(wrong) > 1 else character(wrong[0])
    remedy = "Type that plain character instead." if right.isascii() else "Copy it from this message."
    return f"You printed {typed}; the lesson uses a different character, {character(right[0])}.\n{remedy}"


def _text(right: str, wrong: str, want_rest: str, got_rest: str) -> str:
    if right.lower() == wrong.lower():
        return f'Upper and lower case differ: the lesson has "{right}", and you printed "{wrong}".'
    if want_rest.endswith(got_rest):
        missing = want_rest[: len(want_rest) - len(got_rest)]
        return f"{_named(missing)} is missing {'here' if got_rest else 'at the end of the line'}."
    if got_rest.endswith(want_rest):
        return f"{_named(got_rest[: len(got_rest) - len(want_rest)])} is extra here: remove it."
    if right.isalpha() and wrong.isalpha():
        return (
            f'The wording or spelling differs: the lesson has "{right}", and you printed "{clip(wrong, 40)}".'
        )
    return f"{_named(right)} belongs here; you printed {_named(wrong, 'the')}."


def _named(text: str, article: str = "The") -> str:
    if len(text) == 1 and not text.isalnum():
        name = "FULL STOP (period)" if text == "." else unicodedata.name(text, "character")
        return f'{article} {name.lower().replace("curly bracket", "curly brace")} "{text}"'
    return f'{article} text "{clip(text, 60)}"'
