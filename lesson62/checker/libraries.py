"""Get the libraries that plots and grading need, without touching the user's own Python."""

import importlib
import importlib.util
import os
import sys

from lesson62.checker import kit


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


def provide(modules: tuple[str, ...], requirements: tuple[str, ...], folder_name: str) -> None:
    """Make the modules importable, installing them into a folder of the kit if they are not."""
    if are_importable(modules):
        return
    folder = os.path.join(kit.ROOT, folder_name)
    target = os.path.join(folder, "-".join([str(sys.implementation.cache_tag), *modules]))
    if not os.path.isdir(target):
        _install(requirements, folder, target)
    sys.path.append(target)
    importlib.invalidate_caches()


def _install(requirements: tuple[str, ...], folder: str, target: str) -> None:
    import subprocess
    import tempfile

    print(
        (
            f"Installing {', '.join(requirements)} into {os.path.basename(folder)}. "
            f"This needs the network, once."
        ),
        file=sys.stderr,
    )
    os.makedirs(folder, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:  # so that half an installation is never used
        python, draft = sys.executable, os.path.join(scratch, "draft")
        if not importlib.util.find_spec("pip"):
            subprocess.call([python, "-I", "-m", "venv", scratch], stdout=sys.stderr)
            python = os.path.join(scratch, "Scripts" if sys.platform == "win32" else "bin", "python")
        install = [
            "-m",
            "pip",
            "install",
            "-q",
            "--no-warn-conflicts",
            "--disable-pip-version-check",
            "--target",
            draft,
        ]
        if subprocess.call([python, "-E", *install, *requirements], cwd=scratch, stdout=sys.stderr):
            raise kit.KitError(
                "The installation failed; the cause is above. "
                "On Debian and Ubuntu, pip is in the package python3-pip."
            )
        os.rename(draft, target)
