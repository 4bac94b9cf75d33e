"""What is in Loch Ness's box. Compiled."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

MOST_PLAYERS: Final = 5
NOBODY: Final = -1
TIMER_END: Final = 65

# The loch. Islands count from 1, which leaves 0 for a piece that is not on the board.
ISLANDS: Final = 15
OFF_BOARD: Final = 0
FRONT_PLACES: Final = 2
REGIONS: Final = [[1, 2, 3], [4, 5], [6, 7, 8], [9, 10], [11, 12, 13], [14, 15]]
REGION: Final = vec[i64]([-1] + [index for index, islands in enumerate(REGIONS) for _ in islands])
PHOTOS_AT: Final = vec[i64]([0] + [1 if len(islands) == 3 else 2 for islands in REGIONS for _ in islands])

# A player's cameras, as indexes into CAMERA_VALUE. The Pub's neutral camera is written like the Flash one.
CAMERA_VALUE: Final = vec[i64]([3, 4, 7, 5])
CAMERAS: Final = 4
SMALL_CAMERA: Final = 0
FLASH_CAMERA: Final = 3
NEUTRAL_VALUE: Final = 5
PHOTOSHOP_VALUE: Final = 9

# Movement cards, as sets with one bit for each value.
HIGHEST_CARD: Final = 7
OWN_CARDS: Final = 0b0011_1110  # 1 to 5
NEUTRAL_CARDS: Final = 0b1011_1111  # 0 to 5, and 7
CARDS_LAID: Final = 3

# Photos: head, body and tail are 0, 1 and 2.
PARTS: Final = 3
FROM_DECK: Final = PARTS  # a blind pick
PHOTOS_PER_PART: Final = 9
DISPLAY_SIZE: Final = 3
SET_POINTS: Final = 10

BAGPIPES: Final = 0
PUB: Final = 1
PHOTOSHOP: Final = 2
CASTLE: Final = 3
DISTILLERY: Final = 4
CHURCH: Final = 5
HOTEL: Final = 6
ACTIONS: Final = 7

AUCTION_ROUNDS: Final = (2, 4, 6)
HIGHEST_BID: Final = 15
NO_BID: Final = -1


def ahead(island: i64, spaces: i64) -> i64:
    return (island - 1 + spaces) % ISLANDS + 1


def members(cards: i64) -> list[int]:
    """The values in a set of movement cards."""
    return [value for value in range(HIGHEST_CARD + 1) if cards >> value & 1]


def photo_points(heads: i64, bodies: i64, tails: i64) -> i64:
    sets = min(heads, min(bodies, tails))
    return sets * SET_POINTS + heads + bodies + tails - sets * PARTS
