"""What the expert would do now, and why."""

from typing import Any

from reefloch.bots import make_bot
from reefloch.bots.levels import plan
from reefloch.core.view import View, ruleset_of

PLAYOUTS = 3000
SECONDS = 1.0  # reached only by an interpreted engine or a slow machine


def hint(view: View, seed: int | None = None, seconds: float | None = SECONDS) -> dict[str, Any]:
    """For the seat to move. Without a seed, nobody can work out which card it will suggest."""
    moves = plan(make_bot("expert", seed=seed, seconds=seconds, playouts=PLAYOUTS), view)
    return {"moves": moves, **explain(view, moves)}


def explain(view: View, moves: list[str]) -> dict[str, Any]:
    coaching, position = ruleset_of(view).require_coaching(), view.as_dict()
    forecast = coaching.forecast(position, view.events)
    return {"reason": coaching.reason(position, moves, forecast), "forecast": forecast}
