"""Hides an earlier holder's blind photos from whoever has the seat now."""

from collections import Counter

from reefloch.games.lochness.presentation.shapes import LochNessFact, LochNessPosition


def conceal(position: LochNessPosition, facts: list[LochNessFact]) -> LochNessPosition:
    """Returns a seat's position without the photos that it drew in these facts. `blind_count` keeps them."""
    drawn = Counter(fact["part"] for fact in facts if fact["code"] == "photo_drawn")
    shown = position.copy()
    shown["reporters"] = [reporter.copy() for reporter in position["reporters"]]
    for reporter in shown["reporters"]:
        if (blind := reporter["blind_photos"]) is not None:
            reporter["blind_photos"] = {part: count - drawn[part] for part, count in blind.items()}
    return shown
