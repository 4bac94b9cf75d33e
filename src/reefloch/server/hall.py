"""All of a server's tables: makes them, reads them from the log when wanted, and lets idle ones go."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from reefloch.protocol.limits import AWAY_SECONDS
from reefloch.server import lobby
from reefloch.server.clock import Alarm, Clock
from reefloch.server.decisions import require_player
from reefloch.server.entries import Entry, Rematched, read_entry
from reefloch.server.live import LiveTable, Services
from reefloch.server.refusal import Refusal, by_the_rules, require
from reefloch.server.reviews import Reviews
from reefloch.server.storage import Conflict, Store
from reefloch.server.table import Table
from reefloch.server.thinking import Thinkers
from reefloch.server.timers import Timers
from reefloch.server.viewer import Viewer

IDLE_SECONDS = AWAY_SECONDS  # no less: Presence counts on it

log = logging.getLogger(__name__)


class Hall:
    def __init__(self, store: Store, clock: Clock, bot_pause: float) -> None:
        self.store = store
        self.clock = clock
        self.tables: dict[str, LiveTable] = {}
        self._timers = Timers(clock, self._wake)
        self.thinkers = Thinkers(clock, bot_pause)
        self.reviews = Reviews(self.thinkers)
        self._services = Services(store, clock, self._timers, self.thinkers)
        self._started_at = clock.now()
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._evictions: dict[str, Alarm] = {}
        self._errands: set[asyncio.Task[Any]] = set()

    async def start(self) -> None:
        for table_id, seconds in await self.store.timed_tables():
            self._timers.start(table_id, seconds)

    async def close(self) -> None:
        self.reviews.close()
        for errand in self._errands:
            errand.cancel()
        await asyncio.gather(*(live.close() for live in self.tables.values()))
        self.thinkers.close()

    async def create(self, make_log: Callable[[str], list[Entry]]) -> Table:
        """`make_log` is given the table's code."""
        while True:
            with by_the_rules():
                entries = make_log(lobby.new_code())
            table = Table(secrets.token_urlsafe(12), entries)
            with suppress(Conflict):  # the code is taken
                stored_at = await self.store.append(table.id, 1, entries)
                return self._admit(table, stored_at, self.clock.now()).table

    async def rematch(self, live: LiveTable, viewer: Viewer) -> None:
        async with live.turnstile:
            require_player(live.table, viewer.digests)
            require(live.table.status == "over", "not_over")
            if live.table.rematch is None:
                table = await self.create(partial(lobby.rematch_log, live.table))
                await live.commit([Rematched(table=table.id)])

    async def find(self, code: str) -> LiveTable:
        table_id = await self.store.find(lobby.read_code(code))
        if table_id is None:
            raise Refusal("no_such_table")
        return await self.open(table_id)

    async def open(self, table_id: str) -> LiveTable:
        if table_id not in self.tables:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            await asyncio.shield(self._loading[table_id])
        self.keep(table_id)
        return self.tables[table_id]

    def keep(self, table_id: str) -> None:
        """Keeps a table in memory for a while from now."""
        if table_id in self._evictions:
            self._evictions[table_id].cancel()
        self._evictions[table_id] = self.clock.after(IDLE_SECONDS, partial(self._evict, table_id))

    def _evict(self, table_id: str) -> None:
        live = self.tables[table_id]
        del self._evictions[table_id]
        if not live.in_use:
            del self.tables[table_id]
        elif not live.viewers:  # otherwise the last socket to leave calls `keep`
            self.keep(table_id)

    async def _load(self, table_id: str) -> LiveTable:
        try:
            stored = await self.store.read(table_id, 1)
            require(stored.bodies, "no_such_table")
            table = await asyncio.to_thread(_rebuild, table_id, stored.bodies)
        finally:
            del self._loading[table_id]
        return self._admit(table, stored.changed_at, self._started_at)

    def _admit(self, table: Table, changed_at: float, since: float) -> LiveTable:
        live = self.tables[table.id] = LiveTable(table, changed_at, self._services, since)
        self.keep(table.id)
        live.publish()  # sets its bots and its timer going
        return live

    def _wake(self, table_id: str) -> None:
        async def wake() -> None:
            with suppress(Refusal):  # already logged
                live = await self.open(table_id)
                live.publish()
                if live.table.status == "over" or live.table.timer is None:
                    await self.store.stop_timing(table_id)

        self._run(wake())

    def _run(self, errand: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(errand)
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)


def _rebuild(table_id: str, bodies: list[str]) -> Table:
    try:
        table = Table(table_id, [read_entry(body) for body in bodies])
        history = table.referee.history
        history.steps(0, len(history.events))  # here, so that the event loop need not
    except (ValueError, LookupError) as error:
        # The error's own text could quote a secret card.
        log.error(
            "The log of the table whose id starts %s cannot be read (%s)", table_id[:4], type(error).__name__
        )
        raise Refusal("damaged_table") from None
    return table
