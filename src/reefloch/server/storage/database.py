"""What SQLite and PostgreSQL have in common: how one is opened, and how its schema is kept up to date."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import ClassVar, NamedTuple

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError


class Running(NamedTuple):
    """A server on this computer."""

    address: str
    secret: str  # lets its owner's commands in


class Database(ABC):
    """Its `str` is fit for a log."""

    shared: ClassVar[bool]  # whether other servers may write to it too

    @abstractmethod
    def opened(self, serving: bool = False) -> AbstractContextManager[Engine]:
        """For writing, with the schema up to date."""

    @abstractmethod
    def snapshot(self) -> AbstractContextManager[Connection]:
        """For reading one moment of it, while servers go on. Changes nothing, not even an old schema."""

    @abstractmethod
    def running(self) -> Running | None: ...

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except DBAPIError as error:
            raise OSError(f"cannot use the database {self}: {cause_of(error)}") from None

    def require_known(self, connection: Connection, may_be_empty: bool = False) -> None:
        found = set(MigrationContext.configure(connection).get_current_heads())
        if found - {script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()}:
            raise OSError(f"the database {self} is from a later version of Reef & Loch; upgrade to use it")
        if not found and not may_be_empty:
            raise OSError(f"the database {self} holds no tables of Reef & Loch")


def migrate(connection: Connection, revision: str = "head") -> None:
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, revision)


def cause_of(error: Exception) -> str:
    """The first line only: PostgreSQL's details can quote a row, and rows hold secrets."""
    return str(error.orig if isinstance(error, DBAPIError) else error).partition("\n")[0]


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", "reefloch.server.storage:migrations")
    return config
