"""Explain faults outside the TODOs: in loading the file, in its constants, or in the whole script."""

from itertools import takewhile

from lesson62.checker.explain import symptoms
from lesson62.checker.explain.causes import errors, syntax
from lesson62.checker.explain.failure import Finding
from lesson62.checker.explain.message import Fault, compose
from lesson62.checker.explain.symptoms import Symptom
from lesson62.checker.explain.text.difference import Difference
from lesson62.checker.explain.values import show
from lesson62.checker.judge.compare import same
from lesson62.checker.judge.verdict import Verdict
from lesson62.checker.run.outline import Outline
from lesson62.checker.run.steps import Ending, Observation, Tracing
from lesson62.checker.spec import Todo

GUARD = 'if __name__ == "__main__":'


def file_fault(file: str, verdict: Verdict) -> Fault | None:
    program = verdict.program
    if program.whole_load.ending is Ending.UNCOMPILED:
        found = syntax.uncompiled(program.whole_load, program.outline)
        return _laid_out(file, program.outline, Symptom(found.headline, found.line), found)
    if trouble := program.first_trouble():
        return _top_level(file, program.outline, *trouble)
    if verdict.changed:
        return _changed_constant(file, verdict, verdict.changed[0])
    return (
        wrong_script(file, verdict, None)
        if verdict.script_is_wrong and not verdict.fails_only_in_script
        else None
    )


def _laid_out(file: str, outline: Outline, symptom: Symptom, found: Finding, todo: int = 0) -> Fault:
    evidence = [*symptom.above, *symptoms.quote(outline, symptom.line), *symptom.below]
    return compose(todo, file, symptom.line or found.line, symptom.headline, evidence, found.text, found.kind)


def _of_error(file: str, outline: Outline, subject: str, seen: Observation) -> Fault:
    found = errors.meaning(seen, outline) or Finding(seen.error, "")
    return _laid_out(file, outline, symptoms.of_error(subject, seen, outline), found)


def _top_level(file: str, outline: Outline, line: int | None, seen: Observation) -> Fault:
    if not seen.returned and len(seen.lines) <= 1:
        return _of_error(
            file, outline, "while loading, the file", seen._replace(lines=seen.lines or [line or 0])
        )
    found = Finding(
        "code at the top level",
        "This line is at the top level, outside every function, so it runs when the file is imported.\n"
        f"Only code under {GUARD} may print, or start the program.",
    )
    if outline.text(line).startswith(("import ", "from ")):
        found = Finding(
            "import that prints", "Importing this module prints. An editor may have added the line by itself."
        )
    what = "prints extra output" if seen.returned else "runs code that fails"
    return _laid_out(file, outline, Symptom(f"the file {what} while it loads", line), found)


def _changed_constant(file: str, verdict: Verdict, name: str) -> Fault:
    own, recording = verdict.constants, verdict.recording
    evidence = [("expected", show(recording.constants[name]))]
    if name in own:
        evidence.append(("yours", show(own[name])))
    headline = f"the given constant {name} {'was changed' if name in own else 'is missing'}"
    advice, kind = f"Put {name} back: the expected output depends on it.", "changed constant"
    for version, old in recording.earlier_constants.items():
        if name in old and all(same(value, own.get(constant), exact=True) for constant, value in old.items()):
            headline, kind = (
                f"the file was written for an earlier version of the lesson, {version}",
                "earlier version",
            )
            advice = f"This is version {recording.version}, with another {name}. Give it its new value."
    return compose(0, file, verdict.program.outline.assignments().get(name), headline, evidence, advice, kind)


def wrong_script(file: str, verdict: Verdict, spoiled: Todo | None) -> Fault:
    """Explain a script that is wrong although every TODO holds on its own."""
    script, outline, exercise = verdict.program.script, verdict.program.outline, verdict.exercise
    if not script.ended_well or (script.ending is Ending.EXITED and not script.printed):
        return _of_error(file, outline, "the script", script)
    if not script.printed:
        return _laid_out(file, outline, Symptom("the script prints nothing"), _not_started(outline))
    difference = Difference(verdict.recording.transcript, script.printed)
    printers = verdict.program.run_script(Tracing()).printers(difference.blamed_offset)
    if spoiled:
        earlier = exercise.todos[: exercise.todos.index(spoiled)]
        printers = symptoms.outside({name for todo in earlier for name in todo.functions}, printers, outline)
        found = Finding(
            "state left over",
            f"{spoiled.name} is right when it runs alone, but not after the code before it.\n"
            "So that code leaves something behind, as in a global variable or a default argument.",
            outline.line_of(spoiled.functions[0]),
        )
    else:  # the TODOs are sound, and so is what they call: the place is the line that calls one
        printers = list(takewhile(lambda line: outline.function_at(line) not in exercise.functions, printers))
        words = (
            f"{difference.finding().text}\nEach TODO passes its own checks, so compare the given code with"
            " the skeleton's."
        )
        found = Finding("given code changed", words, outline.line_of("main"))
    symptom = symptoms.of_text(difference, printers, script, outline, verdict.recording.transcript)
    return _laid_out(file, outline, symptom, found, exercise.number(spoiled) if spoiled else 0)


def _not_started(outline: Outline) -> Finding:
    text = f"The skeleton's last lines, from {GUARD} on, start the program."
    top_level = "".join(part.code for part in outline.statements if not part.code.startswith("def "))
    if "main" in outline.functions and "main(" not in top_level:
        text = f"Nothing calls main(). {text} Put them back."
    return Finding("nothing starts the program", text, outline.guard_line)
