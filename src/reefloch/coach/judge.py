"""Weighs one turn against the best that its seat could have found."""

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

SEARCHING = 0.45  # of the time; the rest goes to the comparison
FEWEST_WORLDS, MOST_WORLDS = 12, 1500
STANDARD_ERRORS = 2.0  # within which a difference is noise
SMALLEST_LOSS = 0.005
AS_GOOD = 0.75  # of the best gain, for a remedy that keeps more of the turn to be preferred


@dataclass(frozen=True)
class Mistake:
    kept: int  # how many of the turn's moves were fine
    better: list[str]  # from there on
    loss: float  # the chance of winning given up


def find_mistake(referee: Referee, moves: list[str], seconds: float) -> Mistake | None:
    """`referee` stands before `moves`, which are one seat's turn."""
    start, seed = time.perf_counter(), len(referee.history.events)
    notation, decision = referee.ruleset.notation, _decision(referee, seed)
    played = [event for move in moves if (event := notation.read(move)) is not None]
    best = search(decision, Budget(start + SEARCHING * seconds), seed)
    if best == played:
        return None
    plans = [best, *(plan for plan in _mended(referee, moves, played) if plan not in (best, played))]
    # Fresh worlds, as those that picked the best plan flatter it.
    gains = _gains(decision, played, plans, seed + 1, start + seconds)
    real = [(plan, fmean(each)) for plan, each in zip(plans, gains, strict=True) if _is_real(each)]
    good = [(plan, gain) for plan, gain in real if gain >= AS_GOOD * max(gain for _, gain in real)]
    if not good:
        return None
    kept, gain, plan = max((_shared_start(plan, played), gain, plan) for plan, gain in good)
    if kept == len(played):  # the record stops in the middle of this turn
        return None
    return Mistake(kept, [notation.texts[move] for move in plan[kept:]], min(1.0, gain))


def _shared_start(one: list[int], other: list[int]) -> int:
    return sum(takewhile(bool, map(int.__eq__, one, other)))


def _decision(referee: Referee, seed: int) -> SearchProblem:
    view = referee.view(referee.to_move)
    return referee.ruleset.require_search()(view.as_dict(), view.events, facts_of(view), True, Random(seed))


def _mended(referee: Referee, moves: list[str], played: list[int]) -> list[list[int]]:
    """The turn as played up to its last move, and then the likeliest best way on."""
    if len(moves) == 1:
        return []
    later = referee.copy()
    for move in moves[:-1]:
        later.apply(move)
    return [played[:-1] + _decision(later, 0).plans[0]]


def _gains(
    decision: SearchProblem, played: list[int], plans: list[list[int]], seed: int, deadline: float
) -> list[list[float]]:
    """For each plan, by how much it beats the played one in each of the same worlds, with the same luck."""
    field, gains = SequentialHalving(decision, seed), [list[float]() for _ in plans]
    for count in range(int(min(decision.most_playouts / 4, MOST_WORLDS))):
        if count >= FEWEST_WORLDS and time.perf_counter() > deadline:
            break
        as_played, *outcomes = field.outcomes([played, *plans])
        for each, outcome in zip(gains, outcomes, strict=True):
            each.append(outcome - as_played)
    return gains


def _is_real(gains: list[float]) -> bool:
    return fmean(gains) > max(SMALLEST_LOSS, STANDARD_ERRORS * stdev(gains) / math.sqrt(len(gains)))
