"""Opens the database, and brings its schema up to date."""

from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, StaticPool, create_engine, event
from sqlalchemy.exc import DBAPIError


def open_database(path: Path) -> Engine:
    """An engine with one connection: several that write and checkpoint can corrupt SQLite's WAL file."""
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        poolclass=StaticPool,
        connect_args={"check_same_thread": False},
        hide_parameters=True,  # entries hold secrets, which errors would otherwise quote
    )
    event.listen(engine, "connect", _make_durable)
    event.listen(engine, "begin", _begin)
    try:
        with engine.begin() as connection:
            migrate(connection)
    except (DBAPIError, CommandError) as error:
        engine.dispose()
        cause = error.orig if isinstance(error, DBAPIError) else "it is from a later version of Reef & Loch"
        raise OSError(f"cannot use the database {path}: {cause}") from None
    return engine


def migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "reefloch.server.storage:migrations")
    command.upgrade(config, "head")


def _make_durable(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # sqlite3's own transactions would leave migrations out
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON"):  # the last is for macOS
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")
