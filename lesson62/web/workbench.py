"""The questions that the page asks about a student's file. Both back ends answer them here."""

from typing import Any

from lesson62.checker.report import Report
from lesson62.checker.run.program import Program, calls
from lesson62.checker.run.steps import Tracing
from lesson62.checker.run.trace import Trace
from lesson62.checker.show import screen, trace_table
from lesson62.checker.show.diff import against_the_golden_file
from lesson62.checker.show.hints import HINTS, hint_text
from lesson62.checker.student_file import StudentFile
from lesson62.checker.words import visible
from lesson62.web import training

Answer = dict[str, Any]
QUESTIONS = ("check", "hints", "trace", "diff", "train")
NOT_YET = "Your file cannot be run yet. The checker says what to fix first."


class Workbench:
    def __init__(self, work: StudentFile) -> None:
        self.work = work
        self.checked: tuple[bytes, Report] | None = None

    def answer(self, question: str, details: Any, content: bytes) -> Answer:
        if not self.checked or self.checked[0] != content:
            self.checked = content, self.work.check(content)
        report = self.checked[1]
        if question == "check":
            return _marks(report)
        if question == "hints":
            return {"hints": [hint_text(report, level) for level in range(1, HINTS + 1)]}
        program = report.program
        if not (program and program.loadable):
            return {"problem": NOT_YET}
        if question == "train":
            return training.train(report, program, details)
        return {"text": _trace(report, program) if question == "trace" else _diff(report, program)}


def _marks(report: Report) -> Answer:
    fault = report.fault
    return {
        "file": visible(report.file),
        "score": f"{'?' if report.doubt else report.score} of {report.recording.exercise.points}",
        "todos": [[todo.name, status] for todo, status in report.statuses.items()],
        "diagnosis": fault.message if fault else screen.passed(report),
        "also": fault.also if fault else "",
        "line": fault and fault.line,
        "passed": not fault,
    }


def _trace(report: Report, program: Program) -> str:
    call = report.failing_call
    if not call:
        return "No call fails, so there is none to trace."
    tracing = Tracing(trace_table.MOST_EVENTS, report.functions_to_skip(call))
    (seen,) = program.run(calls([call]), tracing=tracing)
    table = trace_table.render(Trace(seen.events or [], program.outline))
    paragraphs = [visible(f"Running {report.recording.exercise.title_of(call)}", keep="\n"), table]
    if seen.stderr:
        paragraphs.append("It wrote to stderr:\n" + visible(seen.stderr, keep="\n"))
    return "\n\n".join(paragraphs)


def _diff(report: Report, program: Program) -> str:
    script = program.script
    text = against_the_golden_file(report.recording, script.printed, fold=True)
    return text if script.ended_well else f"{text}\n\nYour script did not run to its end."
