"""The twin test, on the bytes that a client receives."""

import random
from itertools import islice

import pytest

from reefloch import CHANCE
from reefloch.protocol.fields import new_key
from tests.support import RECORDS, replayed, twins
from tests.support.snorkeling import OPENING, SNORKELING
from tests.support.tables import KEYS, finished


def traffic(hosted, setup, events, viewer):
    """What one viewer gets from connecting, others' moves, its own errors, an undo and a reconnect."""
    table = hosted.resume(setup, events)
    keys = [] if viewer is None else [KEYS[viewer]]
    watcher = hosted.connect(table, *keys).sync()
    code, mover = watcher.table["code"], watcher.position["to_move"]
    for seat in range(setup[1]):
        for move in ("play R1", "card 7", "deal head", "nonsense"):
            if move not in watcher.game["legal_moves"]:
                watcher.move(move, id="guess", seat=seat)
        watcher.ask("watch", id="watch", seat=seat)
    if mover is not None:
        player = hosted.connect(table, KEYS[mover]).sync()
        # A laid card is a secret too, so the twins need not lay the same one.
        secret = (
            mover != viewer and player.position["phase"] == "card" and not player.position["cards"][1]["laid"]
        )
        quiet = [move for move in player.game["legal_moves"] if move.startswith(("action", "move"))]
        if secret or (quiet and player.position["phase"] in ("action", "move")):
            assert player.move(random.choice(player.game["legal_moves"]) if secret else quiet[0]) is None
            player.undo()
    received = watcher.sync().received + hosted.connect(table, *keys).sync().received
    summary = hosted.run(hosted.tables.summaries({table: keys}))[0].model_dump() | {"changed_at": 0}
    return "\n".join([*received, str(summary)]).replace(table, "TABLE").replace(code, "CODE")


@pytest.mark.parametrize(
    "setup", [("snorkeling", 3, {}), ("lochness", 2, {"hotel": True}), ("lochness", 4, {"flash": True})]
)
def test_twins_send_the_same_bytes_to_seats_and_spectators(hosted, setup):
    pairs = (
        (game.events, twin.events, seat) for game, twin, seat in twins(setup, 3, 4) if game.to_move != CHANCE
    )
    viewers = []
    for events, twin_events, seat in islice(pairs, 30):
        viewers.append(seat)
        assert traffic(hosted, setup, events, seat) == traffic(hosted, setup, twin_events, seat)
    assert None in viewers and len(set(viewers)) > 2


def test_a_wrong_key_gets_the_public_view_and_no_powers(hosted):
    table = hosted.resume(SNORKELING, OPENING)
    stranger = hosted.connect(table, new_key(), seat=0).sync()
    assert stranger.game == hosted.connect(table).sync().game
    assert stranger.position["hand"] is None
    assert [stranger.move("end", seat=0), stranger.ask("hand_over", seat=0, bot="easy")] == [
        *("not_your_seat", "players_only")
    ]


def test_a_retry_tells_nobody_else_what_the_move_was(hosted):
    ann, bo = hosted.seats(hosted.resume(SNORKELING, OPENING), 2)
    move = {"id": "1", "after": ann.game["after"], "seat": 0, "move": "end"}
    assert [ann.ask("move", **move), bo.ask("move", **move)] == [None, "not_your_seat"]


def test_a_shared_device_gets_one_seats_secrets_at_a_time_and_none_until_it_asks(hosted):
    device = hosted.connect(hosted.resume(SNORKELING, OPENING), *KEYS[:2]).sync()
    assert (device.table["yours"], device.position["hand"]) == ([0, 1], None)
    assert [seat["presence"] for seat in device.table["seats"]] == ["here", "here"]
    for seat in (1, 0, None):
        assert device.ask("watch", seat=seat) is None
        assert (device.game["first"], device.game["events"]) == (
            0,
            replayed(SNORKELING, OPENING).view(seat).events,
        )


def test_a_replays_own_id_shows_the_game_and_nothing_else_of_its_table(any_host):
    table, *_ = finished(any_host, RECORDS[0])
    alias = any_host.run(any_host.tables.coach.link(table)).id
    any_host.restart()
    coach = any_host.tables.coach
    assert [any_host.run(coach.link(each)).id for each in (table, alias)] == [alias, alias]
    assert any_host.run(coach.replay(alias, 0)) == any_host.run(coach.replay(table, 0))
    assert any_host.connect(alias).answer() == "no_such_table"
    shown = repr(any_host.run(any_host.tables.summaries({alias: []})))
    assert table not in alias + shown
    assert any_host.connect(table).sync().table["code"] not in shown
