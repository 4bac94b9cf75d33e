"""Resamples every card that a seat did not see dealt, so that the whole game could have gone as it did.

`View.sample` needs a whole history that replays legally, earlier rounds included, and that assumes nothing
about how anyone plays. So this module matches each card that a rival showed with an earlier draw, and fills
the other draws uniformly. That is far too slow for the search, which has `determinization.py`.
"""

from collections import Counter, defaultdict
from random import Random
from typing import NamedTuple

from reefloch.core.engine.state import Seat
from reefloch.games.snorkeling.presentation.notation import CARD_NAMES
from reefloch.games.snorkeling.presentation.shapes import SnorkelingFact
from reefloch.games.snorkeling.rules.material import COPIES

RANDOM_WALK_CHANCE = 0.05  # that conflicts are ignored in picking a match, which escapes any cycle


class Draw(NamedTuple):
    """Holds a rival's draw of a card that the seat did not see."""

    event: int  # its index
    deck: int  # a round's first deck is 0, and each reshuffle makes the next


class Shown(NamedTuple):
    """Holds a card that came out of a rival's hand, and so must have been one of their earlier draws."""

    event: int
    seat: Seat
    card: str


Copy = tuple[int, str, int]  # a deck, a card, and which of the unseen copies in that deck
Match = tuple[Draw, Copy]


def resample_chance(facts: list[SnorkelingFact], rng: Random) -> dict[int, str]:
    """Returns a `deal` for each one that the facts do not show, by the index of its event."""
    rounds: list[_Round] = []
    for fact in facts:
        if fact["code"] == "round_started":
            rounds.append(_Round())
        elif rounds:
            rounds[-1].track(fact)
    return {event: f"deal {card}" for each in rounds for event, card in each.sample(rng).items()}


class _Round:
    """Collects what one seat saw of a round, and samples the draws that it did not see."""

    def __init__(self) -> None:
        self._unseen = [Counter(CARD_NAMES * COPIES)]  # by deck
        self._draws: defaultdict[Seat, list[Draw]] = defaultdict(list)  # by rival
        self._shown: list[Shown] = []
        self._centre: list[str] = []
        self._known: Counter[tuple[Seat, str]] = Counter()  # the cards seen going into each hand

    def track(self, fact: SnorkelingFact) -> None:
        if fact["code"] == "dealt" or fact["code"] == "drew":
            if fact["card"]:
                self._unseen[-1][fact["card"]] -= 1
                self._known[fact["seat"], fact["card"]] += 1
            else:
                self._draws[fact["seat"]].append(Draw(fact["event"], len(self._unseen) - 1))
        elif fact["code"] == "turned_up":
            self._unseen[-1][fact["card"]] -= 1
            self._centre.append(fact["card"])
        elif fact["code"] == "played":
            self._show(Shown(fact["event"], fact["seat"], fact["card"]))
            self._centre.append(fact["card"])
        elif fact["code"] == "placed":
            self._show(Shown(fact["event"], fact["seat"], fact["card"]))
        elif fact["code"] == "took_back":
            self._known[fact["seat"], fact["card"]] += 1
        elif fact["code"] == "reshuffled":
            self._unseen.append(Counter(self._centre[:-1]))
            del self._centre[:-1]

    def _show(self, shown: Shown) -> None:
        if self._known[shown.seat, shown.card]:
            self._known[shown.seat, shown.card] -= 1
        else:
            self._shown.append(shown)

    def sample(self, rng: Random) -> dict[int, str]:
        """Returns a card for each unseen draw, by the index of its event."""
        cards, left = {}, [deck.copy() for deck in self._unseen]
        for draw, (deck, card, _) in self._match(rng):
            cards[draw.event] = card
            left[deck][card] -= 1
        decks = [rng.sample(list(deck.elements()), deck.total()) for deck in left]
        for draws in self._draws.values():
            cards |= {draw.event: decks[draw.deck].pop() for draw in draws if draw.event not in cards}
        return cards

    def _match(self, rng: Random) -> list[Match]:
        """Returns a draw and a copy for each card shown, found by min-conflicts search.

        After a reshuffle a card may have come from several decks, and an early choice can leave a later card
        with nothing. That card then takes another's match, and the other tries again.
        """
        matches: dict[Shown, Match] = {}
        holders: dict[Draw | Copy, Shown] = {}
        waiting = self._shown[::-1]
        while waiting:
            shown = waiting.pop()
            match = _fewest_conflicts(self._possible(shown), holders, rng)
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


def _fewest_conflicts(possible: list[Match], holders: dict[Draw | Copy, Shown], rng: Random) -> Match:
    conflicts = [(draw in holders) + (copy in holders) for draw, copy in possible]
    fewest = min(conflicts)
    if fewest and rng.random() < RANDOM_WALK_CHANCE:
        return rng.choice(possible)
    return rng.choice([match for match, count in zip(possible, conflicts, strict=True) if count == fewest])
