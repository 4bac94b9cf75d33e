"""Reads and appends to the log, on a thread of its own. Appends that arrive together share one commit."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Executable, Row, insert, select, update
from sqlalchemy.exc import DBAPIError, IntegrityError

from reefloch.server.entries import Arranged, Created, Entry, write_entry
from reefloch.server.refusal import Refusal
from reefloch.server.storage.database import open_database
from reefloch.server.storage.schema import entries, tables

_T = TypeVar("_T")

log = logging.getLogger(__name__)


class Conflict(Exception):
    """The entry's number, or a new table's code, is taken."""


class Log(NamedTuple):
    bodies: list[str]
    changed_at: float


@dataclass(frozen=True)
class _Append:
    table_id: str
    first: int
    entries: Sequence[Entry]
    stored: asyncio.Future[float]


class Store:
    def __init__(self, path: Path) -> None:
        self.engine = open_database(path)
        self._thread = ThreadPoolExecutor(1, "store")
        self._waiting: list[_Append] = []
        self._writer: asyncio.Task[None] | None = None

    def close(self) -> None:
        self._thread.shutdown()
        self.engine.dispose()

    async def append(self, table_id: str, first: int, new: Sequence[Entry]) -> float:
        """Returns the time once the entries, numbered from `first`, are all on disk."""
        append = _Append(table_id, first, new, asyncio.get_running_loop().create_future())
        self._waiting.append(append)
        if self._writer is None:
            self._writer = asyncio.create_task(self._write_waiting())
        return await asyncio.shield(append.stored)

    async def read(self, table_id: str, first: int) -> Log:
        query = select(entries.c.number, entries.c.body, entries.c.at)
        query = query.where(entries.c.table_id == table_id, entries.c.number >= first)
        rows = await self._rows(query.order_by(entries.c.number))
        if rows and rows[-1].number != first + len(rows) - 1:
            log.error("The log of the table whose id starts %s has a gap", table_id[:4])
            raise Refusal("damaged_table")
        return Log([row.body for row in rows], rows[-1].at if rows else 0.0)

    async def find(self, code: str) -> str | None:
        rows = await self._rows(select(tables.c.id).where(tables.c.code == code))
        return rows[0].id if rows else None

    async def newest(self, count: int) -> list[str]:
        rows = await self._rows(select(tables.c.id).order_by(tables.c.created_at.desc()).limit(count))
        return [row.id for row in rows]

    async def timed_tables(self) -> list[tuple[str, int]]:
        rows = await self._rows(select(tables.c.id, tables.c.timer).where(tables.c.timer > 0))
        return [(row.id, row.timer) for row in rows]

    async def stop_timing(self, table_id: str) -> None:
        """Only saves the next start some work, so a failure does no harm."""
        with suppress(Refusal):
            await self._transact(lambda connection: connection.execute(_set_timer(table_id, None)))

    async def _rows(self, query: Executable) -> Sequence[Row[Any]]:
        return await self._transact(lambda connection: connection.execute(query).all())

    async def _transact(self, work: Callable[[Connection], _T]) -> _T:
        def transact() -> _T:
            with self.engine.begin() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, transact)
        except IntegrityError:
            raise Conflict from None
        except DBAPIError as error:
            log.error("The database failed: %s", error.orig)
            raise Refusal("storage_failed") from None

    async def _write_waiting(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                await self._write(batch)
        finally:
            self._writer = None

    async def _write(self, batch: list[_Append]) -> None:
        now = time.time()
        try:
            await self._transact(
                partial(insert_entries, [(a.table_id, a.first, a.entries) for a in batch], now)
            )
        except Exception as error:
            if len(batch) == 1:
                batch[0].stored.set_exception(error)
            else:  # one table's fault must not refuse another's move
                for append in batch:
                    await self._write([append])
        else:
            for append in batch:
                append.stored.set_result(now)


def insert_entries(batch: list[tuple[str, int, Sequence[Entry]]], now: float, connection: Connection) -> None:
    rows = []
    for table_id, first, new in batch:
        for number, entry in enumerate(new, first):
            rows.append({"table_id": table_id, "number": number, "at": now, "body": write_entry(entry)})
            if isinstance(entry, Created):
                connection.execute(insert(tables), {"id": table_id, "code": entry.code, "created_at": now})
            elif isinstance(entry, Arranged) and entry.timer:
                connection.execute(_set_timer(table_id, entry.timer))
    connection.execute(insert(entries), rows)


def _set_timer(table_id: str, seconds: int | None) -> Executable:
    return update(tables).where(tables.c.id == table_id).values(timer=seconds)
