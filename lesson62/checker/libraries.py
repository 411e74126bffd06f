"""Get the libraries that plots and grading need, without touching the user's own Python."""

__lazy_modules__ = ["subprocess", "tempfile", "tomllib"]  # only an installation needs these

import importlib
import importlib.util
import os
import subprocess
import sys
import tempfile
import tomllib
from typing import Any

from lesson62.checker import kit

PIP_INSTALL = ("-m", "pip", "install", "-q", "--no-warn-conflicts", "--disable-pip-version-check")


def are_importable(modules: tuple[str, ...]) -> bool:
    return all(map(importlib.util.find_spec, modules))


def folders_of(modules: tuple[str, ...]) -> list[str]:
    """Return what another Python must add to its path to import these."""
    specs = filter(None, map(importlib.util.find_spec, modules))
    return sorted(
        {
            os.path.dirname(next(iter(spec.submodule_search_locations or []), str(spec.origin)))
            for spec in specs
        }
    )


def project() -> dict[str, Any]:
    """Return the table of pyproject.toml that holds the pins."""
    return dict(tomllib.loads(kit.read("pyproject.toml").decode("utf-8-sig"))["project"])


def requirements_of(extra: str | None) -> list[str]:
    """With no extra, return the kit's own dependencies."""
    try:
        return list(project()["optional-dependencies"][extra] if extra else project()["dependencies"])
    except (ValueError, KeyError) as error:
        raise kit.damaged("pyproject.toml", f"does not list the libraries to install ({error})") from error


def _place_of(modules: tuple[str, ...], folder_name: str) -> str:
    return os.path.join(kit.ROOT, folder_name, "-".join([str(sys.implementation.cache_tag), *modules]))


def are_at_hand(modules: tuple[str, ...], folder_name: str) -> bool:
    """Say whether `provide` would have nothing to install."""
    return are_importable(modules) or os.path.isdir(_place_of(modules, folder_name))


def provide(modules: tuple[str, ...], folder_name: str, extra: str | None = None) -> None:
    """Make the modules importable, installing them into a folder of the kit if they are not."""
    if are_importable(modules):
        return
    target = _place_of(modules, folder_name)
    if not os.path.isdir(target):
        _install(requirements_of(extra), os.path.dirname(target), target)
    sys.path.append(target)
    importlib.invalidate_caches()


def _install(requirements: list[str], folder: str, target: str) -> None:
    print(
        f"Installing {', '.join(requirements)} into {os.path.basename(folder)}. "
        "This needs the network, once.",
        file=sys.stderr,
    )
    os.makedirs(folder, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:  # so that half an installation is never used
        python = sys.executable
        draft = os.path.join(scratch, "draft")
        if not importlib.util.find_spec("pip"):
            subprocess.call([python, "-I", "-m", "venv", scratch], stdout=sys.stderr)
            python = os.path.join(scratch, "Scripts" if sys.platform == "win32" else "bin", "python")
        command = [python, "-E", *PIP_INSTALL, "--target", draft, *requirements]
        if subprocess.call(command, cwd=scratch, stdout=sys.stderr):
            raise kit.KitError(
                "The installation failed; the cause is above. "
                "On Debian and Ubuntu, pip is in the package python3-pip."
            )
        os.rename(draft, target)
