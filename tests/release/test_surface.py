"""A program written against any release works with this one."""

import pickle

import pytest

from reefloch import make_bot
from reefloch.adapters.pettingzoo import env
from tests.release.surface import PARTS, half_played
from tests.support import ROOT

STORED = ROOT / "tests" / "stored"
by_pickle = pytest.mark.parametrize(
    "path", sorted(STORED.glob("*/*.pickle")), ids=lambda path: f"{path.parent.name}-{path.stem}"
)


@pytest.mark.parametrize("part", PARTS, ids=lambda part: part.__name__)
def test_all_that_was_released_is_still_there(part):
    paths = STORED.glob(f"*/surface/{part.__name__}.txt")
    released = {line for path in paths for line in path.read_text(encoding="utf-8").splitlines()}
    assert released
    assert sorted(released - set(part())) == []


@by_pickle
def test_a_pickled_game_loads_and_meets_the_same_chance(path):
    old, new = pickle.loads(path.read_bytes())["game"], half_played(path.stem)
    for game in (old, new):
        bot = make_bot("medium", seed=1)
        while game.to_move is not None:
            game.apply(bot.choose(game.view(game.to_move)))
    assert (old.events, old.scores) == (new.events, new.scores)


@by_pickle
def test_a_pickled_view_loads_and_bots_choose_from_it(path):
    loaded, game = pickle.loads(path.read_bytes()), half_played(path.stem)
    old, new = loaded["view"], game.view(game.to_move)
    assert (old.seat, old.events, old.legal_moves) == (new.seat, new.events, new.legal_moves)
    assert (old.as_dict()["scores"], len(old.facts)) == (game.scores, len(new.facts))
    assert loaded["bot"].choose(old) == make_bot("medium", seed=7).choose(new)
    assert make_bot("expert", playouts=8).choose(old) in new.legal_moves


@by_pickle
def test_a_pickled_environment_loads_and_steps(path):
    old, new = pickle.loads(path.read_bytes())["env"], env(path.stem, 3)
    new.reset(seed=7)
    for table in (old, new):
        table.step(table.last()[0]["action_mask"].argmax())
    assert old.last()[0]["observation"].tolist() == new.last()[0]["observation"].tolist()
