"""Asking for a seat: a bot's, or one's own whose link is lost."""

from reefloch import new_game
from reefloch.protocol.fields import new_key
from tests.support.snorkeling import OPENING, SNORKELING
from tests.support.tables import HOST, KEYS, arrange, leave, names, sit

THREE = (("snorkeling", 3, {}), new_game("snorkeling", 3, seed=1).events)


def approve(client, seat, approve=True):
    return client.ask("answer", ask=client.sync().table["seats"][seat]["ask"], approve=approve)


def test_a_lost_seat_is_asked_for_and_approved_and_the_old_key_gets_it_back(any_host):
    any_host.restart(bot_pause=60)
    table = any_host.resume(SNORKELING, OPENING)
    bo, new, key = any_host.connect(table, KEYS[1]), any_host.connect(table), new_key()
    assert (new.ask("ask", seat=0, key=key), new.table["asking"], new.position["hand"]) == (None, [0], None)
    assert [approve(new, 0), approve(bo, 0)] == ["players_only", None]
    assert (new.sync().table["yours"], new.table["host"], new.position["hand"]) == ([0], True, None)
    assert bo.chat == new.chat == [("recovered", "Ann", None)]
    any_host.restart()
    ann, new = (any_host.connect(table, held).sync() for held in (KEYS[0], key))
    assert [(each.table["yours"], each.table["reclaimable"]) for each in (ann, new)] == [([], [0]), ([0], [])]
    assert any_host.run(any_host.tables.summaries({table: [KEYS[0]]}))[0].waits_for_you == "reclaim"
    assert [ann.ask("reclaim", seat=seat) for seat in (1, 0, 0)] == ["not_your_seat", None, None]
    assert (len(ann.position["hand"]), ann.table["host"], ann.move("end")) == (5, True, None)
    assert (new.sync().table["yours"], new.ask("reclaim", seat=0)) == ([], "not_your_seat")


def test_a_connected_holder_must_agree_and_then_shows_the_hand_at_once(hosted):
    table = hosted.resume(SNORKELING, OPENING)
    (old, bo), new = hosted.seats(table, 2), hosted.connect(table)
    assert [new.ask("ask", seat=0, key=new_key()), approve(bo, 0)] == [None, "holder_decides"]
    assert (new.sync().table["yours"], bo.table["seats"][0]["may_approve"]) == ([], False)
    assert (approve(old, 0), new.sync().table["yours"], len(new.position["hand"])) == (None, [0], 5)
    assert (old.position["hand"], old.table["host"], old.move("end", seat=0)) == (
        None,
        False,
        "not_your_seat",
    )


def test_a_request_says_whom_it_waits_for_as_people_come_and_go(hosted):
    table = hosted.resume(*THREE)
    (ann, bo, cy), new = hosted.seats(table, 3), hosted.connect(table)

    def waits_for():
        return new.sync().table["seats"][2]["ask_waits_for"]

    assert (new.ask("ask", seat=2, key=new_key()), waits_for()) == (None, ["Cy"])
    leave(cy, ann, 2)
    assert waits_for() == ["Ann", "Bo"]
    assert (ann.ask("remove", name="Bo"), waits_for()) == (None, ["Ann"])
    assert (approve(bo, 2), approve(ann, 2), new.sync().table["yours"]) == ("players_only", None, [2])


def test_a_request_with_nobody_to_approve_it_says_so_and_lapses_with_the_game(hosted):
    table = hosted.resume(SNORKELING, OPENING, bots={1: "easy"})
    new = hosted.connect(table)
    assert (new.ask("ask", seat=0, key=new_key()), new.table["seats"][0]["ask_waits_for"]) == (None, [])
    assert (hosted.connect(table, KEYS[0]).ask("resign", seat=0), new.sync().table["asking"]) == (None, [])


def test_a_replaced_tablet_asks_for_each_of_its_seats_and_approves_neither(hosted):
    hosted.restart(bot_pause=60)
    table = hosted.resume(*THREE)
    ann, tablet = hosted.connect(table, KEYS[0]), hosted.connect(table)
    assert [tablet.ask("ask", seat=seat, key=new_key()) for seat in (1, 2)] == [None, None]
    assert [approve(ann, 2), approve(tablet, 1), approve(ann, 1)] == [None, "own_ask", None]
    assert tablet.sync().table["yours"] == [1, 2]


def test_an_approval_is_for_one_request_and_not_ones_own_from_any_browser(hosted):
    table = hosted.resume(SNORKELING, OPENING)
    bo, second_browser, first = (hosted.connect(table, *keys) for keys in ([KEYS[1]], [KEYS[1]], []))
    first.ask("ask", seat=0, key=new_key())
    shown = bo.sync().table["seats"][0]["ask"]
    assert bo.ask("ask", seat=0, key=new_key()) is None
    assert bo.ask("answer", ask=shown, approve=True) == "no_such_ask"
    assert [approve(bo, 0), approve(second_browser, 0)] == ["own_ask"] * 2
    assert (approve(bo, 0, False), bo.table["seats"][0]["ask"]) == (None, None)


def test_a_guest_asks_for_a_bots_seat_withdraws_asks_again_and_plays(any_host):
    table = any_host.resume(SNORKELING, OPENING, bots={1: "easy"})
    ann, cy = any_host.connect(table, KEYS[0]), any_host.connect(table)
    asking = {"seat": 1, "key": KEYS[2], "name": "Cy"}
    assert [cy.ask("join", name="Cy", key=KEYS[2]), cy.ask("ask", **asking | {"seat": 0})] == [
        None,
        "seat_taken",
    ]
    assert (cy.ask("ask", **asking), ann.sync().table["seats"][1]["asker"]) == (None, "Cy")
    number = ann.table["seats"][1]["ask"]
    assert [client.ask("withdraw", ask=number) for client in (ann, cy)] == ["no_such_ask", None]
    assert ann.ask("answer", ask=number, approve=True) == "no_such_ask"
    assert [cy.ask("ask", **asking), approve(ann, 1), ann.move("end"), cy.move("end")] == [None] * 4
    assert (names(ann), ann.table["guests"], ann.chat[-1]) == (["Ann", "Cy"], [], ("seated", "Cy", None))


def test_whoever_left_their_seat_to_a_bot_and_a_newcomer_stays_as_a_guest(hosted):
    table = hosted.resume(SNORKELING, OPENING)
    (ann, bo), cy = hosted.seats(table, 2), hosted.connect(table)
    assert [bo.ask("hand_over", seat=1, bot="easy"), cy.ask("ask", seat=1, key=KEYS[2], name="Cy")] == [
        None
    ] * 2
    leave(bo, ann, 1)
    assert (approve(ann, 1), names(ann)) == (None, ["Ann", "Cy"])
    bo = hosted.connect(table, KEYS[1]).sync()
    assert (bo.position["hand"], bo.ask("say", seat=None, text="Enjoy"), bo.chat[-1][1]) == (None, None, "Bo")


def test_a_resigned_seat_is_given_away_by_another_player_and_never_by_whoever_resigned(hosted):
    table = hosted.resume(*THREE)
    (ann, bo, _), new = hosted.seats(table, 3), hosted.connect(table)
    assert [bo.ask("resign", seat=1), new.ask("ask", seat=1, key=new_key(), name="Di")] == [None, None]
    assert [approve(bo, 1), approve(ann, 1), new.sync().table["yours"]] == ["own_ask", None, [1]]


def test_a_seat_that_was_taken_back_is_not_given_to_a_newcomer(hosted):
    table = hosted.resume(SNORKELING, OPENING)
    (ann, bo), cy = hosted.seats(table, 2), hosted.connect(table)
    assert [bo.ask("hand_over", seat=1, bot="easy"), cy.ask("ask", seat=1, key=KEYS[2], name="Cy")] == [
        None
    ] * 2
    assert (bo.ask("hand_over", seat=1, bot=None), ann.sync().table["seats"][1]["ask"]) == (None, None)


def test_at_a_guarded_table_a_newcomers_request_outlasts_a_change_of_rules(hosted):
    table = hosted.create(name="Ann")
    ann, _, cy = hosted.connect(table, HOST), sit(hosted, table, 1, "Bo"), hosted.connect(table)
    assert [ann.ask("remove", name="Bo"), cy.ask("ask", seat=1, key=KEYS[2], name="Cy")] == [None, None]
    assert [arrange(ann, [{"person": 0}, {}], timer=60), approve(ann, 1)] == [None, None]
    assert (names(cy), cy.table["yours"], cy.chat) == (["Ann", "Cy"], [1], [("removed", "Bo", None)])


def test_a_request_that_can_no_longer_be_granted_lapses(hosted):
    table = hosted.create(name="Ann", bots=[None, "easy", "easy", None], rated=True)
    ann, bo, cy = hosted.connect(table, HOST), hosted.connect(table), hosted.connect(table)
    assert bo.ask("ask", seat=1, name="Bo", key=KEYS[1]) is None
    assert cy.ask("ask", seat=2, name="Cy", key=KEYS[2]) is None
    assert bo.ask("sit", name="Bo", key=KEYS[1]) is None
    assert (bo.table["asking"], cy.sync().table["asking"]) == ([], [2])
    assert ann.ask("start") is None  # and a rated game takes no newcomer
    assert cy.sync().table["asking"] == []
