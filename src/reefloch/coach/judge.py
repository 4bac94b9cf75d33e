"""Compares one turn with the best that its seat could have found.

The expert's search proposes a better plan. Both are then played out in the same determinizations with
common random numbers, and the turn is a mistake only if the paired difference is significant.
"""

import math
import time
from dataclasses import dataclass
from itertools import takewhile
from random import Random
from statistics import fmean, stdev

from reefloch.bots.halving import SequentialHalving
from reefloch.bots.search import Budget, search
from reefloch.core.contract.search import SearchProblem
from reefloch.core.engine.referee import Referee
from reefloch.core.view import facts_of

SEARCH_SHARE = 0.45  # of the time; the rest goes to the comparison
FEWEST_WORLDS, MOST_WORLDS = 12, 1500  # determinizations in a comparison
STANDARD_ERRORS = 2.0  # a smaller difference counts as noise
SMALLEST_LOSS = 0.005
AS_GOOD = 0.75  # a plan with this share of the best gain is preferred if it keeps more of the turn


@dataclass(frozen=True)
class Mistake:
    """Says where a turn went wrong, and what that cost."""

    kept: int  # how many of the turn's moves were fine
    better: list[str]  # the moves to make after those
    loss: float  # the chance of winning given up


def find_mistake(referee: Referee, moves: list[str], seconds: float) -> Mistake | None:
    """Returns the mistake in one seat's turn, if it has one. The referee must stand just before `moves`."""
    start, seed = time.perf_counter(), len(referee.history.events)
    notation, problem = referee.ruleset.notation, _expert_problem(referee, seed)
    played = [event for move in moves if (event := notation.read(move)) is not None]
    best = search(problem, Budget(start + SEARCH_SHARE * seconds), seed)
    if best == played:
        return None
    plans = [best, *(plan for plan in _other_endings(referee, moves, played) if plan not in (best, played))]
    # A new seed avoids selection bias: the determinizations that chose the best plan overrate it.
    gains = _gains(problem, played, plans, seed + 1, start + seconds)
    real = [(plan, fmean(each)) for plan, each in zip(plans, gains, strict=True) if _is_significant(each)]
    good = [(plan, gain) for plan, gain in real if gain >= AS_GOOD * max(gain for _, gain in real)]
    if not good:
        return None
    kept, gain, plan = max((_common_prefix_length(plan, played), gain, plan) for plan, gain in good)
    if kept == len(played):  # the record stops in the middle of this turn
        return None
    return Mistake(kept, [notation.texts[move] for move in plan[kept:]], min(1.0, gain))


def _common_prefix_length(one: list[int], other: list[int]) -> int:
    return sum(takewhile(bool, map(int.__eq__, one, other)))


def _expert_problem(referee: Referee, seed: int) -> SearchProblem:
    view, set_up = referee.view(referee.to_move), referee.ruleset.require_search()
    return set_up(view.as_dict(), view.events, facts_of(view), True, Random(seed))


def _other_endings(referee: Referee, moves: list[str], played: list[int]) -> list[list[int]]:
    """Returns the turn with its last move replaced by the most promising plan. A single move has none."""
    if len(moves) == 1:
        return []
    later = referee.copy()
    for move in moves[:-1]:
        later.apply(move)
    return [played[:-1] + _expert_problem(later, 0).plans[0]]


def _gains(
    problem: SearchProblem, played: list[int], plans: list[list[int]], seed: int, deadline: float
) -> list[list[float]]:
    """Returns, for each plan, by how much it beats the played one in each determinization."""
    sampler, gains = SequentialHalving(problem, seed), [list[float]() for _ in plans]
    for count in range(int(min(problem.most_playouts / 4, MOST_WORLDS))):
        if count >= FEWEST_WORLDS and time.perf_counter() > deadline:
            break
        as_played, *outcomes = sampler.outcomes([played, *plans])
        for each, outcome in zip(gains, outcomes, strict=True):
            each.append(outcome - as_played)
    return gains


def _is_significant(gains: list[float]) -> bool:
    return fmean(gains) > max(SMALLEST_LOSS, STANDARD_ERRORS * stdev(gains) / math.sqrt(len(gains)))
