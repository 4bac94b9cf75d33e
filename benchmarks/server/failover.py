"""Measures how long a table's bots stand still when the server that moves them is killed."""

import tempfile
import time
from contextlib import ExitStack
from itertools import pairwise
from pathlib import Path

from websockets.sync.client import connect

from reefloch.client import create_table
from reefloch.games import RULESETS
from reefloch.protocol import VERSION
from reefloch.protocol.commands import Hello
from reefloch.protocol.links import Link
from testbed.postgres import PostgresProcess
from testbed.server import ServerProcess

SETTLE_SECONDS = 1.5
WAIT_SECONDS = 6


def standstills(
    postgres: PostgresProcess, database: str, doomed: ServerProcess, other: ServerProcess
) -> list[float]:
    """Kills a server, and returns the longest gap between entries in each of two tables' logs.

    The first table is watched through the other server, and the second by nobody.
    """
    doomed.start()
    bots = dict.fromkeys(range(4), "easy")
    tables = [
        Link.parse(create_table(doomed.url, next(iter(RULESETS)), 4, bots=bots, target=99)).table
        for _ in "ab"
    ]
    with connect(Link(other.url, tables[0]).socket, proxy=None, max_queue=None) as socket:
        socket.send(Hello(protocol=VERSION, keys=[]).model_dump_json())
        time.sleep(SETTLE_SECONDS)
        doomed.kill()
        time.sleep(WAIT_SECONDS)
    dates = (
        postgres.query(f"SELECT at FROM entries WHERE table_id = '{t}' ORDER BY 1", database) for t in tables
    )
    gaps = [max(b - a for a, b in pairwise([*(at for (at,) in rows), time.time()])) for rows in dates]
    postgres.query("DELETE FROM tables", database)  # so that their bots stop
    return gaps


def run(full: bool) -> None:
    kills = 10 if full else 1
    with ExitStack() as stack:
        postgres, folder = (
            stack.enter_context(PostgresProcess()),
            stack.enter_context(tempfile.TemporaryDirectory()),
        )
        database = postgres.new_database()
        doomed, other = (ServerProcess(Path(folder), database=database) for _ in range(2))
        stack.enter_context(other)
        watched, unwatched = zip(
            *(standstills(postgres, database, doomed, other) for _ in range(kills)), strict=True
        )
    print(f"  the longest standstill in {kills} kills")
    print(f"  watched through another server: {max(watched):.1f} s; not watched: {max(unwatched):.1f} s")
