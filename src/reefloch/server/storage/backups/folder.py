"""The folder of backups that lies beside a SQLite database."""

import os
import re
import shutil
import sqlite3
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import NamedTuple

DAILY = "daily"
MOST_DAILY = 7
MOST_DAYS = 30  # which is how long a deleted player stays in a backup
MOST_BYTES = 2_000_000_000
SPARE_BYTES = 50_000_000  # so that a backup never takes the room that the next moves need
NAME = re.compile(r"(\d{4}-\d\d-\d\d)-(daily|before-upgrade-from-\w+)\.sqlite")


class Damaged(sqlite3.DatabaseError):
    """A check has found damage that SQLite raised no error for."""

    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


def is_damage(error: BaseException | None) -> bool:
    """Says whether an error means that a database's file is damaged."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # the higher bits give details
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def require_whole(connection: sqlite3.Connection) -> None:
    """Reads a whole database, and raises an error if it is damaged or has lost its tables."""
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise Damaged("database disk image is malformed")
    if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").fetchone():
        raise Damaged("it is empty")


class Backup(NamedTuple):
    """Describes a backup. Its day comes from its name, as copying a folder can change its files' dates."""

    day: date
    written_at: float
    is_daily: bool
    size: int
    path: Path

    def has_expired(self, today: date) -> bool:
        # One that a wrong clock dated far ahead would otherwise keep deleted players for years.
        return abs((today - self.day).days) >= MOST_DAYS


class Backups:
    """Adds backups of one database to its folder, and removes the old ones. It touches no other file."""

    def __init__(self, database: Path) -> None:
        self._database = database
        self.folder = database.with_name(f"{database.name}.backups")

    def newest_first(self) -> list[Backup]:
        found = []
        for path in self.folder.glob("*.sqlite"):
            if name := NAME.fullmatch(path.name):
                try:
                    day, file = date.fromisoformat(name[1]), path.stat()
                except (ValueError, FileNotFoundError):
                    continue
                found.append(Backup(day, file.st_mtime, name[2] == DAILY, file.st_size, path))
        return sorted(found, reverse=True)

    def advice(self) -> str:
        """Returns the sentences to add to a report of damage, or nothing if there is no backup."""
        if not (backups := self.newest_first()):
            return ""
        name = self._database.name
        return (
            f". Its newest backup is {backups[0].path}. To use it: (1) Stop Reef & Loch, if it is running."
            f" (2) Move {name}, {name}-wal and {name}-shm, those that exist, out of {self._database.parent}."
            f" (3) Copy the backup into that folder, and name the copy {name}. (4) Start Reef & Loch again."
            f" To go on without a backup, move the folder {self.folder.name} away instead."
        )

    def add(self, day: date, kind: str, copy_to: Callable[[Path], None]) -> None:
        """Has `copy_to` write a backup, which gets its name only once it is whole and on disk.

        It replaces that day's backup of the same kind.
        """
        self.folder.mkdir(mode=0o700, exist_ok=True)
        draft = self.folder / "unfinished"
        self._remove_draft()  # which a power cut may have left
        if shutil.disk_usage(self.folder).free < (needed := self._database.stat().st_size + SPARE_BYTES):
            raise OSError(f"the disk is too full; it needs {needed / 1e6:,.0f} MB free")
        try:
            draft.touch(mode=0o600)  # it holds every hand
            copy_to(draft)
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            draft.replace(self.folder / f"{day}-{kind}.sqlite")
        finally:
            self._remove_draft()

    def remove_old(self, today: date) -> None:
        """Removes what is past the limits. It does nothing unless a good backup was made today."""
        backups = self.newest_first()
        if not (kept := [backup for backup in backups if backup.day == today and backup.is_daily]):
            return
        recent = [backup for backup in backups if not backup.has_expired(today)]
        kept += [backup for backup in recent if not backup.is_daily][:1]  # the way back to the last release
        for backup in recent:
            is_surplus = backup.is_daily and sum(each.is_daily for each in kept) == MOST_DAILY
            fits = sum(each.size for each in kept) + backup.size <= MOST_BYTES
            if backup not in kept and fits and not is_surplus:
                kept.append(backup)
        for backup in set(backups) - set(kept):
            backup.path.unlink(missing_ok=True)

    def remove_expired(self, today: date) -> None:
        """Removes what is too old on a day without a good backup. The newest stays, as it may be needed."""
        past = [backup for backup in self.newest_first() if backup.day <= today]
        for backup in past[1:]:
            if backup.has_expired(today):
                backup.path.unlink(missing_ok=True)

    def _remove_draft(self) -> None:
        for name in ("unfinished", "unfinished-journal"):
            (self.folder / name).unlink(missing_ok=True)
