"""Keeps the players whom a database has deleted out of the tables that a backup adds to it."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from sqlalchemy import Connection, select

from reefloch.players.career.keys import unproven_id
from reefloch.players.career.player import Player
from reefloch.server.storage.logs import insert_entries
from reefloch.server.storage.schema import attendance, documents, entries
from reefloch.tables.log.entries import Forgotten, erased_digest, read_entry
from reefloch.tables.log.erasure import erased, keys_of_person
from reefloch.tables.storage import Append


def erase_deleted_players(table_ids: Collection[str], connection: Connection) -> None:
    """Erases the name, face, words and keys of every deleted player from these tables' logs."""
    ids = set(_deleted_ids(connection))
    ids |= set(map(unproven_id, ids))
    listed = connection.execute(select(attendance.c.player, attendance.c.table_id))
    for table_id in {table_id for player, table_id in listed if player in ids and table_id in table_ids}:
        with suppress(ValueError, LookupError):  # a damaged table is copied as it is
            _erase(table_id, ids, connection)


def _deleted_ids(connection: Connection) -> Iterator[str]:
    for body in connection.scalars(select(documents.c.body).where(documents.c.id.startswith("player "))):
        with suppress(ValueError):  # a damaged player must not keep the rest from being restored
            if not (player := Player.model_validate_json(body)).digest:
                yield player.id


def _erase(table_id: str, players: Collection[str], connection: Connection) -> None:
    query = select(entries.c.body, entries.c.at).where(entries.c.table_id == table_id)
    log = [(read_entry(body), at) for body, at in connection.execute(query.order_by(entries.c.number))]
    digests = keys_of_person(table_id, log, players, set())
    if rewritten := erased(table_id, log, digests):
        note = Forgotten(digests=sorted(map(erased_digest, digests)))
        insert_entries([Append(table_id, len(log) + 1, [note], log[-1][1], rewritten=rewritten)], connection)
