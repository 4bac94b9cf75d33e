import sqlite3
import threading
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event

from benchmarks.kills import play_through_kills
from reefloch.server.refusal import Refusal
from reefloch.server.storage import Store
from reefloch.server.storage.schema import metadata
from tests.server.harness import KEYS, TIMEOUT
from tests.server.test_play import OPENING, SNORKELING
from tests.server.test_seats import until_turn_of


def sql(served, statement):
    """On the store's own connection."""

    def run(connection):
        result = connection.exec_driver_sql(statement)
        return result.scalar() if result.returns_rows else None

    return served.run(served.hall.store._transact(run))


def test_commits_are_durable_and_the_migrations_match_the_schema(served):
    assert (sql(served, "PRAGMA journal_mode"), sql(served, "PRAGMA synchronous")) == ("wal", 2)
    differences = served.hall.store._transact(
        lambda c: compare_metadata(MigrationContext.configure(c), metadata)
    )
    assert served.run(differences) == []


def test_a_move_is_neither_shown_nor_acknowledged_before_it_is_committed(served):
    table = served.resume(SNORKELING, OPENING)
    ann, bo = served.seats(table, 2)
    committing, go_on = threading.Event(), threading.Event()
    event.listen(served.hall.store.engine, "commit", lambda _: (committing.set(), go_on.wait(TIMEOUT)))
    after = bo.game["after"]
    ann.socket.send(f'{{"type": "move", "id": "1", "after": {after}, "seat": 0, "move": "end"}}')
    assert committing.wait(TIMEOUT)
    assert bo.sync().game["after"] == served.connect(table, KEYS[0]).sync().game["after"] == after
    go_on.set()
    assert (ann.answer(), bo.sync().game["after"]) == (None, after + 1)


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


def test_a_bot_tries_a_failed_write_again(served, caplog):
    _, bo = served.seats(served.resume(SNORKELING, OPENING, timer=30), 2)
    sql(served, "PRAGMA query_only = ON")
    served.wait(30)
    served.until(lambda: "was not stored" in caplog.text)
    assert "deal" not in caplog.text
    sql(served, "PRAGMA query_only = OFF")
    served.until(lambda: any(alarm.due == 31 for alarm in served.clock.alarms))
    served.wait(1)
    assert until_turn_of(bo, 1).position["divers"][1]["depth"] == 4


def test_a_write_that_reported_failure_but_got_through_is_not_lost_or_doubled(served, monkeypatch):
    ann, _ = served.seats(served.resume(SNORKELING, OPENING), 2)
    append = served.hall.store.append

    async def append_then_fail(*arguments):
        await append(*arguments)
        raise Refusal("storage_failed")

    with monkeypatch.context() as patch:
        patch.setattr(served.hall.store, "append", append_then_fail)
        assert ann.move("play R0") == "storage_failed"
    assert (ann.move("play R1"), ann.game["events"][len(OPENING) :]) == ("stale", ["play R0"])


def test_an_idle_table_leaves_memory_with_no_alarm_set(served):
    table = served.resume(SNORKELING, OPENING)
    ann = served.connect(table, KEYS[0]).sync()
    served.wait(1000)
    assert list(served.hall.tables) == [table]
    ann.socket.close()
    served.until(lambda: not served.hall.tables[table].viewers)
    served.wait(60)
    assert served.hall.tables == {}
    assert not any(alarm.action for alarm in served.clock.alarms)


def test_start_up_loads_no_table_and_a_bot_resumes_for_the_first_visitor(served):
    served.hall.thinkers.pause = 1  # which never passes, so the server stops in the bot's turn
    table = served.resume(SNORKELING, OPENING, {0: "medium"})
    served.restart()
    assert served.hall.tables == {}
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
    assert [table["id"] for table in served.call("api/summaries", {"tables": {bad: [], good: []}})] == [good]
    assert "P0" not in caplog.text.replace(bad[:4], "")


def test_a_database_from_a_later_version_is_refused(tmp_path):
    Store(tmp_path / "db").close()
    with closing(sqlite3.connect(tmp_path / "db")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(OSError, match="later version"):
        Store(tmp_path / "db")


def test_sigkill_under_play_loses_and_doubles_no_acknowledged_move(tmp_path):
    tally = play_through_kills(tmp_path, kills=4, seed=1)
    assert tally.games >= 4 and tally.acknowledged > 50
    assert tally.mismatched_seats == 0
