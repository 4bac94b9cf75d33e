"""Lists candidate turns for the value network to rank, as there are too many to try them all. Compiled.

A turn is a *run*, the cards played on the centre pile, followed by pushes.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from reefloch.core.engine.state import Event, Seat, SeatSet, first_of, has, kind_of, only, pack
from reefloch.games.snorkeling.rules.events import END, PLACE, PLAY
from reefloch.games.snorkeling.rules.material import (
    BEACH,
    COLOUR,
    OF_COLOUR,
    OF_VALUE,
    VALUE,
    Card,
    CardBag,
    CardSet,
    Colour,
    distinct,
    last_card,
    single,
    size_of,
    within,
)
from reefloch.games.snorkeling.rules.state import Conditions, Snorkeling, followers

RUNS_PER_TURN: Final = 4  # bounds the runs listed, as a huge hand can be played in millions of orders
# A heuristic picks the candidates. It values a push at 1.
EMPTY_HAND_BONUS: Final = 3.0
SIMILARITY_PENALTY: Final = 0.35  # for each earlier turn with the same pushes and about as many cards

Turn = list[Event]  # all its moves
Run = tuple[list[Event], CardBag]  # the plays, and the hand that they leave


def candidate_turns(state: Snorkeling, most: int) -> list[Turn]:
    """Returns up to `most` varied turns, the most promising first. The last one ends the turn at once."""
    rivals = _rivals(state)
    held = distinct(state.hands[state.diver])
    pushable = [rival for rival in rivals if held & OF_VALUE[state.depths[rival] - 1]]
    # A turn tries to push all of those, all but one, or none.
    choices = [pushable] + [[rival for rival in pushable if rival != spared] for spared in pushable]
    if len(pushable) > 1:
        choices.append([])
    group_sizes: dict[tuple[SeatSet, int, bool], int] = {}
    ranked: list[tuple[float, int, Turn]] = []
    for plays, hand in _runs(state, most * RUNS_PER_TURN):
        targets_tried: set[SeatSet] = set()
        for targets in choices if plays or state.has_played else []:
            pushes, pushed, left = _pushes(state, hand, targets)
            if pushed not in targets_tried and (plays or pushes):
                targets_tried.add(pushed)
                group = (pushed, min(len(plays), 3) if size_of(left) > 2 else -int(size_of(left)), left == 0)
                group_sizes[group] = group_sizes.get(group, 0) + 1
                penalty = SIMILARITY_PENALTY * group_sizes[group]
                promise = len(pushes) + EMPTY_HAND_BONUS * (left == 0) - penalty
                ranked.append((-promise, len(ranked), plays + pushes))
    ranked.sort()
    turns = [moves for _, _, moves in ranked[: most - 1]] + [[]]
    return [moves if moves and _beaches(moves[-1]) else [*moves, pack(END)] for moves in turns]


def _beaches(move: Event) -> bool:
    return kind_of(move) == PLACE and VALUE[first_of(move)] == BEACH


def _rivals(state: Snorkeling) -> list[Seat]:
    """Returns the rivals not yet pushed in this turn: leaders first, but last those whom a 0 would beach.

    Ties go in turn order. If they went by seat number, every bot would pick on the same diver.
    """
    ranked: list[tuple[bool, int, int, int]] = []
    for step in range(1, state.players):
        seat = (state.diver + step) % state.players
        if not has(state.placed_on, seat):
            depth = state.depths[seat]
            ranked.append((depth - 1 == BEACH, -int(state.total(seat)), int(step), int(seat)))
    return [seat for _, _, _, seat in sorted(ranked)]


def _runs(state: Snorkeling, most: int) -> list[Run]:
    """Returns about `most` runs, breadth first, with only one order of the cards for each result."""
    hand = state.hands[state.diver]
    runs: list[Run] = [([], hand)]
    # For each run, the centre card and the open conditions after it.
    tops: list[tuple[Card, Conditions]] = [(state.centre, 0 if state.placed_on else state.conditions)]
    seen: set[tuple[CardBag, Card, Conditions]] = set()
    index = 0
    while index < len(runs) < most:
        (plays, hand), (centre, conditions) = runs[index], tops[index]
        options = distinct(hand) & followers(centre, conditions, state.wrap)
        while options:
            card = last_card(options)
            options -= single(card)
            still_open = state.still_open(conditions, card, centre)
            result = (hand - single(card), card, still_open)
            if result not in seen:
                seen.add(result)
                runs.append(([*plays, pack(PLAY, card)], result[0]))
                tops.append((card, still_open))
        index += 1
    return runs


def _pushes(state: Snorkeling, hand: CardBag, targets: list[Seat]) -> tuple[list[Event], SeatSet, CardBag]:
    """Returns the moves that push as many of `targets` as possible, the seats pushed, and the hand left."""
    moves: list[Event] = []
    pushed: SeatSet = 0
    for target in targets:
        value = state.depths[target] - 1
        fitting = distinct(hand) & OF_VALUE[value]
        if fitting:
            card = _of_rarest_colour(fitting, hand)
            moves.append(pack(PLACE, card, target))
            pushed |= only(target)
            hand -= single(card)
            if value == BEACH:
                break
    return moves, pushed, hand


def _of_rarest_colour(cards: CardSet, hand: CardBag) -> Card:
    """Returns the one of `cards` whose colour is rarest in the hand, which is the hardest to play."""
    best = last_card(cards)
    while cards:
        card = last_card(cards)
        cards -= single(card)
        if _count_colour(hand, COLOUR[card]) < _count_colour(hand, COLOUR[best]):
            best = card
    return best


def _count_colour(hand: CardBag, colour: Colour) -> i64:
    return size_of(within(hand, OF_COLOUR[colour]))
