"""The choice between the compiled engine and its source."""

import shutil
from pathlib import Path

import pytest

import reefloch
from reefloch._engine import ENGINE
from tests.support import missing, python

GAMES = """
import hashlib, pickle
from reefloch import make_bot, new_game
from reefloch._engine import ENGINE
from reefloch.bots import LEVELS
from reefloch.games import RULESETS

digest = hashlib.sha256()
for name, ruleset in RULESETS.items():
    for players in (2, 5):
        options = {each.name: each.suits(players) for each in ruleset.options if not each.values}
        game = new_game(name, players, seed=players, **options)
        bots = [make_bot(LEVELS[-1 - seat % len(LEVELS)], seed=seat, playouts=4) for seat in range(players)]
        playouts = game.random_playouts(5, 1)
        while game.to_move is not None:
            game.apply(bots[game.to_move].choose(game.view(game.to_move)))
        digest.update(repr((playouts, game.events, game.scores)).encode() + pickle.dumps(game.view(0)))
print(ENGINE, digest.hexdigest(), sep="\\n")
"""
REPORT = """
from reefloch import new_game
from reefloch._engine import ENGINE
print(ENGINE, new_game("lochness", 2).view(0).as_dict()["timer_end"], sep="\\n")
"""


@pytest.fixture(autouse=True)
def compiled():
    if ENGINE != "compiled engine":
        missing(f"needs the compiled engine, and has the {ENGINE}")


@pytest.fixture
def package(tmp_path):
    return Path(shutil.copytree(Path(reefloch.__file__).parent, tmp_path / "reefloch"))


def report(package):
    result = python("-c", REPORT, PYTHONPATH=str(package.parent))
    assert result.stderr == ""
    return result.stdout.splitlines()


def test_both_engines_give_the_same_games_from_the_same_seed():
    compiled = python("-c", GAMES).stdout.splitlines()
    interpreted = python("-c", GAMES, REEFLOCH_INTERPRETED="1").stdout.splitlines()
    assert (compiled[0], interpreted[0]) == (
        "compiled engine",
        "interpreted engine: REEFLOCH_INTERPRETED is set",
    )
    assert compiled[1] == interpreted[1]


def test_a_stale_compiled_module_never_hides_edited_source(package):
    assert report(package) == ["compiled engine", "65"]
    source = package / "games" / "lochness" / "rules" / "material.py"
    source.write_text(source.read_text().replace("TIMER_END: Final = 65", "TIMER_END: Final = 40"))
    engine, timer_end = report(package)
    assert ("out of date" in engine, timer_end) == (True, "40")


@pytest.mark.parametrize("pattern", ["_compiled_*", "games/snorkeling/ai/search.*.*"])
def test_a_compiled_module_that_fails_to_load_falls_back_to_source(package, pattern):
    (damaged,) = package.glob(pattern)
    damaged.write_bytes(b"not a library")
    engine, timer_end = report(package)
    assert engine.startswith("interpreted engine: the compiled engine failed to load")
    assert timer_end == "65"
