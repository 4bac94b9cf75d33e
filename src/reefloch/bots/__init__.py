"""Bots, by level. They get a view and nothing else, and name no game."""

import math
from numbers import Real

from reefloch.bots.levels import Bot, Scripted, Searching, plan
from reefloch.core.contract.ruleset import Ruleset
from reefloch.core.errors import InvalidOptions
from reefloch.core.options import positive_count
from reefloch.core.seeds import generator
from reefloch.core.text import quoted, tidy
from reefloch.core.view import View

LEVELS = ("random", "easy", "medium", "hard", "expert")
SEARCHING = ("hard", "expert")
_NAMES = ("Crab", "Otter", "Seal", "Kelp", "Gull", "Pike")  # short enough for a phone's narrow columns


def find_level(level: object) -> str:
    if not isinstance(level, str) or tidy(level) not in LEVELS:
        raise InvalidOptions(f"unknown bot level {quoted(level)}; the levels are {', '.join(LEVELS)}")
    return tidy(level)


def levels_of(ruleset: Ruleset) -> list[str]:
    """Returns the levels at which bots can play a game, weakest first."""
    supported = {"random", *ruleset.scripts, *(SEARCHING if ruleset.search else ())}
    return [level for level in LEVELS if level in supported]


def make_bot(
    level: str, *, seed: int | None = None, seconds: float | None = None, playouts: int | None = None
) -> Bot:
    """A bot. `seconds` and `playouts` limit each search of the levels that search."""
    if seconds is not None and not _is_duration(seconds):
        raise InvalidOptions(f"seconds must be a number above 0, not {quoted(seconds)}")
    if playouts is not None:
        playouts = positive_count("playouts", playouts)
    level, rng = find_level(level), generator("bot", seed)
    if level in SEARCHING:
        return Searching(level, rng, None if seconds is None else float(seconds), playouts)
    return Bot(level, rng) if level == "random" else Scripted(level, rng)


def _is_duration(seconds: object) -> bool:
    return isinstance(seconds, Real) and not isinstance(seconds, bool) and 0 < float(seconds) < math.inf


def bot_name(seat: int) -> str:
    return _NAMES[seat % len(_NAMES)]


def plan_turn(level: str, view: View, seconds: float) -> list[str]:
    """Returns the moves that a new bot of this level means to make in a row."""
    return plan(make_bot(level, seconds=seconds), view)
