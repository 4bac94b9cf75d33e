"""Luck is measured where chance or a secret card acts, and averages to exactly zero there."""

from itertools import product

import pytest

from reefloch.coach.luck import luck_of
from tests.support import apply
from tests.support.lochness import round_two
from tests.support.snorkeling import about_to_be_beached, table


def luck_in(game, *events):
    referee = game._referee
    after = apply(game.copy(), *events)._referee
    return luck_of(
        referee.ruleset.require_coaching(), referee.state, after.history.events[len(game.events) :]
    )


def test_a_draw_is_lucky_or_not_but_neither_on_average():
    game = apply(table("R2", "R0 R1 B4 G0 Y3"), "end")
    by_draw = {draw: luck_in(game, draw) for draw in game.chances()}
    assert sum(chance * by_draw[draw][0] for draw, chance in game.chances().items()) == pytest.approx(0)
    assert max(by_draw.values())[0] > 0.005 and min(by_draw.values())[0] < -0.005
    assert [sum(luck) for luck in by_draw.values()] == pytest.approx([0] * len(by_draw))


def test_moves_bring_no_luck_however_good_or_bad():
    assert (
        luck_in(about_to_be_beached(), "play R0") == luck_in(about_to_be_beached(), "play R0, end") == [0, 0]
    )


def test_no_choice_of_a_secret_card_brings_luck_on_average():
    game = apply(round_two(), "action pub, action castle, action photoshop")
    values = range(1, 6)
    for own in (1, 5):
        luck = [luck_in(game, f"card {own}, card {b}, card {c}")[1] for b, c in product(values, values)]
        assert sum(luck) == pytest.approx(0, abs=1e-9) and max(luck) > 0.01
