"""Run edited code: many edits in one process for the search, and the whole check for a proof."""

from itertools import islice

from lesson62.checker.explain.failure import Failure
from lesson62.checker.explain.trials.editing import Edit
from lesson62.checker.judge.verdict import Verdict, judge
from lesson62.checker.run.program import Program, calls
from lesson62.checker.run.steps import CASE_SECONDS, Action, Ending, Observation, Step
from lesson62.checker.spec import Case

# Work is the calls, jumps, printed characters and very long lists of the student's code.
LIGHT_CALL = 4000
HEAVY_CALL = 40_000
WORK_OF_A_BATCH = 600_000
SECONDS_INSIDE_C = 0.25  # where no work is counted. A heavy call takes a twentieth of this
MOST_RESTARTS = 1
STUCK = (Ending.TIMEOUT, Ending.WAITING)


def work_of_the_failing_call(failure: Failure) -> int:
    """The less that it may do, the sooner an edit that makes it endless is dropped."""
    was_long = not (failure.trace.is_whole or failure.seen.fatal)
    may_be_long = failure.expected.printed or failure.recording.exercise.seconds > CASE_SECONDS
    return HEAVY_CALL if was_long or may_be_long else LIGHT_CALL


def try_edits(
    failure: Failure, edits: list[Edit], cases: list[Case], work: int
) -> dict[Edit, list[Observation]]:
    """Return what the cases do after each edit. The edits share their globals, so this proves nothing."""
    program = failure.experiments.program.as_a_trial((work, WORK_OF_A_BATCH))
    results: dict[Edit, list[Observation]] = {}
    pending = list(edits)
    for _ in range(1 + MOST_RESTARTS):
        if not pending:
            break
        plans = [_steps(failure, edit, cases) for edit in pending]
        seen = iter(program.run([step for plan in plans for step in plan]))
        for plan in plans:
            edit = pending.pop(0)
            load, *done = islice(seen, len(plan))
            if any(one.ending is Ending.OUT_OF_WORK for one in (load, *done)):
                return results
            if any(one.fatal for one in (load, *done)):
                break
            if load.returned:
                results[edit] = done[: len(cases)]
    return results


def _steps(failure: Failure, edit: Edit, cases: list[Case]) -> list[Step]:
    """Define the edited function, run the cases, and put the student's own back."""
    owner, _, name = edit.function.rpartition(".")

    def define(source: str) -> Step:
        code = f"class Edited:\n{source}\n{owner}.{name} = Edited.{name}" if owner else source
        return Step(Action.LOAD, code, SECONDS_INSIDE_C, line=1)

    own = failure.outline.source_of(failure.outline.functions[edit.function])
    edited = edit.edited_function(failure.outline)
    return [define(edited), *calls([case.code for case in cases], SECONDS_INSIDE_C), define(own)]


def fresh_verdict(failure: Failure, edit: Edit, answers: dict[Case, Observation]) -> Verdict:
    """Check the file as the student would have it after the edit, on its usual cases and on these."""
    before = failure.verdict
    own = before.program
    source = "\n".join(edit.applied_to(own.outline.lines))
    program = Program(source, own.exercise, own.launcher, own.new_folder).as_a_trial()
    # Another TODO that ends its process has nothing to lose, and would cost its time limit again.
    stuck = [todo for todo, seen in before.seen.items() if any(one.ending in STUCK for one in seen)]
    given_up = [todo for todo in stuck if todo is not failure.todo and not before.passed(todo)]
    return judge(program, before.recording.with_more_cases(failure.todo, answers), given_up)
