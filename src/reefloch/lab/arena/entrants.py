"""Parses a BOT argument of the command line into an entrant of a tournament."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from reefloch.bots import LEVELS, SEARCHING
from reefloch.core.errors import InvalidOptions
from reefloch.core.text import quoted, tidy

ISMCTS = "ismcts"
FORMS = (
    f"{', '.join(LEVELS)} or {ISMCTS}; a level with a budget, as in expert:200 (playouts) or expert:50ms;"
    " or your own, as in my_bot.py:MyBot or package.module:MyBot"
)
_BUDGET = re.compile(r"(?P<playouts>\d{1,9})|(?P<time>\d{1,6}|\d{0,6}\.\d{1,6}) ?(?P<unit>m?s)", re.ASCII)


@dataclass(frozen=True)
class BuiltInBot:
    """Describes one of the package's levels, or OpenSpiel's ISMCTS, with an optional search budget."""

    name: str
    level: str
    seconds: float | None = None
    playouts: int | None = None


@dataclass(frozen=True)
class UserBot:
    """Says where a user's bot is. The arena imports it in a runner's process, as it may hang or crash."""

    name: str
    folder: str  # searched first for its imports; text, as Linux cannot unpickle a Windows Path
    source: str  # a file in that folder, or a module
    attribute: str
    files: dict[str, bytes] = field(default_factory=dict)  # its source files by path, for a cluster's workers


Entrant = BuiltInBot | UserBot


def read_entrant(text: str) -> Entrant:
    """Returns the entrant for a text such as `easy`, `expert:50ms` or `my_bot.py:MyBot`."""
    level, colon, budget = (part.strip() for part in tidy(text).partition(":"))
    if level in (*LEVELS, ISMCTS) and not budget.isidentifier():
        return _with_budget(text, level, budget) if colon else BuiltInBot(text, level)
    source, _, attribute = text.rpartition(":")
    if attribute.isidentifier() and source.lower().endswith(".py"):
        path = Path(source).resolve()
        if not path.is_file():
            raise InvalidOptions(f"the bot {text} needs the file {path}, which does not exist")
        return UserBot(text, str(path.parent), path.name, attribute)
    if attribute.isidentifier() and all(part.isidentifier() for part in source.split(".")):
        return UserBot(text, str(Path.cwd()), source, attribute)
    raise InvalidOptions(f"unknown bot {quoted(text)}; a bot is {FORMS}")


def _with_budget(text: str, level: str, budget: str) -> BuiltInBot:
    if level not in (*SEARCHING, ISMCTS):
        raise InvalidOptions(f"{level} does not search, so it takes no budget")
    found = _BUDGET.fullmatch(budget)
    if found and int(found["playouts"] or 0):
        return BuiltInBot(text, level, playouts=int(found["playouts"]))
    if level == ISMCTS:
        raise InvalidOptions(f"the budget of {ISMCTS} is a number of simulations, as in {ISMCTS}:100")
    if found and float(found["time"] or 0):
        return BuiltInBot(text, level, seconds=float(found["time"]) / (1000 if found["unit"] == "ms" else 1))
    raise InvalidOptions(f"a budget is above 0, as in 200 (playouts), 50ms or 1s, not {quoted(budget)}")
