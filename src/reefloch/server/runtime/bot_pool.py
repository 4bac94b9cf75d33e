"""Gets bots' turns from a pool of processes, so that neither a search nor a crash holds up a table."""

import asyncio
import logging
import multiprocessing
import os
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any, TypeVar

import psutil

from reefloch.bots import SEARCHING, make_bot, worker
from reefloch.coach.hint import hint
from reefloch.core.view import View, without_history
from reefloch.tables.clock import Clock
from reefloch.tables.commands.lobby import SYSTEM_RNG
from reefloch.tables.refusal import Refusal

# A search lasts this many of the pauses between moves, and its turn starts after one more.
SEARCH_PAUSES = 3
SHORTEST_SEARCH, LONGEST_SEARCH = 0.003, 0.4
OVERRUN = 2.0  # seconds beyond its budget after which a worker counts as hung
MOST_WORKERS = 4
HINT_SECONDS = 0.5

_T = TypeVar("_T")

log = logging.getLogger(__name__)


class Worker:
    """One process, started when first needed. An executor of its own lets it be killed alone."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._executor: ProcessPoolExecutor | None = None
        self.process: psutil.Process | None = None

    async def run(self, work: Callable[..., _T], *arguments: object, seconds: float) -> _T:
        """`work` gets the seconds as its last argument."""
        loop = asyncio.get_running_loop()
        if self._executor is None:
            self._executor = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), worker.prepare)
            self.process = psutil.Process(await loop.run_in_executor(self._executor, os.getpid))
        overrun = self._clock.after(seconds + OVERRUN, self._kill)
        try:
            return await loop.run_in_executor(self._executor, partial(work, *arguments, seconds))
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


class BotPool:
    def __init__(self, clock: Clock, pause: float) -> None:
        self.pause = pause  # before each of a bot's moves
        self.workers = [Worker(clock) for _ in range(min(MOST_WORKERS, max(1, (os.cpu_count() or 1) - 1)))]
        self._clock = clock
        self._idle: asyncio.LifoQueue[Worker] = asyncio.LifoQueue()  # so that a quiet server starts only one
        for each in self.workers:
            self._idle.put_nowait(each)
        self._waiting = 0
        self._freed = asyncio.Event()

    async def plan(self, level: str, view: View) -> list[str]:
        """Takes the same time whatever the hand, so that a quick answer gives nothing away."""
        searching = level in SEARCHING
        pause = self._clock.sleep(self.pause * (1 + SEARCH_PAUSES * searching))
        moves, _ = await asyncio.gather(
            self._think(level, view if searching else without_history(view)), pause
        )
        return moves

    async def hint(self, view: View) -> dict[str, Any]:
        try:
            async with self._worker() as thinker:
                return await thinker.run(hint, view, None, seconds=HINT_SECONDS / self._crowding())
        except Exception as error:
            log.warning("A hint crashed or overran (%s)", type(error).__name__)
            raise Refusal("coach_failed") from None

    async def in_spare_time(self, work: Callable[..., _T], *arguments: object, seconds: float) -> _T:
        """Waits until no live table wants a worker."""
        while self._waiting or self._idle.empty():
            self._freed.clear()
            await self._freed.wait()
        async with self._worker() as thinker:
            return await thinker.run(work, *arguments, seconds=seconds)

    def close(self) -> None:
        for each in self.workers:
            each.stop()

    def budget(self) -> float:
        """Under load, the turns that are waiting share one search's time."""
        seconds = min(LONGEST_SEARCH, self.pause * SEARCH_PAUSES) / self._crowding()
        return max(SHORTEST_SEARCH, seconds)

    def _crowding(self) -> float:
        return 1 + self._waiting / len(self.workers)

    @asynccontextmanager
    async def _worker(self) -> AsyncIterator[Worker]:
        """One whose work fails is replaced."""
        self._waiting += 1
        try:
            thinker = await self._idle.get()
        finally:
            self._waiting -= 1
        try:
            yield thinker
        except Exception:
            thinker.stop()
            raise
        finally:
            self._idle.put_nowait(thinker)
            self._freed.set()

    async def _think(self, level: str, view: View) -> list[str]:
        try:
            async with self._worker() as thinker:
                moves = await thinker.run(worker.plan_turn, level, view, seconds=self.budget())
                if moves[0] not in view.legal_moves:
                    raise ValueError("an illegal move")
                return moves
        except Exception as error:
            # Only the kind of error, as its text could quote the bot's hand.
            log.warning(
                "The %s bot crashed or overran (%s), so a fallback moves", level, type(error).__name__
            )
            return [_fallback(view)]


def _fallback(view: View) -> str:
    with suppress(Exception):
        return make_bot("medium").choose(view)
    return SYSTEM_RNG.choice(view.legal_moves)
