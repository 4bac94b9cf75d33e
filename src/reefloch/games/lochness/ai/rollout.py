"""Quick Loch Ness moves other than the cameras', and what a player's holdings are worth. Compiled."""

from __future__ import annotations

from typing import Final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from reefloch.core.engine.state import pack
from reefloch.games.lochness.ai.expected_points import PHOTO
from reefloch.games.lochness.rules import events, phases
from reefloch.games.lochness.rules.material import (
    BAGPIPES,
    CASTLE,
    CHURCH,
    DISTILLERY,
    FLASH_CAMERA,
    FROM_DECK,
    HIGHEST_BID,
    NOBODY,
    OFF_BOARD,
    PARTS,
    PHOTOS_PER_PART,
    PHOTOSHOP,
    PUB,
    REGION_OF,
    SET_POINTS,
    TIMER_END,
    ahead,
)
from reefloch.games.lochness.rules.state import LochNess

SPACES_PER_ROUND: Final = 9.0
FOURTH_CAMERA: Final = 1.2  # points a round
SET_BONUS: Final = SET_POINTS - PARTS
FINDS_A_PART: Final = 0.35  # the chance, in a round
FAVOURITE_ACTIONS: Final = vec[i64]([BAGPIPES, PUB, PHOTOSHOP, CASTLE, CHURCH, DISTILLERY])


def rounds_left(world: LochNess) -> float:
    """Between rounds, or before the cards are turned up."""
    return max(1.0, float(TIMER_END - world.timer) / SPACES_PER_ROUND + 0.45)


def standing(world: LochNess, seat: i64) -> float:
    """The seat's score, with what its photos and a fourth camera will bring."""
    rounds, photos = rounds_left(world), world.photos
    heads, bodies, tails = photos.held(seat, 0), photos.held(seat, 1), photos.held(seat, 2)
    fewest, most = min(heads, min(bodies, tails)), max(heads, max(bodies, tails))
    middle = heads + bodies + tails - fewest - most
    worth = float(world.scores[seat] + photos.points(seat))
    if photos.any_left():
        chance = min(0.7, FINDS_A_PART * rounds)
        worth += SET_BONUS * chance * (_fading(middle - fewest) + 0.5 * chance * _fading(most - middle))
    if world.cameras.island_of(seat, FLASH_CAMERA) != OFF_BOARD:
        worth += FOURTH_CAMERA * rounds
    return worth


def _fading(count: i64) -> float:
    """Each further part-set is half as likely to be completed."""
    return 2.0 - 2.0 / float(1 << count)


def usual_bid(world: LochNess, seat: i64, rng: Random) -> i64:
    most = min(world.scores[seat], min(i64(HIGHEST_BID), i64(FOURTH_CAMERA * rounds_left(world))))
    return rng.randrange(most + 1)


def usual_move(world: LochNess, rng: Random) -> i64:
    phase, seat = world.phase, world.to_move
    if phase == phases.TAKING_ACTIONS:
        for action in FAVOURITE_ACTIONS:
            if world.holders[action] == NOBODY:
                return pack(events.ACTION, action)
    if phase == phases.BIDDING:
        return pack(events.BID, usual_bid(world, seat, rng))
    if phase == phases.SOUNDING_BAGPIPES:
        if _haul(world, ahead(world.nessie, 1)) > _haul(world, world.nessie):
            return pack(events.SOUND_BAGPIPES)
        return pack(events.PASS)
    if phase == phases.TAKING_PHOTOS:
        return pack(events.PHOTO, _wanted_photo(world))
    return world.random_move(rng, phases.CANDIDATE_MOVES[phase])  # a card or a peek


def _haul(world: LochNess, island: i64) -> float:
    """What the seat to move gains on the average rival if Nessie stays at `island`."""
    lead = 0.0
    for seat in range(world.players):
        haul = float(world.points_in(seat, REGION_OF[island])) + PHOTO * float(
            world.photos_earned(seat, island)
        )
        lead += haul if seat == world.to_move else -haul / float(world.players - 1)
    return lead


def _wanted_photo(world: LochNess) -> i64:
    photos, seat = world.photos, world.to_move
    best: i64 = FROM_DECK
    fewest: i64 = PHOTOS_PER_PART
    for part in range(i64(PARTS)):
        if photos.display[part] and photos.held(seat, part) < fewest:
            best, fewest = part, photos.held(seat, part)
    average = photos.held(seat, 0) + photos.held(seat, 1) + photos.held(seat, 2)
    if photos.deck_size() and fewest * PARTS > average:
        return FROM_DECK
    return best
