"""Infers from a seat's facts where the unseen cards can be, and how each rival tends to play. Compiled.

Each deck of a round, the first and every reshuffle, is a *pool* of known cards in an unknown order. A seat
knows how many cards everyone drew from each pool, but not always which pool a played card came from. So it
runs a Bayes filter over the *hypotheses* about that, assuming that a diver is equally likely to play any card
in their hand.

A diver who ends a turn without pushing a rival has *skipped* that push, and probably lacked the value for it.
Only cards drawn since are likely to have that value. `draws_since_skip` holds the number of those draws at
index `seat * VALUES + value`. Skipping a 0 does not count, as there are good reasons to hold one back.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from reefloch.core.engine.state import Seat, filled
from reefloch.games.snorkeling.presentation.notation import CARD_NUMBERS
from reefloch.games.snorkeling.presentation.shapes import SnorkelingFact
from reefloch.games.snorkeling.rules.material import (
    FULL_DECK,
    LANTERNFISH,
    NO_CARD,
    VALUES,
    Card,
    CardBag,
    Depth,
    copies,
    single,
    size_of,
)
from reefloch.games.snorkeling.rules.state import Snorkeling

MOST_HYPOTHESES: Final = 24  # the least likely are dropped
NEVER_SKIPPED: Final = 99  # more draws than a hand can have cards
PASS_WEIGHT: Final = 0.3  # a pass is weak evidence of a saver, as the diver may have had nothing to play

Pool = tuple[CardBag, tuple[int, ...]]  # its cards that are still unseen, and how many each seat holds
Hypothesis = tuple[Pool, ...]  # oldest first; the deck is the part of the last pool that nobody holds


def no_skips(players: i64) -> vec[i64]:
    """Returns `draws_since_skip` for the start of a round."""
    return filled(players * VALUES, NEVER_SKIPPED)


def record_skips(
    draws_since_skip: vec[i64], state: Snorkeling, diver: Seat, depths_before: vec[Depth]
) -> None:
    """Updates `draws_since_skip` in a simulated game, once `diver` has ended a turn and before they draw."""
    for rival in range(state.players):
        if rival != diver and state.depths[rival] == depths_before[rival] > 1:
            draws_since_skip[diver * VALUES + depths_before[rival] - 1] = 0
    for value in range(i64(VALUES)):
        draws_since_skip[diver * VALUES + value] += state.draws_owed


@final
class Beliefs:
    """Holds what one seat infers: about the cards from this round, and about styles from the whole game."""

    def __init__(self, players: int, seat: Seat, facts: list[SnorkelingFact]) -> None:
        self.players = players
        self.seat = seat
        self.hypotheses: dict[Hypothesis, float] = {((FULL_DECK, (0,) * players),): 1.0}  # and their chances
        self.draws_since_skip = no_skips(players)
        self.turns = 0  # in the whole game
        self._passes = [0] * players
        self._shedding_turns = [0] * players
        self._pushed: list[Seat] = []  # in the current turn
        self._depths: vec[Depth] = filled(players, LANTERNFISH)
        self._taken_back: vec[CardBag] = filled(players)
        self._centre: Card = NO_CARD
        self._buried: CardBag = 0
        starts = [index for index, fact in enumerate(facts) if fact["code"] == "round_started"]
        round_began = starts[-1] if starts else len(facts)
        if not starts:  # a review passes only the latest facts, and a very long round began before them
            self.hypotheses = {}
        for index, fact in enumerate(facts):
            if index > round_began:
                self._track_cards(fact)
            self._track_styles(fact)

    def shedder_chance(self, seat: Seat) -> float:
        """Returns the chance that a seat plays cards even when it pushes nobody. The prior is one half."""
        shedding = self._shedding_turns[seat]
        return (shedding + 0.5) / (shedding + PASS_WEIGHT * self._passes[seat] + 1.0)

    def _track_styles(self, fact: SnorkelingFact) -> None:
        if fact["code"] == "placed":
            self._pushed.append(fact["target"])
        elif fact["code"] == "passed" or fact["code"] == "ended_turn":
            self.turns += 1
            if fact["code"] == "passed":
                self._passes[fact["seat"]] += 1
            elif not self._pushed:
                self._shedding_turns[fact["seat"]] += 1
            self._pushed = []
        elif fact["code"] == "took_back" or fact["code"] == "earned_draw":  # a saver empties its hand too
            self._shedding_turns[fact["seat"]] = max(0, self._shedding_turns[fact["seat"]] - 1)
        elif fact["code"] == "round_started":
            self._pushed = []

    def _track_cards(self, fact: SnorkelingFact) -> None:
        if fact["code"] == "dealt" or fact["code"] == "drew":
            if fact["card"] is None:
                self._draw_unseen(fact["seat"])
            else:
                self._draw_seen(CARD_NUMBERS[fact["card"]])
        elif fact["code"] == "turned_up":
            self._centre = CARD_NUMBERS[fact["card"]]
            self._draw_seen(self._centre)
        elif fact["code"] == "played":
            self._buried += single(self._centre)
            self._centre = CARD_NUMBERS[fact["card"]]
            self._remove_from_hand(fact["seat"], self._centre)
        elif fact["code"] == "placed":
            self._remove_from_hand(fact["seat"], CARD_NUMBERS[fact["card"]])
            self._depths[fact["target"]] = fact["depth"]
        elif fact["code"] == "took_back":
            self._taken_back[fact["seat"]] = single(CARD_NUMBERS[fact["card"]])
            self._depths[fact["seat"]] = fact["depth"]
        elif fact["code"] == "reshuffled":
            self._reshuffle()
        elif fact["code"] == "passed" or fact["code"] == "ended_turn":
            self._record_skips(fact["seat"])

    def _record_skips(self, seat: Seat) -> None:
        for rival in range(i64(self.players)):
            if rival != seat and rival not in self._pushed and self._depths[rival] > 1:
                self.draws_since_skip[seat * VALUES + self._depths[rival] - 1] = 0

    def _reshuffle(self) -> None:
        deck: Pool = (self._buried, (0,) * self.players)
        updated: dict[Hypothesis, float] = {}
        for hypothesis, weight in self.hypotheses.items():
            _add(updated, (*[pool for pool in hypothesis if pool[0]], deck), weight)
        self.hypotheses, self._buried = updated, 0

    def _draw_unseen(self, seat: Seat) -> None:
        updated: dict[Hypothesis, float] = {}
        for hypothesis, weight in self.hypotheses.items():
            last = len(hypothesis) - 1
            _add(updated, _changed(hypothesis, last, hypothesis[last][0], seat, 1), weight)
        self._prune_and_normalize(updated)
        for value in range(i64(VALUES)):
            self.draws_since_skip[seat * VALUES + value] += 1

    def _draw_seen(self, card: Card) -> None:
        updated: dict[Hypothesis, float] = {}
        for hypothesis, weight in self.hypotheses.items():
            last = len(hypothesis) - 1
            bag = hypothesis[last][0]
            if copies(bag, card):
                without = _changed(hypothesis, last, bag - single(card), 0, 0)
                _add(updated, without, weight * _share(bag, card))
        self._prune_and_normalize(updated)

    def _remove_from_hand(self, seat: Seat, card: Card) -> None:
        if copies(self._taken_back[seat], card):
            self._taken_back[seat] = 0
        elif seat != self.seat:
            updated: dict[Hypothesis, float] = {}
            for hypothesis, weight in self.hypotheses.items():
                for index, (bag, held) in enumerate(hypothesis):
                    if held[seat] and copies(bag, card):
                        without = _changed(hypothesis, index, bag - single(card), seat, -1)
                        _add(updated, without, weight * held[seat] * _share(bag, card))
            self._prune_and_normalize(updated)

    def _prune_and_normalize(self, weights: dict[Hypothesis, float]) -> None:
        if len(weights) > MOST_HYPOTHESES:
            ranked = sorted([(weight, hypothesis) for hypothesis, weight in weights.items()])
            weights = {hypothesis: weight for weight, hypothesis in ranked[-MOST_HYPOTHESES:]}
        total = sum(weights.values())
        self.hypotheses = {hypothesis: weight / total for hypothesis, weight in weights.items()}


def _share(bag: CardBag, card: Card) -> float:
    return int(copies(bag, card)) / int(size_of(bag))


def _changed(hypothesis: Hypothesis, index: int, bag: CardBag, seat: Seat, change: int) -> Hypothesis:
    """Returns the hypothesis in which pool `index` has `bag` left, and `seat` holds `change` more of it."""
    held = list(hypothesis[index][1])
    held[seat] += change
    pools = list(hypothesis)
    pools[index] = (bag, tuple(held))
    return tuple(pools)


def _add(weights: dict[Hypothesis, float], hypothesis: Hypothesis, weight: float) -> None:
    weights[hypothesis] = weights.get(hypothesis, 0.0) + weight
