"""All of a server's tables: makes them, reads them from the log when wanted, and lets idle ones go."""

import asyncio
import math
import re
import secrets
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from reefloch.protocol.fields import TABLE_ID_PATTERN
from reefloch.protocol.limits import AWAY_SECONDS
from reefloch.server.runtime.bot_pool import BotPool
from reefloch.server.storage import Conflict, Store
from reefloch.server.storage.store import Append
from reefloch.tables.clock import Alarm, Clock
from reefloch.tables.coaching.reviews import Reviews
from reefloch.tables.commands import lobby
from reefloch.tables.commands.decisions import require_player
from reefloch.tables.live.bot_driver import UNWATCHED_RETRY_SECONDS
from reefloch.tables.live.session import TableSession
from reefloch.tables.live.timers import Timers
from reefloch.tables.live.viewer import Viewer
from reefloch.tables.log.entries import Entry, Rematched
from reefloch.tables.log.reading import rebuild
from reefloch.tables.log.table import Table
from reefloch.tables.ports import Services
from reefloch.tables.refusal import Refusal, by_the_rules, require

IDLE_SECONDS = AWAY_SECONDS  # no less: Presence counts on it


class TableManager:
    def __init__(self, store: Store, clock: Clock, bot_pause: float) -> None:
        self.store = store
        self.clock = clock
        self.tables: dict[str, TableSession] = {}
        self._timers = Timers(clock, self.wake)
        self.thinkers = BotPool(clock, bot_pause)
        self.reviews = Reviews(self.thinkers)
        self._services = Services(store, clock, self._timers, self.thinkers)
        self._started_at = clock.now()
        self._loading: dict[str, asyncio.Task[TableSession]] = {}
        self._evictions: dict[str, Alarm] = {}
        self._errands: set[asyncio.Task[Any]] = set()

    def open_since(self, date: float) -> None:
        """Since when the servers of a shared database could store moves; infinite while this one cannot."""
        if date != self._timers.open_since:
            self.store.is_cut_off = date == math.inf
            self._timers.count_from(date)
            for live in self.tables.values():
                for viewer in live.viewers if live.table.timer else ():
                    viewer.resend_game()
                live.publish()

    async def adopt_timers(self) -> None:
        for table_id, seconds, changed_at in await self.store.timed_tables():
            self._timers.adopt(table_id, seconds, changed_at)

    def hear(self, table_id: str, length: float) -> None:
        """That some server has stored an entry."""
        live = self.tables.get(table_id)
        if live and live.table.length < length:
            self._run(live.hear(length))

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
            at = self.clock.date()
            table = Table(secrets.token_urlsafe(12), [(entry, at) for entry in entries])
            with suppress(Conflict):  # the code is taken
                await self.store.append(Append(table.id, 1, entries, at))
                return self._admit(table, self.clock.now()).table

    async def rematch(self, live: TableSession, viewer: Viewer) -> None:
        async def decide() -> list[Entry]:
            require_player(live.table, viewer.digests)
            require(live.table.status == "over", "not_over")
            if live.table.rematch:
                return []
            return [Rematched(table=(await self.create(partial(lobby.rematch_log, live.table))).id)]

        await live.change(decide)

    async def find(self, code: str) -> TableSession:
        table_id = await self.store.find(lobby.read_code(code))
        if table_id is None:
            raise Refusal("no_such_table")
        return await self.open(table_id)

    async def open(self, table_id: str) -> TableSession:
        if live := self.tables.get(table_id):
            self.keep(table_id)
            await live.freshen()
            return live
        require(re.fullmatch(TABLE_ID_PATTERN, table_id), "no_such_table")
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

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

    async def _load(self, table_id: str) -> TableSession:
        try:
            rows = await self.store.read(table_id, 1)
            require(rows, "no_such_table")
            table = await asyncio.to_thread(rebuild, table_id, rows)
        finally:
            del self._loading[table_id]
        # For all that this server knows, someone has only just left another.
        return self._admit(table, self.clock.now() if self.store.shared else self._started_at)

    def _admit(self, table: Table, since: float) -> TableSession:
        live = self.tables[table.id] = TableSession(table, self._services, since)
        self.keep(table.id)
        live.publish()  # sets its bots and its timer going
        return live

    def wake(self, table_id: str) -> None:
        """Sets a table's bots and its timer going, with no visitor."""

        async def wake() -> None:
            try:
                live = await self.open(table_id)
                live.publish()
                if live.table.status == "over" or live.table.timer is None:
                    await self.store.stop_timing(table_id)
            except Refusal as refusal:  # already logged
                if refusal.code == "storage_failed":
                    self.clock.after(UNWATCHED_RETRY_SECONDS, partial(self.wake, table_id))

        self._run(wake())

    def _run(self, errand: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(errand)
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)
