"""Defines `reefloch backup`, which copies a database's tables into a file."""

from pathlib import Path
from typing import Annotated

import typer

from reefloch.cli.settings import DatabaseUrl
from reefloch.core.text import printable


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file.")], database: DatabaseUrl = None
) -> None:
    """Copy every table into one file. Servers may go on running."""
    from reefloch.server.storage import find_database
    from reefloch.server.storage.upkeep import back_up

    print(f"Tables backed up to {printable(str(file))}: {back_up(find_database(database), file):,}")
