"""500 four-seat tables on one server, over loopback: latency at a steady rate, memory, and saturation."""

import asyncio
import gc
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

import psutil

from benchmarks.crowd import SEATS, Party, new_party
from benchmarks.serving import ServerProcess
from reefloch.games import RULESETS
from reefloch.server.network import allow_many_sockets

TABLES = 500
RATE = 250  # moves a second
SATURATION_SECONDS = 5


async def steady(parties: list[Party], seconds: int) -> list[float]:
    """Each move's latency, counted from when it was due, so that a stall cannot hide its victims."""
    rng, latencies, start = random.Random(1), [], perf_counter() + 0.1

    async def play(index: int, party: Party) -> None:
        for number in range(index, RATE * seconds, len(parties)):
            due = start + (number + rng.random()) / RATE
            await asyncio.sleep(due - perf_counter())
            if party.turn:
                await party.move(rng)
                latencies.append(perf_counter() - due)

    await asyncio.gather(*(play(index, party) for index, party in enumerate(parties)))
    return latencies


async def saturate(parties: list[Party], pid: int) -> tuple[float, float]:
    """Moves a second with every table moving at once, and the server's CPU seconds for each."""
    rng, moves, server = random.Random(2), 0, psutil.Process(pid)
    start, cpu = perf_counter(), sum(server.cpu_times()[:2])

    async def play(party: Party) -> None:
        nonlocal moves
        while party.turn and perf_counter() - start < SATURATION_SECONDS:
            await party.move(rng)
            moves += 1

    await asyncio.gather(*map(play, parties))
    return moves / (perf_counter() - start), (sum(server.cpu_times()[:2]) - cpu) / moves


async def bare(update: str) -> tuple[float, float]:
    command = [sys.executable, "-m", "benchmarks.fanout", update]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout is not None
            url = process.stdout.readline().strip()
            parties = [Party(url, str(number)) for number in range(TABLES)]
            for party in parties:
                await party.sit(None, ask_for_seats=False)
            result = await saturate(parties, process.pid)
            await asyncio.gather(*(party.leave() for party in parties))
            return result
        finally:
            process.kill()


async def measure(seconds: int) -> None:
    names = list(RULESETS)
    with tempfile.TemporaryDirectory() as folder, ServerProcess(Path(folder)) as server:
        parties = [await new_party(server.url, names[n % len(names)]) for n in range(TABLES)]
        gc.freeze()  # the crowd's own pauses are not the server's
        latencies = await steady(parties, seconds)
        updates = sorted((party.turn_text for party in parties), key=len)
        rate, cpu = await saturate(parties, server.process.pid)
        memory = psutil.Process(server.process.pid).memory_info().rss / 1e6
        await asyncio.gather(*(party.leave() for party in parties))
    bare_rate, bare_cpu = await bare(updates[len(updates) // 2])
    print(f"  {TABLES} tables, {TABLES * SEATS} sockets, {len(latencies)} moves in {seconds} s")
    p99 = quantiles(latencies, n=100)[-1]
    print(
        f"  move to last update: median {median(latencies) * 1e3:.1f} ms, p99 {p99 * 1e3:.1f} (target: 100)"
    )
    print(f"  memory {memory:.0f} MB (target: 500)")
    print(f"  saturation {rate:.0f} moves/s, {rate / bare_rate:.2f}x a bare fan-out's {bare_rate:.0f}")
    print(f"  CPU for a move {cpu * 1e3:.2f} ms, {cpu / bare_cpu:.1f}x a bare fan-out's")


def run(full: bool) -> None:
    allow_many_sockets()
    asyncio.run(measure(60 if full else 15))
