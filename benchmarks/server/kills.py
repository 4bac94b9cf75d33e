"""Counts the acknowledged moves that a server loses or doubles when it is killed."""

import tempfile
from pathlib import Path

from testbed.kills import play_through_kills


def run(full: bool) -> None:
    kills = 100 if full else 3
    with tempfile.TemporaryDirectory() as folder:
        tally = play_through_kills(Path(folder), kills)
    print(f"  {kills} kills, {tally.games} games finished, {tally.acknowledged} moves acknowledged")
    print(f"  seats with a move lost or doubled: {tally.mismatched_seats}")
    if tally.mismatched_seats:
        raise SystemExit(1)
