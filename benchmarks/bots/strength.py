"""Expert against tables of scripted players, at 20 ms a move."""

from benchmarks.bots.matches import Match, win_share
from reefloch.lab.execution.executors import cores, local_executor

# The game, the opponents, and the win share to reach by the number of players.
TARGETS = [
    ("snorkeling", "medium", {2: 0.95, 4: 0.45, 6: 0.28}),
    ("lochness", "medium", {2: 0.95, 4: 0.85, 5: 0.80}),
    ("lochness", "benchmarks.bots.bluffer:Bluffer", {2: 0.90, 4: 0.60, 5: 0.50}),
]
GAMES, GAMES_IF_UNCLEAR = 400, 1000


def run(full: bool) -> None:
    with local_executor(cores()) as executor:
        for game, against, targets in TARGETS:
            for players, target in targets.items():
                match = Match(game, players, "expert", against)
                standings = match.run(executor, GAMES if full else 2 * players)
                low, high = standings.bots[0].wins.interval
                if full and low < target < high:
                    match.run(executor, GAMES_IF_UNCLEAR, standings)
                result = f"{win_share(standings)} (target: {target:.0%})"
                print(f"  {game}, {players} players, v {against}: {result}", flush=True)
