"""A table in memory: one queue for its changes, each stored before anyone is shown it."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass

from reefloch.protocol import limits
from reefloch.server import entries as e
from reefloch.server.clock import Alarm, Clock
from reefloch.server.decisions import Change, Sender, check_room, decide
from reefloch.server.lobby import CHANCE
from reefloch.server.presence import Presence
from reefloch.server.refusal import Refusal, require
from reefloch.server.storage import Conflict, Store
from reefloch.server.table import Table
from reefloch.server.thinking import Thinkers
from reefloch.server.timers import Timers
from reefloch.server.viewer import Viewer

STAND_IN = "medium"  # the level that makes a late move
UNATTENDED_PAUSES = 5  # more for each move once nobody plays, so that a seat can still be taken back
RETRY_SECONDS = 1.0  # before a bot tries a failed write again

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Services:
    """What all of a server's tables share."""

    store: Store
    clock: Clock
    timers: Timers
    thinkers: Thinkers


class LiveTable:
    def __init__(self, table: Table, changed_at: float, services: Services, since: float) -> None:
        self.table = table
        self.changed_at = changed_at
        self.turnstile = asyncio.Lock()
        self.viewers: list[Viewer] = []
        self._services = services
        self._presence = Presence(services.clock, since)
        self._absence: Alarm | None = None
        self._bots: asyncio.Task[None] | None = None

    @property
    def in_use(self) -> bool:
        return bool(self.viewers) or self.turnstile.locked() or self._bots is not None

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

    async def carry_out(self, request: Change, viewer: Viewer) -> bool:
        """False if it had been carried out before."""
        async with self.turnstile:
            people = [(n, seat.digest) for n, seat in enumerate(self.table.seats) if seat.digest]
            away = [number for number, digest in people if self._presence.of(digest) == "away"]
            is_host = self._presence.is_host(self.table, viewer.digests)
            entries = decide(self.table, request, Sender(viewer.digests, is_host, away))
            if entries:
                await self.commit(entries)
            return bool(entries)

    async def commit(self, entries: Sequence[e.Entry]) -> None:
        """Call with the turnstile held. Shielded, as a stored entry must reach the table in memory too."""
        check_room(self.table, entries[0])
        writing = asyncio.create_task(self._commit(entries))
        try:
            await asyncio.shield(writing)
        except asyncio.CancelledError:
            await asyncio.wait([writing])
            raise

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
        if self._bots is None and self._bot_to_move():
            self._bots = asyncio.create_task(self._run_bots())

    async def close(self) -> None:
        if bots := self._bots:
            bots.cancel()
            await asyncio.wait([bots])

    def _take_roll(self) -> None:
        self._presence.update({digest for viewer in self.viewers for digest in self._credentials(viewer)})
        if self._absence:
            self._absence.cancel()
        seconds = self._presence.next_change(self._people())
        watched = seconds is not None and self.viewers
        self._absence = self._services.clock.after(seconds or 0, self.publish) if watched else None

    def _people(self) -> set[str]:
        return {self.table.host, *(seat.digest for seat in self.table.seats if seat.digest)}

    def _credentials(self, viewer: Viewer) -> set[str]:
        return viewer.digests.keys() & self._people()

    async def _commit(self, entries: Sequence[e.Entry]) -> None:
        table, status = self.table, self.table.status
        try:
            self.changed_at = await self._services.store.append(table.id, table.length + 1, entries)
        except Conflict:
            await self._catch_up()
            raise Refusal("stale") from None
        for entry in entries:
            table.apply(entry)
        only_game = all(isinstance(entry, e.Played | e.Undone | e.Said) for entry in entries)
        self.publish(seats_changed=table.status != status or not only_game)
        if table.timer and table.status == "over" != status:
            await self._services.store.stop_timing(table.id)

    async def _catch_up(self) -> None:
        """The log is ahead of memory: a write that reported failure got through after all."""
        stored = await self._services.store.read(self.table.id, self.table.length + 1)
        for body in stored.bodies:
            self.table.apply(e.read_entry(body))
        for viewer in self.viewers:
            viewer.resend_game()
        self.publish()

    def _bot_to_move(self) -> str | None:
        seat = self.table.to_move
        if seat is None or self.table.counts["played"] >= limits.MOVES_PER_TABLE:
            return None
        return self.table.seats[seat].bot or (
            STAND_IN if self._services.timers.is_late(self.table.id) else None
        )

    async def _run_bots(self) -> None:
        try:
            while level := self._bot_to_move():
                try:
                    await self._bot_turn(level)
                except Refusal as refusal:
                    log.warning("A bot's move at table %s was not stored: %s", self.table.code, refusal)
                    if not self.viewers:
                        return  # the next visitor sets it going again
                    await self._services.clock.sleep(RETRY_SECONDS)
        finally:
            self._bots = None

    async def _bot_turn(self, level: str) -> None:
        """The bot plans once, and keeps to that for as long as nobody else changes the game."""
        table, thinkers = self.table, self._services.thinkers
        after, seat = table.after, table.referee.state.to_move
        for number, move in enumerate(await thinkers.plan(level, table.referee.view(seat))):
            unattended = all(each.bot for each in table.seats) and any(each.digest for each in table.seats)
            await self._services.clock.sleep(thinkers.pause * ((number > 0) + UNATTENDED_PAUSES * unattended))
            async with self.turnstile:
                if (
                    table.after != after
                    or not self._bot_to_move()
                    or move not in table.referee.moves_of(seat)
                ):
                    return
                events = table.referee.foresee(move, CHANCE)
                await self.commit([e.Played(events=events, late=not table.seats[seat].bot)])
                after = table.after
