"""Loch Ness worlds imagined from a seat's beliefs. Compiled."""

from __future__ import annotations

from typing import Final, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from reefloch.core.contract.search import weighted_index, zeros
from reefloch.games.lochness.ai.beliefs import Beliefs
from reefloch.games.lochness.ai.rollout import usual_bid
from reefloch.games.lochness.rules import phases
from reefloch.games.lochness.rules.material import CARD_VALUES, NO_BID, PARTS, SLOTS
from reefloch.games.lochness.rules.state import LochNess

# Steps of this size round a circle cover it evenly, so that a few worlds stand fairly for all.
GOLDEN_STEP: Final = 0.6180339887498949


@final
class Determinizer:
    def __init__(self, beliefs: Beliefs, start: float) -> None:
        odds = beliefs.card_odds()
        self._deals = [cards for _, cards in sorted([(sum(list(cards)), cards) for cards in odds])]
        self._weights = vec[float]([odds[cards] for cards in self._deals])
        self._beliefs = beliefs
        self._point = start
        self.marginals = zeros(SLOTS * CARD_VALUES)  # of the cards that are laid
        total = sum(odds.values())
        for cards, weight in odds.items():
            for index, value in enumerate(list(cards)):
                if value >= 0:
                    self.marginals[index * CARD_VALUES + value] += weight / total

    def determinize(self, rng: Random) -> LochNess:
        world = self._beliefs.state.copy()
        self._point = (self._point + GOLDEN_STEP) % 1.0
        cards = self._deals[weighted_index(self._weights, self._point)]
        for index, value in enumerate(list(cards)):
            if value >= 0:
                world.cards[index] = value
        self._deal_blind_photos(world, rng)
        if world.phase == phases.BIDDING:
            for seat in range(world.players):
                if world.bids[seat] != NO_BID:
                    world.bids[seat] = usual_bid(world, seat, rng)
        return world

    def _deal_blind_photos(self, world: LochNess, rng: Random) -> None:
        photos = world.photos
        photos.deck = self._beliefs.unseen_photos[:]
        for seat in range(world.players):
            if seat == self._beliefs.seat:
                continue
            count: i64 = 0
            for part in range(i64(PARTS)):
                count += photos.blind[seat * PARTS + part]
                photos.blind[seat * PARTS + part] = 0
            for _ in range(count):
                photos.take_blind(seat, photos.nth_in_deck(rng.randrange(photos.deck_size())))
