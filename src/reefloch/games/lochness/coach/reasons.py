"""Finds the difference between two Loch Ness moves that makes one better, from what their seat knows."""

from collections.abc import Callable, Iterator

from reefloch.core.contract.coaching import Comparison, Moves
from reefloch.games.lochness.coach.camera_reasons import (
    Reason,
    camera_reason,
    camera_thumb,
    lesser_camera_reason,
)
from reefloch.games.lochness.coach.card_reasons import card_reason
from reefloch.games.lochness.coach.outlook import percent
from reefloch.games.lochness.coach.prospects import haul, photo_worth, standing
from reefloch.games.lochness.coach.tally import chance_of_a_lacking_part, rounds_left, sole_leader
from reefloch.games.lochness.presentation.lookups import (
    lacking_parts,
    nessie_island,
    own_photos,
    own_seat,
    photoshop_points,
    set_points,
)
from reefloch.games.lochness.presentation.shapes import LochNessPosition
from reefloch.games.lochness.rules.material import CAMERA_VALUE, PARTS, SMALL_CAMERA, ahead
from reefloch.games.lochness.rules.state import LochNess

LochNessComparison = Comparison[LochNess, LochNessPosition]

# A hint is compared with several moves. It gives the reason that says most about the advised one.
WEIGHTIEST = (
    *("completes", "must_move", "counted", "region", "unlikely_region", "bigger", "waits", "follows"),
    *("lures", "photo", "pair", "last_place", "extra_camera", "next_round", "stays", "no_gain", "collects"),
    "bid_worth",
)
_JUDGEMENTS = ("action", "bid_worth", "bid_saves")  # these say that a move is better, so trials must show it
LEADERS_WEIGHT = 2  # how much more the leader's points matter than another rival's


def reason(comparison: LochNessComparison) -> Reason | None:
    """Returns the cause of a difference that the trials have shown, or of one that needs no trials."""
    if comparison.is_clear:
        return _cause(comparison)
    position, (other,) = comparison.position, comparison.other
    if position["phase"] == "peek" and len(position["cards"][int(other.split()[1]) - 1]["from"]) == 1:
        return _cause(comparison)
    if position["phase"] == "photo" and position["photos_owed"] == 1:
        found = _cause(comparison)
        return found if found and found["code"] == "completes" else None
    return None


def rule_of_thumb(comparison: LochNessComparison) -> Reason:
    """Returns a cause that can be counted even where the trials are close, or else the rule that applies."""
    position, phase = comparison.position, comparison.position["phase"]
    found = _cause(comparison)
    if found and found["code"] not in _JUDGEMENTS:
        return found
    if phase == "photo" and _adds_one_point(position):
        return {"code": "one_point"}
    if phase == "photo" and not comparison.is_clear and (found := _any_part(position, comparison.advised[0])):
        return found
    if phase == "bagpipes" and (found := _same_either_way(position)):
        return found
    thumb: str = phase
    if phase not in _CAUSES:
        forecast = comparison.forecast or {}
        if found := lesser_camera_reason(comparison, forecast):
            return found
        thumb = camera_thumb(comparison, forecast)
    return {"code": "tried" if comparison.is_clear else "thumb", "thumb": thumb}


def free_reason(position: LochNessPosition, moves: Moves) -> Reason:
    """Returns the reason for a card or a blocker, which the coach never calls a mistake."""
    verb, number = moves[0].split()
    return card_reason(position, int(number)) if verb == "card" else {"code": "any_island"}


def _cause(comparison: LochNessComparison) -> Reason | None:
    position, (advised,), (other,) = comparison.position, comparison.advised, comparison.other
    if find := _CAUSES.get(position["phase"]):
        return find(position, advised.split()[-1], other.split()[-1])
    return camera_reason(comparison, comparison.forecast) if comparison.forecast else None


def does_nothing(position: LochNessPosition, action: str) -> bool:
    """Returns whether an action would have no effect for the seat."""
    seat = own_seat(position)
    return {
        "distillery": all(card["seat"] != seat for card in position["cards"]),
        "hotel": not position["reporters"][seat]["discards"],
        "photoshop": photoshop_points(position) == CAMERA_VALUE[SMALL_CAMERA],
    }.get(action, False)


def _action(position: LochNessPosition, action: str, other: str) -> Reason | None:
    if does_nothing(position, action):
        return None
    code = "action_idle" if does_nothing(position, other) else "action"
    return {"code": code, "benefit": action}


def _bid(position: LochNessPosition, bid: str, other: str) -> Reason:
    return {"code": "bid_worth" if int(bid) > int(other) else "bid_saves", "count": rounds_left(position)}


def _peek(position: LochNessPosition, number: str, other_number: str) -> Reason | None:
    card, other = (position["cards"][int(each) - 1] for each in (number, other_number))
    most = max(len(each["from"]) for each in position["cards"] if each["value"] is None)
    if len(card["from"]) == most > len(other["from"]):
        return {"code": "peek_values", "count": most}
    if len(card["from"]) < len(other["from"]) or len(other["from"]) == 1 or other["seat"] is None:
        return None
    if card["seat"] is None:
        return {"code": "peek_dummy"}
    if card["seat"] == other["seat"]:
        return None
    first, players = position["start_player"] or 0, position["players"]
    is_later = (card["seat"] - first) % players > (other["seat"] - first) % players
    return {"code": "peek_late", "seat": card["seat"], "target": other["seat"]} if is_later else None


def _bagpipes(position: LochNessPosition, advised: str, _: str) -> Reason | None:
    """Names the player whose points or photos differ most between the two islands."""
    here = nessie_island(position)
    island, other = (ahead(here, 1), here) if advised == "bagpipes" else (here, ahead(here, 1))
    weight, found = max(_differences(position, island, other), key=lambda weighed: weighed[0])
    return found | {"island": island, "other_island": other} if weight > 0 else None


def _same_either_way(position: LochNessPosition) -> Reason | None:
    here = nessie_island(position)
    if any(weight for weight, _ in _differences(position, here, ahead(here, 1))):
        return None
    return {"code": "pipes_same", "island": here, "other_island": ahead(here, 1)}


def _differences(
    position: LochNessPosition, island: int, other_island: int
) -> Iterator[tuple[float, Reason]]:
    """Yields how two islands differ for each player, after the points that this is worth to the seat."""
    own, leader, scores = own_seat(position), sole_leader(position), position["scores"]
    for seat in range(position["players"]):
        there, other = (haul(position, standing(position, seat), each) for each in (island, other_island))
        share = 1.0 if seat == own else -min(1, (LEADERS_WEIGHT if seat == leader else 1) / (len(scores) - 1))
        points: Reason = {"code": "pipes_points", "seat": seat, "score": there.points, "other": other.points}
        if seat == leader != own:
            points |= {"code": "pipes_leader", "points": scores[seat] - scores[own]}
        yield share * (there.points - other.points), points
        photos = {"code": "pipes_photos", "seat": seat, "photos": there.photos, "other": other.photos}
        yield share * photo_worth(position) * (there.photos - other.photos), photos


def _photo(position: LochNessPosition, part: str, other_part: str) -> Reason | None:
    """Says how the advised pick helps towards a set where the other does not, or may not."""
    if set_points(position) == PARTS:  # a set is then worth no more than its photos
        return None
    lacking = lacking_parts(own_photos(position))
    may_complete = not _adds_one_point(position)
    if may_complete and part in lacking and other_part not in lacking and len(lacking) < PARTS:
        return {"code": "completes" if len(lacking) == 1 else "collects", "part": part}
    if may_complete and part == "deck" and not lacking & set(position["display"]):
        chance = percent(chance_of_a_lacking_part(position))
        return {"code": "blind", "percent": chance} if chance else None
    for seat, reporter in enumerate(position["reporters"]):
        shown = {str(name): count for name, count in reporter["photos"].items()}
        is_known = seat != position["seat"] and not reporter["blind_count"]
        if is_known and lacking_parts(shown) == {part} and [*map(str, position["display"])].count(part) == 1:
            return {"code": "keeps_from", "part": part, "seat": seat}
    return None


def _adds_one_point(position: LochNessPosition) -> bool:
    """Returns whether no pick can add more, as a set has no bonus or the game ends before the next one."""
    is_last_round = position["timer"] >= position["timer_end"]
    is_too_late = is_last_round and position["photos_owed"] < len(lacking_parts(own_photos(position)))
    return is_too_late or set_points(position) == PARTS


def _any_part(position: LochNessPosition, move: str) -> Reason | None:
    """Says that the pick is one of several which help the next set."""
    lacking = lacking_parts(own_photos(position))
    helps = len(lacking) == PARTS or (len(lacking) > 1 and move.split()[1] in lacking)
    return {"code": "any_part", "count": len(lacking)} if helps else None


# By phase, for all but those that position a camera. Each takes the last word of the two moves.
_CAUSES: dict[str, Callable[[LochNessPosition, str, str], Reason | None]] = {
    "action": _action,
    "bid": _bid,
    "peek": _peek,
    "bagpipes": _bagpipes,
    "photo": _photo,
}
