"""The limits and malformed messages of one connection: a quick refusal, and no change."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from reefloch.protocol import limits
from reefloch.protocol.route import Caller
from tests.support import ODD_VALUES
from tests.support.snorkeling import OPENING, SNORKELING
from tests.support.tables import KEYS

REQUESTS = [
    {"type": "move", "after": 3, "seat": 0, "move": "end"},
    {"type": "undo", "after": 3, "seat": 0},
    {"type": "say", "seat": 0, "text": "hi"},
    {"type": "sit", "name": "Cy", "key": KEYS[2], "seat": 1},
    {"type": "arrange", "after": 2, "seats": [{}, {}], "options": {}, "timer": None},
    {"type": "hand_over", "seat": 0, "bot": "easy"},
    {"type": "ask", "seat": 1, "key": KEYS[3]},
    {"type": "answer", "ask": 1, "approve": True},
    {"type": "watch", "seat": 0},
    {"type": "leave", "seat": 0},
]


@pytest.fixture
def tables(served):
    ids = served.resume(SNORKELING, OPENING), served.create(name="Ann", key=KEYS[0])
    return [served.connect(table, KEYS[0]).sync() for table in ids]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=200)
@given(st.data())
def test_any_value_in_any_field_of_a_message_is_answered_and_a_refusal_changes_nothing(served, tables, data):
    client, request = data.draw(st.sampled_from(tables)), data.draw(st.sampled_from(REQUESTS)) | {"id": "1"}
    request[data.draw(st.sampled_from([*request, "extra"]))] = data.draw(ODD_VALUES)
    served.wait(1)
    table = served.sessions[client.table["id"]].table
    length = table.length
    client.socket.send(json.dumps(request))
    code = client.answer()
    assert "farewell" not in client.last
    assert code is None or table.length == length or table.seats[0].bot


def test_a_flood_of_messages_is_refused_until_it_ebbs(served, tables):
    codes = [tables[0].ask("ping") for _ in range(limits.MESSAGES.burst + 1)]
    assert (codes[0], codes[-1], tables[1].ask("ping")) == (None, "too_fast", None)
    served.wait(1)
    assert tables[0].move("end") is None


def test_chat_has_a_rate_for_each_seat(served):
    ann, bo = served.seats(served.resume(SNORKELING, OPENING), 2)
    codes = [ann.ask("say", seat=0, text="hi") for _ in range(limits.CHAT.burst + 1)]
    assert codes == [None] * limits.CHAT.burst + ["too_fast"]
    assert [bo.ask("say", seat=1, text="shh"), ann.move("end")] == [None, None]


def test_spectators_cannot_crowd_out_players(served, monkeypatch):
    monkeypatch.setattr(limits, "SPECTATORS_PER_TABLE", 2)
    table = served.resume(SNORKELING, OPENING)
    assert [served.connect(table).ask("ping") for _ in range(2)] == [None, None]
    assert served.connect(table).answer() == "too_many_sockets"
    assert served.connect(table, KEYS[0]).move("end") is None


def test_a_table_takes_only_so_many_entries_of_each_kind(served, monkeypatch):
    monkeypatch.setattr(limits, "OTHER_ENTRIES_PER_KIND", 1)
    monkeypatch.setattr(limits, "MOVES_PER_TABLE", 2)
    ann, _ = served.seats(served.resume(SNORKELING, OPENING), 2)
    assert [ann.ask("say", seat=0, text="hi") for _ in range(2)] == [None, "table_worn_out"]
    assert [ann.move("play R0"), ann.move("end")] == [None, "table_worn_out"]


def test_the_longest_game_that_a_table_allows_can_be_uploaded(hosted, monkeypatch):
    monkeypatch.setattr(limits, "EVENTS_PER_GAME", len(OPENING) + 1)
    table = hosted.resume(SNORKELING, OPENING)
    ann, _ = hosted.seats(table, 2)
    assert [ann.move("play R0"), ann.move("end")] == [None, "table_worn_out"]
    content = hosted.sessions[table].table.record().to_json()
    assert hosted.run(hosted.tables.coach.upload(content, Caller())).id
    monkeypatch.setattr(limits, "EVENTS_PER_GAME", len(OPENING))
    assert hosted.refusal(hosted.tables.coach.upload(content, Caller())) == "record_too_long"
