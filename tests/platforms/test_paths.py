"""Windows' paths, where SQLite and other machines meet them."""

import pickle
import sqlite3
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from reefloch.lab.arena.entrants import read_entrant
from reefloch.server.storage.sqlite import file_uri
from tests.support.lab import BOT, write_bot


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\home\tables.sqlite"), "file:////nas/home/tables.sqlite"),
        (PureWindowsPath(r"C:\Users\Jörg B\tables.sqlite"), "file:///C:/Users/J%C3%B6rg%20B/tables.sqlite"),
        (PurePosixPath("/srv/why?/tables.sqlite"), "file:///srv/why%3F/tables.sqlite"),
    ],
)
def test_a_database_uri_names_no_host(path, uri):
    assert file_uri(path) == uri


def test_sqlite_opens_the_very_file_that_a_uri_names(tmp_path):
    path = tmp_path / "100% #1 湖.sqlite"
    with closing(sqlite3.connect(file_uri(path), uri=True)) as connection:
        connection.execute("CREATE TABLE games (name)")
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("bot", [BOT, "bot:Bot"])
def test_a_bot_goes_to_a_cluster_with_no_path_object_of_this_system(tmp_path, monkeypatch, bot):
    write_bot(tmp_path, "return view.legal_moves[0]")
    monkeypatch.chdir(tmp_path)
    assert b"pathlib" not in pickle.dumps(read_entrant(bot))
