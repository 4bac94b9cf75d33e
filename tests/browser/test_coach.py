"""Hint, replay and review."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import RECORDS, ROOT
from tests.support.browser.audit import GERMAN_DESKTOP, GERMAN_PHONE, JAPANESE_PHONE, audit
from tests.support.browser.lobby import host_table, insecure, known, sit
from tests.support.browser.player import (
    DESKTOP,
    PHONE,
    press,
    table_at,
    tap,
    wait_for,
)
from tests.support.players import Person, one_move_short
from tests.support.situations import find, in_phase, link_to
from tests.support.snorkeling import about_to_be_beached
from tests.support.tables import GAMES, KEYS, finished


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
    spoken = " ".join(page.locator(".island .unseen").all_text_contents())
    chances = sorted(map(int, re.findall(r"(\d+)%", spoken)))
    figures = sorted(int(text.rstrip("%")) for text in page.locator(".chance").all_text_contents())
    assert figures == chances[-len(figures) :] and page.locator(".heat").count() == len(chances)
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
    page, linked = visit(served.link(table, 0), DESKTOP), visit(served.url, PHONE, stored=known("Cy"))
    for each in (page, linked):  # a real review would keep a core busy well into the next test
        each.route(
            "**/review", lambda route: route.fulfill(json={"progress": 0, "result": None, "mistakes": []})
        )
    page.get_by_text("Replay and review").click()
    expect(page).to_have_url(re.compile(f"at={stops[0]}&seat=all"))
    press(page, "One move on")
    expect(page).to_have_url(re.compile(f"at={stops[1]}&"))
    page.get_by_role("slider").press("End")
    expect(page).to_have_url(re.compile(f"at={stops[-1]}&"))
    page.get_by_role("slider").fill(str(int(page.get_by_role("slider").get_attribute("max")) - 2))
    expect(page).to_have_url(re.compile(f"at={stops[-2]}&"))
    press(page, "Play")
    expect(page.locator(".prompt")).to_contain_text(re.compile("wins!|shared win"))
    expect(page.get_by_text("Play on from here")).to_be_disabled()
    page.get_by_role("slider").fill("5")
    page.get_by_label("Whose view").select_option("1")
    expect(page).to_have_url(re.compile(f"at={stops[5]}&seat=1"))
    linked.goto(page.url)
    expect(linked.locator(".stage")).to_have_text(page.locator(".stage").text_content())
    press(linked, "Play on from here")
    expect(linked.get_by_role("dialog")).to_contain_text("Whose seat do you take?")
    expect(linked.locator(".seats-to-take .primary")).to_be_focused()
    linked.keyboard.press("Enter")
    expect(linked).to_have_url(re.compile("#t=[^&]+$"))
    expect(linked.locator(".prompt.yours, .recap").first).to_be_visible()
    new = table_at(served, linked)
    assert (new.referee.events()[: stops[5]], new.roster.held_by({new.roster.host})) == (
        events[: stops[5]],
        [1],
    )


@pytest.mark.parametrize(
    ("record", "look"), [("lochness-3p-02", JAPANESE_PHONE), ("snorkeling-3p-11", GERMAN_DESKTOP)], ids=str
)
def test_an_uploaded_record_is_reviewed_and_a_players_costly_move_is_one_tap_away(
    served, visit, record, look
):
    page = look.open(visit, served.url)
    path = next(path for path in RECORDS if path.stem == record)
    page.locator("input[type=file]").set_input_files(path)
    wait_for(page, ".luck")  # which comes last
    expect(page.locator(".transport")).to_be_visible()
    audit(page)
    if look.size == PHONE:
        page.locator(".bar .side-switch").click()
        audit(page)
    review = served.call(f"api/replays/{re.search('#r=([^&]+)', page.url)[1]}/review")["result"]
    assert page.locator(".luck tbody tr").count() == len(review["seats"])
    assert page.locator(".chart .band").count() == review["chart"][-1]["round"] // 2
    page.locator(".review select").select_option("2")
    expect(page.locator(".accuracy > b")).to_have_text(f"{int(100 * review['seats'][2]['accuracy'] + 0.5)}%")
    expect(page.locator(".mistakes button")).to_have_count(3)
    page.locator(".mistakes button").last.click()
    expect(page).to_have_url(re.compile(f"at={review['seats'][2]['costliest'][-1]}&seat=2&about=2"))
    expect(page.locator(".prompt.yours")).to_contain_text(re.compile("よりよい手|Besser"))
    expect(page.locator(".stage :is(.played, .better)").first).to_be_attached()
    audit(page)


def test_a_review_ends_with_the_habit_of_ones_last_games_and_offers_ones_own_seat(served, visit):
    ann, (table, seat, move) = Person(served, "Ann"), one_move_short(served, RECORDS[9])
    ann.claim(table, 2)
    assert served.connect(table, KEYS[seat]).move(move) is None
    elsewhere = [{"win": 9}, {"win": 9, "dive": 0.1}, {}]  # the reviews on another device of hers
    games = [{"game": "snorkeling", "at": 1, "seat": 0, "habits": habits} for habits in elsewhere]
    ann.call("players/progress", reviews=dict(zip("abc", games, strict=True)))
    page = visit(f"{served.url}#r={table}&review&own=2", PHONE, stored=known(ann))
    habit = page.locator(".review > :last-child")
    expect(habit).to_contain_text("look whether a 0 can win you the game")
    expect(habit).to_contain_text("in 2 of your last 4 reviewed games")
    expect(habit.get_by_role("link")).to_have_attribute("href", "#puzzles=snorkeling&theme=win")
    expect(page).not_to_have_url(re.compile("&review"))
    page.reload()
    press(page, "Review")
    expect(habit).to_contain_text("in 2 of your last 4 reviewed games")
    page.get_by_label("Whose review").select_option("0")
    expect(habit).not_to_contain_text("your last")
    press(page, "Show the replay")
    press(page, "Play on from here")
    page.locator(".seats-to-take .primary").click()
    expect(page).to_have_url(re.compile("#t=[^&]+$"))
    roster = table_at(served, page).roster
    assert roster.held_by({roster.host}) == [2]


def test_a_bad_upload_and_a_running_table_say_why(served, visit):
    page = visit(served.url)
    cut = {"name": "game.json", "mimeType": "application/json", "buffer": RECORDS[0].read_bytes()[:300]}
    page.locator("input[type=file]").set_input_files(cut)
    expect(page.get_by_role("alert")).to_have_text("The file is cut off before the record ends.")
    german = visit(served.url, locale="de")
    illegal = RECORDS[0].read_bytes().replace(b'"start ', b'"end ')
    german.locator("input[type=file]").set_input_files(cut | {"buffer": illegal})
    expect(german.get_by_role("alert")).to_have_text("Schritt 1 der Partie verstößt gegen die Regeln.")
    german.locator("input[type=file]").set_input_files(ROOT / "tests/stored/0.2.0/site/backup.json")
    expect(german.get_by_role("dialog")).to_contain_text("ist eine Sicherung und keine einzelne Partie")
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


def test_a_replay_stops_at_every_reveal_even_when_nobody_takes_a_photo(served, visit):
    table, _, _ = finished(served, next(path for path in RECORDS if path.stem == "lochness-2p-01"))
    replay = served.call(f"api/replays/{table}")
    photographed = {fact["event"] for fact in replay["facts"] if fact["code"] == "photos_earned"}
    reveals = [fact for fact in replay["facts"] if fact["code"] == "surfaced"]
    reveal = next(fact for fact in reveals if fact["event"] not in photographed)
    page = visit(served.url, DESKTOP)
    page.route("**/review", lambda route: route.fulfill(json={"progress": 0, "result": None, "mistakes": []}))
    page.goto(f"{served.url}#r={table}&at={reveal['event']}")
    press(page, "One move on")
    expect(page).to_have_url(re.compile("&recap"))
    page.reload()
    expect(page.locator(".recap")).to_contain_text(f"island {reveal['island']}")
    expect(page.locator(".loch .side-up")).to_have_count(3)
    press(page, "Continue")
    expect(page.locator(".loch .side-up")).to_have_count(0)
    press(page, "Link")
    expect(page.get_by_label("On this computer")).to_have_value(re.compile(f"^{served.url}#r=.*&at="))


def test_a_replay_draws_both_camera_moves_and_stays_put_when_a_step_fails(served, visit):
    path = next(path for path in RECORDS if "lochness" in path.name)
    table, _, events = finished(served, path)
    event = next(index for index, text in enumerate(events) if text.startswith("move"))
    moves = {"played": [events[event]], "better": ["move 7 2"], "reason": {"code": "close"}}
    chart = [{"event": at, "round": 2, "chances": [0.5, 0.5]} for at in (event, len(events))]
    seats = [{"accuracy": 0.5, "luck": 0, "best": None, "costliest": [event]}] * 2
    mistake = {"event": event, "round": 2, "seat": 0, "loss": 0.1, **moves}
    review = {
        "progress": 1,
        "mistakes": [],
        "result": {"moves": [mistake], "chart": chart, "seats": seats, "themes": {}},
    }
    page = visit(served.url, DESKTOP)
    page.route("**/review", lambda route: route.fulfill(json=review))
    page.goto(f"{served.url}#r={table}&at={event}")
    expect(page.locator(".arrowhead.better")).to_have_attribute("data-island", "2")
    expect(page.locator(".arrowhead.played")).to_have_attribute("data-island", events[event].split()[2])
    expect(page.locator(".arrow")).to_have_count(2)
    place = page.get_by_role("slider").input_value()
    page.route("**/positions/*", lambda route: route.abort())
    press(page, "One move on")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(page.get_by_role("slider")).to_have_value(place)
