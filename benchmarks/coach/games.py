"""Plays whole games for the coach's benchmarks to analyse."""

import random
from collections.abc import Mapping, Sequence

from reefloch import make_bot
from reefloch.bots import LEVELS
from reefloch.core.engine.referee import Referee
from reefloch.games import RULESETS
from reefloch.lab.arena.estimates import Mean

PLAYOUTS = {"snorkeling": 300, "lochness": 200}  # for the bots that search


def played_by(name: str, levels: Sequence[str], seed: int, options: Mapping[str, object]) -> Referee:
    """Returns a finished game among bots of these levels."""
    game, chance = Referee(RULESETS[name], len(levels), options), random.Random(seed)
    bots = [make_bot(each, seed=seed * 6 + seat, playouts=PLAYOUTS[name]) for seat, each in enumerate(levels)]
    game.play_chance(chance)
    while (seat := game.to_move) is not None:
        game.apply(bots[seat].choose(game.view(seat)), chance)
    return game


def played(name: str, level: str, seed: int, **options: object) -> Referee:
    """Returns a finished game among bots of one level, or of random levels if that is "mixed".

    The number of players cycles with the seed.
    """
    counts, rng = RULESETS[name].players, random.Random(f"levels {seed}")
    levels = [rng.choice(LEVELS) if level == "mixed" else level for _ in range(counts[seed % len(counts)])]
    return played_by(name, levels, seed, options)


def mean_and_interval(values: Sequence[float]) -> str:
    mean = Mean()
    for value in values:
        mean.add(value)
    return f"{mean.value:.3f} ± {mean.interval[1] - mean.value:.3f}"
