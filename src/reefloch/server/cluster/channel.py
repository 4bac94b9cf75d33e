"""A server's line to the others, through PostgreSQL: it hears of their entries, and shows that it lives.

Nothing here decides a game. If all of it goes wrong, the log's entry numbers still settle every race.
"""

import socket
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import psycopg

from reefloch.protocol.fields import new_key
from reefloch.server.storage.database import Running, cause_of
from reefloch.server.storage.postgres import Postgres
from reefloch.server.storage.store import CHANNEL

SILENT_SECONDS = 2.5  # after which a server counts as gone; by the database's clock

_NOW = "extract(epoch FROM now())::float"
_ALIVE = f"seen_at > {_NOW} - {SILENT_SECONDS}"
_OPEN_SINCE = f"SELECT max(open_since) FROM servers WHERE {_ALIVE}"
_BEAT = f"UPDATE servers SET seen_at = {_NOW}, open_since = greatest(open_since, %s) WHERE id = %s"
_ENROL = f"INSERT INTO servers VALUES (%s, {_NOW}, %s, %s, %s, %s)"
_FORGET = "DELETE FROM rolls WHERE server = %s AND table_id = ANY(%s)"
_NOTE = "INSERT INTO rolls VALUES (%s, %s, %s, %s)"
_BURY = f"""DELETE FROM servers WHERE id IN
    (SELECT id FROM servers WHERE NOT {_ALIVE} FOR UPDATE SKIP LOCKED) RETURNING id"""
_ORPHANS = "DELETE FROM rolls WHERE server = ANY(%s) RETURNING table_id, has_bots"
_ELSEWHERE = "SELECT table_id, here FROM rolls WHERE table_id = ANY(%s) AND server <> %s"
_BEHIND = """SELECT id FROM unnest(%s::text[], %s::int[]) AS known (id, length)
    WHERE (SELECT max(number) FROM entries WHERE table_id = known.id) > length"""


class ChannelDown(Exception):
    pass


class PresenceRow(NamedTuple):
    """What the others should know of a table on this server."""

    here: frozenset[str]  # the digests of those connected
    has_bots: bool


@dataclass
class News:
    open_since: float  # the date since which some server has been able to store a move, with no break
    behind: list[str] = field(default_factory=list)  # tables with entries that this server lacks
    elsewhere: dict[str, set[str]] = field(default_factory=dict)  # by table, who is on other servers
    a_server_has_gone: bool = False  # only one of those left is told
    orphans: list[str] = field(default_factory=list)  # its tables with bots


class ClusterChannel:
    """Every method blocks, and is for one thread."""

    def __init__(self, database: Postgres, running: Running) -> None:
        self._database = database
        self._running = running
        self._id = new_key()
        self._connection: psycopg.Connection[Any] | None = None
        self._noted: dict[str, PresenceRow] = {}

    def pulse(
        self, date: float, lengths: dict[str, int], rolls: dict[str, PresenceRow], may_bury: bool
    ) -> News:
        try:
            connection = self._connection or self._connect()
            with connection.transaction():
                news = News(self._beat(connection, date))
                self._note(connection, rolls)
                if may_bury and (gone := [server for (server,) in connection.execute(_BURY)]):
                    news.a_server_has_gone = True
                    news.orphans = [
                        table for table, has_bots in connection.execute(_ORPHANS, [gone]) if has_bots
                    ]
                tables = list(lengths)
                news.behind = [
                    table for (table,) in connection.execute(_BEHIND, [tables, list(lengths.values())])
                ]
                for table, here in connection.execute(_ELSEWHERE, [tables, self._id]):
                    news.elsewhere.setdefault(table, set()).update(here.split())
            return news
        except psycopg.Error as error:
            raise self._down(error) from None

    def listen(self, seconds: float, on_entry: Callable[[str, int], object]) -> None:
        assert self._connection
        try:
            for notice in self._connection.notifies(timeout=seconds):
                table_id, _, number = notice.payload.partition(" ")
                if number.isdecimal():
                    on_entry(table_id, int(number))
        except psycopg.Error as error:
            raise self._down(error) from None

    def sign_off(self) -> None:
        """So that another server takes over at once."""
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
        connection.execute(f"LISTEN {CHANNEL}")
        # Whether the last notes got through is not known, so they are all made afresh.
        connection.execute("DELETE FROM rolls WHERE server = %s", [self._id])
        self._noted = {}
        return connection

    def _down(self, error: psycopg.Error) -> ChannelDown:
        if self._connection:
            self._connection.close()
            self._connection = None
        return ChannelDown(cause_of(error))

    def _beat(self, connection: psycopg.Connection[Any], date: float) -> float:
        ((inherited,),) = connection.execute(_OPEN_SINCE)
        open_since: float = date if inherited is None else inherited
        if not connection.execute(_BEAT, [open_since, self._id]).rowcount:  # new, or taken for gone
            connection.execute(_ENROL, [self._id, open_since, socket.gethostname(), *self._running])
            self._noted = {}
        return open_since

    def _note(self, connection: psycopg.Connection[Any], rolls: dict[str, PresenceRow]) -> None:
        if outdated := [table for table, roll in self._noted.items() if rolls.get(table) != roll]:
            connection.execute(_FORGET, [self._id, outdated])
        new = [
            (table, self._id, " ".join(roll.here), roll.has_bots)
            for table, roll in rolls.items()
            if self._noted.get(table) != roll
        ]
        if new:
            connection.cursor().executemany(_NOTE, new)
        self._noted = rolls
