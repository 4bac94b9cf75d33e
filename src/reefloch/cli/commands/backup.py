"""Defines `reefloch backup`, which copies a database's tables into a file."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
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
    from reefloch.server.storage.backups.copying import back_up

    with _tidy_if_terminated():
        count = back_up(find_database(database), file)
    print(f"Tables backed up to {printable(str(file))}: {count:,}")


@contextmanager
def _tidy_if_terminated() -> Iterator[None]:
    """Makes SIGTERM unwind the stack as Ctrl-C does, so that the unfinished copy is deleted."""
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
