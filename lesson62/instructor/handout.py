"""`init`: write a student's folder."""

from __future__ import annotations

from lesson62.checker import kit
from lesson62.checker.judge import Judge
from lesson62.checker.message import visible
from lesson62.checker.process import Launcher
from lesson62.instructor import contents, files
from lesson62.instructor.skeleton import skeleton_of

END_OF_STUDENT_TARGETS = b"\n# Instructors"


def init(launcher: Launcher, folder: str) -> int:
    with files.new_folder(folder) as draft:
        names = kit.exercise_names()
        handout = contents.checker_for(names) | contents.matching("docs/lesson*.*", "docs/more*.*")
        handout[".gitattributes"] = kit.read(".gitattributes")
        handout["README.md"] = kit.read("docs/students.md")
        handout["Makefile"] = kit.read("Makefile").partition(END_OF_STUDENT_TARGETS)[0]
        for exercise in map(kit.load_exercise, names):
            contents.require_fresh(Judge(exercise, launcher))
            handout[kit.student_file(exercise.name)] = skeleton_of(exercise).encode()
        for file, content in handout.items():
            (draft / file).parent.mkdir(parents=True, exist_ok=True)
            (draft / file).write_bytes(content)
    print(f"Wrote a handout, with no solutions, to {visible(folder)}. Students run make test in it.")
    return 0
