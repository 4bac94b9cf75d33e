"""A Loch Ness choice as the search sees it. Compiled."""

from __future__ import annotations

import math
from random import Random as SlowRandom
from typing import Any, Final, cast, final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from reefloch.core.contract.search import SearchProblem, zeros
from reefloch.core.engine.state import CHANCE, MOST_MOVES, OVER, State, filled, first_of, kind_of, second_of
from reefloch.games.lochness.ai.beliefs import Beliefs
from reefloch.games.lochness.ai.determinization import Determinizer
from reefloch.games.lochness.ai.expected_points import ExpectedPoints
from reefloch.games.lochness.ai.rollout import rounds_left, standing, usual_move
from reefloch.games.lochness.rules import events, phases
from reefloch.games.lochness.rules.material import CAMERAS, CARD_VALUES, SLOTS
from reefloch.games.lochness.rules.state import LochNess

KEEN_PLAYOUTS: Final = 800.0  # the cards can fall in few ways, so more change little
CASUAL_PLAYOUTS: Final = 300.0
ISLANDS_PER_CAMERA: Final = 5  # that get a closer look
CARDS_CONSIDERED: Final = 3  # drawn at random, so that nobody can work out which it wants
SECRECY: Final = 0.005  # the chance of winning that giving its card away wholly would cost
PRIDE: Final = 1e-5  # what a point is worth for its own sake
EDGE: Final = 1.0  # the points a round by which it expects to outplay the others
SPREAD: Final = 4.5  # of the points still to come, for one round
# What a rollout expects to learn from a readable move: the chance of a clue that is off by 0, 1 and 2.
CLUE: Final = vec[float]([0.6, 0.17, 0.03])


@final
class LochNessProblem(SearchProblem):
    """A searches bot reads the others' cards from their moves, and guards its own."""

    def __init__(self, position: dict[str, Any], events: list[str], searches: bool, rng: SlowRandom) -> None:
        super().__init__(position["seat"])
        beliefs = Beliefs(position, events, searches)
        state = beliefs.state
        self.most_playouts = KEEN_PLAYOUTS if searches else CASUAL_PLAYOUTS
        self._round = state.round
        self._laid = state.cards_laid
        self._worlds = Determinizer(beliefs, rng.random())
        self._outlook = ExpectedPoints()
        self._hunch = zeros(SLOTS * CARD_VALUES)  # its own odds, as a rollout goes on
        self._standings = zeros(state.players)
        self._scratch = filled(MOST_MOVES)
        self._edge = EDGE if searches else 0.0
        self._careless = vec[float]([style.carelessness() for style in beliefs.styles])
        self._first_readable = vec[float]([style.readability(True) * searches for style in beliefs.styles])
        self._later_readable = vec[float]([style.readability(False) * searches for style in beliefs.styles])
        moves = self._candidates(state, rng)
        self.plans = [[move] for move in moves]
        secretive = searches and phases.positions_a_camera(state.phase) and state.phase != phases.CASTLE_MOVE
        self.priors = [-SECRECY * x for x in beliefs.giveaways(moves)] if secretive else [0.0] * len(moves)

    def _candidates(self, state: LochNess, rng: SlowRandom) -> list[int]:
        moves = [int(self._scratch[index]) for index in range(state.list_moves(self._scratch))]
        if state.phase == phases.LAYING_CARDS:
            return rng.sample(moves, min(CARDS_CONSIDERED, len(moves)))
        if not phases.positions_a_camera(state.phase):
            return moves
        self._start_hunch()
        self._look(state)
        taken = [0] * CAMERAS
        kept: list[int] = []
        for _, move in sorted([(-self._outlook.gain(state, move), move) for move in moves]):
            # A back place is worth a look only where the front is full.
            if kind_of(move) == events.MOVE_BACK and not state.cameras.front_is_full(second_of(move)):
                continue
            if kind_of(move) == events.PASS or taken[first_of(move)] < ISLANDS_PER_CAMERA:
                taken[first_of(move)] += kind_of(move) != events.PASS
                kept.append(move)
        return kept

    def determinize(self, rng: Random) -> State:
        return self._worlds.determinize(rng)

    def roll_out(self, world: State, rng: Random) -> None:
        """To the end of the round."""
        loch = cast(LochNess, world)
        self._start_hunch()
        while loch.to_move != OVER and loch.round == self._round:
            if loch.to_move == CHANCE:
                loch.apply(loch.chance_event(rng.randrange(loch.chance_rolls())))
            elif not phases.positions_a_camera(loch.phase):
                loch.apply(usual_move(loch, rng))
            elif loch.to_move == self.seat:
                self._look(loch)
                loch.apply(self._outlook.best_move(loch))
            else:
                self._take_clues(loch, rng)
                loch.apply(self._rivals_move(loch, rng))

    def outcome(self, world: State) -> float:
        """With the game as good as won or lost, it still plays for points."""
        return super().outcome(world) + PRIDE * float(world.scores[self.seat])

    def evaluate(self, world: State) -> float:
        loch = cast(LochNess, world)
        rounds = rounds_left(loch)
        for seat in range(loch.players):
            self._standings[seat] = standing(loch, seat)
        self._standings[self.seat] += self._edge * rounds
        return _soft_share(self._standings, self.seat, SPREAD * math.sqrt(rounds))

    def _start_hunch(self) -> None:
        for slot in range(len(self._hunch)):
            self._hunch[slot] = self._worlds.marginals[slot] if slot < self._laid * CARD_VALUES else 1.0

    def _look(self, world: LochNess) -> None:
        outlook = self._outlook
        outlook.take_plain_odds(world, self.seat)
        for index in range(i64(SLOTS)):
            if not world.knows(self.seat, index):
                for slot in range(index * CARD_VALUES, (index + 1) * CARD_VALUES):
                    outlook.odds[slot] *= self._hunch[slot]
        outlook.update(world, self.seat)

    def _rivals_move(self, world: LochNess, rng: Random) -> i64:
        if rng.random() < self._careless[world.to_move]:
            return world.random_move(rng, self._scratch)
        self._outlook.take_plain_odds(world, world.to_move)
        self._outlook.update(world, world.to_move)
        return self._outlook.best_move(world)

    def _take_clues(self, world: LochNess, rng: Random) -> None:
        """Reading a move in full would cost more than the rest of a rollout, so a noisy clue stands in."""
        rival = world.to_move
        first = world.phase == phases.FIRST_MOVES or (
            world.phase == phases.PLACING_CAMERAS and world.turn < world.players
        )
        readable = self._first_readable[rival] if first else self._later_readable[rival]
        for index in range(world.cards_laid):
            if world.knows(rival, index):
                clue = rng.randint(1, 5)
                if rng.random() < readable:
                    clue = world.cards[index] + _error(rng)
                for value in range(i64(CARD_VALUES)):
                    fit = CLUE[abs(clue - value)] if abs(clue - value) < len(CLUE) else 0.0
                    self._hunch[index * CARD_VALUES + value] *= readable * fit + (1.01 - readable) / 5


def _soft_share(values: vec[float], seat: i64, temperature: float) -> float:
    """The seat's share of a soft-max over `values`."""
    total = 0.0
    for value in values:
        total += math.exp(min(50.0, (value - values[seat]) / temperature))
    return 1.0 / total


def _error(rng: Random) -> i64:
    roll = rng.random() * 2 - 1
    size: i64 = 0
    if abs(roll) > CLUE[0]:
        size = 1 + i64(abs(roll) > CLUE[0] + 2 * CLUE[1])
    if roll < 0:
        return -size
    return size


def decide(
    position: dict[str, Any], events: list[str], facts: list[dict[str, Any]], searches: bool, rng: SlowRandom
) -> SearchProblem:
    return LochNessProblem(position, events, searches, rng)
