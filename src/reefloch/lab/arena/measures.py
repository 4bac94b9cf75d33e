"""Measures a finished game for a balance study."""

from typing import Any

from reefloch.core.contract.research import Measures
from reefloch.core.engine.referee import Referee
from reefloch.core.engine.state import CHANCE


def measure(game: Referee, challenger: int) -> Measures:
    """Returns the measures that every game has, and the game's own.

    `challenger` is the seat of the bot whose level may differ from the others'.
    """
    history, winners = game.history, game.state.winners()
    facts: list[Any] = history.open_facts()
    starter = next(fact["seat"] for fact in facts if fact["code"] == "started")
    rounds = [fact["scores"] for fact in facts if fact["code"] == "round_ended"]
    *_, second, best = sorted(game.state.scores)
    before_the_last = rounds[-2] if len(rounds) > 1 else [0] * game.players
    return {
        "starter_wins": (starter in winners) / len(winners),
        "challenger_wins": (challenger in winners) / len(winners),
        "rounds": len(rounds),
        "moves": sum(step.actor != CHANCE for step in history.steps(0, len(history.events))),
        "margin": int(best - second),
        "comeback": all(before_the_last[seat] < max(before_the_last) for seat in winners),
        **game.ruleset.require_research().measure(facts),
    }
