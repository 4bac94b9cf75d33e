"""Samples the photos that other seats drew blind, so that the adapters can rebuild a whole history.

`ai/determinization.py` also samples them, but into a bare state, quickly and alongside cards weighted by a
bot's beliefs. OpenSpiel needs events that replay, drawn uniformly. Secret cards and bids are moves, which the
adapters sample themselves.
"""

from collections import Counter
from random import Random

from reefloch.games.lochness.presentation.notation import PART_NAMES
from reefloch.games.lochness.presentation.shapes import LochNessFact
from reefloch.games.lochness.rules.material import PHOTOS_PER_PART


def resample_chance(seat: int, facts: list[LochNessFact], rng: Random) -> dict[int, str]:
    """Returns a `deal` for each blind photo that the seat has not seen, by the index of its event."""
    unseen = Counter(PART_NAMES * PHOTOS_PER_PART)
    hidden_events = []
    for fact in facts:
        if fact["code"] == "photo_displayed" or fact["code"] == "photo_drawn":
            if fact["part"] is None:
                hidden_events.append(fact["event"])
            else:
                unseen[fact["part"]] -= 1
    parts = rng.sample(list(unseen.elements()), len(hidden_events))
    return {event: f"deal {part}" for event, part in zip(hidden_events, parts, strict=True)}
