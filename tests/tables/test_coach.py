"""Hints, replays and reviews over HTTP."""

import asyncio
import json
import time
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from reefloch import InvalidRecord, load_game
from reefloch.bots import plan_turn
from reefloch.protocol.http import TableError
from tests.support import RECORDS, replayed
from tests.support.snorkeling import OPENING, SNORKELING
from tests.support.tables import GAMES, HOST, KEYS, finished, until_turn_of


def refused(served, path, body=None):
    with pytest.raises(TableError) as caught:
        served.call(path, body)
    return caught.value.code


def upload(served, content):
    connection = HTTPConnection(urlsplit(served.url).netloc)
    connection.request("POST", "/api/replays", content)
    answer = json.load(connection.getresponse())
    connection.close()
    return answer


def test_hints_are_on_against_bots_and_only_for_the_seat_to_move(served):
    table = served.resume(SNORKELING, OPENING, {1: "easy"})
    ann, path = served.connect(table, KEYS[0]).sync(), f"api/tables/{table}/hint"
    ask = {"key": KEYS[0], "after": ann.game["after"]}
    assert served.call(path, ask)["moves"][0] in ann.game["legal_moves"]
    assert refused(served, path, ask | {"key": KEYS[1]}) == "players_only"
    assert refused(served, path, ask | {"after": 1}) == "stale"


@pytest.mark.parametrize("hints", [False, True])
def test_with_other_people_hints_are_an_option_that_all_see(served, hints):
    table = served.create(start_when_full=True, **({"hints": True} if hints else {}))
    for seat, name in enumerate(("Ann", "Bo")):
        assert served.connect(table).ask("sit", name=name, key=KEYS[seat]) is None
    served.restart()
    watcher, path = served.connect(table).sync(), f"api/tables/{table}/hint"
    mover, after = watcher.position["to_move"], watcher.game["after"]
    assert watcher.table["hints"] is hints
    if hints:
        assert served.call(path, {"key": KEYS[mover], "after": after})["reason"]["code"]
        assert refused(served, path, {"key": KEYS[1 - mover], "after": after}) == "not_your_turn"
        assert refused(served, path, {"key": HOST, "after": after}) == "players_only"
    else:
        assert refused(served, path, {"key": KEYS[mover], "after": after}) == "hints_off"


def test_nothing_opens_an_unfinished_table(served):
    path = f"api/replays/{served.resume(SNORKELING, OPENING)}"
    play_on = {"events": len(OPENING), "seat": 1, "key": HOST, "name": "Ann", "bot": "easy"}
    for rest, body in (
        ("", None),
        (f"/positions/{len(OPENING)}", None),
        ("/review", None),
        ("/tables", play_on),
    ):
        assert refused(served, path + rest, body) == "not_over"


@GAMES
def test_a_replay_shows_each_seats_view_or_everything(served, path):
    table, setup, events = finished(served, path)
    replay = served.call(f"api/replays/{table}?seat=1")
    assert replay["facts"] == replayed(setup, events).view(1).facts
    assert None not in [
        value for fact in served.call(f"api/replays/{table}")["facts"] for value in fact.values()
    ]
    for stop in replay["stops"][::9]:
        game, address = replayed(setup, events[:stop]), f"api/replays/{table}/positions/{stop}"
        assert served.call(f"{address}?seat=1") == game.view(1).as_dict()
        shown = served.call(address)
        hands = [game.view(seat).as_dict().get("hand") for seat in range(setup[1])]
        assert [diver["hand"] for diver in shown.get("divers", [])] == [
            hand for hand in hands if hand is not None
        ]
        assert all(card["value"] is not None for card in shown.get("cards", []) if card["laid"])
    for bad in (0, 1, -3, len(events) + 1):
        assert refused(served, f"api/replays/{table}/positions/{bad}") == "no_such_position"
    assert refused(served, f"api/replays/{table}?seat=7") == "no_such_seat"


@GAMES
def test_play_goes_on_from_a_position_against_bots(served, path):
    table, _, events = finished(served, path)
    stop = served.call(f"api/replays/{table}")["stops"][20]
    body = {"events": stop, "seat": 1, "key": HOST, "name": "Ann", "bot": "easy"}
    new = served.call(f"api/replays/{table}/tables", body)["id"]
    assert until_turn_of(served.connect(new, HOST).sync(), 1).move() is None
    assert served.sessions[new].table.referee.events()[:stop] == events[:stop]
    assert (
        refused(served, f"api/replays/{table}/tables", body | {"events": len(events)}) == "no_such_position"
    )
    assert refused(served, f"api/replays/{table}/tables", body | {"seat": 6}) == "no_such_seat"


def test_an_unfinished_upload_replays_after_a_restart_and_seats_nobody(served):
    names = ["\x1b[2J\ud800" + "x" * 99, " "]
    record = {"format": 1, "game": "snorkeling", "rules": 1, "players": 2, "names": names}
    table = upload(served, json.dumps(record | {"events": [*OPENING, "end"]}).encode("utf-16"))["id"]
    served.restart()
    replay = served.call(f"api/replays/{table}")
    assert (replay["stops"], replay["names"]) == ([len(OPENING)], ["\ufffd[2J\ufffd" + "x" * 19, None])
    assert served.connect(table).answer() == "no_such_table"
    assert upload(served, json.dumps(record | {"events": ["start 0"]}))["code"] == "empty_record"


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\xff\xfe\x00",
        RECORDS[0].read_bytes()[:300],
        RECORDS[0].read_bytes().replace(b"card 3", b"card 9"),
        b" " * 5_000_001,
    ],
    ids=["empty", "binary", "cut off", "illegal", "huge"],
)
def test_a_bad_upload_gets_the_commands_message(served, tmp_path, content):
    (tmp_path / "bad.json").write_bytes(content)
    with pytest.raises(InvalidRecord) as caught:
        load_game(tmp_path / "bad.json")
    assert upload(served, content)["message"] == str(caught.value)


def test_a_review_reports_progress_waits_for_live_tables_and_is_kept(served):
    served.tables.coach.reviews.seconds = 0.3
    pool, path = served.server.bots, f"api/replays/{finished(served, RECORDS[9])[0]}/review"
    order, run = [], pool.workers[0].run

    async def noted(work, *arguments, seconds):
        order.append(work.__name__)
        if len(order) == 1:  # two bots come to want the worker during the first slice
            view = replayed(SNORKELING, OPENING).view(0)
            noted.bots = asyncio.gather(*(pool.run(plan_turn, "easy", view, seconds=1) for _ in range(2)))
        return await run(work, *arguments, seconds=seconds)

    pool.workers[0].run = noted
    while pool._idle.qsize() > 1:  # on a machine with more cores
        pool._idle._queue.pop()
    seen = [served.call(path)]
    while seen[-1]["result"] is None:
        time.sleep(0.05)
        seen.append(served.call(path))
    assert order[:4] == ["judge_turns", "plan_turn", "plan_turn", "judge_turns"]
    progress = [each["progress"] for each in seen]
    assert progress == sorted(progress) and (progress[0], progress[-1]) == (0, 1)
    slices = len(order)
    assert (served.call(path), len(order)) == (seen[-1], slices)
