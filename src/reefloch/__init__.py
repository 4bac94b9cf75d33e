"""Reef & Loch: the tabletop games Snorkeling and Loch Ness.

docs/programming/api.md describes these names.
"""

from reefloch import _engine  # noqa: F401  (first, as it decides which engine the rest import)
from reefloch.bots import make_bot
from reefloch.core.engine.state import CHANCE
from reefloch.core.errors import IllegalMove, InvalidOptions, InvalidRecord
from reefloch.core.game import Game
from reefloch.core.view import View
from reefloch.games import load_game, new_game

__all__ = [
    "CHANCE",
    "Game",
    "IllegalMove",
    "InvalidOptions",
    "InvalidRecord",
    "View",
    "load_game",
    "make_bot",
    "new_game",
]
