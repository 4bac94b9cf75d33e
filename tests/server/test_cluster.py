"""Two servers on one PostgreSQL, each with a clock that the test turns."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Barrier, Event

import pytest
from sqlalchemy import text

from reefloch.client import TableError, resume
from reefloch.players.clubs.presence import HERE_SECONDS
from reefloch.protocol.fields import new_key
from reefloch.server.cluster import channel, member, store
from reefloch.server.cluster.peers import PEER_SECONDS
from reefloch.server.storage import find_database
from reefloch.server.storage.backups import copying
from testbed.postgres import PASSWORD
from tests.support import RECORDS, assert_mistake, recorded
from tests.support.cli import invoke
from tests.support.owner import Owner
from tests.support.players import Person, club_of, gather
from tests.support.server import serving
from tests.support.snorkeling import OPENING, SNORKELING
from tests.support.tables import KEYS, TIMEOUT, TODAY, until_turn_of


@pytest.fixture
def database(postgres):
    return postgres.new_database()


@pytest.fixture(autouse=True)
def quick_removal(monkeypatch):
    monkeypatch.setattr(
        "reefloch.server.cluster.member.SILENT_SECONDS", 0.1
    )  # before it may remove another as dead


@pytest.fixture
def other(served):
    with serving(served.database) as other:
        yield other


@pytest.fixture
def deaf(monkeypatch):
    """No notification arrives, and no heartbeat finds an entry."""
    monkeypatch.setattr("reefloch.server.cluster.member.ClusterMember.on_append", lambda *_: None)


def split(served, other, events=OPENING, **table):
    table = served.resume(SNORKELING, events, **table)
    return table, served.connect(table, KEYS[0]).sync(), other.connect(table, KEYS[1]).sync()


def played(postgres, database):
    bodies = [
        json.loads(body) for (body,) in postgres.query("SELECT body FROM entries ORDER BY number", database)
    ]
    return [body for body in bodies if body["kind"] == "played"][1:]


def test_players_on_two_servers_see_each_others_moves_undos_and_chat_but_no_secret(served, other):
    _, ann, bo = split(served, other)
    assert [ann.move("play R0"), ann.undo(), ann.ask("say", seat=0, text="🐙"), ann.move("end")] == [None] * 4
    assert until_turn_of(bo, 1).game["events"] == ["end", "deal ?"]
    assert bo.game["first"] == len(OPENING)
    assert bo.chat == [("undone", "Ann", None), ("said", "Ann", "🐙")]
    assert bo.move("end") is None
    until_turn_of(ann, 0)


@pytest.mark.parametrize("broken", ["_NOTIFY", "_BEHIND"])
def test_notifications_and_the_heartbeat_each_do_without_the_other(served, other, monkeypatch, broken):
    if broken == "_NOTIFY":
        monkeypatch.setattr(store, broken, text("SELECT CAST(:notices AS text[])"))
    else:
        monkeypatch.setattr(channel, broken, channel._BEHIND + " AND false")
    _, ann, bo = split(served, other)
    assert ann.move("end") is None
    assert until_turn_of(bo, 1).game["legal_moves"]


def test_a_server_that_is_behind_finds_out_before_it_answers(served, other, deaf):
    table, ann, bo = split(served, other)
    there = other.connect(table, KEYS[0]).sync()
    move = {"id": "1", "after": ann.game["after"], "seat": 0, "move": "play R0"}
    assert [ann.ask("move", **move), there.ask("move", **move)] == [None, None]  # and it acts once
    assert bo.ask("say", seat=1, text="hurry") is None
    assert ann.ask("move", after=ann.game["after"], seat=0, move="end") is None  # chat made nothing stale
    assert there.ask("move", after=there.game["after"], seat=0, move="end") == "stale"
    assert bo.move("end") is None
    assert ann.ask("move", after=bo.game["after"], seat=0, move="end") is None
    assert other.connect(table).sync().game["events"][len(OPENING) :] == ["play R0", *["end", "deal ?"] * 3]


def test_of_two_moves_that_race_exactly_one_counts(served, other, postgres):
    table, ann, _ = split(served, other)
    there = other.connect(table, KEYS[0]).sync()
    for _ in range(8):
        after = ann.sync().game["after"]
        for client, move in ((ann, "play R0"), (there, "play R1")):
            client.socket.send(
                json.dumps({"type": "move", "id": new_key(), "after": after, "seat": 0, "move": move})
            )
        assert sorted([ann.answer(), there.answer()], key=bool) == [None, "stale"]
        assert ann.undo() is None
    assert len(played(postgres, served.database)) == 8


def test_both_servers_make_the_same_rematch(served, other, deaf):
    setup, events, _ = recorded(RECORDS[0])
    table = served.resume(setup, events)
    ann, bo = served.connect(table, KEYS[0]).sync(), other.connect(table, KEYS[1]).sync()
    assert [ann.ask("rematch"), bo.ask("rematch")] == [None, None]
    assert ann.table["rematch"] == bo.table["rematch"] is not None


def test_someone_on_another_server_is_here_and_gets_their_minute_when_they_go(served, other):
    other.wait(1000)
    _, ann, bo = split(served, other)
    bo.until(lambda: bo.table["seats"][0]["presence"] == "here")
    other.wait(1000)
    assert bo.ask("hand_over", seat=0, bot="easy") == "not_away"
    ann.socket.close()
    bo.until(lambda: bo.table["seats"][0]["presence"] == "gone")
    other.wait(60)
    assert bo.ask("hand_over", seat=0, bot="easy") is None


def test_a_member_at_a_table_that_only_another_server_has_open_is_here(served, other):
    ann, bo = club_of(served, "Ann", "Bo")
    clients = gather(ann, bo, in_club=True)
    bo.served = other
    other.wait(HERE_SECONDS)
    other.until(lambda: clients[0].table["id"] in other.tables.runtime.peers.connected)
    assert other.sessions == {}
    assert [each["here"] for each in bo.page["members"]] == [True, True]
    for client in clients:
        client.socket.close()
    other.until(lambda: not other.tables.runtime.peers.connected)
    for seconds, is_here in ((HERE_SECONDS - 1, True), (1, False)):
        other.wait(seconds)
        assert bo.page["members"][0]["here"] is is_here


def test_bots_are_left_to_the_server_that_moved_last_until_it_falls_silent(served, other, postgres):
    served.restart(bot_pause=1)  # which never passes
    table = served.resume(SNORKELING, OPENING, {1: "easy"})
    watcher, ann = other.connect(table).sync(), served.connect(table, KEYS[0]).sync()
    assert ann.move("end") is None
    until_turn_of(watcher, 1)
    other.wait(PEER_SECONDS - 0.1)
    assert other.server.bots.workers[-1].process is None and watcher.sync().position["to_move"] == 1
    other.wait(0.1)
    until_turn_of(ann, 0)
    served.wait(10)
    served.until(lambda: not served.sessions[table]._bots._task)
    assert [entry["events"][0] for entry in played(postgres, served.database)].count("end") == 2


def test_the_bots_of_a_server_that_has_gone_go_on_with_no_visitor(served, postgres):
    with ExitStack() as stack:
        doomed = stack.enter_context(serving(served.database, bot_pause=1))
        table = doomed.resume(SNORKELING, OPENING, {0: "easy"})
        doomed.until(lambda: postgres.query("SELECT 1 FROM rolls", served.database))
        assert served.sessions == {}
    served.until(lambda: table in served.sessions and served.sessions[table].table.to_move == 1)


def test_a_timer_shows_the_same_on_every_server_and_fires_once(served, other, postgres):
    table = served.resume(SNORKELING, OPENING, timer=30)
    for server in (served, other):
        server.wait(20)
    ann, bo = served.connect(table, KEYS[0]).sync(), other.connect(table, KEYS[1]).sync()
    assert ann.game["seconds_left"] == bo.game["seconds_left"] == 10
    for server in (served, other):
        server.wait(10)
    assert until_turn_of(ann, 1).game["after"] == until_turn_of(bo, 1).game["after"]
    for server in (served, other):
        server.until(lambda server=server: not server.sessions[table]._bots.busy)
    assert [entry["events"][0] for entry in played(postgres, served.database)].count("end") == 1
    assert ann.sync().chat == bo.sync().chat == [("late", "Ann", None)]


def test_a_timer_outlives_its_server_with_no_visitor(served):
    with serving(served.database) as doomed:
        table = doomed.resume(SNORKELING, OPENING, timer=30)
        served.wait(20)
    served.until(lambda: any(alarm.action and alarm.due == 30 for alarm in served.clock.alarms))
    served.wait(10)
    served.until(lambda: table in served.sessions and served.sessions[table].table.to_move == 1)


def test_while_the_database_is_down_moves_are_refused_and_no_timer_runs_out(served, other, postgres, caplog):
    _, ann, bo = split(served, other, timer=30)
    postgres.stop()
    try:
        for server in (served, other):
            server.until(lambda server=server: server.tables.runtime.peers.in_outage)
            server.wait(1000)
        assert ann.move("end") == "storage_failed"
        with pytest.raises(TableError, match="cannot save"):
            served.call("healthz")
    finally:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(channel, "_OPEN_SINCE", "SELECT NULL::float")  # as after 1,000 real seconds
            postgres.start()
            served.until(
                lambda: not (served.tables.runtime.peers.in_outage or other.tables.runtime.peers.in_outage)
            )
    assert (ann.sync().position["to_move"], ann.game["seconds_left"]) == (0, 30)
    with resume(served.link(ann.table["id"], 0)) as seat:
        seat.play("end")
    until_turn_of(bo, 1)
    assert served.call("healthz") == {"ready": True}
    assert "is back" in caplog.text and PASSWORD not in caplog.text


def test_servers_that_start_together_migrate_once(database):
    together = Barrier(4)

    def start(_):
        together.wait()
        with find_database(database).opened(serving=True) as engine, engine.connect() as connection:
            return connection.exec_driver_sql("SELECT * FROM alembic_version").all()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(start, range(4))) == [[("5",)]] * 4


def test_a_seat_is_recovered_through_any_server_of_this_computer(served, other):
    _, ann, _ = split(served, other)
    with resume(
        invoke("recover", ann.table["code"], "Ann", REEFLOCH_DATABASE=served.database).stdout.split()[-1]
    ):
        assert ann.sync().table["yours"] == []


def test_a_database_that_cannot_be_used_is_named_without_its_password(database):
    result = invoke("serve", "--no-browser", "--database", f"{database}_typo")
    assert_mistake(result, "does not exist")
    assert PASSWORD not in result.stderr


def test_a_database_that_hangs_counts_as_down(served, monkeypatch):
    ann, _ = served.seats(served.resume(SNORKELING, OPENING), 2)
    answers, heartbeat = Event(), channel.ClusterChannel.heartbeat
    with monkeypatch.context() as patch:
        patch.setattr("reefloch.server.cluster.member.HUNG_SECONDS", 0.1)
        patch.setattr(
            channel.ClusterChannel,
            "heartbeat",
            lambda *arguments: answers.wait(TIMEOUT) and heartbeat(*arguments),
        )
        served.until(lambda: served.tables.runtime.peers.in_outage)
        assert ann.move("end") == "storage_failed"
    answers.set()
    served.until(lambda: not served.tables.runtime.peers.in_outage)
    assert ann.move("end") is None


def test_a_write_that_hangs_leaves_no_table_without_an_answer(served, monkeypatch):
    ann, bo = (served.connect(served.resume(SNORKELING, OPENING), KEYS[0]).sync() for _ in range(2))
    answers = Event()
    with monkeypatch.context() as patch:
        patch.setattr(store, "GIVE_UP_SECONDS", 0.1)
        patch.setattr(served.storage.logs, "_insert", lambda *_: answers.wait(TIMEOUT))
        assert [ann.move("end"), bo.move("end")] == ["storage_failed"] * 2
    answers.set()
    assert [ann.move("end"), bo.move("end")] == [None, None]


def test_a_server_stops_even_if_a_heartbeat_is_answered_at_that_moment(served, monkeypatch):
    listening, stopping, close = Event(), Event(), member.ClusterMember.close

    def listen(*_):
        listening.set()
        stopping.wait(TIMEOUT)

    async def close_once_answered(self):
        stopping.set()
        self._thread.submit(int).result()  # holds up the event loop until `listen` has returned
        await close(self)

    monkeypatch.setattr(channel.ClusterChannel, "listen", listen)
    monkeypatch.setattr(member.ClusterMember, "close", close_once_answered)
    assert listening.wait(TIMEOUT)
    served.server.stop()
    assert served.has_stopped()


def test_a_timed_turn_gets_back_the_time_for_which_the_database_hung(served, postgres, monkeypatch):
    ann, _ = served.seats(served.resume(SNORKELING, OPENING, timer=10), 2)
    peers, hangs, answers, beat = served.tables.runtime.peers, Event(), Event(), channel.ClusterChannel._beat

    def after_a_hang(self, connection, date):
        hangs.set()
        answers.wait(TIMEOUT)
        return beat(self, connection, date)

    with monkeypatch.context() as patch:
        patch.setattr("reefloch.server.cluster.member.HUNG_SECONDS", 0.1)
        patch.setattr(channel.ClusterChannel, "_beat", after_a_hang)
        served.until(lambda: hangs.is_set() and peers.in_outage)
        served.wait(16)
    # This is done from outside, as the database may roll back the heartbeat that has hung.
    postgres.query("UPDATE servers SET seen_at = 0", served.database)
    answers.set()
    served.until(lambda: not peers.in_outage)
    assert peers.open_since == TODAY + 16
    assert ann.move("end") is None


def test_a_turn_that_ends_during_a_hang_too_short_to_be_noticed_is_given_back(served, postgres, monkeypatch):
    table = served.resume(SNORKELING, OPENING, timer=10)
    ann, _ = served.seats(table, 2)
    timers, hangs, answers, beat = (
        served.tables.manager.timers,
        Event(),
        Event(),
        channel.ClusterChannel._beat,
    )
    served.wait(4.5)
    served.until(lambda: served.tables.runtime.peers.reached_at == TODAY + 4.5)

    def after_a_hang(self, connection, date):
        hangs.set()
        answers.wait(TIMEOUT)
        return beat(self, connection, date)

    with monkeypatch.context() as patch:
        patch.setattr(channel.ClusterChannel, "_beat", after_a_hang)
        assert hangs.wait(TIMEOUT)
        served.wait(6)
        served.run(timers.save_uptime())
        assert not served.on_loop(lambda: timers.is_late(table))
    postgres.query("UPDATE servers SET seen_at = 0", served.database)
    answers.set()
    served.until(lambda: timers.seconds_left(table) == 5.5)
    assert ann.move("end") is None


def test_a_restored_turn_gets_its_full_time(served, tmp_path):
    with serving(tmp_path / "home.sqlite") as home:
        table = home.resume(SNORKELING, OPENING, timer=600)
    served.wait(9999)
    copying.restore(tmp_path / "home.sqlite", find_database(served.database))
    served.until(lambda: served.tables.runtime.peers.open_since > TODAY)
    assert served.connect(table, KEYS[0]).sync().game["seconds_left"] == 600


def test_the_owner_sees_shuts_out_and_closes_on_one_server_what_is_on_another(served, other):
    ann, bo = Person(other, "Ann"), Person(other, "Bo")
    first, second = gather(ann, bo)
    owner = Owner(served)
    while (seen := owner.overview)["online"] < 2:  # until the other's next heartbeat
        second.sync()
    assert (seen["disk"], seen["tables"][0]["online"]) == (None, 2)
    owner.shut_out(ann)
    assert first.until(lambda: "farewell" in first.last).last["farewell"]["code"] == "shut_out"
    owner.close(second.table["code"])
    assert second.until(lambda: "farewell" in second.last).last["farewell"]["code"] == "table_closed"


def test_a_passphrase_that_was_given_to_one_server_holds_at_another(database):
    with serving(database, passphrase="kelp") as one, serving(database, passphrase="kelp") as another:
        another.token = one.call("api/passphrase", {"passphrase": "kelp"})["token"]
        assert another.create()
