"""Samples others' blind photos and the dummy's card, so that `View.sample` can rebuild a whole history.

`determinization.py` also samples them, but into a bare state, quickly and alongside cards weighted by a
bot's beliefs. Secret cards and bids are moves, which `core/sampling.py` draws for any game.
"""

from collections import Counter
from random import Random

from reefloch.games.lochness.presentation.notation import PART_NAMES
from reefloch.games.lochness.presentation.shapes import LochNessFact
from reefloch.games.lochness.rules.material import DUMMY_CARDS, PHOTOS_PER_PART


def resample_chance(facts: list[LochNessFact], rng: Random) -> dict[int, str]:
    """Returns an event for each blind photo and drawn card that the seat was not shown, by its index."""
    unseen = Counter(PART_NAMES * PHOTOS_PER_PART)
    hidden_events = []
    for fact in facts:
        if fact["code"] == "photo_displayed" or fact["code"] == "photo_drawn":
            if fact["part"] is None:
                hidden_events.append(fact["event"])
            else:
                unseen[fact["part"]] -= 1
    parts = rng.sample(list(unseen.elements()), len(hidden_events))
    drawn = [fact["event"] for fact in facts if fact["code"] == "dummy_drew"]
    cards = {event: f"draw {rng.randint(1, DUMMY_CARDS)}" for event in drawn}
    return cards | {event: f"deal {part}" for event, part in zip(hidden_events, parts, strict=True)}
