"""Turns entrants into factories of bots. It runs users' code, so the arena calls it only in a runner."""

import inspect
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from reefloch.bots import make_bot
from reefloch.core.errors import InvalidOptions
from reefloch.lab.arena.entrants import ISMCTS, BuiltInBot, Entrant, UserBot
from reefloch.lab.execution.imports import IMPORTER, is_user_file

BotFactory = Callable[..., Any]  # makes a bot, given `seed=`


def load(entrant: Entrant) -> tuple[BotFactory, dict[str, bytes]]:
    """Returns an entrant's factory, and the source files that it imported from its own folder."""
    if isinstance(entrant, BuiltInBot):
        return _level(entrant), {}
    try:
        found = getattr(IMPORTER.load(Path(entrant.folder), entrant.source), entrant.attribute)
    except BaseException as error:
        raise InvalidOptions(f"cannot load {entrant.name}: {describe(error, entrant)}") from None
    if not hasattr(found, "choose"):
        raise InvalidOptions(f"{entrant.name} must be a class or an object with a method choose(view)")
    files = IMPORTER.files(Path(entrant.folder))
    if not inspect.isclass(found):
        return lambda seed: found, files
    return (found if _takes_seed(found) else lambda seed: found()), files


def describe(error: BaseException, entrant: UserBot) -> str:
    """Describes an error on one line, with the last place in the user's own files that it passed through."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if is_user_file(Path(frame.filename), Path(entrant.folder))]
    place = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {str(error)[:300]}".removesuffix(": ") + place


def _takes_seed(bot: type) -> bool:
    try:
        return "seed" in inspect.signature(bot).parameters
    except ValueError:  # a class written in C may have no signature
        return False


def _level(entrant: BuiltInBot) -> BotFactory:
    if entrant.level != ISMCTS:
        return partial(make_bot, entrant.level, seconds=entrant.seconds, playouts=entrant.playouts)
    from reefloch.adapters.ismcts import Ismcts

    return partial(Ismcts, simulations=entrant.playouts)
