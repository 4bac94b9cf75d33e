"""Expert against tables of scripted players, at 20 ms a move."""

from concurrent.futures import ProcessPoolExecutor

from benchmarks.matches import Match

# The game, the opponents, and the win share to reach by the number of players.
TARGETS = [
    ("snorkeling", "medium", {2: 0.95, 4: 0.45, 6: 0.28}),
    ("lochness", "medium", {2: 0.95, 4: 0.85, 5: 0.80}),
    ("lochness", "bluffer", {2: 0.90, 4: 0.60, 5: 0.50}),
]
GAMES, GAMES_IF_UNCLEAR = 400, 1000


def run(full: bool) -> None:
    with ProcessPoolExecutor() as pool:
        for game, against, targets in TARGETS:
            for players, target in targets.items():
                match = Match(game, players, "expert", against)
                tally = match.run(pool, GAMES if full else 40)
                low, high = tally.interval()
                if full and low < target < high:
                    tally += match.run(pool, GAMES_IF_UNCLEAR - GAMES, first_seed=GAMES)
                print(f"  {game}, {players} players, v {against}: {tally} (target: {target:.0%})", flush=True)
