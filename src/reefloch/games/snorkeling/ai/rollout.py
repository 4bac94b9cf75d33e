"""A quick, sensible Snorkeling turn for any seat of an imagined world. Compiled."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from reefloch.core.engine.state import OVER, pack
from reefloch.games.snorkeling.rules.events import END, PLACE, PLAY
from reefloch.games.snorkeling.rules.material import (
    BEACH,
    NO_CARD,
    OF_VALUE,
    distinct,
    last_card,
    single,
    size_of,
)
from reefloch.games.snorkeling.rules.state import EITHER, TURN, Snorkeling, followers

LONGEST_RUN: Final = 6  # to look for


def take_turn(world: Snorkeling, lavish: bool) -> None:
    """Empties the hand if it can, or else pushes as cheaply as it can. A lavish diver plays on regardless."""
    diver = world.diver
    kept = _cards_for_pushes(world, diver, world.hands[diver])
    spare = world.hands[diver] - kept
    if size_of(spare) <= LONGEST_RUN:
        _play_out(world, spare)
    while lavish or (kept and not world.has_played):
        playable = distinct(world.hands[diver] - kept) & world.playable()
        if not playable:
            break
        world.apply(pack(PLAY, last_card(playable)))
    if not world.has_played and size_of(kept) > 1 and distinct(kept) & world.playable():
        world.apply(pack(PLAY, last_card(distinct(kept) & world.playable())))
    if world.has_played:
        _push(world)
    if world.phase == TURN and world.to_move != OVER:
        world.apply(pack(END))


def could_empty(world: Snorkeling, seat: i64, hand: i64) -> bool:
    """Whether `seat` could be rid of `hand` if its turn began now."""
    spare = hand - _cards_for_pushes(world, seat, hand)
    if not spare:
        return distinct(hand) & followers(world.centre, EITHER, world.wrap) != 0
    return _opener(world, spare, world.centre, EITHER) != NO_CARD


def _play_out(world: Snorkeling, cards: i64) -> None:
    """Plays all of `cards`, if some order allows that."""
    while cards:
        card = _opener(world, cards, world.centre, world.conditions)
        if card == NO_CARD:
            return
        world.apply(pack(PLAY, card))
        cards -= single(card)


def _opener(world: Snorkeling, cards: i64, centre: i64, conditions: i64) -> i64:
    """A card that starts a run through all of `cards`."""
    options = distinct(cards) & followers(centre, conditions, world.wrap)
    while options:
        card = last_card(options)
        options -= single(card)
        still_open = world.still_open(conditions, card, centre)
        if cards == single(card) or _opener(world, cards - single(card), card, still_open) != NO_CARD:
            return card
    return NO_CARD


def _cards_for_pushes(world: Snorkeling, diver: i64, hand: i64) -> i64:
    left = hand
    for rival in range(world.players):
        value = world.depths[rival] - 1
        fitting = distinct(left) & OF_VALUE[value]
        if fitting and rival != diver and (value != BEACH or _dares_to_beach(world, diver, rival)):
            left -= single(last_card(fitting))
    return hand - left


def _push(world: Snorkeling) -> None:
    """Leaders first, and a 0 last, as it ends the round."""
    diver = world.diver
    while True:
        best: i64 = -1
        best_rank: i64 = 0
        rival = world.next_seat(diver)
        while rival != diver:
            if distinct(world.hands[diver]) & world.placeable(rival):
                rank = 2 + world.scores[rival] + world.depths[rival]
                if world.depths[rival] - 1 == BEACH:
                    rank = i64(_dares_to_beach(world, diver, rival))
                if rank > best_rank:
                    best, best_rank = rival, rank
            rival = world.next_seat(rival)
        if best < 0:
            return
        world.apply(pack(PLACE, last_card(distinct(world.hands[diver]) & world.placeable(best)), best))
        if best_rank == 1:
            return


def _dares_to_beach(world: Snorkeling, diver: i64, victim: i64) -> bool:
    """Whether ending the round now hands nobody else the game."""
    own = world.scores[diver] + world.depths[diver]
    for rival in range(world.players):
        total = world.scores[rival]
        if rival != victim:
            total += world.depths[rival]
        if total > own and total >= world.target:
            return False
    return True
