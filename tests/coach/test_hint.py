"""A hint is legal, fair and sound, and the review agrees with it."""

import pickle
import random
from itertools import islice
from pathlib import Path

import pytest

from reefloch import CHANCE, load_game, make_bot
from reefloch.coach.hint import hint
from reefloch.coach.judge import judge
from reefloch.coach.reasons import is_plainly_better
from reefloch.coach.trials import Trials
from reefloch.games.lochness.presentation.odds import surfacing_odds
from tests.support import apply, positions, replayed, twins
from tests.support.lochness import with_actions
from tests.support.situations import VARIANTS, find, in_phase
from tests.support.snorkeling import about_to_be_beached, with_position

SETUPS = [(name, players, options) for name, options in VARIANTS.items() for players in (2, 4)]
by_setup = pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: f"{setup[0]}-{setup[1]}")
FIRST_ROUND = ["start 0", "nessie 1", "deal head", "deal head", "deal head"]


def question(name):
    game = load_game(Path(__file__).parent / "positions" / f"{name}.json")
    return game.view(game.to_move)


def brief_hint(view):
    return hint(view, 1, None, playouts=400, worlds=60)


def outlook(view):
    trials = Trials(view, random.Random(0))
    return trials.coaching.outlook(trials.position, trials.events)


@by_setup
def test_twins_get_the_same_hint(setup):
    pairs = [
        (game.view(seat), twin.view(seat)) for game, twin, seat in twins(setup, 1, 3) if seat == game.to_move
    ]
    pairs = [pair for pair in pairs if pair[0].legal_moves][:3]
    assert pairs
    for view, twin in pairs:
        assert brief_hint(view) == brief_hint(pickle.loads(pickle.dumps(twin)))


@by_setup
def test_a_hint_can_be_played_and_is_not_then_called_a_mistake(setup):
    games = (game for game in islice(positions(setup, 2), 0, 250, 7) if game.to_move not in (None, CHANCE))
    for game in islice(games, 5):
        view = game.view(game.to_move)
        moves = hint(view, 1, None)["moves"]
        apply(game.copy(), *moves)
        assert judge(view, moves).mistake is None


def test_the_church_is_not_spent_on_a_card_that_can_be_deduced():
    view = question("church-known-card")
    assert is_plainly_better(Trials(view, random.Random(1)), ["peek 3"], ["peek 1"])
    assert hint(view, 1, None)["moves"] == ["peek 3"]
    assert "peek 1" not in {make_bot("expert", seed=seed, playouts=20).choose(view) for seed in range(10)}


def test_the_idle_camera_is_moved_even_when_the_game_is_nearly_won():
    view = question("idle-camera")
    for seed in range(3):
        given = hint(view, seed, None)
        assert given["moves"][0].startswith("move 7")
        assert make_bot("expert", seed=seed, playouts=800).choose(view).startswith("move 7")


def test_the_search_considers_the_islands_to_which_a_rival_may_lure_nessie():
    game = with_actions("church", "bagpipes", "pub")
    apply(game, "peek 2")
    while game.to_move != 1 or not game.legal_moves()[0].startswith("move"):
        game.apply(game.legal_moves()[-1])
    view = game.view(1)
    searched = {move for (move,) in Trials(view, random.Random(0)).candidates()}
    beyond = max(view.as_dict()["reachable"]) + 1
    assert f"move 3 {beyond}" in searched


def test_a_winning_turn_is_suggested_whole():
    game = replayed(("snorkeling", 2, {"target": 5}), about_to_be_beached().events)
    given = hint(game.view(0), 1, None)
    assert given["reason"]["code"] == "wins"
    assert apply(game, *given["moves"]).winners == [0]


def test_a_0_that_would_lose_the_game_is_kept():
    game = with_position(about_to_be_beached(), scores=[0, 6], depths=[5, 1])
    given = hint(game.view(0), 1, None)
    assert not apply(game, *given["moves"]).winners
    assert given["reason"] | {"instead": []} == {"code": "would_lose", "seat": 1, "points": 1, "instead": []}


def test_the_advised_card_varies_and_no_card_is_blamed():
    view = in_phase("card", least_moves=5).view(0)
    hints = [hint(view, seed, 0.02) for seed in range(20)]
    assert not any("instead" in given["reason"] for given in hints)
    assert len({given["moves"][0] for given in hints}) > 1
    assert {judge(view, [move], 0).mistake for move in view.legal_moves} == {None}


def test_a_first_photo_may_be_any_part():
    def offers_only_spares(position, moves):
        return position["phase"] == "photo" and position["round"] == 1 and len(moves) > 3

    assert hint(find("lochness", offers_only_spares).view(0), 1, None)["reason"]["code"] == "any_part"


@pytest.mark.parametrize("players", [2, 3])
def test_the_heat_map_is_the_cards_own_odds_until_there_is_something_to_read(players):
    view = replayed(("lochness", players, {}), FIRST_ROUND).view(0)
    seen = outlook(view)
    assert {island: chance for island, chance in seen["forecast"].items() if chance} == pytest.approx(
        surfacing_odds(view.as_dict())
    )
    assert seen["clues"] == []
