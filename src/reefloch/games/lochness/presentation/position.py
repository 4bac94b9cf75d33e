"""What a seat knows of a Loch Ness position. Whatever is not listed here stays secret. Compiled."""

from __future__ import annotations

from functools import cache
from typing import Final

from mypy_extensions import i64

from reefloch.core.engine.history import Position
from reefloch.core.engine.state import OVER
from reefloch.games.lochness.presentation.notation import ACTION_NAMES, PART_NAMES, PHASE_NAMES
from reefloch.games.lochness.presentation.odds import surfacing_odds
from reefloch.games.lochness.rules import phases
from reefloch.games.lochness.rules.material import (
    ACTIONS,
    CAMERA_VALUE,
    CAMERAS,
    DISTILLERY,
    HIGHEST_CARD,
    HOTEL,
    NEUTRAL_VALUE,
    NO_BID,
    NOBODY,
    NOT_PEEKED,
    OFF_BOARD,
    OWN_CARDS,
    PARTS,
    PUB,
    REGIONS,
    SLOTS,
    TIMER_END,
    card_values,
)
from reefloch.games.lochness.rules.state import LochNess


def position(state: LochNess, seat: int | None) -> Position:
    known: Position = {
        "phase": "over" if state.to_move == OVER else PHASE_NAMES[state.phase],
        "round": state.round,
        "start_player": None if state.phase == phases.CHOOSING_START else state.start_player,
        "regions": REGIONS,
        "nessie": state.nessie or None,
        "timer": state.timer,
        "timer_end": TIMER_END,
        "cameras": _cameras(state),
        "actions": _actions(state),
        "cards": [_card(state, index, seat) for index in range(i64(SLOTS))] if state.round else [],
        "turned_up": state.turned_up,
        "peeked": None if state.peeked == NOT_PEEKED else state.peeked + 1,
        "display": [name for part, name in enumerate(PART_NAMES) for _ in range(state.photos.display[part])],
        "deck": state.photos.deck_size(),
        "photos_owed": state.photos_owed,
        "reporters": [_reporter(state, other, other == seat) for other in range(int(state.players))],
    }
    known["reachable"] = sorted(surfacing_odds(known))
    return known


def _actions(state: LochNess) -> dict[str, int | None]:
    actions = dict(_UNTAKEN[state.hotel])
    for action in range(i64(ACTIONS)):
        if state.holders[action] != NOBODY:
            actions[ACTION_NAMES[action]] = state.holders[action]
    return actions


def _cameras(state: LochNess) -> list[Position]:
    shore = state.cameras
    cameras: list[Position] = []
    for seat in range(state.players):
        for camera in range(i64(CAMERAS)):
            island = shore.island_of(seat, camera)
            if island != OFF_BOARD:
                value, points = CAMERA_VALUE[camera], state.camera_points(seat, camera)
                back, moved = shore.is_at_back(seat, camera), shore.has_moved(seat, camera)
                cameras.append(_camera(seat, value, points, island, back, moved, False))
    if shore.neutral != OFF_BOARD:
        value = NEUTRAL_VALUE
        cameras.append(_camera(state.holders[PUB], value, value, shore.neutral, False, False, True))
    return cameras


def _card(state: LochNess, index: i64, seat: int | None) -> Position:
    known = state.turned_up or (seat is not None and state.knows(seat, index))
    return {
        "seat": state.in_turn_order(index),
        "laid": index < state.cards_laid,
        "value": state.cards[index] if known else None,
        "from": _VALUES[state.source_of(index)],
    }


def _reporter(state: LochNess, reporter: i64, own: bool) -> Position:
    hand = OWN_CARDS - state.discards[reporter]
    if own and reporter != state.holders[DISTILLERY]:
        hand -= state.face_down(reporter)
    shown, blind, first = state.photos.shown, state.photos.blind, reporter * PARTS
    heads, bodies, tails = blind[first], blind[first + 1], blind[first + 2]
    has_bid = state.bids[reporter] != NO_BID
    return {
        "hand": _VALUES[hand],
        "discards": _VALUES[state.discards[reporter]],
        "photos": _photos(shown[first], shown[first + 1], shown[first + 2]),
        "blind_count": heads + bodies + tails,
        "blind_photos": _photos(heads, bodies, tails) if own or state.to_move == OVER else None,
        "has_bid": has_bid,
        "bid": state.bids[reporter] if has_bid and (own or state.phase != phases.BIDDING) else None,
    }


# Making these small parts afresh would be most of a position's cost, so all positions share them.

_UNTAKEN: Final = {False: dict.fromkeys(ACTION_NAMES[:HOTEL]), True: dict.fromkeys(ACTION_NAMES)}
_VALUES: Final = [card_values(cards) for cards in range(2 << HIGHEST_CARD)]


@cache
def _camera(
    seat: int, camera: int, points: int, island: int, back: bool, moved: bool, neutral: bool
) -> Position:
    place = {"island": island, "back": back, "moved": moved, "neutral": neutral}
    return {"seat": seat, "camera": camera, "points": points, **place}


@cache
def _photos(heads: int, bodies: int, tails: int) -> dict[str, int]:
    return dict(zip(PART_NAMES, (heads, bodies, tails), strict=True))
