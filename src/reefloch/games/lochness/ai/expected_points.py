"""What cameras can expect on each island, given someone's odds for the three cards. Compiled."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from reefloch.core.contract.search import zeros
from reefloch.core.engine.state import first_of, has, kind_of, only, pack, second_of
from reefloch.games.lochness.rules import events, phases
from reefloch.games.lochness.rules.material import (
    BAGPIPES,
    CAMERAS,
    CARD_VALUES,
    FLASH_CAMERA,
    ISLANDS,
    OFF_BOARD,
    PHOTOS_AT,
    PUB,
    REGION_OF,
    REGIONS,
    SLOTS,
    ahead,
)
from reefloch.games.lochness.rules.state import LochNess

PHOTO: Final = 4.0  # about what one is worth, in points


def set_uniform(odds: vec[float], index: i64, cards: i64) -> None:
    """In `odds`, each card has a weight for each value, at index * CARD_VALUES + value."""
    for value in range(i64(CARD_VALUES)):
        odds[index * CARD_VALUES + value] = float(cards >> value & 1)


@final
class ExpectedPoints:
    """Reused from move to move, so that rollouts allocate nothing."""

    def __init__(self) -> None:
        self.odds = zeros(SLOTS * CARD_VALUES)
        self._facing = zeros(ISLANDS + 1)  # the chance of Nessie facing each island
        self._in_region = zeros(len(REGIONS))
        self._near = zeros(ISLANDS + 1)  # the chance that a camera there scores
        self._photos = zeros(ISLANDS + 1)  # the points in photos that the first camera there expects
        self._pairs = zeros(2 * CARD_VALUES)

    def take_plain_odds(self, state: LochNess, seat: i64) -> None:
        """The odds of a seat that goes by the cards it has seen, and takes the rest as uniform."""
        for index in range(i64(SLOTS)):
            if state.knows(seat, index):
                set_uniform(self.odds, index, 1 << state.cards[index])
            else:
                set_uniform(self.odds, index, state.source_of(index))

    def update(self, state: LochNess, seat: i64) -> None:
        total = self._add_up_cards(state)
        for region in range(len(self._in_region)):
            self._in_region[region] = 0.0
        for island in range(1, i64(ISLANDS) + 1):
            self._facing[island] /= total
            self._in_region[REGION_OF[island]] += self._facing[island]
        piper, photo = state.holders[BAGPIPES] == seat, PHOTO * float(i64(state.photos.any_left()))
        before: i64 = ISLANDS
        for island in range(1, i64(ISLANDS) + 1):
            facing, near = self._facing[island], self._in_region[REGION_OF[island]]
            if piper:
                facing += self._facing[before]
                if REGION_OF[before] != REGION_OF[island]:
                    near += self._facing[before]
            self._near[island], self._photos[island] = near, facing * photo * float(PHOTOS_AT[island])
            before = island

    def _add_up_cards(self, state: LochNess) -> float:
        odds, pairs, facing = self.odds, self._pairs, self._facing
        for index in range(len(pairs)):
            pairs[index] = facing[index] = 0.0
        for first in range(i64(CARD_VALUES)):
            if odds[first] > 0.0:
                for third in range(i64(CARD_VALUES)):
                    if first != third or state.players > 2:
                        pairs[first + third] += odds[first] * odds[2 * CARD_VALUES + third]
        total = 1e-30  # a supposed card may be impossible beside another
        for second in range(i64(CARD_VALUES)):
            if odds[CARD_VALUES + second] > 0.0:
                island = ahead(state.nessie, second)
                for pair in pairs:
                    facing[island] += pair * odds[CARD_VALUES + second]
                    total += pair * odds[CARD_VALUES + second]
                    island += 1
                    if island > ISLANDS:
                        island = 1
        return total

    def gain(self, state: LochNess, move: i64) -> float:
        """What a camera move, a placement or a pass adds to the expected points of the seat to move."""
        if kind_of(move) == events.PASS:
            return 0.0
        seat, camera = state.to_move, first_of(move)
        origin = state.cameras.island_of(seat, camera)
        points, others = float(state.camera_points(seat, camera)), _islands_of_others(state, seat, camera)
        gain = self.earns(second_of(move), points, others)
        return gain if kind_of(move) == events.PLACE else gain - self.earns(origin, points, others)

    def earns(self, island: i64, points: float, others: i64) -> float:
        if has(others, island):
            return points * self._near[island]
        return points * self._near[island] + self._photos[island]

    def best_move(self, state: LochNess) -> i64:
        """The legal move of greatest gain, in a phase of placing or moving."""
        seat, phase = state.to_move, state.phase
        placing = has(phases.EXPECTED_KINDS[phase], events.PLACE)
        best, best_gain = pack(events.PASS), 1e-9 if has(phases.EXPECTED_KINDS[phase], events.PASS) else -1e9
        for camera in range(i64(CAMERAS)):
            origin = state.cameras.island_of(seat, camera)
            if not _is_at_hand(state, camera, origin):
                continue
            points, others = float(state.camera_points(seat, camera)), _islands_of_others(state, seat, camera)
            staying = 0.0 if placing else self.earns(origin, points, others)
            for island in range(1, i64(ISLANDS) + 1):
                gain = self.earns(island, points, others) - staying
                if gain > best_gain:
                    move = _legal_way(state, placing, camera, island)
                    if move >= 0:
                        best, best_gain = move, gain
        return best

    def prospects(self, state: LochNess, seat: i64) -> float:
        """Roughly what a seat will expect once it has made its two best moves."""
        total, best, second = 0.0, 0.0, 0.0
        for camera in range(i64(CAMERAS)):
            origin = state.cameras.island_of(seat, camera)
            if origin != OFF_BOARD:
                points = float(state.camera_points(seat, camera))
                staying = self.earns(origin, points, _islands_of_others(state, seat, camera))
                everyone, gain = _islands_of_others(state, seat, -1), 0.0
                for island in range(1, i64(ISLANDS) + 1):
                    gain = max(gain, self.earns(island, points, everyone) - staying)
                total, best, second = total + staying, max(best, gain), max(second, min(best, gain))
        return total + best + second


def _islands_of_others(state: LochNess, seat: i64, camera: i64) -> i64:
    """The set of islands where another of the seat's cameras already takes its photos."""
    islands: i64 = 0
    if not state.photos_per_camera:
        for other in range(i64(CAMERAS)):
            if other != camera:
                islands |= only(state.cameras.island_of(seat, other))
        if state.holders[PUB] == seat:
            islands |= only(state.cameras.neutral)
    return islands


def _is_at_hand(state: LochNess, camera: i64, origin: i64) -> bool:
    if state.phase == phases.PLACING_CAMERAS:
        return origin == OFF_BOARD and camera != FLASH_CAMERA
    if state.phase == phases.PLACING_NEUTRAL or state.phase == phases.PLACING_PRIZE:
        return camera == FLASH_CAMERA
    return origin != OFF_BOARD and not state.cameras.has_moved(state.to_move, camera)


def _legal_way(state: LochNess, placing: bool, camera: i64, island: i64) -> i64:
    """The move that takes the camera to the island, or -1."""
    move = pack(events.MOVE, camera, island)
    if placing:
        move = pack(events.PLACE, camera, island)
    elif state.phase == phases.CASTLE_MOVE and state.cameras.front_is_full(island):
        move = pack(events.MOVE_BACK, camera, island)
    if state.broken_rule(move) is None:
        return move
    return -1
