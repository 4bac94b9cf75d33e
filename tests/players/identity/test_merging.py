"""Two players become one."""

from tests.support.players import Person, club_of, duel, gather, lines, record
from tests.support.server import serving
from tests.support.tables import names


def test_a_merge_that_raises_no_rating_gives_the_record_that_one_player_would_have(either_database):
    with serving(either_database) as served:
        zoe, double, single = (Person(served, name) for name in ("Zoë", "Zoe", "Solo"))
        for number, wins in enumerate([True, False, True, False, True]):
            for person in ((zoe, double)[number % 2], single):
                rival = Person(served, "Rival")
                duel(*((person, rival) if wins else (rival, person)), rated=True)
        double.call("players/progress", solved=["b"], daily=7)
        zoe.call("players/progress", solved=["a"])
        seats = zoe.profile["tables"] | double.profile["tables"]
        for _ in range(2):  # the second is a retry
            merged = zoe.call("players/merge", other=double.key)
        assert (merged, merged["key"], merged["name"], merged["tables"]) == (
            double.profile,
            zoe.key,
            "Zoë",
            seats,
        )
        assert merged["progress"].items() >= {"solved": ["a", "b"], "daily": 7, "mistakes": {}}.items()
        assert [each["after"] for each in zoe.results] == [each["after"] for each in single.results]
        for figure in ("played", "wins", "streak", "best_streak", "rating"):
            assert record(zoe)[figure] == record(single)[figure]


def test_a_merge_leaves_one_place_in_a_club_one_rival_and_running_games_that_count(served):
    bo, ann, double = club_of(served, "Bo", "Ann", "Anb")
    bo.ask("set_organiser", member=double.id, organiser=True)
    for person in (ann, double):
        duel(person, bo, in_club=True)
    _, running = gather(double, bo, in_club=True)
    ann.call("players/merge", other=double.key)
    assert (names(running), running.ask("resign", seat=1)) == (["Ann", "Bo"], None)
    assert (lines(bo), record(ann)["wins"]) == ([("Ann", 36, 3), ("Bo", 0, 3)], 3)
    assert [(each["name"], each["organiser"]) for each in bo.page["members"]] == [("Bo", True), ("Ann", True)]
    assert [(each["name"], each["behind"]) for each in record(bo)["rivals"]] == [("Ann", 3)]


def test_merging_with_ones_own_second_browser_keeps_the_loss(served):
    ann, second = club_of(served, "Ann", "Anne")
    duel(ann, second, rated=True, in_club=True)
    ann.call("players/merge", other=second.key)
    assert (ann.rating() < 1000, record(ann)["played"], lines(ann)) == (True, 1, [("Ann", 0, 1)])
    assert record(ann)["rivals"] == []
