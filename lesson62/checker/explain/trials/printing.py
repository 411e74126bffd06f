"""Edits of the statements that printed a wrong line, or the text just before it."""

import ast
import re
from collections.abc import Iterator

from lesson62.checker.explain.trials.editing import Edit, Editor, Slip, last_line, named
from lesson62.checker.run.outline import print_call


def of_print(editor: Editor, statement: ast.stmt) -> Iterator[Edit]:
    call = print_call(statement)
    if not call:
        return
    ends = [keyword for keyword in call.keywords if keyword.arg == "end"]
    yield from _of_newlines(editor, call, ends)
    for node in ast.walk(call):
        if not isinstance(node, (ast.Constant, ast.TemplateStr)):
            continue
        if text := re.fullmatch(r"""[tT]?(["'].*\{.*)""", editor.text_of(node)):
            yield editor.replace(Slip.NO_F, node, f"f{text[1]}", "an f before the opening quote")
    if call.args and isinstance(call.args[-1], ast.Call) and editor.starts_its_line(statement):
        *before, inner = map(editor.text_of, call.args)
        codes = [f'print({", ".join(before)}, end="")', inner] if before else [inner]
        if not ends:
            codes.append("print()")
        lines = f"\n{editor.indent_of(statement)}".join(codes)
        yield editor.replace(Slip.PRINTS_A_PRINTER, call, lines, f"`{inner}` outside the print")


def _of_newlines(editor: Editor, call: ast.Call, ends: list[ast.keyword]) -> Iterator[Edit]:
    text, where = editor.text_of(call), f"the print on line {call.lineno}"
    if text.count("\\n") == 1:
        change = f"the \\n taken out of {where}"
        yield editor.replace(Slip.EXTRA_NEWLINE, call, text.replace("\\n", ""), change)
    if ends:
        kept = [*map(editor.text_of, call.args)]
        kept += [f"{other.arg}={editor.text_of(other.value)}" for other in call.keywords if other not in ends]
        change = f"`end={editor.text_of(ends[0].value)}` taken out of {where}"
        yield editor.replace(Slip.NO_NEWLINE, call, f"print({', '.join(kept)})", change)
    elif call.args and not text.rstrip("\"')").endswith("\\n"):  # or the two would only cancel out
        ended = text[:-1].rstrip().rstrip(",") + ', end="")'
        yield editor.replace(Slip.EXTRA_NEWLINE, call, ended, f'`end=""` added to {where}')


def newline_after(editor: Editor, statement: ast.stmt) -> Iterator[Edit]:
    """Yield one new print(), and then two, for a blank line too."""
    for count, words in enumerate(("`print()`", "two lines of `print()`"), 1):
        change = f"{words} added after {named([statement])}"
        yield editor.insert(Slip.NO_NEWLINE, change, ["print()"] * count, statement, last_line(statement))


def newline_before(editor: Editor, statement: ast.stmt) -> Edit:
    change = f"`print()` added just before line {statement.lineno}"
    edit = editor.insert(Slip.NO_NEWLINE, change, ["print()"], statement, statement.lineno - 1)
    return edit._replace(line=statement.lineno)
