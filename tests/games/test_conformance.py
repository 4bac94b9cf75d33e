"""What every game must do, at every player count and with every option."""

import json
import pickle
import random
from collections import Counter

import pytest

from reefloch import CHANCE, IllegalMove, load_game, new_game
from reefloch.core.engine.state import MOST_MOVES
from reefloch.core.words import say
from reefloch.games import RULESETS
from tests.support import RECORDS, SETUPS, positions, random_event, recorded, replayed, twins

each_setup = pytest.mark.parametrize("setup", SETUPS)


def snapshot(game):
    views = [game.view(seat).as_dict() for seat in [None, *range(len(game.scores))]]
    return game.events, game.to_move, game.legal_moves(), game.chances(), views


def snorkeling_cards(game):
    views = [game.view(seat).as_dict() for seat in range(len(game.scores))]
    table = views[0]
    cards = [*table["buried"], *filter(None, [table["centre"]])]
    for view, diver in zip(views, table["divers"], strict=True):
        assert len(view["hand"]) == diver["hand_size"]
        assert not Counter(diver["known_cards"]) - Counter(view["hand"])
        assert [int(card[1]) for card in diver["pile"]] == list(range(4, diver["depth"] - 1, -1))
        cards += view["hand"] + diver["pile"]
    return Counter(cards), table["deck"], {f"{colour}{value}": 3 for colour in "RYGBP" for value in range(5)}


def lochness_photos(game):
    table = game.view(None).as_dict()
    photos = Counter(table["display"])
    for seat in range(len(game.scores)):
        reporter = game.view(seat).as_dict()["reporters"][seat]
        photos += Counter(reporter["photos"]) + Counter(reporter["blind_photos"])
    places = Counter((camera["island"], camera["back"]) for camera in table["cameras"])
    assert all(count <= (1 if back else 2) for (_, back), count in places.items())
    return photos, table["deck"], dict.fromkeys(("head", "body", "tail"), 9)


MATERIAL = {"snorkeling": snorkeling_cards, "lochness": lochness_photos}


@each_setup
def test_there_is_always_a_legal_event_until_the_game_is_won(setup):
    for seed in range(5):
        for game in positions(setup, seed):
            moves, chances = game.legal_moves(), game.chances()
            assert bool(moves) == (game.to_move not in (None, CHANCE))
            assert len(set(moves)) == len(moves) <= MOST_MOVES
            assert sum(chances.values()) == pytest.approx(int(game.to_move == CHANCE))
            assert bool(game.winners) == (game.to_move is None)
        assert game.winners == [seat for seat, score in enumerate(game.scores) if score == max(game.scores)]


@each_setup
def test_cards_and_photos_are_conserved_after_every_event(setup):
    for game in positions(setup, 1):
        out, deck, box = MATERIAL[setup[0]](game)
        left = Counter(box) - out
        assert out.total() + deck == sum(box.values()) and left.total() == deck
        if any(event.startswith("deal") for event in game.chances()):
            assert game.chances() == pytest.approx({f"deal {card}": n / deck for card, n in left.items()})


@each_setup
def test_exactly_the_listed_events_are_accepted_and_a_refusal_changes_nothing(setup):
    texts = [text for text in RULESETS[setup[0]].notation.texts if text]
    for number, game in enumerate(positions(setup, 2)):
        if number % 7 == 0 and number < 200:
            before, legal = snapshot(game), {*game.legal_moves(), *game.chances()}
            for text in [*texts, "", "dance", None]:
                if text in legal:
                    assert game.copy().apply(text) is None
                else:
                    with pytest.raises(IllegalMove):
                        game.apply(text)
            assert snapshot(game) == before


@each_setup
def test_each_parameter_of_a_move_shows_in_the_next_state(setup):
    for number, game in enumerate(positions(setup, 3)):
        if number % 4 == 0 and number < 200 and game.legal_moves():
            seat, outcomes = game.to_move, set()
            for move in game.legal_moves():
                after = game.copy()
                after.apply(move)
                position = after.view(seat).as_dict()
                # A new round or an auction's end may clear the table; then the facts must differ.
                cleared = position["round"] != game.view(seat).as_dict()["round"]
                outcomes.add(json.dumps([position, after.view(seat).facts if cleared else None]))
            assert len(outcomes) == len(game.legal_moves())


@each_setup
def test_copies_are_equal_and_independent(setup):
    rng = random.Random(4)
    for number, game in enumerate(positions(setup, 4)):
        if number % 9 == 0 and number < 250:
            before = snapshot(game)
            for twin in (game.copy(), pickle.loads(pickle.dumps(game))):
                assert snapshot(twin) == before
                for _ in range(20):
                    if twin.to_move is not None:
                        twin.apply(random_event(twin, rng))
                assert snapshot(twin) == snapshot(replayed(setup, twin.events))
            assert snapshot(game) == before


@each_setup
def test_records_round_trip_at_any_point(setup, tmp_path):
    path = tmp_path / "game.json"
    for number, game in enumerate(positions(setup, 5)):
        if number % 97 == 0 or game.to_move is None:
            game.save(path)
            assert snapshot(load_game(path, manual_chance=True)) == snapshot(game)


@each_setup
def test_twins_look_the_same_in_views_pickles_and_refusals(setup):
    pairs = 0
    for game, twin, seat in twins(setup, 6, every=11):
        pairs += 1
        assert game.events != twin.events
        views = game.view(seat), twin.view(seat)
        assert len({json.dumps([v.as_dict(), v.events, v.facts, v.legal_moves, repr(v)]) for v in views}) == 1
        assert pickle.dumps(views[0]) == pickle.dumps(views[1])
        if seat == game.to_move:
            assert refusals(setup, game) == refusals(setup, twin)
    assert pairs >= 3


def refusals(setup, game):
    found = []
    for text in set(RULESETS[setup[0]].notation.texts) - set(game.legal_moves()):
        with pytest.raises(IllegalMove) as caught:
            game.apply(text)
        found.append((text, str(caught.value), caught.value.code, caught.value.details))
    return sorted(found)


@each_setup
def test_a_view_is_frozen_at_its_moment(setup):
    kept = [
        (game.view(0), game.events) for n, game in enumerate(positions(setup, 7)) if n % 23 == 0 and n < 300
    ]
    for view, events in kept:
        assert pickle.dumps(view) == pickle.dumps(replayed(setup, events).view(0))


@each_setup
def test_the_facts_account_for_every_point_and_have_sentences(setup):
    *_, game = positions(setup, 8)
    words, scores = RULESETS[setup[0]].words, [0] * setup[1]
    facts = game.view(0).facts
    for fact in facts:
        if "score" in fact:
            scores[fact["seat"]] += -fact["points"] if fact["code"] == "auction_won" else fact["points"]
            assert scores[fact["seat"]] == fact["score"]
        assert fact.get("scores", scores) == scores
        if fact["code"] not in ("dealt", "ended_turn", "round_ended", "photo_displayed"):
            assert "None" not in say(words, f"fact.{fact['code']}", fact)
    assert facts[-1] == {
        "event": len(game.events) - 1,
        "code": "game_ended",
        "seats": game.winners,
        "scores": scores,
    }
    rounds = [fact["code"] for fact in facts if fact["code"].startswith("round_")]
    assert rounds == ["round_started", "round_ended"] * game.view(0).as_dict()["round"]


@each_setup
def test_every_position_can_be_drawn(setup):
    ruleset = RULESETS[setup[0]]
    names = [f"name{seat}" for seat in range(setup[1])]
    for number, game in enumerate(positions(setup, 9)):
        if number < 120 or game.to_move is None:
            position = game.view(0 if number % 2 else None).as_dict()
            drawn = "".join(text for line in ruleset.draw(position, names, ruleset.words) for text, _ in line)
            assert all(name in drawn for name in names)
            assert not game.legal_moves() or f"prompt.{position['phase']}" in ruleset.words


@pytest.mark.parametrize("name", RULESETS)
def test_playouts_are_as_random_as_choosing_among_the_legal_moves(name):
    game, rng, games = new_game(name, 3, seed=1), random.Random(0), 600
    lengths = []
    for seed in range(games):
        played = new_game(name, 3, seed=seed)
        lengths.append(0)
        while played.to_move is not None:
            played.apply(rng.choice(played.legal_moves()))
            lengths[-1] += 1
    before = snapshot(game)
    result = new_game(name, 3, manual_chance=True).random_playouts(games, 1)
    assert result.moves == pytest.approx(sum(lengths), rel=0.08)
    assert result.wins == pytest.approx([1 / 3] * 3, abs=0.07) and sum(result.wins) == pytest.approx(1)
    assert game.random_playouts(20, 5) == game.random_playouts(20, 5) != game.random_playouts(20, 6)
    assert snapshot(game) == before


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_games_recorded_by_another_implementation_replay(path):
    setup, events, expect = recorded(path)
    game, counts = replayed(setup, []), []
    for event in events:
        counts.append(len(game.legal_moves()))
        game.apply(event)
    assert counts == expect["legal_counts"]
    for finished in (game, load_game(path)):
        assert (finished.to_move, finished.scores, finished.winners) == (
            None,
            expect["scores"],
            expect["winners"],
        )


def test_there_is_a_record_of_each_rules_version():
    records = [json.loads(path.read_text()) for path in RECORDS]
    versions = {(name, v) for name, ruleset in RULESETS.items() for v in range(1, ruleset.version + 1)}
    assert {(record["game"], record["rules"]) for record in records} == versions
