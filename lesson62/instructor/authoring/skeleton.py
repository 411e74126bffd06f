"""Turn a reference solution into the student's skeleton."""

import re

from lesson62.checker import kit
from lesson62.checker.judge.recording import Recording
from lesson62.checker.run import submission
from lesson62.checker.run.outline import Outline
from lesson62.checker.spec import Exercise

_BLOCK = re.compile(r"(?ms)^([ \t]*)# BEGIN SOLUTION[ \t]*\n(.*?)^[ \t]*# END SOLUTION[ \t]*(?:\n|\Z)")
_MARKER = re.compile(r"(?i)#\s*(BEGIN|END)\s*SOLUTION")


def without_solutions(exercise: Exercise) -> str:
    """An indented marked block becomes a placeholder; one at the top level, of helpers, is dropped."""
    file = kit.reference_file(exercise.name)
    reference = submission.reference(exercise.name)
    skeleton, blocks = _BLOCK.subn(
        lambda block: block[1] and f"{block[1]}raise NotImplementedError\n", reference
    )
    if len(_MARKER.findall(reference)) != 2 * blocks:
        raise kit.KitError(f"{file}: each # BEGIN SOLUTION line needs its own # END SOLUTION line.")
    outline = Outline(skeleton)
    for function in exercise.functions:
        if not outline.is_stub(function):
            raise kit.KitError(
                f"{file}: the whole body of {function} must lie between # BEGIN SOLUTION and "
                "# END SOLUTION, or the skeleton would give it away."
            )
    for function, node in outline.definitions:
        placeholder = re.search(r"(?m)^\s*raise NotImplementedError$", outline.source_of(node))
        if placeholder and function not in exercise.functions:
            raise kit.KitError(
                f"{file}: students would have to write {function}, and it would never be graded. "
                f"Add a Todo for it to {kit.spec_file(exercise.name, '__init__.py')}, or remove its markers."
            )
    return skeleton


def skeleton_of(recording: Recording) -> str:
    """Facts go into the docstrings, so they must be safe inside a string."""
    skeleton = without_solutions(recording.exercise)
    for name, fact in recording.facts.items():
        skeleton = skeleton.replace(f"${{{name}}}", fact.replace("\\", "\\\\").replace('"""', '\\"""'))
    return skeleton
