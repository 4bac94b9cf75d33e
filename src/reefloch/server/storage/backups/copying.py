"""Copies any database to a backup, and back. A backup is itself a SQLite database."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Table, delete, insert, inspect, select, update
from sqlalchemy.exc import DBAPIError, IntegrityError

from reefloch.players.upgrade import Upgraded
from reefloch.server.storage.backups.deleted_players import erase_deleted_players
from reefloch.server.storage.database import Database, cause_of
from reefloch.server.storage.documents import note_attendance
from reefloch.server.storage.schema import (
    attendance,
    documents,
    entries,
    results,
    servers,
    tables,
    uptime,
)
from reefloch.server.storage.sqlite import Sqlite
from reefloch.tables.log.entries import read_entry

ROWS_AT_ONCE = 2000

_Row = dict[Any, Any]


def back_up(database: Database, path: Path) -> int:
    """Copies every table to a new file, whole or not at all, and returns their number."""
    if os.path.lexists(path):
        raise OSError(f"{path} exists already; name a new file")
    if not path.parent.is_dir():
        raise OSError(f"there is no folder {path.parent}")
    # The folder is not hidden, as SIGKILL or a power cut leaves it behind, with every hand in it.
    with (
        database.snapshot() as source,
        _writing(path),
        tempfile.TemporaryDirectory(prefix="unfinished-backup-", dir=path.parent) as folder,
    ):
        draft = Sqlite(Path(folder) / "backup")
        with draft.opened() as engine:
            with engine.begin() as target:
                count, _ = _copy(database, source, target)
            engine.raw_connection().cursor().execute("PRAGMA journal_mode=DELETE")  # one file, and no more
        draft.path.replace(path)
    return count


def restore(path: Path, database: Database) -> tuple[int, int]:
    """Adds a backup's tables, all or none. Returns how many were added, and how many were there already."""
    backup = Sqlite(path)
    with backup.snapshot() as source:
        if (damage := source.exec_driver_sql("PRAGMA quick_check(1)").scalar()) != "ok":
            raise OSError(f"{path} is damaged: {damage}")
        with database.opened() as engine, database.explained(), engine.begin() as target:
            present = set(target.scalars(select(tables.c.id)))
            try:
                counts = _copy(backup, source, target)
            except IntegrityError:
                raise OSError(
                    "a table in the backup has another's short code; nothing was restored"
                ) from None
            erase_deleted_players(set(target.scalars(select(tables.c.id))) - present, target)
            if counts[0]:  # timers start afresh, or running servers would find every restored turn overdue
                target.execute(update(servers).values(open_since=time.time()))
                target.execute(delete(uptime))
            return counts


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    """Blames a failed write on the backup's file, and not on the database that is being read."""
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        raise OSError(f"cannot write {path}: {cause_of(error)}") from None


def _copy(origin: Database, source: Connection, target: Connection) -> tuple[int, int]:
    """Copies from `source`, a connection to `origin`. Returns how many tables were added, and skipped."""
    has, present = inspect(source).has_table, set(target.scalars(select(tables.c.id)))
    copy_rows = partial(_copy_rows, origin, source, target)
    added, skipped = copy_rows(tables, lambda row: row["id"] in present)
    copy_rows(entries, lambda row: row["table_id"] in present)
    if has(documents.name):  # an older schema has none
        owners = set(target.scalars(select(documents.c.id)))
        copy_rows(documents, lambda row: row["id"] in owners)
        copy_rows(results, lambda row: row["owner"] in owners)
        upgraded = documents.c.id == Upgraded().address
        if source.scalar(select(documents.c.id).where(upgraded)) is None:
            target.execute(delete(documents).where(upgraded))  # so the next server to start upgrades them
    if has(attendance.name):
        listed = set(map(tuple, target.execute(select(attendance.c.player, attendance.c.table_id))))
        copy_rows(attendance, lambda row: (row["player"], row["table_id"]) in listed)
    else:
        with closing(_batches(origin, source, entries)) as batches:
            for row in chain.from_iterable(batches):
                with suppress(ValueError):  # a damaged table is copied as it is
                    note_attendance(row["table_id"], read_entry(row["body"]), row["at"], target)
    return added, skipped


def _copy_rows(
    origin: Database, source: Connection, target: Connection, table: Table, is_there: Callable[[_Row], bool]
) -> tuple[int, int]:
    """Inserts the rows that are not there yet. Returns how many those were, and how many it skipped."""
    added = skipped = 0
    with closing(_batches(origin, source, table)) as batches:
        for rows in batches:
            if new := [row for row in rows if not is_there(row)]:
                target.execute(insert(table), new)
            added, skipped = added + len(new), skipped + len(rows) - len(new)
    return added, skipped


def _batches(origin: Database, source: Connection, table: Table) -> Generator[list[_Row], None, None]:
    query = select(table).execution_options(yield_per=ROWS_AT_ONCE)
    with origin.explained(), source.execute(query) as result:
        for rows in result.mappings().partitions():
            yield [dict(row) for row in rows]
