"""Counts the games that ratings need to put simulated players of known strength in the right order."""

from itertools import combinations
from random import Random
from statistics import fmean

from reefloch.players.career.ratings import Skill, after_game

STRENGTHS = [1, 2, 4, 8]  # a player's chance of winning is their share of these
GAMES = 100
REPORTED = (10, 30, 100)


def simulate(rng: Random) -> tuple[list[float], int]:
    """Returns the share of pairs in order after each game, and the games that stay provisional."""
    skills, right, provisional = [Skill()] * len(STRENGTHS), [], 0
    for _ in range(GAMES):
        (winner,) = rng.choices(range(len(STRENGTHS)), STRENGTHS)
        skills = after_game(skills, [seat == winner for seat in range(len(STRENGTHS))])
        right.append(fmean(weaker.mu < stronger.mu for weaker, stronger in combinations(skills, 2)))
        provisional += skills[0].rating.provisional
    return right, provisional


def run(full: bool) -> None:
    rng = Random(1)
    runs = [simulate(rng) for _ in range(1000 if full else 100)]
    after = list(zip(*(right for right, _ in runs), strict=True))  # for each game, every run's share
    enough = next(games for games, shares in enumerate(after, 1) if shares.count(1) > len(runs) / 2)
    print(f"  most of {len(runs)} runs have all four in order after {enough} games")
    for games in REPORTED:
        pairs, whole = fmean(after[games - 1]), after[games - 1].count(1) / len(runs)
        print(f"  after {games} games: {pairs:.1%} of pairs in order, all four in {whole:.1%} of runs")
    print(f"  provisional for {fmean(count for _, count in runs):.0f} games")
