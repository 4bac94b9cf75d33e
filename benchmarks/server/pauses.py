"""Measures the longest pauses of a server's event loop, while 500 Snorkeling tables play."""

import asyncio
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from websockets.sync.client import connect

from benchmarks.server.clients import TIMEOUT, new_table
from benchmarks.server.load import steady
from reefloch.client import create_table
from reefloch.protocol import VERSION
from reefloch.protocol.commands import Hello
from reefloch.protocol.links import Link
from reefloch.server.runtime.network import allow_many_sockets
from testbed.server import ServerProcess

PING_SECONDS = 0.005  # between an answer and the next ping, so a pause may be this much longer than it seems
NOTICEABLE = 0.05


def ping_times(url: str, seconds: int) -> list[float]:
    """Returns how long each WebSocket ping waited for its answer, which the event loop itself sends."""
    times, end = [], time.monotonic() + seconds
    with connect(Link.parse(create_table(url, "snorkeling", 2)).socket, proxy=None) as socket:
        socket.send(Hello(protocol=VERSION, keys=[]).model_dump_json())
        while (start := time.monotonic()) < end:
            socket.ping().wait(TIMEOUT)
            times.append(time.monotonic() - start)
            time.sleep(PING_SECONDS)
    return times


async def measure(url: str, count: int, seconds: int) -> None:
    tables = [await new_table([url], "snorkeling", target=99) for _ in range(count)]
    # The pings have a process of their own, so that the players' pauses do not count as the server's.
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        pings = pool.submit(ping_times, url, seconds)
        moves = len(await steady(tables, seconds))
        times = await asyncio.wrap_future(pings)
    await asyncio.gather(*(table.leave() for table in tables))
    longest = ", ".join(f"{each * 1e3:.0f}" for each in sorted(times, reverse=True)[:5])
    print(f"  {count} tables, {moves} moves in {seconds} s; the slowest of {len(times)} pings: {longest} ms")
    print(f"  over {NOTICEABLE * 1e3:.0f} ms: {sum(each > NOTICEABLE for each in times)}")


def run(full: bool) -> None:
    allow_many_sockets()
    with tempfile.TemporaryDirectory() as folder, ServerProcess(Path(folder)) as server:
        asyncio.run(measure(server.url, *((500, 600) if full else (100, 5))))
