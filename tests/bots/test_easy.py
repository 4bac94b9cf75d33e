"""Easy overlooks things, but does nothing absurd."""

from reefloch import make_bot
from tests.support import apply, positions, replayed
from tests.support.snorkeling import about_to_be_beached, table, with_position


def choices(game):
    return {make_bot("easy", seed=seed).choose(game.view(game.to_move)) for seed in range(40)}


def test_it_takes_a_win_and_never_places_the_0_that_loses():
    winning = replayed(("snorkeling", 2, {"target": 5}), about_to_be_beached().events)
    assert choices(apply(winning, "play R0")) == {"place G0 1"}
    losing = with_position(apply(about_to_be_beached(), "play R0"), scores=[0, 6], depths=[5, 1])
    assert "place G0 1" not in choices(losing)


def test_it_plays_a_card_that_fits_and_usually_sees_a_push():
    game = table("R2", "R0 R1 B4 G0 Y1")
    assert choices(game) == {"play R0", "play R1"}
    assert choices(apply(game, "play R0")) == {"place B4 1", "play R1", "play Y1", "end"}


def test_its_cameras_go_where_nessie_can_come():
    bot, aimed = make_bot("easy", seed=1), []
    for game in (game for seed in range(5) for game in positions(("lochness", 3, {}), seed)):
        if game.legal_moves() and (view := game.view(game.to_move)).as_dict()["phase"] == "second_move":
            move, reachable = bot.choose(view), view.as_dict()["reachable"]
            aimed += [] if move == "pass" else [int(move.split()[2]) in reachable]
    assert len(aimed) > 40 and sum(aimed) > 0.95 * len(aimed)
