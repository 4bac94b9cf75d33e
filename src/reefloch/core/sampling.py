"""Draws a whole game, secrets and history included, that agrees with one seat's view."""

import json
from random import Random
from typing import Any

from reefloch.core.engine.referee import Referee
from reefloch.core.errors import IllegalMove, InvalidOptions
from reefloch.core.view import View

MOST_ATTEMPTS = 1000


def sample_referee(view: View, rng: Random) -> Referee:
    """Replays the view's events with their secrets filled in, until the result fits (rejection sampling).

    The game's `resample_chance` fills in hidden chance. Any other secret is drawn as the rules allow.
    """
    ruleset, position, events = view.ruleset, view.as_dict(), view.events
    for _ in range(MOST_ATTEMPTS):
        sampled = ruleset.resample_chance(view.shared_facts(), rng) if ruleset.resample_chance else {}
        game = Referee(ruleset, position["players"], position["options"])
        try:
            for index, event in enumerate(events):
                game.apply((sampled.get(index) or _draw(game, event, rng)) if event.endswith("?") else event)
        except IllegalMove:  # a drawn secret may rule out a later event that the seat has seen
            continue
        # A game's own sampler heeds the facts, so the cost of narrating them can be saved.
        if (ruleset.resample_chance and game.position(view.seat) == position) or _agrees(game, view):
            return game
    raise InvalidOptions(
        f"{ruleset.name} cannot be sampled, as none of {MOST_ATTEMPTS:,} random games agreed with this view;"
        " a ruleset with many secrets must supply resample_chance"
    )


def _draw(game: Referee, secret: str, rng: Random) -> str:
    """Returns a random event for a secret one such as `card ?`, or that text if none is possible."""
    odds = game.chances() or dict.fromkeys(game.legal_moves(), 1.0)
    events = [event for event in odds if event.split()[0] == secret.split()[0]]
    return rng.choices(events, [odds[event] for event in events])[0] if events else secret


def _agrees(game: Referee, view: View) -> bool:
    """Says whether a game gives the view's facts and position.

    A table shows a seat's earlier secrets to a new holder as a spectator saw them, and makes a stopped game
    look over.
    """
    known, position = _as_json([view.shared_facts(), view.as_dict()])
    own, public = (_as_json(game.view(seat).shared_facts()) for seat in (view.seat, None))
    if len(known) != len(own) or any(
        fact not in pair for fact, *pair in zip(known, own, public, strict=True)
    ):
        return False
    concealed = [fact for fact, seen in zip(own, known, strict=True) if fact != seen]
    whole = game.position(view.seat)
    ending = {"to_move": None, "winners": position["winners"]} if position["to_move"] is None else {}
    return any(
        _as_json(each) | ending == position for each in (whole, game.ruleset.conceal(whole, concealed))
    )


def _as_json(value: object) -> Any:
    """Returns data as it comes out of a pickled view or a socket, where a tuple has become a list."""
    return json.loads(json.dumps(value))
