"""A game resampled from a view gives that very view, and varies where the seat cannot know."""

import random
from collections import Counter

import pytest

from reefloch import make_bot, new_game
from reefloch.adapters.resampling import resample_game
from tests.support import RECORDS, SETUPS, positions, recorded, replayed


def assert_fits(game, seat, rng):
    view = game.view(seat)
    again = resample_game(view, rng).view(seat)
    assert (again.events, again.as_dict(), again.legal_moves) == (
        view.events,
        view.as_dict(),
        view.legal_moves,
    )


@pytest.mark.parametrize("setup", SETUPS)
def test_a_resampled_game_gives_the_same_view(setup):
    rng = random.Random(1)
    for number, game in enumerate(positions(setup, 1)):
        if number % 11 == 0 and number < 300:
            assert_fits(game, rng.randrange(setup[1]), rng)


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_so_it_does_under_the_rare_rules(path):
    setup, events, _ = recorded(path)
    for length in (len(events) // 2, len(events) - 1, len(events)):
        assert_fits(replayed(setup, events[:length]), 1, random.Random(length))


@pytest.mark.parametrize("seed", range(6))
def test_so_it_does_after_many_reshuffles_with_full_hands(seed):
    game, bot, rng = (
        new_game("snorkeling", 3 + seed % 4, seed=seed),
        make_bot("random", seed=seed),
        random.Random(1),
    )
    for _ in range(30):
        game.apply("end")
    while len(game.events) < 500 and game.to_move is not None:
        view = game.view(game.to_move)
        game.apply("end" if (move := bot.choose(view)).startswith("place") else move)
    assert sum(fact["code"] == "reshuffled" for fact in view.facts) >= 3
    for seat in range(3):
        assert_fits(game, seat, rng)


def test_unseen_cards_are_as_likely_as_they_should_be():
    deals = [f"deal {card}" for card in ["G0", "G0", "G0", "R2", "Y3", "R1", "B1", "B2", "B3", "B4", "R2"]]
    game, rng = replayed(("snorkeling", 2, {}), ["start 1", *deals, "play R1"]), random.Random(1)
    cards = Counter(
        card for _ in range(1500) for card in resample_game(game.view(0), rng).position(1)["hand"]
    )
    means = {card: cards[card] / 1500 for card in ("G0", "R2", "R1", "P4")}
    assert means == pytest.approx({"G0": 0, "R2": 4 / 68, "R1": 8 / 68, "P4": 12 / 68}, abs=0.025)
