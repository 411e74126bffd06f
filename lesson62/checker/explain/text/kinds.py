"""The kinds of wrong output that a rule asks about."""

from enum import StrEnum


class Wrong(StrEnum):
    NUMBER = "wrong number"
    SYMBOL = "wrong symbol"
    CHARACTER = "special character"
    PLACEHOLDER = "placeholder printed"
    NONE = "None printed"
    FINAL_NEWLINE = "final newline"
    RUN_TOGETHER = "lines run together"
    BROKEN = "line broken in two"
    EXTRA_LINE = "extra line"
    MISSING_LINE = "line missing"
    ANOTHER_LINE = "another line"
    STOPS_EARLY = "output stops early"


OF_VALUES = (Wrong.NUMBER, Wrong.SYMBOL)  # the computing is at fault, and not the typing
