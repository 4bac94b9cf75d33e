"""Hints: what the expert bot would do now, and why."""

from typing import cast

from reefloch.bots import make_bot
from reefloch.bots.levels import plan
from reefloch.coach.shapes import Explanation, Hint, Reason
from reefloch.core.view import View, ruleset_of

PLAYOUTS = 3000
SECONDS = 1.0  # only an interpreted engine or a slow machine runs out of time before playouts


def hint(view: View, seed: int | None = None, seconds: float | None = SECONDS) -> Hint:
    """Returns a hint for the seat to move.

    Leave `seed` out at a table, so that nobody else can work out which secret card it suggests.
    """
    ruleset_of(view).require_coaching()
    moves = plan(make_bot("expert", seed=seed, seconds=seconds, playouts=PLAYOUTS), view)
    return {"moves": moves, **explain(view, moves)}


def explain(view: View, moves: list[str]) -> Explanation:
    """Returns the game's reason for making `moves` now, with the forecast behind it."""
    coaching, position = ruleset_of(view).require_coaching(), view.as_dict()
    forecast = coaching.forecast(position, view.events)
    return {"reason": cast(Reason, coaching.reason(position, moves, forecast)), "forecast": forecast}
