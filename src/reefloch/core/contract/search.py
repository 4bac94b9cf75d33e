"""What a game supplies so that a bot can search it. Compiled."""

from __future__ import annotations

import math

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from reefloch.core.engine.state import OVER, State


class SearchProblem:
    """One choice, built from what its seat knows and nothing else."""

    def __init__(self, seat: i64) -> None:
        self.seat = seat
        self.most_playouts = math.inf  # playouts, beyond which a search need not go
        self.plans: list[list[int]] = []  # each the moves of one candidate; the likeliest best first
        self.priors: list[float] = []  # for each plan, what it is worth beyond what a rollout can see

    def determinize(self, rng: Random) -> State:
        """A world that agrees with all that the seat knows. Rollouts belong to the one imagined last."""
        raise NotImplementedError

    def roll_out(self, world: State, rng: Random) -> None:
        """Plays on for as long as that tells more than it blurs."""
        raise NotImplementedError

    def evaluate(self, world: State) -> float:
        """The seat's chance of winning a game that is not over."""
        raise NotImplementedError

    def outcome(self, world: State) -> float:
        if world.to_move != OVER:
            return self.evaluate(world)
        winners = world.winners()
        return 1.0 / len(winners) if int(self.seat) in winners else 0.0


def weighted_index(weights: vec[float], point: float) -> i64:
    """The index at which `point`, from 0 to 1, falls when the weights are laid end to end."""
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
