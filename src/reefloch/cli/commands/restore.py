"""Defines `reefloch restore`, which adds a backup's tables to a database."""

from pathlib import Path
from typing import Annotated

import typer

from reefloch.cli.settings import DatabaseUrl


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup, or a server's SQLite file.")],
    database: DatabaseUrl = None,
) -> None:
    """Add a backup's tables to a database. Those that it has already stay as they are."""
    from reefloch.server.storage import find_database
    from reefloch.server.storage.backups import copying
    from reefloch.server.storage.sqlite import AlreadyRunning

    try:
        added, present = copying.restore(file, find_database(database))
    except AlreadyRunning as error:
        raise OSError(f"{error}; stop it first") from None
    print(
        f"Tables restored: {added:,}" + f". There already, and left as they are: {present:,}" * bool(present)
    )
