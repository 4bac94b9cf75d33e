"""Tables and players in SQLite or PostgreSQL."""

import re

from reefloch.core.errors import InvalidOptions
from reefloch.server.storage.database import Database
from reefloch.server.storage.sqlite import SQLITE, Sqlite

__all__ = ["Database", "find_database"]

POSTGRES_SCHEMES = ("postgresql", "postgres", "postgresql+psycopg")
NO_PATH = re.compile(
    r"://|^$|^:memory:$|^\s*(postgres|sqlite)\S*:|\b(host|dbname|password)\s*=", re.IGNORECASE
)


def find_database(url: str | None) -> Database:
    """Returns the database at a URL or a SQLite file's path, unopened. None is the user's data folder."""
    if url is None:
        return Sqlite.in_data_folder()
    scheme, _, rest = url.strip().partition("://")
    if scheme.lower() in POSTGRES_SCHEMES:
        from reefloch.server.storage.postgres import Postgres

        return Postgres(rest)
    path = url.removeprefix(SQLITE)
    if NO_PATH.search(path):  # never quoted, as it may hold a password
        raise InvalidOptions(
            f"--database takes a SQLite file, as in {SQLITE}tables.sqlite, or postgresql://…"
        )
    return Sqlite(path)
