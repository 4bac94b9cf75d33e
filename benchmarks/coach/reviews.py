"""Checks whether a review ranks the levels and finds planted blunders, and times it."""

import random
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from statistics import fmean
from typing import cast

from benchmarks.coach.games import PLAYOUTS, mean_and_interval, played
from reefloch import make_bot
from reefloch.bots import LEVELS
from reefloch.coach.judge import find_mistake
from reefloch.coach.review import USUAL_SECONDS, summary, turns_of, verdicts
from reefloch.core.engine.referee import Referee
from reefloch.games import RULESETS
from reefloch.games.lochness.coach.reasons import reason
from reefloch.games.lochness.presentation.shapes import LochNessPosition

PLAYERS = 4
TURNS_JUDGED = 20  # from each game
TURN_SECONDS = 0.06  # about what a usual review gives a turn
BAGPIPES_BLUNDER = 7  # points


def loss(before: Referee, level: str, seed: int) -> float:
    """Returns what a bot gives up with its turn, in percentage points of its chance of winning."""
    game, moves = before.copy(), list[str]()
    bot = make_bot(level, seed=seed, playouts=PLAYOUTS[game.ruleset.name])
    while not moves or (
        game.to_move == before.to_move and game.ruleset.require_coaching().mid_turn(game.position(None))
    ):
        moves.append(bot.choose(game.view(game.to_move)))
        game.apply(moves[-1])
    mistake = find_mistake(before, moves, TURN_SECONDS)
    return 100 * mistake.loss if mistake else 0.0


def average_losses(name: str, seed: int) -> list[float]:
    """Returns each level's mean loss on the same positions, since a player far behind has little to lose."""
    game = played(name, "mixed", seed, PLAYERS)
    positions = [
        game.restarted(turn.event) for turn in random.Random(seed).sample(turns_of(game), TURNS_JUDGED)
    ]
    return [fmean(loss(each, level, seed + n) for n, each in enumerate(positions)) for level in LEVELS]


def blunders(game: Referee) -> Iterator[tuple[int, str]]:
    """Yields an event's index, and a blunder to plant there.

    The blunder holds back a 0 that won the game, or Bagpipes that were worth many points in an undecided
    game.
    """
    events = game.events()
    if game.ruleset.name == "snorkeling":
        before = game.restarted(len(events) - 1)
        if game.state.winners() == [before.to_move]:
            yield len(events) - 1, "end"
    for index in (index for index, event in enumerate(events) if event == "bagpipes"):
        before = game.restarted(index)
        seat = before.state.to_move
        position = cast(LochNessPosition, before.view(seat).as_dict())
        gains = [
            reason(position | {"seat": each}, ["bagpipes"], None)["points"]
            - reason(position | {"seat": each}, ["pass"], None)["points"]
            for each in range(game.players)
        ]
        lead = gains.pop(seat) - max(0, *gains)
        if (
            lead >= BAGPIPES_BLUNDER
            and 0.1 < game.ruleset.require_coaching().chances(before.state)[seat] < 0.9
        ):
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
    games = 30 if full else 2
    with ProcessPoolExecutor() as pool:
        for name in RULESETS:
            print(
                f"{name}: points given up in a turn, in {TURNS_JUDGED} positions from each of {games} games"
            )
            by_level = zip(*pool.map(partial(average_losses, name), range(games)), strict=True)
            for level, losses in zip(LEVELS, by_level, strict=True):
                print(f"  {level}: {mean_and_interval(list(losses))}")
            found = list(chain(*pool.map(partial(blunders_found, name), range(400 if full else 20))))
            print(f"  planted blunders found: {sum(found)} of {len(found)}", flush=True)
    for name in RULESETS:
        game, start = played(name, "medium", 1, PLAYERS), time.perf_counter()
        moves = summary(game, list(verdicts(game, turns_of(game), USUAL_SECONDS)))["moves"]
        print(f"A review of {name}, {len(moves)} choices: {time.perf_counter() - start:.1f} s")
