"""Expert at 10 ms a move against OpenSpiel's Python ISMCTSBot at 100 ms. The count is always the full one."""

import math

from benchmarks.matches import Match, win_share
from reefloch.games import RULESETS
from reefloch.lab.venues import cores, this_machine

GAMES = 100
SECONDS = 0.1  # ISMCTS's mean for a move, forced ones included
PILOT_SIMULATIONS = 4
FIRST_GAMES = 16  # after which its simulations are set once more


def against(game: str, simulations: int) -> Match:
    return Match(game, 2, "expert", f"ismcts:{simulations}", budget="10ms")


def run(full: bool) -> None:
    with this_machine(cores()) as venue:
        for game in RULESETS:
            pilot = against(game, PILOT_SIMULATIONS).run(venue, 2)
            first = math.ceil(PILOT_SIMULATIONS * SECONDS / pilot.bots[1].seconds_per_move)
            standings = against(game, first).run(venue, FIRST_GAMES)
            rest = math.ceil(first * SECONDS / standings.bots[1].seconds_per_move)
            against(game, rest).run(venue, GAMES, standings)
            ours, theirs = (bot.seconds_per_move * 1000 for bot in standings.bots)
            print(f"  {game}: expert wins {win_share(standings)} (target: 80%)")
            print(f"    {ours:.1f} ms a move against {theirs:.0f}, with {first} and then {rest} simulations")
