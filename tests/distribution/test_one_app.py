"""A server with the engine that `make site` wrote, in a Chromium that goes in and out of signal."""

import random
import shutil

import pytest
from playwright.sync_api import expect

from reefloch.server.api import page as page_files
from reefloch.server.api.site import SiteEngine
from reefloch.tables.clock import Clock
from testbed.site import SITE
from tests.support.browser.audit import audit
from tests.support.browser.lobby import give_name, go_home, stored_players, submit_as
from tests.support.browser.player import by_script, play, press, table_id
from tests.support.server import serving
from tests.support.site import SLOW, against_bots, end_turn, shown, until_choice, until_ready
from tests.support.tunnel import Tunnel

expect.set_options(timeout=SLOW)

INSTALLED = """{
    const match = matchMedia;
    window.matchMedia = (query) => match(query.includes("standalone") ? "all" : query);
}"""
STORED = """async () => {
    const { transact } = await import(new URL("offline/database.js", location.href));
    const read = (name) => transact(name, "readonly", (store) => store.getAll());
    const stores = await Promise.all(["entries", "documents", "results", "answers"].map(read));
    return JSON.stringify(stores.map(({ result }) => result));
}"""


@pytest.fixture
def server(tmp_path):
    with serving(tmp_path / "tables.sqlite", clock=Clock(), site=SiteEngine.of(SITE)) as served:
        yield served


@pytest.fixture
def tunnel(server):
    with Tunnel(server.url) as tunnel:
        yield tunnel


def profile_on(server, page):
    return server.call("api/players/profile", {"key": stored_players(page)[0]["key"]})


def give_up(page):
    for label in ("Menu", "Resign", "Resign"):
        press(page, label)
    page.wait_for_selector(".result")


def test_a_commuter_has_one_home_page_and_one_record(server, tunnel, device):
    page = against_bots(device.open(tunnel.url), "Snorkeling", "easy")
    assert [url for url in device.requests if "/engine/" in url or "/offline/" in url] == []
    go_home(page)
    page.get_by_role("button", name="Play without internet too").click()
    until_ready(page).locator(".own-table").click()
    on_the_server, before = page.url, end_turn(page)
    page.goto(f"{tunnel.url}#today")
    press(page, "Play")
    deal = page.url
    play([page], random.Random(1), taps=1, act=by_script)

    tunnel.dead = True
    device.quit()
    page = device.open(tunnel.url)
    expect(page.locator(".own-table", has_text="Waits for a connection")).to_have_count(1)
    expect(page.locator(".up-next .own-table")).to_contain_text("Today's deal")
    audit(page)
    page.locator("#code").fill("ABC234")
    press(page, "Join")
    expect(page.get_by_role("alert")).to_contain_text("The server cannot be reached")
    page.goto(f"{tunnel.url}#me")
    for label in ("Name, link and data", "Change name"):
        press(page, label)
    give_name(page, "Annie")
    expect(page.locator(".record")).to_contain_text("Annie")
    page.goto(f"{tunnel.url}#today")
    page.wait_for_url(deal)
    until_choice(page)
    play([page], random.Random(1), taps=4, act=by_script)
    page.goto(on_the_server)
    expect(page.get_by_text("This game is on the server")).to_be_visible()

    tunnel.dead = False
    assert shown(page)[0] == before[0]
    go_home(page)
    expect(until_ready(page).locator(".own-table")).to_have_count(2)
    page.goto(f"{tunnel.url}#today")
    page.wait_for_url(deal)
    until_choice(page)
    play([page], random.Random(1), act=by_script)
    assert table_id(deal) not in server.sessions
    page.wait_for_function(f"() => localStorage['reefloch.sent.{table_id(deal)}']")
    profile = profile_on(server, page)
    assert (profile["name"], len(profile["progress"]["deals"])) == ("Annie", 1)
    assert profile["progress"]["begun_deals"] == [int(day) for day in profile["progress"]["deals"]]
    go_home(page)
    expect(page.locator(".finished .own-table")).to_have_count(1)
    for tunnel.dead in (False, True):
        page.goto(f"{tunnel.url}#me")
        page.reload()
        expect(page.locator(".past-game")).to_have_count(1)


@pytest.mark.parametrize("elsewhere", [False, True])
def test_someone_who_is_new_with_the_server_down_joins_it_later_and_can_be_deleted(server, device, elsewhere):
    page = until_ready(device.open(server.url, INSTALLED))
    server.stop()
    page.reload()
    page.get_by_role("article", name="Loch Ness").get_by_text("Learn to play").click()
    expect(page.locator(".pointed")).to_be_visible()
    page.goto(f"{server.url}#puzzles")
    expect(page.locator(".path")).not_to_have_count(0)
    page.goto(f"{server.url}#new=snorkeling")
    submit_as(page, "Zebedee", "Start the game")
    until_choice(page)
    press(page, "Hint")
    expect(page.locator(".prompt")).to_contain_text("Hint:")
    play([page], random.Random(1), taps=6, act=by_script)
    give_up(page)
    other = device.open(f"{server.url}#me")
    expect(other.locator(".past-game")).to_have_count(1)

    server.start()
    expect(other.get_by_text("No connection.")).to_have_count(0)
    other.wait_for_function(f"() => localStorage['reefloch.sent.{table_id(page.url)}']")
    page.close()
    profile = profile_on(server, other)
    assert (profile["name"], profile["games"]["snorkeling"]["played"]) == ("Zebedee", 1)

    for label in ("Name, link and data", "Renew my link", "Renew my link"):
        press(other, label)
    expect(other.get_by_role("alert")).to_have_text("Your link is renewed.")
    assert "Zebedee" in other.evaluate(STORED)
    if elsewhere:
        server.call("api/players/delete", {"key": stored_players(other)[0]["key"]})
        other.goto(server.url)
    else:
        for label in ("Name, link and data", "Delete this player", "Delete this player"):
            press(other, label)
    other.wait_for_selector(".game-card")
    for name in ("players", "copies"):
        other.wait_for_function(f"() => localStorage['reefloch.{name}'] === '[]'")
    other.reload()
    assert "Zebedee" not in until_ready(other).evaluate(STORED)


def test_an_upgrade_of_the_server_reaches_the_app_at_its_home_page(server, device, tmp_path, monkeypatch):
    page = against_bots(until_ready(device.open(server.url, INSTALLED)), "Snorkeling", "easy")
    web = shutil.copytree(page_files.WEB, tmp_path / "web")
    with (web / "main.js").open("a") as script:
        script.write("window.upgraded = true;\n")
    monkeypatch.setattr(page_files, "WEB", web)
    monkeypatch.setattr(page_files, "build", page_files.build.__wrapped__)  # as in a new process
    server.restart()
    page.evaluate("navigator.serviceWorker.ready.then((each) => each.update()).then(() => {})")
    assert page.evaluate("""() => navigator.serviceWorker.ready.then(async (registration) => {
        while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 100));
        return !window.upgraded;
    })""")
    end_turn(page)
    server.stop()
    go_home(page)
    page.wait_for_function("() => window.upgraded")
    server.start()
    page.locator(".own-table").click()
    until_choice(page)
