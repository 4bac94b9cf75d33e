"""The steps behind "Why?" in each phase, each with the parts of the board that it is about."""

from collections.abc import Callable, Iterator

from reefloch.core.contract.coaching import Forecast, Moves, Outlook, Step
from reefloch.games.lochness.coach.camera_reasons import LIKELY
from reefloch.games.lochness.coach.deduction import (
    camera_part,
    inferences,
    island_parts,
    likeliest,
    reach,
    seen,
    step,
)
from reefloch.games.lochness.coach.outlook import a_round_later, percent, region_percent
from reefloch.games.lochness.coach.prospects import (
    CameraMove,
    Prospects,
    camera_move,
    haul,
    photo_worth,
    region_chance,
    region_of,
    standing,
)
from reefloch.games.lochness.coach.reasons import does_nothing
from reefloch.games.lochness.coach.tally import (
    best_rival,
    chance_of_a_lacking_part,
    chance_of_the_end,
    next_slot,
    rounds_left,
    telling_cameras,
    with_card,
)
from reefloch.games.lochness.presentation.lookups import (
    lacking_parts,
    nessie_island,
    own_cameras,
    own_photos,
    own_seat,
)
from reefloch.games.lochness.presentation.odds import surfacing_odds
from reefloch.games.lochness.presentation.shapes import LochNessPosition
from reefloch.games.lochness.rules.material import ahead

MOST_STEPS = 5


def steps(position: LochNessPosition, outlook: Outlook, moves: Moves) -> list[Step]:
    """Returns the deduction that leads to a move."""
    if of_the_phase := _BY_PHASE.get(position["phase"]):
        return list(of_the_phase(position, moves[0]))
    forecast = outlook["forecast"] or {}
    inferred = list(inferences(position, forecast, outlook["clues"])) or _hunch(position, moves[0])
    known = [] if inferred and seen(position)["code"] == "unseen" else [seen(position)]
    of_the_move = list(_of_a_camera(position, forecast, moves[0]))
    # The points are on the board already, so their step is the first to give way.
    room = MOST_STEPS - 1 - sum(each["code"] != "brings" for each in of_the_move)
    if len(known) + len(inferred) > room:  # which cards were left matters less once one of them stands out
        read = {each.get("seat") for each in inferred if each["code"] != "left"}
        inferred = [each for each in inferred if each["code"] != "left" or each.get("seat") not in read]
    return [*[*known, *inferred][-room:], likeliest(position, forecast), *of_the_move][:MOST_STEPS]


def _hunch(position: LochNessPosition, move: str) -> list[Step]:
    """Says that the rivals' cameras are no sure clue, and names one in the region of the advised move."""
    if not (cameras := telling_cameras(position)) or len(position["reachable"]) == 1:
        return []
    advised = camera_move(position, move)
    for camera in cameras:
        if advised and camera["island"] in region_of(advised.target):
            return [step("hunch", [camera_part(camera)], seat=camera["seat"], island=camera["island"])]
    return [step("unread", map(camera_part, cameras))]


def _of_a_camera(position: LochNessPosition, forecast: Forecast, text: str) -> Iterator[Step]:
    prospects, photo = Prospects(position, forecast), photo_worth(position)
    if not (move := camera_move(position, text)):
        expected = round(prospects.worth(prospects.as_they_stand))
        yield step("standing", map(camera_part, own_cameras(position)), points=expected, photo=photo)
        return
    region, camera = region_of(move.target), f"camera {position['seat']} {move.camera}"
    chance = region_percent(forecast, move.target)
    code = "region" if chance else "unlikely_region"  # a small chance is rounded to 0%
    yield step(code, [camera, *island_parts(region)], camera=move.camera, region=region, percent=chance)
    later = percent(region_chance(a_round_later(forecast), move.target))
    if lure := list(_lure(position, forecast, move)):
        yield from lure
    elif chance < LIKELY <= later and chance_of_the_end(position) <= 0.5:
        yield step("later", island_parts(region), percent=later)
    if brought := round(prospects.brought(move)):
        parts = [camera, f"island {move.target}"]
        yield step("brings", parts, island=move.target, points=brought, photo=photo)


def _lure(position: LochNessPosition, forecast: Forecast, move: CameraMove) -> Iterator[Step]:
    """Says if the Bagpipes may well bring Nessie to the camera's island, or into its region."""
    if (piper := position["actions"].get("bagpipes")) is None:
        return
    pipers = [move.target] if piper == position["seat"] else [at for _, at in standing(position, piper)]
    islands = [each for each in (move.target, region_of(move.target)[0]) if each in pipers]
    origin = max((ahead(each, -1) for each in islands), key=forecast.__getitem__, default=None)
    if origin and percent(forecast[origin]) >= max(LIKELY, percent(forecast[move.target])):
        parts = [f"seat {piper}", *island_parts([origin, ahead(origin, 1)])]
        yield step("lure", parts, seat=piper, origin=origin, island=ahead(origin, 1))


def _of_a_card(position: LochNessPosition, move: str) -> Iterator[Step]:
    value = int(move.split()[1])
    after = with_card(position, next_slot(position), value)
    yield step("lay", [move], value=value)
    yield reach(after)
    regions = {island for each in surfacing_odds(after) for island in region_of(each)}
    if near := [each for each in own_cameras(position) if each["island"] in regions]:
        yield step("in_reach", map(camera_part, near), count=len(near))
    if ending := chance_of_the_end(after):
        spaces = position["timer_end"] - position["timer"]
        yield step("last", ["timer"]) if ending == 1 else step("ends", ["timer"], spaces=spaces)
        yield from _lead(position)


def _of_an_action(position: LochNessPosition, move: str) -> Iterator[Step]:
    own = [n for n, card in enumerate(position["cards"], 1) if card["seat"] == position["seat"]]
    action = move.split()[1]
    if action in ("church", "distillery", "hotel") or does_nothing(position, action):
        yield step("lays", [f"laid {n}" for n in own], count=len(own)) if own else step("lays_none", [])
    yield step("open", island_parts(position["reachable"]), count=len(position["reachable"]))
    if not does_nothing(position, action):
        cameras = [each for each in own_cameras(position) if action != "photoshop" or each["camera"] == 3]
        of_cameras = action in ("bagpipes", "photoshop", "castle")
        yield step(action, [move, *(map(camera_part, cameras) if of_cameras else [])])


def _of_a_peek(position: LochNessPosition, move: str) -> Iterator[Step]:
    number = int(move.split()[1])
    card = position["cards"][number - 1]
    values = [value for value in card["from"] if surfacing_odds(with_card(position, number - 1, value))]
    most = max(len(surfacing_odds(with_card(position, number - 1, value))) for value in values)
    yield seen(position)
    yield step("may_be", [f"laid {number}", move], cards=values)
    yield step("narrows", island_parts(position["reachable"]), before=len(position["reachable"]), after=most)


def _of_a_bid(position: LochNessPosition, move: str) -> Iterator[Step]:
    timer = {"timer": position["timer"], "end": position["timer_end"]}
    yield step("rounds", ["timer"], count=rounds_left(position), **timer)
    yield step("fourth", [])
    if bid := int(move.split()[1]):
        score = position["scores"][own_seat(position)]
        yield step("pays", [move, f"seat {position['seat']}"], score=score, left=score - bid)
    else:
        yield step("pays_nothing", [move])


def _of_the_bagpipes(position: LochNessPosition, move: str) -> Iterator[Step]:
    here, seat = nessie_island(position), own_seat(position)
    yield from _lead(position)
    for island in (here, ahead(here, 1)):
        rivals = [haul(position, standing(position, each), island) for each in range(position["players"])]
        own = rivals.pop(seat)
        points, photos = sum(each.points for each in rivals), sum(each.photos for each in rivals)
        yield step(
            "scores_at", island_parts(region_of(island)), island=island, score=own.points, other=points
        )
        if (own.photos or photos) and own.photos + photos <= position["deck"] + len(position["display"]):
            yield step("photos_at", [f"island {island}"], island=island, photos=own.photos, other=photos)


def _of_a_photo(position: LochNessPosition, move: str) -> Iterator[Step]:
    held, album = own_photos(position), f"album {position['seat']}"
    lacking = [part for part in held if part in lacking_parts(held)]
    yield step("album", [album], **held)
    yield step("sets", [album])
    offered = [f"photo {part}" for part in position["display"] if part in lacking]
    yield step("lacks", [album, *offered], part=lacking)
    if move == "photo deck":
        yield step("deck", [move], percent=percent(chance_of_a_lacking_part(position)))


def _of_a_blocker(position: LochNessPosition, move: str) -> Iterator[Step]:
    island = f"island {move.split()[1]}"
    yield step("blocker", [island])
    yield step("blocks_both", [island, *(f"seat {seat}" for seat in range(position["players"]))])


def _lead(position: LochNessPosition) -> Iterator[Step]:
    rival, behind = best_rival(position)
    parts = [f"seat {rival}", f"seat {position['seat']}"]
    if behind > 0:
        yield step("behind", parts, seat=rival, points=behind)
    elif behind < 0:
        yield step("ahead", parts, points=-behind)


# For all phases but those that position a camera.
_BY_PHASE: dict[str, Callable[[LochNessPosition, str], Iterator[Step]]] = {
    "block": _of_a_blocker,
    "bid": _of_a_bid,
    "action": _of_an_action,
    "card": _of_a_card,
    "peek": _of_a_peek,
    "bagpipes": _of_the_bagpipes,
    "photo": _of_a_photo,
}
