"""What earlier versions wrote opens whole. Each folder of `stored/` is from one, and never changes."""

import json
import shutil

import pytest

from reefloch import load_game
from reefloch.server.storage import find_database, upkeep
from tests.release.stored import cut_to, without_ratings
from tests.support import ROOT
from tests.support.server import serving

VERSIONS = sorted((ROOT / "tests" / "stored").iterdir())


def expected(folder):
    return json.loads((folder / "expected.txt").read_text(encoding="utf-8"))


def test_records_open():
    records = [
        (folder / name, scores)
        for folder in VERSIONS
        for name, scores in expected(folder).get("records", {}).items()
    ]
    assert len(records) >= 2
    for path, scores in records:
        game = load_game(path)
        assert (game.scores, game.to_move) == (scores, None)


@pytest.mark.parametrize("folder", VERSIONS, ids=lambda folder: folder.name)
def test_a_database_opens_and_its_games_go_on(folder, either_database, tmp_path):
    """On SQLite it is migrated in place, and on PostgreSQL restored."""
    copy, then = shutil.copy(folder / "tables.sqlite", tmp_path), expected(folder)
    if "://" in either_database:
        upkeep.restore(copy, find_database(either_database))
    with serving(either_database) as served:
        moved = []
        for table_id, was in then["tables"].items():
            client = served.connect(table_id, *then["keys"]).sync()
            game = client.last.get("game", {})
            assert was == {
                "table": {key: client.table[key] for key in was["table"]},
                "names": [seat["name"] for seat in client.table["seats"]],
                "events": game.get("events"),
                "legal_moves": game.get("legal_moves"),
                "chat": [list(line) for line in client.chat],
            }
            assert served.call("api/codes", {"code": was["table"]["code"]})["id"] == table_id
            moved += [client.move()] if was["legal_moves"] else []
        assert set(moved) == {None}
        for table_id, events in then["replays"].items():
            assert served.call(f"api/replays/{table_id}")["stops"][-1] == events
        for route, body, answer in then.get("players", []):
            was = without_ratings(answer)
            assert cut_to(was, served.call(route, body)) == was
