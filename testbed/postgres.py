"""Runs a temporary PostgreSQL server on loopback."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import psutil
import psycopg

PASSWORD = "not-for-any-log"  # PostgreSQL ignores it; tests check that no message reveals it
EMPTY = """SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid();
    DROP SCHEMA public CASCADE; CREATE SCHEMA public"""


def find_programs() -> Path | None:
    """Returns the folder of PostgreSQL's programs, if it is installed. Debian keeps them off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return Path(found).resolve().parent if found else None


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class PostgresProcess:
    """Runs PostgreSQL in a temporary folder for the length of a `with` block.

    Without `fsync` it is quicker, and its commits outlast its own crash but not the machine's.
    """

    def __init__(self, fsync: bool = True) -> None:
        programs = find_programs()
        if programs is None:
            raise FileNotFoundError("PostgreSQL is not installed")
        self._programs = programs
        self._fsync = fsync
        self._in_use: list[str] = []  # the names of databases
        self._emptied: list[str] = []
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None

    def __enter__(self) -> Self:
        self._folder = tempfile.mkdtemp(prefix="reefloch-postgres-")
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run(
            "initdb", "--username=reef", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"
        ).wait()
        self._port = free_port()  # only now, as another process could take it meanwhile
        self.start()
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        where = "-h", "127.0.0.1", "-p", str(self._port), "-k", ""
        self._process = self._run("postgres", *where, f"--fsync={self._fsync}")
        while self._process.poll() is None:
            with suppress(psycopg.OperationalError):
                self.query("SELECT 1")
                return
            time.sleep(0.05)
        raise RuntimeError("PostgreSQL did not start")

    def stop(self) -> None:
        """Stops it as a crash would, so that the next start recovers from the write-ahead log."""
        self._run("pg_ctl", "stop", "--mode=immediate", "--no-wait").wait()
        self._process.wait()

    def new_database(self) -> str:
        """Returns the URL of an empty database."""
        if self._emptied:
            name = self._emptied.pop()
        else:
            name = f"tables_{secrets.token_hex(4)}"
            self.query(f"CREATE DATABASE {name}")
        self._in_use.append(name)
        return self._url(name)

    def empty_databases(self) -> None:
        """Empties the databases for `new_database` to use again, as each new one takes hundreds of files."""
        while self._in_use:
            name = self._in_use.pop()
            self.query(EMPTY, self._url(name))
            self._emptied.append(name)

    def query(self, statement: str, url: str | None = None) -> list[Any]:
        with psycopg.connect(url or self._url("postgres"), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else []

    def cpu_seconds(self) -> float:
        main, total = psutil.Process(self._process.pid), 0.0
        for process in [main, *main.children()]:
            with suppress(psutil.NoSuchProcess):
                total += sum(process.cpu_times()[:4])  # with the children that have ended
        return total

    def _url(self, name: str) -> str:
        return f"postgresql://reef:{PASSWORD}@127.0.0.1:{self._port}/{name}"

    def _run(self, program: str, *arguments: str) -> subprocess.Popen[bytes]:
        command: list[str | Path] = [self._programs / program, *arguments, "-D", self._folder]
        quiet = subprocess.DEVNULL
        return subprocess.Popen(command, user=self._user, cwd=self._folder, stdout=quiet, stderr=quiet)
