"""Sets expert, at 20 ms a move, against scripted opponents."""

from benchmarks.bots.matches import Match, win_share
from reefloch.lab.execution.executors import cores, local_executor

# Each is a game, the opponents, and the numbers of players.
MATCHES = [
    ("snorkeling", "medium", (2, 4, 6)),
    ("lochness", "medium", (2, 4, 5)),
    ("lochness", "benchmarks.bots.bluffer:Bluffer", (2, 4, 5)),
]
GAMES = 400
# Four-player Snorkeling is nearest to an even chance, where an interval is widest, so it gets more games.
MORE_GAMES = {("snorkeling", 4): 1000}


def run(full: bool) -> None:
    with local_executor(cores()) as executor:
        for game, against, counts in MATCHES:
            for players in counts:
                games = MORE_GAMES.get((game, players), GAMES) if full else 2 * players
                standings = Match(game, players, "expert", against).run(executor, games)
                print(f"  {game}, {players} players, v {against}: {win_share(standings)}", flush=True)
