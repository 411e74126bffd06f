"""Edits of the statements that printed a wrong line, or the text just before it."""

import ast
from collections.abc import Iterator

from lesson62.checker.explain.trials.editing import Edit, Editor, last_line, named


def print_call(statement: ast.stmt) -> ast.Call | None:
    call = statement.value if isinstance(statement, ast.Expr) else None
    return call if isinstance(call, ast.Call) and ast.unparse(call.func) == "print" else None


def of_print(editor: Editor, statement: ast.stmt) -> Iterator[Edit]:
    call = print_call(statement)
    if not call:
        return
    where = f"the print on line {call.lineno}"
    ends = [keyword for keyword in call.keywords if keyword.arg == "end"]
    yield editor.replace("extra print", statement, "pass", f"{where} deleted")
    yield from _of_newlines(editor, call, ends, where)
    for argument in call.args:
        if isinstance(argument, ast.Constant) and "{" in str(argument.value):
            change = f"an f before the opening quote on line {argument.lineno}"
            yield editor.replace("f left out", argument, "f" + editor.text_of(argument), change)
    if call.args and isinstance(call.args[-1], ast.Call):
        yield _inner_call_taken_out(editor, call, ends_its_line=not ends)


def _of_newlines(editor: Editor, call: ast.Call, ends: list[ast.keyword], where: str) -> Iterator[Edit]:
    text = editor.text_of(call)
    if ends:
        others = [keyword for keyword in call.keywords if keyword not in ends]
        change = f"`end={editor.text_of(ends[0].value)}` taken out of {where}"
        yield editor.replace(
            "newline missing", call, ast.unparse(ast.Call(call.func, call.args, others)), change
        )
    elif call.args:
        ended = text[:-1].rstrip().rstrip(",") + ', end="")'
        yield editor.replace("extra newline", call, ended, f'`end=""` added to {where}')
    if text.count("\\n") == 1:
        yield editor.replace("extra newline", call, text.replace("\\n", ""), f"the \\n taken out of {where}")


def _inner_call_taken_out(editor: Editor, call: ast.Call, ends_its_line: bool) -> Edit:
    *before, inner = map(editor.text_of, call.args)
    lines = [f'print({", ".join(before)}, end="")', inner] if before else [inner]
    if ends_its_line:
        lines.append("print()")
    change = f"{', then '.join(f'`{line}`' for line in lines)} in place of line {call.lineno}"
    if len(lines) > 1:
        change += ", each on a line of its own"
    return editor.replace("print of a function that prints", call, "; ".join(lines), change)


def newline_after(editor: Editor, statement: ast.stmt) -> Iterator[Edit]:
    """Yield one new print(), and then two, for a blank line too."""
    place = f"after {named([statement])}, indented like line {statement.lineno}"
    for code, words in (("print()", "`print()`"), ("print(); print()", "two lines of `print()`")):
        yield editor.insert(
            "newline missing", f"{words} added {place}", code, statement, last_line(statement)
        )


def newline_before(editor: Editor, statement: ast.stmt) -> Edit:
    change = f"`print()` added just before line {statement.lineno}"
    edit = editor.insert("newline missing", change, "print()", statement, statement.lineno - 1)
    return edit._replace(line=statement.lineno)
