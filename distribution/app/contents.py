"""Lists what goes into the app, where PyInstaller cannot tell by following imports."""

import re
import sys
import sysconfig
from importlib.metadata import packages_distributions
from importlib.util import find_spec
from pathlib import Path

from reefloch._engine import PACKAGE, compiled_sources, library_name

ROOT = Path(__file__).parents[2]
BUILD_TOOLS = {"ast-serialize", "mypy", "pathspec", "setuptools"}  # in run.txt only to compile the engine
UNWANTED_STANDARD = {
    *("tkinter", "_tkinter", "turtle", "turtledemo", "idlelib", "antigravity", "this"),
    *("distutils", "ensurepip", "lib2to3", "pydoc_data", "test", "venv"),
    *("readline", "dbm", "_dbm", "_gdbm"),  # their libraries' licences would bind the whole app
}


def modules() -> list[str]:
    """Returns all of ours, as compiled ones hide their imports, and the standard library, for users' bots."""
    library = Path(sysconfig.get_path("stdlib"))
    standard = sys.stdlib_module_names - UNWANTED_STANDARD
    packages = [PACKAGE, *(library / name for name in sorted(standard))]
    inside = [
        ".".join(path.relative_to(package.parent).with_suffix("").parts).removesuffix(".__init__")
        for package in packages
        for path in package.rglob("*.py")
        if path.stem != "__main__" and "test" not in path.relative_to(package).parts
    ]
    return [
        f"reefloch.{library_name()}__mypyc",
        *inside,
        *sorted(name for name in standard if find_spec(name)),
    ]


def excluded_modules() -> list[str]:
    """Returns what is installed for extras, tests and builds, so that the app is the same with or without."""
    pinned = re.findall(r"^[\w-]+", (ROOT / "requirements" / "run.txt").read_text("utf-8"), re.MULTILINE)
    wanted = {*pinned, "reefloch", "pyinstaller"} - BUILD_TOOLS
    installed = [
        module
        for module, owners in packages_distributions().items()
        if wanted.isdisjoint(owner.lower().replace("_", "-") for owner in owners)
    ]
    return sorted({*installed, *UNWANTED_STANDARD} - {"distutils"})  # PyInstaller's hook makes an alias of it


def files() -> list[tuple[str, str]]:
    """Returns each file to copy, with its folder in the app.

    Some sources are among them: `_engine.py` digests the engine's, and Alembic reads the migrations.
    """
    paths = {
        *(PACKAGE / source for source in compiled_sources()),
        *PACKAGE.rglob("migrations/**/*.py"),
        *PACKAGE.rglob("*.json"),
        *PACKAGE.rglob("*.json.gz"),
        *PACKAGE.rglob("*.html"),
        *PACKAGE.glob("web/**/*.*"),
    }
    return [(str(path), str(path.parent.relative_to(PACKAGE.parent))) for path in sorted(paths)]
