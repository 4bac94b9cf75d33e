"""A player's results, ratings and achievements."""

import json

import pytest

from reefloch import load_game
from reefloch.bots import LEVELS
from reefloch.games import RULESETS
from reefloch.players.career.ratings import bot_skills
from reefloch.players.career.tally import PlayerResult, Tally
from reefloch.protocol.fields import new_key
from reefloch.server.storage import find_database, upkeep
from reefloch.server.storage.backups import copying
from reefloch.tables.refusal import Refusal
from tests.support import RECORDS, recorded
from tests.support.players import Person, one_move_short, refusal
from tests.support.server import serving
from tests.support.snorkeling import OPENING, SNORKELING, about_to_be_beached
from tests.support.tables import KEYS, TODAY, finished, leave

DUEL = ("snorkeling", 2, {"target": 5})


def about_to_win(served, *people, bots=None, rated=True):
    """Returns a client in seat 0, which wins with `win`."""
    table = served.resume(DUEL, about_to_be_beached().events, bots, rated=rated)
    for seat, person in enumerate(people):
        person.claim(table, seat)
    return served.connect(table, KEYS[0]).sync()


def win(client):
    assert [client.move("play R0"), client.move("place G0 1")] == [None, None]
    return client.table["id"]


def test_a_head_start_is_no_part_of_a_best_score(served):
    ann, setup = Person(served, "Ann"), ("snorkeling", 2, {"target": 99, "head_start": [98, 0]})
    table = served.resume(setup, about_to_be_beached().events)
    ann.claim(table, 0)
    win(served.connect(table, KEYS[0]).sync())
    assert (ann.results[0]["seats"][0]["score"], ann.profile["games"]["snorkeling"]["best_score"]) == (103, 5)


def test_a_result_reaches_both_records_once_and_outlasts_restart_prune_and_backup(either_database, tmp_path):
    with serving(either_database) as served:
        ann, bo = Person(served, "Ann"), Person(served, "Bo")
        table = win(about_to_win(served, ann, bo))
        ann.claim(table, 0)
        served.restart()
        served.run(served.sql.transact(lambda connection: upkeep.prune(TODAY + 1, connection)))
        copying.back_up(find_database(either_database), tmp_path / "backup")
    copying.restore(tmp_path / "backup", find_database(str(tmp_path / "new")))
    with serving(tmp_path / "new") as ann.served:
        bo.served = ann.served
        (won,), (lost,) = ann.results, bo.results
        assert [(seat["name"], seat["score"], seat["place"]) for seat in won["seats"]] == [
            ("Ann", 5, 1),
            ("Bo", 0, 2),
        ]
        assert [each["after"] for each in (won, lost)] == [
            {"value": 1053, "provisional": True},
            {"value": 947, "provisional": True},
        ]
        assert won["earned"] == ["first_game", "first_win", "company", "beach", "lanternfish"]
        record = ann.profile["games"]["snorkeling"]
        assert (record["played"], record["wins"], record["figures"]) == (
            1,
            1,
            {"pushes": 5, "dives": 0, "beachings": 1},
        )
        assert record["rivals"] == [
            {"name": "Bo", "bot": False, "ahead": 1, "behind": 0, "tied": 0, "stranger": False}
        ]


def test_if_the_result_cannot_be_stored_neither_is_the_move(served, monkeypatch):
    ann = Person(served, "Ann")
    client = about_to_win(served, ann)
    assert client.move("play R0") is None

    def fail(changes, connection):
        raise Refusal("storage_failed")

    with monkeypatch.context() as patch:
        patch.setattr("reefloch.server.storage.logs.write_changes", fail)
        assert client.move("place G0 1") == "storage_failed"
    served.restart()
    client = served.connect(client.table["id"], KEYS[0]).sync()
    assert (client.table["status"], ann.results) == ("playing", [])
    assert (client.move("place G0 1"), len(ann.results)) == (None, 1)


def test_games_that_end_at_once_on_two_servers_all_count(postgres):
    with serving(postgres.new_database()) as one, serving(one.database) as two:
        ann, clients = Person(one, "Ann"), []
        for _ in range(6):
            first = about_to_win(one, ann)
            assert first.move("play R0") is None
            clients += [first, two.connect(first.table["id"], KEYS[0]).sync()]
        for client in clients:
            move = {
                "type": "move",
                "id": new_key(),
                "after": client.game["after"],
                "seat": 0,
                "move": "place G0 1",
            }
            client.socket.send(json.dumps(move))
        assert [client.answer() for client in clients].count(None) == 6
        assert len(ann.results) == ann.profile["games"]["snorkeling"]["best_streak"] == 6


def test_a_bots_rating_is_fixed_and_a_stronger_one_gives_more(served):
    gains = []
    for level in ("gentle", "expert"):
        ann = Person(served, "Ann")
        win(about_to_win(served, ann, bots={1: level}))
        assert f"beat_{level}" in ann.results[0]["earned"]
        gains.append(ann.results[0]["after"]["value"] - 1000)
    assert 0 < gains[0] < gains[1]


def test_the_levels_ratings_rise_from_step_to_step_and_medium_anchors_them():
    ratings = [[bot_skills(game)[level].rating.value for level in LEVELS] for game in RULESETS]
    assert all(each[1:] == sorted(set(each[1:])) for each in ratings)  # gentle may be below random
    assert [each[LEVELS.index("medium")] for each in ratings] == [1174, 1162]


@pytest.mark.parametrize("route", ["guides", "play on"])
def test_practice_is_listed_and_changes_nothing_else(served, route):
    ann, body = Person(served, "Ann"), {"key": KEYS[0], "name": "Ann"}
    if route == "guides":
        table = served.call("api/guides", body | {"game": "snorkeling"})["id"]
    else:
        replay = finished(served, RECORDS[0])[0]
        events = served.call(f"api/replays/{replay}")["stops"][0]
        table = served.call(
            f"api/replays/{replay}/tables", body | {"events": events, "seat": 0, "bot": "easy"}
        )["id"]
    before = ann.profile["games"]
    ann.claim(table, 0)
    assert served.connect(table, KEYS[0]).ask("resign", seat=0) is None
    assert ([(each["practice"], each["after"]) for each in ann.results], ann.profile["games"]) == (
        [(True, None)],
        before,
    )


@pytest.mark.parametrize(("kind", "fields"), [("resign", {}), ("hand_over", {"bot": "expert"})])
def test_resigning_or_leaving_the_game_to_a_bot_is_a_loss(served, kind, fields):
    ann = Person(served, "Ann")
    client = about_to_win(served, ann, bots={1: "easy"})
    assert client.ask(kind, seat=0, **fields) is None
    client.until(lambda: client.table["status"] == "over")
    (result,) = ann.results
    assert (result["seats"][0]["place"], result["after"]["value"] < 1000, result["earned"]) == (2, True, [])


def test_a_game_from_before_there_were_players_counts_but_is_not_rated(served):
    ann, bo, (table, _, _) = Person(served, "Ann"), Person(served, "Bo"), finished(served, RECORDS[0])
    assert served.call("api/summaries", {"tables": {table: [KEYS[0]]}})[0]["unclaimed"] == [0]
    for person, seat, key in (
        (bo, 0, KEYS[1]),
        (ann, 0, None),
        (ann, 0, None),
        (bo, 0, None),
        (ann, 1, None),
    ):
        person.claim(table, seat, key)
    assert ([(each["seat"], each["after"]) for each in ann.results], bo.results) == ([(0, None)], [])
    assert ann.profile["games"]["lochness"]["played"] == 1


def test_a_seat_that_is_claimed_once_it_is_going_well_is_not_rated(served):
    ann, (client, other) = (
        Person(served, "Ann"),
        served.seats(served.resume(SNORKELING, OPENING, rated=True), 2),
    )
    assert client.move("end") is None
    ann.claim(client.table["id"], 0)
    assert (other.ask("resign", seat=1), ann.results[0]["after"]) == (None, None)


def test_a_rematch_does_not_count_for_someone_who_has_gone_home(served):
    ann, bo = Person(served, "Ann"), Person(served, "Bo")
    client = about_to_win(served, ann, bo)
    other = served.connect(client.table["id"], KEYS[1])
    assert other.ask("resign", seat=1) is None
    leave(other, client, 1)
    assert client.ask("rematch") is None
    for seat, person in enumerate((ann, bo)):  # as a home page does
        person.claim(client.table["rematch"], seat)
    assert served.connect(client.table["rematch"], KEYS[0]).ask("resign", seat=0) is None
    assert (len(ann.results), len(bo.results)) == (2, 1)


def test_someone_who_gave_their_seat_to_a_newcomer_has_lost(served):
    ann = Person(served, "Ann")
    served.restart(bot_pause=60)
    client = about_to_win(served, ann, rated=False)
    newcomer = served.connect(client.table["id"])
    assert [
        client.ask("hand_over", seat=0, bot="easy"),
        newcomer.ask("ask", seat=0, key=KEYS[2], name="Cy"),
    ] == [None] * 2
    assert client.ask("answer", ask=client.sync().table["seats"][0]["ask"], approve=True) is None
    win(newcomer)
    (result,) = ann.results
    assert (result["seats"][0]["name"], result["seats"][0]["place"], result["excused"]) == ("Ann", 2, False)


def test_results_come_in_pages_by_game_and_the_totals_follow_from_them(served):
    ann, tables = Person(served, "Ann"), []
    for _ in range(21):
        served.wait(1)
        tables.append(win(about_to_win(served, ann, bots={1: "medium"})))
    served.wait(1)
    loch, seat, move = one_move_short(served, RECORDS[0])
    ann.claim(loch, seat)
    assert served.connect(loch, KEYS[seat]).move(move) is None
    first = ann.call("players/results", game="snorkeling")
    second = ann.call("players/results", game="snorkeling", after=first["results"][-1]["table"])
    assert [each["table"] for each in first["results"] + second["results"]] == tables[::-1]
    assert (first["more"], second["more"], ann.results[0]["table"]) == (True, False, loch)
    assert len(ann.call("players/export")["results"]) == 22

    owner = served.run(
        served.sql.transact(
            lambda c: c.exec_driver_sql("SELECT id, body FROM documents WHERE id LIKE 'player %'").one()
        )
    )
    again = Tally()
    for stored in reversed(served.run(served.storage.documents.read_results(owner.id, None, None, 99))):
        again.add(PlayerResult.model_validate_json(stored.body))
    assert json.loads(again.model_dump_json()) == json.loads(owner.body)["tally"]


def test_a_players_key_brings_their_seats_until_it_is_renewed_and_no_key_is_stored(served):
    ann, table = Person(served, "Ann"), served.resume(SNORKELING, OPENING)
    ann.claim(table, 0)
    assert ann.profile["tables"] == {table: KEYS[0]}
    old, new = ann.key, ann.key[:22] + new_key()
    assert refusal(lambda: ann.call("players/key", new_key=new_key() * 2)) == "bad_new_key"
    answers = [ann.call("players/key", new_key=new)["tables"] for _ in range(2)]  # the second is a retry
    assert (
        refusal(lambda: ann.profile) == refusal(lambda: ann.call("players", name="Eve")) == "player_revoked"
    )
    assert [served.connect(table, key).sync().table["yours"] for key in (KEYS[0], answers[0][table])] == [
        [],
        [0],
    ]
    assert answers[0] == answers[1]
    stored = served.run(served.sql.transact(lambda c: "\n".join(c.connection.iterdump())))
    assert [key for key in (old[:22], new[22:], KEYS[0], answers[0][table]) if key in stored] == []


def test_a_deleted_player_leaves_no_result_and_resigns_their_running_game(served):
    ann, bo = Person(served, "Ann"), Person(served, "Bo")
    win(about_to_win(served, ann, bo))
    about_to_win(served, ann, bo)
    ann.call("players/delete")
    assert (refusal(lambda: ann.results), len(bo.results)) == ("player_revoked", 2)
    assert (
        served.run(served.sql.transact(lambda c: c.exec_driver_sql("SELECT count(*) FROM results").scalar()))
        == 2
    )


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_games_own_figures_agree_with_its_record(path):
    (name, players, _), events, _ = recorded(path)
    game = load_game(path)
    counts = [RULESETS[name].career.count(game.view(seat).facts, seat) for seat in range(players)]
    figure, verb = ("pushes", "place") if name == "snorkeling" else ("lures", "bagpipes")
    assert sum(each[figure] for each in counts) == sum(event.split()[0] == verb for event in events)
    assert all(each["pushes_in_a_turn"] < players and each["sightings"] <= each["rounds"] for each in counts)
