"""What the value network is told of a position, once a seat has ended its turn and before it draws. Compiled.

It is told only what that seat can see or remember, so the true state and an imagined world look the same.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from reefloch.core.engine.state import filled
from reefloch.games.snorkeling.ai.rollout import could_empty
from reefloch.games.snorkeling.rules.material import (
    CARDS,
    COLOUR,
    COLOURS,
    COPIES,
    FULL_DECK,
    LANTERNFISH,
    NO_CARD,
    OF_COLOUR,
    OF_VALUE,
    VALUE,
    VALUES,
    copies,
    distinct,
    last_card,
    single,
    size_of,
)
from reefloch.games.snorkeling.rules.state import EITHER, ONE_HIGHER, Snorkeling, followers

FEATURES: Final = 861  # the choices of all the notes below
MOST_NOTED: Final = 90
SMALL_HAND: Final = 4
LONG_AGO: Final = 99


def fresh_memory(players: i64) -> vec[i64]:
    """At seat * VALUES + value: the seat's draws since it left out a push needing that value."""
    return filled(players * VALUES, LONG_AGO)


def remember_turn(memory: vec[i64], state: Snorkeling, diver: i64, depths_before: vec[i64]) -> None:
    """Call once `diver` has ended a turn."""
    for rival in range(state.players):
        # There are good reasons to hold back a 0, so that shows nothing.
        if rival != diver and state.depths[rival] == depths_before[rival] > 1:
            memory[diver * VALUES + depths_before[rival] - 1] = 0
    for value in range(i64(VALUES)):
        memory[diver * VALUES + value] += state.draws_owed


def _with_value(bag: i64, value: i64) -> i64:
    if value < 0:
        return 0
    return size_of(bag & OF_VALUE[value] * COPIES)


@final
class Features:
    """Each note picks one of a few choices. The network has a row of weights for every choice."""

    def __init__(self) -> None:
        self.rows = filled(MOST_NOTED)
        self.count: i64 = 0
        self._next: i64 = 0

    def _note(self, choice: i64, choices: i64) -> None:
        self.rows[self.count] = self._next + max(0, min(choice, choices - 1))
        self.count += 1
        self._next += choices

    def describe(self, state: Snorkeling, seat: i64, memory: vec[i64]) -> None:
        self.count = self._next = 0
        self._note(state.players - 2, 5)
        self._note(2 * i64(state.recreational) + i64(state.wrap), 4)
        self._note_standings(state, seat)
        between_rounds = state.centre == NO_CARD
        self._note(i64(between_rounds), 2)
        if not between_rounds:
            unseen = _unseen(state, seat)
            self._note_hand(state, seat)
            self._note_colours(state, state.hands[seat])
            self._note_dives(state, seat, unseen)
            self._note_dangers(state, seat, unseen, memory)
            start = self._next
            for step in range(1, state.players):
                self._next = start  # all rivals share their rows, and add up
                self._note_rival(state, seat, (seat + step) % state.players, unseen)

    def _note_standings(self, state: Snorkeling, seat: i64) -> None:
        own, leader = state.scores[seat] + state.depths[seat], state.next_seat(seat)
        shallowest: i64 = LANTERNFISH
        for step in range(1, state.players):
            rival = (seat + step) % state.players
            shallowest = min(shallowest, state.depths[rival])
            if state.scores[rival] + state.depths[rival] > state.scores[leader] + state.depths[leader]:
                leader = rival
        best = state.scores[leader] + state.depths[leader]
        self._note(own - best + 7, 15)
        self._note(state.scores[seat] - state.scores[leader] + 6, 13)
        self._note(state.target - own + 1, 9)
        self._note(state.target - best + 1, 9)
        self._note((state.depths[seat] - 1) * LANTERNFISH + shallowest - 1, 25)
        self._note((state.depths[seat] - 1) * LANTERNFISH + state.depths[leader] - 1, 25)
        ending = 2 * i64(max(own, best) >= state.target) + i64(shallowest <= 2)
        self._note(ending * 7 + max(-3, min(3, own - best)) + 3, 28)

    def _note_hand(self, state: Snorkeling, seat: i64) -> None:
        hand = state.hands[seat]
        size = size_of(hand)
        self._note(size, 20)
        self._note(min(size, 7) * LANTERNFISH + state.depths[seat] - 1, 40)
        for value in range(i64(VALUES)):
            self._note(_with_value(hand, value), 4)
        self._note_shape(state, hand, size)
        same_colour = size_of(hand & OF_COLOUR[COLOUR[state.centre]] * COPIES)
        rises = distinct(hand) & followers(state.centre, ONE_HIGHER, state.wrap) != 0
        self._note(min(size, 5) * 8 + min(same_colour, 3) * 2 + i64(rises), 48)
        self._note(VALUE[state.centre], VALUES)
        self._note((state.deck_size + 7) // 8, 8)

    def _note_shape(self, state: Snorkeling, hand: i64, size: i64) -> None:
        """A hand empties easily when it has few colours, and a card of one leads on to the next."""
        colours: i64 = 0
        dead_ends: i64 = 0
        reached: i64 = 0
        for colour in range(i64(COLOURS)):
            cards = distinct(hand) & OF_COLOUR[colour]
            exits: i64 = 0
            colours += i64(cards != 0)
            dead_ends += i64(cards != 0)
            while cards:
                card = last_card(cards)
                cards -= single(card)
                exits |= followers(card, ONE_HIGHER, state.wrap) & distinct(hand) & ~OF_COLOUR[colour]
            dead_ends -= i64(exits != 0)
            reached |= exits
        closed: i64 = colours
        for colour in range(i64(COLOURS)):
            closed -= i64(reached & OF_COLOUR[colour] != 0)
        self._note(min(size, 11) * 6 + colours, 72)
        self._note(min(size, 9) * 4 + min(3, max(dead_ends, closed)), 40)
        self._note(min(dead_ends, 3) * 4 + min(closed, 3), 16)

    def _note_colours(self, state: Snorkeling, hand: i64) -> None:
        """The values held in each colour. Colours differ only in being the centre's or not."""
        start = self._next
        for colour in range(i64(COLOURS)):
            values: i64 = 0
            for value in range(i64(VALUES)):
                values = 2 * values + i64(copies(hand, colour * VALUES + value) != 0)
            self._next = start
            self._note(2 * values + i64(colour == COLOUR[state.centre]), 64)

    def _note_dives(self, state: Snorkeling, seat: i64, unseen: i64) -> None:
        """The chance of an empty hand next turn, should the centre stay as it is."""
        hand, depth = state.hands[seat], state.depths[seat]
        if not hand and depth < LANTERNFISH:
            hand = single(state.top_of_pile(seat))
        outs: i64 = 0
        if size_of(hand) <= SMALL_HAND:
            for card in range(i64(CARDS)):
                if copies(unseen, card) and could_empty(state, seat, hand + single(card)):
                    outs += copies(unseen, card)
        tenths = (outs * 10 + size_of(unseen) - 1) // max(1, size_of(unseen))
        self._note(min(tenths, 8) * LANTERNFISH + depth - 1, 45)
        self._note(min(size_of(state.hands[seat]), 9) * LANTERNFISH + depth - 1, 50)

    def _note_dangers(self, state: Snorkeling, seat: i64, unseen: i64, memory: vec[i64]) -> None:
        depth = state.depths[seat]
        for value in range(depth - 2, depth + 1):  # the next push but one, the next, and the one after a dive
            self._note(i64(_pushes_expected(state, seat, value, unseen, memory) * 4.0 + 0.5), 12)
        following = state.next_seat(seat)
        self._note(min(size_of(state.hands[following]), 7) * LANTERNFISH + state.depths[following] - 1, 40)
        self._note(
            size_of(unseen & OF_COLOUR[COLOUR[state.centre]] * COPIES) * 20 // max(1, size_of(unseen)), 8
        )
        taken = distinct(state.taken_back[following])
        self._note(i64(taken != 0) + i64(taken & followers(state.centre, EITHER, state.wrap) != 0), 3)

    def _note_rival(self, state: Snorkeling, seat: i64, rival: i64, unseen: i64) -> None:
        depth, hand = state.depths[rival], state.hands[seat]
        lead = state.scores[seat] + state.depths[seat] - state.scores[rival] - depth
        ready = min(2, _with_value(hand, depth - 1))
        ladder = 2 * i64(_with_value(hand, depth - 2) > 0) + i64(_with_value(hand, depth - 3) > 0)
        self._note(((depth - 1) * 3 + ready) * 4 + ladder, 60)
        self._note((max(-4, min(4, lead)) + 4) * 3 + ready, 27)
        self._note((max(-3, min(3, lead)) + 3) * LANTERNFISH + depth - 1, 35)
        self._note(size_of(state.hands[rival]), 16)
        self._note(min(size_of(state.hands[rival]), 4) * LANTERNFISH + depth - 1, 25)
        self._note(min(11, _with_value(unseen, depth - 1) * 30 // max(1, size_of(unseen))) * 3 + ready, 36)
        spare = hand & ~(OF_VALUE[depth - 1] * COPIES) if ready == 1 else hand
        openers = size_of(distinct(spare) & followers(state.centre, EITHER, state.wrap))
        self._note(min(openers, 3) * 3 + ready, 12)


def _unseen(state: Snorkeling, seat: i64) -> i64:
    unseen = FULL_DECK - state.hands[seat] - state.buried - single(state.centre)
    for diver in range(state.players):
        unseen -= state.piles[diver]
        if diver != seat:
            unseen -= state.taken_back[diver]
    return unseen


def _pushes_expected(state: Snorkeling, seat: i64, value: i64, unseen: i64, memory: vec[i64]) -> float:
    """How many rivals are expected to hold a card of `value`."""
    if value < 0 or value >= VALUES:
        return 0.0
    miss = 1.0 - float(_with_value(unseen, value)) / float(max(1, size_of(unseen)))
    expected = 0.0
    for rival in range(state.players):
        if rival == seat:
            continue
        none = float(i64(_with_value(state.taken_back[rival], value) == 0))
        secret = size_of(state.hands[rival] - state.taken_back[rival])
        for _ in range(min(secret, memory[rival * VALUES + value])):
            none *= miss
        expected += 1.0 - none
    return expected
