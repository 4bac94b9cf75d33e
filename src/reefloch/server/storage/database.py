"""What SQLite and PostgreSQL have in common: how one is opened, and how its schema is kept up to date."""

import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from typing import ClassVar, NamedTuple

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError

from reefloch.protocol.owner import Disk


class Running(NamedTuple):
    """Says how the owner's commands reach a server that is running on this computer."""

    address: str
    secret: str  # lets its owner's commands in


class Database(ABC):
    """A database that is not open yet. Its `str` holds no password, and so is fit for a log."""

    shared: ClassVar[bool]  # whether other servers may write to it too

    @abstractmethod
    def opened(self, serving: bool = False) -> AbstractContextManager[Engine]:
        """Opens the database for writing, and brings its schema up to date.

        The engine's option `purge` clears deleted text out of the files. It takes the thread that writes.
        """

    @abstractmethod
    def snapshot(self) -> AbstractContextManager[Connection]:
        """Opens a consistent, read-only view while servers go on. An old schema is not migrated."""

    @abstractmethod
    def running(self) -> Running | None:
        """Returns a server on this computer that is using the database, if there is one."""

    def disk(self) -> Disk | None:
        """Describes the disk that holds the database, if it is this computer's."""
        return None

    @contextmanager
    def explained(self) -> Iterator[None]:
        """Turns the driver's errors into an OSError of one line that names this database."""
        try:
            yield
        except DBAPIError as error:
            raise OSError(f"cannot use the database {self}: {self._explain(error)}") from None

    def _explain(self, error: DBAPIError) -> str:
        return cause_of(error)

    def require_known(self, connection: Connection, may_be_empty: bool = False) -> None:
        """Refuses a database from a later version, or one that holds none of our tables."""
        found = set(MigrationContext.configure(connection).get_current_heads())
        if found - {script.revision for script in _scripts().walk_revisions()}:
            raise OSError(f"the database {self} is from a later version of Reef & Loch; upgrade to use it")
        if not found and not may_be_empty:
            raise OSError(f"the database {self} holds no tables of Reef & Loch")


def migrate(connection: Connection, revision: str = "head") -> None:
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, revision)


def revision_of(connection: Connection) -> str | None:
    """Returns the last migration that a database has had, or None if it is new."""
    return MigrationContext.configure(connection).get_current_revision()


def latest_revision() -> str | None:
    return _scripts().get_current_head()


def cause_of(error: Exception) -> str:
    """Returns an error's first line only, as PostgreSQL's details can quote a row, and rows hold secrets."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    is_vague = getattr(cause, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_IOERR
    return str(cause).partition("\n")[0] + ("; the disk may be full" if is_vague else "")


@cache
def _scripts() -> ScriptDirectory:
    return ScriptDirectory.from_config(_config())


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", "reefloch.server.storage:migrations")
    return config
