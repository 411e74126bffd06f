"""Work out from the reference which earlier TODOs each one calls."""

import ast

from lesson62.checker.judge.stand_ins import needed_by
from lesson62.checker.run import submission
from lesson62.checker.run.outline import Outline, names_in
from lesson62.checker.spec import Exercise, Todo


def names_used_by(todo: Todo, outline: Outline) -> set[str]:
    """A method that is called on self counts by its full name, as in Perceptron.fit."""
    used: set[str] = set()
    for function in todo.functions:
        used.update(*map(names_in, needed_by(outline, function)))
        if owner := function.rpartition(".")[0]:
            for node in ast.walk(outline.functions[function]):
                match node:
                    case ast.Attribute(value=ast.Name(id="self"), attr=method):
                        used.add(f"{owner}.{method}")
    return used


def undeclared_needs(exercise: Exercise) -> dict[str, list[str]]:
    """Without these, a wrong helper would cost its correct caller too."""
    outline = Outline(submission.reference(exercise.name))
    found = {}
    for number, todo in enumerate(exercise.todos):
        used = names_used_by(todo, outline)
        declared = exercise.prerequisites(todo)
        called = [earlier for earlier in exercise.todos[:number] if used.intersection(earlier.functions)]
        if missing := [earlier.name for earlier in called if earlier not in declared]:
            found[todo.name] = missing
    return found
