"""Asking for a seat: a bot's, or one's own whose link is lost."""

from reefloch import new_game
from reefloch.protocol.fields import new_key
from tests.support.snorkeling import OPENING, SNORKELING
from tests.support.tables import HOST, KEYS, arrange, leave, names, sit

THREE = (("snorkeling", 3, {}), new_game("snorkeling", 3, seed=1).events)


def approve(client, seat, approve=True):
    return client.ask("answer", ask=client.sync().table["seats"][seat]["ask"], approve=approve)


def test_a_lost_seat_is_asked_for_approved_and_its_old_key_revoked(hosted):
    table = hosted.resume(SNORKELING, OPENING)
    bo, new, key = hosted.connect(table, KEYS[1]), hosted.connect(table), new_key()
    assert (new.ask("ask", seat=0, key=key), new.table["asking"], new.position["hand"]) == (None, [0], None)
    assert [approve(new, 0), approve(bo, 0)] == ["players_only", None]
    assert (new.sync().table["yours"], new.table["host"], len(new.position["hand"])) == ([0], True, 5)
    assert bo.chat == new.chat == [("recovered", "Ann", None)]
    hosted.restart()
    assert [hosted.connect(table, held).sync().table["yours"] for held in (KEYS[0], key)] == [[], [0]]


def test_a_connected_holder_must_agree_and_then_loses_the_seat_at_once(hosted):
    table = hosted.resume(SNORKELING, OPENING)
    (old, bo), new = hosted.seats(table, 2), hosted.connect(table)
    assert [new.ask("ask", seat=0, key=new_key()), approve(bo, 0)] == [None, "holder_decides"]
    assert (new.sync().table["yours"], bo.table["seats"][0]["may_approve"]) == ([], True)
    assert (approve(old, 0), new.sync().table["yours"]) == (None, [0])
    assert (old.position["hand"], old.table["host"], old.move("end", seat=0)) == (
        None,
        False,
        "not_your_seat",
    )


def test_one_rival_cannot_give_away_a_seat_while_another_could_be_asked(any_host):
    table = any_host.resume(*THREE)
    key = new_key()
    assert any_host.connect(table).ask("ask", seat=0, key=key) is None
    assert approve(any_host.connect(table, KEYS[1]), 0) is None
    any_host.restart()
    new, bo, cy = (any_host.connect(table, held) for held in (key, KEYS[1], KEYS[2]))
    assert (approve(bo, 0), new.sync().table["yours"]) == ("own_ask", [])
    assert (approve(cy, 0), new.sync().table["yours"]) == (None, [0])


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
