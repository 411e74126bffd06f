"""`debug`: run one call in the student's own terminal, with no limits, and show its trace."""

__lazy_modules__ = ["pdb"]

import os
import pdb
import sys
import traceback
from bdb import BdbQuit

from lesson62.checker import kit
from lesson62.checker.explain.causes.names import ONLY_STANDARD_LIBRARY
from lesson62.checker.explain.values import show
from lesson62.checker.report import Report
from lesson62.checker.run.child.module import StudentModule, compile_case, compile_part, divert_the_debugger
from lesson62.checker.run.child.tracer import Tracer
from lesson62.checker.run.launch import Launcher
from lesson62.checker.run.program import Program, probes_of
from lesson62.checker.run.steps import Observation
from lesson62.checker.run.trace import Trace
from lesson62.checker.show import trace_table
from lesson62.checker.show.prompts import quoted
from lesson62.checker.student_file import StudentFile
from lesson62.checker.words import visible


def debug(launcher: Launcher, exercise: str | None, file: str | None, call: str | None) -> int:
    work = StudentFile(launcher, exercise, file)
    report = work.check(every_fault=True)
    call = call or report.failing_call
    if not (report.program and report.program.loadable and call):
        print(f"Fix this first:\n\n{report.fault.message}" if report.fault else "No call fails.")
        example = quoted(work.exercise.todos[0].cases[0].code)
        print(f"\nTo run a call of your own: {work.command('debug', call=example)}")
        return 1 if report.fault else 0
    try:
        compile_case(call)
    except SyntaxError as error:
        raise kit.KitError(f"{call} is not a Python expression: {error.msg}.") from None
    print(visible(f"Running {work.exercise.title_of(call)}\n", keep="\n"), flush=True)
    return _run(call, report, report.program, os.path.abspath(work.path))


def _run(call: str, report: Report, program: Program, path: str) -> int:
    tracer = Tracer(path, report.functions_to_skip(call), trace_table.MOST_EVENTS)
    divert_the_debugger(program.source, _enter_the_debugger)
    try:
        module = _load(program, path)
        result = tracer.run(lambda: module.evaluate(call))
    except BdbQuit:  # the student typed q
        print("You left the debugger before the call had finished.")
        return 1
    except BaseException as error:  # on Ctrl-C too: the traceback shows where it was stuck
        print(f"\n{trace_table.render(Trace(tracer.events, program.outline))}", flush=True)
        _print_own_traceback(error, path)
        return 1
    print(f"\n{trace_table.render(Trace(tracer.events, program.outline))}")
    _print_result(result, report.recording.answers.get(call))
    return 0


def _enter_the_debugger(*_: object, **__: object) -> None:
    """In the debugger that Python itself starts, q asks whether to kill the process."""
    pdb.Pdb().set_trace(sys._getframe(1))


def _print_result(result: object, answer: Observation | None) -> None:
    if not (answer and answer.printed):
        print(f"\nreturned  {visible(repr(result))}")
    if answer and not answer.printed.endswith("\n"):
        print(f"expected  {answer.printed or show(answer.value)}")


def _load(program: Program, path: str) -> StudentModule:
    """As in a check, a top-level statement that fails does not keep the functions from running."""
    name = program.exercise.name
    module = StudentModule("exercise", kit.locate(kit.student_file(name)), probes_of(name), {})
    for part in program.outline.statements:
        if part not in program.left_out:
            try:
                module.load(compile_part(part.code, part.line, path))
            except BdbQuit:
                raise
            except Exception as error:
                _print_own_traceback(error, path)
    return module


def _print_own_traceback(error: BaseException, path: str) -> None:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == path]
    last = traceback.format_exception_only(error)
    if isinstance(error, ModuleNotFoundError):  # Python would add advice on virtual environments
        last = [f"ModuleNotFoundError: {error}\n", f"{ONLY_STANDARD_LIBRARY}\n"]
    lines = [*traceback.format_list(frames[-10:]), *last]
    print(visible("".join(["Traceback of your code:\n", *lines]), keep="\n"), end="", file=sys.stderr)
