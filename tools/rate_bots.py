"""Measures the bot levels' ratings in the arena, and writes them to players/career/bot_ratings.json.

In each match one bot meets three of a lower level, as a person meets bots. The ratings are those at which
someone who played like each level would settle.
"""

import argparse
import json
from pathlib import Path
from random import Random
from statistics import fmean

from reefloch.bots import LEVELS, SEARCHING
from reefloch.games import RULESETS
from reefloch.lab.arena.entrants import read_entrant
from reefloch.lab.arena.tournament import BotTournament
from reefloch.lab.execution.executors import cores, local_executor
from reefloch.players.career import ratings
from reefloch.players.career.ratings import Skill, after_game

# These stand in for a time, so that every machine gets the same ratings.
PLAYOUTS = {"snorkeling": 400, "lochness": 100}
MATCHES = [*zip(LEVELS[1:], LEVELS, strict=False), ("expert", "medium")]
PASSES = 40  # over all games; the later half is averaged
STEADY = 3.0  # the deviation that is assumed throughout, which sets the size of each step


Game = tuple[list[str], list[bool]]  # the level in each seat, and whether it won


def fitted(games: list[Game]) -> dict[str, float]:
    """Returns each level's mean skill, with `easy` at a newcomer's."""
    means, trail, rng = dict.fromkeys(LEVELS, ratings.START), [], Random(1)
    for _ in range(PASSES):
        for levels, won in rng.sample(games, len(games)):
            before = [Skill(means[level], STEADY) for level in levels]
            for level, old, new in zip(levels, before, after_game(before, won), strict=True):
                means[level] += new.mu - old.mu
            trail.append(dict(means))
    settled = {level: fmean(each[level] for each in trail[len(trail) // 2 :]) for level in LEVELS}
    return {level: round(mu - settled["easy"] + ratings.START, 1) for level, mu in settled.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=120, help="for each match")
    count, measured = parser.parse_args().games, {}
    with local_executor(cores()) as executor:
        for name, ruleset in RULESETS.items():
            games: list[Game] = []
            for levels in ([one, *[others] * 3] for one, others in MATCHES):
                entrants = (
                    read_entrant(f"{each}:{PLAYOUTS[name]}" if each in SEARCHING else each) for each in levels
                )
                outcomes = executor.outcomes(
                    BotTournament(ruleset, {}, tuple(entrants), seed=1), range(count)
                )
                games += [(levels, [each.winner for each in outcome.results]) for outcome in outcomes]
                print(name, levels, f"{sum(won[0] for _, won in games[-count:])} of {count}", flush=True)
            measured[name] = fitted(games)
            print(name, {level: Skill(mu).rating.value for level, mu in measured[name].items()}, flush=True)
    Path(ratings.__file__).with_name("bot_ratings.json").write_text(json.dumps(measured, indent=2) + "\n")


if __name__ == "__main__":
    main()
