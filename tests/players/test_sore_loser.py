"""A loss can be neither dodged nor imposed."""

import pytest

from reefloch import new_game
from reefloch.protocol import limits
from reefloch.protocol.fields import new_key
from tests.support.players import Person, club_of, duel, gather, next_to_move, record, refusal
from tests.support.server import serving
from tests.support.snorkeling import about_to_be_beached
from tests.support.tables import KEYS, leave


def hint(client):
    client.sync()
    return {"key": client.key, "after": client.game["after"]}, f"api/tables/{client.table['id']}/hint"


def go_away(served, client, witness):
    leave(client, witness, client.seat)
    served.wait(limits.AWAY_SECONDS + 2)


def approve(client, seat):
    return client.ask("answer", ask=client.sync().table["seats"][seat]["ask"], approve=True)


def test_a_game_is_casual_unless_rated_is_chosen_and_the_first_rating_is_marked(served):
    ann, bo = Person(served, "Ann"), Person(served, "Bo")
    for rated in (False, True, True):
        duel(ann, bo, rated=rated)
    assert [(each["first_rated"], each["chance"], bool(each["after"])) for each in bo.results[1:]] == [
        (True, 0.5, True),
        (False, None, False),
    ]
    assert (bo.results[0]["first_rated"], bo.results[0]["chance"] < 0.5) == (False, True)


@pytest.mark.parametrize("rated", [False, True])
def test_alone_against_bots_only_a_casual_game_has_hints_and_can_be_stopped(served, rated):
    ann = Person(served, "Ann")
    (client,) = gather(ann, bots=["easy"], rated=rated)
    body, route = hint(next_to_move([client]))
    assert (client.table["may_hint"], client.table["may_stop"]) == (not rated, not rated)
    if rated:
        assert refusal(lambda: served.call(route, body)) == "hints_off"
        assert (client.ask("stop", agree=True), client.sync().table["rated"]) == ("cannot_stop", True)
    else:
        assert served.call(route, body)["moves"][0] in client.game["legal_moves"]
        assert client.ask("stop", agree=True) is None


def test_rated_and_hints_exclude_each_other(served):
    assert refusal(lambda: served.create(rated=True, hints=True)) == "rated_hints"


def test_a_second_browser_in_another_seat_cannot_stop_a_rated_game_against_a_bot(served):
    one, two = gather(Person(served, "Ann"), Person(served, "Anne"), bots=["easy"], rated=True)
    assert [one.ask("stop", agree=True), two.ask("stop", agree=True)] == ["cannot_stop"] * 2


def test_a_rival_can_do_nothing_to_an_absent_players_seat_in_a_rated_game(served):
    ann, bo = gather(Person(served, "Ann"), Person(served, "Bo"), rated=True)
    go_away(served, bo, ann)
    second = served.connect(ann.table["id"])
    assert second.ask("ask", seat=1, key=new_key()) is None
    tries = [ann.ask("hand_over", seat=1, bot="easy"), ann.ask("remove", name="Bo"), approve(ann, 1)]
    assert tries == ["seat_protected"] * 3
    assert (ann.ask("stop", agree=True), ann.table["status"]) == (None, "playing")


def test_nobody_takes_a_bots_seat_in_a_rated_game(served):
    (ann,) = gather(Person(served, "Ann"), bots=["easy"], rated=True)
    second = served.connect(ann.table["id"])
    assert second.ask("ask", seat=1, key=new_key(), name="Zed") == "rated_no_newcomers"


def test_an_offer_to_stop_a_rated_game_lapses_when_a_rival_plays_on(served):
    clients = gather(Person(served, "Ann"), Person(served, "Bo"), rated=True)
    mover = next_to_move(clients)
    assert [clients[1 - mover.seat].ask("stop", agree=True), mover.move("end")] == [None, None]
    assert (mover.table["stop_votes"], mover.ask("stop", agree=True), mover.table["status"]) == (
        [],
        None,
        "playing",
    )


def test_walking_away_from_a_rated_game_loses_it_after_two_weeks_with_no_visitor(either_database):
    with serving(either_database) as served:
        ann = Person(served, "Ann")
        client = next_to_move(gather(ann, bots=["easy"], rated=True))
        assert client.game["seconds_left"] is None
        served.restart()
        served.wait(limits.RATED_TURN - 1)
        assert ann.results == []
        served.wait(1)
        table = client.table["id"]
        served.until(lambda: table in served.sessions and served.sessions[table].table.status == "over")
        assert (ann.rating() < 1000, served.connect(table).sync().chat[-1][:2]) == (
            True,
            ("timed_out", "Ann"),
        )


def test_under_an_agreed_timer_a_missed_turn_lets_a_bot_finish_and_is_a_loss(served):
    ann, bo = people = Person(served, "Ann"), Person(served, "Bo")
    clients = gather(*people, rated=True, timer=100, options={"target": 1})
    late = next_to_move(clients)
    other = clients[1 - late.seat]
    leave(late, other, late.seat)
    served.wait(100)
    other.until(lambda: other.table["seats"][late.seat]["missed"])
    assert other.ask("hand_over", seat=late.seat, bot="easy") is None
    while other.until(lambda: other.game["legal_moves"] or other.position["to_move"] is None).game[
        "legal_moves"
    ]:
        other.move("end")
    assert people[late.seat].rating() < 1000 < people[other.seat].rating()
    assert ann.results[0]["seats"] == bo.results[0]["seats"]


@pytest.mark.parametrize("afterwards", ["stop", "remove", "delete a rival"])
def test_a_resigners_loss_is_stored_at_once_and_stands(served, afterwards):
    people = [Person(served, name) for name in ("Ann", "Bo", "Cy")]
    ann, bo, cy = gather(*people, rated=True)
    assert bo.ask("resign", seat=1) is None
    rating = people[1].rating()
    if afterwards == "remove":
        assert ann.ask("remove", name="Bo") is None
    if afterwards == "delete a rival":
        people[2].call("players/delete")
    else:
        assert [each.ask("stop", agree=True) for each in (ann, cy)] == [None, None]
    (result,) = people[1].results
    assert (ann.sync().table["status"], result["stopped"], result["seats"][1]["left"]) == (
        "over",
        False,
        True,
    )
    assert (people[1].rating(), people[1].profile["games"]["snorkeling"]["played"]) == (rating, 1)
    assert (rating < 1000, [seat["resigned"] for seat in result["seats"][:2]]) == (True, [False, True])


def test_a_resigners_loss_stands_however_often_the_seat_changes_hands(served):
    people = [Person(served, name) for name in ("Ann", "Bo", "Cy")]
    ann, bo, cy = gather(*people)
    assert bo.ask("resign", seat=1) is None
    for name in ("Di", "Ed"):
        new = served.connect(ann.table["id"])
        assert [new.ask("ask", seat=1, key=new_key(), name=name), approve(ann, 1)] == [None, None]
        assert (bo.ask("reclaim", seat=1), new.ask("resign", seat=1)) == ("not_your_seat", None)
    assert cy.ask("resign", seat=2) is None
    assert [(each["seats"][1]["name"], each["seats"][1]["left"]) for each in people[1].results] == [
        ("Bo", True)
    ]


def test_resigning_a_second_seat_that_is_not_rated_and_merging_escapes_no_rated_loss(served):
    ann, anne = Person(served, "Ann"), Person(served, "Anne")
    deals = (new_game("snorkeling", 3, seed=seed).events for seed in range(50))
    table = served.resume(
        ("snorkeling", 3, {}), next(each for each in deals if each[0] == "start 0"), rated=True
    )
    ann.claim(table, 0)
    own, second = served.connect(table, KEYS[0]).sync(), served.connect(table)
    served.wait(limits.AWAY_SECONDS)  # seat 1 has never moved, so the others may give it away
    assert own.move("end") is None
    assert [second.ask("ask", seat=1, key=new_key(), player=anne.key), approve(own, 1)] == [None, None]
    assert second.ask("resign", seat=1) is None
    ann.call("players/merge", other=anne.key)
    assert [(each["seat"], each["after"]) for each in ann.results] == [(1, None)]
    assert own.ask("resign", seat=0) is None
    assert ([each["seat"] for each in ann.results], record(ann)["played"]) == ([0], 1)
    assert ann.rating() < 1000


@pytest.mark.parametrize("away", [0, 1])
def test_in_a_casual_game_a_seat_that_others_gave_to_a_bot_keeps_a_win_and_is_spared_a_loss(served, away):
    people = Person(served, "Ann"), Person(served, "Bo")
    table = served.resume(("snorkeling", 2, {"target": 5}), about_to_be_beached().events)
    for seat, person in enumerate(people):
        person.claim(table, seat)
    served.sessions[table].table.roster.custody[away].stint.has_played = True  # in the given events
    rival = served.connect(table, KEYS[1 - away]).sync()
    served.wait(limits.AWAY_SECONDS)
    assert (rival.ask("remove", name="Bo") if away else rival.ask("hand_over", seat=0, bot="easy")) is None
    if away:
        assert [rival.move("play R0"), rival.move("place G0 1")] == [None, None]
    rival.until(lambda: rival.table["status"] == "over")
    records = [person.profile["games"]["snorkeling"] for person in people]
    assert [(each["played"], each["wins"]) for each in records] == [(1, 1), (1 - away, 0)]
    assert people[1].results[0]["excused"] == bool(away)


def test_moving_to_another_device_on_the_owners_word_escapes_no_loss(served):
    ann, bo = Person(served, "Ann"), Person(served, "Bo")
    table = gather(ann, bo, rated=True)[0].table["id"]
    request = {"key": new_key() + new_key(), "name": "Bo"}
    code = served.call("api/returns", request)["code"]
    served.call("api/returns/answer", {"code": code, "player": bo.profile["id"]})
    assert served.call("api/returns", request)["status"] == "approved"
    second = served.connect(
        table, served.call("api/players/profile", {"key": request["key"]})["tables"][table]
    )
    assert [second.ask("reclaim", seat=1), second.ask("resign", seat=1)] == [None, None]
    assert (bo.results[0]["excused"], bo.rating() < 1000) == (False, True)


def test_a_removed_players_game_is_told_alike_at_the_table_and_in_both_records(served):
    people = Person(served, "Ann"), Person(served, "Bo")
    ann, bo = gather(*people)
    assert [ann.ask("remove", name="Bo"), ann.ask("resign", seat=0)] == [None, None]
    seat = bo.sync().table["seats"][1]
    assert (seat["name"], seat["person"], seat["presence"], bo.position["winners"]) == ("Bo", True, None, [1])
    own, other = (person.results[0]["seats"] for person in people)
    assert (own, own[1]["name"], own[1]["place"]) == (other, "Bo", 1)
    rivals = [person.profile["games"]["snorkeling"]["rivals"][0] for person in people]
    assert [(each["name"], each["ahead"], each["behind"]) for each in rivals] == [("Bo", 0, 1), ("Ann", 1, 0)]


def test_a_host_who_is_behind_in_a_club_game_can_neither_remove_her_rival_nor_bench_him_and_stop(served):
    people = club_of(served, "Ann", "Bo")
    ann, bo = gather(*people, in_club=True)
    assert (ann.ask("remove", name="Bo"), ann.table["seats"][1]["unremovable"]) == ("seat_protected", True)
    go_away(served, bo, ann)
    assert [ann.ask("hand_over", seat=1, bot="easy"), ann.ask("stop", agree=True)] == [None, "cannot_stop"]
    assert ann.ask("resign", seat=0) is None
    assert [(each["name"], each["points"]) for each in people[0].page["all_time"]["snorkeling"]] == [
        ("Bo", 12),
        ("Ann", 0),
    ]
    assert [person.profile["games"]["snorkeling"]["wins"] for person in people] == [0, 1]


def test_an_impostor_who_resigns_in_a_lost_seat_gives_its_player_no_loss(served):
    people = club_of(served, "Ann", "Bo")
    ann, bo = gather(*people, in_club=True)
    go_away(served, bo, ann)
    second = served.connect(ann.table["id"])
    assert [second.ask("ask", seat=1, key=new_key()), approve(ann, 1), second.ask("resign", seat=1)] == [
        None
    ] * 3
    (result,) = people[1].results  # at no score yet, the seat was not behind
    assert (result["seats"][1]["left"], result["seats"][1]["place"]) == (False, 1)


def test_a_rivals_rematch_does_not_count_for_someone_who_never_moves_in_it(served):
    people = Person(served, "Ann"), Person(served, "Bo")
    ann, bo = gather(*people, rated=True, timer=10, options={"target": 1})
    assert [ann.ask("resign", seat=0), ann.ask("rematch")] == [None, None]
    ann = served.connect(ann.table["rematch"], ann.key).sync()
    people[1].claim(ann.table["id"], 1, bo.key)
    if ann.game["legal_moves"]:
        assert ann.move("end") is None
    served.wait(10)
    ann.until(lambda: ann.game["legal_moves"] and ann.table["seats"][1]["missed"])
    assert ann.ask("resign", seat=0) is None
    assert [len(person.results) for person in people] == [2, 1]


@pytest.mark.parametrize("command", ["void", "remove", "check_in"])
def test_an_organiser_who_is_losing_a_rated_round_cannot_touch_the_game(served, command):
    ann, bo = people = club_of(served, "Ann", "Bo")
    ann.ask("plan", game="snorkeling", rounds=1, rated=True)
    for person in people:
        person.ask("check_in", member=person.id, present=True)
    ann.ask("start_round", round=1)
    own, other = clients = [person.take_seat() for person in people]
    for client in clients:
        (client.seat,) = client.table["yours"]
    for _ in clients:
        next_to_move(clients).move("end")
    fields = {"void": {"table": own.table["id"]}, "remove": {"member": bo.id}}
    ann.ask(command, **fields.get(command, {"member": bo.id, "present": False}))
    assert (other.sync().table["status"], other.table["seats"][other.seat]["bot"]) == ("playing", None)
    assert (own.ask("resign", seat=own.seat), ann.rating() < 1000 < bo.rating()) == (None, True)


def test_a_tournaments_odd_player_gets_no_hint(served):
    people = club_of(served, "Ann", "Bo", "Cy")
    people[0].ask("plan", game="snorkeling", rounds=1, table_size=2)
    for person in people:
        person.ask("check_in", member=person.id, present=True)
    people[0].ask("start_round", round=1)
    assert [person.take_seat().table["may_hint"] for person in people] == [False] * 3


def won_as_a_new_player(served, rival):
    throwaway = Person(served, "Zed")
    duel(throwaway, rival, rated=True)
    return throwaway


@pytest.mark.parametrize("keeps_own_name", [True, False])
def test_merging_only_the_new_players_who_won_adds_their_games_and_no_rating(served, keeps_own_name):
    ann, bo = Person(served, "Ann"), Person(served, "Bo")
    duel(bo, ann, rated=True)
    before = ann.rating()
    for _ in range(2):
        kept, other = [ann, won_as_a_new_player(served, bo)][:: 1 if keeps_own_name else -1]
        kept.call("players/merge", other=other.key)
    assert (ann.rating(), ann.profile["games"]["snorkeling"]["wins"]) == (before, 2)
    assert [bool(each["after"]) for each in ann.results] == [False, False, True]


@pytest.mark.parametrize("wins", [True, False])
def test_a_game_that_a_merge_brings_half_played_can_only_lower_the_rating(served, wins):
    ann, bo, throwaway = (Person(served, name) for name in ("Ann", "Bo", "Zed"))
    duel(ann, bo, rated=True)
    before, loser = ann.rating(), gather(throwaway, bo, rated=True)[wins]
    throwaway.call("players/merge", other=ann.key)
    assert loser.ask("resign", seat=loser.seat) is None
    assert (len(ann.results), ann.rating() <= before, ann.rating() == before) == (2, True, wins)


def test_a_restore_raises_no_rating_either_and_undoing_it_gives_the_rated_win_back(served):
    ann, bo = club_of(served, "Ann", "Bo")
    for _ in range(2):
        duel(bo, ann, rated=True)
    throwaway = won_as_a_new_player(served, ann)
    own = throwaway.rating()
    throwaway.join(ann, ann.ask("restore", member=bo.id)["invitation"])
    assert (len(throwaway.results), throwaway.rating()) == (3, bo.rating())
    bo.call("players/restoration", club=bo.club, undo=True)
    assert (len(throwaway.results), throwaway.rating()) == (1, own)


@pytest.mark.parametrize("by_bot", [False, True])
def test_a_win_earns_figures_and_achievements_only_if_no_bot_played_for_it(served, by_bot):
    ann = Person(served, "Ann")
    table = served.resume(("snorkeling", 2, {"target": 5}), about_to_be_beached().events)
    ann.claim(table, 0)
    served.sessions[table].table.roster.custody[0].stint.has_played = True  # in the given events
    client = served.connect(table, KEYS[by_bot]).sync()
    if by_bot:
        served.wait(limits.AWAY_SECONDS)
        assert client.ask("hand_over", seat=0, bot="easy") is None
    else:
        assert [client.move("play R0"), client.move("place G0 1")] == [None, None]
    client.until(lambda: client.table["status"] == "over")
    record, earned = ann.profile["games"]["snorkeling"], ann.results[0]["earned"]
    feats = [record["figures"]["beachings"], record["best_score"], "beach" in earned, "first_win" in earned]
    assert (record["wins"], list(map(bool, feats))) == (1, [not by_bot] * 4)
