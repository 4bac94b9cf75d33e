"""The kinds of Loch Ness's events, and which of them each phase is about. Compiled."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from reefloch.core.engine.state import kind_of, only, pack
from reefloch.games.lochness.rules.material import (
    ACTIONS,
    CAMERAS,
    CARDS_LAID,
    FLASH_CAMERA,
    HIGHEST_BID,
    ISLANDS,
    NEUTRAL_CARDS,
    PARTS,
    members,
)

# Kinds of event, with their parameters.
START: Final = 0  # seat
NESSIE: Final = 1  # island
DEAL: Final = 2  # part
BID: Final = 3  # points
ACTION: Final = 4  # action
CARD: Final = 5  # value
PEEK: Final = 6  # the card's index
PLACE: Final = 7  # camera, island
MOVE: Final = 8  # camera, island
MOVE_BACK: Final = 9  # camera, island
SOUND: Final = 10  # the Bagpipes
PASS: Final = 11
PHOTO: Final = 12  # part, or FROM_DECK

# Phases, in the order of a game.
CHOOSING_START: Final = 0
PLACING_NESSIE: Final = 1
FILLING_DISPLAY: Final = 2
BIDDING: Final = 3
PLACING_PRIZE: Final = 4
TAKING_ACTIONS: Final = 5
LAYING_CARDS: Final = 6
PEEKING: Final = 7
PLACING_CAMERAS: Final = 8
FIRST_MOVES: Final = 9
PLACING_NEUTRAL: Final = 10
SECOND_MOVES: Final = 11
CASTLE_MOVE: Final = 12
SOUNDING_BAGPIPES: Final = 13
TAKING_PHOTOS: Final = 14
DRAWING_BLIND: Final = 15
PHASES: Final = 16


def _each(kind: int, values: list[int]) -> list[int]:
    return [pack(kind, value) for value in values]


def _to_islands(kind: int, cameras: list[int]) -> list[int]:
    return [pack(kind, camera, island) for camera in cameras for island in range(1, ISLANDS + 1)]


def _candidates() -> dict[int, list[int]]:
    cameras = list(range(CAMERAS))
    moves, decline = _to_islands(MOVE, cameras), _each(PASS, [0])
    return {
        BIDDING: _each(BID, list(range(HIGHEST_BID + 1))),
        PLACING_PRIZE: _to_islands(PLACE, [FLASH_CAMERA]),
        TAKING_ACTIONS: _each(ACTION, list(range(ACTIONS))),
        LAYING_CARDS: _each(CARD, members(NEUTRAL_CARDS)),
        PEEKING: _each(PEEK, list(range(CARDS_LAID))),
        PLACING_CAMERAS: _to_islands(PLACE, list(range(FLASH_CAMERA))),
        FIRST_MOVES: moves,
        PLACING_NEUTRAL: _to_islands(PLACE, [FLASH_CAMERA]) + decline,
        SECOND_MOVES: moves + decline,
        CASTLE_MOVE: moves + _to_islands(MOVE_BACK, cameras) + decline,
        SOUNDING_BAGPIPES: _each(SOUND, [0]) + decline,
        TAKING_PHOTOS: _each(PHOTO, list(range(PARTS + 1))),
    }


def _expected_kinds(candidates: dict[int, list[int]]) -> vec[i64]:
    kinds = vec[i64]([0] * PHASES)
    kinds[CHOOSING_START], kinds[PLACING_NESSIE] = only(START), only(NESSIE)
    kinds[FILLING_DISPLAY] = kinds[DRAWING_BLIND] = only(DEAL)
    for phase, events in candidates.items():
        for event in events:
            kinds[phase] |= only(kind_of(event))
    return kinds


_BY_PHASE: Final = _candidates()
# For each phase, every move that might be legal in it, and the set of kinds of event that it expects.
CANDIDATES: Final = vec[vec[i64]]([vec[i64](_BY_PHASE.get(phase, [])) for phase in range(PHASES)])
EXPECTED_KINDS: Final = _expected_kinds(_BY_PHASE)
