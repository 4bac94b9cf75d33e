"""What a seat knows of a Loch Ness position. Whatever is not listed here stays secret."""

from reefloch.core.history import Position
from reefloch.core.state import OVER
from reefloch.games.lochness import events as e
from reefloch.games.lochness import material as m
from reefloch.games.lochness.notation import ACTION_NAMES, PART_NAMES, PHASE_NAMES
from reefloch.games.lochness.odds import surfacing_odds
from reefloch.games.lochness.rules import NOT_PEEKED, LochNess


def position(state: LochNess, seat: int | None) -> Position:
    actions = ACTION_NAMES if state.hotel else ACTION_NAMES[: m.HOTEL]
    holders = state.holders
    known: Position = {
        "phase": "over" if state.to_move == OVER else PHASE_NAMES[state.phase],
        "round": state.round,
        "start_player": None if state.phase == e.STARTING else state.start_player,
        "regions": m.REGIONS,
        "nessie": state.nessie or None,
        "timer": state.timer,
        "timer_end": m.TIMER_END,
        "cameras": _cameras(state),
        "actions": {name: None if holders[i] == m.NOBODY else holders[i] for i, name in enumerate(actions)},
        "cards": [_card(state, index, seat) for index in range(m.CARDS_LAID)] if state.round else [],
        "turned_up": state.turned_up,
        "peeked": None if state.peeked == NOT_PEEKED else state.peeked + 1,
        "display": [name for part, name in enumerate(PART_NAMES) for _ in range(state.photos.display[part])],
        "deck": state.photos.deck_size(),
        "photos_owed": state.photos_owed,
        "reporters": [_reporter(state, reporter, seat) for reporter in range(state.players)],
    }
    known["reachable"] = sorted(surfacing_odds(known))
    return known


def _cameras(state: LochNess) -> list[Position]:
    shore = state.shore
    cameras = [
        {
            "seat": seat,
            "camera": m.CAMERA_VALUE[camera],
            "points": state.camera_points(seat, camera),
            "island": island,
            "back": shore.is_at_back(seat, camera),
            "moved": shore.has_moved(seat, camera),
            "neutral": False,
        }
        for seat in range(state.players)
        for camera in range(m.CAMERAS)
        if (island := shore.island_of(seat, camera)) != m.OFF_BOARD
    ]
    if shore.neutral != m.OFF_BOARD:
        neutral = {"camera": m.NEUTRAL_VALUE, "points": m.NEUTRAL_VALUE, "island": shore.neutral}
        cameras.append(
            {"seat": state.holders[m.PUB], **neutral, "back": False, "moved": False, "neutral": True}
        )
    return cameras


def _card(state: LochNess, index: int, seat: int | None) -> Position:
    known = state.turned_up or (seat is not None and state.knows(seat, index))
    return {
        "seat": state.in_turn_order(index),
        "laid": index < state.cards_laid,
        "value": state.cards[index] if known else None,
        "from": m.members(state.source_of(index)),
    }


def _reporter(state: LochNess, reporter: int, seat: int | None) -> Position:
    own = reporter == seat
    hand = m.OWN_CARDS - state.discards[reporter]
    if own and reporter != state.holders[m.DISTILLERY]:
        hand -= state.face_down(reporter)
    parts = range(reporter * m.PARTS, (reporter + 1) * m.PARTS)
    shown = [state.photos.shown[part] for part in parts]
    blind = [state.photos.blind[part] for part in parts]
    has_bid = state.bids[reporter] != m.NO_BID
    return {
        "hand": m.members(hand),
        "discards": m.members(state.discards[reporter]),
        "photos": dict(zip(PART_NAMES, shown, strict=True)),
        "blind_count": sum(blind),
        "blind_photos": dict(zip(PART_NAMES, blind, strict=True)) if own or state.to_move == OVER else None,
        "has_bid": has_bid,
        "bid": state.bids[reporter] if has_bid and (own or state.phase != e.BIDDING) else None,
    }
