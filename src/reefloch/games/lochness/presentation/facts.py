"""What an event of Loch Ness meant, or why it was refused, as codes and values."""

from typing import Any

from reefloch.core.engine.history import Secret, Story
from reefloch.core.engine.state import OVER, first_of, kind_of, second_of
from reefloch.games.lochness.presentation.notation import ACTION_NAMES, PART_NAMES, PHASE_NAMES
from reefloch.games.lochness.rules import events as e
from reefloch.games.lochness.rules import material as m
from reefloch.games.lochness.rules.state import LochNess


def narrate(before: LochNess, event: int, after: LochNess) -> Story:
    story = Story()
    _TELLERS[kind_of(event)](story, before, event, after)
    round_over = after.to_move == OVER or after.round > before.round > 0
    if not before.turned_up and (after.turned_up or round_over):
        _turn_up(story, before)
    if e.PLACING_CAMERAS <= before.phase <= e.PIPING and (round_over or after.phase == e.TAKING_PHOTOS):
        _surface(story, before, event, after)
    if round_over:
        _end_round(story, before, event, after)
    if after.round > before.round:
        story.tell("round_started", round=after.round, seat=after.start_player)
    if after.phase == e.LAYING_CARDS and kind_of(event) in (e.ACTION, e.CARD):
        _refill(story, before, event, after)
    return story


def _start(story: Story, before: LochNess, event: int, after: LochNess) -> None:
    story.tell("started", seat=first_of(event))


def _nessie(story: Story, before: LochNess, event: int, after: LochNess) -> None:
    story.tell("nessie_placed", island=first_of(event))


def _deal(story: Story, before: LochNess, event: int, after: LochNess) -> None:
    part = PART_NAMES[first_of(event)]
    if before.phase == e.FILLING_DISPLAY:
        story.tell("photo_displayed", part=part)
        return
    seat = before.in_turn_order(before.turn)
    story.secret = Secret(seat, "photos")
    story.confide("photo_drawn", seat, {"part": part})


def _bid(story: Story, before: LochNess, event: int, after: LochNess) -> None:
    story.secret = Secret(before.to_move, "bids")
    story.confide("bid", before.to_move, {"points": first_of(event)})
    if after.phase == e.BIDDING:
        return
    story.disclosures["bids"] = None
    for seat in map(after.in_turn_order, range(after.players)):
        if after.bids[seat] != m.NO_BID:
            story.tell("bid_shown", seat=seat, points=after.bids[seat])
    if after.phase == e.PLACING_PRIZE:
        winner = after.to_move
        story.tell("auction_won", seat=winner, points=after.bids[winner], score=after.scores[winner])
    else:
        story.tell("auction_void")


def _action(story: Story, before: LochNess, event: int, after: LochNess) -> None:
    seat = before.to_move
    story.tell("took_action", seat=seat, action=ACTION_NAMES[first_of(event)])
    if first_of(event) == m.HOTEL and before.discards[seat]:
        story.tell("cards_returned", seat=seat, cards=m.members(before.discards[seat]))


def _refill(story: Story, before: LochNess, event: int, after: LochNess) -> None:
    seat = after.to_move
    by_hotel = kind_of(event) == e.ACTION and first_of(event) == m.HOTEL and seat == before.to_move
    if before.discards[seat] and not after.discards[seat] and not by_hotel:
        story.tell("cards_returned", seat=seat, cards=m.members(before.discards[seat]))


def _card(story: Story, before: LochNess, event: int, after: LochNess) -> None:
    seat, number = before.to_move, before.cards_laid + 1
    story.secret = Secret(seat, f"card {number}")
    neutral = seat == before.holders[m.DISTILLERY]
    story.confide("laid_card", seat, {"value": first_of(event)}, number=number, neutral=neutral)


def _peek(story: Story, before: LochNess, event: int, after: LochNess) -> None:
    index = first_of(event)
    story.disclosures[f"card {index + 1}"] = before.to_move
    value = {"value": before.cards[index]}
    story.confide("peeked", before.to_move, value, number=index + 1, target=before.in_turn_order(index))


def _place(story: Story, before: LochNess, event: int, after: LochNess) -> None:
    code = "placed_neutral" if before.phase == e.PLACING_NEUTRAL else "placed_camera"
    story.tell(code, seat=before.to_move, camera=m.CAMERA_VALUE[first_of(event)], island=second_of(event))


def _move(story: Story, before: LochNess, event: int, after: LochNess) -> None:
    seat, camera = before.to_move, first_of(event)
    story.tell(
        "moved_camera",
        seat=seat,
        camera=m.CAMERA_VALUE[camera],
        origin=before.shore.island_of(seat, camera),
        island=second_of(event),
        place="back" if kind_of(event) == e.MOVE_BACK else "front",
    )


def _sound(story: Story, before: LochNess, event: int, after: LochNess) -> None:
    story.tell("piped", seat=before.to_move, origin=before.nessie, island=after.nessie)


def _pass(story: Story, before: LochNess, event: int, after: LochNess) -> None:
    story.tell("passed", seat=before.to_move, declined=PHASE_NAMES[before.phase])


def _photo(story: Story, before: LochNess, event: int, after: LochNess) -> None:
    if first_of(event) != m.FROM_DECK:  # a blind pick is told once chance has dealt it
        story.tell("photo_taken", seat=before.to_move, part=PART_NAMES[first_of(event)])


_TELLERS = {
    e.START: _start,
    e.NESSIE: _nessie,
    e.DEAL: _deal,
    e.BID: _bid,
    e.ACTION: _action,
    e.CARD: _card,
    e.PEEK: _peek,
    e.PLACE: _place,
    e.MOVE: _move,
    e.MOVE_BACK: _move,
    e.SOUND: _sound,
    e.PASS: _pass,
    e.PHOTO: _photo,
}


def _turn_up(story: Story, before: LochNess) -> None:
    cards = list(before.cards)
    story.disclosures |= {f"card {index + 1}": None for index in range(m.CARDS_LAID)}
    story.tell("cards_turned_up", cards=cards, seats=[before.in_turn_order(i) for i in range(m.CARDS_LAID)])
    spaces = sum(cards)
    island = m.ahead(before.nessie, spaces)
    story.tell("nessie_moved", origin=before.nessie, island=island, count=spaces, timer=before.timer + spaces)


def _surface(story: Story, before: LochNess, event: int, after: LochNess) -> None:
    # `after` may be in the next round, with the actions and the neutral camera gone.
    scene = before.copy()
    scene.shore = after.shore.copy()
    scene.shore.neutral = before.shore.neutral
    island, region = after.nessie, m.REGION[after.nessie]
    story.scoring = True
    story.tell("surfaced", island=island, region=m.REGIONS[region])
    seats = [scene.in_turn_order(turn) for turn in range(scene.players)]
    for seat in seats:
        if points := scene.points_in(seat, region):
            story.tell("scored", seat=seat, points=points, score=before.scores[seat] + points)
    for seat in seats:
        if count := scene.photos_earned(seat, island):
            story.tell("photos_earned", seat=seat, count=count)
    if not before.photos.any_left() and any(scene.photos_earned(seat, island) for seat in seats):
        story.tell("photos_lapsed")


def _end_round(story: Story, before: LochNess, event: int, after: LochNess) -> None:
    if before.phase == e.TAKING_PHOTOS and _still_owed(before):
        story.tell("photos_lapsed")
    over = after.to_move == OVER
    photo_points = [after.photos.points(seat) if over else 0 for seat in range(after.players)]
    scores = [score - points for score, points in zip(after.scores, photo_points, strict=True)]
    story.tell("round_ended", round=before.round, scores=scores)
    if over:
        story.disclosures["photos"] = None
        for seat, points in enumerate(photo_points):
            held = {name: after.photos.held(seat, part) for part, name in enumerate(PART_NAMES)}
            story.tell("photos_scored", seat=seat, **held, points=points, score=after.scores[seat])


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
    if kind in (e.PLACE, e.MOVE, e.MOVE_BACK):
        return {"camera": m.CAMERA_VALUE[first], "island": second_of(event)}
    if kind == e.BID:
        return {"points": first, "score": state.scores[state.to_move]}
    if kind == e.PEEK:
        return {"number": first + 1}
    return {"value": first} if kind == e.CARD else {}
