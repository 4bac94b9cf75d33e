"""Measures how `reefloch arena` scales: two jobs against one, and memory against the number of games."""

import subprocess
import sys
import time
from contextlib import suppress
from functools import partial

import psutil

from benchmarks.comparison import compare

COMMAND = [sys.executable, "-m", "reefloch", "arena"]


def games_a_minute(jobs: int, games: int, seed: int) -> float:
    """Returns the rate of the whole command, including its start-up."""
    terms = f"lochness medium medium medium medium --games {games} --jobs {jobs} --seed {seed}"
    start = time.perf_counter()
    subprocess.run([*COMMAND, *terms.split()], stdout=subprocess.DEVNULL, check=True)
    return 60 * games / (time.perf_counter() - start)


def peak_memory(games: int) -> float:
    """Returns the peak memory of the command and its runners together, in MB."""
    terms, peak = f"lochness random random --games {games} --seed 1", 0
    with subprocess.Popen([*COMMAND, *terms.split()], stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                arena = psutil.Process(process.pid)
                peak = max(peak, sum(each.memory_info().rss for each in [arena, *arena.children()]))
            time.sleep(0.2)
    if process.returncode:
        raise RuntimeError("the arena failed")
    return peak / 1e6


def run(full: bool) -> None:
    games, turns = (600, 5) if full else (60, 2)
    print(f"Games a minute, {turns} turns of {games}")
    compare(
        {"2 jobs": partial(games_a_minute, 2, games)}, {"1 job": partial(games_a_minute, 1, games)}, turns
    )
    for games in (10_000, 100_000) if full else (200, 2000):
        print(f"  peak memory in {games:,} games: {peak_memory(games):.0f} MB", flush=True)
