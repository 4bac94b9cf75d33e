"""Gets bots' turns from a pool of processes, so that neither a search nor a crash holds up a table."""

import asyncio
import logging
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress

import psutil

from reefloch.bots import SEARCHING, make_bot, worker
from reefloch.core.view import View, without_history
from reefloch.server.clock import Clock
from reefloch.server.lobby import CHANCE

# A search lasts this many of the pauses between moves, and its turn starts after one more.
SEARCH_PAUSES = 3
SHORTEST_SEARCH, LONGEST_SEARCH = 0.003, 0.4
OVERRUN = 2.0  # seconds beyond its budget after which a worker counts as hung
MOST_WORKERS = 4

log = logging.getLogger(__name__)


class Worker:
    """One process, started when first needed. An executor of its own lets it be killed alone."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._executor: ProcessPoolExecutor | None = None
        self.process: psutil.Process | None = None

    async def plan(self, level: str, view: View, seconds: float) -> list[str]:
        loop = asyncio.get_running_loop()
        if self._executor is None:
            self._executor = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
            self.process = psutil.Process(await loop.run_in_executor(self._executor, worker.prepare))
        overrun = self._clock.after(seconds + OVERRUN, self._kill)
        try:
            return await loop.run_in_executor(self._executor, worker.plan_turn, level, view, seconds)
        finally:
            overrun.cancel()

    def stop(self) -> None:
        self._kill()
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
        self._executor = self.process = None

    def _kill(self) -> None:
        if self.process:
            with suppress(psutil.Error):
                self.process.kill()


class Thinkers:
    def __init__(self, clock: Clock, pause: float) -> None:
        self.pause = pause  # before each of a bot's moves
        self.workers = [Worker(clock) for _ in range(min(MOST_WORKERS, max(1, (os.cpu_count() or 1) - 1)))]
        self._clock = clock
        self._idle: asyncio.LifoQueue[Worker] = asyncio.LifoQueue()  # so that a quiet server starts only one
        for each in self.workers:
            self._idle.put_nowait(each)
        self._waiting = 0

    async def plan(self, level: str, view: View) -> list[str]:
        """Takes the same time whatever the hand, so that a quick answer gives nothing away."""
        searching = level in SEARCHING
        pause = self._clock.sleep(self.pause * (1 + SEARCH_PAUSES * searching))
        moves, _ = await asyncio.gather(
            self._think(level, view if searching else without_history(view)), pause
        )
        return moves

    def close(self) -> None:
        for each in self.workers:
            each.stop()

    def budget(self) -> float:
        """Under load, the turns that are waiting share one search's time."""
        seconds = min(LONGEST_SEARCH, self.pause * SEARCH_PAUSES) / (1 + self._waiting / len(self.workers))
        return max(SHORTEST_SEARCH, seconds)

    async def _think(self, level: str, view: View) -> list[str]:
        self._waiting += 1
        try:
            thinker = await self._idle.get()
        finally:
            self._waiting -= 1
        try:
            moves = await thinker.plan(level, view, self.budget())
            if moves[0] not in view.legal_moves:
                raise ValueError("an illegal move")
        except Exception as error:
            # Only the kind of error, as its text could quote the bot's hand.
            log.warning(
                "The %s bot crashed or overran (%s), so a fallback moves", level, type(error).__name__
            )
            thinker.stop()
            moves = [_fallback(view)]
        finally:
            self._idle.put_nowait(thinker)
        return moves


def _fallback(view: View) -> str:
    with suppress(Exception):
        return make_bot("medium").choose(view)
    return CHANCE.choice(view.legal_moves)
