"""The site's backup opens on a server."""

import json
from types import SimpleNamespace

from playwright.sync_api import expect

from reefloch.protocol.fields import new_key
from tests.support import ROOT
from tests.support.offline import Tab, finished_offline
from tests.support.tables import running

OLD_BACKUP = ROOT / "tests" / "stored" / "0.2.0" / "site" / "backup.json"


def test_a_backup_from_0_2_0_brings_its_player_and_finished_game_once(served, visit):
    page = visit(served.url)
    page.locator("input[type=file]").set_input_files(OLD_BACKUP)  # as a record to replay
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("button", name="Add them").click()
    expect(dialog).to_contain_text("One game came from the backup.")
    expect(dialog).to_contain_text("One game is not finished.")
    dialog.get_by_role("button", name="Done").click()
    expect(page.locator(".past-game")).to_contain_text("Not rated")
    page.locator("input[type=file]").set_input_files(OLD_BACKUP)
    expect(dialog).to_contain_text("One game was here already.")
    dialog.get_by_role("button", name="Done").click()
    page.locator(".past-game").get_by_role("link").click()
    expect(page.get_by_role("list", name="What happened")).to_contain_text("got the first turn")
    (player,) = json.loads(OLD_BACKUP.read_bytes())["settings"]["players"]
    profile = served.call("api/players/profile", {"key": player["key"]})
    assert (profile["games"]["snorkeling"]["played"], profile["progress"]["solved"]) == (1, ["86f9e729"])


def test_a_tablets_backup_brings_everyones_progress_through_a_lost_answer(served, visit, tmp_path):
    ann, bo = (SimpleNamespace(key=new_key() * 2, name=name) for name in ("Ann", "さくら"))
    with running(Tab()) as tab:
        finished_offline(tab, ann, bo)
        (table,) = tab.logs.all
        progress = {
            "stars": {"lochness": [7, 1]},
            "deals": {str(day): {"stars": 1, "score": 2} for day in range(19_000, 19_400)},
            "mistakes": {table: {"events": [20], "at": 1.5}},
            "reviews": {"a": {"game": "lochness", "at": 1.5, "seat": 0, "habits": {"rare": 0.00001}}},
        }
        players = [vars(ann) | {"avatar": "fox", "progress": progress}, vars(bo) | {"avatar": "cat"}]
        (file := tmp_path / "backup.json").write_text(
            tab.text("export", {"version": 3, "players": players}), "utf-16"
        )
    page = visit(served.url + "#me")
    dialog = page.get_by_role("dialog")
    page.route("**/api/offline-games", lambda route: (route.fetch(), route.abort()), times=1)
    page.locator(".panel input[type=file]").set_input_files(file)
    dialog.get_by_role("button", name="Try again").click()
    expect(dialog).to_contain_text("Ann, さくら")
    (own,), (other,) = (
        served.call("api/players/results", {"key": each.key})["results"] for each in (ann, bo)
    )
    assert (own["table"], own["seat"], other["seat"]) == (other["table"], 0, 1)
    progress["mistakes"] = {own["table"]: progress["mistakes"][table]}
    assert served.call("api/players/profile", {"key": ann.key})["progress"] == progress | {
        "solved": [],
        "daily": 0,
        "begun_deals": [],
    }
