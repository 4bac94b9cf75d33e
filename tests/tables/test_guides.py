"""Guided games, which follow a script."""

import pytest

from reefloch.protocol.bodies import NewGuide
from tests.support.tables import KEYS, until_turn_of


def guided(host, game):
    table = host.run(host.tables.create_guide(NewGuide(game=game, key=KEYS[0], name="Ann"))).id
    return table, host.connect(table, KEYS[0]).sync()


@pytest.mark.parametrize(("game", "scores"), [("snorkeling", [10, 4, 3]), ("lochness", [45, 42, 29])])
def test_a_newcomer_who_follows_the_script_wins_also_through_a_restart(hosted, game, scores):
    table, ann = guided(hosted, game)
    assert ann.move(ann.game["guided_move"]) is None
    hosted.restart()
    ann = hosted.connect(table, KEYS[0]).sync()
    while ann.until(lambda: ann.position["to_move"] in (0, None)).game["legal_moves"]:
        assert ann.game["guided_move"] in ann.game["legal_moves"]
        assert ann.move(ann.game["guided_move"]) is None
    assert (ann.position["scores"], ann.position["winners"]) == (scores, [0])


def test_after_another_move_it_is_an_ordinary_game(hosted):
    _, ann = guided(hosted, "snorkeling")
    assert (ann.game["guided_move"], ann.move("end")) == ("play R2", None)
    assert until_turn_of(ann, 0).game["guided_move"] is None
    assert ann.move("end") is None


def test_a_watcher_is_not_told_the_next_move(hosted):
    table, _ = guided(hosted, "lochness")
    assert hosted.connect(table).sync().game["guided_move"] is None
