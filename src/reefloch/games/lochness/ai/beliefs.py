"""The odds of the three face-down cards, read from a seat's events. Compiled."""

from __future__ import annotations

from typing import Any, final

from librt.vecs import vec
from mypy_extensions import i64

from reefloch.core.contract.search import zeros
from reefloch.core.engine.state import MOST_MOVES, filled, only, pack
from reefloch.games.lochness.ai.expected_points import ExpectedPoints, set_uniform
from reefloch.games.lochness.ai.opponent_model import Evidence, OpponentModel, chances_by_care
from reefloch.games.lochness.presentation.notation import NOTATION, PART_NAMES
from reefloch.games.lochness.rules import events, phases
from reefloch.games.lochness.rules.material import PHOTOS_PER_PART, SLOTS, card_values
from reefloch.games.lochness.rules.state import LochNess

Cards = tuple[int, int, int]


@final
class Beliefs:
    """Replays the game as the seat knows it. In `state`, whatever is secret has a stand-in value."""

    def __init__(self, position: dict[str, Any], events: list[str], reading: bool) -> None:
        options = position["options"]
        self.seat: i64 = position["seat"]
        self.state = LochNess(
            position["players"], options["hotel"], options["flash"], options["photos_per_camera"]
        )
        self.styles = [OpponentModel() for _ in range(self.state.players)]
        self.unseen_photos = vec[i64]([PHOTOS_PER_PART - events.count(f"deal {part}") for part in PART_NAMES])
        self._evidence = [Evidence() for _ in range(self.state.players)]
        self._outlook = ExpectedPoints()
        self._moves = filled(MOST_MOVES)
        self._worths = zeros(MOST_MOVES)
        spare_photos = self.unseen_photos[:]
        for text in events:
            event = self._stand_in(spare_photos) if text.endswith("?") else _read(text)
            self._apply(event, reading)

    def card_odds(self) -> dict[Cards, float]:
        """A weight for each way that the cards can be; -1 stands for a card not yet laid."""
        state = self.state
        readings = [
            (_known_by(state, seat), self.styles[seat].likelihoods(self._cases_of(seat)))
            for seat in range(state.players)
            if seat != self.seat and _known_by(state, seat)
        ]
        odds: dict[Cards, float] = {}
        for cards in _deals(state, only(state.cards_laid) - 1):
            if _part(cards, self._seen()) == _part(_actual(state), self._seen()):
                odds[cards] = 1.0
                for known, likelihoods in readings:
                    odds[cards] *= likelihoods[_part(cards, known)]
        return odds

    def giveaways(self, moves: list[int]) -> list[float]:
        """For each camera move, how much surer it would make a reader of the seat's own cards."""
        state, known = self.state, _known_by(self.state, self.seat)
        if not known or state.turned_up:
            return [0.0] * len(moves)
        cases = _deals(state, known)
        truth, sureness = cases.index(_part(_actual(state), known)), []
        for move in moves:
            chances = [chance[2] for chance in self._move_chances(cases, move)]
            sureness.append(chances[truth] / sum(chances))
        return sureness

    def _seen(self) -> i64:
        if self.state.turned_up:
            return only(SLOTS) - 1
        return _known_by(self.state, self.seat)

    def _stand_in(self, spare_photos: vec[i64]) -> i64:
        state = self.state
        if state.phase == phases.BIDDING:
            return pack(events.BID, 0)
        if state.phase == phases.LAYING_CARDS:
            return self._stand_in_card()
        part: i64 = 0
        while not spare_photos[part]:
            part += 1
        spare_photos[part] -= 1
        return pack(events.DEAL, part)

    def _stand_in_card(self) -> i64:
        self.state.list_moves(self._moves)
        return self._moves[0]

    def _apply(self, event: i64, reading: bool) -> None:
        state = self.state
        seat, was_hidden, round_before = state.to_move, not state.turned_up, state.round
        if reading and seat != self.seat:
            if state.phase == phases.LAYING_CARDS:
                self._note_card()
            elif phases.is_camera_step(state.phase) and _known_by(state, seat):
                evidence = self._cases_of(seat)
                evidence.moves.append(self._move_chances(evidence.cases, event))
        truths = [_part(_actual(state), _known_by(state, other)) for other in range(state.players)]
        state.apply(event)
        if was_hidden and (state.turned_up or state.round > round_before):
            for other, evidence in enumerate(self._evidence):
                if evidence.moves:
                    self.styles[other].learn(evidence, truths[other])
            self._evidence = [Evidence() for _ in range(state.players)]

    def _cases_of(self, seat: i64) -> Evidence:
        evidence = self._evidence[seat]
        if not evidence.moves:
            evidence.cases = _deals(self.state, _known_by(self.state, seat))
        return evidence

    def _note_card(self) -> None:
        """Which card the layer would want, going by its cameras as they stand."""
        state, outlook = self.state, self._outlook
        index, values = state.cards_laid, card_values(state.card_set(state.to_move))
        for number, value in enumerate(values):
            for other in range(i64(SLOTS)):
                set_uniform(outlook.odds, other, state.source_of(other))
            set_uniform(outlook.odds, index, only(value))
            outlook.update(state, state.to_move)
            self._worths[number] = outlook.prospects(state, state.to_move)
        chances = {value: chances_by_care(self._worths, len(values), n) for n, value in enumerate(values)}
        self._evidence[state.to_move].cards.append((index, chances))

    def _move_chances(self, cases: list[Cards], move: i64) -> list[vec[float]]:
        state, outlook, moves = self.state, self._outlook, self._moves
        count = state.list_moves(moves)
        chosen: i64 = 0
        while moves[chosen] != move:
            chosen += 1
        chances: list[vec[float]] = []
        for case in cases:
            for index, value in enumerate(list(case)):
                set_uniform(outlook.odds, index, state.laid_from[index] if value < 0 else only(value))
            outlook.update(state, state.to_move)
            for number in range(count):
                self._worths[number] = outlook.gain(state, moves[number])
            chances.append(chances_by_care(self._worths, count, chosen))
        return chances


def _read(text: str) -> i64:
    event = NOTATION.read(text)
    assert event is not None
    return event


def _known_by(state: LochNess, seat: i64) -> i64:
    """A set of the cards' indexes."""
    known: i64 = 0
    for index in range(i64(SLOTS)):
        if state.knows(seat, index):
            known |= only(index)
    return known


def _actual(state: LochNess) -> Cards:
    return int(state.cards[0]), int(state.cards[1]), int(state.cards[2])


def _part(cards: Cards, known: i64) -> Cards:
    return cards[0] if known & 1 else -1, cards[1] if known & 2 else -1, cards[2] if known & 4 else -1


def _deals(state: LochNess, known: i64) -> list[Cards]:
    """Every way that the cards in `known` can have been laid."""
    values = [card_values(state.laid_from[index]) if known >> index & 1 else [-1] for index in range(SLOTS)]
    return [
        (first, second, third)
        for first in values[0]
        for second in values[1]
        for third in values[2]
        if state.players > 2 or first != third or first < 0
    ]
