"""Cut one function out of the reference, to stand in for a student's faulty one."""

import ast
from functools import cache

from lesson62.checker import kit
from lesson62.checker.judge.recording import Recording
from lesson62.checker.run import submission
from lesson62.checker.run.outline import Outline, names_in
from lesson62.checker.run.steps import StandIn
from lesson62.checker.spec import Exercise


def _defined_by(statement: ast.stmt) -> set[str]:
    match statement:
        case ast.FunctionDef(name) | ast.ClassDef(name):
            return {name}
        case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
            return {(alias.asname or alias.name).partition(".")[0] for alias in aliases}
        case ast.Assign(targets):
            return {name for target in targets for name in names_in(target)}
        case ast.AnnAssign(target):
            return names_in(target)
    return set()


def needed_by(outline: Outline, wanted: str) -> list[ast.stmt]:
    """Return the statements that define a function or constant, and all that it uses."""
    chosen: list[ast.stmt] = [outline.functions[wanted]] if "." in wanted else []
    needed = names_in(chosen[0]) if chosen else {wanted}
    helpers: list[ast.stmt] = []
    while more := [s for s in outline.tree.body if s not in helpers and _defined_by(s) & needed]:
        helpers += more
        needed = needed.union(*map(names_in, more))
    return sorted(helpers, key=lambda statement: statement.lineno) + chosen


@cache
def _reference(name: str) -> Outline:
    return Outline(submission.reference(name))


@cache
def extract(name: str, wanted: str) -> StandIn:
    reference = _reference(name)
    if wanted not in reference.functions and wanted not in reference.assignments():
        raise kit.damaged(kit.reference_file(name), f"has a syntax error, or does not define {wanted}")
    return StandIn("\n".join(map(ast.unparse, needed_by(reference, wanted))), wanted.rpartition(".")[2])


def stand_ins_for(faulty: tuple[str, ...], recording: Recording) -> dict[str, StandIn]:
    constants = {} if recording.is_current else recording.constants
    as_they_were = "".join(f"\n{name} = {value!r}" for name, value in constants.items())
    extracts = {name: extract(recording.exercise.name, name) for name in faulty}
    return {name: StandIn(setup + as_they_were, expression) for name, (setup, expression) in extracts.items()}


def adapted(stand_ins: dict[str, StandIn], exercise: Exercise) -> dict[str, StandIn]:
    """Return the stand-ins with the other valid behaviour that the exercise knows for some."""
    return stand_ins | {
        name: StandIn(stand_ins[name].setup, f"{adapter}({stand_ins[name].expression})")
        for name, adapter in exercise.adapters.items()
        if name in stand_ins
    }
