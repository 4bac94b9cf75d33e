"""Win shares of one bot against a table of another, seats rotated, with 95% intervals."""

import math
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from reefloch import make_bot, new_game
from reefloch.games import RULESETS

MATCHES = [("medium", "random"), ("easy", "random"), ("medium", "easy")]
PLAYERS = 4


def play(name: str, level: str, field: str, seed: int) -> float:
    game, seat = new_game(name, PLAYERS, seed=seed), seed % PLAYERS
    bots = [make_bot(level if n == seat else field, seed=seed * PLAYERS + n) for n in range(PLAYERS)]
    while game.to_move is not None:
        game.apply(bots[game.to_move].choose(game.view(game.to_move)))
    return (seat in game.winners) / len(game.winners)


def interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's."""
    z = 1.96
    middle = (share + z * z / (2 * games)) / (1 + z * z / games)
    spread = z * math.sqrt(share * (1 - share) / games + z * z / (4 * games**2)) / (1 + z * z / games)
    return middle - spread, middle + spread


def run(full: bool) -> None:
    games = 2000 if full else 400
    with ProcessPoolExecutor() as pool:
        for name in RULESETS:
            for level, field in MATCHES:
                share = sum(pool.map(partial(play, name, level, field), range(games), chunksize=20)) / games
                low, high = interval(share, games)
                print(f"  {name}: {level} v {field}: {share:.1%} ({low:.1%} to {high:.1%}), n={games}")
