"""Provides an opponent that misleads a bot which infers cards from camera moves."""

import random
from typing import cast

from reefloch import View
from reefloch.games.lochness.ai.scripts import medium
from reefloch.games.lochness.presentation.shapes import LochNessPosition


class Bluffer:
    """Plays like Loch Ness's medium, but lays random cards and bluffs with its first camera.

    It moves that camera as if it had laid other cards.
    """

    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)

    def choose(self, view: View) -> str:
        position, rng = cast(LochNessPosition, view.as_dict()), self._rng
        if position["phase"] == "card":
            return rng.choice(view.legal_moves)
        placed = any(camera["seat"] == view.seat for camera in position["cameras"])
        if position["phase"] == "move" or (position["phase"] == "place" and not placed):
            own = [card for card in position["cards"] if card["seat"] == view.seat]
            for card in own:
                others = [value for value in card["from"] if value not in [each["value"] for each in own]]
                card["value"] = rng.choice(others or [card["value"]])
        return medium(position, view.legal_moves, rng)
