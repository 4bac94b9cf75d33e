"""The database's file, and beside it a lock and a note of the server that has it."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from reefloch.core.errors import InvalidOptions

SQLITE = "sqlite:///"


class Running(NamedTuple):
    address: str
    secret: str  # lets `reefloch recover` in


class AlreadyRunning(OSError):
    def __init__(self, running: Running | None) -> None:
        self.address = running.address if running else None
        where = f"running at {self.address}" if running else "starting"
        super().__init__(f"a server for these tables is already {where}")


class Home:
    def __init__(self, database: str | None) -> None:
        """`database` is a SQLite URL or a path; None for the user's data folder."""
        if database is None:
            database = str(user_data_path("reefloch", appauthor=False) / "tables.sqlite")
        path = database.removeprefix(SQLITE)
        if "://" in path or path in ("", ":memory:"):
            raise InvalidOptions(f"--database takes a SQLite file, as in {SQLITE}tables.sqlite")
        self.path = Path(path).expanduser().resolve()
        self._note = self.path.with_name(f"{self.path.name}.server")

    @contextmanager
    def locked(self) -> Iterator[None]:
        """The system frees the lock when a server dies, however it dies."""
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = FileLock(self.path.with_name(f"{self.path.name}.lock"))
        try:
            lock.acquire(timeout=0)
        except Timeout:
            raise AlreadyRunning(self.running()) from None
        try:
            self._note.unlink(missing_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)  # it holds every hand
            yield
        finally:
            self._note.unlink(missing_ok=True)
            lock.release()

    def announce(self, running: Running) -> None:
        with os.fdopen(os.open(self._note, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as note:
            json.dump(running._asdict(), note)

    def running(self) -> Running | None:
        try:
            return Running(**json.loads(self._note.read_text()))
        except (FileNotFoundError, ValueError):
            return None
