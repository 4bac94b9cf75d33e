"""Whole Snorkeling turns worth a closer look. Compiled."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from reefloch.core.engine.state import first_of, has, kind_of, pack
from reefloch.games.snorkeling.rules.events import END, PLACE, PLAY
from reefloch.games.snorkeling.rules.material import (
    BEACH,
    COLOUR,
    COPIES,
    OF_COLOUR,
    OF_VALUE,
    VALUE,
    distinct,
    last_card,
    single,
    size_of,
)
from reefloch.games.snorkeling.rules.state import Snorkeling, followers

RUNS_PER_TURN: Final = 4  # listed for each turn wanted: a huge hand can be played in millions of orders
EMPTY_HAND: Final = 3.0  # a first guess at its worth, where a push is 1
SAMENESS: Final = 0.35  # what a turn loses for each better one of its sort

Run = tuple[list[int], int]  # plays, and the hand that they leave


def candidate_turns(state: Snorkeling, most: int) -> list[list[int]]:
    """A varied few, the most promising first. Ending the turn at once is always among them."""
    rivals = _rivals(state)
    fitting = [
        rival for rival in rivals if state.hands[state.diver] & OF_VALUE[state.depths[rival] - 1] * COPIES
    ]
    choices = [fitting] + [[rival for rival in fitting if rival != spared] for spared in fitting]
    if len(fitting) > 1:
        choices.append([])
    sorts: dict[tuple[int, int, bool], int] = {}
    ranked: list[tuple[float, int, list[int]]] = []
    for plays, hand in _runs(state, most * RUNS_PER_TURN):
        targets_tried: set[int] = set()
        for targets in choices if plays or state.has_played else []:
            pushes, pushed, left = _pushes(state, hand, targets)
            if pushed not in targets_tried and (plays or pushes):
                targets_tried.add(pushed)
                sort = (pushed, min(len(plays), 3) if size_of(left) > 2 else -int(size_of(left)), left == 0)
                sorts[sort] = sorts.get(sort, 0) + 1
                worth = len(pushes) + EMPTY_HAND * (left == 0) - SAMENESS * sorts[sort]
                ranked.append((-worth, len(ranked), plays + pushes))
    ranked.sort()
    turns = [moves for _, _, moves in ranked[: most - 1]] + [[]]
    return [moves if moves and _beaches(moves[-1]) else [*moves, int(pack(END))] for moves in turns]


def _beaches(move: i64) -> bool:
    return kind_of(move) == PLACE and VALUE[first_of(move)] == BEACH


def _rivals(state: Snorkeling) -> list[int]:
    """Those still open to a push: leaders first, but a 0 last, as it ends the round.

    Ties go in turn order. By seat number, every bot would pick on the same diver.
    """
    ranked: list[tuple[bool, int, int, int]] = []
    for step in range(1, state.players):
        seat = (state.diver + step) % state.players
        if not has(state.placed_on, seat):
            depth = state.depths[seat]
            ranked.append((depth - 1 == BEACH, -int(state.scores[seat] + depth), int(step), int(seat)))
    return [seat for _, _, _, seat in sorted(ranked)]


def _runs(state: Snorkeling, most: int) -> list[Run]:
    """Shortest first, and one order of the cards for each result."""
    hand = int(state.hands[state.diver])
    runs: list[Run] = [([], hand)]
    tops = [(int(state.centre), 0 if state.placed_on else int(state.conditions))]
    seen: set[tuple[int, int, int]] = set()
    index = 0
    while index < len(runs) < most:
        (plays, hand), (centre, conditions) = runs[index], tops[index]
        options = distinct(hand) & followers(centre, conditions, state.wrap)
        while options:
            card = last_card(options)
            options -= single(card)
            still_open = int(state.still_open(conditions, card, centre))
            result = (hand - int(single(card)), int(card), still_open)
            if result not in seen:
                seen.add(result)
                runs.append(([*plays, int(pack(PLAY, card))], result[0]))
                tops.append((int(card), still_open))
        index += 1
    return runs


def _pushes(state: Snorkeling, hand: i64, targets: list[int]) -> tuple[list[int], int, i64]:
    """The moves that push as many of `targets` as the hand can, the set of those, and the hand left."""
    moves: list[int] = []
    pushed = 0
    for target in targets:
        value = state.depths[target] - 1
        fitting = distinct(hand) & OF_VALUE[value]
        if fitting:
            card = _loneliest(fitting, hand)
            moves.append(pack(PLACE, card, target))
            pushed |= 1 << target
            hand -= single(card)
            if value == BEACH:
                break
    return moves, pushed, hand


def _loneliest(cards: i64, hand: i64) -> i64:
    """The card with the least company of its colour, and so the hardest to play in a run."""
    best = last_card(cards)
    while cards:
        card = last_card(cards)
        cards -= single(card)
        if size_of(hand & OF_COLOUR[COLOUR[card]] * COPIES) < size_of(
            hand & OF_COLOUR[COLOUR[best]] * COPIES
        ):
            best = card
    return best
