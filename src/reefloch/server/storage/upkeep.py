"""The SQL that lists and prunes tables."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, delete, func, or_, select, true

from reefloch.server.storage.schema import (
    changed_at,
    entries,
    subscriptions,
    tables,
)


def newest(count: int, connection: Connection) -> list[str]:
    """Returns the ids of the tables that were made last."""
    return list(connection.scalars(select(tables.c.id).order_by(tables.c.created_at.desc()).limit(count)))


def count_older(before: float, connection: Connection) -> int:
    return connection.execute(select(func.count(tables.c.id)).where(changed_at < before)).scalar_one()


def prune(before: float, connection: Connection) -> int:
    """Deletes the tables whose last entry is older than a date, and the subscriptions not renewed since."""
    prune_subscriptions(before, connection)
    return delete_older(before, connection)


def prune_subscriptions(before: float, connection: Connection) -> None:
    connection.execute(delete(subscriptions).where(subscriptions.c.renewed_at < before))


def delete_older(before: float, connection: Connection, table_id: str | None = None) -> int:
    """Deletes every table, or the given one, if its last entry is older than a date. Returns how many."""
    wanted = changed_at < before, true() if table_id is None else tables.c.id == table_id
    # The SELECT locks out new moves. The DELETE checks the dates again, and so spares any that got in first.
    connection.execute(select(tables.c.id).where(*wanted).with_for_update()).all()
    return connection.execute(delete(tables).where(*wanted)).rowcount


def survey(after: str, count: int, connection: Connection) -> Sequence[Row[Any, Any, Any, Any]]:
    """Describes the next tables in the order of their ids, reading only the end of each log.

    A row has the `id`, the log's `length`, `changed_at`, and the `latest` entry that is a move or a rematch.
    """
    last = select(entries).where(entries.c.table_id == tables.c.id).order_by(entries.c.number.desc()).limit(1)
    is_wanted = or_(*(entries.c.body.contains(f'"kind":"{kind}"') for kind in ("played", "rematched")))
    query = select(
        tables.c.id,
        last.with_only_columns(entries.c.number).label("length"),
        changed_at.label("changed_at"),
        last.with_only_columns(entries.c.body).where(is_wanted).label("latest"),
    )
    return connection.execute(query.where(tables.c.id > after).order_by(tables.c.id).limit(count)).all()
