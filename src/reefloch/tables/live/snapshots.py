"""Stores a table's snapshot once the table has been quiet for a moment, so that busy ones pay nothing."""

import asyncio

from reefloch.tables.log.snapshot import Snapshot
from reefloch.tables.log.table import Table
from reefloch.tables.ports import Runtime
from reefloch.tables.storage import StoredSnapshot

QUIET_SECONDS = 5.0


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
        for table, changed_at in list(self._unsaved.values()):
            if self._runtime.clock.now() - changed_at >= quiet_seconds:
                await self.save(table)
        if not self._unsaved:
            self._any_unsaved.clear()

    async def save(self, table: Table) -> None:
        self._unsaved.pop(table.id, None)
        body = Snapshot.of(table).model_dump_json()
        await self._runtime.storage.snapshots.save_snapshot(
            StoredSnapshot(table.id, table.length, table.turn_began_at, body)
        )
