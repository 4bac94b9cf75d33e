"""Games are found by their entry points, and a faulty plug-in harms no other game."""

import json
import os
import shutil

import pytest

from reefloch.games import installed_rulesets
from tests.support import plugins, python, reefloch

LIKE_DICE = "import dataclasses, reefloch_dice\nRULESET = dataclasses.replace(reefloch_dice.RULESET, {})"
FAULTS = {
    "raise RuntimeError('no dice')": "RuntimeError: no dice",
    "import sys; sys.exit(1)": "SystemExit",
    "def (": "SyntaxError",
    "": "has no attribute 'RULESET'",
    "RULESET = {}": "it must name a Ruleset, not a dict",
    LIKE_DICE.format("name='lochness'"): "another game is already called lochness",
    LIKE_DICE.format("version=2"): "another game is already called dice",
    LIKE_DICE.format("name='Big Dice'"): "lower case with no spaces",
    LIKE_DICE.format("name='lost', package='nowhere'"): "No module named 'nowhere'",
}


def test_pip_installs_the_example_and_the_arenas_workers_find_it(tmp_path, monkeypatch):
    source, target = shutil.copytree(plugins.DICE, tmp_path / "dice"), tmp_path / "installed"
    flags = ("--no-index", "--no-deps", "--no-build-isolation", "--target", target)
    built = python("-m", "pip", "install", *flags, source)
    assert built.returncode == 0, built.stderr
    monkeypatch.setenv("PYTHONPATH", str(target), prepend=os.pathsep)
    result = reefloch("arena", "dice", "random", "random", "--games", 4, "--jobs", 2, "--json")
    assert (json.loads(result.stdout)["games"], result.stderr) == (4, "")


def test_a_faulty_plugin_is_left_out_with_a_warning_that_names_the_cause(
    tmp_path, monkeypatch, caplog, request
):
    request.addfinalizer(installed_rulesets.cache_clear)
    for number, source in enumerate(FAULTS):
        (tmp_path / f"faulty{number}.py").write_text(source)
    faulty = {f"faulty{number}": f"faulty{number}:RULESET" for number in range(len(FAULTS))}
    plugins.install(tmp_path, monkeypatch, faulty | plugins.dice_entry_points())
    assert list(installed_rulesets()) == ["snorkeling", "lochness", "dice"]
    for name, cause, warning in zip(faulty, FAULTS.values(), caplog.messages, strict=True):
        assert f"plug-in {name} " in warning and cause in warning


@pytest.mark.usefixtures("with_dice")
def test_the_built_in_games_start_without_looking_for_plugins():
    program = "import sys, reefloch; reefloch.new_game('lochness', 2); print(*sys.modules)"
    loaded = python("-c", program).stdout.split()
    assert "reefloch.games" in loaded and "reefloch.games.plugins" not in loaded
