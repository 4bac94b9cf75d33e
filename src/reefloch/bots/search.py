"""Finds the best plan by Monte Carlo search, sharing out the playouts by sequential halving."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass

from reefloch.bots.halving import SequentialHalving
from reefloch.core.contract.search import SearchProblem


@dataclass(frozen=True)
class Budget:
    """Limits a search by time and by playouts. Whichever runs out first ends it."""

    deadline: float = math.inf  # by `clock`
    playouts: float = math.inf
    clock: Callable[[], float] = time.perf_counter


def search(problem: SearchProblem, budget: Budget, seed: int) -> list[int]:
    """Returns the best of the problem's plans.

    Each stage gets an equal share of what is left of the budget, and then drops the worse half of the plans.
    """
    halving, playouts = SequentialHalving(problem, seed), min(budget.playouts, problem.most_playouts)
    for stages_left in range((len(problem.plans) - 1).bit_length(), 0, -1):
        now = budget.clock()
        stage_ends, stage_playouts = now + (budget.deadline - now) / stages_left, playouts / stages_left
        # This loop is not compiled, as a long compiled one would hold up signals and other threads.
        while stage_playouts > 0 and budget.clock() < stage_ends:
            halving.sample()
            stage_playouts -= len(halving.survivors)
            playouts -= len(halving.survivors)
        halving.halve()
    return problem.plans[halving.survivors[0]]
