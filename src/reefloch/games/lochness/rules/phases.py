"""The phases of Loch Ness, and the events that each expects. Compiled.

A phase is a kind of choice that the game waits for. Phases are numbered in the order of play, which
`rounds.py` relies on. The numbers are also columns of the adapters' tensor, so they must not change.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from reefloch.core.engine.state import Event, filled, kind_of, only, pack
from reefloch.games.lochness.rules import events
from reefloch.games.lochness.rules.material import (
    ACTIONS,
    BODY,
    CAMERAS,
    FLASH_CAMERA,
    FROM_DECK,
    HEAD,
    HIGHEST_BID,
    ISLANDS,
    NEUTRAL_CARDS,
    SLOTS,
    STARTING_CAMERAS,
    TAIL,
    card_values,
)

Phase = i64

# Set-up, all by chance.
CHOOSING_START: Final = 0
PLACING_NESSIE: Final = 1
FILLING_DISPLAY: Final = 2  # also interrupts TAKING_PHOTOS, after a pick from the display

# A round.
BIDDING: Final = 3
PLACING_PRIZE: Final = 4  # the camera won at auction
TAKING_ACTIONS: Final = 5
LAYING_CARDS: Final = 6
PEEKING: Final = 7
PLACING_CAMERAS: Final = 8
FIRST_MOVES: Final = 9
PLACING_NEUTRAL: Final = 10  # interrupts FIRST_MOVES, after the move of the Pub's holder
SECOND_MOVES: Final = 11
CASTLE_MOVE: Final = 12
SOUNDING_BAGPIPES: Final = 13
TAKING_PHOTOS: Final = 14
DRAWING_BLIND: Final = 15  # interrupts TAKING_PHOTOS, after a pick from the deck

# Only with the dummy. These come last whatever the order of play, so that the others keep their numbers.
BLOCKING: Final = 16  # ends the set-up
DRAWING_CARD: Final = 17  # ends LAYING_CARDS

PHASES: Final = 18


def is_camera_step(phase: Phase) -> bool:
    """Returns whether the phase is part of the round's camera step, played while the cards lie face down."""
    return PLACING_CAMERAS <= phase <= CASTLE_MOVE


def positions_a_camera(phase: Phase) -> bool:
    """Returns whether the phase asks where a camera should go: in the camera step, or after an auction."""
    return is_camera_step(phase) or phase == PLACING_PRIZE


def _for_each(kind: int, parameters: Iterable[int]) -> list[int]:
    return [pack(kind, parameter) for parameter in parameters]


def _to_each_island(kind: int, cameras: Iterable[int]) -> list[int]:
    return [pack(kind, camera, island) for camera in cameras for island in range(1, ISLANDS + 1)]


def _candidate_moves() -> vec[vec[Event]]:
    moves = _to_each_island(events.MOVE, range(CAMERAS))
    decline = _for_each(events.PASS, [0])
    by_phase = {
        BIDDING: _for_each(events.BID, range(HIGHEST_BID + 1)),
        PLACING_PRIZE: _to_each_island(events.PLACE, [FLASH_CAMERA]),
        TAKING_ACTIONS: _for_each(events.ACTION, range(ACTIONS)),
        LAYING_CARDS: _for_each(events.CARD, card_values(NEUTRAL_CARDS)),
        PEEKING: _for_each(events.PEEK, range(SLOTS)),
        PLACING_CAMERAS: _to_each_island(events.PLACE, range(STARTING_CAMERAS)),
        FIRST_MOVES: moves,
        PLACING_NEUTRAL: _to_each_island(events.PLACE, [FLASH_CAMERA]) + decline,
        SECOND_MOVES: moves + decline,
        CASTLE_MOVE: moves + _to_each_island(events.MOVE_BACK, range(CAMERAS)) + decline,
        SOUNDING_BAGPIPES: _for_each(events.SOUND_BAGPIPES, [0]) + decline,
        TAKING_PHOTOS: _for_each(events.PHOTO, [HEAD, BODY, TAIL, FROM_DECK]),
        BLOCKING: _for_each(events.BLOCK, range(1, ISLANDS + 1)),
    }
    return vec[vec[Event]]([vec[Event](by_phase.get(phase, [])) for phase in range(PHASES)])


def _expected_kinds() -> vec[i64]:
    kinds = filled(PHASES)
    kinds[CHOOSING_START], kinds[PLACING_NESSIE] = only(events.START), only(events.NESSIE)
    kinds[FILLING_DISPLAY] = kinds[DRAWING_BLIND] = only(events.DEAL)
    kinds[DRAWING_CARD] = only(events.DRAW)
    for phase in range(PHASES):
        for move in CANDIDATE_MOVES[phase]:
            kinds[phase] |= only(kind_of(move))
    return kinds


CANDIDATE_MOVES: Final = _candidate_moves()  # by phase, every move that can ever be legal in it
EXPECTED_KINDS: Final = _expected_kinds()  # by phase, the kinds of event that it takes, one bit each
