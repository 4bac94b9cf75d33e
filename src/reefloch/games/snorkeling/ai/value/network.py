"""A small neural network that estimates a seat's chance of winning. Compiled.

The active features' rows of weights add up to one hidden layer of leaky ReLUs, which feeds a sigmoid.
"""

from __future__ import annotations

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from reefloch.core.contract.search import zeros
from reefloch.core.engine.state import OVER, Seat
from reefloch.games.snorkeling.ai.turns import Turn
from reefloch.games.snorkeling.ai.value.encoder import Encoder
from reefloch.games.snorkeling.ai.value.features import LAYOUT
from reefloch.games.snorkeling.rules.state import Snorkeling

HIDDEN_UNITS: Final = 32
OUTPUT_START: Final = LAYOUT.rows * HIDDEN_UNITS  # the output layer's weights follow the features' rows
WEIGHT_COUNT: Final = OUTPUT_START + HIDDEN_UNITS
OUTPUT_RATE: Final = 0.2  # the output layer's learning rate, as a share of the hidden layer's
LEAK: Final = 0.1  # the slope of a unit below 0


@final
class Network:
    """Evaluates states with a set of weights, and trains those weights."""

    def __init__(self, weights: vec[float]) -> None:
        self.weights = weights
        self.encoder = Encoder()
        self._hidden = zeros(HIDDEN_UNITS)

    def value(self, state: Snorkeling, seat: Seat, draws_since_skip: vec[i64]) -> float:
        """Returns the chance that `seat` wins. It is most accurate just after its turn or a round ends."""
        if state.to_move == OVER:
            return float(state.winners()[0] == int(seat))
        self.encoder.encode(state, seat, draws_since_skip)
        return self._forward(self.encoder.rows, self.encoder.count)

    def best_turn(self, state: Snorkeling, turns: list[Turn], draws_since_skip: vec[i64]) -> Turn:
        best, best_value = turns[0], -1.0
        for turn in turns if len(turns) > 1 else []:
            value = self.value_after(state, turn, draws_since_skip)
            if value > best_value:
                best, best_value = turn, value
        return best

    def value_after(self, state: Snorkeling, turn: Turn, draws_since_skip: vec[i64]) -> float:
        """Returns the chance that the diver to move wins after making `turn`."""
        after = state.copy()
        for move in turn:
            after.apply(move)
        return self.value(after, state.diver, draws_since_skip)

    def learn(self, rows: vec[i64], target: float, rate: float) -> float:
        """Takes one step of gradient descent on the cross-entropy, and returns the value before it."""
        value = self._forward(rows, len(rows))
        weights, hidden, step = self.weights, self._hidden, rate * (target - value)
        for unit in range(i64(HIDDEN_UNITS)):
            activation, slope = hidden[unit], 1.0 if hidden[unit] > 0.0 else LEAK
            hidden[unit] = step * slope * weights[OUTPUT_START + unit]
            weights[OUTPUT_START + unit] += step * slope * activation * OUTPUT_RATE
        for row in rows:
            for unit in range(i64(HIDDEN_UNITS)):
                weights[row * HIDDEN_UNITS + unit] += hidden[unit]
        return value

    def _forward(self, rows: vec[i64], count: i64) -> float:
        weights, hidden, logit = self.weights, self._hidden, 0.0
        for unit in range(0, i64(HIDDEN_UNITS), 8):  # unrolled, so that eight sums stay in registers
            a = b = c = d = e = f = g = h = 0.0
            for index in range(count):
                at = rows[index] * HIDDEN_UNITS + unit
                a, b, c, d = a + weights[at], b + weights[at + 1], c + weights[at + 2], d + weights[at + 3]
                at += 4
                e, f, g, h = e + weights[at], f + weights[at + 1], g + weights[at + 2], h + weights[at + 3]
            hidden[unit], hidden[unit + 1], hidden[unit + 2], hidden[unit + 3] = a, b, c, d
            hidden[unit + 4], hidden[unit + 5], hidden[unit + 6], hidden[unit + 7] = e, f, g, h
        for unit in range(i64(HIDDEN_UNITS)):
            logit += max(hidden[unit], LEAK * hidden[unit]) * weights[OUTPUT_START + unit]
        return 1.0 / (1.0 + math.exp(-logit))
