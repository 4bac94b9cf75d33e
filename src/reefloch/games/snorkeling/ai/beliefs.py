"""Where the cards that a seat has not seen can be, and what the others' turns suggest. Compiled.

Each deck of a round, the first and every reshuffle, is a *batch* of known cards in unknown order. A seat
knows how many of each batch everyone drew, but not always from which batch a played card came. So it keeps
every *account* of that, weighted as if each card in a hand were as likely to be played as any other.
"""

from __future__ import annotations

from typing import Any, Final, final

from reefloch.games.snorkeling.ai.value.features import LONG_AGO
from reefloch.games.snorkeling.presentation.notation import CARD_NUMBERS
from reefloch.games.snorkeling.rules.material import (
    FULL_DECK,
    LANTERNFISH,
    VALUE,
    VALUES,
    copies,
    single,
    size_of,
)

MOST_ACCOUNTS: Final = 24  # the least likely are dropped

Batch = tuple[int, tuple[int, ...]]  # a bag of cards not seen since, and how many of them each seat holds
Account = tuple[Batch, ...]  # the deck is what nobody holds of the last


@final
class Beliefs:
    def __init__(self, players: int, seat: int, facts: list[dict[str, Any]]) -> None:
        self.players = players
        self.seat = seat
        self.accounts: dict[Account, float] = {((FULL_DECK, (0,) * players),): 1.0}
        # For each seat and value, the cards drawn since it last left out a push that needed that value.
        self.draws_since_lacking = [[LONG_AGO] * VALUES for _ in range(players)]
        self.turns = 0
        self._thrifty_turns = [0] * players
        self._lavish_turns = [0] * players
        self._pushed: list[int] = []
        self._depths = [LANTERNFISH] * players
        self._taken_back = [0] * players
        self._centre = 0
        self._buried = 0
        round_began = max([index for index, fact in enumerate(facts) if fact["code"] == "round_started"])
        for index, fact in enumerate(facts):
            if index > round_began:
                self._follow_cards(fact["code"], fact)
            self._note_habits(fact["code"], fact)

    def lavishness(self, seat: int) -> float:
        """How likely a seat is to play cards that push nobody."""
        lavish = self._lavish_turns[seat]
        return (lavish + 0.5) / (lavish + 0.3 * self._thrifty_turns[seat] + 1.0)

    def _note_habits(self, code: str, fact: dict[str, Any]) -> None:
        if code == "placed":
            self._pushed.append(fact["target"])
        elif code == "passed" or code == "ended_turn":
            self.turns += 1
            if code == "passed":
                self._thrifty_turns[fact["seat"]] += 1
            elif not self._pushed:
                self._lavish_turns[fact["seat"]] += 1
            self._pushed = []
        elif code == "took_back" or code == "earned_draw":  # that turn had its reason
            self._lavish_turns[fact["seat"]] = max(0, self._lavish_turns[fact["seat"]] - 1)
        elif code == "round_started":
            self._pushed = []

    def _follow_cards(self, code: str, fact: dict[str, Any]) -> None:
        seat: int = fact.get("seat", -1)
        card: int = CARD_NUMBERS[fact["card"]] if fact.get("card") else -1
        if code == "dealt" or code == "drew":
            self._leaves_deck(seat, card)
        elif code == "turned_up":
            self._leaves_deck(seat, card)
            self._centre = card
        elif code == "played":
            self._leaves_hand(seat, card)
            self._buried += single(self._centre)
            self._centre = card
        elif code == "placed":
            self._leaves_hand(seat, card)
            self._depths[fact["target"]] = VALUE[card]
        elif code == "took_back":
            self._taken_back[seat] = single(card)
            self._depths[seat] += 1
        elif code == "reshuffled":
            self._reshuffle()
        elif code == "passed" or code == "ended_turn":
            self._note_pushes_left_out(seat)

    def _note_pushes_left_out(self, seat: int) -> None:
        for rival, depth in enumerate(self._depths):
            # There are good reasons to hold back a 0, so that shows nothing.
            if rival != seat and rival not in self._pushed and depth > 1:
                self.draws_since_lacking[seat][depth - 1] = 0

    def _reshuffle(self) -> None:
        deck: Batch = (self._buried, (0,) * self.players)
        accounts: dict[Account, float] = {}
        for account, weight in self.accounts.items():
            _add(accounts, (*[batch for batch in account if batch[0]], deck), weight)
        self.accounts, self._buried = accounts, 0

    def _leaves_deck(self, seat: int, card: int) -> None:
        accounts: dict[Account, float] = {}
        for account, weight in self.accounts.items():
            last = len(account) - 1
            bag = account[last][0]
            if card < 0:
                _add(accounts, _changed(account, last, bag, seat, 1), weight)
            elif copies(bag, card):
                _add(accounts, _changed(account, last, bag - single(card), 0, 0), weight * _share(bag, card))
        if card < 0:
            self.draws_since_lacking[seat] = [draws + 1 for draws in self.draws_since_lacking[seat]]
        self._keep(accounts)

    def _leaves_hand(self, seat: int, card: int) -> None:
        if copies(self._taken_back[seat], card):
            self._taken_back[seat] = 0
        elif seat != self.seat:
            accounts: dict[Account, float] = {}
            for account, weight in self.accounts.items():
                for index, (bag, held) in enumerate(account):
                    if held[seat] and copies(bag, card):
                        without = _changed(account, index, bag - single(card), seat, -1)
                        _add(accounts, without, weight * held[seat] * _share(bag, card))
            self._keep(accounts)

    def _keep(self, accounts: dict[Account, float]) -> None:
        if len(accounts) > MOST_ACCOUNTS:
            likeliest = sorted([(weight, account) for account, weight in accounts.items()])[-MOST_ACCOUNTS:]
            accounts = {account: weight for weight, account in likeliest}
        total = sum(accounts.values())
        self.accounts = {account: weight / total for account, weight in accounts.items()}


def _share(bag: int, card: int) -> float:
    return int(copies(bag, card)) / int(size_of(bag))


def _changed(account: Account, index: int, bag: int, seat: int, change: int) -> Account:
    held = list(account[index][1])
    held[seat] += change
    batches = list(account)
    batches[index] = (bag, tuple(held))
    return tuple(batches)


def _add(accounts: dict[Account, float], account: Account, weight: float) -> None:
    accounts[account] = accounts.get(account, 0.0) + weight
