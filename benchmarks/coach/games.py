"""Plays whole games for the coach's benchmarks to analyse."""

import random

from reefloch import make_bot
from reefloch.bots import LEVELS
from reefloch.core.engine.referee import Referee
from reefloch.games import RULESETS
from reefloch.lab.arena.estimates import Mean

PLAYOUTS = {"snorkeling": 300, "lochness": 60}  # for the bots that search


def played(name: str, level: str, seed: int, players: int | None = None) -> Referee:
    """Returns a finished game among bots of one level, or of random levels if that is "mixed".

    Unless it is given, the number of players cycles with the seed.
    """
    counts = RULESETS[name].players
    game, chance = Referee(RULESETS[name], players or counts[seed % len(counts)], {}), random.Random(seed)
    levels = [chance.choice(LEVELS) if level == "mixed" else level for _ in range(game.players)]
    bots = [make_bot(each, seed=seed * 6 + seat, playouts=PLAYOUTS[name]) for seat, each in enumerate(levels)]
    game.play_chance(chance)
    while (seat := game.to_move) is not None:
        game.apply(bots[seat].choose(game.view(seat)), chance)
    return game


def mean_and_interval(values: list[float]) -> str:
    mean = Mean()
    for value in values:
        mean.add(value)
    return f"{mean.value:.3f} ± {mean.interval[1] - mean.value:.3f}"
