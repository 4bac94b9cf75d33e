"""Measures latency, memory and the highest rate of moves, with 500 four-seat tables on each database."""

import asyncio
import gc
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from typing import NamedTuple

import psutil

from benchmarks.server.clients import SEATS, TableClients, new_table
from reefloch.games import RULESETS
from reefloch.server.runtime.network import allow_many_sockets
from testbed.postgres import PostgresProcess
from testbed.server import ServerProcess

RATE = 250  # moves a second


class Size(NamedTuple):
    """Sets how many tables play, and for how long at the steady rate and at full speed."""

    tables: int
    seconds: int
    saturation_seconds: int


async def steady(tables: list[TableClients], seconds: int, rate: int = RATE, seed: int = 1) -> list[float]:
    """Plays at a steady rate, and returns each move's latency.

    Latency counts from when the move was due, so that the moves which a stall delays count as slow too (this
    avoids coordinated omission).
    """
    rng, latencies, start = random.Random(seed), [], perf_counter() + 0.1

    async def play(index: int, table: TableClients) -> None:
        for number in range(index, rate * seconds, len(tables)):
            due = start + (number + rng.random()) / rate
            await asyncio.sleep(due - perf_counter())
            if table.turn:
                await table.move(rng)
                latencies.append(perf_counter() - due)

    await asyncio.gather(*(play(index, table) for index, table in enumerate(tables)))
    return latencies


async def saturate(tables: list[TableClients], pids: list[int], seconds: float) -> tuple[float, float]:
    """Plays at every table at full speed. Returns moves a second, and the servers' CPU seconds for each."""
    rng, moves, start, cpu = random.Random(2), 0, perf_counter(), cpu_seconds(pids)

    async def play(table: TableClients) -> None:
        nonlocal moves
        while table.turn and perf_counter() - start < seconds:
            await table.move(rng)
            moves += 1

    await asyncio.gather(*map(play, tables))
    return moves / (perf_counter() - start), (cpu_seconds(pids) - cpu) / moves


def cpu_seconds(pids: list[int]) -> float:
    return sum(sum(psutil.Process(pid).cpu_times()[:2]) for pid in pids)


def database_work(postgres: PostgresProcess, database: str) -> list[float]:
    """Returns PostgreSQL's totals so far: CPU ms, transactions, bytes of write-ahead log, and bytes kept."""
    (counts,) = postgres.query(
        "SELECT xact_commit + xact_rollback, pg_current_wal_lsn() - '0/0', pg_total_relation_size('entries')"
        " FROM pg_stat_database WHERE datname = current_database()",
        database,
    )
    return [postgres.cpu_seconds() * 1000, *map(float, counts)]


async def bare(update: str, size: Size) -> tuple[float, float]:
    """Returns what `saturate` measures on the baseline server, which sends `update` after every move."""
    command = [sys.executable, "-m", "benchmarks.server.fanout", update]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout is not None
            url = process.stdout.readline().strip()
            tables = [TableClients([url], str(number)) for number in range(size.tables)]
            for table in tables:
                await table.sit(None, ask_for_seats=False)
            result = await saturate(tables, [process.pid], size.saturation_seconds)
            await asyncio.gather(*(table.leave() for table in tables))
            return result
        finally:
            process.kill()


async def measure(size: Size, servers: list[ServerProcess], work: Callable[[], list[float]]) -> None:
    names, urls, pids = list(RULESETS), [s.url for s in servers], [s.process.pid for s in servers]
    tables = [await new_table(urls, names[n % len(names)]) for n in range(size.tables)]
    gc.freeze()  # so that the clients' garbage collection does not count as the server's latency
    before = work()
    latencies = await steady(tables, size.seconds)
    each_move = [(after - first) / len(latencies) for first, after in zip(before, work(), strict=True)]
    updates = sorted((table.turn_text for table in tables), key=len)
    rate, cpu = await saturate(tables, pids, size.saturation_seconds)
    memory = max(psutil.Process(pid).memory_info().rss for pid in pids) / 1e6
    await asyncio.gather(*(table.leave() for table in tables))
    bare_rate, bare_cpu = await bare(updates[len(updates) // 2], size)
    middle, p99 = median(latencies) * 1e3, quantiles(latencies, n=100)[-1] * 1e3
    print(
        f"  {size.tables} tables, {size.tables * SEATS} sockets, {len(latencies)} moves in {size.seconds} s"
    )
    print(f"  move to last update: median {middle:.1f} ms, p99 {p99:.1f}")
    print(f"  a server's memory {memory:.0f} MB")
    print(f"  saturation {rate:.0f} moves/s, {rate / bare_rate:.2f}x a bare fan-out's {bare_rate:.0f}")
    print(f"  servers' CPU for a move {cpu * 1e3:.2f} ms, {cpu / bare_cpu:.1f}x a bare fan-out's")
    if each_move:
        form = "  database, for a move: {:.2f} ms of CPU, {:.2f} transactions, {:.0f} B of WAL, {:.0f} B kept"
        print(form.format(*each_move))


def run(full: bool) -> None:
    allow_many_sockets()
    size = Size(500, 60, 5) if full else Size(100, 3, 1)
    for title, count in (
        ("SQLite", 1),
        ("PostgreSQL", 1),
        ("PostgreSQL, every table split over two servers", 2),
    ):
        print(title, flush=True)
        with ExitStack() as stack:
            folder, database = Path(stack.enter_context(tempfile.TemporaryDirectory())), None
            work: Callable[[], list[float]] = list
            if title != "SQLite":
                postgres = stack.enter_context(PostgresProcess())
                database = postgres.new_database()
                work = partial(database_work, postgres, database)
            servers = [stack.enter_context(ServerProcess(folder, database=database)) for _ in range(count)]
            asyncio.run(measure(size, servers, work))
