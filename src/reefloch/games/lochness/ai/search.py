"""A Loch Ness choice as a search problem: its candidates, rollouts and evaluation. Compiled."""

from __future__ import annotations

import math
from collections.abc import Callable
from random import Random as PythonRandom
from typing import Final, cast, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from reefloch.core.contract.search import POINT_VALUE, SearchProblem, zeros
from reefloch.core.engine.state import (
    CHANCE,
    MOST_MOVES,
    OVER,
    Event,
    Seat,
    State,
    filled,
    first_of,
    kind_of,
    second_of,
)
from reefloch.games.lochness.ai.beliefs import Beliefs
from reefloch.games.lochness.ai.determinization import Determinizer
from reefloch.games.lochness.ai.expected_points import ExpectedPoints
from reefloch.games.lochness.ai.rollout import default_move, projected_score, rounds_left
from reefloch.games.lochness.presentation.lookups import own_seat
from reefloch.games.lochness.presentation.shapes import LochNessFact, LochNessPosition
from reefloch.games.lochness.rules import events, phases
from reefloch.games.lochness.rules.material import CAMERAS, CARD_VALUES, CASTLE, NOBODY, SLOTS, Slot
from reefloch.games.lochness.rules.state import LochNess

EXPERT_PLAYOUTS: Final = 800.0  # the cards can fall in few ways, so more would change little
HARD_PLAYOUTS: Final = 300.0
ISLANDS_PER_CAMERA: Final = 5  # only the most promising are searched
CARDS_CONSIDERED: Final = 3  # drawn at random, so that opponents cannot work out which card the bot wants
SECRECY_POINTS: Final = 3.0  # what an expert would pay to keep its card wholly secret from a single rival
CERTAIN: Final = 1 - 1e-9  # a probability of 1, but for rounding
EXPERT_EDGE: Final = 1.0  # the points a round by which an expert expects to outplay the others
TEMPERATURE: Final = 4.5  # in points, of the soft-max that turns scores into chances with one round left
CLUE_ERROR: Final = vec[float]([0.6, 0.17, 0.03])  # the chance of an error of 0, 1 and 2, in each direction


@final
class LochNessProblem(SearchProblem):
    """Holds the candidate moves for one seat, and how to determinize, roll out and evaluate them.

    An expert also infers the others' cards from their moves, and avoids moves that give its own away.
    `secrecy` returns the points that it would pay, in a position, to give nothing away.
    """

    def __init__(
        self,
        position: LochNessPosition,
        known_events: list[str],
        is_expert: bool,
        rng: PythonRandom,
        secrecy: Callable[[LochNess], float],
    ) -> None:
        super().__init__(own_seat(position))
        beliefs = Beliefs(position, known_events, is_expert)
        state, models = beliefs.state, beliefs.models
        self.most_playouts = EXPERT_PLAYOUTS if is_expert else HARD_PLAYOUTS
        self._round = state.round
        self._cards_laid = state.cards_laid
        self._determinizer = Determinizer(beliefs, rng.random())
        self._expected = ExpectedPoints()
        self._card_odds = zeros(SLOTS * CARD_VALUES)  # the seat's own, which clues sharpen during a rollout
        self._projected = zeros(state.players)
        self._scratch = filled(MOST_MOVES)
        self._edge = EXPERT_EDGE if is_expert else 0.0
        self._randomness = vec[float]([model.randomness() for model in models])
        self._first_readability = vec[float]([model.readability(True) * is_expert for model in models])
        self._later_readability = vec[float]([model.readability(False) * is_expert for model in models])
        moves = self._candidates(state, rng)
        self.plans = [[move] for move in moves]
        # After the Castle's move, nobody is left to profit from a leak.
        if is_expert and phases.positions_a_camera(state.phase) and state.phase != phases.CASTLE_MOVE:
            penalty = secrecy(state) * self._worth_of_a_point()
            self.priors = [-penalty * leak for leak in beliefs.leaks(moves)]
        else:
            self.priors = [0.0] * len(moves)

    def determinize(self, rng: Random) -> State:
        return self._determinizer.determinize(rng)

    def roll_out(self, world: State, rng: Random) -> None:
        """Plays to the end of the round."""
        state = cast(LochNess, world)
        self._reset_card_odds()
        while state.to_move != OVER and state.round == self._round:
            if state.to_move == CHANCE:
                state.apply(state.chance_event(rng.randrange(state.chance_rolls())))
            elif not phases.positions_a_camera(state.phase):
                state.apply(default_move(state, rng))
            elif state.to_move == self.seat:
                self._expect_with_own_odds(state)
                state.apply(self._expected.best_move(state))
            else:
                self._take_clues(state, rng)
                state.apply(self._opponent_move(state, rng))

    def points(self, world: State) -> float:
        if world.to_move == OVER:
            return float(world.scores[self.seat])
        return projected_score(cast(LochNess, world), self.seat)

    def evaluate(self, world: State) -> float:
        """Returns the seat's share of a soft-max over projected scores, flatter with more rounds left."""
        state = cast(LochNess, world)
        rounds = rounds_left(state)
        for seat in range(state.players):
            self._projected[seat] = projected_score(state, seat)
        self._projected[self.seat] += self._edge * rounds
        return _soft_max_share(self._projected, self.seat, TEMPERATURE * math.sqrt(rounds))

    def _worth_of_a_point(self) -> float:
        """Returns what one more point would add to an outcome. It is least in a game that is decided."""
        world = self._determinizer.determinize(Random(0))
        chance = self.evaluate(world)
        world.scores[self.seat] += 1
        return self.evaluate(world) - chance + POINT_VALUE

    def _is_deduced(self, slot: Slot) -> bool:
        """Returns whether the seat can already tell the value of a face-down card."""
        marginals = self._determinizer.marginals
        return max([marginals[slot * CARD_VALUES + card] for card in range(i64(CARD_VALUES))]) > CERTAIN

    def _candidates(self, state: LochNess, rng: PythonRandom) -> list[int]:
        """Returns the moves worth searching. Camera moves come best first."""
        moves = [int(self._scratch[index]) for index in range(state.list_moves(self._scratch))]
        if state.phase == phases.LAYING_CARDS:
            return rng.sample(moves, min(CARDS_CONSIDERED, len(moves)))
        if state.phase == phases.BLOCKING:  # it hinders both players alike
            return [rng.choice(moves)]
        if state.phase == phases.PEEKING:
            return [move for move in moves if not self._is_deduced(first_of(move))] or moves
        if not phases.positions_a_camera(state.phase):
            return moves
        self._reset_card_odds()
        self._expect_with_own_odds(state)
        kept_by_camera = [0] * CAMERAS
        kept: list[int] = []
        for _, move in sorted([(-self._expected.gain(state, move), move) for move in moves]):
            # A back place is worth searching only where the front is full.
            if kind_of(move) == events.MOVE_BACK and not state.cameras.front_is_full(second_of(move)):
                continue
            if kind_of(move) == events.PASS:
                kept.append(move)
            elif kept_by_camera[first_of(move)] < ISLANDS_PER_CAMERA:
                kept_by_camera[first_of(move)] += 1
                kept.append(move)
        return kept

    def _reset_card_odds(self) -> None:
        """Goes back to the beliefs at the root. Cards that were not yet laid there are uniform."""
        marginals, laid = self._determinizer.marginals, self._cards_laid * CARD_VALUES
        for index in range(len(self._card_odds)):
            self._card_odds[index] = marginals[index] if index < laid else 1.0

    def _expect_with_own_odds(self, world: LochNess) -> None:
        """Updates the expected points from what the seat believes, as it must not see the world's cards."""
        expected = self._expected
        expected.assume_known_to(world, self.seat)
        for slot in range(i64(SLOTS)):
            if not world.knows(self.seat, slot):
                for index in range(slot * CARD_VALUES, (slot + 1) * CARD_VALUES):
                    expected.odds[index] *= self._card_odds[index]
        expected.update(world, self.seat, minds_bagpipes=True)

    def _opponent_move(self, world: LochNess, rng: Random) -> Event:
        """Returns an opponent's camera move: random as often as their model says, and otherwise greedy."""
        if rng.random() < self._randomness[world.to_move]:
            return world.random_move(rng, self._scratch)
        self._expected.assume_known_to(world, world.to_move)
        self._expected.update(world, world.to_move)
        return self._expected.best_move(world)

    def _take_clues(self, world: LochNess, rng: Random) -> None:
        """Gives the seat a noisy clue to each card that the opponent to move knows.

        The clue stands in for inference from the move, which would cost more than the rest of the rollout.
        """
        opponent = world.to_move
        first_move = world.phase == phases.FIRST_MOVES or (
            world.phase == phases.PLACING_CAMERAS and world.turn < world.players
        )
        readability = self._first_readability[opponent] if first_move else self._later_readability[opponent]
        for slot in range(world.cards_laid):
            if world.knows(opponent, slot):
                clue = rng.randint(1, 5)  # an unreadable move suggests any of the five own cards
                if rng.random() < readability:
                    clue = world.cards[slot] + _clue_error(rng)
                for card in range(i64(CARD_VALUES)):
                    fit = CLUE_ERROR[abs(clue - card)] if abs(clue - card) < len(CLUE_ERROR) else 0.0
                    # With 1.01 in place of 1, no clue rules a card out.
                    self._card_odds[slot * CARD_VALUES + card] *= readability * fit + (1.01 - readability) / 5


def _worth_of_secrecy(state: LochNess) -> float:
    """Returns the points that a secret card is worth to the seat to move.

    A bluff's cost puts the bluffer behind every rival, while its gain is shared with them. So it pays far
    less at a fuller table, and not at all once no rival has a camera left to move.
    """
    moves_last = state.phase == phases.SECOND_MOVES and state.turn == state.players - 1
    castle = state.holders[CASTLE]
    if moves_last and (castle == NOBODY or castle == state.to_move):
        return 0.0
    return SECRECY_POINTS / float((state.players - 1) * (state.players - 1))


def _soft_max_share(values: vec[float], seat: Seat, temperature: float) -> float:
    total = 0.0
    for value in values:
        total += math.exp(min(50.0, (value - values[seat]) / temperature))
    return 1.0 / total


def _clue_error(rng: Random) -> i64:
    """Draws an error from -2 to 2, with the chances in CLUE_ERROR."""
    roll = rng.random() * 2 - 1
    size: i64 = 0
    if abs(roll) > CLUE_ERROR[0]:
        size = 1 + i64(abs(roll) > CLUE_ERROR[0] + 2 * CLUE_ERROR[1])
    if roll < 0:
        return -size
    return size


def search_problem(
    position: LochNessPosition,
    known_events: list[str],
    facts: list[LochNessFact],
    is_expert: bool,
    rng: PythonRandom,
) -> SearchProblem:
    """Sets up the choice of the seat to move. The events say all that the facts do."""
    return LochNessProblem(position, known_events, is_expert, rng, _worth_of_secrecy)
