"""The static site, as `make site` wrote it, in Chromium."""

import json
import os
import random
import re
import shutil
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from distribution.site.__main__ import seal
from reefloch import load_game
from testbed.site import SITE
from tests.support import RECORDS, ROOT
from tests.support.browser.audit import audit
from tests.support.browser.lobby import add_player, introduce, pick, stored_players, submit_as
from tests.support.browser.player import by_script, play, press, shown_scores
from tests.support.site import (
    RUN_PYTHON,
    SLOW,
    FileHost,
    against_bots,
    assert_same_as_on_cpython,
    end_turn,
    shown,
    until_choice,
    until_ready,
)

expect.set_options(timeout=SLOW)

VARIANTS = {"Snorkeling": ["Recreational Diving", "0 follows 4"], "Loch Ness": ["Hotel", "Blitzgewitter"]}
WITHOUT_JSPI = """
delete WebAssembly.Suspending;
window.compiled = [];
const { compile, Module } = WebAssembly;
const note = (module) => (compiled.push(...Module.exports(module).map(({ name }) => name)), module);
WebAssembly.compile = (bytes) => compile(bytes).then(note);
WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => note(new Module(bytes)) });
"""


@pytest.fixture
def host():
    with FileHost() as host:
        yield host


def saved(page, label):
    with page.expect_download() as download:
        press(page, label)
    return Path(download.value.path()).read_bytes()


def choose_file(page, label, content):
    with page.expect_file_chooser() as chooser:
        press(page, label)
    chooser.value.set_files({"name": "file.json", "mimeType": "application/json", "buffer": content})


@pytest.mark.parametrize("title", VARIANTS)
def test_a_game_is_finished_with_the_host_shut_down_and_through_a_browser_restart(
    host, device, title, tmp_path
):
    page, rng = until_ready(device.open(host.url)), random.Random(1)
    assert sum(path.endswith(".bin") for path in host.requests) == len(list(SITE.glob("engine/*.bin")))
    host.stop()
    against_bots(page, title, "expert", "hard", "medium", variants=VARIANTS[title])
    press(page, "Hint")
    expect(page.locator(".prompt")).to_contain_text("Hint:")
    play([page], rng, taps=6, act=by_script)
    device.quit()

    page = until_ready(device.open(host.url))
    page.locator(".own-table").click()
    play([page], rng, act=by_script)
    (tmp_path / "record.json").write_bytes(saved(page, "Save the record"))
    assert shown_scores(page) == sorted(load_game(tmp_path / "record.json").scores, reverse=True)


def test_the_daily_puzzle_is_answered_with_the_host_shut_down(host, device):
    page = until_ready(device.open(host.url))
    host.stop()
    page.clock.set_fixed_time("2027-01-01T12:00:00")
    page.get_by_text("Daily puzzle").click()
    until_choice(page)
    play([page], random.Random(1), taps=1, act=by_script, targets=[".end:enabled", ".tray button"])
    if page.locator(".island.legal").count():
        page.locator(".island.legal").first.dispatch_event("click")
    expect(page.locator(".verdict")).to_contain_text(re.compile("Not quite|Well done"))


def test_the_compiled_engine_plays_and_reviews_as_on_cpython(host, device):
    assert_same_as_on_cpython(device.open(f"{host.url}licences.txt"))


def test_a_browser_without_jspi_is_given_no_wasm_gc_which_crashes_ios_18(host, device):
    page = device.open(f"{host.url}licences.txt", WITHOUT_JSPI)
    assert page.evaluate(RUN_PYTHON, "import librt.random; len('reef')") == 4
    exports = set(page.evaluate("compiled"))
    assert exports & {"PyInit_random", "trampoline_call", "JsvError_Check"} == {"PyInit_random"}


def test_a_record_is_replayed_reviewed_and_played_on(host, device):
    page = device.open(host.url)
    choose_file(page, "Replay a saved record", b"{")
    expect(page.get_by_role("alert")).to_contain_text("cut off")
    choose_file(page, "Replay a saved record", RECORDS[1].read_bytes())
    press(page, "One move on")
    expect(page.get_by_role("button", name="Link")).to_have_count(0)
    press(page, "Review")
    expect(page.get_by_text("Chance of winning").first).to_be_visible()
    press(page, "Show the replay")
    press(page, "Play on from here")
    page.locator(".seats-to-take .primary").click()
    introduce(page, "Ann")
    page.wait_for_selector(".prompt.yours")


def test_a_double_tap_while_the_engine_loads_makes_one_guided_game(host, device):
    page = device.open(host.url)
    page.get_by_role("article", name="Loch Ness").get_by_text("Learn to play").dblclick()
    expect(page.locator(".pointed")).to_be_visible()
    page.get_by_role("link", name="Home").click()
    expect(page.locator(".own-table")).to_have_count(1)
    expect(page.get_by_text("This browser may delete your games")).to_be_visible()
    audit(page)


def test_friends_share_the_device_or_bring_an_invitation(host, served, device):
    page = device.open(f"{host.url}#new=lochness&friends")
    expect(page.get_by_text("Friends on other devices need")).to_be_visible()
    press(page, "2 players")
    submit_as(page, "Ann", "Make the table")
    page.wait_for_selector(".lobby")  # as the form that made it has the same button
    add_player(page, "Bo")
    expect(page.locator(".qr, .code")).to_have_count(0)
    press(page, "Start the game")
    page.locator(".cover button").click()
    page.wait_for_selector(".prompt.yours")

    page.goto(f"{host.url}#new=snorkeling&friends")
    invitation = served.link(served.create())
    for pasted in ("ABC234", f"Come and play ({invitation})."):
        page.get_by_label("Paste its link").fill(pasted)
        press(page, "Join")
    page.wait_for_url(invitation)


def test_the_controls_of_the_apps_owner_are_absent(host, device):
    page = until_ready(device.open(host.url))
    expect(page.locator(".at-server")).to_have_count(0)
    press(against_bots(page, "Snorkeling", "easy"), "Menu")
    expect(page.locator("dialog")).to_be_visible()
    expect(page.locator(".at-server")).to_have_count(0)


NOTE_STALE_MOVES = """window.Worker = class extends Worker {
    constructor(...settings) {
        super(...settings);
        this.addEventListener("message", ({data}) => {
            window.lost ||= /\\bstale/.test(JSON.stringify(data));
        });
    }
}"""
# One script taps in both tabs, so that neither can have heard of the other's move.
RACE = """() => {
    for (const tab of [window, second]) {
        localStorage.removeItem("reefloch.outbox"); // which tabs in two processes share only after a moment
        tab.lost = false;
        tab.document.querySelector(".end").click();
    }
}"""


def test_two_tabs_follow_each_other_and_one_of_two_racing_moves_counts(host, device):
    first = against_bots(device.open(host.url, NOTE_STALE_MOVES), "Snorkeling", "easy")
    device.context.add_init_script(NOTE_STALE_MOVES)
    with first.expect_popup() as opened:
        first.evaluate("() => { window.second = open(location.href) }")
    second, after = opened.value, shown(first)[0]
    assert shown(second) == shown(first)
    first.evaluate(RACE)
    first.wait_for_function("() => lost || second.lost")
    for tab in (first, second):
        expect(tab.locator(".play")).not_to_have_attribute("data-after", after)
    expect(second.locator(".play")).to_have_attribute("data-after", end_turn(first)[0])
    before = shown(first)
    first.close()
    second.reload()
    assert shown(second) == before


def test_the_seat_survives_the_loss_of_local_storage(host, device):
    page = against_bots(device.open(host.url), "Snorkeling", "easy")
    before = end_turn(page)
    page.evaluate("localStorage.clear()")
    page.reload()
    assert shown(page) == before


def test_on_a_full_device_a_move_is_refused_and_not_shown(host, device):
    page = against_bots(until_ready(device.open(host.url)), "Snorkeling", "easy")
    before = shown(page)
    (tables,) = [worker for worker in page.workers if worker.url.endswith("tables.js")]
    tables.evaluate("""() => {
        self.add = IDBObjectStore.prototype.add;
        IDBObjectStore.prototype.add = () => { throw new DOMException("full", "QuotaExceededError"); };
    }""")
    page.locator(".end:enabled").dispatch_event("click")
    expect(page.get_by_role("alert")).to_contain_text("This device could not save that")
    assert shown(page) == before
    tables.evaluate("() => { IDBObjectStore.prototype.add = self.add; }")
    assert end_turn(page) != before


def test_a_browser_that_refuses_storage_gets_a_warning_and_can_still_play(device, tmp_path):
    site = Path(shutil.copytree(SITE, tmp_path / "site"))
    with (site / "offline" / "database.js").open("a") as script:  # the workers load this too
        script.write('IDBFactory.prototype.open = () => { throw new DOMException("no", "SecurityError"); };')
    seal(site)
    with FileHost(site) as host:
        page = device.open(host.url)
        expect(page.locator(".readiness")).to_contain_text("your games will be lost")
        end_turn(against_bots(page, "Snorkeling", "easy"))


def test_a_backup_brings_the_games_to_another_device(host, new_device):
    old = against_bots(new_device().open(host.url), "Snorkeling", "easy")
    before = end_turn(old)
    old.get_by_role("link", name="Home").click()
    backup = saved(old, "Save a backup")

    new = new_device().open(host.url)
    for content, cause in (
        (backup[:-40], "damaged or cut off"),
        (RECORDS[0].read_bytes(), "record of one game"),
    ):
        choose_file(new, "Open a backup", content)
        expect(new.get_by_role("alert")).to_contain_text(cause)
    assert json.loads(saved(new, "Save a backup"))["tables"] == {}
    choose_file(new, "Open a backup", backup)
    expect(new.get_by_role("alert")).to_contain_text("One game came")
    new.locator(".own-table").click()
    assert shown(new) == before


def test_a_finished_game_is_in_my_games_and_a_backup_brings_the_record_along(host, new_device):
    old = against_bots(new_device().open(host.url), "Loch Ness", "easy", rated=True)
    play([old], random.Random(1), taps=8, act=by_script)  # a game counts once its player has moved
    press(old, "Menu")
    for _ in range(2):
        press(old, "Resign")
    (rating,) = re.findall(r"\d+", old.locator(".rating-change").inner_text())
    old.get_by_role("link", name="Home").click()
    backup = saved(old, "Save a backup")
    new = new_device().open(host.url)
    choose_file(new, "Open a backup", backup)
    expect(new.get_by_role("alert")).to_contain_text("One game came")
    for page in (old, new):
        page.get_by_role("link", name="My games").click()
        expect(page.get_by_role("article", name="Loch Ness")).to_contain_text(rating)
        expect(page.locator(".past-game")).to_have_count(1)


def with_a_lost_game(page, name):
    against_bots(page, "Snorkeling", "easy", name=name)
    end_turn(page)
    for label in ("Menu", "Resign", "Resign"):
        press(page, label)
    page.wait_for_selector(".result")
    page.get_by_role("link", name="Home").click()
    return page


def test_a_backup_offers_a_merge_and_the_next_backup_brings_the_merged_player(host, new_device):
    first = new_device()
    backup = saved(with_a_lost_game(first.open(host.url), "Zoe"), "Save a backup")
    first.quit()
    second = with_a_lost_game(new_device().open(host.url), "Zoë")
    choose_file(second, "Open a backup", backup)
    for _ in range(2):  # who it is, and whose name stays
        pick(second, "Zoë")
    press(second, "Merge")
    expect(second.get_by_role("alert")).to_have_text("Zoë now has one record.")
    third = new_device().open(host.url)
    choose_file(third, "Open a backup", saved(second, "Save a backup"))
    expect(third.get_by_role("alert")).to_contain_text("2 games came")
    for page in (second, third):
        page.get_by_role("link", name="My games").click()
        expect(page.locator(".past-game")).to_have_count(2)
        assert [player["name"] for player in stored_players(page)] == ["Zoë"]


def test_a_backup_of_the_last_release_brings_its_player_record_and_puzzles(host, device):
    page = device.open(host.url, """localStorage["reefloch.language"] = '"en"'""")
    choose_file(page, "Open a backup", (ROOT / "tests/stored/0.2.0/site/backup.json").read_bytes())
    page.get_by_role("link", name="My games Änne").click()
    expect(page.locator(".past-game")).to_have_count(1)
    page.goto(f"{host.url}#puzzles")
    expect(page.locator(".path .solved")).to_have_count(1)


def test_an_interrupted_first_download_recovers(host, device):
    host.cut_off = "python_stdlib"
    page = device.open(host.url)
    expect(page.locator(".engine-status")).to_contain_text("The download has stopped")
    expect(page.locator(".readiness")).to_have_text("This page still needs the internet.")
    host.cut_off = ""
    against_bots(until_ready(page), "Snorkeling", "easy")
    assert sum("wasm" in path for path in host.requests) == 1


def test_a_new_version_arrives_whole_or_not_at_all_and_never_at_the_table(host, device, tmp_path):
    page = against_bots(until_ready(device.open(host.url)), "Snorkeling", "easy")
    new = Path(shutil.copytree(SITE, tmp_path / "new", copy_function=shutil.copy))
    for name, old_text, new_text in (
        ("locales/en.json", "Two games", "New games"),
        ("styles/bar.css", "\n", "\n\n"),
    ):
        (new / name).write_text((new / name).read_text("utf-8").replace(old_text, new_text), "utf-8")
    seal(new)
    os.utime(new / "service-worker.js", (time.time() + 5,) * 2)
    update = """async () => {
        const registration = await navigator.serviceWorker.ready;
        return new Promise((resolve, reject) => {
            registration.onupdatefound = () => {
                const { installing } = registration;
                installing.onstatechange = () => resolve(installing.state);
            };
            registration.update().catch(reject);
        });
    }"""

    host.folder, host.cut_off = new, "bar.css"
    assert page.evaluate(update) == "redundant"
    page.get_by_role("link", name="Home").click()
    page.reload()
    expect(page.get_by_text("Two games for any table.")).to_be_visible()

    page.locator(".own-table").click()
    shown(page)
    page.evaluate("window.untouched = true")
    host.cut_off = ""
    assert page.evaluate(update) == "installed"
    before = end_turn(page)
    assert page.evaluate("window.untouched")
    host.stop()
    page.get_by_role("link", name="Home").click()
    expect(page.get_by_text("New games for any table.")).to_be_visible()
    page.locator(".own-table").click()
    assert shown(page) == before
