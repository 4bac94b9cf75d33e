"""Keeps the tables' logs in a SQL database."""

import asyncio
import logging
import time
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import (
    Connection,
    Engine,
    Executable,
    Row,
    bindparam,
    delete,
    func,
    insert,
    select,
    text,
    update,
)
from sqlalchemy.exc import DBAPIError, IntegrityError

from reefloch.server.storage.database import cause_of
from reefloch.server.storage.documents import note_attendance, page_of_results, write_changes
from reefloch.server.storage.purge import purge
from reefloch.server.storage.schema import attendance, documents, entries, results, snapshots, tables, uptime
from reefloch.tables.log.entries import Arranged, Created, Played, write_entry
from reefloch.tables.ports import (
    Append,
    Changes,
    Conflict,
    Span,
    StoredDocument,
    StoredEntry,
    StoredResult,
    StoredSnapshot,
    TimedTable,
)
from reefloch.tables.refusal import Refusal, require

RECONNECT_SECONDS = 0.25  # so that a queue of requests does not wait for a dead database one by one
MOST_SPANS = 1000

_INSERT = insert(entries)
_READ = (
    select(entries.c.number, entries.c.body, entries.c.at)
    .where(entries.c.table_id == bindparam("table_id"), entries.c.number >= bindparam("first"))
    .order_by(entries.c.number)
)

_T = TypeVar("_T")

log = logging.getLogger(__name__)


class Store:
    """A server's `Storage`. Appends that arrive together share one commit (group commit)."""

    # Pages that pruning has freed are used again, and so do not count.
    _BYTES_USED = text(
        "SELECT (page_count - freelist_count) * page_size"
        " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
    )

    def __init__(self, engine: Engine, most_bytes: float) -> None:
        self.engine = engine
        self._most_bytes = most_bytes
        self._writing = ThreadPoolExecutor(1, "store")
        self._reading = self._writing  # SQLite has one connection, and so one thread
        self._waiting: list[tuple[Append, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._last_error: str | None = None  # logged since the last success, and so not logged again
        self._unreachable_until = 0.0

    def close(self) -> None:
        self._writing.shutdown()
        self._reading.shutdown()

    async def append(self, append: Append) -> None:
        # A tournament's table is never refused for space, as its round has already begun.
        if isinstance(first := append.entries[0], Created) and not first.tournament:
            await self._require_space()
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((append, stored))
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_waiting())
        await asyncio.shield(stored)

    async def read(self, table_id: str, first: int) -> list[StoredEntry]:
        return list(map(StoredEntry._make, await self._rows(_READ, table_id=table_id, first=first)))

    async def find(self, code: str) -> str | None:
        rows = await self._rows(select(tables.c.id).where(tables.c.code == code))
        return rows[0].id if rows else None

    async def newest(self, count: int) -> list[str]:
        """Returns the ids of the tables that were made last."""
        rows = await self._rows(select(tables.c.id).order_by(tables.c.created_at.desc()).limit(count))
        return [row.id for row in rows]

    async def save_snapshot(self, snapshot: StoredSnapshot) -> None:
        def replace(connection: Connection) -> None:
            connection.execute(delete(snapshots).where(snapshots.c.table_id == snapshot.table_id))
            connection.execute(insert(snapshots), snapshot._asdict())

        with suppress(Refusal, Conflict):
            await self.transact(replace)

    async def read_snapshots(self, table_ids: Sequence[str]) -> list[StoredSnapshot]:
        length = select(func.max(entries.c.number)).where(entries.c.table_id == snapshots.c.table_id)
        current = snapshots.c.table_id.in_(table_ids), snapshots.c.length == length.scalar_subquery()
        return list(map(StoredSnapshot._make, await self._rows(select(snapshots).where(*current))))

    async def timed_tables(self) -> list[TimedTable]:
        earliest = func.coalesce(snapshots.c.turn_began_at, tables.c.created_at)
        query = select(tables.c.id, tables.c.timer, earliest).outerjoin(snapshots).where(tables.c.timer > 0)
        return list(map(TimedTable._make, await self._rows(query)))

    async def save_span(self, span: Span) -> None:
        def extend(connection: Connection) -> None:
            query = update(uptime).where(uptime.c.since == span.since).values(until=span.until)
            if not connection.execute(query).rowcount:
                connection.execute(insert(uptime), span._asdict())

        with suppress(Refusal, Conflict):
            await self.transact(extend)

    async def read_spans(self) -> list[Span]:
        """Returns the latest spans. Leaving out older ones can only give a turn more time."""
        rows = await self._rows(select(uptime).order_by(uptime.c.since.desc()).limit(MOST_SPANS))
        return list(map(Span._make, rows))

    async def stop_timing(self, table_id: str) -> None:
        with suppress(Refusal):
            await self.transact(lambda connection: connection.execute(_set_timer(table_id, None)))

    async def commit(self, changes: Changes) -> None:
        if any(each.version == 1 and each.id.startswith(("player ", "club ")) for each in changes.documents):
            await self._require_space()
        await self.transact(partial(write_changes, changes))

    async def read_documents(self, ids: Sequence[str]) -> list[StoredDocument]:
        return list(
            map(StoredDocument._make, await self._rows(select(documents).where(documents.c.id.in_(ids))))
        )

    async def read_result(self, owner: str, table_id: str) -> StoredResult | None:
        rows = await self._rows(
            select(results).where(results.c.owner == owner, results.c.table_id == table_id)
        )
        return StoredResult._make(rows[0]) if rows else None

    async def read_results(
        self, owner: str, game: str | None, after: StoredResult | None, count: int
    ) -> list[StoredResult]:
        return list(map(StoredResult._make, await self._rows(page_of_results(owner, game, after, count))))

    async def read_results_at(self, table_ids: Sequence[str]) -> list[StoredResult]:
        return list(
            map(
                StoredResult._make, await self._rows(select(results).where(results.c.table_id.in_(table_ids)))
            )
        )

    async def document_ids(self, prefix: str) -> list[str]:
        return [
            row.id
            for row in await self._rows(select(documents.c.id).where(documents.c.id.startswith(prefix)))
        ]

    async def tables_of(self, players: Collection[str]) -> list[str]:
        query = select(attendance.c.table_id).where(attendance.c.player.in_(players))
        return list(
            dict.fromkeys(row.table_id for row in await self._rows(query.order_by(attendance.c.at.desc())))
        )

    async def purge(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._writing, purge, self.engine)

    async def transact(
        self, work: Callable[[Connection], _T], thread: ThreadPoolExecutor | None = None
    ) -> _T:
        """Runs `work` in a transaction, off the event loop.

        It may run twice, as a connection from before the database restarted is found dead only by using it.
        """
        try:
            result = await asyncio.get_running_loop().run_in_executor(
                thread or self._writing, self._try, work
            )
        except IntegrityError:
            raise Conflict from None
        except DBAPIError as error:
            if self._last_error != cause_of(error):
                self._last_error = cause_of(error)
                log.error("The database failed: %s", self._last_error)
            raise Refusal("storage_failed") from None
        self._last_error = None
        return result

    def _try(self, work: Callable[[Connection], _T], again: bool = True) -> _T:
        try:
            with self._connect() as connection, connection.begin():
                return work(connection)
        except DBAPIError as error:
            if again and error.connection_invalidated:
                return self._try(work, again=False)
            raise

    def _connect(self) -> Connection:
        if time.monotonic() < self._unreachable_until:
            raise Refusal("storage_failed")
        try:
            return self.engine.connect()
        except DBAPIError:
            self._unreachable_until = time.monotonic() + RECONNECT_SECONDS
            raise

    async def _require_space(self) -> None:
        """Refuses anything new once the database is at its limit, which leaves space to finish games."""
        ((used,),) = await self._rows(self._BYTES_USED)
        require(used < self._most_bytes, "storage_full")

    async def _rows(self, query: Executable, **values: object) -> Sequence[Row[Any]]:
        return await self.transact(lambda connection: connection.execute(query, values).all(), self._reading)

    async def _write_waiting(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                await self._write(batch)
        finally:
            self._writer = None

    async def _write(self, batch: list[tuple[Append, asyncio.Future[None]]]) -> None:
        try:
            await self.transact(partial(self._insert, [append for append, _ in batch]))
        except Exception as error:
            if len(batch) == 1:
                batch[0][1].set_exception(error)
            else:  # one table's fault must not refuse another's move
                for each in batch:
                    await self._write([each])
        else:
            for _, stored in batch:
                stored.set_result(None)

    def _insert(self, batch: list[Append], connection: Connection) -> None:
        insert_entries(batch, connection)


def insert_entries(batch: list[Append], connection: Connection) -> None:
    """Inserts entries with their changes, and keeps the index of tables up to date with them."""
    rows = []
    # Every server inserts in the same order, or two batches could deadlock.
    for table_id, first, new, at, *_ in sorted(batch, key=lambda append: append.table_id):
        for number, entry in enumerate(new, first):
            rows.append({"table_id": table_id, "number": number, "at": at, "body": write_entry(entry)})
            if isinstance(entry, Created):
                connection.execute(insert(tables), {"id": table_id, "code": entry.code, "created_at": at})
            elif isinstance(entry, Arranged) and entry.turn_limit:
                connection.execute(_set_timer(table_id, entry.turn_limit))
            if not isinstance(entry, Played):
                note_attendance(table_id, entry, at, connection)
    connection.execute(_INSERT, rows)
    for append in batch:
        write_changes(append.changes, connection)
        if append.rewritten:
            _rewrite(append, connection)


def _rewrite(append: Append, connection: Connection) -> None:
    connection.execute(delete(snapshots).where(snapshots.c.table_id == append.table_id))
    for number, entry in append.rewritten.items():
        row = entries.c.table_id == append.table_id, entries.c.number == number
        connection.execute(update(entries).where(*row).values(body=write_entry(entry)))


def _set_timer(table_id: str, seconds: int | None) -> Executable:
    return update(tables).where(tables.c.id == table_id).values(timer=seconds)
