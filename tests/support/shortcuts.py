"""Speeds up the many servers in the tests' own process. A `ServerProcess` is left as it is."""

import asyncio
import multiprocessing
from contextlib import contextmanager, nullcontext
from types import SimpleNamespace
from unittest.mock import patch

import uvicorn.server
from sqlalchemy import event

from reefloch.server.cluster import channel
from reefloch.server.runtime import bot_pool
from reefloch.server.storage import database, sqlite

DURABLE_PRAGMAS = sqlite.PRAGMAS
WORKERS_MODULES = [
    "concurrent.futures.process",
    "reefloch.server.runtime.bot_process",
    "reefloch.tables.live.bot_driver",
    "reefloch.tables.coaching.coach",
    "reefloch.players.offline_games.service",
]


def forked_workers():
    """Forks each bot's process from one that has done the imports, which take most of a second."""
    if "forkserver" not in multiprocessing.get_all_start_methods():  # as on Windows
        return nullcontext()
    processes = multiprocessing.get_context("forkserver")
    processes.set_forkserver_preload(WORKERS_MODULES)
    return patch.object(bot_pool, "PROCESSES", processes)


def brief_shutdowns():
    """Shortens uvicorn's pauses. It sleeps for 0.1 s before it notices a stop, and as long again after."""
    hurried = vars(asyncio) | {"sleep": lambda seconds: asyncio.sleep(seconds / 20)}
    return patch.object(uvicorn.server, "asyncio", SimpleNamespace(**hurried))


def unflushed_commits():
    """Keeps SQLite from waiting for the disk, which only a power cut could show."""
    return patch.object(sqlite, "PRAGMAS", (*DURABLE_PRAGMAS, "synchronous=OFF"))


def quick_heartbeats():
    """Shortens the time between heartbeats on PostgreSQL, as a server that stops waits for the next."""
    return patch("reefloch.server.cluster.member.HEARTBEAT_SECONDS", 0.05)


def tolerated_silences():
    """Counts a server on PostgreSQL as gone only once it signs off, however slow this machine is."""
    queries = {name: getattr(channel, name) for name in ("_OPEN_SINCE", "_REMOVE_DEAD")}
    patient = {name: query.replace(str(channel.SILENT_SECONDS), "600") for name, query in queries.items()}
    return patch.multiple(channel, **patient)


def replayed_migrations(module):
    """Migrates the first new database that `module` opens, and gives later ones the SQL which that took."""
    recorded = []

    def migrate(connection):
        if database.revision_of(connection):
            database.migrate(connection)
        elif recorded:
            for statement, parameters in recorded:
                connection.exec_driver_sql(statement, parameters)
        else:
            with _statements_on(connection) as statements:
                database.migrate(connection)
            recorded[:] = statements

    return patch(f"reefloch.server.storage.{module}.migrate", migrate)


@contextmanager
def _statements_on(connection):
    def note(statement, parameters, **_):
        statements.append((statement, parameters))

    statements = []
    event.listen(connection, "before_cursor_execute", note, named=True)
    yield statements
    event.remove(connection, "before_cursor_execute", note)
