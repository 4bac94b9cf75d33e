import json

import pytest

from tests.support import RECORDS, assert_mistake, recorded, reefloch
from tests.support.cli import invoke


@pytest.mark.parametrize("path", [RECORDS[0], RECORDS[-1]], ids=lambda path: path.stem)
def test_a_record_is_shown_and_summed_up(path):
    expect = recorded(path)[2]
    summary = json.loads(invoke("replay", path, "--json").stdout)
    assert summary == {"scores": expect["scores"], "winners": expect["winners"], "over": True}
    assert f"{max(expect['scores'])}  Seat {expect['winners'][0]} (winner)" in invoke("replay", path).stdout


def test_an_unfinished_record_is_not_played_on_and_names_stay_text(tmp_path):
    record = {"format": 1, "game": "lochness", "rules": 1, "players": 2, "events": ["start 1"]}
    path = tmp_path / "game.json"
    path.write_text(json.dumps(record | {"names": ["[bold]{x}:smile:", "\x1b[2J\ud800"]}))
    shown = invoke("replay", path).stdout
    assert "[bold]{x}:smile:" in shown and "\x1b" not in shown and "not over" in shown
    assert json.loads(invoke("replay", path, "--json").stdout) == {
        "scores": [0, 0],
        "winners": [],
        "over": False,
    }


def test_a_bad_file_gets_one_line(tmp_path):
    path = tmp_path / "game.json"
    assert_mistake(invoke("replay", path), "game.json: No such file")
    path.write_bytes(RECORDS[0].read_bytes()[:300])
    assert_mistake(invoke("replay", path), "cut off")


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["replay"], "FILE"), (["dance"], "dance"), (["--loud"], "--loud")]
)
def test_a_mistyped_command_gets_one_line(arguments, cause):
    assert_mistake(invoke(*arguments), cause)


def test_the_version_says_which_engine_runs():
    assert "(interpreted engine: " in reefloch("--version", REEFLOCH_INTERPRETED="1").stdout
