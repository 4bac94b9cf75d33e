"""What one seat can infer about the face-down cards from the events that it has seen. Compiled."""

from __future__ import annotations

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from reefloch.core.contract.search import zeros
from reefloch.core.engine.state import MOST_MOVES, Event, Seat, filled, has, only, pack
from reefloch.games.lochness.ai.expected_points import ExpectedPoints
from reefloch.games.lochness.ai.opponent_model import (
    SOUND,
    UNKNOWN,
    CardTriple,
    Evidence,
    OpponentModel,
    choice_likelihoods,
)
from reefloch.games.lochness.presentation.lookups import own_seat
from reefloch.games.lochness.presentation.notation import NOTATION, PART_NAMES
from reefloch.games.lochness.presentation.shapes import LochNessPosition
from reefloch.games.lochness.rules import events, phases
from reefloch.games.lochness.rules.material import PHOTOS_PER_PART, SLOTS, PhotoPart, SlotSet, card_values
from reefloch.games.lochness.rules.state import LochNess


@final
class Beliefs:
    """Replays a game as one seat knows it, and weighs the ways that the face-down cards can be.

    In `state`, every secret has a legal placeholder value. With `model_opponents`, the others' choices count
    as evidence of their cards; without it, all possible cards are equally likely.
    """

    def __init__(self, position: LochNessPosition, known_events: list[str], model_opponents: bool) -> None:
        self.seat: Seat = own_seat(position)
        self.state = LochNess(position["players"], **position["options"])
        self.models = [OpponentModel() for _ in range(self.state.players)]  # by seat
        # By part, the photos in the deck or drawn blind by others.
        self.unseen_photos = vec[i64](
            [PHOTOS_PER_PART - known_events.count(f"deal {part}") for part in PART_NAMES]
        )
        self._evidence = [Evidence() for _ in range(self.state.players)]  # by seat, for this round
        self._expected = ExpectedPoints()
        self._moves = filled(MOST_MOVES)
        self._values = zeros(MOST_MOVES)
        spare_photos = self.unseen_photos[:]
        for text in known_events:
            event = self._placeholder(spare_photos) if text.endswith("?") else _read(text)
            if model_opponents and self.state.to_move != self.seat:
                self._observe(event)
            self._apply(event)

    def card_odds(self) -> dict[CardTriple, float]:
        """Returns an unnormalized weight for each way that the cards laid so far can be."""
        state = self.state
        opponents = [
            (_slots_known_by(state, seat), self.models[seat].likelihoods(self._evidence_of(seat)))
            for seat in range(state.players)
            if seat != self.seat and _slots_known_by(state, seat)
        ]
        seen = only(SLOTS) - 1 if state.turned_up else _slots_known_by(state, self.seat)
        odds: dict[CardTriple, float] = {}
        for cards in possible_cards(state, only(state.cards_laid) - 1):
            if _masked(cards, seen) == _masked(_cards_of(state), seen):
                odds[cards] = 1.0
                for known, likelihoods in opponents:
                    odds[cards] *= likelihoods[_masked(cards, known)]
        return odds

    def leaks(self, moves: list[int]) -> list[float]:
        """Returns, for each camera move, how sure an observer would be of the cards that the seat knows."""
        state, known = self.state, _slots_known_by(self.state, self.seat)
        if not known or state.turned_up:
            return [0.0] * len(moves)
        hypotheses = possible_cards(state, known)
        truth, posteriors = hypotheses.index(_masked(_cards_of(state), known)), []
        for move in moves:
            chances = [by_level[SOUND] for by_level in self._move_likelihoods(hypotheses, move)]
            posteriors.append(chances[truth] / sum(chances))
        return posteriors

    def _placeholder(self, spare_photos: vec[i64]) -> Event:
        """Returns a legal event to stand in for a secret bid, card or photo."""
        state = self.state
        if state.phase == phases.BIDDING:
            return pack(events.BID, 0)
        if state.phase == phases.LAYING_CARDS:
            state.list_moves(self._moves)
            return self._moves[0]
        if state.phase == phases.DRAWING_CARD:
            return state.chance_event(0)
        part: PhotoPart = 0
        while not spare_photos[part]:
            part += 1
        spare_photos[part] -= 1
        return pack(events.DEAL, part)

    def _observe(self, event: Event) -> None:
        """Notes what an opponent's card or camera move says about the cards that they know."""
        state, seat = self.state, self.state.to_move
        if state.phase == phases.LAYING_CARDS:
            self._evidence[seat].cards.append((state.cards_laid, self._card_likelihoods()))
        elif phases.is_camera_step(state.phase) and _slots_known_by(state, seat):
            evidence = self._evidence_of(seat)
            evidence.moves.append(self._move_likelihoods(evidence.hypotheses, event))

    def _apply(self, event: Event) -> None:
        """Applies an event. If that turns the cards up, each model learns from the round's evidence."""
        state = self.state
        was_hidden, round_before = not state.turned_up, state.round
        truths = [_masked(_cards_of(state), _slots_known_by(state, seat)) for seat in range(state.players)]
        state.apply(event)
        if was_hidden and (state.turned_up or state.round > round_before):
            for seat, evidence in enumerate(self._evidence):
                if evidence.moves:
                    self.models[seat].learn(evidence, truths[seat])
            self._evidence = [Evidence() for _ in range(state.players)]

    def _evidence_of(self, seat: Seat) -> Evidence:
        """Returns the seat's evidence. Its hypotheses are renewed until its first camera move fixes them."""
        evidence = self._evidence[seat]
        if not evidence.moves:
            evidence.hypotheses = possible_cards(self.state, _slots_known_by(self.state, seat))
        return evidence

    def _card_likelihoods(self) -> dict[int, vec[float]]:
        """Returns how likely the seat to move is to lay each card, by level, given its cameras."""
        state, expected = self.state, self._expected
        cards = card_values(state.card_set(state.to_move))
        for index, card in enumerate(cards):
            for slot in range(i64(SLOTS)):
                expected.assume(slot, state.source_of(slot))
            expected.assume(state.cards_laid, only(card))
            expected.update(state, state.to_move)
            self._values[index] = expected.after_two_moves(state, state.to_move)
        return {card: choice_likelihoods(self._values, len(cards), index) for index, card in enumerate(cards)}

    def _move_likelihoods(self, hypotheses: list[CardTriple], move: Event) -> list[vec[float]]:
        """Returns how likely the seat to move is to make a camera move, by hypothesis and level."""
        state, expected, moves = self.state, self._expected, self._moves
        count = state.list_moves(moves)
        chosen: i64 = 0
        while moves[chosen] != move:
            chosen += 1
        likelihoods: list[vec[float]] = []
        for hypothesis in hypotheses:
            for slot, card in enumerate(list(hypothesis)):
                expected.assume(slot, state.laid_from[slot] if card == UNKNOWN else only(card))
            expected.update(state, state.to_move)
            for index in range(count):
                self._values[index] = expected.gain(state, moves[index])
            likelihoods.append(choice_likelihoods(self._values, count, chosen))
        return likelihoods


def _read(text: str) -> Event:
    event = NOTATION.read(text)
    assert event is not None
    return event


def _slots_known_by(state: LochNess, seat: Seat) -> SlotSet:
    known: SlotSet = 0
    for slot in range(i64(SLOTS)):
        if state.knows(seat, slot):
            known |= only(slot)
    return known


def _cards_of(state: LochNess) -> CardTriple:
    return int(state.cards[0]), int(state.cards[1]), int(state.cards[2])


def _masked(cards: CardTriple, slots: SlotSet) -> CardTriple:
    """Returns the cards with all but those in `slots` made UNKNOWN."""
    return (
        cards[0] if slots & 1 else UNKNOWN,
        cards[1] if slots & 2 else UNKNOWN,
        cards[2] if slots & 4 else UNKNOWN,
    )


def possible_cards(state: LochNess, slots: SlotSet) -> list[CardTriple]:
    """Returns every way that the cards in `slots` can have been laid, with the others UNKNOWN."""
    values = [card_values(state.laid_from[slot]) if has(slots, slot) else [UNKNOWN] for slot in range(SLOTS)]
    return [
        (first, second, third)
        for first in values[0]
        for second in values[1]
        for third in values[2]
        if first != third or first == UNKNOWN or not state.one_lays_two()
    ]
