"""Connects a server to the others through PostgreSQL, with heartbeats and with notices of changes.

Nothing here decides a game. Even if all of it goes wrong, the log's entry numbers still settle every race.
"""

import socket
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import psycopg

from reefloch.protocol.fields import new_key
from reefloch.server.cluster.store import CHANNEL, DOCUMENTS_CHANNEL
from reefloch.server.storage.database import Running, cause_of
from reefloch.server.storage.postgres import Postgres

SILENT_SECONDS = 2.5  # after which a server counts as gone; by the database's clock

_NOW = "extract(epoch FROM now())::float"
_ALIVE = f"seen_at > {_NOW} - {SILENT_SECONDS}"
_OPEN_SINCE = f"SELECT max(open_since) FROM servers WHERE {_ALIVE}"
_BEAT = f"UPDATE servers SET seen_at = {_NOW}, open_since = greatest(open_since, %s) WHERE id = %s"
_REGISTER = f"INSERT INTO servers VALUES (%s, {_NOW}, %s, %s, %s, %s)"
_DELETE_PRESENCE = "DELETE FROM rolls WHERE server = %s AND table_id = ANY(%s)"
_INSERT_PRESENCE = "INSERT INTO rolls VALUES (%s, %s, %s, %s)"
_REMOVE_DEAD = f"""DELETE FROM servers WHERE id IN
    (SELECT id FROM servers WHERE NOT {_ALIVE} FOR UPDATE SKIP LOCKED) RETURNING id"""
_ORPHANS = "DELETE FROM rolls WHERE server = ANY(%s) RETURNING table_id, has_bots"
_CONNECTED = "SELECT table_id, here FROM rolls WHERE server <> %s AND here <> ''"
_BEHIND = """SELECT id FROM unnest(%s::text[], %s::int[]) AS known (id, length)
    WHERE (SELECT max(number) FROM entries WHERE table_id = known.id) > length"""


class ChannelDown(Exception):
    """The database cannot be reached."""


class PresenceRow(NamedTuple):
    """What the other servers should know of a table on this one."""

    here: frozenset[str]  # the digests of those connected
    has_bots: bool


@dataclass
class News:
    """What a heartbeat finds out."""

    open_since: float  # the date since which some server has been able to store a move, with no break
    behind: list[str] = field(default_factory=list)  # tables with entries that this server lacks
    connected: dict[str, set[str]] = field(default_factory=dict)  # by table, who is on other servers
    a_server_has_gone: bool = False  # only one of the remaining servers is told
    orphans: list[str] = field(default_factory=list)  # that server's tables with bots


class ClusterChannel:
    """One server's own connection to the database. Every method blocks, and all must run on one thread."""

    def __init__(self, database: Postgres, running: Running) -> None:
        self._database = database
        self._running = running
        self._id = new_key()
        self._connection: psycopg.Connection[Any] | None = None
        self._written: dict[str, PresenceRow] = {}

    def heartbeat(
        self,
        date: Callable[[], float],
        lengths: dict[str, int],
        rows: dict[str, PresenceRow],
        may_remove_dead: bool,
    ) -> News:
        """Shows that this server lives and who is on it, given the length of each log that it has."""
        try:
            connection = self._connection or self._connect()
            with connection.transaction():
                news = News(self._beat(connection, date))
                self._write_presence(connection, rows)
                if may_remove_dead and (gone := [server for (server,) in connection.execute(_REMOVE_DEAD)]):
                    news.a_server_has_gone = True
                    news.orphans = [
                        table for table, has_bots in connection.execute(_ORPHANS, [gone]) if has_bots
                    ]
                behind = connection.execute(_BEHIND, [list(lengths), list(lengths.values())])
                news.behind = [table for (table,) in behind]
                for table, here in connection.execute(_CONNECTED, [self._id]):
                    news.connected.setdefault(table, set()).update(here.split())
            return news
        except psycopg.Error as error:
            raise self._down(error) from None

    def listen(
        self, seconds: float, on_append: Callable[[str, int], object], on_document: Callable[[str], object]
    ) -> None:
        """Passes on each notice for so long: a table's id and its last entry's number, or a document's id."""
        assert self._connection
        try:
            for notice in self._connection.notifies(timeout=seconds):
                table_id, _, number = notice.payload.partition(" ")
                if notice.channel == DOCUMENTS_CHANNEL:
                    on_document(notice.payload)
                elif number.isdecimal():
                    on_append(table_id, int(number))
        except psycopg.Error as error:
            raise self._down(error) from None

    def sign_off(self) -> None:
        """Marks this server as gone, so that another takes over its bots and timers at once."""
        if self._connection:
            try:
                self._connection.execute("UPDATE servers SET seen_at = 0 WHERE id = %s", [self._id])
            except psycopg.Error:
                pass  # the others will notice the silence
            finally:
                self._connection.close()

    def _connect(self) -> psycopg.Connection[Any]:
        self._connection = connection = self._database.connect(serving=True)
        connection.autocommit = True
        connection.execute(f"LISTEN {CHANNEL}; LISTEN {DOCUMENTS_CHANNEL}")
        # The last presence rows may not have got through, so they are all written again.
        connection.execute("DELETE FROM rolls WHERE server = %s", [self._id])
        self._written = {}
        return connection

    def _down(self, error: psycopg.Error) -> ChannelDown:
        if self._connection:
            self._connection.close()
            self._connection = None
        return ChannelDown(cause_of(error))

    def _beat(self, connection: psycopg.Connection[Any], date: Callable[[], float]) -> float:
        """Updates this server's row, and returns the cluster's `open_since`."""
        ((inherited,),) = connection.execute(_OPEN_SINCE)
        # The date is read only now, as the database may have hung for long before it answered.
        open_since: float = date() if inherited is None else inherited
        is_registered = connection.execute(_BEAT, [open_since, self._id]).rowcount
        if not is_registered:  # it is new, or was removed as dead
            connection.execute(_REGISTER, [self._id, open_since, socket.gethostname(), *self._running])
            self._written = {}
        return open_since

    def _write_presence(self, connection: psycopg.Connection[Any], rows: dict[str, PresenceRow]) -> None:
        if outdated := [table for table, row in self._written.items() if rows.get(table) != row]:
            connection.execute(_DELETE_PRESENCE, [self._id, outdated])
        new = [
            (table, self._id, " ".join(row.here), row.has_bots)
            for table, row in rows.items()
            if self._written.get(table) != row
        ]
        if new:
            connection.cursor().executemany(_INSERT_PRESENCE, new)
        self._written = rows
