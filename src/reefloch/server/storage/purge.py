"""Takes deleted text out of a SQLite database's files.

A row that was deleted or overwritten can live on in three places:

1. Where it lay. The `secure_delete` pragma, which the database is opened with, puts zeros there.
2. In the `-wal` file, until a checkpoint empties that.
3. In the unused middle of a page that SQLite rearranged while the row was alive. Only VACUUM clears that, and
   it would stop all moves while it writes the whole database twice. So we put the zeros there ourselves.

https://sqlite.org/fileformat2.html#b_tree_pages describes a page.
"""

import logging
import os
import sqlite3
import struct
from collections.abc import Callable
from contextlib import AbstractContextManager
from io import FileIO

from sqlalchemy import Engine, event

HEADER_BYTES = {2: 12, 5: 12, 10: 8, 13: 8}  # of each kind of b-tree page, by its first byte
# Other pages begin with a zero or with a page's number, whose first byte is 0 or 1 below this many pages.
MOST_PAGES = 1 << 25
PAGES_AT_ONCE = 256

log = logging.getLogger(__name__)


def purge(engine: Engine) -> None:
    """Clears what has been deleted from a SQLite database's files. It does nothing on PostgreSQL.

    Call it on the thread that writes, outside any transaction. If another program is reading the database,
    the work is left to the end of the first transaction after that program has finished.
    """
    if purger := engine.get_execution_options().get("purger"):
        purger.purge()


class Purger:
    """Purges one open database.

    `file` must stay open for as long as `connection`: on Unix, closing it would drop SQLite's locks too.
    """

    def __init__(
        self,
        connection: sqlite3.Connection,
        file: FileIO,
        without_backups: Callable[[], AbstractContextManager[None]],
    ) -> None:
        self._connection = connection
        self._file = file
        self._without_backups = without_backups
        self._is_owed = False

    def attach(self, engine: Engine) -> None:
        """Lets `purge` find this purger, and has it catch up whenever the engine's connection is put back."""
        engine.update_execution_options(purger=self)
        event.listen(engine, "checkin", lambda *_: self._catch_up())

    def purge(self) -> None:
        self._is_owed = True
        with self._without_backups():
            self._catch_up()

    def _catch_up(self) -> None:
        try:
            if self._is_owed and self._empty_wal():
                self._is_owed = False
                self._clear_pages()
        except (OSError, sqlite3.Error) as error:  # the deletion itself is stored, and must not seem to fail
            self._is_owed = False
            log.warning("Deleted text may stay in the database's files until the next deletion: %s", error)

    def _empty_wal(self) -> bool:
        """Moves the `-wal` file's pages into the database, and says whether no reader stood in the way."""
        patience = self._pragma("busy_timeout")
        self._pragma("busy_timeout=0")  # moves would wait too
        try:
            return not self._pragma("wal_checkpoint(TRUNCATE)")
        finally:
            self._pragma(f"busy_timeout={patience}")

    def _clear_pages(self) -> None:
        size, count = self._pragma("page_size"), self._pragma("page_count")
        if count >= MOST_PAGES or self._pragma("auto_vacuum"):  # a page's first byte would not tell its kind
            self._connection.execute("VACUUM")
            self._is_owed = not self._empty_wal()
            return
        self._connection.execute("PRAGMA shrink_memory")  # or SQLite would write its cached pages back
        for first in range(1, count, PAGES_AT_ONCE):  # page 0 holds only the schema
            self._file.seek(first * size)
            for start, end in _leftovers(self._file.read(PAGES_AT_ONCE * size), size):
                self._file.seek(first * size + start)
                self._file.write(bytes(end - start))
        os.fsync(self._file.fileno())

    def _pragma(self, pragma: str) -> int:
        return int(self._connection.execute(f"PRAGMA {pragma}").fetchone()[0])


def _leftovers(pages: bytes, size: int) -> list[tuple[int, int]]:
    """Returns the spans between each page's list of rows and the rows themselves that are not all zeros.

    SQLite never reads those, so neither a reader nor a power cut can tell how far the clearing has got.
    """
    spans, zeros, read_header = [], memoryview(bytes(size)), struct.Struct(">B2xHH").unpack_from
    for page in range(0, len(pages) - size + 1, size):
        kind, rows, end = read_header(pages, page)
        if header := HEADER_BYTES.get(kind):
            start, end = header + 2 * rows, end or 65536
            if start < end <= size and not pages.startswith(zeros[: end - start], page + start):
                places = struct.unpack_from(f">{rows}H", pages, page + header)
                if min(places, default=end) >= end:  # or the page is damaged, and best left as it is
                    spans.append((page + start, page + end))
    return spans
