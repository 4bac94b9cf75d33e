"""A head start and hints for one seat, and the games that are therefore casual."""

import pytest

from reefloch import make_bot, new_game
from reefloch.games import find_ruleset
from reefloch.protocol.bodies import AskForHint, NewTable
from tests.support.players import Person
from tests.support.tables import HOST, KEYS, arrange, sit

RULESET = find_ruleset("snorkeling")
USUAL = RULESET.head_start({"target": 6})


def hands(client):
    """Returns the names that have a helping hand, and the points with which each seat would begin."""
    table = client.sync().table
    return [seat["name"] for seat in table["seats"] if seat["helped"]], table["options"].get("head_start")


@pytest.fixture
def lobby(hosted):
    """Gives the host Ann, and Bo, who has sat down in a seat with a helping hand. The third seat is open."""
    table = hosted.create(bots=[None] * 3, name="Ann", helping_hands=[{"seat": 1}], rated=True)
    return hosted.connect(table, HOST).sync(), sit(hosted, table, 1, "Bo")


def test_it_stays_with_its_person_through_every_change_and_a_rematch(hosted, lobby):
    ann, bo = lobby
    assert (hands(ann), ann.table["rated"]) == ((["Bo"], [0, USUAL, 0]), False)
    assert arrange(ann, [{"person": 1}, {"bot": "easy"}, {}, {"person": 0}]) is None
    assert hands(ann) == (["Bo"], [USUAL, 0, 0, 0])
    assert arrange(ann, [{"person": 3}, {"person": 0}], options={"target": 12}) is None
    assert hands(ann) == (["Bo"], [0, RULESET.head_start({"target": 12})])
    assert arrange(ann, [{"person": 1}, {"person": 0}], game="lochness", options={}) is None
    points = [find_ruleset("lochness").head_start({}), 0]
    assert [ann.ask("start"), bo.ask("hand_over", seat=0, bot="easy"), ann.ask("stop", agree=True)] == [
        None
    ] * 3
    assert (hands(bo), bo.position["scores"]) == ((["Bo"], points), points)
    assert ann.ask("rematch", lobby=True) is None
    hosted.restart()
    assert hands(hosted.connect(ann.table["rematch"])) == (["Bo"], points)


@pytest.mark.parametrize("how", ["leave", "decline_help", "remove", "arrange"])
def test_it_does_not_pass_to_the_seats_next_holder(hosted, lobby, how):
    ann, bo = lobby
    assert ann.ask("decline_help", seat=1) == "not_your_seat"
    if how == "arrange":
        assert arrange(ann, [{"person": 0}, {"bot": "easy"}, {}]) is None
    else:
        assert (ann.ask(how, name="Bo") if how == "remove" else bo.ask(how, seat=1)) is None
    assert hands(ann) == ([], None)


def test_chosen_points_stay_as_they_are_and_must_fit_the_rules(lobby):
    ann, _ = lobby
    seats = [{"person": 0}, {"person": 1}]
    assert arrange(ann, seats, helping_hands=[{"seat": 0, "head_start": 2}]) is None
    assert arrange(ann, seats, options={"target": 30}) is None
    assert hands(ann) == (["Ann"], [2, 0])
    assert arrange(ann, seats, helping_hands=[{"seat": 0, "head_start": 30}]) == "invalid_options"
    assert "from 0 to 29" in ann.last["refused"]["message"]
    assert arrange(ann, seats, helping_hands=[{"seat": 2}]) == "bad_helping_hand"


def test_the_option_gives_points_and_no_hints(hosted):
    table = hosted.create(name="Ann", options={"head_start": [0, 3]})
    ann, bo = hosted.connect(table, HOST), sit(hosted, table, 1, "Bo")
    assert (hands(bo), bo.table["may_hint"]) == (([], [0, 3]), False)
    assert arrange(ann, [{"person": 1}, {"person": 0}]) is None
    assert hands(ann) == ([], [3, 0])
    assert arrange(ann, [{"person": 0}, {"person": 1}], options={}) is None
    assert hands(ann) == ([], None)


def test_only_its_seat_gets_hints(hosted, lobby):
    ann, bo = lobby
    assert [arrange(ann, [{"person": 0}, {"person": 1}]), ann.ask("start")] == [None, None]
    assert [ann.table["may_hint"], bo.sync().table["may_hint"]] == [False, True]
    assert [seat["may_hint"] for seat in ann.table["seats"]] == [False, True]

    def ask(key):
        return hosted.tables.coach.hint(ann.table["id"], AskForHint(key=key, after=bo.sync().game["after"]))

    if bo.position["to_move"] == 1:
        assert bo.move("end") is None
    assert hosted.refusal(ask(HOST)) == "hints_off"
    assert ann.move("end") is None
    assert hosted.run(ask(KEYS[1])).moves[0] in bo.game["legal_moves"]


@pytest.mark.parametrize(
    ("game", "fields", "rated"),
    [
        ("snorkeling", {"options": {"wrap": True, "target": 12, "hand_size": 5, "head_start": [0, 0]}}, True),
        ("snorkeling", {"options": {"hand_size": 4}}, False),
        ("snorkeling", {"options": {"head_start": [0, 1]}}, False),
        ("snorkeling", {"helping_hands": [{"seat": 0, "head_start": 0}]}, False),
        ("lochness", {"options": {"hotel": True, "actions": True}}, True),
        *(
            ("lochness", {"options": {name: value}}, False)
            for name, value in {
                "actions": False,
                "timer_end": 66,
                "photoshop_points": 8,
                "set_points": 13,
            }.items()
        ),
    ],
)
def test_house_rules_and_helping_hands_make_a_game_casual(hosted, game, fields, rated):
    body = NewTable(game=game, bots=[None, None], key=HOST, rated=True, **fields)
    assert hosted.run(hosted.tables.create_table(body)).rated is rated


def finished(hosted, passes):
    """Returns Ann and Bo after a game in which Bo only ever ended his turn, or else after a close one."""
    for seed in range(100):
        game, bot = new_game("snorkeling", 2, seed=seed), make_bot("medium", seed=seed)
        while (seat := game.to_move) is not None:
            game.apply("end" if passes and seat == 1 else bot.choose(game.view(seat)))
        if passes or max(game.scores) - min(game.scores) == 1:
            return hosted.resume(("snorkeling", 2, {}), game.events, rated=True)
    raise AssertionError("no game was close")


def test_a_rematch_offers_it_after_a_lopsided_game_and_waits_for_those_elsewhere(hosted):
    ann, bo = hosted.seats(finished(hosted, passes=True), 2)
    assert ann.table["far_behind"] == bo.table["far_behind"] == [1]
    assert ann.ask("rematch", helping_hands=True) is None
    assert bo.sync().table["rematch_helps"]
    bo = hosted.connect(bo.table["rematch"], KEYS[1])
    assert (hands(bo), bo.table["status"], bo.table["rated"]) == ((["Bo"], [0, USUAL]), "waiting", False)


def test_a_deleted_loser_is_offered_none_and_the_rematch_starts_with_a_bot_in_their_seat(served):
    table, bo = finished(served, passes=True), Person(served, "Bo")
    bo.claim(table, 1)
    bo.call("players/delete")
    ann = served.connect(table, KEYS[0]).sync()
    assert ann.ask("rematch") is None
    again = served.connect(ann.table["rematch"]).sync().table
    assert (again["status"], [seat["person"] for seat in again["seats"]]) == ("playing", [True, False])
    assert ann.table["far_behind"] == []


@pytest.mark.parametrize(("passes", "helped"), [(True, ["Bo"]), (False, [])])
def test_a_shared_devices_rematch_starts_at_once_and_helps_only_who_was_far_behind(hosted, passes, helped):
    both = hosted.connect(finished(hosted, passes), *KEYS[:2]).sync()
    assert both.ask("rematch", helping_hands=True) is None
    again = hosted.connect(both.table["rematch"])
    assert (hands(again)[0], again.table["status"], again.table["rated"]) == (helped, "playing", not helped)
