"""Finds why one way of positioning a camera beats another, going by the heat map."""

from collections import Counter
from functools import cached_property
from typing import Any

from reefloch.core.contract.coaching import Comparison, Forecast
from reefloch.games.lochness.coach.outlook import a_round_later, percent, region_percent
from reefloch.games.lochness.coach.prospects import (
    CameraMove,
    Prospects,
    camera_move,
    camera_moves,
    free_in_front,
    photos_at,
    region_chance,
    region_of,
    standing,
)
from reefloch.games.lochness.coach.tally import chance_of_the_end, distances, telling_cameras
from reefloch.games.lochness.presentation.lookups import nessie_island, own_cameras, own_seat
from reefloch.games.lochness.presentation.shapes import LochNessPosition
from reefloch.games.lochness.rules.material import ahead
from reefloch.games.lochness.rules.state import LochNess

Reason = dict[str, Any]  # a `code`, and the fields of its sentences

LEAST_SHARE = 1 / 3  # of the points gained in the trials, which the heat map must explain
NOTHING = 0.05  # in points; a smaller gain is none
LITTLE = 0.5  # likewise, a gain that can give way to another cause
LIKELY = 15  # in percent, the least chance that is worth a mention for its own sake
WORTH_A_PLACE = 10  # likewise, of a single island
SURE = 0.8  # an island's chance from which there is little left to learn
HUNCH = 0.1  # by how much the search must find a region likelier than the heat map dares to


def lesser_camera_reason(
    comparison: Comparison[LochNess, LochNessPosition], forecast: Forecast
) -> Reason | None:
    """Returns what can be said for the advised move where nothing sets it apart from the other."""
    two = _TwoMoves(comparison, forecast)
    found = None if comparison.is_clear else two.best_region()
    return found or two.waits() or two.pair() or two.no_gain()


def camera_reason(comparison: Comparison[LochNess, LochNessPosition], forecast: Forecast) -> Reason | None:
    """Returns the cause in this round's points if there is one, and else one that looks further."""
    two = _TwoMoves(comparison, forecast)
    found = None
    if two.edge > max(NOTHING, LEAST_SHARE * comparison.points):
        found = two.must_move() or two.lures() or two.bigger() or two.counted() or two.by_the_heat_map()
    found = found or two.follows()
    if not found and comparison.is_clear:
        found = two.waits() or two.pair() or two.lures() or two.guards() or two.last_place()
    return found or two.next_round() or two.stands_well()


def camera_thumb(comparison: Comparison[LochNess, LochNessPosition], forecast: Forecast) -> str:
    """Returns the rule of thumb that the advised move follows."""
    return "camera" if _TwoMoves(comparison, forecast).edge > NOTHING else "later"


class _TwoMoves:
    """Holds the advised move and another. Each method returns one kind of reason, if it applies."""

    def __init__(self, comparison: Comparison[LochNess, LochNessPosition], forecast: Forecast) -> None:
        self._position, self._forecast, self._worlds = comparison.position, forecast, comparison.worlds
        self._move = camera_move(self._position, comparison.advised[0])
        self._other = camera_move(self._position, comparison.other[0])
        self._prospects = Prospects(self._position, forecast)
        self._gain, self._other_gain = map(self._prospects.gain, (self._move, self._other))
        self.edge = self._gain - self._other_gain

    @cached_property
    def _best_gains(self) -> dict[int, float]:
        """Returns the most that each camera can gain, by its value."""
        moves = camera_moves(self._position)
        return {
            camera: self._prospects.best_gain(move for move in moves if move.camera == camera)
            for camera in {move.camera for move in moves}
        }

    def _otherwise(self, move: CameraMove) -> int | None:
        """Returns the island on which the advised camera is after the other move."""
        return self._other.target if self._other and self._other.camera == move.camera else move.origin

    def _percent(self, island: int) -> int:
        return region_percent(self._forecast, island)

    def follows(self) -> Reason | None:
        """The search goes by the rivals' play, which the heat map does not yet trust."""
        if not telling_cameras(self._position):
            return None
        surfaces = Counter(ahead(each.nessie, sum(each.cards)) for each in self._worlds)
        guess = {island: count / surfaces.total() for island, count in surfaces.items()}
        # The advised move has more points than the other in these regions.
        for island in filter(None, (self._move and self._move.target, self._other and self._other.origin)):
            more = self._prospects.earned_at(self._move, island) - self._prospects.earned_at(
                self._other, island
            )
            is_likelier = region_chance(guess, island) >= region_chance(self._forecast, island) + HUNCH
            if more > 0 and is_likelier and not self._share_a_region():
                return {"code": "follows", "island": island}
        return None

    def _share_a_region(self) -> bool:
        return bool(self._move and self._other and self._other.target in region_of(self._move.target))

    def must_move(self) -> Reason | None:
        if not (move := self._move) or self._position["phase"] != "move" or self._gain > 0:
            return None
        others = [gain for camera, gain in self._best_gains.items() if camera != move.camera]
        loses_least = self._best_gains[move.camera] <= 0 and self._gain >= max(others)
        return {"code": "must_move", "camera": move.camera} if loses_least else None

    def lures(self) -> Reason | None:
        """The Bagpipes, and not the cards alone, bring Nessie to the advised camera."""
        position, move, piper = self._position, self._move, self._position["actions"].get("bagpipes")
        if not move or piper is None or self._by_the_cards > max(0.0, self.edge) / 2:
            return None
        if piper == position["seat"] and self.edge <= NOTHING:
            return None
        pipers = [island for _, island in standing(position, piper)]
        # A piper who has a move left needs no camera there yet.
        may_come = position["phase"] in ("move", "pub") and free_in_front(position, move.target) > 1
        first = region_of(move.target)[0]
        islands = [move.target] if piper == position["seat"] or move.target in pipers or may_come else []
        islands += [first] if piper != position["seat"] and first in pipers else []
        island = max(islands, key=lambda each: self._forecast[ahead(each, -1)], default=None)
        if island is None or (chance := percent(self._forecast[ahead(island, -1)])) < LIKELY:
            return None
        spots = (self._otherwise(move), self._other and self._other.target)
        if move.target in spots or (
            island != move.target and any(each in region_of(island) for each in spots)
        ):
            return None
        return {
            "code": "lures",
            "seat": piper,
            "origin": ahead(island, -1),
            "island": island,
            "percent": chance,
        }

    def guards(self) -> Reason | None:
        """A rival may lure Nessie over a river, and the advised move earns more than the other if so."""
        position, piper = self._position, self._position["actions"].get("bagpipes")
        if piper is None or piper == position["seat"]:
            return None
        for origin in sorted(self._forecast, key=self._forecast.__getitem__, reverse=True):
            island, chance = ahead(origin, 1), percent(self._forecast[origin])
            if chance < LIKELY or island in region_of(origin):
                continue
            here, there = (
                self._prospects.earned_at(self._move, each) - self._prospects.earned_at(self._other, each)
                for each in (origin, island)
            )
            is_there = any(at == island for _, at in standing(position, piper))
            if there > here and (there >= 0 if is_there else there > 0 and self._may_come(piper, island)):
                return {"code": "lures", "seat": piper, "origin": origin, "island": island, "percent": chance}
        return None

    def _may_come(self, rival: int, island: int) -> bool:
        """Returns whether a rival has room and a move left to bring a camera to an island."""
        position = self._position
        room = free_in_front(position, island) - bool(self._move and self._move.target == island)
        own, other = (
            (each - (position["start_player"] or 0)) % position["players"]
            for each in (own_seat(position), rival)
        )
        moves_later = position["phase"] in ("move", "pub") or (
            position["phase"] == "second_move" and other > own
        )
        return room > 0 and moves_later

    @cached_property
    def _by_the_cards(self) -> float:
        """Returns the advised move's edge if nobody had the Bagpipes."""
        plain = Prospects(self._position, self._forecast, with_bagpipes=False)
        return plain.gain(self._move) - plain.gain(self._other)

    def bigger(self) -> Reason | None:
        move, other = self._move, self._other
        if not (move and other and move.points > other.points and self._percent(move.target) >= LIKELY):
            return None
        region = region_of(move.target)
        if other.target not in region or move.origin in region or other.origin in region:
            return None
        cameras = {"camera": move.camera, "other_camera": other.camera}
        return {"code": "bigger", **cameras, "score": move.points, "other": other.points}

    def counted(self) -> Reason | None:
        """The seat can add the cards up, and sends the camera there."""
        if not self._move or len(swims := set(distances(self._position))) > 1:
            return None
        origin, spaces = nessie_island(self._position), swims.pop()
        island = ahead(origin, spaces)
        earned, other = (self._prospects.earned_at(each, island) for each in (self._move, self._other))
        if earned <= other or self._move.target not in region_of(island):
            return None
        return {"code": "counted", "spaces": spaces, "origin": origin, "island": island}

    def by_the_heat_map(self) -> Reason | None:
        """Names the larger part of the difference first: the other move's loss, the photos or the region."""
        plain = Prospects(self._position, self._forecast, with_bagpipes=False)
        ours, theirs = plain.change(self._move), plain.change(self._other)
        points = ours.points - theirs.points
        moves_another = self._other and not (self._move and self._move.camera == self._other.camera)
        stays = self._stays() if moves_another else None
        region = self._region() if points > 0 else None
        piped, other_piped = (self._prospects.change(each).photos for each in (self._move, self._other))
        has_more_photos = min(ours.photos - theirs.photos, piped - other_piped) > 1e-9
        photo = self._photo(ours.photos) if has_more_photos else None
        if stays and -self._other_gain > self._gain:
            return stays
        return (region or photo or stays) if points >= self._by_the_cards / 2 else (photo or stays or region)

    def _stays(self) -> Reason | None:
        other = self._other
        if not (other and other.origin and self._other_gain < -NOTHING and self._percent(other.origin) > 0):
            return None
        is_best = self._best_gains[other.camera] <= 0
        return (
            {"code": "stays", "camera": other.camera, "percent": self._percent(other.origin)}
            if is_best
            else None
        )

    def _region(self) -> Reason | None:
        if not (move := self._move) or not (chance := self._percent(move.target)):
            return None
        if not (move.origin or self._other):
            return {"code": "extra_camera", "percent": chance}
        # After the other move, the seat has a camera on each of these.
        for island in filter(None, (self._otherwise(move), self._other and self._other.target)):
            if chance > (other := self._percent(island)):
                code = "region" if other else "unlikely_region"  # a small chance is rounded to 0%
                return {"code": code, "percent": chance, "other": other, "other_island": island}
        return None

    def _photo(self, photos_gained: float) -> Reason | None:
        if not (move := self._move) or (chance := percent(self._forecast[move.target])) < WORTH_A_PLACE:
            return None
        beside = sum(each["island"] == move.target for each in own_cameras(self._position))
        count = photos_at(self._position, move.target, beside + 1) - photos_at(
            self._position, move.target, beside
        )
        is_about_the_island = photos_gained > 0 or (self._other and self._other.camera == move.camera)
        if not (count and is_about_the_island):
            return None
        return {"code": "photo", "island": move.target, "percent": chance, "count": count}

    def waits(self) -> Reason | None:
        """The other move is the best for a bigger camera, which can as well go later."""
        position, move, other = self._position, self._move, self._other
        if not (move and other and position["phase"] in ("place", "move") and move.points < other.points):
            return None
        secrets = [card for card in position["cards"] if card["value"] is None and card["seat"] is not None]
        has_more_to_learn = (
            any(len(card["from"]) > 1 for card in secrets) and max(self._forecast.values()) < SURE
        )
        is_its_best = self._other_gain >= self._best_gains[other.camera] - LITTLE
        return {"code": "waits", "camera": other.camera} if has_more_to_learn and is_its_best else None

    def pair(self) -> Reason | None:
        """The advised move is the better start, if the best second move follows each."""
        move, other = self._move, self._other
        if not (move and other and self._position["phase"] == "move"):
            return None
        (second, camera), (other_second, _) = self._best_second(move), self._best_second(other)
        is_better = second > LITTLE and self.edge + second > max(0.0, other_second) + NOTHING
        return {"code": "pair", "camera": camera} if is_better else None

    def _best_second(self, first: CameraMove) -> tuple[float, int]:
        """Returns the most that a second move gains after a first, and the camera that makes it."""
        mover = next(each for each in own_cameras(self._position) if each["camera"] == first.camera)
        moved = mover | {"island": first.target, "back": False, "moved": True}
        after = self._position | {
            "cameras": [moved if each is mover else each for each in self._position["cameras"]]
        }
        prospects = Prospects(after, self._forecast)
        return max(((prospects.gain(each), each.camera) for each in camera_moves(after)), default=(0.0, 0))

    def last_place(self) -> Reason | None:
        position, move = self._position, self._move
        if not move or free_in_front(position, move.target) != 1 or not _a_rival_moves_later(position):
            return None
        chance = percent(self._forecast[move.target])
        if chance < WORTH_A_PLACE or (self._other and self._other.target == move.target):
            return None
        return {"code": "last_place", "island": move.target, "percent": chance}

    def next_round(self) -> Reason | None:
        position, move = self._position, self._move
        if not (move and move.origin) or self._gain > LITTLE or chance_of_the_end(position) > 0.5:
            return None
        later = a_round_later(self._forecast)
        spots = (move.target, move.origin, self._otherwise(move) or move.origin)
        there, *elsewhere = (region_chance(later, island) for island in spots)
        return {"code": "next_round", "camera": move.camera} if there > max(elsewhere) + 0.02 else None

    def best_region(self) -> Reason | None:
        """The two moves are close, but the advised one at least goes where it should."""
        if not (move := self._move) or self._gain <= NOTHING:
            return None
        free = {each.target for each in camera_moves(self._position)}
        is_best = (chance := self._percent(move.target)) == max(map(self._percent, free))
        return {"code": "best_region", "percent": chance} if is_best and chance >= LIKELY else None

    def no_gain(self) -> Reason | None:
        """Nessie's likely islands are full, or the seat's cameras are there already."""
        is_idle = max(self._best_gains.values()) <= LITTLE and self._position["phase"] != "pub"
        return {"code": "no_gain"} if is_idle and self._gain >= -NOTHING else None

    def stands_well(self) -> Reason | None:
        """The advice is to pass, as no move gains anything at all."""
        return self.no_gain() if not self._move and max(self._best_gains.values()) <= 0 else None


def _a_rival_moves_later(position: LochNessPosition) -> bool:
    """Returns whether a rival positions a camera after the seat, before Nessie swims."""
    phase, players, seat = position["phase"], position["players"], position["seat"]
    if phase == "place":
        return len(position["cameras"]) < 3 * players - 1
    is_last = seat == ((position["start_player"] or 0) - 1) % players
    is_over = phase == "second_move" and is_last and position["actions"].get("castle") in (None, seat)
    return phase != "castle" and not is_over
