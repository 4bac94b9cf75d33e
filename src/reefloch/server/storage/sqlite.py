"""A SQLite database, which one server uses at a time."""

import json
import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePath
from typing import Self, cast
from urllib.parse import quote

from filelock import FileLock, Timeout
from platformdirs import user_data_path
from sqlalchemy import Connection, Engine, StaticPool, create_engine

from reefloch.server.storage.database import Database, Running, migrate

SQLITE = "sqlite:///"
PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON")  # fullfsync: for macOS


def file_uri(path: PurePath) -> str:
    """Returns a path as SQLite reads it. `as_uri` would make a network drive a host, which SQLite refuses."""
    return "file:///" + quote(os.fsencode(path.as_posix().removeprefix("/")), safe="/:")


class _CheckedConnection(sqlite3.Connection):
    """Fails a commit if one of its files has gone. SQLite would write on, to a file that nobody can open."""

    files: Sequence[tuple[Path, os.stat_result]] = ()

    def commit(self) -> None:
        for path, opened in self.files:
            if not _is_in_place(path, opened):
                self.rollback()
                cause = f"{path} was deleted, moved or replaced; move it back, or restart the server"
                raise sqlite3.OperationalError(cause)
        super().commit()


def _is_in_place(path: Path, opened: os.stat_result) -> bool:
    try:
        return os.path.samestat(opened, path.stat())
    except OSError:
        return False


class AlreadyRunning(OSError):
    """Another process has the database open."""

    def __init__(self, running: Running | None) -> None:
        self.address = running.address if running else None
        where = f"already running at {self.address}" if running else "starting, or a command has them open"
        super().__init__(f"a server for these tables is {where}")


class Sqlite(Database):
    """A SQLite file. Beside it lie a lock file, and a file that names the server that has it open."""

    shared = False

    def __init__(self, path: str | Path) -> None:
        self.path = Path(os.path.expanduser(path)).resolve()  # noqa: PTH111 (Path's own raises for ~typo)
        self._server_file = self.path.with_name(f"{self.path.name}.server")

    @classmethod
    def in_data_folder(cls) -> Self:
        return cls(user_data_path("reefloch", appauthor=False) / "tables.sqlite")

    def __str__(self) -> str:
        return str(self.path)

    @contextmanager
    def opened(self, serving: bool = False) -> Iterator[Engine]:
        """Opens the only connection, as several that write and checkpoint can corrupt the WAL file."""
        with self._locked():
            with self.explained(), self._engine("rw") as engine, engine.connect() as connection:
                self.require_known(connection, may_be_empty=True)  # before a pragma can change the file
            with self._engine("rw", *PRAGMAS) as engine:
                with self.explained(), engine.begin() as connection:
                    connection.exec_driver_sql("BEGIN")  # sqlite3 begins by itself only to change rows
                    migrate(connection)
                    checked = cast(_CheckedConnection, connection.connection.driver_connection)
                files = filter(Path.exists, [self.path, self.path.with_name(f"{self.path.name}-wal")])
                checked.files = [(path, path.stat()) for path in files]
                yield engine

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        if not self.path.is_file():
            raise OSError(f"there is no database {self}")
        with self._engine("ro") as engine, self.explained(), engine.begin() as connection:
            connection.exec_driver_sql("BEGIN")  # so that all reads see one moment
            self.require_known(connection)
            yield connection

    def announce(self, running: Running) -> None:
        """Writes down how to reach the server, in a file that only its owner can read."""
        with os.fdopen(os.open(self._server_file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
            json.dump(running._asdict(), file)

    def running(self) -> Running | None:
        try:
            return Running(**json.loads(self._server_file.read_text()))
        except (FileNotFoundError, ValueError):
            return None

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """Holds the database's lock file. The system frees it when a server dies, however it dies."""
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = FileLock(self.path.with_name(f"{self.path.name}.lock"))
        try:
            lock.acquire(timeout=0)
        except Timeout:
            raise AlreadyRunning(self.running()) from None
        try:
            self._server_file.unlink(missing_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)  # it holds every hand
            yield
        finally:
            self._server_file.unlink(missing_ok=True)
            lock.release()

    @contextmanager
    def _engine(self, mode: str, *pragmas: str) -> Iterator[Engine]:
        def connect() -> sqlite3.Connection:
            uri = f"{file_uri(self.path)}?mode={mode}"
            connection = sqlite3.connect(uri, uri=True, check_same_thread=False, factory=_CheckedConnection)
            # By default one damaged byte raises an error that quotes the whole value, cards and all.
            connection.text_factory = partial(bytes.decode, errors="replace")
            for pragma in pragmas:
                connection.execute(f"PRAGMA {pragma}")
            return connection

        # Entries hold secrets, which errors would otherwise quote.
        engine = create_engine("sqlite://", creator=connect, poolclass=StaticPool, hide_parameters=True)
        try:
            yield engine
        finally:
            engine.dispose()
