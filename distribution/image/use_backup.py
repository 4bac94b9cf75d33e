#!/usr/bin/env python3
"""Puts the backup on standard input in place of the container's database, which it sets aside.

The image has this as `use-backup`, since a volume's files are hard to reach from outside.
"""

import os
import shutil
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from filelock import FileLock, Timeout

from reefloch.server.storage.backups.folder import require_whole
from reefloch.server.storage.sqlite import Sqlite


def use_backup(database: Path) -> Path | None:
    """Replaces the database, unless the backup is unfit. Returns the folder that has any old one."""
    with (
        FileLock(f"{database}.lock", timeout=0),
        tempfile.TemporaryDirectory(prefix="unfinished-backup-", dir=database.parent) as folder,
    ):
        backup = Path(folder, "backup")
        backup.touch(mode=0o600)  # it holds every hand
        with backup.open("wb") as file:
            shutil.copyfileobj(sys.stdin.buffer, file)
            file.flush()
            os.fsync(file.fileno())
        with closing(sqlite3.connect(backup)) as connection:
            require_whole(connection)
        with Sqlite(backup).snapshot():  # refuses a later release's
            pass
        aside = _set_aside(database)
        backup.rename(database)
        return aside


def _set_aside(database: Path) -> Path | None:
    """Moves a database's files to a new folder. A -wal file that stayed would spoil the backup."""
    if not (files := [file for end in ("", "-wal", "-shm") if (file := Path(f"{database}{end}")).exists()]):
        return None
    folder = Path(tempfile.mkdtemp(prefix=time.strftime("replaced-%Y-%m-%d-"), dir=database.parent))
    for file in files:
        file.rename(folder / file.name)
    return folder


if __name__ == "__main__":
    if sys.stdin.isatty() or sys.argv[1:]:
        sys.exit("Give the backup after a < sign: docker compose run --rm -T server use-backup < FILE")
    try:
        replaced = use_backup(Path(os.environ["REEFLOCH_DATABASE"]))
    except Timeout:
        sys.exit("Nothing was changed, as the server is running. Stop it with: docker compose stop server")
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"Nothing was changed, as that backup cannot be used: {error}")
    print("The backup is in place." + (f" The database from before is in {replaced}" if replaced else ""))
