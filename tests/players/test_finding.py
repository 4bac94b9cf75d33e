"""Find a game, and listed tables."""

import json
import math
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest

from reefloch.games import RULESETS
from reefloch.players.career.keys import player_id
from reefloch.players.career.player import Avoided, Player
from reefloch.players.documents import transact
from reefloch.players.identity.attendance import change_table
from reefloch.players.identity.shutting_out import shut_out
from reefloch.protocol import limits
from reefloch.protocol.fields import new_key
from reefloch.server.storage.upkeep import delete_older
from reefloch.tables.commands.endings import close
from reefloch.tables.commands.matching import free_seats
from reefloch.tables.log.entries import Arranged, Created, Played, Seat
from reefloch.tables.log.table import Table
from tests.support import RECORDS, recorded, words_in
from tests.support.players import Person, refusal
from tests.support.server import serving
from tests.support.tables import arrange, names

WAIT, GRACE = limits.GATHERING_SECONDS, limits.SEAT_KEPT_SECONDS


def people(served, *called):
    return [Person(served, name) for name in called]


def ask_for_seat(person, game="snorkeling"):
    return person.call("matches", game=game)


def find(person, game="snorkeling"):
    seat = ask_for_seat(person, game)
    return person.served.connect(seat["id"], seat["key"]).sync()


def go(served, client):
    """Closes a client's socket, and waits until the server knows."""
    viewers = served.sessions[client.table["id"]].audience.viewers
    before = len(viewers)
    client.socket.close()
    served.until(lambda: len(viewers) < before)


def started(client):
    return client.until(lambda: "game" in client.last).sync()


def with_bots(person, game="snorkeling"):
    """Returns a client that has waited alone, and then started."""
    client = find(person, game)
    person.served.wait(WAIT)
    assert client.ask("start") is None
    return client.sync()


def pass_turns(served, client, until):
    """Makes the last legal move whenever it is a client's turn."""
    while client.sync() and not until():
        if client.game["legal_moves"]:
            assert client.move(client.game["legal_moves"][-1]) is None
        else:
            served.wait(0.005)  # for the bots' pause, and for the rate limit, which counts each ping


def avoid(person, other):
    async def note(unit):
        player = await unit.find(Player, player_id(person.key))
        player.avoided[player_id(other.key)] = Avoided(name=other.name, avatar=None, at=0)

    person.served.run(transact(person.served.storage.documents, note))


def host_table(person, **fields):
    key = new_key()
    body = {"game": "snorkeling", "bots": [None] * 3, "name": person.name, "player": person.key, "key": key}
    client = person.served.connect(person.served.call("api/tables", body | fields)["id"], key).sync()
    client.key = key
    return client


def set_listed(served, client, listed=True):
    served.call(f"api/tables/{client.table['id']}/listing", {"keys": [client.key], "listed": listed})


def join_listed(person):
    seat = person.call("listings/seats", listing=person.call("listings")[0]["id"])
    client = person.served.connect(seat["id"], seat["key"]).sync()
    client.key = seat["key"]
    return client


def at_once(*requests):
    barrier = Barrier(len(requests))
    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(lambda request: (barrier.wait(), request())[1], requests))


def test_those_who_want_one_game_meet_and_it_starts_by_itself_after_the_wait(served):
    ann, bo, cy = people(served, "Ann", "Bo", "Cy")
    first, second, other = find(ann), find(bo), find(cy, "lochness")
    assert other.table["id"] != first.table["id"] == second.table["id"]
    served.wait(WAIT - 1)
    assert first.sync().table["queue"] == {"people_about": 3, "may_start": False}
    assert first.ask("start") == "still_gathering"
    served.wait(1)
    table = started(second).table
    assert [seat["bot"] for seat in table["seats"]] == [None, None, "medium", "medium"]
    assert (table["timer"], table["rated"], table["among_strangers"], table["host"]) == (
        60,
        False,
        True,
        False,
    )
    assert other.sync().table["queue"] == {"people_about": 3, "may_start": True}  # alone, she chooses


def test_a_full_table_starts_at_once_and_the_next_player_gets_another(served):
    clients = [find(each) for each in people(served, "Ann", "Bo", "Cy", "Di", "Ed")]
    served.wait(1)
    assert names(started(clients[0])) == ["Ann", "Bo", "Cy", "Di"]
    assert names(clients[4]) == ["Ed", None, None, None]


def test_double_taps_on_two_servers_seat_everyone_once_at_one_table(postgres):
    database = postgres.new_database()
    with serving(database) as one, serving(database) as other:
        keys = [each.key for each in people(one, "Ann", "Bo", "Cy")]
        for game in RULESETS:
            bodies = [(server, {"key": key, "game": game}) for key in keys for server in (one, other)]
            seats = at_once(*(lambda each=each: each[0].call("api/matches", each[1]) for each in bodies))
            assert len({seat["id"] for seat in seats}) == 1
            assert seats[::2] == seats[1::2]
            assert sorted(filter(None, names(one.connect(seats[0]["id"])))) == ["Ann", "Bo", "Cy"]


def test_a_restart_keeps_the_queue_and_asking_again_returns_the_same_seat(served):
    ann, bo = people(served, "Ann", "Bo")
    seat = ask_for_seat(ann)
    served.restart()
    assert ask_for_seat(bo)["id"] == seat["id"]
    clients = [find(ann), find(bo)]
    served.wait(WAIT)
    assert started(clients[0]).table["yours"] == [0]
    assert ask_for_seat(ann) == seat


def test_nobody_is_matched_with_someone_who_has_gone_but_a_reload_keeps_the_seat(served):
    ann, bo = people(served, "Ann", "Bo")
    seat, stays = ask_for_seat(ann), find(bo)
    served.wait(GRACE - 2)
    client = find(ann)
    served.wait(WAIT - GRACE)
    go(served, client)
    served.wait(GRACE + 1)
    stays.until(lambda: stays.table["seats"][0]["name"] is None)
    assert stays.sync().table["status"] == "waiting"
    assert served.call("api/summaries", {"tables": {seat["id"]: [seat["key"]]}}) == []


def test_someone_who_never_connects_delays_the_start_only_briefly(served):
    ann, bo, cy, di = people(served, "Ann", "Bo", "Cy", "Di")
    client, _ = find(ann), find(bo)
    served.wait(WAIT - 1)
    ask_for_seat(cy)
    served.wait(GRACE - 1)
    assert client.sync().table["status"] == "waiting"
    ask_for_seat(di)
    served.wait(3)
    assert [seat["person"] for seat in started(client).table["seats"]] == [True, True, False, False]


def test_players_of_whom_one_avoids_the_other_never_meet(served):
    ann, bo, cy = people(served, "Ann", "Bo", "Cy")
    avoid(ann, bo)
    waiting = find(ann)
    assert ask_for_seat(bo)["id"] != waiting.table["id"]
    playing = with_bots(bo, "lochness")
    assert ask_for_seat(ann, "lochness")["id"] != playing.table["id"]
    set_listed(served, host_table(ann))
    listing = cy.call("listings")[0]["id"]
    assert bo.call("listings") == []
    assert refusal(lambda: bo.call("listings/seats", listing=listing)) == "no_longer_listed"


def test_whoever_avoids_someone_in_the_queue_leaves_it(served):
    ann, bo = people(served, "Ann", "Bo")
    first, second = find(ann), find(bo)
    avoid(ann, bo)
    first.sync()
    served.wait(1)
    first.until(lambda: not first.table["yours"])
    assert names(second) == [None, "Bo", None, None]


def test_no_stranger_gets_a_hosts_powers_or_a_seat_by_the_tables_id(served):
    ann, bo, cy = people(served, "Ann", "Bo", "Cy")
    first = find(ann)
    served.wait(limits.AWAY_SECONDS + 1)
    assert arrange(first, [{"person": 0}, {"bot": "easy"}]) == "host_only"
    outsider = served.connect(first.table["id"])
    assert outsider.ask("sit", name="Cy", key=new_key(), player=cy.key) == "found_only"
    assert outsider.ask("start") == "players_only"
    second = find(bo)
    assert first.ask("remove", name="Bo") == "host_only"
    served.wait(1)
    assert started(first).ask("stop", agree=True) is None
    assert second.sync().table["status"] == "playing"
    assert [second.ask("stop", agree=True), second.ask("rematch", lobby=True)] == [None, None]
    again = served.connect(second.table["rematch"]).sync().table
    assert (again["status"], again["host_name"], again["matched"]) == ("playing", None, True)


@pytest.mark.parametrize("stays_connected", [False, True])
def test_the_timer_gives_a_bot_the_seat_of_someone_who_walks_away(served, stays_connected):
    stays, goes = map(find, people(served, "Ann", "Bo"))
    served.wait(WAIT)
    table = served.sessions[started(stays).table["id"]].table
    if not stays_connected:
        go(served, goes)
    for _ in range(1 + stays_connected):
        assert stays.sync().table["seats"][1]["bot"] is None
        pass_turns(served, stays, lambda: stays.position["to_move"] == 1)
        turn = table.turn
        served.wait(limits.MATCHED_TURN)
        served.until(lambda turn=turn: table.turn != turn)
    pass_turns(served, stays, lambda: stays.table["seats"][1]["bot"])
    assert stays.table["seats"][1]["name"] == "Bo"


@pytest.mark.parametrize("game", RULESETS)
def test_a_latecomer_sees_no_secret_until_the_next_round_and_is_excused_a_loss(served, game):
    served.restart(bot_pause=0.001)  # so that the bots wait for the clock
    ann, bo = people(served, "Ann", "Bo")
    first = with_bots(ann, game)
    late, watcher = find(bo, game), served.connect(first.table["id"]).sync()
    (seat,) = late.table["yours"]
    assert late.table["id"] == first.table["id"]
    assert late.ask("stop", agree=True) == "bot_has_seat"
    assert ask_for_seat(bo, game)["id"] == first.table["id"]
    pass_turns(served, first, lambda: not first.table["seats"][seat]["awaits_round"])
    games = [
        [each for each in map(json.loads, c.sync().received) if each["type"] == "game"]
        for c in (late, watcher)
    ]
    opened = next(each for each in games[0] if each["seat"] == seat)
    assert opened["position"]["round"] == 2
    public = {each["after"]: each["position"] for each in games[1]}
    before = games[0][: games[0].index(opened)]
    assert before
    assert all(each["position"] == public.get(each["after"], each["position"]) for each in before)
    assert {each["seat"] for each in before} == {None}
    seen = games[1][0]["events"]  # by the public, before the latecomer came
    history = served.sessions[first.table["id"]].table.referee.history
    public_events = history.known_events(None, 0, len(seen))
    assert opened["events"][: len(seen)] == [public_events[index] for index in range(len(seen))]
    assert late.ask("resign", seat=seat) is None
    assert (bo.results[0]["excused"], bo.profile["games"][game]["played"]) == (True, 0)


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_no_latecomer_is_seated_in_a_games_last_round(path):
    (game, players, options), events, _ = recorded(path)
    created = Created(game=game, rules=1, code="", host="", start_when_full=False, matched=True)
    table = Table(
        "id", [(created, 0), (Arranged(seats=[Seat(bot="easy")] * players, options=options, timer=None), 0)]
    )
    rounds = set()
    for event in events:
        table.apply(Played(events=[event]), 0)
        if free_seats(table):
            rounds.add(table.position(None)["round"])
    assert table.position(None)["round"] not in rounds


def test_a_listed_table_shows_little_hides_its_chat_and_starts_when_full(served):
    ann, bo, cy = people(served, "Ann", "Bo", "Cy")
    host = host_table(ann, rated=True)
    assert host.ask("say", seat=0, text="We live at 3 Elm Road") is None
    assert bo.call("listings") == []
    set_listed(served, host)
    assert (host.sync().table["rated"], host.table["timer"], host.last["chat"]["lines"]) == (False, 60, [])
    (listing,) = bo.call("listings")
    shown = [{"name": "Ann", "avatar": ann.profile["avatar"]}]
    assert listing == {"id": listing["id"], "game": "snorkeling", "people": shown, "open_seats": 2}
    assert served.connect(listing["id"]).answer() == "no_such_table"
    guest = join_listed(bo)
    assert "Elm" not in words_in(guest.received)
    assert refusal(lambda: set_listed(served, guest, False)) == "host_only"
    assert arrange(host, [{"person": 0}, {"person": 1}, {}], timer=None) == "strangers_need_timer"
    assert host.ask("pass_host", name="Bo") == "not_among_strangers"
    join_listed(cy)
    served.wait(1)
    assert started(host).table["listed"] is False
    assert host.ask("remove", name="Bo") == "not_among_strangers"


def test_a_table_is_off_the_list_once_its_host_says_so_or_goes(served):
    ann, bo, cy = people(served, "Ann", "Bo", "Cy")
    host = host_table(ann)
    set_listed(served, host)
    guest = join_listed(bo)
    set_listed(served, host, False)
    assert (cy.call("listings"), host.sync().table["among_strangers"]) == ([], True)
    set_listed(served, host)
    assert len(cy.call("listings")) == 1
    go(served, host)
    assert cy.call("listings") == []
    served.wait(limits.AWAY_SECONDS + 1)
    assert guest.sync().table["host"] is False


def test_a_full_list_refuses_a_table_until_one_of_its_hosts_is_away(served, monkeypatch):
    monkeypatch.setattr(limits, "LISTED_TABLES", 1)
    first, second = map(host_table, people(served, "Ann", "Bo"))
    set_listed(served, first)
    assert refusal(lambda: set_listed(served, second)) == "list_full"
    assert second.sync().table["among_strangers"] is False
    go(served, first)
    served.wait(limits.AWAY_SECONDS + 1)
    set_listed(served, second)
    assert second.sync().table["listed"] is True


def test_an_unknown_game_and_a_name_with_a_phone_number_are_refused(served):
    ann, caller = people(served, "Ann", "Call 0123456789")
    assert refusal(lambda: ask_for_seat(ann, "chess")) == "invalid_options"
    assert refusal(lambda: ask_for_seat(caller)) == "name_not_plain"
    assert refusal(lambda: set_listed(served, host_table(caller))) == "name_not_plain"


def test_a_closed_queue_holds_up_nobody_and_a_player_who_is_shut_out_gets_no_seat(served):
    ann, bo = people(served, "Ann", "Bo")
    closed = ask_for_seat(ann)["id"]
    served.run(change_table(served.tables, closed, close))
    assert closed != ask_for_seat(bo)["id"] == ask_for_seat(ann)["id"]
    served.run(shut_out(served.tables, player_id(bo.key), True))
    assert refusal(lambda: ask_for_seat(bo)) == refusal(lambda: bo.call("listings")) == "shut_out"


def test_a_pruned_tables_id_is_not_used_again_where_it_would_lose_a_result(served):
    ann = Person(served, "Ann")
    for _ in range(2):
        assert with_bots(ann).ask("resign", seat=0) is None
        served.restart()
        served.run(served.sql.transact(partial(delete_older, math.inf)))
    assert len(ann.results) == 2
