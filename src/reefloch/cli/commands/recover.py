"""Defines `reefloch recover`, which asks the running server to replace a seat's lost link."""

from datetime import datetime
from typing import Annotated, Any

import typer

from reefloch.cli.settings import DatabaseUrl
from reefloch.core.errors import InvalidOptions
from reefloch.core.text import printable


def recover(
    code: Annotated[str | None, typer.Argument(metavar="CODE", help="A table's short code.")] = None,
    seat: Annotated[str | None, typer.Argument(metavar="SEAT", help="A name, or a number from 0.")] = None,
    database: DatabaseUrl = None,
) -> None:
    """Make a new private link for a seat, and revoke its old one.

    With no arguments, list the newest tables.
    """
    from reefloch.protocol.http import TableError, call
    from reefloch.server.storage import find_database

    if code is not None and seat is None:
        raise InvalidOptions("say whose seat too, as in: reefloch recover CODE Ann")
    running = find_database(database).running()
    if running is None:
        raise InvalidOptions("no server is running here for these tables; start one with: reefloch serve")
    body = None if code is None else {"code": code, "seat": seat}
    try:
        answer = call(f"{running.address}api/recovery", body, running.secret)
    except TableError as error:
        raise InvalidOptions(str(error)) from None
    if code is None:
        _list(answer)
    else:
        print(f"The new private link for {printable(answer['name'])}:\n{answer['link']}")


def _list(tables: list[dict[str, Any]]) -> None:
    if not tables:
        print("There are no tables yet.")
    for table in tables:
        names = ", ".join(f"{seat} {name or '(open)'}" for seat, name in enumerate(table["names"]))
        changed = datetime.fromtimestamp(table["changed_at"]).strftime("%Y-%m-%d %H:%M")
        print(f"{table['code']}  {changed}  {table['game']:<12}{table['status']:<9}{printable(names)}")
