"""Backing up, restoring and pruning."""

import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select

from reefloch.server.storage import find_database, schema, upkeep
from reefloch.server.storage.backups import copying
from tests.support import RECORDS, assert_mistake, recorded
from tests.support.cli import invoke
from tests.support.players import Person, gather
from tests.support.server import serving
from tests.support.snorkeling import OPENING, SNORKELING
from tests.support.tables import KEYS, TODAY

DAY = 24 * 3600
PAGE = 4096  # bytes, in a SQLite file


def contents(database):
    with find_database(str(database)).snapshot() as connection:
        return [sorted(connection.execute(select(table))) for table in (schema.tables, schema.entries)]


def test_a_round_trip_through_postgresql_while_servers_run_loses_nothing(served, postgres, tmp_path):
    table = served.resume(SNORKELING, OPENING, timer=600)
    served.resume(*recorded(RECORDS[0])[:2])
    ann = served.connect(table, KEYS[0]).sync()
    assert [ann.move("play R0"), ann.ask("say", seat=0, text="こんにちは'; --")] == [None, None]
    club, first, second = postgres.new_database(), tmp_path / "first", tmp_path / "second"

    assert invoke("backup", first, "--database", served.database).stdout.endswith(": 2\n")
    assert invoke("restore", first, REEFLOCH_DATABASE=club).stdout == "Tables restored: 2\n"
    with serving(club) as hosted:
        there = hosted.connect(table, KEYS[0]).sync()
        assert (there.position, there.chat) == (ann.position, ann.chat)
        assert copying.back_up(find_database(club), second) == 2
        assert contents(second) == contents(served.database)
        assert there.move("end") is None
        assert copying.restore(Path(served.database), find_database(club)) == (0, 2)
        assert len(contents(club)[1]) == len(contents(second)[1]) + 1
    assert copying.restore(second, find_database(str(tmp_path / "home.sqlite"))) == (2, 0)
    assert contents(tmp_path / "home.sqlite") == contents(served.database)
    assert [path.name for path in tmp_path.glob("*first*")] == ["first"] and first.stat().st_mode & 0o077 == 0
    assert_mistake(invoke("restore", second, "--database", served.database), "stop it first")


def test_a_pruned_table_comes_back_without_a_player_who_was_deleted_since(tmp_path):
    path, backup = tmp_path / "tables.sqlite", tmp_path / "backup"
    with serving(path) as served:
        ann, bo = Person(served, "Annabel"), Person(served, "Bodhi")
        assert gather(ann, bo)[1].ask("say", seat=1, text="a private word") is None
        copying.back_up(find_database(str(path)), backup)
        bo.call("players/delete")
        served.run(served.sql.transact(lambda connection: upkeep.prune(TODAY * 2, connection)))
    assert copying.restore(backup, find_database(str(path))) == (1, 0)
    stored = str(contents(path))
    assert [text in stored for text in ("Annabel", "Bodhi", "a private word")] == [True, False, False]


def test_a_backup_is_of_one_moment(either_database, tmp_path, monkeypatch):
    batches = copying._batches
    with serving(either_database) as served:
        served.resume(SNORKELING, OPENING)
        before = contents(either_database)

        def batches_then_a_new_table(*arguments):
            yield from batches(*arguments)
            served.resume(SNORKELING, OPENING)

        monkeypatch.setattr(copying, "_batches", batches_then_a_new_table)
        copying.back_up(find_database(either_database), tmp_path / "backup")
    assert contents(tmp_path / "backup") == before


def test_a_bad_file_changes_nothing(served, tmp_path):
    for _ in range(2):
        served.resume(SNORKELING, OPENING)
    good, target = tmp_path / "good", find_database(str(tmp_path / "target.sqlite"))
    copying.back_up(find_database(served.database), good)
    with pytest.raises(OSError, match="exists already"):
        copying.back_up(find_database(served.database), good)
    bad = {"holds no tables": b"", "not a database": b"words " * 99, "malformed": good.read_bytes()[:9000]}
    for cause, content in bad.items():
        (tmp_path / "bad").write_bytes(content)
        with pytest.raises(OSError, match=cause):
            copying.restore(tmp_path / "bad", target)
    assert not target.path.exists()

    shutil.copy(good, target.path)
    with closing(sqlite3.connect(good)) as backup, backup:
        backup.execute(
            "UPDATE tables SET id = 'new' || id, code = CASE rowid WHEN 1 THEN 'FREE' ELSE code END"
        )
    with pytest.raises(OSError, match="nothing was restored"):
        copying.restore(good, target)
    assert contents(target.path) == contents(served.database)


def home_database(tmp_path):
    """Returns the file of a stopped server whose log fills many pages."""
    with serving(tmp_path / "home.sqlite") as home:
        for _ in range(60):
            home.resume(*recorded(RECORDS[0])[:2])
    return tmp_path / "home.sqlite"


def test_a_damaged_database_is_blamed_for_its_backup(tmp_path):
    path = home_database(tmp_path)
    content = path.read_bytes()
    page = content.rindex(b'"kind":"played"') // PAGE * PAGE
    path.write_bytes(content[:page] + bytes(PAGE) + content[page + PAGE :])
    assert_mistake(invoke("backup", tmp_path / "copy", "--database", path), f"cannot use the database {path}")
    assert [*tmp_path.glob("copy*"), *tmp_path.glob("unfinished*")] == []


def test_a_backup_with_too_little_space_says_so_in_one_line_and_leaves_nothing(tmp_path):
    resource = pytest.importorskip("resource")
    path, folder = home_database(tmp_path), tmp_path / "backups"
    folder.mkdir()
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    with find_database(str(path)).snapshot():  # which makes the files that a reader needs
        for room in range(PAGE, path.stat().st_size * 3 // 4, 6 * PAGE):
            resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
            try:
                result = invoke("backup", folder / "copy", "--database", path)
            finally:
                resource.setrlimit(resource.RLIMIT_FSIZE, before)
            assert_mistake(result, str(folder))
            assert list(folder.iterdir()) == []


def test_pruning_goes_by_the_last_entry_and_works_while_a_server_runs(either_database):
    with serving(either_database) as served:
        served.clock.time = time.time() - TODAY - 40 * DAY
        old, revived = (served.connect(served.resume(SNORKELING, OPENING), KEYS[0]).sync() for _ in range(2))
        served.wait(20 * DAY)
        assert revived.move("end") is None
        flags = ["--days", 30, "--database", either_database]
        assert invoke("prune", *flags, "--dry-run").stdout == "Tables that would be deleted: 1\n"
        assert len(contents(either_database)[0]) == 2
        assert invoke("prune", *flags).stdout == "Tables deleted: 1\n"
        assert old.move("end") == "no_such_table"
    assert {row[0] for rows in contents(either_database) for row in rows} == {revived.table["id"]}
    assert invoke("prune", "--days", 10, "--database", either_database).stdout == "Tables deleted: 1\n"
    assert contents(either_database) == [[], []]


def test_a_mistyped_database_is_not_created(tmp_path):
    assert_mistake(invoke("prune", "--days", 1, "--database", tmp_path / "typo"), "there is no database")
    assert_mistake(
        invoke("backup", tmp_path / "file", "--database", tmp_path / "typo"), "there is no database"
    )
    assert list(tmp_path.iterdir()) == []
