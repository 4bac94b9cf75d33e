"""Turns entrants into bots. Users' code runs here, so this is for a runner's process alone."""

import inspect
import sys
import traceback
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from reefloch.bots import make_bot
from reefloch.core.errors import InvalidOptions
from reefloch.lab.entrants import ISMCTS, Entrant, Level, OwnBot

Maker = Callable[..., Any]  # makes a bot, given `seed=`

_ALWAYS_THERE = [Path(__file__).parent.parent, Path(sys.prefix, "lib"), Path(sys.base_prefix, "lib")]
_own_modules: dict[str, Path] = {}  # those that the last user's bot imported from its folder


def load(entrant: Entrant) -> tuple[Maker, dict[str, bytes]]:
    """With the maker come the files that it imported from its folder."""
    if isinstance(entrant, Level):
        return _level(entrant), {}
    try:
        found = getattr(_import(entrant), entrant.attribute)
    except BaseException as error:
        raise InvalidOptions(f"cannot load {entrant.name}: {describe(error, entrant)}") from None
    if not (inspect.isclass(found) and hasattr(found, "choose")):
        raise InvalidOptions(f"{entrant.name} must be a class with a method choose(view)")
    files = {path.relative_to(entrant.folder).as_posix(): path.read_bytes() for path in _own_modules.values()}
    return (found if "seed" in inspect.signature(found).parameters else lambda seed: found()), files


def describe(error: BaseException, entrant: OwnBot) -> str:
    """On one line, with the last place in the user's own files."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if _is_own(Path(frame.filename), entrant.folder)]
    place = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {str(error)[:300]}".removesuffix(": ") + place


def _level(entrant: Level) -> Maker:
    if entrant.level != ISMCTS:
        return partial(make_bot, entrant.level, seconds=entrant.seconds, playouts=entrant.playouts)
    from reefloch.adapters.ismcts import Ismcts

    return partial(Ismcts, simulations=entrant.playouts)


def _import(entrant: OwnBot) -> ModuleType:
    # Two versions of a bot, in two folders, must each get their own helpers.
    while _own_modules:
        sys.modules.pop(_own_modules.popitem()[0], None)
    before = set(sys.modules)
    sys.path.insert(0, str(entrant.folder))
    module = _import_file(entrant) if entrant.source.endswith(".py") else import_module(entrant.source)
    for name in set(sys.modules) - before:
        path = Path(getattr(sys.modules[name], "__file__", None) or "")
        if path.suffix == ".py" and _is_own(path, entrant.folder):
            _own_modules[name] = path
    return module


def _import_file(entrant: OwnBot) -> ModuleType:
    """Under a name of its own, as the file may well be called random.py."""
    name = f"_bot_{entrant.source.removesuffix('.py')}"
    spec = spec_from_file_location(name, entrant.folder / entrant.source)
    assert spec and spec.loader
    module = sys.modules[name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _is_own(path: Path, folder: Path) -> bool:
    """A virtual environment, or this package, may lie inside the bot's folder."""
    return path.is_relative_to(folder) and not any(path.is_relative_to(other) for other in _ALWAYS_THERE)
