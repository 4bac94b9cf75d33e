"""Imports users' bots, and keeps the modules of different folders apart.

Two versions of a bot, in two folders, can then each import their own `helper`.
"""

import sys
from collections import defaultdict
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from types import ModuleType

# The app unpacks Python and its libraries straight into its prefix, which may lie inside a user's folder.
_INSTALLED = [Path(__file__).parents[2], Path(sys.base_prefix, "" if hasattr(sys, "frozen") else "lib")]
_LIBRARIES = {"site-packages", "dist-packages"}


def is_user_file(path: Path, folder: Path) -> bool:
    """Tells whether a file is the user's own code in `folder`.

    Its place is not enough, as Python, a virtual environment or this package may lie inside that folder.
    """
    elsewhere = _LIBRARIES.intersection(path.parts) or any(map(path.is_relative_to, _INSTALLED))
    return path.is_relative_to(folder) and not elsewhere


class BotImporter:
    """Keeps one folder's modules in `sys.modules` at a time, and puts the other folders' aside."""

    def __init__(self) -> None:
        self._folder: Path | None = None
        self._modules: defaultdict[Path, dict[str, ModuleType]] = defaultdict(dict)
        self._seen = set(sys.modules)  # the modules that have been sorted into folders, or need not be

    def enter(self, folder: Path) -> None:
        """Makes `folder` the current one: its modules and path replace those of the previous folder."""
        if folder == self._folder:
            return
        if self._folder:
            for name in self._user_modules(self._folder):
                sys.modules.pop(name, None)
                self._seen.discard(name)
            sys.path[:] = [path for path in sys.path if path != str(self._folder)]
        self._folder = folder
        sys.path.insert(0, str(folder))
        sys.modules.update(self._modules[folder])
        self._seen.update(self._modules[folder])

    def load(self, folder: Path, source: str) -> ModuleType:
        """Imports `source`, which is a module's name or a file in the folder."""
        self.enter(folder)
        if not source.lower().endswith(".py"):
            return import_module(source)
        name = Path(source).stem
        if name in sys.modules or name in sys.stdlib_module_names:  # random.py must not replace `random`
            name = f"_bot_{name}"
        spec = spec_from_loader(name, SourceFileLoader(name, str(folder / source)))
        assert spec and spec.loader
        module = sys.modules[name] = module_from_spec(spec)
        spec.loader.exec_module(module)
        return module

    def files(self, folder: Path) -> dict[str, bytes]:
        """Returns the source files imported so far from the current folder, by relative path."""
        paths = (Path(vars(module).get("__file__") or "") for module in self._user_modules(folder).values())
        return {
            path.relative_to(folder).as_posix(): path.read_bytes()
            for path in paths
            if path.suffix.lower() == ".py"
        }

    def _user_modules(self, folder: Path) -> dict[str, ModuleType]:
        """Returns the folder's modules, after adding any that were imported since the last call."""
        if len(sys.modules) != len(self._seen):
            for name in sys.modules.keys() - self._seen:
                found = getattr(sys.modules[name], "__dict__", {})
                # A package with no __init__.py has a path but no file.
                place = found.get("__file__") or next(iter(found.get("__path__", ())), "")
                if is_user_file(Path(place), folder):
                    self._modules[folder][name] = sys.modules[name]
            self._seen = set(sys.modules)
        return self._modules[folder]


IMPORTER = BotImporter()  # one for the process, because `sys.modules` is global
