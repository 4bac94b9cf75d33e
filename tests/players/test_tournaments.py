"""A tournament evening."""

from functools import partial
from itertools import combinations
from random import Random
from unittest.mock import AsyncMock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reefloch.players.clubs.presence import HERE_SECONDS
from reefloch.players.clubs.seating import meetings_at, seat
from reefloch.players.clubs.standings import points_of
from reefloch.players.clubs.tournament import Tournament
from reefloch.protocol.players.results import Result, SeatResult
from reefloch.tables.refusal import Refusal
from tests.support.players import Person, club_of, gather, next_to_move, refusal
from tests.support.server import serving
from tests.support.tables import TODAY, leave

# Each table's winner comes first. The others resign, and so share the last place.
EVENING = ["ABCD EFG HIJ KLM", "AEHK BFI CGL DJM", "AFJN BEL CHK DGI", "AGKN BHD ECJ IFL"]
# A win is 12 points, and a resignation none. M drops out after round 2, and N comes for round 3.
# B met A C D F I E L H D, whose points average (48+24+24+0+12+24+0+12+24) / 9. Such averages break the ties:
# D 168/9, C 156/9 and E 132/9; H 192/9, K 168/10 and I 72/8.
BY_HAND = [
    (1, "A", 48, 4), (2, "B", 36, 4), (3, "D", 24, 4), (4, "C", 24, 4), (5, "E", 24, 4),
    (6, "H", 12, 4), (7, "K", 12, 4), (8, "I", 12, 4),
]  # fmt: skip


def finish(people, winner):
    for person, client in [(person, person.take_seat()) for person in people]:
        if person is not winner:
            assert client.ask("resign", seat=client.table["yours"][0]) is None


def test_thirteen_players_four_rounds_a_dropout_a_latecomer_and_a_restart(either_database, monkeypatch):
    with serving(either_database, bot_pause=60) as served:  # stand-ins never get to move
        people = {person.name: person for person in club_of(served, *"ABCDEFGHIJKLM")}
        organiser = people["A"]
        organiser.ask("plan", game="snorkeling", rounds=4)
        for person in people.values():
            person.ask("check_in", member=person.id, present=True)
        for number, tables in enumerate(EVENING, 1):
            if number == 3:
                people["M"].ask("check_in", member=people["M"].id, present=False)
                people["N"] = Person(served, "N").join(organiser)
                people["N"].ask("check_in", member=people["N"].id, present=True)
            seating = [[people[name].id for name in table] for table in tables.split()]

            def fixed(ranked, *_, seating=seating):
                assert sorted(ranked) == sorted(each for table in seating for each in table)
                return seating

            monkeypatch.setattr("reefloch.players.clubs.tournament.seat", fixed)
            for _ in range(2):  # the second is a retry
                organiser.ask("start_round", round=number)
            for index, table in enumerate(tables.split()):
                assert (
                    refusal(lambda n=number: organiser.ask("start_round", round=n + 1)) == "round_unfinished"
                )
                if (number, index) == (2, 2):
                    served.restart()
                finish([people[name] for name in table], people[table[0]])
        tournament = organiser.page["tournament"]
        lines = [
            (each["rank"], each["name"], each["points"], each["games"]) for each in tournament["standings"]
        ]
        assert (tournament["status"], lines[:8], len(lines)) == ("over", BY_HAND, 14)
        assert {name: games for _, name, points, games in lines[8:] if not points} == {
            "F": 4,
            "G": 4,
            "J": 4,
            "L": 4,
            "M": 2,
            "N": 2,
        }
        assert tournament["standings"][1]["rivals"] == round(168 / 9, 2)
        assert [len(people[name].results) for name in "AMN"] == [4, 2, 2]


def test_bots_fill_in_for_an_odd_player_and_a_no_show_and_earn_nothing(served):
    ann, bo, cy = everyone = club_of(served, "Ann", "Bo", "Cy")
    ann.ask("plan", game="snorkeling", rounds=2, table_size=2, options={"target": 1})
    assert refusal(lambda: ann.ask("start_round", round=1)) == "too_few_present"
    for person in everyone:
        ann.ask("check_in", member=person.id, present=True)
    ann.ask("start_round", round=1)
    tables = ann.page["tournament"]["rounds"][0]
    assert sorted(table["members"].count(None) for table in tables) == [0, 1]
    for person in (bo, cy, ann):  # nobody turns up
        ann.ask("check_in", member=person.id, present=False)
    served.until(lambda: all(served.sessions[table["id"]].table.status == "over" for table in tables))
    assert ann.results == []
    tournament = ann.page["tournament"]
    assert (tournament["status"], [table["points"] for table in tournament["rounds"][0]]) == (
        "waiting",
        [[0, 0]] * 2,
    )


def in_the_only_round(served, game="snorkeling"):
    """Returns the organiser and the other member of a club, who have been seated at one table."""
    ann, bo = club_of(served, "Ann", "Bo")
    ann.ask("plan", game=game, rounds=1)
    for person in (ann, bo):
        person.ask("check_in", member=person.id, present=True)
    ann.ask("start_round", round=1)
    return ann, bo


def repeated_after_a_failure_at_the_table(served, monkeypatch, request):
    async def fail(append):
        raise Refusal("storage_failed")

    with monkeypatch.context() as patch:
        patch.setattr(served.storage.logs, "append", fail)
        assert refusal(request) == "storage_failed"
    request()


def test_a_member_who_is_removed_in_mid_game_loses_the_seat_to_a_bot(served, monkeypatch):
    ann, bo = in_the_only_round(served)
    client = bo.take_seat()
    (seat,) = client.table["yours"]
    repeated_after_a_failure_at_the_table(served, monkeypatch, partial(ann.ask, "remove", member=bo.id))
    assert (client.sync().table["yours"], client.table["removed"], client.table["club"]) == ([], True, None)
    assert client.table["seats"][seat]["bot"]


def test_a_member_who_is_deleted_in_mid_game_resigns(served, monkeypatch):
    ann, bo = in_the_only_round(served)
    client = bo.take_seat()
    repeated_after_a_failure_at_the_table(served, monkeypatch, partial(bo.call, "players/delete"))
    assert (client.sync().table["yours"], client.table["ending"]) == ([], "resigned")
    assert standings(ann.page["tournament"]) == [("Ann", 12), ("Former player", 0)]


def standings(tournament):
    return [(line["name"], line["points"]) for line in tournament["standings"]]


def test_a_finished_tournament_is_kept_as_it_was_whoever_leaves_or_is_renamed(served):
    ann, bo = in_the_only_round(served)
    finish([ann, bo], bo)
    bo.ask("remove", member=bo.id)
    ann.call("players", name="Anna")
    assert standings(ann.page["tournament"]) == [("Bo", 12), ("Ann", 0)]
    for _ in range(2):  # a plan that had no round is not kept
        ann.ask("plan", game="lochness", rounds=1)
    assert ann.page["past_tournaments"] == [
        {"number": 1, "game": "snorkeling", "at": TODAY, "winners": ["Bo"]}
    ]
    assert standings(ann.call(f"clubs/{ann.club}", tournament=1)["tournament"]) == [("Bo", 12), ("Ann", 0)]
    assert refusal(lambda: ann.call(f"clubs/{ann.club}", tournament=2)) == "no_such_result"


@pytest.mark.parametrize("ended_early", [False, True])
def test_an_organiser_adds_a_round_once_however_often_it_is_sent(served, ended_early):
    ann, bo = in_the_only_round(served)
    ann.ask("end") if ended_early else finish([ann, bo], bo)
    for _ in range(2):
        ann.ask("add_round", rounds=2)
    assert refusal(lambda: ann.ask("add_round", rounds=4)) == "club_changed"
    ann.ask("start_round", round=2)
    finish([ann, bo], bo)
    tournament = ann.page["tournament"]
    assert (tournament["status"], standings(tournament)[0]) == ("over", ("Bo", 12 if ended_early else 24))


@pytest.mark.parametrize("seed", range(5))
def test_nobody_plays_the_bot_twice_before_everyone_has_once(seed):
    people = list("ABCDEFG")
    tournament = Tournament(
        game="snorkeling", options={}, timer=None, planned=7, table_size=2, present=people
    )
    for _ in people:
        tournament.start_round({each: each for each in people}, 2, Random(seed))
        for table in tournament.rounds[-1]:
            table.points = [0, 0] if None in table.members else [12, 0]
    alone = [table.people[0] for tables in tournament.rounds for table in tables if None in table.members]
    assert sorted(alone) == people


def test_a_stuck_table_is_voided_and_a_restored_member_does_not_get_its_seat(served, monkeypatch):
    ann, bo = in_the_only_round(served, "lochness")
    lost = bo.take_seat()
    assert bo.take_seat().table["yours"] == lost.sync().table["yours"] != []
    found = Person(served, "Bo").join(ann, ann.ask("restore", member=bo.id)["invitation"]).take_seat()
    assert (found.table["yours"], found.table["reclaimable"], len(lost.sync().table["yours"])) == ([], [], 1)
    void = partial(ann.ask, "void", table=found.table["id"])
    repeated_after_a_failure_at_the_table(served, monkeypatch, void)
    assert found.sync().table["ending"] == "stopped"
    page = ann.page
    assert (page["tournament"]["status"], page["results"][0]["void"], page["all_time"]) == (
        "over",
        True,
        {"lochness": []},
    )


def test_a_damaged_table_stops_neither_a_removal_nor_its_own_voiding(served):
    ann, bo = in_the_only_round(served)
    table = bo.ask("take_seat")["table"]
    served.run(served.sql.transact(lambda db: db.exec_driver_sql("UPDATE entries SET body = 'garbage'")))
    served.restart()
    ann.ask("remove", member=bo.id)
    ann.ask("void", table=table)
    assert (len(ann.page["members"]), ann.page["tournament"]["status"]) == (1, "over")


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ([1, 2], [12, 0]),
        ([2, 1, 3], [6, 12, 0]),
        ([1, 2, 2, 4], [12, 6, 6, 0]),
        ([1, 1, 3, 4, 5, 6], [10.8, 10.8, 7.2, 4.8, 2.4, 0]),
    ],
)
def test_every_table_averages_six_points(places, points):
    seats = [SeatResult(name="", avatar=None, bot=None, score=0, place=place, left=False) for place in places]
    assert points_of(Result(table="", game="", at=0, stopped=False, practice=False, seats=seats)) == points


@given(st.integers(2, 30), st.integers(2, 6), st.integers(0, 99))
def test_everyone_is_seated_once_at_as_few_and_as_even_tables_as_can_be(count, most, seed):
    people, rng = [str(each) for each in range(count)], Random(seed)
    first = seat(people, most, meetings_at([]), rng)
    assert [each for table in first for each in sorted(table, key=int)] == people  # by standing
    second = seat(people, most, meetings_at(first), rng)
    sizes = [len(table) for table in second]
    assert sorted(each for table in second for each in table) == sorted(people)
    assert (len(sizes), max(sizes) - min(sizes) <= 1) == (-(-count // most), True)


def test_sixteen_players_meet_nobody_twice_in_three_rounds():
    for seed in range(5):
        people, rng, tables = [str(each) for each in range(16)], Random(seed), []
        for _ in range(3):
            tables += seat(rng.sample(people, 16), 4, meetings_at(tables), rng)
        assert len({frozenset(pair) for table in tables for pair in combinations(table, 2)}) == 12 * 6


def test_a_round_begins_and_its_club_shows_when_the_database_or_the_memory_is_full(served, monkeypatch):
    ann, _ = everyone = club_of(served, "Ann", "Bo")
    ann.ask("plan", game="snorkeling", rounds=1)
    for person in everyone:
        ann.ask("check_in", member=person.id, present=True)
    monkeypatch.setattr(served.sql, "bytes_used", AsyncMock(return_value=served.sql.most_bytes))
    ann.ask("start_round", round=1)
    with monkeypatch.context() as patch:
        patch.setattr("reefloch.protocol.limits.EVENTS_IN_MEMORY", 0)
        assert ann.page["tournament"]["status"] == "playing"
    assert ann.take_seat().table["status"] == "playing"


@pytest.mark.parametrize("rated", [False, True])
def test_the_evening_goes_on_when_the_only_organisers_phone_breaks(served, rated):
    served.restart(bot_pause=3600)
    ann, *others = people = club_of(served, "Ann", "Bo", "Cy", "Di")
    ids, bo = [each.id for each in people], others[0]
    ann.ask("plan", game="snorkeling", rounds=2, table_size=2, rated=rated)
    for person, id in zip(people, ids, strict=True):
        person.ask("check_in", member=id, present=True)
    ann.ask("start_round", round=1)
    own, other = sorted(bo.page["tournament"]["rounds"][0], key=lambda each: ids[0] not in each["members"])
    phone = ann.take_seat()
    drop_out = partial(bo.ask, "check_in", member=ids[0], present=False)
    served.wait(HERE_SECONDS)
    clients = [each.take_seat() for each in others]
    assert refusal(drop_out) == "organiser_only"  # she is at her table
    leave(phone, served.connect(own["id"]).sync(), phone.table["yours"][0])
    assert refusal(drop_out) == "organiser_only"  # she has only just gone
    served.wait(HERE_SECONDS)
    assert bo.page["unattended"]
    for kind, fields in [
        ("check_in", {"member": ids[2], "present": False}),
        ("void", {"table": other["id"]}),
        ("remove", {"member": ids[0]}),
        ("restore", {"member": ids[0]}),
    ]:
        assert refusal(partial(bo.ask, kind, **fields)) == "organiser_only"
    rival, neutral = sorted(others, key=lambda each: each.id not in own["members"])[:2]
    for person in [rival] if rated else [rival, neutral]:  # in a casual game, a bot can finish
        assert refusal(partial(person.ask, "void", table=own["id"])) == "organiser_only"
    drop_out()
    if rated:
        neutral.ask("void", table=own["id"])
    else:
        client = clients[others.index(rival)]
        assert client.ask("resign", seat=client.table["yours"][0]) is None
    loser = next(each for each in clients if each.table["id"] == other["id"])
    assert loser.ask("resign", seat=loser.table["yours"][0]) is None
    bo.ask("start_round", round=2)
    seated = {id for table in bo.page["tournament"]["rounds"][1] for id in table["members"] if id}
    assert seated == set(ids[1:])


def test_a_member_who_is_here_alone_cannot_run_a_tournament_over_the_others_heads(served):
    ann, bo, _ = people = club_of(served, "Ann", "Bo", "Cy")
    organiser = ann.id
    ann.ask("plan", game="snorkeling", rounds=2)
    for person in people:
        person.ask("check_in", member=person.id, present=True)
    ann.ask("start_round", round=1)
    served.wait(HERE_SECONDS)
    assert refusal(partial(bo.ask, "check_in", member=organiser, present=False)) == "organiser_only"


def without_the_organiser(served, rated, timer=None):
    """Returns a club's three members and their clients, after each has moved and the organiser has gone."""
    served.restart(bot_pause=3600)
    people = club_of(served, "Ann", "Bo", "Cy")
    people[0].ask("plan", game="snorkeling", rounds=2, rated=rated, timer=timer)
    for person in people:
        person.ask("check_in", member=person.id, present=True)
    people[0].ask("start_round", round=1)
    clients = [person.take_seat() for person in people]
    for client in clients:
        (client.seat,) = client.table["yours"]
    for _ in clients:
        next_to_move(clients).move("end")
    leave(clients[0], clients[1], clients[0].seat)
    served.wait(HERE_SECONDS)
    return people, clients


def restored(organiser, member):
    """Returns a member on a new device."""
    invitation = organiser.ask("restore", member=member.id)["invitation"]
    return Person(member.served, member.name).join(organiser, invitation)


def without_seats(person):
    return [each["without_seat"] for each in person.page["members"]]


@pytest.mark.parametrize("rated", [False, True])
def test_a_bot_finishes_a_restored_members_casual_game_and_they_cannot_give_a_rated_one_away(served, rated):
    (ann, lost, _), (_, old, _) = without_the_organiser(served, rated)
    bo = restored(ann, lost)
    assert without_seats(ann) == [False, True, False] and bo.id in ann.page["tournament"]["present"]
    bots = [old.sync().table["seats"][old.seat]["bot"]]
    for kind, fields in (("check_in", {"present": False}), ("check_in", {"present": True}), ("remove", {})):
        bo.ask(kind, member=bo.id, **fields)
        bots.append(old.sync().table["seats"][old.seat]["bot"])
    assert bots == [None if rated else "medium"] * 4


@pytest.mark.parametrize("rated", [False, True])
def test_a_restore_after_a_missed_turn_forfeits_nothing(served, rated):
    people, clients = without_the_organiser(served, rated, timer=600)
    id, seat = clients[1].table["id"], clients[1].sync().position["to_move"]
    (late,) = (person for person, client in zip(people, clients, strict=True) if client.seat == seat)
    served.restart(bot_pause=0)  # so that the timer's bot moves
    served.connect(id).sync()
    table = served.sessions[id].table
    served.wait(600)
    served.until(lambda: seat in table.roster.missed)
    found = restored(people[0], late)
    found.ask("check_in", member=found.id, present=True)
    assert any(without_seats(found)) and not table.roster.custody[seat].stint.walked_out


def test_with_no_organiser_a_restored_members_rated_game_can_be_voided_but_they_stay_in(served):
    ann, bo, cy = club_of(served, "Ann", "Bo", "Cy")
    ann.ask("plan", game="snorkeling", rounds=2, rated=True)
    for person in (bo, cy):
        person.ask("check_in", member=person.id, present=True)
    ann.ask("start_round", round=1)
    table, _ = (person.take_seat().table["id"] for person in (bo, cy))
    found = restored(ann, bo)
    served.wait(HERE_SECONDS)
    assert found.page["unattended"]
    assert refusal(partial(cy.ask, "check_in", member=found.id, present=False)) == "organiser_only"
    cy.ask("void", table=table)
    assert cy.page["tournament"]["status"] == "waiting"


def test_a_member_who_is_restored_before_taking_the_seat_or_merges_with_its_holder_has_it(served):
    ann, bo = in_the_only_round(served)
    found = restored(ann, bo)
    table = found.take_seat().table
    assert (without_seats(ann), table["seats"][table["yours"][0]]["bot"]) == ([False, False], None)
    again = restored(ann, found)
    assert without_seats(ann) == [False, True]
    again.call("players/merge", other=found.key)
    assert without_seats(ann) == [False, False]


def test_members_who_have_someone_drop_out_do_not_take_her_points_by_it(served):
    (_, bo, _), clients = without_the_organiser(served, rated=False)
    bo.ask("check_in", member=bo.page["members"][0]["id"], present=False)
    assert clients[1].sync().table["seats"][clients[0].seat]["bot"]
    assert [each.ask("resign", seat=each.seat) for each in clients[1:]] == [None, None]
    assert standings(bo.page["tournament"])[0] == ("Ann", 12)


def test_members_cannot_have_a_bot_play_for_someone_who_has_a_day_for_her_turn(served):
    (_, bo, _), _ = without_the_organiser(served, rated=False, timer=86_400)
    absent = bo.page["members"][0]["id"]
    assert refusal(partial(bo.ask, "check_in", member=absent, present=False)) == "organiser_only"


def test_at_the_only_table_a_member_who_is_behind_cannot_void_the_game(served):
    (_, bo, cy), clients = without_the_organiser(served, rated=True)
    table = clients[0].table["id"]
    served.sessions[table].table.referee.state.scores[clients[2].seat] += 1
    assert refusal(partial(bo.ask, "void", table=table)) == "organiser_only"
    cy.ask("void", table=table)
    assert cy.page["tournament"]["status"] == "waiting"


def test_members_at_one_of_the_clubs_own_tables_are_here(served):
    people = club_of(served, "Ann", "Bo", "Cy")
    gather(*people[:2], in_club=True)
    served.wait(HERE_SECONDS)
    assert [each["here"] for each in people[0].page["members"]] == [True, True, False]
