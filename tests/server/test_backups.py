"""The backups that a SQLite server makes by itself."""

import re
import shutil
import sqlite3
import sys
from contextlib import closing
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

from reefloch.server.storage import sqlite
from reefloch.server.storage.backups import copying
from reefloch.server.storage.backups.folder import Backups
from reefloch.server.storage.backups.maker import BackupMaker
from reefloch.server.storage.sqlite import Sqlite
from tests.support import ROOT, assert_mistake
from tests.support.cli import invoke
from tests.support.server import serving
from tests.support.snorkeling import OPENING, SNORKELING
from tests.support.tables import KEYS

OLD = ROOT / "tests" / "stored" / "schema-3" / "tables.sqlite"
NEW_YEAR = date(2031, 1, 1)
PAGE = 4096


@pytest.fixture
def path(tmp_path):
    return tmp_path / "home" / "tables.sqlite"


@pytest.fixture
def table(path):
    """Gives the id of a table, on a server that has stopped and left a backup."""
    with serving(path) as served:
        return served.resume(SNORKELING, OPENING)


@pytest.fixture
def old(path):
    """Puts an earlier release's database in place."""
    path.parent.mkdir()
    shutil.copy(OLD, path)


def names(path):
    return sorted(file.name.removesuffix(".sqlite") for file in Backups(path).folder.glob("*"))


def files(path):
    return {file.name: file.read_bytes() for file in Backups(path).folder.iterdir()}


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return sorted(connection.iterdump())


def run_on(path, days):
    """Does what a server does on each of those days, counted from NEW_YEAR. Says whether all went well."""
    maker = BackupMaker(Backups(path), partial(sqlite3.connect, path))
    return all([maker.daily(NEW_YEAR + timedelta(day)) for day in days])  # noqa: C419 (each day must run)


def dailies(*days):
    return [f"{NEW_YEAR + timedelta(day)}-daily" for day in days]


def damage_the_log(path):
    content = path.read_bytes()
    page = content.rindex(b'"kind":"created"') // PAGE * PAGE
    path.write_bytes(content[:page] + bytes(PAGE) + content[page + PAGE :])


def follow_the_steps(message, path):
    """Does what a message says, going by its words alone."""
    steps = r"backup is (.+?)\. To .*Move (\S+), (\S+) and (\S+), .* out of (.+?)\. \(3.*the copy (\S+)\. "
    backup, *moved, folder, name = re.search(steps, message).groups()
    for file in filter(Path.exists, (Path(folder, each) for each in moved)):
        file.rename(path.parent.parent / file.name)
    shutil.copy(backup, Path(folder, name))


def test_a_running_server_backs_up_its_first_game_and_renews_that_when_it_stops(path, monkeypatch):
    monkeypatch.setattr("reefloch.server.storage.backups.maker.LOOK_SECONDS", 0.01)
    with serving(path) as served:
        served.resume(SNORKELING, OPENING)
        served.until(Backups(path).newest_first)
        last = served.resume(SNORKELING, OPENING)
    (backup,) = Backups(path).folder.iterdir()
    assert backup.name == f"{date.today()}-daily.sqlite" and last in "".join(dump(backup))
    assert sys.platform == "win32" or (backup.stat().st_mode | backup.parent.stat().st_mode) & 0o077 == 0
    assert copying.restore(backup, Sqlite(path.with_name("other.sqlite"))) == (2, 0)


def test_a_new_database_and_the_backup_command_make_none(path, tmp_path):
    with serving(path) as served:
        served.restart()
    copying.back_up(Sqlite(path), tmp_path / "copy")
    assert list(tmp_path.rglob("*backups*")) == []


def test_a_server_that_runs_for_months_keeps_a_week(path, table):
    assert run_on(path, range(70))
    assert names(path) == dailies(*range(63, 70))


def test_a_laptop_that_runs_once_a_week_keeps_thirty_days_and_a_wrong_clock_keeps_none_longer(path, table):
    assert run_on(path, [900, *range(0, 71, 7)])
    assert names(path) == dailies(42, 49, 56, 63, 70)


def test_the_backup_before_an_upgrade_outlasts_the_week_but_not_the_thirty_days(path, table):
    folder = Backups(path).folder
    for name in (f"{NEW_YEAR}-before-upgrade-from-3.sqlite", "my own.sqlite", "unfinished"):
        (folder / name).write_text("x")
    assert run_on(path, range(30))
    assert names(path) == [f"{NEW_YEAR}-before-upgrade-from-3", *dailies(*range(23, 30)), "my own"]
    assert run_on(path, [30])
    assert names(path) == [*dailies(*range(24, 31)), "my own"]


@pytest.mark.parametrize(("room", "kept"), [(3.5, [2, 3, 4]), (0.5, [4])])
def test_the_oldest_go_when_there_is_no_room_but_never_the_newest(path, table, monkeypatch, room, kept):
    monkeypatch.setattr(
        "reefloch.server.storage.backups.folder.MOST_BYTES", room * Backups(path).newest_first()[0].size
    )
    assert run_on(path, range(5))
    assert names(path) == dailies(*kept)


def empty_a_page_neatly(path):
    """Loses a page's rows in a way that only a comparison with the index shows."""
    content = bytearray(path.read_bytes())
    page = content.rindex(b'"kind":"created"') // PAGE * PAGE
    content[page : page + 8] = bytes([13, 0, 0, 0, 0, 16, 0, 0])
    path.write_bytes(content)


DAMAGE = {
    "a page of zeros": damage_the_log,
    "lost rows": empty_a_page_neatly,
    "no header": lambda path: path.write_bytes(b"words " * 999),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[: 3 * PAGE]),
    "emptied": lambda path: path.write_bytes(b""),
    "missing": Path.unlink,
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_database_pushes_out_no_backup_and_keeps_the_newest_for_good(path, table, damage, caplog):
    run_on(path, range(7))
    before = files(path)
    damage(path)
    assert not run_on(path, [7, 29])
    assert files(path) == before
    assert not run_on(path, [50])
    assert names(path) == dailies(6)
    assert (
        "No backup could" if damage is Path.unlink else f"{dailies(6)[0]}.sqlite. To use it"
    ) in caplog.text


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_database_stops_the_start_and_its_steps_bring_the_game_back(path, table, damage):
    before = files(path)
    damage(path)
    for _ in range(2):  # the first refusal must leave nothing that the second takes for a database
        with pytest.raises(OSError, match="newest backup") as refused, Sqlite(path).opened(serving=True):
            pass
    assert files(path) == before
    follow_the_steps(str(refused.value), path)
    with serving(path) as served:
        assert served.connect(table, KEYS[0]).move("end") is None


def test_the_steps_leave_no_stale_wal_to_spoil_the_backup(path, table, tmp_path):
    with serving(path) as served:
        later = served.resume(SNORKELING, OPENING)
        wal, before = Path(f"{path}-wal").read_bytes(), files(path)
    for name, content in before.items():  # as if the power had gone before the server stopped
        (Backups(path).folder / name).write_bytes(content)
    Path(f"{path}-wal").write_bytes(wal)
    path.write_bytes(b"")
    result = invoke("serve", "--no-browser", "--port", 0, "--database", path)
    assert_mistake(result, "it is empty")
    follow_the_steps(result.stderr, path)
    assert (tmp_path / "tables.sqlite-wal").read_bytes() == wal
    assert table in (text := "".join(dump(path))) and later not in text


def test_moving_the_backups_away_starts_afresh(path, table, tmp_path):
    path.unlink()
    Backups(path).folder.rename(tmp_path / "away")
    with serving(path) as served:
        assert served.connect(table).answer() == "no_such_table"


def test_damage_that_is_met_while_running_names_the_backup_once(path, table, monkeypatch, caplog):
    monkeypatch.setattr(sqlite, "SMALL_BYTES", 0)  # too large to be checked at the start
    damage_the_log(path)
    with serving(path) as served:
        assert [served.connect(table).answer() for _ in range(2)] == ["storage_failed"] * 2
    assert caplog.text.count("newest backup") == 1
    follow_the_steps(caplog.text, path)
    with serving(path) as served:
        assert served.connect(table, KEYS[0]).move("end") is None


def test_a_file_that_took_the_databases_place_is_not_backed_up(path, table, tmp_path):
    before = files(path)
    with serving(path):
        Path(shutil.copy(OLD, tmp_path)).replace(path)
    assert files(path) == before


def test_an_upgrade_first_copies_the_database_as_it_was(path, old):
    before = dump(path)
    for _ in range(2):
        with Sqlite(path).opened():
            (backup,) = Backups(path).folder.iterdir()
    assert "before-upgrade" in backup.name and dump(backup) == before != dump(path)


def test_with_a_full_disk_there_is_no_upgrade_and_the_error_says_why(path, old, monkeypatch):
    before = dump(path)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    with pytest.raises(OSError, match=r"not upgraded.*disk is too full"), Sqlite(path).opened():
        pass
    assert (dump(path), names(path)) == (before, [])


def test_a_disk_that_fills_at_any_point_of_an_upgrade_is_named_and_spoils_nothing(path, old):
    resource = pytest.importorskip("resource")
    before, limit, failures = dump(path), resource.getrlimit(resource.RLIMIT_FSIZE), set()
    for room in range(8 * PAGE, 10 * path.stat().st_size, 2 * PAGE):
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, limit[1]))
        try:
            with Sqlite(path).opened():
                break
        except OSError as error:
            failures.add(str(error))
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limit)
        assert [dump(file) for file in [path, *Backups(path).folder.iterdir()]] in ([before], [before] * 2)
    assert failures and all("the disk may be full" in failure for failure in failures)


def test_a_disk_that_is_full_from_the_start_is_named(path):
    resource = pytest.importorskip("resource")
    limit = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, limit[1]))
    try:
        with pytest.raises(OSError, match="the disk may be full"), Sqlite(path).opened():
            pass
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limit)


def test_a_migration_that_runs_out_of_space_says_so_and_changes_nothing(path, old, monkeypatch):
    def migrate(connection):
        connection.exec_driver_sql("DELETE FROM entries")
        connection.exec_driver_sql("PRAGMA max_page_count = 1").close()
        connection.exec_driver_sql("CREATE TABLE large AS SELECT zeroblob(9000000)")

    before = dump(path)
    monkeypatch.setattr(sqlite, "migrate", migrate)
    with pytest.raises(OSError, match=r"not upgraded: .*needs about \d+ MB free"), Sqlite(path).opened():
        pass
    assert dump(path) == before
