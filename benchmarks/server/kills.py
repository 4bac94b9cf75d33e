"""Counts the acknowledged moves and the results that a server loses or doubles when it is killed."""

import tempfile
from pathlib import Path

from testbed.kills import play_through_kills


def run(full: bool) -> None:
    kills = 1000 if full else 3
    with tempfile.TemporaryDirectory() as folder:
        tally = play_through_kills(Path(folder), kills)
    print(f"  {kills} kills, {tally.games} games finished, {tally.acknowledged} moves acknowledged")
    print(f"  seats with a move lost or doubled: {tally.mismatched_seats}")
    print(f"  {tally.tournament_games} games in tournaments; members miscounted: {tally.miscounted_members}")
    if tally.mismatched_seats or tally.miscounted_members:
        raise SystemExit(1)
