"""Bots, by level. They get a view and nothing else, and name no game."""

import math
from numbers import Real
from random import Random

from reefloch.core.errors import InvalidOptions
from reefloch.core.options import positive_count
from reefloch.core.seeds import generator
from reefloch.core.text import quoted, tidy
from reefloch.core.view import View, ruleset_of

LEVELS = ("random", "easy", "medium")
_NAMES = ("Crab", "Otter", "Seal", "Kelp", "Gull", "Pike")  # short enough for a phone's narrow columns


class Bot:
    def __init__(self, level: str, rng: Random) -> None:
        self._level = level
        self._rng = rng

    def choose(self, view: View) -> str:
        """One of `view.legal_moves`."""
        moves = view.legal_moves
        if not moves:
            raise ValueError("this view has no move to choose: its seat is not to move")
        if self._level == "random":
            return self._rng.choice(moves)
        return ruleset_of(view).scripts[self._level](view.as_dict(), moves, self._rng)

    def __repr__(self) -> str:
        return f"<Bot {self._level}>"


def find_level(level: object) -> str:
    if not isinstance(level, str) or tidy(level) not in LEVELS:
        raise InvalidOptions(f"unknown bot level {quoted(level)}; the levels are {', '.join(LEVELS)}")
    return tidy(level)


def make_bot(
    level: str, *, seed: int | None = None, seconds: float | None = None, playouts: int | None = None
) -> Bot:
    """A bot. `seconds` and `playouts` are a budget for search, which scripted levels don't use."""
    if seconds is not None and not _is_duration(seconds):
        raise InvalidOptions(f"seconds must be a number above 0, not {quoted(seconds)}")
    if playouts is not None:
        positive_count("playouts", playouts)
    return Bot(find_level(level), generator("bot", seed))


def _is_duration(seconds: object) -> bool:
    return isinstance(seconds, Real) and not isinstance(seconds, bool) and 0 < float(seconds) < math.inf


def bot_name(seat: int) -> str:
    return _NAMES[seat % len(_NAMES)]
