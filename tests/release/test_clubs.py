"""A release's players keep their careers, and its tournament goes on. tests/test_stored.py opens the rest."""

import shutil

import pytest

from tests.release.stored import STORED, cut_to, for_each, read
from tests.support.server import serving

pytestmark = for_each(path.parent for path in STORED.glob("*/expected.txt") if "tournament" in read(path))


@pytest.fixture
def served(folder, tmp_path, no_traceback):
    with serving(shutil.copy(folder / "tables.sqlite", tmp_path)) as served:
        yield served


def test_the_organiser_keeps_ratings_figures_and_achievements(folder, served):
    then = read(folder / "expected.txt")
    profile = served.call("api/players/profile", {"key": then["tournament"]["keys"][0]})
    assert cut_to(then["career"], profile) == then["career"]


def test_the_last_round_is_finished_and_counts_with_the_first(folder, served):
    then = read(folder / "expected.txt")["tournament"]
    route, (organiser, *others) = f"api/clubs/{then['club']}", then["keys"]

    def tournament():
        return served.call(route, {"key": organiser})["tournament"]

    before = {line["name"]: line["points"] for line in tournament()["standings"]}
    for key in others:
        place = served.call(f"{route}/commands", {"key": key, "command": {"type": "take_seat"}})
        client = served.connect(place["table"], place["key"]).sync()
        assert client.ask("resign", seat=client.table["yours"][0]) is None
    after = tournament()
    assert (after["status"], {line["games"] for line in after["standings"]}) == ("over", {2})
    assert sorted(line["points"] - before[line["name"]] for line in after["standings"]) == [0, 0, 12]
