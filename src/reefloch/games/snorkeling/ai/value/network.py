"""A small value network: a seat's chance of winning, from a few dozen features. Compiled."""

from __future__ import annotations

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from reefloch.core.contract.search import zeros
from reefloch.core.engine.state import OVER
from reefloch.games.snorkeling.ai.value.features import FEATURES, Features
from reefloch.games.snorkeling.rules.state import Snorkeling

HIDDEN: Final = 32
OUTPUT: Final = FEATURES * HIDDEN  # where the hidden units' weights start
WEIGHTS: Final = OUTPUT + HIDDEN
LEAK: Final = 0.1  # the slope of a unit below 0


@final
class Network:
    def __init__(self, weights: vec[float]) -> None:
        self.weights = weights
        self.features = Features()
        self._hidden = zeros(HIDDEN)

    def value(self, state: Snorkeling, seat: i64, memory: vec[i64]) -> float:
        """For a seat that has just ended its turn, or between rounds."""
        if state.to_move == OVER:
            return float(state.winners()[0] == int(seat))
        self.features.describe(state, seat, memory)
        return self._forward(self.features.rows, self.features.count)

    def best_turn(self, state: Snorkeling, turns: list[list[int]], memory: vec[i64]) -> list[int]:
        best, best_value = turns[0], -1.0
        for turn in turns if len(turns) > 1 else []:
            value = self.value_after(state, turn, memory)
            if value > best_value:
                best, best_value = turn, value
        return best

    def value_after(self, state: Snorkeling, turn: list[int], memory: vec[i64]) -> float:
        after = state.copy()
        for move in turn:
            after.apply(move)
        return self.value(after, state.diver, memory)

    def learn(self, rows: vec[i64], target: float, rate: float) -> float:
        """One step of gradient descent on the cross-entropy. Returns the value before it."""
        value = self._forward(rows, len(rows))
        weights, hidden, step = self.weights, self._hidden, rate * (target - value)
        for unit in range(i64(HIDDEN)):
            activity, slope = hidden[unit], 1.0 if hidden[unit] > 0.0 else LEAK
            hidden[unit] = step * slope * weights[OUTPUT + unit]
            weights[OUTPUT + unit] += step * slope * activity * 0.2
        for row in rows:
            for unit in range(i64(HIDDEN)):
                weights[row * HIDDEN + unit] += hidden[unit]
        return value

    def _forward(self, rows: vec[i64], count: i64) -> float:
        weights, hidden, logit = self.weights, self._hidden, 0.0
        for unit in range(0, i64(HIDDEN), 4):  # four at a time, so that the sums run side by side
            a, b, c, d = 0.0, 0.0, 0.0, 0.0
            for index in range(count):
                at = rows[index] * HIDDEN + unit
                a, b, c, d = a + weights[at], b + weights[at + 1], c + weights[at + 2], d + weights[at + 3]
            hidden[unit], hidden[unit + 1], hidden[unit + 2], hidden[unit + 3] = a, b, c, d
        for unit in range(i64(HIDDEN)):
            logit += max(hidden[unit], LEAK * hidden[unit]) * weights[OUTPUT + unit]
        return 1.0 / (1.0 + math.exp(-logit))
