"""Times a person's moves while 20 tables of experts think on the same server."""

import random
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from reefloch.client import create_table, join
from reefloch.games import RULESETS
from reefloch.protocol.http import call
from reefloch.protocol.links import Link
from testbed.server import ServerProcess

TABLES = 20
MOVES_A_SECOND = 20


def _table_of_experts(url: str, game: str) -> str:
    return Link.parse(create_table(url, game, 4, bots=dict.fromkeys(range(4), "expert"))).table


def _renew(url: str, tables: list[str]) -> list[str]:
    """Returns the tables' ids, with a new table in place of each one whose game is over."""
    summaries = call(f"{url}api/summaries", {"tables": {table: [] for table in tables}})
    return [
        each["id"] if each["status"] != "over" else _table_of_experts(url, each["game"]) for each in summaries
    ]


def run(full: bool) -> None:
    rng, waits, names = random.Random(1), [], list(RULESETS)
    with tempfile.TemporaryDirectory() as folder, ServerProcess(Path(folder)) as server:
        tables = [_table_of_experts(server.url, names[number % len(names)]) for number in range(TABLES)]
        invite = create_table(server.url, "snorkeling", 2, target=99)
        with join(invite, "Ann") as ann, join(invite, "Bo") as bo:
            for number in range(MOVES_A_SECOND * (60 if full else 5)):
                if number % MOVES_A_SECOND == 0:
                    tables = _renew(server.url, tables)
                seat = ann if ann.view().legal_moves else bo
                move, start = rng.choice(seat.view().legal_moves), time.perf_counter()
                seat.play(move)
                waits.append(time.perf_counter() - start)
                time.sleep(1 / MOVES_A_SECOND)
        fallbacks = sum("fallback" in line for line in server.complaints())
    p99 = quantiles(waits, n=100)[-1]
    print(f"  {len(waits)} moves: median {median(waits) * 1e3:.1f} ms, p99 {p99 * 1e3:.1f}")
    print(f"  fallback moves by bots: {fallbacks}")
