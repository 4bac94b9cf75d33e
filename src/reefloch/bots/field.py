"""The plans still in the running, and how each has fared in the same imagined worlds. Compiled."""

from __future__ import annotations

from typing import Final, final

from librt.random import Random
from mypy_extensions import i64

from reefloch.core.decision import Decision

SEEDS: Final = 1 << 60


@final
class Field:
    def __init__(self, decision: Decision, seed: i64) -> None:
        self.running = list(range(len(decision.plans)))
        self._decision = decision
        self._totals = [0.0] * len(decision.plans)
        self._rng = Random(seed)
        self._luck = Random(seed)

    def try_a_world(self) -> None:
        """Every plan meets the same world and the same luck, so that only the plans differ."""
        decision = self._decision
        world = decision.imagine(self._rng)
        luck = self._rng.randrange(i64(SEEDS))
        for index in self.running:
            self._luck.seed(luck)
            state = world.copy()
            for move in decision.plans[index]:
                state.apply(move)
            decision.roll_out(state, self._luck)
            self._totals[index] += decision.outcome(state) + decision.leanings[index]

    def halve(self) -> None:
        ranked = sorted([(-self._totals[index], index) for index in self.running])
        self.running = [index for _, index in ranked[: (len(ranked) + 1) // 2]]
