"""Explain faults outside the TODOs: in loading the file, in its constants, or in the whole script."""

from __future__ import annotations

from lesson62.checker.explain import syntax
from lesson62.checker.explain.message import Fault
from lesson62.checker.explain.scene import Scene
from lesson62.checker.explain.textdiff import Difference
from lesson62.checker.explain.values import show
from lesson62.checker.judge.compare import same
from lesson62.checker.run.steps import Ending, Observation
from lesson62.checker.spec import Todo

GUARD = 'if __name__ == "__main__":'


def file_fault(scene: Scene) -> Fault | None:
    program, verdict = scene.program, scene.verdict
    if program.whole_load.ending is Ending.UNCOMPILED:
        return syntax.uncompiled(scene, program.whole_load)
    if trouble := program.first_trouble():
        return _top_level(scene, *trouble)
    if verdict.changed:
        return _changed_constant(scene, verdict.changed[0])
    return wrong_script(scene, None) if verdict.script_is_wrong and not verdict.spoiled else None


def _top_level(scene: Scene, line: int | None, seen: Observation) -> Fault:
    text = scene.outline.text(line)
    if not seen.returned and len(seen.lines) <= 1:
        return scene.error_fault(
            None, "while loading, the file", seen._replace(lines=seen.lines or [line or 0]), []
        )
    symptom = "prints extra output" if seen.returned else "runs code that fails"
    if text.startswith(("import ", "from ")):
        advice = "Importing this module prints. Delete the line; an editor may have added it by itself."
    else:
        advice = (
            "This line is at the top level, outside every function, so it runs when the file is imported.\n"
            f"Remove it, or move it under {GUARD}"
        )
    return scene.fault(None, line, f"the file {symptom} while it loads", scene.quote(line), advice)


def _changed_constant(scene: Scene, name: str) -> Fault:
    own, recording = scene.verdict.constants, scene.recording
    evidence = [
        ("expected", show(recording.constants[name])),
        *[("yours", show(own.get(name)))] * (name in own),
    ]
    headline = f"the given constant {name} {'was changed' if name in own else 'is missing'}"
    advice = f"Put {name} back: the expected output depends on it."
    for version, old in recording.earlier.items():
        if all(same(value, own.get(constant), exact=True) for constant, value in old.items()):
            headline = f"the file was written for an earlier version of the lesson, {version}"
            advice = (
                f"This is version {recording.version}, with another {name}. "
                f"Copy your functions into its file."
            )
    return scene.fault(None, scene.outline.assignments().get(name), headline, evidence, advice)


def wrong_script(scene: Scene, spoiled: Todo | None) -> Fault:
    """Explain a script that is wrong although every TODO holds on its own."""
    script = scene.program.script
    if not script.ended_well or (script.ending is Ending.EXITED and not script.printed):
        return scene.error_fault(None, "the script", script, [])
    if not script.printed:
        advice = f"The skeleton's last lines, from {GUARD} on, start the program. Put them back."
        top_level = "".join(
            part.code for part in scene.outline.statements if not part.code.startswith("def ")
        )
        advice = (
            "Nothing calls main(). " * ("main" in scene.outline.functions and "main(" not in top_level)
            + advice
        )
        return scene.fault(None, scene.outline.guard_line, "the script prints nothing", [], advice)
    found = Difference(scene.recording.transcript, script.printed)
    advice = (
        f"{found.in_words()}\nEach TODO passes its own checks, so compare the given code with the skeleton's."
    )
    if spoiled:
        advice = (
            f"{spoiled.name} is right when it runs alone, but not after the code before it.\n"
            "It starts from values left over in a global variable or a default argument. "
            "Reset them, to start afresh."
        )
    return scene.text_fault(spoiled, found, scene.program.run_script(traced=True), [], advice)
