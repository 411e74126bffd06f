"""Explain faults outside the TODOs: in loading the file, in its constants, or in the whole script."""

from __future__ import annotations

import re
from itertools import takewhile

from lesson62.checker import errors, values
from lesson62.checker.observe import LOAD, SCRIPT
from lesson62.checker.report import Fault
from lesson62.checker.scene import KEEP_STDOUT, Scene
from lesson62.checker.textdiff import Difference

GUARD = 'if __name__ == "__main__":'


def failed_load(scene: Scene) -> Fault:
    load = scene.found.load
    if error := scene.outline.syntax_error:
        advice = errors.explain_syntax(error, scene.outline.text(error.lineno))
        headline = f"{type(error).__name__}: {error.msg}"
        return scene.fault(None, error.lineno, headline, scene.quote(error.lineno), advice)
    # A return outside a function, say, is found only by the compiler.
    if not load.lines and (late := re.fullmatch(r"(.*) \(<student>, line ([0-9]+)\)", load.message)):
        advice = "Check this line's indentation: it decides which function or loop the line belongs to."
        return scene.fault(None, int(late[2]), f"{load.error}: {late[1]}", scene.quote(int(late[2])), advice)
    if len(load.lines) > 1:
        return _runs_on_import(scene, load.lines[0], "runs code that fails")
    return scene.error_fault(None, "while loading, the file", load, [])


def faulty_top_level(scene: Scene, changed_constants: list[str]) -> Fault | None:
    """Return a fault of a file that loads, if it has one that comes before any TODO."""
    found = scene.found
    if changed_constants:
        return _changed_constant(scene, changed_constants[0])
    if found.load.printed:
        line = next(iter(scene.observer.printers([LOAD], 0)), None)
        return _runs_on_import(scene, line, "prints extra output")
    if (found.load.diverted or found.replaces_stdout) and not found.script.printed:
        return scene.fault(None, None, "the file replaces or closes sys.stdout", [], KEEP_STDOUT)
    return None


def _runs_on_import(scene: Scene, line: int | None, symptom: str) -> Fault:
    advice = (
        "This line is at the top level, outside every function, so it runs when the file is imported.\n"
        f"Remove it, or move it into a function. Only main() is called, under {GUARD}"
    )
    return scene.fault(None, line, f"the file {symptom} while it loads", scene.quote(line), advice)


def _changed_constant(scene: Scene, name: str) -> Fault:
    evidence = [("expected", values.show(scene.recording.constants[name], as_tuple=True))]
    if name in scene.found.constants:
        evidence.append(("yours", values.show(scene.found.constants[name], as_tuple=True)))
    headline = f"the given constant {name} {'was changed' if len(evidence) > 1 else 'is missing'}"
    advice = f"Put {name} back: the expected output depends on it."
    return scene.fault(None, scene.outline.assignments().get(name), headline, evidence, advice)


def faulty_script(scene: Scene) -> Fault:
    """Explain a script that is wrong although every TODO holds on its own."""
    script, transcript = scene.found.script, scene.recording.transcript
    if script.error and (script.printed != transcript or not script.ended_well):
        return scene.error_fault(None, "the script", script, [])
    if not script.printed:
        advice = f"Nothing calls main(). Put back the last lines of the skeleton, from {GUARD}"
        return scene.fault(None, scene.outline.line_of("main"), "the script prints nothing", [], advice)
    found = Difference(transcript, script.printed)
    printers = scene.observer.printers([SCRIPT], found.offset)
    for todo, answers in scene.recording.answers.items():
        own = answers[0].printed
        start = transcript.find(own) if "\n" in own else -1
        # Past the first line of a TODO's own text, and after some other code has run.
        if start > 0 and own.index("\n") < found.offset - start < len(own):
            advice = (
                f"{todo.name} is right when it runs alone, but not after the code before it.\n"
                "It starts from values left over in a global variable or a default argument. "
                "Reset them, to start afresh."
            )
            return scene.text_fault(todo, found, [], advice, printers)
    advice = (
        f"{found.in_words()}\n"
        "Each TODO passes its own checks, so compare main() and the other given code with the skeleton's."
    )
    # The TODOs are sound, and so is what they call: the place to look is the line that calls one.
    given = takewhile(lambda line: scene.outline.function_at(line) not in scene.exercise.functions, printers)
    return scene.text_fault(None, found, [], advice, list(given))
