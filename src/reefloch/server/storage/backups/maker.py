"""Decides when a SQLite database is backed up, and copies it while moves go on."""

import logging
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path

from reefloch.server.storage.backups.folder import DAILY, Backups, is_damage, require_whole

LOOK_SECONDS = 60  # between looks at the calendar; a day's timer would never ring on a laptop
RETRY_SECONDS = 3600  # after a failure
STEPS = 50_000  # of SQLite's, a few milliseconds, after which a copy asks whether to go on

log = logging.getLogger(__name__)


class BackupMaker:
    """Makes a database's backups. `connect` opens a connection that only reads, and so holds up no move."""

    def __init__(self, backups: Backups, connect: Callable[[], sqlite3.Connection]) -> None:
        self._backups = backups
        self._connect = connect
        self._stopping = threading.Event()

    def before_upgrade(self, revision: str) -> None:
        """Copies the database with the schema that it has, or raises an error."""
        self._backups.add(date.today(), f"before-upgrade-from-{revision}", self._copy_to)

    @contextmanager
    def every_day(self) -> Iterator[None]:
        """Sees to it, on a thread of its own, that each day has a backup until the block ends."""

        def work() -> None:
            while not self._stopping.wait(LOOK_SECONDS if self.daily(date.today()) else RETRY_SECONDS):
                pass

        thread = threading.Thread(target=work, name="backups", daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._stopping.set()
            thread.join()
            self._stopping.clear()

    def daily(self, today: date, renew: bool = False) -> bool:
        """Makes the day's backup if it is missing, and removes old ones. Says whether that went well."""
        try:
            backups = self._backups.newest_first()
            is_due = renew or not any(backup.is_daily and backup.day == today for backup in backups)
            if is_due and (backups or self._holds_anything()):
                self._backups.add(today, DAILY, self._copy_to)
            self._backups.remove_old(today)
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_INTERRUPT:
                return True  # the server is stopping
            if is_damage(error):
                log.error(
                    "The database is damaged, and was not backed up: %s%s", error, self._backups.advice()
                )
            else:
                log.warning("No backup could be made in %s: %s", self._backups.folder, error)
            with suppress(OSError):
                self._backups.remove_expired(today)
            return False
        return True

    def _holds_anything(self) -> bool:
        query = (
            "SELECT EXISTS (SELECT 1 FROM tables UNION ALL SELECT 1 FROM documents WHERE id LIKE 'player %')"
        )
        with closing(self._connect()) as source:
            return bool(source.execute(query).fetchone()[0])

    def _copy_to(self, draft: Path) -> None:
        with closing(self._connect()) as source:
            source.set_progress_handler(self._stopping.is_set, STEPS)
            source.execute("PRAGMA synchronous=OFF")  # the draft is flushed later, when nobody waits for it
            source.execute("VACUUM INTO ?", [str(draft)])
            # The copy can look whole when the original is not, as VACUUM may make its indexes anew.
            require_whole(source)
