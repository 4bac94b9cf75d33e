"""What earlier versions wrote opens whole. Each folder of `stored/` is from one, and never changes."""

import shutil
from functools import partial

import pytest

from reefloch import load_game
from reefloch.players.documents import UnitOfWork
from reefloch.players.identity.newcomers import Newcomers
from reefloch.server.runtime import network
from reefloch.server.storage import find_database
from reefloch.server.storage.backups import copying
from tests.release.stored import STORED, cut_to, for_each, read, without_ratings
from tests.support.players import refusal
from tests.support.server import serving

VERSIONS = sorted(STORED.iterdir())


def expected(folder):
    return read(folder / "expected.txt")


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


@for_each(VERSIONS)
def test_a_database_is_migrated_in_place_and_its_games_go_on(folder, tmp_path):
    assert_opens_whole(shutil.copy(folder / "tables.sqlite", tmp_path), expected(folder))


@pytest.mark.postgresql
@for_each(STORED.glob("*.*.*"))
def test_a_releases_database_is_restored_to_postgresql(folder, postgres, tmp_path):
    database = postgres.new_database()
    copying.restore(shutil.copy(folder / "tables.sqlite", tmp_path), find_database(database))
    assert_opens_whole(database, expected(folder) | {"passphrase": None})  # its token's key is not restored


def assert_opens_whole(database, then):
    with serving(database, passphrase=then.get("passphrase")) as served:
        served.token = then.get("token")
        assert_same_answers(served, then)
        assert_games_go_on(served, then)
        if "owner" in then:
            assert served.call("api/owner/overview", {"secret": then["owner"]})["tables"]
            invited = served.run(UnitOfWork(served.storage.documents).every(Newcomers))
            assert [each.count for each in invited.values()] == then["newcomers"]


def assert_same_answers(served, then):
    for route, body, answer in then.get("players", []):
        was = without_ratings(answer)
        assert cut_to(was, served.call(route, body)) == was
    for route, body, code in then.get("refusals", []):
        assert refusal(partial(served.call, route, body)) == code
    for table_id, events in then["replays"].items():
        assert served.call(f"api/replays/{table_id}")["stops"][-1] == events


def assert_games_go_on(served, then):
    moved = []
    for table_id, was in then["tables"].items():
        client = served.connect(table_id, *(then.get("keys") or then["seat_keys"][table_id])).sync()
        game = client.last.get("game", {})
        assert was == {
            "table": cut_to(was["table"], client.table),
            "names": [seat["name"] for seat in client.table["seats"]],
            "events": game.get("events"),
            "legal_moves": game.get("legal_moves"),
            "chat": [list(line) for line in client.chat],
        }
        assert served.call("api/codes", {"code": was["table"]["code"]})["id"] == table_id
        moved += [client.move()] if was["legal_moves"] else []
    assert set(moved) == {None}


@for_each(path.parent for path in STORED.glob("*/allowed-networks"))
def test_the_app_lets_phones_join_on_the_network_that_was_allowed(
    folder, home_network, tmp_path, monkeypatch
):
    monkeypatch.setattr(network, "routers_of", lambda homes: dict.fromkeys(homes, expected(folder)["router"]))
    shutil.copy(folder / "allowed-networks", tmp_path)
    with serving(tmp_path / "tables.sqlite", app_folder=tmp_path) as served:
        assert served.call("api/reach")["can_close"]
