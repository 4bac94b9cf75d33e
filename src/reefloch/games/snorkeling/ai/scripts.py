"""Snorkeling's scripted players. They see a position as one seat knows it, and nothing else."""

import math
from collections.abc import Iterator
from random import Random

from reefloch.core.engine.history import Position
from reefloch.games.snorkeling.presentation.notation import CARD_NAMES, CARD_NUMBERS
from reefloch.games.snorkeling.presentation.position import CONDITIONS
from reefloch.games.snorkeling.rules.material import (
    BEACH,
    LANTERNFISH,
    OF_VALUE,
    cards_in,
    distinct,
    last_card,
    single,
)
from reefloch.games.snorkeling.rules.state import conditions_met, followers

EASY_DAYDREAMS = 0.25  # how often easy makes any move at all

# What medium thinks things are worth, where pushing an ordinary rival one step is 1.
SPENDING_A_CARD = -0.1  # a card kept may push someone later
PUSHING_THE_LEADER = 1.5
DIVING_BACK = 3.0
DRAWING_TWICE = 0.5
ENDING_THE_ROUND_AHEAD = 3.0
WINNING = 100.0

MOST_RUNS = 1500  # a huge hand can be played in millions of orders


def easy(position: Position, moves: list[str], rng: Random) -> str:
    """Gets rid of whatever card it can, with no plan."""
    cards = [move for move in moves if move != "end"]
    return rng.choice(moves if not cards or rng.random() < EASY_DAYDREAMS else cards)


def medium(position: Position, moves: list[str], rng: Random) -> str:
    """Plans the rest of its turn to push rivals and empty its hand, and makes the plan's first move."""
    hand = sum(single(CARD_NUMBERS[card]) for card in position["hand"])
    planner = _Placing(position)
    best, best_worth = ["end"], -math.inf if position["has_played"] else 0.0
    for first_card, played, left in _runs(position, hand):
        if not played and not position["has_played"]:
            continue  # no placing without playing
        placements, worth = planner.plan(left)
        worth += played * SPENDING_A_CARD
        move = f"play {CARD_NAMES[first_card]}" if played else [*placements, "end"][0]
        if worth > best_worth + 1e-9:
            best, best_worth = [move], worth
        elif worth > best_worth - 1e-9 and move not in best:
            best.append(move)
    return rng.choice(best)


def _runs(position: Position, hand: int) -> Iterator[tuple[int, int, int]]:
    """Ways to go on playing on the centre, as (first card, cards played, hand left), starting with none."""
    wrap, recreational = position["options"]["wrap"], position["options"]["recreational"]
    conditions = 0 if position["placed_on"] else sum(CONDITIONS[name] for name in position["conditions"])
    centre = CARD_NUMBERS[position["centre"]]
    stack = [(centre, 0, (hand, centre, conditions))]
    seen: set[tuple[int, int, int]] = set()
    while stack and len(seen) < MOST_RUNS:
        first_card, played, node = stack.pop()
        if node in seen:
            continue
        seen.add(node)
        left, centre, conditions = node
        yield first_card, played, left
        for card in cards_in(distinct(left) & followers(centre, conditions, wrap)):
            still_open = conditions & conditions_met(card, centre, wrap) if recreational else conditions
            stack.append(
                (first_card if played else card, played + 1, (left - single(card), card, still_open))
            )


class _Placing:
    """Decides what to place from a hand once the playing is done."""

    def __init__(self, position: Position) -> None:
        self.seat: int = position["seat"]
        self.target: int = position["options"]["target"]
        self.depths: list[int] = [diver["depth"] for diver in position["divers"]]
        self.totals: list[int] = [sum(pair) for pair in zip(position["scores"], self.depths, strict=True)]
        # In turn order: were ties settled by seat number, every bot would pick on the same diver.
        self.others = [(self.seat + step) % len(self.depths) for step in range(1, len(self.depths))]
        self.leading = max(self.totals[seat] for seat in self.others)
        # Leaders get the cards first. A 0 goes last, as it ends the round.
        self.rivals = sorted(
            (seat for seat in self.others if seat not in position["placed_on"]),
            key=lambda seat: (self.depths[seat] - 1 == BEACH, -self.totals[seat]),
        )

    def plan(self, hand: int) -> tuple[list[str], float]:
        """The moves, and what they and the end of the turn are worth."""
        moves: list[str] = []
        worth, totals = 0.0, self.totals.copy()
        for rival in self.rivals:
            value = self.depths[rival] - 1
            fitting = distinct(hand) & OF_VALUE[value]
            if not fitting:
                continue
            card = last_card(fitting)
            move = f"place {CARD_NAMES[card]} {rival}"
            totals[rival] -= 1
            if value == BEACH:
                ending = self._worth_of_ending(totals)
                if ending > 0:
                    return [*moves, move], worth + ending
                break
            moves.append(move)
            hand -= single(card)
            worth += PUSHING_THE_LEADER if self.totals[rival] == self.leading else 1
        if not hand:
            worth += DRAWING_TWICE if self.depths[self.seat] == LANTERNFISH else DIVING_BACK
        return moves, worth

    def _worth_of_ending(self, totals: list[int]) -> float:
        own, best_rival = totals[self.seat], max(totals[seat] for seat in self.others)
        if own > best_rival:
            return WINNING if own >= self.target else ENDING_THE_ROUND_AHEAD
        # Ending from behind is fine while it hands nobody the game: everyone starts deep again.
        return 1.0 if best_rival < self.target or own == best_rival else -WINNING
