"""The bound on the tables that a host keeps in memory."""

import pytest

from reefloch.protocol import limits
from reefloch.protocol.bodies import NewTable
from reefloch.tables.live.bot_driver import UNWATCHED_RETRY_SECONDS
from tests.support.snorkeling import OPENING, SNORKELING
from tests.support.tables import HOST, KEYS

SIZE = limits.TABLE_IN_EVENTS + len(OPENING) + 10  # of a table a few moves after its opening


@pytest.fixture
def room_for_two(monkeypatch):
    monkeypatch.setattr(limits, "EVENTS_IN_MEMORY", 2 * SIZE)


def test_the_table_that_was_used_longest_ago_makes_way_and_loses_nothing(hosted, room_for_two):
    first, second = (hosted.resume(SNORKELING, OPENING) for _ in range(2))
    for table in (second, first):
        ann = hosted.connect(table, KEYS[0])
        assert ann.move("play R0") is None
        ann.socket.close()
    third = hosted.resume(SNORKELING, OPENING)
    assert set(hosted.sessions) == {first, third}
    assert hosted.connect(second, KEYS[0]).sync().game["events"][-1] == "play R0"
    hosted.wait(1000)
    assert set(hosted.sessions) == {second}


def test_someone_who_has_just_left_a_table_that_made_way_is_not_away(hosted, room_for_two):
    hosted.wait(1000)
    table = hosted.resume(SNORKELING, OPENING)
    hosted.connect(table, KEYS[0]).sync().socket.close()
    for _ in range(2):
        hosted.resume(SNORKELING, OPENING)
    assert table not in hosted.sessions
    assert hosted.connect(table, KEYS[1]).sync().table["seats"][0]["presence"] == "gone"


def test_a_full_host_refuses_for_now_and_its_tables_go_on(hosted, room_for_two):
    waiting, *playing = (hosted.resume(SNORKELING, OPENING) for _ in range(3))
    clients = [hosted.connect(table, KEYS[0]).sync() for table in playing]
    new = NewTable(game="snorkeling", bots=[None, None], key=HOST)
    assert hosted.refusal(hosted.tables.create_table(new)) == "server_full"
    assert len(hosted.logs.all) == 3
    refused = hosted.connect(waiting, KEYS[0])
    assert (refused.answer(), refused.last["farewell"]["retry"]) == ("server_full", True)
    assert [client.move("end") for client in clients] == [None, None]
    clients[0].socket.close()
    assert hosted.connect(waiting, KEYS[0]).move("end") is None


def test_long_games_cannot_crowd_out_usual_ones(hosted, monkeypatch):
    longer = [*OPENING, "play R0"]
    monkeypatch.setattr(limits, "LONG_GAME", len(OPENING))
    monkeypatch.setattr(limits, "LONG_EVENTS_IN_MEMORY", SIZE)
    first, second = (hosted.resume(SNORKELING, longer) for _ in range(2))
    assert hosted.connect(first, KEYS[0]).move("end") is None
    assert hosted.connect(second, KEYS[0]).answer() == "server_full"
    assert hosted.connect(hosted.resume(SNORKELING, OPENING), KEYS[0]).move("end") is None


def test_a_table_that_cannot_be_woken_is_tried_again_once_at_a_time(hosted, room_for_two):
    waiting, *playing = (hosted.resume(SNORKELING, OPENING) for _ in range(3))
    clients = [hosted.connect(table, KEYS[0]).sync() for table in playing]
    for _ in range(3):
        hosted.run(hosted.tables.manager._wake(waiting))
    assert sum(alarm.due == UNWATCHED_RETRY_SECONDS for alarm in hosted.clock.alarms) == 1
    clients[0].socket.close()
    hosted.wait(UNWATCHED_RETRY_SECONDS)
    hosted.until(lambda: waiting in hosted.sessions)
