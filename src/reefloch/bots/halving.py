"""The plans still in the running, and how each has fared in the same imagined worlds. Compiled."""

from __future__ import annotations

from typing import Final, final

from librt.random import Random
from mypy_extensions import i64

from reefloch.core.contract.search import SearchProblem

SEEDS: Final = 1 << 60


@final
class SequentialHalving:
    def __init__(self, decision: SearchProblem, seed: i64) -> None:
        self.running = list(range(len(decision.plans)))
        self._decision = decision
        self._totals = [0.0] * len(decision.plans)
        self._rng = Random(seed)
        self._luck = Random(seed)

    def try_a_world(self) -> None:
        decision = self._decision
        outcomes = self.outcomes([decision.plans[index] for index in self.running])
        for place, index in enumerate(self.running):
            self._totals[index] += outcomes[place] + decision.priors[index]

    def outcomes(self, plans: list[list[int]]) -> list[float]:
        """Every plan meets the same new world and the same luck, so that only the plans differ."""
        decision, outcomes = self._decision, list[float]()
        world = decision.determinize(self._rng)
        luck = self._rng.randrange(i64(SEEDS))
        for plan in plans:
            self._luck.seed(luck)
            state = world.copy()
            for move in plan:
                state.apply(move)
            decision.roll_out(state, self._luck)
            outcomes.append(decision.outcome(state))
        return outcomes

    def halve(self) -> None:
        ranked = sorted([(-self._totals[index], index) for index in self.running])
        self.running = [index for _, index in ranked[: (len(ranked) + 1) // 2]]
