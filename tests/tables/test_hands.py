"""A seat that passes on other people's word shows none of its earlier holder's secrets."""

import json
import random

import pytest

from reefloch import CHANCE, make_bot, new_game
from reefloch.client import resume
from reefloch.protocol.bodies import AskForHint, Recovery
from reefloch.protocol.fields import new_key
from reefloch.protocol.links import Link
from tests.support import positions, replayed
from tests.support.snorkeling import OPENING, SNORKELING
from tests.support.tables import KEYS

SECOND = KEYS[5]  # of the host's second browser
LOCH = ("lochness", 2, {})


def approved(ann, second, **asking):
    assert second.ask("ask", seat=1, key=SECOND, **asking) is None
    assert ann.ask("answer", ask=ann.sync().table["seats"][1]["ask"], approve=True) is None


def as_lost(hosting, ann, second):
    approved(ann, second)


def after_a_bot(hosting, ann, second):
    hosting.wait(60)
    assert ann.ask("hand_over", seat=1, bot="easy") is None
    approved(ann, second, name="Zed")


def after_a_removal(hosting, ann, second):
    assert ann.ask("remove", name="Bo") is None
    approved(ann, second, name="Zed")


def by_the_owner(hosting, ann, second):
    hosting.run(hosting.tables.recover_seat(Recovery(code=ann.sync().table["code"], seat="Bo"), SECOND))


def through_a_third_browser(hosting, ann, second):
    third = hosting.connect(ann.sync().table["id"])
    assert third.ask("ask", seat=1, key=new_key()) is None
    assert ann.ask("answer", ask=ann.sync().table["seats"][1]["ask"], approve=True) is None
    approved(third, second)


WAYS = pytest.mark.parametrize(
    "way", [as_lost, after_a_bot, after_a_removal, by_the_owner, through_a_third_browser]
)


def games_sent(client):
    return [message for message in map(json.loads, client.received) if message["type"] == "game"]


def play_until(ann, other, condition):
    """Has Ann move at random, and the bots answer, until a condition holds."""
    rng = random.Random(1)
    while other.sync() and not condition():
        if moves := ann.sync().game["legal_moves"]:
            assert ann.move(rng.choice(moves)) in (None, "stale")
        elif other.game["after"] == ann.game["after"]:
            other.read()  # a bot is thinking


@WAYS
def test_a_bot_plays_until_the_next_deal_and_the_old_hand_never_shows(hosted, way):
    table = hosted.resume(SNORKELING, OPENING)
    ann, second = hosted.connect(table, KEYS[0]), hosted.connect(table, SECOND)
    way(hosted, ann, second)
    assert (second.sync().table["seats"][1]["awaits_round"], second.position["hand"]) == (True, None)
    assert (second.ask("hand_over", seat=1, bot=None), second.move("end", seat=1)) == (None, "bot_has_seat")
    play_until(ann, second, lambda: not second.table["seats"][1]["awaits_round"])
    assert (len(second.position["hand"]), second.table["seats"][1]["bot"]) == (5, None)
    assert {game["position"]["hand"] for game in games_sent(second) if game["position"]["round"] == 1} == {
        None
    }
    hosted.restart()
    whole, public = hosted.connect(table, SECOND).sync().game, replayed(SNORKELING, OPENING).view(None)
    assert (whole["seat"], whole["events"][: len(OPENING)]) == (1, public.events)
    assert whole["facts"][: len(public.facts)] == public.facts


@pytest.mark.parametrize("way", [as_lost, after_a_bot, by_the_owner, through_a_third_browser])
def test_the_holders_key_gets_the_seat_back_and_no_later_one_takes_it_again(hosted, way):
    table = hosted.resume(SNORKELING, OPENING)
    ann, second = hosted.connect(table, KEYS[0]), hosted.connect(table, SECOND)
    way(hosted, ann, second)
    bo = hosted.connect(table, KEYS[1])
    assert (bo.ask("reclaim", seat=1), bo.table["seats"][1]["name"], bo.table["seats"][1]["bot"]) == (
        None,
        "Bo",
        None,
    )
    assert bo.position == replayed(SNORKELING, OPENING).view(1).as_dict()
    assert (second.ask("reclaim", seat=1), second.position["hand"]) == ("not_your_seat", None)


def test_someone_who_was_removed_does_not_get_the_seat_back(hosted):
    table = hosted.resume(SNORKELING, OPENING)
    ann, second = hosted.connect(table, KEYS[0]), hosted.connect(table, SECOND)
    after_a_bot(hosted, ann, second)
    assert ann.ask("remove", name="Bo") is None
    assert hosted.connect(table, KEYS[1]).ask("reclaim", seat=1) == "not_your_seat"


def test_a_key_that_had_the_seat_on_others_word_does_not_open_it_by_reclaiming(hosted):
    table = hosted.resume(SNORKELING, OPENING)
    ann, second, third = hosted.connect(table, KEYS[0]), hosted.connect(table, SECOND), hosted.connect(table)
    as_lost(hosted, ann, second)
    assert third.ask("ask", seat=1, key=new_key()) is None
    assert second.ask("answer", ask=second.sync().table["seats"][1]["ask"], approve=True) is None
    assert (second.ask("reclaim", seat=1), second.table["yours"], second.position["hand"]) == (
        None,
        [1],
        None,
    )


def with_a_blind_photo():
    """Returns the events of a Loch Ness game in which seat 1 has a blind photo, and a card face down."""
    for seed in range(50):
        for game in positions(LOCH, seed):
            own = game.view(1).as_dict()
            count, has_card = own["reporters"][1]["blind_count"], any(card["value"] for card in own["cards"])
            if game.to_move == 0 and count and has_card and own["round"] < 4 and not own["turned_up"]:
                return game.events, count
    raise AssertionError("no such position")


def test_blind_photos_stay_hidden_also_from_a_hint_and_a_program_plays_on(served):
    events, count = with_a_blind_photo()
    table = served.resume(LOCH, events)
    ann, second = served.connect(table, KEYS[0]), served.connect(table, SECOND)
    as_lost(served, ann, second)
    assert [card["value"] for card in second.sync().position["cards"]] == [None] * 3
    play_until(ann, second, lambda: second.game["legal_moves"])
    own = second.position["reporters"][1]
    assert own["blind_count"] - sum(own["blind_photos"].values()) == count
    assert {
        fact["part"]
        for fact in served.connect(table, SECOND).sync().game["facts"]
        if fact["code"] == "photo_drawn" and fact["event"] < len(events)
    } == {None}
    served.sessions[table].table.hints = True
    hint = served.tables.coach.hint(table, AskForHint(key=SECOND, after=second.game["after"]))
    with pytest.raises(Exception, match="could give away"):
        served.run(hint)
    assert ann.ask("hand_over", seat=0, bot="easy") is None
    with resume(str(Link(served.url, table, SECOND))) as seat:
        while view := seat.wait_for_turn():
            assert view.sample(seed=1).legal_moves() == view.legal_moves
            seat.play(make_bot("expert", playouts=4).choose(view))


def test_a_seat_with_no_secret_in_play_passes_at_once(hosted):
    game = new_game("lochness", 2, seed=1)
    assert game.to_move != CHANCE
    table = hosted.resume(LOCH, game.events)
    ann, second = hosted.connect(table, KEYS[0]), hosted.connect(table, SECOND)
    as_lost(hosted, ann, second)
    assert (second.sync().game["seat"], second.table["seats"][1]["bot"]) == (1, None)


def test_a_program_takes_its_seat_back_and_one_that_gets_a_seat_waits_for_the_deal(served):
    table = served.resume(SNORKELING, OPENING)
    ann, second = served.connect(table, KEYS[0]), served.connect(table, SECOND)
    as_lost(served, ann, second)
    with resume(served.link(table, 1)) as seat:
        assert len(seat.view().as_dict()["hand"]) == 5
    by_the_owner(served, ann, second)
    assert ann.ask("hand_over", seat=0, bot="easy") is None
    with resume(str(Link(served.url, table, SECOND))) as seat:
        view = seat.wait_for_turn()
        assert view.as_dict()["round"] > 1
        assert view.sample(seed=1).view(1).as_dict() == view.as_dict()
        seat.play(make_bot("expert", playouts=4).choose(view))
