"""An agent trains against our bots, and then plays as a bot itself."""

import pickle
import random

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from reefloch import IllegalMove, InvalidOptions, make_bot, new_game
from reefloch.adapters import as_bot, observe, pettingzoo
from reefloch.adapters.gymnasium import env

SETUPS = [
    ("snorkeling", 3, {"wrap": True}),
    ("lochness", 4, {"hotel": True}),
    ("lochness", 2, {"dummy": True}),
]
by_setup = pytest.mark.parametrize(("name", "players", "options"), SETUPS)


def episode(table, seed):
    """Plays legal actions at random, and returns the agent's seat and every reward."""
    (seen, info), rng, rewards, over = table.reset(seed=seed), random.Random(seed), [], False
    while not over:
        assert (
            seen["action_mask"].tolist() == table.action_masks().tolist() and seen in table.observation_space
        )
        seen, reward, over, _, _ = table.step(rng.choice(np.flatnonzero(table.action_masks())))
        rewards.append(reward)
    return info["seat"], rewards


@by_setup
def test_it_passes_gymnasiums_own_check_and_a_seed_repeats_a_game(name, players, options):
    table = env(name, players, opponents="easy", **options)
    check_env(table, skip_render_check=True)
    assert episode(table, 1) == episode(pickle.loads(pickle.dumps(table)), 1)
    played = [episode(table, seed) for seed in range(12)]
    assert {seat for seat, _ in played} == set(range(players))
    assert all(rewards[-1] and not any(rewards[:-1]) for _, rewards in played)
    with pytest.raises(RuntimeError, match="call reset"):
        table.step(0)


def test_listed_opponents_follow_the_agent_in_the_order_of_play():
    class Watched:
        def choose(self, view):
            seats.add(view.seat)
            return make_bot("medium", seed=1).choose(view)

    seats = set()
    seat, _ = episode(env("lochness", 3, opponents=["easy", Watched()]), 4)
    assert seats == {(seat + 2) % 3}


@pytest.mark.parametrize(
    ("opponents", "cause"), [("best", "unknown bot level"), (["easy"], "2 other seats"), (3, "choose")]
)
def test_unfit_opponents_are_refused_at_once(opponents, cause):
    with pytest.raises(InvalidOptions, match=cause):
        env("snorkeling", 3, opponents=opponents)


def test_a_masked_action_loses_and_a_number_that_is_no_action_raises():
    table = env("lochness", 2, opponents="medium")
    table.reset(seed=1)
    with pytest.raises(IllegalMove):
        table.step(219)
    assert table.step(table.moves.index("pass"))[1:4] == (-1, True, False)


@by_setup
def test_observe_gives_what_pettingzoo_does_and_a_policy_plays_a_whole_game(name, players, options):
    game, table = new_game(name, players, seed=3, **options), pettingzoo.env(name, players, **options)
    table.reset(seed=3)
    rng = random.Random(3)
    bot = as_bot(lambda seen: rng.choice(np.flatnonzero(seen["action_mask"])))
    while game.to_move is not None:
        for seat, agent in enumerate(table.possible_agents):
            np.testing.assert_equal(observe(game.view(seat)), table.observe(agent))
        move = bot.choose(game.view(game.to_move))
        game.apply(move)
        table.step(table.moves.index(move))
    with pytest.raises(ValueError, match="not to move"):
        bot.choose(game.view(0))
