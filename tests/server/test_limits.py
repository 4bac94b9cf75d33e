"""Limits and malformed input: a quick refusal, no change, and other tables unharmed."""

import json
import socket
from urllib.parse import urlsplit

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from reefloch.client import TableError
from reefloch.protocol import limits
from reefloch.protocol.limits import Rate
from tests.support import ODD_VALUES
from tests.support.server import http, serving
from tests.support.snorkeling import OPENING, SNORKELING
from tests.support.tables import HOST, KEYS, Client

BODIES = {
    "/api/tables": {
        "game": "lochness",
        "bots": [None, None],
        "key": HOST,
        "options": {},
        "timer": 60,
        "name": "A",
    },
    "/api/codes": {"code": "ABC"},
    "/api/summaries": {"tables": {}},
    "/api/qr": {"link": "http://x"},
}
shares_the_server = settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=200)


@pytest.fixture
def tables(served):
    ids = served.resume(SNORKELING, OPENING), served.create(name="Ann", key=KEYS[0])
    return [served.connect(table, KEYS[0]).sync() for table in ids]


@shares_the_server
@given(st.data())
def test_any_value_in_any_field_of_a_body_never_causes_a_500(served, data):
    path = data.draw(st.sampled_from(list(BODIES)))
    body = BODIES[path] | {data.draw(st.sampled_from(list(BODIES[path]))): data.draw(ODD_VALUES)}
    assert http(served, "POST", path, json.dumps(body)).status in (200, 400, 404, 429)


@pytest.mark.parametrize(
    "text", ["", "{", "null", "[" * 16_000, b"\xff\xfe", '{"type": "ping"}'], ids=range(6)
)
def test_what_is_not_a_message_is_refused_and_the_socket_lives_on(served, tables, text):
    tables[0].socket.send(text)
    assert (tables[0].answer(), tables[0].move("end")) == ("malformed", None)
    assert http(served, "POST", "/api/tables", text).status == 400


@pytest.mark.parametrize(
    "path", ["/nowhere", "/%00", "/../pyproject.toml", "/api/tables/%ff/record", "/" + "a" * 5000]
)
def test_odd_paths_are_refused(served, path):
    assert http(served, "GET", path).status in (400, 404)


@pytest.mark.parametrize(
    ("first", "code"),
    [({"type": "ping", "id": "1"}, "hello_first"), ({"type": "hello", "protocol": 2}, "wrong_protocol")],
)
def test_a_socket_starts_with_a_hello_of_this_version(served, first, code):
    client = Client(served.raw_socket(served.create()))
    client.socket.send(json.dumps(first))
    assert client.answer() == code


def test_messages_and_bodies_have_a_size_limit(served, tables):
    tables[0].socket.send(" " * (limits.MESSAGE_BYTES + 1))
    with pytest.raises(ConnectionClosed, match="1009"):
        tables[0].answer()
    chunks = (b" " * 1000 for _ in range(17))  # with no Content-Length to go by
    assert json.loads(http(served, "POST", "/api/tables", chunks).body)["code"] == "too_large"
    assert tables[1].ask("ping") is None


def test_other_sites_cannot_open_a_socket_or_post(served):
    table = served.create()
    assert served.raw_socket(table, origin=served.url.rstrip("/")).response.status_code == 101
    for origin in ("http://elsewhere.example", "null"):
        with pytest.raises(InvalidStatus, match="403"):
            served.raw_socket(table, origin=origin)
        assert http(served, "POST", "/api/codes", "{}", Origin=origin).status == 403


def test_the_page_comes_with_a_strict_content_security_policy(served):
    policy = http(served, "GET", "/").headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy and "*" not in policy


def test_guesses_at_codes_run_out_but_right_codes_cost_nothing(served, tables):
    def look_up(code):
        return http(served, "POST", "/api/codes", json.dumps({"code": code})).status

    code = tables[0].table["code"]
    assert {look_up(code) for _ in range(30)} == {200}
    assert [look_up("000000") for _ in range(10)] + [look_up(code)] == [404] * 10 + [429]
    served.wait(10)
    assert look_up(code) == 200


@pytest.mark.parametrize(("limit", "code"), [("NEW_TABLES", "too_many_tables"), ("REQUESTS", "too_fast")])
def test_one_address_makes_only_so_many_tables_and_requests(served, monkeypatch, limit, code):
    monkeypatch.setattr(limits, limit, Rate(2, 1))
    served.restart()
    assert served.create() != served.create()
    with pytest.raises(TableError) as caught:
        served.create()
    assert caught.value.code == code


@pytest.mark.parametrize("limit", ["SOCKETS", "SOCKETS_PER_ADDRESS", "SOCKETS_PER_KEY"])
def test_sockets_have_limits(served, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    table = served.resume(SNORKELING, OPENING)
    tabs = [served.connect(table, KEYS[0]).sync() for _ in range(2)]
    extra = served.connect(table, KEYS[0]) if limit == "SOCKETS_PER_KEY" else Client(served.raw_socket(table))
    assert (extra.answer(), extra.last["farewell"]["retry"]) == ("too_many_sockets", True)
    assert tabs[0].move("end") is None


def test_a_client_that_stops_reading_is_dropped_and_stalls_nobody(served, monkeypatch):
    monkeypatch.setattr(limits, "UNREAD_MESSAGES", 20)
    table = served.resume(SNORKELING, OPENING)
    address = urlsplit(served.url)
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    served.server._first.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2048)  # new sockets inherit it
    narrow.connect((address.hostname, address.port))
    slow = served.raw_socket(table, sock=narrow, max_queue=1)
    slow.send(json.dumps({"type": "hello", "protocol": 1, "keys": [KEYS[1]]}))
    ann = served.connect(table, KEYS[0]).sync()
    ann.until(lambda: ann.table["seats"][1]["presence"] == "here")
    for _ in range(1000):
        served.wait(1)
        assert [ann.move("play R0"), ann.undo()] == [None, None]
        if ann.table["seats"][1]["presence"] != "here":
            break
    assert ann.table["seats"][1]["presence"] != "here"
    narrow.shutdown(socket.SHUT_RDWR)


def test_an_address_may_store_only_so_many_events_by_uploading_and_playing_on(database, monkeypatch):
    monkeypatch.setattr(limits, "COPIED_EVENTS", limits.Rate(2 * len(OPENING), 1))
    with serving(database) as served:
        record = served.sessions[served.resume(SNORKELING, OPENING)].table.record().to_json()
        replay = json.loads(http(served, "POST", "/api/replays", record).body)["id"]
        play_on = json.dumps(
            {"events": len(OPENING), "seat": 0, "name": "Ann", "key": KEYS[0], "bot": "easy"}
        )
        path = f"/api/replays/{replay}/tables"
        assert [http(served, "POST", path, play_on).status for _ in range(2)] == [200, 429]
        assert http(served, "POST", "/api/replays", record).status == 429
        assert http(served, "POST", "/api/replays", record, **{"X-Forwarded-For": "192.0.2.1"}).status == 200
