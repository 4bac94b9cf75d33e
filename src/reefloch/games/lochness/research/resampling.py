"""Guesses at the photos that the others drew blind."""

from collections import Counter
from random import Random

from reefloch.core.engine.history import Fact
from reefloch.games.lochness.presentation.notation import PART_NAMES
from reefloch.games.lochness.rules.material import PHOTOS_PER_PART


def resample_chance(seat: int, facts: list[Fact], rng: Random) -> dict[int, str]:
    deals = [fact for fact in facts if fact["code"] in ("photo_displayed", "photo_drawn")]
    unseen = Counter(PART_NAMES * PHOTOS_PER_PART) - Counter(deal["part"] for deal in deals)
    blind = [deal["event"] for deal in deals if deal["part"] is None]
    parts = rng.sample(list(unseen.elements()), len(blind))
    return {event: f"deal {part}" for event, part in zip(blind, parts, strict=True)}
