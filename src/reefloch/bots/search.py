"""Finds the best plan by halving the field in stages."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass

from reefloch.bots.halving import SequentialHalving
from reefloch.core.contract.search import SearchProblem


@dataclass(frozen=True)
class Budget:
    """Whichever runs out first ends the search."""

    deadline: float = math.inf
    playouts: float = math.inf
    clock: Callable[[], float] = time.perf_counter


def search(decision: SearchProblem, budget: Budget, seed: int) -> list[int]:
    field, playouts = SequentialHalving(decision, seed), min(budget.playouts, decision.most_playouts)
    for stages_left in range((len(decision.plans) - 1).bit_length(), 0, -1):
        now = budget.clock()
        stage_ends, stage_playouts = now + (budget.deadline - now) / stages_left, playouts / stages_left
        # A world at a time, as compiled code would hold up signals and other threads.
        while stage_playouts > 0 and budget.clock() < stage_ends:
            field.try_a_world()
            stage_playouts -= len(field.running)
            playouts -= len(field.running)
        field.halve()
    return decision.plans[field.running[0]]
