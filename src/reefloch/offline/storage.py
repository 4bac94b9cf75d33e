"""Keeps the tables' logs in the browser."""

import json
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from typing import NamedTuple, Protocol

from reefloch.tables.log.entries import players_in, read_entry, write_entry
from reefloch.tables.ports import (
    Append,
    Changes,
    Conflict,
    Outdated,
    Span,
    StoredDocument,
    StoredEntry,
    StoredResult,
    StoredSnapshot,
    TimedTable,
)
from reefloch.tables.refusal import Refusal


class Row(NamedTuple):
    """An entry as IndexedDB holds it. The table and the number are its key."""

    table: str
    entry: StoredEntry


class EntryStore(Protocol):
    """The browser's store of entries. A list of rows travels as JSON text, and a failure is any exception."""

    async def add(self, rows: str, changes: str, rewritten: str) -> str:
        """Stores rows, `Changes` and overwritten rows. Returns "stored", "conflict" or "outdated"."""

    async def document_ids(self) -> str:
        """Lists the documents."""

    async def get_document(self, id: str) -> str:
        """Returns a document, or JSON's null."""

    async def read_results(self, owner: str) -> str:
        """Returns all of an owner's results or, for an empty owner, everyone's."""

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
        self._documents: dict[str, StoredDocument] = {}
        self._results: dict[str, dict[str, StoredResult]] = {}  # by owner and table

    async def add(self, rows: str, changes: str, rewritten: str) -> str:
        new = {(row.table, row.entry.number): row for row in _parse(rows)}
        documents, results, erased, dropped = json.loads(changes)
        if not self._rows.keys().isdisjoint(new):
            return "conflict"
        if any(
            version != (self._documents[id].version if id in self._documents else 0) + 1
            for id, version, _ in documents
        ):
            return "outdated"
        self._rows |= new
        for row in _parse(rewritten):
            self._rows[row.table, row.entry.number] = row
            self._snapshots.pop(row.table, None)
        self._documents |= {each.id: each for each in map(StoredDocument._make, documents)}
        for result in map(StoredResult._make, results):
            self._results.setdefault(result.owner, {})[result.table_id] = result
        for owner, table in dropped:
            self._results.get(owner, {}).pop(table, None)
        for owner in erased:
            self._results.pop(owner, None)
        return "stored"

    async def get_document(self, id: str) -> str:
        return json.dumps(self._documents.get(id))

    async def read_results(self, owner: str) -> str:
        owners = [owner] if owner else self._results
        return json.dumps([result for each in owners for result in self._results.get(each, {}).values()])

    async def document_ids(self) -> str:
        return json.dumps(list(self._documents))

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
        rows = [Row(append.table_id, StoredEntry(n, write_entry(e), append.at)) for n, e in numbered]
        stored = await self.read(append.table_id, 1) if append.rewritten else []
        rewritten = [
            Row(append.table_id, stored[number - 1]._replace(body=write_entry(entry)))
            for number, entry in append.rewritten.items()
        ]
        await self.add(rows, append.changes, rewritten)

    async def add(
        self, rows: Sequence[Row], changes: Changes | None = None, rewritten: Sequence[Row] = ()
    ) -> None:
        """Stores rows of any tables, all or none."""
        answer = await _answer(self._store.add, *map(json.dumps, (rows, changes or Changes(), rewritten)))
        if answer != "stored":
            raise Conflict if answer == "conflict" else Outdated

    async def commit(self, changes: Changes) -> None:
        await self.add([], changes)

    async def read_documents(self, ids: Sequence[str]) -> list[StoredDocument]:
        found = [json.loads(await _answer(self._store.get_document, id)) for id in ids]
        return [StoredDocument(*each) for each in found if each]

    async def read_result(self, owner: str, table_id: str) -> StoredResult | None:
        return next((each for each in await self._results(owner) if each.table_id == table_id), None)

    async def read_results(
        self, owner: str, game: str | None, after: StoredResult | None, count: int
    ) -> list[StoredResult]:
        results = sorted(await self._results(owner), key=lambda each: (each.at, each.table_id), reverse=True)
        later = results[results.index(after) + 1 :] if after else results
        return [each for each in later if game in (None, each.game)][:count]

    async def read_results_at(self, table_ids: Sequence[str]) -> list[StoredResult]:
        return [each for each in await self._results("") if each.table_id in table_ids]

    async def document_ids(self, prefix: str) -> list[str]:
        return [id for id in json.loads(await _answer(self._store.document_ids)) if id.startswith(prefix)]

    async def tables_of(self, players: Collection[str]) -> list[str]:
        """Searches the logs. Only a rename, a merge or a deletion asks, so an index would not pay."""
        logs = sorted((await self.read_all()).items(), key=lambda each: -each[1][0].at)
        return [
            table
            for table, log in logs
            if any(
                player in each.body and player in players_in(read_entry(each.body))
                for each in log
                for player in players
            )
        ]

    async def purge(self) -> None:
        """Does nothing, as the browser's own files are out of reach."""

    async def _results(self, owner: str) -> list[StoredResult]:
        """Returns all of a player's results. A device has too few for an index to pay."""
        return [StoredResult(*each) for each in json.loads(await _answer(self._store.read_results, owner))]

    async def read(self, table_id: str, first: int) -> list[StoredEntry]:
        return [row.entry for row in _parse(await _answer(self._store.read, table_id, first))]

    async def read_all(self) -> dict[str, list[StoredEntry]]:
        """Returns every log, by its table's id."""
        rows = _parse(await _answer(self._store.read_all))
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


async def _answer(method: Callable[..., Awaitable[str]], *arguments: object) -> str:
    """Returns the store's answer, and turns any failure into a refusal."""
    try:
        return await method(*arguments)
    except Exception:
        raise Refusal("storage_failed") from None


def _parse(rows: str) -> list[Row]:
    return [Row(table, StoredEntry(*entry)) for table, entry in json.loads(rows)]
