"""Keeps a hall in step with the other servers on its database."""

import asyncio
import logging
import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TypeVar

from reefloch.server.cluster.channel import SILENT_SECONDS, ChannelDown, ClusterChannel, News, PresenceRow
from reefloch.server.storage.database import Database, Running
from reefloch.server.storage.postgres import Postgres
from reefloch.tables.live.manager import TableManager
from reefloch.tables.refusal import Refusal

PULSE_SECONDS = 0.5
HUNG_SECONDS = 8

_T = TypeVar("_T")

log = logging.getLogger(__name__)


class Peers:
    def __init__(self, hall: TableManager, database: Database, running: Running) -> None:
        assert isinstance(database, Postgres)
        self._hall = hall
        self._line = ClusterChannel(database, running)
        self._thread = ThreadPoolExecutor(1, "line")
        self._loop = asyncio.get_running_loop()
        self._pulses = 0  # in a row
        self._timers_to_adopt = False
        self._task: asyncio.Task[None] | None = None

    async def start(self) -> None:
        try:
            await self._pulse()
        except ChannelDown as error:
            raise OSError(f"cannot use the database: {error}") from None
        self._task = asyncio.create_task(self._keep_in_step())

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
        await self._loop.run_in_executor(self._thread, self._line.sign_off)
        self._thread.shutdown()

    async def _keep_in_step(self) -> None:
        def on_entry(table_id: str, number: int) -> None:
            self._loop.call_soon_threadsafe(self._hall.hear, table_id, number)

        while True:
            try:
                if self._pulses:
                    await self._on_the_line(partial(self._line.listen, PULSE_SECONDS, on_entry))
                else:
                    await asyncio.sleep(PULSE_SECONDS)
                await self._pulse()
            except ChannelDown as error:
                if self._pulses:
                    log.error("The database is out of reach, so moves are refused for now: %s", error)
                    self._hall.open_since(math.inf)
                self._pulses = 0
            except Exception as error:  # a fault at one table must not cut this server off for good
                log.error("Keeping in step with the other servers failed (%s)", type(error).__name__)

    async def _on_the_line(self, work: Callable[[], _T]) -> _T:
        try:
            return await asyncio.wait_for(self._loop.run_in_executor(self._thread, work), HUNG_SECONDS)
        except TimeoutError:
            raise ChannelDown("it does not answer") from None

    async def _pulse(self) -> None:
        hall = self._hall
        lengths = {table_id: live.table.length for table_id, live in hall.tables.items()}
        rolls = {
            table_id: PresenceRow(live.here, live.table.has_bots) for table_id, live in hall.tables.items()
        }
        rolls = {table_id: roll for table_id, roll in rolls.items() if any(roll)}
        # After a restart of the database, the others get time to come back.
        may_bury = self._pulses * PULSE_SECONDS > SILENT_SECONDS
        pulse = partial(self._line.pulse, hall.clock.date(), lengths, rolls, may_bury)
        news = await self._on_the_line(pulse)
        if not self._pulses and self._task:
            log.warning("The database is back")
        self._pulses += 1
        await self._act_on(news)

    async def _act_on(self, news: News) -> None:
        hall = self._hall
        hall.open_since(news.open_since)
        for table_id in news.behind:
            hall.hear(table_id, math.inf)
        for table_id, live in hall.tables.items():
            live.see_elsewhere(news.elsewhere.get(table_id, set()))
        for table_id in news.orphans:
            hall.wake(table_id)
        self._timers_to_adopt |= news.a_server_has_gone
        if self._timers_to_adopt:
            with suppress(Refusal):  # the next pulse tries again
                await hall.adopt_timers()
                self._timers_to_adopt = False
