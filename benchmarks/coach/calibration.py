"""Compares the coach's stated chances with what then happens: who wins, and where Nessie surfaces."""

import math
import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain, product
from statistics import fmean
from typing import Any, cast

from benchmarks.coach.games import mean_and_interval, played
from reefloch.coach.review import turns_of
from reefloch.games import RULESETS
from reefloch.games.lochness.presentation.odds import surfacing_odds
from reefloch.games.lochness.presentation.shapes import LochNessPosition

SAMPLES = 10  # positions from each game
ENOUGH = 500  # the fewest cases for which a tenth is reported

Case = tuple[float, float]  # what was stated, and what happened


def winning_cases(name: str, level: str, seed: int) -> list[Case]:
    """Plays a game, and returns each seat's stated chance and result at a sample of its positions."""
    game = played(name, level, seed)
    winners, turns = game.state.winners(), turns_of(game)
    return [
        (chance, (seat in winners) / len(winners))
        for turn in random.Random(seed).sample(turns, SAMPLES)
        for seat, chance in enumerate(
            game.ruleset.require_coaching().chances(game.restarted(turn.event).state)
        )
    ]


def heat_maps(level: str, seed: int) -> list[tuple[dict[int, float], dict[int, float], int]]:
    """Returns the coach's odds, the odds from the cards alone and the true island, at sampled positions."""
    game, found = played("lochness", level, seed), []
    swims: list[Any] = [fact for fact in game.history.open_facts() if fact["code"] == "nessie_moved"]
    turns = [turn for turn in turns_of(game) if turn.moves[0].startswith(("place", "move"))]
    for turn in random.Random(seed).sample(turns, SAMPLES):
        view = game.restarted(turn.event).view(turn.seat)
        forecast = game.ruleset.require_coaching().outlook(view.as_dict(), view.events)["forecast"] or {}
        island = next(swim["island"] for swim in swims if swim["event"] >= turn.event)
        found.append((forecast, surfacing_odds(cast(LochNessPosition, view.as_dict())), island))
    return found


def calibration(cases: list[Case]) -> str:
    """Groups the cases by tenths of the stated chance, and describes each group's error."""
    tenths = [[case for case in cases if min(9, int(case[0] * 10)) == tenth] for tenth in range(10)]
    gaps = [
        fmean(happened - stated for stated, happened in tenth) for tenth in tenths if len(tenth) >= ENOUGH
    ]
    if not gaps:
        return "too few cases"
    listed = " ".join(f"{gap * 100:+.1f}" for gap in gaps)
    return f"worst of {len(gaps)} tenths {max(map(abs, gaps)) * 100:.1f} points: {listed}"


def run(full: bool) -> None:
    games = 3000 if full else 40
    print("What happened less what was stated, by tenth")
    with ProcessPoolExecutor() as pool:
        for name, (level, count) in product(RULESETS, (("medium", games), ("hard", games // 4))):
            cases = list(chain(*pool.map(partial(winning_cases, name, level), range(count), chunksize=5)))
            print(f"  winning, {count} {level} games of {name}: {calibration(cases)}", flush=True)
        for level, count in (("mixed", games // 3), ("medium", games // 3), ("expert", games // 24)):
            by_game = list(pool.map(partial(heat_maps, level), range(count)))
            maps = list(chain(*by_game))
            cases = [(chance, place == true) for odds, _, true in maps for place, chance in odds.items()]
            print(f"  islands, {count} {level} games: {calibration(cases)}")
            gains = [
                fmean(math.log(odds[true] / plain[true]) for odds, plain, true in each) for each in by_game
            ]
            plain_loss = fmean(-math.log(plain[true]) for _, plain, true in maps)
            print(
                f"    log-loss {mean_and_interval(gains)} below the cards' own {plain_loss:.3f}", flush=True
            )
