"""Where Loch Ness's cameras and photos are. Compiled."""

from __future__ import annotations

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from reefloch.core.engine.state import filled, has, only
from reefloch.games.lochness.rules.material import (
    CAMERAS,
    DISPLAY_SIZE,
    FRONT_PLACES,
    ISLANDS,
    OFF_BOARD,
    PARTS,
    PHOTOS_PER_PART,
    photo_points,
)


def piece(seat: i64, camera: i64) -> i64:
    """A number for each player's each camera."""
    return seat * CAMERAS + camera


@final
class Cameras:
    """The islands and the cameras on them."""

    def __init__(self, islands: vec[i64], in_front: vec[i64]) -> None:
        self.islands = islands  # by piece
        self.in_front = in_front  # how many cameras, by island
        self.backs_taken: i64 = 0  # a set of islands
        self.at_back: i64 = 0  # a set of pieces
        self.moved: i64 = 0  # the set of pieces moved this round
        self.neutral: i64 = OFF_BOARD

    def copy(self) -> Cameras:
        twin = Cameras(self.islands[:], self.in_front[:])
        twin.backs_taken, twin.at_back = self.backs_taken, self.at_back
        twin.moved, twin.neutral = self.moved, self.neutral
        return twin

    def island_of(self, seat: i64, camera: i64) -> i64:
        return self.islands[piece(seat, camera)]

    def has_moved(self, seat: i64, camera: i64) -> bool:
        return has(self.moved, piece(seat, camera))

    def is_at_back(self, seat: i64, camera: i64) -> bool:
        return has(self.at_back, piece(seat, camera))

    def front_is_full(self, island: i64) -> bool:
        return self.in_front[island] == FRONT_PLACES

    def place(self, seat: i64, camera: i64, island: i64) -> None:
        self.islands[piece(seat, camera)] = island
        self.in_front[island] += 1

    def move(self, seat: i64, camera: i64, island: i64, back: bool) -> None:
        moving = piece(seat, camera)
        if has(self.at_back, moving):
            self.at_back -= only(moving)
            self.backs_taken -= only(self.islands[moving])
        else:
            self.in_front[self.islands[moving]] -= 1
        if back:
            self.at_back += only(moving)
            self.backs_taken += only(island)
        else:
            self.in_front[island] += 1
        self.islands[moving] = island
        self.moved |= only(moving)

    def place_neutral(self, island: i64) -> None:
        self.neutral = island
        self.in_front[island] += 1

    def end_round(self) -> None:
        self.moved = 0
        if self.neutral != OFF_BOARD:
            self.in_front[self.neutral] -= 1
            self.neutral = OFF_BOARD


def no_cameras(players: i64) -> Cameras:
    return Cameras(filled(players * CAMERAS, OFF_BOARD), filled(ISLANDS + 1))


@final
class Photos:
    """The deck, the display and the players' photos, each as a count of every part."""

    def __init__(self, deck: vec[i64], display: vec[i64], shown: vec[i64], blind: vec[i64]) -> None:
        self.deck = deck
        self.display = display
        self.shown = shown  # taken from the display, at seat * PARTS + part
        self.blind = blind  # taken from the deck, likewise

    def copy(self) -> Photos:
        return Photos(self.deck[:], self.display[:], self.shown[:], self.blind[:])

    def deck_size(self) -> i64:
        return _total(self.deck)

    def any_left(self) -> bool:
        return _total(self.deck) + _total(self.display) > 0

    def display_needs_filling(self) -> bool:
        return _total(self.display) < DISPLAY_SIZE and _total(self.deck) > 0

    def nth_in_deck(self, index: i64) -> i64:
        part: i64 = 0
        while index >= self.deck[part]:
            index -= self.deck[part]
            part += 1
        return part

    def turn_up(self, part: i64) -> None:
        self.deck[part] -= 1
        self.display[part] += 1

    def take_shown(self, seat: i64, part: i64) -> None:
        self.display[part] -= 1
        self.shown[seat * PARTS + part] += 1

    def take_blind(self, seat: i64, part: i64) -> None:
        self.deck[part] -= 1
        self.blind[seat * PARTS + part] += 1

    def held(self, seat: i64, part: i64) -> i64:
        return self.shown[seat * PARTS + part] + self.blind[seat * PARTS + part]

    def points(self, seat: i64) -> i64:
        return photo_points(self.held(seat, 0), self.held(seat, 1), self.held(seat, 2))


def full_deck(players: i64) -> Photos:
    return Photos(
        filled(PARTS, PHOTOS_PER_PART), filled(PARTS), filled(players * PARTS), filled(players * PARTS)
    )


def _total(counts: vec[i64]) -> i64:
    total: i64 = 0
    for count in counts:
        total += count
    return total
