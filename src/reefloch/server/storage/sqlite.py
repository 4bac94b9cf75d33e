"""A SQLite database, which one server uses at a time."""

import json
import logging
import os
import shutil
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext
from datetime import date
from functools import partial
from pathlib import Path, PurePath
from typing import Self, cast
from urllib.parse import quote

from filelock import FileLock, Timeout
from platformdirs import user_data_path
from sqlalchemy import Connection, Engine, StaticPool, create_engine, event
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DBAPIError

from reefloch.protocol.owner import Disk
from reefloch.server.storage.backups.folder import Backups, is_damage, require_whole
from reefloch.server.storage.backups.maker import BackupMaker
from reefloch.server.storage.database import (
    Database,
    Running,
    cause_of,
    latest_revision,
    migrate,
    revision_of,
)
from reefloch.server.storage.scrubbing import Scrubber

SQLITE = "sqlite:///"
PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "fullfsync=ON",  # for macOS
    "foreign_keys=ON",
    "secure_delete=ON",  # see scrubbing.py
)
SMALL_BYTES = 100_000_000  # a database that can be checked or copied while someone waits

log = logging.getLogger(__name__)


def file_uri(path: PurePath) -> str:
    """Returns a path as SQLite reads it. `as_uri` would make a network drive a host, which SQLite refuses."""
    return "file:///" + quote(os.fsencode(path.as_posix().removeprefix("/")), safe="/:")


class _CheckedConnection(sqlite3.Connection):
    """Fails a commit if one of its files has gone. SQLite would write on, to a file that nobody can open."""

    files: Sequence[tuple[Path, os.stat_result]] = ()

    def commit(self) -> None:
        try:
            self.require_files()
        except sqlite3.OperationalError:
            self.rollback()
            raise
        super().commit()

    def require_files(self) -> None:
        for path, opened in self.files:
            if not _is_in_place(path, opened):
                cause = f"{path} was deleted, moved or replaced; move it back, or restart the server"
                raise sqlite3.OperationalError(cause)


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
    """A SQLite file. Beside it lie its backups, a lock, and a file that names the server that uses it."""

    shared = False

    def __init__(self, path: str | Path) -> None:
        self.path = Path(os.path.expanduser(path)).resolve()  # noqa: PTH111 (Path's own raises for ~typo)
        self._server_file = self.path.with_name(f"{self.path.name}.server")
        self._wal = self.path.with_name(f"{self.path.name}-wal")
        self._backups = Backups(self.path)

    @classmethod
    def in_data_folder(cls) -> Self:
        return cls(user_data_path("reefloch", appauthor=False) / "tables.sqlite")

    def __str__(self) -> str:
        return str(self.path)

    @contextmanager
    def opened(self, serving: bool = False) -> Iterator[Engine]:
        """Opens the only connection that writes, as several that checkpoint can corrupt the WAL file."""
        with self._locked():
            if serving and self._backups.newest_first():
                self._require_no_need_of_backup()
            if not self.path.exists():
                self.path.touch(mode=0o600)  # it holds every hand
            with self.explained(), self._engine("rw") as engine, engine.connect() as connection:
                self.require_known(connection, may_be_empty=True)  # before a pragma can change the file
                revision = revision_of(connection)
            with self.path.open("r+b", buffering=0) as file, self._engine("rw", *PRAGMAS) as engine:
                with self.explained(), engine.connect() as connection:
                    checked = cast(_CheckedConnection, connection.connection.driver_connection)
                maker = BackupMaker(self._backups, partial(self._connect_beside, checked))
                engine.update_execution_options(purge=Scrubber(checked, file, self._wal).scrub)
                if revision != latest_revision():
                    self._upgrade(engine, revision, maker)
                with self.explained(), engine.connect() as connection:
                    revision_of(connection)  # the first read makes the -wal file
                checked.files = [(path, path.stat()) for path in (self.path, self._wal) if path.exists()]
                with self._kept(engine, maker) if serving else nullcontext():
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

    def disk(self) -> Disk:
        usage = shutil.disk_usage(self.path.parent)
        latest = next((backup.written_at for backup in self._backups.newest_first()), None)
        return Disk(free_bytes=usage.free, total_bytes=usage.total, backed_up_at=latest)

    def _explain(self, error: DBAPIError) -> str:
        return cause_of(error) + (self._backups.advice() if is_damage(error.orig) else "")

    def _require_no_need_of_backup(self) -> None:
        """Refuses a database that is lost or damaged. Starting afresh would soon replace its good backups."""
        cause = None
        if not self.path.exists():
            cause = "it is missing"
        elif not (size := self.path.stat().st_size):
            cause = "it is empty"
        elif size <= SMALL_BYTES:  # in a larger one, the daily backup finds any damage
            try:
                with closing(self._connect("rw")) as connection:
                    require_whole(connection)
            except sqlite3.Error as error:
                cause = str(error) if is_damage(error) else None  # opening it will report any other
        if cause:
            raise OSError(f"cannot use the database {self}: {cause}{self._backups.advice()}")

    def _upgrade(self, engine: Engine, revision: str | None, maker: BackupMaker) -> None:
        """Brings the schema up to date, all or not at all. A database that is not new is backed up first."""
        failed = f"the database {self} was not upgraded"
        try:
            if revision:
                maker.before_upgrade(revision)
        except (OSError, sqlite3.Error) as error:
            raise OSError(f"{failed}, as it could not be backed up first: {self._diagnose(error)}") from None
        try:
            with engine.begin() as connection:
                if revision:  # before the migration, so that a failure here is made up for at the next start
                    connection.exec_driver_sql("VACUUM")  # older releases left deleted text in free pages
                    connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()
                connection.exec_driver_sql("BEGIN")  # sqlite3 begins by itself only to change rows
                migrate(connection)
        except DBAPIError as error:
            raise OSError(f"{failed}: {self._diagnose(error.orig)}") from None

    def _diagnose(self, error: BaseException | None) -> str:
        """Returns why a large write failed. SQLite often calls a full disk just an I/O error."""
        if is_damage(error):
            return f"{error}{self._backups.advice()}"
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL):
            needed = 3 * self.path.stat().st_size / 1e6 + 1
            return f"{error}; the disk may be full, and an upgrade needs about {needed:,.0f} MB free"
        return str(error)

    @contextmanager
    def _kept(self, engine: Engine, maker: BackupMaker) -> Iterator[None]:
        """Keeps the backups while a server runs, and names the newest when damage is first met."""
        is_reported = False

        def report(context: ExceptionContext) -> None:
            nonlocal is_reported
            if is_damage(context.original_exception) and not is_reported:
                is_reported = True
                log.error("The database %s is damaged%s", self, self._backups.advice())

        event.listen(engine, "handle_error", report)
        with maker.every_day():
            yield
        # A laptop may not run again for weeks, and this evening's games should not wait that long.
        if self.path.exists() and self.path.stat().st_size <= SMALL_BYTES:
            maker.daily(date.today(), renew=True)

    def _connect_beside(self, writer: _CheckedConnection) -> sqlite3.Connection:
        """Opens a connection that reads the file that `writer` has open, and no other of the same name."""
        writer.require_files()
        return self._connect("ro")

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
            yield
        finally:
            self._server_file.unlink(missing_ok=True)
            lock.release()

    def _connect(self, mode: str, *pragmas: str) -> sqlite3.Connection:
        uri = f"{file_uri(self.path)}?mode={mode}"
        connection = sqlite3.connect(uri, uri=True, check_same_thread=False, factory=_CheckedConnection)
        # By default one damaged byte raises an error that quotes the whole value, cards and all.
        connection.text_factory = partial(bytes.decode, errors="replace")
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}")
        return connection

    @contextmanager
    def _engine(self, mode: str, *pragmas: str) -> Iterator[Engine]:
        connect = partial(self._connect, mode, *pragmas)
        # Entries hold secrets, which errors would otherwise quote.
        engine = create_engine("sqlite://", creator=connect, poolclass=StaticPool, hide_parameters=True)
        try:
            yield engine
        finally:
            engine.dispose()
