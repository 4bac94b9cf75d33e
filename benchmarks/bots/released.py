"""Sets `expert` against the bots of the first release, which run from that commit in processes of their own.

Each deal is played once from every seat. The coach's luck, which is zero on average, is taken off each
result, and the interval is over the deals.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from benchmarks.release import build, export_revision
from reefloch import make_bot
from reefloch.coach.luck import luck_of, win_chances
from reefloch.core.engine.referee import Referee
from reefloch.games import RULESETS
from reefloch.lab.arena.estimates import Mean

FIRST_RELEASE = "65c8db6"

# Reads a line with the game, or null to go on with the last, and the new events. Answers with a move.
SERVE_MOVES = """
import json, sys, reefloch
for line in sys.stdin:
    setup, events = json.loads(line)
    if setup:
        name, players, level, seconds, seed = setup
        game = reefloch.new_game(name, players, manual_chance=True)
        bots = [reefloch.make_bot(level, seed=seed + seat, seconds=seconds) for seat in range(players)]
    for event in events:
        game.apply(event)
    print(bots[game.to_move].choose(game.view(game.to_move)), flush=True)
"""


class Pairing(NamedTuple):
    """Describes one match, with its number of deals for the published figure."""

    game: str
    players: int
    against: str
    seconds: float  # for each search, on both sides
    deals: int


PAIRINGS = [
    Pairing("snorkeling", 2, "hard", 0.1, 250),
    Pairing("snorkeling", 4, "hard", 0.1, 120),
    Pairing("lochness", 2, "expert", 0.03, 300),
    Pairing("lochness", 4, "expert", 0.03, 150),
]


@cache
def released_bots(folder: Path) -> "subprocess.Popen[str]":
    """Starts this worker's process of released bots, which ends when the worker does."""
    environment = os.environ | {"PYTHONPATH": str(folder / "src")}
    pipe = subprocess.PIPE
    return subprocess.Popen(
        [sys.executable, "-c", SERVE_MOVES], stdin=pipe, stdout=pipe, env=environment, text=True
    )


def played(folder: Path, pairing: Pairing, deal: int, seat: int) -> Referee:
    game, chance = Referee(RULESETS[pairing.game], pairing.players, {}), random.Random(deal)
    expert, others = make_bot("expert", seed=deal, seconds=pairing.seconds), released_bots(folder)
    assert others.stdin and others.stdout
    setup, sent = [pairing.game, pairing.players, pairing.against, pairing.seconds, 10 * deal], 0
    game.play_chance(chance)
    while game.to_move is not None:
        if game.to_move == seat:
            game.apply(expert.choose(game.view(seat)), chance)
            continue
        events = game.events()
        print(json.dumps([None if sent else setup, events[sent:]]), file=others.stdin, flush=True)
        sent = len(events)
        game.apply(others.stdout.readline().strip(), chance)
    return game


def shares(folder: Path, pairing: Pairing, deal: int) -> tuple[float, float]:
    """Returns the expert's mean share of the win over the seats of a deal, and the same less its luck."""
    wins, luck = [], []
    for seat in range(pairing.players):
        game = played(folder, pairing, deal, seat)
        coaching = game.ruleset.require_coaching()
        wins.append(win_chances(coaching, game.state)[seat])
        luck.append(luck_of(coaching, game.restarted().state, game.history.events)[seat])
    return fmean(wins), fmean(wins) - fmean(luck)


def run(full: bool, game: str | None) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "release")
        export_revision(FIRST_RELEASE, folder)
        build(folder)
        with ProcessPoolExecutor() as pool:
            for pairing in [each for each in PAIRINGS if game in (None, each.game)]:
                deals, raw, adjusted = pairing.deals if full else 2, Mean(), Mean()
                for win, less_luck in pool.map(partial(shares, folder, pairing), range(deals)):
                    raw.add(100 * win)
                    adjusted.add(100 * less_luck)
                games = f"{pairing.game}, {deals * pairing.players} games of {pairing.players}"
                print(f"  {games} v {pairing.against}: wins {raw}%, less luck {adjusted}%", flush=True)
