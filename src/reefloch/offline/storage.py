"""Keeps the tables' logs in the browser."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, Protocol

from reefloch.tables.log.entries import write_entry
from reefloch.tables.ports import Append, Conflict, Span, StoredEntry, StoredSnapshot, TimedTable
from reefloch.tables.refusal import Refusal


class Row(NamedTuple):
    """An entry as IndexedDB holds it. The table and the number are its key."""

    table: str
    entry: StoredEntry


class EntryStore(Protocol):
    """The browser's store of entries. A list of rows travels as JSON text, and a failure is any exception."""

    async def add(self, rows: str) -> bool:
        """Stores all the rows in one transaction. If a key is taken, it stores none and returns False."""

    async def read(self, table: str, first: int) -> str:
        """Returns a table's rows in order, from number `first` on."""

    async def read_all(self) -> str:
        """Returns every row, in the order of their keys."""

    async def put_snapshot(self, table: str, snapshot: str) -> None:
        """Replaces a table's snapshot."""

    async def get_snapshot(self, table: str) -> str:
        """Returns a table's snapshot, or an empty text if it has none."""


class MemoryEntryStore:
    """Stands in for IndexedDB where the browser refuses it, so that a game lasts as long as its tab."""

    def __init__(self) -> None:
        self._rows: dict[tuple[str, int], Row] = {}
        self._snapshots: dict[str, str] = {}

    async def add(self, rows: str) -> bool:
        new = {(row.table, row.entry.number): row for row in _parse(rows)}
        if free := self._rows.keys().isdisjoint(new):
            self._rows |= new
        return free

    async def read(self, table: str, first: int) -> str:
        return json.dumps([row for key, row in self._rows.items() if key[0] == table and key[1] >= first])

    async def read_all(self) -> str:
        return json.dumps(sorted(self._rows.values()))

    async def put_snapshot(self, table: str, snapshot: str) -> None:
        self._snapshots[table] = snapshot

    async def get_snapshot(self, table: str) -> str:
        return self._snapshots.get(table, "")


class BrowserStorage:
    """A browser's `Storage`. Two tabs cannot both write an entry, as the store refuses a taken key."""

    def __init__(self, store: EntryStore) -> None:
        self._store = store

    async def append(self, append: Append) -> None:
        numbered = enumerate(append.entries, append.first)
        await self.add([Row(append.table_id, StoredEntry(n, write_entry(e), append.at)) for n, e in numbered])

    async def add(self, rows: Sequence[Row]) -> None:
        """Stores rows of any tables, all or none."""
        try:
            added = await self._store.add(json.dumps(rows))
        except Exception:
            raise Refusal("storage_failed") from None
        if not added:
            raise Conflict

    async def read(self, table_id: str, first: int) -> list[StoredEntry]:
        try:
            return [row.entry for row in _parse(await self._store.read(table_id, first))]
        except Exception:
            raise Refusal("storage_failed") from None

    async def read_all(self) -> dict[str, list[StoredEntry]]:
        """Returns every log, by its table's id."""
        try:
            rows = _parse(await self._store.read_all())
        except Exception:
            raise Refusal("storage_failed") from None
        logs: dict[str, list[StoredEntry]] = {}
        for row in rows:
            logs.setdefault(row.table, []).append(row.entry)
        return logs

    async def find(self, code: str) -> None:
        """Finds nothing: short codes are for other devices, which cannot reach these tables."""

    async def save_snapshot(self, snapshot: StoredSnapshot) -> None:
        with suppress(Exception):
            await self._store.put_snapshot(snapshot.table_id, json.dumps(snapshot))

    async def read_snapshots(self, table_ids: Sequence[str]) -> list[StoredSnapshot]:
        found = []
        for table_id in table_ids:
            with suppress(Exception):  # the log is read instead
                snapshot = StoredSnapshot(*json.loads(await self._store.get_snapshot(table_id)))
                if not await self.read(table_id, snapshot.length + 1):
                    found.append(snapshot)
        return found

    async def timed_tables(self) -> list[TimedTable]:
        """Lists none, so a turn's timer starts only once its table is opened."""
        return []

    async def save_span(self, span: Span) -> None:
        """Stores nothing, so a timed turn begins afresh whenever the page is opened."""

    async def read_spans(self) -> list[Span]:
        return []

    async def stop_timing(self, table_id: str) -> None:
        """Does nothing, as no timed tables are listed."""


def _parse(rows: str) -> list[Row]:
    return [Row(table, StoredEntry(*entry)) for table, entry in json.loads(rows)]
