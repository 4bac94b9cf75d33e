"""The routes behind the owner's page: its link, what it shows, closing a table and shutting out a player."""

import json

import pytest
from websockets.exceptions import ConnectionClosed

from reefloch.players.documents import UnitOfWork
from reefloch.players.identity.shutting_out import ShutOut
from reefloch.protocol import limits
from reefloch.protocol.fields import new_key
from reefloch.protocol.routes import ROUTES
from tests.support import RECORDS, words_in
from tests.support.owner import Owner
from tests.support.players import Person, club_of, duel, gather, refusal
from tests.support.server import serving
from tests.support.tables import HOST, KEYS, TIMEOUT, names


def farewell_of(client):
    """Returns the code with which the server has closed a client's socket."""
    client.until(lambda: "farewell" in client.last)
    with pytest.raises(ConnectionClosed):
        client.socket.recv(TIMEOUT)
    assert not client.last["farewell"]["retry"]
    return client.last["farewell"]["code"]


def people(served, *names):
    return [Person(served, name) for name in names]


def test_the_link_has_the_public_address_and_works_until_it_expires_or_is_replaced(tmp_path):
    with serving(tmp_path / "t.sqlite", public_url="http://reef.test/games/") as served:
        assert refusal(lambda: served.call("api/owner/overview", {"secret": ""})) == "owner_link_expired"
        assert refusal(lambda: served.call("api/owner/link", {})) == "owner_only"
        first, owner = Owner(served), Owner(served)
        assert owner.link.startswith("http://reef.test/games/#owner=")
        bodies = {"overview": {}, "close": {"handle": "x"}, "shut-out": {"player": "x", "shut_out": True}}
        for route in (route.path.removeprefix("/api/owner/") for route in ROUTES if route.who == "owner"):
            assert refusal(lambda route=route: first.call(route, **bodies[route])) == "owner_link_expired"
        served.restart(down=limits.OWNER_LINK_SECONDS - 1)
        assert owner.overview["player_count"] == 0
        served.wait(1)
        assert refusal(lambda: owner.overview) == "owner_link_expired"


def test_the_overview_says_who_and_how_much_is_there_and_opens_no_table(served):
    ann, bo, cy, gone = people(served, "Ann", "Bo", "Cy", "Di")
    ann.start_club()
    gone.start_club().call("players/delete")
    gather(ann, bots=["easy"])  # she counts once
    host, _ = gather(ann, bo)
    assert host.ask("say", seat=0, text="a private word") is None
    served.call("api/replays", json.loads(RECORDS[0].read_bytes()))
    served.restart()  # which makes a backup
    clients = [
        served.connect(table, key).sync()
        for each in (ann, bo)
        for table, key in each.profile["tables"].items()
    ]
    owner = Owner(served)
    seen = owner.overview
    assert [seen[name] for name in ("online", "player_count", "table_count", "club_count")] == [2, 3, 3, 1]
    assert [(each["name"], each["online"]) for each in seen["players"]] == [
        ("Ann", True),
        ("Bo", True),
        ("Cy", False),
    ]
    assert [(each["names"], each["online"]) for each in seen["tables"]] == [(["Ann", "Bo"], 2), (["Ann"], 1)]
    assert 0 < seen["database_bytes"] < seen["disk"]["total_bytes"]
    assert seen["disk"]["backed_up_at"]
    for secret in ("private word", *(client.table[name] for client in clients for name in ("id", "code"))):
        assert secret not in json.dumps(seen)
    found = owner.call("overview", search=" bO")
    assert ([each["name"] for each in found["players"]], len(found["tables"])) == (["Bo"], 1)
    assert owner.call("overview", search=cy.name)["tables"] == []


def test_closing_a_rated_game_tells_its_people_and_leaves_only_the_losses_that_had_happened(served):
    everyone = people(served, "Ann", "Bo", "Cy", "Di")
    before = everyone[0].rating()
    clients = gather(*everyone, rated=True)
    assert clients[2].ask("resign", seat=2) is None
    assert clients[3].ask("hand_over", seat=3, bot="medium") is None
    table, owner = clients[0].table, Owner(served)
    owner.close(table["code"])
    owner.close(table["code"])
    assert {farewell_of(client) for client in clients} == {"table_closed"}
    assert [each.results[0]["stopped"] for each in everyone] == [True, True, False, False]
    assert [each.rating() < before for each in everyone] == [False, False, True, True]
    assert [each.rating() for each in everyone[:2]] == [before] * 2
    served.restart()
    assert farewell_of(served.connect(table["id"], clients[0].key)) == "table_closed"
    assert served.call(f"api/replays/{table['id']}")["winners"] == []


def test_closing_a_finished_table_keeps_its_result(served):
    ann, bo = people(served, "Ann", "Bo")
    table = duel(ann, bo, rated=True)
    before, owner = [ann.results, bo.results], Owner(served)
    owner.close("Ann")
    assert [ann.results, bo.results] == before
    assert farewell_of(served.connect(table)) == "table_closed"


def test_a_closed_lobby_is_over_and_its_people_can_still_delete_themselves(served):
    ann, table = Person(served, "Ann"), served.create()
    client = ann.sit(table)
    Owner(served).close(client.table["code"].lower())
    assert farewell_of(client) == "table_closed"
    (summary,) = served.call("api/summaries", {"tables": {table: [client.key]}})
    assert (summary["status"], summary["closed"], summary["waits_for_you"]) == ("over", True, None)
    ann.call("players/delete")
    assert "Ann" not in words_in(served.call("api/summaries", {"tables": {table: []}}))


def test_someone_who_is_shut_out_can_do_nothing_but_see_to_their_data(served):
    ann, bo = people(served, "Ann", "Bo")
    own, other = gather(ann, bo, rated=True)
    lobby = served.create()
    waiting, table, owner = ann.sit(lobby), own.table["id"], Owner(served)
    owner.shut_out(ann)
    assert [farewell_of(own), farewell_of(waiting)] == ["shut_out"] * 2
    assert other.sync().table["seats"][0]["bot"] == "medium"
    assert served.connect(lobby).sync().table["seats"][0]["name"] is None
    served.restart()
    assert farewell_of(served.connect(table, own.key)) == "shut_out"
    assert served.connect(lobby).ask("sit", name="Ann", key=KEYS[0], player=ann.key) == "shut_out"
    assert served.connect(table).ask("join", name="Nan", key=own.key) == "shut_out"
    for request in (
        ann.start_club,
        lambda: served.create(player=ann.key),
        lambda: ann.call("players", name="Nan"),
        lambda: ann.call("players/key", new_key=ann.key[:22] + new_key()),
        lambda: bo.call("players/merge", other=ann.key),
    ):
        assert refusal(request) == "shut_out"
    assert served.call("api/device/players", {"keep": [ann.key]})["keys"] == [ann.key]
    assert ann.call("players/export")["profile"]["shut_out"]
    ann.call("players/delete")
    assert served.run(UnitOfWork(served.storage.documents).find(ShutOut, "players")).players == []


def test_someone_who_is_let_back_in_takes_their_seat_back(served):
    ann, bo = people(served, "Ann", "Bo")
    own, _ = gather(ann, bo)
    owner = Owner(served)
    owner.shut_out(ann)
    owner.shut_out(ann, False)
    assert served.connect(own.table["id"], own.key).ask("hand_over", seat=0, bot=None) is None
    assert not ann.profile["shut_out"]


def test_a_shared_device_keeps_its_other_player_and_a_rematch_leaves_out_who_is_shut_out(served):
    ann, bo = people(served, "Ann", "Bo")
    table = duel(ann, bo)
    shared = served.connect(table, *(each.profile["tables"][table] for each in (ann, bo))).sync()
    Owner(served).shut_out(ann)
    assert shared.sync().table["yours"] == [1]
    assert shared.ask("say", seat=0, text="boo") == "not_your_seat"
    assert shared.ask("rematch") is None
    assert [seat["person"] for seat in served.connect(shared.table["rematch"]).sync().table["seats"]] == [
        False,
        True,
    ]


def test_a_game_that_a_bot_has_to_finish_is_no_loss_for_whoever_was_shut_out(served):
    ann, bo = people(served, "Ann", "Bo")
    before = ann.rating()
    _, other = gather(ann, bo, rated=True)
    Owner(served).shut_out(ann)
    while other.sync().position["to_move"] is not None:
        other.until(lambda: other.position["to_move"] != 0)
        if other.position["to_move"] == 1:
            other.move()
    assert (ann.rating(), ann.results[0]["seats"][0]["left"]) == (before, False)


def test_find_a_game_passes_over_a_closed_table_and_refuses_whoever_is_shut_out(served):
    ann, bo, cy = people(served, "Ann", "Bo", "Cy")
    closed, owner = ann.call("matches", game="snorkeling")["id"], Owner(served)
    owner.close("Ann")
    table = bo.call("matches", game="snorkeling")["id"]
    assert table != closed
    owner.shut_out(bo)
    assert refusal(lambda: bo.call("matches", game="snorkeling")) == "shut_out"
    listed = served.create(name="Cy", player=cy.key)
    served.connect(listed, HOST).sync()
    served.call(f"api/tables/{listed}/listing", {"keys": [HOST], "listed": True})
    assert len(ann.call("listings")) == 1
    owner.close("Cy")
    assert (ann.call("listings"), served.sessions[listed].table.listed) == ([], False)


def test_a_host_who_is_shut_out_has_no_power_over_a_rematch_or_the_list(served):
    ann, bo = people(served, "Ann", "Bo")
    table, lobby = duel(ann, bo), served.create(name="Ann", player=ann.key)
    Owner(served).shut_out(ann)
    left = served.connect(table, bo.profile["tables"][table]).sync()
    assert left.ask("rematch") is None
    again = served.connect(left.table["rematch"], ann.profile["tables"][table]).sync()
    assert (again.ask("say", seat=None, text="boo"), again.ask("remove", name="Bo")) == (
        "players_only",
        "host_only",
    )
    listing = {"keys": [HOST], "listed": True}
    assert refusal(lambda: served.call(f"api/tables/{lobby}/listing", listing)) == "shut_out"


def test_no_invitation_seats_anyone_with_a_player_who_is_shut_out(served):
    ann, bo = people(served, "Ann", "Bo")
    duel(ann, bo)
    bo.invite("Ann")
    Owner(served).shut_out(bo)
    assert (ann.invite("Bo"), ann.invitations, bo.invitations) == (None, [], [])


def test_a_tournaments_next_round_does_not_wait_for_a_player_who_is_shut_out(served):
    ann, bo, cy = members = club_of(served, "Ann", "Bo", "Cy")
    ann.ask("plan", game="snorkeling", rounds=2)
    for each in members:
        each.ask("check_in", member=each.id, present=True)
    Owner(served).shut_out(cy)
    ann.ask("start_round", round=1)
    assert sorted(names(ann.take_seat())) == [ann.name, bo.name]


@pytest.mark.parametrize("then", [None, "leaves", "deletes"])
def test_a_club_keeps_an_organiser_who_is_not_shut_out(served, then):
    ann, bo, cy = club_of(served, "Ann", "Bo", "Cy")
    Owner(served).shut_out(ann)
    if then == "leaves":
        bo.ask("remove", member=bo.id)
    if then == "deletes":
        bo.call("players/delete")
    assert [each["name"] for each in cy.page["members"] if each["organiser"]] == [
        "Ann",
        "Cy" if then else "Bo",
    ]
