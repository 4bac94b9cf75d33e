"""Ratings, by openskill's Plackett-Luce model. The bots' are fixed, so they mean the same everywhere."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from reefloch.protocol.players import Rating

START = 25.0  # also the level `easy`
PROVISIONAL_ABOVE = 5.0  # a rating is provisional while its deviation is larger
BOT_DEVIATION = 1.0
SHOWN_START, SHOWN_SCALE = 1000, 20


class Skill(NamedTuple):
    """Holds the mean and the standard deviation of what is known about someone's strength."""

    mu: float = START
    sigma: float = START / 3

    @property
    def rating(self) -> Rating:
        value = round(SHOWN_START + SHOWN_SCALE * (self.mu - START))
        return Rating(value=value, provisional=self.sigma > PROVISIONAL_ABOVE)


def after_game(skills: Sequence[Skill], won: Sequence[bool]) -> list[Skill]:
    """Returns the skills after a game, given who won it.

    Other places do not count: Snorkeling's best bots risk them to win, and would rank below `medium`.
    """
    from openskill.models import PlackettLuce  # a browser would otherwise load it before its first table

    model = PlackettLuce()
    teams = model.rate([[model.rating(*skill)] for skill in skills], ranks=[float(not each) for each in won])
    return [Skill(rated.mu, rated.sigma) for (rated,) in teams]


@cache
def bot_skills(game: str) -> dict[str, Skill]:
    """Returns the levels' skills in a game, as tools/rate_bots.py has measured them."""
    measured = json.loads((files(__package__) / "bot_ratings.json").read_bytes())
    return {level: Skill(mu, BOT_DEVIATION) for level, mu in measured.get(game, {}).items()}


def next_level(game: str, skill: Skill) -> str:
    """Returns the level that is the closest match for a skill. Nobody learns from `random`."""
    levels = {level: each.mu for level, each in bot_skills(game).items() if level != "random"}
    return min(levels, key=lambda level: abs(levels[level] - skill.mu), default="random")
