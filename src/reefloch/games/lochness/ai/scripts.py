"""Loch Ness's scripted players. They see a position as one seat knows it, and nothing else."""

from collections.abc import Callable
from random import Random

from reefloch.core.engine.history import Position
from reefloch.games.lochness.presentation.notation import PART_NAMES
from reefloch.games.lochness.presentation.odds import surfacing_odds
from reefloch.games.lochness.rules.material import (
    CAMERA_VALUE,
    NEUTRAL_VALUE,
    PARTS,
    PHOTOS_AT,
    PHOTOSHOP_VALUE,
    REGION_OF,
    REGIONS,
    SMALL_CAMERA,
    TIMER_END,
    ahead,
)

EASY_LOOKS_AT = 3  # moves, of which it takes the best

# Medium's estimates, in points.
PHOTO = 4.5  # a third of a set, and one fewer for the others
PEEK = 0.5
MORE_CARDS = 0.2  # the Distillery's or the Hotel's wider choice
FOURTH_CAMERA_PER_ROUND = 1.0
SPACES_PER_ROUND = 9


def easy(position: Position, moves: list[str], rng: Random) -> str:
    """Thinks like medium, but about only a few of its moves."""
    return medium(position, rng.sample(moves, min(EASY_LOOKS_AT, len(moves))), rng)


def medium(position: Position, moves: list[str], rng: Random) -> str:
    """Maximises this round's expected points, with unseen cards taken as uniform."""
    outlook = _Estimates(position)
    worths = {move: round(_worth(outlook, move), 9) for move in moves}
    best = max(worths.values())
    return rng.choice([move for move in moves if worths[move] == best])


class _Estimates:
    """What one seat's cameras can expect on each island."""

    def __init__(self, position: Position, bagpipes: bool = False) -> None:
        self.position = position
        self.seat: int = position["seat"]
        self.cameras = [camera for camera in position["cameras"] if camera["seat"] == self.seat]
        self.own = {camera["camera"]: camera for camera in self.cameras if not camera["neutral"]}
        self.photo = PHOTO if position["deck"] or position["display"] else 0.0
        odds = surfacing_odds(position)
        bagpipes = bagpipes or position["actions"]["bagpipes"] == self.seat
        self.facing: dict[int, float] = {}  # the chance of Nessie facing each island
        self.near: dict[int, float] = {}  # and of her being in its region
        for region in REGIONS:
            in_region = sum(odds.get(island, 0.0) for island in region)
            for island in region:
                lured = odds.get(ahead(island, -1), 0.0) if bagpipes else 0.0
                self.facing[island] = odds.get(island, 0.0) + lured
                self.near[island] = in_region + (lured if island == region[0] else 0.0)

    def on(self, island: int, points: int, camera: Position | None = None) -> float:
        """What a camera, new or `camera`, would earn on `island`."""
        shared = any(other["island"] == island and other is not camera for other in self.cameras)
        photos = 0 if shared and not self.position["options"]["photos_per_camera"] else int(PHOTOS_AT[island])
        return points * self.near[island] + photos * self.photo * self.facing[island]

    def best_place(self, points: int) -> float:
        return max(self.on(island, points) for island in self.near)

    def present(self) -> float:
        return sum(self.on(camera["island"], camera["points"], camera) for camera in self.cameras)

    def after_two_moves(self) -> float:
        """Roughly what the seat will expect once its two best moves are made."""
        gains = [self.best_gain(camera) for camera in self.own.values()]
        return self.present() + sum(sorted(gains)[-2:])

    def best_gain(self, camera: Position) -> float:
        return self.best_place(camera["points"]) - self.on(camera["island"], camera["points"], camera)


def _worth(outlook: _Estimates, move: str) -> float:
    verb, *parameters = move.split()
    return _WORTHS[verb](outlook, *parameters)


def _place(outlook: _Estimates, camera: str, island: str) -> float:
    return outlook.on(int(island), int(camera))


def _move(outlook: _Estimates, value: str, island: str, back: str = "") -> float:
    camera = outlook.own[int(value)]
    points = camera["points"]
    return outlook.on(int(island), points, camera) - outlook.on(camera["island"], points, camera)


def _card(outlook: _Estimates, value: str) -> float:
    cards = outlook.position["cards"].copy()
    index = [card["laid"] for card in cards].index(False)
    cards[index] = cards[index] | {"value": int(value)}
    then = _Estimates(outlook.position | {"cards": cards})
    return then.after_two_moves() if then.own else 0.0


def _action(outlook: _Estimates, action: str) -> float:
    if action == "bagpipes":
        return _Estimates(outlook.position, bagpipes=True).after_two_moves() - outlook.after_two_moves()
    if action == "pub":
        return outlook.best_place(NEUTRAL_VALUE)
    if action == "photoshop":
        return (PHOTOSHOP_VALUE - int(CAMERA_VALUE[SMALL_CAMERA])) * max(outlook.near.values())
    if action == "castle":
        return sorted(outlook.best_gain(camera) for camera in outlook.own.values())[-3]
    return PEEK if action == "church" else MORE_CARDS


def _peek(outlook: _Estimates, number: str) -> float:
    return float(len(outlook.position["cards"][int(number) - 1]["from"]))


def _bagpipes(outlook: _Estimates) -> float:
    here = outlook.position["nessie"]
    return _lead_at(outlook, ahead(here, 1)) - _lead_at(outlook, here)


def _lead_at(outlook: _Estimates, island: int) -> float:
    """What the seat gains over the average rival if Nessie stays at `island`."""
    position = outlook.position
    points = [0.0] * position["players"]
    for camera in position["cameras"]:
        if REGION_OF[camera["island"]] == REGION_OF[island]:
            points[camera["seat"]] += camera["points"]
    photographers = [camera["seat"] for camera in position["cameras"] if camera["island"] == island]
    for seat in photographers if position["options"]["photos_per_camera"] else set(photographers):
        points[seat] += int(PHOTOS_AT[island]) * outlook.photo
    own = points.pop(outlook.seat)
    return own - sum(points) / len(points)


def _photo(outlook: _Estimates, part: str) -> float:
    reporter = outlook.position["reporters"][outlook.seat]
    held = {name: reporter["photos"][name] + reporter["blind_photos"][name] for name in PART_NAMES}
    # The part that it has fewest of brings the next set nearest.
    return -sum(held.values()) / PARTS if part == "deck" else float(0.01 - held[part])


def _bid(outlook: _Estimates, points: str) -> float:
    rounds_left = (TIMER_END - outlook.position["timer"]) / SPACES_PER_ROUND
    return float(-abs(int(points) - FOURTH_CAMERA_PER_ROUND * rounds_left * 2 / 3))  # leaves a profit


_WORTHS: dict[str, Callable[..., float]] = {
    "place": _place,
    "move": _move,
    "card": _card,
    "action": _action,
    "peek": _peek,
    "bagpipes": _bagpipes,
    "photo": _photo,
    "bid": _bid,
    "pass": lambda outlook: 1e-6,  # better than a move that gains nothing
}
