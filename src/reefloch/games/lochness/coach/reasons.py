"""A true thing in favour of a Loch Ness move, from what its seat knows."""

from reefloch.core.contract.coaching import Forecast
from reefloch.core.engine.history import Fact, Position
from reefloch.games.lochness.rules.material import REGION_OF, REGIONS, ahead


def reason(position: Position, moves: list[str], forecast: Forecast | None) -> Fact:
    verb, *details = moves[0].split()
    if position["phase"] == "bagpipes":
        here = position["nessie"]
        island = ahead(here, 1) if verb == "bagpipes" else here
        return {"code": "surfaces", "island": island, "points": _points_near(position, island)}
    if verb == "photo":
        return _photo(position, details[0])
    assert forecast is not None  # the cards are still face down
    match verb:
        case "place" | "move":
            return {"code": "covers", "percent": _percent(forecast, _region_of(int(details[1])))}
        case "pass":
            return {"code": "stays", "percent": _percent(forecast, _covered(position))}
        case "action":
            return {"code": details[0]}
        case "bid":
            return {"code": "bids" if details != ["0"] else "saves"}
        case "card":
            return _card(position, int(details[0]))
    return {"code": "peeks"}


def _region_of(island: int) -> set[int]:
    return set(REGIONS[REGION_OF[island]])


def _own_cameras(position: Position) -> list[Position]:
    return [camera for camera in position["cameras"] if camera["seat"] == position["seat"]]


def _covered(position: Position) -> set[int]:
    return {island for camera in _own_cameras(position) for island in _region_of(camera["island"])}


def _points_near(position: Position, island: int) -> int:
    return sum(
        camera["points"] for camera in _own_cameras(position) if camera["island"] in _region_of(island)
    )


def _percent(forecast: Forecast, islands: set[int]) -> int:
    """Never 100 while any other island is possible."""
    certain = not any(chance for island, chance in forecast.items() if island not in islands)
    return min(99 + certain, round(100 * sum(forecast[island] for island in islands)))


def _card(position: Position, value: int) -> Fact:
    cards = position["cards"]
    now = next(card for card in cards if not card["laid"])
    choices = [
        [value] if card is now else card["from"] if card["value"] is None else [card["value"]]
        for card in cards
    ]
    nearest, farthest = (ahead(position["nessie"], sum(map(end, choices))) for end in (min, max))
    return {"code": "narrows", "nearest": nearest, "farthest": farthest}


def _photo(position: Position, part: str) -> Fact:
    if part == "deck":
        return {"code": "blind"}
    reporter = position["reporters"][position["seat"]]
    held = {each: count + reporter["blind_photos"][each] for each, count in reporter["photos"].items()}
    own = held.pop(part)
    if own < min(held.values()):
        return {"code": "completes"}
    return {"code": "collects" if own == min(held.values()) else "keeps_from"}
