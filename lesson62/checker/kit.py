"""Where the kit's files are: in a checkout, a handout or an installed package."""

import importlib
import os
from types import ModuleType

from lesson62.checker.spec import Exercise

CORE = "perceptron"
ORDER = (CORE, "gates", "iris", "dual", "layers", "digits")  # as recommended; any others follow
PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
ROOT = os.path.dirname(PACKAGE)
# A wheel may install only one package, so it carries the checkout's top level inside it.
_BUNDLED = os.path.join(PACKAGE, "bundled")
INSTALLED = os.path.isdir(_BUNDLED)
TOP = _BUNDLED if INSTALLED else ROOT
HAS_SOLUTIONS = os.path.isdir(os.path.join(TOP, "solutions"))
DATA = "lesson62/more/data"


class KitError(Exception):
    """The call or the kit is at fault, never the student's code. The exit status is 2."""


def require_in_place() -> None:
    """A command that runs for long may lose the modules that it has yet to import."""
    if not os.path.isdir(PACKAGE):
        raise KitError(f"{ROOT} has been renamed, moved or deleted. Run the command again in its new place.")


def locate(file: str) -> str:
    """Return the path of a kit file, given its place in a checkout."""
    return os.path.join(ROOT if file.startswith("lesson62/") else TOP, *file.split("/"))


def exists(file: str) -> bool:
    return os.path.isfile(locate(file))


def listing(folder: str) -> list[str]:
    return sorted(os.listdir(locate(folder))) if os.path.isdir(locate(folder)) else []


def read(file: str) -> bytes:
    try:
        with open(locate(file), "rb") as stream:
            return stream.read()
    except OSError as error:
        raise damaged(file, f"cannot be read ({error.strerror})") from error


def damaged(file: str, problem: str, blame: str = "This is the kit's fault, not your code's.") -> KitError:
    in_a_checkout = HAS_SOLUTIONS and not INSTALLED
    if (file in map(golden_file, exercise_names()) or file.startswith(DATA)) and not INSTALLED:
        remedy = "To put it back, run make restore (without make: python3 -m lesson62 restore)."
        remedy += " If you meant to change the lesson, run make golden." if in_a_checkout else ""
    elif in_a_checkout and not file.startswith("solutions/"):
        remedy = "Restore it from git, or run make golden."
    else:
        remedy = "Restore it from a fresh copy of the kit."
    return KitError(f"{file} {problem}. {blame} {remedy}")


def student_file(name: str) -> str:
    return f"lesson62/{name}.py" if name == CORE else f"lesson62/more/{name}.py"


def reference_file(name: str) -> str:
    return student_file(name).replace("lesson62/", "solutions/")


def golden_file(name: str) -> str:
    return "expected_output.txt" if name == CORE else f"lesson62/more/expected/{name}.txt"


def spec_file(name: str, file: str) -> str:
    return f"lesson62/specs/{name}/{file}"


def data_copies(exercise: Exercise) -> dict[str, str]:
    """Return, for each data file, the copy that `make golden` keeps beside the recording."""
    return {f"{DATA}/{file}": spec_file(exercise.name, f"data/{file}") for file in exercise.data}


def exercise_names() -> list[str]:
    """Return the exercises that this kit holds, in order. The first is the default."""
    names = [name for name in listing("lesson62/specs") if has_part(name, "__init__")]
    return sorted(names, key=lambda name: ((*ORDER, name).index(name), name))


def exercise_named_by(file: str | None) -> str | None:
    stem = os.path.splitext(os.path.basename(file or ""))[0].lower()
    return stem if stem in exercise_names() else None


def load_exercise(name: str | None) -> Exercise:
    names = exercise_names()
    name = (name or names[0]).lower() if name not in names else name
    if name not in names:
        raise KitError(f"There is no exercise {name!r}. Choose from: {', '.join(names)}.")
    file = spec_file(name, "__init__.py")
    try:
        exercise: Exercise = importlib.import_module(f"lesson62.specs.{name}").EXERCISE
    except Exception as error:  # an instructor's own spec can hold any slip
        raise KitError(f"{file} does not define an EXERCISE: {type(error).__name__}: {error}") from error
    if exercise.name != name:
        raise KitError(f"{file}: the exercise must have its folder's name, {name!r}.")
    return exercise


def named_exercises(options: list[str] | None) -> list[Exercise]:
    """Return those that a repeated option names, in the kit's order. Each value may be a list with commas."""
    wanted = {load_exercise(name).name for names in options or [] for name in names.replace(",", " ").split()}
    return [load_exercise(name) for name in exercise_names() if name in wanted]


def exercises() -> list[Exercise]:
    return [load_exercise(name) for name in exercise_names()]


def has_part(name: str, part: str) -> bool:
    return exists(spec_file(name, f"{part}.py"))


def load_part(name: str, part: str) -> ModuleType | None:
    """Import an optional module of an exercise's spec."""
    return importlib.import_module(f"lesson62.specs.{name}.{part}") if has_part(name, part) else None
