"""One address cannot take what all share."""

import asyncio
import json

import pytest

from reefloch.protocol import limits
from reefloch.protocol.fields import new_key
from reefloch.protocol.limits import Rate
from reefloch.server.api.guards import address_of
from reefloch.tables.live import writer
from reefloch.tables.live.bot_driver import RETRY_SECONDS
from tests.support import RECORDS, recorded, words_in
from tests.support.players import Person, club_of, gather
from tests.support.server import http, serving
from tests.support.snorkeling import OPENING, SNORKELING
from tests.support.tables import HOST, KEYS, Client, until_turn_of

HEAVY, OTHER = "192.0.2.1", "192.0.2.2"
SIZE = limits.TABLE_IN_EVENTS + len(OPENING)
NEW_TABLE = {"game": "snorkeling", "bots": [None, None], "key": HOST}


@pytest.fixture
def served(tmp_path):
    with serving(tmp_path / "tables.sqlite") as server:
        yield server


def connect(served, address, table, *keys):
    client = Client(served.raw_socket(table, additional_headers={"X-Forwarded-For": address}))
    client.socket.send(json.dumps({"type": "hello", "protocol": 1, "keys": keys}))
    client.read()
    return client


def refusal_of(client):
    return client.last.get("farewell", {}).get("code")


def request(served, address, path, body=None):
    """Returns a request's answer, or the code of its refusal."""
    text = body if body is None or isinstance(body, bytes) else json.dumps(body)
    response = http(served, "GET" if body is None else "POST", path, text, **{"X-Forwarded-For": address})
    return json.loads(response.body) if response.status == 200 else json.loads(response.body)["code"]


def test_a_households_ipv6_addresses_count_as_one():
    def counted(ip):
        return address_of({"client": (ip, 1)})

    assert counted("2001:db8:0:100::1") == counted("2001:db8:0:1ff:abc::2") != counted("2001:db8:0:200::1")
    assert counted("::ffff:192.0.2.1") == counted(HEAVY) != counted("::ffff:192.0.2.2")


@pytest.mark.parametrize("memory", ["EVENTS_IN_MEMORY", "LONG_EVENTS_IN_MEMORY"])
def test_its_tables_take_only_a_share_of_memory(served, monkeypatch, memory):
    monkeypatch.setattr(limits, "LONG_GAME", 1)
    monkeypatch.setattr(limits, memory, 6 * SIZE)
    tables = [served.resume(SNORKELING, OPENING) for _ in range(7)]
    clients = [connect(served, HEAVY, table, KEYS[0]) for table in tables[:-1]]
    assert list(map(refusal_of, clients)) == [None] * 2 + ["too_many_open"] * 4
    assert connect(served, OTHER, tables[-1], KEYS[0]).move("end") is None
    assert refusal_of(connect(served, HEAVY, tables[-1], KEYS[1])) is None  # which takes no more memory
    clients[0].socket.close()
    served.until(lambda: not served.sessions[tables[0]].in_use)
    assert refusal_of(connect(served, HEAVY, tables[2], KEYS[0])) is None


def test_tables_that_grow_past_its_share_stop_and_keep_nobody_out(served, monkeypatch):
    tables = [served.resume(SNORKELING, OPENING) for _ in range(4)]
    heavy = [connect(served, HEAVY, table, KEYS[0]) for table in tables[:-1]]
    monkeypatch.setattr(writer, "MEMORY_CHECKED_EVERY", 1)
    monkeypatch.setattr(limits, "EVENTS_IN_MEMORY", 3 * SIZE)
    assert heavy[0].move("end") == "too_many_open"
    assert connect(served, OTHER, tables[0], KEYS[0]).move("end") is None
    assert "id" in request(served, OTHER, "/api/tables", NEW_TABLE)


def test_a_bot_that_its_share_has_stopped_goes_on_once_there_is_room(served, monkeypatch):
    other = connect(served, HEAVY, served.resume(SNORKELING, OPENING), KEYS[0])
    monkeypatch.setattr(
        served.server.bots, "run", lambda work, *rest, seconds: asyncio.to_thread(work, *rest, 1)
    )
    table = served.resume(SNORKELING, OPENING, {1: "easy"})
    ann = connect(served, HEAVY, table, KEYS[0])
    monkeypatch.setattr(writer, "MEMORY_CHECKED_EVERY", served.sessions[table].table.length + 2)
    monkeypatch.setattr(limits, "EVENTS_IN_MEMORY", 3 * SIZE)
    assert ann.move("end") is None
    served.until(lambda: any(alarm.action and alarm.due == RETRY_SECONDS for alarm in served.clock.alarms))
    other.socket.close()
    served.until(lambda: sum(each.in_use for each in served.sessions.values()) == 1)
    served.wait(RETRY_SECONDS)
    until_turn_of(ann.sync(), 0)


def test_a_deletion_opens_tables_beyond_the_share_but_skips_none_that_does_not_fit(served, monkeypatch):
    key = new_key() + new_key()
    request(served, HEAVY, "/api/players", {"key": key, "name": "Ann"})
    table = request(served, HEAVY, "/api/tables", NEW_TABLE | {"name": "Ann", "player": key})["id"]
    served.restart()
    connect(served, HEAVY, served.resume(SNORKELING, OPENING), KEYS[0])
    monkeypatch.setattr(limits, "EVENTS_IN_MEMORY", SIZE)
    assert request(served, HEAVY, "/api/players/delete", {"key": key}) == "server_full"
    monkeypatch.setattr(limits, "EVENTS_IN_MEMORY", 3 * SIZE)
    assert request(served, HEAVY, "/api/players/delete", {"key": key}) is None
    assert "Ann" not in words_in(served.run(served.storage.logs.read(table, 1)))


def test_it_leaves_room_for_other_spectators(served, monkeypatch):
    monkeypatch.setattr(limits, "SPECTATORS_PER_ADDRESS", 2)
    table = served.resume(SNORKELING, OPENING)
    refusals = [refusal_of(connect(served, address, table)) for address in (HEAVY, HEAVY, HEAVY, OTHER)]
    assert refusals == [None, None, "too_many_sockets", None]


def test_its_unwatched_bots_take_turns_and_hold_up_no_other_table(served):
    served.restart(bot_pause=1)
    bots = NEW_TABLE | {"bots": ["easy", "easy"], "start_when_full": True}

    def thinking():
        return sum(alarm.due == 1 for alarm in served.clock.alarms if alarm.action)

    tables = [request(served, HEAVY, "/api/tables", bots)["id"] for _ in range(10)]
    served.until(lambda: thinking() == limits.UNWATCHED_PER_ADDRESS)
    request(served, OTHER, "/api/tables", bots)
    connect(served, HEAVY, tables[-1])
    served.until(lambda: thinking() == limits.UNWATCHED_PER_ADDRESS + 2)

    def all_have_moved():
        served.clock.turn(1)
        return all(served.sessions[table].table.counts["played"] > 1 for table in tables)

    served.until(all_have_moved)


def test_every_way_to_make_a_table_counts_against_one_limit(served, monkeypatch):
    (ann,) = club_of(served, "Ann")
    setup, events, _ = recorded(RECORDS[3])
    over = served.resume(setup, events)
    monkeypatch.setattr(limits, "NEW_TABLES", Rate(1, 1))
    served.restart()
    assert "id" in request(served, HEAVY, "/api/tables", NEW_TABLE)
    in_club = {"key": ann.key, "command": {"type": "open_table", "table": NEW_TABLE}}
    for path, body in (
        (f"/api/clubs/{ann.club}/commands", in_club),
        ("/api/replays", RECORDS[3].read_bytes()),
        (f"/api/replays/{over}/link", {}),
    ):
        assert request(served, HEAVY, path, body) == "too_many_tables"
    assert connect(served, HEAVY, over, KEYS[0]).ask("rematch") == "too_many_tables"
    assert connect(served, OTHER, over, KEYS[0]).ask("rematch") is None


def test_it_leaves_room_in_the_queue_of_reviews(served, monkeypatch):
    monkeypatch.setattr(limits, "REVIEWS_PER_ADDRESS", 1)
    monkeypatch.setattr(served.server.bots, "run_when_idle", lambda *_: served.clock.sleep(1))
    setup, events, _ = recorded(RECORDS[3])
    first, second = (f"/api/replays/{served.resume(setup, events)}/review" for _ in range(2))
    assert "progress" in request(served, HEAVY, first)
    assert request(served, HEAVY, second) == "too_fast"
    assert "progress" in request(served, OTHER, second)


def test_it_leaves_room_for_other_requests_to_return(served):
    def ask(address):
        return request(served, address, "/api/returns", {"key": new_key() + new_key(), "name": "Ann"})

    refused = [ask(HEAVY) == "too_fast" for _ in range(limits.RETURNS_WAITING)]
    assert refused.count(False) == limits.RETURNS_PER_ADDRESS
    assert ask(OTHER)["status"] == "waiting"


def test_it_cannot_fill_the_second_half_of_the_storage(tmp_path):
    with serving(tmp_path / "tables.sqlite", storage_gb=0.0004) as served:
        table = served.resume(SNORKELING, OPENING)
        while "id" in (answer := request(served, HEAVY, "/api/tables", NEW_TABLE)):
            pass
        assert answer == "stored_too_much"
        assert connect(served, HEAVY, table, KEYS[0]).move("end") == "stored_too_much"
        assert "id" in request(served, OTHER, "/api/tables", NEW_TABLE)
        assert connect(served, OTHER, table, KEYS[0]).move("end") is None


def test_nor_can_it_by_making_one_player_grow(tmp_path):
    def solve(address, batch):
        solved = [f"{batch}-{number:016}" for number in range(limits.SOLVED_PER_REQUEST)]
        return request(served, address, "/api/players/progress", {"key": key, "solved": solved})

    with serving(tmp_path / "tables.sqlite", storage_gb=0.0002) as served:
        key = Person(served, "Ann").key
        assert "solved" in solve(HEAVY, 1)
        assert solve(HEAVY, 2) == "stored_too_much"
        assert "solved" in solve(OTHER, 2)


def test_it_can_still_delete_a_player_who_is_in_the_middle_of_a_game(tmp_path):
    with serving(tmp_path / "tables.sqlite", storage_gb=0.0004) as served:
        ann, zed = Person(served, "Ann"), Person(served, "Zed")
        client, _ = gather(ann, zed)
        while "id" in (answer := request(served, HEAVY, "/api/tables", NEW_TABLE)):
            pass
        assert answer == "stored_too_much"
        assert request(served, HEAVY, "/api/players/delete", {"key": zed.key}) != "stored_too_much"
        assert client.sync().table["status"] == "over"
        assert [seat["name"] for seat in ann.results[0]["seats"]] == ["Ann", "Former player"]


def test_an_address_gets_only_its_share_of_the_listed_tables(served, monkeypatch):
    monkeypatch.setattr(limits, "LISTED_PER_ADDRESS", 1)
    first, second, third = (served.create(name="Ann", player=Person(served, "Ann").key) for _ in range(3))

    def set_listed(address, table, listed=True):
        return request(served, address, f"/api/tables/{table}/listing", {"keys": [HOST], "listed": listed})

    assert [set_listed(HEAVY, each) for each in (first, first, second)] == [None, None, "too_many_listed"]
    assert not served.sessions[second].table.among_strangers
    assert set_listed(OTHER, third) is None
    assert [set_listed(HEAVY, first, False), set_listed(HEAVY, second)] == [None, None]
