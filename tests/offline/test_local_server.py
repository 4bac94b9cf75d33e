"""The browser's host answers as a server does, and its tabs share their games safely."""

import json
from types import SimpleNamespace

import pytest

from reefloch.offline.storage import BrowserLogs
from tests.support import RECORDS
from tests.support.offline import Tab
from tests.support.server import http
from tests.support.snorkeling import OPENING, SNORKELING
from tests.support.tables import HOST, KEYS, running, until_turn_of


@pytest.fixture
def tab(no_traceback):
    with running(Tab()) as tab:
        yield tab


def test_replays_and_refusals_are_the_servers_own(tab, served):
    record = RECORDS[9].read_bytes()
    here, there = (
        tab.call("replays", record)["id"],
        json.loads(http(served, "POST", "/api/replays", record).body)["id"],
    )
    stop = tab.call(f"replays/{here}")["stops"][5]
    for path in (
        "replays/{}",
        "replays/{}?seat=1",
        f"replays/{{}}/positions/{stop}?seat=all",
        "tables/{}/record",
        "puzzles",
    ):
        assert tab.call(path.format(here)) == served.call(f"api/{path.format(there)}")
    for path in (f"replays/{{}}/positions/{stop}/attempt", f"puzzles/{tab.call('puzzles')[0]['id']}/attempt"):
        assert tab.call(path.format(here), {"moves": []}) == served.call(
            f"api/{path.format(there)}", {"moves": []}
        )
    assert tab.text(f"replays/{here}?seat=9") == "no_such_seat"
    assert tab.text("replays/unknown") == tab.text("nowhere") == "no_such_table"
    assert (
        tab.text("tables", {"game": "lochness", "bots": [None] * 2, "key": HOST, "name": "\x00"})
        == "bad_name"
    )


def test_bots_hints_and_undo_work_through_a_restart(tab):
    table = tab.resume(SNORKELING, OPENING, {1: "expert"})
    ann = tab.connect(table, KEYS[0]).sync()
    hint = tab.call(f"tables/{table}/hint", {"key": KEYS[0], "after": ann.game["after"]})
    assert hint["moves"][0] in ann.game["legal_moves"]
    assert [ann.move("play R0"), ann.undo(), ann.move("end")] == [None] * 3
    for _ in range(100):
        tab.wait(0.1)
        if ann.sync().position["to_move"] == 0:
            break
    tab.restart()
    assert tab.connect(table, KEYS[0]).sync().position == ann.position
    assert tab.call("summaries", {"tables": {table: [KEYS[0]]}})[0]["your_move"]


def test_a_tab_that_is_behind_cannot_overwrite_a_move(tab):
    table = tab.resume(SNORKELING, OPENING)
    with running(Tab(tab.logs)) as other:
        ann, again, bo = (
            each.connect(table, KEYS[n]).sync() for each, n in ((tab, 0), (other, 0), (other, 1))
        )
        after = ann.game["after"]
        assert ann.move("play R0") is None
        assert again.ask("move", after=after, seat=0, move="play R1") == "stale"
        assert ann.move("end") is None
        other.run(other.server.on_append(table))
        assert until_turn_of(bo, 1).position["centre"] == "R0"


def test_a_move_that_cannot_be_stored_is_refused_and_not_shown(tab, monkeypatch):
    ann, bo = tab.seats(tab.resume(SNORKELING, OPENING), 2)
    before = bo.game
    with monkeypatch.context() as patch:
        patch.setattr(tab.logs, "append", BrowserLogs(SimpleNamespace(add=None)).append)
        assert (ann.move("end"), bo.sync().game) == ("storage_failed", before)
    assert ann.move("end") is None


def test_a_closed_channel_leaves_its_table_and_an_unknown_table_gets_a_farewell(tab):
    ann, bo = tab.seats(tab.resume(SNORKELING, OPENING), 2)
    ann.socket.close()
    assert bo.sync().table["seats"][0]["presence"] == "gone"
    assert tab.connect("unknown").answer() == "no_such_table"
