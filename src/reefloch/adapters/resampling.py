"""Determinization with a whole history, which OpenSpiel's information-set search needs."""

from contextlib import suppress
from random import Random

from reefloch.core.engine.referee import Referee
from reefloch.core.errors import IllegalMove
from reefloch.core.view import View


def resample_game(view: View, rng: Random) -> Referee:
    """Samples a game, secrets and all, that gives the seat the same view.

    The game's `resample_chance` fills in hidden chance. Others' secret moves are drawn uniformly from the
    legal ones, by rejection sampling.
    """
    ruleset, position, events = view.ruleset, view.as_dict(), view.events
    sampled = ruleset.require_research().resample_chance(position["seat"], view.shared_facts(), rng)
    while True:
        game = Referee(ruleset, position["players"], position["options"])
        with suppress(IllegalMove):  # a sampled move may rule out a later one that the seat has seen
            for index, event in enumerate(events):
                secret = event.endswith("?")
                game.apply((sampled.get(index) or rng.choice(game.legal_moves())) if secret else event)
            return game
