"""The kinds of Loch Ness's events, each with its parameters. Compiled.

The adapters' action numbers follow from these numbers, so they must not change.
"""

from __future__ import annotations

from typing import Final

# By chance.
START: Final = 0  # seat
NESSIE: Final = 1  # island
DEAL: Final = 2  # photo part

# By a seat.
BID: Final = 3  # points
ACTION: Final = 4  # action
CARD: Final = 5  # card
PEEK: Final = 6  # slot
PLACE: Final = 7  # camera, island
MOVE: Final = 8  # camera, island; to a front place
MOVE_BACK: Final = 9  # camera, island; to the back place
SOUND_BAGPIPES: Final = 10
PASS: Final = 11
PHOTO: Final = 12  # photo part, or FROM_DECK

# Only with the dummy.
BLOCK: Final = 13  # island; by a seat
DRAW: Final = 14  # card; by chance
