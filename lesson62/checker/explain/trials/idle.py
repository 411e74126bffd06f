"""Tell an edit that mends code from one that only keeps it from doing anything."""

import ast
import textwrap

from lesson62.checker.explain.trials.editing import Edit, Slip
from lesson62.checker.run.outline import Outline

JUMPS = (ast.Return, ast.Break, ast.Continue, ast.Raise)


def makes_code_idle(edit: Edit, outline: Outline) -> bool:
    edited = Outline(textwrap.dedent(edit.edited_function(outline)))
    before = outline.functions[edit.function]
    orphans_a_name = edit.slip is Slip.NAME and len(_unread(edited.tree)) > len(_unread(before))
    return orphans_a_name or _idle_parts(edited.tree) > _idle_parts(before)


def _unread(code: ast.AST) -> set[str]:
    """Return the variables and parameters that nothing reads."""
    names = [node for node in ast.walk(code) if isinstance(node, ast.Name)]
    own = {node.id for node in names} | {node.arg for node in ast.walk(code) if isinstance(node, ast.arg)}
    return own - {node.id for node in names if isinstance(node.ctx, ast.Load)}


def _idle_parts(code: ast.AST) -> int:
    return sum(_is_idle(node) + _unreachable_in(node) for node in ast.walk(code))


def _is_idle(node: ast.AST) -> bool:
    match node:
        case ast.Assign([target], value):
            return ast.unparse(target) == ast.unparse(value)
        case ast.AugAssign(_, operator, ast.Constant(number)) | ast.BinOp(_, operator, ast.Constant(number)):
            return number == (0 if isinstance(operator, (ast.Add, ast.Sub)) else 1) or number == 0
        case ast.BinOp(ast.Constant(0), ast.Add() | ast.Mult()) | ast.BinOp(ast.Constant(1), ast.Mult()):
            return True
        case ast.BinOp(left, ast.Sub() | ast.Div(), right) | ast.Compare(left, _, [right]):
            return ast.compare(left, right)
        case ast.UnaryOp(ast.USub(), ast.Constant(0)) | ast.Pass() | ast.If(ast.Constant()):
            return True
        case ast.Call(ast.Name("range"), [ast.Constant(0 | 1)]):  # a loop that does not loop
            return True
        case ast.Expr(value):
            return not isinstance(value, (ast.Call, ast.Constant))
    return False


def _unreachable_in(node: ast.AST) -> int:
    blocks = [block for field in ("body", "orelse") if isinstance(block := getattr(node, field, None), list)]
    return sum(isinstance(statement, JUMPS) for block in blocks for statement in block[:-1])
