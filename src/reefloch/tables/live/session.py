"""A table in memory: one queue for its changes, each stored before anyone is shown it."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from reefloch.protocol import limits
from reefloch.server.storage import Conflict
from reefloch.server.storage.store import Append
from reefloch.tables.clock import Alarm
from reefloch.tables.commands.decisions import Change, Sender, check_room, decide
from reefloch.tables.live.bot_driver import BotDriver, Decide
from reefloch.tables.live.presence import Presence
from reefloch.tables.live.viewer import Viewer
from reefloch.tables.log import entries as e
from reefloch.tables.log.reading import dated_entries, reading
from reefloch.tables.log.table import Table
from reefloch.tables.ports import Services
from reefloch.tables.refusal import Refusal, require


class TableSession:
    def __init__(self, table: Table, services: Services, since: float) -> None:
        self.table = table
        self.viewers: list[Viewer] = []
        self.here: frozenset[str] = frozenset()  # the digests of the people connected to this server
        self._elsewhere: set[str] = set()
        self._services = services
        self._turnstile = asyncio.Lock()
        self._presence = Presence(services.clock, since)
        self._absence: Alarm | None = None
        self._driver = BotDriver(table, services, self.change, lambda: bool(self.viewers))

    @property
    def in_use(self) -> bool:
        return bool(self.viewers) or self._turnstile.locked() or self._driver.busy

    def attach(self, viewer: Viewer) -> None:
        own = self._credentials(viewer)
        alike = sum(
            bool(own.intersection(other.digests) if own else not self._credentials(other))
            for other in self.viewers
        )
        require(alike < (limits.SOCKETS_PER_KEY if own else limits.SPECTATORS_PER_TABLE), "too_many_sockets")
        self.viewers.append(viewer)
        self.publish()

    def detach(self, viewer: Viewer) -> None:
        self.viewers.remove(viewer)
        self.publish()

    def see_elsewhere(self, digests: set[str]) -> None:
        if digests != self._elsewhere:
            self._elsewhere = digests
            self.publish()

    async def carry_out(self, request: Change, viewer: Viewer) -> bool:
        """False if it had been carried out before."""
        return await self.change(partial(self._decide, request, viewer))

    async def change(self, decide: Decide) -> bool:
        """Stores what `decide` returns, if anything. Whenever the log proves to be ahead, it decides anew."""
        async with self._turnstile:
            while True:
                try:
                    if entries := await decide():
                        await self._commit(entries)
                    return bool(entries)
                except Conflict:
                    require(await self._catch_up(), "no_such_table")
                except Refusal as refusal:
                    # Another server may have changed the grounds, and a failed write may have got through.
                    doubtful = self._services.store.shared or refusal.code == "storage_failed"
                    if not (doubtful and await self._catch_up()):
                        raise

    async def hear(self, length: float) -> None:
        """That the log is so long. The entry may be this server's own, and still on its way."""
        async with self._turnstile:
            if self.table.length < length:
                with suppress(Refusal):  # the next pulse tries again
                    await self._catch_up()

    async def freshen(self) -> None:
        """Takes in what other servers have stored, if the database answers. Waits for no write of ours."""
        if self._services.store.shared:
            with suppress(Refusal):
                if rows := await self._unread():
                    async with self._turnstile:
                        self._take_in(rows)

    def publish(self, seats_changed: bool = True) -> None:
        table, timers = self.table, self._services.timers
        timers.follow(table)
        if seats_changed:
            self._take_roll()
        for viewer in self.viewers:
            if seats_changed:
                viewer.send_table(table, self._presence)
            viewer.send_chat(table)
            viewer.send_game(table, timers.seconds_left(table.id))
        self._driver.go()

    async def close(self) -> None:
        await self._driver.close()

    def _take_roll(self) -> None:
        self.here = frozenset(digest for viewer in self.viewers for digest in self._credentials(viewer))
        self._presence.update(self.here | self._elsewhere)
        if self._absence:
            self._absence.cancel()
        seconds = self._presence.next_change(self._people())
        watched = seconds is not None and self.viewers
        self._absence = self._services.clock.after(seconds or 0, self.publish) if watched else None

    def _people(self) -> set[str]:
        return {self.table.host, *(seat.digest for seat in self.table.seats if seat.digest)}

    def _credentials(self, viewer: Viewer) -> set[str]:
        return viewer.digests.keys() & self._people()

    async def _decide(self, request: Change, viewer: Viewer) -> list[e.Entry]:
        people = [(number, seat.digest) for number, seat in enumerate(self.table.seats) if seat.digest]
        away = [number for number, digest in people if self._presence.of(digest) == "away"]
        is_host = self._presence.is_host(self.table, viewer.digests)
        return decide(self.table, request, Sender(viewer.digests, is_host, away))

    async def _commit(self, entries: Sequence[e.Entry]) -> None:
        """Shielded, as a stored entry must reach the table in memory too."""
        check_room(self.table, entries[0])
        writing = asyncio.create_task(self._store_and_show(entries))
        try:
            await asyncio.shield(writing)
        except asyncio.CancelledError:
            await asyncio.gather(writing, return_exceptions=True)
            raise

    async def _store_and_show(self, entries: Sequence[e.Entry]) -> None:
        table, store, at = self.table, self._services.store, self._services.clock.date()
        await store.append(Append(table.id, table.length + 1, entries, at))
        self._show([(entry, at) for entry in entries], ours=True)
        if table.timer and table.status == "over" and isinstance(entries[-1], e.Played):
            await store.stop_timing(table.id)

    def _show(self, entries: list[e.Dated], ours: bool) -> None:
        table, status = self.table, self.table.status
        for entry, at in entries:
            table.apply(entry, at)
            if table.has_bots and isinstance(entry, e.Played | e.HandedOver):
                (self._driver.lead if ours else self._driver.defer)()
        only_game = all(isinstance(entry, e.Played | e.Undone | e.Said) for entry, _ in entries)
        self.publish(seats_changed=table.status != status or not only_game)

    async def _unread(self) -> Sequence[Any]:
        return await self._services.store.read(self.table.id, self.table.length + 1)

    async def _catch_up(self) -> bool:
        """Whether the log had more."""
        rows = await self._unread()
        self._take_in(rows)
        return bool(rows)

    def _take_in(self, rows: Sequence[Any]) -> None:
        length = self.table.length
        with reading(self.table.id):
            for entry in dated_entries([row for row in rows if row.number > length], length + 1):
                self._show([entry], ours=not self._services.store.shared)  # one by one, as viewers need
