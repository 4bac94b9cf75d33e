"""What an event of Loch Ness meant, or why it was refused, as codes and values."""

from typing import Any

from reefloch.core.contract.narration import Narration, Secret
from reefloch.core.engine.state import OVER, first_of, kind_of, second_of
from reefloch.games.lochness.presentation.notation import ACTION_NAMES, PART_NAMES, PHASE_NAMES
from reefloch.games.lochness.rules import events, phases
from reefloch.games.lochness.rules.material import (
    CAMERA_VALUE,
    DISTILLERY,
    FROM_DECK,
    HOTEL,
    NO_BID,
    REGION_OF,
    REGIONS,
    SLOTS,
    ahead,
    card_values,
)
from reefloch.games.lochness.rules.state import LochNess


def narrate(before: LochNess, event: int, after: LochNess) -> Narration:
    narration = Narration()
    _NARRATORS[kind_of(event)](narration, before, event, after)
    round_over = after.to_move == OVER or after.round > before.round > 0
    if not before.turned_up and (after.turned_up or round_over):
        _turn_up(narration, before)
    if phases.PLACING_CAMERAS <= before.phase <= phases.SOUNDING_BAGPIPES and (
        round_over or after.phase == phases.TAKING_PHOTOS
    ):
        _surface(narration, before, event, after)
    if round_over:
        _end_round(narration, before, event, after)
    if after.round > before.round:
        narration.add({"code": "round_started", "round": after.round, "seat": after.start_player})
    if after.phase == phases.LAYING_CARDS and kind_of(event) in (events.ACTION, events.CARD):
        _refill(narration, before, event, after)
    return narration


def _start(narration: Narration, before: LochNess, event: int, after: LochNess) -> None:
    narration.add({"code": "started", "seat": first_of(event)})


def _nessie(narration: Narration, before: LochNess, event: int, after: LochNess) -> None:
    narration.add({"code": "nessie_placed", "island": first_of(event)})


def _deal(narration: Narration, before: LochNess, event: int, after: LochNess) -> None:
    part = PART_NAMES[first_of(event)]
    if before.phase == phases.FILLING_DISPLAY:
        narration.add({"code": "photo_displayed", "part": part})
        return
    seat = before.in_turn_order(before.turn)
    narration.secret = Secret(seat, "photos")
    narration.add({"code": "photo_drawn", "seat": seat, "part": part}, private="part")


def _bid(narration: Narration, before: LochNess, event: int, after: LochNess) -> None:
    narration.secret = Secret(before.to_move, "bids")
    narration.add({"code": "bid", "seat": before.to_move, "points": first_of(event)}, private="points")
    if after.phase == phases.BIDDING:
        return
    narration.disclosures["bids"] = None
    for seat in map(after.in_turn_order, range(after.players)):
        if after.bids[seat] != NO_BID:
            narration.add({"code": "bid_shown", "seat": seat, "points": after.bids[seat]})
    if after.phase == phases.PLACING_PRIZE:
        winner = after.to_move
        narration.add(
            {
                "code": "auction_won",
                "seat": winner,
                "points": after.bids[winner],
                "score": after.scores[winner],
            }
        )
    else:
        narration.add({"code": "auction_void"})


def _action(narration: Narration, before: LochNess, event: int, after: LochNess) -> None:
    seat = before.to_move
    narration.add({"code": "took_action", "seat": seat, "action": ACTION_NAMES[first_of(event)]})
    if first_of(event) == HOTEL and before.discards[seat]:
        narration.add({"code": "cards_returned", "seat": seat, "cards": card_values(before.discards[seat])})


def _refill(narration: Narration, before: LochNess, event: int, after: LochNess) -> None:
    seat = after.to_move
    by_hotel = kind_of(event) == events.ACTION and first_of(event) == HOTEL and seat == before.to_move
    if before.discards[seat] and not after.discards[seat] and not by_hotel:
        narration.add({"code": "cards_returned", "seat": seat, "cards": card_values(before.discards[seat])})


def _card(narration: Narration, before: LochNess, event: int, after: LochNess) -> None:
    seat, number = before.to_move, before.cards_laid + 1
    narration.secret = Secret(seat, f"card {number}")
    neutral = seat == before.holders[DISTILLERY]
    narration.add(
        {"code": "laid_card", "seat": seat, "number": number, "neutral": neutral, "value": first_of(event)},
        private="value",
    )


def _peek(narration: Narration, before: LochNess, event: int, after: LochNess) -> None:
    index = first_of(event)
    narration.disclosures[f"card {index + 1}"] = before.to_move
    narration.add(
        {
            "code": "peeked",
            "seat": before.to_move,
            "number": index + 1,
            "target": before.in_turn_order(index),
            "value": before.cards[index],
        },
        private="value",
    )


def _place(narration: Narration, before: LochNess, event: int, after: LochNess) -> None:
    code = "placed_neutral" if before.phase == phases.PLACING_NEUTRAL else "placed_camera"
    narration.add(
        {
            "code": code,
            "seat": before.to_move,
            "camera": CAMERA_VALUE[first_of(event)],
            "island": second_of(event),
        }
    )


def _move(narration: Narration, before: LochNess, event: int, after: LochNess) -> None:
    seat, camera = before.to_move, first_of(event)
    narration.add(
        {
            "code": "moved_camera",
            "seat": seat,
            "camera": CAMERA_VALUE[camera],
            "origin": before.cameras.island_of(seat, camera),
            "island": second_of(event),
            "place": "back" if kind_of(event) == events.MOVE_BACK else "front",
        }
    )


def _sound(narration: Narration, before: LochNess, event: int, after: LochNess) -> None:
    narration.add({"code": "piped", "seat": before.to_move, "origin": before.nessie, "island": after.nessie})


def _pass(narration: Narration, before: LochNess, event: int, after: LochNess) -> None:
    narration.add({"code": "passed", "seat": before.to_move, "declined": PHASE_NAMES[before.phase]})


def _photo(narration: Narration, before: LochNess, event: int, after: LochNess) -> None:
    if first_of(event) != FROM_DECK:  # a blind pick is told once chance has dealt it
        narration.add({"code": "photo_taken", "seat": before.to_move, "part": PART_NAMES[first_of(event)]})


_NARRATORS = {
    events.START: _start,
    events.NESSIE: _nessie,
    events.DEAL: _deal,
    events.BID: _bid,
    events.ACTION: _action,
    events.CARD: _card,
    events.PEEK: _peek,
    events.PLACE: _place,
    events.MOVE: _move,
    events.MOVE_BACK: _move,
    events.SOUND_BAGPIPES: _sound,
    events.PASS: _pass,
    events.PHOTO: _photo,
}


def _turn_up(narration: Narration, before: LochNess) -> None:
    cards = list(before.cards)
    narration.disclosures |= {f"card {index + 1}": None for index in range(SLOTS)}
    narration.add(
        {
            "code": "cards_turned_up",
            "cards": cards,
            "seats": [before.in_turn_order(i) for i in range(SLOTS)],
        }
    )
    spaces = sum(cards)
    island = ahead(before.nessie, spaces)
    narration.add(
        {
            "code": "nessie_moved",
            "origin": before.nessie,
            "island": island,
            "count": spaces,
            "timer": before.timer + spaces,
        }
    )


def _surface(narration: Narration, before: LochNess, event: int, after: LochNess) -> None:
    # `after` may be in the next round, with the actions and the neutral camera gone.
    scene = before.copy()
    scene.cameras = after.cameras.copy()
    scene.cameras.neutral = before.cameras.neutral
    island, region = after.nessie, REGION_OF[after.nessie]
    narration.scoring = True
    narration.add({"code": "surfaced", "island": island, "region": REGIONS[region]})
    seats = [scene.in_turn_order(turn) for turn in range(scene.players)]
    for seat in seats:
        if points := scene.points_in(seat, region):
            narration.add(
                {"code": "scored", "seat": seat, "points": points, "score": before.scores[seat] + points}
            )
    for seat in seats:
        if count := scene.photos_earned(seat, island):
            narration.add({"code": "photos_earned", "seat": seat, "count": count})
    if not before.photos.any_left() and any(scene.photos_earned(seat, island) for seat in seats):
        narration.add({"code": "photos_lapsed"})


def _end_round(narration: Narration, before: LochNess, event: int, after: LochNess) -> None:
    if before.phase == phases.TAKING_PHOTOS and _still_owed(before):
        narration.add({"code": "photos_lapsed"})
    over = after.to_move == OVER
    photo_points = [after.photos.points(seat) if over else 0 for seat in range(after.players)]
    scores = [score - points for score, points in zip(after.scores, photo_points, strict=True)]
    narration.add({"code": "round_ended", "round": before.round, "scores": scores})
    if over:
        narration.disclosures["photos"] = None
        for seat, points in enumerate(photo_points):
            held = {name: after.photos.held(seat, part) for part, name in enumerate(PART_NAMES)}
            narration.add(
                {"code": "photos_scored", "seat": seat, **held, "points": points, "score": after.scores[seat]}
            )


def _still_owed(before: LochNess) -> bool:
    """Whether anyone has earned more photos than the one being taken."""
    later = range(before.turn + 1, before.players)
    return before.photos_owed > 1 or any(
        before.photos_earned(before.in_turn_order(turn), before.nessie) for turn in later
    )


def refusal_details(state: LochNess, event: int, rule: str) -> dict[str, Any]:
    kind, first = kind_of(event), first_of(event)
    if rule == "wrong_phase":
        return {"phase": PHASE_NAMES[state.phase]}
    if rule == "no_such_seat":
        return {"number": first, "last": state.players - 1}
    if rule == "action_taken":
        return {"action": ACTION_NAMES[first], "seat": state.holders[first]}
    if rule in ("not_in_deck", "not_in_display"):
        return {"part": PART_NAMES[first]}
    if kind in (events.PLACE, events.MOVE, events.MOVE_BACK):
        return {"camera": CAMERA_VALUE[first], "island": second_of(event)}
    if kind == events.BID:
        return {"points": first, "score": state.scores[state.to_move]}
    if kind == events.PEEK:
        return {"number": first + 1}
    return {"value": first} if kind == events.CARD else {}
