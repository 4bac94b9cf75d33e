"""Guesses at every card that a seat did not see dealt, such that the whole game could have gone as it did."""

from collections import Counter, defaultdict
from random import Random
from typing import NamedTuple

from reefloch.core.engine.history import Fact
from reefloch.games.snorkeling.presentation.notation import CARD_NAMES
from reefloch.games.snorkeling.rules.material import COPIES

WANDER = 0.05  # how often a match is picked blindly, which gets the search out of any corner


class Draw(NamedTuple):
    event: int
    deck: int  # a round's first deck is 0, and each reshuffle makes the next


class Shown(NamedTuple):
    """A card that came out of a rival's hand, and so must have been one of their earlier draws."""

    event: int
    seat: int
    card: str


Copy = tuple[int, str, int]  # a deck, a card, and which of the unseen copies in that deck
Match = tuple[Draw, Copy]


def resample_chance(seat: int, facts: list[Fact], rng: Random) -> dict[int, str]:
    rounds: list[_Round] = []
    for fact in facts:
        if fact["code"] == "round_started":
            rounds.append(_Round(seat))
        elif rounds:
            rounds[-1].follow(fact)
    return {event: f"deal {card}" for each in rounds for event, card in each.guess(rng).items()}


class _Round:
    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._unseen = [Counter(CARD_NAMES * COPIES)]  # by deck
        self._draws: defaultdict[int, list[Draw]] = defaultdict(list)  # by rival
        self._shown: list[Shown] = []
        self._centre: list[str] = []
        self._taken_back: dict[int, str] = {}

    def follow(self, fact: Fact) -> None:
        code, seat, card = fact["code"], fact.get("seat", -1), fact.get("card", "")
        if code in ("dealt", "drew", "turned_up"):
            if card:
                self._unseen[-1][card] -= 1
            else:
                self._draws[seat].append(Draw(fact["event"], len(self._unseen) - 1))
        elif code in ("played", "placed") and seat != self._seat:
            if self._taken_back.get(seat) == card:
                del self._taken_back[seat]
            else:
                self._shown.append(Shown(fact["event"], seat, card))
        elif code == "took_back":
            self._taken_back[seat] = card
        elif code == "reshuffled":
            self._unseen.append(Counter(self._centre[:-1]))
            del self._centre[:-1]
        if code in ("played", "turned_up"):
            self._centre.append(card)

    def guess(self, rng: Random) -> dict[int, str]:
        """A card for each unseen draw, by its event."""
        cards, left = {}, [deck.copy() for deck in self._unseen]
        for draw, (deck, card, _) in self._match(rng):
            cards[draw.event] = card
            left[deck][card] -= 1
        decks = [rng.sample(list(deck.elements()), deck.total()) for deck in left]
        for draws in self._draws.values():
            cards |= {draw.event: decks[draw.deck].pop() for draw in draws if draw.event not in cards}
        return cards

    def _match(self, rng: Random) -> list[Match]:
        """A draw and a copy for each card shown.

        After a reshuffle a card may have come from several decks, and an early choice can leave a later card
        with nothing. That card then takes another's match, and the other tries again.
        """
        matches: dict[Shown, Match] = {}
        holders: dict[Draw | Copy, Shown] = {}
        waiting = self._shown[::-1]
        while waiting:
            shown = waiting.pop()
            match = _least_taken(self._possible(shown), holders, rng)
            for other in dict.fromkeys(holders[part] for part in match if part in holders):
                waiting.append(other)
                for part in matches.pop(other):
                    del holders[part]
            matches[shown] = match
            holders |= dict.fromkeys(match, shown)
        return list(matches.values())

    def _possible(self, shown: Shown) -> list[Match]:
        return [
            (draw, (draw.deck, shown.card, copy))
            for draw in self._draws[shown.seat]
            if draw.event < shown.event
            for copy in range(self._unseen[draw.deck][shown.card])
        ]


def _least_taken(possible: list[Match], holders: dict[Draw | Copy, Shown], rng: Random) -> Match:
    taken = [(draw in holders) + (copy in holders) for draw, copy in possible]
    fewest = min(taken)
    if fewest and rng.random() < WANDER:
        return rng.choice(possible)
    return rng.choice([match for match, count in zip(possible, taken, strict=True) if count == fewest])
