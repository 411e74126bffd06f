"""Turn a reference solution into the student's skeleton."""

from __future__ import annotations

import re

from lesson62.checker import kit, submission
from lesson62.checker.outline import Outline
from lesson62.checker.spec import Exercise

_BLOCK = re.compile(r"(?ms)^([ \t]*)# BEGIN SOLUTION[ \t]*\n(.*?)^[ \t]*# END SOLUTION[ \t]*(?:\n|\Z)")
_MARKER = re.compile(r"(?i)#\s*(BEGIN|END)\s*SOLUTION")


def skeleton_of(exercise: Exercise) -> str:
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
    return skeleton
