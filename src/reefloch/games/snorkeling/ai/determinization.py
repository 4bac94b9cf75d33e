"""Snorkeling worlds imagined from a position and a seat's beliefs. Compiled."""

from __future__ import annotations

from typing import Any, Final, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from reefloch.core.contract.search import weighted_index
from reefloch.core.engine.state import filled, only
from reefloch.games.snorkeling.ai.beliefs import Account, Beliefs
from reefloch.games.snorkeling.presentation.notation import CARD_NUMBERS
from reefloch.games.snorkeling.presentation.position import CONDITIONS
from reefloch.games.snorkeling.rules.material import FULL_DECK, VALUE, VALUES, nth_card, single, size_of
from reefloch.games.snorkeling.rules.state import TURN, Snorkeling

HOLDS_BACK: Final = 0.2  # the odds that someone had the card for a push that they left out


def _bag(names: list[str]) -> i64:
    bag: i64 = 0
    for name in names:
        bag += single(CARD_NUMBERS[name])
    return bag


def known_state(position: dict[str, Any]) -> Snorkeling:
    """The state of the seat to move, without the deck and the secret parts of the others' hands."""
    options, seat = position["options"], position["seat"]
    state = Snorkeling(position["players"], options["recreational"], options["target"], options["wrap"])
    state.phase, state.to_move, state.diver = TURN, seat, seat
    state.round, state.start_player = position["round"], position["start_player"]
    state.deck, state.deck_size = 0, position["deck"]
    state.centre, state.buried = CARD_NUMBERS[position["centre"]], _bag(position["buried"])
    state.buried_size = size_of(state.buried)
    state.has_played, state.turns_without_draw = position["has_played"], position["turns_without_draw"]
    state.conditions = sum([CONDITIONS[name] for name in position["conditions"]])
    for target in position["placed_on"]:
        state.placed_on |= only(target)
    for index in range(state.players):
        diver = position["divers"][index]
        state.scores[index], state.depths[index] = position["scores"][index], diver["depth"]
        state.piles[index], state.taken_back[index] = _bag(diver["pile"]), _bag(diver["known_cards"])
        state.hands[index] = _bag(position["hand"] if index == seat else diver["known_cards"])
    return state


def _plain_account(known: Snorkeling, position: dict[str, Any]) -> Account:
    """Any unseen card anywhere: for the rare case that the true account was dropped as unlikely."""
    unseen = FULL_DECK - known.buried - single(known.centre)
    held: list[int] = []
    for seat in range(known.players):
        unseen -= known.hands[seat] + known.piles[seat]
        held.append(position["divers"][seat]["hand_size"] - int(size_of(known.hands[seat])))
    return ((int(unseen), tuple(held)),)


@final
class Worlds:
    def __init__(self, position: dict[str, Any], beliefs: Beliefs, reading: bool) -> None:
        self.known = known_state(position)
        accounts = beliefs.accounts or {_plain_account(self.known, position): 1.0}
        self._accounts = list(accounts)
        self._weights = vec[float](list(accounts.values()))
        self._reading = reading
        self.memory = vec[i64]([draws for by_value in beliefs.draws_since_lacking for draws in by_value])

    def determinize(self, rng: Random) -> Snorkeling:
        world = self.known.copy()
        account = self._accounts[weighted_index(self._weights, rng.random())]
        newer = filled(world.players)  # how many of each hand's cards are newer than the next to be dealt
        for _cards, held in account:
            for seat in range(world.players):
                newer[seat] += held[seat]
        for bag, held in account:
            world.deck = bag
            size = size_of(world.deck)
            for seat in range(world.players):
                for _ in range(i64(held[seat])):
                    newer[seat] -= 1
                    card = self._deal(world.deck, size, seat, newer[seat], rng)
                    world.hands[seat] += single(card)
                    world.deck -= single(card)
                    size -= 1
        return world

    def _deal(self, bag: i64, size: i64, seat: i64, age: i64, rng: Random) -> i64:
        """A card that `seat` has held for `age` draws."""
        while True:
            card = nth_card(bag, rng.randrange(size))
            suspect = self._reading and age >= self.memory[seat * VALUES + VALUE[card]]
            if not suspect or rng.random() < HOLDS_BACK:
                return card
