"""Makes a table's bots move, and the stand-in for a turn whose time has run out."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from reefloch.protocol import limits
from reefloch.tables.clock import Alarm
from reefloch.tables.commands.lobby import SYSTEM_RNG
from reefloch.tables.log.entries import Entry, Played
from reefloch.tables.log.table import Table
from reefloch.tables.ports import Services
from reefloch.tables.refusal import Refusal

STAND_IN = "medium"  # the level that makes a late move
UNATTENDED_PAUSES = 5  # more for each move once nobody plays, so that a seat can still be taken back
RETRY_SECONDS, UNWATCHED_RETRY_SECONDS = 1.0, 4.0  # before a bot tries a failed write again
PEER_SECONDS = 2.0  # for which the bots are left to the server that made the last move

Decide = Callable[[], Awaitable[Sequence[Entry]]]

log = logging.getLogger(__name__)


class BotDriver:
    def __init__(
        self,
        table: Table,
        services: Services,
        change: Callable[[Decide], Awaitable[bool]],
        is_watched: Callable[[], bool],
    ) -> None:
        self._table = table
        self._services = services
        self._change = change
        self._is_watched = is_watched
        self._task: asyncio.Task[None] | None = None
        self._deferring: Alarm | None = None

    @property
    def busy(self) -> bool:
        return bool(self._task or self._deferring)

    def go(self) -> None:
        if self._task is None and self._level_to_move():
            self._task = asyncio.create_task(self._run())

    def defer(self) -> None:
        """Only saves thinking twice: were both servers to move, the entry's number would refuse one."""
        self.lead()
        self._deferring = self._services.clock.after(PEER_SECONDS, self._take_over)

    def lead(self) -> None:
        if self._deferring:
            self._deferring.cancel()
            self._deferring = None

    async def close(self) -> None:
        self.lead()
        if task := self._task:
            task.cancel()
            await asyncio.wait([task])

    def _take_over(self) -> None:
        self.lead()
        self.go()

    def _level_to_move(self) -> str | None:
        table, seat = self._table, self._table.to_move
        if seat is None or self._deferring or table.counts["played"] >= limits.MOVES_PER_TABLE:
            return None
        return table.seats[seat].bot or (STAND_IN if self._services.timers.is_late(table.id) else None)

    async def _run(self) -> None:
        try:
            while level := self._level_to_move():
                try:
                    await self._turn(level)
                except Refusal as refusal:
                    log.warning("A bot's move at %s was not stored: %s", self._table, refusal)
                    if refusal.code != "storage_failed":
                        return
                    await self._services.clock.sleep(
                        RETRY_SECONDS if self._is_watched() else UNWATCHED_RETRY_SECONDS
                    )
        finally:
            self._task = None

    async def _turn(self, level: str) -> None:
        """The bot plans once, and keeps to that for as long as nobody else changes the game."""
        table, thinkers = self._table, self._services.thinkers
        after, seat = table.after, table.referee.state.to_move
        for number, move in enumerate(await thinkers.plan(level, table.referee.view(seat))):
            unattended = all(each.bot for each in table.seats) and any(each.digest for each in table.seats)
            await self._services.clock.sleep(thinkers.pause * ((number > 0) + UNATTENDED_PAUSES * unattended))
            if not await self._change(partial(self._entries, after, seat, move)):
                return
            after = table.after

    async def _entries(self, after: int, seat: int, move: str) -> list[Entry]:
        table = self._table
        if table.after != after or not self._level_to_move() or move not in table.referee.moves_of(seat):
            return []
        return [Played(events=table.referee.preview(move, SYSTEM_RNG), late=not table.seats[seat].bot)]
