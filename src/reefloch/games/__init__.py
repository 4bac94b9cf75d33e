"""The registry of games. It is the one place outside a game's own folders that names it."""

from os import PathLike
from random import Random

from reefloch.core.contract.ruleset import Ruleset
from reefloch.core.engine.referee import Referee
from reefloch.core.errors import InvalidOptions
from reefloch.core.game import Game
from reefloch.core.options import Option
from reefloch.core.records.record_file import read_record
from reefloch.core.seeds import generator
from reefloch.core.text import quoted, tidy
from reefloch.games import lochness, snorkeling

RULESETS = {ruleset.name: ruleset for ruleset in (snorkeling.RULESET, lochness.RULESET)}


def find_ruleset(name: object) -> Ruleset:
    """Returns a game's ruleset, however its name was typed, or raises InvalidOptions."""
    ruleset = RULESETS.get(tidy(name).replace(" ", "")) if isinstance(name, str) else None
    if ruleset is None:
        raise InvalidOptions(f"unknown game {quoted(name)}; the games are {', '.join(RULESETS)}")
    return ruleset


def new_game(
    name: str, players: int, *, seed: int | None = None, manual_chance: bool = False, **options: bool | int
) -> Game:
    """Returns a new game. Chance plays itself, unless `manual_chance` leaves its events to the caller."""
    return Game(Referee(find_ruleset(name), players, options), _chance(seed, manual_chance))


def load_game(path: str | PathLike[str], *, seed: int | None = None, manual_chance: bool = False) -> Game:
    """Returns the game in a record, ready to play on. `seed` is for the chance still to come."""
    chance = _chance(seed, manual_chance)
    record = read_record(path, find_ruleset)
    return Game(record.referee, chance, record.names)


def _chance(seed: int | None, manual_chance: bool) -> Random | None:
    chance = generator("chance", seed)
    return None if Option("manual_chance").check(manual_chance) else chance
