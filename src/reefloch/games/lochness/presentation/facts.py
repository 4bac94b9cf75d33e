"""Turns Loch Ness's events into facts, says who may know them, and gives the details of a refusal.

The rules record nothing as they run, so that playouts stay fast. What happened is worked out here instead, by
comparing the states before and after an event.
"""

from typing import Any, cast

from reefloch.core.contract.narration import Narration, Secret
from reefloch.core.engine.state import CHANCE, OVER, Event, first_of, kind_of, second_of
from reefloch.games.lochness.presentation.notation import ACTION_NAMES, PART_NAMES, PHASE_NAMES
from reefloch.games.lochness.presentation.shapes import DeclinablePhase, LochNessFact
from reefloch.games.lochness.rules import events, phases
from reefloch.games.lochness.rules.material import (
    BODY,
    CAMERA_VALUE,
    DISTILLERY,
    FROM_DECK,
    HEAD,
    HOTEL,
    NO_BID,
    NOBODY,
    REGION_OF,
    REGIONS,
    SLOTS,
    TAIL,
    Slot,
    ahead,
    card_values,
)
from reefloch.games.lochness.rules.state import LochNess

Facts = Narration[LochNessFact]


def narrate(before: LochNess, event: Event, after: LochNess) -> Facts:
    """Returns the facts of the event itself, and then those of every step that the rules played after it."""
    facts: Facts = Narration()
    _NARRATORS[kind_of(event)](facts, before, event, after)
    round_over = after.to_move == OVER or after.round > before.round > 0
    if not before.turned_up and (after.turned_up or round_over):
        _cards_turned_up(facts, before)
    could_surface = phases.is_camera_step(before.phase) or before.phase == phases.SOUNDING_BAGPIPES
    if could_surface and (round_over or after.phase == phases.TAKING_PHOTOS):
        _nessie_surfaced(facts, before, after)
    if round_over:
        _round_ended(facts, before, after)
    if after.round > before.round:
        facts.add({"code": "round_started", "round": after.round, "seat": after.start_player})
    if after.phase == phases.LAYING_CARDS and kind_of(event) in (events.ACTION, events.CARD):
        _empty_hand_refilled(facts, before, event, after)
    return facts


# The event itself: one function for each kind.


def _start(facts: Facts, before: LochNess, event: Event, after: LochNess) -> None:
    facts.add({"code": "started", "seat": first_of(event)})


def _nessie(facts: Facts, before: LochNess, event: Event, after: LochNess) -> None:
    facts.add({"code": "nessie_placed", "island": first_of(event)})


def _deal(facts: Facts, before: LochNess, event: Event, after: LochNess) -> None:
    part = PART_NAMES[first_of(event)]
    if before.phase == phases.FILLING_DISPLAY:
        facts.add({"code": "photo_displayed", "part": part})
        return
    seat = before.in_turn_order(before.turn)
    facts.secret = Secret(seat, "photos")
    facts.add({"code": "photo_drawn", "seat": seat, "part": part}, private="part")


def _bid(facts: Facts, before: LochNess, event: Event, after: LochNess) -> None:
    facts.secret = Secret(before.to_move, "bids")
    facts.add({"code": "bid", "seat": before.to_move, "points": first_of(event)}, private="points")
    if after.phase == phases.BIDDING:
        return
    facts.disclosures["bids"] = None
    for seat in map(after.in_turn_order, range(after.players)):
        if after.bids[seat] != NO_BID:
            facts.add({"code": "bid_shown", "seat": seat, "points": after.bids[seat]})
    if after.phase == phases.PLACING_PRIZE:
        winner = after.to_move
        price, score = after.bids[winner], after.scores[winner]
        facts.add({"code": "auction_won", "seat": winner, "points": price, "score": score})
    else:
        facts.add({"code": "auction_void"})


def _action(facts: Facts, before: LochNess, event: Event, after: LochNess) -> None:
    seat = before.to_move
    facts.add({"code": "took_action", "seat": seat, "action": ACTION_NAMES[first_of(event)]})
    if first_of(event) == HOTEL and before.discards[seat]:
        facts.add({"code": "cards_returned", "seat": seat, "cards": card_values(before.discards[seat])})


def _card(facts: Facts, before: LochNess, event: Event, after: LochNess) -> None:
    seat, slot = before.to_move, before.cards_laid
    facts.secret = Secret(seat, _card_topic(slot))
    neutral = seat == before.holders[DISTILLERY]
    facts.add(
        {"code": "laid_card", "seat": seat, "number": slot + 1, "neutral": neutral, "value": first_of(event)},
        private="value",
    )


def _draw(facts: Facts, before: LochNess, event: Event, after: LochNess) -> None:
    slot = before.cards_laid
    facts.secret = Secret(CHANCE, _card_topic(slot))
    facts.add({"code": "dummy_drew", "number": slot + 1, "value": first_of(event)}, private="value")


def _block(facts: Facts, before: LochNess, event: Event, after: LochNess) -> None:
    facts.add({"code": "blocked", "seat": before.to_move, "island": first_of(event)})


def _peek(facts: Facts, before: LochNess, event: Event, after: LochNess) -> None:
    seat, slot = before.to_move, first_of(event)
    facts.disclosures[_card_topic(slot)] = seat
    target, card = before.owner_of(slot), before.cards[slot]
    if target == NOBODY:
        facts.add(
            {"code": "peeked_at_dummy", "seat": seat, "number": slot + 1, "value": card}, private="value"
        )
        return
    facts.add(
        {"code": "peeked", "seat": seat, "number": slot + 1, "target": target, "value": card}, private="value"
    )


def _place(facts: Facts, before: LochNess, event: Event, after: LochNess) -> None:
    facts.add(
        {
            "code": "placed_neutral" if before.phase == phases.PLACING_NEUTRAL else "placed_camera",
            "seat": before.to_move,
            "camera": CAMERA_VALUE[first_of(event)],
            "island": second_of(event),
        }
    )


def _move(facts: Facts, before: LochNess, event: Event, after: LochNess) -> None:
    seat, camera = before.to_move, first_of(event)
    facts.add(
        {
            "code": "moved_camera",
            "seat": seat,
            "camera": CAMERA_VALUE[camera],
            "origin": before.cameras.island_of(seat, camera),
            "island": second_of(event),
            "place": "back" if kind_of(event) == events.MOVE_BACK else "front",
        }
    )


def _bagpipes(facts: Facts, before: LochNess, event: Event, after: LochNess) -> None:
    facts.add({"code": "piped", "seat": before.to_move, "origin": before.nessie, "island": after.nessie})


def _pass(facts: Facts, before: LochNess, event: Event, after: LochNess) -> None:
    declined = cast(DeclinablePhase, PHASE_NAMES[before.phase])
    facts.add({"code": "passed", "seat": before.to_move, "declined": declined})


def _photo(facts: Facts, before: LochNess, event: Event, after: LochNess) -> None:
    if first_of(event) != FROM_DECK:  # a blind pick becomes a fact once chance has dealt it
        facts.add({"code": "photo_taken", "seat": before.to_move, "part": PART_NAMES[first_of(event)]})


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
    events.SOUND_BAGPIPES: _bagpipes,
    events.PASS: _pass,
    events.PHOTO: _photo,
    events.BLOCK: _block,
    events.DRAW: _draw,
}


# The steps that follow an event without anybody's choice.


def _empty_hand_refilled(facts: Facts, before: LochNess, event: Event, after: LochNess) -> None:
    """Reports it if the next player to lay a card had to take the discards back."""
    seat = after.to_move
    by_hotel = kind_of(event) == events.ACTION and first_of(event) == HOTEL and seat == before.to_move
    if before.discards[seat] and not after.discards[seat] and not by_hotel:
        facts.add({"code": "cards_returned", "seat": seat, "cards": card_values(before.discards[seat])})


def _card_topic(slot: Slot) -> str:
    return f"card {slot + 1}"


def _cards_turned_up(facts: Facts, before: LochNess) -> None:
    cards, owners = list(before.cards), map(before.owner_of, range(SLOTS))
    seats = [None if owner == NOBODY else owner for owner in owners]
    facts.disclosures |= {_card_topic(slot): None for slot in range(SLOTS)}
    facts.add({"code": "cards_turned_up", "cards": cards, "seats": seats})
    origin, spaces = before.nessie, sum(cards)
    island, timer = ahead(origin, spaces), before.timer + spaces
    facts.add({"code": "nessie_moved", "origin": origin, "island": island, "count": spaces, "timer": timer})


def _nessie_surfaced(facts: Facts, before: LochNess, after: LochNess) -> None:
    # `after` may be in the next round, without the actions and the neutral camera. So rebuild the moment
    # of scoring from both states.
    scoring = before.copy()
    scoring.cameras = after.cameras.copy()
    scoring.cameras.neutral = before.cameras.neutral
    island, region = after.nessie, REGION_OF[after.nessie]
    facts.scoring = True
    facts.add({"code": "surfaced", "island": island, "region": REGIONS[region]})
    seats = [scoring.in_turn_order(turn) for turn in range(scoring.players)]
    for seat in seats:
        if points := scoring.points_in(seat, region):
            facts.add(
                {"code": "scored", "seat": seat, "points": points, "score": before.scores[seat] + points}
            )
    for seat in seats:
        if count := scoring.photos_earned(seat, island):
            facts.add({"code": "photos_earned", "seat": seat, "count": count})
    if not before.photos.any_left() and any(scoring.photos_earned(seat, island) for seat in seats):
        facts.add({"code": "photos_lapsed"})


def _round_ended(facts: Facts, before: LochNess, after: LochNess) -> None:
    if before.phase == phases.TAKING_PHOTOS and _more_photos_owed(before):
        facts.add({"code": "photos_lapsed"})
    over = after.to_move == OVER
    from_photos = [after.photos.points(seat) if over else 0 for seat in range(after.players)]
    scores = [score - points for score, points in zip(after.scores, from_photos, strict=True)]
    facts.add({"code": "round_ended", "round": before.round, "scores": scores})
    if over:
        facts.disclosures["photos"] = None
        for seat, points in enumerate(from_photos):
            facts.add(
                {
                    "code": "photos_scored",
                    "seat": seat,
                    "head": after.photos.held(seat, HEAD),
                    "body": after.photos.held(seat, BODY),
                    "tail": after.photos.held(seat, TAIL),
                    "points": points,
                    "score": after.scores[seat],
                }
            )


def _more_photos_owed(before: LochNess) -> bool:
    """Returns whether anyone is owed a photo beyond the one being taken."""
    later = range(before.turn + 1, before.players)
    return before.photos_owed > 1 or any(
        before.photos_earned(before.in_turn_order(turn), before.nessie) for turn in later
    )


def refusal_details(state: LochNess, event: Event, rule: str) -> dict[str, Any]:
    """Returns the values that the sentence `refusal.RULE` needs."""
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
    if kind == events.BLOCK:
        return {"island": first}
    if kind == events.BID:
        return {"points": first, "score": state.scores[state.to_move]}
    if kind == events.PEEK:
        return {"number": first + 1}
    return {"value": first} if kind == events.CARD else {}
