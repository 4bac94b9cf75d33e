"""Each level against the one below, expert in every variant, and the length of games among equals."""

from concurrent.futures import Executor, ProcessPoolExecutor
from itertools import pairwise

from benchmarks.matches import Match, Tally
from reefloch.bots import LEVELS
from reefloch.games import RULESETS

PLAYERS = 4
VARIANT_PLAYOUTS = 100
SELF_PLAY_PLAYOUTS = 8


def rungs(pool: Executor, games: int) -> None:
    print(f"One against {PLAYERS - 1}, where an equal wins {1 / PLAYERS:.0%}")
    for game in RULESETS:
        for below, level in pairwise(LEVELS):
            slow = game == "lochness" and level in ("hard", "expert")
            tally = Match(game, PLAYERS, level, below).run(pool, games // 5 if slow else games)
            print(f"  {game}, {level} v {below}: {tally}", flush=True)
        print(f"  {game}, medium v random: {Match(game, PLAYERS, 'medium', 'random').run(pool, games)}")


def variants(pool: Executor, games: int) -> None:
    print(f"Expert at {VARIANT_PLAYOUTS} playouts against {PLAYERS - 1} medium")
    for game, ruleset in RULESETS.items():
        switches = {option.name: {option.name: True} for option in ruleset.options if not option.values}
        total = Tally()
        for name, options in (switches | dict(ruleset.presets)).items():
            match = Match(game, PLAYERS, "expert", "medium", options, VARIANT_PLAYOUTS)
            tally = match.run(pool, games // 5 if game == "lochness" else games)
            total += tally
            print(f"  {game}, {name}: {tally}", flush=True)
        shares = (
            f"{kind} {total.taken[kind] / offers:.0%}" for kind, offers in sorted(total.offered.items())
        )
        print(f"  chosen when on offer: {', '.join(shares)}")


def lengths(pool: Executor, games: int) -> None:
    print(
        f"Turns in the longest of {games} Snorkeling games among equals, at 2, 4 and 6 players (limit: 2,000)"
    )
    for level in LEVELS:
        matches = (
            Match("snorkeling", players, level, level, {}, SELF_PLAY_PLAYOUTS) for players in (2, 4, 6)
        )
        print(f"  {level}: {', '.join(str(match.run(pool, games).longest) for match in matches)}", flush=True)


def run(full: bool) -> None:
    with ProcessPoolExecutor() as pool:
        rungs(pool, 1000 if full else 150)
        variants(pool, 400 if full else 100)
        lengths(pool, 300 if full else 30)
