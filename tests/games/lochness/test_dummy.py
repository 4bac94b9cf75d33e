"""The published game for two: six blockers, and a third card that neither player knows."""

import json
import pickle

import pytest

from reefloch import CHANCE, InvalidOptions, make_bot, new_game
from reefloch.adapters.pettingzoo import env
from reefloch.bots import LEVELS
from reefloch.coach.hint import hint
from tests.support import apply, facts, refusal
from tests.support.lochness import place, seen, table

BLOCKS = "block 1, block 1, block 2, block 9, block 10, block 15"


def blocked(**options):
    return apply(table(players=2, start=1, dummy=True, **options), BLOCKS)


def round_two(**options):
    """Seat 0 starts, and nobody has scored."""
    return place(apply(blocked(**options), "card 1, card 1, draw 1"), (5, 6, 7), (8, 11, 12))


@pytest.mark.parametrize("players", [3, 5])
def test_it_is_refused_with_more_than_two(players):
    with pytest.raises(InvalidOptions, match=f"dummy is for 2 players, not {players}"):
        new_game("lochness", players, dummy=True)
    assert new_game("lochness", players, dummy=False).to_move is not None


def test_a_game_without_it_shows_no_trace_of_it(tmp_path):
    game = new_game("lochness", 2, seed=1, dummy=False)
    game.save(tmp_path / "game.json")
    assert "dummy" not in (tmp_path / "game.json").read_text() + json.dumps(seen(game))
    assert "blockers" not in seen(game) and refusal(game, "block 3").code == "wrong_phase"


def test_only_a_game_with_it_gets_more_actions_and_cells():
    plain, published = env("lochness", 2), env("lochness", 2, dummy=True)
    assert published.moves == (*plain.moves, *(f"block {island}" for island in range(1, 16)))
    assert published.sections == plain.sections | {"phase": (18,), "blockers": (15,)}


def test_the_two_take_turns_to_block_and_the_start_player_begins():
    game, movers = table(players=2, start=1, dummy=True), []
    for move in BLOCKS.split(", "):
        movers.append(game.to_move)
        game.apply(move)
    assert movers == [1, 0] * 3
    assert (seen(game)["blockers"], seen(game)["round"], game.to_move) == ([1, 1, 2, 9, 10, 15], 1, 1)
    third = apply(table(players=2, dummy=True), "block 4, block 4")
    assert (refusal(third, "block 4").code, refusal(third, "card 1").code) == ("front_full", "wrong_phase")


def test_a_blocker_fills_its_place_for_the_whole_game_and_scores_nothing():
    game = round_two()
    assert (seen(game)["nessie"], game.scores, facts(game, "photos_earned")) == (1, [0, 0], [])
    apply(game, "action castle, action church, card 1, card 1, draw 1, peek 1, move 3 2")
    assert {refusal(game, f"move 3 {island}").code for island in (1, 2)} == {"front_full"}
    assert "move 4 1 back" in apply(game, "move 3 3, pass, pass").legal_moves()


def test_chance_draws_the_third_card_from_a_full_set_even_with_the_hotel():
    game = apply(round_two(hotel=True), "action pub, action distillery, card 2, card 7")
    assert (game.to_move, game.chances()) == (CHANCE, {f"draw {value}": 0.2 for value in range(1, 6)})
    assert [reporter["discards"] for reporter in seen(game)["reporters"]] == [[1], [1]]


def test_only_the_church_sees_the_drawn_card_before_it_is_turned_up():
    game = apply(round_two(), "action church, action pub, card 2, card 2, draw 5")
    assert game.legal_moves() == ["peek 2", "peek 3"]
    assert {game.view(seat).events[-1] for seat in (0, 1, None)} == {"draw ?"}
    apply(game, "peek 3")
    assert [game.view(seat).events[-2] for seat in (0, 1, None)] == ["draw 5", "draw ?", "draw ?"]
    assert [seen(game, seat)["cards"][2]["value"] for seat in (0, 1)] == [5, None]
    assert (seen(game, 0)["cards"][2]["seat"], facts(game, "dummy_drew", 0)[-1]["value"]) == (None, None)
    apply(game, "move 3 3, move 3 4, pass, pass, pass")
    assert "draw 5" in game.view(1).events
    assert facts(game, "cards_turned_up")[-1] == {"cards": [2, 2, 5], "seats": [0, 1, None]}


def test_the_first_and_third_cards_may_be_equal():
    game = apply(blocked(), "card 1")
    assert seen(game, 1)["reachable"] == [1, 2, 3, 4, 5, 6, 7, 8, 9]
    assert hint(apply(game, "card 1, draw 3").view(1), 1, 0.05)["forecast"][1] > 0


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_it(level):
    game = new_game("lochness", 2, seed=1, dummy=True, hotel=True, flash=True)
    bot = make_bot(level, seed=1, playouts=20)
    assert hint(game.view(game.to_move), 1, 0.01)["reason"] == {"code": "any_island"}
    while game.to_move is not None:
        game.apply(bot.choose(game.view(game.to_move)))
    assert pickle.loads(pickle.dumps(game)).scores == game.scores and max(game.scores) > 0
