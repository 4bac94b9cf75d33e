"""Guided games, and the lessons of real ones. tests/page/test_lessons.py checks that each is true."""

import random

import pytest
from playwright.sync_api import expect

from tests.support.browser.audit import audit
from tests.support.browser.lobby import introduce
from tests.support.browser.player import RESULT, TARGETS, press, step, table_at, table_id, tap, wait_for
from tests.support.snorkeling import OPENING, SNORKELING

GUIDED = [*TARGETS[: TARGETS.index("[data-proposed]") + 1], ".island.pointed .ground", ".pointed"]
RULES = {
    "Snorkeling": "colour higher push once no_more play_first pushed dive beach rounds draw_twice keep win",
    "Loch Ness": "card reach must_move region photo photos action second_move timer"
    " bagpipes pub photoshop castle distillery church",
}
SMALLEST_PHONE = {"width": 375, "height": 553}


def start(served, visit, game, **settings):
    page = visit(served.url, **settings)
    page.get_by_role("article", name=game).locator(".learn").click()
    introduce(page, "Ann")
    page.locator("dialog .primary.big").click()
    wait_for(page, ".pointed")
    return page


def explained(page, name):
    return page.evaluate("name => JSON.parse(localStorage[`reefloch.explained.${name}`])", name)


@pytest.mark.parametrize("game", RULES)
def test_following_the_pink_frame_teaches_every_rule_and_wins(served, visit, game):
    page = start(served, visit, game, size=SMALLEST_PHONE, locale="de")
    page.reload()
    lessons, offered = set(), []
    while RESULT not in offered:
        wait_for(page, f".pointed, [data-proposed], .recap, {RESULT}")
        audit(page, fits=True, axe=False)
        lessons |= set(page.locator(".lesson").all_inner_texts())
        offered.append(step(page, random.Random(1), targets=GUIDED))
    last = {"win"} if game == "Snorkeling" else set()  # a lesson is noted once the next one shows
    assert set(explained(page, table_id(page.url))) | last >= set(RULES[game].split())
    assert any("gewinnst das Spiel mit 10" in lesson for lesson in lessons) == bool(last)
    expect(page.locator(".result h2")).to_have_text("Du gewinnst!")
    assert offered.count(".confirm .go") <= 4
    page.locator(".result .big").click()
    expect(page.locator("form > .big")).to_be_visible()


def test_a_guide_lets_no_other_move_through(served, visit):
    page = start(served, visit, "Snorkeling")
    press(page, "red 2")
    expect(page.locator(".prompt")).to_contain_text("Now: play blue 3.")
    events = table_at(served, page).referee.events()
    for target in ("[data-key='diver 1']", ".end"):
        page.locator(target).dispatch_event("click")
        expect(page.get_by_role("alert")).to_contain_text("follow the pink frame")
    expect(page.get_by_role("button", name="Undo")).to_have_count(0)
    assert table_at(served, page).referee.events() == events


def test_a_real_game_explains_a_rule_once(served, visit):
    page = visit(served.link(served.resume(SNORKELING, OPENING), 0))
    lesson = "The pile shows red, so any red card fits on it."
    expect(page.locator(".lesson")).to_have_text(lesson)
    page.reload()
    expect(page.locator(".lesson")).to_have_text(lesson)
    tap(page, "[data-key='card R0']")
    expect(page.locator(".lesson")).to_contain_text("so you may push!")
    press(page, "Undo")
    expect(page.locator(".lesson")).to_contain_text("a 3 goes on the 2")
    assert explained(page, "snorkeling") == ["colour", "push"]
