"""A hint is legal, fair, and gives a true reason."""

import pickle
from itertools import islice

import pytest

from reefloch import CHANCE
from reefloch.coach.hint import explain, hint
from reefloch.core.words import say
from reefloch.games import RULESETS
from reefloch.games.lochness.coach.reasons import reason
from reefloch.games.lochness.presentation.odds import surfacing_odds
from tests.support import apply, positions, replayed, twins
from tests.support.situations import VARIANTS, find
from tests.support.snorkeling import about_to_be_beached, table

SETUPS = [(name, players, options) for name, options in VARIANTS.items() for players in (2, 4)]
by_setup = pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: f"{setup[0]}-{setup[1]}")


@by_setup
def test_twins_get_the_same_hint(setup):
    pairs = [
        (game.view(seat), twin.view(seat)) for game, twin, seat in twins(setup, 1, 3) if seat == game.to_move
    ]
    pairs = [pair for pair in pairs if pair[0].legal_moves][:8]
    assert pairs
    for view, twin in pairs:
        assert hint(view, 1, None) == hint(pickle.loads(pickle.dumps(twin)), 1, None)


@by_setup
def test_a_hint_can_be_played_and_every_move_has_a_reason_in_words(setup):
    words = RULESETS[setup[0]].words
    for number, game in enumerate(islice(positions(setup, 2), 250)):
        if game.to_move in (None, CHANCE):
            continue
        view = game.view(game.to_move)
        for move in view.legal_moves[:: 1 + len(view.legal_moves) // 8]:
            why = explain(view, [move])["reason"]
            assert "None" not in say(words, f"reason.{why['code']}", why)
        if number % 25 == 0:
            assert (
                apply(game.copy(), *hint(view, 1, 0.02)["moves"]).events[len(game.events)] in view.legal_moves
            )


def test_a_winning_turn_is_suggested_whole():
    game = replayed(("snorkeling", 2, {"target": 5}), about_to_be_beached().events)
    given = hint(game.view(0), 1)
    assert given["reason"] == {"code": "wins"}
    assert apply(game, *given["moves"]).winners == [0]
    assert explain(about_to_be_beached().view(0), given["moves"])["reason"] == {
        "code": "ends_round",
        "points": 5,
    }


def test_a_dive_is_promised_only_when_it_happens():
    def may_dive(position, moves):
        return len(position["hand"]) == 1 and len(moves) > 1 and position["divers"][0]["depth"] == 3

    game = find("snorkeling", lambda position, moves: may_dive(position, moves) and "play" in moves[0])
    turn = [game.legal_moves()[0], "end"]
    assert explain(game.view(0), turn)["reason"] == {"code": "dives", "depth": 4}
    assert explain(game.view(0), ["end"])["reason"] == {"code": "keeps", "count": 1}
    assert apply(game, *turn).view(0).as_dict()["divers"][0]["depth"] == 4
    opening = table("R2", "R0 R1 B4 G0 Y3").view(0)
    assert explain(opening, ["play R0", "place B4 1", "end"])["reason"] == {"code": "pushes", "seats": [1]}


@pytest.mark.parametrize("players", [2, 3])
def test_the_heat_map_is_the_cards_own_odds_until_there_is_something_to_read(players):
    game = replayed(("lochness", players, {}), ["start 0", "nessie 1", "deal head", "deal head", "deal head"])
    view = game.view(0)
    forecast = explain(view, ["card 1"])["forecast"]
    assert {island: chance for island, chance in forecast.items() if chance} == pytest.approx(
        surfacing_odds(view.as_dict())
    )


def test_the_heat_map_leans_towards_the_cameras_of_someone_who_laid_a_card():
    def forecast(islands):
        game = replayed(("lochness", 2, {}), ["start 0", "nessie 1", "deal head", "deal head", "deal head"])
        apply(
            game,
            "card 1, card 3, card 5, place 3 1",
            f"place 7 {islands[0]}, place 4 1, place 4 {islands[1]}",
        )
        given = explain(game.view(0), ["place 7 8"])
        assert given["reason"]["percent"] == round(100 * sum(given["forecast"][each] for each in (6, 7, 8)))
        return given["forecast"]

    near, far = forecast((8, 8)), forecast((12, 11))
    assert near[8] > 0.2 > far[8] and far[12] > 0.2 > near[12]
    assert sum(near[island] for island in range(8, 13)) == pytest.approx(1)


@pytest.mark.parametrize(
    ("heads", "bodies", "tails", "code"),
    [(0, 1, 1, "completes"), (1, 2, 3, "completes"), (0, 0, 2, "collects"), (1, 0, 2, "keeps_from")],
)
def test_a_head_is_said_to_help_a_set_only_when_it_does(heads, bodies, tails, code):
    reporter = {"photos": {"head": heads, "body": bodies, "tail": 0}}
    reporter["blind_photos"] = {"head": 0, "body": 0, "tail": tails}
    assert reason({"phase": "photo", "seat": 0, "reporters": [reporter]}, ["photo head"], None) == {
        "code": code
    }


def test_what_the_bagpipes_promise_is_what_is_scored():
    game = find("lochness", lambda position, _: position["phase"] == "bagpipes" and position["timer"] < 60)
    for move in ("bagpipes", "pass"):
        promised = explain(game.view(0), [move])["reason"]["points"]
        assert apply(game.copy(), move).scores[0] - game.scores[0] == promised
