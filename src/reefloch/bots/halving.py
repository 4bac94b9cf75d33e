"""The bookkeeping of sequential halving: the surviving plans, and how each has fared. Compiled."""

from __future__ import annotations

from typing import Final, final

from librt.random import Random
from mypy_extensions import i64

from reefloch.core.contract.search import POINT_VALUE, SearchProblem

SEEDS: Final = 1 << 60
# Fewer samples than this are noisier than the problem's own estimates, which therefore make up the number.
LEAST_SAMPLES: Final = 40


@final
class SequentialHalving:
    """Scores a problem's plans by playouts, and drops the worse half on request."""

    def __init__(self, problem: SearchProblem, seed: i64) -> None:
        self.survivors = list(range(len(problem.plans)))  # indexes of plans
        self._problem = problem
        self._totals = [0.0] * len(problem.plans)
        self._samples: i64 = 0  # of each survivor
        self._rng = Random(seed)
        self._rollout_rng = Random(seed)

    def sample(self) -> None:
        """Plays every surviving plan out once, and adds the outcomes to their totals."""
        problem = self._problem
        outcomes = self.outcomes([problem.plans[index] for index in self.survivors])
        for place, index in enumerate(self.survivors):
            chance, points = outcomes[place]
            self._totals[index] += chance + POINT_VALUE * points + problem.priors[index]
        self._samples += 1

    def outcomes(self, plans: list[list[int]]) -> list[tuple[float, float]]:
        """Returns each plan's chance of winning and its points, in one new determinization.

        The rollouts use common random numbers, so that outcomes differ by the plans and not by luck.
        """
        problem = self._problem
        outcomes: list[tuple[float, float]] = []
        world = problem.determinize(self._rng)
        seed = self._rng.randrange(i64(SEEDS))
        for plan in plans:
            self._rollout_rng.seed(seed)
            state = world.copy()
            for move in plan:
                state.apply(move)
            problem.roll_out(state, self._rollout_rng)
            outcomes.append((problem.outcome(state), problem.points(state)))
        return outcomes

    def halve(self) -> None:
        """Keeps the better half of the survivors, best first. A tie goes to the earlier plan."""
        ranked = sorted([(-self._score(index), index) for index in self.survivors])
        self.survivors = [index for _, index in ranked[: (len(ranked) + 1) // 2]]

    def _score(self, index: int) -> float:
        problem, missing = self._problem, LEAST_SAMPLES - int(self._samples)
        if missing <= 0 or not problem.estimates:
            return self._totals[index]
        return self._totals[index] + missing * (problem.estimates[index] + problem.priors[index])
