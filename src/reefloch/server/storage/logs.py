"""The SQL for the tables' logs."""

import asyncio
from collections.abc import Collection
from functools import partial

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from reefloch.server.storage.documents import note_attendance, write_changes
from reefloch.server.storage.schema import attendance, entries, snapshots, tables
from reefloch.server.storage.timers import set_timer
from reefloch.server.storage.transactions import ROW_BYTES, Transactions
from reefloch.tables.log.entries import Arranged, Created, Played, write_entry
from reefloch.tables.storage import Append, StoredEntry

EVENT_BYTES, TABLE_BYTES = 15, 3_000  # the second is mostly its snapshot

# This goes straight to the driver, as every move would pay for SQLAlchemy's handling of its row.
_INSERT = "INSERT INTO entries (table_id, number, at, body) VALUES (?, ?, ?, ?)"
_READ = (
    select(entries.c.number, entries.c.body, entries.c.at)
    .where(entries.c.table_id == bindparam("table_id"), entries.c.number >= bindparam("first"))
    .order_by(entries.c.number)
)


class SqlLogs:
    """Implements `Logs`. Appends that arrive together share one commit (group commit)."""

    def __init__(self, database: Transactions) -> None:
        self._database = database
        self._waiting: list[tuple[Append, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def append(self, append: Append) -> None:
        # A tournament's table is never refused for space, as its round has already begun.
        is_new = isinstance(first := append.entries[0], Created) and not first.tournament
        await self._database.take_space(_size_of(append), is_new)
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((append, stored))
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_waiting())
        await stored
        self._database.notices.tell([append.table_id, *(each.id for each in append.changes.documents)])

    async def read(self, table_id: str, first: int) -> list[StoredEntry]:
        return list(map(StoredEntry._make, await self._database.rows(_READ, table_id=table_id, first=first)))

    async def find(self, code: str) -> str | None:
        rows = await self._database.rows(select(tables.c.id).where(tables.c.code == code))
        return rows[0].id if rows else None

    async def tables_of(self, players: Collection[str]) -> list[str]:
        query = select(attendance.c.table_id).where(attendance.c.player.in_(players))
        rows = await self._database.rows(query.order_by(attendance.c.at.desc()))
        return list(dict.fromkeys(row.table_id for row in rows))

    async def purge(self) -> None:
        await self._database.purger.purge()

    async def _write_waiting(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                await self._write(batch)
        finally:
            self._writer = None

    async def _write(self, batch: list[tuple[Append, asyncio.Future[None]]]) -> None:
        try:
            await self._database.transact(partial(self._insert, [append for append, _ in batch]))
        except Exception as error:
            if len(batch) > 1:  # one table's fault must not refuse another's move
                for each in batch:
                    await self._write([each])
            elif not batch[0][1].cancelled():
                batch[0][1].set_exception(error)
        else:
            for _, stored in batch:
                if not stored.cancelled():
                    stored.set_result(None)

    def _insert(self, batch: list[Append], connection: Connection) -> None:
        insert_entries(batch, connection)


def _size_of(append: Append) -> int:
    """Estimates the bytes that entries and their changes take, without the cost of writing them out."""
    size = append.changes.growth + sum(len(each.body) + ROW_BYTES for each in append.changes.results)
    for entry in append.entries:
        size += EVENT_BYTES * len(entry.events) if isinstance(entry, Played) else len(write_entry(entry))
        size += ROW_BYTES
    return size + (TABLE_BYTES if append.first == 1 else 0)


def insert_entries(batch: list[Append], connection: Connection) -> None:
    """Inserts entries with their changes, and keeps the index of tables up to date with them."""
    rows = []
    # Every server inserts in the same order, or two batches could deadlock.
    for table_id, first, new, at, *_ in sorted(batch, key=lambda append: append.table_id):
        for number, entry in enumerate(new, first):
            rows.append((table_id, number, at, write_entry(entry)))
            if isinstance(entry, Created):
                connection.execute(insert(tables), {"id": table_id, "code": entry.code, "created_at": at})
            elif isinstance(entry, Arranged) and entry.turn_limit:
                connection.execute(set_timer(table_id, entry.turn_limit))
            if not isinstance(entry, Played):
                note_attendance(table_id, entry, at, connection)
    connection.exec_driver_sql(_INSERT if connection.dialect.positional else _INSERT.replace("?", "%s"), rows)
    for append in batch:
        write_changes(append.changes, connection)
        if append.rewritten:
            _rewrite(append, connection)


def _rewrite(append: Append, connection: Connection) -> None:
    connection.execute(delete(snapshots).where(snapshots.c.table_id == append.table_id))
    for number, entry in append.rewritten.items():
        row = entries.c.table_id == append.table_id, entries.c.number == number
        connection.execute(update(entries).where(*row).values(body=write_entry(entry)))
