"""Ask the reference for answers that no recording holds."""

from collections.abc import Sequence

from lesson62.checker import kit
from lesson62.checker.judge.recording import Recording
from lesson62.checker.run import submission
from lesson62.checker.run.launch import Launcher
from lesson62.checker.run.program import NewFolder, Program, calls, in_place
from lesson62.checker.run.steps import Observation
from lesson62.checker.spec import Case, Exercise


def answers_of(program: Program, cases: Sequence[Case]) -> list[Observation]:
    """Run the cases together, but each `fresh` one alone."""
    together = iter(program.run(calls([case.code for case in cases if not case.fresh])))
    return [program.run(calls([case.code]))[0] if case.fresh else next(together) for case in cases]


def complete(recording: Recording, launcher: Launcher, new_folder: NewFolder = in_place) -> None:
    """Have the reference answer each case that the recording lacks."""
    exercise = recording.exercise
    cases = [
        case for listed in recording.cases.values() for case in listed if case.code not in recording.answers
    ]
    if cases:
        reference = Program(submission.reference(exercise.name), exercise, launcher, new_folder)
        for case, seen in zip(cases, answers_of(reference, cases)):
            if not (case.raises in seen.errors if case.raises else seen.returned):
                raise kit.damaged(kit.reference_file(exercise.name), f"fails on {case.code}")
            recording.answers[case.code] = seen


def load_recording(exercise: Exercise, launcher: Launcher) -> Recording:
    recording = Recording.load(exercise)
    complete(recording, launcher)
    return recording
