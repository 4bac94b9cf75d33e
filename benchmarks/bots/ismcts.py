"""Sets expert at 10 ms a move against OpenSpiel's Python ISMCTSBot at 100 ms."""

import math

from benchmarks.bots.matches import Match, win_share
from reefloch.games import RULESETS
from reefloch.lab.arena.standings import Standings
from reefloch.lab.execution.executors import Executor, cores, local_executor

SECONDS = 0.1  # ISMCTS's mean for a move, forced ones included
PILOT_SIMULATIONS = 4
STAGES, FEW_STAGES = (12, 40, 70, 100), (2, 4)  # the number of games played by the end of each stage


def against(game: str, simulations: int) -> Match:
    return Match(game, 2, "expert", f"ismcts:{simulations}", budget="10ms")


def match(executor: Executor, game: str, stages: tuple[int, ...]) -> None:
    """Plays and prints one game's match.

    ISMCTS takes a number of simulations and not a time. A short pilot match estimates a simulation's cost,
    and each stage then makes up for any time that ISMCTS has been short of.
    """
    pilot = against(game, PILOT_SIMULATIONS).run(executor, 2).bots[1]
    each, counts = pilot.seconds_per_move / PILOT_SIMULATIONS, []
    standings = Standings(against(game, PILOT_SIMULATIONS).tournament)
    ours, theirs = standings.bots
    for games in stages:
        owed = (SECONDS - theirs.seconds_per_move) * standings.games / (games - standings.games)
        counts.append(math.ceil((SECONDS + max(0, owed)) / each))
        seconds, moves = theirs.seconds, theirs.moves
        against(game, counts[-1]).run(executor, games, standings)
        each = (theirs.seconds - seconds) / (theirs.moves - moves) / counts[-1]
    times = f"{ours.seconds_per_move * 1000:.1f} ms a move against {theirs.seconds_per_move * 1000:.0f}"
    print(f"  {game}: expert wins {win_share(standings)}")
    print(f"    {times}, with {min(counts)} to {max(counts)} simulations", flush=True)


def run(full: bool) -> None:
    with local_executor(cores()) as executor:
        for game in RULESETS:
            match(executor, game, STAGES if full else FEW_STAGES)
