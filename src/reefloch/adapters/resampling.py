"""A whole game, secrets and all, made up from what one seat knows."""

from contextlib import suppress
from random import Random

from reefloch.core.engine.referee import Referee
from reefloch.core.errors import IllegalMove
from reefloch.core.view import View, facts_of, ruleset_of


def imagine_game(view: View, rng: Random) -> Referee:
    """One that gives the seat the same view. Others' secret moves are drawn at random from the legal ones."""
    ruleset, position, events = ruleset_of(view), view.as_dict(), view.events
    guesses = ruleset.require_research().resample_chance(position["seat"], facts_of(view), rng)
    while True:
        game = Referee(ruleset, position["players"], position["options"])
        with suppress(IllegalMove):  # a guessed move may rule out a later one that the seat has seen
            for index, event in enumerate(events):
                secret = event.endswith("?")
                game.apply((guesses.get(index) or rng.choice(game.legal_moves())) if secret else event)
            return game
