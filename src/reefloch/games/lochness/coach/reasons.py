"""Gives a true point in favour of a Loch Ness move, using only what its seat knows."""

from typing import Any

from reefloch.core.contract.coaching import Forecast
from reefloch.games.lochness.presentation.lookups import nessie_island, own_cameras, own_photos
from reefloch.games.lochness.presentation.shapes import LochNessPosition
from reefloch.games.lochness.rules.material import REGION_OF, REGIONS, ahead

Reason = dict[str, Any]  # a `code`, and the fields of the sentence `reason.CODE`


def reason(position: LochNessPosition, moves: list[str], forecast: Forecast | None) -> Reason:
    verb, *parameters = moves[0].split()
    if position["phase"] == "bagpipes":
        here = nessie_island(position)
        island = ahead(here, 1) if verb == "bagpipes" else here
        return {"code": "surfaces", "island": island, "points": _points_near(position, island)}
    if verb == "photo":
        return _photo(position, parameters[0])
    assert forecast is not None  # in every other phase, the cards are not yet turned up
    match verb:
        case "place" | "move":
            return {"code": "covers", "percent": _percent(forecast, _region_of(int(parameters[1])))}
        case "pass":
            return {"code": "stays", "percent": _percent(forecast, _covered(position))}
        case "action":
            return {"code": parameters[0]}
        case "bid":
            return {"code": "bids" if parameters != ["0"] else "saves"}
        case "card":
            return _card(position, int(parameters[0]))
    return {"code": "peeks"}


def _region_of(island: int) -> set[int]:
    return set(REGIONS[REGION_OF[island]])


def _covered(position: LochNessPosition) -> set[int]:
    """Returns the islands at which Nessie would score for one of the seat's cameras."""
    return {island for camera in own_cameras(position) for island in _region_of(camera["island"])}


def _points_near(position: LochNessPosition, island: int) -> int:
    """Returns what the seat scores if Nessie surfaces at the island."""
    return sum(camera["points"] for camera in own_cameras(position) if camera["island"] in _region_of(island))


def _percent(forecast: Forecast, islands: set[int]) -> int:
    """Returns the islands' chance in percent, which is never rounded up to 100."""
    certain = not any(chance for island, chance in forecast.items() if island not in islands)
    return min(99 + certain, round(100 * sum(forecast[island] for island in islands)))


def _card(position: LochNessPosition, value: int) -> Reason:
    """Names the nearest and the farthest island that Nessie can reach once this card is laid."""
    cards = position["cards"]
    laying = next(card for card in cards if not card["laid"])
    choices = [
        [value] if card is laying else card["from"] if card["value"] is None else [card["value"]]
        for card in cards
    ]
    nearest, farthest = (ahead(nessie_island(position), sum(map(end, choices))) for end in (min, max))
    return {"code": "narrows", "nearest": nearest, "farthest": farthest}


def _photo(position: LochNessPosition, part: str) -> Reason:
    """Says whether the photo completes a set, builds towards one, or is only kept from the others."""
    if part == "deck":
        return {"code": "blind"}
    other_parts = own_photos(position)
    held = other_parts.pop(part)
    if held < min(other_parts.values()):
        return {"code": "completes"}
    return {"code": "collects" if held == min(other_parts.values()) else "keeps_from"}
