"""Stores a table's snapshot once the table has been quiet for a moment, so that busy ones pay nothing."""

import asyncio

from reefloch.tables.log.snapshot import Snapshot
from reefloch.tables.log.table import Table
from reefloch.tables.ports import Runtime
from reefloch.tables.storage import StoredSnapshot

QUIET_SECONDS = 5.0
SAVED_AT_ONCE = 25  # which share a commit; more would hold up moves


class Snapshots:
    """Knows which tables have changed since their snapshots were stored."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._unsaved: dict[str, tuple[Table, float]] = {}  # each with the time of its last change
        self._any_unsaved = asyncio.Event()

    def mark(self, table: Table) -> None:
        """Notes that a table has changed."""
        self._unsaved[table.id] = table, self._runtime.clock.now()
        self._any_unsaved.set()

    async def keep_saving(self) -> None:
        while True:
            await self._any_unsaved.wait()
            await self._runtime.clock.sleep(QUIET_SECONDS)
            await self.save_unsaved(QUIET_SECONDS)

    async def save_unsaved(self, quiet_seconds: float = 0) -> None:
        now = self._runtime.clock.now()
        while quiet := [table for table, at in self._unsaved.values() if now - at >= quiet_seconds]:
            await self.save(*quiet[:SAVED_AT_ONCE])
        if not self._unsaved:
            self._any_unsaved.clear()

    async def save(self, *tables: Table) -> None:
        for table in tables:
            self._unsaved.pop(table.id, None)
        await self._runtime.storage.snapshots.save_snapshots(
            [
                StoredSnapshot(each.id, each.length, each.turn_began_at, Snapshot.of(each).model_dump_json())
                for each in tables
            ]
        )
