"""What a game supplies so that a bot can search it. Compiled."""

from __future__ import annotations

import math
from typing import Final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from reefloch.core.engine.state import OVER, Seat, State

# The chance of winning that a point is worth in itself. Among plans with about the same chance, as in a game
# that is nearly won or lost, the search therefore takes the most points.
POINT_VALUE: Final = 0.003


@mypyc_attr(allow_interpreted_subclasses=True)  # so that a game need not be compiled
class SearchProblem:
    """Holds one seat's candidate plans, and says how to determinize, roll out and evaluate them.

    It is built from what that seat knows and nothing else, so a bot cannot cheat.
    """

    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.most_playouts = math.inf  # more than this would not improve the choice
        self.plans: list[list[int]] = []  # each candidate's moves, the most promising first
        self.priors: list[float] = []  # for each plan, a bonus for what rollouts cannot see
        self.estimates: list[float] = []  # optionally, each plan's likely outcome before any playout

    def determinize(self, rng: Random) -> State:
        """Samples a world: a full state that agrees with all that the seat knows.

        `roll_out` is called only on copies of the latest world, so the problem may keep notes about it.
        """
        raise NotImplementedError

    def roll_out(self, world: State, rng: Random) -> None:
        """Plays the world on in place, to the end or to a point at which `evaluate` can judge it."""
        raise NotImplementedError

    def evaluate(self, world: State) -> float:
        """Estimates the seat's chance of winning a game that is not over."""
        raise NotImplementedError

    def outcome(self, world: State) -> float:
        """Returns the value of a rolled-out world to the seat: its share of the win, or else an estimate."""
        if world.to_move != OVER:
            return self.evaluate(world)
        winners = world.winners()
        return 1.0 / len(winners) if int(self.seat) in winners else 0.0

    def points(self, world: State) -> float:
        """Returns what the seat has to show in a rolled-out world, in the game's points."""
        return float(world.scores[self.seat])


def weighted_index(weights: vec[float], point: float) -> i64:
    """Draws an index with probability proportional to its weight, given a uniform `point` from 0 to 1."""
    total = 0.0
    for weight in weights:
        total += weight
    left = point * total
    last: i64 = 0
    for index in range(len(weights)):
        if weights[index] > 0.0:
            last = index
            left -= weights[index]
            if left < 0.0:
                break
    return last


def zeros(size: i64) -> vec[float]:
    return vec[float]([0.0] * size)
