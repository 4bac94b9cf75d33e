"""Whether the coach tells the truth: calibration, the heat map, the ladder by loss, and planted blunders."""

import math
import random
import time
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import chain
from statistics import fmean, stdev

from reefloch import make_bot
from reefloch.bots import LEVELS
from reefloch.coach.review import USUAL_SECONDS, summary, turns_of, verdicts
from reefloch.core.referee import Referee
from reefloch.games import RULESETS
from reefloch.games.lochness.odds import surfacing_odds
from reefloch.games.lochness.reasons import reason

SAMPLES = 5  # positions from each game
ENOUGH = 200  # cases in a tenth
PLAYERS = 4
PLAYOUTS = {"snorkeling": 300, "lochness": 60}  # for the bots that search
TURNS_JUDGED = 40  # from each game, for the ladder
TURN_SECONDS = 0.06  # about what a usual review gives a turn
BAGPIPES_BLUNDER = 7  # points

Case = tuple[float, float]  # what was stated, and what happened


def played(name: str, level: str, seed: int, players: int | None = None) -> Referee:
    """A game among equals. The number of players goes round with the seed."""
    counts = RULESETS[name].players
    game, chance = Referee(RULESETS[name], players or counts[seed % len(counts)], {}), random.Random(seed)
    bots = [make_bot(level, seed=seed * 6 + seat, playouts=PLAYOUTS[name]) for seat in range(game.players)]
    game.play_chance(chance)
    while (seat := game.to_move) is not None:
        game.apply(bots[seat].choose(game.view(seat)), chance)
    return game


def winning_cases(name: str, level: str, seed: int) -> list[Case]:
    game = played(name, level, seed)
    winners, turns = game.state.winners(), turns_of(game)
    return [
        (chance, (seat in winners) / len(winners))
        for turn in random.Random(seed).sample(turns, SAMPLES)
        for seat, chance in enumerate(game.ruleset.coaching.chances(game.restarted(turn.event).state))
    ]


def heat_maps(level: str, seed: int) -> list[tuple[dict[int, float], dict[int, float], int]]:
    """The coach's odds, those of the cards alone, and where the cards brought Nessie."""
    game, found = played("lochness", level, seed), []
    swims = [fact for fact in game.history.open_facts() if fact["code"] == "nessie_moved"]
    turns = [turn for turn in turns_of(game) if turn.moves[0].startswith(("place", "move"))]
    for turn in random.Random(seed).sample(turns, SAMPLES):
        view = game.restarted(turn.event).view(turn.seat)
        forecast = game.ruleset.coaching.forecast(view.as_dict(), view.events) or {}
        island = next(swim["island"] for swim in swims if swim["event"] >= turn.event)
        found.append((forecast, surfacing_odds(view.as_dict()), island))
    return found


def calibration(cases: list[Case]) -> str:
    tenths = [[case for case in cases if min(9, int(case[0] * 10)) == tenth] for tenth in range(10)]
    gaps = [
        fmean(happened - stated for stated, happened in tenth) for tenth in tenths if len(tenth) >= ENOUGH
    ]
    listed = " ".join(f"{gap * 100:+.1f}" for gap in gaps)
    return f"worst of {len(gaps)} tenths {max(map(abs, gaps)) * 100:.1f} points (target 5): {listed}"


def mean_and_interval(values: list[float]) -> str:
    return f"{fmean(values):.3f} ± {1.96 * stdev(values) / math.sqrt(len(values)):.3f}"


def calibrate(pool: Executor, games: int) -> None:
    print("What happened less what was stated, by tenth")
    for name, level in (("snorkeling", "medium"), ("snorkeling", "hard"), ("lochness", "medium")):
        each = pool.map(partial(winning_cases, name, level), range(games), chunksize=5)
        print(f"  winning, {games} {level} games of {name}: {calibration(list(chain(*each)))}", flush=True)
    for level, count in (("medium", games), ("expert", games // 8)):
        by_game = list(pool.map(partial(heat_maps, level), range(count)))
        maps = [each for game in by_game for each in game]
        cases = [(chance, float(place == true)) for odds, _, true in maps for place, chance in odds.items()]
        print(f"  islands, {count} {level} games: {calibration(cases)}")
        gains = [fmean(math.log(odds[true] / plain[true]) for odds, plain, true in game) for game in by_game]
        plain_loss = fmean(-math.log(plain[true]) for _, plain, true in maps)
        print(f"    log-loss {mean_and_interval(gains)} below the cards' own {plain_loss:.3f}", flush=True)


def average_loss(name: str, level: str, seed: int) -> float:
    """In points of winning chance, for a turn with a choice."""
    game = played(name, level, seed, PLAYERS)
    turns = turns_of(game)
    sample = sorted(
        random.Random(seed).sample(turns, min(TURNS_JUDGED, len(turns))), key=lambda turn: turn.event
    )
    found = verdicts(game, sample, TURN_SECONDS * len(sample))
    return 100 * fmean(sum(move["loss"] for move in verdict.moves) for verdict in found)


def rank(pool: Executor, games: int) -> None:
    print(f"Points given up in a turn, over {games} games of {PLAYERS} equals")
    for name in RULESETS:
        for level in LEVELS:
            losses = list(pool.map(partial(average_loss, name, level), range(games)))
            print(f"  {name}, {level}: {mean_and_interval(losses)}", flush=True)


def blunders(game: Referee) -> Iterator[tuple[int, str]]:
    """Where to plant one: a 0 that won the game, or Bagpipes that were worth much in an open game."""
    events = game.events()
    if game.ruleset.name == "snorkeling":
        before = game.restarted(len(events) - 1)
        if game.state.winners() == [before.to_move]:
            yield len(events) - 1, "end"
    for index in (index for index, event in enumerate(events) if event == "bagpipes"):
        before = game.restarted(index)
        seat = before.state.to_move
        gains = [
            reason(before.position(seat) | {"seat": each}, ["bagpipes"], None)["points"]
            - reason(before.position(seat) | {"seat": each}, ["pass"], None)["points"]
            for each in range(game.players)
        ]
        lead = gains.pop(seat) - max(0, *gains)
        if lead >= BAGPIPES_BLUNDER and 0.1 < game.ruleset.coaching.chances(before.state)[seat] < 0.9:
            yield index, "pass"


def blunders_found(name: str, seed: int) -> list[bool]:
    game, found = played(name, "medium", seed), []
    for index, move in blunders(game):
        spoiled = game.restarted(index)
        spoiled.apply(move)
        (verdict,) = verdicts(spoiled, turns_of(spoiled)[-1:], TURN_SECONDS)
        found.append(any(row["event"] == index and row["loss"] > 0 for row in verdict.moves))
    return found


def run(full: bool) -> None:
    with ProcessPoolExecutor() as pool:
        calibrate(pool, 1000 if full else 160)
        rank(pool, 24 if full else 4)
        for name in RULESETS:
            found = list(chain(*pool.map(partial(blunders_found, name), range(400 if full else 60))))
            print(f"Planted blunders found in {name}: {sum(found)} of {len(found)} (target 90%)", flush=True)
    for name in RULESETS:
        game, start = played(name, "medium", 1, PLAYERS), time.perf_counter()
        moves = summary(game, list(verdicts(game, turns_of(game), USUAL_SECONDS)))["moves"]
        print(f"A review of {name}, {len(moves)} choices: {time.perf_counter() - start:.1f} s (target 15)")
