"""What a release left in a browser opens whole: the page's `localStorage`, and the site's games."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from reefloch.tables.storage import Changes, StoredDocument, StoredEntry, StoredResult, StoredSnapshot
from tests.release.stored import STORED, cut_to, for_each, read, settings_in
from tests.support.browser.player import DESKTOP, TIMEOUT_MS, press, wait_for
from tests.support.browser.tabs import INERT_FILE, chromium_tabs
from tests.support.offline import Tab
from tests.support.server import serving
from tests.support.tables import running

expect.set_options(timeout=TIMEOUT_MS)

PAGES = [path.parent for path in STORED.glob("*/local_storage.json")]
SITES = list(STORED.glob("*/site"))
READ_PROGRESS = "import('./storage/players.js').then((m) => m.currentPlayer().progress)"
RECALL_PROFILE = """async (key) => {
    const { stemOf } = await import("./storage/players.js");
    const { recall } = await import("./offline/beside-server/remembered.js");
    return (await recall("profile", [stemOf(key)]))[0];
}"""
WRITE_DATABASE = """({ name, version, stores }) => new Promise((resolve, reject) => {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
        for (const [title, rows] of Object.entries(stores)) {
            const store = request.result.createObjectStore(title);
            for (const [key, value] of rows) store.add(value, key);
        }
    };
    request.onsuccess = () => resolve(request.result.close());
    request.onerror = () => reject(request.error);
})"""
READ_DATABASE = """async ([tables, players]) => {
    await (await import("./offline/settings-copy.js")).keepSettingsCopied();
    const store = await (await import("./offline/workers/entry-store.js")).openEntryStore({});
    const each = (ids, read) => Promise.all(ids.map(read));
    return {
        settings: { ...localStorage },
        rows: await store.read_all(),
        snapshots: await each(tables, store.get_snapshot),
        documents: await each(players, store.get_document),
        results: await each(players, store.read_results),
    };
}"""


@pytest.fixture(scope="module")
def tabs():
    with chromium_tabs(reused_at=[]) as tabs:
        yield tabs


@pytest.fixture
def visit(served, tabs):
    """Opens a place on the page, in a browser that has `stored`. The test fails on any error in a page."""
    yield lambda place, stored=None: tabs.open(served.url + place, DESKTOP, stored=stored)
    assert tabs.release() == []


@pytest.fixture
def served(folder, tmp_path, no_traceback):
    """Serves the database that goes with the folder's storage, or an empty one for a site."""
    if folder not in SITES:
        shutil.copy((folder if folder in PAGES else folder.parent) / "tables.sqlite", tmp_path)
    with serving(tmp_path / "tables.sqlite") as served:
        yield served


def tables_in(settings):
    return {name[len("table.") :]: value for name, value in settings.items() if name.startswith("table.")}


@for_each(PAGES)
def test_the_page_keeps_its_settings_and_seats(folder, visit):
    stored, then = settings_in(folder), read(folder / "expected.txt")["tables"]
    page = visit("", stored)
    listed = [table for table, known in tables_in(stored).items() if not known.get("unlisted")]
    expect(page.locator(".own-table:not(.put-away *)")).to_have_count(len(listed))
    press(page, "Einstellungen")
    fields = page.get_by_role("dialog").locator("select, input")
    shown = fields.evaluate_all("all => all.map(each => each.matches('select') ? each.value : each.checked)")
    text, skip = stored.get("text", "normal"), stored.get("skip", False)
    assert shown == ["de", False, text, "slow", False, skip, False, "dark"]

    unanswered = {entry["table"] for entry in stored.get("outbox", [])}
    for table in unanswered:
        page.evaluate("table => { location.hash = `t=${table}`; }", table)
        page.wait_for_function("() => localStorage['reefloch.outbox'] === '[]'")
    waiting = [table for table in listed if then[table]["legal_moves"] and table not in unanswered]
    assert waiting
    for table in waiting:
        page.evaluate("table => { location.hash = `t=${table}`; }", table)
        wait_for(page, f".play[data-after='{then[table]['table']['after']}'] .prompt.yours")
    page.evaluate("location.hash = 'me'")
    expect(page.locator(".player h2")).to_have_text(stored.get("name") or stored["players"][0]["name"])
    if "version" in stored:  # before that, progress was not a player's
        progress = stored["players"][0]["progress"]
        assert cut_to(progress, page.evaluate(READ_PROGRESS)) == progress


@for_each([STORED / "0.2.0"])
def test_the_page_keeps_its_club_puzzles_and_last_set_up(folder, served, visit):
    page = visit("", settings_in(folder))
    page.get_by_role("link", name="The Puffins").click()
    expect(page.locator(".members")).to_contain_text("さくら")
    page.goto(f"{served.url}#puzzles")
    expect(page.locator(".path .solved")).to_have_count(1)
    assert page.evaluate("import('./storage/puzzles.js').then((m) => m.ownMistakes().length)") == 3
    page.goto(f"{served.url}#new=snorkeling")
    expect(page.locator(".rows select").last).to_have_value("medium")
    expect(page.locator("[data-key='option.wrap'] input")).to_be_checked()
    page.goto(f"{served.url}#new=lochness&friends")
    expect(page.locator("select[data-key=timer]")).to_have_value("259200")


def assert_games_go_on(tab, folder):
    then, keys = read(folder / "expected.txt")["tables"], tables_in(settings_in(folder))
    summaries = tab.call("summaries", {"tables": {table: keys[table]["keys"] for table in then}})
    scores = {summary["id"]: summary["scores"] for summary in summaries}
    moved = []
    for table, was in then.items():
        client = tab.connect(table, *keys[table]["keys"]).sync()
        assert cut_to(was, client.game | {"scores": scores[table]}) == was
        moved += [client.move()] if was["legal_moves"] else []
    assert set(moved) == {None}


def opened(folder, visit):
    """Returns a page that has a folder's IndexedDB, and what our scripts find in it."""
    database = read(folder / "indexeddb.json")
    ids = [[key for key, _ in database["stores"][name]] for name in ("snapshots", "documents")]
    page = visit(INERT_FILE)
    page.evaluate("localStorage.clear()")
    page.evaluate(WRITE_DATABASE, database)
    return page, page.evaluate(READ_DATABASE, ids)


def add_rows(tab, found):
    """Gives a tab the logs that were found, and returns their tables' ids."""
    rows = json.loads(found["rows"])
    for table, entry in rows:
        tab.run(tab.logs.extend({table: [StoredEntry(*entry)]}))
    return {table for table, _ in rows}


@for_each(SITES)
def test_the_sites_database_gives_its_games_player_and_settings(folder, visit):
    """The site's scripts read it in Chromium. Its host runs on CPython, so that no build is needed."""
    (_, found), then = opened(folder, visit), read(folder / "expected.txt")
    assert found["settings"] == read(folder / "local_storage.json")

    documents = [StoredDocument(key, 1, body) for key, _, body in map(json.loads, found["documents"])]
    results = [StoredResult(*result) for text in found["results"] for result in json.loads(text)]
    with running(Tab()) as tab:
        add_rows(tab, found)
        tab.run(tab.storage.documents.commit(Changes(documents, results)))
        for snapshot in found["snapshots"]:
            tab.run(tab.storage.snapshots.save_snapshots([StoredSnapshot(*json.loads(snapshot))]))
        player = {"key": settings_in(folder)["players"][0]["key"]}
        now = {"career": tab.call("players/profile", player), **tab.call("players/results", player)}
        for part in ("career", "results"):
            assert cut_to(then[part], now[part]) == then[part]
        assert_games_go_on(tab, folder)


@for_each(SITES)
def test_the_sites_backup_gives_its_games_and_settings(folder):
    with running(Tab()) as tab:
        assert tab.call("import", (folder / "backup.json").read_bytes())["settings"] == settings_in(folder)
        assert_games_go_on(tab, folder)


@for_each(STORED.glob("*/offline"))
def test_a_served_page_keeps_its_last_answers_and_its_waiting_game_joins_the_record(folder, served, visit):
    """Of its two offline games, the other was sent before, and counts once."""
    page, found = opened(folder, visit)
    player = {"key": settings_in(folder)["players"][0]["key"]}
    profile = page.evaluate(RECALL_PROFILE, player["key"])
    assert profile["id"] == served.call("api/players/profile", player)["id"]
    added = {}
    with running(Tab()) as tab:
        for table in add_rows(tab, found):
            body = {"log": tab.call(f"tables/{table}/log"), "players": [player]}
            was_sent = f"sent.{table}" in settings_in(folder)
            added[was_sent] = served.call("api/offline-games", body)["added"]
    assert added == {True: False, False: True}
    assert served.call("api/players/profile", player)["games"]["snorkeling"]["played"] == 2
