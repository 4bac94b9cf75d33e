"""Hint, replay and review."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import RECORDS
from tests.support.browser.audit import GERMAN_DESKTOP, GERMAN_PHONE, JAPANESE_PHONE, audit
from tests.support.browser.lobby import host_table, insecure, sit
from tests.support.browser.player import (
    DESKTOP,
    PHONE,
    press,
    table_at,
    tap,
    wait_for,
)
from tests.support.situations import find, in_phase, link_to
from tests.support.snorkeling import about_to_be_beached
from tests.support.tables import GAMES, finished


def test_a_hint_gives_a_whole_turn_and_points_the_way_through_it(served, visit):
    table = served.resume(("snorkeling", 2, {"target": 5}), about_to_be_beached().events, {1: "easy"})
    page = visit(served.link(table, 0))
    press(page, "Hint")
    expect(page.locator(".prompt")).to_contain_text("push Otter with")
    expect(page.locator(".prompt")).to_contain_text("wins you the game")
    tap(page, ".hand .pointed")
    expect(page.locator(".prompt")).to_have_text(re.compile(r"Hint: push Otter with \w+ 0\.\s*Undo"))
    tap(page, ".lane.pointed")
    press(page, "Confirm")
    press(page, "Continue")
    expect(page.locator(".result")).to_contain_text("You win!")


def test_a_hint_shows_a_heat_map_that_adds_up(served, visit):
    page = GERMAN_PHONE.open(visit, link_to(served, in_phase("move")))
    wait_for(page, ".prompt.yours")
    page.locator(".bar .hint").click()
    wait_for(page, ".tray .pointed")
    chances = [int(text.rstrip("%")) for text in page.locator(".chances text").all_text_contents()]
    assert abs(sum(chances) - 100) <= 4
    audit(page, fits=True)
    tap(page, ".tray .pointed")
    tap(page, ".island.pointed .ground")
    expect(page.locator(".heat")).to_have_count(0)


@pytest.mark.parametrize("hints", [False, True])
def test_with_friends_the_host_decides_on_hints_in_sight_of_all(served, visit, hints):
    ann = host_table(visit, insecure(served.url))
    press(ann, "2 players")
    bo = visit(ann.get_by_label("send this link").input_value())
    sit(bo, "Bo")
    expect(ann.locator(".lobby .rows")).to_contain_text("Bo")
    if hints:
        ann.get_by_label("Hints").click()
        expect(bo.locator(".lobby")).to_contain_text("Everyone may ask the coach")
    press(ann, "Start the game")
    expect(bo.locator(".stage")).to_be_visible()
    assert bo.get_by_role("button", name="Hint").is_visible() is hints


@GAMES
def test_a_finished_table_is_stepped_scrubbed_played_and_played_on(served, visit, path):
    table, _, events = finished(served, path)
    stops = served.call(f"api/replays/{table}")["stops"]
    page, linked = visit(served.link(table, 0), DESKTOP), visit(served.url, PHONE)
    for each in (page, linked):  # a real review would keep a core busy well into the next test
        each.route("**/review", lambda route: route.fulfill(json={"progress": 0, "result": None}))
    page.get_by_text("Replay and review").click()
    expect(page).to_have_url(re.compile(f"at={stops[0]}&seat=all"))
    press(page, "One move on")
    expect(page).to_have_url(re.compile(f"at={stops[1]}&"))
    page.get_by_role("slider").fill(str(len(stops) - 3))
    expect(page).to_have_url(re.compile(f"at={stops[-3]}&"))
    press(page, "Play")
    expect(page.locator(".prompt")).to_contain_text(re.compile("wins!|shared win"))
    expect(page.get_by_text("Play on from here")).to_be_disabled()
    page.get_by_role("slider").fill("20")
    page.get_by_label("Whose view").select_option("1")
    expect(page).to_have_url(re.compile(f"at={stops[20]}&seat=1"))
    linked.goto(page.url)
    expect(linked.locator(".stage")).to_have_text(page.locator(".stage").text_content())
    press(linked, "Play on from here")
    expect(linked).to_have_url(re.compile("#t=[^&]+$"))
    expect(linked.locator(".prompt.yours, .recap").first).to_be_visible()
    new = table_at(served, linked)
    assert (new.referee.events()[: stops[20]], new.roster.held_by({new.roster.host})) == (
        events[: stops[20]],
        [1],
    )


@pytest.mark.parametrize(
    ("record", "look"), [("lochness-3p-02", JAPANESE_PHONE), ("snorkeling-3p-11", GERMAN_DESKTOP)], ids=str
)
def test_an_uploaded_record_is_reviewed_and_a_turning_point_is_one_tap_away(served, visit, record, look):
    page = look.open(visit, served.url)
    path = next(path for path in RECORDS if path.stem == record)
    page.locator("input[type=file]").set_input_files(path)
    wait_for(page, ".turning-points button")
    expect(page.locator(".transport")).to_be_visible()
    expect(page.locator(".turning-points button")).to_have_count(3)
    audit(page)
    if look.size == PHONE:
        page.locator(".bar .side-switch").click()
        audit(page)
    review = served.call(f"api/replays/{re.search('#r=([^&]+)', page.url)[1]}/review")["result"]
    assert (
        page.locator(".chart .line").count() == page.locator(".luck tbody tr").count() == len(review["seats"])
    )
    page.locator(".turning-points button").last.click()
    mistake = next(move for move in review["moves"] if move["event"] == review["turning_points"][-1])
    expect(page).to_have_url(re.compile(f"at={mistake['event']}&seat={mistake['seat']}"))
    expect(page.locator(".prompt.yours")).to_contain_text(re.compile("よりよい手|Besser"))
    audit(page)


def test_a_bad_upload_and_a_running_table_say_why(served, visit):
    page = visit(served.url)
    cut = {"name": "game.json", "mimeType": "application/json", "buffer": RECORDS[0].read_bytes()[:300]}
    page.locator("input[type=file]").set_input_files(cut)
    expect(page.get_by_role("alert")).to_have_text("The file is cut off before the record ends.")
    link = link_to(served, find("snorkeling", lambda position, moves: True))
    page.goto(link.replace("#t=", "#r=").split("&")[0])
    expect(page.locator("main")).to_contain_text("The game is not over yet.")


def test_a_failed_hint_says_so_and_a_spectator_is_offered_none(served, visit):
    link = link_to(served, in_phase("move"))
    page, watcher = visit(link), visit(link.split("&")[0])
    page.route("**/hint", lambda route: route.abort())
    press(page, "Hint")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    tap(watcher, "[data-key='island 1'] .ground")
    expect(watcher.get_by_role("alert")).to_contain_text("You are watching.")
    expect(watcher.get_by_role("button", name="Hint")).to_be_hidden()


def test_a_replay_points_at_the_better_island_and_stays_put_when_a_step_fails(served, visit):
    path = next(path for path in RECORDS if "lochness" in path.name)
    table, _, events = finished(served, path)
    event = next(index for index, text in enumerate(events) if text.startswith("move"))
    moves = {"played": [events[event]], "better": ["move 7 2"], "best": "move 7 2"}
    mistake = {"event": event, "seat": 0, "loss": 0.1, "reason": {"code": "peeks"}, **moves}
    chart = [{"event": at, "chances": [0.5, 0.5]} for at in (event, len(events))]
    seats = [{"play": 0, "luck": 0}] * 2
    review = {
        "progress": 1,
        "result": {"moves": [mistake], "chart": chart, "turning_points": [], "seats": seats},
    }
    page = visit(served.url, DESKTOP)
    page.route("**/review", lambda route: route.fulfill(json=review))
    page.goto(f"{served.url}#r={table}&at={event}")
    expect(page.locator(".pointed")).to_have_attribute("data-key", "island 2")
    place = page.get_by_role("slider").input_value()
    page.route("**/positions/*", lambda route: route.abort())
    press(page, "One move on")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(page.get_by_role("slider")).to_have_value(place)
