"""Each of these runs on SQLite and on PostgreSQL."""

import json
import os
import threading
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event

from reefloch.server.storage import find_database, sqlite
from reefloch.server.storage.schema import metadata
from reefloch.tables.refusal import Refusal
from reefloch.tables.storage import Changes, StoredDocument
from testbed.forked_server import ForkedServer
from testbed.kills import play_through_kills
from testbed.server import ServerProcess
from tests.support import words_in
from tests.support.server import http, serving
from tests.support.shortcuts import DURABLE_PRAGMAS
from tests.support.snorkeling import OPENING, SNORKELING
from tests.support.tables import KEYS, TIMEOUT, until_turn_of


@pytest.fixture
def database(either_database):
    return either_database


def refuse_writes(served, refuse):
    if served.tables.runtime.peers.exist:
        sql(
            served,
            "ALTER TABLE entries RENAME body TO gone"
            if refuse
            else "ALTER TABLE entries RENAME gone TO body",
        )
    else:
        sql(served, f"PRAGMA query_only = {refuse}")


def sql(served, statement):
    """On the store's own connection."""

    def run(connection):
        result = connection.exec_driver_sql(statement)
        return result.scalar() if result.returns_rows else None

    return served.run(served.sql.transact(run))


def test_commits_are_durable_and_the_migrations_match_the_schema(served, monkeypatch):
    monkeypatch.setattr(sqlite, "PRAGMAS", DURABLE_PRAGMAS)
    served.restart()
    if served.tables.runtime.peers.exist:
        assert sql(served, "SHOW synchronous_commit") == "on"
    else:
        assert (sql(served, "PRAGMA journal_mode"), sql(served, "PRAGMA synchronous")) == ("wal", 2)
    differences = served.sql.transact(lambda c: compare_metadata(MigrationContext.configure(c), metadata))
    assert served.run(differences) == []


def test_a_move_is_neither_shown_nor_acknowledged_before_it_is_committed(served, monkeypatch):
    monkeypatch.setattr("reefloch.players.identity.shutting_out.LOOK_SECONDS", 600)  # each look commits too
    served.restart()
    table = served.resume(SNORKELING, OPENING)
    ann, bo = served.seats(table, 2)
    committing, go_on = threading.Event(), threading.Event()
    event.listen(served.sql.engine, "commit", lambda _: (committing.set(), go_on.wait(TIMEOUT)), once=True)
    after = bo.game["after"]
    ann.socket.send(f'{{"type": "move", "id": "1", "after": {after}, "seat": 0, "move": "end"}}')
    assert committing.wait(TIMEOUT)
    assert bo.sync().game["after"] == served.connect(table, KEYS[0]).sync().game["after"] == after
    go_on.set()
    assert (ann.answer(), bo.sync().game["after"]) == (None, after + 1)


@pytest.mark.parametrize("either_database", ["sqlite"], indirect=True)
def test_a_full_disk_refuses_clearly_and_leaves_the_table_as_it_was(served):
    table = served.resume(SNORKELING, OPENING)
    ann, bo = served.seats(table, 2)
    sql(served, f"PRAGMA max_page_count = {sql(served, 'PRAGMA page_count')}")
    for _ in range(200):  # until the last page is full
        before = bo.sync().game
        if code := (ann, bo)[before["position"]["to_move"]].move("end"):
            break
    assert (code, bo.sync().game) == ("storage_failed", before)
    sql(served, "PRAGMA max_page_count = 100000")
    assert (ann, bo)[before["position"]["to_move"]].move("end") is None
    position = bo.sync().position
    served.restart()
    assert served.connect(table, KEYS[1]).sync().position == position


@pytest.mark.parametrize("either_database", ["sqlite"], indirect=True)
@pytest.mark.parametrize("suffix", ["", "-wal"])
def test_no_move_is_acknowledged_while_a_file_of_the_database_is_gone(served, suffix, tmp_path, caplog):
    ann, _ = served.seats(served.resume(SNORKELING, OPENING), 2)
    path = Path(served.database + suffix)
    moved = path.rename(tmp_path / "elsewhere")
    assert (ann.move("end"), http(served, "GET", "/healthz").status) == ("storage_failed", 503)
    assert f"{path.name} was deleted, moved or replaced" in caplog.text
    path.touch()
    assert ann.move("end") == "storage_failed"
    moved.replace(path)
    assert (ann.move("end"), http(served, "GET", "/healthz").status) == (None, 200)


def test_a_database_at_its_limit_takes_nothing_new_and_games_go_on(database):
    with serving(database) as served:
        table = served.resume(SNORKELING, OPENING)
    with serving(database, storage_gb=1e-6) as served:
        new_table = json.dumps({"game": "snorkeling", "bots": [None, None], "key": KEYS[0]})
        answer = http(served, "POST", "/api/tables", new_table)
        assert (answer.status, json.loads(answer.body)["code"]) == (507, "storage_full")
        with pytest.raises(Refusal, match="no space"):
            served.run(served.storage.documents.commit(Changes([StoredDocument("player 1", 1, "{}")])))
        assert served.connect(table, KEYS[0]).move("end") is None


def test_a_bot_tries_a_failed_write_again(served, caplog):
    _, bo = served.seats(served.resume(SNORKELING, OPENING, timer=30), 2)
    refuse_writes(served, True)
    assert bo.ask("say", seat=1, text="hello") == "storage_failed"
    served.wait(30)
    served.until(lambda: "was not stored" in caplog.text)
    assert "deal" not in caplog.text and bo.table["code"] not in caplog.text
    refuse_writes(served, False)
    served.until(lambda: any(alarm.due == 31 for alarm in served.clock.alarms))
    served.wait(1)
    assert until_turn_of(bo, 1).position["divers"][1]["depth"] == 4


def test_a_write_that_reported_failure_but_got_through_is_not_lost_or_doubled(served, monkeypatch):
    ann, _ = served.seats(served.resume(SNORKELING, OPENING), 2)
    append = served.storage.logs.append

    async def append_then_fail(*arguments):
        await append(*arguments)
        raise Refusal("storage_failed")

    with monkeypatch.context() as patch:
        patch.setattr(served.storage.logs, "append", append_then_fail)
        assert ann.move("play R0") is None
    assert (ann.game["first"], ann.game["events"]) == (len(OPENING), ["play R0"])


def test_an_idle_table_leaves_memory_with_no_alarm_of_its_own(served):
    table = served.resume(SNORKELING, OPENING)
    ann = served.connect(table, KEYS[0]).sync()
    served.wait(1000)
    assert list(served.sessions) == [table]
    ann.socket.close()
    served.until(lambda: not served.sessions[table].audience.viewers)
    served.wait(60)
    assert served.sessions == {}
    # The one alarm that is left is the server's own, for saving its uptime.
    served.until(lambda: sum(bool(alarm.action) for alarm in served.clock.alarms) == 1)


def test_start_up_loads_no_table_and_a_bot_resumes_for_the_first_visitor(served):
    served.restart(bot_pause=1)  # which never passes, so the server stops in the bot's turn
    table = served.resume(SNORKELING, OPENING, {0: "medium"})
    served.restart(bot_pause=0)
    assert served.sessions == {}
    assert until_turn_of(served.connect(table, KEYS[1]).sync(), 1).game["legal_moves"]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET body = 'garbage' WHERE number = 3",
        "UPDATE entries SET body = replace(body, 'deal R2', 'deal P0') WHERE number = 3",
        "DELETE FROM entries WHERE number = 2",
    ],
)
def test_one_bad_log_blocks_only_its_own_table(served, damage, caplog):
    bad, good = (served.resume(SNORKELING, OPENING) for _ in range(2))
    sql(served, f"{damage} AND table_id = '{bad}'")
    served.restart()
    assert served.connect(bad).answer() == "damaged_table"
    assert served.connect(good, KEYS[0]).move("end") is None
    sql(served, "DELETE FROM snapshots")  # so that the logs must be read
    assert [table["id"] for table in served.call("api/summaries", {"tables": {bad: [], good: []}})] == [good]
    assert "P0" not in words_in(caplog.text)


@pytest.mark.parametrize("either_database", ["sqlite"], indirect=True)
def test_a_bad_byte_counts_as_damage_and_puts_no_card_in_the_log(served, caplog):
    table = served.resume(SNORKELING, OPENING)
    sql(served, "UPDATE entries SET body = body || CAST(x'ff' AS text) WHERE number = 3")
    served.restart()
    assert served.connect(table).answer() == "damaged_table"
    assert "deal" not in caplog.text


def test_a_database_from_a_later_version_is_refused_untouched(database, tmp_path):
    with find_database(database).opened() as engine:
        with engine.begin() as connection:
            connection.exec_driver_sql("UPDATE alembic_version SET version_num = '999'")
            connection.exec_driver_sql("DROP TABLE rolls")
        if engine.name == "sqlite":
            engine.raw_connection().cursor().execute("PRAGMA journal_mode=DELETE")
    files = {path: path.read_bytes() for path in tmp_path.glob("*.sqlite")}
    for use in (find_database(database).opened, find_database(database).snapshot):
        with pytest.raises(OSError, match="later version"), use():
            pass
    assert files == {path: path.read_bytes() for path in files}
    if "://" in database:
        with find_database(database).connect(serving=False) as connection:
            found = connection.execute("SELECT version_num, to_regclass('rolls') FROM alembic_version")
            assert found.fetchall() == [("999", None)]


def test_an_id_that_no_database_could_hold_is_no_table(served):
    assert served.connect("a%00b").answer() == "no_such_table"


def test_sigkill_under_play_loses_and_doubles_nothing_acknowledged(database, tmp_path):
    server = ForkedServer if hasattr(os, "fork") else ServerProcess
    tally = play_through_kills(tmp_path, kills=2, database=database, make_server=server)
    assert tally.games >= 4 and tally.acknowledged > 50
    assert tally.tournament_games >= 4
    assert tally.households == 1 and not tally.faults, tally


def test_a_table_that_waited_through_a_restart_keeps_its_timer_through_the_next(served):
    table = served.create(name="Ann", key=KEYS[0], timer=30, start_when_full=True)
    served.restart()
    served.wait(30)
    served.until(lambda: table in served.sessions)
    assert served.connect(table).ask("sit", name="Bo", key=KEYS[1]) is None
    assert [row[:2] for row in served.run(served.storage.timers.timed_tables())] == [(table, 30)]


def test_time_that_the_server_was_down_costs_nobody(served):
    table = served.resume(SNORKELING, OPENING, timer=30)
    served.stop()
    served.clock.turn(10_000)
    served.start()
    served.wait(29)
    assert served.sessions == {}
    bo = served.connect(table, KEYS[1]).sync()
    assert (bo.position["to_move"], bo.game["seconds_left"]) == (0, 1)
    served.wait(1)
    until_turn_of(bo, 1)
