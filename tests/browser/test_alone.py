"""One person against bots."""

import json
import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE, play, press, shown_scores
from tests.games.lochness.test_rules import with_actions
from tests.server.test_play import OPENING, SNORKELING
from tests.support import apply


@pytest.mark.parametrize(
    ("title", "variants", "size"),
    [
        ("Snorkeling", ["Recreational Diving", "0 follows 4"], DESKTOP),
        ("Loch Ness", ["Hotel", "Blitzgewitter"], PHONE),
    ],
)
def test_a_whole_game_by_clicks_from_the_home_page_to_the_result(served, visit, title, variants, size):
    page = visit(served.url, size)
    page.get_by_role("article", name=title).get_by_text("Play against bots").click()
    press(page, "4 players")
    page.get_by_label("Seat 4").select_option("medium")
    for variant in variants:
        page.locator(f"label:has(b:text-is('{variant}')) input").check()
    press(page, "Start the game")
    play([page], random.Random(1))
    with page.expect_download() as download:
        page.get_by_text("Save the record").click()
    record = json.loads(Path(download.value.path()).read_text())
    assert (record["players"], sum(value is True for value in record["options"].values())) == (4, 2)
    (live,) = served.hall.tables.values()
    assert shown_scores(page) == sorted(live.table.referee.state.scores, reverse=True)
    assert [seat.bot for seat in live.table.seats] == [None, "easy", "easy", "medium"]


def test_an_illegal_card_says_why_and_a_legal_one_can_be_undone(served, visit):
    page = visit(served.link(served.resume(SNORKELING, OPENING), 0))
    press(page, "blue 4")
    expect(page.get_by_role("alert")).to_have_text("Blue 4 is neither red nor one higher than 2.")
    assert page.locator(".hand .legal").count() == 3
    press(page, "red 0")
    expect(page.get_by_role("img", name="Centre pile: red 0")).to_be_visible()
    press(page, "Undo")
    expect(page.get_by_role("img", name="Centre pile: red 2")).to_be_visible()
    assert "key=" not in page.url


def test_a_double_tap_moves_once(served, visit):
    table = served.resume(SNORKELING, OPENING)
    page = visit(served.link(table, 0))
    tap = """(stamp) => {
        const tap = new MouseEvent("click", { bubbles: true, detail: 1, clientX: 99, clientY: 99 });
        Object.defineProperty(tap, "timeStamp", { value: stamp });
        document.querySelector(".hand .legal").dispatchEvent(tap);
    }"""
    expect(page.locator(".hand .legal")).to_have_count(3)
    page.evaluate(tap, 1000)
    expect(page.locator(".hand button")).to_have_count(4)
    page.evaluate(tap, 1200)  # on what has been drawn there since
    page.locator(".end:enabled").evaluate("end => { end.click(); end.click() }")
    expect(page.locator(".prompt")).to_contain_text("Bo's turn")
    assert served.hall.tables[table].table.counts["played"] == 3


def test_the_castle_reaches_a_back_place(served, visit):
    game = apply(
        with_actions("castle", "pub", "church"),
        "peek 1, move 3 1, move 3 2, pass, move 3 3, pass, pass, pass",
    )
    page = visit(served.link(served.resume(("lochness", 3, {}), game.events), 1))
    press(page, "Camera 7")
    press(page, "Back place")
    page.locator("[data-key='island 4'] .number circle").click()
    expect(page.locator(".log")).to_contain_text("You moved camera 7 from island 10 to the back of island 4.")
    expect(page.locator(".recap")).to_contain_text("You scored 7 points")
